"""Finding ancestors by trial: candidates that come out near the word are altered and run again.

This needs no rule to be undone, so it works on any rules. It cannot tell when it has found all.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from glosso.analysis.alignment import unlikeness
from glosso.analysis.backwards.automata import Symbols
from glosso.analysis.backwards.forwards import Goal
from glosso.analysis.backwards.parent import Parent
from glosso.phonology import Sound

# In a candidate, this stands somewhere before the stressed vowel.
_STRESS = -1
_PARENTS, _CHILDREN, _KEPT = 16, 50, 400
# Added to a candidate's distance, so that short and unmarked words win a tie.
_PER_SOUND, _FOR_STRESS = 0.03, 0.2
# A candidate, and a result, lose this much each time that they are tried as a parent. That is what
# takes the search out of a dead end.
_TIRING, _TIRING_OF_RESULT = 0.3, 0.08
_NEAR_ENOUGH = 0.9


class Attempt(NamedTuple):
    score: float
    distance: float
    form: str
    results: tuple[str, ...]


class GuidedSearch:
    """The same question always gets the same answer. `nearest` is the best attempt so far."""

    def __init__(self, parent: Parent, goals: Sequence[Goal]) -> None:
        self._parent, self._goals, self._stressed = parent, goals, False
        self._random = Random(0)
        self._seen: set[Symbols] = set()
        self._pool: dict[Symbols, Attempt] = {}
        self._turns: Counter[object] = Counter()
        self._waiting: list[Symbols] = []
        self.nearest = Attempt(inf, inf, "", ())
        sounds = parent.sounds
        self._all = range(len(sounds))
        self._vowels = [n for n in self._all if sounds[n].is_syllabic] or list(self._all)
        self._consonants = [n for n in self._all if n not in self._vowels] or self._vowels
        self._like = {sound: self._ranked(sound) for sound in sounds}
        self._echoed = [[p for p in goal.pieces if isinstance(p, Sound)] for goal in goals]
        self._like |= {sound: self._ranked(sound) for word in self._echoed for sound in word}
        self.suggest(self._fresh((self._echo() for _ in range(4000)), 600))
        self.suggest(parent.examples)

    def suggest(self, words: Iterable[Symbols]) -> None:
        """Words to start from."""
        self._waiting += words

    def round(self, stressed: bool) -> list[Symbols] | None:
        """The ancestors among the next candidates, which if `stressed` may bear a stress mark.

        None if it can think of no more candidates.
        """
        batch, self._waiting, self._stressed = self._waiting, [], stressed
        batch = self._fresh(batch, len(batch))
        self._seen.update(batch)
        parents = self._parents()
        for word in parents:
            children = self._fresh(islice(self._altered(word, parents), 8 * _CHILDREN), _CHILDREN)
            self._seen.update(children)
            batch += children
        if not parents:
            batch += self._fresh((self._any_word() for _ in range(1000)), 500)
            self._seen.update(batch)
        return self._judge(batch) if batch else None

    def _fresh(self, words: Iterable[Symbols], most: int) -> list[Symbols]:
        found: dict[Symbols, None] = {}
        for word in words:
            if len(found) == most:
                break
            new = word not in self._seen and word.count(_STRESS) < 2
            if new and self._parent.has(_plain(word)):
                found[word] = None
        return list(found)

    def _judge(self, batch: list[Symbols]) -> list[Symbols]:
        forms = [self._parent.spell(_plain(word), _stress_in(word)) for word in batch]
        results = [goal.results(forms) for goal in self._goals]
        distances = [goal.distances(own) for goal, own in zip(self._goals, results, strict=True)]
        found = []
        for word, form, own, apart in zip(
            batch, forms, zip(*results, strict=True), zip(*distances, strict=True), strict=True
        ):
            if (distance := sum(apart)) == inf:
                continue
            if max(apart) < _NEAR_ENOUGH and all(map(Goal.is_met_by, self._goals, own)):
                found.append(_plain(word))
                distance = 0
            score = distance + _PER_SOUND * len(word) + _FOR_STRESS * (_STRESS in word)
            self._pool[word] = attempt = Attempt(score, distance, form, own)
            self.nearest = min(self.nearest, attempt)
        return list(dict.fromkeys(found))

    def _parents(self) -> list[Symbols]:
        """The best candidates, but not many that give the same result."""

        def promise(word: Symbols) -> float:
            score, distance, _, results = self._pool[word]
            tired = _TIRING_OF_RESULT * self._turns[results] if distance else 0
            return score + _TIRING * self._turns[word] + tired

        chosen, kept, alike = list[Symbols](), dict[Symbols, Attempt](), Counter[object]()
        for word in sorted(self._pool, key=promise):
            attempt = self._pool[word]
            alike[attempt.results] += 1
            rank = alike[attempt.results] if attempt.distance else 0
            if rank <= 8 and len(kept) < _KEPT:
                kept[word] = attempt
            if rank <= 2 and len(chosen) < _PARENTS:
                chosen.append(word)
        self._pool = kept
        self._turns.update([*chosen, *(kept[word].results for word in chosen)])
        return chosen

    def _altered(self, word: Symbols, others: Sequence[Symbols]) -> Iterator[Symbols]:
        random = self._random
        while True:
            at = random.randrange(len(word) + 1)
            if random.random() < 0.12:
                other = random.choice(others)
                cut = at * len(other) // len(word) + random.choice((-1, 0, 0, 1))
                yield random.choice((word[:at] + other[cut:], other[:cut] + word[at:]))
                continue
            child = self._edited(word, at)
            # Often a sound turns out right only if its neighbour changes as well.
            while random.random() < 0.3:
                child = self._edited(child, max(0, at + random.randint(-2, 2)))
            yield child

    def _edited(self, word: Symbols, at: int) -> Symbols:
        random, head, tail = self._random, word[:at], word[at:]
        lot = random.random()
        if lot < 0.07 and self._stressed:
            return (*_plain(head), _STRESS, *_plain(tail))
        if lot < 0.42 and tail and tail[0] != _STRESS:
            return (*head, self._sound(self._parent.sounds[tail[0]]), *tail[1:])
        if lot < 0.68:
            return (*head, self._sound(), *tail)
        if lot < 0.8:
            syllable = random.choice(self._consonants), random.choice(self._vowels)
            return head + syllable[:: random.choice((1, -1))] + tail
        if lot < 0.96:
            return head + tail[random.choice((1, 1, 2)) :]
        return head + tail[:2][::-1] + tail[2:]

    def _sound(self, old: Sound | None = None) -> int:
        """One like the old, or like one of the word's, or any."""
        random = self._random
        lot = random.random()
        if old and lot < 0.4:
            return self._near(old, 4)
        if lot < 0.6 and (word := random.choice(self._echoed)):
            return self._near(random.choice(word), 1.5)
        return random.choice(self._vowels if random.random() < 0.4 else self._all)

    def _ranked(self, sound: Sound) -> list[int]:
        return sorted(self._all, key=lambda n: unlikeness(sound, self._parent.sounds[n]))

    def _near(self, sound: Sound, spread: float) -> int:
        ranked = self._like[sound]
        return ranked[int(self._random.expovariate(1 / spread)) % len(ranked)]

    def _echo(self) -> Symbols:
        """The word in the parent's sounds, with some put back where sounds are often lost."""
        random, word = self._random, list[int]()
        spread, filling = random.choice((0.3, 1)), random.choice((0, 0.3, 0.7, 1))
        last = None
        for sound in random.choice(self._echoed):
            vowel = sound.is_syllabic
            if vowel == (last is None or last) and random.random() < filling:
                word.append(random.choice(self._consonants if vowel else self._vowels))
            word.append(self._near(sound, spread))
            last = vowel
        if not last and random.random() < filling:
            word.append(random.choice(self._vowels))
        return tuple(word)

    def _any_word(self) -> Symbols:
        return self._parent.words.wander(self._random, 1 + len(self._echoed[0]))


def _plain(word: Symbols) -> Symbols:
    return tuple(n for n in word if n != _STRESS) if _STRESS in word else word


def _stress_in(word: Symbols) -> int | None:
    return word.index(_STRESS) if _STRESS in word else None
