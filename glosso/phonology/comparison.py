"""How an inventory compares with those of the world's languages."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from glosso.errors import GlossoError
from glosso.phonology import cutting
from glosso.phonology.cutting import Symbols
from glosso.phonology.distance import distance
from glosso.phonology.inventory import Inventory
from glosso.phonology.phoible import CREDIT, key, letter, table
from glosso.phonology.sounds import Sound
from glosso.wording import counted, listed

_LABELS = (
    (0.85, "nearly universal"),
    (0.5, "very common"),
    (0.2, "common"),
    (0.05, "uncommon"),
    (0.01, "rare"),
    (1e-9, "very rare"),
    (0.0, "unattested"),
)
# A gap is odd if this share of comparable languages fill it, and there are enough to compare.
_EXPECTED = 0.8
_ENOUGH = 30
# A near sound stands in for a missing one if it cuts that one's chances to under this.
_STANDS_IN = 0.7
_NEAR = 1.1
_NEIGHBOURS = 4
# A reason with one more condition must be this much stronger.
_PER_CONDITION = 0.02

Sounds = Inventory | str | Iterable[str | Sound]


@dataclass(frozen=True)
class Commonness:
    """How many of PHOIBLE's languages have a sound."""

    ipa: str
    languages: int
    share: float
    label: str

    def __str__(self) -> str:
        return f"{self.ipa} is {self.label}: {self.languages:,} of {_count():,} languages have it."

    def _repr_html_(self) -> str:
        from glosso.phonology.drawing_world import draw_commonness

        return draw_commonness(self)


@dataclass(frozen=True)
class Gap:
    """A missing sound, which `share` of the languages that have the `given` sounds have too."""

    ipa: str
    share: float
    given: tuple[str, ...]
    reason: str


@dataclass(frozen=True)
class Neighbour:
    """A real language. `similarity`, from 0 to 1, is the overlap of the two inventories."""

    name: str
    glottocode: str
    similarity: float
    shared: tuple[str, ...]
    only_here: tuple[str, ...]
    only_there: tuple[str, ...]


@dataclass(frozen=True)
class Typology:
    sounds: tuple[Commonness, ...]
    gaps: tuple[Gap, ...]
    nearest: tuple[Neighbour, ...]
    consonants: int
    vowels: int
    size: str
    credit: str = CREDIT

    def _repr_html_(self) -> str:
        from glosso.phonology.drawing_world import draw_typology

        return draw_typology(self)


def commonness(sound: str | Sound, symbols: Symbols = None) -> Commonness:
    """How common a sound is. A plain one counts its finer kinds: t counts t̪, but not tʰ."""
    found = cutting.sound(sound, symbols).toneless
    count = table().holders.get(key(found), 0).bit_count()
    share = count / _count()
    return Commonness(found.text, count, share, next(s for least, s in _LABELS if share >= least))


def natural_weights(inventory: Sounds) -> dict[str, float]:
    """Weights for the generator, from 0.1 to 1: what is rare in the world is rare in words."""
    return {
        sound.text: round(0.1 + 0.9 * commonness(sound).share, 2) for sound in _inventory(inventory)
    }


def typology(inventory: Sounds, nearest: int = 5) -> Typology:
    """How common each sound is, which gaps are odd, and which real languages are nearest."""
    if not isinstance(nearest, int) or nearest < 0:
        raise GlossoError(f"The {nearest!r} nearest languages cannot be listed.")
    sounds = _inventory(inventory)
    here: dict[str, Sound] = {}
    for sound in sounds:
        here.setdefault(key(sound, broad=True), sound)
    consonants, vowels = len(sounds.consonants), len(sounds.vowels)
    return Typology(
        tuple(map(commonness, sounds)),
        tuple(sorted(_gaps(here), key=lambda gap: (-gap.share, gap.ipa))),
        tuple(_nearest(here, nearest)),
        consonants,
        vowels,
        _size(consonants, vowels),
    )


def _inventory(sounds: Sounds) -> Inventory:
    return sounds if isinstance(sounds, Inventory) else Inventory(sounds)


def _count() -> int:
    return len(table().languages)


@cache
def _well_attested() -> dict[str, Sound]:
    holders = table().holders
    sounds = {t: cutting.sound(t) for t in sorted(holders) if holders[t].bit_count() >= _ENOUGH}
    return {text: sound for text, sound in sounds.items() if key(sound, broad=True) == text}


def _gaps(here: dict[str, Sound]) -> Iterator[Gap]:
    holders, attested = table().holders, _well_attested()
    present = {text: attested[text] for text in here if text in attested}

    def share(missing: str, given: Iterable[str]) -> float:
        among = (1 << _count()) - 1
        for text in given:
            among &= holders[text]
        size = among.bit_count()
        return (among & holders[missing]).bit_count() / size if size >= _ENOUGH else 0

    for text, sound in attested.items() if here else ():
        if text in here:
            continue
        apart = {t: distance(sound, s) for t, s in present.items() if s.is_vowel == sound.is_vowel}
        near = sorted(apart, key=apart.__getitem__)[:_NEIGHBOURS]
        usual = share(text, ())
        if any(apart[t] <= _NEAR and share(text, [t]) < _STANDS_IN * usual for t in near):
            continue
        if usual >= _EXPECTED:
            yield Gap(text, usual, (), f"{percent(usual)} of languages have {text}.")
            continue
        kin = [t for t in sorted(apart, key=apart.__getitem__) if _akin(sound, present[t])]
        options = [o for size in (1, 2, 3) for o in combinations(kin[:_NEIGHBOURS], size)]
        given = max(options, key=lambda o: share(text, o) - _PER_CONDITION * len(o), default=())
        if (found := share(text, given)) >= _EXPECTED:
            names = tuple(here[t].text for t in given)
            reason = f"{percent(found)} of languages with {listed(names)} also have {text}."
            yield Gap(text, found, names, reason)


def _akin(one: Sound, other: Sound) -> bool:
    """Of one series, one place or one letter, so that a linguist would expect the link."""
    if one.base == other.base:
        return True
    if one.marks != other.marks or one.before != other.before:
        return False
    if one.is_vowel:
        return one.height == other.height
    return one.manner == other.manner and (one.voiced == other.voiced or one.place == other.place)


def _overlap(mine: frozenset[str], theirs: frozenset[str]) -> float:
    shared = len(mine & theirs)
    return shared and shared / (len(mine) + len(theirs) - shared)


def _nearest(here: dict[str, Sound], count: int) -> Iterator[Neighbour]:
    languages, _, sets, letters = table()
    mine, my_letters = frozenset(here), frozenset(map(letter, here.values()))
    # One grammar writes pʰ and uː where the next writes p and u, so bare letters count too.
    scores = [
        (_overlap(mine, theirs) + _overlap(my_letters, their_letters)) / 2
        for theirs, their_letters in zip(sets, letters, strict=True)
    ]
    for index in heapq.nlargest(count, range(len(sets)), key=scores.__getitem__):
        if scores[index]:
            yield Neighbour(
                languages[index].name,
                languages[index].glottocode,
                scores[index],
                tuple(sound.text for text, sound in here.items() if text in sets[index]),
                tuple(sound.text for text, sound in here.items() if text not in sets[index]),
                tuple(sorted(sets[index] - mine)),
            )


@cache
def _sizes() -> tuple[list[int], list[int]]:
    """Each language's number of consonants, and of vowels."""
    vowels = {text for text in table().holders if cutting.segments(text)[0].is_vowel}
    inventories = [language.sounds for language in table().languages]
    counts = [len(vowels.intersection(sounds)) for sounds in inventories]
    return [len(sounds) - n for sounds, n in zip(inventories, counts, strict=True)], counts


def _size(consonants: int, vowels: int) -> str:
    said = []
    for noun, own, counts in zip(
        ("consonant", "vowel"), (consonants, vowels), _sizes(), strict=True
    ):
        fewer, more = sum(n < own for n in counts), sum(n > own for n in counts)
        side, others = ("more", fewer) if fewer > more else ("fewer", more)
        share = f"{others * 100 // len(counts)}%"
        said.append(f"{counted(own, noun)}, {side} than {share} of languages")
    return "; ".join(said) + "."


def percent(share: float) -> str:
    """Never rounded to all or none."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"
