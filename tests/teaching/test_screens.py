"""What the student's and the lecturer's screens keep and show."""

import pytest

import glosso
from glosso.teaching import Answers, ProblemSet

PROBLEMS = ProblemSet("otter", "class 1, rule 1", lessons=[3])
CLASS, RULE = PROBLEMS.exercises("Ana")


@pytest.fixture
def screen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = glosso.exercises(PROBLEMS)
    screen._on_sign_in("Ana")
    return screen


def on_disk(exercise):
    return Answers.load("answers/ana.answers.json").to(exercise)


def test_an_answer_is_handed_in_though_it_was_never_checked(screen):
    screen._on_jot(RULE.id, RULE.key)
    assert screen._frame()["exercises"][1]["verdict"] is None
    assert PROBLEMS.mark("answers").to_frame().loc["Ana", "total"] == 1


def test_typing_replaces_a_wrong_answer_but_never_a_right_one(screen):
    screen._on_check(RULE.id, "a > u")
    screen._on_jot(RULE.id, "a > i")
    assert (on_disk(RULE), screen._frame()["exercises"][1]["answer"]) == ("a > i", "a > u")
    screen._on_check(RULE.id, RULE.key)
    screen._on_jot(RULE.id, "a >")
    assert on_disk(RULE) == RULE.key


def test_an_emptied_box_hides_no_answer_from_another_computer(screen):
    (earlier := Answers("Ana")).give(RULE, RULE.key)
    earlier.save("answers/earlier.json")
    screen._on_jot(CLASS.id, CLASS.key)
    screen._on_jot(RULE.id, "")
    assert PROBLEMS.mark("answers").to_frame().loc["Ana", "total"] == 2


def test_what_was_typed_before_signing_in_spoils_no_saved_answer(screen):
    lesson = glosso.lesson(3)
    first, second = lesson.exercise("warm-up"), lesson.exercise("grimm")
    first._on_check("lesson 3/warm-up", "s > r / V_V")
    lesson._on_sign_out()
    first._on_jot("lesson 3/warm-up", "s")
    second._on_jot("lesson 3/grimm", "p > f")
    lesson._on_sign_in("Ana")
    assert [on_disk(each._exercise) for each in (first, second)] == ["s > r / V_V", "p > f"]
    assert first._frame()["exercises"][0]["verdict"]["right"]


def test_the_datas_own_sounds_are_offered_where_an_answer_needs_them(screen):
    lesson = glosso.lesson(3)
    keys = {
        name: [key["ipa"] for key in lesson.exercise(name)._frame()["exercises"][0]["keys"]]
        for name in ("grimm", "cousins", "accent")
    }
    assert "θ" in keys["grimm"] and keys["cousins"] == keys["accent"] == []


def test_a_deleted_set_leaves_the_list_and_its_answers_can_still_be_marked(screen):
    screen._on_check(RULE.id, RULE.key)
    seminar = glosso.seminar()
    seminar._on_new("week-1")
    seminar._use(PROBLEMS)
    seminar._on_delete("otter")
    assert list(glosso.seminar()._frame()["sets"]) == ["week-1"]
    assert (seminar.problems.seed, "otter" in seminar._frame()["sets"]) == ("week-1", False)
    with pytest.raises(glosso.GlossoError, match="no longer open"):
        seminar._on_delete("otter")
    copy = ProblemSet.load("seminar/deleted/otter/otter.exercises.json")
    assert copy.mark("answers").to_frame().loc["Ana", "total"] == 1
    seminar._on_restore()
    assert glosso.seminar()._frame()["sets"].keys() == {"week-1", "otter"}
    assert seminar.problems.code == PROBLEMS.code


def test_deleting_the_only_set_leaves_a_new_one(screen):
    seminar = glosso.seminar()
    seminar._on_title("Week 1")
    seminar._on_delete(old := seminar.problems.seed)
    frame = seminar._frame()
    assert (list(frame["sets"]), frame["deleted"]) == ([frame["seed"]], "Week 1")
    assert frame["seed"] != old


def test_the_lecturer_sees_each_answer_with_its_data_and_key(screen):
    screen._on_check(CLASS.id, "hihg")
    glosso.lesson(3).exercise("warm-up")._on_check("lesson 3/warm-up", "s > r")
    seminar = glosso.seminar()
    seminar._use(PROBLEMS)
    seminar._on_mark("answers")
    table = seminar._frame()["marks"]
    assert [(part["title"], part["exercises"][1]) for part in table["parts"]] == [
        ("Exercises", "State the rule"),
        ("Lesson 3", "A first rule"),
    ]
    assert table["scripts"][0]["marks"][:4] == [(0, True), None, None, (0, False)]
    assert (table["reports"], len(seminar.marks.reports)) == ([], 1)
    own, lesson = seminar._on_work(0)
    assert (own["answered"][0]["given"], own["missing"]) == (CLASS.given, [2])
    assert (lesson["answered"][0]["number"], lesson["answered"][0]["solution"]) == (
        2,
        "s > r / V_V",
    )
    seminar._on_class("Ana\nBen")
    assert seminar._frame()["marks"] is None


def test_the_key_numbers_lesson_5_as_the_screen_does(screen, tmp_path):
    ProblemSet("otter", (), lessons=[5]).key([], "key.html")
    assert "5. No way back" in (tmp_path / "key.html").read_text("utf-8")


def test_a_code_from_the_board_may_have_o_for_0():
    assert ProblemSet.from_code("comet-c1r101alr2a2-7o").code == "comet-c1r1o1a1r2a2-70"


def test_no_answer_file_has_the_name_of_a_windows_device():
    assert Answers("Con").file_name == "con-1.answers.json"
