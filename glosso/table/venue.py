"""One table, or a class's several, with the links and the server through which guests come."""

from __future__ import annotations

import contextlib
import threading
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import replace

from glosso.errors import GlossoError
from glosso.games.kit.game import Game
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import Seat, is_numbered, people, present
from glosso.table import addresses, opening, saves, sequels
from glosso.table.links import OVERVIEW, Links, Reach, watch_door
from glosso.table.table import COMPUTER_PACE, Table

if TYPE_CHECKING:
    from glosso.table.server.listener import Listener

Watcher = Callable[[int | None], None]
"""It is told which table changed, or None if the links, the seats taken or the guests did."""


class Venue:
    _open: ClassVar[dict[Path, Venue]] = {}

    def __init__(self, path: Path, tables: Sequence[Table], links: Links) -> None:
        """`path` is the game's file, or a class's folder."""
        self.links = links
        self.trouble = ""
        self.closed = False
        self.devices: Counter[str] = Counter()
        """How many screens are connected through each door."""
        self._listener: Listener | None = None
        self._lock = threading.RLock()
        self._watchers: list[Watcher] = []
        self._lay(path, tables)

    def _lay(self, path: Path, tables: Sequence[Table]) -> None:
        self.path, self.tables = path, list(tables)
        self.in_recess = False
        """The host is setting up the next game, and the guests wait at this one."""
        self._paused_for_recess: list[Table] = []
        self.newcomers: set[str] = set()
        """The doors of people who were not in the last game."""
        for number, table in enumerate(tables):
            table.watch(partial(self.announce, number))
        Venue._open[path] = self

    @classmethod
    def begin(
        cls,
        game: Game[Any, Any],
        players: Sequence[tuple[str, bool]],
        options: Mapping[str, object],
        *,
        tables: int = 1,
        seed: int | None = None,
        path: Path | None = None,
        pace: float = COMPUTER_PACE,
    ) -> Venue:
        plans = opening.deal_round(game, opening.Plan(players, options), tables)
        path, opened = opening.begin(game, plans, seed, path, pace)
        return cls(path, opened, Links.new())

    @classmethod
    def resume(cls, path: Path, pace: float = COMPUTER_PACE) -> Venue:
        """A game that this process already has open is that same venue."""
        if (venue := cls._open.get(path.resolve())) is not None:
            return venue
        links = Links.load(opening.links_path(path))
        return cls(path.resolve(), opening.resume(path, pace), links)

    def recess(self, taken: bool) -> None:
        """Hold an unfinished game still while the next is set up, or come back to it."""
        with self._lock:
            if taken == self.in_recess:
                return
            self.in_recess = taken
            if taken:
                self._paused_for_recess = [table for table in self._playing() if not table.paused]
            for table in self._paused_for_recess:
                table.pause(taken)
        for table in self.tables:
            table.announce()

    def go_on_to(self, game: Game[Any, Any]) -> None:
        """Start the next game, with the same players."""
        with self._lock:
            if self._playing():
                raise IllegalMove("Finish this game first.")
            self.go_on_with(game, [sequels.plan(table, game) for table in self.tables])

    def go_on_with(
        self,
        game: Game[Any, Any],
        plans: Sequence[opening.Plan],
        dropped: Collection[str] = (),
    ) -> None:
        """The links, and so everyone's devices, pass to the new game, but for `dropped` doors.

        Each plan lists first, in their old order, the players who stay at that table.
        """
        with self._lock:
            self._need_open()
            old_path, old = self.path, self.tables
            path = saves.new_path(game.name, len(old) > 1, old_path.parent)
            path, new = opening.begin(game, plans, None, path, old[0].pace, saves.mark_of(old_path))
            staying = set[str]()
            for number, table in enumerate(new):  # A game may seat fewer than were planned.
                doors = [self.links.seat_door(number, s) for s in present(self.seats(number))]
                staying.update(
                    [d for d in doors if d not in dropped][: len(table.match.status.seats)]
                )
            gone = sorted(self._doors(lambda seats: range(len(seats))) - staying)
            # The links change first, so that no screen finds a new table by an old door.
            self.links = replace(self.links, retired=(*self.links.retired, *gone))
            self._lay(path, new)
            self.newcomers = self._doors(people) - staying
            Venue._open.pop(old_path, None)
            for table in old:
                table.close()
            self._move_links(opening.links_path(old_path))
        self.announce(None)

    def _doors(self, which: Callable[[Sequence[Seat]], Sequence[int]]) -> set[str]:
        tables = range(len(self.tables))
        return {self.links.seat_door(t, seat) for t in tables for seat in which(self.seats(t))}

    def _playing(self) -> list[Table]:
        return [table for table in self.tables if not table.match.status.finished]

    def _move_links(self, old: Path) -> None:
        """No copy stays behind, in which a link that is later revoked would still work."""
        if old.exists():
            try:
                self._keep()
            except GlossoError as error:
                self.trouble = f"These links will not outlast a restart. {error}"
            with contextlib.suppress(OSError):
                old.unlink()

    @property
    def game(self) -> Game[Any, Any]:
        return self.tables[0].match.game

    @property
    def shared(self) -> bool:
        return self._listener is not None

    def share(self, reach: Reach) -> None:
        """Start serving, or change who can reach the tables. The tokens stay the same."""
        from glosso.table.server.listener import Listener  # Tornado is slow to import.

        with self._lock:
            self._need_open()
            before = self.links.reach
            reach = addresses.settle(
                replace(reach, port=reach.port or (before.port if before else 0))
            )
            listener = self._listener or Listener(self)
            try:
                self._keep(reach=replace(reach, port=listener.listen(reach)))
            except GlossoError:
                if self._listener and before:
                    listener.listen(before)
                else:
                    listener.close()
                raise
            self._listener, self.trouble = listener, ""
        self.announce(None)

    def share_again(self) -> None:
        """Serve as before the interruption, so that the old links work."""
        if self.links.reach and not self.shared:
            try:
                self.share(self.links.reach)
            except GlossoError as error:
                self.trouble = f"The old links do not work. {error}"
                self.links = replace(self.links, reach=None)

    def stop_sharing(self) -> None:
        """Every seat comes back to the host's screen."""
        with self._lock:
            self._keep(reach=None, claims={})
            self._stop_listening()
        self.announce(None)

    def url(self, door: str) -> str:
        if self.links.reach is None:
            raise IllegalMove("The table is not shared.")
        return f"{addresses.base_url(self.links.reach)}#{self.links.token(door)}"

    def seat_url(self, table: int, seat: int) -> str:
        return self.url(self.links.seat_door(table, seat))

    def watch_url(self) -> str:
        return self.url(OVERVIEW if len(self.tables) > 1 else watch_door(0))

    def table(self, number: int) -> Table:
        if not 0 <= number < len(self.tables):
            raise IllegalMove(f"There is no table {number + 1}.")
        return self.tables[number]

    def seats(self, table: int) -> tuple[Seat, ...]:
        return self.table(table).match.status.seats

    def free_seats(self, table: int) -> list[int]:
        """People's seats that nobody has taken on a device of their own."""
        return [seat for seat in people(self.seats(table)) if not self.has_device(table, seat)]

    def has_device(self, table: int, seat: int) -> bool:
        return self.links.seat_door(table, seat) in self.links.claims

    def occupy(self, door: str) -> None:
        """Opening a seat's link takes the seat."""
        with self._lock:
            if door not in self.links.claims:
                claims = {**self.links.claims, door: ""}
                try:
                    self._keep(claims=claims)
                except GlossoError:  # A full disk must not shut a player out.
                    self.links = replace(self.links, claims=claims)

    def claim(self, table: int, seat: int | None, name: str, key: str) -> str:
        """The token of that free seat, or of any. Asking again with the same `key` repeats it."""
        with self._lock:
            door = next((d for d, taker in self.links.claims.items() if key and taker == key), None)
            if door is None:
                seat = self._seat_for(table, name) if seat is None else seat
                if not 0 <= seat < len(self.seats(table)):
                    raise IllegalMove("There is no such seat.")
                if seat not in self.free_seats(table):
                    raise IllegalMove("Someone has just taken that seat. Choose another.")
                if name.strip() and name != self.seats(table)[seat].name:
                    self.tables[table].play(None, {"type": "rename", "seat": seat, "name": name})
                door = self.links.seat_door(table, seat)
                self._keep(claims={**self.links.claims, door: key})
            token = self.links.token(door)
        self.announce(None)
        return token

    def _seat_for(self, table: int, name: str) -> int:
        """The free seat that has this name, or else the first that is kept for nobody."""
        seats, free = self.seats(table), self.free_seats(table)
        own = [seat for seat in free if seats[seat].name.casefold() == name.strip().casefold()]
        if not (fitting := own or [seat for seat in free if is_numbered(seats[seat].name)]):
            raise IllegalMove("Someone has just taken the last free seat at that table.")
        return fitting[0]

    def revoke(self, door: str) -> None:
        """Whoever came by the old link is shut out, and a seat is free again."""
        with self._lock:
            revoked = {**self.links.revoked, door: self.links.revoked.get(door, 0) + 1}
            claims = {other: key for other, key in self.links.claims.items() if other != door}
            self._keep(revoked=revoked, claims=claims)
        self.announce(None)

    def settle_free_seats(self, remove: bool) -> None:
        """Computers take them: all, or with `remove`, only those that a game cannot spare."""
        with self._lock:
            for table in self._playing():
                # From the back, so that a turn is not passed from one empty seat to the next.
                for seat in reversed(self.free_seats(self.tables.index(table))):
                    if remove:
                        with contextlib.suppress(IllegalMove):
                            table.play(None, {"type": "leave", "seat": seat})
                            continue
                    table.play(None, {"type": "hand-over", "seat": seat})

    def end_games(self) -> None:
        with self._lock:
            for table in self._playing():
                with contextlib.suppress(IllegalMove):  # It may just have ended by itself.
                    table.play(None, {"type": "stop"})

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.remove(watcher)

    def announce(self, table: int | None) -> None:
        for watcher in list(self._watchers):
            watcher(table)

    def close(self) -> None:
        with self._lock:
            self.closed = True
            self._stop_listening()
            for table in self.tables:
                table.close()
            if Venue._open.get(self.path) is self:
                del Venue._open[self.path]
        self.announce(None)

    def _need_open(self) -> None:
        if self.closed:
            raise IllegalMove("This table has been closed.")

    def _stop_listening(self) -> None:
        if self._listener:
            self._listener.close()
        self._listener = None

    def _keep(self, **changes: Any) -> None:
        links = replace(self.links, **changes)
        links.save(opening.links_path(self.path))
        self.links = links
