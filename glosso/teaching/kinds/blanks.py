"""Fill in the table."""

from __future__ import annotations

import re

import msgspec

from glosso.errors import GlossoError
from glosso.teaching.exercise import BLANK, Exercise, Row, Verdict
from glosso.teaching.forms import as_meant, same


class FillBlanks(Exercise, frozen=True, kw_only=True, tag="fill"):
    """The key has a line for each blank, and `also` lists other ways to write a line."""

    marks: str = ""
    also: dict[str, list[str]] = msgspec.field(default_factory=dict)
    nudges: tuple[str, ...] = ()
    letters: str | None = None
    """The sounds to offer keys for, where they are not those of the data."""

    control = "blanks"

    @property
    def solution(self) -> str:
        return ",  ".join(self.key.splitlines())

    @property
    def to_type(self) -> list[str]:
        return self.data if self.letters is None else [self.letters]

    def _judge(self, answer: str) -> Verdict:
        keys = self.key.splitlines()
        given = answer.rstrip().split("\n")
        if len(given) == 1 and len(keys) > 1 and len(re.split(r"[,\s]+", given[0].strip())) > 1:
            loose = re.split(r"\s*,\s*" if "," in answer else r"\s+", answer.strip())
            given = loose if len(loose) == len(keys) else given
        if len(given) > len(keys):
            raise GlossoError(f"There are {len(keys)} blanks, and {len(given)} answers.")
        given = [form.strip() for form in given] + [""] * (len(keys) - len(given))
        asked = [at for at, row in enumerate(self.rows) if BLANK in row]
        faults = {
            at: self._fault(number, self.rows[at], form) if form else None
            for number, (at, form) in enumerate(zip(asked, given, strict=True))
        }
        rows = tuple(
            None if faults.get(at) is None else (given[asked.index(at)], not faults[at])
            for at in range(len(self.rows))
        )
        right = list(faults.values()).count("")
        if right == len(keys):
            return Verdict(1, "Right, every one." if right > 1 else "Right.", rows=rows)
        first = next((at for at in asked if faults[at]), None)
        tally = f"{right} of {len(keys)} right." if len(keys) > 1 else ""
        if first is None:
            return Verdict(right / len(keys), f"{tally} The rest are still empty.", rows=rows)
        message = f"{faults[first]} {tally}".strip()
        return Verdict(right / len(keys), message, given[asked.index(first)], rows)

    def _fault(self, number: int, row: Row, form: str) -> str:
        """What is wrong with the answer to one blank, if anything."""
        key = self.key.splitlines()[number]
        typed = {form.lower(), as_meant(form.lower(), [self.key, *self.forms])}
        right = (key, *self.also.get(key, ()))
        if any(same(one, each.lower(), self.marks) for one in typed for each in right):
            return ""
        clue = next(cell for cell in row if cell not in ("", BLANK))
        return f"For {clue}, it is not {form}. {''.join(self.nudges[number : number + 1])}".strip()
