"""What must hold across a family's data, beyond the type of each value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, TypeAlias

from glosso.errors import GlossoError
from glosso.language import forms
from glosso.language.alphabet import alphabet_of
from glosso.language.model import MOST_GENERATIONS, START, Departure, LanguageData, Word
from glosso.language.passes import rules_of
from glosso.language.phonotactics import templates_of
from glosso.language.spelling import spelling_of
from glosso.language.stress import rule_named
from glosso.phonology import BannedClusters, Inventory, Weights, cutter, sound

Path: TypeAlias = tuple[str | int, ...]


class Fault(Exception):
    """Something wrong at a path in the data, which the file's reader turns into a line."""

    def __init__(self, path: Path, cause: str, hint: str = "") -> None:
        self.path, self.cause, self.hint = path, cause, hint


@contextmanager
def _at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except GlossoError as error:
        line = (error.place.line - 1,) if error.place.line else ()
        raise Fault((*path, *line), error.cause, error.hint) from None


class _Scope(NamedTuple):
    """What a language can see: its own, and its ancestors'."""

    line: tuple[str, ...]
    words: tuple[set[str], ...]
    symbols: dict[str, str | None]
    classes: dict[str, tuple[str, ...]]
    points: set[str]

    def word(self, id_: str, *path: str | int) -> None:
        if not any(id_ in ids for ids in self.words):
            raise Fault(path, f"No word has the id “{id_}”.")

    def point(self, id_: str, *path: str | int) -> None:
        if id_ not in self.points:
            raise Fault(path, f"No change has the id “{id_}”.")


def check(data: LanguageData) -> None:
    if data.id:
        raise Fault(("id",), "Only a daughter has an id.")
    family = _Family()
    family.enter(data, (), _Scope((), (), {}, {}, set()))
    family.check_sources()


class _Family:
    def __init__(self) -> None:
        self._taken: dict[str, set[str]] = {"history": {START}, "words": set()}
        self._names: set[str] = set()
        self._scopes: dict[str, _Scope] = {}
        self._sourced: dict[str, tuple[Word, str, Path]] = {}

    def enter(self, data: LanguageData, path: Path, above: _Scope) -> None:
        if above.line and not (data.id and data.name.strip()):
            raise Fault(path, "A daughter needs an id and a name.")
        if data.id in self._scopes:
            raise Fault((*path, "id"), f"The id “{data.id}” is already taken.")
        if data.name in self._names:
            raise Fault((*path, "name"), f"Two languages are called “{data.name}”.")
        if len(above.line) >= MOST_GENERATIONS:
            raise Fault(path, f"A family may have up to {MOST_GENERATIONS} generations.")
        self._names.add(data.name)
        scope = self._scopes[data.id] = _Scope(
            (*above.line, data.id),
            (*above.words, self._claim(path, "words", [word.id for word in data.words])),
            above.symbols | data.symbols,
            above.classes | {k: v for each in data.phonology for k, v in each.classes.items()},
            {START} | self._claim(path, "history", [change.id for change in data.history]),
        )
        _check_sounds(data, path, scope)
        self._check_words(data, path, scope)
        seen = set()
        for index, each in enumerate(data.inherited):
            above.word(each.id, *path, "inherited", index, "id")
            if each.id in seen:
                raise Fault((*path, "inherited", index), f"The word “{each.id}” is here twice.")
            if any(link.kind != "defined-using" for link in each.links or ()):
                cause = "What an inherited word is made of belongs with the word itself."
                raise Fault((*path, "inherited", index, "links"), cause)
            seen.add(each.id)
            _check_details(each, (*path, "inherited", index), scope)
        _check_grammar(data, (*path, "grammar"), scope)
        for index, daughter in enumerate(data.daughters):
            self.enter(daughter, (*path, "daughters", index), scope)

    def _claim(self, path: Path, section: str, ids: list[str]) -> set[str]:
        taken, own = self._taken[section], set(ids)
        if len(own) < len(ids) or not own.isdisjoint(taken):
            for index, id_ in enumerate(ids):
                if id_ in taken:
                    raise Fault((*path, section, index, "id"), f"The id “{id_}” is already taken.")
                taken.add(id_)
        taken |= own
        return own

    def _check_words(self, data: LanguageData, path: Path, scope: _Scope) -> None:
        clean = not forms.fault_in("".join(["a", *(word.form for word in data.words)]))
        for index, word in enumerate(data.words):
            suspect = not (clean and word.form.strip()) and (word.form or not word.parts)
            if suspect and (fault := forms.fault_in(word.form)):
                raise Fault((*path, "words", index, "form"), fault)
            if word.after != START:
                scope.point(word.after, *path, "words", index, "after")
            if word.links or word.shifts or word.pins or word.lost or word.spelling:
                _check_details(word, (*path, "words", index), scope)
            if word.links or word.loan:
                self._sourced[word.id] = word, data.id, (*path, "words", index)

    def check_sources(self) -> None:
        sources = {}
        for word, home, path in self._sourced.values():
            sources[word.id] = word.parts
            if (loan := word.loan) and (loan.word or loan.relative or loan.follows):
                if (lender := self._scopes.get(loan.relative)) is None:
                    raise Fault((*path, "loan"), f"No language has the id “{loan.relative}”.")
                if home in lender.line:
                    cause = "A language cannot borrow from itself or from its descendants."
                    raise Fault((*path, "loan"), cause)
                if not word.form:
                    raise Fault(path, "A loan needs a form.")
                lender.word(loan.word, *path, "loan")
                sources[word.id].append(loan.word)
        try:
            TopologicalSorter(sources).prepare()
        except CycleError as error:
            circle = error.args[1]
            cause = f"The word comes from itself: {' → '.join(circle[:12])}."
            raise Fault((*self._sourced[circle[0]][2], "links"), cause) from None


def _check_sounds(data: LanguageData, path: Path, scope: _Scope) -> None:
    symbols = scope.symbols
    with _at(*path, "symbols"):
        cutter(symbols)
    for index, change in enumerate(data.history):
        with _at(*path, "history", index, "rules"):
            rules_of(change, symbols)
    for index, setting in enumerate(data.phonology):
        here = (*path, "phonology", index)
        scope.point(setting.after, *here, "after")
        with _at(*here, "sounds"):
            Inventory(setting.sounds or (), symbols)
        with _at(*here, "shapes"):
            templates_of(setting, symbols)
        if setting.shapes is None and (setting.classes or setting.onsets):
            raise Fault(here, "Classes and onsets need shapes to go with.")
    with _at(*path, "banned"):
        BannedClusters(data.banned or (), scope.classes, symbols)
    with _at(*path, "stress"):
        rule_named(data.stress or "none")
    with _at(*path, "spelling"):
        spelling_of("\n".join(data.spelling or ()), tuple(symbols.items()))
    with _at(*path, "alphabet"):
        alphabet_of(data.alphabet or "")
    if weights := data.weights:
        with _at(*path, "weights"):
            for text in Weights(weights.sounds, weights.shapes, weights.lengths).sounds:
                sound(text, symbols)


def _check_details(word: Word | Departure, path: Path, scope: _Scope) -> None:
    for index, link in enumerate(word.links or ()):
        scope.word(link.word, *path, "links", index, "word")
    for index, shift in enumerate(word.shifts or ()):
        scope.point(shift.after, *path, "shifts", index, "after")
    for index, pin in enumerate(word.pins or ()):
        scope.point(pin.after, *path, "pins", index, "after")
        if fault := forms.fault_in(pin.form):
            raise Fault((*path, "pins", index, "form"), fault)
    if word.lost:
        scope.point(word.lost, *path, "lost")
    if word.spelling and (fault := forms.fault_in(word.spelling)):
        raise Fault((*path, "spelling"), fault)


def _distinct(names: Iterable[str], path: Path, what: str) -> None:
    seen = set()
    for index, name in enumerate(names):
        if name in seen:
            raise Fault((*path, index), f"There are two {what} “{name}”.")
        seen.add(name)


def _check_grammar(data: LanguageData, path: Path, scope: _Scope) -> None:
    grammar = data.grammar
    _distinct((order.kind for order in grammar.orders), (*path, "orders"), "orders of the kind")
    _distinct((each.name for each in grammar.paradigms), (*path, "paradigms"), "paradigms called")
    for index, inflection in enumerate(grammar.inflections):
        if inflection.word:
            scope.word(inflection.word, *path, "inflections", index, "word")
    for index, paradigm in enumerate(grammar.paradigms):
        scope.point(paradigm.after, *path, "paradigms", index, "after")
        for place, slot in enumerate(paradigm.cells):
            for affix in slot.affixes:
                scope.word(affix, *path, "paradigms", index, "cells", place)
    for index, sentence in enumerate(grammar.sentences):
        here = (*path, "sentences", index)
        scope.point(sentence.after, *here, "after")
        for place, token in enumerate(sentence.words):
            for part in token.parts:
                if part.word:
                    scope.word(part.word, *here, "words", place)
                elif fault := forms.fault_in(part.form):
                    raise Fault((*here, "words", place), fault)
