"""A class seen whole, by its host or on a projector."""

from __future__ import annotations

from collections import Counter

from glosso.games.kit.data import Tagged, read_as
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import Seat, present
from glosso.table.device import Device, Json, request_type
from glosso.table.venue import Venue


class Look(Tagged):
    """Look at one table of a class, or with none, at them all."""

    table: int | None = None


class Overview:
    """Every table of a class on one page, with nothing secret. It can look at any of them."""

    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self._shown: Device | None = None
        self._looking: int | None = 0 if len(venue.tables) == 1 else None

    @property
    def device(self) -> Device | None:
        if (table := self._looking) is None:
            return None
        if self._shown is None or self._shown.table is not self.venue.tables[table]:
            self._shown = self._device(table)
        return self._shown

    def _device(self, table: int) -> Device:
        return Device(self.venue.tables[table])

    def _look(self, table: int | None) -> None:
        if table is not None:
            self.venue.table(table)  # It refuses one that is not there.
        self._looking, self._shown = table, None

    def shows(self, table: int | None) -> bool:
        return None in (table, self._looking) or table == self._looking

    def frame(self) -> Json:
        device, many = self.device, len(self.venue.tables) > 1
        if device is None:
            return {"classroom": classroom(self.venue)}
        return device.frame() | ({"looking": self._looking} if many else {})

    def handle(self, raw: object) -> object:
        if request_type(raw) == "look" and len(self.venue.tables) > 1:
            self._look(read_as(raw, Look).table)
            return None
        if self.device is None:
            raise IllegalMove("Choose a table first.")
        return self.device.handle(raw)


def classroom(venue: Venue) -> Json:
    """How each table is getting on, and what their languages have that can be compared."""
    tables, profiles = [], []
    for number, table in enumerate(venue.tables):
        match = table.match
        status, profile = match.status, match.game.profile(match.view(None))
        names = [_label(seat) for seat in status.seats]
        empty = venue.free_seats(number) if venue.shared else []
        profiles.append(profile)
        tables.append(
            {
                "players": [names[seat] for seat in present(status.seats)],
                "waiting": [names[s] + " (not joined)" * (s in empty) for s in status.waiting],
                "winners": [names[seat] for seat in status.winners],
                "turns": status.turns,
                "finished": status.finished,
                "paused": table.paused,
                "trouble": table.trouble,
                "latest": profile.latest,
                "facts": profile.facts,
            }
        )
    said = Counter(meaning for profile in profiles for meaning in profile.sayings)
    shared = [meaning for meaning, count in said.most_common() if count > 1]
    sayings = [[m, [profile.sayings.get(m, "") for profile in profiles]] for m in shared]
    return {
        "game": venue.game.name,
        "title": venue.game.title,
        "tables": tables,
        "sayings": sayings,
    }


def _label(seat: Seat) -> str:
    standing_in = seat.computer and not seat.name.startswith("Computer")
    return f"{seat.name} (computer)" if standing_in else seat.name
