"""Judging a pile of answer files, each from the seed and its student's name alone."""

from __future__ import annotations

from collections.abc import Collection

from glosso.errors import GlossoError, did_you_mean
from glosso.teaching import lessons, our_game
from glosso.teaching.answers import Answers
from glosso.teaching.exercise import LONGEST_ANSWER, Exercise
from glosso.teaching.handed_in import File, opened
from glosso.teaching.marks import Marks, Report, Script, Unread
from glosso.teaching.names import identity, named_in, resembles
from glosso.teaching.problem_set import ProblemSet, Progress

Pile = list[tuple[str, Answers]]


def mark(
    problems: ProblemSet, files: list[File], students: list[str], progress: Progress | None = None
) -> Marks:
    reports: list[Report] = []
    ids = [f"{problems.seed}/{label}" for label in problems._labels]
    ids += [id_ for number in problems._lessons for id_ in lessons.ids(number)]
    piles: dict[str, Pile] = {}
    for name, answers in opened(files, reports):
        if answers._given.keys() & ids:
            piles.setdefault(identity(answers.student), []).append((name, answers))
            continue
        others = sorted({id_.partition("/")[0][:50] for id_ in answers._given})[:6]
        has = f"only to {', '.join(others)}" if others else "or to any other"
        reports.append(Report(name, f"{answers.student} has no answers to this set, {has}."))
    listed = {identity(student): student for student in students}
    misnamed = _misnamed({w: p for w, p in piles.items() if w not in listed}, listed.keys() - piles)
    missing = [who for who in listed if who not in piles and who not in misnamed.values()]
    scripts = {who: Script(student, "", {}, {}, {}) for who, student in listed.items()}
    for done, (who, pile) in enumerate(sorted(piles.items())):
        if progress:
            progress(done, len(piles))
        name, answers = _latest(pile, ids, reports)
        row = misnamed.get(who, who)
        student = listed.get(row, answers.student)
        if row != who:
            problem = f"{answers.student} is not on the class list, and was taken to be {student}."
            reports.append(Report(name, problem))
        elif listed and who not in listed:
            kin = [listed[other] for other in missing if set(other.split()) & set(who.split())]
            hint = f"Is this {' or '.join(kin[:3])}?" if kin else did_you_mean(student, students)
            problem = f"{answers.student} is not on the class list, but was marked. {hint}"
            reports.append(Report(name, problem.strip()))
        try:
            scripts[row] = _judged(problems, student, name, answers, reports)
        except Exception as error:  # Whatever one file sets off, the rest must be marked.
            reports.append(Report(name, f"Not marked. Glosso could not judge it: {error!r:.200}"))
    headings = {id_: id_.removeprefix(f"{problems.seed}/") for id_ in ids}
    return Marks(headings, tuple(scripts.values()), tuple(sorted(reports)))


def _misnamed(strangers: dict[str, Pile], missing: Collection[str]) -> dict[str, str]:
    """The listed student whom each unlisted name stands for, where there is no doubt of it."""
    pairs = [
        (who, other)
        for who, pile in strangers.items()
        for other in missing
        if resembles(who, other) or any(named_in(other, name) for name, _ in pile)
    ]
    return {
        who: other
        for who, other in pairs
        if sum(who == pair[0] or other == pair[1] for pair in pairs) == 1
    }


def _latest(pile: Pile, ids: list[str], reports: list[Report]) -> tuple[str, Answers]:
    """The last file saved, with what it lacks from the others: they may be from other computers."""
    (name, latest), *earlier = sorted(pile, key=lambda each: each[1]._saved, reverse=True)
    for other, answers in earlier:
        given = {id_: answers._given[id_] for id_ in ids if id_ in answers._given}
        if given.keys() & latest._fill_from(answers):
            fate = "That was marked, and this one only where that had no answer."
        elif given.items() <= latest._given.items():
            fate = "That was marked, and has all these answers."
        else:
            fate = "That was marked, as the last saved. This one has other answers."
        reports.append(Report(other, f"{latest.student} also handed in {name}. {fate}"))
    return name, latest


def _judged(
    problems: ProblemSet, student: str, name: str, answers: Answers, reports: list[Report]
) -> Script:
    exercises: list[Exercise] = problems.exercises(answers.student)
    for number in problems._lessons:
        exercises += lessons.lesson(number).exercises
    if our_game.LESSON in problems._lessons and answers._game:
        try:
            exercises += our_game.exercises(answers._game)
        except GlossoError as error:
            reports.append(Report(name, f"The game of lesson 5 is damaged. {error.cause}"))
    script, strange = Script(student, name, {each.id: each for each in exercises}, {}, {}), []
    for exercise in exercises:
        answer = answers._given.get(exercise.id)
        if answer is None or not answer.text.strip():
            continue
        label = exercise.id.removeprefix(f"{problems.seed}/")
        verdict = script.verdicts[exercise.id] = exercise.check(answer.text)
        script.answers[exercise.id] = answer.text[:LONGEST_ANSWER]
        if verdict.fault:
            reports.append(Unread(name, f"{label} got 0. {verdict.message}"))
        if answer.exercise != exercise.fingerprint:
            strange.append(label)
    if strange:
        problem = (
            f"The answers to {', '.join(strange)} were given to other data than"
            f" {answers.student}’s: under another name, before the set was changed, or in another"
            f" version of Glosso. They were marked against {answers.student}’s."
        )
        reports.append(Report(name, problem))
    return script
