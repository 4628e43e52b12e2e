"""Choosing and ordering a lexicon's words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypedDict
from unicodedata import normalize

import numpy as np

from glosso.errors import GlossoError, did_you_mean
from glosso.language import flags, forms, naming, stress, writing
from glosso.language.alphabet import alphabet_of
from glosso.language.difference import Difference, last_edit
from glosso.language.entry import glosses, origin_of
from glosso.language.model import Change, Word
from glosso.language.naming import HasId, WordName
from glosso.language.passes import Array, column_of, padded, rules_of, run
from glosso.language.rule_lines import touched_rows
from glosso.language.state import State


class Query(TypedDict, total=False):
    within: str
    sort: str
    descending: bool
    part_of_speech: str | None
    tag: str | None
    origin: str | None
    only: str | None
    touched_by: str | HasId | tuple[str | HasId, int] | None
    ids: Iterable[WordName] | None


_CHOICES = {
    "within": ("any", "form", "gloss", "sounds"),
    "sort": ("spelling", "form", "gloss", "root", "part_of_speech", "notes", "added"),
    "origin": ("inherited", "coined", "borrowed", "built"),
    "only": ("flagged", "homophones", "irregular", "changed", "lost"),
}
_DIGITS = re.compile("[0-9]+")
_IGNORED = re.compile("[\u0300-\u036fˈˌ.]")
# No language has this, so the words in which a rule puts it are those that the rule matches.
_MARKER = "ʭ"


def matches(state: State, search: str, query: Query, since: Difference | None = None) -> list[str]:
    """The ids of the words that match, in order."""
    _check(search, query)
    view = _View(state, query.get("only") == "lost")
    keep = np.ones(len(view.ids), bool)
    for wanted in _filters(view, query, since):
        keep &= wanted
    if search := search.strip():
        keep[keep] = _found(view, np.flatnonzero(keep), search, query.get("within") or "any")
    chosen = np.flatnonzero(keep)
    if (sort := query.get("sort") or "spelling") != "added":
        keys = _sort_keys(view, chosen, sort)
        chosen = chosen[sorted(range(len(keys)), key=keys.__getitem__)]
    ids = view.of_words("ids", lambda word: word.id)[chosen]
    return ids[:: -1 if query.get("descending") else 1].tolist()  # type: ignore[no-any-return]


def _check(search: object, query: Query) -> None:
    if not isinstance(search, str):
        raise GlossoError(f"A search is for text, not {search!r}.")
    for name, value in query.items():
        if name not in Query.__annotations__:
            hint = did_you_mean(name, Query.__annotations__)
            raise GlossoError(f"A search has no “{name}”.", hint=hint)
        known = _CHOICES.get(name)
        if known and value and value not in known and not f"{name}{value}".startswith("sortfield:"):
            hint = did_you_mean(str(value), known) or f"Use {', '.join(known)}."
            raise GlossoError(f"“{name}” cannot be “{value}”.", hint=hint)


class _View:
    """Columns over the living words, or over the lost. Each is kept as long as it can be."""

    def __init__(self, state: State, lost: bool) -> None:
        self.state, self._lost = state, lost
        if lost:
            self.ids = [id_ for id_ in state.all_ids() if state.words[id_].lost]
        else:
            self.ids = state.living_ids()
        self.rows = state.rows_of(self.ids) if lost else state.living_rows()

    def of_words(self, name: object, value: Callable[[Word], str]) -> Array:
        words = map(self.state.words.__getitem__, self.ids)
        key = (name, self._lost)
        return self.state.cached_for_words(key, lambda: column_of(list(map(value, words))))

    def forms(self, chosen: Array) -> Array:
        return self.state.stream.present[self.rows[chosen]]

    def spellings(self, chosen: Array) -> Array:
        if writing.has_exceptions(self.state):
            ids = self.of_words("ids", lambda word: word.id)[chosen]
            return column_of(writing.of_words(self.state, ids.tolist()))
        rules = writing.spelling_in(self.state)
        if not rules:
            return self.forms(chosen)
        return self.mapped("spelling", rules.write_all, chosen, self.forms(chosen))

    def mapped(
        self, name: str, work: Callable[[list[str]], list[str]], chosen: Array, texts: Array
    ) -> Array:
        """What `work` makes of the chosen words' texts. It sees only those that have changed."""
        kept: list[Any] = self.state.cached_for_words((name, "mapped", self._lost), list)
        if not kept or kept[0] != work:
            kept[:] = work, np.full(len(self.ids), None), np.full(len(self.ids), None)
        _, sources, results = kept
        if (stale := sources[chosen] != texts).any():
            results[chosen[stale]] = column_of(work(texts[stale].tolist()))
            sources[chosen[stale]] = texts[stale]
        found: Array = results[chosen]
        return found

    def mask(self, values: Iterable[object]) -> Array:
        return np.fromiter(map(bool, values), bool, len(self.ids))


def roots(state: State) -> Array:
    """For each row, the form with which its word entered the family."""

    def make() -> Array:
        own = state.stream.roots
        if state.parent is None:
            return own
        inherited = padded(roots(state.parent), len(own))[: len(own)]
        return np.where(inherited != "", inherited, own)

    return state.cached("roots", make)


def _filters(view: _View, query: Query, since: Difference | None) -> Iterable[Array]:
    state = view.state
    if (kind := query.get("part_of_speech")) is not None:
        yield view.of_words("kinds", lambda word: word.part_of_speech) == kind
    if tag := query.get("tag"):
        yield view.mask(tag in state.words[id_].tags for id_ in view.ids)
    if origin := query.get("origin"):
        yield view.of_words("origins", lambda word: origin_of(state, word)) == origin
    if (ids := query.get("ids")) is not None:
        yield np.isin(view.rows, state.rows_of(naming.ids(state, ids)))
    if by := query.get("touched_by"):
        change, number = by if isinstance(by, tuple | list) else (by, None)
        yield touched_rows(state, state.change(change), number)[view.rows]
    match query.get("only"):
        case "flagged":
            failed = np.isin(view.rows, list(flags.failures(state)))
            yield failed | state.cached(
                "flagged", lambda: view.mask(flags.of_words(state, view.ids))
            )
        case "homophones":
            keys = forms.keys(state.stream.present[view.rows].tolist())
            counts = Counter(keys)
            yield view.mask(counts[key] > 1 for key in keys)
        case "irregular":
            yield view.mask(state.words[id_].pins for id_ in view.ids)
        case "changed":
            yield np.isin(view.rows, (since or last_edit(state)).rows)


def _sort_keys(view: _View, chosen: Array, sort: str) -> list[str]:
    state, alphabet = view.state, writing.alphabet_in(view.state)
    if sort == "spelling":
        keys = view.mapped("by spelling", alphabet.keys, chosen, view.spellings(chosen))
    elif sort in ("form", "root"):
        spelt = view.forms(chosen) if sort == "form" else roots(state)[view.rows[chosen]]
        # With no spelling rules, the alphabet's letters are sounds.
        alphabet = alphabet_of("") if writing.spelling_in(state) else alphabet
        keys = view.mapped(f"by {sort}", alphabet.keys, chosen, spelt)
    else:
        keys = view.of_words(("by", sort), lambda word: _text_key(word, sort))[chosen]
    return list(keys.tolist())


def _text_key(word: Word, sort: str) -> str:
    """Numbers go by their value, and empty cells last."""
    if sort.startswith("field:"):
        text = word.fields.get(sort.removeprefix("field:"), "")
    else:
        text = glosses(word.senses) if sort == "gloss" else getattr(word, sort)
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), _loosely(text)) or "\U0010ffff"


def _exactly(text: str) -> str:
    return forms.key(text.casefold())


def _loosely(text: str) -> str:
    if text.isascii():
        return text.lower().replace(".", "")
    return _IGNORED.sub("", normalize("NFD", text.casefold())).replace("ɡ", "g").replace("ː", ":")


def _exact_lines(texts: list[str]) -> list[str]:
    return _exactly("\n".join(texts)).split("\n")


def _loose_lines(texts: list[str]) -> list[str]:
    return _loosely("\n".join(texts)).split("\n")


def _found(view: _View, chosen: Array, search: str, within: str) -> Array:
    """A search typed with no diacritics or stress passes over those of the words."""
    if within == "sounds":
        return _by_pattern(view.state, view.forms(chosen).tolist(), search)
    exact = bool(_IGNORED.search(normalize("NFD", search)))
    fold, fold_lines = (_exactly, _exact_lines) if exact else (_loosely, _loose_lines)
    wanted, found = fold(search), np.zeros(len(chosen), bool)

    def look(texts: Array) -> None:
        found[~found] = [wanted in text for text in texts.tolist()]

    if within != "form":
        text = _meanings if within == "gloss" else _everything
        look(view.of_words((within, exact), lambda word: fold(text(word)))[chosen])
    for column in (view.forms, view.spellings) if within != "gloss" else ():
        rest = chosen[~found]
        look(view.mapped(f"find in {column.__name__}", fold_lines, rest, column(rest)))
    return found


def _meanings(word: Word) -> str:
    return "\n".join([f"{sense.gloss}\n{sense.definition}" for sense in word.senses])


def _everything(word: Word) -> str:
    return "\n".join([_meanings(word), word.notes, *word.tags, *word.fields.values()])


def _by_pattern(state: State, spelt: list[str], pattern: str) -> Array:
    """A pattern is what follows the `_` of a textbook rule, so the engine does the matching."""
    if found := re.search(r"[_/>→;\n]", pattern):
        raise GlossoError(f"A sound pattern has no “{found[0]}”.", hint="For example: V{p,t}V#")
    body = pattern.replace("*", "…")
    where = f"#_{body[1:]}" if body.startswith("#") else f"_{body}"
    lines = (*stress.class_lines(state), f"∅ > {_MARKER} / {where}")
    try:
        rules = rules_of(Change("search", lines), state.symbols)
    except GlossoError as error:
        raise GlossoError(error.cause, f"The pattern “{pattern}”", error.hint) from None
    results = run(rules, spelt, None).results
    return np.array([_MARKER in (result or "") for result in results], bool)
