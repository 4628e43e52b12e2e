"""The lessons' checked exercises and tables, which are kept out of their notebooks."""

from __future__ import annotations

from functools import cache

import msgspec

from glosso.drawing.html import figure
from glosso.errors import GlossoError
from glosso.files import read_bytes, shipped
from glosso.teaching import our_game
from glosso.teaching.exercise import MEANING, Row, drawn_table
from glosso.teaching.kinds.ancestor import Reconstruct
from glosso.teaching.kinds.blanks import FillBlanks
from glosso.teaching.kinds.choice import Choose
from glosso.teaching.kinds.natural_class import FindClass
from glosso.teaching.kinds.order import OrderRules
from glosso.teaching.kinds.rule import StateRule
from glosso.teaching.kinds.shapes import FindShapes

LESSONS = {
    1: "Sounds and features",
    2: "Syllables",
    3: "Sound change and rule order",
    4: "The comparative method",
    5: "What happened in our game",
}


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Data to look at. A column's heading gives its cells."""

    columns: Row
    rows: tuple[Row, ...]

    def __getitem__(self, heading: str) -> list[str]:
        if heading not in self.columns:
            hint = f"The columns are {', '.join(self.columns)}."
            raise GlossoError(f"There is no column “{heading}”.", hint=hint)
        return [row[self.columns.index(heading)] for row in self.rows]

    @property
    def cognates(self) -> list[dict[str, str]]:
        """The rows, as `correspondences` takes them."""
        names = ["gloss" if name == MEANING else name for name in self.columns]
        return [dict(zip(names, row, strict=True)) for row in self.rows]

    def _repr_html_(self) -> str:
        return figure(drawn_table(self.columns, self.rows))


class Content(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    exercises: tuple[
        Choose | FillBlanks | FindClass | FindShapes | OrderRules | Reconstruct | StateRule, ...
    ]
    tables: dict[str, Table] = {}


@cache
def lesson(number: int) -> Content:
    """Lesson 5 has more exercises than these, which are made from a game."""
    data = read_bytes(shipped("data", "lessons", f"{number}.toml"))
    content = msgspec.toml.decode(data, type=Content)
    named = (msgspec.structs.replace(e, id=f"lesson {number}/{e.id}") for e in content.exercises)
    return Content(tuple(named), content.tables)


def known(number: int) -> int:
    if number not in LESSONS:
        raise GlossoError(f"There is no lesson {number!r}.", hint="They run from 1 to 5.")
    return number


def title(number: int) -> str:
    return f"Lesson {number}: {LESSONS[number]}"


def ids(number: int) -> list[str]:
    """In the notebook's order, by which the screen, the key and the marks number them."""
    from_game = our_game.IDS if number == our_game.LESSON else ()
    return [*from_game, *(exercise.id for exercise in lesson(number).exercises)]
