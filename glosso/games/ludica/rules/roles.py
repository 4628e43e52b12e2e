"""Who does what now. A computer neither hears nor acts, so people come first in every role."""

from __future__ import annotations

from glosso.games.kit.seats import people, present
from glosso.games.ludica.events import in_play
from glosso.games.ludica.state import State


def people_of(state: State, *teams: int) -> list[int]:
    members = [seat for team in teams for seat in state.lineup.teams[team].members]
    return [seat for seat in members if not state.seats[seat].computer]


def voices(state: State, team: int) -> list[int]:
    """Who speaks for a team: any of its people, or else its computers in rotation."""
    members = state.lineup.teams[team].members
    cards = sum(each.team == team for each in state.played)
    return people_of(state, team) or [members[cards % len(members)]]


def rivals(state: State) -> list[int]:
    """The other teams, starting with the one on the right, which asks the questions."""
    return state.lineup.clockwise_from(state.turn.team)[::-1]


def cast(state: State) -> list[int]:
    """The people who play this card."""
    helper = state.turn.helper
    return people_of(state, state.turn.team) + ([] if helper is None else [helper])


def guessers(state: State) -> list[int]:
    return [seat for seat in cast(state) if seat != state.turn.describer]


def read_out(state: State) -> bool:
    """Whether a Definition card's own description stands in for a person's."""
    describer = state.turn.describer
    return describer is None or state.seats[describer].computer


def insiders(state: State) -> list[int]:
    """The people who may see the answer before it is given."""
    turn, asking = state.turn, state.asking
    if asking is None or not people_of(state, turn.team):
        return []
    if asking.card.kind == "spelling" and turn.phase == "answer":
        return next((found for team in rivals(state) if (found := people_of(state, team))), [])
    if asking.card.kind == "definition" and turn.phase in ("think", "perform"):
        own = [] if turn.describer is None or read_out(state) else [turn.describer]
        return own + [seat for seat in people_of(state, *rivals(state)) if seat != turn.helper]
    return []


def judges(state: State) -> list[int]:
    """With only computers against them, people are their own judges."""
    opposing = rivals(state)
    found = people_of(state, *opposing) or people_of(state, state.turn.team)
    return found or voices(state, opposing[0])


def has_won(state: State, team: int) -> bool:
    return state.colours(team) == len(state.lineup.categories)


def goes_again(state: State) -> bool:
    return bool(in_play(state).right) and not state.turn.second


def up_next(state: State) -> int | None:
    """The team that rolls if the verdict stands, or None if that ends the game."""
    team = state.turn.team
    if has_won(state, team):
        return None
    return team if goes_again(state) else state.lineup.clockwise_from(team)[0]


def waiting_for(state: State) -> list[int]:
    turn = state.turn
    match turn.phase:
        case "over":
            return []
        case "teams":
            return people(state.seats) or present(state.seats)[:1]
        case "roll" | "answer":
            return voices(state, turn.team)
        case "judge":
            voted = {team for team, _ in turn.votes}
            return [seat for seat in judges(state) if state.lineup.team_of(seat) not in voted]
        case "result":
            coming = up_next(state)
            # A computer never sweeps away a card that people are still reading or disputing.
            if coming is None or (people_of(state, turn.team) and not people_of(state, coming)):
                return voices(state, turn.team)
            return voices(state, coming)
    if turn.phase != "perform" and turn.describer is not None and not read_out(state):
        return [turn.describer]
    return cast(state)
