import pytest
from hypothesis import given, settings, strategies as st

from glosso import GlossoError, Language, SoundChanges

TEXTS = {
    "textbook": "i > e\n; raising\ne > a\nx > h",
    "lexurgy": "one:\n  i => e\n  # none\n  u => u\n\ntwo:\n  e => a\n\nthree:\n  x => h",
    "sca2": "ph|f\ni/e/_\ne/a/_\nx/h/_",
}


def counts(language):
    return [(rule.on, rule.touched) for rule in language.history.rules(0)]


@pytest.mark.parametrize("notation", TEXTS)
def test_a_rule_can_be_counted_switched_off_and_moved(notation):
    language = Language(symbols="th")
    word = language.lexicon.add("kine")
    language.lexicon.add("te")
    language.evolve(TEXTS[notation], notation=notation)
    assert (word.form, counts(language)) == ("kana", [(True, 1), (True, 2), (True, 0)])
    language.history.switch(0, False, rule=1)
    assert (word.form, counts(language)) == ("kina", [(False, 0), (True, 2), (True, 0)])
    assert language.history.effect(0).warnings == language.copy().history.effect(0).warnings
    language.history.move_rule(0, 1, to=2)
    language.history.switch(0, True, rule=2)
    assert word.form == "kena"
    assert [e.root for e in language.lexicon.search(touched_by=("c1", 2))] == ["kine"]
    language.history.move_rule(0, 2, to=1)
    assert language.history[0].rules == TEXTS[notation]
    language.history.switch(0, False)
    assert (word.form, language.history[0].off) == ("kine", True)
    with pytest.raises(GlossoError, match="no rule 4"):
        language.history.switch(0, False, rule=4)


def test_a_trial_keeps_nothing_and_a_half_typed_rule_shows_the_last_good_one(proto):
    proto.evolve("i > e")
    before = proto.to_text()
    good = proto.history.try_out(0, "{i,o} > a\nk > t\nn > m")
    half = proto.history.try_out(0, "{i,o} > a\nk > t\nn > m / [")
    assert (good.error, half.error.place.line) == (None, 3)
    assert [(row.was, row.form) for row in half.page(only="changed").rows] == [
        ("keno", "tama"),
        ("tame", "tama"),
    ]
    assert [rule.touched for rule in half.rules] == [2, 1, 1]
    assert len(half.difference.homophones) == 1
    assert (proto.to_text(), proto.lexicon["fish"].form) == (before, "keno")
    with pytest.raises(GlossoError):
        half.keep()
    good.keep()
    proto.history.try_out(None, "a > o").keep()
    assert proto.lexicon["fish"].form == "tomo"


def test_a_change_shows_the_inventory_before_and_after(proto):
    effect = proto.evolve("k > t͡ʃ / _i\no > u")
    assert (list(map(str, effect.gained)), list(map(str, effect.lost))) == (["t͡ʃ"], ["o"])
    assert proto.history.input(effect, "fish") == "kino"


def test_a_romanizer_spells_and_changes_no_sound(proto):
    proto.evolve("soft:\n  k => ʃ\nRomanizer:\n  ʃ => sh", notation="lexurgy")
    fish = proto.lexicon["fish"]
    assert (fish.form, fish.spelling, counts(proto)) == ("ʃino", "shino", [(True, 1)])


def test_a_large_lexicon_shows_its_rarest_sounds():
    language = Language(symbols="th")
    language.lexicon.add_many([("pata", "")] * 2000 + [("ⁿdat͡ʃʰã", ""), ("ˈthoː", ""), ("qu", "")])
    assert sorted(map(str, language.inventory)) == sorted("p a t ⁿd t͡ʃʰ ã th oː q u".split())  # noqa: SIM905


RULES = ["a > i", "i > u / _#", "k > t / _i", "t > s / V_V", "u > a", "∅ > n / V_#", "x > h"]


@settings(max_examples=4)
@given(
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 1), st.sampled_from(RULES)), min_size=20)
)
def test_counts_kept_through_edits_are_those_of_a_fresh_run(edits):
    language = Language("", "k t a i u", "CV")
    roots = language.generate(150, seed=1)
    language.lexicon.add_many((root, "") for root in roots)
    lines = list(RULES)
    language.evolve("\n".join(lines))
    for at, replaced, rule in edits[:30]:
        lines[at : at + replaced + at % 2] = [rule]
        language.history.edit(0, text := "\n".join(lines))
        fresh = SoundChanges.parse(text).derive(roots)
        assert [n for _, n in counts(language)] == [len(rows) for _, rows in fresh.touched]
        assert [entry.form for entry in language.lexicon] == fresh.results


def test_a_moved_sca2_rule_takes_its_comment_but_leaves_the_stage_above_it():
    language = Language("Tavi")
    language.evolve("a/e/_\n-* Middle\n- raising\ne/i/_", notation="sca2")
    language.history.move_rule(0, 2, to=1)
    assert language.history[0].rules == "- raising\ne/i/_\na/e/_\n-* Middle"


def test_a_lexurgy_files_affricates_are_single_sounds_of_the_language():
    proto = Language("Proto", "g t a i", "CV")
    proto.lexicon.add("gita", "stone")
    rules = "Symbol dʒ, kt, p'\npalatalise:\n g => dʒ / _ i"
    coastal = proto.add_daughter("Coastal", rules, notation="lexurgy")
    assert "dʒ" in coastal.inventory and "ʒ" not in coastal.inventory and not coastal.misfits()
    assert (coastal.symbols, proto.symbols) == ({"dʒ": None}, {})
    assert Language.from_text(proto.to_text()) == proto
    mixed = proto.add_daughter("Mixed", "a > e")
    mixed.evolve(rules, notation="lexurgy")
    assert mixed.symbols == {}


def test_a_symbol_goes_with_its_declaration_unless_a_setting_names_it():
    language = Language("Tavi")
    language.lexicon.add("tsai", "stone")
    language.evolve("Symbol ts", notation="lexurgy")
    language.history.edit(0, "Symbol tsʰ, ai, dʒ")
    assert str(language.inventory) == "t s ai"
    language.spelling = "dʒ = j"
    language.history.remove(0)
    assert language.symbols == {"dʒ": None}


def test_a_romanizer_also_spells_new_words_and_inflected_forms():
    proto = Language("Proto", "k t o", "CV")
    proto.spelling = "k = c"
    proto.lexicon.add_many([("ko", "dog"), ("-to", "plural")])
    proto.grammar.add_paradigm("noun", {"plural": ["-to"]})
    rules = "Syllables:\n {k, t} {o, u}\nraise:\n o => u\nRomanizer:\n k => q\n u => ou / _ $"
    coastal = proto.add_daughter("Coastal", rules, notation="lexurgy")
    assert coastal.spell("tuku") == coastal.lexicon.add("tuku").spelling == "tu.qou"
    assert coastal.grammar.inflect("dog").cells[0].spelling == "qu.tou"
    assert coastal.spell("kkk") == "ccc"  # The file cannot divide it.


def test_stress_among_a_vowels_diacritics_makes_no_new_sound():
    language = Language("Tavi")
    language.lexicon.add_many([("taˈːka", "stone"), *[("tika", "dog")] * 2000, ("toˈːki", "eye")])
    assert str(language.inventory) == "t aː k a i oː"
    language.inventory = language.inventory
    assert language.check("taˈːka") == []
