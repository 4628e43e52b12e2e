"""What each kind of link shows and allows."""

from __future__ import annotations

from typing import Annotated, Any, Protocol

from msgspec import Meta

from glosso.games.kit.data import Tagged, read_as
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import is_numbered
from glosso.table import addresses
from glosso.table.device import Device, Json, request_type
from glosso.table.hosting import HostScreen
from glosso.table.links import HOST, OVERVIEW, ROOM
from glosso.table.overview import Overview
from glosso.table.venue import Venue


class Screen(Protocol):
    def frame(self) -> Json: ...

    def handle(self, raw: object) -> object: ...

    def shows(self, table: int | None) -> bool:
        """Whether a change to this table, or with None to the venue, may alter its frame."""


class Name(Tagged):
    name: str


class Claim(Tagged):
    """With no seat, any that is free."""

    table: int
    seat: int | None = None
    name: str = ""
    key: Annotated[str, Meta(pattern=r"\A[\w-]{0,64}\Z")] = ""


class Guest:
    """A seat's own device; or with no place, a projector. It follows from game to game."""

    def __init__(self, venue: Venue, table: int, place: int | None) -> None:
        self._venue = venue
        self._number = table
        self._drawn = venue.tables
        self.place = place

    def _device(self) -> Device:
        table = self._venue.tables[self._number]  # Before the links: see `Venue.go_on_with`.
        if self.place is None:
            return Device(table)
        return Device(table, self._venue.links.seat_behind(self._number, self.place))

    def shows(self, table: int | None) -> bool:
        return table == self._number or self._drawn is not self._venue.tables

    def frame(self) -> Json:
        self._drawn = self._venue.tables
        device = self._device()
        seats = device.table.match.status.seats
        unnamed = device.seat is not None and is_numbered(seats[device.seat].name)
        guest = {"seat": device.seat, "nameless": unnamed}
        return device.frame() | {"guest": guest, "recess": self._venue.in_recess}

    def handle(self, raw: object) -> object:
        kind, device = request_type(raw), self._device()
        if device.seat is None or kind not in ("name", "own-link"):
            return device.handle(raw)
        if kind == "own-link":
            url = self._venue.seat_url(self._number, device.seat)
            return {"url": url, "qr": addresses.qr_rows(url)}
        rename = {"type": "rename", "seat": device.seat, "name": read_as(raw, Name).name}
        device.table.play(None, rename)
        return None


class Room:
    """Where people pick a free seat. It never gives the token of one that is taken."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    def shows(self, table: int | None) -> bool:
        return True

    def frame(self) -> Json:
        venue = self._venue
        tables = [self._seats(number) for number in range(len(venue.tables))]
        steps = venue.game.introduction.steps
        return {"room": {"title": venue.game.title, "steps": steps, "tables": tables}}

    def _seats(self, table: int) -> list[dict[str, Any]]:
        free = self._venue.free_seats(table)
        return [
            {
                "seat": number,
                "name": seat.name,
                "free": number in free,
                "nameless": is_numbered(seat.name),
            }
            for number, seat in enumerate(self._venue.seats(table))
            if not seat.left
        ]

    def handle(self, raw: object) -> object:
        if request_type(raw) != "claim":
            raise IllegalMove("Pick a seat first.")
        claim = read_as(raw, Claim)
        return self._venue.claim(claim.table, claim.seat, claim.name, claim.key)


def admit(venue: Venue, door: str) -> Screen:
    """The screen behind a door whose token has been checked."""
    if door == HOST:
        return HostScreen(venue, passed_round=False)
    if door == ROOM:
        return Room(venue)
    if door == OVERVIEW:
        return Overview(venue)
    table, place = door.split("-")
    if place == "watch":
        return Guest(venue, int(table), None)
    venue.occupy(door)
    return Guest(venue, int(table), int(place))
