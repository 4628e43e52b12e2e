"""The single rules in a change's text: finding, counting, switching off and moving them.

A rule that is off is a marked comment, so the text says it all, here and in any other tool.
"""

from __future__ import annotations

import re
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from glosso.changes import Rule
from glosso.changes.touches import sound_rules
from glosso.errors import GlossoError
from glosso.language.model import Change
from glosso.language.passes import Array, Symbols, lines_added, rules_of
from glosso.language.state import State

_OFF = {"textbook": ";off ", "lexurgy": "#off ", "sca2": "-off "}
_LEXURGY_COMMENT = re.compile(r"(?<!\\)#.*")


class RuleLine(NamedTuple):
    """A rule, the lines that it lies on, and how many words it alters. All count from 1."""

    number: int
    name: str
    text: str
    line: int
    last_line: int
    on: bool
    touched: int = 0


def _hidden(line: str, change: Change) -> str:
    """SCA² takes any line with a `_` for a rule, so that is disguised too."""
    return _OFF[change.notation] + (line.replace("_", "‗") if change.notation == "sca2" else line)


def _shown(line: str, change: Change) -> str:
    if (bare := line.removeprefix(_OFF[change.notation])) == line:
        return line
    return bare.replace("‗", "_") if change.notation == "sca2" else bare


def find(change: Change, symbols: Symbols) -> list[RuleLine]:
    mark = _OFF[change.notation]
    found = [(rule, change) for rule in sound_rules(rules_of(change, symbols))]
    spans = {span.line: span for span in (_span(*each, symbols, True) for each in found)}
    if any(line.startswith(mark) for line in change.lines):
        whole = replace(change, lines=tuple(_shown(line, change) for line in change.lines))
        for rule in _readable(whole, change, symbols):
            span = _span(rule, whole, symbols, False)
            if change.lines[span.line - 1].startswith(mark):
                spans[span.line] = span
    return [spans[line]._replace(number=n) for n, line in enumerate(sorted(spans), 1)]


def _readable(whole: Change, actual: Change, symbols: Symbols) -> list[Rule]:
    """A rule that is off may name a class that has since gone. It is then a plain comment."""
    lines = list(whole.lines)
    while True:
        try:
            return sound_rules(rules_of(replace(whole, lines=tuple(lines)), symbols))
        except GlossoError as error:
            at = (error.place.line or 0) - 1
            if not 0 <= at < len(lines) or lines[at] == actual.lines[at]:
                return []
            lines[at] = actual.lines[at]


def _line_of(rule: Rule, change: Change, symbols: Symbols) -> int:
    return (rule.place.line or 1) - lines_added(change, symbols)


def _span(rule: Rule, change: Change, symbols: Symbols, on: bool) -> RuleLine:
    first = last = _line_of(rule, change, symbols)
    if change.notation == "lexurgy":
        # Its text is what follows the colon after its name.
        left = sum(map(_has_code, rule.text.split("\n")))
        left -= _has_code(change.lines[first - 1].partition(":")[2])
        while left > 0 and last < len(change.lines):
            left -= _has_code(change.lines[last])
            last += 1
    return RuleLine(0, rule.name, rule.text, first, last, on)


def _has_code(line: str) -> bool:
    return bool(_LEXURGY_COMMENT.sub("", line).strip())


def _numbered(rules: list[RuleLine], number: object) -> RuleLine:
    if not isinstance(number, int) or not 1 <= number <= len(rules):
        raise GlossoError(f"There is no rule {number!r}: the change has {len(rules)}.")
    return rules[number - 1]


def _masks(state: State, change: Change) -> dict[int, Array]:
    """By a rule's first line, the rows that it alters."""

    def make() -> dict[int, Array]:
        index = state.position(change.id) - 1
        met, alive = state.stream.passes[index], state.stream.alive(index)
        rules = sound_rules(met.rules) if met.rules else []
        lines = [_line_of(rule, change, state.symbols) for rule in rules]
        return dict(zip(lines, met.touched & alive, strict=True))

    return state.cached(("touched", change.id), make)


def with_counts(state: State, change: Change) -> list[RuleLine]:
    masks = _masks(state, change)
    return [
        rule._replace(touched=int(np.count_nonzero(masks.get(rule.line, False))))
        for rule in find(change, state.symbols)
    ]


def touched_rows(state: State, change: Change, number: int | None) -> Array:
    index = state.position(change.id) - 1
    alive = state.stream.alive(index)
    if number is None:
        mask: Array = state.stream.passes[index].altered & alive
        return mask
    line = _numbered(find(change, state.symbols), number).line
    return _masks(state, change).get(line, np.zeros_like(alive))


def switched(change: Change, symbols: Symbols, number: int, on: bool) -> str:
    rule, lines = _numbered(find(change, symbols), number), list(change.lines)
    for at in range(rule.line - 1, rule.last_line) if rule.on != on else ():
        lines[at] = _shown(lines[at], change) if on else _hidden(lines[at], change)
    return "\n".join(lines)


def moved(change: Change, symbols: Symbols, number: int, to: int) -> str:
    """A rule takes with it the comments just above it."""
    rules, lines = find(change, symbols), list(change.lines)
    rule, other = _numbered(rules, number), _numbered(rules, to)
    mark = _OFF[change.notation]

    def is_comment(line: str) -> bool:
        """SCA² marks a stage with `-*`, and that stays where it is."""
        return line.startswith(mark[0]) and mark not in line and not line.startswith("-*")

    def start(of: RuleLine) -> int:
        at = of.line - 1
        while at and is_comment(lines[at - 1].lstrip()):
            at -= 1
        return at

    first, target = start(rule), start(other) if to < number else other.last_line
    if to == number:
        return change.rules
    block, last = lines[first : rule.last_line], rule.last_line
    # A blank line that sets rules apart goes along, so that none pile up.
    if to > number and not lines[last].strip():
        block, last = ["", *block], last + 1
    elif to < number and not lines[first - 1].strip():
        block, first = [*block, ""], first - 1
    if to > number:
        return "\n".join([*lines[:first], *lines[last:target], *block, *lines[target:]])
    return "\n".join([*lines[:target], *block, *lines[target:first], *lines[last:]])
