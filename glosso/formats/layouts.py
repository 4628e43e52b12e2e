"""Turning a table into records, in each of its layouts."""

from __future__ import annotations

import re
from collections.abc import Iterator

from glosso.formats.cells import is_wrapped, senses_of, tags_of, words_in
from glosso.formats.checks import is_check
from glosso.formats.columns import field_name
from glosso.formats.encodings import evened
from glosso.formats.grids import Grid, Row
from glosso.formats.headers import find_header, is_comment, is_ours, section_titles, unfold
from glosso.formats.headings import guess, recognised
from glosso.formats.mapping import SEVERAL, Mapping
from glosso.formats.records import Options, Progress, Reading, Record, ambiguous, chosen, tracked
from glosso.wording import quoted

ALL_SHEETS = "*"
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|N/A|DIV/0!|NUM!|NULL!|ERROR!)|Err:5\d\d")
_PLACEHOLDER = re.compile(r"\?{2,}|[-–—]+|TBD|TODO")
# Brackets round a plain word may mark an optional part of a phrase.
_REMARK = re.compile(r"([^()]*[^()\s]) +\(([^()]*[.?!]|archaic|obsolete|rare|poetic|slang)\)")


def read_sheets(
    sheets: list[Grid], reading: Reading, options: Options, progress: Progress | None
) -> None:
    filled = [sheet for sheet in sheets if sheet.rows]
    reading.sheets = names = [sheet.name for sheet in filled]
    if options.sheet == ALL_SHEETS or (len(filled) < 2 and not options.sheet):
        wanted = filled
    elif options.sheet:
        wanted = [filled[names.index(chosen(options.sheet, names, "sheet", reading.source))]]
    else:
        likeliest = max(map(_promise, filled))
        wanted = [sheet for sheet in filled if _promise(sheet) == likeliest]
        if len(wanted) != 1:
            cause = f"The words could be on any of {len(wanted)} sheets (* takes all)."
            raise ambiguous(cause, reading.source, "sheet", [*names, ALL_SHEETS])
    for sheet in filled:
        if not any(sheet is each for each in wanted):
            reading.skipped(f"sheet {quoted(sheet.name)}", "To read it, set the option `sheet`.")
            continue
        first = len(reading.records)
        read_table(sheet, reading, options, progress, f"{sheet.name}, " * (len(wanted) > 1))
        for record in reading.records[first:] if len(wanted) > 1 else ():
            record.keep("sheet", sheet.name)
        reading.sheet = sheet.name if len(wanted) == 1 else ALL_SHEETS


def _promise(sheet: Grid) -> int:
    """How much a sheet looks like a dictionary, and not like notes or a chart."""
    wide = [cells for _, cells in sheet.rows[:20] if len(cells) > 1]
    return min(2, max(map(recognised, wide))) if wide else -1


def read_table(
    grid: Grid, reading: Reading, options: Options, progress: Progress | None, prefix: str = ""
) -> None:
    reading.report += [note._replace(where=prefix + note.where) for note in grid.report]
    if grid.rows:
        _Table(grid, reading, options, prefix).read(progress)


class _Table:
    def __init__(self, grid: Grid, reading: Reading, options: Options, prefix: str) -> None:
        self._reading, self._options, self._prefix = reading, options, prefix
        reading.header, rows = find_header(grid, options.header), grid.rows
        unfold(grid, reading.header)
        self._comments = dict(grid.comments)
        # Unfolding moves the cells from under their comments, which are then only reported.
        self._in_place = grid.rows is rows
        self._headings = next((cells for n, cells in grid.rows if n == reading.header), [])
        self._ours = is_ours(self._headings)
        self._as_written = self._headings
        if not self._ours:
            self._headings = list(map(evened, self._headings))
        self._body = list(self._rows(grid))
        self._mapping = mapping = Mapping(self._headings, self._body, options, reading.source)
        reading.columns, reading.layout = mapping.columns(), mapping.layout
        reading.name = reading.name or mapping.name
        self._names = _field_names(mapping.headings, mapping.roles)
        self._fields = [(n, self._names[n]) for n in mapping.having("field")]
        self._single = [(role, n) for n, role in enumerate(mapping.roles) if role not in SEVERAL]
        self._notes = mapping.having("notes")
        self._exact = bool({"id", "root", "check"} & set(mapping.roles))
        self._spaced = any(
            mapping.headings[n].casefold() in ("tokens", "segments") for n in mapping.having("form")
        )

    def _rows(self, grid: Grid) -> Iterator[Row]:
        header = self._reading.header
        wide = len(grid.rows) > 2 and all(len(cells) > 1 for _, cells in grid.rows[-2:])
        long = any(guess(heading).kind == "doculect" for heading in self._headings)
        titled = wide and not header and self._options.header is None
        sections = set() if self._ours else section_titles(grid.rows, header)
        for number, cells in grid.rows:
            titled = titled and len(cells) == 1 and " " in cells[0]
            if number < header or titled:
                self._skip(number, "It stands above the table", cells)
            elif number == header:
                continue
            elif not self._ours and is_comment(cells) and (long or cells[0][:2] in ("#", "# ")):
                self._skip(number, "It is a comment", cells)
            elif number in sections:
                self._skip(number, "It looks like a title", cells)
            elif len(cells) > 1 and cells == self._as_written:
                self._skip(number, "It repeats the headings", cells)
            elif self._ours or evened(whole := "\n".join(cells)) == whole:
                yield number, cells
            else:
                yield number, list(map(evened, cells))

    def _where(self, number: int) -> str:
        return f"{self._prefix}row {number}"

    def _skip(self, number: int, why: str, cells: list[str]) -> None:
        text = quoted(" | ".join(filter(None, cells)), 200)
        self._reading.skipped(self._where(number), f"{why}: {text}.")

    def read(self, progress: Progress | None) -> None:
        mapping, reading = self._mapping, self._reading
        self._explain()
        read_row = {"meanings": self._meaning, "stages": self._stages}.get(
            mapping.layout, self._word
        )
        width, named = len(mapping.roles), len(self._headings)
        for number, cells in tracked(self._body, "Reading rows", progress):
            if named and len(cells) > named and not self._ours:
                cause = "It has more cells than there are headings. The others are kept as fields."
                reading.note(self._where(number), cause)
            read_row(number, cells + [""] * (width - len(cells)))
        for (number, _), comment in self._comments.items():
            self._skip(number, "A comment on a cell that gave no word", [comment])

    def _explain(self) -> None:
        mapping, reading = self._mapping, self._reading
        for n in mapping.having("skip"):
            reading.skipped(f"column {quoted(self._names[n])}", "It was left out, as asked.")
        self._languages = mapping.having("language")
        if mapping.layout == "stages":
            wanted = self._options.language
            self._stage = mapping.index(wanted, "language") if wanted else self._languages[-1]
            reading.languages = [self._names[n] for n in self._languages]
            reading.name = mapping.headings[self._stage]
            cause = (
                f"Each column was read as a stage, and {quoted(self._names[self._stage])} as the "
            )
            advice = "Choose another with the option `language`, or set the option `layout`."
            reading.note(self._prefix[:-2], f"{cause}form. The others are fields. {advice}")
        elif mapping.layout == "meanings":
            reading.languages += [self._names[n] for n in self._languages]
        elif not self._options.columns and not any(
            guess(mapping.headings[n]).kind for n in mapping.having("form")
        ):
            said = ", ".join(f"{self._names[n]} as the {role}" for role, n in self._single)
            said = f"row {reading.header} as headings, {said}" if reading.header else said
            advice = (
                "If that is wrong, set the option `columns`, option `header` or option `layout`."
            )
            if len(mapping.roles) > 1:
                reading.note(self._prefix[:-2], f"Glosso took {said}. {advice}")

    def _described(self, record: Record, cells: list[str]) -> dict[str, str]:
        """Give a record all that its row says of it, but for the form."""
        given = {role: cells[n] for role, n in self._single}
        record.senses = senses_of(given.get("gloss", ""), given.get("definition", ""))
        record.part_of_speech = given.get("part_of_speech", "")
        record.language = given.get("doculect", "")
        record.tags = tags_of(given.get("tags", ""))
        for n in self._notes:
            if cells[n]:
                record.add_note(cells[n])
        for n, name in self._fields:
            if cells[n]:
                record.keep(name, cells[n])
        return given

    def _word(self, number: int, cells: list[str]) -> None:
        record = Record(self._where(number))
        given = self._described(record, cells)
        record.form, record.spelling = given.get("form", ""), given.get("spelling", "")
        if self._exact:
            record.cells = given | ({"notes": record.notes} if self._notes else {})
        if not is_check(given.get("check", "")):
            self._unwrap(record)
        if not self._exact:
            self._drop_asides(record)
        if _SPREADSHEET_ERROR.fullmatch(record.form) and not given.get("id"):
            why = "The spreadsheet took the word for a formula, and saved only an error"
            self._skip(number, why, cells)
        elif record.form or record.spelling or given.get("root") or given.get("id"):
            for n in range(len(cells)) if self._comments and self._in_place else ():
                record.add_note(self._comments.pop((number, n), ""))
            self._reading.records.append(record)
        else:
            self._skip(number, "It has no word", cells)

    def _unwrap(self, record: Record) -> None:
        if self._spaced:
            record.keep("segments", record.form)
            record.form = joined_segments(record.form.split())
        elif is_wrapped(record.form) and (words := words_in(record.form, record.where)):
            record.form, record.spelling = words[0].form, record.spelling or words[0].spelling
            for word in words:
                record.keep("variants", word.form if word is not words[0] else "")
                record.add_note(word.notes)
                for name, text in word.fields.items():
                    record.keep(name, text)

    def _drop_asides(self, record: Record) -> None:
        """“???” holds a place for a word, and “sulo (arch.)” has a note on one."""
        for name in ("form", "spelling"):
            if _PLACEHOLDER.fullmatch(text := getattr(record, name)):
                setattr(record, name, "")
            elif found := _REMARK.fullmatch(text):
                setattr(record, name, found[1])
                record.add_note(found[2])
                cause = f"{quoted(found[2])} was taken for a note on {quoted(found[1])}."
                self._reading.changed(record.where, cause)

    def _meaning(self, number: int, cells: list[str]) -> None:
        records, glosses = self._reading.records, self._mapping.having("gloss")
        if glosses and not cells[glosses[0]] and number == self._body[0][0] and self._headings:
            self._skip(number, "It has no meaning, so it was taken for more headings", cells)
            return
        if not any(cells[n] for n in self._languages):
            self._skip(number, "It has no word", cells)
        for n in self._languages:
            where = f"{self._where(number)}, {self._names[n]}"
            words = words_in(cells[n], where) if cells[n] else []
            if cells[n] and not words:
                self._reading.skipped(where, f"{quoted(cells[n])} is not a word.")
            comment = self._comments.pop((number, n), "") if words else ""
            for word in words:
                self._described(word, cells)
                word.language = self._names[n]
                word.add_note(comment)
            records += words

    def _stages(self, number: int, cells: list[str]) -> None:
        record = Record(self._where(number), cells[self._stage])
        if not record.form.strip("-–—?"):
            self._skip(number, f"It has no word in {quoted(self._names[self._stage])}", cells)
            return
        self._unwrap(record)
        record.spelling = self._described(record, cells).get("spelling", record.spelling)
        for n in self._languages:
            record.keep(self._names[n], cells[n] if n != self._stage else "")
        self._reading.records.append(record)


def joined_segments(segments: list[str]) -> str:
    """In LingPy and CLDF, `+` parts morphemes, `_` parts words, and `a/b` is written a but is b."""
    marks = {"+": "-", "_": " ", "#": " "}
    return "".join(marks.get(each, each.rpartition("/")[2] or each) for each in segments)


def _field_names(headings: list[str], roles: list[str]) -> list[str]:
    """A name for each column. No two that may become fields are alike."""
    names, taken = [], set[str]()
    for n, (heading, role) in enumerate(zip(headings, roles, strict=True), 1):
        name = field_name(heading) if heading else f"column {n}"
        if role in ("field", "language"):
            while name in taken:
                name += f" ({n})"
            taken.add(name)
        names.append(name)
    return names
