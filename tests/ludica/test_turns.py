"""The die, the two turns, answers, and winning."""

import pytest

from tests.ludica.sitting import GRAMMAR, SOUNDS, VOCABULARY, Sitting, of_kind


def colours_rolled(game):
    return {match.state.asking.card.category for match in game.rolls(80)}


def test_the_die_gives_a_card_of_any_of_six_colours_to_the_team_whose_turn_it_is():
    game = Sitting()
    assert colours_rolled(game) == set(range(6))
    game.refuses("not your move", 2, "roll")


def test_a_right_answer_wins_the_card_and_a_second_turn_but_never_a_third():
    game = Sitting()
    game.play_card(VOCABULARY, True)
    assert (game.turn.team, game.turn.second) == (0, True)
    game.play_card(GRAMMAR, True)
    assert (game.turn.team, game.turn.second) == (1, False)
    assert game.state.held(0) == [1, 1, 0, 0, 0, 0]


def test_a_wrong_answer_passes_the_turn():
    game = Sitting()
    game.roll(VOCABULARY)
    game.refuses("not your move", 2, "answer", text=game.card.answer)
    game.do(1, "answer", text="xyzzy")
    game.refuses("not your move", 0, "roll")
    game.do(3, "roll")
    assert game.turn.team == 1
    assert not any(game.state.held(0))


def test_a_colour_is_played_for_a_second_card_and_after_that_rolled_again():
    game = Sitting()
    game.collect(GRAMMAR)
    assert GRAMMAR in colours_rolled(game)
    game.collect(GRAMMAR)
    assert colours_rolled(game) == set(range(6)) - {GRAMMAR}
    assert {c for match in game.rolls(80) for c in match.state.turn.rolls[:-1]} == {GRAMMAR}


def test_a_used_up_colour_is_repeated_only_for_a_team_that_still_needs_it(tmp_path):
    rows = ["Rare,Q,A", *(f"Common,Q{n},A" for n in range(9))]
    (pack := tmp_path / "pack.csv").write_text("\n".join(["Category,Question,Answer", *rows]))
    game = Sitting(pack=pack)
    game.play_card(0, True)
    assert (game.turn.team, colours_rolled(game)) == (0, {1})
    game.play_card(1, False)
    assert (game.turn.team, colours_rolled(game)) == (1, {0, 1})


def test_short_variant_a_colour_once_won_is_rolled_again():
    game = Sitting(repeats="reroll")
    game.collect(GRAMMAR, VOCABULARY)
    assert colours_rolled(game) == {2, 3, 4, 5}


def test_short_variant_fewer_categories():
    game = Sitting(begin=False, categories=2)
    game.do(0, "set-category", category=0, used=False)
    game.refuses("at least one", 0, "set-category", category=1, used=False)
    game.do(0, "set-category", category=5, used=True)
    game.do(0, "begin")
    assert colours_rolled(game) == {1, 5}
    game.collect(1, 5)
    assert game.match.status.winners == (0, 1)


def test_it_takes_every_colour_to_win_and_the_last_card_can_be_overruled():
    game = Sitting()
    game.collect(1, 1, 2, 3, 4, 5)
    game.roll(VOCABULARY)
    game.do(0, "answer", text=game.card.answer)
    game.refuses("not your roll", 0, "roll")
    game.do(2, "judge", right=False)
    assert game.waiting == [2, 3]
    game.do(2, "judge", right=True)
    assert not game.match.status.finished
    game.do(0, "next")
    assert game.match.status.winners == (0, 1)
    game.refuses("game is over", 2, "roll")


def test_a_vocabulary_card_shows_its_picture_and_hint_first_and_its_answer_and_note_afterwards():
    game = Sitting()
    game.roll(VOCABULARY, lambda card: card.hint)
    for seat in (None, 0, 2):
        face = game.face(seat)
        assert face.picture and face.hint and not face.answer and not face.note
    game.do(0, "answer", text=f" {game.card.answer.upper()}!")
    face = game.face(0)
    assert (face.right, face.answer, face.note) == (True, game.card.answer, game.card.note)


def test_an_answer_said_aloud_is_judged_by_the_opponents():
    game = Sitting()
    game.roll(VOCABULARY)
    game.do(0, "said-aloud")
    game.refuses("for others to give", 1, "judge", right=True)
    game.do(3, "judge", right=True)
    assert game.state.held(0)[VOCABULARY] == 1


def test_the_table_can_overrule_until_the_next_roll():
    game = Sitting()
    game.roll(VOCABULARY)
    game.do(0, "answer", text="xyzzy")
    moment = game.match.status.moment
    game.do(2, "judge", right=True)
    assert game.face().overruled and game.waiting == [0, 1]
    assert game.match.status.moment > moment
    game.do(0, "roll")
    game.refuses("no answer to judge", 2, "judge", right=False)


@pytest.mark.parametrize("right", [True, False])
def test_every_question_can_be_multiple_choice(right):
    game = Sitting(answers="options")
    game.roll(VOCABULARY)
    options = game.face(0).options
    game.do(0, "choose", option=(options.index(game.card.answer) + (not right)) % len(options))
    assert game.face().right is right


def test_a_spelling_word_is_seen_only_by_the_team_that_asks():
    game = Sitting("p" * 6, teams=3)
    game.roll(SOUNDS, of_kind("spelling"))
    assert [seat for seat in (None, *range(6)) if game.face(seat).answer] == [4, 5]
    game.do(0, "answer", text=game.card.wrong[0])
    assert game.face().right is False
