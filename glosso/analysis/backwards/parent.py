"""The words that a parent language allows."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise
from typing import Any
from unicodedata import combining

from glosso.analysis.backwards.automata import Automaton, Symbols, explore
from glosso.analysis.backwards.forwards import Descent
from glosso.analysis.backwards.marking import Marking, marking_of
from glosso.analysis.inputs import Sounds, inventory_of, iterable
from glosso.changes.notations.textbook.prosody import by_sonority
from glosso.changes.notations.textbook.script import IpaScript, is_lettered
from glosso.errors import GlossoError
from glosso.language import Language
from glosso.phonology import BannedClusters, Inventory, Sound, Templates, cutter, segments
from glosso.phonology.letters import nfc, nfd

_MOST_EXAMPLES = 2000


class Parent:
    """With no templates, any row of its sounds is a word. `forms` are some that it has."""

    def __init__(
        self,
        inventory: Inventory,
        templates: Templates,
        banned: BannedClusters | None,
        tones: Iterable[str],
        marking: Marking | None = None,
        forms: Sequence[str] = (),
    ) -> None:
        self.templates, self._banned, self.marking = templates, banned, marking or Marking()
        self._forms, self._cut = forms, cutter(inventory.symbols).cut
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

    @cached_property
    def examples(self) -> list[Symbols]:
        numbers = {sound: number for number, sound in enumerate(self.sounds)}
        words = ([s if s in numbers else s.toneless for s in self._cut(f)] for f in self._forms)
        return [tuple(numbers[s] for s in word) for word in words if numbers.keys() >= set(word)]

    @cached_property
    def marks_stress(self) -> bool:
        return self.marking.stress in nfd("".join(self._forms))

    def has(self, word: Symbols) -> bool:
        return self.words.after(0, word) in self.words.final and self.allows(word)

    def allows(self, word: Symbols) -> bool:
        """By its bans."""
        return not self._banned or self._banned.allows(self.spell(word), self.templates)

    def spell(self, word: Symbols, stress: int | None = None) -> str:
        """`stress` is the place of the stressed vowel, or of a consonant before it."""
        if stress is None and not self._lettered and not self.marking.dots:
            return nfc("".join([self.texts[number] for number in word]))
        if stress is not None:
            stress = next((at for at in self._vowels(word) if at >= stress), len(word) - 1)
        texts, start = [], 0
        for syllable in self._syllables(word):
            vowel = None if stress is None else stress - start
            own = vowel is not None and 0 <= vowel < len(syllable)
            texts.append(_spelt(syllable, self.marking, vowel if own else None))
            start += len(syllable)
        # A mark that follows its syllable does not show where that starts.
        trailing = stress is not None and self.marking.of_syllable and self.marking.slot == "after"
        return nfc(("." if self.marking.dots or trailing else "").join(texts))

    def stressed(self, word: Symbols) -> list[str]:
        """The word with each syllable stressed in turn."""
        return list(dict.fromkeys(self.spell(word, at) for at in self._vowels(word) or [0]))

    def _vowels(self, word: Symbols) -> list[int]:
        return [at for at, number in enumerate(word) if self.sounds[number].is_syllabic]

    def _syllables(self, word: Symbols) -> list[list[Sound]]:
        sounds = [self.sounds[number] for number in word]
        ends = self.templates.ends(sounds) if self.templates else None
        edges = [0, *ends] if ends else [*by_sonority(sounds), len(sounds)]
        return [sounds[start:end] for start, end in pairwise(edges)]


def _spelt(syllable: Sequence[Sound], marking: Marking, stress: int | None) -> str:
    texts, mark = list(map(str, syllable)), marking.stress
    if stress is not None:
        at = stress if not marking.of_syllable else -1 if marking.slot == "after" else 0
        if marking.slot == "before":
            texts[at] = mark + texts[at]
        elif marking.slot == "first" or (combining(mark[0]) and not marking.of_syllable):
            texts[at] = texts[at][0] + mark + texts[at][1:]
        else:
            texts[at] += mark
    return "".join([*texts, *(sound.tone for sound in syllable if is_lettered(sound.tone))])


def parent_of(
    descents: Sequence[Descent],
    home: Language | None,
    inventory: Sounds | Language | None,
    templates: Templates | str | None,
    is_parent: bool = False,
) -> Parent:
    """What is not given comes from `home`: the parent, or the language whose changes are undone."""
    source = home if home is None or is_parent else home.parent
    symbols = {name: value for each in descents for name, value in each.cascade.symbols.items()}
    if inventory is not None:
        sounds = inventory_of(inventory, symbols)
    elif home is not None:
        sounds = source.inventory if source else home.inventory_at("start")
    else:
        raise GlossoError("The parent's sounds are needed.", hint='Give inventory="p t k a i u".')
    if not sounds:
        raise GlossoError("The parent has no sounds.", hint="Give it an inventory, or some words.")
    if templates is None and home is not None:
        templates = source.templates if source else home.templates_at("start")
    if not isinstance(templates, Templates):
        templates = Templates(
            iterable(templates or (), "templates"), symbols=symbols | sounds.symbols
        )
    forms = [entry.form for entry in islice(source.lexicon, _MOST_EXAMPLES)] if source else []
    tones = {sound.tone for sound in segments(" ".join([*(d.word for d in descents), *forms]))}
    for link in (link for each in descents for link in each.cascade.links):
        if isinstance(link.script, IpaScript):
            tones |= {s.tone for s in segments(link.step.text) if not s.tone.isdigit()}
    marking = marking_of(descents[0].cascade) if descents else Marking()
    banned = source.banned if source else None
    return Parent(sounds, templates, banned, tones - {"", marking.stress}, marking, forms)
