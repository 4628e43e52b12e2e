"""A lexicon as a workbook, to edit in a spreadsheet and import again."""

from __future__ import annotations

import io
from itertools import islice

from glosso.errors import GlossoError
from glosso.formats.columns import rows_of
from glosso.formats.guard import guard
from glosso.formats.records import Progress, tracked
from glosso.language import Language

# Excel's limits.
MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS = 1_048_576, 16_384, 32_767

_TEXT_FORMAT = "@"


def to_xlsx(language: Language, progress: Progress | None = None) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    rows = [
        [cell and guard(cell, typed=True) for cell in row] for row in rows_of(language, progress)
    ]
    _check_size(rows)
    book = Workbook(write_only=True)
    book.properties.creator = "Glosso"
    sheet = book.create_sheet("Lexicon")
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
    for number, column in enumerate(zip(*islice(rows, 500), strict=True), 1):
        style = sheet.column_dimensions[get_column_letter(number)]
        style.width = min(max(map(len, column)) + 4, 48)
        # Whatever the user types into an empty cell stays text too.
        style.number_format = _TEXT_FORMAT

    def text_cell(text: str) -> Cell:
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.number_format = "s", _TEXT_FORMAT
        if text.startswith("'"):
            cell.quotePrefix = True  # Else editing the cell would drop a glottal stop.
        return cell

    header = list(map(text_cell, rows[0]))
    for cell in header:
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="F0E9DB")
    sheet.append(header)
    for row in tracked(rows[1:], "Writing the rows", progress):
        sheet.append([text_cell(text) if text else None for text in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _check_size(rows: list[list[str]]) -> None:
    hint = "Export it as CSV."
    if len(rows) > MOST_ROWS or len(rows[0]) > MOST_COLUMNS:
        cause = f"A workbook holds {MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns at most."
        raise GlossoError(cause, hint=hint)
    for row in rows:
        for heading, cell in zip(rows[0], row, strict=True):
            if len(cell) * 2 > MOST_CHARACTERS < len(cell.encode("utf-16-le")) // 2:
                cause = f"A workbook's cell holds {MOST_CHARACTERS:,} characters at most."
                raise GlossoError(cause, f"The word {row[0]}, column {heading[:40]}", hint)
