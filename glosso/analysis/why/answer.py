"""The whole answer: the rule's own reasons, and what other rules have to do with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain, count

from glosso.analysis.inputs import tags_of
from glosso.analysis.why import blocks, sca2
from glosso.analysis.why.naming import Namer
from glosso.analysis.why.wording import Reason
from glosso.changes import SoundChanges
from glosso.changes.engine.blocks import Block
from glosso.changes.engine.forms import Forms, Phrases, Texts
from glosso.changes.engine.program import Script
from glosso.changes.engine.run import Passage, run
from glosso.changes.problems import WordError, rule_called
from glosso.changes.record import rules_in
from glosso.changes.sound_changes import program_of
from glosso.drawing.html import figure, ipa, tag
from glosso.errors import GlossoError
from glosso.phonology import Word
from glosso.phonology.letters import nfc
from glosso.wording import either

_MOST_REASONS = 8


@dataclass(frozen=True)
class WhyNot:
    """`form` is the word as the rule met it. The rule may have `applied` after all."""

    rule: str
    word: str
    form: str
    applied: bool
    reasons: tuple[Reason, ...]

    def __str__(self) -> str:
        altered = nfc(self.form) not in ("", nfc(self.word)) and not self.applied
        return f"By then the word is “{self.form}”. " * altered + " ".join(map(str, self.reasons))

    def _repr_html_(self) -> str:
        verb = " applied to " if self.applied else " did not apply to "
        heading = tag("p", tag("b", ipa(self.rule)), verb, ipa(self.form or self.word))
        return figure(heading, tag("ul", (tag("li", reason.text) for reason in self.reasons)))


def why_not(
    changes: SoundChanges, rule: str | int, word: str | Word, *, tags: Iterable[str] | str = ()
) -> WhyNot:
    """Why a rule, given by its name or its number from 1, leaves a word alone.

    `word` is as it stands before the first rule. `tags` are for `only` and `except`.
    """
    if not isinstance(changes, SoundChanges):
        hint = "Get them from SoundChanges.parse or SoundChanges.load."
        raise GlossoError(f"Expected sound changes, not {type(changes).__name__}.", hint=hint)
    if not isinstance(word, str | Word):
        raise GlossoError(f"The word is {word!r}, which is not text.")
    return Case(changes, rule, str(word), tags).answer()


class Case:
    """One word's way through the changes, seen from one rule.

    `numbers` are those by which the user knows the rules, if some are switched off.
    """

    def __init__(
        self,
        changes: SoundChanges,
        rule: str | int,
        word: str,
        tags: Iterable[str] | str,
        numbers: Sequence[int] = (),
    ) -> None:
        program = program_of(changes)
        self._steps, self._script, self._word = program.steps, program.script, word
        self._rules, listed = rules_in(program.steps), changes.rules
        self._numbers = dict(zip(listed, chain(numbers, count(len(numbers) + 1)), strict=False))
        self._rule = rule_called(rule, {each.name: each for each in reversed(listed)}, listed)
        self._text = f"{self._rule.text}\n{changes.text}"
        self._tags = tags_of(tags)
        passage = run(program, [word], [self._tags], keep=True)
        self._states = list(passage.history())
        self._forms = forms = [state.spell()[0] for state in self._states]
        self._failure = passage.log.failures.get(0)
        self._last = self._failure[0] if self._failure else len(self._steps)
        # A cleanup rule comes round many times: the first that does anything counts, else the last.
        turns = [at for at, each in self._rules.items() if each == self._rule]
        telling = (at for at in turns if at >= self._last or forms[at] != forms[at + 1])
        self._index = next(telling, turns[-1])
        self._step = self._steps[self._index]

    def answer(self) -> WhyNot:
        index, name = self._index, self._rule.name
        if self._failure and self._last <= index:
            where = f"fails at {self._called(self._last)}" if self._last >= 0 else "cannot be read"
            failed = Reason("failed", f"The word {where}. {self._failure[1].cause}")
            return WhyNot(name, self._word, self._forms[index], False, (failed,))
        form, after = self._forms[index : index + 2]
        if form != after:
            applied = Reason("applied", f"It did apply: “{form}” became “{after}”.")
            return WhyNot(name, self._word, form, True, (applied,))
        own = list(dict.fromkeys(self._left_out() or self._unmatched()))[:_MOST_REASONS]
        earlier = list(self._earlier())
        own = [reason for reason in own if not (earlier and reason.kind == "absent")]
        reasons = (*earlier, *own, *self._later())
        return WhyNot(name, self._word, form, False, reasons)

    def would_apply(self) -> bool:
        """Whether the rule alters the word where it stands."""
        return self._last > self._index and len({*self._forms[self._index : self._index + 2]}) > 1

    def _called(self, index: int) -> str:
        if rule := self._rules.get(index):
            return f"rule {self._numbers[rule]} ({rule.name})"
        name = self._steps[index].name
        return "the division into syllables" if "syllables" in name else f"“{name}”"

    def _tried(self, state: Forms, anyone: bool = False) -> Forms | None:
        """What the rule makes of the word in some other state; None if nothing."""
        trial = Passage(self._script, self._steps, [self._word], None)
        if anyone:
            after = state.run(self._step.action, trial.log)
        else:
            after = trial.advance(state, self._index, [self._tags])
        return None if trial.log.failures or after.spell() == state.spell() else after

    def _left_out(self) -> list[Reason]:
        audience = self._step.audience
        if audience is None:
            return []
        if audience.only and audience.only.isdisjoint(self._tags):
            wanted = either(sorted(audience.only))
            return [Reason("tags", f"The rule is only for words marked {wanted}; this is not one.")]
        if barred := audience.never & self._tags:
            return [Reason("tags", f"The rule passes over words marked {min(barred)}, as this is.")]
        if self._tried(self._states[self._index], anyone=True):
            share = f"{audience.share * 100:g}%"
            text = f"The rule fits, but it reaches only {share} of words, and not this one."
            return [Reason("sporadic", text)]
        return []

    def _unmatched(self) -> list[Reason]:
        state, action = self._states[self._index], self._step.action
        found: list[Reason] = []
        try:
            if isinstance(state, Phrases) and isinstance(action, Block):
                found += blocks.reasons(action, state.lines[0], Namer(state.script, self._text))
            elif isinstance(state, Texts) and (change := getattr(action, "change", None)):
                found += sca2.Inquiry(change, state.lines[0]).reasons()
        except WordError:
            # The inquiry tries paths that the engine had no need to, and some cannot be finished.
            found = []
        return found or [Reason("same", "The rule leaves the word as it is.")]

    def _earlier(self) -> Iterator[Reason]:
        """The last step that took away what the rule needs."""
        for index in range(self._index - 1, -1, -1):
            before, after = self._forms[index : index + 2]
            if self._states[index] is self._states[index + 1]:
                continue
            if before != after and (changed := self._tried(self._states[index])):
                if self._tried(self._states[index + 1]):
                    return
                deed = self._deed(*map(self._cells, (*self._states[index : index + 2], changed)))
                deed = deed or f"changed “{before}” to “{after}”"
                rule = self._called(index)
                text = f"{rule[0].upper()}{rule[1:]} had already {deed}."
                yield Reason("earlier", f"{text} Before that, this rule would have applied.")
                return

    def _later(self) -> Iterator[Reason]:
        for index in range(self._index + 1, self._last):
            before, after = self._forms[index : index + 2]
            if index in self._rules and before != after and self._tried(self._states[index + 1]):
                text = f"It would apply if it came after {self._called(index)}"
                yield Reason("later", f"{text}, which gives “{after}”.")
                return

    def _cells(self, state: Forms) -> list[str]:
        if isinstance(state, Phrases) and isinstance(self._script, Script):
            namer = Namer(self._script, "")
            return [namer.text(sound) or " " for sound in state.lines[0].sounds[1:-1]]
        return list(state.spell()[0])

    @staticmethod
    def _deed(before: list[str], after: list[str], wished: list[str]) -> str:
        """What an earlier rule did to the very sounds that this one would have changed."""
        wanted = [edit[1:3] for edit in _edits(before, wished)]
        for _, start, end, first, last in _edits(before, after):
            if start < end and (start, end) in wanted and len(before) - len(after) in (0, 1):
                old, new = "".join(before[start:end]), "".join(after[first:last])
                if before[:start] + after[first:last] + before[end:] == after or len(old) == len(
                    new
                ):
                    return f"turned the {old} into {new}" if new else f"removed the {old}"
        return ""


def _edits(old: list[str], new: list[str]) -> list[tuple[str, int, int, int, int]]:
    if len(old) == len(new):
        return [("", at, at + 1, at, at + 1) for at in range(len(old)) if old[at] != new[at]]
    return [edit for edit in SequenceMatcher(None, old, new).get_opcodes() if edit[0] != "equal"]
