import json
import re
from base64 import b64encode

import pytest

import glosso
from glosso.cli.open import copy_notebooks
from glosso.teaching import Answers, ProblemSet
from glosso.teaching.kinds.choice import Choose
from glosso.teaching.lessons import LESSONS, ids
from glosso.widgets.teaching import pupil

# Mistakes that a student might make. For the other kinds, one is made from the key.
WRONG = {
    "puff": "[stop]",
    "hiss": "[+strident]",
    "plural": "voiceless stops",
    "turkish": "[-round]",
    "2/hawaiian": "(C)V(C)",
    "japanese": "(C)(C)V(N)",
    "warm-up": "s > r / V_",
    "grimm": "p > f\nt > θ",
    "clusters": "{p,t,k} > {f,θ,x} // s_",
    "verner": "{f,θ,x,s} > {β,ð,ɣ,z} / V_V",
    "samoan": "k > ʔ\n{ʔ,h} > 0\nr > l\nw > v",
    "rule": "V > u",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    copy_notebooks(tmp_path)
    monkeypatch.chdir(tmp_path / "lessons")
    return tmp_path


def wrong_answers(exercise):
    if isinstance(exercise, Choose):
        return [letter for letter in "ABCD"[: len(exercise.options)] if letter != exercise.key]
    if exercise.control == "order":
        return [exercise.options]
    if exercise.control == "blanks":
        return [f"pu{exercise.key}"]
    return [next(text for name, text in WRONG.items() if exercise.id.endswith(name))]


def cells(path, kind):
    every = json.loads(path.read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in every if cell["cell_type"] == kind)


@pytest.mark.parametrize("number", LESSONS)
def test_each_exercise_takes_a_right_answer_and_no_wrong_one(folder, number):
    for exercise in glosso.lesson(number)._all:
        assert exercise.check(exercise.key).right, exercise.id
        for answer in wrong_answers(exercise):
            verdict = exercise.check(answer)
            assert not verdict.right and not verdict.fault, exercise.id


@pytest.mark.parametrize("number", LESSONS)
def test_a_notebook_shows_all_its_exercises_and_no_key(folder, number):
    [path] = (folder / "lessons").glob(f"{number}-*.ipynb")
    shown = re.findall(r'lesson\.exercise\("(.+)"\)', cells(path, "code"))
    assert [f"lesson {number}/{name}" for name in shown] == ids(number)
    text = cells(path, "code") + cells(path, "markdown")
    for exercise in glosso.teaching.lessons.lesson(number).exercises:
        assert exercise.after in ("", *shown)
        if exercise.control in ("line", "lines"):
            assert not re.search(rf"{re.escape(exercise.key)}[`\n]", text), exercise.id


@pytest.mark.parametrize("number", LESSONS)
def test_every_letter_that_a_blank_needs_has_a_key_beside_it(folder, number):
    lesson = glosso.lesson(number)
    for exercise in lesson._all:
        if exercise.control == "blanks":
            offered = "".join(key["ipa"] for key in lesson._shown(exercise)["keys"])
            assert {c for c in exercise.key if not c.isascii()} <= set(offered), exercise.id


def test_links_lead_somewhere_in_the_users_copy(folder):
    for path in folder.rglob("*.ipynb"):
        for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", cells(path, "markdown")):
            assert (path.parent / target).exists(), (path.name, target)


def our_game(folder):
    language = glosso.Language("Ours", notes="Made in a game of Glossotechnia.")
    language.lexicon.add_many([("kita", "dog"), ("muki", "fish"), ("kalu", "sun"), ("sima", "eye")])
    language.evolve("k > t͡ʃ / _i")
    language.lexicon.add("laki", "boat")
    (folder / "games").mkdir()
    language.save(folder / "games" / "friday.glosso")


def test_lesson_5_is_about_the_students_game_and_can_be_marked_without_it(folder):
    our_game(folder)
    (folder / "torn.glosso").write_text("{", encoding="utf-8")
    lesson = glosso.lesson(5)
    assert lesson.language.name == "Ours" and "torn.glosso was passed" in lesson._passed_over[0]
    assert ("laki", "laki", "boat", "?") in lesson._named("latecomers").rows
    lesson._on_sign_in("Ana")
    for name in ("rule", "forwards", "backwards", "latecomers"):
        lesson.exercise(name)._on_check(f"lesson 5/{name}", lesson._named(name).key)
    marks = ProblemSet("otter", (), lessons=[5]).mark(folder / "answers")
    assert (marks.to_frame().loc["Ana", "total"], marks.reports) == (4, ())


def test_answers_wait_for_a_name_and_notebooks_share_one_file(folder):
    first = glosso.lesson(3)
    assert first.exercise("clusters")._frame()["waits"]
    first.exercise("grimm")._on_check("lesson 3/grimm", "[stop] > [fricative]\nɸ > f")
    assert not first.exercise("clusters")._frame()["waits"]
    assert not (folder / "answers").exists()
    first._on_sign_in("Ana López")

    pupil._PUPILS.clear()  # Each notebook has a kernel of its own.
    second = glosso.exercises(ProblemSet("otter", "class 1"))
    second._on_check("otter/class-1", "[click]")
    first.exercise("loans")._on_check("lesson 3/loans", "B")
    saved = json.loads((folder / "answers" / "ana-lópez.answers.json").read_bytes())
    assert list(saved["answers"]) == ["lesson 3/grimm", "otter/class-1", "lesson 3/loans"]


def test_a_damaged_answer_file_is_set_aside(folder):
    lesson = glosso.lesson(1)
    lesson._on_sign_in("Ana")
    (folder / "answers" / "ana.answers.json").write_text("{mine", encoding="utf-8")
    lesson.exercise("spanish")._on_check("lesson 1/spanish", "A")
    assert (folder / "answers" / "ana.damaged").read_text("utf-8") == "{mine"
    assert "set aside" in lesson._frame()["warning"]


def test_no_key_reaches_the_students_screen(folder):
    frame = json.dumps(glosso.lesson(3).exercise("verner")._frame(), ensure_ascii=False)
    assert "faˈðeːr" in frame and "{β,ð,ɣ,z}" not in frame and "was but were" not in frame


@pytest.mark.parametrize(
    ("number", "name", "answer"),
    [
        (1, "letters", "[f]\n/n/\ns\n∫\nθ\nð\nj"),
        (1, "puff", "stops that are voiceless"),
        (1, "hiss", "strident but not labial"),
        (2, "hawaiian", "(c)v"),
        (2, "japanese", "V CV VN CVN GV GVN CGV CGVN"),
        (3, "warm-up", "/s/ > [r] / v_v"),
        (3, "warm-up", "s > r / V_V ; as in asa > ara"),
        (3, "grimm", "p>f, t>θ, k>x"),
        (3, "grimm", "p > f; t > θ; k > x;"),
        (3, "grimm", "[-voice, -continuant] > [+continuant]"),
        (3, "verner", "[fricative] > [+voice] / V[-stress](n)_"),
        (3, "verner", "{f,θ,x,s} > {ß,ð,γ,z} / V[-stress](n)_"),
        (4, "predict", "make\nkoko\nkanaka\n?uku\nlono\n'ili"),
        (4, "first", "*Aka\nKeli\nnofo\nwalu"),
        (4, "samoan", "ʔ > ø\nh > 0\nk > ?\nr > l\nw > v"),
        (4, "exceptions", "tongan\nTonga\nSamoa\nHawaii"),
    ],
)
def test_a_right_answer_is_taken_as_a_student_writes_it(folder, number, name, answer):
    assert glosso.lesson(number)._named(name).check(answer)


def test_the_vowel_chart_agrees_with_turkish_harmony(folder):
    turkish = glosso.lesson(1)._named("turkish")
    front = [each.ipa for each in glosso.segments(turkish.inventory) if "front" in each.description]
    assert front == turkish.members.split()
    assert turkish.inventory in cells(folder / "lessons" / "1-sounds.ipynb", "code")


def test_a_rule_in_english_is_told_so(folder):
    verdict = glosso.lesson(3)._named("warm-up").check("s > r between vowels")
    assert verdict.message.startswith("A rule has no words such as “between”.")


def test_a_student_goes_on_from_another_computers_file(folder):
    lesson = glosso.lesson(1)
    lesson.exercise("spanish")._on_check("lesson 1/spanish", "B")
    brought = Answers("Ana")
    brought.give(lesson._named("unnatural"), "C")
    lesson._transfer.begin("ana.json", 1)
    lesson._transfer.receive(b64encode(brought.save(folder).read_bytes()))
    lesson._on_bring()
    saved = Answers.load(folder / "answers" / "ana.answers.json")
    assert [saved.to(lesson._named(name)) for name in ("unnatural", "spanish")] == ["C", "B"]


def test_the_key_has_the_lessons_and_needs_no_class_list(tmp_path):
    ProblemSet("otter", (), lessons=[3]).key([], tmp_path / "key.html")
    assert "s &gt; r / V_V" in (tmp_path / "key.html").read_text("utf-8")
