"""Reading and spelling words, and agreeing with the rules on how an accented letter is saved."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import is_normalized, normalize

from glosso.changes.engine.program import TextScript
from glosso.changes.notations.sca2.text import BLANK, Joined, from_units, joined, to_units
from glosso.changes.problems import WordError, line_break

_MARKS = "\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u3099\u309a"
ACCENTED = re.compile(f"[^\\W\\d_][{_MARKS}]+")
_LETTER = re.compile(f"[^\\W\\d_][{_MARKS}]*")
_LONE_MARK = re.compile(f"(?<![^\\W\\d_])(?<![{_MARKS}])[{_MARKS}]")


def plain_blanks(text: str) -> str:
    return text.replace("\u00a0", " ").replace("\u202f", " ")


@dataclass(frozen=True)
class Sca2Script(TextScript):
    """SCA² never normalises. A letter is respelt only if the rules name it, and only the other way.

    `letters` are the rules' accented letters as written, and `marks` those that they name alone.
    """

    letters: frozenset[str]
    marks: frozenset[str]

    @classmethod
    def for_rules(cls, rules: str) -> Sca2Script:
        letters = {
            found for found in set(_LETTER.findall(rules)) if len(normalize("NFD", found)) > 1
        }
        return cls(frozenset(letters), frozenset(_LONE_MARK.findall(rules)))

    def read(self, lines: list[str]) -> Joined:  # type: ignore[override]  # See Lines.
        text = plain_blanks("\n".join(lines))
        if BLANK in text:
            raise WordError("It has a zero byte in it.")
        if "\r" in text or text.count("\n") >= len(lines):
            lines = [line.strip("\r\n") for line in lines]
            if any("\n" in line for line in lines):
                raise line_break()
            text = plain_blanks("\n".join(lines))
        text = to_units(self._respelt(text))
        if " \n" in (fenced := f"\n{text}\n") or "\n\n" in fenced:
            text = "\n".join([line.rstrip(" ") or BLANK for line in text.split("\n")])
        return Joined(text, len(lines))

    def spell(self, lines: Sequence[str]) -> list[str]:
        return from_units(joined(lines)).replace(BLANK, "").split("\n")[: len(lines)]

    def _respelt(self, text: str) -> str:
        if self.letters and not is_normalized("NFC", text):
            text = ACCENTED.sub(self._composed, text)
        for letter in sorted(self.letters, key=lambda letter: (-len(letter), letter)):
            composed = normalize("NFC", letter)
            if composed not in self.letters and composed[0] not in self.letters:
                text = text.replace(composed, letter)
        return text

    def _composed(self, found: re.Match[str]) -> str:
        letter, composed = found[0], normalize("NFC", found[0])
        named = composed in self.letters or composed[0] in self.letters
        meant = letter in self.letters or not self.marks.isdisjoint(letter)
        return composed if named and not meant else letter
