"""Runs of sounds that a language forbids, and the reason that a word breaks one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from glosso.errors import GlossoError
from glosso.phonology.cutting import Symbols, Word, cutter
from glosso.phonology.division import Divider
from glosso.phonology.shapes import Members, ShapeReader, Slot, Variant, read_class, split_shapes
from glosso.phonology.sounds import Sound

if TYPE_CHECKING:
    from glosso.phonology.templates import Templates

WORD_EDGE, SYLLABLE_EDGE = "#", "."
_EDGES = (WORD_EDGE, SYLLABLE_EDGE)
_DIGITS = dict(zip("123456789₁₂₃₄₅₆₇₈₉", "123456789" * 2, strict=True))
_MOST_REMEMBERED = 200_000

Token: TypeAlias = "Sound | str"
# A ban that is partly met: which variant, how many of its slots, and what each index stands for.
Partial: TypeAlias = tuple[int, int, tuple[tuple[str, str], ...]]
Progress: TypeAlias = frozenset[Partial]


@dataclass(frozen=True)
class Breach:
    """`found` is the sounds from `start` to `end`, counted as `segments` counts them."""

    pattern: str
    found: str
    start: int
    end: int
    reason: str

    def __str__(self) -> str:
        return self.reason

    def _repr_html_(self) -> str:
        from glosso.drawing.html import figure, tag

        return figure(tag("p", self.reason))


class _BanReader(ShapeReader):
    """A ban is written like a syllable shape, with edges and indices besides."""

    what = "banned cluster"

    def read(self, shape: str) -> list[Variant]:
        variants = super().read(shape)
        if any(all(slot.role in _EDGES for slot in variant) for variant in variants):
            raise self._error("An edge alone would ban every word.", "Add a sound or a class.")
        return variants

    def _element(self, depth: int) -> list[Variant]:
        if (edge := self._peek()) in _EDGES:
            self._at += 1
            return [(Slot(edge, edge, lambda _: False, edge),)]
        options = super()._element(depth)
        if self._peek() not in _DIGITS or len(options) != 1 or len(options[0]) != 1:
            return options
        digit = _DIGITS[self._peek()]
        self._at += 1
        plain = options[0][0]
        slot = self._narrowed(plain)
        if slot is not plain and not slot.name.endswith("]"):
            raise self._error("An index goes after the diacritic.", "Write it as in Vː₁.")
        return [(replace(slot, role=digit),)]


class BannedClusters:
    """What no word may hold, as in `BannedClusters("tl NF #ŋ h. C₁C₁ [velar]i")`.

    A cluster is banned across syllables too, unless the ban has a dot to say where the edge is.
    """

    def __init__(
        self,
        patterns: str | Iterable[str] = (),
        classes: Mapping[str, Members] | None = None,
        symbols: Symbols = None,
    ) -> None:
        texts = [patterns] if isinstance(patterns, str) else list(patterns)
        if stray := [text for text in texts if not isinstance(text, str)]:
            raise GlossoError(f"A banned cluster is text, not {stray[0]!r}.")
        self.patterns = tuple(dict.fromkeys(ban for text in texts for ban in split_shapes(text)))
        self.classes = dict(classes or {})
        self._cutter = cutter(symbols)
        self.symbols = dict(self._cutter.symbols)
        used = self.classes.items() if self.patterns else ()
        reader = _BanReader({n: read_class(n, of, self._cutter) for n, of in used}, self._cutter)
        self._variants = [(ban, variant) for ban in self.patterns for variant in reader.read(ban)]
        self._starts = [(index, 0, ()) for index in range(len(self._variants))]
        self._divides = any(s.role == SYLLABLE_EDGE for _, v in self._variants for s in v)
        self._moves: dict[tuple[Progress, str], Progress | None] = {}
        self._started: dict[str, Progress] = {}

    def __bool__(self) -> bool:
        return bool(self.patterns)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BannedClusters):
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.patterns)

    def __reduce__(self) -> tuple[Any, ...]:
        return BannedClusters, (self.patterns, self.classes, self.symbols)

    def __repr__(self) -> str:
        return f"BannedClusters({' '.join(self.patterns)!r})"

    def _repr_html_(self) -> str:
        from glosso.phonology.drawing import draw_bans

        return draw_bans(self.patterns)

    def allows(self, word: str | Sequence[Sound], templates: Templates | None = None) -> bool:
        """Whether the word breaks no ban. `templates` say where its syllables end."""
        return not self.patterns or all(map(self._passes, self._words(word, templates)))

    def breaches(
        self, word: str | Sequence[Sound], templates: Templates | None = None
    ) -> list[Breach]:
        """Each place where the word breaks a ban, from left to right."""
        found: dict[tuple[str, int], Breach] = {}
        before = 0
        for tokens in self._words(word, templates) if self.patterns else ():
            broken = not self._passes(tokens)
            for start, token in enumerate(tokens):
                for index, run in self._matches(tokens[start:]) if broken else ():
                    ban, variant = self._variants[index]
                    found.setdefault((ban, before), _breach(ban, variant, run, before))
                before += isinstance(token, Sound)
        return list(found.values())

    def advance(self, progress: Progress, token: Token) -> Progress | None:
        """The bans that are partly met after one more sound or edge; None if one is broken."""
        key = progress, token if isinstance(token, str) else token.ipa
        try:
            return self._moves[key]
        except KeyError:
            if len(self._moves) > _MOST_REMEMBERED:
                self._moves.clear()
            # There may be thousands of bans, so those that a token starts are found only once.
            if key[1] not in self._started:
                self._started[key[1]] = frozenset(self._step(self._starts, token))
            moved = self._started[key[1]].union(self._step(progress, token))
            after = self._moves[key] = None if any(map(self._complete, moved)) else moved
            return after

    def _passes(self, tokens: list[Token]) -> bool:
        progress: Progress = frozenset()
        for token in tokens:
            after = self.advance(progress, token)
            if after is None:
                return False
            progress = after
        return True

    def _complete(self, partial: Partial) -> bool:
        return partial[1] == len(self._variants[partial[0]][1])

    def _step(self, partials: Iterable[Partial], token: Token) -> Iterator[Partial]:
        for index, met, bound in partials:
            variant = self._variants[index][1]
            if isinstance(token, str):
                while met < len(variant) and variant[met].role in (token, SYLLABLE_EDGE):
                    met += 1
                if met:
                    yield index, met, bound
            elif (slot := variant[met]).takes(token):
                if not slot.role or (slot.role, token.ipa) in bound:
                    yield index, met + 1, bound
                elif slot.role not in dict(bound):
                    yield index, met + 1, (*bound, (slot.role, token.ipa))

    def _matches(self, tokens: list[Token]) -> Iterator[tuple[int, list[Token]]]:
        """The variants that match from the first token on, each with the tokens that it takes."""
        partials: list[Partial] = list(self._starts)
        for count, token in enumerate(tokens, 1):
            moved = list(self._step(partials, token))
            yield from ((each[0], tokens[:count]) for each in moved if self._complete(each))
            partials = [each for each in moved if not self._complete(each)]
            if not partials:
                return

    def _words(
        self, text: str | Sequence[Sound], templates: Templates | None
    ) -> Iterator[list[Token]]:
        """Each word of a phrase, as its sounds and edges."""
        word = self._cutter.cut(text) if isinstance(text, str) else text
        words: list[list[list[Sound]]] = [[[]]]
        for piece in word.pieces if isinstance(word, Word) else word:
            if isinstance(piece, Sound):
                words[-1][-1].append(piece)
            elif piece.kind == "space":
                words.append([[]])
            elif piece.kind in ("syllable", "stress"):
                words[-1].append([])
        for stretches in words:
            tokens: list[Token] = [WORD_EDGE]
            for sounds in filter(None, stretches):
                start = 0
                for end in self._ends(sounds, templates):
                    tokens += [*sounds[start:end], SYLLABLE_EDGE]
                    start = end
            yield [*tokens[:-1], WORD_EDGE]

    def _ends(self, sounds: list[Sound], templates: Templates | None) -> tuple[int, ...]:
        if not self._divides:
            return (len(sounds),)
        ends = templates.ends(sounds) if templates else None
        return ends or _by_sonority().ends(_by_sonority().encode(sounds)) or (len(sounds),)


@cache
def _by_sonority() -> Divider:
    """For a word that has no templates, or does not fit them."""
    return Divider(ShapeReader({}, cutter()).read("C*VC*"), ())


def _breach(ban: str, variant: Variant, run: list[Token], start: int) -> Breach:
    sounds = [token for token in run if isinstance(token, Sound)]
    slots = [slot for slot in variant if slot.role not in _EDGES]
    found = "".join(map(str, sounds))
    units = {WORD_EDGE: "word", SYLLABLE_EDGE: "syllable"}
    opens, closes = units.get(variant[0].role), units.get(variant[-1].role)
    divided = any(slot.role == SYLLABLE_EDGE for slot in variant[1:-1])
    shown = "".join(map(str, run)).strip("#.") if divided else found
    if opens and opens == closes:
        where = f" as a whole {opens}"
    else:
        places = [f"at the start of a {opens}"] if opens else []
        places += ["across a syllable edge"] if divided else []
        places += [f"at the end of a {closes}"] if closes else []
        where = " " * bool(places) + " and ".join(places)
    reason = f"“{shown}” is banned{where}"
    if [slot.name for slot in slots] != [sound.ipa for sound in sounds]:
        reason += f" by {ban}: it is {_in_words(slots)}"
    return Breach(ban, found, start, start + len(sounds), reason + ".")


def _in_words(slots: list[Slot]) -> str:
    said = [
        "the same again" if slot.role and slot.role in [s.role for s in slots[:at]] else slot.said
        for at, slot in enumerate(slots)
    ]
    return ", then ".join(said)
