"""The words that a parent language allows."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from glosso.analysis.backwards.automata import Automaton, Symbols, explore
from glosso.changes.notations.textbook.prosody import by_sonority
from glosso.changes.notations.textbook.script import is_lettered
from glosso.phonology import BannedClusters, Inventory, Sound, Templates


class Parent:
    """With no templates, any row of its sounds is a word."""

    def __init__(
        self,
        inventory: Inventory,
        templates: Templates,
        banned: BannedClusters | None,
        tones: Iterable[str],
    ) -> None:
        self.templates, self._banned = templates, banned
        vowels = [sound for sound in inventory if sound.is_syllabic]
        toned = [vowel.with_tone(tone) for tone in sorted(tones) for vowel in vowels]
        self.sounds = [*inventory, *toned]
        self.texts = {
            number: sound.text + sound.tone * is_lettered(sound.tone)
            for number, sound in enumerate(self.sounds)
        }
        self._lettered = any(is_lettered(sound.tone) for sound in toned)

    @cached_property
    def words(self) -> Automaton:
        if not self.templates:
            return explore([False], lambda _: [(n, True) for n in self.texts], bool)
        divider = self.templates.divider
        codes = list(enumerate(map(divider.code, self.sounds)))

        def moves(state: Any) -> Iterator[tuple[int, Hashable]]:
            for origin in (state, divider.start) if state and state.complete else [state]:
                for number, code in codes:
                    if after := divider.step(origin or divider.start, code):
                        yield number, after

        return explore([None], moves, lambda state: bool(state and state.complete))

    def allows(self, word: Symbols) -> bool:
        return not self._banned or self._banned.allows(self.spell(word), self.templates)

    def spell(self, word: Symbols) -> str:
        if self._lettered:
            return "".join(map(_spelt, self._syllables(word)))
        return "".join([self.texts[number] for number in word])

    def stressed(self, word: Symbols, on_vowel: str = "") -> list[str]:
        """The word with each syllable stressed in turn; or marked "before" or "after" its vowel."""
        syllables = self._syllables(word)
        texts, forms = list(map(_spelt, syllables)), []
        for at, syllable in enumerate(syllables):
            vowel = next((n for n, sound in enumerate(syllable) if sound.is_syllabic), 0)
            cut = vowel + (on_vowel == "after") if on_vowel else 0
            marked = f"{_spelt(syllable[:cut])}ˈ{_spelt(syllable[cut:])}"
            forms.append("".join([*texts[:at], marked, *texts[at + 1 :]]))
        return forms

    def _syllables(self, word: Symbols) -> list[list[Sound]]:
        sounds = [self.sounds[number] for number in word]
        ends = self.templates.ends(sounds) if self.templates else None
        edges = [0, *ends] if ends else [*by_sonority(sounds), len(sounds)]
        return [sounds[start:end] for start, end in pairwise(edges)]


def _spelt(syllable: Sequence[Sound]) -> str:
    tones = [sound.tone for sound in syllable if is_lettered(sound.tone)]
    return "".join([*map(str, syllable), *tones])
