"""Checking a move, and giving its events."""

from __future__ import annotations

from random import Random

from glosso.games.kit.clock import TimeUp
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import HostMove
from glosso.games.ludica import moves
from glosso.games.ludica.events import Event
from glosso.games.ludica.rules import performing, roles, teams, turns
from glosso.games.ludica.rules.hosting import Host
from glosso.games.ludica.rules.referee import Referee
from glosso.games.ludica.state import State
from glosso.games.quiz.asking import Judge, Reply


def decide(state: State, seat: int | None, move: moves.Move, chance: Random) -> list[Event]:
    referee = Referee(state, chance)
    if state.winners is not None:
        raise IllegalMove("The game is over.")
    if isinstance(move, HostMove):
        Host(referee).decide(move, roles.waiting_for(state))
    elif isinstance(move, TimeUp):
        performing.time_up(referee)
    elif isinstance(move, moves.Arranging):
        teams.arrange(referee, move)
    elif isinstance(move, moves.Roll):
        turns.roll(referee, seat)
    elif isinstance(move, moves.Next):
        turns.go_on(referee, seat)
    elif isinstance(move, Judge):
        turns.judge(referee, seat, move)
    elif isinstance(move, Reply) and state.turn.phase not in performing.PHASES:
        turns.reply(referee, seat, move)
    else:
        performing.perform(referee, seat, move)
    return referee.events
