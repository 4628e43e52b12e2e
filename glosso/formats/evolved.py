"""The files of a run of sound changes: its words, its table, and an earlier run to compare with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from glosso.changes import Record
from glosso.changes.options import columns
from glosso.changes.wordlist import Layout, WordList, bare
from glosso.errors import FileError, Place
from glosso.files import read_text, write_whole
from glosso.formats.packing import csv_bytes

if TYPE_CHECKING:
    from glosso.language import Language

FORM_HEADINGS = ("form", "ipa", "pronunciation", "word", "conword", "lemma")
GLOSS_HEADINGS = ("gloss", "meaning", "english", "definition")
_SEPARATORS = {".csv": ",", ".tsv": "\t"}
# A title, or Excel's `sep=` line, may stand above the headings.
_TITLE_ROWS = 12
_OWN_HEADINGS = ("word", "result", "gloss", "error")


def read_words(path: str, layout: Layout) -> WordList:
    suffix = Path(path).suffix.lower()
    if suffix == ".glosso":
        from glosso.language import Language

        return words_of(Language.load(path), path)
    text = read_text(path)
    first = text.partition("\n")[0].lower().split("\t")
    if suffix == ".csv" or (suffix == ".tsv" and column_of(first, FORM_HEADINGS) is not None):
        return _spreadsheet_words(text, path)
    return WordList.parse(text, path, layout)


def words_of(language: Language, source: str) -> WordList:
    from glosso.language.passes import tags_of

    entries = list(language.lexicon)
    listed = WordList.of(source, [(entry.form, entry.gloss) for entry in entries])
    return replace(listed, tags=[tags_of(entry._word) for entry in entries])


def column_of(headings: Iterable[object], wanted: Sequence[str]) -> int | None:
    names = [str(heading).strip().lower() for heading in headings]
    return next((names.index(name) for name in wanted if name in names), None)


def _rows(text: str, path: str) -> list[tuple[int, list[str]]]:
    # These bring in the whole of a language, which a run on a plain list starts faster without.
    from glosso.formats.grids import cut, unfenced
    from glosso.formats.records import Reading

    return cut(
        unfenced(text), Reading(path), "\t" if Path(path).suffix.lower() == ".tsv" else None
    ).rows


def _spreadsheet_words(text: str, path: str) -> WordList:
    rows = iter(_rows(text, path))
    for _, headings in islice(rows, _TITLE_ROWS):
        if (form := column_of(headings, FORM_HEADINGS)) is not None:
            break
    else:
        hint = "Give it a first row of headings, one of them “form”."
        raise FileError("The table does not say which column has the words.", Place(path, 1), hint)
    gloss = column_of(headings, GLOSS_HEADINGS)
    body = {number: cells + [""] * len(headings) for number, cells in rows}
    entries = ((cells[form], "" if gloss is None else cells[gloss]) for cells in body.values())
    return replace(WordList.of(path, entries), lines=list(body))


class Table:
    """A row a word, gathered as a run goes on and then written in one step."""

    def __init__(self, path: str) -> None:
        if Path(path).suffix.lower() not in _SEPARATORS:
            raise FileError("A table's name must end in .csv or .tsv.", path)
        self.path, self._separator = path, _SEPARATORS[Path(path).suffix.lower()]
        self._parts: list[bytes] = []

    def add(self, words: WordList, record: Record) -> None:
        if not self._parts:
            stages = [
                f"{name} (stage)" if name in _OWN_HEADINGS else name for name in record.stages
            ]
            self._parts.append(csv_bytes([["word", *stages, *_OWN_HEADINGS[1:]]], self._separator))
        errors = [""] * len(words)
        for failure in record.failures:
            errors[failure.index] = failure.cause
        forms = [map(bare, column) for column in columns(record)]
        rows = zip(*forms, words.glosses(), errors, strict=True)
        self._parts.append(csv_bytes(rows, self._separator, first=False))

    def save(self) -> None:
        write_whole(self.path, b"".join(self._parts))


def read_earlier(path: str, words: WordList, layout: Layout) -> list[str | None]:
    """What each word came to before. A table is matched by word, and plain output by line."""
    text = read_text(path)
    if Path(path).suffix.lower() in _SEPARATORS and "result" in text.partition("\n")[0]:
        rows = (row for _, row in _rows(text, path))
        headings = next(rows)
        if "word" in headings and "result" in headings:
            word, result = headings.index("word"), headings.index("result")
            padded = (row + [""] * len(headings) for row in rows)
            pairs = {row[word]: row[result] for row in padded}
            return by_word(pairs, words)
    tabbed = any(tail.startswith("\t") for tail in words.tails)
    earlier = WordList.parse(text, path, replace(layout, tab=layout.tab or tabbed))
    if len(earlier) != len(words):
        cause = f"It has {len(earlier):,} results, and the list has {len(words):,} words."
        hint = "To compare after adding or removing words, save the earlier run with --table."
        raise FileError(cause, path, hint)
    return list(map(bare, earlier.words))


def by_word(results: Mapping[str, str | None], words: WordList) -> list[str | None]:
    """None for a word that the earlier run did not have."""
    known = {_key(word): bare(result) for word, result in results.items()}
    return [known.get(_key(word)) for word in words.words]


def differs(earlier: str | None, result: str | None) -> bool:
    return earlier is None or _key(earlier) != _key(result)


def _key(form: str | None) -> str:
    return normalize("NFC", bare(form)).strip()
