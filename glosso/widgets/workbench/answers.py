"""Pieces that several tabs' answers share."""

from __future__ import annotations

from glosso.changes import Notice
from glosso.errors import GlossoError
from glosso.language import Entry, Language
from glosso.table.device import Json


def fault(error: GlossoError | Notice) -> Json:
    """A problem as an editor shows it, in place."""
    cause = f"{error.cause} {error.hint}".strip()
    if isinstance(error, Notice) and error.words:
        cause += f" (In {', '.join(error.words[:3])}{'…' * (len(error.words) > 3)}.)"
    return {"line": error.place.line, "column": error.place.column, "cause": cause}


def cited(entry: Entry) -> Json:
    return {"id": entry.id, "form": entry.form, "gloss": entry.gloss}


def points(language: Language) -> list[str]:
    """Where in its history a word or a change may stand: at the start, or after a change."""
    return ["start", *(change.id for change in language.history)]


def point_before(language: Language, change: str) -> str:
    every = points(language)
    return every[every.index(language.history[change].id) - 1]


def derived(entry: Entry, origin: str) -> Json:
    names = ("before", "after", "rule", "language", "problem")
    steps = [{name: getattr(step, name) for name in names} for step in entry.derivation.steps]
    return {"root": entry.root, "form": entry.form, "origin": origin, "steps": steps}


def items(text: str, separator: str) -> list[str]:
    return [item.strip() for item in text.split(separator) if item.strip()]


def whole_number(text: str, what: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise GlossoError(f"{what} must be a whole number.") from None
