"""Reads a textbook file line by line, and makes its steps."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from glosso.changes.engine.blocks import Block
from glosso.changes.engine.program import Audience, Program, Step
from glosso.changes.notations.textbook import checks
from glosso.changes.notations.textbook.compiler import compile_change
from glosso.changes.notations.textbook.matching import accepts, every, is_single
from glosso.changes.notations.textbook.matrices import Term
from glosso.changes.notations.textbook.modes import read_modes
from glosso.changes.notations.textbook.prosody import STRESS_ALIASES, STRESS_RULES, Prosody
from glosso.changes.notations.textbook.script import IpaScript, Symbols, script_for
from glosso.changes.notations.textbook.syntax import ARROW, Element, ParsedChange, Parser, fault
from glosso.changes.problems import Notice, RuleError, check_line, quote
from glosso.errors import GlossoError, Place, did_you_mean
from glosso.phonology import Sound, Templates, cutter, segments
from glosso.phonology.cutting import INVISIBLE, invisible_warning, read_symbols

_KEYWORDS = ("symbols", "syllables", "onsets", "stress", "stage")
_DECLARATION = re.compile(rf"\s*({'|'.join(_KEYWORDS)})(?::\s*|\s+|$)(?!=)", re.IGNORECASE)
_CLASS = re.compile(r"\s*([^\W\d_]\w*)\s*=(?!>)")
_HEADER = re.compile(
    r"\s*(?:\(?\d+[.)]\s+(?=[^-=>→\s]))?"
    r"(?:(?P<name>[^:(){}\[\]/>→]*)(?:\((?P<modes>[^()]*)\)\s*:|(?<=\S)\s*:(?=\s))\s*"
    r"(?![\s,/]|-+>|=+>|[>→⟶⇒]|$))?"
)


def _built_in(name: str, *terms: Term) -> tuple[str, Element]:
    return name, Element("matrix", name, own_terms=terms)


_BUILT_IN = (
    _built_in("C", Term("syl", -1)),
    _built_in("V", Term("syl", 1)),
    _built_in("N", Term("syl", -1), Term("nas", 1)),
)


@dataclass(frozen=True, eq=False)
class _Scope:
    """What the lines so far have declared. Scopes are cached, so equal ones are the same object."""

    script: IpaScript
    classes: tuple[tuple[str, Element], ...]
    prosody: Prosody
    shapes: str = ""
    onsets: str = ""


class _Line(NamedTuple):
    """`text` is decomposed, and has no comment or invisible character."""

    place: Place
    text: str

    def locate(self, column: int | None) -> Place:
        """The place in the line as typed, for an offset in its text."""
        seen = 0
        for at, letter in enumerate(self.place.text, 1):
            seen += 0 if INVISIBLE.match(letter) else len(normalize("NFD", letter))
            if seen > (column or 0):
                return replace(self.place, column=at)
        return replace(self.place, column=len(self.place.text) + 1)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except GlossoError as error:
            column = error.place.column
            start = _declaration(self.text)[1] or len(self.text) - len(self.text.lstrip())
            raise RuleError(
                error.cause, self.locate(start if column is None else column), error.hint
            ) from None


def parse(text: str, source: str, path: Path | None) -> Program:
    lines, warnings = [], []
    for number, typed in enumerate(text.split("\n"), 1):
        place = Place(source, number, None, typed)
        check_line(place)
        body = typed.partition(";")[0]
        for found in INVISIBLE.finditer(body):
            warnings.append(
                Notice(invisible_warning(found[0]), replace(place, column=found.start() + 1))
            )
        if body := normalize("NFD", INVISIBLE.sub("", body)).rstrip():
            lines.append(_Line(place, body))
    reader = _Reader(_first_scope(script_for(_symbols(lines))), warnings)
    for line in lines:
        with line.blamed():
            reader.read(line)
    vet = partial(checks.without_syllables, reader.needing_dots)
    return Program(
        reader.scope.script,
        reader.steps,
        sorted(warnings, key=lambda w: w.place.line or 0),
        vet=vet,
    )


def _declaration(text: str) -> tuple[str, int]:
    """The line's keyword, or `class`, or nothing for a change; and where the rest starts."""
    found = _DECLARATION.match(text)
    if found and (not ARROW.search(text) or re.match(r"\s*stage\s+[^\s(:>→]", text, re.IGNORECASE)):
        return found[1].lower(), found.end()
    if (found := _CLASS.match(text)) and not ARROW.search(text):
        return "class", found.end()
    return "", 0


def _symbols(lines: list[_Line]) -> Symbols:
    """Symbols hold for the whole file, wherever they are declared."""
    symbols: dict[str, str | None] = {}
    for line in lines:
        keyword, start = _declaration(line.text)
        if keyword not in ("symbols", "class"):
            continue
        with line.blamed():
            if keyword == "class":
                symbols = _checked(dict.fromkeys(_long_members(line.text[start:])), start) | symbols
                continue
            declared = _checked(read_symbols(line.text[start:]), start)
            if not declared:
                raise fault("No symbols are listed.", start, "Write them as in: symbols ai th=θ")
            cutter(declared)
            symbols |= declared
    return tuple(sorted(symbols.items(), key=lambda item: item[0]))


def _checked(symbols: dict[str, str | None], column: int) -> dict[str, str | None]:
    for name, value in symbols.items():
        if max(len(name), len(value or "")) > 40:
            raise fault(
                f"{quote(name)} is too long to be one sound.", column, "Put blanks between sounds."
            )
    return symbols


@lru_cache(maxsize=1 << 10)
def _long_members(body: str) -> tuple[str, ...]:
    members = re.split(r"[\s,{}]+", re.sub(r"\[[^\]]*\]", "#", body))
    words = [segments(member) for member in members if not re.search(r"[#()∅σ…]", member)]
    plain = [
        word
        for word in words
        if 1 < len(word) == len(word.pieces) and str(word) == str(word).lower()
    ]
    return tuple(map(str, plain))


class _Reader:
    def __init__(self, scope: _Scope, warnings: list[Notice]) -> None:
        self.scope, self.warnings = scope, warnings
        self.steps: list[Step] = []
        self.needing_dots: list[Place] = []
        self._dividing: Step | None = None
        self._ledger = checks.Ledger()

    def read(self, line: _Line) -> None:
        keyword, start = _declaration(line.text)
        rest = normalize("NFC", line.text[start:]).strip()
        if keyword == "class":
            self.scope, notices = _with_class(self.scope, line.text, start)
            self._warn(line, notices)
        elif keyword in ("syllables", "onsets"):
            if not rest:
                example = "(C)V(C)" if keyword == "syllables" else "st sp"
                raise fault(
                    f"No {keyword} are listed.", start, f"Write them as in: {keyword} {example}"
                )
            shapes = rest if keyword == "syllables" else self.scope.shapes
            onsets = f"{self.scope.onsets} {rest}" if keyword == "onsets" else self.scope.onsets
            self.scope = _with_syllables(self.scope, shapes, onsets)
            if shapes:
                self._divide(f"{keyword} {rest}", line)
        elif keyword == "stress":
            self._stress(STRESS_ALIASES.get(rest.lower(), rest.lower()), start, line)
        elif keyword == "stage":
            self._stage(rest, start, line)
        elif not keyword:
            self._change(line)

    def _warn(self, line: _Line, notices: tuple[Notice, ...]) -> None:
        self.warnings += [
            replace(notice, place=line.locate(notice.place.column)) for notice in notices
        ]

    def _divide(self, name: str, line: _Line) -> None:
        block = self.scope.prosody.dividing
        self._dividing = Step(name, block, line.place, "upkeep", key=block)
        self.steps.append(self._dividing)

    def _stress(self, rule: str, start: int, line: _Line) -> None:
        if rule not in STRESS_RULES:
            hint = did_you_mean(rule, STRESS_RULES) or f"Use {', '.join(STRESS_RULES)}."
            cause = f"There is no stress rule {quote(rule)}." if rule else "No syllable is named."
            raise fault(cause, start, hint)
        block, name = _stressing(self.scope.prosody, rule), f"stress {rule}"
        self.steps.append(
            Step(name, block, line.place, text=name, key=block, lead_in=self._dividing)
        )

    def _stage(self, name: str, start: int, line: _Line) -> None:
        if not name:
            raise fault("The stage has no name.", start, "Write it as in: stage Middle Tavi")
        for step in self.steps:
            if step.stage == name:
                raise fault(
                    f"Line {step.place.line} already has a stage {quote(name)}.",
                    start,
                    "Rename one.",
                )
        step = Step(
            f"stage {name}", None, line.place, "stage", name, key="stage", lead_in=self._dividing
        )
        self.steps.append(step)

    def _change(self, line: _Line) -> None:
        if not ARROW.search(line.text):
            _explain_no_arrow(line.text)
        rule = _rule(self.scope, line.text)
        if rule.needs_syllables and not self.scope.shapes and not self.scope.prosody.divide_all:
            self.scope = _with_default_syllables(self.scope)
            self._divide("syllables", line)
            rule = _rule(self.scope, line.text)
        if rule.names_dot and not self.scope.shapes and not self.scope.prosody.divide_all:
            self.needing_dots.append(line.place)
        self._warn(line, (*rule.notices, *self._ledger.check(rule.parsed)))
        self._ledger.enter(rule.parsed, line.place.line or 0, rule.audience is None)
        by = self.scope.script.cutter
        self._ledger.forget(sound.ipa for name in by.symbols for sound in by.cut(name))
        self.steps.append(
            Step(
                rule.name or rule.text,
                rule.block,
                line.place,
                text=rule.text,
                key=rule.block,
                audience=rule.audience,
                lead_in=self._dividing,
            )
        )


def _explain_no_arrow(text: str) -> None:
    words = text.split()
    hint = "Write a change as target > result / before_after."
    if words[0].startswith(("#", "//", "%", "--")):
        hint = "A comment starts with a semicolon."
    elif text.endswith(":") and len(words) == 1:
        hint = "Put the change on the same line as its name. Is this a Lexurgy file?"
    elif text.count("/") > 1:
        hint += " Is this an SCA² file?"
    raise fault(
        "This line has no arrow.", text.index(words[0]), did_you_mean(words[0], _KEYWORDS) or hint
    )


@lru_cache(maxsize=32)
def _first_scope(script: IpaScript) -> _Scope:
    return _Scope(script, _BUILT_IN, Prosody(script.sound))


@lru_cache(maxsize=1 << 9)
def _with_class(scope: _Scope, text: str, start: int) -> tuple[_Scope, tuple[Notice, ...]]:
    name = text[: start - 1].strip()
    if not name[0].isupper():
        hint = f"Did you mean “{name.capitalize()}”?"
        raise fault("The name of a class starts with a capital.", text.index(name), hint)
    classes = dict(scope.classes)
    parser = Parser(text, scope.script, classes)
    parser.at = start
    members = parser.members()
    if not members:
        raise fault(f"The class {name} has no members.", start, f"List them, as in {name} = p t k.")
    only = members[0][0]
    if len(members) == 1 and len(members[0]) == 1:
        if only.sound and len(segments(only.name)) > 2:
            parser.warn(
                f"The class has one member, {quote(only.name)}.",
                only.column,
                "Put blanks between its sounds.",
            )
        if only.kind == "matrix" and not (only.diacritics or only.tone or only.index):
            element = Element("matrix", name, own_terms=only.own_terms + only.terms)
            return replace(scope, classes=tuple((classes | {name: element}).items())), tuple(
                parser.warnings
            )
    classes[name] = parser.sized(Element("set", name, members=members))
    return replace(scope, classes=tuple(classes.items())), tuple(parser.warnings)


@lru_cache(maxsize=1 << 7)
def _with_syllables(scope: _Scope, shapes: str, onsets: str) -> _Scope:
    if not shapes:
        return replace(scope, onsets=onsets)
    classes = {
        name: _membership(item)
        for name, item in scope.classes
        if (name, item) not in _BUILT_IN and name.isalnum() and is_single(item)
    }
    templates = Templates(shapes, classes, onsets, scope.script.cutter.symbols)
    return replace(
        scope, prosody=Prosody(scope.script.sound, templates), shapes=shapes, onsets=onsets
    )


def _membership(item: Element) -> Callable[[Sound], bool]:
    """A slot of a template takes a class's members whatever their length or nasality."""
    return lambda sound: accepts(item, sound) or accepts(item, sound.without_diacritic("ː\u0303"))


@lru_cache(maxsize=1 << 7)
def _with_default_syllables(scope: _Scope) -> _Scope:
    return replace(scope, prosody=Prosody(scope.script.sound, divide_all=True))


@lru_cache(maxsize=1 << 7)
def _stressing(prosody: Prosody, rule: str) -> Block:
    return prosody.stressing(rule)


class _Rule(NamedTuple):
    name: str
    text: str
    parsed: ParsedChange
    block: Block
    audience: Audience | None
    needs_syllables: bool
    names_dot: bool
    notices: tuple[Notice, ...]


@lru_cache(maxsize=1 << 11)
def _rule(scope: _Scope, text: str) -> _Rule:
    header = _HEADER.match(text)
    assert header
    name, start = (header["name"] or "").strip(), header.end()
    if header["modes"] is None and name and len(normalize("NFC", name)) < 2:
        name, start = "", header.start("name")
    parser = Parser(text, scope.script, dict(scope.classes))
    parser.at = start
    parsed = parser.change()
    change = " ".join(normalize("NFC", text[start:]).split())
    sweep, repeat, audience = read_modes(header["modes"] or "", header.start("modes"), change)
    block = compile_change(parsed, scope.script, scope.prosody, sweep, repeat)
    sides = [
        *parsed.sides,
        *(side for pair in parsed.conditions + parsed.exceptions for side in pair),
    ]
    names = {item.name for side in sides for item in every(side)}
    shown = f"({header['modes']}): {change}" if header["modes"] else change
    notices = (*parser.warnings, *checks.check(parsed, text))
    return _Rule(
        normalize("NFC", name), shown, parsed, block, audience, "σ" in names, "." in names, notices
    )
