import json
import shutil

import openpyxl
import pytest

from glosso import GlossoError
from glosso.teaching import Answers, ProblemSet
from glosso.teaching.lessons import lesson

PROBLEMS = ProblemSet("otter", "class 1, order 1", lessons=[2])


def hand_in(folder, name, *texts, file=None):
    answers = Answers(name)
    for exercise, text in zip(PROBLEMS.exercises(name), texts or (None, None), strict=False):
        answers.give(exercise, text or exercise.key)
    return answers.save(folder / file if file else folder)


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")


def test_a_folder_becomes_a_table(tmp_path):
    path = hand_in(tmp_path, "lópez, ana")
    answers = Answers.load(path)
    answers.give(lesson(2).exercises[1], "V CV")
    answers.save(path)
    hand_in(tmp_path, "Ben", "[click]")
    marks = PROBLEMS.mark(tmp_path, "Name\nAna\tLópez\nBen\n\nCleo\n")
    frame = marks.to_frame()
    assert frame["total"].fillna(-1).to_dict() == {"Ana López": 3, "Ben": 0, "Cleo": -1}
    assert frame.loc["Ana López", "lesson 2/hawaiian"] == 1
    assert frame.loc["Ben", ["class-1", "order-1"]].isna().tolist() == [False, True]
    assert not marks.reports


def test_no_bad_file_stops_the_rest(tmp_path):
    good = hand_in(tmp_path, "Ana").read_bytes()
    for name, data in {
        "cut.json": good[:-20],
        "empty.json": b"",
        "essay.pdf": b"%PDF-1.7\n\xff\xfe\0",
        "deep.json": b"[" * 100_000,
        "huge.json": b" " * 2**21,
        "newer.json": good.replace(b'"version": 1', b'"version": 2'),
        "nameless.json": good.replace(b'"Ana"', b'" "'),
        "typed.json": good.replace(b'"Ana"', b"7"),
        "other.json": good.replace(b"otter/", b"heron/"),
        "set.json": PROBLEMS._to_bytes(),
        "bad.zip": b"PK",
        ".DS_Store": b"\0",
    }.items():
        (tmp_path / name).write_bytes(data)
    hand_in(tmp_path, "Ben", "[", None)
    marks = PROBLEMS.mark(tmp_path)
    assert marks.to_frame()["total"].to_dict() == {"Ana": 2, "Ben": 1}
    expected = {
        "bad.zip": "not a whole ZIP",
        "ben.answers.json": "class-1 got 0",
        "cut.json": "cut short",
        "deep.json": "not a student’s answers",
        "empty.json": "empty",
        "essay.pdf": "not a student’s answers",
        "huge.json": "over the limit",
        "nameless.json": "names no student",
        "newer.json": "version 2",
        "other.json": "only to heron",
        "set.json": "but a set of exercises",
        "typed.json": "damaged",
    }
    assert [report.file for report in marks.reports] == list(expected)
    assert all(expected[file] in problem for file, problem in marks.reports), marks.reports


@pytest.mark.parametrize("changes", [["(repeat): a > aa"], ["["], []])
def test_a_forged_game_spoils_only_its_own_file(tmp_path, changes):
    hand_in(tmp_path, "Ana")
    game = {"changes": changes, "words": [["ka", "dog", 0]]}
    given = {"lesson 5/latecomers": {"text": "before"}}
    edit(hand_in(tmp_path, "Ben"), game=game, answers=given)
    marks = ProblemSet("otter", "class 1", lessons=[5]).mark(tmp_path)
    assert marks.to_frame().loc["Ana", "total"] == 1
    assert [file for file, _ in marks.reports] == ["ben.answers.json"]


def test_marks_in_a_file_count_for_nothing(tmp_path):
    path = hand_in(tmp_path, "Ana", "[click]")
    edit(path, total=2, answers={"otter/class-1": {"text": "[click]", "mark": 1, "right": True}})
    assert PROBLEMS.mark(tmp_path).to_frame().loc["Ana", "total"] == 0


def test_a_copied_file_is_noticed(tmp_path):
    edit(hand_in(tmp_path, "Ana"), student="Benn")
    problems = [problem for _, problem in PROBLEMS.mark(tmp_path, ["Ana", "Ben"]).reports]
    assert "not on the class list, but was marked. Did you mean “Ben”?" in problems[0]
    assert "class-1, order-1 were given to other data" in problems[1]


def test_the_later_of_two_files_counts(tmp_path):
    edit(hand_in(tmp_path, "Ana", "[click]", file="z.json"), saved="2001-01-01T00:00:00+00:00")
    hand_in(tmp_path, "ANA", file="a.json")
    marks = PROBLEMS.mark(tmp_path)
    assert marks.to_frame()["total"].tolist() == [2]
    assert [(file, "other answers" in why) for file, why in marks.reports] == [("z.json", True)]


def test_a_platforms_zip_of_folders_resaved_by_notepad(tmp_path):
    (folder := tmp_path / "in" / "Ana_1234_submission").mkdir(parents=True)
    path = hand_in(folder, "Ána")
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    archive = shutil.make_archive(tmp_path / "all", "zip", tmp_path / "in")
    for source in (archive, tmp_path / "in"):
        assert PROBLEMS.mark(source).to_frame()["total"].to_dict() == {"Ána": 2}


def test_text_stays_text_in_a_spreadsheet(tmp_path):
    hand_in(tmp_path, "=SUM(A1)", "+click", None)
    marks = PROBLEMS.mark(tmp_path)
    marks.save(tmp_path / "marks.csv")
    marks.save(tmp_path / "marks.xlsx")
    assert '\n"\'=SUM(A1)",0,1,' in (tmp_path / "marks.csv").read_text("utf-8-sig")
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    cells = [book["Marks"]["A2"], book["Marks"]["C2"], book["Answers"]["D2"]]
    assert [(c.value, c.data_type) for c in cells] == [("=SUM(A1)", "s"), (1, "n"), ("+click", "s")]


def test_a_file_of_version_1_opens(tmp_path):
    (tmp_path / "ana.answers.json").write_text(
        '{"format": "glosso-answers", "version": 1, "student": "Ana", "saved": "2027-01-15",'
        ' "answers": {"lesson 2/hawaiian": {"text": "(C)V", "exercise": "00000000"}}}',
        encoding="utf-8",
    )
    assert PROBLEMS.mark(tmp_path).to_frame().loc["Ana", "total"] == 1


def test_two_names_that_would_share_exercises_are_refused(tmp_path):
    with pytest.raises(GlossoError, match="line 2: “Wei Li” and “Li Wei”"):
        PROBLEMS.mark(tmp_path, ["Li Wei", "Wei Li"])


def test_a_misspelt_name_is_marked_on_what_its_student_saw_and_in_their_row(tmp_path):
    for name in ("Ana Lopes", "Kathy Zhou", "José García", "Jon Smith", "Li Wei 2", "Guest"):
        hand_in(tmp_path, name)
    listed = ["Ana López", "Cathy Zhou", "José Luis García", "John Smith", "Joan Smith", "Li Wei 1"]
    marks = PROBLEMS.mark(tmp_path, listed)
    assert marks.to_frame()["total"].dropna().to_dict() == dict.fromkeys(
        [*listed[:3], "Guest", "Jon Smith", "Li Wei 2"], 2
    )
    assert marks.reports[2].problem.endswith("Is this John Smith or Joan Smith?")
    assert len(marks.reports) == 6 and not any("other data" in why for _, why in marks.reports)


def test_a_platforms_folder_tells_whose_a_file_is(tmp_path):
    for name in ("Katherine Jones_17_file", "Hana Sato_18_file"):
        (tmp_path / name).mkdir()
    hand_in(tmp_path / "Katherine Jones_17_file", "Kate")
    (tmp_path / "Hana Sato_18_file" / "work.json").touch()
    frame = PROBLEMS.mark(tmp_path, ["Katherine Jones", "Hana Sato", "Ben Sato"]).to_frame()
    assert frame["total"].fillna(-1).tolist() == [2, -1, -1]
    assert frame["notes"].tolist()[1:] == [
        "Not marked. The file is empty. (Hana Sato_18_file/work.json)",
        "Nothing handed in.",
    ]


def test_files_from_two_computers_add_up(tmp_path):
    home = Answers("Ana")
    home.give(lesson(2).exercises[1], "(C)V")
    home.give(PROBLEMS.exercises("Ana")[0], "[click]")
    edit(home.save(tmp_path / "home.json"), saved="2001-01-01T00:00:00+00:00")
    hand_in(tmp_path, "Ana")
    marks = PROBLEMS.mark(tmp_path)
    assert marks.to_frame()["total"].tolist() == [3]
    assert "only where that had no answer" in marks.reports[0].problem


def test_a_students_zip_within_the_platforms(tmp_path):
    for name in ("own", "in"):
        (tmp_path / name).mkdir()
    hand_in(tmp_path / "own", "Ana")
    shutil.make_archive(tmp_path / "in" / "homework", "zip", tmp_path / "own")
    (tmp_path / "in" / "ben.ipynb").write_text("{}", encoding="utf-8")
    marks = PROBLEMS.mark(shutil.make_archive(tmp_path / "all", "zip", tmp_path / "in"))
    assert marks.to_frame()["total"].to_dict() == {"Ana": 2}
    assert marks.reports[0].problem.endswith("Ask for the file that ends in .answers.json.")


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("ID\tFirst name\tSurname\tEmail\ns1234567\tAna\tLópez\tal@example.org", ["Ana López"]),
        ('"López, Ana",20271234\nBen Okoro <ben@example.org>', ["López, Ana", "Ben Okoro"]),
        ("Li Wei\t2\n20271234", ["Li Wei 2", "20271234"]),
    ],
)
def test_a_registers_other_columns_are_no_part_of_a_name(tmp_path, pasted, names):
    assert PROBLEMS.mark(tmp_path, pasted).to_frame().index.tolist() == names
