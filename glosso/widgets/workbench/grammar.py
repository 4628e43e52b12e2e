"""Paradigms, sentences and notes."""

from __future__ import annotations

from glosso.errors import GlossoError
from glosso.language import Language
from glosso.language.grammar import Example
from glosso.table.device import Json
from glosso.widgets.workbench.answers import cited, points
from glosso.widgets.workbench.desk import Desk

_MOST_CLASSES, _MOST_EXAMPLES = 40, 4


def overview(desk: Desk) -> Json:
    language = desk.language
    grammar = language.grammar

    def typed(affixes: tuple[str, ...]) -> str:
        return " ".join(language.lexicon[affix].form for affix in affixes)

    return {
        "about": language.notes,
        "orders": grammar.orders,
        "notes": grammar.notes,
        "sentences": list(map(_interlinear, grammar.sentences)),
        "inflections": [
            {"meaning": each.meaning, "note": each.note, "dropped": each.dropped}
            | {"affix": grammar.affix(each)}
            for each in grammar.inflections
        ],
        "paradigms": [
            {"name": each.name, "part_of_speech": each.part_of_speech}
            | {"after": each.after if each.after in points(language) else "start"}
            | {"home": _home(language, each.name).id}
            | {"cells": [(cell.label, typed(cell.affixes)) for cell in each.cells]}
            for each in grammar.paradigms.values()
        ],
    }


def _home(language: Language, paradigm: str) -> Language:
    """Where a paradigm was made. Made again in a daughter, it would lose its history."""
    own = language.grammar.paradigms[paradigm]
    line = (*language.ancestors, language)
    return next(each for each in line if each.grammar.paradigms.get(paradigm) is own)


def _interlinear(example: Example) -> Json:
    names = ("words", "glosses", "translation", "first_said", "spelt", "spoken")
    return {name: getattr(example, name) for name in names}


def gloss(desk: Desk, text: str, translation: str) -> Json:
    return _interlinear(desk.language.grammar.gloss(text, translation))


def add_sentence(desk: Desk, text: str, translation: str) -> None:
    desk.language.grammar.add_sentence(text, translation)


def add_note(desk: Desk, text: str) -> None:
    desk.language.grammar.add_note(text.strip())


def remove(desk: Desk, what: str, index: int) -> None:
    getattr(desk.language.grammar, f"remove_{what}")(index)


def describe(desk: Desk, notes: str, burst: str) -> None:
    with desk.language.transaction("Edit the description", merge=burst):
        desk.language.notes = notes


def set_order(desk: Desk, kind: str, order: str) -> None:
    grammar = desk.language.grammar
    old = grammar.orders.get(kind)
    grammar.set_order(kind, order.strip() or None, *((old.secondary, old.use) if old else ()))


def put_paradigm(
    desk: Desk, name: str, part_of_speech: str, cells: list[list[str]], old: str, after: str = ""
) -> None:
    language, name = desk.language, name.strip()
    filled = [(label.strip(), text) for label, text in cells if label.strip() or text.strip()]
    if len({label for label, _ in filled if label}) < len(filled):
        raise GlossoError("Each form needs a label of its own.")
    if name != old and name in language.grammar.paradigms:
        raise GlossoError(f"There is already a paradigm “{name}”.")
    before, after = language.grammar.paradigms.get(old), after or points(language)[-1]
    used = {cell.label: list(cell.affixes) for cell in before.cells} if before else {}
    with language.transaction(f"Set the paradigm {name}"):
        affixes = {
            label: [
                _affix(language, form, label, used.get(label, []), after) for form in text.split()
            ]
            for label, text in filled
        }
        if before and old != name:
            language.grammar.remove_paradigm(old)
        language.grammar.add_paradigm(
            name, affixes, part_of_speech=part_of_speech.strip(), after=after
        )


def _affix(language: Language, form: str, label: str, used: list[str], after: str) -> str:
    """Its id. Of two that sound alike, the one that was already there; a new one is added."""
    lexicon = language.lexicon
    if kept := [id_ for id_ in used if lexicon[id_].form == form]:
        used.remove(kept[0])
        return kept[0]
    if found := [entry for entry in lexicon.find(form) if entry.kind != "word"]:
        return found[0].id
    if form == form.strip("-="):
        raise GlossoError(f"Is “{form}” a prefix or a suffix?", hint=f"Write {form}- or -{form}.")
    return lexicon.add(form, label, after=after).id


def remove_paradigm(desk: Desk, name: str) -> None:
    desk.language.grammar.remove_paradigm(name)


def inflect(desk: Desk, paradigm: str, word: str) -> Json:
    found = desk.language.grammar.inflect(word, paradigm)
    return {"languages": found.languages, "cells": [cell._asdict() for cell in found.cells]}


def declensions(desk: Desk, paradigm: str) -> Json:
    found = desk.language.grammar.declensions(paradigm)
    classes = [
        {"endings": each.endings, "count": len(each.words)}
        | {"words": list(map(cited, each.words[:_MOST_EXAMPLES]))}
        for each in found.classes[:_MOST_CLASSES]
    ]
    return {"labels": found.labels, "total": len(found.classes), "classes": classes}
