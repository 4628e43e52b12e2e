"""A history for a game in which no sound change touched a word."""

from __future__ import annotations

from glosso.errors import GlossoError
from glosso.language import Language
from glosso.teaching.dice import Dice
from glosso.teaching.forms import is_vowel, same, sounds_of
from glosso.teaching.invention import named_sounds, stock
from glosso.teaching.listing import unseen_words
from glosso.teaching.running import run
from glosso.wording import counted

_FEWEST_WORDS, _LOANS = 4, 3
_NAME = "Added by Glosso"


def later(language: Language) -> Language:
    """A copy that has gone on through two changes, with some loans between them to be dated."""
    language = language.copy()
    words = _words(language)
    if len(words) < _FEWEST_WORDS:
        raise GlossoError(f"It has {counted(len(words), 'word')}, too few to study.")
    dice = Dice(*words)
    first = _telling_change(dice, words, ())
    language.evolve(first, _NAME)
    unseen = unseen_words(words)
    loans = [old for old, new in zip(unseen, run(first, unseen), strict=True) if not same(old, new)]
    taken = {entry.gloss for entry in language.lexicon}
    meanings = dice.shuffled(each for each in stock().meanings.split() if each not in taken)
    for form, meaning in zip(loans[:_LOANS], meanings, strict=False):
        language.lexicon.add(form, meaning)
    # The second must leave the first to be seen, so it keeps off that one's sounds.
    second = _telling_change(dice, _words(language), named_sounds(first.replace(">", "")))
    language.evolve(second, _NAME)
    return language


def _words(language: Language) -> list[str]:
    return [form for entry in language.lexicon if (form := entry.form.strip("-="))]


def _telling_change(dice: Dice, words: list[str], spared: tuple[str, ...]) -> str:
    """The best is a real one that touches several words, and passes others by for their setting."""
    sounds = dict.fromkeys(sound for word in words for sound in sounds_of(word))
    real = [rule for change in stock().state[0] for rule in change.rules] + stock().everywhere
    real = [rule if "a" in sounds else rule.replace("a", "ɑ") for rule in real]
    # Any language has a vowel to weaken, whatever its other sounds.
    weak = [vowel for vowel in "əɨɐ" if vowel not in spared]
    spare = [f"{old} > {new}" for old in filter(is_vowel, sounds) for new in weak if old != new]

    def worth(rule: str) -> tuple[bool | int, ...]:
        (target, _, result, *_), results = rule.split(), run(rule, words)
        touched = sum(not same(old, new) for old, new in zip(words, results, strict=True))
        kept = sum(target in sounds_of(new) for new in results)
        sayable = all(any(map(is_vowel, sounds_of(new))) for new in results)
        apart = result not in spared, target not in spared
        return touched > 0, *apart, sayable, min(touched, 3), min(kept, 2)

    rules = [*dice.shuffled(real), *(f"{rule} / _#" for rule in spare), *spare]
    if not (possible := [rule for rule in rules if rule.split()[0] in sounds]):
        raise GlossoError("Its words have no vowels.")
    return max(possible, key=worth)
