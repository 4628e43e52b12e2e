"""How a language's words are written, and the order in which its dictionary has them."""

from __future__ import annotations

import re

from glosso.changes.engine.run import run
from glosso.changes.sound_changes import program_of
from glosso.language import forms
from glosso.language.alphabet import Alphabet, alphabet_of
from glosso.language.passes import outcome, rules_of
from glosso.language.spelling import Spelling, spelling_of
from glosso.language.state import State

_ROMANIZER = re.compile(r"^[ \t]*[Rr]omanizer(?:[ \t]+[Ll]iteral)?[ \t]*:", re.MULTILINE)


def spelling_in(state: State) -> Spelling:
    return spelling_of("\n".join(state.setting("spelling") or ()), tuple(state.symbols.items()))


def alphabet_in(state: State) -> Alphabet:
    return alphabet_of(state.setting("alphabet") or "")


def of_forms(state: State, spelt: list[str]) -> list[str]:
    """How forms that are not in the lexicon are written."""
    written = list(spelling_in(state).write_all(spelt))
    if (stage := romanizing_stage(state)) is None:
        return written
    speller = program_of(rules_of(state.changes[stage], state.symbols)).speller
    if speller:
        passage = run(speller, [form.strip(forms.EDGES) for form in spelt])
        for at, result in enumerate(passage.results):
            if result and at not in passage.log.failures:
                written[at] = outcome(spelt[at], result)
    return written


def of_words(state: State, ids: list[str]) -> list[str]:
    """A word's own spelling comes first, then the language's rules, then a Lexurgy romanizer.

    A daughter that has no rules of its own spells as its parent does a word that sounds the same.
    """
    now = state.stream.present[state.rows_of(ids)].tolist()
    written = list(spelling_in(state).write_all(now))
    if state.head.spelling is None:
        if (stage := romanizing_stage(state)) is not None:
            _romanize(state, stage, ids, written)
        elif state.parent and has_exceptions(state.parent):
            _as_the_parent(state, state.parent, ids, written)
    if own := _own_spellings(state):
        written = list(map(own.get, ids, written))
    return written


def _own_spellings(state: State) -> dict[str, str]:
    return state.cached_for_words(
        "spellings", lambda: {w.id: w.spelling for w in state.words.values() if w.spelling}
    )


def has_exceptions(state: State) -> bool:
    """Whether any word may be spelt otherwise than by the spelling rules."""
    return any(_own_spellings(each) or romanizing_stage(each) is not None for each in state.line)


def _as_the_parent(state: State, parent: State, ids: list[str], written: list[str]) -> None:
    same = [n for n, id_ in enumerate(ids) if id_ in parent.words]
    same = [n for n in same if parent.form(ids[n]) == state.form(ids[n])]
    for at, text in zip(same, of_words(parent, [ids[n] for n in same]), strict=True):
        written[at] = text


def romanizing_stage(state: State) -> int | None:
    """The index of the last change that has rules, if its romanizer spells the language."""
    for at, change in reversed(list(enumerate(state.changes))):
        if not change.off and change.rules.strip():
            spells = state.head.spelling is None and change.notation == "lexurgy"
            return at if spells and _ROMANIZER.search(change.rules) else None
    return None


def _romanize(state: State, stage: int, ids: list[str], written: list[str]) -> None:
    """The romanizer is the end of the last change, so a word that it gave goes through it all."""
    met, rows = state.stream.passes[stage], state.rows_of(ids)
    now = state.stream.present[rows]
    given = met.after[rows] == now
    regular, others = given.nonzero()[0].tolist(), (~given).nonzero()[0].tolist()
    for at, text in zip(others, of_forms(state, now[others].tolist()), strict=True):
        written[at] = text
    before = met.before[rows[regular]].tolist()
    rules = rules_of(state.changes[stage], state.symbols)
    results = rules.derive([form.strip(forms.EDGES) for form in before]).results
    for at, form, result in zip(regular, before, results, strict=True):
        if result:
            written[at] = outcome(form, result)
