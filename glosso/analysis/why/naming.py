"""A name for the sounds that pass a test. A compiled rule keeps only the test."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from glosso.analysis.why.wording import abridged
from glosso.changes.engine.phrases import FIRST_SOUND, Phrase, Test
from glosso.changes.engine.program import Script
from glosso.changes.notations.lexurgy.alphabet import Diacritic
from glosso.changes.notations.lexurgy.script import DeclaredScript
from glosso.changes.notations.textbook.script import IpaScript
from glosso.phonology import Sound, features, letters, sound

_NOUNS = {
    "vowel": "+syl",
    "consonant": "-syl",
    "nasal": "-syl +nas",
    "nasal sound": "+nas",
    "sonorant": "+son",
    "obstruent": "-son",
    **{name: name for name in ("stop", "plosive", "fricative", "affricate", "liquid", "glide")},
    **{name: name for name in ("sibilant", "approximant", "rhotic")},
    "sound": "",
}
_ADJECTIVES = (
    "voiced=+voi voiceless=-voi long=+long short=-long front=front front=-back back=+back back=back"
    " central=central high=+hi low=+lo mid=mid close=close open=open non-high=-hi non-low=-lo"
    " rounded=+round unrounded=-round nasal=+nas oral=-nas aspirated=+sg continuant=+cont"
    " non-continuant=-cont labial=+lab coronal=+cor lateral=+lat tense=+tense lax=-tense"
    " bilabial=bilabial dental=dental alveolar=alveolar postalveolar=postalveolar palatal=palatal"
    " retroflex=retroflex velar=velar uvular=uvular glottal=glottal dorsal=dorsal"
)
_FIRST = "aeiouptkbdɡmnslrjw"
_MARKED = (
    "aː eː iː oː uː yː ɑː ɛː ɔː ã ẽ ĩ õ ũ tː dː sː nː pʰ tʰ kʰ bʱ dʱ kʷ ɡʷ tʲ dʲ kʼ tʼ n̩ r̩ l̩ i̯ u̯ n̥"
)


@cache
def _universe() -> list[Sound]:
    """Enough sounds to tell the named classes apart, the familiar ones first."""
    texts = [*_FIRST, *letters.VOWELS, *letters.CONSONANTS, *_MARKED.split()]
    return list(dict.fromkeys(sound(letters.nfc(text)) for text in texts))


@cache
def _classes() -> dict[int, tuple[str, tuple[str, ...]]]:
    """The shortest name, and its terms, for each set of those sounds (as bits) that has one."""

    @cache
    def members(term: str) -> int:
        holds = features.predicate(term)
        return sum(1 << at for at, each in enumerate(_universe()) if holds(each))

    adjectives = [pair.split("=") for pair in _ADJECTIVES.split()]
    found: dict[int, tuple[str, tuple[str, ...]]] = {}
    for count in range(3):
        for noun, own in _NOUNS.items():
            for chosen in combinations(adjectives, count):
                terms = (*own.split(), *(term for _, term in chosen))
                bits = (1 << len(_universe())) - 1
                for term in terms:
                    bits &= members(term)
                name = " ".join([*(word for word, _ in chosen), noun])
                article = "an" if name[0] in "aeiou" and not name.startswith("uv") else "a"
                found.setdefault(bits, (f"{article} {name}", terms))
    return found


class Namer:
    """Names sounds and tests under one script. `texts` hold any sounds that the IPA chart lacks."""

    def __init__(self, script: Script, texts: str) -> None:
        self.script = script
        self._usual: list[int] = []
        self._own: list[int] = []
        if isinstance(script, IpaScript):
            by = script.cutter
            pieces = map(by.piece, dict.fromkeys(by.pattern.findall(by.prepare(texts))))
            self._usual = [script.number(each) for each in _universe()]
            self._own = [script.number(p) for p in pieces if isinstance(p, Sound) and p.known]

    def text(self, number: int) -> str:
        """Nothing for the edge of a word."""
        return self.script.spell(Phrase.of([number])) if number >= FIRST_SOUND else ""

    def names(self, test: Test, word: Sequence[int]) -> tuple[str, ...]:
        """One class, or some sounds; nothing if no sound is known to pass.

        A class is named only if it sorts the sounds of the `word` just as the test does.
        """
        script = self.script
        if not isinstance(script, IpaScript):
            numbers = [n for n in range(FIRST_SOUND, script.sound_count()) if test[n]]
            if isinstance(script, DeclaredScript):
                numbers = _plainest(script, numbers)
            # Sounds are numbered as earlier runs met them, which is no order to show.
            return abridged(sorted(set(map(self.text, numbers))))
        sounds = [number for number in word if number >= FIRST_SOUND]
        bits = sum(1 << at for at, number in enumerate(self._usual) if test[number])
        if bits.bit_count() > 2 and bits in _classes():
            name, terms = _classes()[bits]
            tests = list(map(features.predicate, terms))
            if all(test[n] == all(holds(script.sound(n)) for holds in tests) for n in sounds):
                return (name,)
        passing: dict[str, str] = {}
        for number in (*self._own, *sounds, *self._usual):
            if test[number]:
                each = script.sound(number)
                passing.setdefault(each.ipa, each.text)
        return abridged(list(passing.values()))


def _plainest(script: DeclaredScript, numbers: list[int]) -> list[int]:
    """Without the sounds that only add floating diacritics to another of them."""
    segments = script.alphabet.segments
    marked: dict[str, list[set[Diacritic]]] = defaultdict(list)
    for number in numbers:
        marked[segments[number].base].append(set(segments[number].diacritics))

    def is_variant(number: int) -> bool:
        own = set(segments[number].diacritics)
        plainer = (other for other in marked[segments[number].base] if other < own)
        return any(all(mark.floating for mark in own - other) for other in plainer)

    return [number for number in numbers if not is_variant(number)]
