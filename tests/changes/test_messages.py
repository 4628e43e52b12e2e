"""Faults in rules are told with their place, their text and a fix."""

import pytest

from glosso import SoundChanges
from glosso.changes import RuleError

DECLARATIONS = """Feature +hi
Feature place(lab, cor)
Diacritic ː [+hi]
Symbol p [lab]
Class vowel {a, e}
r:
"""


def parse(notation, rules):
    text = (DECLARATIONS if notation == "lexurgy" else "; Notes\n") + rules
    return text, lambda: SoundChanges.parse(text, notation, source="mine")


def assert_points_at(problem, text, marked, said):
    """`marked` has a ▸ just before the character at fault."""
    before = (text[: len(text) - len(marked) + 1] + marked).partition("▸")[0].split("\n")
    line = text.split("\n")[len(before) - 1]
    assert str(problem).startswith(f"mine, line {len(before)}, column {len(before[-1]) + 1}: ")
    assert said in str(problem)
    assert str(problem).endswith(f"\n    {line}")


@pytest.mark.parametrize(
    ("notation", "marked", "said"),
    [
        ("textbook", "a > e / ▸b", "Write _ where the target stands"),
        ("textbook", "{p,t} > ▸{b,d,g}", "“{p,t}” has 2 members but “{b,d,g}” has 3"),
        ("textbook", "é > ã / _[+▸vioce]", "Did you mean “voice”?"),
        ("textbook", "e\u0301\u200b > ▸X", "There is no class “X”"),
        ("textbook", "a > e / ▸(b_", "Add a )"),
        ("textbook", "a > ▸C₂ / _C₁", "The index 2"),
        ("textbook", "a > ▸C₁ / _C₁, #_", "not in every environment"),
        ("textbook", "a > ▸[αvoi]", "α has no value"),
        ("textbook", "a > ▸V / _V", "write V₁ in both places"),
        ("textbook", "a >▸", "Write ∅ or 0"),
        ("textbook", "a > e ▸_b", "Put / before the environment"),
        ("textbook", "[▸ptk] > b", "{p,t,k}"),
        ("textbook", "▸# a note", "A comment starts with a semicolon"),
        ("textbook", "▸sylables CV", "Did you mean “syllables”?"),
        ("textbook", "syllables ▸CVX", "There is no class “X”"),
        ("textbook", "stress ▸penul", "Did you mean “penult”?"),
        ("textbook", "▸front = i e", "Did you mean “Front”?"),
        ("textbook", "(▸repaet): a > e", "Did you mean “repeat”?"),
        ("textbook", "(▸only, ltr): a > e", "needs a part of speech"),
        ("textbook", "stage A\nstage ▸A", "Line 2 already has a stage"),
        ("textbook", "∅ > ▸[+nas]", "which sound to insert"),
        ("textbook", "a > " + "(" * 40 + "▸" + "(" * 9000, "nested more than 40 deep"),
        ("lexurgy", "a => b / c▸_", "_ needs a blank on each side"),
        ("lexurgy", "{a, b}▸c => d", "Items need a blank between them"),
        ("lexurgy", "a ▸-> b", "The arrow is written =>"),
        ("lexurgy", "▸@vowl => b", "Did you mean “vowel”?"),
        ("lexurgy", "[▸labb] => b", "Did you mean “lab”?"),
        ("lexurgy", "a => b / _ c▸, d _", "Put several environments in braces"),
        ("lexurgy", "{a, b} => ▸{x, y, z}", "a list of 2 where the output has a list of 3"),
        ("lexurgy", "a => b / _ ▸$ c", "The gap between words is $$"),
        ("lexurgy", "a => ▸1", "Write \\1."),
        ("lexurgy", "a => b\nThen:\nb => c\n▸Else:\nc => d", "cannot be mixed"),
        ("lexurgy", "a => b\n▸r:\nb => c", "Rename this one"),
        ("lexurgy", "a => b\nnext▸\nb => c", "write next:"),
        ("lexurgy", "a => b\n▸Class x {a}", "A class cannot come after a rule"),
        ("lexurgy", "▸ːa => b", "declare it (before)"),
        ("lexurgy", '▸#include "other.lsc"', "only in a rule file loaded from disk"),
        ("lexurgy", "a => " + "(" * 40 + "▸" + "(" * 9000 + ")" * 9040, "nested more than 40 deep"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_points_at_the_fault(notation, marked, said):
    text, parsing = parse(notation, marked.replace("▸", ""))
    with pytest.raises(RuleError) as caught:
        parsing()
    if len(marked) < 100:
        assert_points_at(caught.value, text, marked, said)
    else:
        assert said in str(caught.value) and caught.value.place.column == marked.index("▸") + 1


@pytest.mark.parametrize(
    ("notation", "marked", "said"),
    [
        ("textbook", "▸p t k > b d g", "write p, t, k"),
        ("textbook", "k > s / _▸Velar", "write [velar]"),
        ("textbook", "V = ▸aeiou", "Put blanks between its sounds"),
        ("textbook", "▸? > h", "Did you mean “ʔ”?"),
        ("textbook", "a▸\u200b > e", "U+200B"),
        ("textbook", "▸ˈa > e", "write a[+stress]"),
        ("textbook", "t > d / V_V ▸(optional)", "A comment starts with a semicolon"),
        ("textbook", "▸V[-syl] > a", "can never match"),
        ("textbook", "a > e / _▸[+nas, stop, -voi, +long, front]", "can never match"),
        ("textbook", "▸a > e / _b // _b", "can never match"),
        ("textbook", "a > e\nk > s / _▸a", "Line 2 has changed every “a”"),
        ("lexurgy", "▸[cor] => a", "can never match"),
        ("lexurgy", "a => e / _ ▸[lab !lab]", "can never match"),
        ("lexurgy", "▸<syl> => a", "Declare Syllables:"),
        ("lexurgy", "a => b\nElse:\n▸$$ => *", "one word at a time"),
        ("lexurgy", "a => b\nThen @vowel:\n▸p => b", "the filter hides “p”"),
        ("lexurgy", "a => ▸$2", "Nothing gives $2 a value"),
        ("lexurgy", "a => b\n▸x:\noff", "no cleanup rule “x”"),
        ("lexurgy", "a▸\u200b => b", "U+200B"),
    ],
)
def test_a_warning_points_at_what_looks_wrong(notation, marked, said):
    text, parsing = parse(notation, marked.replace("▸", ""))
    (warning,) = parsing().warnings
    assert_points_at(warning, text, marked, said)


@pytest.mark.parametrize(
    ("notation", "rules"),
    [
        ("textbook", "a > e\no > a\na > i"),
        ("textbook", "a > e\nV > [+lo]\na > i"),
        ("textbook", "(50%): a > e\na > i"),
        ("textbook", "a i > ɛ\nCe > ∅\nV[+nas, +long] > a\n[-son, +sg, +round] > h"),
        ("lexurgy", "{[cor], a} => e\n[lab +hi] => a\n[$place] a$1 => $1 [$place]"),
    ],
)
def test_sound_rules_get_no_warning(notation, rules):
    assert parse(notation, rules)[1]().warnings == []


def test_an_unknown_notation_is_named():
    with pytest.raises(RuleError, match="Did you mean “lexurgy”"):
        SoundChanges.parse("", "Lexurgi")


def test_a_letter_encoded_otherwise_in_the_words_is_reported():
    record = SoundChanges.parse("r:\n é => i", "lexurgy").derive(["pe\u0301", "pa"])
    (warning,) = record.warnings
    assert (warning.words, warning.place.line) == (("pe\u0301",), 2)
    declared = SoundChanges.parse("Symbol é\nr:\n é => i", "lexurgy").derive(["pe\u0301"])
    assert (declared.results, declared.warnings) == (["pi"], [])


def test_two_features_with_values_on_one_line_are_told_apart():
    with pytest.raises(RuleError, match=r"column 28: A feature that lists values needs a line"):
        SoundChanges.parse("Feature height(low, high), front(a, b)", "lexurgy")
