"""Adapting a foreign word to a language's sounds, syllables and bans, at the least cost."""

from __future__ import annotations

import heapq
import re
from collections.abc import Iterator
from functools import lru_cache
from unicodedata import normalize

from glosso.errors import GlossoError
from glosso.language import forms, phonotactics, sounds
from glosso.language.state import State
from glosso.phonology import BannedClusters, Inventory, Sound, Templates, cutter, distance

# Languages break up clusters with their least conspicuous sounds, so these come first.
_FILLERS = ("ə ɨ ɯ i ɪ u e ɛ a ɑ o", "ʔ h j w t n")
# What languages do with these sounds, though another may lie as near on the chart.
_USUAL = {"ɪ": "i", "ʏ": "y", "ʊ": "u", "ŋ": "n", "ɲ": "n", "ʃ": "s", "ɹ": "r", "ʌ": "a"}
_INSERTING_VOWEL, _INSERTING_CONSONANT, _DELETING = 1.0, 1.6, 3.2
_BEAM, _SUBSTITUTES, _LONGEST = 24, 5, 60

Draft = tuple[float, tuple[int, ...]]


def adapt(state: State, form: str, point: int) -> str:
    """The nearest word that the language could have at a point. Stress and tone are not taken."""
    inventory = sounds.inventory_at(state, point)
    if not len(inventory):
        return form
    before, core, after = forms.split_edges(form)
    whole = not before + after
    adapter = _adapter(
        str(inventory),
        tuple(state.symbols.items()),
        (whole and phonotactics.templates_at(state, point)) or None,
        phonotactics.banned_in(state) if whole else BannedClusters(),
    )
    return before + re.sub(r"\S+", lambda word: adapter.adapt(word[0]), core) + after


def readapt(state: State) -> dict[str, str]:
    """The form of each loan whose source no longer sounds as it did when it was borrowed."""
    found = {}
    for word in state.following.values():
        lender = word.loan and state.tree.find(word.loan.relative)
        if not (word.loan and lender and word.loan.word in lender.words):
            continue
        if (source := lender.form(word.loan.word)) != word.loan.form:
            try:
                found[word.id] = adapt(state, source, state.position(word.after))
            except GlossoError:
                # It comes in as it is, and is flagged for not fitting.
                found[word.id] = source
    return found


class _Adapter:
    def __init__(
        self,
        inventory: str,
        symbols: tuple[tuple[str, str | None], ...],
        templates: Templates | None,
        banned: BannedClusters,
    ) -> None:
        self._cutter = cutter(dict(symbols))
        self._sounds = Inventory(inventory, dict(symbols)).sounds
        self._templates, self._banned = templates, banned
        self._fillers = [*self._best_fillers(True), *self._best_fillers(False)]
        self.adapt = lru_cache(maxsize=1 << 14)(self._adapt)

    def _best_fillers(self, vowels: bool) -> Iterator[Draft]:
        order = _FILLERS[not vowels].split()
        own = [n for n, sound in enumerate(self._sounds) if sound.is_syllabic == vowels]
        ipa = [sound.ipa for sound in self._sounds]
        own.sort(key=lambda n: order.index(ipa[n]) if ipa[n] in order else len(order))
        cost = _INSERTING_VOWEL if vowels else _INSERTING_CONSONANT
        return ((cost + 0.1 * rank, (n,)) for rank, n in enumerate(own[:3]))

    def _adapt(self, text: str) -> str:
        word = self._cutter.cut(text)
        if word.warnings:
            raise GlossoError(f"“{text}” cannot be adapted. {word.warnings[0]}")
        if len(word) > _LONGEST:
            raise GlossoError(f"A word of over {_LONGEST} sounds is too long to adapt.")
        drafts: list[Draft] = [(0.0, ())]
        for sound in word:
            drafts = self._extended(self._filled(drafts), self._choices(sound.toneless))
        for _, numbers in self._filled(drafts, 200):
            found = [self._sounds[n] for n in numbers]
            fits = not self._templates or self._templates.fits(found)
            if found and fits and self._banned.allows(found, self._templates):
                return normalize("NFC", "".join(map(str, found)))
        hint = "Give the borrowed form yourself."
        raise GlossoError(f"“{text}” cannot be made to fit the language's syllables.", hint=hint)

    def _choices(self, sound: Sound) -> list[Draft]:
        def apart(own: Sound) -> float:
            if own.ipa == _USUAL.get(sound.ipa):
                return min(0.4, distance(sound, own))
            return distance(sound, own) + 3 * (own.is_syllabic != sound.is_syllabic)

        near = sorted((apart(own), (n,)) for n, own in enumerate(self._sounds))[:_SUBSTITUTES]
        # The nearest sound is free, and any other must save more than an added vowel would.
        least = near[0][0]
        return [(0.0, near[0][1]), *((1 + d - least, n) for d, n in near[1:]), (_DELETING, ())]

    def _filled(self, drafts: list[Draft], most: int = _BEAM) -> list[Draft]:
        for _ in range(2):
            drafts = self._extended(drafts, [(0.0, ()), *self._fillers], most)
        return drafts

    def _extended(self, drafts: list[Draft], by: list[Draft], most: int = _BEAM) -> list[Draft]:
        options = [(cost + more, old + new) for cost, old in drafts for more, new in by]
        heapq.heapify(options)
        kept: dict[tuple[int, ...], float] = {}
        while options and len(kept) < most:
            cost, numbers = heapq.heappop(options)
            if numbers not in kept and self._could_begin([self._sounds[n] for n in numbers]):
                kept[numbers] = cost
        return [(cost, numbers) for numbers, cost in kept.items()]

    def _could_begin(self, start: list[Sound]) -> bool:
        if self._templates:
            divider = self._templates.divider
            if divider.reach(divider.encode(start)) < len(start):
                return False
        if not start or self._banned.allows(start):
            return True
        return all(
            "." in b.pattern or b.pattern.endswith("#") for b in self._banned.breaches(start)
        )


_adapter = lru_cache(maxsize=16)(_Adapter)
