"""A lexicon as an Anki deck. Importing it again updates the notes and keeps their schedules."""

from __future__ import annotations

import hashlib
import io
import itertools
import json
import re
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import closing
from typing import NamedTuple

import genanki

from glosso.drawing.html import Content, join, tag
from glosso.drawing.sketch import sketch
from glosso.formats.headwords import headwords
from glosso.formats.packing import IPA_FONT, zipped
from glosso.formats.prose import etymology, plain
from glosso.formats.records import Progress, Warn, tracked
from glosso.language import Entry, Language

# Anki updates a note only if its type is the same, so neither this id nor the fields may change.
_NOTE_TYPE = 1_798_170_006
_FIELDS = ("Word", "Sound", "Meaning", "Part of speech", "Picture", "Etymology", "Notes")

_WORD = '<div class="word" dir="auto">{{Word}}</div><div class="quiet">{{Sound}}</div>'
_MEANING = (
    '<div class="picture">{{Picture}}</div><div dir="auto">{{Meaning}}</div>'
    '<div class="quiet small"><i>{{Part of speech}}</i></div>'
)
_MORE = '<p class="quiet small">{{Etymology}}</p><p class="quiet small" dir="auto">{{Notes}}</p>'
_STYLE = """
@font-face { font-family: "Glosso IPA"; src: url("_glosso-ipa.woff2"); }
.card { font: 24px/1.4 "Glosso IPA", "Charis SIL", serif; text-align: center; }
.word { font-size: 1.9em; color: #14665a; }
.nightMode .word { color: #7fd6c4; }
.picture { font-size: 2.5em; }
.quiet { opacity: .72; }
.small { font-size: .7em; }
"""


class Flashcard(NamedTuple):
    identity: tuple[str, ...]
    """By this, a later import knows the note again."""
    word: str
    sound: str
    meaning: str
    tags: tuple[str, ...] = ()


def flashcards(name: str, cards: Iterable[Flashcard]) -> bytes:
    """A deck of words that belong to no lexicon."""
    deck, note_type = _deck(name), _note_type()
    for position, (identity, *texts, tags) in enumerate(cards):
        fields = [*map(_inert, texts), *[""] * (len(_FIELDS) - len(texts))]
        guid = _digest(*identity)
        deck.add_note(genanki.Note(note_type, fields, tags=_tags(tags), guid=guid, due=position))
    return _package(deck)


def to_apkg(language: Language, warn: Warn, progress: Progress | None = None) -> bytes:
    name = " ".join(_printable(language.name).replace("::", ":").split()) or "An unnamed language"
    if not language.name:
        warn("Anki tells decks apart by the language's name, and this one has none.")
    deck, note_type = _deck(name), _note_type()
    entries = [entry for entry in language.lexicon if entry.gloss.strip()]
    if left_out := len(language.lexicon) - len(entries):
        warn(f"Words with no gloss were left out of the deck: {left_out:,}.")
    words = tracked(headwords(entries), "Making the cards", progress)
    for position, (entry, spelling, sound) in enumerate(words):
        tags = _tags((entry.part_of_speech, *entry.tags))
        guid = _digest(language.name, entry.id)
        fields = _fields(entry, spelling, sound)
        deck.add_note(genanki.Note(note_type, fields, tags=tags, guid=guid, due=position))
    return _package(deck)


def same_notes(one: bytes, other: bytes) -> bool:
    """A deck holds the time of its writing, so two are never the same byte for byte."""
    try:
        return _notes(one) == _notes(other)
    except (zipfile.BadZipFile, zlib.error, KeyError, sqlite3.Error):
        return False


def _notes(package: bytes) -> list[tuple[str, str, str]]:
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(zipfile.ZipFile(io.BytesIO(package)).read("collection.anki2"))
        return database.execute("SELECT guid, flds, tags FROM notes ORDER BY id").fetchall()


def _deck(name: str) -> genanki.Deck:
    return genanki.Deck((1 << 30) + int(_digest(name), 16) % (1 << 30), name)


def _tags(texts: Iterable[str]) -> list[str]:
    return [tag for text in texts if (tag := "_".join(_printable(text).split()))]


def _note_type() -> genanki.Model:
    def card(name: str, front: str, back: str) -> dict[str, str]:
        answer = "{{FrontSide}}<hr id=answer>" + back + _MORE
        return {"name": name, "qfmt": front, "afmt": answer}

    cards = [card("Recognise", _WORD, _MEANING), card("Recall", _MEANING, _WORD)]
    return genanki.Model(_NOTE_TYPE, "Glosso word", [{"name": n} for n in _FIELDS], cards, _STYLE)


def _fields(entry: Entry, spelling: str, sound: str) -> list[str]:
    senses = [": ".join(filter(None, (s.gloss, s.definition))) for s in entry.senses]
    fields: list[Content] = [
        spelling,
        sound and f"/{sound}/",
        "\n".join(senses),
        entry.part_of_speech,
        sketch(entry.drawing, width=200) if entry.drawing else entry.picture,
        plain(etymology(entry)),
        entry.notes,
    ]
    return list(map(_inert, fields))


def _inert(content: Content) -> str:
    """Anki would play `[sound:…]`, run `[latex]` and typeset `\\(…\\)`."""
    html = _printable(join(content)).replace("[", "&#91;").replace("\n", "<br>")
    return html.replace("\\", tag("span", "\\") + "\u2060")


def _printable(text: str) -> str:
    return re.sub("[\0-\t\x0b-\x1f]", " ", text)


def _digest(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]


def _package(deck: genanki.Deck) -> bytes:
    """genanki's own writer leaves a temporary file open behind it."""
    now = time.time()  # Of two notes with one id, Anki keeps the newer.
    with closing(sqlite3.connect(":memory:")) as database:
        genanki.Package(deck).write_to_db(database.cursor(), now, itertools.count(int(now * 1000)))
        database.commit()
        collection = database.serialize()
    media = json.dumps({"0": "_glosso-ipa.woff2"})
    return zipped({"collection.anki2": collection, "media": media, "0": IPA_FONT.read_bytes()})
