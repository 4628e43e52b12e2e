"""What a dictionary leaves out, how it tells a long history, and an export's progress."""

import pytest

import glosso
from glosso import formats
from glosso.formats.dictionary.compiling import compile_book
from glosso.formats.prose import plain


@pytest.fixture
def coastal():
    parent = glosso.Language("Keshari")
    parent.spelling = "ʃ = sh"
    parent.lexicon.add("ʃika", "boat", notes="check this", fields={"Source": "notebook 3"})
    parent.add_daughter("Hill").evolve("k > h")
    return parent.add_daughter("Coastal")


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ("notes", "check this"),
        ("fields", "notebook 3"),
        ("field:Source", "notebook 3"),
        ("cognates", "Cognates</i>"),
        ("etymologies", "from Keshari <"),
        ("sketch", "Consonants"),
    ],
)
def test_a_dictionary_omits_what_it_is_asked_to(coastal, part, text):
    assert text in formats.to_bytes(coastal, ".html").decode()
    assert text not in formats.to_bytes(coastal, ".html", omit=[part]).decode()


@pytest.mark.parametrize(("ending", "omit"), [(".html", ["note"]), (".csv", ["notes"])])
def test_what_cannot_be_omitted_is_refused(coastal, ending, omit):
    with pytest.raises(glosso.GlossoError, match="omit"):
        formats.to_bytes(coastal, ending, omit=omit)


def test_a_long_stage_is_told_and_counted_rule_by_rule(coastal):
    idle = "".join(f"idle-{name}:\n  q => x\n" for name in "abcde")
    rules = f"raising:\n  a => e\n  i => y\n{idle}Romanizer:\n  ʃ => x"
    coastal.history.add(rules, notation="lexurgy")
    book = compile_book(coastal)
    sections = {section.title: section.blocks for section in book.sections}
    first = sections["History"][1].rows[0]
    assert list(map(plain, first)) == ["1", "raising\na => e\ni => y", "1 word"]
    assert book.counts.endswith("6 sound changes")


def test_a_romanizer_gives_the_table_of_letters(coastal):
    coastal.parent.inventory = "ʃ k i a"
    coastal.history.add("Romanizer:\n  ʃ => x", notation="lexurgy")
    assert "| /ʃ/   | **x**   | xika ‘boat’ |" in formats.to_markdown(coastal)


def test_only_a_romanizer_takes_over_the_spelling_and_an_empty_stage_leaves_it(coastal):
    stage = coastal.history.add("Deromanizer:\n  i => e\n", notation="lexurgy")
    assert coastal.lexicon["boat"].spelling == "sheka"
    coastal.history.edit(stage, "lowering:\n  i => e\nRomanizer:\n  ʃ => x")
    coastal.history.add("")
    assert coastal.lexicon["boat"].spelling == "xeka"


@pytest.mark.parametrize("ending", [".html", ".csv", ".xlsx", ".apkg", ".zip"])
def test_an_export_counts_its_words(coastal, ending):
    steps = []
    formats.to_bytes(coastal, ending, progress=lambda *step: steps.append(step[1:]))
    assert steps[:2] == [(0, 1), (1, 1)]
