"""What a rule does to a phrase, and the ways to combine such blocks."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeAlias, TypeVar

from glosso.changes.engine.phrases import END, FIRST_SOUND, Memo, Numbering, Phrase
from glosso.changes.problems import MAX_ROUNDS, Notice, Runaway

MAX_REMEMBERED = 100_000

Notes: TypeAlias = list[Notice]
Size = TypeVar("Size", int, Any)


class Block(ABC):
    @abstractmethod
    def apply(self, phrase: Phrase, notes: Notes) -> Phrase | None:
        """The new phrase, or None if nothing matched. Raises WordError."""


@dataclass(eq=False)
class InTurn(Block):
    parts: Sequence[Block]

    def apply(self, phrase: Phrase, notes: Notes) -> Phrase | None:
        result = None
        for part in self.parts:
            result = part.apply(result or phrase, notes) or result
        return result


@dataclass(eq=False)
class FirstOf(Block):
    """For each word by itself, the first part that matches it."""

    parts: Sequence[Block]

    def apply(self, phrase: Phrase, notes: Notes) -> Phrase | None:
        sounds, marks, matched = [END], [0], False
        for start, end in phrase.words():
            word = phrase.word(start, end)
            for part in self.parts:
                if result := part.apply(word, notes):
                    word, matched = result, True
                    break
            sounds += (*word.sounds[1:-1], phrase.sounds[end])
            marks += word.marks[1:]
        return Phrase(tuple(sounds), tuple(marks)) if matched else None


@dataclass(eq=False)
class UntilStable(Block):
    block: Block

    def apply(self, phrase: Phrase, notes: Notes) -> Phrase | None:
        seen = {phrase}
        limit, work = growth_limit(len(phrase.sounds)), 0
        while True:
            result = self.block.apply(phrase, notes)
            if result is None:
                return phrase if len(seen) > 1 else None
            if result == phrase:
                return result
            if len(result.sounds) > limit:
                raise runaway()
            if result in seen:
                raise Runaway(
                    "The rule never settles: it keeps returning the word to an earlier form.",
                    hint="Make sure that one of its changes does not undo another.",
                )
            work += 1
            if work > MAX_ROUNDS:
                raise Runaway(f"The rule has not settled after {MAX_ROUNDS:,} rounds.")
            seen.add(phrase := result)


def growth_limit(length: Size) -> Size:
    """How long a phrase may grow under a rule that feeds itself."""
    return 50 + 4 * length


def runaway() -> Runaway:
    return Runaway(
        "The rule would never stop: it keeps making the word longer.",
        hint="Its result matches it again; narrow its environment, or apply it only once.",
    )


Cells: TypeAlias = tuple[int, ...]
Remarks: TypeAlias = tuple[Cells, tuple[Notice, ...]]


class Remark(Block):
    """Gives each word new marks, which depend only on its old marks and the kinds of its sounds.

    Few words differ in these, so each answer is worked out once. `decide` gets a word's sounds, and
    its marks with those of the separator that closes it. `link` refines a cell's kind by the next
    one's. With `flag`, only words that have this bit in some cell are marked; `decide` does
    not see that bit, unless it `reads_flag`.
    """

    def __init__(
        self,
        decide: Callable[[Cells, Cells], Remarks],
        kind: Callable[[int], Hashable],
        link: Callable[[Any, Any], Hashable] = lambda kind, _: kind,
        flag: int = 0,
        reads_flag: bool = False,
    ) -> None:
        self.decide, self.flag = decide, flag
        self.hidden = 0 if reads_flag else flag
        self.kinds = kinds = Numbering[Hashable]("kinds of sound", [None])
        links = Numbering[Hashable]("kinds of sound", [None])
        self.kind: Memo[int, int] = Memo(
            lambda sound: kinds.number(kind(sound)) if sound >= FIRST_SOUND else 0
        )
        self.linked: Memo[tuple[int, int], int] = Memo(
            lambda pair: (
                pair[0] and links.number(link(kinds.things[pair[0]], kinds.things[pair[1]]))
            )
        )
        self._answers: dict[Hashable, Remarks] = {}
        # The fast path's memory of the same answers.
        self.packed: dict[bytes, Any] = {}

    def apply(self, phrase: Phrase, notes: Notes) -> Phrase | None:
        flag, result = self.flag, None
        if flag and not any(phrase.marks):
            return None
        for start, end in phrase.words():
            marks = phrase.marks[start : end + 1]
            if flag:
                if not any(mark & flag for mark in marks):
                    continue
                marks = tuple([mark & ~self.hidden for mark in marks])
            sounds = phrase.sounds[start : end + 1]
            kinds = pairwise([self.kind[sound] for sound in sounds])
            shape = (*[self.linked[pair] for pair in kinds], *marks)
            answer = self._answers.get(shape)
            if answer is None:
                if len(self._answers) > MAX_REMEMBERED:
                    self._answers.clear()
                answer = self._answers[shape] = self.decide(sounds[:-1], marks)
            result = result or list(phrase.marks)
            result[start : end + 1] = answer[0]
            notes += answer[1]
        return Phrase(phrase.sounds, tuple(result)) if result else None
