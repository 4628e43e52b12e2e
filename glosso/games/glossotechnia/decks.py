"""Reading a main deck. Its format is in docs/decks.md."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from glosso.errors import GlossoError, did_you_mean
from glosso.files import shipped
from glosso.games.glossotechnia import faces
from glosso.games.glossotechnia.state import Card
from glosso.games.glossotechnia.words import can_coin, read_sound
from glosso.games.kit.data import Data, tidy
from glosso.games.kit.material import name_of, own_file
from glosso.games.kit.refusals import SetupError
from glosso.games.kit.tomlfile import TomlFile
from glosso.phonology import sound

T = TypeVar("T")

MOST_COPIES = 50
NAME_LIMIT, HINT_LIMIT = 60, 120


class Deck(Data):
    name: str
    cards: tuple[Card, ...]


class _DeckFile(Data):
    name: str = ""
    sounds: dict[str, Any] | None = None
    syllables: dict[str, Any] | None = None
    syntax: dict[str, Any] | None = None
    contrasts: dict[str, Any] | None = None
    specials: dict[str, Any] | None = None
    hints: dict[str, Any] | None = None


def load_deck(name: str) -> Deck:
    return load("decks", "deck", name, _read_deck)


def shipped_files(folder: str) -> dict[str, Path]:
    """Our `decks` or `challenges`, by name."""
    paths = sorted(shipped("data", "glossotechnia", folder).glob("*.toml"))
    return {path.stem: path for path in paths}


def load(folder: str, noun: str, name: str, read: Callable[[Path], Deck]) -> Deck:
    """One of ours by its name, or the user's by its path."""
    ours, plain = shipped_files(folder), re.sub(r"['’]s$", "", name.lower())
    return _read_once(read, ours[plain]) if plain in ours else read(own_file(name, noun, ours))


@cache
def _read_once(read: Callable[[Path], Deck], path: Path) -> Deck:
    return read(path)


def _read_deck(path: Path) -> Deck:
    file = TomlFile(path)
    written = file.convert(file.data, _DeckFile)
    hints = {
        _at(file, read_sound, key, "hints"): _read_hint(file, key, entry)
        for key, entry in (written.hints or {}).items()
    }
    sections: dict[str, Callable[[str], Card]] = {
        "sounds": lambda key: faces.phoneme_face(ipa := read_sound(key), hints.get(ipa)),
        "syllables": lambda key: faces.syllable_face(_read_shape(key)),
        "syntax": lambda key: faces.syntax_face(_one_of(key, faces.SYNTAX)),
        "contrasts": lambda key: faces.contrast_face(_one_of(key, faces.CONTRASTS)),
        "specials": lambda key: faces.special_face(_one_of(key, faces.SPECIALS)),
    }
    cards: list[Card] = []
    for section, face in sections.items():
        for key, copies in (getattr(written, section) or {}).items():
            card = _at(file, face, key, section)
            if type(copies) is not int or not 0 <= copies <= MOST_COPIES:
                cause = f"The number of copies must be a whole number from 0 to {MOST_COPIES}."
                raise file.error(cause, section, key)
            cards += [card] * copies

    sounds = [card.value for card in cards if card.kind == "phoneme"]
    shapes = [card.value for card in cards if card.kind == "syllable"]
    if not any(sound(ipa).is_vowel for ipa in sounds):
        raise file.error("The deck has no vowel, so no word could be coined.", "sounds")
    if not can_coin(tuple(dict.fromkeys(sounds)), tuple(dict.fromkeys(shapes))):
        raise file.error("The deck has no syllable shape that its sounds can fill.", "syllables")
    try:
        name = written.name and tidy(written.name, "The name", NAME_LIMIT, SetupError)
    except SetupError as error:
        raise file.error(error.cause, "name") from None
    return Deck(name or name_of(path), tuple(cards))


def _read_hint(file: TomlFile, key: str, entry: object) -> faces.Hint:
    hint = file.convert(entry, faces.Hint, "hints", key)
    if max(len(hint.how), len(hint.example)) > HINT_LIMIT:
        cause = f"A hint's “how” and “example” can have {HINT_LIMIT} characters each at most."
        raise file.error(cause, "hints", key)
    return hint


def _at(file: TomlFile, read: Callable[[str], T], key: str, section: str) -> T:
    try:
        return read(key)
    except GlossoError as error:
        raise file.error(error.cause, section, key, hint=error.hint) from None


def _one_of(key: str, known: Mapping[str, object]) -> str:
    by_spelling = {name.lower(): name for name in known}
    spelling = re.sub(r"[\s_]+", "-", key.strip().lower()).replace("isation", "ization")
    if spelling not in by_spelling:
        hint = did_you_mean(spelling, known) or f"The cards here are: {', '.join(known)}."
        raise SetupError(f"There is no card called “{key}”.", hint=hint)
    return by_spelling[spelling]


def _read_shape(key: str) -> str:
    shape = "".join(key.split()).upper()
    if not re.fullmatch(r"([CVN]|\([CVN]\)){1,8}", shape) or "V" not in shape.replace("(V)", ""):
        hint = "Use up to eight of C, V and N, with at least one V; brackets make one optional."
        raise SetupError(f"“{key}” is no syllable shape.", hint=hint)
    return shape
