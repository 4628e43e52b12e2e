"""Finding moves that make only familiar words, for computer players and for hints."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from glosso.games.kit.refusals import IllegalMove
from glosso.games.miu.board import (
    ACROSS,
    AXES,
    BONUS,
    Cell,
    Laid,
    Play,
    forwards,
    run_through,
    step,
)
from glosso.games.miu.cards import value
from glosso.games.miu.lexicon import Lexicon
from glosso.games.miu.placing import play_of
from glosso.games.miu.view import View

Letters = tuple[str, ...]
Site = tuple[Cell, int]
"""The first cell, in reading order, of cards that a word could be built on; and the axis."""


class Idea(NamedTuple):
    """A word that the hand can make with `stem` from the table, if there is room for it."""

    language: int
    key: str
    letters: Letters
    stem: Letters
    score: int

    @property
    def cards(self) -> int:
        return len(self.letters) - len(self.stem)


class _Index:
    """A bit stands for the nth copy of a letter, so one test tells whether a hand holds a word."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._bits: dict[tuple[str, int], int] = {}
        for _, letters in lexicon.familiar:
            for copy in _copies(letters):
                self._bits.setdefault(copy, 1 << len(self._bits))
        self.words = [(self.mask(letters), key, letters) for key, letters in lexicon.familiar]
        self.with_letter: dict[str, list[tuple[int, str, Letters]]] = {}
        for word in self.words:
            for letter in set(word[2]):
                self.with_letter.setdefault(letter, []).append(word)

    def mask(self, letters: Iterable[str]) -> int:
        return sum(self._bits.get(copy, 0) for copy in _copies(letters))

    def makeable(self, hand: Sequence[str], stem: Letters) -> Iterator[tuple[str, Letters]]:
        lacking, text = ~self.mask([*hand, *stem]), "".join(stem)
        for mask, key, letters in self.with_letter.get(stem[0], ()) if stem else self.words:
            if not mask & lacking and text in key and len(letters) > len(stem):
                yield key, letters


_index = lru_cache(maxsize=16)(_Index)


def _copies(letters: Iterable[str]) -> Iterator[tuple[str, int]]:
    seen: dict[str, int] = {}
    for letter in letters:
        seen[letter] = seen.get(letter, 0) + 1
        yield letter, seen[letter]


def in_hand(view: View, language: int) -> list[str]:
    """The familiar words that the hand could lay by itself."""
    index = _index(view.tongues[language].lexicon)
    return [key for key, _ in index.makeable(_letters(view, language), ())]


def plays(
    view: View, languages: Iterable[int], rank: Callable[[Idea], float], only: str | None = None
) -> Iterator[Play]:
    """Legal moves, those of the highest rank first, and each word once; or `only` one key's."""
    sites = {language: _sites(view, language) for language in languages}
    ideas = [idea for language in sites for idea in _ideas(view, language, sites[language])]
    found = set()
    for idea in sorted(ideas, key=rank, reverse=True):
        if only in (None, idea.key) and (idea.language, idea.key) not in found:
            fitting = _fit(view, idea, sites[idea.language][idea.stem])
            if play := next(fitting, None):
                found.add((idea.language, idea.key))
                yield play


def _letters(view: View, language: int) -> list[str]:
    return [letter for card in view.hand.values() if (letter := card.face(language))]


def _sites(view: View, language: int) -> dict[Letters, list[Site]]:
    """By stem, nearest the middle first, so that the board stays compact."""
    board, tongue = view.board, view.tongues[language]
    sites: dict[Letters, list[Site]] = {}
    spaces = any(card.blank for card in view.hand.values())
    for cell in sorted(board, key=lambda cell: cell[0] ** 2 + 2 * cell[1] ** 2):
        tile = board[cell]
        for axis in () if tile.card.blank else AXES:
            word = tile.words[axis]
            if spaces:
                sites.setdefault((), []).append((cell, axis))
            if word is None or (word.language == language and word.cells[0] == cell):
                cells = word.cells if word else (cell,)
                stem = tuple(board[at].reads(language, axis) for at in cells)
                if all(letter in tongue.letters for letter in stem):
                    sites.setdefault(stem, []).append((cell, axis))
    return sites if board else {(): []}


def _ideas(view: View, language: int, stems: Iterable[Letters]) -> Iterator[Idea]:
    tongue, hand = view.tongues[language], _letters(view, language)
    index = _index(tongue.lexicon)
    bonus = 0 if view.seat is None or view.natives[view.seat] == language else BONUS
    for stem in stems:
        for key, letters in index.makeable(hand, stem):
            score = bonus + sum(tongue.letters[letter].value for letter in letters)
            yield Idea(language, key, letters, stem, score)


def _fit(view: View, idea: Idea, sites: Sequence[Site]) -> Iterator[Play]:
    tongue, size = view.tongues[idea.language], len(idea.letters)
    starts: list[tuple[Cell, int, Cell | None]] = []
    if not view.board:
        starts = [(step((0, 0), ACROSS, -forwards(tongue, ACROSS) * (size // 2)), ACROSS, None)]
    for cell, axis in sites:
        way = forwards(tongue, axis)
        if idea.stem:
            offsets = (n for n in range(size) if idea.letters[n : n + len(idea.stem)] == idea.stem)
            starts += [(step(cell, axis, -way * offset), axis, None) for offset in offsets]
        else:  # A blank parts the word from the card, on either side of it.
            starts.append((step(cell, axis, 2 * way), axis, step(cell, axis, way)))
            starts.append((step(cell, axis, -way * (size + 1)), axis, step(cell, axis, -way)))
    for start, axis, space in starts:
        if space not in view.board and (laid := _laid(view, idea, start, axis, space)):
            try:
                play = play_of(view, laid, idea.language)
            except IllegalMove:
                continue
            familiar = tongue.lexicon.entries
            if all(w.key in familiar and view.rulings.get(w.name, True) for w in play.words):
                yield play


def _laid(view: View, idea: Idea, start: Cell, axis: int, space: Cell | None) -> list[Laid]:
    """The cards for a word from `start`, or none if it plainly does not fit."""
    board, language, tongue = view.board, idea.language, view.tongues[idea.language]
    way, needed = forwards(tongue, axis), []
    for end in (step(start, axis, -way), step(start, axis, way * len(idea.letters))):
        if end in board and board[end].continues(axis):
            return []
    for at, letter in enumerate(idea.letters):
        cell = step(start, axis, way * at)
        if tile := board.get(cell):
            if tile.reads(language, axis) != letter:
                return []
            continue
        cross = run_through(board, cell, 1 - axis)[:: forwards(tongue, 1 - axis)]
        if len(cross) > 1:
            read = (letter if c == cell else board[c].reads(language, 1 - axis) for c in cross)
            if "".join(each or "?" for each in read) not in tongue.lexicon.entries:
                return []
        needed.append((cell, letter))
    # Of two cards with one letter, the one with the harder back goes first.
    hand = sorted(
        view.hand.items(),
        key=lambda item: -value(view.tongues, item[1], item[1].other_side(language)),
    )
    laid = []
    for cell, letter in [*needed, *([(space, "")] if space else [])]:
        fits = (h for h in hand if (h[1].face(language) == letter if letter else h[1].blank))
        if (held := next(fits, None)) is None:
            return []
        hand.remove(held)
        laid.append(Laid(held[0], *cell))
    return laid
