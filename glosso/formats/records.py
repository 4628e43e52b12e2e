"""The plain form that every reader produces: records, and a report of what did not come whole."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, TypeVar

import msgspec

from glosso.errors import FileError, Place, did_you_mean
from glosso.language.model import Loan, Sense
from glosso.phonology import Templates
from glosso.wording import counted

# Gets the step's name, how much of it is done, and how much there is.
Progress: TypeAlias = Callable[[str, int, int], None]
# Is told of whatever a format cannot show.
Warn: TypeAlias = Callable[[str], None]
T = TypeVar("T")

ROLES = {
    "form": "Form, as it sounds",
    "spelling": "Spelling",
    "gloss": "Gloss",
    "definition": "Definition",
    "part_of_speech": "Part of speech",
    "tags": "Tags",
    "notes": "Notes",
    "field": "Keep as a field",
    "language": "Words of a language or stage",
    "doculect": "The name of the row's language",
    "id": "Glosso's id",
    "root": "Form that it entered with",
    "after": "Change that it entered after",
    "etymology": "Glosso's etymology",
    "check": "Glosso's checksum",
    "skip": "Leave out",
}
LAYOUTS = {
    "words": "A row a word",
    "meanings": "A row a meaning, a column a language",
    "long": "A row a word, of several languages",
    "stages": "A column a stage",
}


class Ambiguous(FileError):
    """The file can be read in several ways. Read it again with `option` as one of `choices`."""

    option = ""
    choices: Sequence[str] = ()


def ambiguous(cause: str, place: Place | str, option: str, choices: Iterable[str]) -> Ambiguous:
    listed = list(choices)
    shown = ", ".join(f"“{choice}”" for choice in listed[:12]) + " …" * (len(listed) > 12)
    error = Ambiguous(cause, place, f"Set the option `{option}` to one of {shown}.")
    error.option, error.choices = option, listed
    return error


def chosen(name: str, known: Sequence[str], option: str, source: str) -> str:
    """The one of `known` that an option names, in any letter case."""
    close = [each for each in known if each.strip().casefold() == name.strip().casefold()]
    if name in known or close:
        return name if name in known else close[0]
    cause = f"There is no {option.replace('_', ' ')} “{name}”. {did_you_mean(name, known)}".strip()
    raise ambiguous(cause, source, option, known) if known else FileError(cause, source)


@dataclass(frozen=True)
class Options:
    """What settles an ambiguity. Each is worked out from the file unless it is given."""

    columns: Mapping[str | int, str] | None = None
    layout: str | None = None
    header: int | str | None = None
    sheet: str | None = None
    separator: str | None = None
    encoding: str | None = None
    language: str | None = None
    gloss_language: str | None = None


class Note(NamedTuple):
    kind: Literal["skipped", "changed", "note"]
    where: str
    text: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.kind, self.where, self.text)))


class Column(NamedTuple):
    number: int
    heading: str
    role: str
    samples: tuple[str, ...] = ()


class Record(msgspec.Struct, gc=False):
    """One word as a file gives it. `parents` are the `key`s of the words that it comes from."""

    where: str
    form: str = ""
    senses: tuple[Sense, ...] = ()
    spelling: str = ""
    part_of_speech: str = ""
    tags: tuple[str, ...] = ()
    notes: str = ""
    fields: dict[str, str] = {}
    language: str = ""
    key: str = ""
    parents: tuple[str, ...] = ()
    loan: Loan | None = None
    # For a row of Glosso's own sheet: its cells by role, exactly as they are.
    cells: dict[str, str] | None = None
    # The file's spelling, even where it is the form too; and whether the file gave nothing else.
    written: str = ""
    unsaid: bool = False

    @property
    def gloss(self) -> str:
        return "; ".join([sense.gloss for sense in self.senses])

    def keep(self, name: str, text: str) -> None:
        """Keep text in a field, on a line after whatever is there already."""
        if text:
            self.fields[name] = f"{self.fields[name]}\n{text}" if name in self.fields else text

    def add_note(self, text: str) -> None:
        self.notes = "\n".join(filter(None, (self.notes, text)))


@dataclass(repr=False)
class Reading:
    """What was found in a file, before any of it enters a language."""

    source: str
    kind: str = ""
    name: str = ""
    records: list[Record] = field(default_factory=list)
    report: list[Note] = field(default_factory=list)
    languages: list[str] = field(default_factory=list)
    notes: str = ""
    alphabet: tuple[str, ...] = ()
    inventory: tuple[str, ...] = ()
    templates: Templates | None = None
    banned: tuple[str, ...] = ()
    weights: dict[str, float] = field(default_factory=dict)
    symbols: dict[str, str | None] = field(default_factory=dict)
    columns: list[Column] = field(default_factory=list)
    layout: str = ""
    header: int = 0
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)
    separator: str = ""
    encoding: str = ""

    def __repr__(self) -> str:
        return f"<Reading {self.source}: {counted(len(self.records), 'word')}>"

    def _repr_html_(self) -> str:
        from glosso.formats.previews import draw_reading

        return draw_reading(self)

    def skipped(self, where: str, text: str) -> None:
        self.report.append(Note("skipped", where, text))

    def changed(self, where: str, text: str) -> None:
        self.report.append(Note("changed", where, text))

    def note(self, where: str, text: str) -> None:
        self.report.append(Note("note", where, text))


def tracked(items: Sequence[T], step: str, progress: Progress | None) -> Iterator[T]:
    stride = max(500, len(items) // 50)
    for start in range(0, len(items), stride):
        if progress:
            progress(step, start, len(items))
        yield from items[start : start + stride]
    if progress:
        progress(step, len(items), len(items))
