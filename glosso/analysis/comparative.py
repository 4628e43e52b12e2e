"""The comparative method: aligned cognates and their correspondence sets."""

from __future__ import annotations

import csv
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, TypeAlias

from glosso.analysis.alignment import Column, columns, unlikeness
from glosso.analysis.inputs import Declared, Result, iterable, said, text_of
from glosso.analysis.progress import Progress, reporting, watching, within
from glosso.errors import GlossoError, Place
from glosso.language import Language
from glosso.phonology import Sound, cutter
from glosso.phonology.cutting import Symbols, read_symbols

Cognates: TypeAlias = "Language | str | Iterable[Mapping[str, str] | Sequence[str]]"
_Set: TypeAlias = tuple[str | None, ...]
_Row: TypeAlias = tuple[str, dict[str, str]]  # A gloss, and each language's form.

_GLOSS = ("gloss", "meaning")
_NO_WORD = ("", "-", "–", "—", "?")


class Alignment(NamedTuple):
    """Each language's sounds, column by column. "" is a gap."""

    gloss: str
    rows: dict[str, tuple[str, ...]]


class Correspondence(NamedTuple):
    """A sound for each language: "" where it has a gap, and None where it has no cognate."""

    sounds: _Set
    count: int  # type: ignore[assignment]
    examples: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Correspondences(Result):
    languages: tuple[str, ...]
    alignments: tuple[Alignment, ...]
    sets: tuple[Correspondence, ...]
    stopped: bool = False

    def __str__(self) -> str:
        lines = [
            f"{' : '.join('?' if s is None else s or '∅' for s in sounds)}  ({count})"
            for sounds, count, _ in self.sets
        ]
        return said([" : ".join(self.languages), *lines], self.stopped)


def correspondences(
    cognates: Cognates,
    languages: Sequence[str] | None = None,
    *,
    symbols: Symbols = None,
    progress: Progress | None = None,
) -> Correspondences:
    """Lines up each set of cognates, and counts the columns. A language gives its daughters'."""
    declared = read_symbols(symbols)
    languages = languages.replace(",", " ").split() if isinstance(languages, str) else languages
    if isinstance(cognates, Language):
        members = [cognates.family[n] for n in languages] if languages else cognates.daughters
        for member in members:
            declared = member.symbols | declared
        rows = _inherited(cognates, [member.name for member in members])
    else:
        rows = _rows(cognates, languages)
    every = languages or dict.fromkeys(name for _, forms in rows for name in forms)
    names = tuple(name for name in every if name.lower() not in _GLOSS)
    rows = [(gloss, {n: forms[n] for n in names if n in forms}) for gloss, forms in rows]
    rows = [(gloss, forms) for gloss, forms in rows if len(forms) > 1]
    if not rows:
        raise GlossoError("There are no cognates to compare: each needs two languages or more.")
    return compared(names, rows, declared, progress)


def _inherited(parent: Language, names: list[str]) -> list[_Row]:
    table = parent.family.cognates()
    rows = []
    for row in table.rows:
        cells = dict(zip(table.languages, row.cells, strict=True))
        if cells[parent.name]:
            kept = {n: cell for n in names if (cell := cells[n]) and cell.status != "lost"}
            rows.append((row.gloss, {name: cell.form for name, cell in kept.items()}))
    return rows


def _rows(cognates: Cognates, names: Sequence[str] | None) -> list[_Row]:
    if isinstance(cognates, str):
        lines = [line for line in cognates.splitlines() if line.strip()]
        cognates = list(csv.reader(lines, delimiter="\t" if "\t" in cognates else ","))
        names = names or [name.strip() for name in (cognates.pop(0) if cognates else ())]
    if twice := [name for name, count in Counter(names or ()).items() if name and count > 1]:
        raise GlossoError(f"Two columns are headed “{twice[0]}”.", hint="Give each its own name.")
    rows = []
    for number, row in enumerate(iterable(cognates, "cognates"), 1):
        if not isinstance(row, Mapping):
            if not isinstance(row, list | tuple) or not names or len(row) > len(names):
                cause = f"{row!r} is not one form for each language."
                raise GlossoError(cause, Place(f"Row {number}"), "Name the languages in order.")
            row = dict(zip(names, row, strict=False))
        row = {str(name): form for name, form in row.items()}
        gloss = next((str(row[name]) for name in row if name.lower() in _GLOSS), "").strip()
        forms = {n: text_of(f) for n, f in row.items() if n.lower() not in _GLOSS and f is not None}
        rows.append((gloss, {name: form for name, form in forms.items() if form not in _NO_WORD}))
    return rows


def compared(
    names: tuple[str, ...],
    rows: list[_Row],
    symbols: Declared,
    progress: Progress | None,
) -> Correspondences:
    cut = cutter(symbols).cut
    words: list[list[tuple[Sound, ...]]] = []
    seen: Counter[tuple[int, Sound, int, Sound]] = Counter()

    def cost(row: int, sound: Sound, other_row: int, other: Sound) -> float:
        # Sounds that answer to each other again and again belong together, however unlike.
        return unlikeness(sound, other) / (1 + 0.25 * min(4, seen[row, sound, other_row, other]))

    tables: list[list[Column]] = []
    with watching(progress) as watch:
        for number, (_, forms) in enumerate(rows):
            watch.report(0.45 * number / len(rows), "Lining up cognates")
            words.append([cut(forms.get(name, "")).sounds for name in names])
            tables.append(columns(words[-1]))
        counting = reporting(tables, within(watch.report, 0.45, 0.5), "Counting what recurs")
        for column in (column for table in counting for column in table):
            for (i, a), (j, b) in combinations(enumerate(column), 2):
                seen.update([(i, a, j, b), (j, b, i, a)] if a and b else [])
        seen.subtract(list(seen))
        for number, each in enumerate(words):
            watch.report(0.5 + 0.5 * number / len(words), "Lining them up by what recurs")
            tables[number] = columns(each, cost)

    return tallied(names, rows, tables, watch.stopped)


def tallied(
    names: tuple[str, ...], rows: list[_Row], tables: list[list[Column]], stopped: bool = False
) -> Correspondences:
    spelt: dict[Sound | None, str] = {None: ""}
    alignments, found = [], defaultdict[_Set, list[str]](list)
    for (gloss, forms), table in zip(rows, tables, strict=False):
        cells = [[spelt.setdefault(sound, str(sound)) for sound in column] for column in table]
        lines = {n: tuple(c[at] for c in cells) for at, n in enumerate(names) if n in forms}
        alignments.append(Alignment(gloss, lines))
        for own in cells:
            sounds = tuple(s if n in forms else None for s, n in zip(own, names, strict=True))
            found[sounds].append(gloss or " : ".join(forms.values()))
    return Correspondences(names, tuple(alignments), _merged(found), stopped)


def _merged(found: dict[_Set, list[str]]) -> tuple[Correspondence, ...]:
    """A set that lacks some languages joins a fuller one, if only one would have it."""
    kept: dict[_Set, list[str]] = {}
    for sounds in sorted(found, key=lambda each: each.count(None)):
        fuller = [
            other
            for other in (kept if None in sounds else ())
            if all(mine in (None, theirs) for mine, theirs in zip(sounds, other, strict=True))
        ]
        kept.setdefault(fuller[0] if len(fuller) == 1 else sounds, []).extend(found[sounds])
    sets = [Correspondence(s, len(words), tuple(dict.fromkeys(words))) for s, words in kept.items()]
    return tuple(sorted(sets, key=lambda each: -each.count))
