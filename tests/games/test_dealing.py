"""Setting up: options, hands, challenges and the limit."""

from collections import Counter

import pytest

from glosso.games.kit.refusals import SetupError
from tests.games.arranging import Position, begin, refused


@pytest.mark.parametrize(
    ("players", "size"), [(2, 6), (3, 5), (4, 4), (5, 4), (6, 4), (7, 3), (8, 3)]
)
def test_hands_are_sized_by_the_number_of_players_and_the_first_player_has_drawn(players, size):
    assert [p.cards for p in begin(players).view(None).players] == [size + 1] + [size] * (
        players - 1
    )


@pytest.mark.parametrize("players", [0, 1, 9])
def test_the_table_seats_two_to_eight(players):
    with pytest.raises(SetupError, match=f"2 to 8 players, not {players}"):
        begin(players)


def test_everyone_has_a_secret_challenge_and_the_group_an_open_one():
    match = begin()
    texts = {match.view(seat).own.text for seat in range(3)} | {match.view(None).group.text}
    assert len(texts) == 4
    assert match.view(None).own is None


def test_a_subject_and_a_predicate_make_one_challenge():
    match = begin(challenges="halves")
    subject, predicate = match.state.pile("challenge:1")
    assert (subject.kind, predicate.kind) == ("subject", "predicate")
    assert match.view(1).own.text == f"{subject.text} {predicate.text}"
    assert match.view(1).own.parts == subject.parts + predicate.parts


@pytest.mark.parametrize("challenges", ["short", "halves"])
def test_a_challenge_can_be_redrawn_once(challenges):
    position = Position(challenges=challenges)
    old = position.state.piles["challenge:1"]
    position.move("redraw", by=1)
    new = position.state.piles["challenge:1"]
    assert len(new) == len(old) and not set(new) & set(old)
    with refused("only once"):
        position.move("redraw", by=1)


def test_a_challenge_cannot_be_redrawn_after_one_s_first_card():
    with refused("before your first card"):
        Position("k").move("redraw")


def test_the_limit_is_two_dice_and_eight():
    limits = Counter(begin(seed=seed, deck="children").state.board.limit for seed in range(250))
    assert sorted(limits) == list(range(10, 21))
    assert limits[15] > 2 * max(limits[10], limits[20])


def test_the_limit_can_be_chosen():
    assert begin(limit=12).state.board.limit == 12


def test_with_no_limit_the_limit_cards_are_left_out():
    state = begin(limit="none").state
    assert state.board.limit is None
    assert not {"raise-limit", "lower-limit"} & {card.kind for card in state.cards}


@pytest.mark.parametrize("deck", ["children", "standard", "advanced"])
def test_the_quick_start_lays_out_cv_and_five_sounds_that_are_easy_to_tell_apart(deck):
    for seed in range(5):
        state = begin(seed=seed, deck=deck).state
        inventory = state.board.inventory
        assert len({consonant.manner for consonant in inventory.consonants}) == 3
        assert {vowel.ipa for vowel in inventory.vowels} in ({"ɑ", "i"}, {"ɑ", "u"})
        assert state.board.shapes == ("CV",)
        assert len(state.piles["table"]) == 6


def test_the_quick_start_leaves_no_unplayable_copy_of_its_cards_in_the_game():
    state = begin().state
    laid = {card.value for card in state.pile("table")}
    to_play = [c for pile in ("deck", "hand:0", "hand:1", "hand:2") for c in state.pile(pile)]
    assert not laid & {card.value for card in to_play}
    assert {card.value for card in state.pile("box")} == laid
    assert state.story[1].text.endswith("A syllable is a consonant, then a vowel.")


def test_the_empty_start_lays_out_nothing():
    board = begin(start="empty").state.board
    assert not board.phonemes and not board.syllables


def test_the_language_can_be_named():
    assert begin(language=" Kino  Nik ").state.settings.language == "Kino Nik"


def test_a_seed_decides_the_deal():
    assert begin(seed=5).state == begin(seed=5).state != begin(seed=6).state


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"dekc": "standard"}, "no option “dekc”. Did you mean “deck”"),
        ({"start": "slow"}, "option start: “slow” is no choice here. Use quick or empty"),
        ({"limit": 5}, "option limit: .* from 6 to 99"),
        ({"win": "most", "rounds": "many"}, "option rounds: “many” is not a whole number"),
        ({"rounds": 3}, "option rounds: It counts only with win=most"),
        ({"language": "\0"}, "option language: .*U\\+0000"),
        ({"deck": "huge"}, "no deck called “huge”. Use advanced, children, standard"),
        ({"challenges": "easy"}, "no set of challenges called “easy”"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(SetupError, match=message):
        begin(**options)
