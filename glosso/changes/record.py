"""The record of a run. Results, stages, derivations and differences are views of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from glosso.changes.engine.forms import READING
from glosso.changes.engine.program import Step
from glosso.changes.engine.run import Passage, Run, run
from glosso.changes.problems import Notice, WordError, quote
from glosso.errors import GlossoError, Place, did_you_mean

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Rule:
    """A rule, or another step such as a syllabification. One with no name goes by its text."""

    name: str
    text: str
    place: Place


def rule_of(step: Step) -> Rule:
    return Rule(step.name, step.text or step.name, step.place)


def rules_in(steps: Sequence[Step]) -> dict[int, Rule]:
    """The steps that the user wrote as rules, by index. Every run of a cleanup rule is one Rule."""
    return {
        at: rule_of(
            replace(step, name=step.name.split("/")[-1]) if step.role == "cleanup" else step
        )
        for at, step in enumerate(steps)
        if step.role in ("rule", "cleanup", "romanizer")
    }


class Applied(NamedTuple):
    """A step that altered a word; `after` is None if the word failed there.

    A step with a `stage` only shows the word: the next one goes on from `before`.
    """

    rule: Rule
    before: str
    after: str | None
    stage: str = ""


class Difference(NamedTuple):
    word: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Derivation:
    """One word's way through the changes."""

    word: str
    steps: tuple[Applied, ...]
    result: str | None
    failure: WordError | None

    def __str__(self) -> str:
        lines = [f"Tracing {self.word}"]
        for rule, before, after, _ in self.steps:
            lines.append(f"Applied {rule.name}: {before} -> {'ERROR' if after is None else after}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        from glosso.changes.drawing import draw_derivation

        return draw_derivation(self)


class Record:
    """What `SoundChanges.derive` returns. Its lists match `words` line for line."""

    def __init__(self, words: list[str], whole: Run) -> None:
        self.words, self._run = words, whole

    @cached_property
    def results(self) -> list[str | None]:
        """None for a word that failed."""
        return self._column([passage.results for passage in self._run.passages])

    @cached_property
    def stages(self) -> dict[str, list[str | None]]:
        """The forms at each named stage; None for a word that had failed by then."""
        return {
            step.stage: self._column(
                [passage.stages[index] for passage in self._run.passages], index
            )
            for index, step in enumerate(self._run.program.steps)
            if step.role == "stage"
        }

    def _column(self, parts: list[list[str]], until: int | None = None) -> list[str | None]:
        column: list[str | None] = []
        for part, (start, passage) in zip(parts, self._run.stretches(), strict=True):
            column += part
            for row, (index, _) in passage.log.failures.items():
                if until is None or index <= until:
                    column[start + row] = None
        return column

    @cached_property
    def failures(self) -> list[WordError]:
        """In the order of the words. Each has the `index` and `word`, and the `rule` at fault."""
        return [
            self._failure(start + row, *passage.log.failures[row])
            for start, passage in self._run.stretches()
            for row in sorted(passage.log.failures)
        ]

    def _failure(self, index: int, at: int, error: WordError) -> WordError:
        word = self.words[index]
        if at == READING:
            failure = WordError(f"{quote(word)} cannot be read. {error.cause}", hint=error.hint)
        else:
            step = self._run.program.steps[at]
            cause = f"{quote(word)} fails at {quote(step.name)}. {error.cause}"
            failure = WordError(cause, step.place, error.hint)
            failure.rule = step.name
        failure.index, failure.word = index, word
        return failure

    @cached_property
    def warnings(self) -> list[Notice]:
        """What the run turned up, each with its words. The rules' own are on the SoundChanges."""
        found: dict[tuple[int, Notice], list[str]] = {}
        for _, passage in self._run.stretches():
            for key, rows in passage.log.notices.items():
                words = [passage.words[row] for row in sorted(rows - passage.log.failures.keys())]
                found.setdefault(key, []).extend(words)
        steps, vet = self._run.program.steps, self._run.program.vet
        return [*(vet(self.words) if vet and self.words else ())] + [
            replace(notice, place=Place() if at == READING else steps[at].place, words=tuple(words))
            for (at, notice), words in sorted(found.items(), key=lambda x: (x[0][0], x[0][1].cause))
            if words
        ]

    def derivation(self, word: str | int) -> Derivation:
        """The steps that altered one word, given as itself or by its index."""
        index = self._index(word)
        passage, forms = self._alone(index)
        failed = passage.log.failures.get(0)
        steps = []
        for at, step in enumerate(self._run.program.steps):
            if failed and failed[0] <= at:
                steps += [Applied(rule_of(step), forms[at], None)] if failed[0] == at else []
                break
            after = passage.stages[at][0] if step.role == "stage" else forms[at + 1]
            if after != forms[at]:
                steps.append(Applied(rule_of(step), forms[at], after, step.stage))
        failure = failed and self._failure(index, *failed)
        return Derivation(self.words[index], tuple(steps), None if failed else forms[-1], failure)

    @property
    def derivations(self) -> list[Derivation]:
        return [self.derivation(index) for index in range(len(self.words))]

    def _alone(self, index: int) -> tuple[Passage, list[str]]:
        tags = self._run.tags and [self._run.tags[index]]
        passage = run(self._run.program, [self.words[index]], tags, keep=True)
        return passage, [forms.spell()[0] for forms in passage.history()]

    def _index(self, word: str | int) -> int:
        if not isinstance(word, str):
            if -len(self.words) <= word < len(self.words):
                return word % len(self.words)
            raise GlossoError(f"There is no word at index {word}: the list has {len(self.words)}.")
        if word not in self.words:
            hint = did_you_mean(word, self.words[:20_000])
            raise GlossoError(f"{quote(word)} is not among the words.", hint=hint)
        return self.words.index(word)

    @cached_property
    def touched(self) -> list[tuple[Rule, list[int]]]:
        """Every rule that ran, with the indices of the words that it altered."""
        rules = rules_in(self._run.program.steps)
        rows: dict[Rule, list[int]] = {rule: [] for rule in rules.values()}
        for start, passage in self._run.stretches():
            failures = passage.log.failures
            for at, (before, after) in enumerate(pairwise(passage.history())):
                if at in rules and after is not before:
                    lines = after.differing(before)
                    rows[rules[at]] += [
                        start + n for n in lines if n not in failures or failures[n][0] > at
                    ]
        return [(rule, sorted(set(indices))) for rule, indices in rows.items()]

    def differences(self, earlier: Record) -> list[Difference]:
        """The words in both records whose results differ."""
        old: Sequence[str | None] = earlier.results
        if earlier.words != self.words:
            known = dict(zip(earlier.words, old, strict=True))
            old = [known.get(*pair) for pair in zip(self.words, self.results, strict=True)]
        rows = zip(self.words, old, self.results, strict=True)
        return [Difference(*row) for row in rows if row[1] != row[2]]

    def to_frame(self) -> pd.DataFrame:
        """The columns `word`, one for each stage, `result` and `error`."""
        import pandas as pd

        errors: list[str | None] = [None] * len(self.words)
        for failure in self.failures:
            errors[failure.index] = failure.cause
        taken = ("word", "result", "error")
        stages = {f"{n} (stage)" if n in taken else n: forms for n, forms in self.stages.items()}
        return pd.DataFrame({"word": self.words, **stages, "result": self.results, "error": errors})

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Record: {len(self.words):,} words, {len(self.failures):,} failed>"

    def _repr_html_(self) -> str:
        from glosso.changes.drawing import draw_record

        return draw_record(self)


def run_of(record: Record) -> Run:
    """What the engine left, for the rest of Glosso. It is no part of the public interface."""
    return record._run
