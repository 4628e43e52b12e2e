"""How the engine holds a line of words: as numbers, whose meaning a notation supplies."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from glosso.changes.problems import MAX_LINE_LENGTH, MAX_WORD_LENGTH, WordError

# Codes below FIRST_SOUND separate words. A rule can cross a GAP (a blank) but no WALL (a tab).
END, GAP, WALL = 0, 1, 2
FIRST_SOUND = 3
SEPARATORS = {"\n": END, " ": GAP, "\t": WALL}

# The bits of a cell's marks that every notation shares. The higher ones are the notation's own.
BREAK = 1  # A syllable starts at this cell.
DIVIDED = 2  # This cell's word is divided into syllables.

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Phrase(NamedTuple):
    """One line as a row of cells, with an END on either side. Position n lies before cell n."""

    sounds: tuple[int, ...]
    marks: tuple[int, ...]

    @classmethod
    def of(cls, sounds: Sequence[int]) -> Phrase:
        """These sounds, with no marks."""
        return cls((END, *sounds, END), (0,) * (len(sounds) + 2))

    def word(self, start: int, end: int) -> Phrase:
        """One of its `words`, as a line by itself."""
        return Phrase((END, *self.sounds[start:end], END), (0, *self.marks[start : end + 1]))

    def words(self) -> Iterator[tuple[int, int]]:
        """Each word's first cell, and the separator that closes it."""
        start = 1
        for at, sound in enumerate(self.sounds):
            if sound < FIRST_SOUND and at:
                yield start, at
                start = at + 1


EMPTY = Phrase((END, END), (0, 0))


def check_length(phrase: Phrase) -> Phrase:
    if len(phrase.sounds) > MAX_WORD_LENGTH:
        if any(end - start > MAX_WORD_LENGTH for start, end in phrase.words()):
            raise WordError(f"The word is over the limit of {MAX_WORD_LENGTH:,} sounds.")
        if len(phrase.sounds) - 2 > MAX_LINE_LENGTH:
            raise WordError(f"The line is over the limit of {MAX_LINE_LENGTH:,} sounds.")
    return phrase


class Memo(dict[K, V]):
    """A function that remembers its answers, and is asked by subscript."""

    __slots__ = ("dense", "function")

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function
        self.dense: Any = None  # The fast path keeps the same answers here, as an array.

    def __missing__(self, key: K) -> V:
        value = self[key] = self.function(key)
        return value


Test = Memo[int, bool]


def sound_test(holds: Callable[[int], bool]) -> Test:
    return Memo(lambda sound: sound >= FIRST_SOUND and holds(sound))


def either(tests: list[Test]) -> Test:
    distinct = list({id(test): test for test in tests}.values())
    if len(distinct) == 1:
        return distinct[0]
    return Memo(lambda sound: any([test[sound] for test in distinct]))  # noqa: C419 (faster)


ANY_SOUND = sound_test(lambda _: True)
IS_SEPARATOR: Test = Memo(lambda sound: sound < FIRST_SOUND)
IS_GAP: Test = Memo(lambda sound: sound == GAP)


class Numbering(Generic[K]):
    """Gives each distinct thing a small number. Rules on several threads may share one."""

    def __init__(self, what: str, reserved: list[K], limit: int = 1 << 16) -> None:
        self.things = list(reserved)
        self._numbers = {thing: number for number, thing in enumerate(reserved)}
        self._what, self._limit = what, limit
        self._lock = threading.Lock()

    def number(self, thing: K) -> int:
        if thing not in self._numbers:
            with self._lock:
                if thing not in self._numbers:
                    if len(self.things) == self._limit:
                        raise WordError(f"There are over {self._limit:,} different {self._what}.")
                    self.things.append(thing)
                    self._numbers[thing] = len(self.things) - 1
        return self._numbers[thing]
