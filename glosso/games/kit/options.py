"""A game's options: one description serves the set-up form, Python and the command line."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from glosso.errors import did_you_mean
from glosso.games.kit.data import tidy
from glosso.games.kit.refusals import SetupError
from glosso.wording import listed

TEXT_LIMIT = 60


@dataclass(frozen=True)
class Text:
    name: str
    label: str
    default: str

    def read(self, text: str) -> str:
        return tidy(text, "The name", TEXT_LIMIT, SetupError)


@dataclass(frozen=True)
class Number:
    name: str
    label: str
    default: int
    allowed: range
    only_if: tuple[str, str] | None = None
    """The option and value without which this one means nothing."""

    def read(self, text: str) -> str:
        if not _is_in(text, self.allowed):
            raise SetupError(f"“{text}” is not {_numbers(self.allowed)}.")
        return text.strip()


@dataclass(frozen=True)
class Choice:
    """The first value is the default. `other` also admits a file's path, or these numbers."""

    name: str
    label: str
    values: Mapping[str, str]
    other: Literal["file"] | range | None = None

    @property
    def default(self) -> str:
        return next(iter(self.values))

    def read(self, text: str) -> str:
        plain = text.strip().lower()
        if plain in self.values or (isinstance(self.other, range) and _is_in(plain, self.other)):
            return plain
        if self.other == "file" and plain:
            return os.path.expanduser(text.strip())  # noqa: PTH111 (Path's may raise)
        allowed = [*self.values, *([_numbers(self.other)] if isinstance(self.other, range) else [])]
        raise SetupError(f"“{text}” is no choice here.", hint=f"Use {listed(allowed, 'or')}.")


@dataclass(frozen=True)
class File(Choice):
    """One of the shipped things in `values`, or the path of a user's file or Glosso language."""

    other: Literal["file"] | range | None = "file"


Option = Text | Number | Choice


def read_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, str]:
    """Every option's value, as text."""
    known = {option.name: option for option in options}
    values = {option.name: str(option.default) for option in options}
    for name, value in given.items():
        if name not in known:
            hint = did_you_mean(name, known) or f"The options are {listed(list(known))}."
            raise SetupError(f"There is no option “{name}”.", hint=hint)
        try:
            values[name] = known[name].read(_text(value))
        except SetupError as error:
            raise SetupError(error.cause, f"option {name}", error.hint) from None
    for option in options:
        if isinstance(option, Number) and option.only_if and option.name in given:
            other, needed = option.only_if
            if values[other] != needed:
                raise SetupError(f"It counts only with {other}={needed}.", f"option {option.name}")
    return values


def _text(value: object) -> str:
    if isinstance(value, os.PathLike):
        return str(Path(value).absolute())  # A bare name must stay a path.
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return "none" if value is None else str(value)


def _is_in(text: str, allowed: range) -> bool:
    digits = text.strip()
    return digits.isascii() and digits.isdigit() and len(digits) < 10 and int(digits) in allowed


def _numbers(allowed: range) -> str:
    return f"a whole number from {allowed[0]} to {allowed[-1]}"
