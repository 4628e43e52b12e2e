"""Rule files from the user's computer, as text for the editor."""

from __future__ import annotations

import re
from base64 import b64decode
from pathlib import Path

from glosso.changes.notations import for_file
from glosso.changes.problems import MAX_FILE_SIZE
from glosso.changes.recognition import recognise
from glosso.errors import FileError
from glosso.files import decode
from glosso.table.device import Json
from glosso.widgets.workbench.desk import Desk

_INCLUDE = re.compile(r'^[^\S\n]*#include\s+"(?:.*[/\\])?(.*)"[^\S\n]*$', re.MULTILINE)
_TOGETHER = "Choose one rule file, together with every file that it includes."


def read(desk: Desk, files: dict[str, str]) -> Json:
    """The rules are not parsed here, so that the editor can show a mistake in its place."""
    texts = {name: _text(name, data) for name, data in files.items()}
    included = {name for text in texts.values() for name in _INCLUDE.findall(text)}
    mains = [name for name in texts if name not in included] or list(texts)[:1]
    if len(mains) != 1:
        raise FileError(f"None of {', '.join(mains)} includes the others.", hint=_TOGETHER)
    text, notation = _whole(mains, texts), for_file(Path(mains[0]))
    stem = Path(mains[0]).stem.replace("_", " ").strip()
    return {
        "name": stem[:1].upper() + stem[1:] or "Daughter",
        "text": text,
        "notation": recognise(text) if notation == "textbook" else notation,
    }


def _text(name: str, data: str) -> str:
    text = decode(b64decode(data), name).removeprefix("\ufeff")
    if "\0" in text:
        raise FileError("This is not a text file of sound changes.", name)
    return re.sub(r"\r\n?", "\n", text).rstrip("\n")


def _whole(chain: list[str], texts: dict[str, str]) -> str:
    size = 0

    def lines_of(found: re.Match[str]) -> str:
        nonlocal size
        if (name := found[1]) not in texts:
            raise FileError(f"It includes “{name}”, which was not chosen.", chain[-1], _TOGETHER)
        if name in chain:
            raise FileError(f"“{name}” would end up including itself.", chain[-1])
        size += len(text := _whole([*chain, name], texts)) + 100
        if size > MAX_FILE_SIZE:
            raise FileError("With its includes, the file is too large.", chain[0])
        return text

    return _INCLUDE.sub(lines_of, texts[chain[-1]])
