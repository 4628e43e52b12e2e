"""The Analysis tab's requests, sent as its screen sends them."""

import threading
import time

import pytest

import glosso
from glosso.widgets.workbench import questions
from tests.widgets.test_workbench import Screen, own_folder  # noqa: F401

RULES = {"rules": "", "notation": "textbook"}
BACKWARDS = {"since": "", "limit": "200", "part_of_speech": ""}


@pytest.fixture
def screen():
    tavi = glosso.Language("Tavi", "p t k s a e i", "CV")
    tavi.lexicon.add_many([("kate", "fish"), ("pate", "boat")])
    tavi.add_daughter("South", "p > f")
    return Screen(tavi.add_daughter("North", "e > i\nt > s / _i"))


def answer(screen, question, **fields):
    state = screen("analysis.start", question=question, fields=fields)
    return finished(screen, question) if state.get("running") else state


def finished(screen, question):
    while (state := screen("analysis.state", question=question)).get("running"):
        time.sleep(0.01)
    return state


@pytest.mark.parametrize(
    ("question", "fields", "shown"),
    [
        ("classes", {"sounds": "p t k", "inventory": ""}, "[-continuant]"),
        ("phonemes", {"ask": "pairs", "sounds": "", "words": ""}, "k ~ p"),
        ("phonemes", {"ask": "environments", "sounds": "s", "words": ""}, "a _ i"),
        ("phonemes", {"ask": "load", "sounds": "", "words": ""}, "100.00%"),
        (
            "phonemes",
            {"ask": "distribution", "sounds": "s ʃ", "words": "sa su ʃi"},
            "s &gt; ʃ / _i",
        ),
        ("phonemes", {"ask": "distribution", "sounds": "", "words": ""}, "No two similar"),
        ("order", RULES | {"words": "", "invent": False}, "feeds"),
        (
            "order",
            {"rules": "e/i/_\na/e/_", "notation": "sca2", "words": "", "invent": False},
            "counterfeeds",
        ),
        ("score", RULES | {"pairs": "kate\tkasi\nti\tti"}, "1 of 2 right"),
        ("compare", {"ask": "sets", "reflexes": {}, "cognates": ""}, "2 cognate sets"),
    ],
)
def test_each_question_draws_its_answer(screen, question, fields, shown):
    assert shown in answer(screen, question, **fields)["answer"]["picture"]


def test_an_ancestor_joins_the_parent_and_gives_the_wanted_word(screen):
    found = answer(screen, "backwards", word="pasa", **BACKWARDS)["answer"]
    assert found["forms"] == ["pasa"] and found["complete"]
    found = answer(screen, "backwards", word="sika", **BACKWARDS)["answer"]
    home = {"home": found["home"]["id"], "after": found["home"]["after"], "part_of_speech": ""}
    assert "teka" in found["forms"]
    added = screen(
        "analysis.keep_ancestor", question="backwards", form="teka", gloss="kite", **home
    )
    assert added["form"] == "sika" and screen.bench.language.parent.lexicon["kite"].form == "teka"
    assert not screen("analysis.state", question="backwards")["stale"]
    screen("files.undo")
    assert screen("analysis.state", question="backwards")["stale"]


def test_a_common_ancestor_from_a_words_reflexes(screen):
    parent = screen.bench.language.parent
    reflexes = screen("analysis.reflexes", word=parent.lexicon["boat"].id, parent=parent.id)
    found = answer(screen, "compare", ask="ancestor", reflexes=reflexes, cognates="")
    assert found["answer"]["forms"] == ["pate"]


def test_learnt_rules_become_a_daughter(screen):
    words = glosso.Templates("CV").generate("p t k a i", 30, syllables=2, seed=1)
    pairs = "".join(f"{word}\t{word.replace('k', 'x')}\n" for word in words)
    screen.upload("pairs.tsv", pairs.encode("utf-16"))
    answer(screen, "learn", pairs=screen("analysis.uploaded"))
    screen("analysis.keep_rules", name="Island", with_words=True)
    assert screen.frame["name"] == "Island"
    assert screen.forms() == [form.replace("k", "x") for form in ["kasi", "pasi", *words]]


def test_the_workbench_answers_while_a_job_runs_and_stop_ends_it(screen, monkeypatch):
    ended = threading.Semaphore(0)

    def endless(language, progress):
        try:
            while True:
                progress(0.5, "Looking")
                time.sleep(0.002)
        finally:
            ended.release()

    monkeypatch.setitem(questions.QUESTIONS, "score", endless)
    for _ in range(2):
        assert screen("analysis.start", question="score", fields={})["running"]
    assert ended.acquire(timeout=10)  # The second took the first one's place.
    assert "k" in screen("analysis.inventory")
    screen("analysis.stop", question="score")
    assert finished(screen, "score")["problem"].startswith("Stopped")


def test_bad_input_is_shown_as_a_problem(screen):
    assert "line 2" in answer(screen, "score", pairs="a\te\nb", **RULES)["problem"]
    screen("family.show", language=screen.bench.language.parent.id)
    assert "no sound changes" in answer(screen, "backwards", word="ta", **BACKWARDS)["problem"]
    screen.upload("pairs.xlsx", b"PK\3\4")
    with pytest.raises(glosso.GlossoError, match="CSV"):
        screen("analysis.uploaded")


@pytest.mark.parametrize("question", ["pairs", "environments", "distribution", "load"])
def test_every_question_about_phonemes_can_be_stopped(question):
    def stop(share, step):
        raise KeyboardInterrupt

    fields = {"ask": question, "sounds": "t k", "words": "ta ka ti ki"}
    answer = questions.QUESTIONS["phonemes"](glosso.Language("Tavi"), stop, **fields)
    assert "Stopped" in answer["picture"]
