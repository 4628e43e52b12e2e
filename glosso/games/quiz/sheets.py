"""A pack's file as rows of named cells."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from glosso.errors import FileError, did_you_mean
from glosso.files import MEGABYTE, read_bytes, read_text
from glosso.games.quiz import columns
from glosso.games.quiz.problems import Report, Row
from glosso.wording import quoted

LARGEST_FILE = 16 * MEGABYTE
_HEADER_WITHIN = 30
_SPARE_HEADINGS = ("", "id", "no", "number", "#", "n")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")

Rows = Sequence[tuple[int, list[str]]]


@dataclass(frozen=True)
class Entry:
    row: Row
    cells: dict[str, str]
    """Those that hold something, by column."""
    sheet: str = ""
    """The name of its sheet, if the workbook has cards on several."""

    def items(self, column: str) -> tuple[str, ...]:
        cell = self.cells.get(column)
        return tuple(filter(None, map(str.strip, cell.split("|")))) if cell else ()


def shipped_entries(path: Path, report: Report) -> Iterator[Entry]:
    """Our own files are plain, and a game should not wait for the general readers to load."""
    lines = enumerate(read_text(path).split("\n"), 1)
    rows = [(number, line.split("\t")) for number, line in lines if line]
    names = rows[0][1] if rows else []
    for number, cells in rows[1:]:
        row = Row(f"{path.parent.name}/{path.name}", number)
        if len(cells) == len(names):
            yield Entry(row, {name: cell for name, cell in zip(names, cells, strict=True) if cell})
        else:
            report.fault(row, f"It has {len(cells)} cells, and the header has {len(names)}.")


def entries(path: Path, report: Report) -> list[Entry]:
    """The rows of a CSV, TSV, XLSX or ODS file, however it was saved."""
    sheets = _sheets(path, report)
    with_cards = [(name, rows) for name, rows in sheets if _header_at(rows) is not None]
    if not with_cards:
        raise _no_header(path, [rows for _, rows in sheets if rows])
    found: list[Entry] = []
    for name, rows in sheets:
        source = f"{path}, sheet {quoted(name)}" if len(sheets) > 1 else str(path)
        if (at := _header_at(rows)) is not None:
            found += _named(rows[at:], source, name if len(with_cards) > 1 else "", report)
        elif rows and columns.bare(name) not in ("help", "instructions", "readme"):
            report.warn(Row(source), "It has no Question and Answer headings, so it is left out.")
    return found


def _sheets(path: Path, report: Report) -> list[tuple[str, Rows]]:
    from glosso.formats.encodings import text_of
    from glosso.formats.grids import cut
    from glosso.formats.limits import Archive
    from glosso.formats.records import Reading
    from glosso.formats.workbooks import ods_sheets, xlsx_sheets

    data, reading = read_bytes(path, LARGEST_FILE), Reading(str(path))
    advice = "Save it as .xlsx or .csv."
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError("This is an old Excel file, or one with a password.", str(path), advice)
    if data.startswith(b"PK\x03\x04") or path.suffix.lower() in WORKBOOKS:
        archive = Archive(data, str(path))
        if not any(name.startswith("xl/") or name == "content.xml" for name in archive.names):
            raise FileError("This is not a spreadsheet.", str(path), advice)
        grids = ods_sheets(archive) if "content.xml" in archive.names else xlsx_sheets(archive)
    else:
        try:
            text = text_of(data, reading, None)
        except FileError as error:
            raise FileError(error.cause, error.place, "Save it as .xlsx or “CSV UTF-8”.") from None
        if reading.report:
            report.warn(Row(str(path)), "It is not UTF-8, so it was read as Windows-1252.")
        separator = _separator(text)
        if separator == "\t":
            text = _with_quotes_kept(text)
        grids = [cut(text, reading, separator)]
    for grid in grids:
        for note in grid.report:
            number = re.search(r"\d+", note.where)
            report.warn(Row(str(path), int(number[0]) if number else None), note.text)
    return [(grid.name, grid.rows) for grid in grids]


def _separator(text: str) -> str:
    """Whichever brings out the headings. Commas and bars within cells would mislead a count."""
    lines = text[:50_000].split("\n")[: 10 * _HEADER_WITHIN]
    return max(
        "\t,;|",
        key=lambda mark: max(len(_known(line.split(mark)[:100])) for line in lines),
    )


def _with_quotes_kept(text: str) -> str:
    """In a file typed by hand, a cell that starts with a quotation must not swallow the next."""
    cell = r'"[^"]*(?:""[^"]*)*" *(?=[\t\n]|\Z)|(?P<stray>"[^\t\n]*)'

    def kept(found: re.Match[str]) -> str:
        return '"' + found[0].replace('"', '""') + '"' if found["stray"] else found[0]

    return re.sub(rf"(?<![^\t\n])(?:{cell})", kept, text)


def _known(cells: Sequence[str]) -> set[str]:
    return {name for cell in cells if len(cell) < 80 and (name := columns.column_named(cell))}


def _header_at(rows: Rows) -> int | None:
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        if "answer" in (known := _known(cells)) and known & {"question", "picture"}:
            return at
    return None


def _no_header(path: Path, sheets: list[Rows]) -> FileError:
    if not sheets:
        return FileError("The file is empty.", str(path))
    number, cells = max(sheets[0][:_HEADER_WITHIN], key=lambda row: len(_known(row[1])))
    missing = " or ".join(n.title() for n in ("question", "answer") if n not in _known(cells))
    hint = f"The headings here are {', '.join(quoted(cell, 20) for cell in cells[:12])}."
    return FileError(f"No column is headed {missing}.", str(Row(str(path), number)), hint)


def _named(rows: Rows, source: str, sheet: str, report: Report) -> Iterator[Entry]:
    (number, headings), *body = rows
    names = _columns(headings, Row(source, number), report)
    for number, cells in body:
        row, named = Row(source, number), dict[str, str]()
        if list(map(columns.bare, cells)) == list(map(columns.bare, headings)):
            continue  # Two files were pasted together.
        for at, cell in enumerate(cells):
            name = names[at] if at < len(names) else None
            if name == "options" or (cell and name):  # An empty option keeps its letter.
                # A line break parts a list's items, as in a cell typed with Alt-Enter.
                text = _clean(cell.replace("\n", "|") if name in columns.LISTS else cell)
                named[name] = f"{named[name]}|{text}" if name in named else text
            elif cell and (at >= len(headings) or (not headings[at] and any(headings[:at]))):
                cause = f"{quoted(cell)} stands in a column that has no heading."
                report.fault(row, f"{cause} In a CSV file, put quotes round a cell with a comma.")
        if named := {name: text for name, text in named.items() if text.strip("|")}:
            yield Entry(row, named, sheet)


def _columns(headings: list[str], row: Row, report: Report) -> list[str | None]:
    names: list[str | None] = []
    for heading in headings:
        name = columns.column_named(heading)
        if name and name in names and name not in columns.LISTS:
            report.fault(row, f"Two columns hold the {name}. Rename or remove {quoted(heading)}.")
            name = None
        elif not name and columns.bare(heading) not in _SPARE_HEADINGS:
            hint = did_you_mean(heading.lower(), columns.NAMES)
            report.warn(row, f"The column {quoted(heading)} is not used. {hint}".strip())
        names.append(name)
    return names


def _clean(cell: str) -> str:
    text = re.sub("[\u200b\ufeff\u00ad]", "", cell)
    return unicodedata.normalize("NFC", " ".join(text.split()))
