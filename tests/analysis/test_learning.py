import random
from unicodedata import normalize

import pytest

from glosso import GlossoError, SoundChanges
from glosso.analysis import learn


def words(count, seed=0, codas="p t k s m n l r"):
    chance, made = random.Random(seed), {}

    def syllable():
        onset = chance.choice("ptkbdɡsmnlr") * (chance.random() < 0.9)
        return (
            onset + chance.choice("aeiou") + chance.choice(codas.split()) * (chance.random() < 0.3)
        )

    while len(made) < count:
        made["".join(syllable() for _ in range(chance.choice((2, 2, 3))))] = None
    return list(made)


def evolved(rules, forms):
    return list(zip(forms, SoundChanges.parse(rules).apply(forms), strict=True))


def classroom(rules):
    """Fifteen words that change, and ten that do not."""
    pairs = evolved(rules, words(600))
    return [p for p in pairs if p[0] != p[1]][:15] + [p for p in pairs if p[0] == p[1]][:10]


def lines(learnt):
    return [rule.text for rule in learnt.rules]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("{p,t,k} > {b,d,ɡ} / V_V", "[voiceless stop] > [+voice] / V_V"),
        ("k > t͡ʃ / _{i,e}", "k > t͡ʃ / _V[front]"),
        ("t > s / _i", "t > s / _i"),
        ("V > ∅ / _#", "V > ∅ / _#"),
        ("s > r / V_V", "s > r / V_V"),
        ("s > ʃ / i_", "s > ʃ / i_"),
        ("{p,t,k} > {b,d,ɡ} / N_", "[voiceless stop] > [+voice] / N_"),
        ("∅ > e / #_s", "∅ > e / #_s"),
        ("V > ∅ / VC_CV", "V > ∅ / VC_CV"),
        ("N > [αplace] / _[stop αplace]", "N > [αplace] / _[stop αplace]"),
        ("syllables (C)V(C)\nl > w / _.", "l > w / _{C,#}"),
        ("e > i\na > e", "e > i\na > e"),
        ("{i,u} > {u,i}", "{i,u} > {u,i}"),
    ],
)
def test_a_classroom_set_gives_the_textbook_rule(rules, expected):
    learnt = learn(classroom(rules))
    assert "\n".join(lines(learnt)) == expected
    assert not learnt.exceptions


@pytest.mark.parametrize(
    "rules",
    [
        "C₁r > rC₁ / V_V",
        "C[-son] > Cʲ / _i",
        "V > [+nas] / _N{C,#}\nN > ∅ / V[+nas]_",
        "{p,t,k} > {f,θ,x}\n{b,d,ɡ} > {p,t,k}",
        "stress latin\nV[+stress] > [+long]\nstress none",
        "stress penult\nV[-stress] > ə",
        "V > V́ / _{p,t,k}#\n{p,t,k} > ∅ / _#",
        "V > [+long] / _s{C,#}\ns > ∅ / _{C,#}",
        "(ltr): {e,o} > {i,u} / {i,u}C₀_",
        "k > t͡ʃ / _i\ni > ∅ / _#\ne > i / _#",
    ],
)
def test_the_rules_carry_over_to_unseen_words(rules):
    pairs = evolved(rules, words(300))
    learnt = learn(pairs[:200])
    results = learnt.apply([ancestor for ancestor, _ in pairs[200:]])
    assert sum(got != reflex for got, (_, reflex) in zip(results, pairs[200:], strict=True)) <= 2
    assert len(learnt.rules) <= 3


def test_an_open_syllable_is_one_environment():
    middles = ["t", "m", "l", "tr", "pl", "br", "st", "lt", "nd", "rl", "mr", "pt"]
    forms = [f"{onset}a{middle}{vowel}" for onset in "kd" for middle in middles for vowel in "iu"]
    rule = "a > e / _{C,[obstruent] [liquid]}V"
    learnt = learn(evolved(rule, forms))
    assert (lines(learnt), learnt.exceptions) == ([rule], ())


def test_marked_stress_conditions_a_change_and_is_then_dropped():
    marked = SoundChanges.parse("stress latin").apply(words(120))
    learnt = learn(evolved("a[+stress] > o\nstress none", marked))
    assert lines(learnt) == ["a[+stress] > o"]
    assert [outcome.result for outcome in learnt.outcomes] == [o.reflex for o in learnt.outcomes]


def test_noise_is_listed_and_not_explained():
    pairs = evolved("s > r / V_V\nV > ∅ / _#", words(100))
    noise = dict(zip(range(0, 100, 10), words(10, seed=5), strict=True))
    learnt = learn([(a, noise.get(at, b)) for at, (a, b) in enumerate(pairs)])
    assert lines(learnt) == ["s > r / V_V", "V > ∅ / _#"]
    assert [each.reflex for each in learnt.exceptions] == list(noise.values())


@pytest.mark.parametrize("count", [10, 16])
def test_unrelated_words_get_no_rules(count):
    learnt = learn(list(zip(words(count, 1), words(count, 2), strict=True)))
    assert (learnt.rules, learnt.right) == ((), 0)
    assert learnt.summary.startswith("No regular change was found")


def test_a_different_slip_in_every_word_gets_no_rules():
    chance = random.Random(3)

    def slip(word):
        at = chance.randrange(len(word))
        return word[:at] + chance.choice("ptkbdsmnlraeiou") + word[at + 1 :]

    assert learn([(word, slip(word)) for word in words(25)]).rules == ()


def test_unchanged_words_need_no_rule():
    assert learn({"ˈpa.ta": "pata", "gāt": "ɡaːt"}).summary.startswith("No rule is needed")


def test_evidence_counts_the_words_for_and_against():
    changed = {f"k{a}t{b}": f"k{a}d{b}" for a in "aei" for b in "aiu"}
    learnt = learn(changed | {"tap": "tap", "ast": "ast", "tut": "tut", "kita": "kita"})
    (rule,) = learnt.rules
    assert (rule.text, rule.altered, rule.helped, rule.harmed) == ("t > d / V_V", 9, 8, 1)
    assert rule.examples[0] == ("kata", "kata", "kada", "kada")
    assert rule.counterexamples == (("kita", "kita", "kida", "kita"),)
    assert learnt.exceptions == (("kita", "kita", "kida", False),)
    assert "; kita > kita, but the rules give kida" in learnt.text


def test_a_pair_given_twice_is_one_witness():
    assert learn([("pata", "pada")] * 5).rules == ()


def test_symbols_morphemes_and_phrases():
    pairs = "tha-mi\tta-mi\nath ko\tat ko\nmotha\tmota\nhat\that"
    learnt = learn(pairs, symbols="th=θ")
    assert (learnt.opening, lines(learnt), learnt.right) == (("symbols th=θ",), ["th > t"], 4)


def test_characters_of_the_notation_stay_out_of_the_rules():
    pairs = [(f"{x}a{end}", f"{x}e{end}") for x in "C(_;<" for end in ("p", "k")]
    learnt = learn([*pairs, ("Va", "ta"), ("Vo", "to"), ("Vu", "tu"), ("Vi", "ti")])
    assert learnt.apply([o.ancestor for o in learnt.outcomes]) == [
        o.result for o in learnt.outcomes
    ]
    assert learnt.right >= len(pairs)
    assert "No rule can name" in learnt.warnings[-1]
    assert "<a" not in learnt._repr_html_()


def test_two_reflexes_of_one_ancestor_are_pointed_out():
    assert "two reflexes: pata." in learn([("pata", "pada"), ("pata", "pasa")]).warnings[0]


def test_composed_and_decomposed_letters_are_the_same():
    pairs = classroom("V > [+nas] / _N")
    assert learn([(a, normalize("NFD", b)) for a, b in pairs]).text == learn(pairs).text


def test_max_rules_keeps_the_most_useful():
    learnt = learn(evolved("t > s / _i\nV > ∅ / _#", words(150)), max_rules=1)
    assert lines(learnt) == ["V > ∅ / _#"]


def test_stopping_keeps_what_was_found():
    shares = []

    def progress(share, text):
        shares.append(share)
        if not text.startswith(("Aligning", "0 rules")):
            raise KeyboardInterrupt

    learnt = learn(evolved("t > s / _i\nV > ∅ / _#", words(150)), progress=progress)
    assert (learnt.stopped, lines(learnt)) == (True, ["V > ∅ / _#"])
    assert learnt.text.startswith("; Stopped early. 1 rule gives")
    assert shares == sorted(shares)


def test_stopping_at_once_gives_an_empty_answer():
    def progress(share, text):
        raise KeyboardInterrupt

    assert learn({"a": "e"}, progress=progress).summary == "Stopped early. No rule had been found."


@pytest.mark.parametrize(
    ("pairs", "options", "message"),
    [
        ([], {}, "no pairs"),
        ([("a", "e"), ("a", "")], {}, "Pair 2"),
        ([("a", "ˈ.")], {}, "has no sounds"),
        ([("a" * 500, "e")], {}, "the limit is 120"),
        ([("a", "e")], {"max_rules": 0}, "whole number"),
    ],
)
def test_bad_input(pairs, options, message):
    with pytest.raises(GlossoError, match=message):
        learn(pairs, **options)
