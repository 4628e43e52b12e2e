"""What the players take home: the word list, and an Anki deck of it."""

from __future__ import annotations

from glosso.formats.anki import Flashcard, flashcards
from glosso.formats.packing import csv_bytes
from glosso.games.miu.board import Play, Word
from glosso.games.miu.meanings import entry_of
from glosso.games.miu.view import View


def _first_plays(view: View) -> list[tuple[Word, Play]]:
    """Each word once, language by language."""
    found: dict[str, tuple[Word, Play]] = {}
    for play in view.plays:
        for word in play.words:
            found.setdefault(word.name, (word, play))
    return sorted(found.values(), key=lambda pair: -pair[0].language)


def word_list(view: View) -> bytes:
    rows = [["word", "language", "meaning", "pronunciation", "player", "score"]]
    for word, play in _first_plays(view):
        entry, language = entry_of(view, word), view.tongues[word.language].name
        player = view.seats[play.seat].name
        rows.append([entry.spelling, language, entry.meaning, entry.said, player, str(word.score)])
    return csv_bytes(rows)


def anki_deck(view: View) -> bytes:
    """A word from a later game updates its note, and keeps its schedule."""
    cards = []
    for word, _ in _first_plays(view):
        entry, language = entry_of(view, word), view.tongues[word.language].name
        identity = ("Mi&u", language, word.key)
        cards.append(Flashcard(identity, entry.spelling, entry.said, entry.meaning, (language,)))
    return flashcards("Mi&u", cards)
