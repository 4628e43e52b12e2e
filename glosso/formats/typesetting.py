"""Making a PDF with Typst. Users' text reaches a template only as data, never as its source."""

from __future__ import annotations

import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec

from glosso.errors import GlossoError
from glosso.files import WEB, shipped
from glosso.formats.records import Warn

_FAMILIES = (
    # Ours, then Typst's own for Greek, Cyrillic and Hebrew. Any other font on the system follows.
    "Glosso IPA",
    "Libertinus Serif",
    "Noto Serif",
    "Noto Naskh Arabic",
    "Amiri",
    "Times New Roman",
    "DejaVu Sans",
)
_SANS = ("Segoe UI", "Helvetica Neue", "Roboto", "Liberation Sans", "Arial", "DejaVu Sans")
_NO_SUCH_CHARACTER = "\U0010fffd"
_PROBE = b"""
#let data = json(bytes(sys.inputs.data))
#set page(width: 3em, height: 3em, margin: 1em)
#set text(font: data.fonts)
#data.characters.map(character => text(character)).join(pagebreak())
"""
# Control characters, as JSON spells them. A doubled backslash is matched only to be passed over.
_UNPRINTABLE = re.compile(r"\\u00(?:[01][0-9a-f])|\\[bfrt]|\\\\|[\x7f-\x9f]")
_MOST_NAMED = 8


def typeset(template: Path, content: object, warn: Warn, *, tagged: bool = True) -> bytes:
    """The template finds `content`, `fonts` and `sans` in the JSON of `sys.inputs.data`."""
    data = {"content": content, "fonts": _families(), "sans": _families(_SANS + _FAMILIES)}
    text = msgspec.json.encode(data).decode()
    text = _UNPRINTABLE.sub(lambda match: match[0] if match[0] == "\\\\" else " ", text)
    if missing := _without_font(text):
        named = ", ".join(f"{c} (U+{ord(c):04X})" for c in missing[:_MOST_NAMED])
        more = f" and {len(missing) - _MOST_NAMED:,} more" if missing[_MOST_NAMED:] else ""
        warn(
            f"No font on this computer has {named}{more}, so the PDF shows a box for each."
            " Install a font for that script, and export again."
        )
    pdf: bytes = _compile(template.read_bytes(), text, format="pdf", pdf_tags=tagged)
    return pdf


@cache
def picture_svgs() -> dict[str, str]:
    """The games' pictures by emoji, which need no font."""
    file = WEB / "vendor" / "pictures.json"
    return msgspec.json.decode(file.read_bytes(), type=dict[str, str])


def _typst() -> ModuleType:
    try:
        import typst
    except ImportError:
        hint = "Run: pip install typst. Or export HTML, and print that from a browser."
        raise GlossoError("Making a PDF needs Typst, which is not installed.", hint=hint) from None
    return typst


@cache
def _fonts() -> Any:
    return _typst().Fonts(font_paths=[str(shipped("data", "fonts"))])


def _families(wanted: tuple[str, ...] = _FAMILIES) -> list[str]:
    installed = set(_fonts().families())
    return [family for family in wanted if family in installed]


def _compile(source: bytes, data: str, **options: object) -> Any:
    typst = _typst()
    compiler = typst.Compiler(source, font_paths=_fonts(), sys_inputs={"data": data})
    try:
        return compiler.compile(**options)
    except typst.TypstError as error:
        raise GlossoError(f"Typst could not set the PDF: {error}") from None


def _without_font(text: str) -> list[str]:
    """Each character is drawn alone, and compared with one that no font has."""
    unseen = ("Cc", "Cf", "Zs", "Zl", "Zp")
    odd = sorted(c for c in set(text) if not c.isascii() and unicodedata.category(c) not in unseen)
    if not odd:
        return []
    data = json.dumps({"fonts": _families(), "characters": [_NO_SUCH_CHARACTER, *odd]})
    box, *drawn = _compile(_PROBE, data, format="svg")
    return [character for character, page in zip(odd, drawn, strict=True) if page == box]
