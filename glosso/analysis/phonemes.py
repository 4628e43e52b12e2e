"""What a word list shows of its sounds: minimal pairs, environments and functional load."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import log2
from typing import NamedTuple

from glosso.analysis.inputs import Item, Result, Sounds, WordList, Words, said, word_list
from glosso.analysis.progress import Progress, reporting, watching, within
from glosso.language.forms import key
from glosso.phonology import Mark, Sound, Word, distance
from glosso.phonology.cutting import Symbols
from glosso.wording import counted

EDGE = "#"
Contrast = tuple[str, str]
Places = dict[str, dict[tuple[str, str], dict[str, None]]]


class Cell(NamedTuple):
    """A sound in a word, or the gap between words. A vowel has its syllable's stress mark."""

    ipa: str
    tone: str = ""
    stress: str = ""


@dataclass(frozen=True, repr=False)
class MinimalPairs(Result):
    """`contrasts` has the best attested first. `glosses` has each word's meaning, if known."""

    contrasts: dict[Contrast, tuple[tuple[str, str], ...]]
    glosses: dict[str, str] = field(compare=False)
    stopped: bool = False

    def between(self, one: str, other: str) -> tuple[tuple[str, str], ...]:
        """The pairs for two sounds, with the word that has `one` first."""
        known = {(key(a), key(b)): pairs for (a, b), pairs in self.contrasts.items()}
        turned = tuple((b, a) for a, b in known.get((key(other), key(one)), ()))
        return known.get((key(one), key(other)), turned)

    def __len__(self) -> int:
        return sum(map(len, self.contrasts.values()))

    def __str__(self) -> str:
        lines = [
            f"{a} ~ {b}: {', '.join(' ~ '.join(pair) for pair in pairs)}"
            for (a, b), pairs in self.contrasts.items()
        ]
        return said(lines, self.stopped, "No minimal pairs.")


@dataclass(frozen=True, repr=False)
class Environments(Result):
    """For each sound, the words in which it stands between each two neighbours."""

    of: dict[str, dict[tuple[str, str], tuple[str, ...]]]
    stopped: bool = False

    def __str__(self) -> str:
        lines = [
            f"{sound}: {' '.join(f'{before}_{after}' for before, after in places)}"
            for sound, places in self.of.items()
        ]
        return said(lines, self.stopped)


class Load(NamedTuple):
    """`entropy` is the share of the word list's entropy that a merger would lose."""

    sounds: Contrast
    pairs: int
    entropy: float


@dataclass(frozen=True, repr=False)
class FunctionalLoad(Result):
    loads: tuple[Load, ...]
    words: int
    stopped: bool = False

    def of(self, one: str, other: str) -> Load:
        wanted = {key(one), key(other)}
        found = (load for load in self.loads if set(map(key, load.sounds)) == wanted)
        return next(found, Load((one, other), 0, 0.0))

    def __str__(self) -> str:
        lines = [
            f"{' ~ '.join(sounds)}: {counted(pairs, 'minimal pair')}, {entropy:.2%}"
            for sounds, pairs, entropy in self.loads
        ]
        return said(lines, self.stopped, "No merger of two sounds would make any words alike.")


def minimal_pairs(
    words: Words,
    sounds: Sounds | None = None,
    *,
    symbols: Symbols = None,
    progress: Progress | None = None,
) -> MinimalPairs:
    """Words that differ in one sound. Given one sound, its contrasts; given more, those among them.

    Two forms with the same gloss are variants of one word, and no pair.
    """
    found: dict[Contrast, dict[tuple[str, str], None]] = defaultdict(dict)
    glosses = {}
    with watching(progress) as watch:
        listed = word_list(words, symbols, within(watch.report, 0, 0.3))
        glosses = {item.form: item.gloss for item in listed.items if item.gloss}
        twins = near_twins(listed, listed.named(sounds), within(watch.report, 0.3, 1))
        for contrast, one, other in twins:
            if not is_variant(one, other):
                found[contrast][one.form, other.form] = None
    ranked = sorted(found.items(), key=lambda entry: -len(entry[1]))
    contrasts = {contrast: tuple(pairs) for contrast, pairs in ranked}
    return MinimalPairs(contrasts, glosses, watch.stopped)


def environments(
    words: Words,
    sounds: Sounds | None = None,
    *,
    symbols: Symbols = None,
    progress: Progress | None = None,
) -> Environments:
    """Where each sound occurs: what stands before and after it, with # for a word's edge."""
    found: Places = {}
    with watching(progress) as watch:
        listed = word_list(words, symbols, within(watch.report, 0, 0.5))
        note_places(found, listed, listed.named(sounds), within(watch.report, 0.5, 1))
    return in_order(found, watch.stopped)


def note_places(found: Places, listed: WordList, asked: list[Sound], report: Progress) -> None:
    """It fills `found` as it goes, so that a stop loses nothing."""
    spelt = {sound.ipa: str(sound) for sound in listed.sounds} | {EDGE: EDGE}
    found.update({str(sound): defaultdict(dict) for sound in asked})
    for item in reporting(listed.items, report, "Noting where each sound stands"):
        row = [EDGE, *(spelt[cell.ipa] for cell in cells(item.word)), EDGE]
        for before, sound, after in zip(row, row[1:], row[2:], strict=False):
            if sound in found:
                found[sound][before, after][item.form] = None


def in_order(found: Places, stopped: bool = False) -> Environments:
    of = {
        sound: {place: tuple(places[place]) for place in sorted(places)}
        for sound, places in found.items()
    }
    return Environments(of, stopped)


def functional_load(
    words: Words,
    sounds: Sounds | None = None,
    *,
    symbols: Symbols = None,
    progress: Progress | None = None,
) -> FunctionalLoad:
    """How much each contrast does to keep words apart, with every word counted once."""
    loads, total = [], 0
    with watching(progress) as watch:
        listed = word_list(words, symbols, within(watch.report, 0, 0.1))
        asked, total = listed.named(sounds), len(listed.items)
        twins = near_twins(listed, asked, within(watch.report, 0.1, 0.3))
        pairs = Counter(contrast for contrast, _, _ in _distinct(twins))
        mergers = _Mergers(listed, within(watch.report, 0.3, 0.4))
        contrasts = list(_contrasts(listed, asked))
        for number, (one, other) in enumerate(contrasts):
            watch.report(0.4 + 0.6 * number / len(contrasts), f"Merging {one} and {other}")
            share = mergers.entropy_lost(one, other)
            if share or len(asked) == 2:
                load = Load((str(one), str(other)), pairs[str(one), str(other)], share)
                loads.append(((-round(share, 12), distance(one, other)), load))
    return FunctionalLoad(tuple(load for _, load in sorted(loads)), total, watch.stopped)


class _Mergers:
    """Words are held as text with a character for each cell, so a merger is one `translate`."""

    def __init__(self, listed: WordList, report: Progress) -> None:
        self._codes: dict[Cell, str] = {}
        self._counts: Counter[str] = Counter()
        self._having: dict[str, dict[str, None]] = defaultdict(dict)
        for item in reporting(listed.items, report, "Counting the words"):
            row = cells(item.word)
            text = "".join([self._codes.setdefault(cell, chr(len(self._codes))) for cell in row])
            self._counts[text] += 1
            for cell in row:
                self._having[cell.ipa][text] = None
        self._bits = _weight(len(listed.items)) - sum(map(_weight, self._counts.values()))

    def entropy_lost(self, one: Sound, other: Sound) -> float:
        gone, kept = sorted((one.ipa, other.ipa), key=lambda ipa: len(self._having[ipa]))
        table = {
            ord(code): self._codes.get(cell._replace(ipa=kept), code)
            for cell, code in self._codes.items()
            if cell.ipa == gone
        }
        merged: dict[str, list[int]] = defaultdict(list)
        for text in self._having[gone]:
            if (after := text.translate(table)) != text:
                merged[after].append(self._counts[text])
        groups = ([*group, self._counts.get(text, 0)] for text, group in merged.items())
        bits = sum(_weight(sum(group)) - sum(map(_weight, group)) for group in groups)
        return bits / self._bits if bits else 0.0


def cells(word: Word) -> tuple[Cell, ...]:
    """Dots and hyphens are passed over."""
    row, stress = [], ""
    sounds = iter(word)
    for piece in word.pieces:
        if not isinstance(piece, Mark):
            sound = next(sounds)
            row.append(Cell(sound.ipa, sound.tone, stress if sound.is_syllabic else ""))
            stress = "" if sound.is_syllabic else stress
        elif piece.kind == "stress":
            stress = piece.text
        elif piece.kind == "space":
            row.append(Cell(EDGE))
    return tuple(row)


def is_variant(one: Item, other: Item) -> bool:
    return bool(one.gloss) and one.gloss == other.gloss


def near_twins(
    listed: WordList, asked: list[Sound], report: Progress
) -> Iterator[tuple[Contrast, Item, Item]]:
    """Each two words that differ in one sound alone, in the order of their contrast."""
    wanted = {(a.ipa, b.ipa): (str(a), str(b)) for a, b in _contrasts(listed, asked)}
    involved = {ipa for pair in wanted for ipa in pair}
    frames: dict[Hashable, list[tuple[str, Item]]] = defaultdict(list)
    for item in reporting(listed.items, report, "Pairing the words"):
        row = cells(item.word)
        for at, cell in enumerate(row):
            if (own := cell.ipa) in involved:
                earlier = frames[row[:at], cell[1:], row[at + 1 :]]
                for theirs, twin in earlier:
                    if (theirs, own) in wanted:
                        yield wanted[theirs, own], twin, item
                    elif (own, theirs) in wanted:
                        yield wanted[own, theirs], item, twin
                earlier.append((own, item))


def _contrasts(listed: WordList, asked: list[Sound]) -> Iterable[tuple[Sound, Sound]]:
    if len(asked) == 1:
        return [(asked[0], other) for other in listed.sounds if other != asked[0]]
    return combinations(asked, 2)


def _distinct(twins: Iterable[tuple[Contrast, Item, Item]]) -> set[tuple[Contrast, str, str]]:
    return {(contrast, a.form, b.form) for contrast, a, b in twins if not is_variant(a, b)}


def _weight(count: int) -> float:
    return count * log2(count) if count else 0.0
