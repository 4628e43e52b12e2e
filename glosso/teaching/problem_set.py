"""What a lecturer sets."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Self

import msgspec

from glosso.errors import FileError, GlossoError, did_you_mean
from glosso.files import MEGABYTE, PathLike, read_bytes, write_whole
from glosso.teaching import documents, names
from glosso.teaching.dice import Dice, digest
from glosso.teaching.exercise import Exercise
from glosso.teaching.kinds import ancestor, natural_class, order, rule
from glosso.teaching.lessons import known
from glosso.teaching.own import Own, from_sheet
from glosso.teaching.sheets import read_sheet

if TYPE_CHECKING:
    from glosso.teaching.marks import Marks

KINDS: dict[str, Callable[[Dice, int], Exercise]] = {
    "class": natural_class.make,
    "rule": rule.make,
    "order": order.make,
    "ancestor": ancestor.make,
}
ENDING = ".exercises.json"
MOST_EXERCISES = 24
_FORMAT = "glosso-exercises"
_LETTERS = {kind[0]: kind for kind in KINDS}

Students = str | Iterable[str]
Progress = Callable[[int, int], None]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    seed: str
    title: str = ""
    exercises: list[str] = []
    lessons: list[int] = []
    own: list[Own] = []


class ProblemSet:
    """Exercises that differ for each student, and are the same for that student on any machine.

    `exercises` names kinds and levels, as in `"class 1, rule 2, order 2, ancestor 3"`. `lessons`
    are the numbers of the lessons whose exercises are marked too.
    """

    def __init__(
        self,
        seed: str | int,
        exercises: str | Iterable[str] = "class 1, rule 1, order 1, ancestor 1",
        *,
        title: str = "",
        lessons: Iterable[int] = (),
    ) -> None:
        self.seed = names.file_stem(str(seed))
        if not self.seed:
            raise GlossoError("A seed needs a letter or a digit.", hint="Try one such as week-3.")
        self.title = " ".join(title.split())[:120]
        listed = exercises.split(",") if isinstance(exercises, str) else exercises
        self._plan = [_planned(each) for each in listed if str(each).strip()]
        if len(self._plan) > MOST_EXERCISES:
            raise GlossoError(f"A set has at most {MOST_EXERCISES} exercises.")
        self._lessons = list(dict.fromkeys(map(known, lessons)))
        self._own: list[Own] = []
        self._made: dict[str, list[Exercise]] = {}

    def add_sheet(
        self, source: PathLike | bytes, kind: str | None = None, rules: str = "", *, name: str = ""
    ) -> list[str]:
        """Add an exercise made from a spreadsheet of forms. Gives notes on how it was read.

        `kind` is `rule`, `order` or `ancestor`. With no `rules`, the key to a `rule` is learnt.
        """
        own = from_sheet(read_sheet(source, name), kind, rules)
        self._own.append(own)
        self._made.clear()
        return list(own.notes)

    def exercises(self, student: str) -> list[Exercise]:
        """That student's exercises. Case, accents and the order of names make no difference."""
        who = names.identity(names.clean(student))
        if who not in self._made:
            made = []
            for label, (kind, level) in zip(self._labels, self._plan, strict=False):
                exercise = KINDS[kind](Dice(self.seed, who, label), level)
                made.append(msgspec.structs.replace(exercise, level=level))
            made += [own.make(Dice(self.seed, who, own.rows)) for own in self._own]
            self._made[who] = [
                msgspec.structs.replace(exercise, id=f"{self.seed}/{label}")
                for exercise, label in zip(made, self._labels, strict=True)
            ]
        return list(self._made[who])

    @property
    def _listed(self) -> list[str]:
        """The generated exercises, as the constructor takes them."""
        return [f"{kind} {level}" for kind, level in self._plan]

    @property
    def _labels(self) -> list[str]:
        """Adding or removing one exercise leaves those of other kinds and levels as they were."""
        plain = [f"{kind}-{level}" for kind, level in self._plan]
        plain += [f"own-{own.kind}" for own in self._own]
        repeats = (plain[:at].count(label) for at, label in enumerate(plain))
        return [x + f"-{n + 1}" * bool(n) for x, n in zip(plain, repeats, strict=True)]

    @property
    def code(self) -> str | None:
        """What students type to get their exercises. A set with a spreadsheet needs its file."""
        if self._own or not self._plan:
            return None
        plan = "".join(f"{kind[0]}{level}" for kind, level in self._plan)
        return f"{self.seed}-{plan}-{int(digest(self.seed, plan), 16) % 90 + 10}"

    @classmethod
    def from_code(cls, code: str) -> Self:
        typed = "-".join(re.split(r"[\s‐-―-]+", code.strip().lower()))
        if found := re.fullmatch(r"(.+)-((?:[croa0][123li])+)-([\dloi]{2})", typed):
            # On a board, o looks like 0, and 1 like l or I.
            letters = found[2].translate(str.maketrans("0li", "o11"))
            check = found[3].translate(str.maketrans("oli", "011"))
            plan = [f"{_LETTERS[kind]} {level}" for kind, level in re.findall("(.)(.)", letters)]
            if (problems := cls(found[1], plan)).code == f"{found[1]}-{letters}-{check}":
                return problems
        hint = "Check each letter and digit against the one that you were given."
        raise GlossoError(f"“{code[:80]}” is not a class code.", hint=hint)

    def save(self, path: PathLike) -> None:
        """Write the file that students open. It names no student."""
        write_whole(path, self._to_bytes())

    @classmethod
    def load(cls, path: PathLike) -> Self:
        return cls._from_bytes(read_bytes(Path(path).expanduser(), 4 * MEGABYTE), str(path))

    def _to_bytes(self) -> bytes:
        return documents.encoded(
            _FORMAT, _File(self.seed, self.title, self._listed, self._lessons, self._own)
        )

    @classmethod
    def _from_bytes(cls, data: bytes, source: str) -> Self:
        saved = documents.decoded(data, source, _FORMAT, _File)
        try:
            problems = cls(saved.seed, saved.exercises, title=saved.title, lessons=saved.lessons)
        except GlossoError as error:
            raise FileError(error.cause, source, error.hint) from None
        problems._own = saved.own
        return problems

    def handouts(self, students: Students, path: PathLike, *, exam: bool = False) -> None:
        """Write a sheet for each student, as `.html` or `.pdf`. An `exam` hides the seed."""
        from glosso.teaching.handouts import printed

        what = "exam" if exam else "handouts"
        write_whole(path, printed(self, names.class_list(students), Path(path).suffix, what))

    def key(self, students: Students, path: PathLike) -> None:
        """Write each student's solutions and those of the set's lessons, as `.html` or `.pdf`."""
        from glosso.teaching.handouts import printed

        write_whole(path, printed(self, names.class_list(students), Path(path).suffix, "key"))

    def mark(self, folder: PathLike, students: Students = ()) -> Marks:
        """Judge every answer file in a folder or ZIP file. No bad file stops the rest."""
        from glosso.teaching.handed_in import files_in
        from glosso.teaching.marking import mark

        return mark(self, files_in(Path(folder).expanduser()), names.class_list(students))

    def __repr__(self) -> str:
        parts = [*self._labels, *(f"lesson {number}" for number in self._lessons)]
        return f"<ProblemSet {self.seed}: {', '.join(parts)}>"


def _planned(text: object) -> tuple[str, int]:
    found = re.fullmatch(r"\s*([a-z]+)[\s-]*([0-9]?)\s*", str(text).lower())
    if not found or found[1] not in KINDS or found[2] not in ("", "1", "2", "3"):
        near = did_you_mean(found[1], KINDS) if found and found[1] not in KINDS else ""
        hint = f"{near} Give one of {', '.join(KINDS)} and a level from 1 to 3, as in “rule 2”."
        raise GlossoError(f"There is no exercise “{str(text).strip()[:40]}”.", hint=hint.strip())
    return found[1], int(found[2] or 1)
