"""From one game's ending to the next game, with the same players and links."""

import asyncio
import shutil

import pytest

import glosso
from glosso import GlossoError
from glosso.games.catalogue import find_game
from glosso.games.kit.match import play_out
from glosso.table import opening, saves, webfiles
from glosso.table.hosting import HostScreen
from glosso.table.links import Reach
from glosso.table.venue import Venue
from tests.table.hosted import Client, Closed

STOP = {"type": "stop"}


def coin_words_and_stop(table):
    """Computers play the people's seats for a while."""
    seats = [n for n, seat in enumerate(table.match.status.seats) if not seat.left]
    table.pause(True)
    for seat in seats:
        table.play(None, {"type": "hand-over", "seat": seat})
    for match in play_out(table.match, 7):
        table._keep(match)
    for seat in seats:
        table.play(None, {"type": "hand-over", "seat": seat, "computer": False})
    table.play(None, STOP)


def offered(venue):
    return [(each["game"], each["language"]) for each in HostScreen(venue, False).frame()["next"]]


def go_on(venue, game):
    HostScreen(venue, False).handle({"type": "play-next", "game": game})
    return venue.tables[0].match.state


def names(venue, table=0):
    return [seat.name for seat in venue.seats(table)]


def test_the_language_passes_from_game_to_game_and_outlasts_a_moved_folder(begin, tmp_path):
    venue = begin(3, options={"language": "Tavi"})
    assert offered(venue) == []
    with pytest.raises(GlossoError, match="Finish this game first"):
        go_on(venue, "league")
    coin_words_and_stop(venue.tables[0])
    others = [(game, "“Tavi”") for game in ("league", "ludica", "miu")]
    assert offered(venue) == [("glossotechnia", None), *others]
    assert go_on(venue, "league").deck.pack.name == "Tavi"
    venue.tables[0].play(None, STOP)
    venue.close()

    shutil.move(tmp_path / "games", tmp_path / "moved")
    venue = Venue.resume(tmp_path / "moved" / venue.path.name)
    assert [tongue.name for tongue in go_on(venue, "miu").tongues] == ["English", "Tavi"]
    assert names(venue) == ["Player 1", "Player 2", "Player 3"]
    assert venue.path.parent.name == "moved"


def test_playing_again_keeps_the_options_but_not_the_deal_or_the_name(begin):
    venue = begin(2, options={"win": "most", "rounds": 3, "language": "Tavi"})
    first = venue.tables[0].match
    venue.tables[0].play(None, STOP)
    settings = go_on(venue, "glossotechnia").settings
    assert (settings.rounds, settings.language) == (3, "Our language")
    assert venue.tables[0].match.seed != first.seed


def test_a_game_that_cannot_start_leaves_the_ending_as_it_was(begin, tmp_path):
    venue = begin(2)
    venue.tables[0].play(None, STOP)
    before = set((tmp_path / "games").iterdir())
    with pytest.raises(GlossoError, match="too small for a quiz"):
        go_on(venue, "league")
    assert set((tmp_path / "games").iterdir()) == before and len(offered(venue)) == 4


def test_phones_follow_to_their_own_seats_and_nobody_else_does(begin):
    venue = begin(4)
    venue.share(Reach())
    left, revoked, *staying = urls = [venue.seat_url(0, seat) for seat in range(4)]

    async def evening():
        gone, _, *phones = [await Client.open(url) for url in urls]
        venue.revoke("0-1")
        venue.tables[0].play(None, {"type": "leave", "seat": 0})
        venue.tables[0].play(None, STOP)
        old = phones[0].frame["table"]
        assert "refusal" in await phones[0].request({"type": "play-next", "game": "miu"})
        go_on(venue, "glossotechnia")
        assert names(venue) == ["Player 2", "Player 3", "Player 4"]
        assert venue.free_seats(0) == [0]
        secrets = [venue.tables[0].match.view(seat).own.text for seat in range(3)]
        for seat, phone in enumerate(phones, 1):
            phone.heard.clear()
            await phone.until(lambda frame: frame["table"] != old)
            assert phone.frame["seats"] == [seat]
            assert [text for text in secrets if text in phone.heard[-1]] == [secrets[seat]]
        late = await phones[0].move(1, {"type": "end-turn"}, table=old)
        assert "That game is over" in late["refusal"]
        with pytest.raises(Closed, match="4401"):
            await gone.until(lambda frame: frame["table"] != old)

        venue.close()
        again = Venue.resume(saves.where_play_stopped(first))
        again.share_again()
        assert (await Client.open(staying[1])).frame["seats"] == [2]
        assert (await Client.open(again.seat_url(0, 0))).frame["seats"] == [0]
        for url in (left, revoked):
            with pytest.raises(Closed, match="4401"):
                await Client.open(url)

    first = venue.path
    asyncio.run(evening())
    assert not opening.links_path(first).exists()


def test_after_a_crash_the_same_notebook_finds_the_game_that_was_being_played(begin):
    widget = glosso.glossotechnia(3, seed=4)
    venue, first = widget._parlour.venue, widget.file
    coin_words_and_stop(venue.tables[0])
    made = widget.language
    go_on(venue, "miu")
    assert widget.language == made
    venue.close()
    newest, older = saves.recent("glossotechnia")
    assert (newest["title"], newest["finished"], older["file"]) == ("Mi&u", False, first.name)
    again = glosso.glossotechnia(save=first)
    assert again.file == venue.path != first
    again._parlour.venue.tables[0].play(None, STOP)
    assert glosso.glossotechnia(save=first).file == first


def test_each_table_of_a_class_goes_on_in_its_own_language(begin):
    venue = begin(5, tables=2)
    coin_words_and_stop(venue.tables[0])
    assert offered(venue) == []
    coin_words_and_stop(venue.tables[1])
    made = [glosso.Language.load(table.keepsakes[0]) for table in venue.tables]
    go_on(venue, "miu")
    assert [len(names(venue, table)) for table in (0, 1)] == [3, 2]
    for table, language in zip(venue.tables, made, strict=True):
        assert set(table.match.state.tongues[1].words) <= {e.form for e in language.lexicon}


def test_the_set_up_screen_comes_back_with_the_last_games_players_and_language(begin):
    widget = glosso.glossotechnia("Ana,Ben", seed=4, language="Tavi")
    coin_words_and_stop(widget._parlour.venue.tables[0])
    go_on(widget._parlour.venue, "miu")
    widget._handle({"type": "put-away"})
    setup = widget._frame()["setup"]
    assert (setup["title"], [each["name"] for each in setup["players"]]) == ("Mi&u", ["Ana", "Ben"])
    assert setup["options"][0]["languages"][setup["given"]["edition"]] == "Tavi"


def set_up_again(widget):
    widget._handle({"type": "put-away"})
    return widget._frame()["setup"]


def test_phones_follow_through_the_set_up_screen_to_another_game_and_other_players(begin):
    widget = glosso.glossotechnia("Ana,Ben,Cai", seed=4)
    widget.share()
    venue = widget._parlour.venue
    urls = [venue.seat_url(0, seat) for seat in range(3)]

    async def evening():
        ana, ben, cai = [await Client.open(url) for url in urls]
        players = set_up_again(widget)["players"]
        assert [(each["seat"], each["phone"]) for each in players] == [(n, True) for n in range(3)]
        await ana.until(lambda frame: frame["recess"] and frame["paused"])
        widget._handle({"type": "back"})
        await ana.until(lambda frame: not frame["recess"] and not frame["paused"])

        set_up_again(widget)
        widget._handle({"type": "choose-game", "game": "league"})
        start = {"type": "start", "options": {"pack": "junior"}}
        staying = [{"name": "Ana", "seat": 0}, {"name": "Kai", "seat": 2}]
        for players, cause in [(staying[::-1], "keep their order"), (staying + [{}] * 50, "52")]:
            with pytest.raises(GlossoError, match=cause):
                widget._handle(start | {"players": players})
        widget._handle(start | {"players": [*staying, {"name": "Dev"}]})
        for seat, phone in enumerate([ana, cai]):
            await phone.until(lambda frame: frame["game"] == "league")
            assert (phone.frame["seats"], phone.frame["recess"]) == ([seat], False)
        with pytest.raises(Closed, match="4401"):
            await ben.until(lambda frame: frame["game"] == "league")
        assert (names(venue), venue.free_seats(0)) == (["Ana", "Kai", "Dev"], [2])
        assert widget._frame()["lobby"]["expecting"]
        venue.claim(0, None, "dev", "")
        assert not widget._frame()["lobby"]["expecting"]

    asyncio.run(evening())


def test_a_game_with_fewer_seats_than_phones_shuts_out_the_rest(begin):
    widget = glosso.glossotechnia(2)
    widget.share()
    venue = widget._parlour.venue
    tokens = [venue.claim(0, seat, "", "") for seat in (0, 1)]
    set_up_again(widget)
    players = [{"seat": 0}, {"seat": 1}]
    widget._handle({"type": "start", "players": players, "options": {"mode": "lexicographer"}})
    assert [venue.links.door_of(token) for token in tokens] == ["0-0", None]


@pytest.mark.parametrize("guests", [False, True])
def test_a_game_that_is_put_away_stays_open_only_while_guests_wait(begin, guests):
    widget = glosso.glossotechnia(2)
    widget.share()
    venue = widget._parlour.venue
    if guests:
        venue.claim(0, 0, "Ana", "")
        assert set_up_again(widget)["following"] and venue.shared
    widget._handle({"type": "dismiss" if guests else "put-away"})
    assert venue.closed and not venue.shared and not widget._frame()["setup"]["following"]
    with pytest.raises(GlossoError, match="has been closed"):
        widget._handle({"type": "back"})
    widget._handle({"type": "resume", "file": venue.path.name})
    assert not widget._frame()["paused"]


def test_a_class_keeps_its_tables_and_their_languages_through_the_set_up_screen(begin):
    widget = glosso.glossotechnia(5, tables=2, seed=4)
    venue = widget._parlour.venue
    token = venue.claim(1, None, "Ana", "")
    for table in venue.tables:
        coin_words_and_stop(table)
    made = [language.name for language in widget.languages]
    set_up_again(widget)
    widget._handle({"type": "choose-game", "game": "miu"})
    options = widget._frame()["setup"]["given"] | {"strength": "keen"}
    widget._handle({"type": "start-same-class", "options": options})
    assert [table.match.state.tongues[1].name for table in venue.tables] == made
    assert made[0] != made[1] and venue.tables[1].options["strength"] == "keen"
    assert venue.links.door_of(token) == "1-0" and names(venue, 1)[0] == "Ana"


def test_a_name_given_after_the_end_reaches_the_file_and_the_next_game(begin):
    venue = begin(2)
    coin_words_and_stop(table := venue.tables[0])
    files = table.keepsakes
    table.play(1, {"type": "name", "text": "Tavi"})
    assert table.keepsakes == files and go_on(venue, "miu").tongues[1].name == "Tavi"


def test_mi_and_u_mixes_two_languages_that_are_in_memory(begin):
    first, second = glosso.Language.sample("Ishkani"), glosso.Language.sample("oruna")
    widget = glosso.miu(2, edition=first, mix=second, natives=["english", first.name])
    tongues = widget._parlour.venue.tables[0].match.state.tongues
    assert [tongue.name for tongue in tongues] == ["English", first.name, second.name]


def test_a_lone_player_is_given_a_computer_for_company(begin):
    venue = Venue.begin(find_game("league"), [("Ana", False)], {"pack": "junior"})
    venue.tables[0].play(None, STOP)
    go_on(venue, "glossotechnia")
    assert names(venue) == ["Ana", "Computer 1"]


def test_a_notebook_is_sent_another_games_screen_only_when_it_asks(begin):
    widget = glosso.league()
    screens = [name for name in widget._bundle()["modules"] if name.endswith("/game.js")]
    assert screens == [webfiles.screen_of("league")]
    assert "miu/game.js" in widget._handle({"type": "screen", "game": "miu"})
    with pytest.raises(GlossoError, match="no game called"):
        widget._handle({"type": "screen", "game": "../table"})
