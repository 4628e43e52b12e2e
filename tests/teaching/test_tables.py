"""Each table's language reaches its own students, for lesson 5."""

from base64 import b64encode

import pytest

import glosso
from glosso import GlossoError
from glosso.teaching import ProblemSet
from glosso.widgets.teaching import games


def language(players, change):
    made = glosso.Language("Ours", notes=f"Made in a game of Glossotechnia by {players}.")
    made.lexicon.add_many([("kɑtɑ", "dog"), ("muki", "fish"), ("kɑlu", "sun"), ("simɑ", "eye")])
    made.evolve(change)
    return made


def upload(lesson, name, data):
    lesson._transfer.begin(name, len(data))
    lesson._transfer.receive(b64encode(data))
    lesson._on_upload_game()


@pytest.fixture
def shared_zip(tmp_path, monkeypatch):
    """What the lecturer downloads. The test then goes on at a student's computer."""
    tables = {
        "table-1": language("Ana and Ben", "k > x"),
        "table-2": language("Cleo, Dev and Eve", "m > n"),
        "table-3": language("Fay, Ben S and Gus", "p > f"),
    }
    (played := tmp_path / "games" / "glossotechnia-class").mkdir(parents=True)
    for name in tables:
        (played / f"{name}.jsonl").touch()
    with monkeypatch.context() as lecturer:
        lecturer.chdir(tmp_path)
        lecturer.setattr(games, "_read", lambda path: tables[path.stem])
        seminar = glosso.seminar()
        [warning] = seminar._on_tables(*seminar._on_classes())["warnings"]
    assert "table-3" in warning and "the lesson adds two" in warning
    (tmp_path / "student").mkdir()
    monkeypatch.chdir(tmp_path / "student")
    return seminar._transfer.download


@pytest.mark.parametrize(("student", "rule"), [("Ben Okoro", "k > x"), ("Dev Patel", "m > n")])
def test_a_student_gets_their_own_table(shared_zip, student, rule):
    lesson = glosso.lesson(5)
    shown = lesson.exercise("rule")
    upload(lesson, "class.zip", shared_zip)
    lesson._on_sign_in(student)
    assert shown._exercise.key == glosso.lesson(5)._named("rule").key == rule


def test_another_table_can_be_chosen_and_is_the_one_marked(shared_zip):
    lesson = glosso.lesson(5)
    lesson._on_sign_in("Ana")
    upload(lesson, "class.zip", shared_zip)
    lesson.exercise("rule")._on_check("lesson 5/rule", "k > x")
    lesson._on_game("games/table-2.glosso")
    again = glosso.lesson(5)
    typed = again._named("forwards").key.replace("ɑ", "a")
    again.exercise("forwards")._on_check("lesson 5/forwards", typed)
    marks = ProblemSet("otter", (), lessons=[5]).mark("answers")
    assert (marks.to_frame().loc["Ana", "total"], marks.reports) == (1, ())


@pytest.mark.parametrize(
    ("name", "cause"), [("essay.pdf", "no game in this"), ("../Torn.glosso", "torn.glosso was")]
)
def test_a_file_that_is_no_game_is_refused(shared_zip, name, cause):
    with pytest.raises(GlossoError, match=cause):
        upload(glosso.lesson(5), name, b"{")


def test_the_computers_game_has_words_to_date():
    key = glosso.teaching.our_game.exercises(games.played_by_computers().played)[-1].key
    assert set(key.split()) == {"before", "after"}


def test_a_game_with_no_sound_change_is_given_a_history_and_can_be_marked(shared_zip):
    lesson = glosso.lesson(5)
    lesson._on_sign_in("Fay Lee")
    upload(lesson, "class.zip", shared_zip)
    assert lesson._frame()["game"]["aged"] and "Glosso has let" in lesson._named("rule").prompt
    assert [word.root for word in lesson.language.lexicon][:4] == ["kɑtɑ", "muki", "kɑlu", "simɑ"]
    assert set(lesson._named("latecomers").key.split()) == {"before", "after"}
    assert len(list(glosso.Language.load("games/table-3.glosso").history)) == 1
    for name in ("rule", "forwards", "backwards", "latecomers"):
        key = glosso.lesson(5)._named(name).key
        lesson.exercise(name)._on_check(f"lesson 5/{name}", key)
    marks = ProblemSet("otter", (), lessons=[5]).mark("answers")
    assert (marks.to_frame().loc["Fay Lee", "total"], marks.reports) == (4, ())


@pytest.mark.parametrize("words", ["ʘy yʘ ʘyʘy ʘyʘ", "ə ʔə ʔəʔ əʔə", "ta ta ta ta"])
def test_any_few_words_can_be_given_a_history(words):
    bare = glosso.Language("Ours")
    bare.lexicon.add_many([(word, f"thing {n}") for n, word in enumerate(words.split())])
    made = glosso.teaching.our_game.exercises(games.given_game(bare).played)
    assert all(exercise.check(exercise.key) for exercise in made)


def test_a_game_that_had_hardly_begun_says_so():
    with pytest.raises(GlossoError, match="It has 0 words, too few"):
        games.given_game(glosso.Language("Ours"))


@pytest.mark.parametrize(
    ("student", "table", "doubt"),
    [("Ben Sato", "table 3", ""), ("Ben Okoro", "table 1", ""), ("Zoë Sato", "table", "Your name")],
)
def test_an_initial_tells_namesakes_apart_and_a_stranger_is_warned(
    shared_zip, student, table, doubt
):
    lesson = glosso.lesson(5)
    lesson._on_sign_in(student)
    upload(lesson, "class.zip", shared_zip)
    game = lesson._frame()["game"]
    assert game["label"].startswith(table) and game["doubt"][:9] == doubt and game["changed"]
    assert not glosso.lesson(5)._frame()["game"]["changed"]
