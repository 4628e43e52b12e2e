"""Whose turn it is, and when the game ends."""

from __future__ import annotations

from glosso.games.glossotechnia.events import (
    Committed,
    Ended,
    Named,
    Polled,
    Progressed,
    Shown,
    Told,
)
from glosso.games.glossotechnia.moves import EndTurn
from glosso.games.glossotechnia.naming import UNNAMED, names_for
from glosso.games.glossotechnia.rules.referee import Referee, listeners
from glosso.games.glossotechnia.state import State, Turn
from glosso.games.kit.piles import hand_of
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import after, present
from glosso.wording import listed


def waiting_for(state: State) -> tuple[int, ...]:
    if state.poll:
        return state.poll.waiting
    if state.winners is not None:
        return ()
    if (state.showing or state.telling) and state.seats[state.turn.seat].computer:
        return tuple(listeners(state)) or (state.turn.seat,)
    return (state.turn.seat,)


def begin_turn(referee: Referee, seat: int, round_number: int) -> None:
    referee.emit(Progressed(Turn(referee.state.turn.number + 1, round_number, seat, "play")))
    referee.draw(seat)
    if not referee.state.piles.get(hand_of(seat)):
        finish_playing(referee)


def finish_playing(referee: Referee) -> None:
    commit(referee, referee.state.turn.seat)
    referee.progress(phase="speak")


def commit(referee: Referee, seat: int) -> None:
    if seat not in referee.state.committed:
        referee.emit(Committed(seat))


def pass_on(referee: Referee, move: EndTurn) -> None:
    if referee.state.settings.lexicographer:
        raise IllegalMove("A lexicographer takes no turns.")
    referee.need_speaking_phase()
    referee.mark("end of turn")
    end_turn(referee)


def end_turn(referee: Referee) -> None:
    state, turn = referee.state, referee.state.turn
    if turn.bonus and not state.seats[turn.seat].left:
        referee.draw(turn.seat, turn.bonus)
    following = after(state.seats, turn.seat)
    round_number = turn.round + (following <= turn.seat)
    out_of_time = round_number > turn.round >= state.settings.rounds > 0
    if out_of_time and leaders(state):
        finish(referee, leaders(state))
    else:
        begin_turn(referee, following, round_number)


def leaders(state: State) -> tuple[int, ...]:
    """Those with the most translations, in a game that is won that way."""
    scores = {seat: state.score(seat) for seat in present(state.seats)}
    best = max(scores.values()) if state.settings.win == "most" else 0
    return tuple(seat for seat, score in scores.items() if score == best > 0)


def drop_speech(referee: Referee) -> None:
    """Forget a word or sentence that is still being guessed."""
    if referee.state.showing:
        referee.emit(Shown(None))
    if referee.state.telling:
        referee.emit(Told(None))
    if referee.state.poll and referee.state.poll.matter == "translation":
        referee.emit(Polled(None))


def finish(referee: Referee, winners: tuple[int, ...]) -> None:
    drop_speech(referee)
    state = referee.state
    if state.settings.language == UNNAMED and (ideas := names_for(state.board, referee.chance)):
        referee.emit(Named(ideas[0]))
        referee.tell(f"The language takes a name from its own sounds: {ideas[0]}.")
    referee.emit(Polled(None), Ended(winners))
    names = listed([referee.name(seat) for seat in winners])
    verb = "share the win" if len(winners) > 1 else "wins"
    referee.tell(f"{names} {verb}!" if winners else "The game ends here.")
