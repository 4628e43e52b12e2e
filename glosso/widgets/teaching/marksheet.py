"""Marks for the lecturer's screen, where exercises have the numbers that students see."""

from __future__ import annotations

from collections import defaultdict

from glosso.errors import GlossoError
from glosso.table.device import Json
from glosso.teaching.marks import Marks, Script, Unread
from glosso.widgets.teaching.screen import judged, posed


def tabled(marks: Marks) -> Json:
    """An answer that could not be read is shown in its cell, and not among the reports."""
    titles = {id_: each.title for s in marks._scripts for id_, each in s.exercises.items()}
    marked = {script.file for script in marks._scripts}
    reports = [report for report in marks.reports if not isinstance(report, Unread)]
    return {
        "parts": [
            {"title": part, "exercises": [titles.get(id_, marks._headings[id_]) for id_ in ids]}
            for part, ids in _parts(marks).items()
        ],
        "reports": sorted(reports, key=lambda report: report.file in marked),
        "scripts": [_row(marks, script) for script in marks._scripts],
    }


def _parts(marks: Marks) -> dict[str, list[str]]:
    parts = defaultdict(list)
    for id_, heading in marks._headings.items():
        parts[heading.rpartition("/")[0].capitalize() or "Exercises"].append(id_)
    return parts


def _row(marks: Marks, script: Script) -> Json:
    verdicts = map(script.verdicts.get, marks._headings)
    return {
        "student": script.student,
        "file": script.file,
        "absence": "" if script.file else marks._absence(script.student),
        "marks": [None if each is None else (each.mark, bool(each.fault)) for each in verdicts],
    }


def work_of(marks: Marks, row: int) -> list[Json]:
    """One student's answers, each with the data that they were given and its key."""
    if not 0 <= row < len(marks._scripts):
        raise GlossoError("That student is no longer in the table.")
    script, found = marks._scripts[row], []
    for part, ids in _parts(marks).items():
        answered = [
            posed(exercise := script.exercises[id_])
            | {
                "number": number,
                "answer": script.answers[id_],
                "solution": exercise.solution,
                "verdict": judged(exercise, script.verdicts[id_]),
            }
            for number, id_ in enumerate(ids, 1)
            if id_ in script.verdicts
        ]
        missing = [number for number, id_ in enumerate(ids, 1) if id_ not in script.verdicts]
        found.append({"title": part, "answered": answered, "missing": missing})
    return found
