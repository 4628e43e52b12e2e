"""What every exercise has, and what is said of an answer."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import ClassVar, Literal, TypeAlias

import msgspec

from glosso.changes import WordError
from glosso.drawing.html import Markup, figure, ipa, table, tag
from glosso.errors import GlossoError
from glosso.teaching.dice import digest
from glosso.teaching.running import Runaway, patiently

Row: TypeAlias = tuple[str, ...]

BLANK = "?"
MEANING = "Meaning"
PROSE_COLUMNS = (MEANING, "Spelt", "Clue")
LONGEST_ANSWER = 2000
_SIGNS = {
    "_": "_ the place of the sound that changes",
    "V": "V any vowel",
    "C(?!₀)": "C any consonant",
    "C₀": "C₀ any number of consonants",
    "N": "N any nasal",
    "#": "# a word’s edge",
    "∅": "∅ nothing",
}


class Verdict(msgspec.Struct, frozen=True):
    """`mark` runs from 0 to 1. `rows` has what the answer gave for each row, and if it is right."""

    mark: float
    message: str
    counterexample: str = ""
    rows: tuple[tuple[str, bool] | None, ...] = ()
    fault: Literal["", "unreadable", "runaway"] = ""

    @property
    def right(self) -> bool:
        return self.mark == 1

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return f"{'✓' if self.right else '✕'} {self.message}"


class Exercise(
    msgspec.Struct, frozen=True, kw_only=True, tag_field="kind", forbid_unknown_fields=True
):
    """`key` is one right answer, and `moral` is told to whoever has found one."""

    id: str = ""
    title: str
    level: int = 0
    prompt: str
    given: tuple[str, ...] = ()
    columns: Row = ()
    rows: tuple[Row, ...] = ()
    hint: str = ""
    key: str
    moral: str = ""
    after: str = ""
    """In a lesson, the exercise whose answer this one would give away."""

    control: ClassVar[Literal["line", "lines", "order", "blanks", "choice"]]
    """How the answer is entered."""
    advice: ClassVar[str] = ""
    """How the answer is written."""

    def check(self, answer: str | Iterable[str]) -> Verdict:
        """Judge an answer by what it does. A list stands for text with an item on each line."""
        text = as_text(answer)
        if not text.strip():
            return Verdict(0, "There is no answer yet.")
        if len(text) > LONGEST_ANSWER:
            cause = f"An answer has at most {LONGEST_ANSWER:,} characters."
            return Verdict(0, cause, fault="runaway")
        try:
            with patiently():
                return self._judge(text)
        except Runaway:
            return Verdict(0, "This takes too long to run, and was stopped.", fault="runaway")
        except WordError as error:
            cause = f"This runs away on {error.word}. {error.cause}"
            return Verdict(0, cause, error.word, fault="runaway")
        except GlossoError as error:
            line = f"In “{error.place.text.strip()[:80]}”: " if error.place.text else ""
            return Verdict(0, f"{line}{error.cause} {error.hint}".strip(), fault="unreadable")

    def _judge(self, answer: str) -> Verdict:
        raise NotImplementedError

    @property
    def options(self) -> tuple[str, ...]:
        """What there is to choose from, or to put in order."""
        return ()

    @property
    def guidance(self) -> str:
        """The advice, and what the signs mean in any rules that are shown."""
        shown = (line.split(":  ")[-1] for line in (*self.given, *self.options))
        rules = " ".join(line for line in shown if ">" in line and self.control != "choice")
        signs = [meaning for sign, meaning in _SIGNS.items() if re.search(sign, rules)]
        legend = f"In a rule, > means “becomes”, {', '.join(signs)}." if signs else ""
        return f"{self.advice} {legend}".strip()

    @property
    def shown_rows(self) -> tuple[Row, ...]:
        return self.rows

    @property
    def solution(self) -> str:
        """The key, as a person reads it."""
        return self.key

    @property
    def fingerprint(self) -> str:
        """Tells whether an answer was given to these very data."""
        return digest(self.given, self.rows, self.options)[:8]

    @property
    def forms(self) -> list[str]:
        """Every form in the table."""
        wanted = [at for at, name in enumerate(self.columns) if name not in PROSE_COLUMNS]
        return [row[at] for row in self.rows for at in wanted if row[at] not in ("", BLANK)]

    @property
    def data(self) -> list[str]:
        """The forms, and the sounds and rules that are given with them."""
        return [*self.forms, *(line.split(":  ")[-1] for line in self.given)]

    @property
    def to_type(self) -> list[str]:
        """Texts with the sounds that an answer may need."""
        return self.data if self.control in ("lines", "blanks") else []

    def __repr__(self) -> str:
        rows = [self.columns, *self.shown_rows] if self.rows else []
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([self.title, self.prompt, *self.given, *lettered(self.options), *lines])

    def _repr_html_(self) -> str:
        lines = (tag("div", ipa(line)) for line in (*self.given, *lettered(self.options)))
        data = drawn_table(self.columns, self.shown_rows) if self.rows else None
        return figure(tag("p", tag("b", f"{self.title}. "), self.prompt), lines, data)


def as_text(answer: str | Iterable[str]) -> str:
    if isinstance(answer, str):
        return answer.replace("\r\n", "\n")
    if not isinstance(answer, Iterable):
        raise GlossoError(f"An answer is text, or a list of texts, not {answer!r:.40}.")
    return "\n".join(map(str, answer))


def letter(number: int) -> str:
    return chr(ord("A") + number)


def lettered(options: Iterable[str]) -> list[str]:
    return [f"{letter(number)}.  {option}" for number, option in enumerate(options)]


def drawn_table(columns: Row, rows: Iterable[Row]) -> Markup:
    def cells(row: Row) -> list[str]:
        return [
            c if name in PROSE_COLUMNS else ipa(c) for name, c in zip(columns, row, strict=True)
        ]

    return table(columns, map(cells, rows))
