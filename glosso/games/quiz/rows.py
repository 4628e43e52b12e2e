"""Making cards of a spreadsheet's rows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from glosso.errors import did_you_mean
from glosso.games.quiz import columns
from glosso.games.quiz.cards import (
    LUDICA_CATEGORIES,
    MOST_CATEGORIES,
    PERFORMED,
    TITLES,
    Card,
    Kind,
)
from glosso.games.quiz.columns import bare
from glosso.games.quiz.problems import Report, Row
from glosso.games.quiz.sheets import Entry
from glosso.wording import quoted

_GENERAL = "General"
_LUDICA = {bare(name): name for name in LUDICA_CATEGORIES}
_PERFORMED_IN: dict[str, Kind] = {"definition": "definition", "roleplay": "roleplay"}


def game_of(entries: Sequence[Entry]) -> str:
    """Plain questions suit both games, and count as the League's."""
    for entry in entries:
        if named := _game_named(entry.cells.get("game", "")):
            return named
    categories = {bare(_category(entry)) for entry in entries}
    kinds = {columns.kind_named(entry.cells.get("kind", "")) for entry in entries}
    performed = kinds & set(PERFORMED) or any("forbidden" in entry.cells for entry in entries)
    own_names = "roleplay" in categories or len(categories & _LUDICA.keys()) > 2
    return "ludica" if performed or own_names else "league"


def _game_named(text: str) -> str | None:
    return next((game for game in TITLES if game in text.lower()), None)


def cards_of(
    entries: Sequence[Entry], game: str, language: str, report: Report
) -> tuple[tuple[str, ...], list[tuple[Row, Card]]]:
    """The categories, and each row's card."""
    names = _categories(entries, game, report)
    numbers = {key: number for number, key in enumerate(names)}
    by_category = any(_category(entry) != _GENERAL for entry in entries)
    by_level = any("level" in entry.cells for entry in entries)
    cards = []
    for entry in entries:
        cells = entry.cells
        if by_category and not cells.get("category", entry.sheet):
            report.fault(entry.row, "It has no category, though other rows do.")
        if by_level and "level" not in cells:
            report.fault(entry.row, "It has no level, though other rows do. Write 1 or 2.")
        if "game" in cells and not _game_named(cells["game"]):
            report.fault(entry.row, f"{quoted(cells['game'])} is no game. Write League or Ludica.")
        if "language" in cells:  # It holds for the rows below, too.
            language = columns.language_named(cells["language"]) or ""
            if not language:
                cause = f"{quoted(cells['language'])} is no language code, such as en, es or cy."
                report.fault(entry.row, cause)
        card = _card(entry, numbers.get(bare(_category(entry)), 0), game, language, report)
        cards.append((entry.row, card))
    return tuple(names.values()), cards


def _category(entry: Entry) -> str:
    return entry.cells.get("category") or entry.sheet or _GENERAL


def _categories(entries: Sequence[Entry], game: str, report: Report) -> dict[str, str]:
    named = [entry for entry in entries if "category" in entry.cells or entry.sheet] or entries
    names: dict[str, str] = {}
    for entry in named:
        names.setdefault(bare(_category(entry)), _category(entry))
    most = MOST_CATEGORIES[game]
    if len(names) > most:  # The rarest are the likeliest slips.
        counts = Counter(bare(_category(entry)) for entry in named)
        kept = {key for key, _ in counts.most_common(most)}
        names = {key: name for key, name in names.items() if key in kept}
        for entry in named:
            if bare(name := _category(entry)) not in kept:
                cause = f"{quoted(name)} is one category too many: the die has {most}."
                report.fault(entry.row, f"{cause} {did_you_mean(name, names.values())}".strip())
    if game == "ludica":
        return {key: name for key, name in _LUDICA.items() if key in names} | {
            key: name for key, name in names.items() if key not in _LUDICA
        }
    return names


def _card(entry: Entry, category: int, game: str, language: str, report: Report) -> Card:
    cells, row = entry.cells, entry.row
    level = columns.level_named(cells.get("level", "1"))
    if level is None:
        report.fault(row, f"{quoted(cells['level'])} is no level. Write 1 (easier) or 2 (harder).")
    answer, wrong = _answer_and_wrong(entry, report)
    kind = _kind(entry, game, bool(wrong), report)
    question = cells.get("question", "")
    if not question and kind == "spelling":
        question = "Spell the word that you hear."
    elif not question and kind == "open" and "picture" in cells:
        question = "What is this?"
    elif not question and kind != "definition":
        report.fault(row, "The question is missing.")
    if not answer and kind != "roleplay":
        report.fault(row, "The answer is missing.")
    if kind == "choice" and not wrong:
        report.fault(row, "A choice needs wrong options. List them under Wrong, parted by |.")
    return Card(
        category=category,
        level=level or 1,
        kind=kind,
        question=question,
        answer=answer,
        accept=entry.items("accept"),
        wrong=wrong,
        note=cells.get("note", ""),
        picture=cells.get("picture", ""),
        forbidden=entry.items("forbidden"),
        hint=cells.get("hint", ""),
        language=language,
    )


def _answer_and_wrong(entry: Entry, report: Report) -> tuple[str, tuple[str, ...]]:
    """Options list the answer among the others; it may then be given by its letter."""
    answer, options = entry.cells.get("answer", ""), entry.items("options")
    if not options or not answer:
        return answer, entry.items("wrong")
    same = [option for option in options if option == answer] or [
        option for option in options if option.lower() == answer.lower()
    ]
    cells = map(str.strip, entry.cells["options"].split("|"))
    lettered = dict(zip("abcdef", cells, strict=False)).get(answer.lower())
    right = same[0] if same else lettered
    if lettered and lettered != right and answer != right:
        cause = f"The answer {quoted(answer)} could be an option or a letter. Write the option out."
        report.fault(entry.row, cause)
    elif not right:
        report.fault(entry.row, f"The answer {quoted(answer)} is not among the options.")
    return right or answer, (*(o for o in options if o != right), *entry.items("wrong"))


def _kind(entry: Entry, game: str, has_wrong: bool, report: Report) -> Kind:
    written = entry.cells.get("kind")
    if written is None:
        performed = _PERFORMED_IN.get(bare(_category(entry))) if game == "ludica" else None
        if game == "ludica" and "forbidden" in entry.cells:
            performed = "definition"
        return performed or ("choice" if has_wrong else "open")
    kind = columns.kind_named(written)
    if kind is None:
        kinds = "open, choice" + ", definition, roleplay" * (game == "ludica") + " or spelling"
        report.fault(entry.row, f"{quoted(written)} is no kind of card. Write {kinds}.")
    elif kind in PERFORMED and game != "ludica":
        report.fault(entry.row, f"A {kind} card is for Lingua Ludica, not {TITLES[game]}.")
    return kind or "open"
