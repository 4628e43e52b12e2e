"""A saved game: a header line, then one JSON line for each move, only ever appended to."""

from __future__ import annotations

import codecs
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from glosso.errors import FileError, Place
from glosso.games.kit.data import Data, as_unicode

FORMAT = "glosso-game"
VERSION = 1


class Header(Data):
    format: str
    version: int
    game: str
    seed: int
    options: dict[str, str] = msgspec.field(default_factory=dict)
    """For playing again; replay needs none. A file's path leads from this game's folder."""
    follows: str = ""
    """The name and seed of the saved game from whose ending this one was started."""


class Record(Data):
    """What one move caused. Record 0 is the set-up."""

    number: int
    seat: int | None
    events: list[Any]
    token: str = ""
    """The sender's own name for the move, by which a resent one is recognised."""


class _Line(Data):
    record: msgspec.Raw
    check: int


def header_line(
    game: str, seed: int, options: Mapping[str, str] | None = None, follows: str = ""
) -> bytes:
    kept = {name: as_unicode(value) for name, value in (options or {}).items()}
    header = Header(FORMAT, VERSION, game, seed, kept, as_unicode(follows))
    return msgspec.json.encode(header) + b"\n"


def record_line(record: Record) -> bytes:
    body = msgspec.json.encode(record)
    return msgspec.json.encode(_Line(msgspec.Raw(body), zlib.crc32(body))) + b"\n"


class LogReader:
    """Reads a log. A torn last line is a move that nobody was shown, and is passed over."""

    def __init__(self, data: bytes, source: str) -> None:
        self.source = source
        self.whole = len(data)
        """How many bytes hold whole records."""
        self.torn_line: int | None = None
        self._lines = list(_numbered_lines(data))
        if not self._lines:
            raise FileError("The file is empty, so it is no saved game.", source)
        self.header = self._read_header()

    def records(self, event_type: Any) -> Iterator[tuple[Place, Record]]:
        events = msgspec.json.Decoder(list[event_type])
        for expected, (number, start, line) in enumerate(self._lines[1:]):
            place = Place(self.source, number)
            try:
                sealed = msgspec.json.decode(line, type=_Line)
            except (ValueError, msgspec.DecodeError, RecursionError) as error:
                if number == self._lines[-1][0] and _is_torn(line):
                    self.whole, self.torn_line = start, number
                    return
                raise _damaged(str(error), place) from None
            if zlib.crc32(bytes(sealed.record)) != sealed.check:
                raise _damaged("it has been altered, and its checksum no longer fits", place)
            try:
                raw = msgspec.json.decode(sealed.record, type=_RawRecord)
                record = Record(raw.number, raw.seat, events.decode(raw.events), raw.token)
            except (ValueError, msgspec.DecodeError) as error:
                raise _damaged(str(error), place) from None
            if record.number != expected:
                raise _damaged(f"move {record.number} stands where move {expected} should", place)
            yield place, record

    def _read_header(self) -> Header:
        number, _, line = self._lines[0]
        place = Place(self.source, number)
        fields = msgspec.json.decode(line) if _is_json(line) else None
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise FileError("This is not a saved Glosso game: its header is missing.", place)
        if type(fields.get("version")) is int and fields["version"] != VERSION:
            raise FileError(
                f"It is saved in format {fields.get('version')}; this Glosso reads {VERSION}.",
                place,
                "Update Glosso to open it.",
            )
        try:
            return msgspec.convert(fields, Header)
        except msgspec.ValidationError as error:
            raise FileError(f"The header is damaged: {error}.", place) from None


class _RawRecord(Data):
    number: int
    seat: int | None
    events: msgspec.Raw
    token: str = ""


def _numbered_lines(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Each line that is not blank, with its number and where it starts."""
    start = 0
    for number, line in enumerate(data.splitlines(keepends=True), 1):
        if content := line.removeprefix(codecs.BOM_UTF8).strip():
            yield number, start, content
        start += len(line)


def _is_torn(line: bytes) -> bool:
    """A write that is cut short leaves no end to its line, or after a power cut, zero bytes."""
    sealed = re.search(rb',"check":\d+\D', line) and b"\0" not in line
    return not sealed and not _is_json(line)


def _is_json(line: bytes) -> bool:
    try:
        msgspec.json.decode(line)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return False
    return True


def _damaged(cause: str, place: Place) -> FileError:
    hint = "A copy of the file that stops before this line opens at that point in the game."
    return FileError(f"This move is damaged: {cause}.", place, hint)
