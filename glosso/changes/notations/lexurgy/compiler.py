"""Makes blocks of rules' bodies."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from glosso.changes.engine import patterns as p
from glosso.changes.engine.blocks import Block, FirstOf, InTurn, UntilStable
from glosso.changes.engine.phrases import Phrase, Test, sound_test
from glosso.changes.engine.program import Recut
from glosso.changes.engine.rewrite import Change, Rewrite
from glosso.changes.notations.lexurgy import checks, tree
from glosso.changes.notations.lexurgy.alphabet import Alphabet, Features
from glosso.changes.notations.lexurgy.editing import SPREADING, LexurgyEditor
from glosso.changes.notations.lexurgy.elements import Node
from glosso.changes.notations.lexurgy.matching import Matching, Matrix
from glosso.changes.notations.lexurgy.names import Names
from glosso.changes.notations.lexurgy.pairing import Pairing
from glosso.changes.notations.lexurgy.script import DeclaredScript
from glosso.changes.notations.lexurgy.source import Fault
from glosso.changes.notations.lexurgy.syllables import TRIM, Shape, Syllabifier
from glosso.changes.problems import MAX_NESTING, MAX_PATTERN_SIZE, WordError, quote
from glosso.errors import did_you_mean

Reading = Literal["plain", "syllables", "literal"]


class _Declarations(NamedTuple):
    features: tuple[tree.Feature, ...]
    symbols: tuple[tree.Symbol, ...]
    diacritics: tuple[tree.Diacritic, ...]


@lru_cache(maxsize=16)
def _scripts(declared: _Declarations) -> dict[Reading, DeclaredScript]:
    """Files with the same declarations share scripts, so that an edit can reuse the last run."""
    alphabet = Alphabet(Features(declared.features), declared.symbols, declared.diacritics)
    names = [symbol.name.text for symbol in declared.symbols]
    return {
        "plain": DeclaredScript(alphabet, names, False, alphabet),
        "syllables": DeclaredScript(alphabet, names, True, alphabet),
        "literal": DeclaredScript(
            Alphabet(alphabet.features, sharing=alphabet), (), False, alphabet
        ),
    }


@lru_cache(maxsize=8)
def _compiled_rules(*definitions: Hashable) -> dict[Hashable, tuple[Block, Hashable]]:
    """Rules already compiled under these definitions: an edit leaves most as they were."""
    return {}


def _signature(statement: tree.Statement) -> Hashable:
    modifiers = statement.body.modifiers
    return statement.kind, statement.text, modifiers.filter, frozenset(modifiers.flags)


class _Setting(NamedTuple):
    """Where a block stands. A reference sees only the rules deferred before its own rule."""

    reading: Reading
    deferred: dict[str, _Deferred]
    visible: Test | None = None
    alone: bool = False  # It sees one word at a time.
    depth: int = 0


class _Deferred(NamedTuple):
    body: tree.Body
    deferred: dict[str, _Deferred]


class Compiler:
    def __init__(self, file: tree.File) -> None:
        declared = _Declarations(tuple(file.features), tuple(file.symbols), tuple(file.diacritics))
        self.scripts = _scripts(declared)
        self.alphabet = self.scripts["plain"].alphabet
        if len(self.alphabet.segments) > 4_000:
            _scripts.cache_clear()
        self.names = Names(file)
        self.warnings: list[Fault] = []
        self._matchings = {
            reading: Matching(
                script, Features(()) if reading == "literal" else self.alphabet.features
            )
            for reading, script in self.scripts.items()
        }
        self._deferred: dict[str, _Deferred] = {}
        self._has_syllables = any(statement.kind == "syllables" for statement in file.statements)
        self._compiled = _compiled_rules(
            self.alphabet, self._has_syllables, *file.classes, None, *file.elements
        )
        self._deferrals: tuple[Hashable, ...] = ()
        self._key: list[Hashable] = []
        self._blocks = 0

    def defer(self, statement: tree.Statement) -> None:
        self._deferrals += (statement.name, _signature(statement))
        self._deferred = self._deferred | {
            statement.name: _Deferred(statement.body, self._deferred)
        }

    def rule(self, statement: tree.Statement, reading: Reading) -> tuple[Block, Hashable]:
        """The block, and a key that is equal for rules that do the same."""
        signature, warnings = (_signature(statement), reading, self._deferrals), len(self.warnings)
        compiled = self._compiled.get(signature) or self._rule(statement, reading)
        if len(self._compiled) > 2_000:
            self._compiled.clear()
        if len(self.warnings) == warnings:  # A warning's place may move, so its rule is not kept.
            self._compiled[signature] = compiled
        return compiled

    def _rule(self, statement: tree.Statement, reading: Reading) -> tuple[Block, Hashable]:
        self._key = [statement.kind, reading]
        body = statement.read_body() if statement.read_body else statement.body
        setting = _Setting(reading, self._deferred)
        if "literal" not in body.modifiers.flags:
            parts = [self._block(body, setting)]
        else:
            bodies = body.parts if body.parts and body.joiner == "then" else [body]
            opening = statement.kind == "deromanizer"
            bare = 0 if opening else len(bodies) - 1
            literal = setting._replace(reading="literal")
            parts = [
                self._block(b, literal if at == bare else setting) for at, b in enumerate(bodies)
            ]
            recut = Recut(self.scripts[reading if opening else "literal"])
            parts[bare + opening : bare + opening] = [recut] if opening else [TRIM, recut]
            self._key.append("literal")
        parts += [TRIM] * self._has_syllables
        return parts[0] if len(parts) == 1 else InTurn(parts), (*self._key, self._has_syllables)

    def _block(self, body: tree.Body, setting: _Setting) -> Block:
        modifiers = body.modifiers
        self._blocks += 1
        if setting.depth > MAX_NESTING or self._blocks > MAX_PATTERN_SIZE:
            raise Fault("Rules are nested too deep, or use each other too many times.", body.at)
        setting = setting._replace(depth=setting.depth + 1)
        self._key.append(
            (len(body.parts), body.joiner, modifiers.sweep, "propagate" in modifiers.flags)
        )
        if modifiers.filter:
            setting = setting._replace(visible=self._filter(modifiers.filter, setting))
        block: Block
        if body.parts:
            if modifiers.sweep:
                cause = f"{modifiers.sweep} cannot apply to a block with Then: or Else:."
                raise Fault(cause, body.at, f"Put it on a part, as in Then {modifiers.sweep}:")
            setting = setting._replace(alone=setting.alone or body.joiner == "else")
            parts = [self._block(part, setting) for part in body.parts]
            block = InTurn(parts) if body.joiner == "then" else FirstOf(parts)
        elif len(body.expressions) == 1 and body.expressions[0].output is None:
            other = self._referred(body.expressions[0].input, setting)
            block = self._block(other.body, setting._replace(deferred=other.deferred))
        else:
            changes = list(self._changes(body, setting))
            uniform = setting.visible is None and self._is_uniform(body)
            editor, tidy = LexurgyEditor(self.alphabet, uniform), SPREADING if uniform else None
            block = Rewrite(changes, editor, modifiers.sweep, setting.visible, tidy)
        return UntilStable(block) if "propagate" in modifiers.flags else block

    def _is_uniform(self, body: tree.Body) -> bool:
        """Whether each output is a matrix, all with the same fixed values for the syllable."""
        edits = set()
        for _, output, _ in body.expressions:
            if output is None or output.kind != "matrix":
                return False
            matrix = Matrix(output, self.alphabet.features)
            if matrix.of_syllable.intersection(matrix.variables):
                return False
            edits.add(frozenset(pair for pair in matrix.values if pair[0] in matrix.of_syllable))
        return len(edits) == 1 and all(edits)

    def _resolved(self, node: Node, reading: Reading) -> Node:
        self._key.append(resolved := self.names.resolved(node, reading != "literal"))
        return resolved

    def _filter(self, node: Node, setting: _Setting) -> Test:
        pattern = self._matchings[setting.reading].pattern(self._resolved(node, setting.reading))
        outer = setting.visible

        def visible(sound: int) -> bool:
            if outer is not None and not outer[sound]:
                return False
            try:
                outcomes = pattern.match(p.Scan(Phrase.of([sound])), 1, False, {})
            except WordError:
                return False
            return any(end == 2 for end, _, _ in outcomes)

        return sound_test(visible)

    @staticmethod
    def _referred(name: Node, setting: _Setting) -> _Deferred:
        if name.text not in setting.deferred:
            hint = f"Declare it above, as in {name.text} defer:"
            cause = f"There is no deferred rule {quote(name.text)}."
            raise Fault(cause, name.at, did_you_mean(name.text, setting.deferred) or hint)
        return setting.deferred[name.text]

    def _changes(self, body: tree.Body, setting: _Setting) -> Iterator[Change]:
        for before, after, around in body.expressions:
            self._blocks += 1
            if after is not None:
                yield self._change(before, after, around, setting)
                continue
            other = self._referred(before, setting)
            modifiers = other.body.modifiers
            if other.body.parts or modifiers.filter or "propagate" in modifiers.flags:
                cause = (
                    f"{quote(before.text)} is more than a list of changes, so it cannot join one."
                )
                raise Fault(cause, before.at, "Give it a part of its own, with Then:.")
            if setting.depth > MAX_NESTING or self._blocks > MAX_PATTERN_SIZE:
                raise Fault(
                    "Rules are nested too deep, or use each other too many times.", before.at
                )
            inner = setting._replace(deferred=other.deferred, depth=setting.depth + 1)
            yield from self._changes(other.body, inner)

    def _change(self, before: Node, after: Node, around: Node | None, setting: _Setting) -> Change:
        matching = self._matchings[setting.reading]
        if around:
            before = replace(around, at=before.at, items=(before,))
        before, after = (self._resolved(node, setting.reading) for node in (before, after))
        matching.begin(before)
        pairing = Pairing(matching, setting.visible is not None)
        if around:
            pattern: p.Pattern = matching.context(
                before, pairing.expression(before.items[0], after)
            )
        else:
            pattern = pairing.expression(before, after)
        self.warnings += checks.never_matching(before, matching, setting.visible, setting.alone)
        self.warnings += checks.unbound(before, after)
        return Change(pattern)

    def syllables(self, statement: tree.Statement) -> tuple[Block, Hashable]:
        matching, shapes = self._matchings["plain"], []
        self._key = ["syllables"]
        for parts, values, around in statement.patterns:
            nodes = [part and self._resolved(part, "plain") for part in parts]
            matching.begin(None, *nodes)
            patterns = [matching.pattern(node) if node else p.NOTHING for node in nodes]
            context = matching.context(self._resolved(around, "plain"), p.NOTHING)
            shapes.append(Shape(patterns, context, self._syllable_values(values)))
            self._key.append((tuple(map(bool, parts)), values))
        return Syllabifier(self.alphabet, shapes).block(), tuple(self._key)

    def _syllable_values(self, node: Node | None) -> tuple[tuple[int, int], ...]:
        if node is None:
            return ()
        matrix = Matrix(node, self.alphabet.features)
        if matrix.barred or matrix.variables or matrix.impossible:
            raise Fault(
                "A syllable can only be given plain values.", node.at, "Take out any ! or $."
            )
        return matrix.values
