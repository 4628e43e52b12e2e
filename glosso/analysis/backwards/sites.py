"""The sites of a textbook or Lexurgy rule, found by asking the engine what each target becomes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import product
from math import prod
from typing import Any, NamedTuple, TypeAlias

from glosso.analysis.backwards import expressions as x
from glosso.analysis.backwards.automata import Symbols, Tick, TooIntricate
from glosso.analysis.backwards.contexts import UNBOUND, Alphabet, binders
from glosso.analysis.backwards.relations import Guard, Sides, Site, Stretch
from glosso.analysis.backwards.targets import Way, Ways
from glosso.changes.engine import patterns as p
from glosso.changes.engine.phrases import END, FIRST_SOUND, Phrase
from glosso.changes.engine.rewrite import Change, Claim, Rewrite
from glosso.changes.engine.sieve import walk
from glosso.changes.notations.textbook.editing import LEANS_LEFT
from glosso.changes.problems import WordError

Values: TypeAlias = dict[Hashable, Any]

MOST_SITES = 40_000
_EVERYWHERE = p.Environment(p.NOTHING, p.NOTHING)


class _Setting(NamedTuple):
    """One environment, with a value for each name that it binds."""

    values: Values
    may: Guard
    must: Guard | None


def sites_of(rewrite: Rewrite, alphabet: Alphabet, tick: Tick) -> list[Site]:
    sites: dict[Site, None] = {}
    for rank, change in enumerate(rewrite.changes):
        for site in _Reader(rewrite, change, alphabet, tick).sites():
            sites[site._replace(rank=rank)] = None
            if len(sites) > MOST_SITES:
                raise TooIntricate
    return _yielding(list(sites), alphabet)


def _yielding(sites: list[Site], alphabet: Alphabet) -> list[Site]:
    """A site need not apply where a rival could take its place without covering its start."""
    inserting = {site.rank for site in sites if not site.target and not site.stretch}
    firsts: dict[int, set[int]] = defaultdict(set)
    inner: dict[int, set[int]] = defaultdict(set)
    for site in sites:
        anything = alphabet.sounds if site.stretch else frozenset()
        firsts[site.rank].update(site.target[:1] or anything)
        inner[site.rank].update(site.target[1:], anything)
    beatable = {
        rank
        for rank in inner
        for other in firsts
        if other < rank and inner[rank] and (other in inserting or firsts[other] & inner[rank])
    }
    if inserting and (len(firsts) > 1 or any(firsts.values())):
        beatable |= inserting
    return [site._replace(must=None) if site.rank in beatable else site for site in sites]


class _Reader:
    def __init__(self, rewrite: Rewrite, change: Change, alphabet: Alphabet, tick: Tick) -> None:
        self._editor, self._change, self._alphabet = rewrite.editor, change, alphabet
        self._tick, pattern = tick, change.pattern
        self._context = context = pattern if isinstance(pattern, p.Context) else p.Context(pattern)
        self._captures = {b.name for b in binders(pattern) if isinstance(b, p.Capture)}
        around = p.Context(p.NOTHING, context.conditions, context.exceptions)
        self._named = {b.name for b in binders(around)}
        self._named |= {part.name for part in walk(around) if isinstance(part, p.Same)}
        self._settings: dict[Hashable, list[_Setting]] = {}

    def sites(self) -> Iterator[Site]:
        for way in Ways(self._alphabet).of(self._context.item):
            fixed = [sorted(slot) for slot in way.slots if isinstance(slot, frozenset)]
            size = prod(map(len, fixed)) * len(self._alphabet.sounds) ** len(way.stretches)
            if size > 2 * MOST_SITES or len(way.stretches) > 1:
                raise TooIntricate
            for number, sounds in enumerate(product(*fixed)):
                if number % 64 == 0:
                    self._tick()
                yield from (self._stretched if way.stretches else self._fixed)(way, sounds)

    def _fixed(self, way: Way, target: Symbols) -> Iterator[Site]:
        for bound, _ in self._matches(way, target):
            known = {
                name: target[value[0] - 1 : value[1] - 1] if name in self._captures else value
                for name, value in bound.items()
                if name in self._named
            }
            for values, may, must in self._settings_for(way, known):
                if (result := self._result(way, target, values)) is not None:
                    yield Site(target, result, may, must if way.exact else None)

    def _stretched(self, way: Way, around: Symbols) -> Iterator[Site]:
        """A stretch is lost or changed sound by sound; one sound of it, and two, show which."""
        (at,) = way.stretches
        head, tail, expression = around[:at], around[at:], way.slots[at]
        assert isinstance(expression, tuple)
        for values, may, _ in self._settings_for(way, {}):
            samples = {}
            for sound in x.sounds_in(expression):
                one, two = (self._result(way, head + (sound,) * n + tail, values) for n in (1, 2))
                if one is not None and two is not None:
                    samples[sound] = one, two
            if samples:
                before, becomes, after = _pattern_in(samples)
                yield Site(head, before, may, stretch=Stretch(expression, becomes, tail, after))

    def _matches(self, way: Way, target: Symbols) -> list[tuple[p.Bindings, p.Trail]]:
        scan = p.Scan(Phrase.of(target))
        try:
            outcomes = way.pattern.match(scan, 1, False, {})
        except WordError:
            return []
        return [(bound, trail) for end, bound, trail in outcomes if end == len(target) + 1][:1]

    def _result(self, way: Way, target: Symbols, values: Values) -> Symbols | None:
        """What the environment captured is put in a word of its own, after the target's."""
        for bound, trail in self._matches(way, target):
            bound, rest = dict(bound), list[int]()
            for name, value in values.items():
                if name in self._captures:
                    start = len(target) + 2 + len(rest)
                    bound[name], rest = (start, start + len(value)), [*rest, *value]
                else:
                    bound[name] = value
            phrase = Phrase.of((*target, END, *rest) if rest else target)
            claim = Claim(1, len(target) + 1, bound, trail, self._change)
            try:
                sounds = self._editor.splice(phrase, None, [claim], []).sounds
            except WordError:
                return None
            result = sounds[1 : len(sounds) - 1 - (len(rest) + 1 if rest else 0)]
            if any(sound < FIRST_SOUND for sound in result):
                raise TooIntricate
            return result
        return None

    def _settings_for(self, way: Way, known: Values) -> list[_Setting]:
        own = {b.name for b in binders(way.pattern) if isinstance(b, p.Capture)} - known.keys()
        key = way.edges, frozenset(own), frozenset(known.items())
        if key not in self._settings:
            self._settings[key] = [
                setting
                for condition in self._context.conditions or [_EVERYWHERE]
                for setting in self._grounded(condition, way.edges, known, own)
            ]
        return self._settings[key]

    def _grounded(
        self, condition: p.Environment, edges: frozenset[int], known: Values, own: set[Hashable]
    ) -> Iterator[_Setting]:
        domains: dict[Hashable, dict[Any, None]] = {}
        for binder in binders(*condition):
            if binder.name not in (*known, *own, LEANS_LEFT):
                domains.setdefault(binder.name, {UNBOUND: None}).update(self._domain(binder))
        if prod(map(len, domains.values())) > MOST_SITES:
            raise TooIntricate
        context = self._context
        varying = any(
            isinstance(part, p.Repeat | p.Choice) and part.single is None
            for side in condition
            for part in walk(side)
        )
        # Lexurgy keeps an environment's first match, even if a later one would have done.
        certain = context.thorough or not domains or not (varying or context.exceptions)

        def guard(values: Values, bound: Values, surely: bool) -> Guard | None:
            needs = self._sides(condition, edges, known | values, surely)
            bars = [
                self._sides(each, edges, known | bound, not surely) for each in context.exceptions
            ]
            return needs and Guard(needs, tuple(filter(None, bars)))

        for choice in product(*domains.values()):
            values = dict(zip(domains, choice, strict=True))
            bound = {name: value for name, value in values.items() if value is not UNBOUND}
            if may := guard(values, bound, False):
                yield _Setting(bound, may, guard(values, bound, True) if certain else None)

    def _sides(
        self, environment: p.Environment, edges: frozenset[int], values: Values, surely: bool
    ) -> Sides | None:
        left, right = (self._alphabet.expression(side, values, surely) for side in environment)
        if x.NEVER in (left, right):
            return None
        return Sides(left + x.AT_START * (x.START in edges), x.AT_STOP * (x.STOP in edges) + right)

    def _domain(self, binder: p.Variable | p.Capture | p.Bind) -> dict[Any, None]:
        if isinstance(binder, p.Bind):
            return {binder.value: None}
        if isinstance(binder, p.Variable):
            if binder.of_marks:
                raise TooIntricate
            return dict.fromkeys(binder.value[sound] for sound in sorted(self._alphabet.sounds))
        found: dict[Any, None] = {}
        for way in Ways(self._alphabet).of(binder.item):
            if way.stretches or prod(map(len, way.slots)) > MOST_SITES:
                raise TooIntricate
            found |= dict.fromkeys(product(*way.slots))
        return found


def _pattern_in(
    samples: dict[int, tuple[Symbols, Symbols]],
) -> tuple[Symbols, dict[int, Symbols], Symbols]:
    """What comes before the stretch's own result, what each sound becomes, and what follows."""
    first, second = next(iter(samples.values()))
    width = len(second) - len(first)
    for at in range(len(first) - width + 1) if width >= 0 else ():
        before, after = first[:at], first[at + width :]
        becomes = {sound: one[at : at + width] for sound, (one, _) in samples.items()}
        if all(
            pair == tuple(before + becomes[sound] * n + after for n in (1, 2))
            for sound, pair in samples.items()
        ):
            if width > 1:  # Two copies of the stretch look like this too.
                break
            return before, becomes, after
    raise TooIntricate
