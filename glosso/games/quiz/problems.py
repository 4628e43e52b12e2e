"""What is wrong with a pack, gathered so that its writer hears of everything at once."""

from __future__ import annotations

from dataclasses import dataclass, field

from glosso.games.kit.refusals import SetupError

_MOST_SHOWN = 20


@dataclass(frozen=True)
class Row:
    source: str
    number: int | None = None

    def __str__(self) -> str:
        return self.source if self.number is None else f"{self.source}, row {self.number}"


@dataclass(frozen=True)
class Problem:
    row: Row
    cause: str
    fatal: bool
    """Otherwise the pack can be played, but its writer should look."""

    def __str__(self) -> str:
        return f"{self.row}: {'' if self.fatal else 'warning: '}{self.cause}"


@dataclass
class Report:
    problems: list[Problem] = field(default_factory=list)

    def fault(self, row: Row, cause: str) -> None:
        self.problems.append(Problem(row, cause, True))

    def warn(self, row: Row, cause: str) -> None:
        self.problems.append(Problem(row, cause, False))

    def in_order(self) -> list[Problem]:
        return sorted(self.problems, key=lambda each: (each.row.source, each.row.number or 0))

    @property
    def faults(self) -> list[Problem]:
        return [problem for problem in self.in_order() if problem.fatal]

    def refuse_if_faulty(self) -> None:
        if faults := self.faults:
            lines = [str(fault) for fault in faults[:_MOST_SHOWN]]
            if more := faults[_MOST_SHOWN:]:
                lines.append(f"… and {len(more):,} more, which `glosso packs FILE` lists.")
            raise SetupError("\n".join(["The pack cannot be played yet.", *lines]))
