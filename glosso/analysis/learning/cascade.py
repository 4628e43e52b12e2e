"""An ordered list of rules with every word's form at every stage, and trials of edits to it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import compress
from operator import ne
from typing import NamedTuple

from glosso.analysis.learning import prices
from glosso.analysis.learning.alignment import distance
from glosso.analysis.learning.alphabet import EDGE
from glosso.analysis.learning.rules import Rule, Rulebook, joined, parted

# A hasty trial gives up if about this many of its words already speak against it.
_SAMPLE = 24
_State = tuple[list[Rule], list[Callable[[str], str]], list["Stage"], list[int]]


class Trial(NamedTuple):
    """An edit, and what it would do. `rules` replace those from `start` on."""

    saving: float
    harm: float
    helped: list[int]
    harmed: list[int]
    start: int
    rules: list[Rule]
    words: list[int]
    dropped: tuple[int, ...]
    added: tuple[int, Rule] | None


class Stage(list[str]):
    """The words' forms at one stage. Once it is in a cascade it is never edited."""

    # The words that the rule before this stage altered, once asked for.
    altered: list[int] | None = None

    @cached_property
    def text(self) -> str:
        return joined(self)

    def matching(self, pattern: re.Pattern[str]) -> list[int]:
        """The words in which a pattern is found."""
        text, words, word, done = self.text, [], -1, 0
        for match in pattern.finditer(text):
            if passed := text.count(EDGE, done, done := match.start()):
                words.append(word := word + passed)
        return words[:-1] if word == len(self) else words


class Cascade:
    """`stages[n]` holds the forms that rule n meets, and the last stage the results."""

    def __init__(self, book: Rulebook, ancestors: list[str], reflexes: list[str]) -> None:
        self.book = book
        self.reflexes = reflexes
        self.rules: list[Rule] = []
        self.stages = [Stage(ancestors)]
        # Rules run times sounds, and the like: a measure of time that is the same on every machine.
        self.work = 0
        self.strictness = 1.0
        self._runs: list[Callable[[str], str]] = []
        self._known: list[dict[str, int]] = [{reflex: 0} for reflex in reflexes]
        self.losses = self.losses_after(0, range(len(ancestors)), ancestors)

    def losses_after(self, start: int, words: Iterable[int], forms: list[str]) -> list[int]:
        """How wrong these forms of these words are, once the rules from `start` on have run."""
        text = joined(forms)
        for run in self._runs[start:]:
            text = run(text)
        self.work += (len(text) + 50) * (len(self._runs) - start)
        return self._losses(words, text)

    def _losses(self, words: Iterable[int], text: str) -> list[int]:
        alphabet, losses = self.book.alphabet, []
        if len(alphabet.stresses) > 1:
            text = text.translate(alphabet.scored)
        for word, form in zip(words, parted(text), strict=False):
            known = self._known[word]
            loss = known.get(form)
            if loss is None:
                reflex = self.reflexes[word]
                loss = distance(form, reflex, alphabet.costs)
                loss = known[form] = loss and loss + prices.WRONG_WORD
                self.work += 20 * len(form) * len(reflex)
            losses.append(loss)
        return losses

    @property
    def wrong(self) -> int:
        """How many words do not end as their reflexes."""
        return len(self.losses) - self.losses.count(0)

    def cost(self) -> float:
        return sum(self.losses) / self.strictness + sum(map(self.book.price, self.rules))

    def state(self) -> _State:
        """Needs no copying, as a commit replaces these lists and never edits them."""
        return self.rules, self._runs, self.stages, self.losses

    def restore(self, state: _State) -> None:
        self.rules, self._runs, self.stages, self.losses = state

    def altered_by(self, index: int) -> list[int]:
        after = self.stages[index + 1]
        if after.altered is None:
            after.altered = _differing(self.stages[index], after)
        return after.altered

    def would_alter(self, stage: int, rule: Rule) -> list[int]:
        forms = self.stages[stage]
        self.work += 20_000 + 15 * len(forms)
        return forms.matching(self.book.compiled(rule).pattern)

    def trial(
        self,
        dropped: Sequence[int] = (),
        added: tuple[int, Rule] | None = None,
        hasty: bool = False,
    ) -> Trial:
        """Tries the cascade without some rules, and with one put in before the given index."""
        book = self.book
        start = min([*dropped, added[0]] if added else dropped)
        saving = sum(book.price(self.rules[index]) for index in dropped)
        affected = {word for index in dropped for word in self.altered_by(index)}
        rules, runs = self.rules[start:], self._runs[start:]
        gone = list(dropped)
        if added:
            stage, rule = added
            saving -= book.price(rule)
            if gone == [stage]:
                after = parted(book.compiled(rule).run(self.stages[stage].text))
                affected = set(_differing(after, self.stages[stage + 1]))
            else:
                affected.update(self.would_alter(stage, rule))
            rules.insert(stage - start, rule)
            runs.insert(stage - start, book.compiled(rule).run)
            gone = [index + (index >= stage) for index in gone]
        for index in sorted(gone, reverse=True):
            del rules[index - start], runs[index - start]

        words = sorted(affected)
        forms = self.stages[start]
        helped: list[int] = []
        harmed: list[int] = []
        harm = 0.0
        step = len(words) // _SAMPLE if hasty else 0
        sample = words[::step] if step > 1 else words
        for part in (sample, sorted(affected.difference(sample))):
            if not part:
                break
            text = joined([forms[word] for word in part])
            for run in runs:
                text = run(text)
            self.work += (len(text) + 50) * len(runs)
            for word, loss in zip(part, self._losses(part, text), strict=True):
                if gain := self.losses[word] - loss:
                    saving += gain / self.strictness
                    harm -= min(gain, 0) / self.strictness
                    (helped if gain > 0 else harmed).append(word)
            if step > 1 and len(harmed) > 2 * len(helped) + 2 and saving < 0:
                break
        return Trial(saving, harm, helped, harmed, start, rules, words, tuple(dropped), added)

    def commit(self, trial: Trial) -> None:
        stages = self.stages.copy()
        sources = list(range(len(self.rules) + 1))
        if trial.added:
            sources.insert(trial.added[0], trial.added[0])
        for index in sorted(trial.dropped, reverse=True):
            del sources[index + bool(trial.added and index >= trial.added[0])]
        start, words = trial.start, trial.words
        rules = self.rules[:start] + trial.rules
        runs = self._runs[:start] + [self.book.compiled(rule).run for rule in trial.rules]

        # Words outside the trial keep their forms; those inside it are derived again.
        del stages[start + 1 :]
        text = joined([stages[start][word] for word in words])
        for index in range(start, len(rules)):
            text = runs[index](text)
            forms = Stage(self.stages[self._old_stage(trial, sources, index)])
            for word, form in zip(words, parted(text), strict=False):
                forms[word] = form
            stages.append(forms)
        losses = self.losses.copy()
        for word, loss in zip(words, self._losses(words, text), strict=True):
            losses[word] = loss
        # In one step, so that an interrupt finds the cascade whole.
        self.restore((rules, runs, stages, losses))

    @staticmethod
    def _old_stage(trial: Trial, sources: list[int], index: int) -> int:
        """The old stage that has the forms after new rule `index`, for words outside the trial."""
        replaced = trial.added and trial.dropped == (trial.added[0],)
        return index + 1 if replaced else sources[index + 1]


def _differing(before: list[str], after: list[str]) -> list[int]:
    return list(compress(range(len(before)), map(ne, before, after)))
