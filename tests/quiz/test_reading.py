"""Teachers' spreadsheets, as they are really saved."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import pytest
from openpyxl import Workbook

from glosso import GlossoError
from glosso.cli import main
from glosso.games.quiz.cards import Card
from glosso.games.quiz.packs import load_pack

ROWS = [
    ["Category", "Level", "Question", "Answer", "Accept", "Wrong", "Kind"],
    ["Food", "1", '"Café" is, we say; French for?', "coffee", "a coffee", "tea|milk|rum", "open"],
    ["Time", "2", "Which is a suffix?", "-ing", "", "un- | re-", "choice"],
]
CARDS = (
    Card(0, 1, "open", ROWS[1][2], "coffee", ("a coffee",), ("tea", "milk", "rum")),
    Card(1, 2, "choice", "Which is a suffix?", "-ing", (), ("un-", "re-")),
)


def as_text(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def as_workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(file)
    return file.getvalue()


def as_ods(**sheets):
    """As LibreOffice writes it: typed numbers, a paragraph a line, and runs of empty cells."""

    def cell(text):
        typed = f'office:value-type="float" office:value="{text}"' if text.isdigit() else ""
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
        return f"<table:table-cell {typed}>{lines}</table:table-cell>"

    padding = '<table:table-cell table:number-columns-repeated="1017"/>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(
            f"<table:table-row>{''.join(map(cell, r))}{padding}</table:table-row>" for r in rows
        )
        + f'<table:table-row table:number-rows-repeated="1048570">{padding}</table:table-row>'
        + "</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml", f"<office:document-content {spaces}>{body}</office:document-content>"
        )
    return file.getvalue()


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(content, name="pack.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


RENAMED = [
    ["TOPIC ", "Difficulty", "question:", "Correct answer", "Also accept", "Distractors", "Type"],
    ["Food", "Ticklish", *ROWS[1][2:6], "Short answer"],
    ["Time", "Level 2", *ROWS[2][2:6], "Multiple choice"],
]
SAVED = {
    "excel.csv": as_text(ROWS).encode("utf-8-sig"),
    "european.csv": as_text(ROWS, ";").encode("cp1252"),
    "unicode.txt": as_text(ROWS, "\t").encode("utf-16"),
    "unquoted.tsv": "\n".join(map("\t".join, ROWS)),
    "titled.csv": as_text([["Year 9 quiz"], [], *(["", *row, ""] for row in ROWS), ["", ""]]),
    "reversed.csv": as_text([row[::-1] for row in ROWS]),
    "pasted-twice.csv": as_text([*ROWS[:2], ROWS[0], ROWS[2]]),
    "renamed.csv": as_text(RENAMED),
    "book.xlsx": as_workbook(Notes=[["To do"]], Cards=ROWS),
    "book.ods": as_ods(Notes=[["To do"]], Cards=ROWS),
    "lines-in-a-cell.ods": as_ods(Cards=[[c.replace("|", "\n") for c in row] for row in ROWS]),
    "sheet-a-category.ods": as_ods(
        Food=[ROWS[0][1:], ROWS[1][1:]], Time=[ROWS[0][1:], ROWS[2][1:]]
    ),
    "sheet-a-category.xlsx": as_workbook(
        Food=[ROWS[0][1:], ROWS[1][1:]], Time=[ROWS[0][1:], ROWS[2][1:]]
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_the_same_cards_however_they_are_saved(name, saved):
    pack = load_pack("league", saved(SAVED[name], name))
    assert (pack.categories, pack.cards) == (("Food", "Time"), CARDS)


def test_a_fault_in_an_ods_file_is_traced_to_its_sheet_and_row(saved):
    book = as_ods(Notes=[["To do"]], Cards=[*ROWS, [], ["Food", "3", "Why?", "so"]])
    with pytest.raises(GlossoError, match="sheet “Cards”, row 5: “3” is no level"):
        load_pack("league", saved(book, "pack.ods"))
    with pytest.raises(GlossoError, match=r"cut\.ods"):
        load_pack("league", saved(book[: len(book) // 2], "cut.ods"))


def test_two_columns_are_enough_for_either_game(saved):
    for game in ("league", "ludica"):
        pack = load_pack(game, saved("Question,Answer\nUno?,one\n"))
        assert (pack.categories, pack.cards) == (("General",), (Card(0, 1, "open", "Uno?", "one"),))


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3\nQ?,b,a,,c",
        "Question,Option A,Option B,Option C,Answer\nQ?,a,b,c,B",
        'Question,Answer,Wrong\nQ?,b,"a\nc"',
    ],
)
def test_options_in_several_columns_or_lines(text, saved):
    assert load_pack("league", saved(text)).cards == (
        Card(0, 1, "choice", "Q?", "b", wrong=("a", "c")),
    )


def test_an_answer_given_by_letter_is_not_misled_by_an_empty_option(saved):
    text = "Question,Option A,Option B,Option C,Option D,Answer\nQ?,w,,y,z,C"
    assert load_pack("league", saved(text)).cards[0].answer == "y"
    with pytest.raises(GlossoError, match="row 2: The answer “A” could be an option or a letter"):
        load_pack("league", saved("Question,Option A,Option B,Answer\nQ?,the,a,A"))


FAULTY = """\
category,level,kind,question,answer,wrong
A,1,open,Fine?,yes,
A,3,open,Level?,yes,
A,1,riddle,Kind?,yes,
A,1,open,No answer?,,
A,1,choice,No options?,yes,
A,1,choice,Both?,yes,no|yes
A,1,spelling,Spell rhythm.,rhythm,
A,2,open,fine?,no,
,1,open,No category?,yes,
A,1,open,Red, white or blue?,red,white

A,1,roleplay,Act.,,
"""


def test_every_problem_is_named_by_row_and_cause(saved, capsys):
    assert main(["packs", saved(FAULTY), "--game", "league", "--json"]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out) == []
    causes = {
        3: "“3” is no level",
        4: "“riddle” is no kind",
        5: "The answer is missing",
        6: "A choice needs wrong options",
        7: "“yes” is listed as both right and wrong",
        8: "The word “rhythm” is in the question",
        9: "It asks the same as row 2",
        10: "It has no category",
        11: "“white” stands in a column that has no heading",
        13: "A roleplay card is for Lingua Ludica",
    }
    for row, cause in causes.items():
        assert f"pack.csv, row {row}: {cause}" in err
    assert "row 2:" not in err
    with pytest.raises(GlossoError, match=r"(?s)row 3.*row 13"):
        load_pack("league", "pack.csv")


def test_a_slip_in_a_category_is_blamed_on_its_row(saved):
    names = ["Nuons", *["Nouns", "Verbs", "Food", "Time", "Town"] * 2]
    text = "category,question,answer\n" + "".join(f"{n},Q{at},A\n" for at, n in enumerate(names))
    with pytest.raises(GlossoError, match=r"row 2: “Nuons” is one .* Did you mean “Nouns”\?$"):
        load_pack("league", saved(text))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "is empty"),
        ("a.csv", b"Question,Answer\n", "no cards under them"),
        ("a.csv", b"Question,Anser\nQ,A", "row 1: No column is headed Answer"),
        ("a.csv", b'Question,Answer\n"Q,A\nR,B', "line 2: A quotation mark opens"),
        ("a.xlsx", b"PK\x03\x04 and no more", "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "old Excel file"),
        ("a.glosso", b"{", "a.glosso"),
    ],
)
def test_a_file_that_is_no_pack(name, content, cause, saved):
    with pytest.raises(GlossoError, match=cause):
        load_pack("league", saved(content, name))


def test_a_folder_passes_over_no_spreadsheet(tmp_path):
    (tmp_path / "a.csv").write_text("Question,Answer\nUno?,one\n", "utf-8")
    book = Workbook()
    for row in (["Question", "Answer"], ["Dos?", "two"]):
        book.active.append(row)
    book.save(tmp_path / "b.xlsm")
    assert [card.answer for card in load_pack("league", str(tmp_path)).cards] == ["one", "two"]
    (tmp_path / "c.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(GlossoError, match=r"c\.xls: This is an old Excel file"):
        load_pack("league", str(tmp_path))


def test_a_mistyped_name_gets_a_suggestion():
    with pytest.raises(GlossoError, match="Did you mean “junior”"):
        load_pack("league", "junoir")


def test_warnings_do_not_stop_a_pack_and_one_bad_file_does_not_hide_another(saved, capsys):
    text = "Question,Answer,Wrong,Pictur\nIs a noun a word?,noun,x,\nQ?,a long and careful one,no,"
    assert main(["packs", "missing.csv", saved(text), "--json"]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out) == [{"game": "league", "pack": "pack", "count": 2}]
    assert "missing.csv: There is no such file" in err
    assert "row 1: warning: The column “Pictur” is not used. Did you mean “picture”?" in err
    assert "row 2: warning: The answer “noun” is in the question" in err
    assert "row 3: warning: The answer is over twice as long" in err


@pytest.mark.parametrize("game", ["league", "ludica"])
def test_the_template_is_a_sound_pack_and_overwrites_nothing(game, saved, capsys):
    for name in ("t.csv", "t.xlsx"):
        assert main(["packs", "--template", name, "--game", game]) == 0
        capsys.readouterr()
        assert main(["packs", name, "--json"]) == 0
        assert capsys.readouterr() == (f'[{{"game": "{game}", "pack": "t", "count": 6}}]\n', "")
    assert load_pack(game, "t.csv") == load_pack(game, "t.xlsx")
    assert main(["packs", "--template", "t.csv"]) == 2
