"""What years of editing leave in a conlanger's spreadsheet."""

import datetime

import pytest

from tests.formats.importing import pairs, read, told, workbook

WORDS = [f"k{vowel}{end},thing {vowel}{end}" for vowel in "aiu" for end in "nmlrst"]


def sheet(*rows):
    return "\n".join(["Word,Meaning", *WORDS[:9], *rows, *WORDS[9:]])


@pytest.mark.parametrize("title", ["BODY PARTS", "Verbs:", "== kin ==", "\nAnimals"])
def test_a_sections_title_is_no_word(title):
    reading = read(sheet(title))
    assert len(reading.records) == len(WORDS)
    assert f"like a title: “{title.strip()}”" in told(reading, "skipped")


@pytest.mark.parametrize("word", ["sulo", "Sulo", "\nsulo", "ka:"])
def test_a_word_with_no_meaning_is_no_title(word):
    assert (word.strip(), "") in pairs(read(sheet(word)))


def test_capitals_are_no_title_in_a_language_that_is_written_in_them():
    assert ("SULO", "") in pairs(read(sheet("sulo").upper()))


def test_a_placeholder_is_no_word_and_a_remark_is_a_note():
    reading = read(sheet("???,butterfly", "sulo (arch.),bronze", "ka (ni),and"))
    assert "butterfly" in told(reading, "skipped")
    assert [(r.form, r.notes) for r in reading.records[9:11]] == [
        ("sulo", "arch."),
        ("ka (ni)", ""),
    ]


def test_short_and_full_names_of_a_part_of_speech_are_one():
    labels = ["n", "n", "noun", "N.", "noun", "n", "vt", "v"]
    reading = read("Word,PoS\n" + "\n".join(f"ka{'n' * i},{x}" for i, x in enumerate(labels)))
    assert [record.part_of_speech for record in reading.records] == ["n"] * 6 + ["vt", "v"]
    assert "row 4: “noun” was read as “n”, here and in 1 other word." in told(reading)


@pytest.mark.parametrize(
    ("rows", "forms"),
    [
        (
            ["kata,'ka.ta", "anu,a'nu", "alma,al'ma", "'ama,'ʔa.ma"],
            ["ˈka.ta", "aˈnu", "alˈma", "ˈʔa.ma"],
        ),
        (["kata,ˈka.ta", "qa,k'a", "'ama,'ama"], ["ˈka.ta", "k'a", "'ama"]),
        (["ama,'ama", "hanu,ha'nu"], ["'ama", "ha'nu"]),
        (["kā,kaː", "nī,niː", "mū,mu:"], ["kaː", "niː", "muː"]),
        (["-ka,/ka/", "ma-,ma", "si-,ʃi-"], ["-ka", "ma-", "ʃi-"]),
    ],
)
def test_a_transcription_is_read_as_it_was_meant(rows, forms):
    assert [record.form for record in read("\n".join(["Word,IPA", *rows])).records] == forms


def test_a_column_of_dates_is_one_line_of_the_report_and_a_stray_date_another():
    day = datetime.date(2021, 3, 1)
    rows = [["Word", "Meaning", "Added"], *([*row.split(","), day] for row in WORDS), [day, "sea"]]
    assert [note.where for note in read(workbook(Words=rows), "a.xlsx").report] == [
        "column 3",
        "row 20",
    ]
