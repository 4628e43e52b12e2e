"""The word generator, and its weights."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import zip_longest

from glosso import analysis
from glosso.errors import GlossoError
from glosso.language import NewWord
from glosso.phonology import TooFewWords, cutter, natural_weights
from glosso.table.device import Json
from glosso.widgets.workbench.answers import whole_number
from glosso.widgets.workbench.desk import Desk

_MOST_WORDS = 2_000


def weights(desk: Desk) -> Json:
    language = desk.language
    return {
        "chart": language.inventory.chart(),
        "templates": language.templates.shapes,
        "sounds": language.weights.sounds,
        "shapes": language.weights.shapes,
    }


def weigh(desk: Desk, kind: str, name: str, weight: float) -> None:
    old = desk.language.weights
    desk.language.weights = replace(old, **{kind: getattr(old, kind) | {name: weight}})


def weigh_all(desk: Desk, natural: bool) -> None:
    language = desk.language
    sounds = natural_weights(language.inventory) if natural else {}
    language.weights = replace(language.weights, sounds=sounds)


def weigh_by_words(desk: Desk) -> None:
    """New words then sound like those that there are. The commonest sound weighs 10."""
    language = desk.language
    cut = cutter(language.symbols).cut
    seen = Counter(sound.toneless for entry in language.lexicon for sound in cut(entry.form))
    if not (most := max((seen[sound] for sound in language.inventory), default=0)):
        raise GlossoError("No word has any of these sounds yet.")
    sounds = {s.text: max(0.1, round(10 * seen[s] / most, 1)) for s in language.inventory}
    language.weights = replace(language.weights, sounds=sounds)


def generate(desk: Desk, count: str, least: str, most: str, seed: str, meanings: str) -> Json:
    language, short = desk.language, ""
    if (wanted := whole_number(count, "How many")) > _MOST_WORDS:
        hint = "In a cell, language.generate() makes any number."
        raise GlossoError(f"The screen shows {_MOST_WORDS:,} words at most.", hint=hint)
    syllables = whole_number(least, "Syllables"), whole_number(most, "Syllables")
    try:
        forms = language.generate(wanted, syllables=syllables, seed=whole_number(seed, "The seed"))
    except TooFewWords as error:
        forms, short = list(error.words), str(error)
    glosses = analysis.coverage(language, meanings).missing[: len(forms)] if meanings else ()
    words = [
        {"form": form, "spelling": language.spell(form), "gloss": gloss}
        for form, gloss in zip_longest(forms, glosses, fillvalue="")
    ]
    return {"words": words, "short": short, "lists": analysis.vocabulary_lists()}


def keep(desk: Desk, words: list[dict[str, str]]) -> None:
    with desk.language.transaction("Add generated words"):
        desk.language.lexicon.add_many([NewWord(word["form"], word["gloss"]) for word in words])
