"""Inflected words, which change whole, and the irregularity that comes of it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from glosso.language import forms, writing
from glosso.language.entry import Entry
from glosso.language.evolution import carry
from glosso.language.model import Morpheme, Paradigm, Slot, Word
from glosso.language.state import State
from glosso.phonology import cutter

if TYPE_CHECKING:
    import pandas as pd

# How many words are enough to show what the regular endings are.
_SAMPLE = 400


class Whole(NamedTuple):
    """Morphemes that became one word at a point in a language's history."""

    parts: tuple[Morpheme, ...]
    home: State
    point: int
    # The form that a language would give the word by analogy, if it has a pattern for it.
    by_analogy: Callable[[State], str | None] | None = None


def evolve_whole(state: State, wholes: list[Whole]) -> list[list[str]]:
    """Each word's last form in each language down to this one, or "" before it was there.

    It is put together afresh where a part enters late or is pinned.
    """
    found: list[list[str]] = [[] for _ in wholes]
    for depth, each in enumerate(state.line):
        going, spelt, heads, since = [], [], [], []
        for whole, stages in zip(wholes, found, strict=True):
            earlier = stages[-1] if stages else ""
            stages.append("")
            ids = [part.word for part in whole.parts if part.word]
            if depth < len(whole.home.line) - 1 or not all(id_ in each.words for id_ in ids):
                continue
            words = [each.words[id_] for id_ in ids]
            if len(whole.parts) == 1 and ids:
                stages[-1] = each.form(ids[0])
                continue
            points = [each.position(pin.after) for word in words for pin in word.pins]
            if not earlier:
                points += [each.position(word.after) for word in words]
                points.append(whole.point if depth == len(whole.home.line) - 1 else 0)
            point = max(points, default=0)
            late = bool(points) and (each, point) != (whole.home, whole.point)
            if late and point == len(each.changes) and whole.by_analogy:
                stages[-1] = whole.by_analogy(each) or ""
                if stages[-1]:
                    continue
            pieces = (each.form_at(p.word, point) if p.word else p.form for p in whole.parts)
            going.append(stages)
            spelt.append(forms.joined(pieces) if points else earlier)
            heads.append(next((w for w in words if forms.kind_of(w.form) == "word"), Word("none")))
            since.append(point)
        for stages, form in zip(going, carry(each, spelt, heads, since), strict=True):
            stages[-1] = form
    return found


class Cell(NamedTuple):
    """`forms` has one for each language. `expected` is what the commonest pattern would give."""

    label: str
    forms: tuple[str, ...]
    form: str
    spelling: str
    expected: str
    irregular: bool


@dataclass(frozen=True)
class Inflected:
    """One word's paradigm, in each language from where it was first inflected."""

    entry: Entry
    paradigm: str
    languages: tuple[str, ...]
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        width = max(len(cell.label) for cell in self.cells)
        return "\n".join(
            f"{cell.label:{width}}  {' > '.join(cell.forms)}"
            + f"  (not {cell.expected})" * cell.irregular
            for cell in self.cells
        )

    def _repr_html_(self) -> str:
        from glosso.language.drawing_tables import draw_inflected

        return draw_inflected(self)

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        rows = [(c.label, *c.forms, c.spelling, c.expected, c.irregular) for c in self.cells]
        columns = ["cell", *self.languages, "spelling", "expected", "irregular"]
        return pd.DataFrame(rows, columns=columns)


class Pattern(NamedTuple):
    """How some words inflect: for each cell an ending, as `-ta`, or a change, as `-k → -ɡa`."""

    endings: tuple[str, ...]
    words: list[Entry]


@dataclass(frozen=True)
class Declensions:
    """The classes into which a paradigm's words have fallen, the largest first."""

    paradigm: str
    labels: tuple[str, ...]
    classes: tuple[Pattern, ...]

    def _repr_html_(self) -> str:
        from glosso.language.drawing_tables import draw_declensions

        return draw_declensions(self)

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        rows = [(*c.endings, len(c.words), c.words[0].form) for c in self.classes]
        return pd.DataFrame(rows, columns=[*self.labels, "words", "example"])


class _Edit(NamedTuple):
    """What a cell has at each end, in place of what the stem has."""

    start: str
    new_start: str
    end: str
    new_end: str

    def __str__(self) -> str:
        front = f"{self.start}- → " * bool(self.start) + f"{self.new_start or '∅'}-"
        back = f"-{self.end} → " * bool(self.end) + f"-{self.new_end or '∅'}"
        shown = [front] * bool(self.start or self.new_start) + [back] * bool(
            self.end or self.new_end
        )
        return " ".join(shown) or "∅"

    def on(self, stem: str) -> str | None:
        if not (stem.startswith(self.start) and stem[len(self.start) :].endswith(self.end)):
            return None
        return self.new_start + stem[len(self.start) : len(stem) - len(self.end)] + self.new_end


def _unstressed(form: str) -> str:
    return form.replace("ˈ", "").replace("ˌ", "").replace(".", "")


class _Inflector:
    def __init__(self, state: State, home: State, paradigm: Paradigm) -> None:
        self._state, self._home, self._paradigm = state, home, paradigm
        self._cutter = cutter(state.symbols)

    def members(self) -> list[str]:
        words, kind = self._state.words, self._paradigm.part_of_speech.casefold()
        return [
            id_
            for id_ in self._state.living_ids()
            if (not kind or words[id_].part_of_speech.casefold() == kind)
            and forms.kind_of(words[id_].form) == "word"
        ]

    def _prefixes(self, slot: Slot) -> list[bool]:
        return [forms.goes_before(self._state.words[affix].form) for affix in slot.affixes]

    def table(self, ids: list[str], analogy: bool = True) -> list[list[list[str]]]:
        """By word, cell and language."""
        cells, point = self._paradigm.cells, self._home.position(self._paradigm.after)
        wholes = []
        for word_id in ids:
            for at, slot in enumerate(cells):
                parts = [Morpheme(word_id)]
                for affix, before in zip(slot.affixes, self._prefixes(slot), strict=True):
                    parts.insert(0 if before else len(parts), Morpheme(affix))
                like = partial(self._like_the_rest, word_id, at) if analogy else None
                wholes.append(Whole(tuple(parts), self._home, point, like))
        found = evolve_whole(self._state, wholes)
        return [found[at : at + len(cells)] for at in range(0, len(found), len(cells))]

    def _like_the_rest(self, word_id: str, cell: int, state: State) -> str | None:
        """A newcomer takes the endings that the language's words have, not the ancient ones."""
        stem = state.form(word_id)
        edits = _Inflector(state, self._home, self._paradigm).regular()[cell]
        return next(filter(None, (edit.on(stem) for edit in edits)), None)

    def edits(self, ids: list[str], analogy: bool = True) -> list[tuple[_Edit, ...]]:
        return [
            tuple(
                self._edit(self._state.form(id_), stages[-1], slot)
                for stages, slot in zip(row, self._paradigm.cells, strict=True)
            )
            for id_, row in zip(ids, self.table(ids, analogy), strict=True)
        ]

    def _edit(self, stem: str, form: str, slot: Slot) -> _Edit:
        old, new = (
            self._cutter.pattern.findall(self._cutter.prepare(_unstressed(f))) for f in (stem, form)
        )
        if any(self._prefixes(slot)):
            a, b, size = SequenceMatcher(None, old, new, autojunk=False).find_longest_match()
        else:
            unlike = (n for n, (x, y) in enumerate(zip(old, new, strict=False)) if x != y)
            a, b, size = 0, 0, next(unlike, min(len(old), len(new)))
        ends = (old[:a], new[:b], old[a + size :], new[b + size :])
        return _Edit(*(normalize("NFC", "".join(end)) for end in ends))

    def regular(self) -> list[list[_Edit]]:
        """For each cell, its patterns: plain affixing first, and then the commonest."""
        return self._state.cached(("regular", self._paradigm), self._ranked)

    def _ranked(self) -> list[list[_Edit]]:
        home, point = self._home, self._home.position(self._paradigm.after)
        old = [
            id_
            for id_ in self.members()
            if id_ in home.words and home.position(home.words[id_].after) <= point
        ]
        below = self._state.line[len(home.line) - 1 :]
        old = [id_ for id_ in old if not any(each.words[id_].pins for each in below)]
        edits, ranked = self.edits(old[:_SAMPLE], analogy=False), []
        for at, slot in enumerate(self._paradigm.cells):
            sides = list(
                zip(map(self._state.form, slot.affixes), self._prefixes(slot), strict=True)
            )
            front = forms.joined([form for form, before in sides if before][::-1])
            back = forms.joined(form for form, before in sides if not before)
            counts = Counter({_Edit("", _unstressed(front), "", _unstressed(back)): 0})
            counts.update(row[at] for row in edits)
            ranked.append(sorted(counts, key=lambda e: (bool(e.start or e.end), -counts[e])))
        return ranked


def inflect(state: State, home: State, paradigm: Paradigm, word_id: str) -> Inflected:
    inflector = _Inflector(state, home, paradigm)
    regular = inflector.regular()
    (row,) = inflector.table([word_id])
    first = max(stages.count("") for stages in row)
    stem, cells = _unstressed(state.form(word_id)), []
    for slot, stages, edits in zip(paradigm.cells, row, regular, strict=True):
        form, expected = stages[-1], next(filter(None, (edit.on(stem) for edit in edits)), stem)
        odd = forms.key(expected) != forms.key(_unstressed(form))
        bare = writing.of_words(state, [word_id])[0]
        spelt = writing.of_forms(state, [form])[0] if slot.affixes else bare
        cells.append(
            Cell(slot.label, tuple(stages[first:]), form, spelt, expected if odd else form, odd)
        )
    names = tuple(each.head.name for each in state.line[first:])
    return Inflected(Entry(state, word_id), paradigm.name, names, tuple(cells))


def declensions(state: State, home: State, paradigm: Paradigm) -> Declensions:
    inflector = _Inflector(state, home, paradigm)
    ids, groups = inflector.members(), defaultdict(list)
    for word_id, edits in zip(ids, inflector.edits(ids), strict=True):
        groups[tuple(map(str, edits))].append(Entry(state, word_id))
    classes = sorted((Pattern(*group) for group in groups.items()), key=lambda c: -len(c.words))
    return Declensions(paradigm.name, tuple(s.label for s in paradigm.cells), tuple(classes))
