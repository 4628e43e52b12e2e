"""What the writers share: our own web files, ZIP archives and rows of CSV."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterable, Mapping

from glosso.files import WEB
from glosso.formats.guard import guard

IPA_FONT = WEB / "fonts" / "glosso-ipa.woff2"

# A spreadsheet may split at any of these, whichever one the file uses.
_NEEDS_QUOTES = re.compile('[,;"\n]')


def zipped(files: Mapping[str, bytes | str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def csv_bytes(rows: Iterable[Iterable[str]], separator: str = ",", *, first: bool = True) -> bytes:
    """The `first` rows of a file get the byte-order mark, which tells Excel that it is UTF-8."""
    lines = (separator.join([cell and _csv_cell(cell) for cell in row]) for row in rows)
    text = "".join(f"{line}\r\n" for line in lines)
    return text.encode("utf-8-sig" if first else "utf-8", "backslashreplace")


def _csv_cell(text: str) -> str:
    cell = guard(text)
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell
