"""CLDF word lists and dictionaries.

pycldf follows any URL or path that the metadata names, and cannot read an upload. So the tables
are found here, in the dataset's own folder or archive and nowhere else.
"""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote

import msgspec

from glosso.errors import FileError
from glosso.formats.cells import senses_of
from glosso.formats.encodings import evened, text_of
from glosso.formats.grids import cut
from glosso.formats.limits import Archive
from glosso.formats.records import Reading, Record
from glosso.language.model import Loan
from glosso.wording import counted, quoted

# Gives a file beside the metadata by its relative path, or None.
Beside = Callable[[str], bytes | None]


_NEEDED = ("#id", "#form", "#headword", "#languageReference", "#parameterReference")


class _Column(msgspec.Struct, rename="camel"):
    name: str = ""
    property_url: str = ""
    separator: str | None = None
    virtual: bool = False


class _Schema(msgspec.Struct):
    columns: list[_Column] = []


class _Table(msgspec.Struct):
    url: str
    schema: _Schema = msgspec.field(name="tableSchema")
    kind: str = msgspec.field(name="dc:conformsTo", default="")
    dialect: dict[str, Any] | None = None


class _Metadata(msgspec.Struct):
    tables: list[_Table]
    dialect: dict[str, Any] | None = None
    title: Any = msgspec.field(name="dc:title", default="")
    citation: Any = msgspec.field(name="dc:bibliographicCitation", default="")
    licence: Any = msgspec.field(name="dc:license", default="")
    sources: Any = msgspec.field(name="dc:source", default="")


class _Row:
    """Cells by CLDF property. Those that are never taken become fields."""

    def __init__(self, where: str, columns: list[_Column], cells: list[str]) -> None:
        self.where = where
        self._left = {
            column.property_url.rpartition("#")[2] or f" {column.name}": (column, cell)
            for column, cell in zip(columns, cells, strict=False)
            if cell
        }

    def take(self, term: str) -> str:
        return self._left.pop(term)[1] if term in self._left else ""

    def take_all(self, term: str) -> list[str]:
        column, cell = self._left.pop(term, (_Column(), ""))
        return [each.strip() for each in cell.split(column.separator or "\0") if each.strip()]

    def rest(self) -> list[tuple[str, str]]:
        return [(column.name, cell) for column, cell in self._left.values()]


def read_cldf(text: str, beside: Beside, reading: Reading) -> None:
    try:
        metadata = msgspec.json.decode(text, type=_Metadata)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = f"This is not CLDF's metadata: {str(error).replace('`', '')}."
        raise FileError(cause, reading.source) from None
    about = (metadata.title, metadata.citation, metadata.licence)
    reading.notes = "\n".join(each for each in about if each and isinstance(each, str))
    _Dataset(metadata, beside, reading).read()
    if metadata.sources:
        reading.skipped("not imported", "The bibliography. Words keep their references to it.")


class _Dataset:
    def __init__(self, metadata: _Metadata, beside: Beside, reading: Reading) -> None:
        self._metadata, self._beside, self._reading = metadata, beside, reading
        self._unread = list(metadata.tables)

    def read(self) -> None:
        reading = self._reading
        if not any(t.kind.endswith(("#FormTable", "#EntryTable")) for t in self._unread):
            raise FileError("The dataset has no FormTable or EntryTable.", reading.source)
        self._languages = self._names("LanguageTable")
        self._meanings = self._names("ParameterTable")
        reading.records += map(self._word, self._rows("FormTable"))
        reading.records += map(self._word, self._rows("EntryTable"))
        self._words = {record.key: record for record in reading.records}
        for row, record in self._about("SenseTable", "entryReference"):
            record.senses += senses_of(row.take("description"))
            self._keep_rest(row, record, "sense ")
        for row, record in self._about("CognateTable", "formReference"):
            record.keep("cognate set", row.take("cognatesetReference"))
            self._keep_rest(row, record, "cognate ")
        for row, record in self._about("BorrowingTable", "targetFormReference"):
            self._borrowing(row, record)
        for table in self._unread:
            reading.skipped("not imported", f"The table {quoted(table.url)}.")

    def _names(self, kind: str) -> dict[str, str]:
        names, others = {}, defaultdict[str, int](int)
        for row in self._rows(kind):
            id_ = row.take("id")
            names[id_] = row.take("name") or id_
            for name, _ in row.rest():
                others[name] += 1
        if others:
            listed = f"{counted(len(others), 'column')} of the {kind}: {', '.join(others)}."
            self._reading.skipped("not imported", listed)
        return names

    def _word(self, row: _Row) -> Record:
        record = Record(row.where, row.take("form") or row.take("headword"), key=row.take("id"))
        language = row.take("languageReference")
        record.language = self._languages.get(language, language)
        for meaning in row.take_all("parameterReference"):
            record.senses += senses_of(self._meanings.get(meaning, meaning))
        record.part_of_speech, record.notes = row.take("partOfSpeech"), row.take("comment")
        record.keep("id", record.key)
        self._keep_rest(row, record, "")
        return record

    def _borrowing(self, row: _Row, record: Record) -> None:
        source = self._words.get(row.take("sourceFormReference"))
        if record.loan and source:
            record.keep("etymology", f"{source.language} {source.form}")
        elif source:
            record.loan = Loan(source.language or "unknown", source.form, source.gloss)
        else:
            record.loan = record.loan or Loan("unknown")
        self._keep_rest(row, record, "borrowing ")

    @staticmethod
    def _keep_rest(row: _Row, record: Record, prefix: str) -> None:
        row.take("id")
        for name, cell in row.rest():
            record.keep(prefix + name, cell)

    def _about(self, kind: str, reference: str) -> Iterator[tuple[_Row, Record]]:
        for row in self._rows(kind):
            if record := self._words.get(key := row.take(reference)):
                yield row, record
            else:
                self._reading.skipped(row.where, f"There is no word {quoted(key)}.")

    def _rows(self, kind: str) -> Iterator[_Row]:
        table = next((each for each in self._unread if each.kind.endswith(f"#{kind}")), None)
        if table is None:
            return
        self._unread.remove(table)
        dialect = table.dialect or self._metadata.dialect or {}
        part = Reading(f"{self._reading.source}, {table.url}")
        text = text_of(self._bytes(table.url), part, str(dialect.get("encoding") or "") or None)
        grid = cut(evened(text), part, str(dialect.get("delimiter") or ","))
        for note in part.report + grid.report:
            self._reading.report.append(note._replace(where=f"{table.url}, {note.where}"))
        rows, columns = grid.rows, [each for each in table.schema.columns if not each.virtual]
        if rows and dialect.get("header", True):
            by_name = {evened(column.name).casefold(): column for column in columns}
            given = {name.casefold() for name in rows[0][1]}
            for name, column in by_name.items():
                if name not in given and column.property_url.endswith(_NEEDED):
                    cause = (
                        f"The metadata names a column {quoted(column.name)}, which is not there."
                    )
                    raise FileError(cause, part.source)
            columns = [by_name.get(name.casefold(), _Column(name)) for name in rows[0][1]]
            rows = rows[1:]
        for number, cells in rows:
            extra = [_Column(f"column {n + 1}") for n in range(len(columns), len(cells))]
            yield _Row(f"{table.url}, row {number}", columns + extra, cells)

    def _bytes(self, url: str) -> bytes:
        source, path = self._reading.source, posixpath.normpath(unquote(url).replace("\\", "/"))
        if ":" in path or path.startswith(("/", "../")):
            cause = f"The table {quoted(url)} is outside the dataset's folder, so it is not read."
            raise FileError(cause, source, "Put it beside the metadata, and name it there.")
        if (data := self._beside(path)) is not None:
            return data
        if (data := self._beside(f"{path}.zip")) is not None:
            return Archive(data, source).read(posixpath.basename(path))
        hint = "To upload a dataset, zip its whole folder."
        raise FileError(f"The table {quoted(url)} is missing.", source, hint)
