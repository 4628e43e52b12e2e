"""The sheets of an XLSX or ODS workbook, with every cell as the text that was typed.

A spreadsheet takes `=ni` and `-ka` for formulas, so each cell's formula is needed beside its
result. Spreadsheet libraries give one or the other, and set no limits on what they unpack.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from glosso.errors import FileError
from glosso.formats import limits
from glosso.formats.grids import Grid
from glosso.formats.limits import Archive
from glosso.formats.records import Note
from glosso.wording import quoted

_ESCAPE = re.compile("_x((?![dD][89a-fA-F])[0-9A-Fa-f]{4})_")
_DATE_PART = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|(y+|m+|d+)', re.IGNORECASE)
_MONTHS = "January February March April May June July August September October November December"
_FEW_DATES = 10


class _At(NamedTuple):
    grid: Grid
    row: int
    column: int


def xlsx_sheets(archive: Archive) -> list[Grid]:
    try:
        return _Xlsx(archive).sheets()
    except (ValueError, LookupError, OverflowError) as error:
        cause = f"The workbook is damaged: it holds a value that makes no sense ({error})."
        raise FileError(cause, archive.source, "Open it and save it again.") from None


class _Xlsx:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        path = _of_kind(self._related(""), "officeDocument")[0]
        self._book, self._parts = archive.tree(path), self._related(path)
        self._from_1904 = any(
            each.get("date1904") in ("1", "true") for each in self._book.iter("workbookPr")
        )
        self._strings = [
            _rich_text(item)
            for part in _of_kind(self._parts, "sharedStrings")
            for item in archive.elements(part, "si")
        ]
        self._formats: list[str | int] = []
        for styles in map(archive.tree, _of_kind(self._parts, "styles")):
            own = {x.get("numFmtId"): x.get("formatCode", "") for x in styles.iter("numFmt")}
            ids = [style.get("numFmtId", "0") for style in styles.iterfind("cellXfs/xf")]
            self._formats = [own.get(id_, int(id_)) for id_ in ids]

    def _related(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and path of each part that a part refers to, by id."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", name + ".rels")
        if path and listing not in self._archive.names:
            return {}
        return {
            each.get("Id", ""): (
                each.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, each.get("Target", ""))).lstrip("/"),
            )
            for each in self._archive.tree(listing)
        }

    def sheets(self) -> list[Grid]:
        found = []
        for sheet in self._book.iterfind("sheets/sheet"):
            kind, path = self._parts[_attribute(sheet, "id")]
            if kind == "worksheet":
                found.append(self._sheet(sheet.get("name", ""), path))
        return found

    def _sheet(self, name: str, path: str) -> Grid:
        grid, number = Grid(self._archive.source, name), 0
        for row in self._archive.elements(path, "row"):
            number = int(row.get("r") or number + 1)
            cells: list[str] = []
            column = -1
            for cell in row.iterfind("c"):
                column = _column(cell.get("r", "").rstrip("0123456789"), column + 1)
                if len(cell) and (text := self._text(cell, _At(grid, number, column))):
                    _put(cells, column, text, 1, grid)
            grid.add(number, cells)
        for part in _of_kind(self._related(path), "comments"):
            for comment in self._archive.elements(part, "comment"):
                letters = comment.get("ref", "").rstrip("0123456789")
                at = int(comment.get("ref", "")[len(letters) :]), _column(letters, 0)
                grid.comments[at] = "".join(map(_rich_text, comment)).strip()
        return _with_dates_reported(grid)

    def _text(self, cell: Element, at: _At) -> str:
        kind, value, formula = cell.get("t", "n"), cell.findtext("v"), cell.findtext("f")
        if formula and (kind == "e" or (not value and kind != "str")):
            return _typed("=" + formula, at)
        if kind == "inlineStr":
            return "".join(map(_rich_text, cell.iterfind("is")))
        if not value:
            return ""
        if kind == "s":
            return self._strings[abs(int(value))]
        if kind == "b":
            return _truth(value == "1", at)
        if kind == "d":
            return _date(value.removesuffix("T00:00:00"), at)
        if kind == "n":
            style = int(cell.get("s", 0))
            code = self._formats[style] if style < len(self._formats) else 0
            return self._number(value, code, at)
        return _unescaped(value)

    def _number(self, value: str, code: str | int, at: _At) -> str:
        text = value if value.lstrip("-").isdigit() else f"{float(value):.15g}"
        if code in (0, "General"):
            return text
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        code = BUILTIN_FORMATS.get(code, "") if isinstance(code, int) else code
        if is_date_format(code) and 0 <= float(value) < 2_900_000:
            moment = from_excel(float(value), MAC_EPOCH if self._from_1904 else WINDOWS_EPOCH)
            shown = _shown(moment, code) if isinstance(moment, datetime) else f"{moment:%H:%M}"
            return _date(shown, at)
        if code.endswith("%"):
            return f"{float(value) * 100:.12g}%"
        return text.zfill(len(code)) if set(code) == {"0"} else text


def _shown(moment: datetime, code: str) -> str:
    """A date as the sheet shows it, if that names the month; otherwise year first."""
    if "mmm" not in code.lower() or re.search("[hH]|ddd", code):
        return moment.isoformat(" ").removesuffix(" 00:00:00")
    month = _MONTHS.split()[moment.month - 1]
    parts = {"d": str(moment.day), "dd": f"{moment:%d}", "mmm": month[:3], "yy": f"{moment:%y}"}

    def part(found: re.Match[str]) -> str:
        if not found[3]:
            return found[1] or found[2] or ""
        return parts.get(found[3].lower(), month if found[3][0] in "mM" else str(moment.year))

    return _DATE_PART.sub(part, code.partition(";")[0])


def _typed(formula: str, at: _At) -> str:
    text = formula[1:] if formula[1:2] in ("-", "+") else formula
    cause = f"The spreadsheet took {quoted(text)} for a formula. It was read as typed."
    at.grid.report.append(Note("changed", f"row {at.row}", cause))
    return text


def _truth(value: bool, at: _At) -> str:
    text = str(value).lower()
    cause = f"The spreadsheet holds a truth value, which was read as “{text}”."
    at.grid.report.append(Note("changed", f"row {at.row}", cause))
    return text


def _date(text: str, at: _At) -> str:
    at.grid.dates.setdefault(at.column, {})[at.row] = text
    return text


def _with_dates_reported(grid: Grid) -> Grid:
    """A stray date may be a word that the spreadsheet mistook. A column of them is meant."""
    hint = "If you typed something else, format the cell as text and type it again."
    for column, dates in grid.dates.items():
        filled = sum(any(cells[column : column + 1]) for _, cells in grid.rows)
        if len(dates) > max(_FEW_DATES, 0.9 * filled):
            row, text = next(iter(dates.items()))
            cause = f"Its {len(dates):,} dates were read as text, as {quoted(text)} in row {row}."
            grid.report.append(Note("changed", f"column {column + 1}", cause))
            continue
        for row, text in dates.items():
            cause = f"The spreadsheet holds a date or time, which was read as {quoted(text)}."
            grid.report.append(Note("changed", f"row {row}", f"{cause} {hint}"))
    return grid


def _put(cells: list[str], column: int, text: str, times: int, grid: Grid) -> None:
    if column + times > limits.MOST_COLUMNS:
        raise limits.over(limits.MOST_COLUMNS, "columns", grid.source)
    if len(text) > limits.LONGEST_CELL:
        raise limits.over(limits.LONGEST_CELL, "characters in a cell", grid.source)
    cells += [""] * (column - len(cells))
    cells[column : column + times] = [text] * times


def _of_kind(parts: dict[str, tuple[str, str]], kind: str) -> list[str]:
    return [path for its_kind, path in parts.values() if its_kind == kind]


def _column(letters: str, otherwise: int) -> int:
    return _lettered(letters[:4]) if letters else otherwise


@lru_cache(maxsize=4096)
def _lettered(letters: str) -> int:
    return sum(26**n * (int(c, 36) - 9) for n, c in enumerate(reversed(letters))) - 1


def _rich_text(item: Element) -> str:
    runs = [
        each.text if each.tag == "t" else each.findtext("t") for each in item if each.tag != "rPh"
    ]
    return _unescaped("".join(filter(None, runs)))


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return text.replace("\r\n", "\n")


def _attribute(element: Element, name: str, default: str = "") -> str:
    found = (value for key, value in element.items() if key.rpartition("}")[2] == name)
    return next(found, default)


def ods_sheets(archive: Archive) -> list[Grid]:
    found, grid, number = [], Grid(archive.source), 1
    for element in archive.elements("content.xml", "table-row", "table"):
        if element.tag == "table":
            grid.name = _attribute(element, "name")
            found.append(_with_dates_reported(grid))
            grid, number = Grid(archive.source), 1
            continue
        cells, times = _ods_row(element, grid, number), _times(element, "number-rows-repeated")
        if cells and times > limits.MOST_ROWS:
            raise limits.over(limits.MOST_ROWS, "rows", archive.source)
        for repeat in range(times if cells else 0):
            grid.add(number + repeat, cells)
        number += times
    return found


def _ods_row(row: Element, grid: Grid, number: int) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row:
        text, times = _paragraphs(cell), _times(cell, "number-columns-repeated")
        formula, kind = _attribute(cell, "formula"), _attribute(cell, "value-type")
        at = _At(grid, number, column)
        if formula and (not text or text.startswith(("#", "Err:"))):
            text = _typed("=" + formula.partition("=")[2], at)
        elif kind == "boolean":
            text = _truth(_attribute(cell, "boolean-value") == "true", at)
        elif kind in ("date", "time"):
            text = _date(text or _attribute(cell, f"{kind}-value"), at)
        if text := text or _attribute(cell, "value"):
            _put(cells, column, text, times, grid)
        for comment in cell.iterfind("annotation"):
            grid.comments[number, column] = _paragraphs(comment)
        column += times
    return cells


def _times(element: Element, name: str) -> int:
    count = _attribute(element, name)
    return max(1, int(count[:12])) if count.isdecimal() else 1


def _paragraphs(element: Element) -> str:
    return "\n".join("".join(_runs(paragraph)) for paragraph in element.iterfind("p"))


def _runs(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        blanks = {"s": " " * min(_times(child, "c"), 100), "tab": "\t", "line-break": "\n"}
        yield from blanks.get(child.tag) or _runs(child)
        yield child.tail or ""
