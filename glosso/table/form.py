"""What the set-up screen offers: a blank form, or one filled in from the last game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from glosso.games.catalogue import GAMES
from glosso.games.kit.game import Game
from glosso.games.kit.options import Choice, File, Option
from glosso.games.kit.seats import present
from glosso.table import saves, sequels, shelves
from glosso.table.device import Json
from glosso.table.venue import Venue


def blank(game: Game[Any, Any], given: Mapping[str, str]) -> Json:
    return {
        "title": game.title,
        **asdict(game.introduction),
        "fewest": game.seat_counts[0],
        "most": game.seat_counts[-1],
        "seatless": game.seatless,
        "options": [_describe(option) for option in game.options],
        "given": given,
        "players": [],
        "saved": saves.recent(game.name),
    }


def after(last: Venue, game: Game[Any, Any]) -> Json:
    """If `last` is still open, its guests are waiting to follow."""
    options = sequels.plan(last.tables[0], game).options
    form = blank(game, {name: _as_offered(str(value)) for name, value in options.items()})
    form["games"] = {each.name: each.title for each in GAMES.values()}
    form["following"] = not last.closed
    if len(last.tables) == 1:
        form["players"] = _players(last)
    elif not last.closed:
        students = sum(len(present(table.match.status.seats)) for table in last.tables)
        form["classroom"] = {"students": students, "tables": len(last.tables)}
        if (material := sequels.material_of(game)) and sequels.language_of(last.tables[0]):
            own = sequels.OWN_LANGUAGE
            offer = form["options"][list(game.options).index(material)]
            offer["languages"] = {own: own.capitalize(), **offer["languages"]}
            form["given"][material.name] = own
    return form


def _players(last: Venue) -> list[Json]:
    seats = last.seats(0)
    return [
        {"name": seats[seat].name, "computer": seats[seat].computer}
        | ({} if last.closed else {"seat": seat, "phone": last.has_device(0, seat)})
        for seat in present(seats)
    ]


def _as_offered(value: str) -> str:
    return shelves.as_offered(Path(value)) if Path(value).is_absolute() else value


def _describe(option: Option) -> Json:
    described = {"name": option.name, "label": option.label, "default": str(option.default)}
    if isinstance(option, Choice):
        other = "number" if isinstance(option.other, range) else option.other
        languages = shelves.offers() if isinstance(option, File) else {}
        return {**described, "values": option.values, "other": other, "languages": languages}
    return {**described, "only_if": getattr(option, "only_if", None)}
