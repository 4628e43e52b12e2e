"""A view, spelt out for the front end, which holds no rules of its own."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import asdict

from glosso.games.glossotechnia import faces
from glosso.games.glossotechnia.board import Board, Laid, Token, Word, inventory_of
from glosso.games.glossotechnia.checking import omissions, syntax_faults
from glosso.games.glossotechnia.concepts import about, gloss_of
from glosso.games.glossotechnia.preview import is_misfit
from glosso.games.glossotechnia.rules.coining import DRAWING_LIMIT
from glosso.games.glossotechnia.rules.playing import must_play
from glosso.games.glossotechnia.rules.setup import SEAT_COUNTS
from glosso.games.glossotechnia.sentences import ROLE_NAMES, gloss, lacking, spoken
from glosso.games.glossotechnia.state import Card, Challenge, Telling
from glosso.games.glossotechnia.view import Secrets, View
from glosso.games.glossotechnia.words import why_no_words
from glosso.games.kit.data import Json
from glosso.phonology import sound

_STORY_LINES = 60


def present(view: View) -> Json:
    board = view.board
    return {
        "seat": view.seat,
        "secrets": view.secrets and _secrets(board, view.secrets),
        "settings": view.settings,
        "players": view.players,
        "most_seats": SEAT_COUNTS[-1],
        "turn": view.turn,
        "waiting": view.waiting,
        "board": present_board(board, view.laid),
        "deck": view.deck,
        "discards": view.discards,
        "group": _challenge(board, view.group),
        "gate_open": view.gate_open,
        "targets": view.targets,
        "showing": view.showing,
        "drawing_limit": DRAWING_LIMIT,
        "telling": view.telling and _telling(board, view.telling),
        "poll": view.poll and {"waiting": view.poll.waiting, **asdict(view.poll)},
        "roles": ROLE_NAMES,
        "undo": view.undo,
        "story": view.story[-_STORY_LINES:],
        "lines": len(view.story),
        "stages": len(view.growth),
        "winners": view.winners,
    }


def present_board(board: Board, laid: Sequence[Card] = ()) -> Json:
    chart, plain_faces = _sounds(board.sounds)
    words, sentences = _lexicon(_ByWords(board))
    sound_faces = dict(plain_faces)
    for card in laid:
        if card.kind == "phoneme":  # A deck may describe a sound in its own words.
            own_words = {"text": card.text, "example": card.example}
            sound_faces[card.value] = sound_faces[card.value] | own_words
    return {
        "chart": chart,
        "sounds": sound_faces,
        "limit": board.limit,
        "syllables": [present_card(faces.syllable_face(shape)) for shape in board.shapes],
        "orders": [
            {
                "main": _syntax(order.main),
                "use": order.use and order.use.value,
                "second": order.second and _syntax(order.second),
            }
            for order in board.orders
        ],
        "contrasts": [present_card(faces.contrast_face(c.value)) for c in board.contrasts],
        "words": words,
        "changes": board.changes,
        "notes": board.notes,
        "sentences": sentences,
        "no_words": why_no_words(board),
    }


class _ByWords:
    """A board, known by its very words, sentences and shapes, which most moves leave alone."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._key = id(board.words), id(board.sentences), board.shapes

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByWords) and other._key == self._key


@lru_cache(maxsize=128)
def _lexicon(said: _ByWords) -> tuple[list[Json], list[Json]]:
    board = said.board
    return [present_word(board, word) for word in board.words], [
        {"text": s.text, "speaker": s.speaker, **present_sentence(board, s.tokens)}
        for s in board.sentences
    ]


def _syntax(laid: Laid) -> Json:
    return present_card(faces.syntax_face(laid.value))


@lru_cache(maxsize=64)
def _sounds(sounds: tuple[str, ...]) -> tuple[Json, dict[str, Json]]:
    inventory = inventory_of(sounds)
    chart = inventory.chart("rulebook")
    grids = {
        name: {"columns": grid.columns, "rows": grid.rows, "cells": grid.cells}
        for name, grid in (("consonants", chart.consonants), ("vowels", chart.vowels))
    }
    return {**grids, "other": [str(other) for other in chart.other]}, {
        ipa: present_card(faces.phoneme_face(ipa)) | {"key": inventory.keys(sound(ipa))}
        for ipa in sounds
    }


def present_card(card: Card) -> Json:
    face = {name: value for name, value in asdict(card).items() if name != "parts"}
    vowel = card.kind == "phoneme" and sound(card.value).is_vowel
    return {**face, "family": faces.FAMILY_OF[card.kind], "vowel": vowel}


def present_word(board: Board, word: Word) -> Json:
    """A drawing is large, so it is sent only on request."""
    return {
        "id": word.id,
        "form": word.written,
        "gloss": word.gloss,
        "was": word.first_form if word.first_form != word.form else "",
        "affix": word.affix,
        "dropped": word.dropped,
        "misfit": is_misfit(board, word),
        "coiner": word.coiner,
        "picture": word.picture or ("" if word.affix else about(word.meanings[0].concept).picture),
        "drawing": hash(word.drawing) % 2**31 if word.drawing else None,
    }


def present_sentence(board: Board, tokens: Sequence[Token]) -> Json:
    return {"words": gloss(board, tokens), "spoken": spoken(board, tokens)}


def _secrets(board: Board, secrets: Secrets) -> Json:
    return {
        "hand": [present_card(held.card) | {"obstacle": held.obstacle} for held in secrets.hand],
        "may_discard": not any(must_play(h.card) and not h.obstacle for h in secrets.hand),
        "challenge": _challenge(board, secrets.challenge),
        "may_redraw": secrets.may_redraw,
        "search": [present_card(card) for card in secrets.search],
    }


def _challenge(board: Board, challenge: Challenge | None) -> Json | None:
    if challenge is None:
        return None
    missing = lacking(board, challenge)
    parts = []
    for part in challenge.parts:
        word = board.word_for(part.concept) or board.inflection_for("negative")
        parts.append(
            {
                "concept": gloss_of(part.concept),
                "role": part.role,
                "marks": part.marks,
                "picture": about(part.concept).picture,
                "word": word.written if word and part.concept not in missing else "",
            }
        )
    return {"text": challenge.text, "parts": parts, "ready": not missing}


def _telling(board: Board, telling: Telling) -> Json:
    faults = syntax_faults(board, telling.tokens)
    if telling.shown:
        faults += omissions(board, telling.tokens, telling.shown)
    return {
        **present_sentence(board, telling.tokens),
        "target": telling.target,
        "shown": _challenge(board, telling.shown),
        "faults": faults,
        "guesses": telling.guesses,
    }
