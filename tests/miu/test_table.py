"""The table overrules the dictionary, notes meanings, and takes its words home."""

import csv
import io
import sqlite3
import zipfile
from base64 import b64decode
from contextlib import closing

import pytest

from glosso import GlossoError
from glosso.table.device import Device
from glosso.table.table import Table as SavedTable
from tests.miu.arranging import ARABIC, GAME, HEBREW, Table, begin


def test_native_speakers_accept_a_word_that_the_dictionary_lacks():
    table = Table(3)
    table.lay("זזזמ", language=HEBREW, appeal=True)
    assert (table.match.status.waiting, table.state.board) == ((1,), {})
    with pytest.raises(GlossoError, match="nothing for you to vote on"):
        table.do(2, "vote", aye=True)
    table.do(1, "vote", aye=True)
    assert (table.last_words(), table.score(0)) == (["זזזם"], table.worth("זזזמ", HEBREW) + 3)
    table.lay(".זזמ", language=HEBREW, down=True)


def test_a_refused_word_goes_back_to_the_hand_and_costs_no_move():
    table = Table()
    table.lay("זזזמ", language=HEBREW, appeal=True)
    table.do(1, "vote", aye=False)
    assert (len(table.state.hand(0)), table.state.turn.moves, table.score(0)) == (18, 0, 0)


def test_with_no_other_speaker_everyone_else_votes_and_a_tie_leaves_the_dictionary_right():
    table = Table(3)
    table.lay("zzz", appeal=True)
    table.do(1, "vote", aye=True)
    table.do(2, "vote", aye=False)
    assert not table.state.board


def test_one_person_among_computers_is_the_table():
    table = Table(1, 1)
    table.lay("zzz", appeal=True)
    assert table.last_words() == ["zzz"]


def test_a_native_speaker_refuses_a_dictionary_word_and_what_rests_on_it_goes_too():
    table = Table()
    table.lay("cat", backs="אאב")
    table.lay(".ית", 2, 0, HEBREW, down=True)
    table.lay(".ow", down=True)
    table.lay(".ה", 2, 2, HEBREW)
    doubted = table.state.plays[1].number
    table.do(1, "challenge", play=doubted)
    assert [play.words[0].key for play in table.state.plays] == ["cat", "cow"]
    assert [table.score(0), table.score(1)] == [table.worth("catcow"), 0]
    assert [len(table.state.hand(seat)) for seat in (0, 1)] == [14 + 2, 14 + 1]
    assert table.glyphs(2, 0) == ["T"]
    with pytest.raises(GlossoError, match="The table has refused"):
        table.lay(".ית", 2, 0, HEBREW, down=True)


def test_a_learner_cannot_strike_out_a_native_speakers_word():
    table = Table()
    table.lay("cat")
    table.do(1, "challenge", play=table.state.plays[0].number)
    table.do(0, "vote", aye=False)
    assert table.last_words() == ["cat"]


def test_a_word_that_has_stood_a_round_stays():
    table = Table()
    table.lay("cat")
    for _ in range(3):
        table.end()
    with pytest.raises(GlossoError, match="so it stays"):
        table.do(1, "challenge", play=table.state.plays[0].number)


def test_a_note_may_respell_a_word_but_not_change_its_cards():
    table = Table()
    table.lay("علي", language=ARABIC)
    assert table.glyphs(-2, 0) == ["ى"]
    table.do(1, "explain", language=ARABIC, key="علي", meaning="Ali", spelling="عَلِيّ")
    assert table.glyphs(-2, 0) == ["ي"]
    with pytest.raises(GlossoError, match="not written with the same cards"):
        table.do(1, "explain", language=ARABIC, key="علي", meaning="", spelling="عمر")


def test_the_word_list_and_the_deck_hold_notes_made_even_after_the_game(tmp_path):
    table = Table()
    table.lay("cat", backs="אאב")
    table.lay(".ית", 2, 0, HEBREW, down=True)
    table.do(None, "stop")
    table.do(1, "explain", language=0, key="cat", meaning="=1+1 <b>")
    files = GAME.keepsakes(table.match.view(None))
    assert [row[:5] for row in csv.reader(io.StringIO(files[".csv"].decode()))][1:] == [
        ["בית", "Hebrew", "house", "bayit", "A"],
        ["cat", "English", "'=1+1 <b>", "", "A"],
    ]
    with closing(SavedTable.begin(table.match, tmp_path / "game.jsonl")) as saved:
        sent = Device(saved).handle({"type": "keepsake", "ending": ".apkg"})
    for package in (b64decode(sent["base64"]), (tmp_path / "game.apkg").read_bytes()):
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(zipfile.ZipFile(io.BytesIO(package)).read("collection.anki2"))
            notes = [row[0].split("\x1f")[:3] for row in database.execute("select flds from notes")]
        assert notes == [["בית", "bayit", "house"], ["cat", "", "=1+1 &lt;b&gt;"]]


def gone_out():
    """A lays “cat” and then “cow”, which uses their last cards."""
    table = Table()
    table.keep("deck", 0)
    table.lay("cat")
    table.keep("hand:0", 0)
    table.lay(".ow", down=True)
    assert table.match.status.finished
    return table


def test_the_word_that_ends_the_game_can_be_struck_out_and_then_the_game_goes_on():
    table = gone_out()
    assert table.shown()["plays"][-1]["recent"]
    table.do(1, "challenge", play=table.state.plays[-1].number)
    assert (table.match.status.finished, table.match.status.waiting) == (False, (0,))
    table.do(0, "vote", aye=True)
    assert (table.state.phase, len(table.state.hand(0))) == ("playing", 2)
    assert [table.score(0), table.score(1)] == [table.worth("cat"), 0]
    table.lay(".ar", down=True)
    assert table.state.turn.seat == 1, "that was the third move"


def test_a_last_word_that_stands_ends_the_game_as_before():
    table = gone_out()
    result = table.state.result
    table.do(1, "challenge", play=table.state.plays[-1].number)
    table.do(None, "skip", seat=0)
    assert table.state.result == result


def test_a_game_that_ends_twice_leaves_one_deck_and_keeps_an_edited_list(tmp_path):
    table = gone_out()
    with closing(SavedTable.begin(table.match, tmp_path / "game.jsonl")) as saved:
        (tmp_path / "game.csv").write_text("Our own notes", "utf-8")
        saved.play(1, {"type": "explain", "language": 0, "key": "cow", "meaning": "moo"})
        saved.play(1, {"type": "challenge", "play": table.state.plays[-1].number})
        saved.play(0, {"type": "vote", "aye": False})
        assert saved.match.status.finished
    assert [path.name for path in tmp_path.glob("*.apkg")] == ["game.apkg"]
    assert (
        b"moo"
        in zipfile.Path(
            io.BytesIO((tmp_path / "game.apkg").read_bytes()), "collection.anki2"
        ).read_bytes()
    )
    assert (tmp_path / "game.csv").read_text("utf-8") == "Our own notes"
    assert "moo" in (tmp_path / "game-2.csv").read_text("utf-8")


@pytest.fixture(scope="module")
def moves_to_going_out():
    """People who play as computers do. Unlike an arranged game, this one can be replayed."""
    matches = [begin(2, seed=1, edition="hebrew", natives="english,hebrew", opening="none")]
    for seat in (0, 1):
        matches.append(matches[-1].play(seat, GAME.read_move({"type": "ready"})))
    while not (status := matches[-1].status).finished:
        assert len(matches) < 1000
        matches.append(matches[-1].play_computer(status.waiting[0]))
    return matches


@pytest.mark.parametrize("foreign", [None, b"Not a deck"])
@pytest.mark.parametrize("reload_in_doubt", [False, True])
def test_a_reloaded_game_that_ends_again_replaces_only_its_own_deck(
    tmp_path, moves_to_going_out, foreign, reload_in_doubt
):
    path, deck = tmp_path / "game.jsonl", tmp_path / "game.apkg"
    last = moves_to_going_out[-1].state.plays[-1]
    native = last.language
    with closing(SavedTable.begin(moves_to_going_out[0], path)) as saved:
        for match in moves_to_going_out[1:]:
            saved._keep(match)
        doubt = (1 - native, {"type": "challenge", "play": last.number})
        if reload_in_doubt:
            saved.play(*doubt)
            assert not saved.match.status.finished
    if foreign:
        deck.write_bytes(foreign)
    with closing(SavedTable.resume(path)) as saved:
        if not reload_in_doubt:
            saved.play(*doubt)
        saved.play(native, {"type": "vote", "aye": False})
        assert saved.match.status.finished
    assert len(list(tmp_path.glob("*.apkg"))) == (2 if foreign else 1)
    assert (deck.read_bytes() == foreign) == bool(foreign)


def test_a_third_move_that_went_out_and_is_struck_out_gives_no_fourth():
    table = Table()
    table.keep("deck", 0)
    table.lay("cat")
    table.lay("...s")
    table.keep("hand:0", 0)
    table.lay(".ow", down=True)
    table.do(0, "challenge", play=table.state.plays[-1].number)
    assert table.match.status.waiting == (1,)


def test_a_stopped_game_is_not_reopened():
    table = Table()
    table.lay("cat")
    table.do(None, "stop")
    assert not table.shown()["plays"][0]["recent"]
    with pytest.raises(GlossoError, match="The game is over"):
        table.do(1, "challenge", play=table.state.plays[0].number)


def test_the_cards_of_a_player_who_has_left_are_not_put_on_top_of_the_deck():
    table = Table(3)
    table.lay("lantern")
    table.do(None, "leave", seat=0)
    play = table.state.plays[0]
    table.do(1, "challenge", play=play.number)
    table.do(2, "vote", aye=True)
    cards, deck = {laid.card for laid in play.laid}, table.state.piles["deck"]
    assert cards < set(deck) and cards != set(deck[-7:])


def test_a_refusal_does_not_repeat_text_that_cannot_be_sent():
    table, wants = Table(), [{"language": 0, "letter": "\ud800"}]
    with pytest.raises(GlossoError, match=r"U\+D800"):
        table.do(0, "offer", to=1, cards=table.state.hand(0)[:1], wants=wants)
