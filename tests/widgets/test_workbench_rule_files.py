"""Rule files that are opened or pasted in the workbench."""

import base64

import pytest

import glosso
from tests.widgets.test_workbench import Screen, own_folder  # noqa: F401


@pytest.fixture
def screen():
    language = glosso.Language("Keshari")
    language.spelling = "j = y"
    language.lexicon.add("dʒaja", "sea")
    screen = Screen(language)
    screen("family.add_daughter", name="Coastal")
    return screen


def opened(screen, files):
    sent = {name: base64.b64encode(data).decode() for name, data in files.items()}
    return screen("rule_files.read", files=sent)


def test_a_file_brings_its_notation_and_its_includes(screen):
    main = b'\xef\xbb\xbf#include "base/classes.lsc"\r\nfall:\r\n  @vowel => e\r\n'
    found = opened(screen, {"classes.lsc": b"Class vowel {a}\n", "main.lsc": main})
    assert found["text"] == "Class vowel {a}\nfall:\n  @vowel => e"
    assert (found["name"], found["notation"]) == ("Main", "lexurgy")
    assert opened(screen, {"rules.txt": b"V=aeiou\ns/z/V_V"})["notation"] == "sca2"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.lsc": b'#include "b.lsc"'}, "b.lsc.*not chosen"),
        ({"a.lsc": b'#include "b.lsc"', "b.lsc": b'#include "a.lsc"'}, "including itself"),
        ({"a.lsc": b"", "b.lsc": b""}, "None of a.lsc, b.lsc includes"),
        ({"a.xlsx": b"PK\3\4\0\0"}, "a.xlsx"),
    ],
)
def test_files_that_make_no_one_text_are_refused(screen, files, cause):
    with pytest.raises(glosso.GlossoError, match=cause):
        opened(screen, files)


def test_pasted_lexurgy_is_recognised_even_with_a_mistake(screen):
    problem = screen.write("Class vowel {a}\nfall:\n  @vowl => e")["problem"]
    assert problem["fits"] == "lexurgy"


def test_a_deromanizer_that_alters_sounds_is_pointed_out(screen):
    screen.write("Deromanizer:\n  j => dʒ", notation="lexurgy")
    [warning] = screen("changes.effect", change=screen.frame["stages"][0]["id"])["warnings"]
    assert warning["line"] == 1 and "alters 1 of them" in warning["cause"]


def fixes(screen):
    effect = screen("changes.effect", change=screen.frame["stages"][-1]["id"])
    return [each["fix"]["title"] for each in effect["warnings"] if "fix" in each]


@pytest.mark.parametrize(
    ("notation", "rules"),
    [
        ("lexurgy", "voicing:\n  t => d / a _ a"),
        ("lexurgy", "Feature +stress\nDiacritic ˈ [+stress]\nSyllables:\n  explicit\nv:\n  t => d"),
        ("sca2", "t/d/a_a"),
    ],
)
def test_marks_that_a_rule_file_does_not_expect_are_taken_out_before_it(screen, notation, rules):
    parent = screen.bench.language.parent
    parent.lexicon.add("ˈka.ta", "boat")
    screen.write(rules, notation=notation)
    assert fixes(screen) == ["Take them out first"]
    screen("changes.unmark", change=screen.frame["stages"][-1]["id"])
    assert (screen.forms()[-1], parent.lexicon["boat"].form) == ("kada", "ˈka.ta")
    assert fixes(screen) == []


def test_a_new_sound_that_has_no_letters_is_pointed_out(screen):
    screen.write("j > l")
    assert fixes(screen) == []
    screen.write("j > ʎ")
    assert fixes(screen) == ["Go to Spelling"]
    screen("sounds.respell", text="ʎ = ll", burst="2")
    assert fixes(screen) == []
