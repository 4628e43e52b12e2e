"""The whole state of a game, secrets included."""

from __future__ import annotations

from typing import Literal

from glosso.drawing.sketch import Stroke
from glosso.games.glossotechnia.board import Board, Meaning, Method, Role, Token
from glosso.games.kit.data import Data
from glosso.games.kit.piles import Piles
from glosso.games.kit.seats import Seat

DECK, DISCARDS, TABLE, GROUP = "deck", "discards", "table", "group"
BOX = "box"
"""Cards that are out of the game."""

Target = Literal["group", "own", "free"]
"""What a sentence translates. `free` is for a lexicographer, whose challenges are on paper."""


def challenge_of(seat: int) -> str:
    return f"challenge:{seat}"


def won_by(seat: int) -> str:
    return f"won:{seat}"


class Part(Data):
    """One thing that a translation needs. Marks are `plural`, `past` and `future`."""

    concept: str
    role: Role
    marks: tuple[str, ...] = ()

    @property
    def is_negation(self) -> bool:
        return self.concept == "not" and self.role == "verb-modifier"


class Card(Data):
    """Its id is its place in `State.cards`, which says nothing of its place in a pile."""

    id: int
    kind: str
    value: str = ""
    title: str = ""
    text: str = ""
    example: str = ""
    parts: tuple[Part, ...] = ()


class Challenge(Data):
    """A Challenge card, or a Subject card with a Predicate card."""

    text: str
    parts: tuple[Part, ...]


class Settings(Data):
    """What the rules still need to know of the options once the cards are dealt."""

    language: str
    deck: str
    challenge_piles: tuple[str, ...]
    win: Literal["first", "most"]
    rounds: int
    lexicographer: bool


class Turn(Data):
    number: int
    round: int
    seat: int
    phase: Literal["play", "search", "speak"]
    searched: str = ""
    """The pile that a Search card opened this turn."""
    coined: bool = False
    translated: bool = False
    bonus: int = 0


class Guess(Data):
    seat: int
    text: str


class Showing(Data):
    """A new word whose meaning the others have yet to guess."""

    form: str
    meaning: Meaning | None
    """None in the view of anyone but the coiner."""
    methods: tuple[Method, ...]
    stay: bool = False
    definition: tuple[int, ...] = ()
    drawing: tuple[Stroke, ...] = ()
    picture: str = ""
    choices: tuple[str, ...] = ()
    guesses: tuple[Guess, ...] = ()


class Telling(Data):
    """A sentence that has been said. `shown` is its challenge, once that is no secret."""

    target: Target
    tokens: tuple[Token, ...]
    shown: Challenge | None = None
    guesses: tuple[Guess, ...] = ()


class Poll(Data):
    matter: Literal["translation", "note", "take-back", "end"]
    proposer: int
    voters: tuple[int, ...]
    text: str = ""
    ayes: tuple[int, ...] = ()
    noes: tuple[int, ...] = ()

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.voters if seat not in self.ayes + self.noes)


class Line(Data):
    """A line of the story that everyone sees."""

    turn: int
    text: str


class Stage(Data):
    """The language just after something happened to it."""

    line: Line
    board: Board


class Undo(Data):
    label: str
    state: State


class State(Data):
    settings: Settings
    cards: tuple[Card, ...]
    piles: Piles
    seats: tuple[Seat, ...] = ()
    board: Board = Board()
    turn: Turn = Turn(0, 0, 0, "play")
    showing: Showing | None = None
    telling: Telling | None = None
    poll: Poll | None = None
    committed: tuple[int, ...] = ()
    """The seats that can no longer redraw their challenge."""
    gate_open: bool = False
    winners: tuple[int, ...] | None = None
    story: tuple[Line, ...] = ()
    growth: tuple[Stage, ...] = ()
    undo: Undo | None = None
    moment: int = 0

    def pile(self, name: str) -> tuple[Card, ...]:
        return tuple(self.cards[card] for card in self.piles.get(name, ()))

    def challenge(self, pile: str) -> Challenge | None:
        cards = self.pile(pile)
        if not cards:
            return None
        parts = tuple(part for card in cards for part in card.parts)
        return Challenge(" ".join(card.text for card in cards), parts)

    def score(self, seat: int) -> int:
        return len(self.piles.get(won_by(seat), ())) // max(1, len(self.settings.challenge_piles))
