"""The fast path: one change on a whole word list at once, as a numpy array.

Every match is found in the lines as they stood. The scanner would see some of them differently,
because it looks back at what it has just written; the few lines with such a match go to it whole.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from glosso.changes.engine.fast.arrays import Array
from glosso.changes.notations.sca2.changes import REVERSE, UNSET, Change, Letters
from glosso.changes.notations.sca2.search import END, Search, among, looks_back
from glosso.changes.notations.sca2.text import BLOCK, STOPS, Lines, joined, length_fault
from glosso.changes.problems import WordError

Scan = Callable[[str], str]

_MAX_CELLS = 2_000_000
_MAX_THINNINGS = 8


class Failures(WordError):
    """Some lines failed. `outcomes` has what became of every line, so that none is run twice."""

    outcomes: dict[str, str | WordError]


class Packed(Lines):
    """An array with an END on either side of each line. `alphabet` has all that it may hold."""

    def __init__(self, cells: Array, count: int, alphabet: Letters) -> None:
        super().__init__(count)
        self.cells, self.alphabet = cells, alphabet

    @classmethod
    def of(cls, lines: Sequence[str]) -> Packed:
        if isinstance(lines, Packed):
            return lines
        cells = _cells(f"\n{joined(lines)}\n")
        return cls(cells, len(lines), frozenset(map(chr, np.bincount(cells).nonzero()[0].tolist())))

    def text(self) -> str:
        return _text(self.cells[1:-1])


def rewrite(change: Change, lines: Sequence[str], scan: Scan) -> Packed:
    old = Packed.of(lines)
    if any(letters.isdisjoint(old.alphabet) for letters in change.needs):
        return old
    faults: dict[str, str | WordError] = {}
    cells = _in_parts(change, old.cells, old.alphabet, scan, faults)
    if cells is old.cells:
        return old
    new = Packed(cells, len(old), old.alphabet.union(change.replacement, *change.choices))
    if faults or (change.may_lengthen and _may_be_too_long(cells)):
        outcomes = {line: length_fault(to) or to for line, to in zip(old, new, strict=True)}
        if faults or not all(isinstance(outcome, str) for outcome in outcomes.values()):
            failures = Failures("Some words failed.")
            failures.outcomes = outcomes | faults
            raise failures
    return new


def _may_be_too_long(cells: Array) -> bool:
    blocks = cells[: len(cells) // BLOCK * BLOCK].reshape(-1, BLOCK)
    # Nearly every block shows an END in its first few cells.
    return not all((blocks[~(blocks[:, :32] == END).any(axis=1)] == END).any(axis=1))


def _in_parts(
    change: Change, cells: Array, alphabet: Letters, scan: Scan, faults: dict[str, Any]
) -> Array:
    """Halves the work until whatever it may grow to fits easily in memory."""
    if len(cells) * (1 + len(change.replacement) // 4) > _MAX_CELLS:
        ends = np.flatnonzero(cells == END)
        if len(ends) > 2:
            middle = ends[len(ends) // 2]
            halves = (cells[: middle + 1], cells[middle:])
            first, second = (_in_parts(change, half, alphabet, scan, faults) for half in halves)
            return np.concatenate([first[:-1], second])
    return _Pass(change, cells, alphabet).run(scan, faults)


def _cells(text: str) -> Array:
    return np.frombuffer(text.encode("utf-16-le", "surrogatepass"), "<u2")


def _text(cells: Array) -> str:
    """By way of UTF-32, which leaves the halves of a wide character apart."""
    return cells.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


class _Pass:
    """Each match has the `cursor` that it was found from, and the `start` of its target."""

    def __init__(self, change: Change, cells: Array, alphabet: Letters) -> None:
        self.change, self.cells, self.search = change, cells, Search(change, cells, alphabet)
        self.cursor, self.start = self.search.everywhere()

    @cached_property
    def ends(self) -> Array:
        return np.flatnonzero(self.cells == END)

    @property
    def resume(self) -> Array:
        """Where the cursor goes after each match."""
        return self.start + max(self.change.removed, 1)

    def keep(self, kept: Array) -> None:
        self.cursor, self.start = self.cursor[kept], self.start[kept]

    def run(self, scan: Scan, faults: dict[str, Any]) -> Array:
        for narrow in (self._spare_glosses, self._except, self._thin, self._look_again):
            if len(self.start):
                narrow()
        unsure = np.concatenate([self.start[:0], *self.search.unsure])
        if not len(unsure):
            if not len(self.start):
                return self.cells
            return _splice(self.cells, self.start, self.change.removed, *self._replacements())

        lines = np.unique(self.ends.searchsorted(unsure))
        self.keep(~np.isin(self.ends.searchsorted(self.start), lines))
        pool, offsets, sizes = self._replacements()
        first, last = self.ends[lines - 1] + 1, self.ends[lines]
        texts = []
        for line in _text(self.cells[_spans(first, last - first + 1)]).split("\n")[:-1]:
            try:
                texts.append(scan(line))
            except WordError as error:
                faults[line] = error
                texts.append("")
        lengths = np.array(list(map(len, texts)))
        start = np.append(self.start, first)
        order = start.argsort()
        return _splice(
            self.cells,
            start[order],
            np.append(np.full(len(self.start), self.change.removed), last - first)[order],
            np.append(pool, _cells("".join(texts))),
            np.append(offsets, len(pool) + lengths.cumsum() - lengths)[order],
            np.append(sizes, lengths)[order],
        )

    def _spare_glosses(self) -> None:
        if present := STOPS & self.search.alphabet:
            stops = np.append(np.flatnonzero(among(self.cells, present)), len(self.cells) + 1)
            line = self.ends.searchsorted(self.cursor)
            stop = stops[stops.searchsorted(self.ends[line - 1])]
            before = self.cursor < stop
            self.search.doubt(self.cursor[before & (self.resume > stop)])
            self.keep(before)

    def _except(self) -> None:
        change = self.change
        if not change.exception:
            return
        origin = self.start - change.back
        written = np.maximum.accumulate(self.start + change.removed)[:-1]
        near = origin[1:] - looks_back(change.exception, change) < written
        line = self.ends.searchsorted(self.start)
        self.search.doubt(self.start[1:][near & (line[1:] == line[:-1])])
        inside = np.flatnonzero(origin > self.ends[line - 1])
        kept = np.ones(len(origin), bool)
        kept[inside[self.search.match(change.exception, origin[inside])[0]]] = False
        self.keep(kept)

    def _thin(self) -> None:
        """Drops each match whose cursor an earlier replacement jumps over."""
        for _ in range(_MAX_THINNINGS):
            resume = self.resume
            sure = np.append(True, self.cursor[1:] >= np.maximum.accumulate(resume)[:-1])
            if sure.all():
                return
            self.keep(sure | (self.cursor >= np.maximum.accumulate(resume * sure)))
        self.search.doubt(self.cursor[1:][self.cursor[1:] < self.resume[:-1]])

    def _look_again(self) -> None:
        """A `#` or `²` at the cursor sees the end of the replacement, not of the old target."""
        change = self.change
        if not change.target or not looks_back(change.environment, change):
            return
        resume = self.resume
        pool, offsets, sizes = self._replacements()
        last = np.append(pool, END)[offsets + sizes - 1]
        before = np.where(sizes > 0, last, self.cells[self.start - 1])
        self.search.doubt(resume[self.search.match(change.environment, resume, before)[0]])
        self.search.doubt(self.cursor[1:][self.cursor[1:] == resume[:-1]])

    def _replacements(self) -> tuple[Array, Array, Array]:
        """A pool of text, and each match's offset and size in it."""
        change, start = self.change, self.start
        if change.replacement == REVERSE:
            sizes = np.full(len(start), change.removed)
            return self.cells[::-1], len(self.cells) - start - sizes, sizes
        pool, offsets, sizes, indices = _written(change)
        index = np.zeros(len(start), int) if indices is None else indices[self.cells[start]]
        return pool, offsets[index], sizes[index]


@lru_cache(256)
def _written(change: Change) -> tuple[Array, Array, Array, Array | None]:
    """The replacement under each index, and each character's index if that matters."""
    texts, indices = [change.written(UNSET)], None
    if change.uses_index and change.category:
        texts = [change.written(index) for index in range(len(change.category))]
        indices = np.zeros(1 << 16, np.uint16)
        members, firsts = np.unique(_cells(change.category), return_index=True)
        indices[members] = firsts
    sizes = np.array(list(map(len, texts)))
    return _cells("".join(texts)), sizes.cumsum() - sizes, sizes, indices


def _spans(starts: Array, sizes: Array) -> Array:
    """Every position of every span, in order."""
    if sizes.max(initial=0) <= 1:
        return starts if sizes.all() else starts.compress(sizes)
    positions: Array = np.repeat(starts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
    return positions


def _splice(
    cells: Array, start: Array, removed: Array | int, pool: Array, offsets: Array, sizes: Array
) -> Array:
    growth = sizes - removed
    moved = start + growth.cumsum() - growth
    if growth.any():
        # Only the difference in length is cut or opened; the rest is written over.
        new = np.delete(cells, _spans(start, np.maximum(-growth, 0))) if growth.min() < 0 else cells
        if growth.max() > 0:
            old = np.ones(len(cells) + growth.sum(), bool)
            old[_spans(moved, np.maximum(growth, 0))] = False
            shorter, new = new, np.empty(len(old), cells.dtype)
            new[old] = shorter
    else:
        new = cells.copy()
    new[_spans(moved, sizes)] = pool[_spans(offsets, sizes)]
    return new
