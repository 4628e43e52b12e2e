"""Small phrases that messages everywhere are made of."""

from __future__ import annotations

from collections.abc import Iterable
from unicodedata import category


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(things: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    texts = list(map(str, things))
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}" if len(texts) > 1 else "".join(texts)


def either(options: Iterable[object]) -> str:
    """`a, b or c`, with each said once."""
    return listed(dict.fromkeys(map(str, options)), "or")


def quoted(text: str, width: int = 80) -> str:
    """Someone's text on one short line, with nothing in it that a terminal would obey."""
    # An invented script lives in the private-use area, which Python counts as unprintable.
    line = "".join(c if c.isprintable() or category(c) == "Co" else " " for c in text[:width])
    return f"“{line}{'…' * (len(text) > width)}”"
