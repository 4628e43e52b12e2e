"""The cards that Glosso ships, and the files in which people write their own."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import glosso
from glosso.errors import GlossoError
from glosso.files import shipped
from glosso.games.glossotechnia import faces
from glosso.games.glossotechnia.challenges import load_challenges
from glosso.games.glossotechnia.concepts import concept_of, concepts
from glosso.games.glossotechnia.decks import load_deck
from glosso.games.glossotechnia.state import Part
from tests.games.arranging import begin

DECK = '[sounds]\n"a" = 20\n"t" = 20\n\n[syllables]\nCV = 1\n'
CARD = '[[challenge]]\ntext = "Dogs sleep."\nsubject = ["dog"]\nverb = ["sleep"]\n\n'


@pytest.fixture
def write(tmp_path):
    def write(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write


def copies(deck):
    return Counter(card.value or card.kind for card in load_deck(deck).cards)


@pytest.mark.parametrize("deck", ["children", "standard", "advanced"])
def test_each_deck_has_the_copies_that_the_rulebook_names(deck):
    count = copies(deck)
    assert count["wildcard"] == 2
    doubled = ("V", "CV", "VC", "CVN", "VSO", "SVO", "SOV", *"ktpmniuɑ")
    assert all(count[name] > 1 for name in doubled)
    assert all(c.text and c.example for c in load_deck(deck).cards if c.kind == "phoneme")


def test_the_advanced_deck_has_every_card_and_the_standard_deck_all_but_contrasts():
    kinds = {
        deck: {card.kind for card in load_deck(deck).cards} for deck in ("standard", "advanced")
    }
    assert kinds["advanced"] == set(faces.FAMILY_OF)
    assert kinds["advanced"] - kinds["standard"] == {"contrast", "eliminate-contrast"}
    assert {*faces.SYNTAX, *faces.CONTRASTS} < set(copies("advanced"))
    assert copies("advanced")["eliminate-contrast"] == 2
    assert (
        copies("children").total() < 100 < copies("standard").total() < copies("advanced").total()
    )


@pytest.mark.parametrize(
    ("name", "kind", "fewest", "size"),
    [
        ("short", "challenge", 120, 4),
        ("long", "challenge", 120, 6),
        ("halves", "subject", 60, 2),
        ("halves", "predicate", 60, 3),
    ],
)
def test_challenges_are_many_different_and_even_in_size(name, kind, fewest, size):
    cards = [card for card in load_challenges(name).cards if card.kind == kind]
    assert len({card.text for card in cards}) == len(cards) >= fewest
    assert {len({part.concept for part in card.parts}) for card in cards} == {size}
    assert {part.concept for card in cards for part in card.parts} <= set(concepts())


def test_every_concept_has_a_bundled_picture_and_refers_to_known_concepts():
    path = Path(glosso.__file__).parent / "web" / "vendor" / "pictures.json"
    bundled = json.loads(path.read_text(encoding="utf-8"))
    for name, concept in concepts().items():
        assert concept.picture and set(concept.picture.split()) <= set(bundled), name
        assert {*concept.related, *concept.recipe} <= set(concepts()), name
        assert {concept_of(text) for text in (name, *concept.also)} == {name}


def test_the_manual_names_every_card_and_its_examples_can_be_read(write):
    manual = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
    deck, challenge = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert begin(4, deck=write(deck)).state.settings.deck == "Island"
    assert len(load_challenges(write(challenge)).cards[0].parts) == 7
    names = (*faces.SYNTAX, *faces.CONTRASTS, *faces.SPECIALS)
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_an_edited_copy_of_a_deck_is_played(write):
    text = shipped("data", "glossotechnia", "decks", "children.toml").read_text(encoding="utf-8")
    text = (
        text.replace('"m" = 2', '"ɬ" = 9') + '[hints]\n"ɬ" = { how = "Hiss.", example = "[ll]an" }'
    )
    state = begin(deck=write(text)).state
    assert [card.text for card in state.cards if card.value == "ɬ"] == ["Hiss."] * 9
    assert "ɬ" in state.board.sounds


def test_a_deck_is_read_however_it_was_saved_or_spelt(write):
    plain = load_deck(write(DECK + "[contrasts]\nvowel-nasalization = 1\n"))
    odd = DECK.replace("CV", "cv") + '[contrasts]\n"Vowel Nasalisation" = 1\n'
    assert load_deck(write(odd.replace("\n", "\r\n").encode("utf-16"))) == plain


@pytest.mark.parametrize(
    ("deck", "shape"),
    [(DECK.replace("CV", "CVC = 1\nVC"), "VC"), (DECK.replace('"t"', "i") + "V = 1", "V")],
)
def test_the_quick_start_lays_out_a_shape_that_the_deck_has_and_can_fill(write, deck, shape):
    assert begin(deck=write(deck)).state.board.shapes == (shape,)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (DECK.replace("= 1", "= -1"), 6, "whole number from 0 to 50"),
        (DECK.replace("= 1", "= true"), 6, "whole number from 0 to 50"),
        (DECK.replace('"t"', '"$"'), 3, "no known sound"),
        (DECK.replace('"t"', '"sh"'), 3, "Did you mean “ʃ”"),
        (DECK.replace('"t"', "ʃ"), 3, "Put the name in quotes"),
        (DECK.replace('"t"', "“t”"), 3, "straight quotes"),
        (DECK.replace('"t"', '"a"'), 3, "listed twice"),
        (DECK.replace('"a"', '"p"'), 1, "no vowel"),
        (DECK.replace("CV", "CC"), 6, "no syllable shape"),
        (DECK.replace("CV", "CVN"), 5, "no syllable shape that its sounds can fill"),
        (DECK.replace("syllables", "sylables"), 5, "Did you mean “syllables”"),
        (DECK + "[specials]\nmarge = 1", 8, "Did you mean “merge”"),
        (DECK + "[hints]\na = { how = 3 }", 8, "text in quotes"),
        (DECK + f'[hints]\na = {{ how = "{"x" * 200}" }}', 8, "120 characters"),
        ('name = "a\\u0000"\n' + DECK, 1, "U+0000"),
        (DECK.encode() + b"# caf\xe9", 7, "UTF-8"),
        ("", None, "no vowel"),
        (DECK.replace("20", "2"), None, "3 players need 22 deck cards, and there are 5"),
    ],
)
def test_a_bad_deck_is_refused_with_the_line_and_the_cause(write, content, line, cause):
    path = write(content)
    with pytest.raises(GlossoError, match=re.escape(cause)) as raised:
        begin(deck=path)
    assert (raised.value.place.source, raised.value.place.line) == (path, line)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(GlossoError, match=r"gone\.toml: There is no such file"):
        begin(deck=tmp_path / "gone.toml")


def test_a_challenge_may_repeat_concepts_and_use_its_own(write):
    text = CARD.replace('["dog"]', '["The the Snark + Plural+plural", "big", "big"]')
    assert load_challenges(write(text)).cards[0].parts[:3] == (
        Part("snark", "subject", ("plural",)),
        Part("big", "subject-modifier"),
        Part("big", "subject-modifier"),
    )


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (CARD + CARD.replace('verb = ["sleep"]', ""), 6, "needs a line for “verb”"),
        (CARD + CARD.replace('text = "Dogs sleep."', ""), 6, "needs a line for `text`"),
        (CARD + CARD.replace('["dog"]', '"dog"'), 8, "a list in [brackets]"),
        (CARD + CARD.replace('"dog"', '"dog+dual"'), 8, "“+dual” is no mark"),
        (CARD + CARD.replace('"dog"', '" "'), 8, "A concept is empty"),
        (CARD + CARD.replace('"dog"', '"dog",' * 24), 6, "25 concepts, and can have 24"),
        (CARD + 'objetc = ["cat"]', 6, "Did you mean “object”"),
        (CARD + 'phrase = ["in"]', 6, "an adposition and a noun"),
        (CARD.replace("challenge", "subject"), None, "both [[subject]] and [[predicate]]"),
        (
            CARD.replace("challenge", "subject") + CARD.replace("challenge", "predicate"),
            4,
            "no “verb”",
        ),
        (CARD * 4, None, "3 players need 5 challenge cards, and there are 4"),
    ],
)
def test_a_bad_challenge_file_is_refused_with_the_line_and_the_cause(write, content, line, cause):
    path = write(content)
    with pytest.raises(GlossoError, match=re.escape(cause)) as raised:
        begin(challenges=path)
    assert (raised.value.place.source, raised.value.place.line) == (path, line)
