"""Standard input and standard error, as every command uses them."""

from __future__ import annotations

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from glosso.errors import FileError
from glosso.files import MEGABYTE, decode, reason

STDIN = "standard input"

_BAR = 24
# Seconds before progress first shows, and between showings.
_ON_A_TERMINAL = 0.7, 0.1
_IN_A_LOG = 2.0, 5.0


def is_typing() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_stdin(limit: int, each_line: str) -> str:
    if sys.stdin is None:
        return ""
    if is_typing():
        keys = "Ctrl+Z, Enter" if os.name == "nt" else "Ctrl+D"
        print(f"Type {each_line} a line, then {keys}.", file=sys.stderr)
    try:
        data = sys.stdin.buffer.read(limit + 1)
    except OSError as error:
        raise FileError(f"It cannot be read: {reason(error)}.", STDIN, "Name a file.") from None
    if len(data) > limit:
        raise FileError(f"It is over the limit of {limit // MEGABYTE} MB.", STDIN)
    return decode(data, STDIN)


def warn(text: object) -> None:
    print(f"warning: {text}", file=sys.stderr)


def reader_has_gone(error: OSError) -> bool:
    """As after `| head`. Windows calls writing to a closed pipe an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    )


class Progress:
    """On a terminal, a bar, unless the work is soon over. Elsewhere lines, if `logged`."""

    def __init__(self, *, quiet: bool = False, logged: bool = False) -> None:
        self._terminal, self._drawn = sys.stderr.isatty(), 0
        patience, self._pause = _ON_A_TERMINAL if self._terminal else _IN_A_LOG
        shown = not quiet and (self._terminal or logged)
        self._due = time.monotonic() + patience if shown else float("inf")

    def show(self, share: float, text: str) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._pause
        if self._terminal:
            line = f"[{'#' * int(_BAR * share):<{_BAR}}] {text}".ljust(self._drawn)
            self._drawn = len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        else:
            print(f"{share:4.0%} {text}", file=sys.stderr, flush=True)

    @contextmanager
    def wiped_after(self) -> Iterator[None]:
        """Whatever is printed next may go to the same screen."""
        try:
            yield
        finally:
            if self._drawn:
                print(f"\r{' ' * self._drawn}\r", end="", file=sys.stderr, flush=True)
                self._drawn, self._due = 0, 0
