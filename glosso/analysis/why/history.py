"""Why a rule in a language's history did not apply to one of its words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from glosso.analysis.why.answer import Case, WhyNot
from glosso.analysis.why.wording import Kind, Reason
from glosso.errors import GlossoError, did_you_mean
from glosso.language import Language
from glosso.language.entry import Entry, word_of
from glosso.language.forms import EDGES
from glosso.language.history import ChangeName
from glosso.language.model import START, Change
from glosso.language.naming import WordName
from glosso.language.passes import tags_of
from glosso.language.rule_lines import RuleLine, find


def why_not_in(
    language: Language, word: WordName, change: ChangeName, rule: str | int = 1
) -> WhyNot:
    """Why a rule of a change leaves a word alone. Rules are numbered as `history.rules` does."""
    entry, change = language.lexicon[word], language.history[change]
    lines = find(change, language.symbols)
    line = _line(lines, rule, change)
    form = language.history.input(change, entry)

    def because(kind: Kind, text: str) -> WhyNot:
        return WhyNot(line.name, form or entry.root, form or "", False, (Reason(kind, text),))

    if change.off or not line.on:
        return because("off", f"The {'change' if change.off else 'rule'} is switched off.")
    if form is None:
        since = language.history[entry.after].title
        verb = "was borrowed" if entry.loan else "entered the language"
        return because("entered", f"The word {verb} later, after “{since}”.")
    if word_of(entry).lost in _points_before(language, change):
        return because("lost", "The word had dropped out of the language by then.")

    rules = language.history.sound_changes(change)
    running = [each.number for each in lines if each.on]
    tags = tags_of(word_of(entry))

    def case(spelt: str) -> Case:
        return Case(rules, running.index(line.number) + 1, spelt.strip(EDGES), tags, running)

    answer = case(form).answer()
    if answer.applied:
        return replace(answer, reasons=(*answer.reasons, *_undone(language, entry, change, form)))
    if any(reason.kind in ("earlier", "tags", "sporadic", "failed") for reason in answer.reasons):
        return answer
    for who, before, after in reversed(list(_earlier_steps(language, entry, change))):
        if case(before).would_apply() and not case(after).would_apply():
            text = f"{who} had already changed “{before}” to “{after}”."
            reason = Reason("earlier", f"{text} Before that, this rule would have applied.")
            own = [each for each in answer.reasons if each.kind != "absent"]
            return replace(answer, reasons=(reason, *own))
    return answer


def _line(lines: list[RuleLine], rule: str | int, change: Change) -> RuleLine:
    names = {str(line.number): line for line in lines} | {line.name: line for line in lines[::-1]}
    if str(rule) not in names:
        hint = did_you_mean(str(rule), [line.name for line in lines]) or f"It has {len(lines)}."
        raise GlossoError(f"“{change.title}” has no rule “{rule}”.", hint=hint)
    return names[str(rule)]


def _points_before(language: Language, change: Change) -> list[str]:
    points = [START, *(each.id for each in language.history)]
    return points[: points.index(change.id)]


def _earlier_steps(
    language: Language, entry: Entry, change: Change
) -> Iterator[tuple[str, str, str]]:
    """Whatever altered the word before the change, in this language or an ancestor."""
    ids = [each.id for each in language.history]
    later = set(ids[ids.index(change.id) :])
    points = _points_before(language, change)
    early_pins = {pin.form for pin in entry.pins if pin.after in points}
    for step in entry.derivation.steps:
        where = f" in {step.language}" if step.language != language.name else ""
        if step.change and step.change.id in later:
            return
        if step.change:
            yield f"The earlier rule “{step.rule}”{where}", step.before, step.after
        elif where or step.after in early_pins:
            yield f"An irregular form{where}", step.before, step.after


def _undone(language: Language, entry: Entry, change: Change, form: str) -> Iterator[Reason]:
    """Why a rule that applied may leave no trace."""
    ids = [each.id for each in language.history]
    later = ids[ids.index(change.id) :]
    if pins := [pin for pin in entry.pins if pin.after in later]:
        yield Reason("pinned", f"But the word is then pinned as irregular, to “{pins[0].form}”.")
    elif entry.form_at(change) == form:
        problems = [s.problem for s in entry.derivation.steps if s.change == change and s.problem]
        yield Reason(
            "same", " ".join(["But the change as a whole leaves it as it was.", *problems])
        )
