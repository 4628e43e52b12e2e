"""Where a word is written out and read again: between notations, and at either end."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias
from unicodedata import combining, normalize

from glosso.analysis.backwards.automata import Automaton, Symbols, TooIntricate, explore
from glosso.analysis.backwards.relations import Relation, Site
from glosso.analysis.backwards.sites import MOST_SITES
from glosso.analysis.cascade import AnyScript
from glosso.changes.engine.phrases import FIRST_SOUND, Phrase
from glosso.changes.engine.program import Script
from glosso.changes.problems import WordError
from glosso.language.forms import key
from glosso.phonology import segments
from glosso.phonology.cutting import TONE_LETTERS

Texts: TypeAlias = Mapping[int, str]

_LONGEST_SOUND = 5
_FIRST_MARK = 0x110000  # Beyond any sound's number, and any character's.
_PASSED_OVER = dict.fromkeys(map(ord, ".ˈˌ-=+‐‑" + TONE_LETTERS))


def texts_of(sounds: Iterable[int], script: AnyScript) -> dict[int, str]:
    if isinstance(script, Script):
        return {n: script.spell(Phrase.of([n])) for n in sorted(sounds)}
    return {n: chr(n) for n in sorted(sounds)}


def with_marks(texts: Texts, marks: Iterable[str]) -> tuple[Relation, Texts]:
    """Lets these marks turn up anywhere: syllables write them, and the next reader may see them."""
    added = dict(enumerate(sorted(marks), _FIRST_MARK))
    sites = [Site((), (number,), rank=rank) for number in added for rank in (0, 1)]
    return Relation(sites, frozenset(texts)), {**texts, **added}


def reading(texts: Texts, script: AnyScript) -> Relation:
    """From sounds that are spelt so, to the sounds into which a script cuts their spelling."""

    def read(text: str) -> Symbols | None:
        try:
            if not isinstance(script, Script):
                return tuple(map(ord, script.read([text])[0]))
            sounds = script.read(text, []).sounds[1:-1]
        except WordError:
            return None
        return None if any(sound < FIRST_SOUND for sound in sounds) else sounds

    def joins(one: str, other: str) -> bool:
        if not (one and other):
            return False
        return bool(combining(other[0])) or (
            isinstance(script, Script) and script.joined[one[-1], other[0]]
        )

    followers = {n: [m for m in texts if joins(texts[n], texts[m])] for n in texts}
    results: dict[Symbols, Symbols | None] = {}
    sites, runs = list[Site](), list[Symbols](zip(texts))
    for _ in range(_LONGEST_SOUND):
        if len(runs) > MOST_SITES:
            raise TooIntricate
        growing = []
        for run in runs:
            result = results[run] = read(normalize("NFC", "".join(texts[n] for n in run)))
            halves = ((results.get(run[:at]), results.get(run[at:])) for at in range(1, len(run)))
            new = not any(a is not None and b is not None and a + b == result for a, b in halves)
            if result is not None and new:
                sites.append(Site(run, result))
            # A symbol of three letters or more shows no sign of itself in its first two.
            if (new or len(run) < 4) and len(set(run[-3:])) >= len(run[-3:]) - (len(run) < 4):
                growing.append(run)
        runs = [
            (*run, n) for run in growing for n in followers[run[-1]] if _plausible(run, n, texts)
        ]
    same = all(site.target == site.result for site in sites)
    return Relation(sites, frozenset(site.target[0] for site in sites) if same else frozenset())


def _plausible(run: Symbols, number: int, texts: Texts) -> bool:
    """No sound is spelt with the same diacritic twice."""
    return number not in run or texts[number].isascii() or len(run) == 1


def spelling_as(word: str, texts: Texts) -> Automaton:
    """The rows of sounds that spell the word, stress and syllables aside."""

    def moves(rest: str) -> Iterator[tuple[int, Hashable]]:
        for number, text in texts.items():
            for spelt in _spellings(text):
                if rest.startswith(spelt):
                    yield number, rest[len(spelt) :]

    return explore(sorted(_spellings(word)), moves, lambda rest: not rest)


@lru_cache(maxsize=1 << 12)
def _spellings(text: str) -> frozenset[str]:
    usual = "".join(sound.ipa + sound.tone for sound in segments(text))
    return frozenset(normalize("NFD", key(each)).translate(_PASSED_OVER) for each in (text, usual))
