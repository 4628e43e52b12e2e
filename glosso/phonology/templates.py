"""Syllable templates: dividing words, saying why one does not fit, and making new ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import Any

from glosso.errors import GlossoError
from glosso.phonology.bans import BannedClusters
from glosso.phonology.cutting import Symbols, Word, cutter
from glosso.phonology.division import Divider
from glosso.phonology.generation import Generator
from glosso.phonology.inventory import Inventory
from glosso.phonology.misfits import explain
from glosso.phonology.shapes import Members, ShapeReader, TemplateError, read_class, split_shapes
from glosso.phonology.sounds import Sound
from glosso.phonology.weights import Stock, Weights

_MOST_WORDS = 1_000_000


class Templates:
    """The shapes that a language's syllables may have, such as `(C)V(C)` or `CVN`.

    `classes` names sets of sounds, beside the built-in C, V, N, P, F, L and G. `onsets` lists
    clusters that may start a syllable inside a word although they do not rise in sonority.
    """

    def __init__(
        self,
        shapes: str | Iterable[str] = (),
        classes: Mapping[str, Members] | None = None,
        onsets: str | Iterable[str | Sequence[Sound]] = (),
        symbols: Symbols = None,
    ) -> None:
        texts = [shapes] if isinstance(shapes, str) else shapes
        self.shapes = tuple(dict.fromkeys(shape for text in texts for shape in split_shapes(text)))
        self.classes = {name: _kept(members) for name, members in (classes or {}).items()}
        self._cutter = cutter(symbols)
        self.symbols = dict(self._cutter.symbols)
        listed = onsets.replace(",", " ").split() if isinstance(onsets, str) else onsets
        clusters = [self._cutter.cut(o) if isinstance(o, str) else tuple(o) for o in listed]
        self.onsets = tuple("".join(map(str, cluster)) for cluster in clusters)

        slots = {name: read_class(name, of, self._cutter) for name, of in self.classes.items()}
        reader = ShapeReader(slots, self._cutter)
        self._by_shape = {shape: reader.read(shape) for shape in self.shapes}
        self.variants = list(dict.fromkeys(v for each in self._by_shape.values() for v in each))
        self.divider = Divider(self.variants, filter(None, clusters))
        self._stock = lru_cache(maxsize=32)(self._make_stock)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Templates):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self.shapes)

    def __bool__(self) -> bool:
        return bool(self.shapes)

    def __reduce__(self) -> tuple[Any, ...]:
        return Templates, self._arguments()

    def __repr__(self) -> str:
        extras = zip(("classes", "onsets", "symbols"), self._arguments()[1:], strict=True)
        named = "".join(f", {name}={value!r}" for name, value in extras if value)
        return f"Templates({' '.join(self.shapes)!r}{named})"

    def _repr_html_(self) -> str:
        from glosso.phonology.drawing import draw_templates

        return draw_templates(self)

    def _arguments(self) -> tuple[object, ...]:
        return self.shapes, self.classes, self.onsets, self.symbols

    def ends(self, sounds: Iterable[Sound]) -> tuple[int, ...] | None:
        """The index at which each syllable ends, or None. The quick way, for bulk work."""
        return self.divider.ends(self.divider.encode(sounds))

    def divide(self, word: str | Sequence[Sound]) -> tuple[tuple[Sound, ...], ...]:
        """A word's syllables. Its own dots, stress marks and blanks are syllable edges."""
        syllables: list[tuple[Sound, ...]] = []
        for sounds, whole in self._stretches(word):
            ends = self.ends(sounds)
            if ends is None:
                reach = self.divider.reach(self.divider.encode(sounds))
                raise TemplateError(explain(sounds, self.variants, reach, whole))
            syllables += [sounds[start:end] for start, end in pairwise((0, *ends))]
        if not syllables:
            raise TemplateError("A word needs at least one sound.")
        return tuple(syllables)

    def fits(self, word: str | Sequence[Sound]) -> bool:
        divisions = [self.ends(sounds) for sounds, _ in self._stretches(word)]
        return bool(divisions) and None not in divisions

    def generate(
        self,
        inventory: Inventory | str | Iterable[str | Sound],
        count: int = 1,
        *,
        syllables: int | tuple[int, int] = (1, 3),
        seed: int | str | Random | None = None,
        avoid: Iterable[str] = (),
        banned: BannedClusters | str | Iterable[str] | None = None,
        weights: Weights | None = None,
    ) -> list[str]:
        """Distinct words that fit, none of them banned or in `avoid`.

        The same seed gives the same words. Raises TooFewWords if `count` of them do not exist.
        """
        weights = weights or Weights()
        lengths = weights.of_lengths(syllables)
        if not isinstance(count, int) or not 0 <= count <= _MOST_WORDS:
            hint = f"Ask for a whole number, up to {_MOST_WORDS:,}."
            raise GlossoError(f"{count!r} words cannot be made.", hint=hint)
        if not isinstance(inventory, Inventory):
            inventory = Inventory(inventory, self.symbols)
        symbols = self.symbols | inventory.symbols
        if not isinstance(banned, BannedClusters):
            banned = BannedClusters(banned or (), self.classes, symbols)
        stock = self._stock(
            tuple(map(str, inventory)),
            tuple(symbols.items()),
            tuple(weights.sounds.items()),
            tuple(weights.shapes.items()),
        )
        random = seed if isinstance(seed, Random) else Random(seed)
        avoided = avoid.split() if isinstance(avoid, str) else avoid
        return Generator(stock, banned, self, random).words(count, lengths, avoided)

    def _make_stock(
        self,
        sounds: tuple[str, ...],
        symbols: tuple[tuple[str, str | None], ...],
        of_sounds: tuple[tuple[str, float], ...],
        of_shapes: tuple[tuple[str, float], ...],
    ) -> Stock:
        by = cutter(dict(symbols))
        weights = Weights(dict(of_sounds), dict(of_shapes))
        return Stock(self._by_shape, [by.cut(text)[0] for text in sounds], by, weights)

    def _stretches(self, word: str | Sequence[Sound]) -> Iterator[tuple[tuple[Sound, ...], str]]:
        """The runs of sounds between the edges that the word marks, and what each is called."""
        if isinstance(word, str):
            word = self._cutter.cut(word)
        if not isinstance(word, Word) or len(word.pieces) == len(word):
            if word:
                yield tuple(word), "word"
            return
        stretches: list[list[Sound]] = [[]]
        whole = "word"
        for piece in word.pieces:
            if isinstance(piece, Sound):
                stretches[-1].append(piece)
            elif piece.kind in ("syllable", "stress", "space") and stretches[-1]:
                whole = whole if piece.kind == "space" else "syllable"
                stretches.append([])
        yield from ((tuple(stretch), whole) for stretch in stretches if stretch)


def _kept(members: Members) -> Members:
    if callable(members):
        return members
    return tuple(members.replace(",", " ").split() if isinstance(members, str) else members)
