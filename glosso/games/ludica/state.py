"""A game of Lingua Ludica as it stands."""

from __future__ import annotations

from typing import Literal

from glosso.games.kit.data import Data
from glosso.games.kit.seats import Seat
from glosso.games.quiz.asking import Asking
from glosso.games.quiz.deck import Deck

TEAM_NAMES = ("Owls", "Foxes", "Bees", "Whales")
TEAM_SIZE = 4
FEWEST_TEAMS = 2
SEAT_COUNTS = range(FEWEST_TEAMS, len(TEAM_NAMES) * TEAM_SIZE + 1)

Phase = Literal["teams", "roll", "answer", "ready", "think", "perform", "judge", "result", "over"]
"""A Definition card goes through ready, think and perform; a Role Play, ready and perform."""
OPEN: tuple[Phase, ...] = ("answer", "ready", "think", "perform")


class Settings(Data):
    most_of_a_colour: int
    """With this many cards of a colour, a team rolls again."""
    with_options: bool
    strength: str


class Team(Data, omit_defaults=False):
    """One with no members is not in the game."""

    level: int
    members: tuple[int, ...] = ()


class Lineup(Data, omit_defaults=False):
    """What is agreed before the first roll."""

    teams: tuple[Team, ...]
    categories: tuple[int, ...]
    youngest: int | None = None
    """The team that asks the first question. None means the last team."""

    @property
    def playing(self) -> list[int]:
        return [number for number, team in enumerate(self.teams) if team.members]

    def team_of(self, seat: int) -> int | None:
        return next((n for n, team in enumerate(self.teams) if seat in team.members), None)

    def clockwise_from(self, team: int) -> list[int]:
        """The other teams, in the order in which they will play."""
        others = [other for other in self.playing if other != team]
        return sorted(others, key=lambda other: other < team)


class Remark(Data):
    """A typed clue or guess."""

    seat: int
    text: str


class Turn(Data, omit_defaults=False):
    """One roll and its card. All of it is public."""

    number: int = 0
    team: int = 0
    second: bool = False
    phase: Phase = "teams"
    rolls: tuple[int, ...] = ()
    """The colours that the die showed. All but the last were rolled again."""
    describer: int | None = None
    helper: int | None = None
    """The opponent who plays the part of a team-mate."""
    talk: tuple[Remark, ...] = ()
    answerer: int | None = None
    foul: str = ""
    """The forbidden word that was used."""
    cut_short: bool = False
    votes: tuple[tuple[int, bool], ...] = ()
    """Each team's verdict on a Role Play."""


class Played(Data):
    team: int
    card: int
    won: bool
    describer: int | None = None


class State(Data):
    settings: Settings
    seats: tuple[Seat, ...]
    lineup: Lineup
    deck: Deck
    turn: Turn = Turn()
    asking: Asking | None = None
    played: tuple[Played, ...] = ()
    winners: tuple[int, ...] | None = None
    """Teams."""
    moment: int = 0

    def held(self, team: int) -> list[int]:
        """How many cards of each colour a team has, with one that may yet be overruled."""
        cards, counts = self.deck.pack.cards, [0] * len(self.deck.pack.categories)
        for each in self.played:
            if each.team == team and each.won:
                counts[cards[each.card].category] += 1
        if self.asking and self.asking.right and team == self.turn.team:
            counts[self.asking.card.category] += 1
        return counts

    def colours(self, team: int) -> int:
        return sum(count > 0 for count in self.held(team))

    def team_name(self, team: int) -> str:
        """Whoever plays alone goes by their own name."""
        members = self.lineup.teams[team].members
        return self.seats[members[0]].name if len(members) == 1 else TEAM_NAMES[team]
