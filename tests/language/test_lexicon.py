from xml.etree import ElementTree

import pytest

from glosso import GlossoError, Language


def test_the_frame_has_the_present_form_and_the_root(sample):
    frame = sample.lexicon.to_frame().set_index("id")
    assert list(frame.columns[:4]) == ["form", "gloss", "root", "spelling"]
    assert list(frame.loc["w1", ["form", "gloss", "root"]]) == ["keno", "fish", "kino"]
    assert frame.loc["w14", "register"] == "formal"
    assert len(Language().lexicon.to_frame()) == 0


def test_a_field_never_hides_a_column():
    language = Language()
    language.lexicon.add("nan", "null", fields={"form": "long"})
    row = language.lexicon.to_frame().iloc[0]
    assert (row["form"], row["gloss"], row["form (field)"]) == ("nan", "null", "long")


def test_the_graph_has_every_kind_of_edge(sample):
    graph = sample.lexicon.graph
    edges = {
        (graph.nodes[source]["form"], kind, graph.nodes[target]["gloss"])
        for source, target, kind in graph.edges(data="kind")
    }
    assert edges >= {
        ("keno", "compound", "whale"),
        ("-mul", "derivation", "watchman"),
        ("papel", "borrowing", "paper"),
        ("ʃol", "shift", "sun; day"),
        ("keno", "defined-using", "boat"),
    }


def test_a_compound_follows_its_parts(sample):
    whale = sample.lexicon["whale"]
    assert (whale.root, whale.form) == ("kenolupɑjumo", "kenolubɑjumo")
    sample.lexicon.edit("big", root="tiki")
    assert whale.form == "kenolubɑdeɡe"


def test_affixes_go_on_their_side_and_keep_their_hyphens(sample):
    assert sample.lexicon.derive("see", ["past", "plural"]).form == "henektɑ"
    assert (sample.lexicon["past"].form, sample.lexicon["past"].kind) == ("he-", "prefix")


def test_a_shift_keeps_the_old_meaning(sample):
    word = sample.lexicon.restrict("day", "day")
    assert word.gloss == "day"
    assert [(s.kind, len(s.earlier)) for s in word.shifts] == [("extend", 1), ("restrict", 2)]


def test_removing_a_word_says_what_depends_on_it(sample):
    fish = sample.lexicon["fish"]
    with pytest.raises(GlossoError, match=r"whale.*the sentence"):
        sample.lexicon.remove(fish)
    sample.lexicon.remove(fish, force=True)
    assert fish not in sample.lexicon
    assert sample.lexicon["whale"].form == "kenolubɑjumo"
    assert sample.grammar.sentences[0].glosses[1] == "fish-PL"
    assert Language.from_text(sample.to_text()) == sample
    with pytest.raises(GlossoError, match="removed"):
        sample.lexicon.edit(fish, notes="")


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda words: words["keno"], "could be 2 words"),
        (lambda words: words["fsh"], "Did you mean “fish”"),
        (lambda words: words.add(" "), "needs a form"),
        (lambda words: words.add("a\nb"), "line break"),
        (lambda words: words.add(5), "is text"),
        (lambda words: words.add("a", "\ud800"), "half of a character"),
        (lambda words: words.add("a", note="x"), "Did you mean “notes”"),
        (lambda words: words.add("a", fields={"n": 3}), "Expected text"),
        (lambda words: words.add("a", drawing=[{"colour": 6, "points": []}]), "at most 5"),
        (lambda words: words.add("a", drawing=[{"colour": 0, "points": [1]}]), "pairs"),
        (lambda words: words.add("a", after="c7"), "no change “c7”"),
        (lambda words: words.link("fish", "whale", "derivation"), "cannot come from itself"),
        (lambda words: words.compound(["boat", "fish"], after="start"), "did not yet exist"),
        (lambda words: words.pin("boat", "mu", after="start"), "did not yet exist"),
        (lambda words: words.edit(Language().lexicon.add("a"), notes=""), "another language"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(sample, attempt, cause):
    before = sample.copy()
    with pytest.raises(GlossoError, match=cause):
        attempt(sample.lexicon)
    assert sample == before


def test_a_sentence_is_glossed_and_follows_the_changes(sample):
    example = sample.grammar.sentences[0]
    assert example.words == ("tɑme", "keno-tɑ", "he-nek")
    assert example.glosses == ("person", "fish-PL", "PST-see")
    assert example.first_said == "tɑmi kino-tɑ si-nik"
    assert sample.grammar.add_sentence("muɡo-tɑ he-nek").glosses == ("boat-PL", "PST-see")
    with pytest.raises(GlossoError, match="no word “zu”"):
        sample.grammar.add_sentence("zu nek")


def test_a_sentence_may_name_a_word_by_the_heart_of_its_gloss():
    language = Language("Tavi")
    glosses = ["a dog", "to eat", "to go out", "to fish", "fish", "big, tall (of trees)", "to run"]
    forms = ["ka", "ke", "ki", "ko", "ku", "ta", "te", "ti", "-n"]
    language.lexicon.add_many(zip(forms, [*glosses, "a run", "past"], strict=True))
    example = language.grammar.add_sentence("Dog eat-PST go.out fish to.fish tall.")
    assert example.words == ("ka", "ke-n", "ki", "ku", "ko", "ta")
    with pytest.raises(GlossoError, match="“run”"):
        language.grammar.gloss("dog run")


def test_the_grammar_remembers_dropped_inflections_and_replaces_orders(sample):
    grammar = sample.grammar
    grammar.drop_inflection("plural")
    assert [(i.meaning, i.dropped) for i in grammar.inflections] == [
        ("plural", True),
        ("past", True),
    ]
    with pytest.raises(GlossoError, match="in use"):
        grammar.drop_inflection("plural")
    grammar.set_order("clause", "VOS")
    assert (grammar.orders["clause"].order, grammar.orders["clause"].secondary) == ("VOS", "")


def test_everything_draws_itself_and_text_stays_text():
    text = "<x onload=1>"
    language = Language(text, notes=text)
    details = {"part_of_speech": text, "tags": text, "notes": text, "picture": text}
    word = language.lexicon.borrow(text, text, language=text, fields={text: text}, **details)
    language.lexicon.extend(word, text + "2")
    effect = language.evolve(f"o > u ; {text}", text)
    language.grammar.set_order(text, text, text, text)
    language.grammar.add_inflection(text, word, note=text)
    language.grammar.add_note(text)
    example = language.grammar.add_sentence([word], text, roles=[text], note=text)
    parts = [language.lexicon, language.history, language.grammar, word, word.derivation]
    pages = [each._repr_html_() for each in (language, effect, example, *parts)]
    for page in pages:
        assert "&lt;x" in page.lower()
        assert "<x" not in page.lower()
    ElementTree.fromstring(language.lexicon.to_svg(word))


def test_a_large_lexicon_is_cut_short_in_a_notebook():
    language = Language("", "p t k m n s a i u", "CV")
    for form in language.templates.generate(language.inventory, 500, seed=1):
        language.lexicon.add(form)
    assert language._repr_html_().count('class="entry"') == 400
    assert "150 of 500 words" in language.lexicon._repr_html_()
