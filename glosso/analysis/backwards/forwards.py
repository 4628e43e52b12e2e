"""Running candidates forwards, and telling how near each comes to the word that is wanted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from glosso.analysis.alignment import unlikeness
from glosso.analysis.cascade import Cascade
from glosso.analysis.phonemes import cells
from glosso.changes.engine.fast.arrays import Array
from glosso.changes.engine.run import run
from glosso.changes.problems import Runaway
from glosso.phonology import Mark, Sound, cutter, segments

# A word on which a rule runs away costs as much as this many others.
_RUNAWAY_COST = 100
_LONGEST_RESULT = 100
# What it costs to lack a sound, or a mark such as stress, or to have one too many.
_SOUND, _MARK = 1.0, 0.4


class Descent(NamedTuple):
    word: str
    cascade: Cascade


class Goal:
    """One daughter's word. `runs` counts the words run towards it, and `work` their cost."""

    def __init__(self, descent: Descent, tags: frozenset[str]) -> None:
        self.word, self._tags = descent.word, tags
        self.runs = self.work = 0
        self._programs = [part.program for part in descent.cascade.parts]
        self._unshown = {ord(mark): None for mark in "ˈˌ" if mark not in self.word}
        self._cells = cells(segments(self.word))
        self.pieces = list(map(cutter().piece, self._cut(self.word)))
        # For each piece of a result: what it costs in place of each of the word's, and to drop it.
        self._numbers: dict[str, int] = {}
        self._costs: list[list[float]] = []

    def results(self, forms: Sequence[str]) -> list[str]:
        """What the real rules make of each; nothing for a word that fails."""
        self.runs, self.work = self.runs + len(forms), self.work + len(forms)
        results = list(forms)
        for program in self._programs:
            alive = [form for form in results if form]
            passage = run(program, alive, [self._tags] * len(alive) if self._tags else None)
            failures = passage.log.failures
            self.work += _RUNAWAY_COST * sum(isinstance(e, Runaway) for _, e in failures.values())
            new = ("" if row in failures else form for row, form in enumerate(passage.results))
            results = [form and next(new) for form in results]
        return results

    def is_met_by(self, result: str) -> bool:
        """Dots and hyphens never count, nor does a kind of stress that the word does not show."""
        result = result.translate(self._unshown)
        return result == self.word or cells(segments(result)) == self._cells

    def distances(self, results: Sequence[str]) -> list[float]:
        """How much it takes to turn each result into the word. Like sounds cost less."""
        usable = [each for each in dict.fromkeys(results) if 0 < len(each) <= _LONGEST_RESULT]
        rows = [list(map(self._number, self._cut(result))) for result in usable]
        known = dict(zip(usable, self._edit_distances(rows).tolist(), strict=True))
        return [known.get(result, np.inf) for result in results]

    def _cut(self, text: str) -> list[str]:
        by = cutter()
        pieces = by.pattern.findall(by.prepare(text).translate(self._unshown))
        return [piece for piece in pieces if piece not in ".-=+"]

    def _number(self, text: str) -> int:
        if text not in self._numbers:
            piece = cutter().piece(text)
            self._numbers[text] = len(self._costs)
            self._costs.append([*(_apart(piece, own) for own in self.pieces), _weight(piece)])
        return self._numbers[text]

    def _edit_distances(self, rows: list[list[int]]) -> Array:
        """The usual table of edits, filled in for all rows at once."""
        longest = max(map(len, rows), default=0)
        padded = np.array([row + [0] * (longest - len(row)) for row in rows], np.intp)
        lengths, table = np.array(list(map(len, rows))), np.array(self._costs)
        lacking = np.cumsum([0, *map(_weight, self.pieces)])
        best = np.tile(lacking, (len(rows), 1))
        found = best[:, -1].copy()
        for at in range(longest):
            costs = table[padded[:, at]]
            step = best + costs[:, -1:]
            np.minimum(step[:, 1:], best[:, :-1] + costs[:, :-1], out=step[:, 1:])
            best = np.minimum.accumulate(step - lacking, axis=1) + lacking
            found[lengths == at + 1] = best[lengths == at + 1, -1]
        return found


def _weight(piece: Sound | Mark) -> float:
    return _SOUND if isinstance(piece, Sound) else _MARK


def _apart(one: Sound | Mark, other: Sound | Mark) -> float:
    if isinstance(one, Sound) and isinstance(other, Sound):
        return unlikeness(one, other)
    return 0 if one == other else _weight(one) + _weight(other)
