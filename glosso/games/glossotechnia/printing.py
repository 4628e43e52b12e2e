"""Cards to print and cut out, from any deck or challenge file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path, PurePath
from typing import NamedTuple

from glosso.drawing.html import tag
from glosso.errors import FileError, GlossoError
from glosso.files import WEB, PathLike, write_whole
from glosso.formats.records import Warn
from glosso.formats.typesetting import picture_svgs, typeset
from glosso.formats.writing import warn_user
from glosso.games.glossotechnia import faces
from glosso.games.glossotechnia.challenges import load_challenges
from glosso.games.glossotechnia.concepts import about, gloss_of
from glosso.games.glossotechnia.decks import Deck, load_deck, shipped_files
from glosso.games.glossotechnia.sheets import CREDIT, Face, as_page
from glosso.games.glossotechnia.state import Card
from glosso.games.kit.tomlfile import TomlFile
from glosso.phonology import sound

__all__ = ["save_cards"]

# Width and height in millimetres. Nine cards of 63 by 88 fit on either.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARDS_ON_A_SHEET = 9

_CHALLENGE_TINTS = {"challenge": "#14665a", "subject": "#14665a", "predicate": "#6b3fa0"}


class _Look(NamedTuple):
    icons: dict[str, str]
    signs: dict[str, str]
    tints: dict[str, str]


def is_deck(source: PathLike) -> bool:
    name = os.fspath(source).lower()
    return name.endswith(".toml") or name in shipped_files("decks") | shipped_files("challenges")


def save_cards(
    sources: PathLike | Iterable[PathLike],
    path: PathLike,
    *,
    paper: str = "a4",
    warn: Warn | None = None,
) -> None:
    """Write sheets of cards as `.html` or `.pdf`. A source is a file, or a deck's name."""
    extension = PurePath(path).suffix.lower()
    if extension not in (".html", ".pdf"):
        raise FileError("Cards can be written only as .html or .pdf.", str(path))
    if (size := PAPERS.get(paper.lower())) is None:
        raise GlossoError(f"There is no paper “{paper}”.", hint=f"Choose {' or '.join(PAPERS)}.")
    listed = [sources] if isinstance(sources, str | os.PathLike) else sources
    decks = [_load(os.fspath(source)) for source in listed]
    if not decks:
        raise GlossoError("There is no deck to print.")
    cards = [_face(card, deck.name) for deck in decks for card in deck.cards]
    sheets = [cards[n : n + CARDS_ON_A_SHEET] for n in range(0, len(cards), CARDS_ON_A_SHEET)]
    title = f"Glossotechnia cards: {', '.join(deck.name for deck in decks)}"
    if extension == ".html":
        write_whole(path, as_page(title, sheets, size))
        return
    pictures = {part[0]: picture_svgs()[part[0]] for c in cards for part in c.parts if part[0]}
    content = {"title": title, "sheets": sheets, "size": size, "pictures": pictures}
    template = Path(__file__).with_name("cards.typ")
    write_whole(path, typeset(template, content | {"credit": CREDIT}, warn or warn_user))


def _load(source: str) -> Deck:
    if source.lower() in shipped_files("challenges"):
        return load_challenges(source)
    file = Path(os.path.expanduser(source))  # noqa: PTH111 (never raises)
    if file.suffix and TomlFile(file).data.keys() & _CHALLENGE_TINTS.keys():
        return load_challenges(source)
    return load_deck(source)


@cache
def _look() -> _Look:
    """Read from the screen's own files, so that a printed card always matches its twin."""
    script = (WEB / "glossotechnia" / "card.js").read_text("utf-8")
    style = (WEB / "styles" / "cards.css").read_text("utf-8")

    def constant(name: str) -> dict[str, str]:
        body = script.partition(f"const {name} = {{")[2].partition("};")[0]
        return dict(re.findall(r'"?([\w-]+)"?:\s*"([^"]*)"', body))

    tints = dict(re.findall(r"\.g-tint-([\w-]+) \{\s*--tint: (#\w+)", style))
    return _Look(constant("ICONS"), constant("SYNTAX_SIGNS"), tints)


def _face(card: Card, deck: str) -> Face:
    if card.kind in _CHALLENGE_TINTS:
        tint = _CHALLENGE_TINTS[card.kind]
        return Face(card.kind.title(), tint, deck, sentence=card.text, parts=list(_parts(card)))
    look, family = _look(), faces.FAMILY_OF[card.kind]
    band, tint = family, look.tints[family.lower().replace(" ", "-")]
    if card.kind == "phoneme":
        vowel = sound(card.value).is_vowel
        band, tint = ("Vowel", look.tints["vowel"]) if vowel else ("Consonant", tint)
    icon = look.icons.get(card.kind, "")
    return Face(
        band,
        tint,
        deck,
        sound=card.value if card.kind == "phoneme" else "",
        letters="" if icon or card.kind == "phoneme" else look.signs.get(card.value, card.value),
        icon=icon and _icon(icon, tint),
        title="" if card.kind == "syllable" else card.title,
        text=card.text,
        example=re.split(r"[\[\]]", card.example) if card.example else [],
    )


def _parts(card: Card) -> Iterator[tuple[str, str, str]]:
    for part in card.parts:
        picture = about(part.concept).picture.partition(" ")[0]
        known = picture in picture_svgs()
        yield picture if known else "", gloss_of(part.concept), ", ".join(part.marks)


def _icon(outline: str, tint: str) -> str:
    path = tag("path", d=outline, stroke_linecap="round", stroke_linejoin="round")
    drawn = tag("g", path, fill="none", stroke=tint, stroke_width=2.6)
    return str(tag("svg", drawn, xmlns="http://www.w3.org/2000/svg", viewBox="0 0 48 32"))
