"""Puts a word's syllables and stress in order: when it is read, and again after each change."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial, reduce
from itertools import pairwise
from operator import or_
from typing import Any, NamedTuple

from glosso.changes.engine.blocks import Cells, Remark, Remarks
from glosso.changes.engine.phrases import BREAK, DIVIDED
from glosso.changes.notations.textbook import marks as m
from glosso.changes.problems import Notice
from glosso.phonology import Sound, Templates

# The stressed syllable's index; a negative one counts from the end.
_POSITIONS = {"initial": 0, "second": 1, "final": -1, "penult": -2, "antepenult": -3}
STRESS_RULES = (*_POSITIONS, "latin", "none")
STRESS_ALIASES = {"first": "initial", "last": "final", "ultima": "final", "ultimate": "final"}
STRESS_ALIASES |= {"penultimate": "penult", "antepenultimate": "antepenult"}


class _Kind(NamedTuple):
    syllabic: bool
    sonority: int
    other: Hashable


class Prosody:
    """With `divide_all` and no templates, words without dots are divided by sonority alone."""

    def __init__(
        self,
        sound: Callable[[int], Sound],
        templates: Templates | None = None,
        divide_all: bool = False,
    ) -> None:
        self._sound, self.templates, self.divide_all = sound, templates, divide_all
        self.settling = Remark(self._settled, self._kind, _link, m.UNSETTLED)
        self.dividing = Remark(self._settled, self._kind, _link)

    def stressing(self, rule: str) -> Remark:
        kind = partial(self._kind, with_length=rule == "latin")
        return Remark(partial(self._stressed, rule), kind, _link)

    def _kind(self, number: int, with_length: bool = False) -> _Kind:
        sound = self._sound(number)
        slots = self.templates and self.templates.divider.role(sound)
        long = with_length and sound.features["long"] > 0
        return _Kind(sound.is_syllabic, sound.sonority, (slots, long))

    def _settled(self, numbers: Cells, marks: Cells) -> Remarks:
        if not numbers:
            return (marks[0] & m.MORPHEME,), ()
        sounds = list(map(self._sound, numbers))
        vowels = [sound.is_syllabic for sound in sounds]
        starts = _starts(marks)
        every = reduce(or_, marks)
        word = every & m.WHOLE_WORD
        fresh = bool(every & m.FRESH)
        if (
            not word & m.DOTTED
            and not self.templates
            and any(marks[at] & m.DOT for at in starts[1:])
        ):
            word, fresh = word | DIVIDED | m.DOTTED, True
        if fresh and any(
            marks[at] & m.STRESS and not marks[at] & (m.DOT | m.MORPHEME) for at in starts[1:]
        ):
            word |= m.TERSE
        stresses = _stresses(vowels, marks, starts, bool(word & DIVIDED))

        notes: tuple[Notice, ...] = ()
        if self.templates:
            ends = self.templates.ends(sounds)
            starts = [0, *ends[:-1]] if ends else by_sonority(sounds)
            if not ends and not word & m.MISFIT:
                notes = (self._misfit(self.templates),)
            word = word & ~m.MISFIT | DIVIDED | (0 if ends else m.MISFIT)
        elif self.divide_all and not word & m.DOTTED:
            starts, word = by_sonority(sounds), word | DIVIDED
        elif not word & DIVIDED:
            return _undivided(sounds, marks, stresses), ()
        elif fresh:
            starts = _at_morphemes(vowels, marks, starts)
            word |= m.IRREGULAR if _regular(sounds, starts) != starts else 0
        elif not word & m.IRREGULAR:
            starts = _regular(sounds, starts)
        return _divided(marks, starts, stresses, word), notes

    @staticmethod
    def _misfit(templates: Templates) -> Notice:
        cause = f"A word does not fit the syllables {' '.join(templates.shapes)}."
        return Notice(cause, hint="It was divided by sonority instead.")

    def _stressed(self, rule: str, numbers: Cells, marks: Cells) -> Remarks:
        sounds = list(map(self._sound, numbers))
        divided = marks[0] & DIVIDED
        cleared = [mark & ~(m.STRESS if divided else m.STRESS | BREAK) for mark in marks]
        if sounds and rule != "none":
            edges = [*(_starts(marks) if divided else by_sonority(sounds)), len(sounds)]
            syllables = [sounds[start:end] for start, end in pairwise(edges)]
            index = _POSITIONS.get(rule)
            if index is None:
                index = -2 if len(syllables) > 1 and _is_heavy(syllables[-2]) else -3
            index = max(0, len(syllables) + index) if index < 0 else min(index, len(syllables) - 1)
            cleared[edges[index]] |= BREAK | m.PRIMARY | m.RESTRESSED
        return self._settled(numbers, tuple(cleared))


def _link(kind: _Kind, following: _Kind | None) -> Any:
    """All that sonority decides is whether two consonants rise, so far fewer words differ."""
    cluster = following is not None and not kind.syllabic and not following.syllabic
    return kind.syllabic, kind.other, cluster and following and kind.sonority < following.sonority


def _is_heavy(syllable: Sequence[Sound]) -> bool:
    nucleus = next((at for at, sound in enumerate(syllable) if sound.is_syllabic), None)
    return nucleus is None or nucleus < len(syllable) - 1 or syllable[nucleus].features["long"] > 0


def _starts(marks: Cells) -> list[int]:
    return [0, *(at for at in range(1, len(marks) - 1) if marks[at] & BREAK)]


def _stresses(vowels: list[bool], marks: Cells, starts: list[int], divided: bool) -> dict[int, int]:
    """The cells that bear a stress: vowels, or a consonant that its stressed vowel left behind."""
    stresses: dict[int, int] = {}
    for start, end in pairwise([*starts, len(vowels)]):
        stressed = [at for at in range(start, end) if marks[at] & m.STRESS]
        bearers = [at for at in stressed if vowels[at]]
        bearers = (bearers[:1] if divided else bearers) or stressed[:1]
        written = [at for at in range(start, end) if marks[at] & m.RESTRESSED]
        if written and (divided or not all(vowels[at] for at in bearers)):
            bearers = []
        own = {at: marks[at] & m.STRESS for at in bearers}
        for at in sorted(written, key=lambda at: marks[at] & m.STRESS):
            own[_nucleus(vowels, at, start, end)] = marks[at] & m.STRESS
        for at, stress in own.items():
            if stress:
                stresses[_nucleus(vowels, at, start, end)] = stress
    return stresses


def _nucleus(vowels: list[bool], at: int, start: int, end: int) -> int:
    nearby = (*range(at, end), *range(at - 1, start - 1, -1))
    return next((cell for cell in nearby if vowels[cell]), at)


def _onset(sounds: Sequence[Sound], vowel: int) -> int:
    """Where the vowel's syllable starts: at the longest cluster that rises in sonority."""
    if not any(sound.is_syllabic for sound in sounds[:vowel]):
        return 0
    at = vowel
    while not sounds[at - 1].is_syllabic and (
        at == vowel or sounds[at - 1].sonority < sounds[at].sonority
    ):
        at -= 1
    return at


def by_sonority(sounds: Sequence[Sound]) -> list[int]:
    return [_onset(sounds, at) for at, sound in enumerate(sounds) if sound.is_syllabic] or [0]


def _regular(sounds: Sequence[Sound], starts: list[int]) -> list[int]:
    """Joins a syllable with no vowel to its neighbour, and splits one with two vowels apart."""
    regular: list[int] = []
    for start, end in pairwise([*starts, len(sounds)]):
        runs = [
            at
            for at in range(start, end)
            if sounds[at].is_syllabic and (at == start or not sounds[at - 1].is_syllabic)
        ]
        regular += [start, *(_onset(sounds, at) for at in runs[1:])] if runs else []
    return [0, *regular[1:]]


def _at_morphemes(vowels: list[bool], marks: Cells, starts: list[int]) -> list[int]:
    """In `pa.ta-ka` the hyphen stands for a dot; in `pa.t-a` it does not."""
    found = []
    for start, end in pairwise([*starts, len(vowels)]):
        found.append(start)
        for at in range(start + 1, end):
            if marks[at] & m.MORPHEME and any(vowels[found[-1] : at]) and any(vowels[at:end]):
                found.append(at)
    return found


def _undivided(sounds: Sequence[Sound], marks: Cells, stresses: dict[int, int]) -> Cells:
    """A stress mark covers everything up to and including the next vowel."""
    settled = [mark & m.MORPHEME for mark in marks]
    vowels = [sound.is_syllabic for sound in sounds]
    for at, stress in sorted(stresses.items(), key=lambda item: -item[1]):
        vowel = first = _nucleus(vowels, at, 0, len(vowels))
        while first and not vowels[first - 1]:
            first -= 1
        marked = (cell for cell in range(first, vowel + 1) if marks[cell] & BREAK)
        start = next(marked, _onset(sounds, vowel))
        for cell in range(start, vowel + 1):
            settled[cell] = settled[cell] & ~m.STRESS | stress
        settled[start] |= BREAK
    return tuple(settled)


def _divided(marks: Cells, starts: list[int], stresses: dict[int, int], word: int) -> Cells:
    settled = [mark & m.MORPHEME | word for mark in marks]
    for start, end in pairwise([*starts, len(marks) - 1]):
        stress = min((level for at, level in stresses.items() if start <= at < end), default=0)
        if stress:
            settled[start:end] = [mark | stress for mark in settled[start:end]]
        if start or stress:
            settled[start] |= BREAK
        implied = (stress and word & m.TERSE) or marks[start] & (m.MORPHEME | m.DOT) in _BARE_EDGES
        if start and word & m.DOTTED and not implied:
            settled[start] |= m.DOT
    return tuple(settled)


_BARE_EDGES = (m.HYPHEN, m.EQUALS, m.PLUS)
