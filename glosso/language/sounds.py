"""A language's inventory at any point in its history."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np

from glosso.changes.sound_changes import program_of
from glosso.errors import GlossoError
from glosso.language.evolution import carry
from glosso.language.model import Change, LanguageData, Word
from glosso.language.passes import Array, rules_of
from glosso.language.phonotactics import latest_setting, native_forms, templates_at
from glosso.language.state import State
from glosso.phonology import Cutter, Inventory, Sound, Templates, cutter, segments
from glosso.phonology.cutting import stress_last
from glosso.phonology.letters import nfc

_RANDOM_TRIALS = 300


def follow_symbols(state: State, earlier: Iterable[Change]) -> None:
    """A Lexurgy file's affricates and diphthongs, such as dʒ, are single sounds here too.

    One that only the `earlier` changes declared goes again, unless a setting has come to use it.
    Nothing is done where that could alter what a textbook change does, since those see the symbols.
    """
    changes = [change for each in state.branch() for change in each.changes]
    if any(change.notation == "textbook" and change.rules.strip() for change in changes):
        return
    gone = _declared_by(state, earlier) - _declared_by(state, changes)
    used = "\n".join(text for each in state.branch() for text in _settings(each.head))
    kept = {
        name: value
        for name, value in state.head.symbols.items()
        if name not in gone or value or name in used
    }
    new = sorted(_declared_by(state, state.changes) - state.symbols.keys())
    state.set(symbols=kept | dict.fromkeys(new))


def _declared_by(state: State, changes: Iterable[Change]) -> set[str]:
    lexurgy = (change for change in changes if change.notation == "lexurgy")
    scripts: list[Any] = [program_of(rules_of(each, state.symbols)).resumed for each in lexurgy]
    words = {name: segments(name) for each in scripts for name in map(nfc, each.alphabet.symbols)}
    plain = (name for name, word in words.items() if 1 < len(word) == len(word.pieces))
    return {name for name in plain if segments(name, [name])[0].made}


def _settings(head: LanguageData) -> Iterator[str]:
    """Every text among a language's settings that may name a sound."""
    for setting in head.phonology:
        yield from chain(setting.sounds or (), setting.shapes or (), setting.onsets)
        yield from chain(*setting.classes.values())
    yield from chain(head.banned or (), head.spelling or ())
    yield from head.weights.sounds if head.weights else ()


def declares_inventory(state: State) -> bool:
    return any(s.sounds is not None for each in state.line for s in each.head.phonology)


def inventory_at(state: State, point: int) -> Inventory:
    """The inventory last set, after the changes since; with none set, the sounds of the words."""

    def make() -> Inventory:
        if (base := _base(state, point)) is None:
            return Inventory(sounds_in(state, native_forms(state, point, point)), state.symbols)
        declared, since = base
        if since == point:
            return declared
        # The lexicon may be too small to show what a change does, so trial words go through too.
        trials = _trial_words(str(declared), templates_at(state, since), *state.symbols.items())
        cache = state.trial_passes if point == len(state.changes) else dict(state.trial_passes)
        plain = [Word("trial")] * len(trials)
        changed = carry(state, trials, plain, [since] * len(trials), point, cache)
        found = sounds_in(state, changed) + attested(state, point)
        kept = set(found)
        return Inventory([*(sound for sound in declared if sound in kept), *found], state.symbols)

    return state.cached(("inventory", point), make)


def attested(state: State, point: int) -> list[Sound]:
    """The part of the inventory that the lexicon alone shows, which is quick to find.

    Words add what the changes made of them, but no sound that a word merely came in with.
    """

    def make() -> list[Sound]:
        now = sounds_in(state, native_forms(state, point, point))
        if (base := _base(state, point)) is None:
            return now
        declared, since = base
        if since == point:
            return list(declared)
        late = (state.stream.entered > since) & state.stream.alive(point)
        old = set(sounds_in(state, native_forms(state, since, point)) if late.any() else now)
        brought = _brought(state, point, since)
        return [s for s in now if s not in brought or (s in old and s in declared)]

    return state.cached(("attested", point), make)


def surely_attested(state: State, rows: Array) -> set[Sound]:
    """The part of the present inventory that a few words show, which is quicker still."""
    stream, now = state.stream, len(state.changes)
    if (base := _base(state, now)) is None or base[1] == now:
        return set()
    declared, since = base
    rows = rows[stream.living[rows] & ~np.isin(rows, state.rows_of(state.following))]
    old = set(sounds_in(state, stream.present[rows[stream.entered[rows] <= since]]))
    brought = _brought(state, now, since)
    used = sounds_in(state, stream.present[rows])
    return {s for s in used if s not in brought or (s in old and s in declared)}


def _brought(state: State, point: int, since: int) -> set[Sound]:
    """The sounds that words had when the inventory was set, or have entered with since."""
    stream = state.stream
    basis = (stream.columns[since], stream.roots, stream.entered)
    kept: list[Any] = state.cached_for_words(("brought", point, since, *state.symbols), list)
    if not kept or not all(map(operator.is_, basis, kept[0])):
        kept[:] = basis, set(sounds_in(state, native_forms(state, point, since)))
    found: set[Sound] = kept[1]
    return found


def _base(state: State, point: int) -> tuple[Inventory, int] | None:
    if setting := latest_setting(
        state, point, (s for s in state.head.phonology if s.sounds is not None)
    ):
        return Inventory(setting.sounds or (), state.symbols), state.position(setting.after)
    if state.parent and declares_inventory(state.parent):
        inherited = inventory_at(state.parent, len(state.parent.changes))
        return Inventory(map(str, inherited), state.symbols), 0
    return None


def sounds_in(state: State, spelt: Array | list[str]) -> list[Sound]:
    """The distinct sounds of many words, in the order in which they first come."""
    by = cutter(state.symbols)
    text = stress_last("\n".join(spelt if isinstance(spelt, list) else spelt.tolist()))
    pieces = map(by.piece, dict.fromkeys(by.pattern.findall(by.prepare(_digest(by, text)))))
    found = (piece.toneless for piece in pieces if isinstance(piece, Sound) and piece.known)
    return list(dict.fromkeys(found))


def _digest(by: Cutter, text: str) -> str:
    """A short text with the same sounds: the start, each letter, and each knot of diacritics."""
    start = text[: text.find("\n", 4_000)] if len(text) > 8_000 else text
    if start is text:
        return text
    codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)
    letters = np.flatnonzero(np.bincount(codes)).tolist()
    in_symbols = by.prepare("".join(by.symbols)) + "gɡ" * bool(by.symbols)
    binds = np.zeros(letters[-1] + 1, bool)
    for code in letters:
        letter = by.prepare(chr(code))
        alone = len(by.pattern.findall(f"t{letter}t")) == 3
        binds[code] = not alone or letter[0] in in_symbols
    bound = binds[codes]
    near = bound.copy()
    near[1:] |= bound[:-1]
    near[:-1] |= bound[1:]
    loose = map(chr, np.flatnonzero(np.bincount(codes[~near])).tolist())
    ends = near.copy()
    ends[1:] |= near[:-1]
    knots = np.where(near, codes, 10)[ends].astype("<u4").tobytes().decode("utf-32-le")
    return "\n".join([start, *loose, *dict.fromkeys(knots.split("\n"))])


@lru_cache(maxsize=32)
def _trial_words(sounds: str, templates: Templates, *symbols: tuple[str, str | None]) -> list[str]:
    """Legal words that put each consonant beside each vowel, and at each edge."""
    inventory = Inventory(sounds, dict(symbols))
    vowels = inventory.vowels
    words: list[tuple[Sound, ...]] = [(v,) for v in vowels]
    for c in inventory.consonants:
        for v in vowels:
            words += [(c, v), (v, c), (c, v, c), (v, c, v), (c, v, c, v), (c, v, c, c, v, c)]
    legal = [word for word in words if not templates or templates.fits(word)]
    seen = {sound for word in legal for sound in word}
    trials = ["".join(map(str, word)) for word in legal]
    shapes = templates or Templates("(C)V(C)", symbols=inventory.symbols)
    # Where too few words exist, more trials would show nothing new.
    with suppress(GlossoError):
        trials += shapes.generate(inventory, _RANDOM_TRIALS, syllables=(2, 4), seed=0)
    return trials + [str(sound) for sound in inventory if sound not in seen]
