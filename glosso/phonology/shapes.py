"""Reading a syllable shape such as `(C)V(C)`, `CVN` or `{s,ʃ}[stop]V`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from glosso.errors import GlossoError, Place
from glosso.phonology import features
from glosso.phonology.cutting import Cutter, Mark, unknown_warning
from glosso.phonology.sounds import Sound
from glosso.wording import either

Members: TypeAlias = "str | Iterable[str | Sound] | Callable[[Sound], bool]"

MOST_REPEATS = 8
MOST_VARIANTS = 5000
_DEEPEST = 20


class TemplateError(GlossoError):
    """A syllable shape cannot be read, or a word does not fit the shapes."""


@dataclass(frozen=True)
class Slot:
    """One position in a shape. `said` is how to speak of it: "a nasal"."""

    name: str
    said: str
    takes: Callable[[Sound], bool] = field(compare=False)
    # In a banned cluster: "#" or "." for an edge, or the digit of an index.
    role: str = ""


Variant: TypeAlias = tuple[Slot, ...]


class _Class(NamedTuple):
    said: str
    takes: Callable[[Sound], bool]


def _consonant(sound: Sound) -> bool:
    return sound.known and not sound.is_syllabic


_BUILT_IN = {
    "C": _Class("a consonant", _consonant),
    "V": _Class("a vowel", lambda sound: sound.is_syllabic),
    "N": _Class("a nasal", lambda sound: _consonant(sound) and sound.features["nas"] > 0),
    "P": _Class("a plosive", lambda sound: sound.manner == "plosive"),
    "F": _Class("a fricative", lambda sound: _consonant(sound) and sound.sonority == 2),
    "L": _Class("a liquid", lambda sound: _consonant(sound) and sound.sonority == 4),
    "G": _Class("a glide", lambda sound: sound.sonority == 5),
}


def split_shapes(text: str) -> list[str]:
    """Shapes are separated by blanks or commas, except inside brackets."""
    shapes, depth = [""], 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if depth <= 0 and (character.isspace() or character == ","):
            shapes.append("")
        else:
            shapes[-1] += character
    return [shape for shape in shapes if shape]


def read_class(name: str, members: Members, cutter: Cutter) -> Slot:
    if not name[:1].isupper() or not name.isalnum():
        raise TemplateError(f"“{name}” cannot name a class: a name starts with a capital letter.")
    if callable(members):
        return Slot(name, f"a sound of {name}", members)
    listed = members.replace(",", " ").split() if isinstance(members, str) else members
    sounds = [
        sound.toneless
        for member in listed
        for sound in (cutter.cut(member) if isinstance(member, str) else [member])
    ]
    chosen = frozenset(sound.ipa for sound in sounds)
    said = either(map(str, sounds)) if 0 < len(sounds) <= 6 else f"a sound of {name}"
    return Slot(name, said, lambda sound: sound.ipa in chosen)


class ShapeReader:
    """Spells a shape out as every run of slots that it allows."""

    what = "syllable shape"

    def __init__(self, classes: Mapping[str, Slot], cutter: Cutter) -> None:
        built_in = {name: Slot(name, *entry) for name, entry in _BUILT_IN.items()}
        self._classes = built_in | dict(classes)
        self._cutter = cutter
        self._text = ""
        self._at = 0

    def read(self, shape: str) -> list[Variant]:
        self._text, self._at = self._cutter.prepare(shape), 0
        variants = self._sequence(0)
        if self._at < len(self._text):
            raise self._error(f"The “{self._text[self._at]}” is out of place.")
        if not any(variants):
            raise self._error("The shape has no sound in it.")
        return [variant for variant in variants if variant]

    def _error(self, cause: str, hint: str = "") -> TemplateError:
        return TemplateError(cause, Place(f"{self.what} “{self._text}”"), hint)

    def _peek(self) -> str:
        return self._text[self._at : self._at + 1]

    def _sequence(self, depth: int) -> list[Variant]:
        variants: list[Variant] = [()]
        while self._peek() and self._peek() not in ")},|" and not self._peek().isspace():
            options = self._repeated(self._element(depth))
            variants = self._joined(variants, options)
        return variants

    def _joined(self, starts: list[Variant], ends: list[Variant]) -> list[Variant]:
        if len(starts) * len(ends) > MOST_VARIANTS:
            raise self._error(f"The shape allows more than {MOST_VARIANTS} kinds of syllable.")
        return list(dict.fromkeys(start + end for start in starts for end in ends))

    def _repeated(self, options: list[Variant]) -> list[Variant]:
        if not self._peek() or self._peek() not in "*₀0":
            return options
        self._at += 1
        variants: list[Variant] = [()]
        for _ in range(MOST_REPEATS):
            variants = self._joined(variants, [(), *options])
        return variants

    def _element(self, depth: int) -> list[Variant]:
        opening = self._peek()
        if opening in "({":
            return self._group(opening, depth)
        slot = self._matrix() if opening == "[" else self._class() or self._literal()
        return [(self._narrowed(slot),)]

    def _narrowed(self, slot: Slot) -> Slot:
        """A class with the matrix or diacritic that follows it."""
        while self._peek() == "[":
            matrix = re.match(r"\[[^\]]*\]", self._text[self._at :])
            if not matrix or slot.name not in self._classes or not self._narrows(matrix[0]):
                break
            slot = _both(slot, self._matrix())
        if self._peek() and self._peek() in "ː:ʰʷʲ\u0303" and slot.name in self._classes:
            slot = _with_mark(slot, self._peek().replace(":", "ː"))
            self._at += 1
        return slot

    @staticmethod
    def _narrows(matrix: str) -> bool:
        """`V[+long]` is one sound, as in a rule, but `[+syl]` after C is the next sound."""
        return not re.search(r"syl|vowel|consonant\b", matrix)

    def _group(self, opening: str, depth: int) -> list[Variant]:
        if depth > _DEEPEST:
            raise self._error(f"Brackets are nested more than {_DEEPEST} deep.")
        closing = ")" if opening == "(" else "}"
        options: list[Variant] = [()] if opening == "(" else []
        self._at += 1
        while self._peek() != closing:
            if not self._peek() or self._peek() in ")}":
                raise self._error(f"The “{opening}” is never closed.", f"Add “{closing}”.")
            if self._peek() in ",|" or self._peek().isspace():
                self._at += 1
            else:
                options += self._sequence(depth + 1)
        self._at += 1
        if opening == "{" and options and all(len(o) == 1 and not o[0].role for o in options):
            return [(_any_of([option[0] for option in options]),)]
        return options

    def _matrix(self) -> Slot:
        end = self._text.find("]", self._at)
        if end < 0:
            raise self._error("The “[” is never closed.", "Add “]”.")
        written, self._at = self._text[self._at : end + 1], end + 1
        try:
            tests = [features.predicate(term) for term in written[1:-1].replace(",", " ").split()]
        except GlossoError as error:
            raise self._error(error.cause, error.hint) from None
        return Slot(written, f"a sound that is {written}", lambda s: all(test(s) for test in tests))

    def _class(self) -> Slot | None:
        names = [name for name in self._classes if self._text.startswith(name, self._at)]
        if not names:
            return None
        name = max(names, key=len)
        self._at += len(name)
        return self._classes[name]

    def _literal(self) -> Slot:
        found = self._cutter.pattern.match(self._text, self._at)
        assert found
        piece = self._cutter.piece(found[0])
        if isinstance(piece, Mark) or self._peek() == "]":
            raise self._error(f"The “{piece}” is out of place.")
        if not piece.known and self._peek().isupper():
            hint = f"The classes are {', '.join(self._classes)}."
            raise self._error(f"There is no class “{self._peek()}”.", hint)
        if not piece.known:
            raise self._error(unknown_warning(piece))
        self._at = found.end()
        return Slot(piece.ipa, str(piece), lambda sound: sound.ipa == piece.ipa)


def _any_of(slots: list[Slot]) -> Slot:
    name = "{" + ",".join(slot.name for slot in slots) + "}"
    said = either(slot.said for slot in slots)
    if len(slots) == 1:
        return Slot(name, said, slots[0].takes)
    return Slot(name, said, lambda sound: any(slot.takes(sound) for slot in slots))


def _both(slot: Slot, matrix: Slot) -> Slot:
    said = f"{slot.said} that is {matrix.name}"
    return Slot(slot.name + matrix.name, said, lambda s: slot.takes(s) and matrix.takes(s))


def _with_mark(slot: Slot, mark: str) -> Slot:
    return Slot(
        slot.name + mark,
        f"{slot.said} with ◌{mark}",
        lambda sound: mark in sound.marks and slot.takes(sound.without_diacritic(mark)),
    )
