"""Takes some words through a program's steps, reusing an earlier run's work where it can."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from glosso.changes.engine.forms import Forms, Log, Phrases, Texts
from glosso.changes.engine.program import Program, Script, Step, TextScript

Tags = Sequence[frozenset[str]] | None
Tick = Callable[[], None]

_MAX_OVERLAYS = 12


def worth_fast_path(words: int) -> bool:
    """Below this, setting up arrays costs more than it saves."""
    return words >= 64


def read(program: Program, words: Sequence[str], log: Log) -> Forms:
    if isinstance(program.script, TextScript):
        return Texts.read(program.script, words, log)
    words = program.script.prepare(words)
    if worth_fast_path(len(words)):
        from glosso.changes.engine.fast.forms import FastForms

        return FastForms.read(program.script, words, log)
    return Phrases.read(program.script, words, log)


@dataclass
class Overlay:
    """Forms that differ from others in a few lines, merged only if someone asks."""

    under: Forms | Overlay
    lines: Sequence[int]
    part: Forms
    depth: int


def _merged(state: Forms | Overlay) -> Forms:
    if isinstance(state, Overlay):
        return _merged(state.under).put(state.lines, state.part)
    return state


@dataclass
class Passage:
    """One stretch of a word list, and what became of it. `states[n]` is its forms before step n."""

    script: Script | TextScript
    steps: Sequence[Step]
    words: Sequence[str]
    tags: Tags
    log: Log = field(default_factory=Log)
    states: list[Forms | Overlay] = field(default_factory=list)
    stages: dict[int, list[str]] = field(default_factory=dict)
    results: list[str] = field(default_factory=list)

    def state(self, index: int) -> Forms:
        self.states[index] = forms = _merged(self.states[index])
        return forms

    def history(self) -> Iterator[Forms]:
        """The forms before each step and after the last; worked out again if not kept."""
        if self.states:
            yield from map(self.state, range(len(self.states)))
            return
        again = Passage(self.script, self.steps, self.words, self.tags)
        forms = read(Program(self.script, self.steps), self.words, again.log)
        yield forms
        for index in range(len(self.steps)):
            yield (forms := again.advance(forms, index, self.tags))

    def advance(self, forms: Forms, index: int, tags: Tags) -> Forms:
        step = self.steps[index]
        self.log.step = index
        if step.role == "stage":
            copy = forms.run(step.action, self.log) if step.action else forms
            self.stages[index] = copy.spell()
            return forms
        if step.action is None:
            return forms
        if step.audience is None:
            return forms.run(step.action, self.log)
        admits, untagged = step.audience.admits, frozenset[str]()
        spelt = enumerate(forms.spell())
        lines = [line for line, form in spelt if admits(form, tags[line] if tags else untagged)]
        return forms.put(lines, forms.take(lines).run(step.action, self.log)) if lines else forms


class Run(NamedTuple):
    """A whole word list's way through a program, in stretches."""

    program: Program
    tags: Tags
    passages: list[Passage]

    def stretches(self) -> Iterator[tuple[int, Passage]]:
        """Each passage, after the index of its first word."""
        start = 0
        for passage in self.passages:
            yield start, passage
            start += len(passage.words)


def run(
    program: Program,
    words: Sequence[str],
    tags: Tags = None,
    *,
    keep: bool = False,
    tick: Tick = lambda: None,
) -> Passage:
    passage = Passage(program.script, program.steps, words, tags)
    forms = read(program, words, passage.log)
    for index in range(len(program.steps)):
        if keep:
            passage.states.append(forms)
        forms = passage.advance(forms, index, tags)
        tick()
    if keep:
        passage.states.append(forms)
    passage.results = forms.spell()
    return passage


def rerun(program: Program, old: Passage) -> Passage:
    """Runs the steps that differ from `old`'s, and the later ones only on the words they alter."""
    head = _shared(program.steps, old.steps)
    tail = _shared(program.steps[head:][::-1], old.steps[head:][::-1])
    resume, old_resume = len(program.steps) - tail, len(old.steps) - tail
    shift = resume - old_resume
    # The old actions are the same, and have already worked out much that they need.
    steps = list(program.steps)
    for index in range(resume, len(steps)):
        if steps[index].action is not (action := old.steps[index - shift].action):
            steps[index] = replace(steps[index], action=action)

    new = Passage(old.script, steps, old.words, old.tags, states=old.states[:head])
    new.stages = {index: forms for index, forms in old.stages.items() if index < head}
    new.log.failures = {row: at for row, at in old.log.failures.items() if at[0] < head}
    new.log.notices = {key: set(rows) for key, rows in old.log.notices.items() if key[0] < head}
    forms = old.state(head)
    for index in range(head, resume):
        new.states.append(forms)
        forms = new.advance(forms, index, old.tags)
    new.states.append(forms)

    failed = {row for row, (at, _) in old.log.failures.items() if head <= at < old_resume}
    failed |= {row for row, (at, _) in new.log.failures.items() if at >= head}
    lines = forms.differing(old.state(old_resume))
    lines = sorted(failed.union(lines)) if failed else lines
    _inherit(new.log, old.log, set(lines), old_resume, shift)
    if not lines:
        new.states += old.states[old_resume + 1 :]
        new.stages |= {at + shift: forms for at, forms in old.stages.items() if at >= old_resume}
        new.results = old.results
        return new

    part, tags = forms.take(lines), old.tags and [old.tags[line] for line in lines]
    for index in range(resume, len(steps)):
        part = new.advance(part, index, tags)
        if index in new.stages:
            new.stages[index] = _updated(old.stages[index - shift], lines, new.stages[index])
        under = old.states[index + 1 - shift]
        depth = under.depth + 1 if isinstance(under, Overlay) else 1
        overlay = Overlay(under, lines, part, depth)
        # The bound differs from step to step, so that no one edit pays for all the merging.
        new.states.append(_merged(overlay) if depth > _MAX_OVERLAYS + index % 16 else overlay)
    new.results = _updated(old.results, lines, part.spell())
    return new


def _shared(mine: Sequence[Step], theirs: Sequence[Step]) -> int:
    for index, (one, other) in enumerate(zip(mine, theirs, strict=False)):
        if one.key is None or (one.key, one.role, one.audience) != (
            other.key,
            other.role,
            other.audience,
        ):
            return index
    return min(len(mine), len(theirs))


def _inherit(new: Log, old: Log, redone: set[int], first: int, shift: int) -> None:
    for row, (index, error) in old.failures.items():
        if index >= first and row not in redone:
            new.failures[row] = (index + shift, error)
    for (index, notice), rows in old.notices.items():
        if index >= first and (rest := rows - redone):
            new.notices[index + shift, notice] = rest


def _updated(old: list[str], lines: Sequence[int], part: list[str]) -> list[str]:
    merged = list(old)
    for line, text in zip(lines, part, strict=True):
        merged[line] = text
    return merged
