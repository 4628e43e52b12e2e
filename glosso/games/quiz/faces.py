"""What a screen may see of the card in play."""

from __future__ import annotations

from msgspec.structs import replace

from glosso.drawing.sketch import Stroke
from glosso.games.kit.data import Data
from glosso.games.quiz.asking import Asking, Way
from glosso.games.quiz.cards import Kind


class Face(Data, omit_defaults=False):
    category: int
    level: int
    kind: Kind
    question: str
    hint: str
    picture: str
    drawing: tuple[Stroke, ...]
    options: tuple[str, ...]
    language: str
    way: Way | None
    given: str
    right: bool | None
    overruled: bool
    answer: str = ""
    accept: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    note: str = ""


def face(asking: Asking, *, insider: bool = False, described: bool = False) -> Face:
    """An `insider` sees the answer beforehand: a word's reader, its describer, their opponents.

    A Definition card's own description is held back unless a computer has `described` it.
    """
    card, over = asking.card, asking.way is not None
    told = over or described or card.kind != "definition"
    front = Face(
        category=card.category,
        level=card.level,
        kind=card.kind,
        question=card.question if told else "",
        hint=card.hint if told or insider else "",
        picture=card.picture if told or insider else "",
        drawing=card.drawing if told or insider else (),
        options=asking.options,
        language=card.language,
        way=asking.way,
        given=asking.given,
        right=asking.right,
        overruled=asking.overruled,
    )
    if not (over or insider):
        return front
    note = card.note if over else ""
    return replace(
        front, answer=card.answer, accept=card.accept, forbidden=card.forbidden, note=note
    )


def reading_seconds(asking: Asking) -> float:
    """How long people need with what a computer player has just put before them."""
    card = asking.card
    shown = (card.answer, card.note) if asking.way else (card.question, *asking.options)
    return min(9.0, 2.5 + sum(map(len, shown)) / 30)
