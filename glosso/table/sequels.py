"""What a group can play next: the same players, and the language just made or just used."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from glosso.games.catalogue import GAMES
from glosso.games.kit.game import Game
from glosso.games.kit.options import File
from glosso.games.kit.refusals import SetupError
from glosso.games.kit.seats import present
from glosso.table import shelves
from glosso.table.opening import Plan
from glosso.table.table import Table

OWN_LANGUAGE = "each table’s own language"
"""As an option's value, it stands for a different file at each table of a class."""


def language_of(table: Table) -> Path | None:
    files = [*table.keepsakes, *map(Path, table.options.values())]
    return next((file for file in files if file.suffix.lower() == shelves.ENDING), None)


def material_of(game: Game[Any, Any]) -> File | None:
    """The option by which a game is played in a language."""
    return next((option for option in game.options if isinstance(option, File)), None)


def plan(table: Table, game: Game[Any, Any]) -> Plan:
    """Everyone keeps their order, and computers fill a table that would be too small."""
    seats = table.match.status.seats
    players = [(seats[number].name, seats[number].computer) for number in present(seats)]
    players += [("", True)] * (game.seat_counts[0] - len(players))
    if game is table.match.game:
        return Plan(players, table.options)
    material, language = material_of(game), language_of(table)
    chosen = {material.name: shelves.as_offered(language)} if material and language else {}
    return Plan(players, game.suited_to(len(players), invented=bool(chosen)) | chosen)


def plan_class(
    tables: Sequence[Table], game: Game[Any, Any], options: Mapping[str, str]
) -> list[Plan]:
    """The same tables, with options that the host chose."""
    own = [name for name, value in options.items() if value == OWN_LANGUAGE]
    plans = []
    for number, table in enumerate(tables, 1):
        if (language := language_of(table)) is None and own:
            raise SetupError(f"Table {number} has no language of its own.")
        files = dict.fromkeys(own, language and shelves.as_offered(language))
        plans.append(Plan(plan(table, game).players, {**options, **files}))
    return plans


def offers(tables: Sequence[Table]) -> list[dict[str, object]]:
    """Nothing until every table has finished. Then each game that seats them, this one first."""
    if not all(table.match.status.finished for table in tables):
        return []
    played = tables[0].match.game
    most = max(len(present(table.match.status.seats)) for table in tables)
    language = language_of(tables[0])
    name = language and f"“{shelves.name_in(language)}”"
    if name and len(tables) > 1:
        name = OWN_LANGUAGE
    return [
        {
            "game": game.name,
            "title": game.title,
            "pitch": game.introduction.pitch,
            "again": game is played,
            "language": name if material_of(game) else None,
        }
        for game in sorted(GAMES.values(), key=lambda game: game is not played)
        if most <= game.seat_counts[-1]
    ]
