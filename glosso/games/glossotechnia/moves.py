"""What a seat can do."""

from __future__ import annotations

from typing import Literal

from glosso.drawing.sketch import Stroke
from glosso.games.glossotechnia.board import Method, Token
from glosso.games.glossotechnia.state import Target
from glosso.games.kit.data import Tagged
from glosso.games.kit.seats import HostMove


class Play(Tagged):
    """`choice` fills in the card's form: which sound, which word, and so on."""

    card: int
    choice: dict[str, str] = {}  # noqa: RUF012 (msgspec copies an empty default)


class Discard(Tagged):
    card: int


class Take(Tagged):
    """Take a card from the pile that a Search card opened."""

    card: int


class Redraw(Tagged):
    pass


class Coin(Tagged):
    """The turn ends once the word is understood, unless the coiner wants to `stay`."""

    form: str
    meaning: str
    method: Method = "charade"
    definition: tuple[int, ...] = ()
    stay: bool = False


class Explain(Tagged):
    """Try another way to show the meaning."""

    method: Method
    definition: tuple[int, ...] = ()


class Draw(Tagged):
    stroke: Stroke


class Erase(Tagged):
    keep: int = 0


class Suppose(Tagged, tag="guess"):
    text: str


class Understood(Tagged):
    """The others have got the word; or have said what the sentence means, so the card is shown."""


class Withdraw(Tagged):
    pass


class Translate(Tagged):
    target: Target
    tokens: tuple[Token, ...]
    text: str = ""


class EndTurn(Tagged):
    pass


class Name(Tagged):
    """Name the language. Anyone may, even after the game."""

    text: str


class Propose(Tagged):
    matter: Literal["note", "take-back", "end"]
    text: str = ""


class Vote(Tagged):
    aye: bool


Move = (
    Play
    | Discard
    | Take
    | Redraw
    | Coin
    | Explain
    | Draw
    | Erase
    | Suppose
    | Understood
    | Withdraw
    | Translate
    | EndTurn
    | Name
    | Propose
    | Vote
    | HostMove
)
