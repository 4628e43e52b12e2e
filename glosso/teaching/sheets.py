"""Reading a lecturer's spreadsheet of forms."""

from __future__ import annotations

import re
from pathlib import Path, PurePath

import msgspec

from glosso.analysis.inputs import text_of
from glosso.errors import FileError
from glosso.files import MEGABYTE, PathLike, read_bytes
from glosso.formats import limits
from glosso.formats.encodings import evened, text_of as decoded
from glosso.formats.grids import Grid, Row, cut, unfenced
from glosso.formats.headers import is_comment
from glosso.formats.headings import guess, is_stage
from glosso.formats.records import Reading
from glosso.formats.workbooks import ods_sheets, xlsx_sheets
from glosso.phonology import segments
from glosso.wording import quoted

LARGEST = 8 * MEGABYTE
_MOST_ROWS, _MOST_LANGUAGES, _LONGEST_FORM = 500, 8, 40
_NOTHING = re.compile(r"(?i)[-–—?]*|n/a|#n/a|null|none")
_ROLES = re.compile(r"(?i)before|after|input|output|underlying|surface|earlier|later|source|ur|sr")
_OLDEST = re.compile(r"(?i)\*|(proto|ancestor|etymon|old|before|earlier|input|underlying)\b")
_ASIDES = re.compile(r"(?i)#|id|no\.?|nr\.?|number|index|sources?|references?|page|")
_LAYOUT = "Head a column with each language’s name, oldest first, and one with “Meaning”."


class Sheet(msgspec.Struct, frozen=True):
    """Each row has a form for each language, and then a meaning, which may be empty."""

    source: str
    languages: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    numbers: tuple[int, ...]
    notes: tuple[str, ...]


def read_sheet(source: PathLike | bytes, name: str = "") -> Sheet:
    """CSV, TSV, XLSX or ODS, from a path, or from bytes with the file's `name`."""
    if not isinstance(source, bytes):
        source, name = read_bytes(Path(source).expanduser(), LARGEST), name or str(source)
    name = name or "the spreadsheet"
    grid, notes = _grid(source, name)
    (_, headings), *body = _from_headings(grid)
    forms, meaning = _columns(headings, body, name)
    notes += [
        f"The column {quoted(heading) if heading else at + 1} was left out."
        for at, heading in enumerate(headings)
        if at not in (*forms, meaning) and any(cells[at : at + 1] != [""] for _, cells in body)
    ]
    rows: dict[tuple[str, ...], int] = {}
    for number, cells in body:
        place = f"{name}, row {number}"
        if len(cells) > len(headings):
            raise FileError(f"{quoted(cells[-1])} stands under no heading.", place, _LAYOUT)
        cells = cells + [""] * (len(headings) - len(cells))
        if cells == headings:
            continue
        if any(_NOTHING.fullmatch(cells[at]) for at in forms):
            notes.append(f"Row {number} lacks a form, and was left out.")
            continue
        row = [_form(cells[at], place) for at in forms]
        gloss = "" if meaning is None or _NOTHING.fullmatch(cells[meaning]) else cells[meaning]
        rows.setdefault((*row, gloss[:80]), number)
    if not 3 <= len(rows) <= _MOST_ROWS:
        cause = f"An exercise takes from 3 to {_MOST_ROWS} whole rows, and there are {len(rows):,}."
        raise FileError(cause, name)
    languages = tuple(headings[at][:40] for at in forms)
    return Sheet(name, languages, tuple(rows), tuple(rows.values()), tuple(notes))


def _grid(data: bytes, name: str) -> tuple[Grid, list[str]]:
    ending = PurePath(name).suffix.lower()
    reading = Reading(name)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF-")):
        raise FileError("This kind of file cannot be read.", name, "Save it as .xlsx or .csv.")
    if data.startswith(b"PK\x03\x04") or ending in (".xlsx", ".ods"):
        archive = limits.Archive(data, name)
        grids = (ods_sheets if "content.xml" in archive.names else xlsx_sheets)(archive)
    else:
        text = unfenced(decoded(data, reading, None))
        grids = [cut(text, reading, None, "," if ending == ".csv" else "\t")]
    if not (grids := [grid for grid in grids if grid.rows]):
        raise FileError("The file is empty.", name)
    grid = next((each for each in grids if any(len(row[1]) > 1 for row in each.rows)), grids[0])
    notes = [f"{note.where}: {note.text}" for note in (*reading.report, *grid.report)]
    if len(grids) > 1:
        notes.append(f"Only the sheet {quoted(grid.name)} was read.")
    return grid, notes


def _from_headings(grid: Grid) -> list[Row]:
    """Titles above the headings are narrower than the table."""
    rows = [
        (number, [" ".join(evened(cell).split()) for cell in cells])
        for number, cells in grid.rows
        if not is_comment(cells)
    ]
    widths = [sum(map(bool, cells)) for _, cells in rows]
    usual = max(sorted(set(widths)), key=widths.count, default=0)
    if usual < 2:
        raise FileError("There are not two columns of forms.", grid.source, _LAYOUT)
    start = next(at for at, width in enumerate(widths) if width >= usual)
    number, headings = rows[start]
    if not any(map(_is_heading, headings)):
        cause = f"{quoted(' '.join(headings))} looks like forms, and not like headings."
        raise FileError(cause, f"{grid.source}, row {number}", _LAYOUT)
    return rows[start:]


def _is_heading(cell: str) -> bool:
    named = guess(cell).kind or _ROLES.fullmatch(cell) or is_stage(cell.lstrip("*"))
    return bool(named or cell.lstrip("*")[:1].isupper())


def _columns(headings: list[str], body: list[Row], name: str) -> tuple[list[int], int | None]:
    kinds = [guess(heading).kind for heading in headings]
    meanings = [at for at, kind in enumerate(kinds) if kind in ("gloss", "definition")]
    forms = [
        at
        for at, heading in enumerate(headings)
        if at not in meanings
        and kinds[at] not in ("notes", "part_of_speech", "tags")
        and not _ASIDES.fullmatch(heading)
        and any(map(str.isalpha, "".join(cells[at] for _, cells in body if at < len(cells))))
    ]
    english = [at for at in forms if headings[at].casefold() == "english"]
    if english and not meanings and len(forms) > 2:
        meanings, forms = english, [at for at in forms if at != english[0]]
    if not 2 <= len(forms) <= _MOST_LANGUAGES:
        cause = f"An exercise takes 2 to {_MOST_LANGUAGES} columns of forms, not {len(forms)}."
        raise FileError(cause, name, _LAYOUT)
    if len({headings[at].casefold() for at in forms}) < len(forms):
        raise FileError("Two columns of forms have the same heading.", name, _LAYOUT)
    oldest = [at for at in forms if _OLDEST.match(headings[at])]
    if len(oldest) == 1:
        forms.sort(key=lambda at: at != oldest[0])
    return forms, meanings[0] if meanings else None


def _form(cell: str, place: str) -> str:
    form = text_of(cell)
    if len(form) > _LONGEST_FORM:
        raise FileError(f"{quoted(form)} is too long for a form.", place)
    word = segments(form)
    if word.warnings or not word or re.search("[ *]", form):
        cause = f"{quoted(form)} is not one form in IPA. {''.join(word.warnings[:1])}"
        raise FileError(cause.strip(), place)
    return form
