"""Finding the row of headings, under whatever titles and comments stand above it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from glosso.formats.grids import Grid, Row
from glosso.formats.headings import guess, recognised
from glosso.formats.records import ambiguous
from glosso.wording import quoted

_WORDS = {"form", "sound", "headword"}
_MEANINGS = {"gloss", "tongue", "definition"}
_DRESSED_TITLE = re.compile(r"[A-Z].{2,}:|([-=*~#_])\1+.+\1\1")


def find_header(grid: Grid, given: int | str | None) -> int:
    """The number of the row that holds the headings, or 0."""
    if given is not None:
        number = int(given) if str(given).isdecimal() and len(str(given)) < 10 else -1
        if number and all(number != each for each, _ in grid.rows):
            choices = ["0", *(str(each) for each, _ in grid.rows[:5])]
            raise ambiguous(f"There is nothing in row {given}.", grid.source, "header", choices)
        return number
    rows = [row for row in grid.rows[:200] if not is_comment(row[1])][:40]
    best, named, widest = (0, False), list[Row](), 0
    for index, (number, cells) in enumerate(rows):
        filled = [cell for cell in cells if cell]
        kinds = {guess(cell).kind for cell in filled}
        telling = (kinds & _WORDS and kinds & _MEANINGS) or (
            len(filled) > 1 and kinds & (_WORDS | _MEANINGS) and _is_titled(filled)
        )
        if (len(filled) > widest or (telling and index < 10)) and kinds - {"", "field"}:
            score = recognised(filled), len(filled) > 1
            if score[0] and score > best:
                best, named = score, [(number, filled)]
        widest = max(widest, len(filled))
    if named and (best[1] or widest == 1):
        _refuse_doubt(*named[0], grid.source)
        return named[0][0]
    wide = [row for row in rows if len(row[1]) > 1]
    if len(wide) > 1 and _is_titled([cell for cell in wide[0][1] if cell]):
        below = [next(filter(None, cells)) for _, cells in wide[1:]]
        if share(below, lambda cell: cell[:1].isupper()) < 0.3 or not wide[0][1][0]:
            return wide[0][0]
    return named[0][0] if named else 0


def _is_titled(cells: list[str]) -> bool:
    return all(cell[:1].isupper() for cell in cells)


def _refuse_doubt(number: int, cells: list[str], source: str) -> None:
    """“sana, word” may be a word and its gloss."""
    if len(cells) != 2 or recognised(cells) > 1 or not all(map(str.islower, cells)):
        return
    first, second = (guess(cell).kind for cell in cells)
    is_plain = (first and not second and len(cells[0]) > 3) or second in (*_MEANINGS, "sound")
    if not is_plain:
        cause = f"{' and '.join(map(quoted, cells))} may be headings, or a word and its gloss."
        raise ambiguous(cause, f"{source}, row {number}", "header", [str(number), "0"])


def is_comment(cells: list[str]) -> bool:
    """A line of LingPy's or a script's: `# text`, `#text` or `@key: value`, and no more."""
    return cells[0][:1] in ("#", "@") and (len(cells) == 1 or cells[0].startswith("# "))


def section_titles(rows: list[Row], header: int) -> set[int]:
    """Rows such as “BODY PARTS”, “Verbs:” or “== Kin ==”, alone among rows that say more."""
    body = [(number, list(filter(None, cells))) for number, cells in rows if number > header]
    alone = {number: cells[0] for number, cells in body if len(cells) == 1}
    if not alone or len(alone) > len(body) / 4:
        return set()
    others = [cells for number, cells in rows if number > header and number not in alone][:200]
    columns = {number: len(cells) - 1 for number, cells in rows if number in alone}

    def stands_out(number: int, test: Callable[[str], object]) -> bool:
        column = [cells[columns[number]] for cells in others if len(cells) > columns[number]]
        return bool(test(alone[number])) and share(column, test) < 0.1

    def is_capitals(text: str) -> bool:
        return len(text) > 2 and text.isupper()

    numbers = {number for number, _ in rows}
    return {
        number
        for number in alone
        if stands_out(number, is_capitals)
        or stands_out(number, _DRESSED_TITLE.fullmatch)
        or (number - 1 not in numbers and stands_out(number, str.istitle))
    }


def is_ours(headings: Sequence[str]) -> bool:
    """Whether Glosso exported the sheet."""
    names = {heading.casefold() for heading in headings}
    marks = names & {"id", "root", "after", "check"}
    if marks == {"id", "root"}:
        return {"form", "part_of_speech"} <= names
    return "form" in names and len(marks) >= 2


def unfold(grid: Grid, header: int) -> None:
    """Languages named above their own “IPA” and “Spelling” columns become the long layout."""
    above = [row for row in grid.rows if row[0] < header][-1:]
    lower = next((cells for number, cells in grid.rows if number == header), [])
    kinds = [guess(cell).kind for cell in lower]
    repeated = [n for n, x in enumerate(lower) if lower.count(x) > 1 and kinds[n] in _WORDS]
    if not above or not repeated:
        return
    upper = above[0][1] + [""] * len(lower)
    groups: dict[str, dict[str, int]] = {}
    common, language = [], ""
    for n, heading in enumerate(lower):
        language = upper[n] or language
        if heading and lower.count(heading) > 1 and language:
            groups.setdefault(language, {})[heading] = n
        else:
            common.append(n)
    if sum(map(len, groups.values())) + len(common) != len(lower) or len(groups) < 2:
        return
    own = list(dict.fromkeys(heading for group in groups.values() for heading in group))
    rows = [row for row in grid.rows if row[0] < above[0][0]]
    rows.append((header, [*(lower[n] or upper[n] for n in common), "Language", *own]))
    for number, cells in (row for row in grid.rows if row[0] > header):
        padded = cells + [""] * (len(lower) - len(cells))
        shared, surplus = [padded[n] for n in common], padded[len(lower) :]
        parts = {x: [padded[of[h]] if h in of else "" for h in own] for x, of in groups.items()}
        words = [[*shared, name, *part, *surplus] for name, part in parts.items() if any(part)]
        rows += [(number, word) for word in words or [shared]]
    grid.rows = [row for row in rows if any(row[1])]


def share(cells: list[str], test: Callable[[str], object]) -> float:
    filled = [cell for cell in cells if cell]
    return sum(bool(test(cell)) for cell in filled) / (len(filled) or 1)
