import errno
import os
import threading

import pytest

import glosso
from glosso import GlossoError
from glosso.table import saves
from glosso.table.table import Table
from glosso.table.venue import Venue
from tests.table.hosted import note


def rename(table, name, token=""):
    table.play(None, {"type": "rename", "seat": 0, "name": name}, token)


def name_on_disk(table):
    return saves.read_game(table.path)[0].status.seats[0].name


def finished(table):
    done = threading.Event()
    table.watch(lambda: table.match.status.finished and done.set())
    table.announce()
    return done.wait(60)


def test_a_move_is_on_disk_before_anyone_hears_of_it(begin):
    [table], seen = begin().tables, []
    table.watch(lambda: seen.append(name_on_disk(table)))
    rename(table, "Ana")
    assert seen == ["Ana"]


def test_a_full_disk_refuses_the_move_and_play_goes_on_afterwards(begin, monkeypatch):
    [table], write = begin().tables, os.write
    before, match = table.path.read_bytes(), table.match

    def half_then_full(file, data):
        write(file, data[:10])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", half_then_full)
        with pytest.raises(GlossoError, match=r"not made.*no space left"):
            rename(table, "Ana", "same")
    assert (table.path.read_bytes(), table.match) == (before, match)
    rename(table, "Ana", "same")
    assert name_on_disk(table) == "Ana"


@pytest.mark.parametrize(("cut", "survivor"), [(1, "Bo"), (2, "Ana"), (40, "Ana")])
def test_play_goes_on_after_a_torn_last_line(begin, cut, survivor):
    venue = begin()
    rename(venue.tables[0], "Ana")
    rename(venue.tables[0], "Bo")
    venue.close()
    venue.path.write_bytes(venue.path.read_bytes()[:-cut])
    [table] = Venue.resume(venue.path).tables
    assert table.match.status.seats[0].name == survivor
    rename(table, "Cy")
    assert name_on_disk(table) == "Cy"


def test_a_resent_move_counts_once_even_after_a_restart(begin):
    venue = begin()
    rename(venue.tables[0], "Ana", "tap-1")
    venue.close()
    [table] = Venue.resume(venue.path).tables
    with pytest.raises(GlossoError, match="made already"):
        rename(table, "Bo", "tap-1")
    assert name_on_disk(table) == "Ana"


def test_a_stale_vote_does_not_count_for_the_next_question(begin):
    [table] = begin().tables
    table.play(0, note("first"))
    moment = table.match.status.moment
    table.play(1, {"type": "vote", "aye": True}, moment=moment)
    table.play(0, note("second"))
    with pytest.raises(GlossoError, match="moved on"):
        table.play(1, {"type": "vote", "aye": True}, moment=moment)
    assert table.match.state.board.notes == ("first",)


def test_two_hosts_cannot_open_one_game(begin):
    venue = begin()
    with pytest.raises(GlossoError, match="already open"):
        Table.resume(venue.path)
    assert Venue.resume(venue.path) is venue


def test_a_new_game_never_replaces_a_file(begin, tmp_path):
    (tmp_path / "mine").write_text("precious")
    with pytest.raises(GlossoError, match="already saved here"):
        begin(path=tmp_path / "mine")
    assert (tmp_path / "mine").read_text() == "precious"


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be deleted")
def test_a_game_whose_file_is_deleted_is_saved_afresh(begin):
    [table] = begin().tables
    rename(table, "Ana")
    table.path.unlink()
    rename(table, "Bo")
    assert saves.read_game(table.path)[0].summary() == table.match.summary()


def test_the_end_leaves_a_language_and_never_overwrites_later_work(begin):
    venue = begin(0, 3)
    assert finished(venue.tables[0])
    venue.close()
    path = venue.path.with_suffix(".glosso")
    language = glosso.Language.load(path)
    language.evolve("V > ə")
    language.save(path)
    Venue.resume(venue.path)
    assert glosso.Language.load(path) == language
    assert sorted(file.suffix for file in path.parent.iterdir()) == [".glosso", ".html", ".jsonl"]


def test_a_pause_stops_people_and_computers(begin):
    [table] = begin(0, 2, pace=60).tables
    table.pause(True)
    with pytest.raises(GlossoError, match="paused"):
        table.play(0, note("x"))
    table.pace = 0
    assert table.match.record.number == 0
    table.pause(False)
    assert finished(table)


def test_a_class_is_split_evenly_and_resumes_whole(begin):
    venue = begin(31, tables=6)
    venue.close()
    again = Venue.resume(venue.path)
    assert [len(again.seats(table)) for table in range(6)] == [6, 5, 5, 5, 5, 5]
    views = [table.match.view(0) for table in again.tables]
    assert len({view.group for view in views}) == 1 < len({view.own for view in views})
    assert saves.recent("glossotechnia")[0]["players"] == ["A class of 31"]


def test_a_class_that_does_not_fit_leaves_no_files(begin, tmp_path):
    with pytest.raises(GlossoError, match="30 players do not fit 3 tables"):
        begin(30, tables=3)
    assert not list(tmp_path.iterdir())


def test_a_drive_that_counts_no_links_keeps_a_game_in_one_file(begin, tmp_path, monkeypatch):
    def fstat(file, real=os.fstat):
        return os.stat_result((*real(file)[:3], 0, *real(file)[4:]))

    monkeypatch.setattr(os, "fstat", fstat)
    venue = begin()
    venue.tables[0].play(0, note("x"))
    assert list((tmp_path / "games").iterdir()) == [venue.path]
