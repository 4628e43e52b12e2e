"""The League at a table: what each screen is sent, and what the next game remembers."""

import base64
import json
from contextlib import closing

import pytest

import glosso
from glosso import speech
from glosso.table.device import Device, PassedRound, reply
from glosso.table.overview import classroom
from glosso.table.venue import Venue
from tests.league.arranging import GAME
from tests.needs import need


def begin(path, players, tables=1, **options):
    seats = [(name, not name) for name in players]
    return closing(Venue.begin(GAME, seats, options, tables=tables, seed=1, path=path, pace=1000))


def ask(table):
    seat = table.match.state.turn.seat
    table.play(seat, {"type": "roll"})
    if table.match.state.asking is None:
        category = table.match.view(seat).open_categories[0]
        table.play(seat, {"type": "pick-category", "category": category})
    return table.match.state.asking.card


def pass_turn(table):
    card, seat = ask(table), table.match.state.turn.seat
    table.play(seat, {"type": "pass"})
    table.play(seat, {"type": "go-on"})
    return card.question


@pytest.mark.parametrize(
    ("players", "options", "readers"),
    [
        (["Ana", "Ben"], {}, [1]),
        (["Ana", "Ben"], {"answers": "options"}, [1]),
        (["Ana", "Ben"], {"variation": "all-for-one"}, []),
        (["Ana", ""], {}, []),
    ],
)
def test_only_a_rivals_own_device_is_sent_the_word(
    tmp_path, spelling_pack, players, options, readers
):
    with begin(tmp_path / "g.jsonl", players, pack=spelling_pack, **options) as venue:
        [table] = venue.tables
        word, shared = ask(table).answer, PassedRound(table)
        for seat in (0, 1):
            assert "refusal" in reply({"request": {"type": "curtain", "seat": seat}}, shared.handle)
        screens = {seat: Device(table, seat) for seat in (0, 1, None)} | {"shared": shared}
        assert [n for n, screen in screens.items() if word in json.dumps(screen.frame())] == readers
        table.play(0, {"type": "answer", "text": word[:-1]})
        assert all(word in json.dumps(screen.frame()) for screen in screens.values())


def test_the_speller_is_sent_only_the_sound(tmp_path, spelling_pack):
    need(speech.available(), "the speech extra")
    with begin(tmp_path / "g.jsonl", ["Ana", ""], pack=spelling_pack) as venue:
        device = Device(venue.tables[0], 0)
        with pytest.raises(glosso.GlossoError, match="no word to hear"):
            device.handle({"type": "hear"})
        word = ask(device.table).answer
        heard = device.handle({"type": "hear"})
    wav = base64.b64decode(heard.pop("wav"))
    assert wav.startswith(b"RIFF") and len(set(wav)) > 100
    assert word.encode() not in wav and heard == {"note": ""}


def test_no_question_repeats_across_games_until_the_pack_is_used_up(tmp_path, pack):
    asked = []
    for number in range(4):
        with begin(tmp_path / f"{number}.jsonl", ["Ana", "Ben"], pack=pack) as venue:
            asked += [pass_turn(venue.tables[0]) for _ in range(16)]
    assert len(set(asked[:60])) == 60
    with begin(tmp_path / "again.jsonl", ["Ana", "Ben"], pack=pack, asked="reuse") as venue:
        assert pass_turn(venue.tables[0]) == asked[0]


def test_a_class_shares_the_memory_and_a_resumed_game_does_not_need_it(tmp_path, pack):
    with begin(tmp_path / "class", list("ABCD"), tables=2, pack=pack) as venue:
        asked = {pass_turn(table) for table in venue.tables}
        for table in classroom(venue)["tables"]:
            assert list(table["facts"].values()).count("0 right of 1") == 1
    with begin(tmp_path / "g.jsonl", ["Ana", "Ben"], pack=pack) as venue:
        deck, summary = venue.tables[0].match.state.deck, venue.tables[0].match.summary()
    assert {deck.pack.cards[number].question for number in deck.used} == asked
    (tmp_path / "league.asked").unlink()
    with closing(Venue.resume(tmp_path / "g.jsonl")) as venue:
        assert venue.tables[0].match.summary() == summary


def test_a_memory_that_cannot_be_written_is_reported_and_play_goes_on(tmp_path, pack):
    with begin(tmp_path / "g.jsonl", ["Ana", "Ben"], pack=pack) as venue:
        (tmp_path / "league.asked").mkdir()
        ask(venue.tables[0])
        assert "may ask this question again" in venue.tables[0].trouble


def test_one_line_quizzes_a_language(tmp_path):
    language = glosso.Language.sample("ishkani")
    widget = glosso.league("Ana, Ben", pack=language, save=tmp_path / "g.jsonl")
    with closing(widget._parlour.venue):
        assert widget._frame()["view"]["pack"] == "Ishkani"
