"""Cutting text into sounds and the marks between them, losing nothing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias, overload

from glosso.errors import GlossoError
from glosso.phonology import letters
from glosso.phonology.diacritics import INDICES, RAISED, RAISED_NASALS, TONE_ACCENTS
from glosso.phonology.letters import nfc, nfd
from glosso.phonology.lookalikes import named, shown, suggestion
from glosso.phonology.sounds import JOINER, Sound, assemble, parse_sound

Symbols: TypeAlias = "str | Mapping[str, str | None] | Iterable[str] | None"
MarkKind = Literal["stress", "tone", "syllable", "morpheme", "space", "other"]

TONE_LETTERS = "˥˦˧˨˩꜒꜓꜔꜕꜖0123456789⁰¹²³⁴⁵⁶⁷⁸⁹"
INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)

_MARK_KINDS: dict[str, MarkKind] = {
    **dict.fromkeys("ˈˌ", "stress"),
    **dict.fromkeys(TONE_LETTERS, "tone"),
    ".": "syllable",
    **dict.fromkeys("-=+‐‑", "morpheme"),
    **dict.fromkeys("*|‖‿ꜛꜜ↗↘", "other"),
}

_COMBINING = "\u0300-\u035b\u035d-\u0360\u0362-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff"
_TIES = "\u035c\u0361"
_NO_LETTER = "\\s" + re.escape("".join(_MARK_KINDS))
_CONSONANT = "[g{}]".format(
    "".join(
        sorted(
            {
                letter[0]
                for letter in (*letters.CONSONANTS, *letters.BORROWED, *letters.RESPELLINGS)
                if isinstance(parse_sound(letter).made, letters.Consonant)
            }
        )
    )
)
_AFTER = "".join(mark for mark in RAISED if mark not in RAISED_NASALS)
_MARKS = f"(?:[{_COMBINING}{_AFTER}{INDICES}:]|[{RAISED_NASALS}](?!{_CONSONANT}))*"
_LETTER = f"[^{_NO_LETTER}]"
_STRESS_INSIDE = re.compile(f"([ˈˌ])([{_COMBINING}ːˑ]+)")
# A mark that turns the last letter of a symbol into another letter: the c of ç is not c.
_ANOTHER_LETTER = f"(?![\u0327\u0323\u0307{INDICES}{_TIES}])"


@dataclass(frozen=True)
class Mark:
    """Something in a word that is no sound: stress, tone letters, a dot, a hyphen or a blank."""

    text: str
    kind: MarkKind

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, eq=False, repr=False)
class Word(Sequence[Sound]):
    """A sequence of sounds. `pieces` has the marks too, and `str()` gives the text back."""

    sounds: tuple[Sound, ...]
    pieces: tuple[Sound | Mark, ...]
    warnings: tuple[str, ...] = ()

    @overload
    def __getitem__(self, index: int) -> Sound: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Sound, ...]: ...
    def __getitem__(self, index: int | slice) -> Sound | tuple[Sound, ...]:
        return self.sounds[index]

    def __len__(self) -> int:
        return len(self.sounds)

    def __iter__(self) -> Iterator[Sound]:
        return iter(self.sounds)

    def __eq__(self, other: object) -> bool:
        return self.pieces == other.pieces if isinstance(other, Word) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.pieces)

    def __str__(self) -> str:
        return "".join([piece.text for piece in self.pieces])

    def __repr__(self) -> str:
        return f"<Word {' '.join(piece.text for piece in self.pieces)}>"

    def _repr_html_(self) -> str:
        from glosso.phonology.drawing import draw_word

        return draw_word(self)


class Cutter:
    """Cuts text by one set of symbols. Get one from `cutter()`.

    For bulk work, `pattern.findall(prepare(text))` gives every piece as a string, for a whole
    lexicon at once if need be, and `piece()` says what each distinct one is.
    """

    def __init__(self, symbols: Mapping[str, str | None]) -> None:
        self.symbols = dict(symbols)
        longest_first = sorted(symbols, key=lambda name: -len(nfd(name)))
        self._symbols = [
            (re.compile(f"([{RAISED}]*?)({_spellings(name)})"), _symbol(name, symbols[name]))
            for name in longest_first
        ]
        named_letter = "".join(f"{_spellings(name)}|" for name in longest_first)
        self.pattern = re.compile(
            f"(?:[{RAISED}]+(?={_LETTER}))?(?:{named_letter}{_LETTER}){_MARKS}"
            f"(?:[{_TIES}][{_COMBINING}]*(?:{_LETTER}{_MARKS})?)*|[{TONE_LETTERS}]+|.",
            re.DOTALL,
        )
        self.piece = lru_cache(maxsize=1 << 14)(self._piece)

    @staticmethod
    def prepare(text: str) -> str:
        """Text as `pattern` expects it: decomposed, and without invisible characters."""
        return nfd(INVISIBLE.sub("", text))

    def cut(self, text: str) -> Word:
        if not isinstance(text, str):
            raise GlossoError(f"Expected text to cut into sounds, not {text!r}.")
        pieces = list(map(self.piece, self.pattern.findall(self.prepare(text))))
        sounds = [piece for piece in pieces if isinstance(piece, Sound)]
        if len(sounds) < len(pieces):
            _give_tones(pieces)
            sounds = [piece for piece in pieces if isinstance(piece, Sound)]
        warnings = [invisible_warning(found) for found in INVISIBLE.findall(text)]
        warnings += [unknown_warning(sound) for sound in sounds if not sound.known]
        return Word(tuple(sounds), tuple(pieces), tuple(dict.fromkeys(warnings)))

    def _piece(self, text: str) -> Sound | Mark:
        text = nfd(text)
        for pattern, like in self._symbols:
            found = pattern.match(text)
            if found and re.fullmatch(_MARKS, rest := text[found.end() :]):
                own = nfd(like.text)
                tone = "".join(
                    mark for mark in found[2] if mark in TONE_ACCENTS and mark not in own
                )
                marks = like.marks + like.tone + tone + rest
                return assemble(text, like.base, marks, found[1] + like.before)
        if text.isspace():
            return Mark(text, "space")
        if text[0] in _MARK_KINDS:
            return Mark(text, _MARK_KINDS[text[0]])
        return parse_sound(text)


def stress_last(text: str) -> str:
    """A Lexurgy file may write stress among a vowel's diacritics: aˈː is the one sound aː."""
    return _STRESS_INSIDE.sub(r"\2\1", text) if "ˈ" in text or "ˌ" in text else text


def _spellings(name: str) -> str:
    """A pattern for a symbol, however its g and length are typed and whatever tone it bears."""
    parts = []
    for letter in nfd(name):
        alike = next((pair for pair in ("gɡ", ":ː", _TIES) if letter in pair), None)
        parts.append(f"[{alike}]" if alike else re.escape(letter))
        if letter in letters.VOWELS:
            parts.append(f"[{TONE_ACCENTS}]*")
    ends_in_consonant = isinstance(letters.articulation(nfd(name)[-1]), letters.Consonant)
    return "".join(parts) + _ANOTHER_LETTER + (f"(?![{TONE_ACCENTS}])" if ends_in_consonant else "")


def _symbol(name: str, value: str | None) -> Sound:
    """What a declared symbol sounds like."""
    word = segments(value or name)
    if value and (word.warnings or not word):
        problem = word.warnings[0] if word.warnings else "It has no sound in it."
        raise GlossoError(f"The symbol “{name}” cannot stand for “{value}”. {problem}")
    if len(word.pieces) == 1 and word and word[0].known:
        one = word[0]
        return Sound(nfc(name), one.base, one.marks, one.before, one.tone)
    parts = [piece.ipa if isinstance(piece, Sound) else piece.text for piece in word.pieces]
    return Sound(nfc(name), nfd(JOINER.join(parts)) + JOINER)


def _give_tones(pieces: list[Sound | Mark]) -> None:
    """Tone letters and digits belong to the nucleus of the syllable before them."""
    nucleus: tuple[int, Sound] | None = None
    for index, piece in enumerate(pieces):
        if isinstance(piece, Sound):
            nucleus = (index, piece) if piece.is_syllabic else nucleus
        elif piece.kind in ("tone", "space"):
            if piece.kind == "tone" and nucleus and not nucleus[1].tone:
                pieces[nucleus[0]] = nucleus[1].with_tone(piece.text)
            nucleus = None


def invisible_warning(character: str) -> str:
    return f"An invisible character ({named(character)}) was dropped."


def unknown_warning(sound: Sound) -> str:
    foreign = f" ({named(sound.base[0])})" if not sound.base[0].isascii() else ""
    return f"“{shown(sound.text)}”{foreign} is no known sound. {suggestion(sound.text)}".strip()


def read_symbols(symbols: Symbols) -> dict[str, str | None]:
    """`"ai th=θ"`, a list of such items, or a mapping, as a mapping from spelling to sound."""
    if symbols is None:
        return {}
    if isinstance(symbols, str):
        symbols = re.sub(r"\s*=\s*", "=", symbols).replace(",", " ").split()
    if isinstance(symbols, Mapping):
        pairs = list(symbols.items())
    else:
        parts = (item.partition("=") for item in symbols)
        pairs = [(name, value if sign else None) for name, sign, value in parts]
    for name, value in pairs:
        if not Cutter.prepare(name) or value == "" or any(letter.isspace() for letter in name):
            written = name if value is None else f"{name}={value}"
            raise GlossoError(f"“{written}” is not a symbol.", hint="Write one as ai or th=θ.")
    return {nfc(Cutter.prepare(name)): value for name, value in pairs}


def write_symbols(symbols: Mapping[str, str | None]) -> str:
    """As `read_symbols` reads them, and as a textbook rule file declares them."""
    return " ".join(f"{name}={value}" if value else name for name, value in symbols.items())


def cutter(symbols: Symbols = None) -> Cutter:
    return _cutter(tuple(read_symbols(symbols).items()) if symbols else ())


@lru_cache(maxsize=64)
def _cutter(symbols: tuple[tuple[str, str | None], ...]) -> Cutter:
    return Cutter(dict(symbols))


def segments(text: str, symbols: Symbols = None) -> Word:
    """Cut IPA text into sounds. `symbols` declares digraphs, as in `"ai th=θ"`."""
    return cutter(symbols).cut(text)


def sound(text: str | Sound, symbols: Symbols = None) -> Sound:
    """Exactly one known sound."""
    return text if isinstance(text, Sound) else _one_sound(text, cutter(symbols))


@lru_cache(maxsize=1 << 12)
def _one_sound(text: str, by: Cutter) -> Sound:
    word = by.cut(text)
    marks = [piece for piece in word.pieces if isinstance(piece, Mark) and piece.kind != "space"]
    if len(word) == 1 and not marks:
        if word[0].known:
            return word[0]
        raise GlossoError(f"“{shown(text)}” is no known sound.", hint=suggestion(word[0].text))
    if len(word) > 1:
        listed = " ".join(map(str, word))
        cause = f"“{text}” is {len(word)} sounds ({listed}), not one."
        raise GlossoError(cause, hint=suggestion(text.strip()))
    raise GlossoError(f"“{text}” is not one sound." if text.strip() else "No sound was given.")
