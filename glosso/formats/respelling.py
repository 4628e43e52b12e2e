"""Giving imported words the sounds that their spelling stands for."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from glosso.formats.orthography import likely_spelling
from glosso.formats.records import Note, Progress, Reading, Record, tracked
from glosso.language import Language
from glosso.language.forms import key
from glosso.language.spelling import Spelling
from glosso.wording import counted, quoted

_LISTED = 20


class Respelt(NamedTuple):
    records: list[Record]
    rules: str
    report: list[Note]


def respelt(
    reading: Reading, language: Language, given: str | None, progress: Progress | None
) -> Respelt:
    """By the rules `given`, or the language's own, or for an empty language the likeliest."""
    theirs = [record for record in reading.records if record.cells is None]
    text = _default_rules(theirs, language) if given is None else given
    rules = Spelling(text, tuple(language.symbols.items()))
    if not rules or not theirs:
        return Respelt(reading.records, rules.text, _report(theirs, [], ""))
    meant = {(key(form), entry.gloss) for entry in language.lexicon for form in entry.forms}
    known = {form for form, _ in meant}
    # A lone column of words may hold either, and the user's rules say that it is a spelling.
    all_spelt = not any(record.written for record in theirs) and (
        given is not None or _known_as_spelt(theirs, rules, known)
    )
    # Lexurgy and SCA² tell the two g's apart, so the words must agree on one.
    g = "ɡ" if any("ɡ" in record.form for record in theirs) else "g"
    records, read = [], list[Record]()
    for record in tracked(reading.records, "Reading the spelling", progress):
        if record.cells is None and (record.unsaid or all_spelt):
            form = rules.read(record.form).replace("g", g) or record.form
            # A word that came in before there were rules must still be recognised.
            old, new = (
                ((key(x), record.gloss) in meant, key(x) in known) for x in (record.form, form)
            )
            if new >= old:
                record = replace(record, form=form, written=record.form, unsaid=False)
                read.append(record)
        records.append(record)
    regular = rules.write_all([record.form for record in records])
    records = [
        replace(record, spelling=record.written * (record.written != by_rule))
        if record.written
        else record
        for record, by_rule in zip(records, regular, strict=True)
    ]
    learnt = given is None and not language.spelling
    source = "the rules that the other words follow" if learnt else "the spelling rules"
    return Respelt(records, rules.text, _report(records, read, source))


def _default_rules(records: list[Record], language: Language) -> str:
    if len(language.lexicon) or language.spelling:
        return language.spelling.text
    if len({record.language for record in records}) > 1:
        return ""
    return likely_spelling([(r.form, r.written) for r in records if r.written and not r.unsaid])


def _known_as_spelt(records: list[Record], rules: Spelling, known: set[str]) -> bool:
    forms = [record.form for record in records[:: len(records) // 200 + 1]]
    return sum((key(rules.read(form)) in known) - (key(form) in known) for form in forms) > 0


def _report(records: list[Record], read: list[Record], source: str) -> list[Note]:
    notes = []
    if read:
        example = next((record for record in read if record.form != record.written), read[0])
        text = f"The sounds of {counted(len(read), 'word')} were read by {source}"
        text += f": {quoted(example.written)} is /{quoted(example.form)[1:-1]}/."
        notes.append(Note("changed", "", text))
    unsaid = [record for record in records if record.unsaid]
    for record in unsaid if len(unsaid) <= _LISTED else ():
        text = f"It has no pronunciation, so {quoted(record.form)} is its form."
        notes.append(Note("note", record.where, text))
    if len(unsaid) > _LISTED:
        text = f"{len(unsaid):,} words have no pronunciation, so their spelling is their form"
        notes.append(Note("note", "", f"{text}, as {quoted(unsaid[0].form)} in {unsaid[0].where}."))
    return notes
