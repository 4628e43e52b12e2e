"""Edits that pay only once another rule is mended to suit them."""

from __future__ import annotations

from collections.abc import Callable
from heapq import nlargest

from glosso.analysis.learning.cascade import Trial
from glosso.analysis.learning.revision import SLIGHT, Reviser
from glosso.analysis.learning.rules import Rule, joined

# The share of the words that a rule may alter and still be thought a patch on another.
_LARGEST_PATCH = 0.02
# The fewest words that a rule must alter to be worth splitting.
_SMALLEST_SPLIT = 20
# The share that it must alter to be worth reseating, and how many large rules it is tried beyond.
_SMALLEST_RESEATED, _RULES_PASSED = 0.04, 4


class Repairer:
    def __init__(self, reviser: Reviser) -> None:
        self.reviser, self.cascade, self.book = reviser, reviser.cascade, reviser.book

    def _venture(self, trial: Trial, mend: Callable[[], object], bar: float = 0) -> bool:
        """Makes an edit and mends what it upsets; and undoes both unless they save over `bar`."""
        cascade, reviser = self.cascade, self.reviser
        kept, cost, caution = cascade.state(), cascade.cost(), reviser.caution
        better = False
        try:
            reviser.caution = 1
            cascade.commit(trial)
            mend()
            better = cascade.cost() < cost - bar - SLIGHT
        finally:
            reviser.caution = caution
            if not better:
                cascade.restore(kept)
        return better

    def _mend_one(self, indices: list[int]) -> bool:
        return any(self.reviser.refit(at) or self.reviser.move(at) for at in indices)

    def absorb(self, index: int) -> bool:
        """Drops a rule that patches a larger one, if that can be mended to do without it."""
        hosts = [host - (host > index) for host in self._hosts(index)]
        if not hosts:
            return False
        return self._venture(self.cascade.trial([index]), lambda: self._mend_one(hosts))

    def _hosts(self, index: int) -> list[int]:
        """The largest rule whose work this one redoes, and the largest that has the same result."""
        cascade = self.cascade
        rule, words = cascade.rules[index], cascade.altered_by(index)
        if len(words) > _LARGEST_PATCH * len(cascade.reflexes) + 5:
            return []
        sources, results = (set("".join(side)) for side in zip(*rule.changes, strict=True))
        redone, alike = [], []
        for at, other in enumerate(cascade.rules):
            before, after = cascade.stages[at : at + 2]
            taken, made = (set("".join(side)) for side in zip(*other.changes, strict=True))
            if at < index and (made & sources or taken & results):
                shared = sum(before[word] != after[word] for word in words)
                if 2 * shared > len(words):
                    redone.append((shared, at))
            same = made & results or (not made | results and taken & sources)
            if same and (size := len(cascade.altered_by(at))) > len(words):
                alike.append((size * (1 + 9 * bool(taken & sources)), at))
        return list(dict.fromkeys(max(found)[1] for found in (redone, alike) if found))

    def split(self, index: int) -> bool:
        """Puts off a change at some of its sites, where the old sound still conditions others."""
        cascade, reviser = self.cascade, self.reviser
        rule = cascade.rules[index]
        if len(cascade.altered_by(index)) < _SMALLEST_SPLIT:
            return False
        moves = {
            place: cascade.trial([index], (place, rule))
            for place in sorted(reviser.places(index))
            if place > index
        }
        if not moves:
            return False
        # The sites that a move would harm can stay behind, so it is the help that counts.
        place = max(moves, key=lambda place: moves[place].saving + 0.9 * moves[place].harm)
        if moves[place].saving + moves[place].harm < 1.5 * self.book.price(rule):
            return False
        copied = cascade.trial(added=(place, rule))
        return self._venture(copied, lambda: reviser.refit(index) and reviser.refit(place))

    def reseat(self, index: int) -> bool:
        """Takes a rule out, and fits its change afresh on the other side of each large rule.

        A loss of consonants, say, may have been fitted to vowels that ought to be lost first.
        """
        cascade, reviser, caution = self.cascade, self.reviser, self.reviser.caution
        if len(cascade.altered_by(index)) < _SMALLEST_RESEATED * len(cascade.reflexes):
            return False
        changes = cascade.rules[index].changes
        if len(changes) > 1 and (families := self.book.families.shared(changes)):
            changes = self.book.extended(families[0], changes)

        def mend() -> None:
            reviser.caution, count = caution, len(cascade.rules)
            large = nlargest(_RULES_PASSED, range(count), lambda at: len(cascade.altered_by(at)))
            reviser.take_best(
                cascade.trial(added=(place, rule))
                for place in sorted({0, count, *(at + (at >= index) for at in large)})
                for _, rule in reviser.fitted(place, Rule(changes), in_place=False, breadth=1)[:1]
            )

        return self._venture(cascade.trial([index]), mend)

    def force(self, stage: int, rule: Rule, bar: float) -> bool:
        """Adds a rule that later ones would thwart, if the chief of those can be mended."""
        trial = self.cascade.trial(added=(stage, rule))
        before = self._matches(stage, trial.words)

        def mend() -> None:
            counts = enumerate(zip(before, self._matches(stage + 1, trial.words), strict=True))
            shifts = sorted((abs(new - old), stage + 1 + at) for at, (old, new) in counts)
            self._mend_one([at for shift, at in shifts[:-3:-1] if 3 * shift >= len(trial.words)])

        return self._venture(trial, mend, bar)

    def _matches(self, start: int, words: list[int]) -> list[int]:
        """How often each rule from `start` on applies in these words."""
        cascade = self.cascade
        return [
            len(self.book.compiled(rule).pattern.findall(joined([forms[word] for word in words])))
            for rule, forms in zip(cascade.rules[start:], cascade.stages[start:], strict=False)
        ]
