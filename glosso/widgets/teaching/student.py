"""Exercises on a student's screen."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from glosso.errors import GlossoError
from glosso.files import PathLike, read_bytes
from glosso.table.device import Json
from glosso.teaching import Answers, ProblemSet
from glosso.teaching.exercise import Exercise
from glosso.teaching.our_game import Played
from glosso.teaching.problem_set import ENDING, KINDS
from glosso.widgets.teaching.pupil import pupil
from glosso.widgets.teaching.screen import Screen, handy_keys, home, judged, keep, posed

_LAST_SET = ".last-set"


class StudentScreen(Screen):
    entry = "teaching/student.js"

    def __init__(self) -> None:
        super().__init__()
        self._pupil = pupil()
        self._pupil.screens.add(self)

    @property
    def answers(self) -> Answers:
        """The student's answers as they stand."""
        return self._pupil.answers

    def _exercises(self) -> list[Exercise]:
        raise NotImplementedError

    def _game_of(self, exercise: Exercise) -> Played | None:
        return None

    def _frame(self) -> Json:
        path = self._pupil.path
        return {
            "student": self._pupil.name,
            "file": path and f"{path.parent.name}/{path.name}",
            "warning": self._pupil.warning,
            "exercises": list(map(self._shown, self._exercises())),
        }

    def _shown(self, exercise: Exercise) -> Json:
        verdict = self._pupil.verdict(exercise)
        return posed(exercise) | {
            "answer": self._pupil.checked(exercise),
            "saved": self._pupil.answers.to(exercise),
            "keys": handy_keys(exercise.to_type),
            "verdict": None if verdict is None else judged(exercise, verdict),
        }

    def _handy_keys(self) -> list[Json]:
        return handy_keys(
            text for each in self._exercises() for text in (*each.data, *each.to_type)
        )

    def _on_sign_in(self, name: str) -> None:
        self._pupil.sign_in(name)

    def _on_bring(self) -> None:
        name, data = self._transfer.upload
        self._pupil.bring(Answers._from_bytes(data, name))

    def _on_sign_out(self) -> None:
        self._pupil.sign_out()

    def _on_check(self, exercise: str, answer: str) -> None:
        self._pupil.give(found := self._open(exercise), answer, self._game_of(found))

    def _on_jot(self, exercise: str, answer: str) -> None:
        self._pupil.jot(found := self._open(exercise), answer, self._game_of(found))

    def _open(self, id_: str) -> Exercise:
        for exercise in self._exercises():
            if exercise.id == id_:
                return exercise
        raise GlossoError("That exercise is no longer open.", hint="Run the cell again.")

    def _on_hand_in(self) -> Json:
        if self._pupil.path is None:
            raise GlossoError("Give your name first.")
        return self._offer(self._pupil.path.name, read_bytes(self._pupil.path))

    def __repr__(self) -> str:
        return "<Exercises: run this cell in JupyterLab to open them>"


class SetScreen(StudentScreen):
    def __init__(self, problems: ProblemSet | None) -> None:
        super().__init__()
        self._problems = problems
        if problems is None:
            with suppress(GlossoError):
                self._problems = ProblemSet.load(self._pupil.folder / _LAST_SET)

    def _exercises(self) -> list[Exercise]:
        name = self._pupil.name
        return self._problems.exercises(name) if self._problems and name else []

    def _frame(self) -> Json:
        problems = self._problems
        title = problems and (problems.title or f"Exercises: {problems.seed}")
        offers = sorted(path.name for path in home().glob(f"*{ENDING}"))
        return super()._frame() | {"mode": "set", "title": title, "offers": offers}

    def _use(self, problems: ProblemSet) -> None:
        if not problems.exercises(self._pupil.name or "Nobody"):
            raise GlossoError("This set has only lessons.", hint="Their links are below.")
        keep(self._pupil.folder / _LAST_SET, problems._to_bytes())
        self._problems = problems

    def _on_code(self, code: str) -> None:
        self._use(ProblemSet.from_code(code))

    def _on_file(self, name: str) -> None:
        self._use(ProblemSet.load(home() / Path(name).name))

    def _on_upload(self) -> None:
        name, data = self._transfer.upload
        self._use(ProblemSet._from_bytes(data, name))

    def _on_practise(self, level: int) -> None:
        """The first round at this level that is not all done."""
        for round_ in range(1, 1000):
            seed, plan = f"practice-{level}-{round_}", [f"{kind} {level}" for kind in KINDS]
            if sum(id_.startswith(f"{seed}/") for id_ in self.answers._given) < len(plan):
                break
        self._use(ProblemSet(seed, plan, title=f"Practice, level {level}, round {round_}"))

    def _on_close(self) -> None:
        self._problems = None


def exercises(source: ProblemSet | PathLike | None = None) -> SetScreen:
    """Show a student's exercises, which are checked and saved as they are answered.

    `source` is a class code, a lecturer's file or a `ProblemSet`. With none, the screen asks.
    """
    if source is None or isinstance(source, ProblemSet):
        return SetScreen(source)
    if isinstance(source, str) and "." not in source:
        return SetScreen(ProblemSet.from_code(source))
    return SetScreen(ProblemSet.load(source))
