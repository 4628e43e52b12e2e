"""A language and its relatives as a CLDF Wordlist."""

from __future__ import annotations

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pycldf import Wordlist

from glosso.errors import FileError
from glosso.files import PathLike, write_whole
from glosso.formats.columns import cells_of
from glosso.formats.headwords import headwords
from glosso.formats.packing import zipped
from glosso.formats.records import Progress, tracked
from glosso.formats.sketching import name_of
from glosso.language import Entry, Language
from glosso.phonology import Sound, cutter

METADATA = "Wordlist-metadata.json"

Row = dict[str, Any]
_TERMS = "http://cldf.clld.org/v1.0/terms.rdf#"
# Our columns of the FormTable, and their headings in a spreadsheet.
_OWN = {"Root": "root", "Spelling": "spelling", "Tags": "tags", "Etymology": "etymology"}


def to_zip(language: Language, progress: Progress | None = None) -> bytes:
    return zipped(_files(language, progress))


def write_folder(language: Language, path: PathLike) -> None:
    """The tables go beside the metadata, which is written last."""
    files, target = _files(language), Path(path)
    metadata = files.pop(METADATA)
    taken = [name for name in files if target.with_name(name).exists()]
    if taken and not target.exists():
        cause = f"Its table {taken[0]} would overwrite another file of that name."
        raise FileError(cause, str(path), "Choose an empty folder, or export a .zip.")
    for name, content in files.items():
        write_whole(target.with_name(name), content)
    write_whole(target, metadata)


def _files(language: Language, progress: Progress | None = None) -> dict[str, bytes]:
    family = list(language.family)
    with tempfile.TemporaryDirectory() as folder:
        dataset = Wordlist.in_dir(folder)
        dataset.properties["dc:title"] = name_of(family[0])
        dataset.properties["prov:wasGeneratedBy"] = [{"dc:title": "Glosso"}]
        tables = _Tables(family, progress).rows
        _declare(dataset, tables, _field_columns(family))
        dataset.write(
            **{
                name: tracked(rows, f"Writing the {name}", progress)
                for name, rows in tables.items()
            }
        )
        return {file.name: file.read_bytes() for file in sorted(Path(folder).iterdir())}


def _declare(dataset: Any, tables: dict[str, list[Row]], fields: dict[str, str]) -> None:
    for component in tables:
        if component != "FormTable":
            dataset.add_component(component)
    dataset.add_columns("LanguageTable", "Parent_ID", "Notes")
    dataset.add_foreign_key("LanguageTable", "Parent_ID", "LanguageTable", "ID")
    dataset.add_columns(
        "FormTable",
        {"name": "Part_Of_Speech", "propertyUrl": _TERMS + "partOfSpeech"},
        *_OWN,
        {"name": "Ancestor_ID", "dc:description": "The form that it is inherited from."},
        {"name": "Part_IDs", "separator": " ", "dc:description": "The forms that it is made of."},
        *({"name": column, "dc:title": name} for name, column in fields.items()),
    )
    for column in ("Ancestor_ID", "Part_IDs"):
        dataset.add_foreign_key("FormTable", column, "FormTable", "ID")
    if "BorrowingTable" in tables:
        dataset.add_columns("BorrowingTable", "Source_Language", "Source_Word", "Source_Meaning")


def _field_columns(family: list[Language]) -> dict[str, str]:
    """A column's name for each of the user's own fields. It may hold only plain letters."""
    names = dict.fromkeys(name for each in family for e in each.lexicon for name in e.fields)
    columns: dict[str, str] = {}
    for name in names:
        column = "Field_" + re.sub("[^A-Za-z0-9]+", "_", name).strip("_")
        while column in columns.values():
            column += "_"
        columns[name] = column
    return columns


class _Tables:
    def __init__(self, family: list[Language], progress: Progress | None) -> None:
        self._progress = progress
        self.rows: dict[str, list[Row]] = defaultdict(list, FormTable=[], ParameterTable=[])
        self._family = {each.id: each for each in family}
        self._fields = _field_columns(family)
        self._meanings: dict[tuple[str, str], str] = {}
        self._languages = {each.id: f"l{number}" for number, each in enumerate(family, 1)}
        words = dict.fromkeys(entry.id for each in family for entry in each.lexicon)
        self._words = {word: _plain_id(word) for word in words}
        self._living = {each.id: {entry.id for entry in each.lexicon} for each in family}
        for language in family:
            self._add_language(language)
        if family[1:]:
            self._add_cognates(family)

    def _form_id(self, language: Language | None, word: str) -> str | None:
        if language is None or word not in self._living[language.id]:
            return None
        return f"{self._languages[language.id]}-{self._words[word]}"

    def _add_language(self, language: Language) -> None:
        own, parent = self._languages[language.id], language.parent
        self.rows["LanguageTable"].append(
            {
                "ID": own,
                "Name": name_of(language),
                "Parent_ID": parent and self._languages[parent.id],
                "Notes": language.notes,
            }
        )
        step = f"Gathering the words of {name_of(language)}"
        for entry, spelling, _ in tracked(headwords(language.lexicon), step, self._progress):
            self._add_form(language, entry, spelling)
        for number, example in enumerate(language.grammar.sentences, 1):
            self.rows["ExampleTable"].append(
                {
                    "ID": f"{own}-s{number}",
                    "Language_ID": own,
                    "Primary_Text": example.spelt or example.text,
                    "Analyzed_Word": list(example.words),
                    "Gloss": list(example.glosses),
                    "Translated_Text": example.translation,
                    "Comment": example.note,
                }
            )

    def _add_form(self, language: Language, entry: Entry, spelling: str) -> None:
        cells, form_id = cells_of(entry, spelling), self._form_id(language, entry.id)
        ancestor = self._form_id(language.parent, entry.id)
        parts = (self._form_id(language, part.id) for part in entry.parts)
        self.rows["FormTable"].append(
            {
                "ID": form_id,
                "Language_ID": self._languages[language.id],
                "Parameter_ID": self._meaning(entry.gloss, cells["definition"]),
                "Form": entry.form,
                "Segments": list(_segments(entry.form, language)),
                "Comment": entry.notes,
                "Part_Of_Speech": entry.part_of_speech,
                **{column: cells[heading] for column, heading in _OWN.items()},
                "Ancestor_ID": ancestor,
                "Part_IDs": list(filter(None, parts)),
                **{self._fields[name]: value for name, value in entry.fields.items()},
            }
        )
        if (loan := entry.loan) and not ancestor:
            self.rows["BorrowingTable"].append(
                {
                    "ID": form_id,
                    "Target_Form_ID": form_id,
                    "Source_Form_ID": self._form_id(self._family.get(loan.relative), loan.word),
                    "Source_Language": loan.language,
                    "Source_Word": loan.form,
                    "Source_Meaning": loan.gloss,
                }
            )

    def _meaning(self, gloss: str, definition: str) -> str:
        if (gloss, definition) not in self._meanings:
            new = self._meanings[gloss, definition] = f"m{len(self._meanings) + 1}"
            self.rows["ParameterTable"].append(
                {"ID": new, "Name": gloss, "Description": definition}
            )
        return self._meanings[gloss, definition]

    def _add_cognates(self, family: list[Language]) -> None:
        for word, set_id in self._words.items():
            members = [each for each in family if word in self._living[each.id]]
            if len(members) < 2:
                continue
            first = members[0].lexicon[word]
            about = f"*{first.root} ‘{first.gloss}’"
            self.rows["CognatesetTable"].append({"ID": set_id, "Description": about})
            for form_id in (self._form_id(each, word) for each in members):
                row = {"ID": form_id, "Form_ID": form_id, "Cognateset_ID": set_id}
                self.rows["CognateTable"].append(row)


def _plain_id(word: str) -> str:
    return re.sub("[^A-Za-z0-9]", lambda match: f"_{ord(match[0]):x}_", word)


def _segments(form: str, language: Language) -> Iterator[str]:
    """Sounds and tones, with + between the morphemes or words of a form."""
    pieces = cutter(language.symbols).cut(form.strip("-=")).pieces
    for piece in pieces:
        text = "".join(piece.text.split())
        if isinstance(piece, Sound) or piece.kind == "tone":
            yield from filter(None, [text])
        elif piece.kind in ("morpheme", "space"):
            yield "+"
