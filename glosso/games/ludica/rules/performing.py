"""Definition and Role Play cards, which are played against the clock."""

from __future__ import annotations

import re

from glosso.games.kit.clock import Countdown
from glosso.games.kit.data import tidy
from glosso.games.kit.refusals import IllegalMove
from glosso.games.ludica import moves
from glosso.games.ludica.events import Cast, Closed, Entered, Remarked, in_play
from glosso.games.ludica.rules import roles
from glosso.games.ludica.rules.referee import Referee
from glosso.games.ludica.rules.turns import close, need_turn
from glosso.games.ludica.state import State
from glosso.games.quiz.asking import Answer, Answered, Pass, Reply, SaidAloud
from glosso.games.quiz.cards import Card
from glosso.games.quiz.judging import as_typed, is_right, unaccented

PHASES = ("ready", "think", "perform")
SECONDS = {"think": 15, "perform": 60}
_LONGEST_REMARK = 200
_NOT_NOW = "That cannot be done now."


def countdown(state: State) -> Countdown | None:
    phase = state.turn.phase
    if phase not in SECONDS:
        return None
    return Countdown(f"{phase}-{len(state.deck.asked)}", SECONDS[phase])


def time_up(referee: Referee) -> None:
    state = referee.state
    if state.turn.phase == "think":
        referee.emit(Entered("perform"))
    elif in_play(state).card.kind == "roleplay":
        close(referee, Answered("aloud"))
    else:
        close(referee, Answered("late", right=False))


def perform(referee: Referee, seat: int | None, move: moves.Performing | Reply) -> None:
    state = referee.state
    if seat is None or state.turn.phase not in PHASES:
        raise IllegalMove(_NOT_NOW)
    if isinstance(move, Pass):
        if seat not in roles.people_of(state, state.turn.team):
            raise IllegalMove("Only the team whose card it is may give it up.")
        close(referee, Answered("passed", right=False), Closed(seat))
    elif in_play(state).card.kind == "roleplay":
        _act(referee, need_turn(state, seat), move)
    elif state.turn.phase == "perform":
        _describe(referee, seat, move)
    else:
        _prepare(referee, seat, move)


def _act(referee: Referee, seat: int, move: moves.Performing | Reply) -> None:
    match referee.state.turn.phase, move:
        case "ready", moves.StartClock():
            referee.emit(Entered("perform"))
        case "perform", moves.Finish():
            close(referee, Answered("aloud"), Closed(seat, cut_short=True))
        case _:
            raise IllegalMove(_NOT_NOW)


def _prepare(referee: Referee, seat: int, move: moves.Performing | Reply) -> None:
    state = referee.state
    cast, read_out = roles.cast(state), roles.read_out(state)
    match state.turn.phase, move:
        case "ready", moves.Describe(describer) if not read_out:
            if seat not in cast or describer not in cast:
                raise IllegalMove("Only those who play this card can choose, or be chosen.")
            referee.emit(Cast(describer, state.turn.helper))
        case "ready", moves.Look() if not read_out:
            need_turn(state, seat)
            referee.emit(Entered("think"))
        case phase, moves.StartClock() if phase == "think" or read_out:
            need_turn(state, seat)
            referee.emit(Entered("perform"))
        case _:
            raise IllegalMove(_NOT_NOW)


def _describe(referee: Referee, seat: int, move: moves.Performing | Reply) -> None:
    state = referee.state
    card, read_out = in_play(state).card, roles.read_out(state)
    guessing, seeing = seat in roles.guessers(state), seat in roles.insiders(state)
    match move:
        case Answer(text) if guessing:
            guess = tidy(text, "The guess", _LONGEST_REMARK, IllegalMove)
            if is_right(card, guess):
                close(referee, Answered("typed", guess, True), Closed(seat))
            else:
                referee.emit(Remarked(seat, guess))
        case SaidAloud() if guessing and read_out:
            close(referee, Answered("aloud"), Closed(seat))
        case moves.Clue(text) if seat == state.turn.describer:
            clue = tidy(text, "The clue", _LONGEST_REMARK, IllegalMove)
            if word := given_away(card, clue):
                raise IllegalMove(f"You may not use “{word}”, so that clue was not sent.")
            referee.emit(Remarked(seat, clue))
        case moves.Guessed() if seeing:
            close(referee, Answered("aloud", right=True))
        case moves.Foul(word) if seeing and not read_out:
            if word not in (card.answer, *card.forbidden):
                raise IllegalMove("That word is not forbidden.")
            close(referee, Answered("aloud", right=False), Closed(foul=word))
        case _:
            raise IllegalMove("That is not your part in this card.")


def given_away(card: Card, clue: str) -> str:
    """The answer or forbidden word that a clue holds, with any accents or a regular ending."""
    clue = _plain(clue)
    for word in (card.answer, *card.accept, *card.forbidden):
        if re.search(rf"(?<!\w){re.escape(_plain(word))}(e?s|ed|ing)?(?!\w)", clue):
            return word
    return ""


def _plain(text: str) -> str:
    return unaccented(as_typed(text).casefold())
