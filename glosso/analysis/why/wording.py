"""The sentences of an answer, the same for every notation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from glosso.wording import either

Kind = Literal[
    "applied",
    "absent",
    "target",
    "environment",
    "exception",
    "same",
    "earlier",
    "later",
    "tags",
    "sporadic",
    "failed",
    "entered",
    "lost",
    "pinned",
    "off",
]

WORD_START, WORD_END = "the start of the word", "the end of the word"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_MOST_LISTED = 8


@dataclass(frozen=True)
class Reason:
    kind: Kind
    text: str

    def __str__(self) -> str:
        return self.text


class Stop(NamedTuple):
    """Where a match could go no further. Position n lies before cell n.

    `wanted` names what would have let it go on. `flaw` says what is wrong with a sound of the
    right kind. With neither, nothing more exact is known.
    """

    at: int
    back: bool
    wanted: tuple[str, ...] = ()
    flaw: str = ""


SOMEWHERE = Stop(0, False)


def abridged(sounds: Sequence[str]) -> tuple[str, ...]:
    if len(sounds) <= _MOST_LISTED:
        return tuple(sounds)
    return (f"one of {', '.join(sounds[: _MOST_LISTED - 2])} and the rest of that class",)


@dataclass(frozen=True)
class Spelt:
    """A word's sounds as text, with a blank cell at each end and between words."""

    cells: Sequence[str]
    # What must be said first if these are not all of the word's sounds.
    proviso: str = ""

    def reason(self, kind: Kind, clause: str) -> Reason:
        text = self.proviso + clause
        return Reason(kind, f"{text[0].upper()}{text[1:]}.")

    def text(self, start: int, end: int) -> str:
        text = "".join(cell or " " for cell in self.cells[start:end])
        return "a blank" if text.isspace() else f"“{text}”" if " " in text else text

    def name(self, start: int, end: int) -> str:
        """`the t`, `the second t`, or a place between sounds."""
        cells = self.cells
        if start == end:
            if cells[start - 1]:
                return f"the place after {self.name(start - 1, start)}"
            return f"the place before {self.name(start, start + 1)}" if cells[start] else "the edge"
        run = cells[start:end]
        starts = [at for at in range(1, len(cells) - 1) if cells[at : at + len(run)] == run]
        rank, text = starts.index(start), self.text(start, end)
        text = text.removeprefix("a ")
        if len(starts) == 1:
            return f"the {text}"
        return f"the {_ORDINALS[rank]} {text}" if rank < len(_ORDINALS) else f"a later {text}"

    def absent(self, wanted: Sequence[str]) -> Reason:
        if any(name.startswith("one of ") for name in wanted):
            return self.reason("absent", f"no sound of the word is {either(wanted)}")
        bare = [
            name.split(" ", 1)[-1] if name.startswith(("a ", "an ")) else name for name in wanted
        ]
        return self.reason("absent", f"the word has no {either(bare)}")

    def unchanged(self, start: int, end: int) -> Reason:
        clause = f"the rule matches {self.name(start, end)}, but the word comes out the same"
        return self.reason("same", clause)

    def excepted(self, start: int, end: int, first: int, last: int) -> Reason:
        """The exception took up the cells from `first` to `last`."""
        sides = [f"comes after {self.text(first, start)}"] if first < start else []
        sides += [f"is followed by {self.text(end, last)}"] if end < last else []
        if not sides and not (self.cells[start - 1] and self.cells[end]):
            sides = ["is at an edge of the word"]
        detail = f", which {' and '.join(sides)}" if sides else ""
        return self.reason(
            "exception", f"the exception blocks it at {self.name(start, end)}{detail}"
        )

    def stopped(self, start: int, end: int, stop: Stop) -> str:
        """A clause on why the match that took the cells from `start` to `end` went no further."""
        cell = stop.at - stop.back
        found = self.cells[cell]
        if not (stop.wanted or stop.flaw):
            if start == end:
                return f"the rule does not fit {self.name(start, end)}"
            side = "surrounds" if stop == SOMEWHERE else "comes before" if stop.back else "follows"
            return f"what {side} {self.name(start, end)} does not fit the rule"
        if start == end == stop.at and stop.flaw.startswith(("is ", "has ")):
            return f"{self.name(cell, cell + 1)} {stop.flaw}"
        wanted = either(stop.wanted) if stop.wanted else ""
        tail = f"{found}, which {stop.flaw}" if stop.flaw else f"{found}, not {wanted}"
        if start == end:
            # An empty stretch goes by what the match has passed, or else by its neighbour.
            start, end = min(start, stop.at), max(end, stop.at)
        if start == end:
            beside = start if stop.back else start - 1
            if not self.cells[beside]:
                verb = "ends" if stop.back else "starts"
                return f"the word {verb} with {tail}" if found else "the word is empty"
            start, end = beside, beside + 1
        subject = self.name(start, end)
        passed = self.text(stop.at, start) if stop.back else self.text(end, stop.at)
        if not found and not passed:
            if stop.back:
                return f"{subject} starts the word, so it does not come after {wanted}"
            return f"{subject} ends the word, so it is not followed by {wanted}"
        tail = tail if found else f"{WORD_START if stop.back else WORD_END}, not {wanted}"
        if stop.back:
            before = f"{passed}, and before that comes " if passed else ""
            return f"{subject} comes after {before}{tail}"
        return f"{subject} is followed by {f'{passed} and then ' if passed else ''}{tail}"
