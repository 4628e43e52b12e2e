"""Making up words from an inventory and syllable shapes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from glosso.errors import GlossoError
from glosso.phonology.bans import SYLLABLE_EDGE, WORD_EDGE, BannedClusters, Progress
from glosso.phonology.cutting import Cutter
from glosso.phonology.sounds import Sound
from glosso.phonology.weights import MOST_SYLLABLES, Stock
from glosso.wording import counted

if TYPE_CHECKING:
    from glosso.phonology.templates import Templates

# After this many misses in a row, few new words are left, and listing them beats drawing lots.
_PATIENCE = 60
# Draws that may break a ban before a word is built around the bans instead.
_BLIND_DRAWS = 6
# The search has this many steps, and earns more with each legal word, so it always ends.
_STEPS = 200_000
_STEPS_PER_SOUND = 60

Sounds = tuple[Sound, ...]


class TooFewWords(GlossoError):
    """Fewer words exist than were asked for. `words` has those that were found.

    They are all that exist, unless the search had to give up: then `complete` is False.
    """

    words: Sequence[str] = ()
    complete = True


class _GaveUp(Exception):
    pass


class _Point(NamedTuple):
    """All that decides how a word can go on. `shape` is -1 between syllables."""

    syllables_left: int
    shape: int
    slot: int
    progress: Progress
    last: Sound | None


@dataclass
class _Frame:
    point: _Point
    sounds: Sounds
    onward: Iterator[tuple[_Point, Sounds]]
    fruitful: bool = False


class Generator:
    """One call's worth of words."""

    def __init__(
        self, stock: Stock, banned: BannedClusters, templates: Templates, random: Random
    ) -> None:
        self._stock, self._banned, self._templates, self._random = stock, banned, templates, random
        self._dead_ends: set[_Point] = set()
        self._steps = _STEPS

    def words(self, count: int, lengths: dict[int, float], avoid: Iterable[str]) -> list[str]:
        if not self._stock.shapes and count:
            raise TooFewWords("No syllable can be made from these sounds and shapes.")
        taken = {_key(word, self._stock.cutter) for word in avoid}
        found: list[str] = []
        misses: Counter[int] = Counter()
        listings: dict[int, Iterator[Sounds]] = {}
        complete = True
        while len(found) < count and lengths:
            length = self._length(lengths)
            if misses[length] >= _PATIENCE and length not in listings:
                listings[length] = self._search(length)
            try:
                sounds = next(listings[length], None) if length in listings else self._draw(length)
            except _GaveUp:
                sounds, complete, self._steps = None, False, _STEPS // MOST_SYLLABLES
            if sounds is None:
                lengths = {each: weight for each, weight in lengths.items() if each != length}
                continue
            misses[length] += 1
            text = "".join([sound.text for sound in sounds])
            key = tuple([sound.ipa for sound in sounds])
            if _key(text, self._stock.cutter) == key and self._allowed(sounds):
                self._steps += _STEPS_PER_SOUND * len(sounds)
                if key not in taken:
                    taken.add(key)
                    found.append(text)
                    misses[length] = 0
            else:
                self._steps -= 2 * len(sounds)
        if len(found) < count:
            raise _too_few(found, count, complete, bool(self._banned))
        return found

    def _allowed(self, sounds: Sounds) -> bool:
        return self._banned.allows(sounds, self._templates)

    def _length(self, lengths: dict[int, float]) -> int:
        if len(set(lengths.values())) == 1:
            return self._random.choice(list(lengths))
        return self._random.choices(list(lengths), list(lengths.values()))[0]

    def _draw(self, length: int) -> Sounds | None:
        """A word by lot, of this length however hard the bans make that; None if there is none."""
        stock, random = self._stock, self._random
        for _ in range(_BLIND_DRAWS):
            shapes = random.choices(stock.shapes, cum_weights=stock.first_totals)
            shapes += random.choices(stock.shapes, cum_weights=stock.later_totals, k=length - 1)
            sounds = tuple(
                random.choices(pool, cum_weights=totals)[0] if totals else random.choice(pool)
                for pools in shapes
                for pool, _, totals in pools
            )
            if self._allowed(sounds):
                return sounds
        return next(self._search(length), None)

    def _search(self, length: int) -> Iterator[Sounds]:
        """Every word that some division saves from the bans, likely ones first.

        A point that led to no word is never tried again, so a hopeless search is short.
        """
        progress = self._banned.advance(frozenset(), WORD_EDGE)
        assert progress is not None
        start = _Point(length, -1, 0, progress, None)
        stack = [_Frame(start, (), self._onward(start, ()))]
        seen: set[tuple[_Point, Sounds]] = set()
        while stack:
            self._steps -= 1
            if self._steps < 0:
                raise _GaveUp
            frame = stack[-1]
            step = next(frame.onward, None)
            if step is None:
                stack.pop()
                if not frame.fruitful:
                    self._dead_ends.add(frame.point)
                elif stack:
                    stack[-1].fruitful = True
            elif step[0] in self._dead_ends:
                continue
            elif step in seen:
                # The same sounds, divided another way.
                frame.fruitful = True
            elif step[0].syllables_left:
                if step[0].shape < 0:
                    seen.add(step)
                stack.append(_Frame(*step, self._onward(*step)))
            else:
                frame.fruitful = True
                yield step[1]

    def _onward(self, point: _Point, sounds: Sounds) -> Iterator[tuple[_Point, Sounds]]:
        stock, left = self._stock, point.syllables_left
        if point.shape < 0:
            for shape in self._shuffled(stock.later if sounds else stock.first):
                yield point._replace(shape=shape), sounds
            return
        pools = stock.shapes[point.shape]
        pool = pools[point.slot]
        for index in self._shuffled(pool.weights):
            sound = pool.sounds[index]
            progress = self._banned.advance(point.progress, sound)
            if progress is None or (point.last, sound) in stock.fusing:
                continue
            last = sound if stock.fusing else None
            if point.slot + 1 < len(pools):
                yield _Point(left, point.shape, point.slot + 1, progress, last), (*sounds, sound)
                continue
            progress = self._banned.advance(progress, SYLLABLE_EDGE if left > 1 else WORD_EDGE)
            if progress is not None:
                yield _Point(left - 1, -1, 0, progress, last), (*sounds, sound)

    def _shuffled(self, weights: list[float]) -> list[int]:
        """Indices in the order in which a weighted draw without replacement gives them."""
        self._steps -= len(weights) // 8
        waits = [self._random.expovariate(weight) for weight in weights]
        return sorted(range(len(weights)), key=waits.__getitem__)


def _too_few(found: list[str], count: int, complete: bool, has_bans: bool) -> TooFewWords:
    number = f"Only {counted(len(found), 'new word')}" if found else "No new word"
    if complete:
        cause = f"{number} {'fit' if len(found) > 1 else 'fits'}"
    else:
        cause = f"{number} turned up before the search gave up"
    asked = f", and {count:,} were asked for." if found else "."
    hint = f"Allow more syllables, {'lift a ban, ' * has_bans}or add sounds or shapes."
    error = TooFewWords(cause + asked, hint=hint)
    error.words, error.complete = found, complete
    return error


@lru_cache(maxsize=1 << 14)
def _key(word: str, cutter: Cutter) -> tuple[str, ...]:
    return tuple([sound.ipa for sound in cutter.cut(word)])
