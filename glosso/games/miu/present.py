"""A view as the front end draws it."""

from __future__ import annotations

from glosso.games.kit.data import Json
from glosso.games.kit.seats import present as seated
from glosso.games.miu.board import Play, Word, resting_on, with_play
from glosso.games.miu.meanings import entry_of
from glosso.games.miu.rules.setup import SEAT_COUNTS
from glosso.games.miu.rules.trades import matching
from glosso.games.miu.rules.turns import passes_to_block
from glosso.games.miu.state import MOVES_A_TURN, Poll, Trade
from glosso.games.miu.tiles import draw_card, draw_tiles
from glosso.games.miu.tongue import Tongue
from glosso.games.miu.view import View


def present(view: View) -> Json:
    result, turn = view.result, view.turn
    return {
        "seat": view.seat,
        "phase": view.phase,
        "tongues": [_tongue(tongue) for tongue in view.tongues],
        "notes": view.settings.notes,
        "seconds": view.settings.seconds,
        "players": [_player(view, seat) for seat in range(len(view.seats))],
        "most_seats": SEAT_COUNTS[-1],
        "waiting": view.waiting,
        "pending": view.pending,
        "timed": view.timed,
        "turn": {"number": turn.number, "seat": turn.seat, "moves": turn.moves},
        "most_moves": MOVES_A_TURN,
        "passes_left": passes_to_block(len(seated(view.seats)), view.deck) - turn.idle,
        "deck": view.deck,
        "full_hand": view.full_hand,
        "hand": [draw_card(view, number, card) for number, card in view.hand.items()],
        "tiles": draw_tiles(view, view.board, view.board),
        "plays": [_play(view, play) for play in view.plays],
        "poll": view.poll and _poll(view, view.poll),
        "trade": view.trade and _trade(view, view.trade),
        "winners": result.winners if result else None,
        "why": result.why if result else "",
        "story": view.story,
    }


def _tongue(tongue: Tongue) -> Json:
    return {
        "name": tongue.name,
        "tag": tongue.tag,
        "rtl": tongue.rtl,
        "cased": tongue.cased,
        "same": tongue.same,
        "own": bool(tongue.words),
        "letters": [
            {"letter": name, "glyph": tongue.shown(name), "value": each.value, "sound": each.sound}
            for name, each in tongue.letters.items()
        ],
    }


def _player(view: View, number: int) -> Json:
    seat = view.seats[number]
    return {
        "name": seat.name,
        "computer": seat.computer,
        "left": seat.left,
        "native": view.natives[number],
        "cards": view.hand_sizes[number],
        "score": view.score(number),
        "penalty": view.result.penalties[number] if view.result else 0,
    }


def draw_word(view: View, word: Word) -> Json:
    entry = entry_of(view, word)
    return {
        "language": word.language,
        "key": word.key,
        "spelling": entry.spelling,
        "meaning": entry.meaning,
        "said": entry.said,
        "axis": word.axis,
        "cells": word.cells,
        "values": word.values,
        "bonus": word.bonus,
        "score": word.score,
        "vouched": view.rulings.get(word.name, False),
    }


def _play(view: View, play: Play) -> Json:
    return {
        "number": play.number,
        "turn": play.turn,
        "seat": play.seat,
        "score": play.score,
        "recent": view.is_recent(play),
        "words": [draw_word(view, word) for word in play.words],
    }


def tiles_after(view: View, play: Play) -> list[Json]:
    """The cards that a move would lay or alter."""
    board = with_play(view.board, play, view.hand | view.shown)
    cells = {laid.cell for laid in play.laid} | {c for word in play.words for c in word.cells}
    return draw_tiles(view, board, sorted(cells))


def _poll(view: View, poll: Poll) -> Json:
    accept = poll.matter == "accept"
    return {
        "matter": poll.matter,
        "asker": poll.asker,
        "player": poll.play.seat,
        "waiting": poll.waiting,
        "words": [draw_word(view, word) for word in poll.words],
        "score": poll.play.score,
        "tiles": tiles_after(view, poll.play) if accept else [],
        "later": 0 if accept else len(resting_on(view.plays, poll.play.number)) - 1,
    }


def _trade(view: View, trade: Trade) -> Json:
    return {
        "to": trade.to,
        "cards": [draw_card(view, card, view.shown[card]) for card in trade.cards],
        "wants": trade.wants,
        "match": matching(view.hand, trade.wants) if view.seat == trade.to else None,
    }
