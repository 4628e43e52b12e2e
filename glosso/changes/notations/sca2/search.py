"""Matches an environment from many cursors at once. SCA² hardly backtracks, so they keep step."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from glosso.changes.engine.fast.arrays import Array
from glosso.changes.notations.sca2.changes import Change, Item, Letters, Pattern

END, SPACE = ord("\n"), ord(" ")
_MAX_SKIP = 32
# Comparing with this many letters in turn is quicker than looking each cell up in a table.
_FEW = 12
_FOLLOWING = 150


def looks_back(pattern: Pattern, change: Change) -> bool:
    """Whether the pattern may read the character before the place that it starts from."""
    for item in pattern:
        if item.kind == "twin" or item.edge == "start":
            return True
        if item.single or (item.kind == "target" and change.target):
            return False
    return False


@lru_cache(256)
def _table(letters: Letters | None) -> Array:
    table = np.full(1 << 16, letters is None)
    table[[ord(letter) for letter in letters or ()]] = True
    table[END] = False
    return table


def among(cells: Array, letters: Letters | None) -> Array:
    if not letters or len(letters) > _FEW:
        return _table(letters).take(cells)
    first, *others = map(ord, letters)
    found: Array = cells == first
    for code in others:
        found |= cells == code
    return found


class Search:
    """`unsure` gathers positions whose lines the scanner must settle."""

    def __init__(self, change: Change, cells: Array, alphabet: Letters) -> None:
        self.change, self.cells, self.alphabet = change, cells, alphabet
        self.unsure: list[Array] = []

    def doubt(self, positions: Array) -> None:
        self.unsure.append(positions)

    def everywhere(self) -> tuple[Array, Array]:
        """Each cursor from which the environment matches, and where its target starts."""
        cursors = self._candidates()
        found, starts = self.match(self.change.environment, cursors)
        return cursors[found], starts

    def _candidates(self) -> Array:
        """Cursors that pass the cheapest tests at a fixed distance from them."""
        cells, offset = self.cells, 0
        tests: list[tuple[int, Letters]] = []
        possible = np.ones(len(cells) - 1, bool)

        def require(found: Array) -> None:
            possible[: len(found)] &= found[: len(possible)]

        for item in self.change.environment:
            if item.kind == "target":
                slots = enumerate(self.change.target, offset)
                tests += [(at, slot) for at, slot in slots if slot is not None]
                offset += self.change.width
            elif item.single:
                tests.append((offset, item.letters))
                offset += 1
            elif item.edge and not (item.letters or item.later or item.optional):
                tests.append((offset - (item.edge == "start"), frozenset("\n ")))
            elif item.kind == "twin":
                require(cells[offset + 1 :] == cells[offset:-1])
                offset += 1
            else:
                break
        tests = [(at, letters & self.alphabet) for at, letters in tests]
        for at, letters in sorted(tests, key=lambda test: len(test[1])):
            # It costs about as much to follow one cursor as to compare `_FOLLOWING` cells.
            if np.count_nonzero(possible) * _FOLLOWING < len(cells) * min(len(letters), _FEW):
                break
            require(among(cells[1 + at :], letters))
        return np.flatnonzero(possible) + 1

    def match(
        self, pattern: Pattern, cursors: Array, before: Array | None = None
    ) -> tuple[Array, Array]:
        """Which cursors match, in order, and where each one's `_` stood (or -1).

        `before` stands in for the character before each cursor.
        """
        cells = self.cells
        which, at, start = np.arange(len(cursors)), cursors, np.full(len(cursors), -1)

        def previous() -> Array:
            if before is None:
                return cells.take(at - 1)
            return np.where(at == cursors[which], before[which], cells.take(at - 1))

        for number, item in enumerate(pattern):
            if not len(which):
                break
            if item.kind == "skip":
                found, later = self._skip(pattern[number + 1 :], at, previous())
                return which[found], np.where(later < 0, start[found], later)
            if item.kind == "target":
                fits = np.ones(len(at), bool)
                for offset, slot in enumerate(self.change.target):
                    fits &= among(cells.take(at + offset, mode="clip"), slot)
                start, at = at, at + self.change.width
            elif item.kind == "twin":
                here = cells.take(at)
                fits, at = (here == previous()) & (here != END), at + 1
            elif item.single:
                fits, at = among(cells.take(at), item.letters), at + 1
            else:
                here = cells.take(at)
                fits, taken = _choose(item, here, previous() if item.edge == "start" else here)
                at = at + taken
            kept = np.flatnonzero(fits)
            if len(kept) < len(which):
                which, at, start = which.take(kept), at.take(kept), start.take(kept)
        return which, start

    def _skip(self, rest: Pattern, at: Array, before: Array | None) -> tuple[Array, Array]:
        starts = np.full(len(at), -2)
        which = np.arange(len(at))
        for _ in range(_MAX_SKIP):
            here = self.cells.take(at)
            going = (here != END) & (here != SPACE) & (starts[which] == -2)
            which, at = which[going], at[going]
            if not len(which):
                break
            found, start = self.match(rest, at, None if before is None else before[going])
            starts[which[found]] = start
            at, before = at + 1, None
        self.doubt(at)
        found = np.flatnonzero(starts != -2)
        return found, starts[found]


def _choose(item: Item, here: Array, beside: Array) -> tuple[Array, Array]:
    """Whether the item fits, and whether it takes the character."""
    taken = fits = among(here, item.letters)
    if item.edge:
        edge = (beside == END) | (beside == SPACE)
        if item.later:
            taken = taken | (~edge & among(here, item.later))
        fits = taken | edge
    return fits | item.optional, taken
