"""A class's marks, as a table."""

from __future__ import annotations

import csv
import io
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from glosso.drawing.html import figure, table, tag
from glosso.errors import GlossoError
from glosso.files import PathLike, write_whole
from glosso.formats.guard import guard
from glosso.teaching.exercise import Exercise, Verdict
from glosso.teaching.names import identity, named_in

if TYPE_CHECKING:
    import pandas as pd

Cell = str | float | None


class Report(NamedTuple):
    file: str
    problem: str


class Unread(Report):
    """An answer got 0 because it could not be read or run."""

    __slots__ = ()


class Script(NamedTuple):
    """One student's work, by each exercise's id. With no `file`, nothing was handed in."""

    student: str
    file: str
    exercises: dict[str, Exercise]
    answers: dict[str, str]
    verdicts: dict[str, Verdict]


@dataclass(frozen=True, repr=False)
class Marks:
    """Each exercise is worth 1. `reports` has every file that needs the lecturer's eye."""

    _headings: dict[str, str]
    _scripts: tuple[Script, ...]
    reports: tuple[Report, ...]

    def to_frame(self) -> pd.DataFrame:
        """A row for each student. What was not answered has no mark."""
        import pandas as pd

        header, *rows = self._table()
        frame = pd.DataFrame(rows, columns=pd.Index(header)).set_index("student")
        return frame.astype(dict.fromkeys([*self._headings.values(), "total"], float))

    def save(self, path: PathLike) -> None:
        """Write `.csv`, or `.xlsx` with the answers and the reports on further sheets."""
        write_whole(path, self._to_bytes(Path(path).suffix))

    def _table(self) -> list[list[Cell]]:
        rows: list[list[Cell]] = [["student", *self._headings.values(), "total", "file", "notes"]]
        for student, file, *_, verdicts in self._scripts:
            marks = [round(verdicts[i].mark, 2) if i in verdicts else None for i in self._headings]
            total = round(sum(mark or 0 for mark in marks), 2) if file else None
            notes = " ".join(report.problem for report in self.reports if report.file == file)
            rows.append([student, *marks, total, file, notes if file else self._absence(student)])
        return rows

    def _absence(self, student: str) -> str:
        """Why a student has no marks."""
        for file, problem in self.reports:
            if named_in(identity(student), file):
                return f"{problem} ({file})"
        return "Nothing handed in."

    def _to_bytes(self, ending: str) -> bytes:
        if ending.lower() == ".csv":
            text = io.StringIO()
            rows = ([guard(c) if isinstance(c, str) else c for c in row] for row in self._table())
            csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
            return text.getvalue().encode("utf-8-sig")
        if ending.lower() != ".xlsx":
            raise GlossoError(f"Marks are saved as .csv or .xlsx, not as “{ending}”.")
        answers: list[list[Cell]] = [["student", "exercise", "mark", "answer", "comment"]]
        for student, *_, texts, verdicts in self._scripts:
            answers += [
                [student, self._headings[id_], round(verdict.mark, 2), texts[id_], verdict.message]
                for id_, verdict in verdicts.items()
            ]
        reports: list[list[Cell]] = [["file", "problem"]]
        reports += [[file, problem] for file, problem in self.reports]
        return _workbook({"Marks": self._table(), "Answers": answers, "Reports": reports})

    def __repr__(self) -> str:
        marked = sum(bool(script.file) for script in self._scripts)
        return f"<Marks: {marked} of {len(self._scripts)} marked, {len(self.reports)} reports>"

    def _repr_html_(self) -> str:
        header, *rows = [row[:-1] for row in self._table()]
        cells = ([f"{c:g}" if isinstance(c, float) else c for c in row] for row in rows)
        reports = (tag("li", tag("b", file), ": ", problem) for file, problem in self.reports)
        return figure(table(header, cells), tag("ul", reports))


def _workbook(sheets: dict[str, list[list[Cell]]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for across, column in enumerate(zip(*rows, strict=True), 1):
            width = max(len(str(value or "")) for value in column)
            sheet.column_dimensions[get_column_letter(across)].width = min(width + 3, 60)
            for down, value in enumerate(column, 1):
                is_text = isinstance(value, str)
                cell = sheet.cell(down, across, guard(str(value), typed=True) if is_text else value)
                if is_text:
                    cell.data_type, cell.number_format = "s", "@"
            sheet.cell(1, across).font = Font(bold=True)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
