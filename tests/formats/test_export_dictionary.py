import io
import re
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from pypdf import PdfReader

from glosso import GlossoError, Language
from glosso.formats import typesetting
from glosso.formats.dictionary.compiling import compile_book
from glosso.formats.prose import plain
from glosso.formats.writing import to_bytes
from tests.formats.exporting import AWKWARD, awkward_text, tavi, with_text


class Page(HTMLParser):
    def __init__(self, language):
        super().__init__()
        self.tags, self.ids, self.links, self.text = [], [], [], ""
        self.feed(to_bytes(language, "html").decode())

    def handle_starttag(self, name, attributes):
        self.tags.append(name)
        self.ids += [value for key, value in attributes if key == "id"]
        self.links += [value for key, value in attributes if key in ("href", "src")]

    def handle_data(self, text):
        self.text += text * (self.lasttag not in ("style", "script"))


def pdf_text(language, warn=pytest.fail):
    pages = PdfReader(io.BytesIO(to_bytes(language, "pdf", warn=warn))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def many_words():
    language = Language("Many")
    for number, form in enumerate(c + v + e for c in "ptkʃm" for v in "aiu" for e in "nsl"):
        language.lexicon.add(form, ["to eat", "(the) Égg", "apple"][number % 3] + f" {number}")
    return language


def test_entries_follow_the_languages_own_alphabet_and_number_homonyms():
    heads = [(each.headword, each.homonym) for each in compile_book(tavi()).articles]
    assert heads == [
        ("sheca", 0),
        ("mesa", 0),
        ("nec", 0),
        ("queno", 1),
        ("queno", 2),
        ("quenosheca", 0),
        ("-ta", 0),
    ]


def test_an_entry_gives_its_descent_its_cognates_and_its_offspring():
    boat = compile_book(tavi()).articles[0]
    assert {label: plain(text) for label, text in boat.details} == {
        "": "from Tavi ʃika",
        "Cognates": "Highland ʃiha",
        "Found in": "quenosheca ‘trawler’",
    }
    parents = {each.id: each for each in compile_book(tavi().parent).articles}
    assert plain(dict(parents[boat.id].details)["Descendants"]) == "Coastal sheca, Highland ʃiha"


def test_the_index_has_each_meaning_under_the_word_that_matters():
    [(_, meanings)] = compile_book(tavi()).index
    assert [each.gloss for each in meanings] == [
        *["boat", "fish", "know", "moon", "plural", "to see", "table", "trawler", "understand"]
    ]
    assert [(initial, len(lines)) for initial, lines in compile_book(many_words()).index] == [
        ("A", 15),
        ("E", 30),
    ]


def test_the_sketch_covers_sounds_spelling_grammar_and_history():
    text = Page(tavi()).text
    for wanted in ["postalveolar", "(C)V(C)", "k = qu / _e", "SOV", "quenota", "fish-PL", "i > e"]:
        assert wanted in text


@pytest.mark.parametrize("make", [tavi, many_words])
def test_the_page_links_only_to_itself(make):
    page = Page(make())
    assert len(set(page.ids)) == len(page.ids)
    assert set(page.links) <= {f"#{name}" for name in page.ids}
    assert page.tags.count("article") == len(make().lexicon)
    assert set(re.findall(r"url\((.{5})", to_bytes(make(), "html").decode())) <= {"data:", "#glos"}


@settings(max_examples=25)
@given(awkward_text.filter(str.strip))
def test_text_in_the_page_stays_text(text):
    page = Page(with_text(text))
    assert page.tags.count("script") == 1
    assert page.text.count(text) >= 10


def test_a_right_to_left_spelling_is_isolated_from_its_neighbours():
    language = Language("Test")
    language.lexicon.add("-im", "plural", notes="not <ים>")
    language.spelling = "i = י\nm = ם"
    assert "<dfn><bdi>-ים</bdi></dfn>" in to_bytes(language, "html").decode()


def test_the_pdf_sets_ipa_with_no_font_from_the_system(monkeypatch):
    import typst

    own = typst.Fonts(False, font_paths=[str(typesetting.shipped("data", "fonts"))])
    monkeypatch.setattr(typesetting, "_fonts", lambda: own)
    language = tavi()
    language.lexicon.add("ɮɯʕɶǂʷ", "odd")
    text = " ".join(pdf_text(language))
    assert all(word in text for word in ["Coastal", "ɮɯʕɶǂʷ", "quenosheca", "Highland", "Index"])

    language.lexicon.add("ka", "字")
    pdf_text(language, (warnings := []).append)
    assert len(warnings) == 1 and "has 字 (U+5B57), so" in warnings[0]


def test_a_long_pdf_has_a_title_page_and_guide_words():
    title, *pages = pdf_text(many_words())
    assert "Many" in title and "Index" in title
    dictionary = next(page for page in pages if "Dictionary" in page)
    assert dictionary.startswith("kal tus")


def test_a_long_change_and_a_long_entry_run_on_to_the_next_page():
    language = Language("Long")
    language.lexicon.add("ka", "fish", picture="🐟", notes="line\n" * 90 + "last")
    language.evolve("; a comment\n" + "t > d\n" * 80 + "k > x")
    pages = pdf_text(language)
    assert "last" not in pages[0] and any("last" in page for page in pages)
    assert sum("t > d" in page for page in pages) > 1
    assert "k > x" in pages[-1] and "a comment" not in " ".join(pages)


def test_text_in_the_pdf_stays_text():
    text = " ".join(pdf_text(with_text(*AWKWARD), warn=lambda message: None))
    assert "#panic() $x$ *a* _b_ @c" in text and r"\input{x} ~ ^ % & [1]" in text


def test_a_pdf_without_typst_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(GlossoError, match="pip install typst"):
        to_bytes(tavi(), "pdf")
