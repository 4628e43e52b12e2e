"""The host's screen, in the notebook or by link: the lobby, the class, and any one table."""

from __future__ import annotations

from typing import get_args

from glosso.games.catalogue import find_game
from glosso.games.kit.data import Tagged, read_as
from glosso.games.kit.match import Match
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import present
from glosso.table import addresses, sequels
from glosso.table.device import Device, Json, PassedRound, request_type
from glosso.table.links import HOST, OVERVIEW, ROOM, Reach, watch_door
from glosso.table.lobby import lobby
from glosso.table.overview import Overview
from glosso.table.venue import Venue


class Share(Tagged):
    network: bool = False
    address: str = ""
    url: str = ""


class StopSharing(Tagged):
    pass


class Revoke(Tagged):
    door: str


class ShowCode(Tagged):
    door: str


class Pause(Tagged):
    paused: bool


class AddSeat(Tagged):
    table: int


class FillSeats(Tagged):
    pass


class RemoveSeats(Tagged):
    pass


class EndGames(Tagged):
    pass


class PlayNext(Tagged):
    game: str


_LinkRequest = Share | StopSharing | Revoke | ShowCode
_HostRequest = _LinkRequest | Pause | AddSeat | FillSeats | RemoveSeats | EndGames | PlayNext
_HOST_REQUESTS = [kind.__struct_config__.tag for kind in get_args(_HostRequest)]


class _HostDevice(PassedRound):
    def __init__(self, screen: HostScreen, table: int) -> None:
        super().__init__(screen.venue.tables[table])
        self._screen = screen
        self._number = table

    def seats(self, match: Match) -> list[int]:
        """Those who have no device of their own play here."""
        return self._screen.venue.free_seats(self._number) if self._screen.passed_round else []

    def curtained(self, match: Match) -> bool:
        return super().curtained(match) or self._screen.venue.shared


class HostScreen(Overview):
    def __init__(self, venue: Venue, passed_round: bool) -> None:
        self.passed_round = passed_round
        """Whether it may show the cards of players who have no device."""
        super().__init__(venue)

    def _device(self, table: int) -> Device:
        return _HostDevice(self, table)

    def frame(self) -> Json:
        frame = super().frame()
        trouble = frame.get("trouble") or self.venue.trouble
        offers = sequels.offers(self.venue.tables)
        return frame | {
            "host": True,
            "lobby": lobby(self.venue),
            "trouble": trouble,
            "next": offers,
        }

    def handle(self, raw: object) -> object:
        if request_type(raw) not in _HOST_REQUESTS:
            return super().handle(raw)
        venue = self.venue
        match read_as(raw, _HostRequest):
            case Share(network, address, url):
                venue.share(Reach(0, network, address, url))
            case StopSharing():
                venue.stop_sharing()
            case Revoke(door):
                venue.revoke(self._known(door))
            case ShowCode(door):
                return addresses.qr_rows(venue.url(self._known(door)))
            case Pause(paused):
                for table in [self.device.table] if self.device else venue.tables:
                    table.pause(paused)
            case AddSeat(number):
                venue.table(number).play(None, {"type": "join"})
            case FillSeats():
                venue.settle_free_seats(remove=False)
            case RemoveSeats():
                venue.settle_free_seats(remove=True)
            case EndGames():
                venue.end_games()
            case PlayNext(game):
                venue.go_on_to(find_game(game))
        return None

    def _known(self, door: str) -> str:
        doors = {HOST, ROOM, OVERVIEW}
        for table in range(len(self.venue.tables)):
            doors.add(watch_door(table))
            seats = present(self.venue.seats(table))
            doors.update(self.venue.links.seat_door(table, seat) for seat in seats)
        if door not in doors:
            raise IllegalMove("There is no such link.")
        return door
