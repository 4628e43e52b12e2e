"""The sites of an SCA² change or rewrite. Its sounds are characters, numbered as Unicode does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from math import prod

from glosso.analysis.backwards import expressions as x
from glosso.analysis.backwards.automata import Symbols, TooIntricate
from glosso.analysis.backwards.expressions import Expression
from glosso.analysis.backwards.relations import ANYWHERE, Guard, Sides, Site
from glosso.analysis.backwards.sites import MOST_SITES
from glosso.changes.notations.sca2.changes import REVERSE, UNSET, Change, Item, Pattern
from glosso.changes.notations.sca2.rewrites import Rewrite


def rewrite_sites(rewrite: Rewrite) -> list[Site]:
    if rewrite.expression is not None:
        raise TooIntricate
    return [Site(_numbers(rewrite.old), _numbers(rewrite.new), must=ANYWHERE)]


def change_sites(change: Change, sounds: frozenset[int]) -> Iterator[Site]:
    """They are for a sweep from left to right."""
    slots = [
        sounds if slot is None else sounds.intersection(_numbers(slot)) for slot in change.target
    ]
    regular = change.removed == change.width == len(slots) and _halves(change.environment)
    if not regular or prod(map(len, slots)) > MOST_SITES:
        raise TooIntricate
    anything = sounds.union(_numbers("".join(change.choices) + change.replacement))
    for target in product(*map(sorted, slots)):
        needs, exact = _sides(change.environment, target, anything)
        bars: tuple[Sides, ...] = ()
        plain_exception = not change.exception
        if _halves(change.exception):
            bar, plain_exception = _sides(change.exception, target, anything)
            bars = (bar,) * plain_exception
        # The search goes on after each replacement, so a left side never takes in any of one.
        must = Guard(needs._replace(untouched=True), bars)
        certain = exact and plain_exception and target
        for result in _results(change, "".join(map(chr, target)), plain_exception):
            if " " in result:
                raise TooIntricate
            yield Site(target, _numbers(result), Guard(needs, bars), must if certain else None)


def _results(change: Change, target: str, plain_exception: bool) -> set[str]:
    if change.replacement == REVERSE:
        return {target[::-1]}
    if change.category and plain_exception:
        return {change.written(change.category.find(target[0]))}
    return set(map(change.written, range(UNSET, max(map(len, change.choices), default=0) + 1)))


def _halves(pattern: Pattern) -> tuple[Pattern, Pattern] | None:
    places = [at for at, item in enumerate(pattern) if item.kind == "target"]
    return (pattern[: places[0]], pattern[places[0] + 1 :]) if len(places) == 1 else None


def _sides(pattern: Pattern, target: Symbols, anything: frozenset[int]) -> tuple[Sides, bool]:
    """And whether they are exact: SCA² never goes back on a choice, as an expression does."""
    before, after = _halves(pattern) or ((), ())
    if target and after and after[0].kind == "twin":
        after = (Item("choice", frozenset(chr(target[-1]))), *after[1:])
    exact = all(
        item.single or (at == 0 and item == Item("choice", edge="start"))
        for at, item in enumerate(before)
    ) and all(item.kind == "choice" and not item.optional for item in after)
    left = x.joined(*(_expression(item, anything, x.AT_START) for item in before))
    right = x.joined(*(_expression(item, anything, x.AT_STOP) for item in after))
    return Sides(left, right), exact


def _expression(item: Item, anything: frozenset[int], edge: Expression) -> Expression:
    if item.kind != "choice":
        return x.repeated((anything,)) if item.kind == "skip" else (anything,)
    options: list[Expression] = [(frozenset(_numbers(item.letters | item.later)),)]
    if item.edge:
        options.append(edge if (item.edge == "start") == (edge == x.AT_START) else ())
    return x.either([*options, ()] if item.optional else options)


def _numbers(letters: Iterable[str]) -> Symbols:
    return tuple(map(ord, letters))
