"""What can go wrong with rules and words, and the limits that stop a runaway rule."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from glosso.errors import GlossoError, Place, describe, did_you_mean
from glosso.files import MEGABYTE
from glosso.wording import quoted

MAX_FILE_SIZE = 4 * MEGABYTE
MAX_NESTING = 40
MAX_PATTERN_SIZE = 50_000
MAX_WORD_LENGTH = 1_000
MAX_LINE_LENGTH = 20_000
MAX_MATCH_STEPS = 50_000
MAX_ROUNDS = 5_000

T = TypeVar("T")


class RuleError(GlossoError):
    """A rule file cannot be used."""


class WordError(GlossoError):
    """One word cannot go through the changes. `index`, `word` and `rule` say which, and where."""

    index = 0
    word = ""
    rule = ""


class Runaway(WordError):
    """A rule that feeds itself did not stop, which took a while to find out."""


@dataclass(frozen=True)
class Notice:
    """Something that the user should know, though the work went on. `words` are those affected."""

    cause: str
    place: Place = field(default_factory=Place)
    hint: str = ""
    words: tuple[str, ...] = ()

    def __str__(self) -> str:
        cause = self.cause
        if self.words:
            more = f" and {len(self.words) - 3:,} more" if len(self.words) > 3 else ""
            cause += f" (In {', '.join(self.words[:3])}{more}.)"
        return describe(cause, self.place, self.hint)


def check_line(place: Place) -> None:
    if len(place.text) > MAX_LINE_LENGTH:
        cause = f"The line is over the limit of {MAX_LINE_LENGTH:,} characters."
        raise RuleError(cause, replace(place, column=MAX_LINE_LENGTH + 1), "Split it into several.")


def line_break() -> WordError:
    return WordError("It has a line break in it.", hint="Give each line as its own word.")


def rule_called(wanted: str | int, names: Mapping[str, T], in_order: Sequence[T]) -> T:
    """A rule by its name, or else by its number from 1."""
    known = {str(number): rule for number, rule in enumerate(in_order, 1)}
    known |= names if isinstance(wanted, str) else {}
    if str(wanted) not in known:
        hint = (
            did_you_mean(str(wanted), names) or f"Give a name, or a number up to {len(in_order)}."
        )
        raise RuleError(f"There is no rule {quote(str(wanted))}.", hint=hint)
    return known[str(wanted)]


def quote(text: str) -> str:
    return quoted(text, 60)
