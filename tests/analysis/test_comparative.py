import pytest

import glosso
from glosso import analysis

POLYNESIAN = """gloss,Tongan,Samoan,Māori,Hawaiian
person,taŋata,taŋata,taŋata,kanaka
fish,ika,iʔa,ika,iʔa
liver,ʔate,ate,ate,ake
sky,laŋi,laŋi,raŋi,lani
eye,mata,mata,mata,maka
louse,kutu,ʔutu,kutu,ʔuku
day,ʔaho,ao,ao,ao
sea,tahi,tai,tai,
"""
RULES = {"Tongan": "s > h", "Māori": "{ʔ,h} > ∅\ns > h", "Hawaiian": "{ʔ,h} > ∅\nk > ʔ\nt > k"}
SOUNDS = "p t k ʔ s h m n ŋ l a e i o u"


def test_polynesian_correspondence_sets():
    found = analysis.correspondences(POLYNESIAN)
    counts = {each.sounds: each.count for each in found.sets}
    assert counts["t", "t", "t", "k"] == 6
    assert counts["k", "ʔ", "k", "ʔ"] == counts["ʔ", "", "", ""] == counts["h", "", "", ""] == 2
    assert found.alignments[6].rows["Māori"] == ("", "a", "", "o")
    assert "Hawaiian" not in found.alignments[7].rows
    assert "‘liver’" in found._repr_html_()


def test_each_daughter_narrows_the_ancestors():
    words = {"Māori": "ate", "Hawaiian": "ake"}
    assert set(analysis.reconstruct(words, RULES, SOUNDS, "(C)V")) == {"ate", "ʔate", "hate"}
    found = analysis.reconstruct(words | {"Tongan": "ʔate"}, RULES, SOUNDS, "(C)V")
    assert found.forms == ("ʔate",) and found.complete
    assert found.alignment["Hawaiian"] == ("", "a", "k", "e")
    assert ("t", "k", "t") in [each.sounds for each in found.correspondences.sets]


def test_words_are_lined_up_by_descent_not_by_likeness():
    rules = {"East": "w > v\ne > je", "West": "a > ∅ / _#"}
    found = analysis.reconstruct({"East": "vjesa", "West": "wes"}, rules, "w s a e", "CV")
    assert found.alignment["West"] == ("w", "", "e", "s", "")


def test_the_daughter_that_does_not_fit_is_named():
    words = {"Tongan": "ʔate", "Māori": "ate", "Hawaiian": "ale"}
    found = analysis.reconstruct(words, RULES, SOUNDS, "(C)V")
    assert found.note == "No ancestor fits them all. But *ʔate fits all but Hawaiian."


def test_a_familys_own_roots_are_found():
    proto = glosso.Language.sample("oruna")
    for entry in list(proto.lexicon)[30:33]:
        words = {each.name: each.lexicon[entry.id].form for each in proto.daughters}
        found = analysis.reconstruct(words, proto)
        assert found.complete and entry.form in found


def test_bad_input_is_explained():
    with pytest.raises(glosso.GlossoError, match="Did you mean “Māori”"):
        analysis.reconstruct({"Maori": "ate"}, RULES, SOUNDS)
    with pytest.raises(glosso.GlossoError, match="Row 1"):
        analysis.correspondences("A,B\nta,ka,pa")
    with pytest.raises(glosso.GlossoError, match="two languages"):
        analysis.correspondences([{"A": "ta"}])


def test_two_columns_with_one_heading_are_refused():
    with pytest.raises(glosso.GlossoError, match="Two columns are headed “A”"):
        analysis.correspondences("A,B,A\nmata,maka,mafa")


def test_a_column_of_glosses_is_no_language():
    found = analysis.correspondences([("eye", "mata", "maka")], ["gloss", "Māori", "Hawaiian"])
    assert (found.languages, found.alignments[0].gloss) == (("Māori", "Hawaiian"), "eye")
