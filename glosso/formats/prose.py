"""Styled text as plain data, and an entry's etymology in it. Each format sets it in its own way."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from glosso.language import Entry
from glosso.language.entry import glosses

# A "form" is in IPA, and a "word" in the language's own spelling.
Style = Literal["plain", "form", "word", "strong", "slanted", "quiet", "caps"]


class Span(NamedTuple):
    """`entry` is the id of the word that it refers to."""

    text: str
    style: Style = "plain"
    entry: str = ""


Prose: TypeAlias = list[Span]
Pieces: TypeAlias = "str | Span | Iterable[Pieces] | None"

# The right-to-left scripts, and the marks that set a direction.
_LEFTWARD = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
    "\u200f\u202a-\u202e\u2066-\u2069]"
)
_SHIFTED = {"extend": "widened from", "restrict": "narrowed from", "shift": "once"}


def prose(*pieces: Pieces) -> Prose:
    spans: Prose = []
    for piece in pieces:
        if isinstance(piece, Span):
            if piece.text:
                spans.append(piece)
        elif piece:
            spans += [Span(piece)] if isinstance(piece, str) else prose(*piece)
    return spans


def between(separator: str, pieces: Iterable[Pieces]) -> Prose:
    spans: Prose = []
    for piece in pieces:
        if more := prose(piece):
            spans += [Span(separator), *more] if spans else more
    return spans


def merged(spans: Prose) -> Prose:
    """Neighbours of one style become one span, which is far quicker to set."""
    found = spans[:1]
    for span in spans[1:]:
        last = found[-1]
        if span[1:] == last[1:] and not runs_leftward(text := last.text + span.text):
            found[-1] = Span(text, span.style, span.entry)
        else:
            found.append(span)
    return found


def plain(spans: Prose) -> str:
    return "".join([span.text for span in spans])


def runs_leftward(text: str) -> bool:
    return not text.isascii() and bool(_LEFTWARD.search(text))


def isolated(text: str) -> str:
    """Text that takes its direction from its own first letter, and lends it to nothing else."""
    return f"\u2068{text}\u2069" if runs_leftward(text) else text


def form(text: str) -> Span:
    return Span(text, "form")


def as_gloss(gloss: str) -> str:
    return gloss and f"‘{gloss}’"


def named(entry: Entry) -> Prose:
    gloss = entry.senses[0].gloss if entry.senses else ""
    return between(" ", [Span(entry.spelling, "form", entry.id), as_gloss(gloss)])


def etymology(entry: Entry) -> Prose:
    """Where a word came from, and what has happened to its sound and its meaning since."""
    *ancestors, _ = entry.lineage if entry.origin == "inherited" else [("", "")]
    notes: list[Pieces] = [between(", ", (_inherited(*each) for each in reversed(ancestors)))]
    if parts := entry.parts:
        notes.append(["originally " if ancestors else "from ", between(" + ", map(named, parts))])
    if loan := entry.loan:
        source = [loan.language, form(loan.form), as_gloss(loan.gloss)]
        notes.append(between(" ", ["borrowed from", *source]))
    if ancestors:
        notes.append("irregular" if entry.pins else "")
    elif len(forms := entry.forms) > 1:
        notes.append([between(" > ", map(form, forms)), " (irregular)" if entry.pins else ""])
    notes += [
        f"{_SHIFTED[shift.kind]} {as_gloss(glosses(shift.earlier))}"
        for shift in reversed(entry.shifts)
        if shift.earlier
    ]
    return between("; ", notes)


def _inherited(language: str, sound: str) -> Prose:
    reconstructed = language.casefold().startswith("proto") and not sound.startswith("*")
    return between(" ", ["from", language, form("*" * reconstructed + sound)])
