"""Why a word does not fit the syllable shapes, in words that need no linguistics."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from glosso.phonology.cutting import sound, unknown_warning
from glosso.phonology.letters import CONSONANTS, VOWELS
from glosso.phonology.shapes import Slot, Variant
from glosso.phonology.sounds import Sound
from glosso.wording import either

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class _Parts(NamedTuple):
    onset: Variant
    nucleus: Variant
    coda: Variant


def explain(word: Sequence[Sound], variants: Sequence[Variant], reach: int, whole: str) -> str:
    """`reach` sounds could be read before the word went wrong. `whole` is "word" or "syllable"."""
    if not variants:
        return "There is no syllable shape yet."
    if unknown := next((each for each in word if not each.known), None):
        return unknown_warning(unknown)
    slots = {slot for variant in variants for slot in variant}
    if alien := next((each for each in word if not any(s.takes(each) for s in slots)), None):
        return f"No syllable shape has a place for “{alien}”."
    nuclei = {slot for slot in slots if _is_nucleus(slot, word)}
    parts = [_parts(variant, nuclei) for variant in variants]
    start, end = _run_at(word, min(reach, len(word) - 1))
    if 0 < start == reach and not word[start].is_syllabic and not _may_close(parts, word[:start]):
        start, end = _run_at(word, start - 1)
    elif 0 < start == reach and word[start].is_syllabic:
        # The vowel may be innocent: it shows that the consonants before it cannot be shared out.
        before, _ = _run_at(word, start - 1)
        if not any(_takes(part.nucleus[:1], word[start : start + 1]) for part in parts):
            return f"“{word[start]}” cannot be the first vowel of a syllable."
        start, end = before, start
    run = word[start:end]
    if run[0].is_syllabic:
        return _vowels(word, start, end, parts, reach, whole)
    if start == 0 and (end < len(word) or reach < len(word)):
        return _edge(run, [part.onset for part in parts], "begin", whole)
    if start == 0:
        return f"“{_text(word)}” needs a vowel: every syllable has one."
    if end == len(word):
        return _edge(run, [part.coda for part in parts], "end", whole)
    return _cluster(run, parts)


def _vowels(
    word: Sequence[Sound], start: int, end: int, parts: list[_Parts], reach: int, whole: str
) -> str:
    run = _text(word[start:end])
    if start == 0 and all(part.onset for part in parts):
        return f"“{word[0]}” cannot begin a {whole}: no syllable shape starts with a vowel."
    if reach == len(word) and all(part.coda for part in parts):
        return f"“{word[-1]}” cannot end a {whole}: no syllable shape ends with a vowel."
    if end - start > max(len(part.nucleus) for part in parts):
        return (
            f"“{run}” has {_count(end - start, 'vowel')} in a row, and no syllable shape allows"
            " that. Put a consonant between them."
        )
    fewest = min(len(part.nucleus) for part in parts)
    if end - start < fewest:
        return f"“{run}” is not enough: every syllable shape has {_count(fewest, 'vowel')}."
    return f"No syllable shape has a place for “{run}” in “{_text(word)}”."


def _edge(run: Sequence[Sound], margins: list[Variant], verb: str, whole: str) -> str:
    opening = f"“{_text(run)}” cannot {verb} a {whole}:"
    does = "starts" if verb == "begin" else "ends"
    same_length = [margin for margin in margins if len(margin) == len(run)]
    if not same_length:
        amount = "a consonant" if len(run) == 1 else _count(len(run), "consonant")
        return f"{opening} no syllable shape {does} with {amount}."
    if any(_takes(margin, run) for margin in same_length):
        return f"{opening} no syllable shape {does} with it and also fits the rest."
    allowed = _options(same_length)
    if len(run) == 1:
        return f"{opening} the only consonant that {does} a syllable is {allowed}."
    return f"{opening} there, {_count(len(run), 'consonant')} must be {allowed}."


def _cluster(run: Sequence[Sound], parts: list[_Parts]) -> str:
    onsets, codas = {part.onset for part in parts}, [part.coda for part in parts]
    most = max(map(len, onsets)) + max(map(len, codas))
    opening = f"“{_text(run)}” cannot stand between vowels:"
    if len(run) > most:
        return f"{opening} the syllable shapes allow at most {_count(most, 'consonant')} there."
    for cut in range(1, len(run)):
        fitting = [coda for coda in codas if len(coda) == cut]
        next_fits = any(_takes(onset, run[cut:]) for onset in onsets)
        if next_fits and fitting and not any(_takes(coda, run[:cut]) for coda in fitting):
            allowed = _options(fitting)
            return f"{opening} “{_text(run[:cut])}” would end a syllable, which only {allowed} can."
    return f"{opening} the syllable shapes cannot share it between two syllables."


def _options(margins: list[Variant]) -> str:
    said = dict.fromkeys(" followed by ".join(slot.said for slot in margin) for margin in margins)
    return ", or ".join(said) if len(margins[0]) > 1 else either(said)


def _may_close(parts: list[_Parts], before: Sequence[Sound]) -> bool:
    """Whether the vowels so far are enough for some shape."""
    start, end = _run_at(before, len(before) - 1)
    return any(0 < len(part.nucleus) <= end - start for part in parts)


def _is_nucleus(slot: Slot, word: Sequence[Sound]) -> bool:
    vowels, consonants = _takes_plain(slot.takes)
    return not consonants and (vowels or any(slot.takes(s) for s in word if s.is_syllabic))


@lru_cache(maxsize=1024)
def _takes_plain(takes: Callable[[Sound], bool]) -> tuple[bool, bool]:
    """Whether a slot takes any plain vowel, long or short, and whether any plain consonant."""
    vowels = [sound(vowel + length) for vowel in VOWELS for length in ("", "ː")]
    return (
        any(takes(each) for each in vowels if each.is_syllabic),
        any(takes(sound(letter)) for letter in CONSONANTS),
    )


def _parts(variant: Variant, nuclei: set[Slot]) -> _Parts:
    places = [index for index, slot in enumerate(variant) if slot in nuclei]
    if not places:
        return _Parts(variant, (), ())
    first, last = places[0], places[-1] + 1
    return _Parts(variant[:first], variant[first:last], variant[last:])


def _run_at(word: Sequence[Sound], index: int) -> tuple[int, int]:
    """The bounds of the run of vowels, or of consonants, that holds this position."""
    start = end = 0
    for _, run in groupby(word, key=lambda each: each.is_syllabic):
        start, end = end, end + len(list(run))
        if index < end:
            break
    return start, end


def _takes(slots: Variant, run: Sequence[Sound]) -> bool:
    return len(slots) == len(run) and all(s.takes(x) for s, x in zip(slots, run, strict=True))


def _text(run: Iterable[Sound]) -> str:
    return "".join(map(str, run))


def _count(number: int, noun: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {noun}{'s' * (number != 1)}"
