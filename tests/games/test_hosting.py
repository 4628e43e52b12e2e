"""Proposals, people who come and go, and the lexicographer's table."""

import re

import pytest

from glosso.games.glossotechnia.export import to_language
from tests.games.arranging import Position, begin, refused, speaking


@pytest.mark.parametrize(
    ("votes", "notes"), [((True, False), ("No articles.",)), ((False, False), ())]
)
def test_a_grammar_note_needs_a_majority_with_its_proposer(votes, notes):
    position = Position()
    position.move("propose", by=2, matter="note", text="No articles.")
    with refused("voting"):
        position.play("k")
    position.vote(*votes)
    assert position.board.notes == notes


def test_the_table_can_agree_to_stop():
    position = Position()
    position.move("propose", matter="end")
    position.vote(True, True)
    assert position.match.status.finished and not position.match.status.winners


def take_back(position):
    position.move("propose", by=0, matter="take-back")
    position.vote(True, True)


def test_moves_are_taken_back_one_by_one_if_all_agree():
    position = Position("k i CV")
    position.coin(ki="dog")
    card = position.give("shift")
    before = position.state
    position.move("play", card=card, choice={"sound": "i", "into": "e"})
    position.move("propose", matter="take-back")
    position.vote(False)
    assert position.forms == "ke" and position.state.poll is None
    take_back(position)
    state = position.state
    assert (state.board, state.piles, state.turn) == (before.board, before.piles, before.turn)
    take_back(position)
    assert position.forms == ""


def test_there_is_nothing_to_take_back_at_first():
    with refused("no move to take back"):
        Position().move("propose", matter="take-back")


def test_an_adopted_note_is_a_move_of_its_own_to_take_back():
    position = Position("k")
    position.move("propose", matter="note", text="No articles.")
    position.vote(True, True)
    assert "No articles." in position.shown(None)["undo"]
    take_back(position)
    assert (position.board.notes, position.board.sounds) == ((), ("k",))


def test_the_computers_moves_since_are_taken_back_too():
    position = Position("k", players=1, computers=1)
    position.move("end-turn")
    position.let_computers_move()
    position.move("propose", by=0, matter="take-back")
    assert (position.turn.number, position.board.sounds) == (1, ("k",))


def test_a_win_can_be_taken_back_even_if_a_voter_has_walked_off():
    position = speaking()
    position.arrange(gate_open=True)
    position.say("own")
    position.move("understood")
    position.vote(True, True)
    position.move("propose", matter="take-back")
    position.vote(True)
    position.host("skip", seat=2)
    assert not position.match.status.finished


def test_a_latecomer_is_dealt_in_at_the_end_of_the_round():
    position = Position("k")
    position.host("join", name="Di")
    assert len(position.hand(3)) == 4 and position.match.view(3).secrets.may_redraw
    assert position.shown(None)["undo"] == ""
    with refused("already a player called"):
        position.host("join", name="di")
    with refused("full"):
        Position(players=8).host("join")


def test_a_latecomer_who_empties_the_pile_being_searched_ends_the_search():
    position = Position("SVO SOV search-discards")
    position.put(position.state.piles["deck"], "hand:1")
    position.host("join")
    assert position.turn.phase == "speak"


def test_a_leaver_s_cards_are_discarded_and_their_turn_passes():
    position = Position("k i CV")
    held = position.hand(0)
    position.move("coin", form="ki", meaning="dog")
    position.host("leave", seat=0)
    assert position.state.pile("discards") == held
    assert position.state.showing is None and position.match.status.waiting == (1,)
    with refused("needs 2 players"):
        position.host("leave", seat=1)


@pytest.mark.parametrize("kind", ["leave", "skip"])
def test_a_vote_does_not_wait_for_someone_who_is_gone(kind):
    position = speaking()
    position.say("group")
    position.vote(True)
    position.host(kind, seat=2)
    assert position.state.gate_open


def test_a_computer_that_takes_a_seat_over_does_not_inherit_its_vote():
    position = Position()
    position.move("propose", matter="end")
    position.vote(False)
    position.host("hand-over", seat=2)
    assert position.state.poll is None and not position.match.status.finished


def test_a_right_sentence_is_not_lost_because_its_only_judge_is_away():
    position = speaking(players=2)
    position.say("group")
    position.host("skip", seat=1)
    assert position.state.gate_open


def test_a_skipped_player_s_hand_does_not_grow():
    position = Position()
    with refused("not waiting for Ben"):
        position.host("skip", seat=1)
    position.host("skip", seat=0)
    assert len(position.hand(0)) == 5 and position.turn.seat == 1


def test_a_computer_can_take_a_seat_over_and_give_it_back():
    position = Position()
    position.host("hand-over", seat=0)
    position.let_computers_move()
    assert position.turn.seat == 1
    position.host("hand-over", seat=0, computer=False)
    position.host("rename", seat=0, name="Zoe")
    player = position.match.view(None).players[0]
    assert (player.name, player.computer) == ("Zoe", False)


def test_the_story_tells_of_a_new_name_but_not_of_a_first_one():
    position = Position()
    position.host("join")
    lines = len(position.state.story)
    position.host("rename", seat=3, name="Di")
    position.host("rename", seat=3, name="Dee")
    assert [line.text for line in position.state.story[lines:]] == ["Di is now called Dee."]


def test_a_language_with_no_name_takes_one_from_its_sounds_at_the_end():
    position = Position("k n i ʃ CV")
    ideas = position.ask("suggest-names")
    position.host("stop")
    for name in (*ideas, position.state.settings.language):
        assert name.istitle() and re.fullmatch("((k|n|sh)i)+", name.lower())
    assert len(set(ideas)) == 5
    named = Position("k i CV", language="Tavi")
    named.host("stop")
    assert named.state.settings.language == "Tavi"


def test_anyone_can_name_the_language_and_no_take_back_undoes_that():
    position = Position("k i CV")
    position.move("name", by=1, text=" Kiki ")
    take_back(position)
    assert position.state.settings.language == "Kiki"
    position.host("stop")
    with refused("The name is empty"):
        position.host("name", text=" ")
    position.host("name", text="Iki")
    assert to_language(position.match.view(None)).name == "Iki"


def test_a_lexicographer_starts_with_an_empty_table_and_no_limit_unless_they_ask():
    board = begin(0, mode="lexicographer").state.board
    assert (board.sounds, board.limit) == ((), None)
    board = begin(0, mode="lexicographer", start="quick", limit=14).state.board
    assert (len(board.sounds), board.limit) == (5, 14)


def test_a_lexicographer_records_any_card_word_or_sentence_in_any_order():
    position = Position(players=0, mode="lexicographer")

    def record(name, **choice):
        hand = position.shown(0)["secrets"]["hand"]
        card = next(card for card in hand if name in (card["value"], card["kind"]))
        position.move("play", card=card["id"], choice=choice)

    for name in ("k", "i", "e", "CV"):
        record(name)
    position.move("coin", form="ki", meaning="dog")
    position.move("coin", form="keki", meaning="sleep", method="own-language")
    record("merge", sound="i", into="e")
    position.move("translate", target="free", tokens=position.tokens("ke keke"), text="Dogs sleep")
    assert position.forms == "ke keke" and position.board.sentences[0].text == "Dogs sleep"
    with refused("takes no turns"):
        position.move("end-turn")
    with refused("no seats"):
        position.host("join")
