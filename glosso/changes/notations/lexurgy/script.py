"""Cutting text into a file's segments and syllables, and writing them out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from unicodedata import normalize

from glosso.changes.engine.blocks import Cells, Notes, Remark, Remarks
from glosso.changes.engine.phrases import (
    BREAK,
    DIVIDED,
    END,
    FIRST_SOUND,
    SEPARATORS,
    Memo,
    Phrase,
    check_length,
)
from glosso.changes.engine.program import Script
from glosso.changes.notations.lexurgy.alphabet import (
    DOUBLED,
    STRAY,
    SYLLABLE_SHIFT,
    Alphabet,
    Diacritic,
    edited,
    settings,
    with_diacritics,
)
from glosso.changes.notations.lexurgy.fragments import Fragment, marks_of
from glosso.changes.problems import WordError, line_break, quote

_SEPARATOR = re.compile("([ \t])")
Raw = list[tuple[str, list[Diacritic]]]


class DeclaredScript(Script):
    """Reads by `alphabet`, with syllables on or off, and writes by `writer`."""

    def __init__(
        self, alphabet: Alphabet, symbols: Sequence[str], syllables: bool, writer: Alphabet
    ) -> None:
        self.alphabet, self.syllables, self._writer = alphabet, syllables, writer
        self._known = {*symbols, *alphabet.symbols, *alphabet.diacritics}
        self._beginnings = {name[:end] for name in self._known for end in range(1, len(name) + 1)}
        self._pairs = {pair for name in self._known for pair in pairwise(name)}
        marks = alphabet.diacritics.values()
        self._trailing = {mark.text[0] for mark in marks if mark.slot != "before"}
        self._leading = {mark.text[-1] for mark in marks if mark.slot != "after"}
        self._far_reaching: set[str] = set()
        if syllables:
            self._leading.add(".")
            self._far_reaching = {
                mark.text[0]
                for mark in marks
                if mark.of_syllable
                and (
                    mark.slot != "before"
                    or not settings(edited(alphabet.features.defaults, mark.edit))
                )
            }
            self.finish = Remark(self._finished, lambda _: 0, flag=STRAY)
        self._sounds: Memo[tuple[str, tuple[Diacritic, ...]], int] = Memo(self._sound)

    def sound_count(self) -> int:
        return len(self.alphabet.segments)

    def prepare(self, words: Sequence[str]) -> Sequence[str]:
        if "\t" not in "".join(words):
            return list(map(str.strip, words))
        return ["\t".join(map(str.strip, w.split("\t"))) for w in words]

    def read(self, text: str, notes: Notes) -> Phrase:
        if "\n" in text:
            raise line_break()
        sounds, marks = [END], [0]
        parts = [*_SEPARATOR.split(text), "\n"]
        for word, separator in zip(parts[::2], parts[1::2], strict=True):
            fragment = self.word(word)
            fragment.breaks -= {0, len(fragment)}
            sounds += (*fragment.sounds, SEPARATORS[separator])
            marks += (
                marks_of(self.alphabet, fragment) if self.syllables else [0] * (len(fragment) + 1)
            )
        return check_length(Phrase(tuple(sounds), tuple(marks)))

    def word(self, text: str) -> Fragment:
        raw, breaks, doubled, on_syllables = self._scan(text)
        sounds = [self._sounds[base, tuple(marks)] for base, marks in raw]
        fragment = Fragment(sounds, [self.alphabet.features.defaults] * len(sounds))
        if self.syllables:
            fragment.breaks, fragment.doubled, fragment.divided = breaks, doubled, True
            for cell, mark in on_syllables:
                fragment.set_values(cell, edited(fragment.values[cell], mark.edit))
        return fragment

    def _token(self, text: str, at: int) -> str:
        """There is no falling back from a long beginning to a shorter known string."""
        end = at + 1
        while end < len(text) and text[at : end + 1] in self._beginnings:
            end += 1
        return text[at:end] if text[at:end] in self._known else text[at]

    def _scan(self, text: str) -> tuple[Raw, set[int], set[int], list[tuple[int, Diacritic]]]:
        """Bases and their diacritics; breaks; double dots; and syllables' diacritics, by cell."""
        raw: Raw = []
        breaks, doubled = set[int](), set[int]()
        on_syllables: list[tuple[int, Diacritic]] = []
        waiting: list[Diacritic] = []
        whole, at, building = text, 0, False
        while at < len(text):
            if self.syllables and text[at] == ".":
                breaks.add(len(raw))
                doubled.update([len(raw)] if text.startswith("..", at) else [])
                at, building = at + 1, False
                continue
            token = self._token(text, at)
            at += len(token)
            mark = self.alphabet.diacritics.get(token)
            if mark is None or token in self.alphabet.symbols:
                raw.append((token, waiting))
                waiting, building = [], True
            elif mark.slot == "before":
                building = False
                if mark.of_syllable:
                    breaks.update([len(raw)] if raw else [])
                    on_syllables.append((len(raw), mark))
                else:
                    waiting.append(mark)
            elif mark.slot == "after" and mark.of_syllable and raw:
                on_syllables.append((len(raw) - 1, mark))
                breaks.update([len(raw)] if at < len(text) else [])
                building = False
            elif not building or (
                mark.slot == "first" and len(raw[-1][0]) != 1 and not mark.of_syllable
            ):
                raise _dangling(mark, whole)
            elif mark.slot == "after":
                raw[-1][1].append(mark)
            elif len(raw[-1][0]) != 1:
                raise _dangling(mark, whole)
            else:
                base, waiting = raw.pop()
                if mark.of_syllable:
                    breaks.update([len(raw)] if raw else [])
                    on_syllables.append((len(raw), mark))
                else:
                    waiting.append(mark)
                text, at = base + text[at:], 0
        for mark in [*waiting, *(mark for cell, mark in on_syllables if cell == len(raw))]:
            raise _dangling(mark, whole)
        return raw, breaks, doubled, on_syllables

    def _sound(self, key: tuple[str, tuple[Diacritic, ...]]) -> int:
        base, marks = key
        decomposed = normalize("NFD", base)
        if decomposed != base:
            raw = self._scan(decomposed)[0]
            base, inner = raw[0] if len(raw) == 1 else (decomposed, [])
            marks = (*inner, *marks)
        return self.alphabet.read(base, marks)

    def joins(self, first: str, second: str) -> bool:
        # After a diacritic that goes on a first character, the rest of the symbol may follow.
        return (first, second) in self._pairs or second in self._trailing or first in self._leading

    def read_piece(self, text: str) -> Phrase | None:
        if text in SEPARATORS:
            return Phrase((SEPARATORS[text],), (DIVIDED * self.syllables,))
        if _SEPARATOR.search(text) or not self._far_reaching.isdisjoint(text):
            return None
        piece = self.word(text)
        if not piece.sounds:
            return None
        if not self.syllables:
            return Phrase(tuple(piece.sounds), (0,) * len(piece))
        if len(piece) in piece.breaks:
            return None
        if any(piece.values[0]):
            piece.breaks.add(0)
        marks = marks_of(self.alphabet, piece)[:-1]
        return Phrase(tuple(piece.sounds), tuple(m | STRAY * (m != DIVIDED) for m in marks))

    def _finished(self, sounds: Cells, marks: Cells) -> Remarks:
        """A syllable's values have been read with its first piece, and go for all of it."""
        finished = list(marks)
        for at in range(1, len(sounds)):
            if not marks[at] & BREAK:
                finished[at] = finished[at - 1] & ~(BREAK | DOUBLED)
        finished[0] &= ~(BREAK | DOUBLED)
        return tuple(finished), ()

    def write(self, phrase: Phrase) -> str:
        sounds, marks = phrase
        if not any(marks):
            return "".join([self._writer.segments[sound].text for sound in sounds[1:-1]])
        edges = [
            min(sounds[at - 1 : at + 1]) < FIRST_SOUND or bool(marks[at] & BREAK)
            for at in range(1, len(sounds))
        ]
        # A break at the start of a word is not written.
        return "".join(
            self.write_cell(
                sounds[at], marks[at] & ~(BREAK * (sounds[at - 1] < FIRST_SOUND)), *ends
            )
            for at, ends in enumerate(pairwise(edges), 1)
        )

    def write_cell(self, sound: int, marks: int, opens: bool, closes: bool) -> str:
        writer = self._writer
        text = writer.segments[sound].text
        if sound < FIRST_SOUND:
            return text
        if marks >> SYLLABLE_SHIFT:
            own = writer.syllable_diacritics[writer.syllables[marks >> SYLLABLE_SHIFT]]
            here = [mark for mark in own if (closes if mark.slot == "after" else opens)]
            text = with_diacritics(text, here, ", ")
        return "." * (marks & BREAK) * (2 if marks & DOUBLED else 1) + text


def _dangling(mark: Diacritic, text: str) -> WordError:
    hint = {
        "before": "It is declared to come before a sound.",
        "first": "It is declared to follow the first character of a sound.",
        "after": "It is declared to follow a sound; if it goes before one, declare it (before).",
    }[mark.slot]
    return WordError(
        f"The diacritic {quote(mark.text)} in {quote(text)} has no sound to go on.", hint=hint
    )
