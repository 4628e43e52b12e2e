"""Edits that a greedy search cannot make one rule at a time."""

import pytest

from glosso.analysis.learning.alphabet import EDGES, Alphabet, cut
from glosso.analysis.learning.cascade import Cascade
from glosso.analysis.learning.evidence import lines_of
from glosso.analysis.learning.positions import Conditions
from glosso.analysis.learning.repairs import Repairer
from glosso.analysis.learning.revision import Reviser
from glosso.analysis.learning.rules import Rule, Rulebook
from glosso.phonology import cutter

STEMS = [onset + vowel for onset in "mnlrbd" for vowel in "aiu"]


class Bench:
    def __init__(self, pairs):
        sides = [[cut(form, cutter({})) for form in side] for side in zip(*pairs, strict=True)]
        self.alphabet = Alphabet(sides[0] + sides[1], lambda _: True)
        forms = ([self.alphabet.encode(word) for word in side] for side in sides)
        self.cascade = Cascade(Rulebook(self.alphabet), *forms)
        self.repairer = Repairer(Reviser(self.cascade, Conditions(self.cascade.book)))

    def code(self, text):
        return self.alphabet.encode(cut(text, cutter({})))

    def rule(self, sources, result, before=(), after=()):
        changes = sorted((self.code(source), self.code(result)) for source in sources)
        return Rule(tuple(changes), (before, after))

    def add(self, rule):
        self.cascade.commit(self.cascade.trial(added=(len(self.cascade.rules), rule)))

    def lines(self):
        return [line.text for line in lines_of(self.cascade)]


def test_a_vowel_that_shields_a_consonant_is_lost_last():
    endings = {"te": "t", "to": ""}
    bench = Bench([(stem + old, stem + new) for stem in STEMS for old, new in endings.items()])
    bench.add(bench.rule("eo", ""))
    bench.add(bench.rule("t", "", after=(EDGES,)))
    assert any(bench.cascade.losses)
    assert bench.repairer.split(0)
    assert not any(bench.cascade.losses)
    assert bench.lines()[:2] == ["o > ∅", "t > ∅ / _#"]


def test_a_rule_that_undoes_a_new_one_is_narrowed():
    pairs = [(stem + "e", stem) for stem in STEMS]
    pairs += [("s" + stem, "e" + stem) for stem in STEMS]
    bench = Bench(pairs)
    bench.add(bench.rule("s", ""))
    bench.add(bench.rule("e", ""))
    s = bench.alphabet.matched_by(bench.code("s"))
    assert bench.repairer.force(0, bench.rule([""], "e", after=(s,)), 0)
    assert not any(bench.cascade.losses)


def test_a_loss_that_was_fitted_too_early_is_moved_after_the_loss_of_the_vowel():
    endings = {"te": "", "tes": "ts", "to": "", "tos": "ts"}
    bench = Bench([(stem + old, stem + new) for stem in STEMS for old, new in endings.items()])
    bench.add(bench.rule("t", "", after=(bench.alphabet.vowels, EDGES)))
    bench.add(bench.rule("eo", ""))
    assert bench.repairer.reseat(0)
    assert not any(bench.cascade.losses)
    assert bench.lines()[1:] == ["t > ∅ / _#"]


def test_an_edit_that_does_not_pay_is_undone():
    bench = Bench([(stem + "e", stem) for stem in STEMS])
    bench.add(bench.rule("e", ""))
    assert not bench.repairer.force(0, bench.rule(["a"], "e"), 0)
    assert bench.lines() == ["e > ∅"]


@pytest.mark.parametrize(
    ("source", "before", "after", "words"),
    [
        ("", (), (), [0, 1, 2]),
        ("", (EDGES,), (), [0, 1, 2]),
        ("t", (), (), [0, 2]),
        ("t", (), (EDGES,), [2]),
    ],
)
def test_the_words_that_a_rule_would_alter(source, before, after, words):
    bench = Bench([(word, word) for word in ("tata", "ma", "at")])
    assert bench.cascade.would_alter(0, bench.rule([source], "m", before, after)) == words
