"""One round of the search: adds the rules that save most, wherever they fit, then revises all."""

from __future__ import annotations

import heapq
from bisect import bisect
from collections.abc import Callable, Hashable, Iterator
from itertools import accumulate, count
from math import log
from typing import NamedTuple

from glosso.analysis.learning import prices
from glosso.analysis.learning.cascade import Trial
from glosso.analysis.learning.contexts import Found
from glosso.analysis.learning.proposals import Survey
from glosso.analysis.learning.repairs import Repairer
from glosso.analysis.learning.revision import FEWEST_WORDS, Reviser
from glosso.analysis.learning.rules import Rule
from glosso.analysis.learning.wishes import Adviser

_INNER_STAGES = 8
# Of the changes that later rules thwart: how many are searched at a stage, and forced in a round;
# and what one must seem to save.
_THWARTED_SEARCHED, _MOST_FORCED, _WORTH_FORCING = 15, 5, 20
# Up to this many, every rule is thought over in every round.
_FEW_RULES = 44


class _Candidate(NamedTuple):
    """`anchor` says which of the round's stages it is for."""

    rank: float
    order: int
    rule: Rule
    anchor: int
    refitted: bool = False
    trial: Trial | None = None
    # The cascade's rules when the trial was made.
    among: list[Rule] | None = None


class Rounds:
    def __init__(self, reviser: Reviser, most_rules: int, may_go_on: Callable[[], bool]) -> None:
        self.cascade, self.book = reviser.cascade, reviser.book
        self._most_rules, self._may_go_on = most_rules, may_go_on
        self._reviser, self._repairer = reviser, Repairer(reviser)
        self._adviser = Adviser(self.book.alphabet)
        # For each change at each stage: its promise when last searched, and the gain it reached.
        self._memory: dict[Hashable, tuple[float, float]] = {}
        self._revised: dict[Rule, Hashable] = {}
        self._forced: set[Rule] = set()
        self._order, self._rounds = count(), count()

    def forget(self) -> None:
        """Lets what was tried in vain be tried again."""
        self._memory, self._revised, self._forced = {}, {}, set()

    def run(self, harshness: float, bar: float, caution: float) -> None:
        """A rule must save `harshness` times its price, and a new one `bar` over that."""
        # The more words are wrong, the likelier a rule is to fit a few of them by chance.
        self.cascade.strictness = harshness * (1 + prices.CHANCE * log(1 + self.cascade.wrong / 20))
        self._reviser.caution = caution
        self._grow(bar, next(self._rounds))
        self._revise()

    def _stages(self, number: int) -> dict[int, Hashable]:
        """Where a round looks, each with a name that lasts as rules come and go.

        Most are just before a large rule, as that is the last chance to see what it destroys.
        """
        rules = self.cascade.rules
        sizes = list(accumulate(len(self.cascade.altered_by(at)) for at in range(len(rules))))
        # Steps of the golden ratio spread evenly over the rounds.
        shares = [(at + number * 0.618 % 1) / _INNER_STAGES for at in range(_INNER_STAGES)]
        inner = [bisect(sizes, share * sizes[-1]) for share in shares if sizes]
        return {
            stage: rules[stage].changes if 0 < stage < len(rules) else bool(stage)
            for stage in (*[0] * (number % 2), *inner, len(rules))
        }

    def _has_room(self) -> bool:
        return len(self.cascade.rules) < self._most_rules and self._may_go_on()

    def _grow(self, bar: float, number: int) -> None:
        cascade, stages = self.cascade, self._stages(number)
        anchors = list(stages)
        queue: list[_Candidate] = []
        thwarted: list[_Candidate] = []
        for anchor, (stage, name) in enumerate(stages.items()):
            if not self._may_go_on():
                return
            survey = Survey(cascade, self._adviser, self._reviser.conditions, stage)
            for into, found in (
                (thwarted, self._thwarted(survey)),
                (queue, self._candidates(survey, name, bar)),
            ):
                into += [
                    _Candidate(-score, next(self._order), rule, anchor) for score, rule in found
                ]
        heapq.heapify(queue)
        while queue and self._has_room():
            candidate = heapq.heappop(queue)
            stage = anchors[candidate.anchor]
            if candidate.trial and candidate.among is cascade.rules:
                cascade.commit(candidate.trial)
                anchors = [at + (at >= stage) for at in anchors]
            elif tried := self._tried(candidate, stage, bar):
                heapq.heappush(queue, tried._replace(order=next(self._order)))
        self._force(sorted(thwarted), anchors, bar)

    def _force(self, thwarted: list[_Candidate], anchors: list[int], bar: float) -> None:
        cascade, most = self.cascade, len(self._forced) + _MOST_FORCED
        for candidate in thwarted:
            if len(self._forced) == most or not self._has_room():
                break
            rule, stage = candidate.rule, anchors[candidate.anchor]
            losses = [cascade.losses[word] for word in cascade.would_alter(stage, rule)]
            if rule not in self._forced and 4 * losses.count(0) <= len(losses):
                self._forced.add(rule)
                if self._repairer.force(stage, rule, bar):
                    anchors = [at + (at >= stage) for at in anchors]

    def _thwarted(self, survey: Survey) -> Iterator[Found]:
        for promise, _, changes in survey.thwarted()[:_THWARTED_SEARCHED]:
            if promise / self.cascade.strictness > 2 * _WORTH_FORCING:
                search = survey.search(changes, self._reviser.caution, hoped=True)
                yield from search.best(floor=_WORTH_FORCING)[:1]

    def _candidates(self, survey: Survey, name: Hashable, bar: float) -> Iterator[Found]:
        """The best rule for each change that the words call for at a stage, by estimate."""
        strictness = self.cascade.strictness
        for promise, key, changes in survey.proposals():
            price = self.book.price(Rule(changes))
            promised, reached = self._memory.get((key, name), (0, 0))
            hope = min(promise, reached + max(0, promise - promised))
            if hope / strictness - price > bar and self._may_go_on():
                # A narrow search at more stages does as well, since revision searches again.
                best = survey.search(changes, self._reviser.caution).best(floor=bar / 2, breadth=1)
                score = best[0].score if best else bar / 2
                self._memory[key, name] = promise, (score + price) * strictness
                yield from (each for each in best if each.score > bar)

    def _tried(self, candidate: _Candidate, stage: int, bar: float) -> _Candidate | None:
        """The candidate with its true worth; or, if it disappoints, with a better environment."""
        trial = self.cascade.trial(added=(stage, candidate.rule))
        saving = trial.saving - (self._reviser.caution - 1) * trial.harm
        if len(trial.helped) < FEWEST_WORDS:
            return None
        if saving > bar:
            # Of equal places the latest wins, which leaves most sounds for other rules to see.
            rank = -saving - 0.01 * candidate.anchor
            return candidate._replace(rank=rank, trial=trial, among=self.cascade.rules)
        if trial.harmed and not candidate.refitted:
            for score, rule in self._reviser.fitted(stage, candidate.rule, in_place=False):
                if score > bar:
                    return _Candidate(-score, 0, rule, candidate.anchor, refitted=True)
        return None

    def _revise(self) -> None:
        cascade, reviser = self.cascade, self._reviser
        # While many words are wrong, the work is better spent on new rules.
        tidy = cascade.wrong < 0.2 * len(cascade.losses)
        for rule in cascade.rules[::-1]:
            if rule not in cascade.rules or not self._may_go_on():
                continue
            index = cascade.rules.index(rule)
            state = tuple((word, cascade.losses[word]) for word in cascade.altered_by(index))
            few = len(cascade.rules) <= _FEW_RULES
            if self._revised.get(rule) == state and not few:
                continue
            self._revised[rule] = state
            if reviser.drop(index) or (tidy and self._repairer.absorb(index)):
                continue
            for step in (reviser.merge, reviser.move, reviser.refit):
                if (trial := step(index)) and trial.added:
                    stage = trial.added[0]
                    index = stage - sum(at < stage for at in trial.dropped)
            if not self._repairer.split(index) and few:
                self._repairer.reseat(index)
