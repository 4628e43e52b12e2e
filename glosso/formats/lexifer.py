"""Lexifer's definitions. They hold no words, but an inventory, templates and an alphabet."""

from __future__ import annotations

import contextlib
import math
import re
from itertools import product
from unicodedata import normalize

from glosso.errors import FileError, GlossoError, Place
from glosso.formats.grids import lines_of
from glosso.formats.records import Reading
from glosso.phonology import Templates, cutter, segments
from glosso.wording import counted, quoted

_SETTING = re.compile(r"(with|letters|words|reject|filter|random-rate|categories)\s*:\s*(.*)")
_DEFINITION = re.compile(r"(\$?[^\W\d]\w*)\s*=\s*(.*)")
_LONGEST_SHAPE = 200


def read_lexifer(text: str, reading: Reading) -> None:
    definition = _Definition(reading)
    for number, line in enumerate(lines_of(text, reading.source), 1):
        if not line.lstrip().startswith("#"):
            definition.take(
                line.partition("#")[0].strip(), Place(reading.source, number, text=line)
            )
    definition.finish()


class _Definition:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._classes: dict[str, dict[str, float]] = {}
        self._macros: dict[str, str] = {}
        self._letters: list[str] = []
        self._shapes: list[tuple[str, Place]] = []
        self._rejects: list[tuple[str, Place]] = []
        self._silent: set[str] = set()
        self._table: list[str] | None = None

    def take(self, line: str, place: Place) -> None:
        if not line:
            self._table = None
        elif setting := _SETTING.fullmatch(line):
            self._setting(setting[1], setting[2], place)
        elif line.startswith("%"):
            self._table = line[1:].split()
        elif named := _DEFINITION.fullmatch(line):
            if named[1].startswith("$"):
                self._macros[named[1]] = named[2].replace(" ", "")
            else:
                self._classes[named[1]] = _weighed(named[2].split(), place)
        elif self._table is not None:
            self._clusters(line.split(), self._table, place)
        else:
            raise FileError("This is not a line of a Lexifer definition.", place)

    def _setting(self, name: str, value: str, place: Place) -> None:
        if name == "letters":
            self._letters += value.replace(",", " ").split()
        elif name == "words":
            self._shapes += [(shape.partition(":")[0], place) for shape in value.split()]
        elif name == "reject":
            self._rejects += [(pattern, place) for pattern in value.split()]
        else:
            if name == "filter":
                self._silent.update(re.findall(r"(?:^|;)\s*([^\w\s])\s*>\s*!", value))
            self._reading.skipped(f"line {place.line}", f"{quoted(place.text)} was not imported.")

    def _clusters(self, cells: list[str], seconds: list[str], place: Place) -> None:
        if len(cells) != len(seconds) + 1:
            cause = f"The row has {len(cells) - 1} cells, but its table has {len(seconds)} columns."
            raise FileError(cause, place)
        for second, cell in zip(seconds, cells[1:], strict=True):
            if cell == "-":
                self._rejects.append((cells[0] + second, place))
            elif cell != "+":
                rewrite = quoted(f"{cells[0]}{second} > {cell}")
                self._reading.skipped(f"line {place.line}", f"{rewrite} was not imported.")

    def finish(self) -> None:
        reading = self._reading
        if not self._shapes:
            raise FileError("A Lexifer definition needs a “words:” line.", reading.source)
        reading.alphabet = tuple(dict.fromkeys(x for x in self._letters if x not in self._silent))
        members = [member for of in self._classes.values() for member in of]
        for letter in reading.alphabet or members:
            if len(segments(letter)) > 1 and (self._letters or _is_digraph(letter)):
                with contextlib.suppress(GlossoError):
                    symbol = {letter: _DIGRAPHS.get(letter)}
                    reading.symbols |= cutter(symbol).symbols
        by = cutter(reading.symbols)
        found = [s.toneless for text in (*reading.alphabet, *members) for s in by.cut(text)]
        reading.inventory = tuple(dict.fromkeys(str(sound) for sound in found if sound.known))
        for stray in dict.fromkeys(str(sound) for sound in found if not sound.known):
            reading.skipped("letters", f"{quoted(stray)} is no sound that Glosso knows.")
        for of in sorted(self._classes.values(), key=len):
            total = sum(of.values()) or 1
            shares = {x: round(100 * weight / total, 2) for x, weight in of.items()}
            reading.weights |= {x: shares[x] for x in shares if x in reading.inventory}
        self._templates()
        self._bans()

    def _templates(self) -> None:
        reading, by = self._reading, cutter(self._reading.symbols)
        plain = {
            name: " ".join(of)
            for name, of in self._classes.items()
            if name.isupper() and all(len(by.cut(member)) == 1 for member in of)
        }
        shapes = []
        for shape, place in self._shapes:
            for piece in filter(None, re.split(r"(\$\w)", shape)):
                shapes += self._syllables(self._expanded(piece, place), plain)
        try:
            reading.templates = Templates(shapes, plain, symbols=reading.symbols)
        except GlossoError as error:
            reading.skipped("words", f"Its shapes make no templates. {error}")
        reading.note("words", "Its shapes were cut into syllables, which may come in any order.")

    def _expanded(self, piece: str, place: Place) -> str:
        for _ in range(_LONGEST_SHAPE):
            if len(piece) > _LONGEST_SHAPE:
                break
            if not (macro := re.search(r"\$\w", piece)):
                return piece
            if macro[0] not in self._macros:
                raise FileError(f"There is no macro “{macro[0]}”.", place)
            piece = piece.replace(macro[0], self._macros[macro[0]], 1)
        raise FileError(f"A shape is over the limit of {_LONGEST_SHAPE} letters.", place)

    def _syllables(self, shape: str, plain: dict[str, str]) -> list[str]:
        """A shape in Glosso's notation, cut before the consonant that precedes each later vowel."""
        by = cutter(self._reading.symbols)
        syllables: list[list[str]] = [[]]
        had_vowel = in_coda = False
        capitals = "".join(name for name in self._classes if len(name) == 1)
        for name, mark in re.findall(rf"([{capitals}A-Z]|[^{capitals}A-Z?!]+)([?!]*)", shape):
            members = list(
                self._classes.get(name, ["".join(c for c in name if c not in self._silent)])
            )
            if not any(members):
                continue
            is_vowel = all(any(s.is_syllabic for s in by.cut(member)) for member in members)
            if is_vowel and in_coda:
                syllables.append([syllables[-1].pop()])
            had_vowel, in_coda = had_vowel or is_vowel, had_vowel and not is_vowel
            slot = name if name in plain else "{" + ",".join(members) + "}"
            syllables[-1].append(f"({slot})" if "?" in mark else slot)
        if not had_vowel:
            if syllables[0]:
                self._reading.skipped("words", f"{quoted(shape)} is no syllable by itself.")
            return []
        return [re.sub(r"^\((\w)\)$", r"\1", "".join(slots)) for slots in syllables]

    def _bans(self) -> None:
        banned: list[str] = []
        left: dict[int | None, list[str]] = {}
        rejects = [(x, place, _spelt_out(x, self._silent)) for x, place in self._rejects]
        listed = {run for *_, runs in rejects for run in runs}
        for pattern, place, runs in rejects:
            # A ban is blind to tone, so that of “eí” would ban “ei” too.
            if runs and all(_toneless(run) in listed for run in runs):
                banned += map(_toneless, runs)
            else:
                left.setdefault(place.line, []).append(pattern)
        self._reading.banned = tuple(dict.fromkeys(banned))
        for line, patterns in left.items():
            cause = f"Glosso cannot express {counted(len(patterns), 'ban')}: {' '.join(patterns)}"
            self._reading.skipped(f"line {line}", cause)


_DIGRAPHS = {
    "ch": "t͡ʃ",
    "sh": "ʃ",
    "zh": "ʒ",
    "th": "θ",
    "dh": "ð",
    "ng": "ŋ",
    "kh": "x",
    "gh": "ɣ",
}


def _is_digraph(letters: str) -> bool:
    return letters in _DIGRAPHS or letters in ("ts", "dz", "tʃ", "dʒ")


def _weighed(items: list[str], place: Place) -> dict[str, float]:
    weights: dict[str, float] = {}
    for rank, item in enumerate(items, 1):
        member, _, weight = item.rpartition(":")
        if member and re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?", weight):
            weights[member] = float(weight)
        else:
            weights[item] = weights.get(item, 0) + math.log((len(items) + 1) / rank)
    if not weights:
        raise FileError("The class has no members.", place)
    return weights


def _toneless(text: str) -> str:
    return normalize("NFC", re.sub("[\u0300-\u0302\u030b\u030f]", "", normalize("NFD", text)))


def _spelt_out(pattern: str, silent: set[str]) -> list[str]:
    """The runs of sounds that a simple pattern matches, with `#` and `.` for the edges."""
    core = pattern.removeprefix("^").removesuffix("$")
    pieces = [
        (group, of, "." if other in silent else run, other not in silent and other)
        for group, of, run, other in re.findall(r"\(([\w|]+)\)|\[(\w+)\]|(\w+)|(.)", core)
    ]
    if any(other for *_, other in pieces):
        return []
    options = [group.split("|") if group else list(of) or [run] for group, of, run, _ in pieces]
    if not options or math.prod(map(len, options)) > 200:
        return []
    start, end = "#" * pattern.startswith("^"), "#" * pattern.endswith("$")
    return [start + "".join(each) + end for each in product(*options)]
