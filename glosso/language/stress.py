"""Placing a language's regular stress, just as a `stress` line in a sound change would."""

from __future__ import annotations

from glosso.changes import SoundChanges
from glosso.changes.notations.textbook.prosody import STRESS_ALIASES
from glosso.errors import GlossoError, did_you_mean
from glosso.language import forms, phonotactics
from glosso.language.model import Change
from glosso.language.passes import rules_of
from glosso.language.state import State

_LINES = {
    "initial": "initial",
    "second": "second",
    "antepenultimate": "antepenult",
    "penultimate": "penult",
    "final": "final",
    "latin": "latin",
    "none": "none",
}
STRESS_RULES = tuple(_LINES)
_NAMES = {line: name for name, line in _LINES.items()}


def rule_named(name: object) -> str:
    text = str(name).strip().lower() or "none"
    if (rule := _NAMES.get(STRESS_ALIASES.get(text, text))) is None:
        hint = did_you_mean(text, _LINES) or f"Use {', '.join(_LINES)}."
        raise GlossoError(f"There is no stress rule “{name}”.", hint=hint)
    return rule


def rule_of(state: State) -> str:
    return rule_named(state.setting("stress") or "none")


def class_lines(state: State) -> list[str]:
    """The classes of the language's templates, as a textbook change declares them."""
    classes = phonotactics.classes_of(state).items()
    return [f"{name} = {' '.join(members)}" for name, members in classes if members]


def regularly_stressed(state: State, spelt: list[str]) -> list[str]:
    """Any stress that a form has is moved to where the rule puts it. An affix has none."""
    if rule_of(state) == "none" or not spelt:
        return spelt
    results = _rules(state).derive(spelt).results
    pairs = zip(spelt, results, strict=True)
    return [new if new and forms.kind_of(form) == "word" else form for form, new in pairs]


def _rules(state: State) -> SoundChanges:
    lines, stress = [], f"stress {_LINES[rule_of(state)]}"
    if templates := phonotactics.declared_templates(state, len(state.changes)):
        lines = [*class_lines(state), f"syllables {' '.join(templates.shapes)}"]
        lines += [f"onsets {' '.join(templates.onsets)}"] * bool(templates.onsets)
    try:
        return rules_of(Change("stress", (*lines, stress)), state.symbols)
    except GlossoError:
        # A template can name a class in a way that a rule cannot; sonority then divides words.
        return rules_of(Change("stress", (stress,)), state.symbols)


def pronounced(state: State, spelt: list[str]) -> list[str]:
    """A form that marks its own stress keeps it."""
    pairs = zip(spelt, regularly_stressed(state, spelt), strict=True)
    return [form if "ˈ" in form else regular for form, regular in pairs]
