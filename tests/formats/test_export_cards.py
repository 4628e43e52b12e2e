import re
from collections import Counter
from html import unescape

import pytest
from pypdf import PdfReader

from glosso import GlossoError
from glosso.games.glossotechnia import faces, printing
from glosso.games.glossotechnia.challenges import load_challenges
from glosso.games.glossotechnia.decks import load_deck
from glosso.games.glossotechnia.printing import is_deck, save_cards

OWN_DECK = """
name = "<b>Ours</b> #panic()"
[sounds]
"ɑ" = 2
"t͡ɬʼ" = 1
[syllables]
"(C)(C)(C)V(C)(C)(N)" = 1
[specials]
merge = 6
[hints]
"t͡ɬʼ" = { how = "<script>$x$ #read('x')", example = "[tl]ahtolli" }
"""


@pytest.fixture
def own_deck(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(OWN_DECK, encoding="utf-8")
    return path


def page_of(sources, folder):
    save_cards(sources, folder / "cards.html")
    return (folder / "cards.html").read_text(encoding="utf-8").partition("<body>")[2]


@pytest.mark.parametrize("name", ["children", "standard", "advanced"])
def test_every_copy_of_every_card_is_printed_with_its_art(name, tmp_path):
    page, deck = page_of(name, tmp_path), load_deck(name)
    assert page.count("<article") == page.count('class="art') == len(deck.cards)
    assert page.count('class="sheet"') == -(-len(deck.cards) // 9)
    sounds = Counter(card.value for card in deck.cards if card.kind == "phoneme")
    assert Counter(re.findall('"art sound">(.*?)<', page)) == sounds


def test_the_screens_icons_and_colours_are_found():
    look = printing._look()
    assert {kind for kind, *_ in faces.SPECIALS.values()} | {"contrast"} == set(look.icons)
    assert len(look.tints) == len(faces.FAMILIES) + 1
    assert look.signs["head-modifier"] == "H M"


def test_challenges_are_told_from_decks_by_their_content(own_deck, tmp_path):
    own = tmp_path / "more.toml"
    own.write_text('[[challenge]]\ntext = "Zorks hum."\nsubject = ["zork+plural"]\nverb = ["hum"]')
    page = page_of([own_deck, own, "halves"], tmp_path)
    halves = load_challenges("halves").cards
    assert page.count("<article") == 10 + 1 + len(halves)
    assert "zork<em>plural</em>" in page
    assert all(card.text in unescape(page) for card in halves)


def test_a_decks_text_stays_text(own_deck, tmp_path):
    page = page_of(own_deck, tmp_path)
    assert "&lt;b&gt;Ours" in page and "&lt;script&gt;$x$" in page and "<mark>tl</mark>" in page
    save_cards(own_deck, tmp_path / "cards.pdf", paper="Letter")
    pages = PdfReader(tmp_path / "cards.pdf").pages
    assert len(pages) == 2
    assert [round(float(side)) for side in pages[0].mediabox[2:]] == [612, 792]
    assert "<script>$x$ #read('x')" in pages[0].extract_text()


@pytest.mark.parametrize(
    ("source", "name", "paper", "cause"),
    [
        ("standard", "cards.csv", "a4", "only as .html or .pdf"),
        ("standard", "cards.pdf", "a3", "no paper “a3”"),
        ("absent.toml", "cards.pdf", "a4", "no such file"),
        ([], "cards.pdf", "a4", "no deck"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(source, name, paper, cause, tmp_path):
    with pytest.raises(GlossoError, match=cause):
        save_cards(source, tmp_path / name, paper=paper)
    assert not list(tmp_path.iterdir())


def test_a_deck_is_known_by_its_extension_or_its_name():
    assert is_deck("Mine.TOML") and is_deck("standard") and is_deck("long")
    assert not is_deck("standard.csv")
