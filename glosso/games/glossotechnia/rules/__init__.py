"""Checking a move, and saying what it causes."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

from glosso.games.glossotechnia import moves
from glosso.games.glossotechnia.events import Event, Named
from glosso.games.glossotechnia.rules import coining, hosting, playing, polls, translating, turns
from glosso.games.glossotechnia.rules.referee import Referee
from glosso.games.glossotechnia.state import State
from glosso.games.kit import seats
from glosso.games.kit.data import tidy
from glosso.games.kit.options import TEXT_LIMIT
from glosso.games.kit.refusals import IllegalMove

# These are the moves of the player whose turn it is.
_TURN_MOVES: dict[type, Callable[[Referee, Any], None]] = {
    moves.Play: playing.play,
    moves.Discard: playing.discard,
    moves.Take: playing.take,
    moves.Coin: coining.coin,
    moves.Translate: translating.translate,
    moves.EndTurn: turns.pass_on,
}

# These are the moves of a player who is showing a word.
_SHOWING_MOVES: dict[type, Callable[[Referee, Any], None]] = {
    moves.Explain: coining.explain,
    moves.Draw: coining.draw,
    moves.Erase: coining.erase,
    moves.Understood: coining.understood,
    moves.Withdraw: coining.withdraw,
}


def decide(state: State, seat: int | None, move: moves.Move, chance: Random) -> list[Event]:
    referee = Referee(state, chance)
    if isinstance(move, seats.HostMove):
        if not (state.poll and isinstance(move, seats.Skip)):  # A take-back may follow the end.
            referee.need_game_on()
        if state.settings.lexicographer and not isinstance(move, seats.Stop):
            raise IllegalMove("A lexicographer's table has no seats.")
        hosting.Host(referee).decide(move, turns.waiting_for(state))
    elif isinstance(move, moves.Name):
        _name(referee, move)
    elif seat is None:
        raise IllegalMove("Only a player can do that.")
    else:
        _decide_for(referee, seat, move)
    return referee.events


def _name(referee: Referee, move: moves.Name) -> None:
    name = tidy(move.text, "The name", TEXT_LIMIT, IllegalMove)
    if name != referee.state.settings.language:
        referee.emit(Named(name))
        referee.tell(f"The language is now called {name}.")


def _decide_for(referee: Referee, seat: int, move: moves.Move) -> None:
    state = referee.state
    if isinstance(move, moves.Propose):
        return polls.propose(referee, seat, move)
    if isinstance(move, moves.Vote):
        return polls.vote(referee, seat, move.aye)
    referee.need_game_on()
    if isinstance(move, moves.Redraw):
        return playing.redraw(referee, seat)
    if isinstance(move, moves.Suppose):
        guess = translating.guess if state.telling else coining.guess
        return guess(referee, seat, move)
    if state.poll:
        raise IllegalMove("The table is voting. Wait for the result.")
    if state.telling and isinstance(move, moves.Understood):
        return translating.claim(referee, seat)

    if seat != state.turn.seat:
        raise IllegalMove(f"It is {referee.player}'s turn.")
    if state.telling and isinstance(move, moves.Withdraw):
        return translating.withdraw(referee)
    if type(move) in _SHOWING_MOVES:
        return _SHOWING_MOVES[type(move)](referee, move)
    if state.showing or state.telling:
        raise IllegalMove("The others are still guessing.")
    return _TURN_MOVES[type(move)](referee, move)
