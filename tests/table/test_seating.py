"""Who gets which seat, and what becomes of the seats that nobody takes."""

import pytest

import glosso
from glosso import GlossoError
from glosso.table.hosting import HostScreen
from glosso.table.links import Reach


def test_joining_takes_ones_own_seat_or_one_that_is_kept_for_nobody(begin):
    venue = glosso.glossotechnia(["Ana", "", "Cai", ""])._parlour.venue
    wishes = [("Ben", "b"), ("cai ", "c"), ("Ben", "b"), ("Dev", "d")]
    doors = [venue.links.door_of(venue.claim(0, None, *wish)) for wish in wishes]
    assert doors == ["0-1", "0-2", "0-1", "0-3"]
    with pytest.raises(GlossoError, match="last free seat"):
        venue.claim(0, None, "Eve", "e")
    assert venue.free_seats(0) == [0]


def test_a_class_starts_without_its_absentees_admits_a_latecomer_and_ends_at_once(begin):
    venue = begin(8, tables=2, pace=60)
    venue.share(Reach())
    host = HostScreen(venue, passed_round=False)
    assert host.frame()["classroom"]["tables"][0]["waiting"] == ["Player 1 (not joined)"]
    for table, name in [(0, "Ana"), (0, "Ben"), (0, "Cai"), (1, "Dev")]:
        venue.claim(table, None, name, name)

    host.handle({"type": "remove-seats"})
    players = [table["players"] for table in host.frame()["classroom"]["tables"]]
    assert players == [["Ana", "Ben", "Cai"], ["Dev", "Player 2 (computer)"]]
    host.handle({"type": "add-seat", "table": 1})
    assert venue.links.door_of(venue.claim(1, None, "Eve", "Eve")) == "1-4"

    host.handle({"type": "pause", "paused": True})
    host.handle({"type": "end-games"})
    tables = host.frame()["classroom"]["tables"]
    assert [(table["finished"], table["paused"]) for table in tables] == [(True, False)] * 2
