"""Reading and spelling words in the textbook notation, whose sounds are the IPA's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from unicodedata import category, normalize

from glosso.changes.engine.blocks import Notes
from glosso.changes.engine.phrases import (
    BREAK,
    DIVIDED,
    END,
    FIRST_SOUND,
    GAP,
    WALL,
    Memo,
    Numbering,
    Phrase,
    check_length,
)
from glosso.changes.engine.program import Script
from glosso.changes.notations.textbook import marks as m
from glosso.changes.notations.textbook.prosody import Prosody
from glosso.changes.problems import Notice, line_break
from glosso.phonology import Mark, Sound, cutter
from glosso.phonology.cutting import INVISIBLE, TONE_LETTERS, invisible_warning, unknown_warning
from glosso.phonology.diacritics import RAISED, RAISED_NASALS
from glosso.phonology.letters import HEIGHTS

Symbols = tuple[tuple[str, str | None], ...]


class IpaScript(Script):
    """Each spelling of a sound has its own number, so that the user's spelling survives."""

    def __init__(self, symbols: Symbols) -> None:
        self.cutter = cutter(dict(symbols))
        separators = [(text, Sound(text, text)) for text in "\n \t"]
        self._numbers = Numbering("sounds", separators)
        self._pairs = {pair for name, _ in symbols for pair in pairwise(_skeleton(name))}
        self._cells: Memo[str, tuple[int, Notice | None] | Mark] = Memo(self._cell)
        self._texts: Memo[int, str] = Memo(lambda number: self.sound(number).text)
        self.identity: Memo[int, str] = Memo(lambda number: self.sound(number).ipa)
        self._lettered: set[int] = set()
        self._named = {
            piece.ipa: piece
            for name, value in reversed(symbols)
            if value and isinstance(piece := self.cutter.piece(name), Sound)
        }
        self.finish = Prosody(self.sound).settling

    def number(self, sound: Sound) -> int:
        number = self._numbers.number((sound.text, sound))
        if is_lettered(sound.tone):
            self._lettered.add(number)
        return number

    def sound(self, number: int) -> Sound:
        return self._numbers.things[number][1]

    def sound_count(self) -> int:
        return len(self._numbers.things)

    def as_declared(self, sound: Sound) -> Sound:
        """The sound under the symbol that the user gave it, if any."""
        named = self._named.get(sound.ipa)
        return sound if named is None else named.with_tone(sound.tone)

    def _cell(self, text: str) -> tuple[int, Notice | None] | Mark:
        piece = self.cutter.piece(text)
        if isinstance(piece, Mark):
            return piece
        return self.number(piece), None if piece.known else Notice(unknown_warning(piece))

    def prepare(self, words: Sequence[str]) -> Sequence[str]:
        whole = "".join(words)
        return [word.strip("\r\n") for word in words] if "\n" in whole or "\r" in whole else words

    def read(self, text: str, notes: Notes) -> Phrase:
        if "\n" in text:
            raise line_break()
        notes += [Notice(invisible_warning(found)) for found in INVISIBLE.findall(text)]
        sounds, marks = self._cut(text, notes)
        phrase = check_length(Phrase((END, *sounds, END), (0, *marks)))
        return (self.finish and self.finish.apply(phrase, notes)) or phrase

    def _cut(self, text: str, notes: Notes) -> tuple[list[int], list[int]]:
        """The sounds, and their marks with one more for the end of the text."""
        sounds: list[int] = []
        marks: list[int] = []
        pending = 0
        for piece in self.cutter.pattern.findall(self.cutter.prepare(text)):
            cell = self._cells[piece]
            if isinstance(cell, tuple):
                sound = cell[0]
                if cell[1]:
                    notes.append(cell[1])
            elif cell.kind == "space":
                sound = WALL if piece == "\t" else GAP
            elif piece == "*" and (not sounds or sounds[-1] < FIRST_SOUND):
                continue
            elif piece in m.SIGNS and not pending & m.SIGNS[piece] & ~BREAK:
                pending |= m.SIGNS[piece]
                continue
            elif cell.kind == "tone" and not pending and self._give_tone(piece, sounds, marks):
                pending = BREAK
                continue
            else:
                sound = self.number(Sound(piece, piece))
            if sound < FIRST_SOUND:
                pending = self._close_word(pending, sounds, marks)
            sounds.append(sound)
            marks.append(_fresh(pending))
            pending = 0
        pending = self._close_word(pending, sounds, marks)
        return sounds, [*marks, pending]

    def _close_word(self, pending: int, sounds: list[int], marks: list[int]) -> int:
        """A dot or stress mark that ends a word starts no syllable, so it is kept as it is."""
        if pending & (m.DOT | m.STRESS):
            text = _signs(pending & ~m.MORPHEME)
            sounds.append(self.number(Sound(text, text)))
            marks.append(0)
        return pending & m.MORPHEME

    def _give_tone(self, tone: str, sounds: list[int], marks: list[int]) -> bool:
        start = len(sounds)
        while start and sounds[start - 1] >= FIRST_SOUND:
            start -= 1
            if marks[start] & BREAK:
                break
        syllable = [self.sound(sound) for sound in sounds[start:]]
        if not syllable or (bearer := syllable[at := tone_bearer(syllable)]).tone:
            return False
        sounds[start + at] = self.number(bearer.with_tone(tone))
        marks[start + at] |= DIVIDED | m.UNSETTLED | m.FRESH
        return True

    def joins(self, first: str, second: str) -> bool:
        last, following = _skeleton(first)[-1:], normalize("NFD", second)[0]
        return (
            _is_modifier(following)
            or first in m.SIGNS
            or first in "*\u035c\u0361" + RAISED_NASALS
            or (last, _skeleton(following)) in self._pairs
            or (category(first)[0] == "M" and bool(self._pairs))
        )

    def read_piece(self, text: str) -> Phrase | None:
        if text == "\n":
            return Phrase((END,), (0,))
        # A piece that opens with a diacritic, or ends in a sign, depends on its neighbours.
        body = text.lstrip("".join(m.SIGNS))
        loose = not body or _is_modifier(body[0]) or text[-1] in m.SIGNS
        if loose or INVISIBLE.search(text) or any(c in TONE_LETTERS or c in "*\r" for c in text):
            return None
        notes: Notes = []
        sounds, marks = self._cut(text, notes)
        if notes or (len(text) > 1 and min(sounds) < FIRST_SOUND):
            return None
        tied = any(self.sound(sound).base.endswith("\u0361") for sound in sounds)
        return None if tied else Phrase(tuple(sounds), tuple(marks[:-1]))

    def write(self, phrase: Phrase) -> str:
        sounds, marks = phrase
        if not any(marks) and self._lettered.isdisjoint(sounds):
            return "".join([self._texts[sound] for sound in sounds[1:-1]])
        parts, tones = [], ""
        for sound, mark in zip(sounds[1:], marks[1:], strict=True):
            if tones and (mark & BREAK or sound < FIRST_SOUND or sound in self._lettered):
                parts.append(tones)
                tones = ""
            parts += (_signs(mark), self._texts[sound])
            if sound in self._lettered:
                tones = self.sound(sound).tone
        return "".join(parts[:-1])

    def write_cell(self, sound: int, marks: int, opens: bool, closes: bool) -> str | None:
        return None if sound in self._lettered else _signs(marks) + self._texts[sound]


def _fresh(signs: int) -> int:
    return signs | m.UNSETTLED | m.FRESH if signs & BREAK else signs


@lru_cache(maxsize=1 << 12)
def _signs(marks: int) -> str:
    text = "-" * bool(marks & m.HYPHEN) + "=" * bool(marks & m.EQUALS) + "+" * bool(marks & m.PLUS)
    text += "." * bool(marks & m.DOT)
    if marks & BREAK:
        text += "ˈ" * bool(marks & m.PRIMARY) + "ˌ" * bool(marks & m.SECONDARY)
    return text


def _skeleton(text: str) -> str:
    plain = normalize("NFD", text).replace("ɡ", "g").replace(":", "ː")
    return "".join(letter for letter in plain if category(letter)[0] != "M")


def _is_modifier(letter: str) -> bool:
    return category(letter)[0] == "M" or letter in RAISED or letter in ":₀₁₂₃₄₅₆₇₈₉ₐₓ"


def is_lettered(tone: str) -> bool:
    """Whether a tone is written after its syllable, not as an accent."""
    return bool(tone) and tone[0] in TONE_LETTERS


def tone_bearer(syllable: Sequence[Sound]) -> int:
    """Which sound holds the tone letters after these: the most open of the last vowels."""
    vowels: list[int] = []
    for at, sound in enumerate(syllable):
        if sound.is_syllabic:
            vowels = [*vowels, at] if vowels and vowels[-1] == at - 1 else [at]

    def openness(at: int) -> tuple[int, int]:
        height = syllable[at].height
        return (HEIGHTS.index(height) if height else -1), at

    return max(vowels, key=openness, default=len(syllable) - 1)


_shared = lru_cache(maxsize=32)(IpaScript)


def script_for(symbols: Symbols) -> IpaScript:
    """Rules with the same symbols share a script, so that small jobs start warm."""
    if _shared(symbols).sound_count() > 4_000:
        _shared.cache_clear()
    return _shared(symbols)
