"""Turns elements into the engine's patterns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from typing import Literal

from glosso.changes.engine import patterns as p
from glosso.changes.engine.phrases import (
    ANY_SOUND,
    BREAK,
    DIVIDED,
    FIRST_SOUND,
    Memo,
    Test,
    sound_test,
)
from glosso.changes.notations.lexurgy.alphabet import (
    SYLLABLE_SHIFT,
    Alphabet,
    Edit,
    Features,
    Values,
    settings,
)
from glosso.changes.notations.lexurgy.elements import Node, Sides
from glosso.changes.notations.lexurgy.fragments import Fragment, united
from glosso.changes.notations.lexurgy.script import DeclaredScript
from glosso.changes.notations.lexurgy.source import Fault
from glosso.changes.problems import WordError

# Which end of an environment an element stands at, if either.
Outer = Literal["start", "end"] | None

_DIVIDED: Test = Memo(lambda marks: bool(marks & DIVIDED))
_BROKEN: Test = Memo(lambda marks: bool(marks & BREAK))
_UNBROKEN: Test = Memo(lambda marks: not marks & BREAK)
_UNDIVIDED: Test = Memo(lambda marks: not marks & DIVIDED)
_NEVER: Test = Memo(lambda _: False)
_ANY = p.One(ANY_SOUND)
_WIDTHS = {"matrix": 1, "not": 1, "nothing": 0, "edge": 0, "gap": 0}


def within(node: Node | None) -> list[Node]:
    """The node and all its parts, except a matrix's terms and a class's members."""
    found = [node] if node else []
    for part in found:
        if part.items and part.kind != "matrix" and not (part.kind == "list" and part.text):
            found += part.items
            for pair in part.conditions + part.exceptions:
                found += filter(None, pair)
    return found


@lru_cache(maxsize=2_000)  # So that an edited rule finds its sounds already tested.
def _like(alphabet: Alphabet, sound: int, exact: bool) -> Test:
    segments = alphabet.segments
    base, wanted = segments[sound].base, set(segments[sound].diacritics)

    def like(other: int) -> bool:
        if other == sound or exact or segments[other].base != base or other < FIRST_SOUND:
            return other == sound
        has = segments[other].diacritics
        return wanted.issubset(has) and all(mark.floating or mark in wanted for mark in has)

    return Memo(like)


class Matrix:
    """A matrix's terms, sorted out."""

    def __init__(self, node: Node, features: Features) -> None:
        plain = [term for term in node.items if term.text[0] not in "!$"]
        self.values: Edit = features.edit(plain)
        self.barred: list[tuple[int, int]] = []
        self.variables: list[int] = []
        self.impossible = False
        for term in node.items:
            if term.text.startswith("$"):
                self.variables.append(features.feature(term.text[1:], term.at))
            elif term.text.startswith("!$"):
                features.feature(term.text[2:], term.at)
                self.impossible = True
            elif term.text.startswith("!"):
                self.barred.append(features.value(term.text[1:], term.at))
        mentioned = {feature for feature, _ in (*self.values, *self.barred)}.union(self.variables)
        self.of_syllable = mentioned.intersection(features.of_syllable)
        self.of_segment = mentioned - self.of_syllable
        self.only_syllable = bool(self.of_syllable) and not self.of_segment

    def test(self, features: set[int]) -> Callable[[Values], bool]:
        terms = [(f, value, True) for f, value in self.values if f in features]
        terms += [(f, value, False) for f, value in self.barred if f in features]

        def holds(values: Values) -> bool:
            for feature, value, wanted in terms:
                if (values[feature] == value) != wanted:
                    return False
            return not self.impossible

        return holds


class Matching:
    """Interprets elements by one script: with its declarations, and its syllables on or off."""

    def __init__(self, script: DeclaredScript, features: Features) -> None:
        self.script, self.features, self.alphabet = script, features, script.alphabet
        # What each capture of the expression in hand captures.
        self.captures: dict[str, Node] = {}
        self._made: dict[str, Test | None] = {}
        self._leaves: dict[Node, p.Pattern] = {}
        self._words: dict[str, Fragment] = {}
        self._exactly: Memo[int, int] = Memo(lambda sound: sound)
        segments = self.alphabet.segments
        self._loosely: Memo[int, object] = Memo(
            lambda n: (
                segments[n].base,
                *(d.text for d in segments[n].diacritics if not d.floating),
            )
        )

    def begin(self, target: Node | None, *others: Node | None) -> None:
        """Notes the captures of an expression that is about to be interpreted."""
        nodes = [n for part in (target, *others) for n in within(part) if n.kind == "capture"]
        self.captures = {node.text: node.items[0] for node in nodes}
        # Only a capture that opens the target is sure to have been made when it is used.
        while target and target.kind in ("context", "sequence"):
            target = target.items[0]
        sure = target is not None and target.kind == "capture" and not others
        self._made = {}
        if target and sure and target.items[0].kind in ("list", "matrix", "text"):
            self._made[target.text] = self.pattern(target.items[0]).single

    def word(self, node: Node) -> Fragment:
        text = "." if node.kind == "dot" else node.text
        if text not in self._words:
            try:
                self._words[text] = self.script.word(text)
            except WordError as error:
                raise Fault(error.cause, node.at, error.hint) from None
        return self._words[text]

    def is_text(self, node: Node) -> bool:
        return node.kind == "text" or (node.kind == "dot" and not self.script.syllables)

    def pattern(self, node: Node, outer: Outer = None) -> p.Pattern:
        if node.kind in ("text", "exact", "matrix") or (node.kind == "list" and node.text):
            known = self._leaves.get(node)
            if known is None:
                known = self._leaves[node] = self._pattern(node, outer)
            return known
        return self._pattern(node, outer)

    def _pattern(self, node: Node, outer: Outer) -> p.Pattern:
        if self.is_text(node) or node.kind == "exact":
            return self._text(node)
        match node.kind:
            case "matrix":
                return self._matrix(Matrix(node, self.features))
            case "nothing":
                return p.NOTHING
            case "gap":
                return p.Gap()
            case "dot":
                return p.Boundary(_BROKEN, _DIVIDED)
            case "syllable":
                return p.Syllable()
            case "edge" if outer:
                return p.WordEdge(opening=outer == "start")
            case "edge":
                hint = "It goes first before _, or last after it. The gap between words is $$."
                raise Fault("$ can only stand at the outer edge of an environment.", node.at, hint)
            case "copy":
                return p.Same(node.text, self._exactly, self._made.get(node.text))
            case "loose copy":
                return p.Same(node.text, self._loosely)
            case "syllable copy":
                raise Fault("$.n can only stand in an output.", node.at, f"Write {node.text}.")
            case "sequence":
                edge = {"start": 0, "end": len(node.items) - 1, None: None}[outer]
                return p.Chain(
                    [
                        self.pattern(item, outer if at == edge else None)
                        for at, item in enumerate(node.items)
                    ]
                )
            case "list":
                return p.Choice([self.pattern(item, outer) for item in node.items])
            case "not":
                return self._negation(node.items[0], outer)
            case "repeat" if outer and not node.least == node.most != 1:
                hint = "Nothing lies beyond it, so write the element once, or leave it out."
                raise Fault(
                    "A repeat at the outer edge of an environment does nothing.", node.at, hint
                )
        inner = None if node.kind in ("and", "and not") else outer
        return self.around(node, self.pattern(node.items[0], inner))

    def around(self, node: Node, first: p.Pattern) -> p.Pattern:
        """A repeat, capture, intersection or context, given the pattern for its first operand."""
        if node.kind == "repeat":
            return p.Repeat(first, node.least, node.most)
        if node.kind == "capture":
            return p.Capture(first, node.text)
        if node.kind == "context":
            return self.context(node, first)
        other, wanted = node.items[1], node.kind == "and"
        if other.kind == "matrix" and (matrix := Matrix(other, self.features)).only_syllable:
            return self._in_syllable(first, matrix, wanted)
        return p.Both(first, self.pattern(other), wanted)

    def context(self, node: Node, item: p.Pattern) -> p.Context:
        def environments(pairs: Sequence[Sides]) -> list[p.Environment]:
            return [
                p.Environment(
                    self.pattern(before, "start") if before else p.NOTHING,
                    self.pattern(after, "end") if after else p.NOTHING,
                )
                for before, after in pairs
            ]

        return p.Context(item, environments(node.conditions), environments(node.exceptions))

    def _values(self, marks: int) -> Values:
        return self.alphabet.syllables[marks >> SYLLABLE_SHIFT]

    def _text(self, node: Node) -> p.Pattern:
        word = self.word(node)
        cells = [p.One(_like(self.alphabet, sound, node.kind == "exact")) for sound in word.sounds]
        wanted = settings(self._merged(word.values))
        if not wanted or node.kind == "exact":
            return cells[0] if len(cells) == 1 else p.Chain(cells)

        def holds(marks: Sequence[int]) -> bool:
            values = self._merged(list(map(self._values, marks)))
            return all(values[feature] == value for feature, value in wanted)

        if len(cells) == 1:
            return p.One(cells[0].sound, Memo(lambda marks: holds([marks])))
        return p.Where(p.Chain(cells), holds)

    def _merged(self, values: Sequence[Values]) -> Values:
        return reduce(united, values, self.alphabet.features.defaults)

    def _matrix(self, matrix: Matrix) -> p.One:
        segments = self.alphabet.segments
        of_segment, of_syllable = matrix.test(matrix.of_segment), matrix.test(matrix.of_syllable)
        marks: Test | None = None
        if matrix.of_syllable:
            marks = Memo(lambda marks: of_syllable(self._values(marks)))

        def variable(feature: int) -> p.Variable:
            if feature in matrix.of_syllable:
                return p.Variable(feature, Memo(lambda marks: self._values(marks)[feature]), True)
            return p.Variable(feature, Memo(lambda sound: segments[sound].values[feature]))

        test = sound_test(lambda sound: of_segment(segments[sound].values))
        return p.One(test, marks, tuple(map(variable, matrix.variables)))

    def _in_syllable(self, first: p.Pattern, matrix: Matrix, wanted: bool) -> p.Pattern:
        """A matrix of syllable values after & takes any stretch that lies within one syllable."""
        if matrix.variables:
            onward = p.Repeat(p.Chain([p.Boundary(_UNBROKEN, _NEVER), _ANY]))
            return p.Both(first, p.Chain([self._matrix(matrix), onward]), wanted)
        test = matrix.test(matrix.of_syllable)

        def holds(marks: tuple[int, ...]) -> bool:
            whole = not any(mark & BREAK for mark in marks[1:])
            return (whole and test(self._values(marks[0] if marks else 0))) == wanted

        return p.Where(first, holds)

    def _negation(self, node: Node, outer: Outer) -> p.Pattern:
        if node.kind == "dot" and self.script.syllables:
            return p.Boundary(_UNBROKEN, _UNDIVIDED)
        pattern = self.pattern(node, outer)
        if outer:
            return p.Chain([p.Ahead(_ANY), p.Ahead(pattern, wanted=False)])
        if self.width(node) != 1:
            hint = "Negate one segment at a time, or use an exception after //."
            return p.Fault("A negation here must be exactly one segment long.", hint)
        return p.Both(_ANY, pattern, wanted=False)

    def width(self, node: Node, seen: tuple[str, ...] = ()) -> int | None:
        if self.is_text(node) or node.kind == "exact":
            return len(self.word(node))
        if node.kind in ("copy", "loose copy"):
            known = node.text in self.captures and node.text not in seen and len(seen) < 8
            return self.width(self.captures[node.text], (*seen, node.text)) if known else 1
        if node.kind in ("repeat", "syllable"):
            return None
        if node.kind in _WIDTHS or not node.items:
            return _WIDTHS.get(node.kind, 0)
        if node.kind not in ("sequence", "list"):
            return self.width(node.items[0], seen)
        widths = [self.width(item, seen) for item in node.items]
        if node.kind == "list":
            return widths[0] if len(set(widths)) == 1 else None
        return None if None in widths else sum(filter(None, widths))
