"""Downloads: the language in every format, and cards to print."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from glosso import formats
from glosso.errors import GlossoError
from glosso.files import shipped, write_whole
from glosso.formats.dictionary.compiling import OPTIONAL
from glosso.formats.writing import file_name
from glosso.games.glossotechnia.printing import save_cards
from glosso.table.device import Json
from glosso.widgets.workbench.desk import Desk

_USES = {
    ".html": "Searchable, in one file that works anywhere.",
    ".pdf": "Typeset as a book.",
    ".xlsx": "Edit it in a spreadsheet, and import it again.",
    ".csv": "A plain table that any program reads.",
    ".tsv": "A plain table, with tabs between.",
    ".apkg": "Flash cards, to learn the words.",
    ".md": "Tables for a handout or a forum.",
    ".tex": "Tables for a paper.",
    ".zip": "The linguists' standard for word lists.",
    ".glosso": "The whole family, with nothing left out.",
}


def offer(desk: Desk) -> Json:
    folders = {"decks": "deck", "challenges": "sentences"}
    return {
        "formats": [
            {"ending": ending, "title": formats.FORMATS[ending].title, "about": _USES.get(ending)}
            for ending in dict.fromkeys([*_USES, *formats.FORMATS])
        ],
        "parts": OPTIONAL,
        "decks": [
            (path.stem, f"{path.stem.capitalize()} {kind}")
            for folder, kind in folders.items()
            for path in sorted(
                shipped("data", "glossotechnia", folder).glob("*.toml"), reverse=True
            )
        ],
    }


def contents(desk: Desk) -> Json:
    """The fields that a dictionary can leave out, and what its author may want to mend first."""
    language = desk.language
    stages = [(each, stage) for each in (*language.ancestors, language) for stage in each.history]
    failed = {f.entry.id for each, stage in stages for f in each.history.effect(stage.id).failed}
    counts = {
        "Words that fail a sound change, and keep their older form": len(failed),
        "Words with no meaning": sum(not entry.senses for entry in language.lexicon),
    }
    return {
        "about": language.notes,
        "fields": language.lexicon.field_names,
        "doubts": [f"{what}: {count:,}." for what, count in counts.items() if count],
    }


def _ready(desk: Desk, name: str, data: bytes, warnings: list[str]) -> Json:
    desk.transfer.download = data
    return {"name": name, "size": len(data), "warnings": warnings}


def export(desk: Desk, ending: str, omit: Sequence[str] = ()) -> Json:
    warnings: list[str] = []
    name = file_name(desk.language.family.root if ending == ".glosso" else desk.language, ending)
    desk.report(f"Making {name}")
    data = formats.to_bytes(
        desk.language, ending, omit=omit, warn=warnings.append, progress=desk.report
    )
    return _ready(desk, name, data, warnings)


def cards(desk: Desk, deck: str | None, paper: str, ending: str) -> Json:
    """With no `deck`, those of the file just uploaded."""
    warnings: list[str] = []
    desk.report("Making the cards")
    with TemporaryDirectory() as folder:
        name, data = (deck, b"") if deck else desk.transfer.upload
        own = Path(folder, Path(name).name).with_suffix(".toml")
        made = own.with_name(f"{own.stem}-cards{ending}")
        write_whole(own, data)
        try:
            save_cards(deck or own, made, paper=paper, warn=warnings.append)
        except GlossoError as error:
            raise GlossoError(error.cause, replace(error.place, source=name), error.hint) from None
        return _ready(desk, made.name, made.read_bytes(), warnings)
