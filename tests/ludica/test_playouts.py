"""Whole games, with every kind of pack."""

import json
from random import Random

import pytest

from glosso.cli import main
from glosso.games.kit.match import play_out
from glosso.games.quiz.packs import SHIPPED, load_pack
from glosso.table.webfiles import PICTURES
from tests.games.any_game import check_replay
from tests.ludica.invariants import check_secrecy, check_table, flail
from tests.ludica.sitting import DEFINITION, LANGUAGE, TEACHERS_PACK, Sitting, begun


def check(matches, chance):
    for match in matches:
        check_table(match)
        check_secrecy(match, chance.choice([None, *range(len(match.state.seats))]))
    check_replay(matches)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (7, {"pack": "spanish", "level": "mixed", "repeats": "reroll"}),
        (16, {"categories": 3, "answers": "options", "level": 2}),
        (3, {"pack": TEACHERS_PACK}),
    ],
)
def test_computers_play_to_a_win(players, options):
    first = begun("c" * players, **options)
    matches = [first, *play_out(first, 500)]
    check(matches, Random(0))
    last = matches[-1].state
    assert [last.colours(team) for team in last.winners] == [len(last.lineup.categories)]


@pytest.mark.parametrize("seed", range(8))
def test_no_move_by_anyone_breaks_the_game_or_shows_a_secret(seed):
    players = ["pp", "pc", "pppp", "ppcpcpp"][seed % 4]
    first = begun(players, seed, level="mixed", pack=TEACHERS_PACK if seed > 3 else "english")
    matches = [first, *flail(first, Random(seed), 700)]
    assert len(matches) > 15
    check(matches, Random(seed))


def test_simulate_and_replay_agree(tmp_path, capsys):
    saved = str(tmp_path / "game.jsonl")
    assert main(["simulate", "ludica", "--option", "teams=3", "--save", saved]) == 0
    simulated = json.loads(capsys.readouterr().out)
    assert main(["replay", saved]) == 0
    assert simulated["finished"] and simulated["digest"] in capsys.readouterr().out


@pytest.mark.parametrize("name", SHIPPED["ludica"])
def test_every_vocabulary_card_has_a_bundled_picture(name):
    pictures = {card.picture for card in load_pack("ludica", name).cards if card.category == 0}
    assert pictures <= set(json.loads(PICTURES.read_bytes())), "run data/scripts/pictures.py"


def test_a_pack_from_a_language_plays_and_tells_its_describer_the_meaning():
    game = Sitting(pack=LANGUAGE, level=2)
    game.roll(game.state.deck.pack.categories.index("Definition"))
    game.do(0, "look")
    assert game.face(0).hint.startswith("It means") and not game.face(1).hint
    first = begun("cc", pack=LANGUAGE, level="mixed")
    matches = [first, *play_out(first, 500)]
    check(matches, Random(0))
    assert matches[-1].status.winners


def test_the_check_of_secrecy_catches_a_leak(monkeypatch):
    game = Sitting()
    game.roll(DEFINITION)
    game.do(0, "look")
    monkeypatch.setattr("glosso.games.ludica.rules.roles.insiders", lambda state: [1])
    with pytest.raises(AssertionError, match="secret"):
        check_secrecy(game.match, 1)
