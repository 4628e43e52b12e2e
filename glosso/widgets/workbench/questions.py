"""The Analysis tab's forms as library calls. An empty box stands for the language's own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from glosso import analysis
from glosso.changes import SoundChanges
from glosso.errors import GlossoError
from glosso.language import Language
from glosso.language.model import Change
from glosso.language.passes import rules_of
from glosso.phonology.cutting import write_symbols
from glosso.table.device import Json
from glosso.widgets.workbench.answers import whole_number

if TYPE_CHECKING:
    from glosso.analysis.backwards.search import Ancestors
    from glosso.analysis.progress import Progress

_MOST_ANCESTORS = 2_000


def _drawn(result: Any) -> Json:
    return {"picture": str(result._repr_html_())}


def _rules(language: Language, text: str, notation: str) -> Language | SoundChanges:
    if text.strip():
        return rules_of(Change("", tuple(text.splitlines()), notation=notation), language.symbols)
    if not any(change.rules.strip() and not change.off for change in language.history):
        hint = "Choose a daughter at the top left, or paste some rules."
        raise GlossoError(f"{language.name or 'This language'} has no sound changes.", hint=hint)
    return language


def _found(found: Ancestors, home: Language, after: str | None, picture: str = "") -> Json:
    return {
        "word": found.word,
        "forms": found.forms,
        "complete": found.complete,
        "note": found.note,
        "home": {"id": home.id, "name": home.name, "after": after},
        "picture": str(picture),
    }


def _limit(text: str) -> int:
    if (limit := whole_number(text, "The most to list")) > _MOST_ANCESTORS:
        hint = "In a cell, glosso.analysis.ancestors() lists any number."
        raise GlossoError(f"The screen lists {_MOST_ANCESTORS:,} at most.", hint=hint)
    return limit


def _classes(language: Language, _: Progress, sounds: str, inventory: str) -> Json:
    return _drawn(analysis.natural_class(sounds, inventory.strip() or language))


def _phonemes(language: Language, progress: Progress, ask: str, sounds: str, words: str) -> Json:
    asked = sounds.strip() or None
    call: Callable[..., Any] = {
        "pairs": analysis.minimal_pairs,
        "environments": analysis.environments,
        "distribution": analysis.distribution,
        "load": analysis.functional_load,
    }[ask]
    listed, symbols = words.strip() or language, language.symbols
    if ask == "distribution" and not asked:
        return _drawn(analysis.allophones(listed, symbols=symbols, progress=progress))
    return _drawn(call(listed, asked, symbols=symbols, progress=progress))


def _order(
    language: Language, progress: Progress, rules: str, notation: str, words: str, invent: bool
) -> Json:
    own = _rules(language, rules, notation)
    found = analysis.rule_order(
        own, words.strip() or None, invent=invent or None, progress=progress
    )
    return _drawn(found)


def _score(language: Language, progress: Progress, rules: str, notation: str, pairs: str) -> Json:
    return _drawn(analysis.score(_rules(language, rules, notation), pairs, progress=progress))


def _backwards(
    language: Language, progress: Progress, word: str, since: str, limit: str, part_of_speech: str
) -> Json:
    home = next((each for each in language.ancestors if each.id == since), language.parent)
    if home is None:
        _rules(language, "", "")
    tags, most = part_of_speech.strip(), _limit(limit)
    found = analysis.ancestors(word, language, home, tags=tags, limit=most, progress=progress)
    return _found(found, home or language, None if home else "start")


def _compare(
    language: Language, progress: Progress, ask: str, reflexes: dict[str, str], cognates: str
) -> Json:
    from glosso.analysis.pictures import draw_reflexes

    home = language if language.daughters else language.parent or language
    if ask == "sets":
        table = cognates.strip() or home
        return _drawn(analysis.correspondences(table, symbols=home.symbols, progress=progress))
    words = {each.name: reflexes.get(each.id, "").strip() for each in home.daughters}
    if not any(words.values()):
        raise GlossoError("Give a word for at least one daughter.")
    found = analysis.reconstruct({n: w for n, w in words.items() if w}, home, progress=progress)
    return _found(found, home, None, draw_reflexes(found))


def _learn(language: Language, progress: Progress, pairs: str) -> Json:
    learnt = analysis.learn(pairs, symbols=write_symbols(language.symbols), progress=progress)
    ancestors = [outcome.ancestor.lstrip("*") for outcome in learnt.outcomes]
    known = {entry.form for entry in language.lexicon}
    lacking = [form for form in dict.fromkeys(ancestors) if form not in known]
    return _drawn(learnt) | {"rules": learnt.text if learnt.rules else "", "lacking": lacking}


QUESTIONS: dict[str, Callable[..., Json]] = {
    "classes": _classes,
    "phonemes": _phonemes,
    "order": _order,
    "score": _score,
    "backwards": _backwards,
    "compare": _compare,
    "learn": _learn,
}
