"""The lecturer's screen."""

from __future__ import annotations

import secrets
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from glosso.errors import FileError, GlossoError
from glosso.files import read_text
from glosso.table.device import Json
from glosso.table.saves import unused
from glosso.table.shelves import newest_first
from glosso.teaching import ProblemSet, names
from glosso.teaching.handed_in import File, files_in
from glosso.teaching.handouts import printed
from glosso.teaching.lessons import LESSONS
from glosso.teaching.marking import mark
from glosso.teaching.marks import Marks
from glosso.teaching.problem_set import ENDING
from glosso.widgets.teaching import games, marksheet
from glosso.widgets.teaching.screen import Screen, home, keep, posed

_SEEDS = "otter heron maple comet tiger lemon raven coral birch delta amber koala"


class Seminar(Screen):
    entry = "teaching/seminar.js"

    def __init__(self) -> None:
        super().__init__()
        self._folder = home() / "seminar"
        self._class_text = self._busy = self._warning = ""
        self._uploads: list[File] = []
        self._marks: Marks | None = None
        self._deleted: ProblemSet | None = None
        self._problems = ProblemSet(self._fresh_seed())
        self._titles = {path.name.removesuffix(ENDING): _title(path) for path in self._saved()}
        try:
            if (self._folder / "class-list.txt").exists():
                self._class_text = read_text(self._folder / "class-list.txt")
            for path in self._saved()[:1]:
                self._problems = ProblemSet.load(path)
        except GlossoError as error:
            self._warning = str(error)

    @property
    def problems(self) -> ProblemSet:
        """The set on the screen."""
        return self._problems

    @property
    def students(self) -> list[str]:
        return names.class_list(self._class_text)

    @property
    def marks(self) -> Marks:
        """The marks on the screen."""
        if self._marks is None:
            raise GlossoError("Nothing has been marked yet.")
        return self._marks

    def _saved(self) -> list[Path]:
        return newest_first(self._folder.glob(f"*{ENDING}"))

    def _path(self, seed: str) -> Path:
        return self._folder / f"{seed}{ENDING}"

    def _fresh_seed(self) -> str:
        """Nor a deleted set's, since students may still hold its code."""
        taken = {path.name for path in self._folder.rglob(f"*{ENDING}")}
        free = [seed for seed in _SEEDS.split() if seed + ENDING not in taken]
        return secrets.choice(free) if free else f"set-{secrets.token_hex(2)}"

    def _use(self, problems: ProblemSet) -> None:
        keep(self._path(problems.seed), problems._to_bytes())
        self._titles[self._problems.seed] = self._problems.title
        self._problems, self._marks, self._warning = problems, None, ""
        self._deleted = None

    def _greet(self, collaborative: bool) -> None:
        """The code on the screen may be handed out at once, so its set must be on disk."""
        try:
            if not self._path(self._problems.seed).exists():
                keep(self._path(self._problems.seed), self._problems._to_bytes())
        except GlossoError as error:
            self._warning = str(error)

    def _frame(self) -> Json:
        problems, students, problem = self._problems, list[str](), ""
        try:
            students = self.students
        except GlossoError as error:
            problem = str(error)
        return {
            "moment": hash((problems._to_bytes(), self._class_text)) % 2**31,
            "sets": self._titles | {problems.seed: problems.title},
            "seed": problems.seed,
            "title": problems.title,
            "code": problems.code,
            "plan": problems._listed,
            "own": [
                {"title": own.title, "kind": own.kind, "size": len(own.rows), "notes": own.notes}
                for own in problems._own
            ],
            "lessons": [[n, title, n in problems._lessons] for n, title in LESSONS.items()],
            "class": {"text": self._class_text, "students": students, "problem": problem},
            "pdf": find_spec("typst") is not None,
            "deleted": self._deleted and (self._deleted.title or self._deleted.seed),
            "busy": self._busy,
            "warning": self._warning,
            "uploads": len(self._uploads),
            "marks": self._marks and marksheet.tabled(self._marks),
        }

    def _progress(self, step: str, done: int, total: int) -> None:
        self._busy, self._stale = f"{step} {done + 1} of {total}…", True
        self._draw()
        self._busy = ""

    def _on_new(self, seed: str) -> None:
        problems = ProblemSet(seed.strip() or self._fresh_seed())
        if self._path(problems.seed).exists():
            raise GlossoError(f"You already have a set with the seed “{problems.seed}”.")
        self._use(problems)

    def _on_open(self, seed: str) -> None:
        self._use(ProblemSet.load(self._path(names.file_stem(seed))))

    def _on_delete(self, seed: str) -> None:
        """Its file is only moved aside: without it, answers to the set could not be marked."""
        old, path = self._problems, self._path(self._problems.seed)
        if seed != old.seed:
            raise GlossoError(f"The set “{seed}” is no longer open.")
        aside = unused(self._folder / "deleted" / seed) / path.name
        keep(aside, old._to_bytes())
        self._use(self._another())
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError(f"The set cannot be deleted: {error.strerror}.", str(path)) from error
        del self._titles[seed]
        self._deleted = old

    def _another(self) -> ProblemSet:
        """The newest other set that can be read, or else a new one."""
        for path in self._saved():
            with suppress(GlossoError):
                if (other := ProblemSet.load(path)).seed != self._problems.seed:
                    return other
        return ProblemSet(self._fresh_seed())

    def _on_restore(self) -> None:
        if self._deleted is None or self._path(self._deleted.seed).exists():
            raise GlossoError("There is no set to bring back.")
        self._use(self._deleted)

    def _on_title(self, title: str) -> None:
        self._rebuild(title=title)

    def _on_drop(self, own: int) -> None:
        self._rebuild(drop=own)

    def _on_add(self, exercise: str) -> None:
        self._rebuild(plan=[*self._problems._listed, exercise])

    def _on_remove(self, exercise: str) -> None:
        plan = self._problems._listed[::-1]
        with suppress(ValueError):
            plan.remove(exercise)
        self._rebuild(plan=plan[::-1])

    def _on_lesson(self, number: int, on: bool) -> None:
        others = set(self._problems._lessons) - {number}
        self._rebuild(lessons=sorted(others | {number} if on else others))

    def _rebuild(
        self,
        plan: list[str] | None = None,
        lessons: list[int] | None = None,
        title: str | None = None,
        drop: int | None = None,
    ) -> None:
        old = self._problems
        new = ProblemSet(
            old.seed,
            old._listed if plan is None else plan,
            title=old.title if title is None else title,
            lessons=old._lessons if lessons is None else lessons,
        )
        new._own = [own for at, own in enumerate(old._own) if at != drop]
        self._use(new)

    def _on_sheet(self, kind: str, rules: str) -> None:
        name, data = self._transfer.upload
        self._problems.add_sheet(data, kind or None, rules, name=name)
        self._use(self._problems)

    def _on_class(self, text: str) -> None:
        keep(self._folder / "class-list.txt", text)
        self._class_text, self._marks = text, None

    def _on_preview(self, student: str) -> list[Json]:
        exercises = self._problems.exercises(student)
        return [posed(each) | {"solution": each.solution} for each in exercises]

    def _on_print(self, what: str, ending: str) -> Json:
        step = partial(self._progress, "Setting sheet")
        warnings: list[str] = []
        data = printed(self._problems, self.students, ending, what, step, warnings.append)
        return self._offer(f"{self._problems.seed}-{what}{ending}", data) | {"warnings": warnings}

    def _on_share(self) -> Json:
        return self._offer(self._problems.seed + ENDING, self._problems._to_bytes())

    def _on_classes(self) -> list[str]:
        return games.classes()

    def _on_tables(self, name: str = "") -> Json:
        """With no name, those of the class that played last."""
        if not (name := name or "".join(games.classes()[:1])):
            raise GlossoError("No class has played here yet.")
        data, warnings = games.zipped_class(name)
        return self._offer(f"{name}.zip", data) | {"warnings": warnings}

    def _on_receive(self) -> None:
        name, data = self._transfer.upload
        taken = {file.name: file for file in self._uploads}
        if name in taken and taken[name].read() == data:
            return
        labels = (name, *(f"({number}) {name}" for number in range(2, len(taken) + 3)))
        self._uploads.append(File(next(x for x in labels if x not in taken), lambda: data))

    def _on_clear(self) -> None:
        self._uploads, self._marks = [], None

    def _on_mark(self, folder: str = "") -> None:
        typed = folder.strip().strip('"')
        files = files_in(home() / Path(typed).expanduser()) if typed else self._uploads
        if not files:
            raise GlossoError("There are no files to mark.", typed or None)
        step = partial(self._progress, "Marking")
        self._marks = mark(self._problems, files, self.students, step)

    def _on_work(self, row: int) -> list[Json]:
        return marksheet.work_of(self.marks, row)

    def _on_export(self, ending: str) -> Json:
        return self._offer(f"{self._problems.seed}-marks{ending}", self.marks._to_bytes(ending))

    def __repr__(self) -> str:
        return "<Seminar: run this cell in JupyterLab to open it>"


def _title(path: Path) -> str:
    """A damaged set is still listed, and says what is wrong when it is opened."""
    with suppress(GlossoError):
        return ProblemSet.load(path).title
    return ""


def seminar() -> Seminar:
    """Show the lecturer's screen: choose exercises, print handouts and the key, and mark."""
    return Seminar()
