"""The rules of the standard game."""

import re
from collections import Counter

from glosso.files import WEB
from glosso.games.league.collection import ARTEFACTS, CHARACTERS


def test_45_artefacts_and_six_characters_are_drawn_and_have_even_odds():
    assert (len({a.name for a in ARTEFACTS}), len({c.symbols for c in CHARACTERS})) == (45, 6)
    assert {sum(a.symbol in c.symbols for a in ARTEFACTS) for c in CHARACTERS} == {27}
    for things, file in ((ARTEFACTS, "artefacts.js"), (CHARACTERS, "characters.js")):
        source = (WEB / "league" / file).read_text(encoding="utf-8")
        assert {thing.picture for thing in things} <= set(re.findall(r"^  (\w+):", source, re.M))


def test_the_die_has_five_categories_and_players_choice(sit):
    faces = Counter()
    for seed in range(60):
        game = sit(seed=seed)
        game.play(0, "roll")
        faces[die := game.state.turn.die] += 1
        if die == 5:
            assert game.match.view(0).face is None
            game.refuses("waiting for Ana to choose", 1, "pick-category", category=3)
            game.refuses("no question to give", 0, "pick-category", category=5)
            game.play(0, "pick-category", category=3)
        assert game.state.asking.card.category == (3 if die == 5 else die)
    assert sorted(faces) == [0, 1, 2, 3, 4, 5]


def test_a_right_answer_wins_an_artefact_and_play_goes_round(sit):
    game = sit()
    game.refuses("waiting for Ana to roll", 1, "roll")
    top = game.stack(0, matched=True)
    game.turn(right=True)
    game.turn(right=False)
    game.stack(2, matched=False)
    game.turn(right=True)
    assert [len(game.state.held(seat)) for seat in range(3)] == [1, 0, 1]
    assert [game.state.score(seat) for seat in range(3)] == [1, 0, 0]
    assert (game.state.held(0), game.state.turn.seat, game.state.turn.round) == ((top,), 0, 2)


def test_two_unmatched_are_traded_before_the_roll_and_go_to_the_bottom(sit):
    game = sit()
    game.give(0, matched=1, unmatched=1)
    game.refuses("two unmatched", 0, "trade")
    game.give(0, unmatched=3)
    kept, *odd = game.state.held(0)
    top = game.stack(0, matched=True)
    game.play(0, "trade")
    assert game.state.held(0) == (kept, *odd[2:], top)
    assert set(game.state.piles["artefacts"][:2]) == set(odd[:2])
    game.ask()
    game.refuses("to answer", 0, "trade")


def test_three_unmatched_count_as_one_and_bring_on_the_decider(sit):
    game = sit()
    game.give(0, matched=4, unmatched=2)
    game.stack(0, matched=False)
    game.turn(right=True)
    assert (game.state.score(0), game.stage, game.waiting) == (5, "decider", (1, 2))


def test_rivals_choose_the_decider_which_is_tried_each_turn_until_it_is_won(sit):
    game = sit()
    game.give(0, matched=4, unmatched=2)
    game.stack(0, matched=True)
    game.play(0, "trade")
    game.refuses("Ben or Cy to choose the Decider", 0, "pick-category", category=1)
    game.play(2, "pick-category", category=4)
    assert game.state.asking.card.category == 4
    for _ in range(3):
        game.turn(right=False)
    assert (game.stage, game.state.score(0)) == ("decider", 5)
    game.turn(right=True)
    assert game.match.status.winners == (0,)
    game.refuses("over", 1, "roll")


def test_computer_rivals_choose_the_weakest_category(sit):
    game = sit(["Ana", ""])
    game.turn(right=False)
    missed = game.state.results[0].category
    game.give(0, matched=5)
    while game.match.waiting_computer() is not None:
        game.match = game.match.play_computer(1)
    assert (game.state.turn.deciding, game.state.asking.card.category) == (True, missed)


def test_when_the_artefacts_run_out_the_leader_faces_the_decider(sit):
    game = sit()
    game.give(1, matched=2)
    game.arrange(artefacts=())
    game.turn(right=True)
    assert (game.state.held(0), game.state.turn.seat, game.stage) == ((), 1, "decider")


def test_each_player_has_a_level_and_may_change_it_once(sit):
    game = sit(["Ana", "Ben"], level="tricksy")
    for level in (1, 2, 1):  # Before the first roll it is a choice, not a change.
        game.play(0, "set-level", level=level)
    for level in (1, 2):
        assert game.ask().level == level
        game.turn()
    game.play(0, "set-level", level=2)
    game.refuses("once", 0, "set-level", level=1)
    assert game.ask().level == 2


def test_a_level_can_change_in_the_fifth_turn_but_not_the_sixth(sit):
    game = sit(["Ana", "Ben"])
    for _ in range(8):
        game.turn()
    game.play(0, "set-level", level=2)
    for _ in range(3):
        game.turn()
    game.refuses("first five turns", 1, "set-level", level=2)


def test_a_character_can_be_chosen_before_ones_first_roll(sit):
    game = sit()
    ana, ben, _ = (player.character for player in game.state.players)
    game.play(0, "take-character", character=ben)
    assert [player.character for player in game.state.players[:2]] == [ben, ana]
    game.turn()
    game.refuses("cannot be taken", 1, "take-character", character=ben)
    game.turn()
    game.turn()
    game.refuses("cannot be taken", 0, "take-character", character=ben)
