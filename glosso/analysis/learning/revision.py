"""Second thoughts on rules already learnt: dropping, moving, merging and refitting them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from glosso.analysis.learning.cascade import Cascade, Trial
from glosso.analysis.learning.contexts import Found, Search
from glosso.analysis.learning.evidence import can_share_a_line
from glosso.analysis.learning.families import Change
from glosso.analysis.learning.positions import Array, Conditions, Text
from glosso.analysis.learning.rules import Rule, Side

# A rule that helps fewer words than this is no rule.
FEWEST_WORDS = 2
_PLACES_TRIED = 6
SLIGHT = 0.01


class Reviser:
    def __init__(self, cascade: Cascade, conditions: Conditions) -> None:
        self.cascade, self.conditions, self.book = cascade, conditions, cascade.book
        self._turn = 0
        self.caution = 1.0

    def take_best(self, trials: Iterable[Trial]) -> Trial | None:
        best = max(trials, key=lambda trial: trial.saving, default=None)
        if best is None or best.saving < SLIGHT:
            return None
        self.cascade.commit(best)
        return best

    def drop(self, index: int, near: float | None = None) -> bool:
        """With `near`, a rule goes too if the words that need it still end further off than that:
        any change brings a few false pairs a little closer."""
        trial = self.cascade.trial([index])
        losses = [self.cascade.losses[word] for word in trial.harmed]
        idle = near is not None and (
            3 * sum(loss <= near for loss in losses) < len(losses)
            or (len(losses) < 5 and all(losses))
        )
        if trial.saving > -SLIGHT or len(losses) < FEWEST_WORDS or idle:
            self.cascade.commit(trial)
            return True
        return False

    def places(self, index: int) -> set[int]:
        """A few other places for a rule, which differ from call to call."""
        count = len(self.cascade.rules)
        self._turn += 1
        step = max(1, count // _PLACES_TRIED)
        return {0, count, *range(self._turn % step, count, step)} - {index, index + 1}

    def move(self, index: int) -> Trial | None:
        cascade, places = self.cascade, self.places(index)
        rule, count = cascade.rules[index], len(cascade.rules)
        # Where the rule would alter the same words as at a nearer place, it seldom does better.
        seen = {(after, tuple(cascade.altered_by(index))) for after in (False, True)}
        trials = []
        for place in sorted(places, key=lambda place: abs(place - index)):
            altered = place > index, tuple(cascade.would_alter(place, rule))
            if altered not in seen or place in (0, count):
                seen.add(altered)
                trials.append(cascade.trial([index], (place, rule), hasty=True))
        return self.take_best(trials)

    def gather(self) -> None:
        """Brings rules that make the same change side by side, where that alters no result."""
        cascade = self.cascade
        for later in range(2, len(cascade.rules)):
            rule = cascade.rules[later]
            for earlier, other in enumerate(cascade.rules[: later - 1]):
                if can_share_a_line(other, rule):
                    moves = ([later], (earlier + 1, rule)), ([earlier], (later, other))
                    trials = (cascade.trial(*move) for move in moves)
                    if trial := next((trial for trial in trials if not trial.harmed), None):
                        cascade.commit(trial)
                        break

    def refit(self, index: int, breadth: int = 2) -> Trial | None:
        """Looks for a better environment, knowing just what each site gains in the end."""
        cascade = self.cascade
        rule = cascade.rules[index]
        found = self.fitted(index, rule, True, breadth)
        rules = [each.rule for each in found[:2] if each.rule != rule]
        rules += self._variants(rule)
        return self.take_best(cascade.trial([index], (index, other), hasty=True) for other in rules)

    def _variants(self, rule: Rule) -> Iterator[Rule]:
        yield from (
            rule._replace(changes=c) for c in self.book.rounded(rule.changes) if c != rule.changes
        )
        for family in self.book.families.shared(rule.changes):
            widest = self.book.extended(family, rule.changes)
            if family.kind in ("single", "double") and widest != rule.changes:
                yield rule._replace(changes=widest)
        vowels = self.book.alphabet.vowels
        if rule.sides in (((vowels,), ()), ((), (vowels,))):
            yield rule._replace(sides=((vowels,), (vowels,)))
        made = sum({1 << ord(letter) for _, result in rule.changes for letter in result})
        slots = [slot for side in rule.sides for slot in side if slot > 0]
        # Only a change that keeps the length, and whose results are no sources, is sure to end.
        ends = all(len(result) == rule.width == 1 for _, result in rule.changes) and not any(
            made & self.book.matched_by(source) for source, _ in rule.changes
        )
        if rule.repeats or (ends and any(slot & made for slot in slots)):
            yield rule._replace(repeats=not rule.repeats)

    def fitted(self, stage: int, rule: Rule, in_place: bool, breadth: int = 2) -> list[Found]:
        """Environments for the changes of a rule that stands at this stage, or would."""
        text = Text(self.conditions, self.cascade.stages[stage].text)
        sites, kinds = text.sites(rule.changes)
        bare = Rule(rule.changes)
        applied = text.fitting(rule, sites) & in_place
        # Where sites are many, only those that nearly fit are worth running through the rules.
        seeds = [rule, *self.book.loosened(rule)]
        if len(sites) > 3 * applied.sum() + 300:
            near = np.any([text.fitting(seed, sites) for seed in seeds], axis=0)
            wrong = np.array(self.cascade.losses)[np.cumsum(text.codes == 0)[sites - 1] - 1] > 0
            exact = (near & wrong) | applied if near.sum() > 600 else near
        else:
            exact = np.ones(len(sites), bool)
        gains = np.full(len(sites), -9.0)
        gains[exact] = self._gains(text, stage + in_place, bare, sites[exact], applied[exact])
        gains /= self.cascade.strictness
        gains[gains < 0] *= self.caution
        seeds = [seed._replace(repeats=False) for seed in seeds]
        return Search(text, bare, sites, gains, kinds).best(seeds, breadth=breadth)

    def _gains(self, text: Text, start: int, rule: Rule, sites: Array, applied: Array) -> Array:
        """What the change gains at each site, with every other site left as it is now."""
        results, width, whole = self.book.compiled(rule).results, rule.width, text.text
        edges = np.flatnonzero(text.codes == 0)
        words = (np.searchsorted(edges, sites) - 1).tolist()
        bounds = edges.tolist()
        changed: dict[int, set[int]] = defaultdict(set)
        for word, site in zip(
            np.array(words)[applied].tolist(), sites[applied].tolist(), strict=True
        ):
            changed[word].add(site)
        forms = []
        for word, site in zip(words, sites.tolist(), strict=True):
            form, done = "", bounds[word] + 1
            for at in sorted(changed[word] ^ {site}) if word in changed else (site,):
                if at >= done:
                    form += whole[done:at] + results[whole[at : at + width]]
                    done = at + width
            forms.append(self.book.settled(form + whole[done : bounds[word + 1]]))
        losses = np.array(self.cascade.losses_after(start, words, forms), float)
        gains: Array = np.array(self.cascade.losses)[words] - losses
        return np.where(applied, -gains, gains)

    def merge(self, index: int) -> Trial | None:
        """Makes one rule of this and another that is like it."""
        cascade = self.cascade
        rule = cascade.rules[index]
        trials = []
        for at, other in enumerate(cascade.rules):
            if at != index:
                for merged in dict.fromkeys(self._merged(rule, other)):
                    trials += [
                        cascade.trial([index, at], (place, merged), hasty=True)
                        for place in (index, at)
                    ]
        return self.take_best(trials)

    def _merged(self, rule: Rule, other: Rule) -> Iterator[Rule]:
        changes = self.together(rule, other.changes)
        if not changes:
            return
        if rule.conditions == other.conditions:
            for each in (changes, *self.book.rounded(changes)):
                yield rule._replace(changes=each)
        elif self.book.families.shared(changes) or len(changes) == 1:
            overlap = len(changes) < len(rule.changes) + len(other.changes)
            if overlap or any(a and a == b for a, b in zip(rule.sides, other.sides, strict=True)):
                for sides in self._common_sides(rule, other):
                    for one in (rule, other):
                        yield one._replace(changes=changes, sides=sides)

    def _common_sides(self, rule: Rule, other: Rule) -> Iterator[tuple[Side, Side]]:
        """Environments that take in both rules' own, if those are alike."""
        classes = self.book.classes
        listed, natural, differences = [], [], 0
        for one, two in zip(rule.sides, other.sides, strict=True):
            pairs = list(zip(one, two, strict=False))
            if any(min(a, 0) != min(b, 0) for a, b in pairs):
                return
            differences += (len(one) != len(two)) + sum(a != b for a, b in pairs)
            slots = [a if a == b else classes.widened(a | b) for a, b in pairs]
            listed.append(tuple(slots))
            covers = [a if a == b else classes.around(a | b) for a, b in pairs]
            natural.append(tuple(covers))
        if differences <= 1 + (rule.changes == other.changes):
            yield from dict.fromkeys((sides[0], sides[1]) for sides in (listed, natural))

    def together(self, rule: Rule, more: Iterable[Change]) -> tuple[Change, ...]:
        """The rule's changes with more, or nothing if they would not read as one rule."""
        alphabet = self.book.alphabet
        changes = tuple(sorted({*rule.changes, *more}))
        sources = [source.translate(alphabet.plain) for source, _ in changes]
        shapes = {tuple(map(alphabet.is_vowel, source)) for source in sources}
        if len(set(sources)) < len(sources) or len({len(shape) for shape in shapes}) > 1:
            return ()
        if len(changes) == 1:
            return changes
        if self.book.families.shared(changes):
            return changes if len(shapes) == 1 or not rule.prosody else ()
        lengths = {len(result) for _, result in changes}
        results = {result for _, result in changes}
        manners = {tuple(alphabet.sound(x).manner for x in a + b) for a, b in changes}
        # Consonants must keep step in manner. Vowels have none, and must share an environment.
        parallel = len(manners) == 1 and (None not in manners.pop() or any(rule.sides))
        related = rule.width == 1 and (parallel or results == set(sources))
        return changes if len(shapes) == len(lengths) == 1 and related else ()
