"""What a log holds, and how each event alters the state.

These names and fields are the saved-game format: add to them, and never change their meaning.
"""

from __future__ import annotations

from msgspec.structs import asdict, replace

from glosso.drawing.sketch import Stroke
from glosso.games.glossotechnia.board import (
    Board,
    Change,
    Laid,
    Order,
    Phoneme,
    Sentence,
    Shift,
    Word,
)
from glosso.games.glossotechnia.state import (
    Card,
    Guess,
    Line,
    Poll,
    Settings,
    Showing,
    Stage,
    State,
    Telling,
    Turn,
    Undo,
)
from glosso.games.kit.data import Tagged, put
from glosso.games.kit.piles import Moved, Piles, Shuffled, fold_piles
from glosso.games.kit.seats import Seat


class Arranged(Tagged):
    """These parts of the table now lie so."""

    phonemes: tuple[Phoneme, ...] | None = None
    syllables: tuple[Laid, ...] | None = None
    orders: tuple[Order, ...] | None = None
    contrasts: tuple[Laid, ...] | None = None
    limit: int | None = None


class SoundsChanged(Tagged):
    change: Change
    forms: dict[int, str]


class Coined(Tagged):
    word: Word


class MeaningShifted(Tagged):
    word: int
    shift: Shift


class InflectionDropped(Tagged):
    word: int


class Noted(Tagged):
    text: str


class Said(Tagged):
    sentence: Sentence


BoardEvent = Arranged | SoundsChanged | Coined | MeaningShifted | InflectionDropped | Noted | Said


class Began(Tagged):
    settings: Settings
    cards: tuple[Card, ...]
    piles: Piles


class Copied(Tagged):
    """A lexicographer records a real card, of which the group may own any number."""

    card: int
    pile: str


class Seated(Tagged):
    number: int
    seat: Seat


class Progressed(Tagged):
    turn: Turn


class Shown(Tagged):
    showing: Showing | None


class Drew(Tagged):
    """A line is added to the drawing. With none, the drawing keeps only its first `keep`."""

    stroke: Stroke | None = None
    keep: int = 0


class Told(Tagged):
    telling: Telling | None


class Guessed(Tagged):
    guess: Guess


class Polled(Tagged):
    poll: Poll | None


class Committed(Tagged):
    seat: int


class GateOpened(Tagged):
    pass


class Narrated(Tagged):
    text: str
    grew: bool = False


class Marked(Tagged):
    """A point to which the table can go back."""

    label: str


class TookBack(Tagged):
    pass


class Named(Tagged):
    language: str


class Ended(Tagged):
    winners: tuple[int, ...]


Event = (
    BoardEvent
    | Began
    | Copied
    | Moved
    | Shuffled
    | Seated
    | Progressed
    | Shown
    | Drew
    | Told
    | Guessed
    | Polled
    | Committed
    | GateOpened
    | Narrated
    | Marked
    | TookBack
    | Named
    | Ended
)


def fold(state: State | None, event: Event) -> State:
    if isinstance(event, Began):
        return State(event.settings, event.cards, event.piles)
    if state is None:
        raise ValueError("the game has not begun")
    after = _fold(state, event)
    return replace(after, moment=state.moment + 1) if _scene(after) != _scene(state) else after


def _scene(state: State) -> object:
    """What a player answers when they move. Another's vote or guess is no new scene."""
    poll = state.poll and (state.poll.matter, state.poll.text)
    showing = state.showing and state.showing.form
    telling = state.telling and state.telling.shown is None
    return state.turn, poll, showing, telling, state.winners, len(state.growth)


def _fold(state: State, event: Event) -> State:
    match event:
        case Moved() | Shuffled():
            return replace(state, piles=fold_piles(state.piles, event))
        case Narrated(text, grew):
            line = Line(state.turn.number, text)
            growth = (*state.growth, Stage(line, state.board)) if grew else state.growth
            return replace(state, story=(*state.story, line), growth=growth)
        case Progressed(turn):
            return replace(state, turn=turn)
        case Copied(card, pile):
            copy = replace(state.cards[card], id=len(state.cards))
            piles = {**state.piles, pile: (*state.piles.get(pile, ()), copy.id)}
            return replace(state, cards=(*state.cards, copy), piles=piles)
        case Seated(number, seat):
            seats = put(state.seats, number, seat)
            # Going back past someone's arrival or departure would deal them in or out again.
            stayed = number < len(state.seats) and not seat.left
            return replace(state, seats=seats, undo=state.undo if stayed else None)
        case Shown(showing):
            return replace(state, showing=showing)
        case Drew(stroke, keep) if state.showing:
            lines = state.showing.drawing
            lines = (*lines, stroke) if stroke else lines[:keep]
            return replace(state, showing=replace(state.showing, drawing=lines))
        case Told(telling):
            return replace(state, telling=telling)
        case Guessed(guess) if state.showing:
            guesses = (*state.showing.guesses, guess)
            return replace(state, showing=replace(state.showing, guesses=guesses))
        case Guessed(guess) if state.telling:
            guesses = (*state.telling.guesses, guess)
            return replace(state, telling=replace(state.telling, guesses=guesses))
        case Polled(poll):
            return replace(state, poll=poll)
        case Committed(seat):
            return replace(state, committed=(*state.committed, seat))
        case GateOpened():
            return replace(state, gate_open=True)
        case Marked(label):
            return replace(state, undo=Undo(label, state))
        case TookBack() if state.undo:
            earlier = replace(state.undo.state, settings=state.settings)
            return replace(earlier, seats=state.seats, story=state.story, moment=state.moment)
        case Named(language):
            return replace(state, settings=replace(state.settings, language=language))
        case Ended(winners):
            return replace(state, winners=winners)
    if isinstance(event, BoardEvent):
        return replace(state, board=fold_board(state.board, event))
    raise ValueError(f"nothing is going on that “{event.__struct_config__.tag}” could belong to")


def fold_board(board: Board, event: BoardEvent) -> Board:
    match event:
        case Arranged():
            given = asdict(event)
            return replace(board, **{name: v for name, v in given.items() if v is not None})
        case SoundsChanged(change, forms):
            words = tuple(replace(w, form=forms[w.id]) if w.id in forms else w for w in board.words)
            return replace(board, words=words, changes=(*board.changes, change))
        case Coined(word):
            return replace(board, words=(*board.words, word))
        case MeaningShifted(number, shift):
            word = board.words[number]
            return _with(board, replace(word, meanings=shift.after, shifts=(*word.shifts, shift)))
        case InflectionDropped(number):
            return _with(board, replace(board.words[number], dropped=True))
        case Noted(text):
            return replace(board, notes=(*board.notes, text))
        case Said(sentence):
            return replace(board, sentences=(*board.sentences, sentence))


def _with(board: Board, word: Word) -> Board:
    return replace(board, words=put(board.words, word.id, word))
