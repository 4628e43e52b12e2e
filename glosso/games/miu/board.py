"""The cards on the table, and what a move would spell there. It knows no dictionary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from glosso.games.kit.data import Data
from glosso.games.kit.refusals import IllegalMove
from glosso.games.miu.cards import Card, value
from glosso.games.miu.tongue import HYPHEN, Tongue

ACROSS, DOWN = 0, 1
AXES = (ACROSS, DOWN)
BONUS = 3
"""For each word in a language that is not the player's own."""
REACH = 2000

Cell = tuple[int, int]


class Laid(Data):
    card: int
    x: int
    y: int
    hyphen: bool = False
    """For a blank, which is otherwise a space."""

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Word(Data):
    language: int
    axis: int
    cells: tuple[Cell, ...]
    """In reading order."""
    key: str
    spelling: str
    values: tuple[int, ...]
    bonus: int = 0

    @property
    def score(self) -> int:
        return sum(self.values) + self.bonus

    @property
    def name(self) -> str:
        return word_name(self.language, self.key)


class Play(Data):
    """One move. All its words are in one language."""

    number: int
    turn: int
    seat: int
    language: int
    axis: int
    laid: tuple[Laid, ...]
    words: tuple[Word, ...]

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words)


class Tile(Data):
    """A card on the table. It may be read on one side across, and on its other side down."""

    card: Card
    side: int
    """The language that was up when it was laid."""
    play: int = 0
    joins: int | None = None
    """The axis along which a blank is a hyphen."""
    words: tuple[Word | None, Word | None] = (None, None)

    def continues(self, axis: int) -> bool:
        return not self.card.blank or self.joins == axis

    def reads(self, language: int, axis: int) -> str:
        """Its letter in a new word, or nothing if it cannot be part of one."""
        word = self.words[axis]
        if word and word.language != language:
            return ""
        return HYPHEN if self.joins == axis else self.card.face(language)


Board = dict[Cell, Tile]


class Misplaced(IllegalMove):
    cells: tuple[Cell, ...] = ()
    """The cells at fault, for the screen to mark."""


def misplaced(cause: str, cells: Iterable[Cell], hint: str = "") -> Misplaced:
    error = Misplaced(cause, hint=hint)
    error.cells = tuple(cells)
    return error


def word_name(language: int, key: str) -> str:
    return f"{language}:{key}"


def step(cell: Cell, axis: int, count: int = 1) -> Cell:
    return (cell[0] + count, cell[1]) if axis == ACROSS else (cell[0], cell[1] + count)


def neighbours(cell: Cell) -> list[Cell]:
    return [step(cell, axis, count) for axis in AXES for count in (-1, 1)]


def forwards(tongue: Tongue, axis: int) -> int:
    return -1 if tongue.rtl and axis == ACROSS else 1


def run_through(board: Board, cell: Cell, axis: int) -> list[Cell]:
    """The cell with the unbroken cards on either side of it, from the left or the top."""
    cells = [cell]
    while (tile := board.get(step(cells[0], axis, -1))) and tile.continues(axis):
        cells.insert(0, step(cells[0], axis, -1))
    while (tile := board.get(step(cells[-1], axis))) and tile.continues(axis):
        cells.append(step(cells[-1], axis))
    return cells


def with_play(board: Board, play: Play, cards: Mapping[int, Card] | Sequence[Card]) -> Board:
    board = board | {
        laid.cell: Tile(
            cards[laid.card], play.language, play.number, play.axis if laid.hyphen else None
        )
        for laid in play.laid
    }
    for word in play.words:
        for cell in word.cells:
            across, down = board[cell].words
            words = (word, down) if word.axis == ACROSS else (across, word)
            board[cell] = replace(board[cell], words=words)
    return board


def board_of(plays: Iterable[Play], cards: Mapping[int, Card] | Sequence[Card]) -> Board:
    board: Board = {}
    for play in plays:
        board = with_play(board, play, cards)
    return board


def resting_on(plays: Sequence[Play], number: int) -> list[Play]:
    """A move, and every later one that touches it or is built on one that does."""
    found: list[Play] = []
    gone: set[Cell] = set()
    for play in plays:
        needs = {cell for word in play.words for cell in word.cells}
        needs.update(cell for laid in play.laid for cell in neighbours(laid.cell))
        if play.number == number or needs & gone:
            found.append(play)
            gone.update(laid.cell for laid in play.laid)
    return found


def words_made(
    tongues: Sequence[Tongue], board: Board, new: Iterable[Cell], language: int, bonus: int
) -> list[Word]:
    """Every word through the new cells, which `board` already holds. The longest comes first."""
    tongue, words = tongues[language], {}
    for cell in new:
        for axis in filter(board[cell].continues, AXES):
            cells = tuple(run_through(board, cell, axis)[:: forwards(tongue, axis)])
            if len(cells) > 1 and cells not in words:
                key = "".join(_letter(tongues, board, at, language, axis) for at in cells)
                values = tuple(value(tongues, board[at].card, language) for at in cells)
                words[cells] = Word(language, axis, cells, key, tongue.spelling(key), values, bonus)
    return sorted(words.values(), key=lambda word: -len(word.cells))


def _letter(tongues: Sequence[Tongue], board: Board, cell: Cell, language: int, axis: int) -> str:
    tile = board[cell]
    if letter := tile.reads(language, axis):
        return letter
    name = tongues[language].name
    if (word := tile.words[axis]) and word.language != language:
        other = tongues[word.language]
        cause = f"That would run into the {other.name} word {other.quoted(word.spelling)}."
        hint = "A word has one language. Cross it instead, or put a blank between."
        raise misplaced(cause, word.cells, hint)
    raise misplaced(f"{named(tongues, tile)} on the table has no {name} side.", [cell])


def named(tongues: Sequence[Tongue], tile: Tile) -> str:
    if tile.card.blank:
        return "The blank"
    return f"The card {tongues[tile.side].quoted(tile.card.face(tile.side))}"
