"""What a screen may ask without moving: a preview, a hint, the phrasebook, an earlier board."""

from __future__ import annotations

from heapq import nsmallest
from itertools import islice

from glosso.games.kit.data import Json, Tagged
from glosso.games.kit.latin import in_latin
from glosso.games.kit.refusals import IllegalMove
from glosso.games.miu import search
from glosso.games.miu.board import Laid, Misplaced, Play, board_of, word_name
from glosso.games.miu.meanings import has_meaning, look_up
from glosso.games.miu.placing import doubt, is_known, need_language, play_of, unknown
from glosso.games.miu.present import draw_word, tiles_after
from glosso.games.miu.tiles import draw_tiles
from glosso.games.miu.view import View

HINTS = 5
PAGE = 60


class Preview(Tagged):
    language: int
    cards: tuple[Laid, ...]


class Hint(Tagged):
    """With a word, where that one can be laid."""

    language: int
    word: str = ""


class Browse(Tagged):
    language: int
    text: str = ""


class ShowStage(Tagged):
    """The board after this many moves."""

    moves: int


Question = Preview | Hint | Browse | ShowStage


def answer(view: View, question: Question) -> Json:
    if isinstance(question, ShowStage):
        board = board_of(view.plays[: max(0, question.moves)], view.shown)
        return {"tiles": draw_tiles(view, board, board)}
    need_language(view.tongues, question.language)
    if isinstance(question, Preview):
        return _preview(view, question)
    if isinstance(question, Hint):
        language, word = question.language, question.word
        found = _places(view, language, word) if word else _good_plays(view, language)
        return {"hints": [_hint(view, play) for play in found]}
    return _browse(view, question)


def _preview(view: View, question: Preview) -> Json:
    try:
        play = play_of(view, question.cards, question.language)
    except IllegalMove as error:
        return {"problem": str(error), "cells": error.cells if isinstance(error, Misplaced) else ()}
    doubtful = unknown(view, play)
    return {
        "words": [draw_word(view, word) | {"known": is_known(view, word)} for word in play.words],
        "score": play.score,
        "tiles": tiles_after(view, play),
        "doubt": str(doubt(view, doubtful)) if doubtful else "",
    }


def _places(view: View, language: int, word: str) -> list[Play]:
    key = view.tongues[language].key(word)
    return list(search.plays(view, [language], lambda idea: idea.cards, only=key))


def _good_plays(view: View, language: int) -> list[Play]:
    """New words with a meaning to learn; in the language that is face up, if it has any."""
    played = {word.name for play in view.plays for word in play.words}

    def rank(idea: search.Idea) -> float:
        fresh = word_name(idea.language, idea.key) not in played
        meant = has_meaning(view, idea.language, idea.key)
        return 1000 * (idea.language == language) + 100 * meant + 50 * fresh + idea.score

    found = list(islice(search.plays(view, range(len(view.tongues)), rank), HINTS))
    return [play for play in found if play.language == language] or found


def _hint(view: View, play: Play) -> Json:
    return {
        "language": play.language,
        "axis": play.axis,
        "cards": play.laid,
        "score": play.score,
        "word": draw_word(view, play.words[0]),
    }


def _browse(view: View, question: Browse) -> Json:
    language, tongue = question.language, view.tongues[question.language]
    text, wanted = question.text.strip().casefold(), tongue.key(question.text.strip())
    # Only a language made from a list shows what the hand can lay: nobody knows its words yet.
    ready = set(search.in_hand(view, language) if tongue.words else ())
    keys = list(tongue.lexicon.entries)
    if text:
        keys = [
            key
            for key, entry in tongue.lexicon.entries.items()
            if (wanted and wanted in key)
            or text in f"{entry.meaning} {entry.said or in_latin(key)}".casefold()
        ]
    if wanted in tongue.lexicon.spellings and wanted not in tongue.lexicon.entries:
        keys.append(wanted)
    exact = tongue.lexicon.by_english.get(text)
    first = {wanted, tongue.key(exact.spelling) if exact else ""}
    page = nsmallest(PAGE, keys, key=lambda key: (key not in first, key not in ready))
    words = [
        look_up(view, language, key, tongue.spelling(key))._asdict() | {"ready": key in ready}
        for key in page
    ]
    return {"words": words, "count": len(keys), "language": language}
