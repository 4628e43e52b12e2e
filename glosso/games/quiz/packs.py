"""Finding and reading packs: ours, a teacher's spreadsheet, or one made from a language."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from glosso.errors import FileError
from glosso.files import shipped
from glosso.games.kit.material import name_of, own_file
from glosso.games.quiz import rows, sheets
from glosso.games.quiz.cards import Pack
from glosso.games.quiz.problems import Report, Row
from glosso.games.quiz.review import review

SHIPPED = {
    "league": {"base": "Base", "junior": "Junior", "global": "Global", "slang": "Slang (18+)"},
    "ludica": {"english": "English", "spanish": "Spanish"},
}
# An old Excel file is among them so that it is refused, not passed over.
_TABLES = (".csv", ".tsv", ".xls", *sheets.WORKBOOKS)


def load_pack(game: str, name: str) -> Pack:
    """`name` is a shipped pack's, or the path of a spreadsheet or a Glosso language."""
    if name in SHIPPED[game]:
        return _shipped(game, name)
    report = Report()
    pack = read_pack(own_file(name, "pack", SHIPPED[game]), report, game)
    report.refuse_if_faulty()
    return pack


@cache
def _shipped(game: str, name: str) -> Pack:
    report = Report()
    pack = read_shipped(game, name, report, reviewed=False)
    report.refuse_if_faulty()
    return pack


def read_shipped(game: str, name: str, report: Report, reviewed: bool = True) -> Pack:
    folder = shipped("data", "packs", game, name)
    files = sorted(folder.glob("*.tsv"))
    entries = [entry for file in files for entry in sheets.shipped_entries(file, report)]
    language = "es" if name == "spanish" else "en"
    categories, cards = rows.cards_of(entries, game, language, report)
    if not cards:
        report.fault(Row(str(folder)), "It has no cards.")
    if reviewed:
        review(cards, report)
    return Pack(game, name, SHIPPED[game][name], categories, tuple(card for _, card in cards))


def read_pack(path: Path, report: Report, game: str | None = None) -> Pack:
    """A user's file, or folder of files. With no `game`, its cards tell which it is for."""
    if path.suffix.lower() == ".glosso":
        from glosso.games.quiz.invented import pack_from_file  # Languages are slow to import.

        return pack_from_file(path, game or "league")
    if _is_folder(path):
        files = sorted(file for file in path.iterdir() if file.suffix.lower() in _TABLES)
        files = [file for file in files if not file.name.startswith(("~$", "."))]
        if not files:
            raise FileError("The folder holds no spreadsheet.", str(path))
    else:
        files = [path]
    entries = [entry for file in files for entry in sheets.entries(file, report)]
    game = game or rows.game_of(entries)
    categories, cards = rows.cards_of(entries, game, "", report)
    if not cards:
        report.fault(Row(str(path)), "It has headings, but no cards under them.")
    review(cards, report)
    name = name_of(path)
    return Pack(game, name, name, categories, tuple(card for _, card in cards))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # Reading it says why.
        return False
