"""What a screen may see of the card in play."""

from __future__ import annotations

from msgspec.structs import replace

from glosso.drawing.sketch import Stroke
from glosso.games.kit.data import Data
from glosso.games.quiz.asking import Asking, Way
from glosso.games.quiz.cards import Kind, italics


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
    sounds: dict[str, str] = {}  # noqa: RUF012 (msgspec copies an empty default)
    """The IPA of the invented words that are on show, by how they are written."""


def face(asking: Asking, *, insider: bool = False, described: bool = False) -> Face:
    """An `insider` sees the answer beforehand: a word's reader, its describer, their opponents.

    A Definition card's own description is held back unless a computer has `described` it.
    """
    card, over = asking.card, asking.way is not None
    told = over or described or card.kind != "definition"
    shown = Face(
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
    if over or insider:
        note = card.note if over else ""
        shown = replace(
            shown, answer=card.answer, accept=card.accept, forbidden=card.forbidden, note=note
        )
    texts = [*italics(shown.question), *italics(shown.note), shown.answer]
    return replace(shown, sounds={text: card.sounds[text] for text in texts if text in card.sounds})


def reading_seconds(asking: Asking) -> float:
    """How long people need with what a computer player has just put before them."""
    card = asking.card
    shown = (card.answer, card.note) if asking.way else (card.question, *asking.options)
    return min(9.0, 2.5 + sum(map(len, shown)) / 30)
