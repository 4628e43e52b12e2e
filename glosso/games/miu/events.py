"""What can happen, and how each happening changes the state. No rule lives here."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from glosso.games.kit.data import Tagged, put
from glosso.games.kit.piles import Moved, Shuffled, fold_piles
from glosso.games.kit.seats import Seat
from glosso.games.kit.story import Narrated, with_line
from glosso.games.miu.board import Play, board_of, with_play
from glosso.games.miu.cards import Card
from glosso.games.miu.state import DECK, Note, Opening, Poll, Result, Settings, State, Trade, Turn
from glosso.games.miu.tongue import Tongue


class Began(Tagged):
    tongues: tuple[Tongue, ...]
    settings: Settings


class Seated(Tagged):
    number: int
    seat: Seat
    native: int


class Readied(Tagged):
    seat: int
    curtained: bool


class Unboxed(Tagged):
    cards: tuple[Card, ...]
    hand_size: int


class Opened(Tagged):
    opening: Opening | None


class Played(Tagged):
    play: Play


class Lifted(Tagged):
    plays: tuple[int, ...]


class Turned(Tagged):
    turn: Turn


class Polled(Tagged):
    poll: Poll | None


class Ruled(Tagged):
    word: str
    accepted: bool


class Offered(Tagged):
    trade: Trade | None


class Noted(Tagged):
    word: str
    note: Note


class Finished(Tagged):
    result: Result


class Reopened(Tagged):
    """The game was over, but one of its last words is doubted."""


Event = (
    Began
    | Seated
    | Readied
    | Unboxed
    | Moved
    | Shuffled
    | Opened
    | Played
    | Lifted
    | Turned
    | Polled
    | Ruled
    | Offered
    | Noted
    | Narrated
    | Finished
    | Reopened
)


def fold(state: State | None, event: Event) -> State:
    if isinstance(event, Began):
        return State(event.tongues, event.settings, (), (), {}, {}, {}, {})
    if state is None:
        raise ValueError("the game has not begun")
    changes = _changes(state, event)
    vote = isinstance(event, Polled) and state.poll and event.poll
    if isinstance(event, Unboxed | Played | Lifted | Turned | Polled | Offered) and not vote:
        changes["moment"] = state.moment + 1
    return replace(state, **changes)


def _changes(state: State, event: Event) -> dict[str, Any]:
    match event:
        case Seated(number, seat, native):
            seats = put(state.seats, number, seat)
            return {"seats": seats, "natives": put(state.natives, number, native)}
        case Readied(seat, curtained):
            others = tuple(other for other in state.curtained if other != seat)
            return {"ready": (*state.ready, seat), "curtained": others + (seat,) * curtained}
        case Unboxed(cards, hand_size):
            piles = {DECK: tuple(range(len(cards)))}
            return {"cards": cards, "hand_size": hand_size, "piles": piles}
        case Moved() | Shuffled():
            return {"piles": fold_piles(state.piles, event)}
        case Opened(opening):
            return {"opening": opening}
        case Played(play):
            board = with_play(state.board, play, state.cards)
            return {"plays": (*state.plays, play), "board": board}
        case Lifted(numbers):
            plays = tuple(play for play in state.plays if play.number not in numbers)
            return {"plays": plays, "board": board_of(plays, state.cards)}
        case Turned(turn):
            return {"turn": turn}
        case Polled(poll):
            return {"poll": poll}
        case Ruled(word, accepted):
            return {"rulings": state.rulings | {word: accepted}}
        case Offered(trade):
            return {"trade": trade}
        case Noted(word, note):
            return {"notes": state.notes | {word: note}}
        case Narrated(text):
            return {"story": with_line(state.story, text)}
        case Finished(result):
            return {"result": result, "opening": None, "poll": None, "trade": None}
        case Reopened():
            return {"result": None}
    raise ValueError("the game has begun already")
