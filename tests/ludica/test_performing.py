"""Definition and Role Play, in teams and for two players."""

import pytest

from glosso.games.ludica.rules.performing import given_away
from glosso.games.quiz.cards import Card
from tests.ludica.sitting import DEFINITION, GRAMMAR, ROLE_PLAY, Sitting


def describing(players="pppp", **options):
    game = Sitting(players, level=2, **options)
    game.roll(DEFINITION)
    game.do(0, "look")
    game.do(0, "start-clock")
    return game


def acted(players, **options):
    game = Sitting(players, **options)
    game.roll(ROLE_PLAY)
    game.do(0, "start-clock")
    game.time_up()
    return game


def who_sees(game, part="answer"):
    seats = (None, *range(len(game.state.seats)))
    return [seat for seat in seats if getattr(game.face(seat), part)]


def test_a_describer_has_time_to_think_and_then_a_minute():
    game = Sitting()
    game.roll(DEFINITION)
    assert game.match.status.countdown is None and who_sees(game) == []
    game.refuses("not your move", 1, "look")
    game.do(0, "look")
    thinking = game.match.status.countdown
    game.refuses("cannot be done now", 1, "answer", text=game.card.answer)
    game.time_up()
    assert (thinking.seconds, game.match.status.countdown.seconds) == (15, 60)
    game.refuses("clock is not running", None, "time-up", key=thinking.key)
    game.refuses("Only the host", 2, "time-up", key=game.match.status.countdown.key)
    game.time_up()
    assert (game.face().way, game.face().right) == ("late", False)


def test_only_the_describer_and_the_opponents_see_the_word_and_the_forbidden_words():
    game = describing("p" * 7)
    assert who_sees(game) == who_sees(game, "forbidden") == [0, 3, 4, 5, 6]
    assert who_sees(game, "question") == []


def test_beginners_have_no_forbidden_words():
    game = Sitting()
    game.roll(DEFINITION, lambda card: card.hint)
    game.do(0, "look")
    assert game.face(0).answer and who_sees(game, "forbidden") == who_sees(game, "hint") == []


def test_team_mates_guess_as_often_as_they_like():
    game = describing()
    clock, moment = game.match.status.countdown, game.match.status.moment
    game.do(1, "answer", text="xyzzy")
    assert (game.match.status.countdown, game.match.status.moment) == (clock, moment)
    for seat in (0, 2):
        game.refuses("not your part", seat, "answer", text=game.card.answer)
    game.refuses("not your part", 1, "guessed")
    game.refuses("not your part", 1, "foul", word=game.card.answer)
    game.do(1, "answer", text=game.card.answer)
    assert game.state.held(0)[DEFINITION] == 1


@pytest.mark.parametrize("seat", [0, 2])
def test_whoever_sees_the_word_can_say_that_it_was_guessed(seat):
    game = describing()
    game.do(seat, "guessed")
    assert game.face().right


def test_a_forbidden_word_loses_the_card():
    game = describing()
    game.refuses("not forbidden", 2, "foul", word="xyzzy")
    game.refuses("Only the team", 2, "pass")
    game.do(2, "foul", word=game.card.forbidden[0])
    assert (game.face().right, game.turn.foul) == (False, game.card.forbidden[0])


def test_a_typed_clue_reaches_the_guessers_unless_it_has_a_forbidden_word():
    game = describing()
    game.refuses("not sent", 0, "clue", text=f"It is {game.card.forbidden[0].upper()}!")
    game.do(0, "clue", text="xyzzy")
    assert [remark.text for remark in game.match.view(1).turn.talk] == ["xyzzy"]


@pytest.mark.parametrize(
    ("clue", "word"), [("RAINING", "rain"), ("two cars", "car"), ("a train card", "")]
)
def test_a_word_is_found_with_an_ending_but_not_inside_another(clue, word):
    assert given_away(Card(0, 2, "definition", "", "car", forbidden=("rain",)), clue) == word


def test_team_mates_describe_in_rotation_unless_they_choose_otherwise_beforehand():
    game = Sitting("p" * 6)
    game.play_card(DEFINITION, False)
    game.play_card(GRAMMAR, False)
    game.roll(DEFINITION)
    assert game.turn.describer == 1
    game.refuses("Only those who play", 0, "describe", seat=3)
    game.do(0, "describe", seat=2)
    game.do(2, "look")
    game.refuses("cannot be done now", 0, "describe", seat=0)


def test_with_two_players_the_opponent_guesses_and_does_not_see_the_word():
    game = describing("pp")
    assert who_sees(game) == [0]
    game.refuses("Only the team", 1, "pass")
    game.do(1, "answer", text=game.card.answer)
    assert (sum(game.state.held(0)), sum(game.state.held(1))) == (1, 0)


def test_with_two_players_the_opponent_may_describe_instead():
    game = Sitting("pp")
    game.roll(DEFINITION)
    game.do(0, "describe", seat=1)
    game.do(1, "look")
    assert who_sees(game) == [1]


def test_a_lone_player_among_teams_borrows_one_opponent():
    game = describing("ppp")
    assert game.turn.helper == 2 and who_sees(game) == [0, 1]


def test_a_role_play_is_read_by_all_then_runs_a_minute_and_then_the_opponents_decide():
    game = Sitting()
    game.roll(ROLE_PLAY)
    assert len(who_sees(game, "question")) == 5 and who_sees(game) == []
    assert game.match.status.countdown is None
    game.refuses("not your move", 2, "start-clock")
    game.do(1, "start-clock")
    assert game.match.status.countdown.seconds == 60
    game.refuses("no answer to judge", 2, "judge", right=False)
    game.time_up()
    assert game.waiting == [2, 3] and not game.turn.cut_short
    game.refuses("for others to give", 0, "judge", right=True)
    game.do(2, "judge", right=False)
    assert game.face().right is False


def test_the_judges_are_told_of_a_scene_that_stopped_early():
    game = Sitting()
    game.roll(ROLE_PLAY)
    game.do(0, "start-clock")
    game.do(0, "finish")
    assert game.match.view(2).turn.cut_short and game.waiting == [2, 3]


@pytest.mark.parametrize(
    ("teams", "votes", "won"),
    [(3, "ny", True), (3, "nn", False), (4, "yy", True), (4, "ynn", False), (4, "nyy", True)],
)
def test_each_opposing_team_has_one_vote_and_a_tie_wins_the_card(teams, votes, won):
    game = acted("pp" * teams, teams=teams)
    for team, vote in enumerate(votes, 1):
        assert game.face().right is None
        game.do(2 * team, "judge", right=vote == "y")
        assert game.face().right is not None or 2 * team + 1 not in game.waiting
    assert game.face().right is won


def test_with_two_players_the_opponent_acts_along_and_then_judges():
    game = acted("pp")
    assert game.turn.helper == 1 and game.waiting == [1]


def test_a_forbidden_word_is_caught_without_its_accent():
    card = Card(0, 2, "definition", "", "plátano", forbidden=("amarillo",), language="es")
    clues = ("son platanos", "es AMARÍLLO", "está en un plato")
    assert [given_away(card, clue) for clue in clues] == ["plátano", "amarillo", ""]
