"""What the host is shown of the links, and of who has come by them."""

from __future__ import annotations

import os

from glosso.table import addresses
from glosso.table.device import Json
from glosso.table.links import HOST, OVERVIEW, ROOM, watch_door
from glosso.table.venue import Venue


def lobby(venue: Venue) -> Json:
    links, reach = venue.links, venue.links.reach
    relay = os.environ.get(addresses.RELAY_VARIABLE, "")
    if reach is None or not venue.shared:
        return {"relay": relay, "shared": False}

    def link(door: str) -> Json:
        url = f"{addresses.base_url(reach)}#{links.token(door)}"
        return {"door": door, "url": url, "devices": venue.devices[door]}

    def seats(table: int) -> list[Json]:
        free = venue.free_seats(table)
        return [
            link(links.seat_door(table, n))
            | {"seat": n, "name": seat.name, "computer": seat.computer, "free": n in free}
            for n, seat in enumerate(venue.seats(table))
            if not seat.left
        ]

    return {
        "relay": relay,
        "shared": True,
        "network": reach.network,
        "address": reach.address,
        "addresses": addresses.network_addresses() if reach.network else [],
        "url": reach.url,
        "port": reach.port,
        "who": addresses.who_can_reach(reach),
        "room": link(ROOM),
        "host": link(HOST),
        "watch": link(OVERVIEW if len(venue.tables) > 1 else watch_door(0)),
        "tables": [seats(table) for table in range(len(venue.tables))],
        "expecting": _expecting(venue),
    }


def _expecting(venue: Venue) -> bool:
    """Whether people have yet to scan: nobody has, or the game has just begun with newcomers."""
    if all(table.match.status.finished for table in venue.tables):
        return False
    taken = venue.links.claims
    just_begun = all(table.match.status.turns <= 1 for table in venue.tables)
    return not taken or (just_begun and not venue.newcomers <= taken.keys())
