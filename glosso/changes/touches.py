"""Which words each rule touched, kept up to date as the rules are edited.

This gives what `Record.touched` gives. That compares every word at every step, which is too slow
for a keystroke; this looks at how the engine reran, and compares only the words that it did.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from glosso.changes.engine.program import Program
from glosso.changes.engine.run import Overlay, Passage
from glosso.changes.record import Record, Rule, rules_in, run_of
from glosso.changes.sound_changes import SoundChanges, program_of

Mask = np.ndarray[Any, Any]


def _by_step(program: Program) -> dict[int, Rule]:
    rules = rules_in(program.steps).items()
    return {at: rule for at, rule in rules if program.steps[at].role != "romanizer"}


@lru_cache(maxsize=128)
def sound_rules(changes: SoundChanges) -> list[Rule]:
    """The rules that change sounds, as a romanizer does not."""
    return list(dict.fromkeys(_by_step(program_of(changes)).values()))


class Touches(NamedTuple):
    """For each stretch of a record and each of its steps, whether the step altered each word."""

    record: Record
    steps: list[list[Mask]]

    def by_rule(self) -> Mask:
        """A row for each of the `sound_rules`, and a column for each word."""
        rules = _by_step(run_of(self.record).program)
        numbers = {rule: n for n, rule in enumerate(dict.fromkeys(rules.values()))}
        stretches = run_of(self.record).stretches()
        found = np.zeros((len(numbers), len(self.record.words)), bool)
        for (start, passage), masks in zip(stretches, self.steps, strict=True):
            for at, rule in rules.items():
                mask = masks[at].copy()
                mask[[row for row, (step, _) in passage.log.failures.items() if step <= at]] = False
                found[numbers[rule], start : start + len(mask)] |= mask
        return found


def touches(record: Record, previous: Touches | None = None) -> Touches:
    """`previous` is of the record that `derive` was given, and must be passed straight after."""
    passages = run_of(previous.record).passages if previous else []
    earlier = list(zip(passages, previous.steps if previous else [], strict=True))
    return Touches(
        record,
        [
            _again(passage, *earlier[n]) if n < len(earlier) and passage.states else _all(passage)
            for n, passage in enumerate(run_of(record).passages)
        ],
    )


def _mask(size: int, before: Any, after: Any) -> Mask:
    mask = np.zeros(size, bool)
    if after is not before:
        mask[after.differing(before)] = True
    return mask


def _all(passage: Passage) -> list[Mask]:
    history = passage.history()
    masks, before = [], next(history)
    for after in history:
        masks.append(_mask(len(passage.words), before, after))
        before = after
    return masks


def _again(new: Passage, old: Passage, known: list[Mask]) -> list[Mask]:
    states, shift, size = list(new.states), len(new.steps) - len(old.steps), len(new.words)

    def old_state(index: int) -> object:
        return old.states[index] if 0 <= index < len(old.states) else None

    masks, part, lines = [], None, None
    for at in range(len(new.steps)):
        before, after = states[at], states[at + 1]
        if isinstance(after, Overlay) and after.under is old_state(at + 1 - shift):
            if lines is None:
                lines = np.array(after.lines, np.intp)
            mask = known[at - shift].copy()
            mask[lines] = _mask(len(lines), part or new.state(at).take(after.lines), after.part)
            masks.append(mask)
            part = after.part
            continue
        part = None
        if after is before:
            masks.append(np.zeros(size, bool))
        elif before is old_state(at) and after is old_state(at + 1):
            masks.append(known[at])
        elif before is old_state(at - shift) and after is old_state(at + 1 - shift):
            masks.append(known[at - shift])
        else:
            masks.append(_mask(size, new.state(at), new.state(at + 1)))
    return masks
