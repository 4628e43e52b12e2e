from random import Random

from glosso.games.quiz.cards import Card, Pack
from glosso.games.quiz.deck import Deck

CARDS = tuple(Card(n % 3, 1 + n % 2, "open", f"Q{n}", "A") for n in range(24))
DECK = Deck.of(Pack("league", "p", "p", ("a", "b", "c"), CARDS))


def draw(deck, count, chance, category=None):
    for _ in range(count):
        wanted = chance.choice(deck.categories(1)) if category is None else category
        deck = deck.after(deck.pick(wanted, 1, chance))
    return deck


def test_every_card_comes_once_before_any_comes_again():
    asked = draw(DECK, 72, Random(0)).asked
    assert all(sorted(asked[at : at + 24]) == list(range(24)) for at in (0, 24, 48))
    assert [CARDS[number].level for number in asked[:24]] == [1] * 12 + [2] * 12


def test_a_category_that_cannot_be_avoided_gives_its_least_recent_card():
    asked = draw(DECK, 12, Random(0), category=2).asked
    assert len(set(asked[:8])) == 8
    assert asked[8:] == asked[:4]


def test_a_level_s_only_card_does_not_come_twice_running():
    cards = tuple(Card(0, level, "open", f"Q{n}", "A") for n, level in enumerate((1, 2, 2, 2, 2)))
    deck = Deck.of(Pack("ludica", "p", "p", ("a", "b"), (*cards, Card(1, 1, "open", "Q", "A"))))
    asked = draw(deck, 20, Random(0), category=0).asked
    assert all(len(set(asked[at : at + 3])) == 3 for at in range(18))


def test_memory_survives_a_reordered_and_edited_pack():
    keys = [CARDS[0].key, "of-another-pack", CARDS[5].key]
    cards = (CARDS[5], Card(0, 2, "open", "Q0", "A", note="Now with a note."), CARDS[1])
    assert Deck.of(Pack("league", "p", "p", ("a", "b", "c"), cards)).recall(keys).cards == (1, 0)
