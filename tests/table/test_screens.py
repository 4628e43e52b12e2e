"""What the notebook's screen is sent, and may do."""

import msgspec
import pytest

import glosso
from glosso import GlossoError
from glosso.games.catalogue import find_game
from glosso.table.device import reply
from glosso.table.hosting import HostScreen
from glosso.table.links import Reach
from glosso.table.parlour import Parlour
from tests.table.hosted import note


def shown(screen):
    """The seats whose secret challenges are in its frame."""
    text = msgspec.json.encode(screen.frame()).decode()
    match = screen.venue.tables[0].match
    return [seat for seat in (0, 1) if match.view(seat).own.text in text]


def test_the_curtain_lifts_only_for_the_player_whose_turn_it_is(begin):
    screen = HostScreen(begin(), passed_round=True)
    assert shown(screen) == []
    with pytest.raises(GlossoError, match="whose turn it is"):
        screen.handle({"type": "curtain", "seat": 1})
    screen.handle({"type": "curtain", "seat": 0})
    assert shown(screen) == [0]


def test_the_curtain_falls_for_a_vote_and_stays_down(begin):
    screen = HostScreen(begin(), passed_round=True)
    screen.handle({"type": "curtain", "seat": 0})
    screen.handle({"type": "move", "seat": 0, "move": note("x")})
    assert shown(screen) == []
    screen.handle({"type": "move", "seat": 1, "move": {"type": "vote", "aye": True}})
    assert shown(screen) == []


def test_one_person_among_computers_needs_no_curtain(begin):
    assert shown(HostScreen(begin(1, 1), passed_round=True)) == [0]


def test_a_seat_on_a_phone_is_closed_to_the_hosts_screen(begin):
    venue = begin()
    screen = HostScreen(venue, passed_round=True)
    venue.share(Reach())
    screen.handle({"type": "curtain", "seat": 0})
    venue.claim(0, 0, "Ana", "")
    assert shown(screen) == []
    with pytest.raises(GlossoError, match="not this screen's"):
        screen.handle({"type": "move", "seat": 0, "move": note("x")})
    screen.handle({"type": "stop-sharing"})
    assert screen.frame()["seats"] == [0, 1]


def test_a_live_notebook_shows_no_cards_until_told_that_nobody_looks(begin):
    parlour = Parlour(find_game("glossotechnia"), {})
    parlour.notice_onlookers()
    parlour.start([("Ana", False), ("", True)], {})
    assert shown(parlour) == [] and parlour.frame()["lobby"]["shared"]
    with pytest.raises(GlossoError):
        parlour.handle({"type": "curtain", "seat": 0})
    parlour.handle({"type": "nobody-else"})
    parlour.handle({"type": "curtain", "seat": 0})
    assert shown(parlour) == [0]


def test_a_widget_keeps_nothing_that_a_notebook_would_save(begin):
    empty, playing = glosso.glossotechnia(), glosso.glossotechnia(["Ana", "Ben"])
    states = [widget.get_state() | {"layout": None} for widget in (empty, playing)]
    assert states[0] == states[1] and repr(empty) == repr(playing)


def test_the_same_call_goes_on_with_a_saved_game(begin):
    first = glosso.glossotechnia("Ana, Ben", save="ours.jsonl", language="Tavi")
    first._parlour.venue.close()
    again = glosso.glossotechnia("Ana, Ben", save="ours.jsonl", language="Tavi")
    assert again.language.name == "Tavi" and len(again.file.read_bytes().splitlines()) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 9}, "2 to 8"),
        ({"players": ["Ana", "ana"]}, "already a player"),
        ({"players": 2.5}, "no number"),
        ({"players": 2, "dek": "advanced"}, "Did you mean “deck”"),
        ({"players": 2, "deck": "nowhere.toml"}, "nowhere.toml: There is no such file"),
        ({"players": 2, "seed": "x"}, "whole number"),
    ],
)
def test_a_bad_call_says_why_and_leaves_no_file(begin, tmp_path, arguments, message):
    with pytest.raises(GlossoError, match=message):
        glosso.glossotechnia(**arguments)
    assert not list(tmp_path.iterdir())


def test_the_first_frame_of_a_game_on_phones_has_its_links(begin):
    parlour, frames = Parlour(find_game("glossotechnia"), {}), []
    parlour.changed = lambda: frames.append(parlour.frame())
    parlour.handle({"type": "start", "players": [{}, {}], "options": {}, "phones": True})
    assert frames[0]["lobby"]["shared"]


def test_a_bug_is_answered_without_its_message_which_may_hold_a_secret():
    answer = reply({"id": 1, "request": "the secret"}, {}.__getitem__)
    assert "KeyError" in answer["refusal"] and "secret" not in answer["refusal"]
