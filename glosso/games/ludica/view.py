"""What one screen may see. The card in play leaves only as a `Face`."""

from __future__ import annotations

import re

from msgspec.structs import replace

from glosso.games.kit.data import Data
from glosso.games.ludica.rules import roles
from glosso.games.ludica.rules.teams import first_asker
from glosso.games.ludica.state import SEAT_COUNTS, TEAM_NAMES, State, Turn
from glosso.games.quiz.asking import Asking
from glosso.games.quiz.faces import Face, face

_REMARKS_SHOWN = 12


class Player(Data, omit_defaults=False):
    name: str
    computer: bool
    left: bool
    team: int | None


class Side(Data):
    name: str
    banner: str
    """Its name as a team, even while it has only one player."""
    level: int
    members: tuple[int, ...]
    cards: list[int]


class Past(Data):
    """A card that has been played. Its face comes back only once the game is over."""

    team: int
    category: int
    won: bool
    face: Face | None


class View(Data):
    seat: int | None
    players: list[Player]
    most_seats: int
    pack: str
    categories: tuple[str, ...]
    colours: tuple[int, ...]
    """The categories that are in play."""
    most_of_a_colour: int
    teams: list[Side]
    turn: Turn
    asker: int
    """The team that asks this question, or before the game, the first."""
    waiting: list[int]
    face: Face | None
    cast: list[int]
    insiders: list[int]
    read_out: bool
    up_next: int | None
    past: list[Past]
    winners: tuple[int, ...] | None


def view(state: State, seat: int | None) -> View:
    lineup, turn, cards = state.lineup, state.turn, state.deck.pack.cards
    insiders, over = roles.insiders(state), state.winners is not None
    playing = turn.phase not in ("teams", "over")
    return View(
        seat=seat,
        players=[
            Player(each.name, each.computer, each.left, lineup.team_of(number))
            for number, each in enumerate(state.seats)
        ],
        most_seats=SEAT_COUNTS[-1],
        pack=state.deck.pack.title,
        categories=state.deck.pack.categories,
        colours=lineup.categories,
        most_of_a_colour=state.settings.most_of_a_colour,
        teams=[
            Side(state.team_name(n), TEAM_NAMES[n], team.level, team.members, state.held(n))
            for n, team in enumerate(lineup.teams)
        ],
        turn=replace(turn, talk=turn.talk[-_REMARKS_SHOWN:]),
        asker=roles.rivals(state)[0] if playing else first_asker(lineup),
        waiting=roles.waiting_for(state),
        face=_face(state, state.asking, seat in insiders) if state.asking else None,
        cast=roles.cast(state),
        insiders=insiders,
        read_out=roles.read_out(state),
        up_next=roles.up_next(state) if turn.phase == "result" else None,
        past=[
            Past(
                each.team,
                cards[each.card].category,
                each.won,
                face(Asking(cards[each.card], way="aloud", right=each.won)) if over else None,
            )
            for each in state.played
        ],
        winners=state.winners,
    )


def _face(state: State, asking: Asking, insider: bool) -> Face:
    card = asking.card
    described = roles.read_out(state) and state.turn.phase != "ready"
    shown = face(asking, insider=insider, described=described)
    if card.kind != "definition":
        return shown
    if described and not card.question and asking.way is None:
        return replace(shown, question=_outline(card.answer))
    if card.question and not shown.question and card.hint.startswith("*"):
        # Such a hint explains a word of the description, which is not on show.
        return replace(shown, hint="")
    return shown


def _outline(word: str) -> str:
    """All that a computer can say of a word whose card has no description."""
    letters = len(re.findall(r"\w", word))
    start = f"It begins with ‘{word[0]}’ and has" if letters > 1 else "It has"
    return f"{start} {letters} letter{'s' * (letters != 1)}."
