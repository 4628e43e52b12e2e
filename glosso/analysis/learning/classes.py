"""The natural classes of an alphabet, with a name and a price for any set of its symbols."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from glosso.analysis.learning import prices
from glosso.analysis.learning.alphabet import EDGES, PRIMARY, SECONDARY, UNSTRESSED, Alphabet
from glosso.phonology import Sound, features

# A class takes at most one term from each row. Earlier terms win ties.
_CONSONANT_TERMS = (
    "voiceless voiced",
    "labial coronal velar dorsal palatal alveolar dental postalveolar retroflex uvular glottal"
    " -labial -coronal aspirated -aspirated +long -long ejective palatalised labialised",
    "stop fricative nasal liquid glide obstruent sonorant affricate sibilant lateral rhotic"
    " approximant -continuant +continuant -nasal",
)
_VOWEL_TERMS = (
    "+long -long +nasal -nasal",
    "+high mid +low -high -low close-mid open-mid",
    "front +back -back central +round -round",
)
# The classes that sound changes most often turn on.
_COMMON = {
    "C": "nasal,liquid,glide,stop,fricative,obstruent,sonorant,voiceless,voiced,labial,coronal,"
    "velar,palatal,sibilant,aspirated,voiceless stop,voiced stop,voiceless fricative,"
    "voiced fricative,voiceless obstruent,voiced obstruent,velar stop,labial stop,coronal stop",
    "V": "+long,-long,+nasal,+high,mid,+low,-low,front,+back,+round,-round,+high front",
}
# Classes that hold vowels and consonants alike.
_MIXED = ("+voice", "+sonorant", "+nasal", "+round", "-consonantal", "+continuant")
# What a consonant stands before in an onset, so it is as common a condition as any.
_VOWEL_LIKE = "+sonorant -nasal"
_MIXED_MORE = (
    "-consonantal +high",
    "-consonantal -back",
    "-consonantal +high -back",
    "-consonantal +round",
    _VOWEL_LIKE,
)
_NOUNS = "stop fricative liquid glide obstruent affricate sibilant rhotic approximant"
_STRESS_TERMS = {
    "+stress": (PRIMARY,),
    "-stress": (UNSTRESSED, SECONDARY),
    "unstressed": (UNSTRESSED,),
    "secondary": (SECONDARY,),
}


class Name(NamedTuple):
    """How a set is written: a head such as `V` or `{p,t}`, terms in brackets, and a tone."""

    price: float
    head: str
    terms: tuple[str, ...] = ()
    tone: str = ""

    def __str__(self) -> str:
        return self.head + self.tone + (f"[{' '.join(self.terms)}]" if self.terms else "")

    def with_terms(self, *terms: str) -> Name:
        return self._replace(terms=self.terms + terms)


class Classes:
    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.name = cache(self._name)
        self.around = cache(self._around)
        self.covering = cache(self._covering)
        self._term = cache(self._passing)
        self.natural: dict[int, Name] = {}
        for mask, name in sorted(self._natural(), key=lambda found: found[1].price):
            if mask:
                self.natural.setdefault(mask, name)
        self.prosodies = self._prosodies()
        # The two consonants that may open a syllable together.
        self.cluster = [self._all(alphabet.consonants, (term,)) for term in ("obstruent", "liquid")]
        writable = [own for own in alphabet.masks.values() if not own & alphabet.unwritable]
        # What a set may list.
        self.members = [EDGES, *writable]
        self.searched = sorted(filter(None, dict.fromkeys(self._searched())), key=self.price)

    def price(self, mask: int) -> float:
        return self.name(mask).price

    def is_broad(self, mask: int) -> bool:
        """Whether a set tells only of a word's shape: consonant, vowel, stress or edge."""
        return mask & ~EDGES in (0, self.alphabet.consonants) or mask & ~EDGES in self.prosodies

    def slot_price(self, mask: int, which: int, depth: int) -> float:
        """Real changes heed the shape of a word from afar, but seldom its particular sounds."""
        if self.is_broad(mask):
            return self.price(mask) + depth * prices.FAR + prices.LEFT * (not which)
        return (
            self.price(mask) + depth * prices.FAR_AND_NARROW + prices.LEFT_AND_NARROW * (not which)
        )

    def _passing(self, term: str) -> int:
        return self.alphabet.mask(filter(features.predicate(term), self.alphabet.sounds))

    def _all(self, mask: int, terms: tuple[str, ...]) -> int:
        for term in terms:
            mask &= self._term(term)
        return mask

    def _natural(self) -> Iterator[tuple[int, Name]]:
        consonants, vowels = self.alphabet.consonants, self.alphabet.vowels
        known = self.alphabet.mask(sound for sound in self.alphabet.sounds if sound.known)
        for head, whole, rows in (("C", consonants, _CONSONANT_TERMS), ("V", vowels, _VOWEL_TERMS)):
            common = _COMMON[head].split(",")
            for choice in product(*(["", *row.split()] for row in rows)):
                terms = tuple(filter(None, choice))
                mask = self._all(whole & known, terms)
                price = prices.BROAD + sum(map(_term_price, terms))
                if " ".join(terms) in common:
                    price = prices.COMMON + 0.75 * (len(terms) - 1)
                if terms == ("nasal",):
                    yield mask, Name(price, "N")
                elif head == "C" and terms and self._all(known, terms) == mask:
                    needs_head = terms[-1] not in _NOUNS.split() and terms[-1][0] in "+-"
                    yield mask, Name(price, head * needs_head, terms)
                else:
                    yield mask, Name(price, head, terms)
        for text in (*_MIXED, *_MIXED_MORE):
            terms = tuple(text.split())
            price = prices.BROAD + 1 + sum(map(_term_price, terms))
            if text == _VOWEL_LIKE:
                price = prices.COMMON + 1
            yield self._all(known, terms), Name(price, "", terms)

    def _prosodies(self) -> dict[int, Name]:
        """Each way to narrow the vowels by stress and tone, the first being not at all."""
        alphabet = self.alphabet
        stresses = {"": alphabet.vowels} | {
            term: alphabet.where(lambda symbol, levels=levels: symbol.stress in levels)  # type: ignore[misc]
            for term, levels in _STRESS_TERMS.items()
        }
        found: dict[int, Name] = {}
        for tone, (term, mask) in product(alphabet.tones, stresses.items()):
            if tone:
                mask &= alphabet.where(lambda symbol, tone=tone: symbol.tone == tone)  # type: ignore[misc]
            if mask:
                price = prices.PROSODY * (bool(term) + bool(tone))
                found.setdefault(mask, Name(price, "", (term,) if term else (), tone))
        return found

    def _searched(self) -> Iterator[int]:
        """The sets that the search tries in one step. Others come of narrowing these."""
        alphabet = self.alphabet
        yield from (*self.members, alphabet.consonants | EDGES, alphabet.vowels | EDGES)
        yield from (mask for mask, name in self.natural.items() if len(name.terms) < 3)
        yield from self.prosodies
        for mask, name in self.natural.items():
            if name.head == "V" and len(name.terms) == 1:
                yield from (mask & prosody for prosody in self.prosodies)

    def _name(self, mask: int) -> Name:
        alphabet = self.alphabet
        if mask & EDGES:
            if mask == EDGES:
                return Name(prices.BROAD, "#")
            rest = self.name(mask & ~EDGES)
            listed = rest.head[1:-1] if rest.head[:1] == "{" else str(rest)
            more = prices.OR_EDGE if self.is_broad(mask) else prices.NARROW_OR_EDGE
            return Name(rest.price + more, f"{{{listed},#}}")
        sounds = alphabet.sounds_in(mask)
        whole = alphabet.mask(sounds)
        if whole != mask:
            return self.narrowed(self.name(whole), self.prosody_of(mask))
        names = [self.natural[mask]] if mask in self.natural else []
        if not mask & alphabet.unwritable:
            names.insert(0, listed_name(sounds))
        if len(sounds) == 1 and names:
            return names[0]
        return min(names, key=lambda name: name.price, default=Name(prices.NEVER, "?"))

    def prosody_of(self, mask: int) -> int:
        whole = self.alphabet.mask(self.alphabet.sounds_in(mask))
        return next(prosody for prosody in self.prosodies if whole & prosody == mask)

    def narrowed(self, name: Name, prosody: int) -> Name:
        extra = self.prosodies[prosody]
        return Name(name.price + extra.price, name.head, name.terms + extra.terms, extra.tone)

    def widened(self, mask: int) -> int:
        """The least set that has a name and holds these symbols."""
        whole = self.alphabet.mask(self.alphabet.sounds_in(mask))
        fits = [whole & prosody for prosody in self.prosodies if not mask & ~prosody]
        return min(fits, key=int.bit_count, default=whole | mask & EDGES)

    def _around(self, mask: int) -> int:
        """The smallest natural class that holds these symbols, with any edge among them."""
        fits = [natural for natural in self.natural if not mask & ~EDGES & ~natural]
        return min(fits, key=int.bit_count, default=self.widened(mask)) | mask & EDGES

    def _covering(self, wanted: int, barred: int, slack: float = 0) -> tuple[int, Name] | None:
        """The plainest natural class with all the wanted symbols and none of the barred; or the
        smallest of those whose price is within `slack` of that one's."""
        fits = [
            (mask, name)
            for mask, name in self.natural.items()
            if not wanted & ~mask and not barred & mask
        ]
        most = min((name.price for _, name in fits), default=0) + slack
        plain = (fit for fit in fits if fit[1].price <= most)
        return min(plain, key=lambda fit: (fit[0].bit_count(), fit[1].price), default=None)


def listed_name(sounds: list[Sound]) -> Name:
    if len(sounds) == 1:
        return Name(prices.SOUND, sounds[0].text)
    # A sound with and without a diacritic is little more than one sound.
    bases = len({sound.base for sound in sounds})
    price = prices.SOUND + prices.MEMBER * (bases - 1) + prices.MARKED * (len(sounds) - bases)
    return Name(price, "{" + ",".join(sound.text for sound in sounds) + "}")


def _term_price(term: str) -> float:
    """A class told by what it lacks is a little less natural."""
    return prices.TERM + 0.25 * (term[0] == "-")
