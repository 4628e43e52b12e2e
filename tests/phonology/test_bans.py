import pickle
import re

import pytest
from hypothesis import given, strategies as st

from glosso.phonology import BannedClusters, TemplateError, Templates


@pytest.mark.parametrize(
    ("ban", "word", "reason"),
    [
        ("tl", "atla", "“tl” is banned."),
        ("tl", "at.la", "“tl” is banned."),
        ("tl", "at-ˈla", "“tl” is banned."),
        ("ɡi", "agí", "“gí” is banned."),
        ("#ŋ", "a ŋa", "“ŋ” is banned at the start of a word."),
        ("h#", "ah", "“h” is banned at the end of a word."),
        ("h.", "ahta", "“h” is banned at the end of a syllable."),
        ("h.", "ah", "“h” is banned at the end of a syllable."),
        (".ŋ", "aŋa", "“ŋ” is banned at the start of a syllable."),
        ("t.l", "atla", "“t.l” is banned across a syllable edge."),
        ("#a#", "a", "“a” is banned as a whole word."),
        ("NF", "ansa", "“ns” is banned by NF: it is a nasal, then a fricative."),
        ("C₁C₁", "atta", "“tt” is banned by C₁C₁: it is a consonant, then the same again."),
        ("{p,b}w", "bwa", "“bw” is banned by {p,b}w: it is p or b, then w."),
        ("[velar]i", "ki", "“ki” is banned by [velar]i: it is a sound that is [velar], then i."),
        ("h{#,C}", "ah", "“h” is banned at the end of a word."),
    ],
)
def test_a_breach_says_what_is_wrong(ban, word, reason):
    bans, templates = BannedClusters(ban), Templates("(C)V(C)")
    assert [breach.reason for breach in bans.breaches(word, templates)] == [reason]
    assert not bans.allows(word, templates)


@pytest.mark.parametrize(
    ("ban", "word"),
    [
        ("tl", "at la"),
        ("#ŋ", "aŋa"),
        ("h.", "aha"),
        ("t.l", "a.tla"),
        ("C1C1", "akta"),
        ("t", "tʰa"),
    ],
)
def test_a_ban_reaches_no_further_than_it_says(ban, word):
    assert BannedClusters(ban).breaches(word) == []
    assert BannedClusters(ban).allows(word)


def test_syllable_edges_are_those_of_the_templates():
    bans = BannedClusters("t.l")
    assert bans.allows("atla", Templates("(C)(L)V(C)"))
    assert not bans.allows("atla", Templates("(C)V(C)"))


def test_bans_know_classes_and_symbols_and_say_where():
    bans = pickle.loads(pickle.dumps(BannedClusters("Hard#", {"Hard": "th k"}, "th=θ")))
    found = bans.breaches("thath kak")
    assert [(b.found, b.start, b.end) for b in found] == [("th", 2, 3), ("k", 5, 6)]


@pytest.mark.parametrize(
    ("ban", "cause"),
    [("#", "every word"), ("#(C)", "every word"), ("Xa", "no class"), ("[vlear]", "velar")],
)
def test_a_bad_ban_is_refused(ban, cause):
    with pytest.raises(TemplateError, match=f"banned cluster.*{cause}"):
        BannedClusters(ban)


@given(st.from_regex(r"#?[CVta]{1,3}#?", fullmatch=True), st.text("tkai", min_size=1, max_size=6))
def test_bans_agree_with_a_regular_expression(ban, word):
    pattern = ban.replace("C", "[tk]").replace("V", "[ai]")
    expected = len(re.findall(f"(?={pattern})", f"#{word}#"))
    assert len(BannedClusters(ban).breaches(word)) == expected
    assert BannedClusters(ban).allows(word) == (not expected)


def test_a_sound_is_tried_against_the_start_of_each_ban_only_once():
    """A language's unheard clusters make thousands of bans, which the generator walks through."""
    asked = []
    banned = BannedClusters(
        "Xk", {"X": lambda sound: asked.append(str(sound)) or str(sound) == "t"}
    )
    assert banned.allows("tatta") and not banned.allows("atka")
    assert sorted(asked) == ["a", "k", "t"]
