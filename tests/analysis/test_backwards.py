import re
from itertools import product
from random import Random

import pytest

import glosso
from glosso.analysis import ancestors
from glosso.analysis.backwards import search
from tests.analysis import random_rules

SOUNDS = "p t k b d m n s h r l a e i o u"
SYLLABLES = "syllables (C)V(C)\nstress penult\n"


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIED", 1500)
    monkeypatch.setattr(search, "TRIES_FOR_EACH", 1)


@pytest.mark.parametrize(
    ("word", "rules", "templates", "expected"),
    [
        ("keno", "i > e", "CV", "keno kino"),
        ("kino", "i > e", "CV", ""),
        ("lada", "t > d / V_V", "CV", "lada lata"),
        ("lata", "t > d / V_V", "CV", ""),
        ("ata", "h > ∅", "(C)V", "ata hata"),
        ("tak", "{a,e} > ∅ / _#", "CV", "taka take"),
        ("espa", "∅ > e / #_sC", "(s)(C)V(C)", "espa spa"),
        ("arta", "C₁r > rC₁ / V_V", "(C)(C)V(C)", "arta atra"),
        ("palar", "r…l > l…r", "CV(C)", "palar paral"),
        ("ampa", "n > [αplace] / _[-son αplace]", "(C)V(C)", "ampa anpa"),
        ("ata", "C₁ > ∅ / _C₁", "(C)V(C)", "ata atta"),
        ("ˈtedi", SYLLABLES + "a[+stress] > e\nt > d / ˈσ_", "CV", "tedi tadi teti tati"),
        ("pahta", SYLLABLES + "s > h / _.", "CV(C)", "pahta pasta"),
        ("ˈpat", "a[-stress] > ∅ / _#", "CV", "ˈpata"),
        ("kitiki", "(ltr): e > i / iC_", "CV", "kitiki kiteki kitike kiteke"),
        ("ta", "(repeat): {n,s} > ∅ / _#", "CV(s)(n)", "ta tas tan tasn"),
        ("-ke", "i > e", "CV", "-ke -ki"),
        ("ké", "i > e", "CV", "ké kí"),
        ("ke˥˩", "i > e", "CV", "ke˥˩ ki˥˩"),
        ("tha", "symbols th=θ\nt > th", "CV", "ta"),
    ],
)
def test_the_whole_list(word, rules, templates, expected):
    found = ancestors(word, rules, SOUNDS, templates)
    assert (set(found), found.complete) == (set(expected.split()), True)


@pytest.mark.parametrize("notation", ["textbook", "lexurgy", "sca2"])
def test_the_true_ancestor_is_found_unless_the_list_is_cut_off(notation):
    """The list is also compared with what running every short word forwards gives."""
    fits = glosso.Templates(random_rules.TEMPLATES).fits
    rows = (
        row for size in (1, 2, 3, 4) for row in product(random_rules.SOUNDS.split(), repeat=size)
    )
    words, complete = list(filter(fits, map("".join, rows))), 0
    for seed in range(15, 33):
        random = Random(seed)
        changes = random_rules.cascade(notation, random)
        results = dict(zip(words, changes.derive(words).results, strict=True))
        bare = {w: r.replace(".", "").replace("ˈ", "") for w, r in results.items() if r}
        true = random.choice([w for w in bare if bare[w] != w] or list(bare))
        found = ancestors(results[true], changes, random_rules.SOUNDS, random_rules.TEMPLATES)
        assert all(
            result.replace("ˈ", "").replace(".", "") == bare[true]
            for result in changes.apply(found)
        )
        wanted = {word for word in bare if results[word] == results[true]}
        if not found.complete:
            covered = re.search(r"Cut off.* (?:up to|has) (\d+) sound", found.note)
            wanted = {word for word in wanted if covered and len(word) <= int(covered[1])}
        assert wanted <= set(found), changes.text
        complete += found.complete
    assert complete >= 14


def test_an_endless_list_is_cut_off_and_says_what_it_covers():
    found = ancestors("ta", "a > ∅ / a_", "t a", "(C)V", limit=3)
    assert found.forms == ("ta", "taa", "taaa") and not found.complete
    assert found.note == "Cut off at 3: there are more. Every ancestor of up to 4 sounds is listed."
    assert ancestors("keno", "i > e", SOUNDS, "CV", limit=2).complete


def test_a_rule_that_cannot_be_undone_is_tried_forwards(monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIED", 9000)
    found = ancestors("tatamino", "σ₁ > σ₁σ₁ / #_", SOUNDS, "CV")
    assert found.forms == ("tamino",) and not found.complete
    assert "tried forwards" in found.note and "No ancestor has 3 sounds or fewer" in found.note


HARMONY = """
Feature (syllable) +stress
Feature +long
Diacritic ' (before) [+stress]
Diacritic ː (floating) [+long]
Class v {a, e, i, o, u}
Class c {p, t, k, b, d, g, m, n, s, h, r, l}
Syllables:
  @c? @v @c?
accent:
  <syl> => [+stress] / _ <syl> $
harmony @v propagate:
  e a => e e
double:
  <syl>$1 => $1 $1 / $ _
lengthen:
  @v&[+stress] => [+long]
voice:
  {p, t, k} => {b, d, g} / @v _ @v
apocope:
  @v => * / @v @c _ $
"""


def test_a_long_word_is_found_by_trial_in_a_lexurgy_file(monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIED", 30_000)
    changes = glosso.SoundChanges.parse(HARMONY, "lexurgy")
    (word,) = changes.apply(["mesatakilu"])
    found = ancestors(word, changes, SOUNDS, "CV", limit=20)
    assert found.forms and not found.complete and "Cut off" in found.note
    assert len(found.forms[0]) == 10 and set(changes.apply(found)) == {word}


def test_rules_that_take_too_long_to_undo_are_tried_forwards(monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIED", 9000)
    monkeypatch.setattr(search, "PATIENCE", (1, 1, 1))
    found = ancestors("keno", "i > e", SOUNDS, "CV")
    assert found.forms == ("keno", "kino") and not found.complete
    assert found.note.startswith("The rules take too long to undo")
    missed = ancestors("kina", "i > e", "k n i a", "CV")
    assert not missed.forms and not missed.complete
    assert missed.note.endswith("The nearest was *kina, which gives kena.")


@pytest.mark.parametrize(
    ("declarations", "word", "expected"),
    [
        ("Feature (syllable) +stress\nDiacritic ' (before) [+stress]", "ta.'ke", "ta'ke ta'ki"),
        ("Feature (syllable) +stress\nDiacritic ´ [+stress]", "ta.ke´", "ta.ke´ ta.ki´"),
        ("Feature +stress\nDiacritic \u0301 (floating) [+stress]", "ta.ké", "také takí"),
    ],
)
def test_an_ancestor_bears_the_files_own_stress_mark(declarations, word, expected):
    rules = f"{declarations}\nSyllables:\n {{t, k}} {{a, e, i}}\nlower:\n i&[+stress] => e"
    found = ancestors(word, glosso.SoundChanges.parse(rules, "lexurgy"), "t k a e i", "CV")
    assert (found.forms, found.complete) == (tuple(expected.split()), True)


def test_an_ancestor_has_dots_where_the_file_leaves_syllables_to_the_words():
    changes = glosso.SoundChanges.parse("Syllables:\n explicit\nloss:\n s => h / _ .", "lexurgy")
    assert ancestors("pahta", changes, SOUNDS, "CV(C)").forms == ("pah.ta", "pas.ta")


def test_words_that_merely_fail_do_not_use_up_the_search():
    rules = "Syllables:\n {t, k} {a, e}\nfall propagate:\n a => e\nloss:\n {t, k} => t"
    found = ancestors("te.te", glosso.SoundChanges.parse(rules, "lexurgy"), "t k a e")
    assert len(found) == 16 and found.complete


def test_a_stopped_search_gives_what_it_has():
    def stop(share, text):
        if "found" in text and ": 0 " not in text:
            raise KeyboardInterrupt

    found = ancestors("a", "C > ∅", SOUNDS, "(C)(C)V(C)(C)", limit=5000, progress=stop)
    assert found.stopped and not found.complete and "a" in found
    assert found.note.startswith("Stopped")


def test_a_family_in_three_notations_goes_back_to_its_root():
    proto = glosso.Language("Proto", "p t k kʷ s a e i", "CV")
    proto.banned = "se"
    old = proto.add_daughter("Old", SYLLABLES + "k > t͡ʃ / _i")
    old.evolve("kʷ/p/_\ni/e/_#", notation="sca2")
    new = old.add_daughter("New", "Symbol t͡ʃ\nloss:\n t͡ʃ => s", notation="lexurgy")
    found = ancestors("pase", new, proto)
    assert set(found) == {"paki", "pasi", "kʷaki", "kʷasi"} and found.complete
    assert set(ancestors("ˈpase", new)) >= {"ˈpase", "ˈpat͡ʃe"}
    with pytest.raises(glosso.GlossoError, match="does not descend"):
        ancestors("pase", old, new)


def test_tags_decide_which_rules_are_undone():
    rules = "(only verb): i > e"
    assert ancestors("ke", rules, SOUNDS, "CV").forms == ("ke",)
    assert ancestors("ke", rules, SOUNDS, "CV", tags="Verb").forms == ("ke", "ki")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("ke", "i > e"), "parent's sounds"),
        (("", "i > e", SOUNDS), "one word"),
        (("ke no", "i > e", SOUNDS), "one word"),
        (("ke", "i > [", SOUNDS), "line 1"),
        ((7, "i > e", SOUNDS), "text"),
    ],
)
def test_bad_input_is_explained(arguments, cause):
    with pytest.raises(glosso.GlossoError, match=cause):
        ancestors(*arguments)
