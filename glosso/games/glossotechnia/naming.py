"""Names for a language, made of its own sounds and written in ordinary letters."""

from __future__ import annotations

from random import Random

from glosso.games.glossotechnia.board import Board
from glosso.games.glossotechnia.words import suggest
from glosso.games.kit.latin import in_latin

UNNAMED = "Our language"
_LENGTHS = range(4, 9)


def names_for(board: Board, chance: Random) -> list[str]:
    """None is one of its words, or the name would answer a question in a quiz."""
    taken = {in_latin(word.form) for word in board.words}
    spelt = dict.fromkeys(map(in_latin, suggest(board, 12, chance, longest=3)))
    names = [name for name in spelt if name.isalpha() and name not in taken]
    return [name.capitalize() for name in sorted(names, key=lambda n: len(n) not in _LENGTHS)[:5]]
