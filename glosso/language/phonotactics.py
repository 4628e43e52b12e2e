"""A language's templates and bans at any point in its history."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np

from glosso.errors import GlossoError
from glosso.language.model import Phonology
from glosso.language.passes import Array
from glosso.language.state import State
from glosso.phonology import BannedClusters, Inventory, Templates, cutter
from glosso.phonology.cutting import stress_last

_SAMPLE = 3_000
_ENOUGH_WORDS = 50


def setting_for(after: str, inventory: Inventory | None, templates: Templates | None) -> Phonology:
    sounds = None if inventory is None else tuple(map(str, inventory))
    if templates is None:
        return Phonology(after, sounds)
    classes = {}
    for name, members in templates.classes.items():
        if callable(members):
            cause = f"The class {name} is a function, which cannot be saved with a language."
            raise GlossoError(cause, hint="List its sounds.")
        classes[name] = tuple(map(str, members))
    return Phonology(after, sounds, templates.shapes, classes, templates.onsets)


def with_setting(settings: Iterable[Phonology], new: Phonology) -> tuple[Phonology, ...]:
    """A later setting at the same point replaces the earlier one's inventory or templates."""
    kept = []
    for old in settings:
        if old.after != new.after:
            kept.append(old)
            continue
        sounds = old.sounds if new.sounds is None else new.sounds
        shaped = old if new.shapes is None else new
        new = Phonology(new.after, sounds, shaped.shapes, shaped.classes, shaped.onsets)
    return (*kept, new)


def latest_setting(state: State, point: int, settings: Iterable[Phonology]) -> Phonology | None:
    earlier = [setting for setting in settings if state.position(setting.after) <= point]
    return max(reversed(earlier), key=lambda setting: state.position(setting.after), default=None)


def native_forms(state: State, existing_at: int, as_at: int) -> Array:
    """Loans that are adapted to the sounds are left out, or each would justify itself."""
    stream = state.stream
    wanted = (stream.entered <= existing_at) & (stream.lost > max(existing_at, as_at))
    wanted[state.rows_of(state.following)] = False
    column = stream.columns[as_at]
    if as_at < existing_at:
        column = np.where(stream.entered > as_at, stream.roots, column)
    return column[wanted]


def templates_of(setting: Phonology, symbols: dict[str, str | None]) -> Templates:
    classes = tuple(setting.classes.items())
    return _templates(setting.shapes or (), classes, setting.onsets, tuple(symbols.items()))


@lru_cache(maxsize=64)
def _templates(
    shapes: tuple[str, ...],
    classes: tuple[tuple[str, tuple[str, ...]], ...],
    onsets: tuple[str, ...],
    symbols: tuple[tuple[str, str | None], ...],
) -> Templates:
    return Templates(shapes, dict(classes), onsets, dict(symbols))


def _unchanged(state: State, point: int) -> bool:
    """Whether a daughter still sounds as its parent does."""
    return state.parent is not None and all(change.off for change in state.changes[:point])


def declared_templates(state: State, point: int) -> Templates | None:
    """Those that words are held to. A parent's do not bind a daughter that has changed."""
    if setting := latest_setting(
        state, point, (s for s in state.head.phonology if s.shapes is not None)
    ):
        return templates_of(setting, state.symbols)
    if state.parent and _unchanged(state, point):
        return declared_templates(state.parent, len(state.parent.changes))
    return None


def templates_at(state: State, point: int) -> Templates:
    """With none of its own, a daughter has its parent's, or else shapes that fit its words."""

    def make() -> Templates:
        if (declared := declared_templates(state, point)) is not None or not state.parent:
            return Templates() if declared is None else declared
        inherited = templates_at(state.parent, len(state.parent.changes))
        words = _whole_words(state, point)
        if not inherited or all(map(inherited.fits, words)):
            return inherited
        return _shapes_for(words, state.symbols, inherited)

    return state.cached(("templates", point), make)


def shapes_at(state: State, point: int) -> Templates:
    """The templates, or failing those the shapes that the words show."""
    return templates_at(state, point) or _shapes_for(
        _whole_words(state, point), state.symbols, Templates()
    )


def _whole_words(state: State, point: int) -> list[str]:
    forms = native_forms(state, point, point)[:_SAMPLE].tolist()
    return [stress_last(form) for form in forms if form == form.strip("-=")]


def _shapes_for(words: list[str], symbols: dict[str, str | None], like: Templates) -> Templates:
    """The narrowest `(C)V(C)` and the like that divides all the words."""
    cut = cutter(symbols).cut
    parts = (part for word in words for part in re.split(r"[\s.ˈˌ]", word))
    skeletons = {"".join("V" if s.is_syllabic else "C" for s in cut(part)) for part in parts}
    runs = [list(map(len, skeleton.split("V"))) for skeleton in skeletons if "V" in skeleton]
    if not runs:
        return like
    onset = max(1, *(run[0] for run in runs))
    coda = max(max([run[-1], *(inner - onset for inner in run[1:-1])]) for run in runs)
    needed = all(min(run[:-1]) for run in runs)
    shape = "C" * needed + "(C)" * (min(onset, 5) - needed) + "V" + "(C)" * min(coda, 5)
    return Templates(shape, like.classes, like.onsets, symbols)


def classes_of(state: State) -> dict[str, tuple[str, ...]]:
    """Every class that the language or an ancestor has named in its templates."""
    return {
        name: members
        for each in state.line
        for setting in sorted(each.head.phonology, key=lambda s: each.position(s.after))
        for name, members in setting.classes.items()
    }


def banned_in(state: State) -> BannedClusters:
    """As with templates, a parent's bans do not bind a daughter that has changed."""
    patterns = state.head.banned
    if patterns is None and state.parent and _unchanged(state, len(state.changes)):
        return banned_in(state.parent)
    return _banned(patterns or (), tuple(classes_of(state).items()), tuple(state.symbols.items()))


@lru_cache(maxsize=64)
def _banned(
    patterns: tuple[str, ...],
    classes: tuple[tuple[str, tuple[str, ...]], ...],
    symbols: tuple[tuple[str, str | None], ...],
) -> BannedClusters:
    return BannedClusters(patterns, dict(classes), dict(symbols))


def unheard_clusters(state: State, inventory: Inventory) -> list[str]:
    """Bans that hold new words to the clusters, and the first and last sounds, of the old."""
    now, cut = len(state.changes), cutter(state.symbols).cut
    words = [["#", *(s.toneless.ipa for s in cut(word)), "#"] for word in _whole_words(state, now)]
    if len(words) < _ENOUGH_WORDS:
        return []
    heard = {tuple(w[n : n + size]) for w in words for size in (2, 3) for n in range(len(w))}
    own = {sound.ipa: sound for sound in inventory}
    vowels = [ipa for ipa, sound in own.items() if sound.is_syllabic]
    others = ["#", *(ipa for ipa in own if ipa not in vowels)]
    pairs = [*product(others, others), *product(vowels, vowels)][1:]
    joined = [pair for pair in pairs if pair in heard and pair[1] in others[1:]]
    triples = [(a, b, c) for a, b in joined for c in others if (b, c) in heard]
    return [
        "".join("#" if ipa == "#" else f"{{{own[ipa]}}}" for ipa in cluster)
        for cluster in (*pairs, *triples)
        if cluster not in heard and cluster.count("#") < 2
    ]
