"""Packs made from a language."""

import re
from collections import Counter

import pytest

from glosso import GlossoError, Language, SoundChanges
from glosso.games.quiz.asking import Asking
from glosso.games.quiz.cards import MOST_CATEGORIES
from glosso.games.quiz.faces import face
from glosso.games.quiz.invented import pack_from
from glosso.games.quiz.invented.plain_rules import in_words
from glosso.games.quiz.judging import is_right
from glosso.language import NewWord, Stroke

WORDS = "kita:fish kida:moon sulo:big mena:large pato:dog rin:water tuma:house neko:star olu:eat"


@pytest.fixture(scope="module")
def language():
    """Twelve words. *kita* comes to sound as *kida* does, and *sulo* means what *mena* does."""
    language = Language("Tiny")
    lexicon = language.lexicon
    words = {gloss: lexicon.add(form, gloss) for form, gloss in re.findall(r"(\w+):(\w+)", WORDS)}
    lexicon.compound([words["water"], words["house"]], "boat")
    lexicon.add("wok", "wobble", drawing=[Stroke(1, (0, 0, 5, 5))], fields={"coined by": "Ana"})
    lexicon.add("ʃef", "cook", picture="🍳")
    language.evolve("t > d / V_V")
    language.evolve("o > u / _#")
    lexicon.shift(words["star"], ["spark"])
    return language


def asking(pack, text):
    return [card for card in pack.cards if text in card.question]


def test_twelve_words_fill_every_category(language):
    league, ludica = pack_from(language, "league"), pack_from(language, "ludica")
    assert (len(league.categories), len(ludica.categories)) == (5, 6)
    assert len({(card.category, card.level) for card in league.cards}) == 10
    assert {"definition", "roleplay"} < {card.kind for card in ludica.cards}
    assert league == pack_from(language.copy(), "league")


def test_homophones_and_synonyms_are_right_and_never_offered_as_wrong(language):
    pack = pack_from(language, "league")
    [card] = asking(pack, "What does *kida* mean?")
    assert is_right(card, "fish") and is_right(card, "the moon") and not is_right(card, "dog")
    for card in pack.cards:
        options = {card.answer, *card.wrong}
        for pair in ({"fish", "moon"}, {"big", "large"}, {"sulu", "mena"}):
            assert not (card.answer in pair and pair <= options), card
    for gloss in ("big", "large"):
        [card] = asking(pack, f"word for ‘{gloss}’")
        assert is_right(card, "sulu") and is_right(card, "mena")


def test_pictures_drawings_and_histories(language):
    pack = pack_from(language, "league")
    assert [card.answer for card in pack.cards if card.picture == "🍳"] == ["ʃef"]
    [drawn] = asking(pack, "Which word was Ana drawing?")
    assert (drawn.answer, drawn.drawing[0].points) == ("wok", (0, 0, 5, 5))
    [built] = asking(pack, "‘boat’ is built from *tuma* ‘house’")
    assert built.answer == "water" and not {"house", "boat"} & set(built.wrong)
    assert [card.answer for card in asking(pack, "What did it once mean?")] == ["star"]


def test_what_a_word_becomes_is_what_the_rules_on_the_card_give(language):
    cards = asking(pack_from(language, "league"), " become if ")
    assert ("padu", 2) in {(card.answer, card.level) for card in cards}
    for card in cards:
        before, rules = card.question.split("/")[1], card.hint.removeprefix("In symbols: ")
        assert SoundChanges.parse(rules.replace("; then ", "\n")).apply([before]) == [card.answer]


def test_an_answer_that_needs_an_ipa_keyboard_has_options(language):
    assert {c.kind for c in pack_from(language, "league").cards if c.answer == "ʃef"} == {"choice"}


def test_a_guess_counts_without_ipa_unless_it_is_another_word(language):
    def described(language, answer):
        cards = pack_from(language, "ludica").cards
        return next(card for card in cards if card.kind == "definition" and card.answer == answer)

    assert is_right(described(language, "ʃef"), "Shef")
    crowded = language.copy()
    crowded.lexicon.add("rɪn", "ring")
    assert not is_right(described(crowded, "rɪn"), "rin")


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("u > ɔ", "u turns into ɔ"),
        ("n > m / V_V", "n turns into m between vowels"),
        ("k > t͡ʃ / _{i,e}", "k turns into t͡ʃ before i or e"),
        ("h > ∅ / #_C", "h is lost at the start of a word and before a consonant"),
        ("V > [+long] / _#", ""),
        ("t > d / V_V // _a", ""),
    ],
)
def test_a_simple_rule_is_put_into_words(rule, words):
    assert in_words(rule) == words


def test_a_card_asks_in_words_where_it_can_and_else_by_the_rule(language):
    words = "if t turns into d between vowels, and then o turns into u at the end of a word?"
    assert asking(pack_from(language, "league"), f"/pato/ ‘dog’ become {words}")
    language = language.copy()
    language.evolve("{r,l} > j")
    assert asking(pack_from(language, "league"), "/rin/ ‘water’ become by {r,l} > j?")


@pytest.mark.parametrize(("name", "game"), [("oruna", "league"), ("ishkani", "ludica")])
def test_every_card_of_a_sample_language_has_one_right_option(name, game):
    pack = pack_from(Language.sample(name), game)
    assert len(pack.categories) == MOST_CATEGORIES[game]
    assert len({card.key for card in pack.cards}) == len(pack.cards)
    for card in pack.cards:
        assert is_right(card, card.answer) and not any(is_right(card, w) for w in card.wrong), card
        assert len(set(card.wrong)) == len(card.wrong), card


def test_too_few_cards_for_a_colour_of_their_own_go_with_the_meanings():
    language = Language("Young")
    words = [language.lexicon.add(*pair) for pair in re.findall(r"(\w+):(\w+)", WORDS)]
    language.lexicon.shift(words[0], ["whale"])
    league, ludica = pack_from(language, "league"), pack_from(language, "ludica")
    assert "Word Histories" in league.categories and "Word Histories" not in ludica.categories
    [card] = asking(ludica, "once mean")
    assert ludica.categories[card.category] == "Meanings"


def test_an_inflection_may_be_named_in_plain_words(language):
    language = language.copy()
    for form, gloss in [("-ta", "past"), ("-ki", "plural")]:
        language.lexicon.add(form, gloss)
    pack = pack_from(language, "league")
    [past], [plural] = asking(pack, "suffix *-ta*"), asking(pack, "suffix *-ki*")
    assert is_right(past, "The past tense") and is_right(plural, "more than one")
    assert not is_right(past, "future tense")


def test_a_face_has_the_sounds_of_the_words_that_it_shows_and_of_no_other(language):
    language = language.copy()
    language.spelling = "ʃ = sh"
    pack = pack_from(language, "league")
    [meaning], [word] = asking(pack, "*shef* mean"), asking(pack, "word for ‘cook’")
    assert face(Asking(meaning)).sounds == {"shef": "ʃef"}
    assert face(Asking(word)).sounds == {}
    assert face(Asking(word, way="passed")).sounds == {"shef": "ʃef"}
    for card in asking(pack, " become "):
        assert face(Asking(card)).sounds == {}
        assert face(Asking(card, way="passed")).sounds == {card.answer: card.answer}


def test_a_large_language_gives_a_pack_of_bounded_size():
    language = Language("Large", "p t k m n s l a i u", "CV")
    forms = language.generate(600, syllables=(3, 4), seed=1)
    language.lexicon.add_many(NewWord(form, f"thing{n}") for n, form in enumerate(forms))
    pack = pack_from(language, "league")
    assert pack.categories == ("Meanings", "Words")
    assert set(Counter((card.category, card.level) for card in pack.cards).values()) == {200}


def test_a_language_that_is_too_small_says_so():
    language = Language("Wee")
    for form, gloss in [("a", "one"), ("a", "two"), ("i", "one"), ("u", "three"), ("e", "")]:
        language.lexicon.add(form, gloss)
    with pytest.raises(GlossoError, match=r"Wee is too small for a quiz: it needs 4 .* has 2\."):
        pack_from(language, "league")
