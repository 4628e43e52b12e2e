"""The options, and the table that they give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil

from glosso.games.kit.options import Choice, File, read_options
from glosso.games.kit.refusals import SetupError
from glosso.games.kit.seats import Seat, need_players, present
from glosso.games.ludica.events import Opened
from glosso.games.ludica.rules.teams import dealt, misfit
from glosso.games.ludica.state import (
    SEAT_COUNTS,
    TEAM_NAMES,
    Lineup,
    Settings,
    Team,
)
from glosso.games.quiz.game import ANSWERS, ASKED, STRENGTH
from glosso.games.quiz.packs import SHIPPED, load_pack

OPTIONS = (
    File("pack", "Cards", SHIPPED["ludica"]),
    Choice("teams", "Teams", {"auto": "To suit the players", "2": "2", "3": "3", "4": "4"}),
    Choice("level", "Level", {"1": "Beginner", "2": "Intermediate", "mixed": "Some of each"}),
    Choice("categories", "Colours to collect", {"all": "All"}, range(1, 7)),
    Choice(
        "repeats",
        "On a colour that you have",
        {"play": "Play for a second card", "reroll": "Roll again (a shorter game)"},
    ),
    ANSWERS,
    STRENGTH,
    ASKED,
)
_LEVELS_BY_TEAM = {"1": (1, 1, 1, 1), "2": (2, 2, 2, 2), "mixed": (1, 2, 1, 2)}


def opening(seats: Sequence[Seat], options: Mapping[str, object]) -> Opened:
    values = read_options(OPTIONS, options)
    need_players("Lingua Ludica", SEAT_COUNTS, seats)
    count = usual_teams(len(seats)) if values["teams"] == "auto" else int(values["teams"])
    if cause := misfit(len(seats), count):
        raise SetupError(cause, "option teams")
    pack = load_pack("ludica", values["pack"])
    colours = len(pack.categories) if values["categories"] == "all" else int(values["categories"])
    if colours > len(pack.categories):
        cause = f"This pack has only {len(pack.categories)}, not {colours}."
        raise SetupError(cause, "option categories")
    empty = tuple(Team(level) for level in _LEVELS_BY_TEAM[values["level"]])
    lineup = Lineup(dealt(empty, present(seats), count), tuple(range(colours)))
    settings = Settings(
        most_of_a_colour=1 if values["repeats"] == "reroll" else 2,
        with_options=values["answers"] == "options",
        strength=values["strength"],
    )
    return Opened(settings, tuple(seats), lineup, pack)


def usual_teams(players: int) -> int:
    """Up to three play alone; more form teams of about three."""
    return players if players <= 3 else min(len(TEAM_NAMES), ceil(players / 3))
