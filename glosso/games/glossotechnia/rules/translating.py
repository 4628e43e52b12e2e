"""Translating a challenge, and what follows the verdict."""

from __future__ import annotations

from msgspec.structs import replace

from glosso.games.glossotechnia import moves
from glosso.games.glossotechnia.board import Board, Sentence
from glosso.games.glossotechnia.checking import omissions, syntax_faults
from glosso.games.glossotechnia.events import GateOpened, Guessed, Polled, Said, Told
from glosso.games.glossotechnia.rules.coining import read_guess
from glosso.games.glossotechnia.rules.referee import Referee, can_deal_challenge, listeners
from glosso.games.glossotechnia.rules.turns import end_turn, finish, leaders
from glosso.games.glossotechnia.sentences import resolve, spoken
from glosso.games.glossotechnia.state import (
    GROUP,
    Poll,
    State,
    Target,
    Telling,
    challenge_of,
    won_by,
)
from glosso.games.kit.data import tidy
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import present

TEXT_LIMIT = 200


def why_not(state: State, target: Target) -> str:
    """Why the player whose turn it is may not translate this, if they may not."""
    if state.settings.lexicographer != (target == "free"):
        return "A lexicographer records free sentences; a player translates challenges."
    if state.turn.translated:
        return "You have already tried a translation this turn."
    if target == "group" and not state.piles.get(GROUP):
        return "The group challenge has been translated already."
    if target == "own" and state.settings.win == "first" and not state.gate_open:
        return "Nobody can win until the group challenge has been translated."
    return ""


def is_correct(board: Board, telling: Telling | None) -> bool:
    """Whether a sentence covers the card that is shown, and obeys the table."""
    if telling is None or telling.shown is None:
        return False
    tokens = telling.tokens
    return not omissions(board, tokens, telling.shown) and not syntax_faults(board, tokens)


def _pile(state: State, target: Target) -> str:
    return GROUP if target == "group" else challenge_of(state.turn.seat)


def translate(referee: Referee, move: moves.Translate) -> None:
    state = referee.state
    referee.need_speaking_phase()
    if reason := why_not(state, move.target):
        raise IllegalMove(reason)
    if not move.tokens:
        raise IllegalMove("The sentence has no words yet.")
    if move.text and move.target != "free":
        raise IllegalMove("The challenge card says what this sentence means; it takes no text.")
    challenge = state.challenge(_pile(state, move.target))
    tokens = tuple(resolve(state.board, move.tokens, challenge))
    referee.mark("sentence")
    if move.target == "free":
        text = tidy(move.text, "What the sentence means", TEXT_LIMIT, IllegalMove)
        _keep(referee, Sentence(tokens, text, referee.player))
        return
    referee.progress(translated=True)
    referee.emit(Told(Telling(move.target, tokens)))
    referee.tell(f"{referee.player} says: {spoken(state.board, tokens)}.")
    if move.target == "group" or not listeners(state):
        claim(referee, state.turn.seat)


def guess(referee: Referee, seat: int, move: moves.Suppose) -> None:
    made = _telling(referee).guesses
    referee.emit(Guessed(read_guess(referee, seat, move.text, made, TEXT_LIMIT)))


def claim(referee: Referee, seat: int) -> None:
    """Show the card and put it to the vote. A computer always claims, once people are ready."""
    state, speaker = referee.state, referee.state.turn.seat
    if seat != speaker and not state.seats[speaker].computer:
        raise IllegalMove(f"Only {referee.player} can show that card.")
    telling = _telling(referee)
    referee.emit(Told(replace(telling, shown=state.challenge(_pile(state, telling.target)))))
    voters = tuple(other for other in present(state.seats) if other != speaker)
    referee.emit(Polled(Poll("translation", speaker, voters)))


def withdraw(referee: Referee) -> None:
    referee.emit(Told(None))
    referee.tell(f"{referee.player} makes no claim, and the card stays secret.")


def judge(referee: Referee, accepted: bool) -> None:
    telling = _telling(referee)
    pile = _pile(referee.state, telling.target)
    text = telling.shown.text if telling.shown else ""
    referee.emit(Told(None))
    if accepted:
        _keep(referee, Sentence(telling.tokens, text, referee.player))
        _reward(referee, telling.target)
    else:
        referee.tell(f"The table does not accept that as “{text}”")
        if telling.target == "own" and can_deal_challenge(referee.state):
            referee.replace_challenge(pile)
            referee.tell(f"{referee.player} draws a new secret challenge.")
    if referee.state.winners is None and referee.state.turn.coined:
        end_turn(referee)


def _keep(referee: Referee, sentence: Sentence) -> None:
    referee.emit(Said(sentence))
    said = spoken(referee.state.board, sentence.tokens)
    referee.tell(f"{referee.player} translates “{sentence.text}” as {said}.", grew=True)


def _reward(referee: Referee, target: Target) -> None:
    state, seat = referee.state, referee.state.turn.seat
    pile = _pile(state, target)
    referee.move_all(pile, won_by(seat))
    if target == "group":
        referee.progress(bonus=state.turn.bonus + 1)
        referee.tell(f"{referee.player} earns an extra card for the group challenge.")
    if state.settings.win == "most":
        if can_deal_challenge(state):
            referee.deal_challenge(pile)
        else:
            referee.tell("The challenge cards have run out.")
            finish(referee, leaders(referee.state))
    elif target == "group":
        referee.emit(GateOpened())
        referee.tell("Now the first to translate their secret challenge wins.")
    else:
        finish(referee, (seat,))


def _telling(referee: Referee) -> Telling:
    if referee.state.telling is None:
        raise IllegalMove("No sentence has been said.")
    return referee.state.telling
