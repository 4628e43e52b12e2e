"""Whole games: computers, hints, and people who do anything at all."""

import contextlib
from random import Random

import msgspec
import pytest

from glosso import GlossoError
from glosso.games.miu.cards import Card
from glosso.games.miu.view import view
from tests.games.any_game import check_replay
from tests.miu.arranging import GAME, HEBREW, Table, begin
from tests.miu.invariants import check_table, played_out


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"edition": "hebrew", "strength": "keen"}),
        (3, {"edition": "arabic"}),
        (6, {"edition": "hebrew+arabic", "strength": "mixed"}),
    ],
)
def test_computers_finish_with_everyday_words_of_every_language(players, options):
    state = played_out(begin(0, players, cards="short", **options)).state
    words = [word for play in state.plays for word in play.words]
    assert {word.language for word in words} == set(range(len(state.tongues)))
    assert all(word.key in state.tongues[word.language].lexicon.entries for word in words)


def test_a_keen_computer_outscores_a_gentle_one():
    view = played_out(begin(0, 2, strength="mixed", cards=70)).view(None)
    assert view.score(1) > 1.3 * view.score(0)


def test_a_hint_is_a_legal_move_with_its_meaning():
    table = Table()
    table.lay("cat", backs="זזב")
    table.keep("hand:0", 0)
    table.give(0, Card("q", "כ", HEBREW), Card("q", "ל", HEBREW))
    hint = table.ask(0, "hint", language=HEBREW)["hints"][0]
    assert (hint["word"]["spelling"], hint["word"]["meaning"]) == ("כלב", "dog")
    table.do(0, "lay", language=HEBREW, cards=msgspec.to_builtins(hint["cards"]))
    assert table.state.plays[-1].score == hint["score"]


def test_a_hint_can_be_asked_for_one_word():
    table = Table()
    table.lay("cat")
    table.keep("hand:0", 0)
    table.give(0, *(Card(letter, "ז", HEBREW) for letter in "owre"))
    for word in ("cow", "tree", "\ud800"):
        hints = table.ask(0, "hint", language=0, word=word.upper())["hints"]
        assert [hint["word"]["key"] for hint in hints] == ["cow"] * (word == "cow")


def test_a_computer_gives_the_letter_that_it_is_asked_for():
    table = Table(1, 1)
    table.keep("hand:1", 0)
    wanted, _ = table.give(1, Card("z", "ש", HEBREW), Card("q", "ז", HEBREW))
    table.do(
        0, "offer", to=1, cards=table.state.hand(0)[:1], wants=[{"language": 0, "letter": "z"}]
    )
    assert wanted in table.match.play_computer(1).state.hand(0)


def any_move(match, chance):
    state = match.state
    seat = chance.choice([*state.waiting] * 4 + [chance.randrange(len(state.seats))])
    hand = chance.sample(state.hand(seat), min(len(state.hand(seat)), chance.randint(1, 2)))
    x, y = chance.choice([*state.board] or [(0, 0)])
    cards = [{"card": card, "x": x, "y": y + at} for at, card in enumerate(hand, 1)]
    if chance.random() < 0.12:
        kind = chance.choice(["skip", "leave", "hand-over", "join", "join"])
        more = {"computer": chance.random() < 0.3} if kind in ("hand-over", "join") else {}
        return None, {"type": kind, **more, **({} if kind == "join" else {"seat": seat})}
    return seat, chance.choice(
        [
            {"type": "ready", "curtained": chance.random() < 0.5},
            {"type": "look"},
            *[{"type": "lay", "language": chance.randrange(2), "cards": cards, "appeal": True}] * 3,
            *[{"type": "vote", "aye": chance.random() < 0.7}] * 3,
            {"type": "challenge", "play": chance.choice([p.number for p in state.plays] or [0])},
            {"type": "offer", "to": chance.randrange(4), "cards": hand},
            {"type": "accept", "cards": hand},
            {"type": "decline"},
            {"type": "end-turn", "swap": hand[1:]},
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_whatever_people_do_the_game_stays_whole_and_can_go_on(seed):
    chance, match = Random(seed), begin(4, seed=seed)
    matches = [match]
    for _ in range(300):
        if match.status.finished:
            break
        if (computer := match.waiting_computer()) is not None:
            match = match.play_computer(computer)
        else:
            seat, move = any_move(match, chance)
            with contextlib.suppress(GlossoError):
                match = match.play(seat, GAME.read_move(move))
        if match is not matches[-1]:
            matches.append(match)
            check_table(match, watcher := chance.randrange(len(match.state.seats)))
            msgspec.json.encode(GAME.present(match.view(watcher)))
    assert len(matches) > 30
    check_replay(matches)


def test_the_check_of_secrecy_catches_a_leak(monkeypatch):
    match = Table().match
    monkeypatch.setattr("glosso.games.miu.game.view", lambda state, seat: view(state, 1))
    with pytest.raises(AssertionError, match="secret"):
        check_table(match, 0)
