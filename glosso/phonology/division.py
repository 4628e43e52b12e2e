"""Finding where syllables end, quickly enough for a whole lexicon."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from threading import Lock
from typing import NamedTuple

from glosso.phonology.shapes import Slot, Variant
from glosso.phonology.sounds import Sound

_MOST_REMEMBERED = 200_000


class _Kind(NamedTuple):
    """All that matters of a sound here. Words whose sounds are of the same kinds divide alike."""

    slots: frozenset[Slot]
    syllabic: bool
    sonority: int
    in_onset: str


class _State:
    """The rest of every shape that the syllable so far could be."""

    def __init__(self, rests: frozenset[Variant]) -> None:
        self.rests = rests
        self.complete = () in rests
        self.next: dict[str, _State | None] = {}


class Divider:
    """Divides words by shapes. Each kind of sound has a one-character code."""

    def __init__(self, variants: Iterable[Variant], onsets: Iterable[Sequence[Sound]]) -> None:
        self.start = _State(frozenset(variants))
        self._slots = {slot for variant in self.start.rests for slot in variant}
        self._states = {self.start.rests: self.start}
        self._kinds: dict[str, _Kind] = {}
        self._codes: dict[str, str] = {}
        self._lock = Lock()
        onsets = list(onsets)
        self._in_onsets = {sound.ipa for onset in onsets for sound in onset}
        self._onsets = {self.encode(onset) for onset in onsets}
        self._ends: dict[str, tuple[int, ...] | None] = {}
        self._ranks: dict[str, int] = {}

    def code(self, sound: Sound) -> str:
        if code := self._codes.get(sound.ipa):
            return code
        kind = _Kind(
            frozenset(slot for slot in self._slots if slot.takes(sound)),
            sound.is_syllabic,
            0 if sound.is_syllabic else sound.sonority,
            sound.ipa if sound.ipa in self._in_onsets else "",
        )
        with self._lock:
            fresh = chr(ord("A") + len(self._kinds))
            code = next((code for code, known in self._kinds.items() if known == kind), fresh)
            self._kinds[code] = kind
            self._codes[sound.ipa] = code
        return code

    def role(self, sound: Sound) -> Hashable:
        """All that matters of a sound here, apart from its sonority."""
        return self._kinds[self.code(sound)]._replace(sonority=0)

    def encode(self, sounds: Iterable[Sound]) -> str:
        return "".join([self._codes.get(sound.ipa) or self.code(sound) for sound in sounds])

    def ends(self, codes: str) -> tuple[int, ...] | None:
        """Where each syllable ends, for a word given as codes; None if it has no division."""
        try:
            return self._ends[codes]
        except KeyError:
            if len(self._ends) > _MOST_REMEMBERED:
                self._ends.clear()
            found = self._ends[codes] = self._divide(codes)
            return found

    def reach(self, codes: str) -> int:
        """How many sounds can be read before no syllable could go on."""
        states = {self.start}
        for index, code in enumerate(codes):
            states = {after for state in states if (after := self.step(state, code))}
            if not states:
                return index
            if any(state.complete for state in states):
                states.add(self.start)
        return len(codes)

    def step(self, state: _State, code: str) -> _State | None:
        if code not in state.next:
            slots = self._kinds[code].slots
            rests = frozenset(rest[1:] for rest in state.rests if rest and rest[0] in slots)
            state.next[code] = self._states.setdefault(rests, _State(rests)) if rests else None
        return state.next[code]

    def _divide(self, codes: str) -> tuple[int, ...] | None:
        """Works from the end, so that each syllable stops only where the rest can be divided."""
        length = len(codes)
        best = [0] * length
        # How good the onset of a syllable that starts here is; None where none can start.
        ranks: list[int | None] = [None] * length + [length]
        nucleus = length
        for start in range(length - 1, -1, -1):
            if self._kinds[codes[start]].syllabic:
                nucleus = start
            state: _State | None = self.start
            top, end = None, start
            while end < length and state:
                code = codes[end]
                state = state.next[code] if code in state.next else self.step(state, code)
                end += 1
                rank = ranks[end]
                if state and state.complete and rank is not None and (top is None or rank >= top):
                    top, best[start] = rank, end
            if top is not None:
                ranks[start] = self._rank(codes[start:nucleus]) if nucleus < length else -length
        if ranks[0] is None:
            return None
        ends, at = [], 0
        while at < length:
            at = best[at]
            ends.append(at)
        return tuple(ends)

    def _rank(self, onset: str) -> int:
        """Longer is better for an onset that rises in sonority, and worse for one that does not."""
        if len(onset) < 2:
            return len(onset)
        if onset not in self._ranks:
            self._ranks[onset] = len(onset) if self._good(onset) else -len(onset)
        return self._ranks[onset]

    def _good(self, onset: str) -> bool:
        """An allowed onset may go on rising: with `st` allowed, so is `str`."""
        allowed = max((len(known) for known in self._onsets if onset.startswith(known)), default=1)
        levels = [self._kinds[code].sonority for code in onset[allowed - 1 :]]
        return all(low < high for low, high in pairwise(levels))
