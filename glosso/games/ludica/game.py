"""Lingua Ludica on the kit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from glosso.games.kit.game import Introduction, Profile, Status
from glosso.games.kit.options import read_options
from glosso.games.kit.seats import Seat
from glosso.games.ludica import computer, events, moves, rules
from glosso.games.ludica.rules import performing, roles, setup
from glosso.games.ludica.rules.hosting import Host
from glosso.games.ludica.state import State
from glosso.games.ludica.view import View, view
from glosso.games.quiz.faces import reading_seconds
from glosso.games.quiz.game import Quiz


class Ludica(Quiz[State, View]):
    name = "ludica"
    title = "Lingua Ludica"
    introduction = Introduction(
        pitch="Practise a language in teams: answer, describe and act.",
        steps=(
            "Form two to four teams, or play one against one. Each team chooses its own level.",
            "Roll a colour and play its card: a question, a word to describe, or a scene to act.",
            "Win the card, and you get one more turn. The first team with every colour wins.",
        ),
        credit="A game by Nicolas Ghalayini. Glosso is not affiliated with its makers, "
        "and has cards of its own.",
    )
    seat_counts = Host.seat_counts
    options = setup.OPTIONS
    event_type = events.Event
    move_type = moves.Move

    def begin(
        self,
        seats: Sequence[Seat],
        options: Mapping[str, object],
        chance: Random,
        alike: Random | None = None,
    ) -> list[Any]:
        return [setup.opening(seats, options)]

    def usual_seats(self, options: Mapping[str, object]) -> int:
        teams = read_options(self.options, options)["teams"]
        return 4 if teams == "auto" else 2 * int(teams)

    def suited_to(self, players: int, invented: bool) -> dict[str, str]:
        return {"repeats": "reroll"} if invented else {}

    def decide(self, state: State, seat: int | None, move: Any, chance: Random) -> list[Any]:
        return rules.decide(state, seat, move, chance)

    def fold(self, state: State | None, event: Any) -> State:
        return events.fold(state, event)

    def status(self, state: State) -> Status:
        teams = state.lineup.teams
        return Status(
            seats=state.seats,
            waiting=tuple(roles.waiting_for(state)),
            private=None,
            insiders=tuple(roles.insiders(state)),
            moment=state.moment,
            turns=state.turn.number,
            finished=state.winners is not None,
            winners=tuple(sorted(s for team in state.winners or () for s in teams[team].members)),
            countdown=performing.countdown(state),
            linger=reading_seconds(state.asking) if state.asking else 1.0,
        )

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def computer_move(self, view: View, chance: Random) -> Any:
        return computer.choose(view)

    def profile(self, view: View) -> Profile:
        """A teacher sees how the race stands, and which categories a table finds hard."""
        standings = [
            f"{team.name} {sum(count > 0 for count in team.cards)}/{len(view.colours)}"
            for team in view.teams
            if team.members
        ]
        facts = {}
        for number, name in enumerate(view.categories):
            won = [past.won for past in view.past if past.category == number]
            facts[name] = f"{sum(won)} of {len(won)} won" if won else ""
        return Profile(" · ".join(standings), facts, {})
