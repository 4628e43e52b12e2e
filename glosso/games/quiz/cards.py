"""A question card, and a pack of them."""

from __future__ import annotations

import hashlib
import re
from typing import Literal

from glosso.drawing.sketch import Stroke
from glosso.games.kit.data import Data

Kind = Literal["open", "choice", "spelling", "definition", "roleplay"]

LEVELS = (1, 2)
MOST_CATEGORIES = {"league": 5, "ludica": 6}
"""What each game's die can show."""
TITLES = {"league": "League of the Lexicon", "ludica": "Lingua Ludica"}
LUDICA_CATEGORIES = (
    "Vocabulary",
    "Grammar",
    "Expressions",
    "Sounds & Spelling",
    "Definition",
    "Role Play",
)
PERFORMED: tuple[Kind, ...] = ("definition", "roleplay")
"""Only Lingua Ludica has these."""
INVENTED = "ipa"
"""The `language` of a card about an invented language."""


def italics(text: str) -> list[str]:
    return re.findall(r"\*([^*]+)\*", text)


class Card(Data):
    category: int
    """Its place among the pack's categories."""
    level: int
    kind: Kind
    question: str
    answer: str
    accept: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    note: str = ""
    picture: str = ""
    drawing: tuple[Stroke, ...] = ()
    forbidden: tuple[str, ...] = ()
    hint: str = ""
    language: str = ""
    """That of the answer, as a code such as `es`."""
    sound: str = ""
    """The IPA of an invented word that is to be spelt."""
    sounds: dict[str, str] = {}  # noqa: RUF012 (msgspec copies an empty default)
    """The IPA of the invented words in its question, answer and note, by how they are written."""

    @property
    def key(self) -> str:
        """The same in any file and row, and whatever becomes of its note and options."""
        text = "\n".join((self.question, self.answer, self.picture))
        return hashlib.sha256(text.encode()).hexdigest()[:12]


class Pack(Data):
    game: str
    name: str
    title: str
    categories: tuple[str, ...]
    """In the order of the die. Each has a card, though perhaps at only one level."""
    cards: tuple[Card, ...]
