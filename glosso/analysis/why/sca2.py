"""Why an SCA² change leaves a word alone. SCA² reads letters, and hardly ever goes back."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from glosso.analysis.why.wording import (
    SOMEWHERE,
    WORD_END,
    WORD_START,
    Reason,
    Spelt,
    Stop,
    abridged,
)
from glosso.changes.notations.sca2.changes import Change, Item, Letters, Pattern
from glosso.changes.notations.sca2.scanner import Scanner
from glosso.changes.notations.sca2.text import BLANK, STOPS, from_units

_HERE = Item("target")
_NEAREST_MISSES = 3


class Inquiry:
    """Positions here are the scanner's. Those of `Spelt` are one more."""

    def __init__(self, change: Change, line: str) -> None:
        self._change, self._line = change, line
        self._scanner = Scanner(change, line)
        # Its `_` takes nothing up, and so reports how far a pattern has got.
        self._probe = Scanner(replace(change, target=(), category="", width=0), line)
        self._end = next((at for at, letter in enumerate(line) if letter in STOPS), len(line))
        cells = ["" if letter in " " + BLANK else from_units(letter) for letter in line]
        self._spelt = Spelt(["", *cells, ""])
        kinds = [item.kind for item in change.environment]
        self._plain = kinds.count("target") == 1 and "skip" not in kinds
        split = kinds.index("target") if self._plain else 0
        self._before, self._after = change.environment[:split], change.environment[split + 1 :]

    def reasons(self) -> Iterator[Reason]:
        change, spelt, size = self._change, self._spelt, len(self._change.target)
        found = (self._scanner.match(change.environment, 0, at, None) for at in self._cursors())
        fitting = sorted({at for at in found if at is not None and at >= 0})
        if claims := [at for at in fitting if not self._scanner.excepted(at)]:
            yield from (spelt.unchanged(at + 1, at + 1 + size) for at in claims)
            return
        yield from (self._excepted(at + 1, at + 1 + size) for at in fitting)
        targets = [at for at in self._cursors() if self._scanner.is_target(at)]
        stops = {at: self._stop(at) for at in targets if at not in fitting}
        if not targets:
            yield from self._no_target()
        elif size or not fitting:
            for at in stops if size else self._nearest(stops):
                yield spelt.reason("environment", spelt.stopped(at + 1, at + 1 + size, stops[at]))

    def _cursors(self) -> range:
        return range(self._end + (self._end == len(self._line)))

    def _reach(self, items: Pattern, at: int) -> int | None:
        return self._probe.match((*items, _HERE), 0, at, None)

    def _excepted(self, start: int, end: int) -> Reason:
        """Only an exception of plain letters is known to cover just as many."""
        items = [item for item in self._change.exception if not _is_edge(item)]
        if all(item.single or item == _HERE for item in items):
            before, after = items.index(_HERE), items[::-1].index(_HERE)
            if before + after + 1 == len(items) and self._change.width == end - start:
                return self._spelt.excepted(start, end, start - before, end + after)
        return self._spelt.reason(
            "exception", f"the exception blocks it at {self._spelt.name(start, end)}"
        )

    def _stop(self, start: int) -> Stop:
        if not self._plain or self._change.width != len(self._change.target):
            return SOMEWHERE
        if not any(self._reach(self._before, at) == start for at in self._cursors()):
            return self._stop_before(start)
        at = end = start + self._change.width
        for count, item in enumerate(self._after, 1):
            reached = self._reach(self._after[:count], end)
            if reached is None:
                return Stop(at + 1, False, self._wanted(item, at))
            at = reached
        return SOMEWHERE

    def _stop_before(self, start: int) -> Stop:
        at = start
        for item in reversed(self._before):
            if not (item.single or _is_edge(item)):
                break
            first = at - item.single
            if first < 0 or self._reach((item,), first) != at:
                return Stop(at + 1, True, self._wanted(item, at))
            at = first
        return Stop(start + 1, True)

    def _wanted(self, item: Item, at: int) -> tuple[str, ...]:
        if item.kind == "twin":
            return (self._spelt.cells[at],) if self._spelt.cells[at] else ()
        edge = {"start": (WORD_START,), "end": (WORD_END,), "": ()}[item.edge]
        return (*_names(item.letters | item.later), *edge)

    def _nearest(self, stops: dict[int, Stop]) -> list[int]:
        def progress(at: int) -> int:
            return abs(stops[at].at - 1 - at) + (0 if stops[at].back else len(self._before))

        most = max(map(progress, stops))
        return [at for at in stops if progress(at) == most][:_NEAREST_MISSES]

    def _no_target(self) -> Iterator[Reason]:
        slots, line, spelt = self._change.target, self._line, self._spelt

        def matched(at: int) -> int:
            pairs = zip(slots, line[at:], strict=False)
            fits = [slot is None or letter in slot for slot, letter in pairs]
            return [*fits, False].index(False)

        most = max(map(matched, self._cursors()), default=0)
        wanted = _names(slots[most] or frozenset()) if most < len(slots) else ()
        if not wanted:
            yield spelt.reason("target", "nothing in the word matches the target")
        elif not most:
            yield spelt.absent(wanted)
        else:
            for at in (at + 1 for at in self._cursors() if matched(at) == most):
                clause = spelt.stopped(at, at + most, Stop(at + most, False, wanted))
                yield spelt.reason("target", clause)


def _is_edge(item: Item) -> bool:
    return bool(item.edge) and not (item.letters or item.later or item.optional)


def _names(letters: Letters) -> tuple[str, ...]:
    """SCA² counts a category's name and its “=” among the members, which nobody means."""
    meant = [c for c in sorted(letters) if "=" not in letters or not (c == "=" or c.isupper())]
    return abridged([from_units(letter) for letter in meant if letter != " "])
