"""What each position in the words sees around it, as arrays for the search of environments."""

from __future__ import annotations

from functools import cache, lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glosso.analysis.learning import prices
from glosso.analysis.learning.families import Change
from glosso.analysis.learning.rules import AFTER, BEFORE, ONSET, STRETCH, Rule, Rulebook, Side

Array = NDArray[Any]

# What may lie between the target and the sound that a condition tests; * is C₀, O an onset.
PATHS = ("", "C", "V", "CC", "CV", "VC", "*", "C*", "V*", "*V", "*V*", "O")
TARGET = 2
COLUMNS = 2 * len(PATHS) + TARGET


class Conditions:
    """The conditions that can be tried over one alphabet: a column to look in, and a set."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        alphabet = book.alphabet
        slots = {"C": alphabet.consonants, "V": alphabet.vowels, "*": STRETCH, "O": ONSET}
        self.paths = [tuple(slots[step] for step in path) for path in PATHS]
        self.flags = cache(self._flags)
        self.path_prices = cache(self._path_prices)
        self.codes = cache(lambda letter: np.flatnonzero(self.flags(book.matched_by(letter))))
        self.prices = cache(self._prices)
        self.choices = lru_cache(maxsize=64)(partial(Choices, self))
        self.reach = cache(self._reach)
        self.expansions = 0

    def _prices(self, mask: int) -> Array:
        """A set's price in each column. Only a vowel or an edge ends a stretch or an onset."""
        classes, consonants = self.book.classes, self.book.alphabet.consonants
        along = [
            prices.NEVER
            if path.endswith(("*", "O")) and mask & consonants
            else classes.slot_price(mask, which, len(path))
            for which in (BEFORE, AFTER)
            for path in PATHS
        ]
        return np.array(along + [classes.price(mask)] * TARGET)

    def _flags(self, mask: int) -> Array:
        """A mask as an array, with a last place for a path that leads nowhere."""
        count = len(self.book.alphabet.symbols) + 1
        data = np.frombuffer(mask.to_bytes(count // 8 + 1, "little"), np.uint8)
        return np.unpackbits(data, bitorder="little")[:count].astype(bool)

    def _reach(self, sides: tuple[Side, Side]) -> Array:
        """What it adds to reach each column from these sides."""
        shapes = (tuple(min(slot, 0) for slot in side) for side in sides)
        along = (price for shape in shapes for price in self.path_prices(shape))
        return np.array([*along, *[-prices.BROAD] * TARGET], np.float32)

    def _path_prices(self, stretches: tuple[int, ...]) -> list[float]:
        """What it adds to reach each column from a side of this shape."""
        found = []
        for path in self.paths:
            shape = (*(min(slot, 0) for slot in path), 0)
            if any(own != other for own, other in zip(stretches, shape, strict=False)):
                found.append(prices.NEVER)
            elif len(shape) <= len(stretches):
                found.append(-prices.BROAD)
            else:
                price = self.book.side_price
                found.append(price(AFTER, path) - price(AFTER, path[: len(stretches)]))
        return found


class Choices:
    """The sets worth trying among the symbols that are present at a stage, and their prices."""

    def __init__(self, conditions: Conditions, present: tuple[int, ...]) -> None:
        classes, nowhere = conditions.book.classes, len(conditions.book.alphabet.symbols)
        met = sum(1 << code for code in present)
        self.symbols = np.array([*present, nowhere])
        self.renumbered = np.zeros(nowhere + 1, np.intp)
        self.renumbered[self.symbols] = np.arange(len(self.symbols))
        distinct = {mask & met: mask for mask in reversed(classes.searched)}
        self.members = [mask for mask in classes.members if mask & met]
        others = {mask for seen, mask in distinct.items() if seen}.difference(self.members)
        self.sets = self.members + [mask for mask in classes.searched if mask in others]
        matrix = np.array([conditions.flags(mask) for mask in self.sets])[:, self.symbols]
        self.matrix = np.ascontiguousarray(matrix.T, np.float32)
        self.prices = np.array(list(map(conditions.prices, self.sets)), np.float32).T.copy()
        reach = np.array(conditions.path_prices(()) * 2, np.float32)[:, None]
        self.exception_prices = self.prices[:-TARGET] + reach + np.float32(prices.EXCEPTION)
        self.flags = cache(lambda mask: conditions.flags(mask)[self.symbols])


class Text:
    """The words at one stage, with what each position sees along every path."""

    def __init__(self, conditions: Conditions, text: str) -> None:
        self.conditions, self.book, self.text = conditions, conditions.book, text
        alphabet = self.book.alphabet
        self.codes = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.intp)
        self._nowhere = len(alphabet.symbols)
        here = np.arange(len(text))
        consonant = conditions.flags(alphabet.consonants)[self.codes]
        self._past_consonants = (
            np.maximum.accumulate(np.where(consonant, 0, here)),
            np.minimum.accumulate(np.where(consonant, len(text) - 1, here)[::-1])[::-1],
        )

        present = tuple(np.flatnonzero(np.bincount(self.codes)).tolist())
        self.choices = conditions.choices(present)
        self._whole: list[Array] = []
        self._looked = 0

    def _fits(self, mask: int, at: Array) -> Array:
        found: Array = self.conditions.flags(mask)[self.codes.take(at, mode="clip")]
        return found

    def _walk(self, at: Array, which: int, side: Side) -> tuple[Array, Array]:
        """Where each walk along these slots ends, and whether it fitted them."""
        fits = np.ones(len(at), bool)
        for slot in side:
            if slot == STRETCH:
                at = self._past_consonants[which].take(at, mode="clip")
            elif slot == ONSET:
                fits &= (which == AFTER) & self._fits(self.book.alphabet.consonants, at)
                first, second = self.book.classes.cluster
                at = at + 1 + (self._fits(first, at) & self._fits(second, at + 1))
            else:
                fits &= self._fits(slot, at)
                at = at + (1 if which == AFTER else -1)
        return at, fits

    def _look(self, which: int, at: Array) -> Array:
        """From each of these positions, the symbol at the end of each path."""
        table = np.empty((len(PATHS), len(at)), np.intp)
        walks: dict[Side, tuple[Array, Array]] = {}
        fits = np.ones(len(at), bool)
        for column, path in enumerate(self.conditions.paths):
            if path:
                at, fits = walks[path[:-1]]
                at, more = self._walk(at, which, path[-1:])
                fits = fits & more
            if path == (ONSET,):
                fits &= ~self._fits(self.book.alphabet.consonants, at)
            walks[path] = at, fits
            table[column] = np.where(fits, self.codes.take(at, mode="clip"), self._nowhere)
        return np.ascontiguousarray(self.choices.renumbered[table].T)

    def columns(self, sites: Array, width: int) -> Array:
        """For each site, the symbol at the end of each path, then those of the target."""
        starts = enumerate((sites - 1, sites + width))
        self._looked += 1
        # A text that is searched more than once is looked over whole.
        if self._looked == 2:
            self._whole = [self._look(way, np.arange(len(self.codes))) for way in (BEFORE, AFTER)]
        sides = [
            self._whole[which].take(at, 0) if self._whole else self._look(which, at)
            for which, at in starts
        ]
        target = sites[:, None] + np.minimum(np.arange(TARGET), max(0, width - 1))
        return np.concatenate([*sides, self.choices.renumbered[self.codes[target]]], 1)

    def fitting(self, rule: Rule, sites: Array) -> Array:
        """Whether each site meets the rule's conditions."""
        starts = sites - 1, sites + rule.width
        fits = np.ones(len(sites), bool)
        for which, side in enumerate(rule.sides):
            fits &= self._walk(starts[which], which, side)[1]
        for which, side in rule.exceptions:
            fits &= ~self._walk(starts[which], which, side)[1]
        for at, prosody in rule.prosody:
            fits &= self.conditions.flags(prosody)[self.codes[sites + at]]
        return fits

    def sites(self, changes: tuple[Change, ...]) -> tuple[Array, Array]:
        """Where the sources stand, and which stands there. The empty one is before every symbol."""
        width = len(changes[0][0])
        if not width:
            return np.arange(1, len(self.codes)), np.zeros(len(self.codes) - 1, np.intp)
        kinds = np.full((self._nowhere + 1,) * width, -1)
        for kind, (source, _) in enumerate(changes):
            kinds[np.ix_(*map(self.conditions.codes, source))] = kind
        found = kinds[self.codes] if width == 1 else kinds[self.codes[:-1], self.codes[1:]]
        sites = np.flatnonzero(found >= 0)
        return sites, found[sites]
