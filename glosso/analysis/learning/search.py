"""The plan of the search, and when it ends.

It starts strict, so that only broad and simple rules pay, and eases round by round. Finer rules
then go in before the broad ones, as their exceptions, or after them.
"""

from __future__ import annotations

from math import log, sqrt
from statistics import median

from glosso.analysis.learning import prices
from glosso.analysis.learning.alignment import distance
from glosso.analysis.learning.cascade import Cascade
from glosso.analysis.learning.positions import Conditions
from glosso.analysis.learning.revision import Reviser
from glosso.analysis.learning.rounds import Rounds
from glosso.analysis.progress import Progress
from glosso.wording import counted

_EASING = 0.55
# What a new rule must save over its price, until the last rounds.
_BAR = 10.0
# The rounds after the strictest: how many times its price a rule must save; what it must save
# over that; and the share of the work beyond which the round is skipped. Most are still strict,
# since small rules fix the large ones in place, however badly those stand.
_ROUNDS = ((2.4, _BAR, 0.4), (1.8, _BAR, 1.0), (1.6, 5.0, 1.0), (1.3, 3.0, 0.7), (1.0, 3.0, 0.85))
_LAST_ROUNDS, _LAST_HARSHNESS = 4, 0.9
# The work allowed for each word, and for a list however short. It is counted, not timed, so that
# the same pairs always give the same rules.
_WORK_A_WORD, _LEAST_WORK = 1_100_000, 2_400_000_000
_WORK_AN_EXPANSION = 20_000


class Learner:
    def __init__(self, cascade: Cascade, most_rules: int | None, report: Progress) -> None:
        self.cascade, self._report = cascade, report
        self._reviser = Reviser(cascade, Conditions(cascade.book))
        most_rules = most_rules or len(cascade.reflexes) * 10
        self._rounds = Rounds(self._reviser, most_rules, self._may_go_on)
        self._allowed = max(_LEAST_WORK, _WORK_A_WORD * len(cascade.reflexes))
        self._done = 0.0

    def _spent(self) -> float:
        work = self.cascade.work + _WORK_AN_EXPANSION * self._reviser.conditions.expansions
        return work / self._allowed

    def _may_go_on(self) -> bool:
        """Also reports progress, which is where the search is stopped."""
        cascade = self.cascade
        spent = self._spent()
        rules, right = counted(len(cascade.rules), "rule"), cascade.losses.count(0)
        self._report(
            min(max(self._done, spent), 1),
            f"{rules}, {right:,} of {len(cascade.losses):,} words right",
        )
        return spent < 1

    def run(self) -> bool:
        """Whether the reflexes turned out to have anything to do with their ancestors."""
        cascade = self.cascade
        empty = cascade.state()
        if not self._search(prices.CAUTION):
            return False
        unexplained = cascade.wrong > 2 + len(cascade.losses) / 50
        if unexplained and cascade.rules[5:] and self._spent() < 0.3:
            # An early merger can hide a contrast for good, and a warier search may avoid it.
            first, strictness, cost = cascade.state(), cascade.strictness, cascade.cost()
            try:
                cascade.restore(empty)
                self._rounds.forget()
                self._search(prices.WARINESS)
            finally:
                cascade.strictness = strictness
                if cascade.cost() >= cost:
                    cascade.restore(first)
        self._prune()
        self._reviser.gather()
        return not _is_chance(cascade)

    def _search(self, caution: float) -> bool:
        cascade, rounds = self.cascade, self._rounds
        # A harsher start lets in crude rules that are hard to be rid of. The first round sees only
        # the ancestors, so it is run twice.
        steps = round(-log(sqrt(1 + sum(cascade.losses) / 400), _EASING))
        for step in [steps, *range(steps, 1, -1)] if steps > 1 else ():
            rounds.run(_EASING**-step, _BAR, caution)
        for number, (harshness, bar, latest) in enumerate(_ROUNDS):
            self._done = max(self._done, number / len(_ROUNDS) / 2)
            if self._spent() < latest:
                rounds.run(harshness, bar, caution if bar >= _BAR / 2 else prices.LATE_CAUTION)
            if number == 1 and len(cascade.reflexes) > 100 and _is_chance(cascade):
                return False
        self._finish()
        return True

    def _finish(self) -> None:
        for _ in range(_LAST_ROUNDS):
            self._done += (1 - self._done) / 8
            before = self.cascade.rules
            if self._spent() < 0.5:
                self._rounds.forget()
            self._rounds.run(_LAST_HARSHNESS, 0, prices.LATE_CAUTION)
            if self.cascade.rules == before or self._spent() > 0.7:
                break

    def _prune(self) -> None:
        """Where most words stay unexplained, a rule that fits a few is probably chance."""
        cascade, before = self.cascade, None
        while before is not cascade.rules:
            before = cascade.rules
            wrong = cascade.wrong / len(cascade.losses)
            cascade.strictness = max(cascade.strictness, 1 + prices.DOUBT * wrong**2)
            near = max(prices.MISSING + prices.WRONG_WORD, 1.5 * median(cascade.losses))
            for index in reversed(range(len(before))):
                self._may_go_on()
                self._reviser.drop(index, near)


def _is_chance(cascade: Cascade) -> bool:
    """Whether the results are about as near to other words' reflexes as to their own."""
    count = len(cascade.reflexes)
    if count < 4 or cascade.losses.count(0) > count / 4:
        return False
    costs = cascade.book.alphabet.costs
    # Each is set beside a reflex of about the same length as its own.
    words = sorted(zip(cascade.stages[-1], cascade.reflexes, strict=True), key=lambda w: len(w[1]))
    own = sum(distance(result, reflex, costs) for result, reflex in words)
    other = sum(distance(words[at - 1][0], words[at][1], costs) for at in range(count))
    return own > 0.75 * other
