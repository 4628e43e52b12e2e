"""Whether sounds contrast, or are one phoneme's allophones, and by what rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, islice, product
from typing import Literal

from glosso.analysis.conditioning import Spot, conditions, spots
from glosso.analysis.inputs import Result, Sounds, WordList, Words, said, word_list
from glosso.analysis.phonemes import (
    Environments,
    Places,
    cells,
    in_order,
    is_variant,
    near_twins,
    note_places,
)
from glosso.analysis.progress import Progress, reporting, watching, within
from glosso.changes import SoundChanges
from glosso.errors import GlossoError
from glosso.phonology import Mark, Sound, distance
from glosso.phonology.cutting import Symbols, write_symbols
from glosso.wording import listed

Verdict = Literal["contrastive", "complementary", "overlapping", "free variation", "undecided"]
_Spots = dict[Sound, list[Spot]]

# An environment that costs more than this is a list of cases, and explains nothing.
_DEAREST = 4.6
_SIMILAR, _GLIDE = 2.4, 1.6
_FEW = 3


@dataclass(frozen=True, repr=False)
class Distribution(Result):
    """`rule` has a line for each allophone but the `basic` one, and was run on every word."""

    sounds: tuple[str, ...]
    verdict: Verdict
    reason: str
    pairs: tuple[tuple[str, str], ...]
    basic: str | None
    rule: str | None
    environments: Environments = field(compare=False)
    stopped: bool = False

    def __str__(self) -> str:
        return f"{self.reason}\n{self.rule}" if self.rule else self.reason


@dataclass(frozen=True, repr=False)
class Allophones(Result):
    found: tuple[Distribution, ...]
    stopped: bool = False

    def __str__(self) -> str:
        none = "No two similar sounds are in complementary distribution."
        return said((each.rule or "" for each in self.found), self.stopped, none)


def distribution(
    words: Words, sounds: Sounds, *, symbols: Symbols = None, progress: Progress | None = None
) -> Distribution:
    """Whether these sounds contrast. If they never do, the rule that says which stands where."""
    asked: list[Sound] = []
    with watching(progress) as watch:
        corpus = word_list(words, symbols, within(watch.report, 0, 0.2))
        asked = corpus.named(sounds)
        if len(asked) < 2:
            raise GlossoError("Give two sounds or more to compare.", hint="For example: t t͡ʃ.")
        where = _spots(corpus, within(watch.report, 0.2, 0.5))
        return _judged(corpus, asked, where, within(watch.report, 0.5, 1))[1]
    reason, nowhere = "Stopped before there was a verdict.", Environments({})
    return Distribution(tuple(map(str, asked)), "undecided", reason, (), None, None, nowhere, True)


def allophones(
    words: Words, *, symbols: Symbols = None, progress: Progress | None = None
) -> Allophones:
    """Similar sounds that a simple rule keeps apart, the most alike first."""
    found, explained = list[Distribution](), set[str]()
    with watching(progress) as watch:
        corpus = word_list(words, symbols, within(watch.report, 0, 0.1))
        where = _spots(corpus, within(watch.report, 0.1, 0.3))
        pairs, comparing = _similar_and_apart(corpus, where), within(watch.report, 0.3, 1)
        for number, pair in enumerate(pairs):
            report = within(comparing, number / len(pairs), (number + 1) / len(pairs))
            support = min(len(where[sound]) for sound in pair)
            # An allophone belongs to the nearest sound that will have it, and to no other.
            if support > 1 and explained.isdisjoint(map(str, pair)):
                cost, judged = _judged(corpus, list(pair), where, report)
                # A few words can be told apart by chance, if the rule is free to be intricate.
                rival = any(_clash(judged, earlier) for earlier in found)
                if judged.rule and support >= 2 * cost - 2 and not rival:
                    found.append(judged)
                    explained.update(sound for sound in judged.sounds if sound != judged.basic)
    return Allophones(tuple(found), watch.stopped)


def _similar_and_apart(corpus: WordList, where: _Spots) -> list[tuple[Sound, Sound]]:
    near = {sound: {(*spot[:2], *spot[-2:]) for spot in own} for sound, own in where.items()}
    pairs = [
        (one, other)
        for one, other in combinations(corpus.sounds, 2)
        if distance(one, other) <= (_SIMILAR if one.is_syllabic == other.is_syllabic else _GLIDE)
        and near[one].isdisjoint(near[other])
    ]
    return sorted(pairs, key=lambda pair: distance(*pair))


def _clash(one: Distribution, other: Distribution) -> bool:
    """A phoneme cannot become two things in the same place."""
    places = {(each.rule or "").partition("/")[2] for each in (one, other)}
    return one.basic == other.basic and len(places) == 1


def _spots(corpus: WordList, report: Progress) -> _Spots:
    where: _Spots = defaultdict(list)
    for item in reporting(corpus.items, report, "Noting what stands round each sound"):
        for sound, spot in spots(item.word):
            where[sound].append(spot)
    return where


def _judged(
    corpus: WordList, asked: list[Sound], where: _Spots, report: Progress
) -> tuple[float, Distribution]:
    names = listed(asked)
    every = reporting(corpus.items, within(report, 0, 0.1), f"Comparing {names}")
    corpus = corpus._replace(
        items=[item for item in every if any(s.toneless in asked for s in item.word)]
    )
    noted: Places = {}
    note_places(noted, corpus, asked, within(report, 0.1, 0.2))
    places = in_order(noted)
    twins = list(near_twins(corpus, asked, within(report, 0.2, 0.3)))
    contrasts = [twin for twin in twins if not is_variant(*twin[1:])]
    pairs = tuple(dict.fromkeys((a.form, b.form) for _, a, b in contrasts or twins))
    cost, basic, rule = 0.0, None, None
    verdict: Verdict
    if contrasts:
        verdict = "contrastive"
        reason = f"{listed(contrasts[0][0])} contrast: they alone tell {' from '.join(pairs[0])}."
    elif twins:
        verdict = "free variation"
        reason = f"{names} vary freely: {listed(pairs[0])} mean the same."
    elif best := min(_rules(corpus, asked, where, within(report, 0.3, 1)), default=None):
        verdict, (cost, basic, rule) = "complementary", best
        reason = f"{names} are in complementary distribution, and may be one phoneme, /{basic}/."
        if (rarest := min(len(where[sound]) for sound in asked)) < _FEW:
            reason += f" But one occurs only {'once' if rarest == 1 else 'twice'}."
        if max(distance(a, b) for a, b in combinations(asked, 2)) > 1.5 * _SIMILAR:
            reason += " But they sound very unlike, which speaks against it."
    elif shared := _overlap(places):
        verdict = "overlapping"
        reason = f"There is no minimal pair, but {shared}. So they probably contrast."
    else:
        verdict = "overlapping"
        reason = (
            f"{names} never have the same two neighbours, but no simple rule keeps them apart. "
            "They probably contrast, and more words would show it."
        )
    return cost, Distribution(tuple(map(str, asked)), verdict, reason, pairs, basic, rule, places)


def _overlap(places: Environments) -> str:
    for (a, mine), (b, theirs) in combinations(places.of.items(), 2):
        for place in mine:
            if place in theirs:
                words = f"{mine[place][0]}, {theirs[place][0]}"
                return f"{a} and {b} both occur in {'_'.join(place)} ({words})"
    return ""


def _rules(
    corpus: WordList, asked: list[Sound], where: _Spots, report: Progress
) -> Iterator[tuple[float, str, str]]:
    """For each sound that could be basic, the cheapest rules that give the words back."""
    own = {}
    for number, sound in enumerate(asked):
        report(0.5 * number / len(asked), f"Looking for a rule for {sound}")
        barred = [spot for other in asked if other != sound for spot in where[other]]
        found = conditions(where[sound], barred, corpus.sounds)
        own[sound] = [each for each in found[:4] if each.cost <= _DEAREST]
    for number, basic in enumerate(asked):
        others = [sound for sound in asked if sound != basic]
        # Other things being equal, the basic sound is the plainer and the more widely spread.
        bias = 0.3 * len(basic.base + basic.marks) + 1 / len({spot[:2] for spot in where[basic]})
        for chosen in islice(product(*(own[sound] for sound in others)), 16):
            rule = "\n".join(
                f"{basic}{each.on_target} > {sound}" + (f" / {each.text}" if each.text else "")
                for sound, each in zip(others, chosen, strict=True)
            )
            report(0.5 + 0.5 * number / len(asked), f"Trying /{basic}/ on every word")
            if _gives_back(rule, corpus, basic, others):
                yield sum(each.cost for each in chosen) + bias, str(basic), rule
                break


def _gives_back(rule: str, corpus: WordList, basic: Sound, others: list[Sound]) -> bool:
    def underlying(piece: Sound | Mark) -> str:
        changed = isinstance(piece, Sound) and piece.toneless in others
        return str(basic.with_tone(piece.tone) if changed else piece)  # type: ignore[union-attr]

    declared = write_symbols(corpus.symbols)
    changes = SoundChanges.parse(f"symbols {declared}\n{rule}" if declared else rule)
    forms = ["".join(map(underlying, item.word.pieces)) for item in corpus.items]
    back = word_list([form or "?" for form in changes.derive(forms).results], corpus.symbols)
    return {cells(item.word) for item in back.items} == {cells(item.word) for item in corpus.items}
