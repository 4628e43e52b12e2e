"""Arranging the teams, levels and colours before the first roll."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import present
from glosso.games.ludica import moves
from glosso.games.ludica.events import Arranged, TurnBegan
from glosso.games.ludica.rules.referee import Referee
from glosso.games.ludica.state import (
    FEWEST_TEAMS,
    TEAM_NAMES,
    TEAM_SIZE,
    Lineup,
    Team,
)
from glosso.games.quiz.cards import LEVELS


def misfit(players: int, teams: int) -> str:
    if not FEWEST_TEAMS <= teams <= len(TEAM_NAMES):
        return f"There can be {FEWEST_TEAMS} to {len(TEAM_NAMES)} teams, not {teams}."
    if not teams <= players <= teams * TEAM_SIZE:
        return f"{players} players do not make {teams} teams of one to {TEAM_SIZE}."
    return ""


def dealt(teams: Sequence[Team], players: Sequence[int], count: int) -> tuple[Team, ...]:
    """Neighbours play together, and sizes differ by one at most."""
    cuts = [ceil(len(players) * number / count) for number in range(len(teams) + 1)]
    return tuple(
        replace(team, members=tuple(players[cuts[number] : cuts[number + 1]]))
        for number, team in enumerate(teams)
    )


def placed(lineup: Lineup, seat: int, place: int | None) -> Lineup:
    """With the seat in that team, or in none."""
    teams = [replace(t, members=tuple(s for s in t.members if s != seat)) for t in lineup.teams]
    if place is not None:
        teams[place] = replace(teams[place], members=(*teams[place].members, seat))
    return replace(lineup, teams=tuple(teams))


def arrange(referee: Referee, move: moves.Arranging) -> None:
    state = referee.state
    lineup = state.lineup
    if state.turn.phase != "teams":
        raise IllegalMove("The teams, levels and colours were agreed before the first roll.")
    match move:
        case moves.Begin():
            begin(referee)
            return
        case moves.Place(seat, team):
            _need_seats(lineup, seat)
            lineup = placed(lineup, seat, _team(team))
            if len(lineup.teams[team].members) > TEAM_SIZE:
                raise IllegalMove(f"A team has {TEAM_SIZE} players at most. Swap two instead.")
        case moves.Swap(seat, other):
            _need_seats(lineup, seat, other)
            twin = {seat: other, other: seat}
            teams = [
                replace(t, members=tuple(twin.get(s, s) for s in t.members)) for t in lineup.teams
            ]
            lineup = replace(lineup, teams=tuple(teams))
        case moves.Shuffle(count):
            players = present(state.seats)
            if cause := misfit(len(players), count):
                raise IllegalMove(cause)
            referee.chance.shuffle(players)
            lineup = replace(lineup, teams=dealt(lineup.teams, players, count), youngest=None)
        case moves.SetLevel(team, level):
            if level not in LEVELS:
                raise IllegalMove("The levels are 1 and 2.")
            teams = list(lineup.teams)
            teams[team] = replace(teams[_team(team)], level=level)
            lineup = replace(lineup, teams=tuple(teams))
        case moves.SetCategory(category, used):
            if not 0 <= category < len(state.deck.pack.categories):
                raise IllegalMove("The pack has no such category.")
            chosen = {*lineup.categories, category} - (set() if used else {category})
            if not chosen:
                raise IllegalMove("Keep at least one colour.")
            lineup = replace(lineup, categories=tuple(sorted(chosen)))
        case moves.SetYoungest(team):
            lineup = replace(lineup, youngest=_team(team))
    referee.emit(Arranged(lineup))


def first_asker(lineup: Lineup) -> int:
    youngest = lineup.youngest
    return youngest if youngest is not None and youngest in lineup.playing else lineup.playing[-1]


def begin(referee: Referee) -> None:
    lineup = referee.state.lineup
    if len(lineup.playing) < FEWEST_TEAMS:
        raise IllegalMove("Everyone is in one team. Move someone to another.")
    referee.emit(TurnBegan(lineup.clockwise_from(first_asker(lineup))[0]))


def _team(number: int) -> int:
    if not 0 <= number < len(TEAM_NAMES):
        raise IllegalMove("There is no such team.")
    return number


def _need_seats(lineup: Lineup, *seats: int) -> None:
    for seat in seats:
        if lineup.team_of(seat) is None:
            raise IllegalMove(f"Nobody sits in seat {seat}.")
