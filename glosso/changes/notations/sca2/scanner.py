"""Takes one line through one change, a character at a time. This defines what a change means."""

from __future__ import annotations

from collections.abc import Callable

from glosso.changes.notations.sca2.changes import MISSED, REVERSE, UNSET, Change, Item, Pattern
from glosso.changes.notations.sca2.text import STOPS, check_length
from glosso.changes.problems import MAX_LINE_LENGTH, MAX_MATCH_STEPS, WordError

_NO_TARGET = -1


class Scanner:
    """`index` is SCA²'s current index, which every attempt at a category target sets.

    `inherited` gives the one that earlier changes left.
    """

    def __init__(
        self, change: Change, line: str, inherited: Callable[[], int] = lambda: UNSET
    ) -> None:
        self.change, self.line, self._inherited = change, line, inherited
        self.index = UNSET
        self._skips = 0

    def run(self) -> str:
        change, cursor = self.change, 0
        while cursor <= len(self.line) and self.line[cursor : cursor + 1] not in STOPS:
            start = self.match(change.environment, 0, cursor, None)
            if start is None or start == _NO_TARGET or self.excepted(start):
                cursor += 1
                continue
            end = start + change.removed
            if change.replacement == REVERSE:
                new = self.line[start:end][::-1]
            else:
                if self.index == UNSET:
                    self.index = self._inherited()
                new = change.written(self.index)
            self.line = self.line[:start] + new + self.line[end:]
            cursor = start + len(new) + (not change.target)
            if len(self.line) > MAX_LINE_LENGTH:
                break
        return check_length(self.line)

    def excepted(self, start: int) -> bool:
        exception, at = self.change.exception, start - self.change.back
        return bool(exception) and at >= 0 and self.match(exception, 0, at, None) is not None

    def match(
        self, pattern: Pattern, first: int, at: int, tried: set[tuple[int, int]] | None
    ) -> int | None:
        """Where the last `_` stood, if the items from `first` on match at this place."""
        line, start = self.line, _NO_TARGET
        for number in range(first, len(pattern)):
            item = pattern[number]
            if item.kind == "target":
                if not self.is_target(at):
                    return None
                start, at = at, min(at + self.change.width, len(line))
            elif item.kind == "skip":
                later = self._skip(pattern, number + 1, at, tried or set())
                return start if later == _NO_TARGET else later
            elif item.kind == "twin":
                if not 0 < at < len(line) or line[at] != line[at - 1]:
                    return None
                at += 1
            elif (letter := line[at : at + 1]) in item.letters:
                at += 1
            elif item.edge and self._at_edge(item, at):
                continue
            elif letter in item.later:
                at += 1
            elif not item.optional:
                return None
        return start

    def _skip(
        self, pattern: Pattern, first: int, at: int, tried: set[tuple[int, int]]
    ) -> int | None:
        while at < len(self.line) and self.line[at] != " " and (first, at) not in tried:
            tried.add((first, at))
            self._skips += 1
            if self._skips > MAX_MATCH_STEPS:
                raise WordError(f"Matching “…” takes over {MAX_MATCH_STEPS:,} steps.")
            if (start := self.match(pattern, first, at, tried)) is not None:
                return start
            at += 1
        return None

    def _at_edge(self, item: Item, at: int) -> bool:
        if item.edge == "start":
            return at == 0 or self.line[at - 1] == " "
        return at == len(self.line) or self.line[at] == " "

    def is_target(self, at: int) -> bool:
        change, line = self.change, self.line
        if change.category and at < len(line):
            self.index = change.category.find(line[at])
            if self.index == MISSED:
                return False
        for slot in change.target:
            if at == len(line) or (slot is not None and line[at] not in slot):
                return False
            at += 1
        return True
