"""Students' names, and class lists."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from unicodedata import category, normalize

from glosso.errors import GlossoError, Place

LONGEST = 100
_HEADING = re.compile(
    r"(?i)((first|last|full|given|family|fore|sur|user|students?|names?|e-?mail|address|id|number)"
    r"[\s,;]*)+"
)
# A register's other columns: an email address, or a student number such as s1234567.
_NO_NAME = re.compile(r"\s*(\S+@\S+|[A-Za-z]{0,3}\d{4,}[A-Za-z]?)\s*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
_UNSTRUCK = str.maketrans("łøđħı", "lodhi")  # Unicode does not count these as accented.


def clean(name: object) -> str:
    """A name as it is shown."""
    if not isinstance(name, str):
        raise GlossoError(f"A name is text, not {name!r:.40}.")
    seen = "".join(c for c in " ".join(name.split()) if category(c) not in ("Cc", "Cs"))
    seen = normalize("NFC", seen).strip("\ufeff ,;")
    if not identity(seen):
        raise GlossoError("A name needs a letter or a digit.")
    if len(seen) > LONGEST:
        raise GlossoError(f"A name has at most {LONGEST} characters.")
    return seen


def identity(name: str) -> str:
    """What stays the same however a name is typed: “López, Ana” is “ana lopez”."""
    bare = re.sub("[\u0300-\u036f'’ʼʻ`]", "", normalize("NFKD", name).casefold())
    bare = bare.translate(_UNSTRUCK)
    words = "".join(c if category(c)[0] in "LMN" else " " for c in bare if category(c) != "Cf")
    return " ".join(sorted(words.split()))


def class_list(students: str | Iterable[str]) -> list[str]:
    """A name a line, as pasted from a spreadsheet, with or without its heading."""
    lines = students.splitlines() if isinstance(students, str) else students
    found: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        if isinstance(line, str) and not line.strip("\ufeff \t,;"):
            continue
        place = Place("The class list", number)
        try:
            name = clean(_name_in(line) if isinstance(line, str) else line)
        except GlossoError as error:
            raise GlossoError(error.cause, place) from None
        if not found and _HEADING.fullmatch(name):
            continue
        if twin := found.get(identity(name)):
            cause = f"“{name}” and “{twin}” would get the same exercises."
            raise GlossoError(cause, place, "Add an initial or a number to one of them.")
        found[identity(name)] = name
    return list(found.values())


def _name_in(line: str) -> str:
    cells = re.findall(r"([^\t,;]*)([\t,;]?)", re.sub(r'<\S+@\S+>|"', "", line))
    name = "".join(cell + end for cell, end in cells if not _NO_NAME.fullmatch(cell))
    return name if identity(name) else line


def resembles(one: str, other: str) -> bool:
    """Whether two identities differ only by a slip, or by a middle name or second surname."""
    fewer, more = sorted((one.split(), other.split()), key=len)
    if len(fewer) > 1 and set(fewer) < set(more):
        return True
    if re.findall(r"\d+", one) != re.findall(r"\d+", other):  # A number tells namesakes apart.
        return False
    # A slip in a first letter can change the order in which the words are sorted.
    turns = (" ".join(more[at:] + more[:at]) for at in range(len(more)))
    return any(SequenceMatcher(None, " ".join(fewer), turn).ratio() >= 0.85 for turn in turns)


def named_in(who: str, path: str) -> bool:
    """Learning platforms put a student's name in the path of whatever they hand in."""
    return set(who.split()) <= set(identity(path).split())


def file_stem(name: str) -> str:
    """Part of a file's name, which any system accepts."""
    kept = "".join(c if category(c)[0] in "LMN" else " " for c in name.lower())
    stem = "-".join(kept.split())[:50]
    return f"{stem}-1" if _WINDOWS_DEVICE.fullmatch(stem) else stem
