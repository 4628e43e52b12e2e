"""Finds the environment that takes in the places where a change helps, and leaves out the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import log
from typing import NamedTuple

import numpy as np

from glosso.analysis.learning import prices
from glosso.analysis.learning.alphabet import EDGES
from glosso.analysis.learning.families import Change
from glosso.analysis.learning.positions import COLUMNS, PATHS, TARGET, Array, Text
from glosso.analysis.learning.rules import AFTER, Rule

_MOST_EXCEPTIONS = 2
_DEPTH = 5
_EVERY_COLUMN = np.arange(COLUMNS)
# Larger products would wake the linear algebra library's threads, which costs more than it saves.
_LARGEST_PRODUCT = 250_000


class Found(NamedTuple):
    score: float
    rule: Rule


class _State(NamedTuple):
    rule: Rule
    rows: Array
    gain: float
    harm: float
    price: float

    @property
    def score(self) -> float:
        return self.gain - self.harm - self.price


class Search:
    """A beam search for one change, given what making it at each site would gain."""

    def __init__(self, text: Text, rule: Rule, sites: Array, gains: Array, kinds: Array) -> None:
        """`kinds` gives the index in `rule.changes` of each site's change."""
        self.text, self.book, self.conditions = text, text.book, text.conditions
        telling = gains != 0
        self.rule, self.sites, self.kinds = rule, sites[telling], kinds[telling]
        self.gains = gains[telling]
        self._sizes = np.abs(self.gains)
        self._both = np.array([self.gains, self._sizes])
        self._table = text.columns(self.sites, rule.width)
        self._width = len(text.choices.symbols)
        cells = np.arange(COLUMNS) + COLUMNS * (self.gains < 0)[:, None]
        self._cells = self._table + self._width * cells

    def best(self, seeds: Iterable[Rule] = (), floor: float = 0, breadth: int = 2) -> list[Found]:
        """The best rules that score above the floor, best first."""
        root = self._state(self.rule, np.arange(len(self.sites)))
        if root.gain - prices.RULE <= floor:
            return []
        self._precision = root.gain / (root.gain + root.harm)
        seeded = [
            self._state(rule, np.flatnonzero(self.text.fitting(rule, self.sites))) for rule in seeds
        ]
        seen = {state.rule: state for state in (root, *seeded)}
        beam = list(seen.values())
        for _ in range(_DEPTH):
            top = max(floor, *(state.score for state in seen.values()))
            fresh = []
            for state in beam:
                if state.harm and state.gain - state.price - 1 > top:
                    for rule, rows in self._narrowings(state):
                        if rule not in seen:
                            seen[rule] = self._state(rule, rows)
                            fresh.append(seen[rule])
            top = max(top, *(state.score for state in fresh), floor)
            fresh = [state for state in fresh if state.harm and state.gain - state.price - 1 > top]
            chosen = sorted(fresh, key=self._promise, reverse=True)[:breadth]
            chosen += sorted(fresh, key=lambda state: -state.score)[: breadth - 1]
            beam = list({state.rule: state for state in chosen}.values())
        ranked = sorted(seen.values(), key=lambda state: -state.score)[:breadth]
        slack = 3 + 7 * (len(self.rule.changes) > 1)
        found = {self._tidied(state) for state in ranked if state.score > floor - slack}
        return sorted((each for each in found if each.score > floor), reverse=True)

    def _state(self, rule: Rule, rows: Array) -> _State:
        net, total = np.add.reduce(self._both.take(rows, 1), 1).tolist()
        return _State(rule, rows, (total + net) / 2, (total - net) / 2, self.book.price(rule))

    def _promise(self, state: _State) -> float:
        precision = (state.gain + 1e-3) / (state.gain + state.harm + 5)
        return state.gain * log(precision / self._precision) - state.price

    def _tidied(self, state: _State) -> Found:
        """Without the changes that gain nothing here, and the conditions that later ones cover."""
        rule = state.rule
        if len(self.rule.changes) > 1:
            count = len(self.rule.changes)
            nets = np.bincount(self.kinds[state.rows], self.gains[state.rows], count)
            net = dict(zip(self.rule.changes, nets.tolist(), strict=True))
            options = [rule.changes]
            for least in (0, prices.MEMBER):
                if kept := tuple(change for change in rule.changes if net[change] > least):
                    options += [kept, *self.book.rounded(kept)]
            rule = self._best_target(rule, options)
        own = np.array([change in rule.changes for change in self.rule.changes])[self.kinds]

        def scored(rule: Rule) -> Found:
            gain = self.gains[own & self.text.fitting(rule, self.sites)].sum()
            return Found(float(gain) - self.book.price(rule), rule)

        best = scored(rule)
        while (looser := max(map(scored, self.book.loosened(best.rule)), default=best)) > best:
            best = looser
        return best

    def _best_target(self, rule: Rule, options: list[tuple[Change, ...]]) -> Rule:
        fits = self.text.fitting(rule, self.sites)
        nets = np.bincount(self.kinds[fits], self.gains[fits], len(self.rule.changes))
        net = dict(zip(self.rule.changes, nets.tolist(), strict=True))
        rules = (rule._replace(changes=each) for each in options if net.keys() >= set(each))
        return max(
            rules, key=lambda rule: sum(map(net.__getitem__, rule.changes)) - self.book.price(rule)
        )

    def _totals(self, rows: Array) -> tuple[Array, Array]:
        """The gain and the harm among these sites, for each set in each column."""
        self.conditions.expansions += 1 + len(rows) // 300
        sizes = self._sizes[rows].repeat(COLUMNS)
        counts = np.bincount(self._cells.take(rows, 0).ravel(), sizes, 2 * COLUMNS * self._width)
        matrix = self.text.choices.matrix
        step = next((n for n in (26, 13, 4) if n * matrix.size <= _LARGEST_PRODUCT), 2)
        totals = counts.astype(np.float32).reshape(-1, step, self._width) @ matrix
        gain, harm = totals.reshape(2, COLUMNS, -1)
        return gain, harm

    def _narrowings(self, state: _State) -> Iterator[tuple[Rule, Array]]:
        choices, rule = self.text.choices, state.rule
        gain, harm = self._totals(state.rows)
        reach = self.conditions.reach(rule.sides)
        price = choices.prices + reach[:, None]
        price[harm >= state.harm] = prices.NEVER
        net = gain - harm
        promise = gain * np.log((gain + 1e-3) / ((gain + harm + 5) * self._precision)) - price

        picks = [divmod(int((net - price).argmax()), len(choices.sets))]
        tops = promise.argmax(1)
        columns = (-promise[_EVERY_COLUMN, tops]).argsort()[:3].tolist()
        picks += [(column, int(tops[column])) for column in columns]
        tried = [(c, choices.sets[at], False) for c, at in picks if price[c, at] < prices.NEVER / 2]
        listed = net[:-TARGET, : len(choices.members)]
        tried += self._listed(listed, reach[:-TARGET], False)
        if len(rule.exceptions) < _MOST_EXCEPTIONS and state.gain > state.harm / 2:
            spared = -net[:-TARGET] - choices.exception_prices
            column, at = divmod(int(spared.argmax()), len(choices.sets))
            if spared[column, at] > 0:
                tried.append((column, choices.sets[at], True))
                tried += self._listed(-listed, choices.exception_prices[:, 0], True)
        for column, mask, excepted in dict.fromkeys(tried):
            if narrower := self._narrowed(rule, column, mask, excepted):
                inside = choices.flags(mask)[self._table[state.rows, column]]
                yield narrower, state.rows[inside != excepted]

    def _listed(self, nets: Array, reach: Array, excepted: bool) -> list[tuple[int, int, bool]]:
        """The best set of sounds that need not be a natural class."""
        worth = np.maximum(nets - prices.MEMBER, 0)
        column = int((worth.sum(1) - reach).argmax())
        members = [self.text.choices.members[at] for at in worth[column].nonzero()[0].tolist()]
        usable = len(members) > 1 and reach[column] < prices.NEVER / 2
        return [(column, sum(members), excepted)] if usable else []

    def _narrowed(self, rule: Rule, column: int, mask: int, excepted: bool) -> Rule | None:
        which, index = divmod(column, len(PATHS))
        if which > AFTER:
            return self._with_target(rule, index, mask)
        added = (*self.conditions.paths[index], mask)
        if excepted:
            return rule._replace(exceptions=tuple(sorted((*rule.exceptions, (which, added)))))
        side = rule.sides[which]
        both = [own & other for own, other in zip(side, added, strict=False)]
        return (
            rule.with_side(which, (*both, *side[len(both) :], *added[len(both) :]))
            if all(both)
            else None
        )

    def _with_target(self, rule: Rule, at: int, mask: int) -> Rule | None:
        if at >= rule.width or mask & EDGES:
            return None
        alphabet, classes = self.book.alphabet, self.book.classes
        changes = tuple(c for c in rule.changes if self.book.matched_by(c[0][at]) & mask)
        prosody = dict(rule.prosody)
        if not mask & ~alphabet.vowels:
            narrower = prosody.get(at, alphabet.vowels) & classes.prosody_of(mask)
            if not narrower:
                return None
            if narrower != alphabet.vowels:
                prosody[at] = narrower
        if not changes:
            return None
        return rule._replace(changes=changes, prosody=tuple(sorted(prosody.items())))
