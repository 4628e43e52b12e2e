"""Rows of text cells, and cutting CSV and its kin into them."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from glosso.errors import FileError, Place
from glosso.formats import limits
from glosso.formats.guard import unguard
from glosso.formats.headings import recognised
from glosso.formats.records import Note, Reading, ambiguous

Row = tuple[int, list[str]]

_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " "}
_AS_TEXT = re.compile(r'="((?:[^"]|"")*)"')
_GUARDED = re.compile("['<\ufeff]")
_RULE = re.compile(r"\s*\|?(\s*:?-{2,}:?\s*\|)+(\s*:?-{2,}:?\s*)?")


@dataclass
class Grid:
    """The rows that hold something, each with its number. Empty cells at their ends are cut off."""

    source: str
    name: str = ""
    rows: list[Row] = field(default_factory=list)
    comments: dict[tuple[int, int], str] = field(default_factory=dict)
    # The cells that a workbook holds as dates, by column and row.
    dates: dict[int, dict[int, str]] = field(default_factory=dict)
    report: list[Note] = field(default_factory=list)
    _width: int = 0

    def add(self, number: int, raw: list[str]) -> None:
        cells = list(map(str.strip, raw))
        if _GUARDED.search("".join(cells)):
            cells = [unguard(cell.strip("\ufeff")) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            return
        self._width = max(self._width, len(cells))
        self.rows.append((number, cells))
        if len(cells) > limits.MOST_COLUMNS:
            raise limits.over(limits.MOST_COLUMNS, "columns", f"{self.source}, row {number}")
        if len(self.rows) > limits.MOST_ROWS:
            raise limits.over(limits.MOST_ROWS, "rows", self.source)
        if self._width * len(self.rows) > limits.MOST_CELLS:
            raise limits.over(limits.MOST_CELLS, "cells", self.source)


def _unformulated(cell: str) -> str:
    """Some programs write `="007"` to keep a cell as text."""
    found = _AS_TEXT.fullmatch(cell)
    return found[1].replace('""', '"') if found else cell


def lines_of(text: str, source: str) -> list[str]:
    if text.count("\n") > 2 * limits.MOST_ROWS:
        raise limits.over(2 * limits.MOST_ROWS, "lines", source)
    return text.split("\n")


def unfenced(text: str) -> str:
    """Text copied from a chat or a README, without the lines of backticks around it."""
    if not (opening := re.match(r"(\s*)```\w*[ \t]*(?=\n)", text)):
        return text
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```")


def cut(text: str, reading: Reading, separator: str | None, likely: str = ",") -> Grid:
    """`likely` is the separator that the file's extension suggests."""
    lines = lines_of(text, reading.source)
    if declared := re.fullmatch(r'"?sep=(.)"?[,;\t]*', lines[0], re.IGNORECASE):
        separator, lines[0] = separator or declared[1], ""
    separator = _NAMES.get(separator.lower(), separator) if separator else None
    if separator and (len(separator) != 1 or separator in '"\r\n'):
        cause = f"“{separator}” cannot separate cells."
        raise ambiguous(cause, reading.source, "separator", [",", ";", "tab", "|"])
    reading.separator = separator = separator or _separator(lines, likely, reading.source)
    if separator == "|":  # A Markdown table has bars at its edges, and a rule under its header.
        edged = all(line.lstrip()[:1] == "|" for line in lines if "|" in line)
        lines = ["" if _RULE.fullmatch(x) else x.lstrip().removeprefix("|" * edged) for x in lines]
    grid = Grid(reading.source)
    has_formulas = '="' in text
    for number, cells in enumerate(_records(lines, separator, grid), 1):
        grid.add(number, list(map(_unformulated, cells)) if has_formulas else cells)
    return grid


def _records(lines: list[str], separator: str, grid: Grid) -> Iterator[list[str]]:
    start = 0
    while start < len(lines):
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        done = 0
        try:
            for cells in reader:
                done = reader.line_num
                yield cells
            return
        except csv.Error as error:
            start += done + 1
            line = lines[start - 1]
            place = Place(grid.source, start, text=line)
            if "field limit" in str(error) and len(line) > limits.LONGEST_CELL:
                raise limits.over(limits.LONGEST_CELL, "characters in a cell", place) from None
            yield _misquoted(line, separator, reader.line_num - done, place, grid)


def _misquoted(line: str, separator: str, span: int, place: Place, grid: Grid) -> list[str]:
    """A line whose quotation marks are not CSV's."""
    blank = "" if separator == " " else " *"
    tight = re.sub(f'"{blank}(?={re.escape(separator)}|$)', '"', line)
    try:
        return next(csv.reader([tight], delimiter=separator, strict=True, skipinitialspace=True))
    except csv.Error:
        # Tab-separated files are often written with no quoting at all.
        if separator != "\t" and (span > 1 or line.count('"') % 2):
            hint = "The file may be cut short. Close the quotation, or take the mark out."
            raise FileError(
                "A quotation mark opens a cell and never closes.", place, hint
            ) from None
    grid.report.append(Note("note", f"line {place.line}", "Its quotation marks were kept as text."))
    return line.split(separator)


def _separator(lines: list[str], likely: str, source: str) -> str:
    sample = [line[:20_000] + "\n" for line in islice(filter(str.strip, lines), 200)]
    scores = {each: _fit(sample, each) for each in dict.fromkeys((likely, "\t", ",", ";", "|"))}
    best = [each for each, score in scores.items() if score == max(scores.values())]
    if not any(scores[best[0]]):
        return likely
    if "\t" in best:
        return "\t"
    if len(best) > 1:
        cause = f"The cells could be separated by {' or by '.join(f'“{each}”' for each in best)}."
        raise ambiguous(cause, source, "separator", best)
    return best[0]


def _fit(sample: list[str], separator: str) -> tuple[int, float]:
    """How many headings a separator brings out, and how evenly it cuts the rows."""
    try:
        rows = list(csv.reader(sample, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return 0, 0
    split = [row for row in rows if len(row) > 1]
    if not split:
        return 0, 0
    headings = max(recognised(row[:100]) for row in split[:10])
    even = Counter(map(len, split)).most_common(1)[0][1] / len(rows)
    # Commas and semicolons turn up in glosses, but a tab is hardly ever text.
    if separator == "\t" and 2 * len(split) >= len(rows):
        even = 1
    return (headings if headings > 1 or len(rows[0]) > 1 else 0), even
