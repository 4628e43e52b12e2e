"""Every ancestor that would give a word, or several words by their several rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

from glosso.analysis.alignment import edit_distance
from glosso.analysis.backwards.automata import Automaton, Symbols, TooIntricate, intersection
from glosso.analysis.backwards.forwards import Descent, Goal
from glosso.analysis.backwards.guided import GuidedSearch
from glosso.analysis.backwards.marking import needs_stress
from glosso.analysis.backwards.parent import Parent, parent_of
from glosso.analysis.backwards.plan import plan_for
from glosso.analysis.cascade import Rules, cascade_of
from glosso.analysis.inputs import Result, Sounds, inventory_of, tags_of, text_of
from glosso.analysis.progress import Progress, watching, within
from glosso.errors import GlossoError
from glosso.language import Language
from glosso.language.forms import key, split_edges
from glosso.phonology import Templates, segments
from glosso.wording import counted, listed

MOST_TRIED, TRIES_FOR_EACH = 60_000, 20
_LONGEST_WORD = 60
# Undoing is measured in its reports of progress, so that an answer does not depend on the machine.
# After the first number of them the guided search has its turn. Undoing stops at the second if
# that filled the list, and at the third in any case.
PATIENCE = 1_000, 2_000, 6_000
# Once it has an ancestor, the guided search stops after this many rounds without a gain.
_IDLE_ROUNDS = 3
_ROUND = 600


@dataclass(frozen=True, repr=False)
class Ancestors(Result):
    """`forms` has the shortest first, and last any that need a stress mark of their own.

    If they are not `complete`, `note` says what they cover.
    """

    word: str
    forms: tuple[str, ...]
    complete: bool
    stopped: bool
    note: str

    def __iter__(self) -> Iterator[str]:
        return iter(self.forms)

    def __len__(self) -> int:
        return len(self.forms)

    def __contains__(self, form: object) -> bool:
        return key(text_of(form)) in map(key, self.forms)

    def __str__(self) -> str:
        return "\n".join(filter(None, [", ".join(f"*{form}" for form in self.forms), self.note]))


def ancestors(
    word: str,
    rules: Rules,
    inventory: Sounds | Language | None = None,
    templates: Templates | str | None = None,
    *,
    tags: Iterable[str] | str = (),
    limit: int = 200,
    progress: Progress | None = None,
) -> Ancestors:
    """Every word of the parent's sounds and templates that the rules turn into this one.

    A language as `rules` gives its changes, and its parent's sounds. To go further up, give an
    earlier ancestor as `inventory`. `tags` are the word's, for the modes `only` and `except`.
    """
    since = inventory if isinstance(inventory, Language) else None
    if since and isinstance(rules, Language):
        check_descent(rules, since)
    symbols = inventory_of(inventory).symbols if inventory is not None else {}
    descent = Descent(text_of(word), cascade_of(rules, symbols, since))
    home = since or (rules if isinstance(rules, Language) else None)
    parent = parent_of([descent], home, inventory, templates, is_parent=since is not None)
    return Search([descent], parent, tags, limit).run(progress)


def check_descent(daughter: Language, ancestor: Language) -> None:
    if not any(each.id == ancestor.id for each in daughter.ancestors):
        raise GlossoError(f"{daughter.name} does not descend from {ancestor.name}.")


class _Rank(NamedTuple):
    """An `unusual` ancestor needs a stress mark, which the parent's own words do without."""

    unusual: bool
    length: int


class _GaveUp(Exception):
    """Undoing the rules is not worth finishing."""


class Search:
    """Undoes the rules and tries what that leaves. Where that gives out, it searches by trial."""

    def __init__(
        self, descents: Sequence[Descent], parent: Parent, tags: Iterable[str] | str, limit: int
    ) -> None:
        if not isinstance(limit, int) or limit < 1:
            raise GlossoError(f"The limit is a whole number from 1, not {limit!r}.")
        for word, _ in descents:
            if not 0 < len(segments(word)) <= _LONGEST_WORD or len(word.split()) > 1:
                raise GlossoError(f"Give one word of up to {_LONGEST_WORD} sounds, not “{word}”.")
        self._descents, self._parent, self._limit = descents, parent, limit
        self._tags = tags_of(tags)
        self._goals = [Goal(descent, self._tags) for descent in descents]
        self._stressed = any(needs_stress(cascade, word) for word, cascade in descents)
        self._budget = max(MOST_TRIED, TRIES_FOR_EACH * limit)
        self._guided: GuidedSearch | None = None
        self._found: dict[str, _Rank] = {}
        self._tried: set[Symbols] = set()
        # Every word of up to this many sounds has been tried or ruled out.
        self._covered = 0
        self._doubt, self._share, self._steps = "", 0.0, 0

    def run(self, progress: Progress | None) -> Ancestors:
        complete = False
        with watching(progress) as watch:
            self._progress = watch.report
            complete = self._search()
        word, found = self._descents[0].word, self._found
        ranked = sorted(found, key=lambda form: (found[form], edit_distance(form, word)))
        if len(ranked) > self._limit:
            left_out = min(found[form].length for form in ranked[self._limit :])
            complete, self._covered = False, min(self._covered, left_out - 1)
        # An affix changes as a word would, so its ancestor is an affix too.
        before, _, after = split_edges(word)
        forms = tuple(before + form + after for form in ranked[: self._limit])
        return Ancestors(word, forms, complete, watch.stopped, self._note(complete, watch.stopped))

    def _search(self) -> bool:
        """True if no ancestor can be missing."""
        likely, budget = self._undo(), self._budget
        if self._doubt:
            self._go_through(likely, budget // 30, covering=False)
            self._guide(likely)
            return self._go_through(self._parent.words, budget // 12)
        if self._go_through(likely, budget // 12):
            return True
        self._guide(likely)
        return self._go_through(likely, budget - budget // 12)

    def _report(self, share: float, doing: str) -> None:
        self._share = max(self._share, min(share, 1))
        self._progress(self._share, f"{doing}: {len(self._found):,} found")

    @property
    def _work(self) -> int:
        return self._goals[0].work

    @property
    def _has_enough(self) -> bool:
        return len(self._found) > self._limit

    def _undo(self) -> Automaton:
        """Words among which is every ancestor, unless this sets a `_doubt`."""
        likely, in_part = self._parent.words, list[str]()
        stress = self._parent.marking.stress * self._stressed
        step = 0.5 / len(self._descents)
        for number, (word, cascade) in enumerate(self._descents):
            first, second = (
                within(self._undoing, n * step, (n + 1) * step)
                for n in (2 * number, 2 * number + 1)
            )
            try:
                traced = plan_for(cascade, self._parent.texts, stress, self._tags, first).back(
                    word, second
                )
                likely = intersection(likely, traced.words, lambda: None)
            except TooIntricate:
                in_part.append("the spelling")
            except _GaveUp:
                self._doubt = "The rules take too long to undo"
                return likely
            else:
                in_part += traced.skipped + traced.unsettled
        if in_part:
            names = listed(dict.fromkeys(in_part))
            self._doubt = f"{names[0].upper()}{names[1:]} cannot be undone in full"
        return likely

    def _undoing(self, share: float, text: str) -> None:
        self._steps += 1
        if self._steps == PATIENCE[0]:
            self._guide(None)
        if self._steps > PATIENCE[1 if self._has_enough else 2]:
            raise _GaveUp
        self._report(share / 2, text)

    def _guide(self, likely: Automaton | None) -> None:
        """`likely` has words to start from. Stress marks are a last resort, unless usual."""
        if len(self._ranks(False)) > self._limit or not self._parent.words.final:
            return
        budget = self._budget // (6 if self._guided else 3)
        guided = self._guided = self._guided or GuidedSearch(self._parent, self._goals)
        if likely and likely.final:
            random, size = Random(0), len(segments(self._descents[0].word))
            guided.suggest(likely.wander(random, size + n % 6 - 1) for n in range(budget // 20))
        if not (self._stressed and self._parent.marks_stress):
            self._follow(guided, False, budget)
        if self._stressed and (self._parent.marks_stress or not self._found):
            self._follow(guided, True, budget)

    def _follow(self, guided: GuidedSearch, stressed: bool, budget: int) -> None:
        def standing() -> object:
            """This changes when the list grows or, once it is full, starts with a shorter word."""
            ranks = self._ranks(stressed)
            return min(ranks) if len(ranks) > self._limit else len(ranks)

        start, share, idle = self._work, self._share, 0
        # A round that thinks of few new candidates takes as long as any other.
        for least in range(0, budget, _ROUND):
            if idle == _IDLE_ROUNDS or (spent := max(least, self._work - start)) >= budget:
                break
            self._report(share + (1 - share) * spent / budget / 3, "Trying likely words")
            before, words = standing(), guided.round(stressed)
            if words is None:
                break
            self._check([word for word in words if word not in self._tried])
            idle = idle + 1 if before and standing() == before else 0

    def _ranks(self, unusual_too: bool) -> list[_Rank]:
        return [rank for rank in self._found.values() if unusual_too or not rank.unusual]

    def _go_through(self, words: Automaton, budget: int, covering: bool = True) -> bool:
        """Tries its words, the shortest first. True if it came to the end of them."""
        longest, start, share = words.longest(), self._work, self._share
        for length in range(1, (2 * _LONGEST_WORD if longest is None else longest) + 1):
            fresh = (word for word in words.words(length) if word not in self._tried)
            # Batches start small, and stay so while rules run away on many words.
            while batch := list(
                islice(fresh, max(32, min(2000, len(self._tried) ** 2 // (self._work + 1))))
            ):
                shorter = sum(rank.length <= length for rank in self._found.values())
                if shorter > self._limit or self._work - start >= budget:
                    return False
                done = (self._work - start) / self._budget
                self._report(
                    share + (1 - share) * done, f"Trying words of {counted(length, 'sound')}"
                )
                self._check(batch)
            self._covered = max(self._covered, length * covering)
        return longest is not None

    def _check(self, words: list[Symbols]) -> None:
        """A stress mark is tried only on a word that will not do without one."""
        forms = {self._parent.spell(word): word for word in words}
        good = self._passing(forms)
        if self._stressed:
            failed = [word for form, word in forms.items() if form not in good]
            good |= self._passing({f: word for word in failed for f in self._parent.stressed(word)})
        for form, word in good.items():
            if self._parent.allows(word):
                self._found[form] = _Rank(
                    form not in forms and not self._parent.marks_stress, len(word)
                )
        self._tried.update(words)

    def _passing(self, forms: dict[str, Symbols]) -> dict[str, Symbols]:
        for goal in self._goals if forms else ():
            results = goal.results(list(forms))
            good = set(filter(goal.is_met_by, set(results)))
            pairs = zip(forms.items(), results, strict=True)
            forms = dict(pair for pair, result in pairs if result in good)
        return forms

    def _note(self, complete: bool, stopped: bool) -> str:
        if complete and self._found:
            return "The list is complete."
        if complete:
            unknown = [cause for word, _ in self._descents for cause in segments(word).warnings]
            return " ".join(
                ["No word of the parent's sounds and shapes would give this.", *unknown]
            )
        said = [f"{self._doubt}, so words were tried forwards."] if self._doubt else []
        if stopped:
            said.append("Stopped, so there may be more.")
        elif self._has_enough:
            said.append(f"Cut off at {self._limit:,}: there are more.")
        else:
            said.append(
                f"Cut off after {counted(self._goals[0].runs, 'trial')}: there may be more."
            )
        if any(rank.length <= self._covered for rank in self._found.values()):
            said.append(f"Every ancestor of up to {counted(self._covered, 'sound')} is listed.")
        elif self._covered:
            said.append(f"No ancestor has {counted(self._covered, 'sound')} or fewer.")
        if not self._found and self._guided and (nearest := self._guided.nearest).form:
            said.append(f"The nearest was *{nearest.form}, which gives {listed(nearest.results)}.")
        return " ".join(said)
