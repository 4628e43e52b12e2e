"""Sheets to print: the exercises for each student, and the key."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from glosso.drawing.html import Markup, tag
from glosso.errors import GlossoError
from glosso.formats.dictionary.page import document
from glosso.formats.typesetting import typeset
from glosso.teaching import lessons
from glosso.teaching.exercise import BLANK, PROSE_COLUMNS, Exercise, Row, lettered
from glosso.teaching.problem_set import ProblemSet, Progress

_LINES = {"line": 1, "lines": 2, "order": 1, "choice": 1, "blanks": 0}


class _Part(NamedTuple):
    """One exercise as it is printed. A long, narrow table is cut into blocks side by side."""

    title: str
    prompt: str
    given: list[str]
    columns: Row
    blocks: list[list[Row]]
    lines: int


def printed(
    problems: ProblemSet,
    students: list[str],
    ending: str,
    what: str,
    progress: Progress | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> bytes:
    """`what` is `handouts`, `key`, or `exam`: handouts that do not say how to check answers."""
    key = what == "key"
    if ending.lower() not in (".html", ".pdf"):
        raise GlossoError(f"Handouts and keys are .html or .pdf, not “{ending}”.")
    taught = problems._lessons if key else []
    if not students and not taught:
        raise GlossoError("The class list is empty.", hint="Give a name on each line.")
    if not problems._labels and not taught:
        raise GlossoError("The set has no exercises to print.")
    sheets = []
    for done, student in enumerate(students if problems._labels else ()):
        if progress:
            progress(done, len(students))
        numbered = enumerate(problems.exercises(student), 1)
        sheets.append((student, [(_solved if key else _posed)(*each) for each in numbered]))
    sheets += [(lessons.title(number), _lesson_key(number)) for number in taught]
    untitled = "Exercises" if what == "exam" else f"Exercises: {problems.seed}"
    title = (problems.title or untitled) + " · Key" * key
    how = f"the class code {problems.code}" if problems.code else "the class’s file"
    foot = f"To check your answers, open Glosso’s exercises with your name and {how}."
    foot *= what == "handouts"
    if ending.lower() == ".pdf":
        content = {"title": title, "foot": foot, "key": key, "sheets": sheets}
        return typeset(Path(__file__).with_name("handout.typ"), content, warn)
    pages = (
        tag(
            "article",
            tag("header", tag("h2", tag("bdi", student)), tag("p", title)),
            map(_drawn, parts),
            None if key else tag("footer", tag("bdi", student), f" · {foot}" if foot else None),
        )
        for student, parts in sheets
    )
    top = tag("div", tag("h1", title), tag("button", "Print", type="button"), class_="top")
    return document(title, "handout", tag("main", top, pages, class_="key" if key else None))


def _posed(number: int, exercise: Exercise) -> _Part:
    rows = [tuple("" if cell == BLANK else cell for cell in row) for row in exercise.shown_rows]
    count = 1 if len(rows) < 6 or len(exercise.columns) > 3 else 2 if len(rows) < 9 else 3
    if max((len("".join(row)) for row in rows), default=0) > 26:
        count = min(count, 2)
    size = -(-len(rows) // count) or 1
    return _Part(
        f"{number}. {exercise.title}",
        f"{exercise.prompt} {exercise.guidance}".strip(),
        [*exercise.given, *lettered(exercise.options)],
        exercise.columns,
        [rows[start : start + size] for start in range(0, len(rows), size)],
        _LINES[exercise.control],
    )


def _solved(number: int, exercise: Exercise) -> _Part:
    lines = exercise.solution.splitlines()
    return _Part(f"{number}. {exercise.title}", exercise.moral, lines, (), [], 0)


def _lesson_key(number: int) -> list[_Part]:
    fixed = lessons.lesson(number).exercises
    own = len(lessons.ids(number)) - len(fixed)
    where = "These differ from table to table. Under Mark, each answer is shown with its key."
    first = [_Part(f"1–{own}. From the game", "", [where], (), [], 0)] if own else []
    return [*first, *(_solved(*each) for each in enumerate(fixed, own + 1))]


def _drawn(part: _Part) -> Markup:
    def block(rows: list[Row]) -> Markup:
        head = tag("tr", (tag("th", name, scope="col") for name in part.columns))
        body = (tag("tr", map(cell, part.columns, row)) for row in rows)
        return tag("table", tag("thead", head), tag("tbody", body))

    def cell(column: str, text: str) -> Markup:
        return tag(
            "td", text, class_="prose" if column in PROSE_COLUMNS else None if text else "gap"
        )

    return tag(
        "section",
        tag("h3", part.title),
        tag("p", part.prompt, class_="prompt"),
        tag("div", (tag("p", line) for line in part.given), class_="given"),
        tag("div", map(block, part.blocks), class_="blocks"),
        [tag("div", class_="line")] * part.lines,
    )
