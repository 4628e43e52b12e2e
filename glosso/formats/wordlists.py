"""Plain word lists: Lexurgy's, Brassica's, SCA²'s, and what people type."""

from __future__ import annotations

import re

from glosso.errors import FileError, Place
from glosso.formats.cells import senses_of
from glosso.formats.grids import lines_of
from glosso.formats.parts_of_speech import SHORT
from glosso.formats.records import Reading, Record
from glosso.wording import quoted

_CLASS = "|".join([r"v\.? ?[it]r?", *(short for each in SHORT.values() for short in each)])
_FULL_CLASS = "|".join(SHORT)
_PART = re.compile(
    rf"(?:^|\s)(?:\(((?:{_CLASS})\.?|{_FULL_CLASS})\)|((?:{_CLASS})\.))(?=[\s:]|$)", re.IGNORECASE
)
_SOUND = re.compile(r"\s/([^/\s][^/]*)/(?=[\s:]|$)")
_BETWEEN = re.compile(r"‣|\s[-–—=:→]\s|\s->\s|[–—]|(?<=\w)=(?=\w)|:\s|(?<=\S) {2,}")
_ENCLOSED = re.compile(r"""\s(?:\[([^][]+)\]|‘(.+)’|“(.+)”|"(.+)"|'(.+)'|\(([^()]+)\))$""")
_BULLET = re.compile(r"(?:\d+[.)]|[-*•])\s+")
_BRASSICA = re.compile(r"\[([^][]*)\]|([^\s\[\]]+)|([\[\]])")


def looks_glossed(text: str) -> bool:
    """Whether most lines read like “kino - fish”, and so are no table."""
    lines = [line[:500] for line in text[:20_000].split("\n") if line.strip()]
    firsts = [re.split("[\t,;|]", line)[0] for line in lines]
    glossed = sum(bool(_BETWEEN.search(x) or _SOUND.search(x) or _PART.search(x)) for x in firsts)
    enclosed = sum(bool(_ENCLOSED.search(x)) and not re.match(r"\S*[\t,;|]", x) for x in lines)
    return 2 * max(glossed, enclosed) > len(lines)


def is_one_run(text: str) -> bool:
    """Whether it is a single line of four words or more, as a word generator prints them."""
    line = text.strip()
    return (
        not re.search("[\n\t]", line)
        and not looks_glossed(line)
        and len(re.split("[,; ]+", line)) > 3
    )


def read_list(text: str, reading: Reading) -> None:
    lines = [(n, line.strip()) for n, line in enumerate(lines_of(text, reading.source), 1)]
    # `-ka: plural` has a gloss, but in a list with no glosses `ka: ni` has a long vowel.
    glossed = looks_glossed(text)
    lines = [(number, line) for number, line in lines if line]
    if is_one_run(text):
        number, line = lines[0]
        lines = [
            (number, x.strip()) for x in re.split("[,;]" if re.search("[,;]", line) else " ", line)
        ]
        reading.note(f"line {number}", "The one line was read as a list of words.")
    elif len(lines) > 1 and lines[0][1].casefold().rstrip(":") in (
        "word",
        "words",
        "form",
        "forms",
    ):
        number, heading = lines.pop(0)
        reading.skipped(f"line {number}", f"“{heading}” was taken for a heading.")
    elif not glossed and len(lines) > 2 and all(" " in line for _, line in lines):
        advice = "If blanks part a word from its gloss, set the option `separator` to space."
        reading.note("", f"Each line was read as one phrase. {advice}")
    for number, line in lines:
        where = f"line {number}"
        if line.startswith(("# ", "## ", "//")):
            reading.skipped(where, f"It is a comment: {quoted(line, 200)}.")
        elif line:
            line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
            reading.records.append(_entry(line, where, glossed or "‣" in line))


def _entry(line: str, where: str, glossed: bool) -> Record:
    record = Record(where, line)
    if not glossed or len(line) > 5000:
        return record
    marks = [found for each in (_BETWEEN, _SOUND, _PART) if (found := each.search(line))]
    if not marks or (marks[0].re is not _BETWEEN and len(marks) == 1 and marks[0].start() == 0):
        if enclosed := _ENCLOSED.search(line):
            record.form = line[: enclosed.start()]
            record.senses = senses_of(next(filter(None, enclosed.groups())).strip())
        return record
    end = min(found.start() for found in marks)
    record.form, rest = line[:end].strip(), line[end:]
    if sound := re.search(r"\s\[([^][]+)\]$", record.form):
        record.form, record.spelling = sound[1], record.form[: sound.start()].strip()
    for _ in range(4):
        if not record.spelling and (found := _SOUND.match(rest)):
            record.form, record.spelling = found[1], record.form
        elif not record.part_of_speech and (found := _PART.match(rest)):
            record.part_of_speech = found[1] or found[2]
        elif not (found := re.match(r"\s*(?:‣|->\s|[–—→]|[-:=]\s)|=", rest)):
            break
        rest = " " + rest[found.end() :].lstrip()
    gloss = rest.strip()
    record.senses = senses_of(
        gloss[1:-1] if re.fullmatch("[‘“\"'][^‘“\"']*[’”\"']", gloss) else gloss
    )
    return record


def read_lexurgy_list(text: str, reading: Reading) -> None:
    for number, line in enumerate(lines_of(text, reading.source), 1):
        if cells := [cell.strip() for cell in line.split("\t") if cell.strip()]:
            fields = {f"column {n}": cell for n, cell in enumerate(cells[1:], 2)}
            reading.records.append(Record(f"line {number}", cells[0], fields=fields))
    if any(record.fields for record in reading.records):
        advice = "If they are glosses, set the option `columns` to 2=gloss."
        reading.note("", f"Cells after a line's first were kept as fields. {advice}")


def read_brassica_list(text: str, reading: Reading) -> None:
    for number, line in enumerate(lines_of(text, reading.source), 1):
        where, last = f"line {number}", None
        for gloss, form, stray in _BRASSICA.findall(line):
            if stray:
                place = Place(reading.source, number, text=line)
                raise FileError(f"The “{stray}” has no partner.", place)
            if form:
                reading.records.append(last := Record(where, form))
            elif last:
                last.senses += senses_of(gloss.strip())
            else:
                reading.skipped(where, f"The gloss {quoted(gloss, 200)} follows no word.")
