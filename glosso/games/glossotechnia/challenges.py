"""Reading challenge cards, whole or in halves. Their format is in docs/decks.md."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from glosso.games.glossotechnia.board import Role
from glosso.games.glossotechnia.concepts import MEANING_LIMIT, concept_of
from glosso.games.glossotechnia.decks import Deck, load
from glosso.games.glossotechnia.sentences import SENTENCE_LIMIT
from glosso.games.glossotechnia.state import Card, Part
from glosso.games.kit.data import Data, tidy
from glosso.games.kit.material import name_of
from glosso.games.kit.refusals import SetupError
from glosso.games.kit.tomlfile import TomlFile

MARKS = ("plural", "past", "future")


class _ChallengeFile(Data):
    challenge: tuple[Any, ...] = ()
    subject: tuple[Any, ...] = ()
    predicate: tuple[Any, ...] = ()


class _ChallengeEntry(Data):
    text: str
    subject: tuple[str, ...] = ()
    verb: tuple[str, ...] = ()
    object: tuple[str, ...] = ()
    phrase: tuple[str, ...] = ()


def load_challenges(name: str) -> Deck:
    return load("challenges", "set of challenges", name, _read_challenges)


def _read_challenges(path: Path) -> Deck:
    file = TomlFile(path)
    written = file.convert(file.data, _ChallengeFile)
    piles = {name for name in written.__struct_fields__ if getattr(written, name)}
    if piles not in ({"challenge"}, {"subject", "predicate"}):
        cause = "The file needs either [[challenge]] cards, or both [[subject]] and [[predicate]]."
        raise file.error(cause)
    cards = [
        _read_challenge(file, pile, number, entry)
        for pile in written.__struct_fields__
        for number, entry in enumerate(getattr(written, pile))
    ]
    return Deck(name_of(path), tuple(cards))


def _read_challenge(file: TomlFile, pile: str, number: int, written: object) -> Card:
    entry = file.convert(written, _ChallengeEntry, pile, number)
    needs = {"challenge": ("subject", "verb"), "subject": ("subject",), "predicate": ("verb",)}
    for field in needs[pile]:
        if not getattr(entry, field):
            raise file.error(f"This card needs a line for “{field}”.", pile, number)
    # Any subject must go with any predicate, so neither may hold a part of the other.
    strays = {"subject": ("verb", "object", "phrase"), "predicate": ("subject",)}
    for field in strays.get(pile, ()):
        if getattr(entry, field):
            raise file.error(f"A [[{pile}]] card has no “{field}”.", pile, number, field)
    if len(entry.phrase) == 1:
        cause = 'A phrase needs an adposition and a noun, like ["in", "boat"].'
        raise file.error(cause, pile, number, "phrase")

    roles: dict[str, tuple[Role, ...]] = {
        "subject": ("subject", "subject-modifier"),
        "verb": ("verb", "verb-modifier"),
        "object": ("object", "object-modifier"),
        "phrase": ("adposition", "oblique", "oblique-modifier"),
    }
    field, parts = "text", list[Part]()
    try:
        text = tidy(entry.text, "The text", 200, SetupError)
        for field in roles:
            parts += _parts(getattr(entry, field), roles[field])
    except SetupError as error:
        raise file.error(error.cause, pile, number, field, hint=error.hint) from None
    most = SENTENCE_LIMIT if pile == "challenge" else SENTENCE_LIMIT // 2
    if len(parts) > most:
        cause = f"This card has {len(parts)} concepts, and can have {most} at most."
        raise file.error(cause, pile, number)
    return Card(0, pile, text=text, parts=tuple(parts))


def _parts(items: tuple[str, ...], roles: tuple[Role, ...]) -> Iterator[Part]:
    for position, item in enumerate(items):
        name, *written = item.split("+")
        marks = dict.fromkeys(mark.strip().lower() for mark in written)
        for mark in marks:
            if mark not in MARKS:
                hint = f"The marks are: {', '.join(MARKS)}."
                raise SetupError(f"“+{mark}” is no mark.", hint=hint)
        concept = concept_of(tidy(name, "A concept", MEANING_LIMIT, SetupError))
        concept = tidy(concept, "A concept", MEANING_LIMIT, SetupError)  # Case folding alters it.
        yield Part(concept, roles[min(position, len(roles) - 1)], tuple(marks))
