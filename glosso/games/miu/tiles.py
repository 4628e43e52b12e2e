"""Cards as the screen draws them: final letters, joined letters, and turned cards."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from glosso.games.kit.data import Json
from glosso.games.miu.board import ACROSS, AXES, Board, Cell, Word
from glosso.games.miu.cards import Card, value
from glosso.games.miu.meanings import entry_of
from glosso.games.miu.tongue import ENGLISH
from glosso.games.miu.view import View

_JOINING_SCRIPTS = re.compile("[\u0620-\u08ff]")


def draw_card(view: View, number: int, card: Card) -> Json:
    """`sides` has each language's letter, or nothing where the card has no such side."""
    sides = [card.face(language) for language in range(len(view.tongues))]
    return {"id": number, "sides": sides, "blank": card.blank}


def draw_tiles(view: View, board: Board, cells: Iterable[Cell]) -> list[Json]:
    glyphs: dict[tuple[Cell, int], list[str]] = {}

    def face(word: Word, cell: Cell) -> Json:
        if (letters := glyphs.get((word.cells[0], word.axis))) is None:
            letters = glyphs[word.cells[0], word.axis] = _glyphs(view, board, word)
        at = word.cells.index(cell)
        drawn = {"language": word.language, "glyph": letters[at], "axis": word.axis}
        drawn["value"] = word.values[at]
        if word.axis == ACROSS and _JOINING_SCRIPTS.match(letters[at]):
            before = at > 0 and _joined(letters[at - 1], letters[at])
            after = at + 1 < len(letters) and _joined(letters[at], letters[at + 1])
            return drawn | {"joined": [before, after]}
        return drawn

    tiles: list[Json] = []
    for cell in cells:
        tile = board[cell]
        drawn: Json = {"x": cell[0], "y": cell[1], "play": tile.play}
        if tile.card.blank:
            tiles.append(drawn | {"faces": [], "hyphen": tile.joins})
            continue
        faces = [face(word, cell) for word in tile.words if word]
        if len({(each["language"], each["glyph"]) for each in faces}) == 1:
            faces = faces[:1]
        other = tile.card.other_side(tile.side)
        if free := [axis for axis in AXES if not tile.words[axis]]:
            drawn |= {
                "free": free[0],
                "back": other,
                "worth": value(view.tongues, tile.card, other),
            }
        sides = [tile.card.face(language) for language in range(len(view.tongues))]
        tiles.append(drawn | {"faces": faces, "sides": sides})
    return tiles


def _glyphs(view: View, board: Board, word: Word) -> list[str]:
    """Each cell's letter, in the form that the word's spelling gives it."""
    tongue = view.tongues[word.language]
    cards = [board[cell].reads(word.language, word.axis) for cell in word.cells]
    if word.language != ENGLISH:
        spelt = tongue.cut(tongue.plain(entry_of(view, word).spelling))
        if [tongue.same.get(letter, letter) for letter in spelt] == cards:
            cards = spelt
    return [tongue.shown(letter) for letter in cards]


@cache
def _joined(first: str, second: str) -> bool:
    import regex

    return bool(
        regex.search(r"\p{Joining_Type=D}\p{M}*$", first)
        and regex.match(r"[\p{Joining_Type=D}\p{Joining_Type=R}]", second)
    )
