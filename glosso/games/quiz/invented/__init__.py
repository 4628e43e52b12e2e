"""A pack from a Glosso language. The same language always gives the same cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain, islice
from pathlib import Path

from msgspec.structs import replace

from glosso.games.kit.refusals import SetupError
from glosso.games.quiz.cards import Card, Pack
from glosso.games.quiz.invented import changes, histories, performing, vocabulary
from glosso.games.quiz.invented.stock import Stock
from glosso.language import Language

FEWEST_WORDS = 4
"""An answer and three wrong options."""
MOST_OF_A_SORT = 400
FEWEST_OF_A_COLOUR = 4
"""Every team in Lingua Ludica must win a card of each colour, and there can be four teams."""

Maker = Callable[[Stock], Iterable[Card]]

_CATEGORIES: dict[str, dict[str, tuple[Maker, ...]]] = {
    "league": {
        "Meanings": (vocabulary.meanings,),
        "Words": (vocabulary.words,),
        "Pictures": (vocabulary.pictures,),
        "Word Histories": (histories.histories,),
        "Sound Changes": (changes.reflexes,),
    },
    "ludica": {
        "Vocabulary": (vocabulary.pictures, vocabulary.words),
        "Meanings": (vocabulary.meanings,),
        "Word Histories": (histories.histories,),
        "Sounds & Spelling": (changes.reflexes, vocabulary.spellings),
        "Definition": (performing.definitions,),
        "Role Play": (performing.scenes,),
    },
}


def pack_from_file(path: Path, game: str) -> Pack:
    return pack_from(Language.load(path), game)


def pack_from(language: Language, game: str) -> Pack:
    """A category for which the language has nothing is left off the die."""
    stock = Stock(language)
    if (count := stock.distinct(FEWEST_WORDS)) < FEWEST_WORDS:
        raise SetupError(
            f"{stock.name} is too small for a quiz: it needs {FEWEST_WORDS} words that differ "
            f"in both sound and meaning, and has {count}.",
            hint="Add words, with their meanings, in the workbench.",
        )
    piles = _by_category(stock, game)
    if game == "ludica" and piles["Meanings"]:
        for name in ("Word Histories", "Sounds & Spelling"):
            if len(piles[name]) < FEWEST_OF_A_COLOUR:
                piles["Meanings"] += piles.pop(name)
    names = tuple(name for name, cards in piles.items() if cards)
    cards = tuple(
        replace(card, category=number, sounds=stock.sounds_on(card) | card.sounds)
        for number, name in enumerate(names)
        for card in piles[name]
    )
    return Pack(game, stock.name, stock.name, names, cards)


def _by_category(stock: Stock, game: str) -> dict[str, list[Card]]:
    """Each category's cards. None is in two."""
    seen: set[str] = set()
    found: dict[str, list[Card]] = {}
    for name, makers in _CATEGORIES[game].items():
        found[name] = []
        for card in chain(*(islice(make(stock), MOST_OF_A_SORT // len(makers)) for make in makers)):
            if card.key not in seen:
                seen.add(card.key)
                found[name].append(card)
    return found
