"""A list of changes: where they match, which matches win, and how the results go in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from glosso.changes.engine import patterns as p
from glosso.changes.engine.blocks import Block, Notes, growth_limit, runaway
from glosso.changes.engine.patterns import Bindings, Pattern, Scan, Trail
from glosso.changes.engine.phrases import BREAK, FIRST_SOUND, Phrase, Test, check_length
from glosso.changes.engine.sieve import after_sieve, sieve, walk
from glosso.changes.problems import Notice

ALL_BITS = 0xFFFF


@dataclass(eq=False)
class Change:
    """A pattern, and whatever its notation's Editor needs to build the result."""

    pattern: Pattern
    result: Any = None

    @cached_property
    def sieve(self) -> list[tuple[int, Test]]:
        return sieve(self.pattern)

    @cached_property
    def after_sieve(self) -> Pattern:
        return after_sieve(self.pattern)

    @cached_property
    def _target_parts(self) -> set[type]:
        target = self.pattern.item if isinstance(self.pattern, p.Context) else self.pattern
        return set(map(type, walk(target)))

    @cached_property
    def looks_around(self) -> bool:
        """Whether an environment inside the target may decide which way it matches."""
        return p.Context in self._target_parts

    @cached_property
    def sees_edges(self) -> bool:
        """Whether standing at the edge of a word may decide that."""
        return not self._target_parts.isdisjoint((p.Boundary, p.WordEdge, p.Syllable))

    def chances(self, sounds: tuple[int, ...]) -> Sequence[int]:
        """The positions that are worth trying."""
        size = len(sounds)
        for _, test in self.sieve[:2]:
            if not any(map(test.__getitem__, sounds)):
                return ()
        found: Sequence[int] = range(1, size)
        for offset, test in self.sieve:
            found = [at for at in found if 0 <= at + offset < size and test[sounds[at + offset]]]
            if not found:
                break
        return found

    def claim(self, scan: Scan, at: int) -> Claim | None:
        outcomes = self.pattern.match(scan, at, False, {})
        return Claim(at, *outcomes[0], self) if outcomes else None


class Claim(NamedTuple):
    start: int
    end: int
    bound: Bindings
    trail: Trail
    change: Change


class Patch(NamedTuple):
    """New cells for `length` old ones, `offset` cells into a claim.

    The marks of the cell that then follows lose the bits not in `keep`, and gain those in `add`.
    """

    offset: int
    length: int
    sounds: tuple[int, ...]
    marks: tuple[int, ...]
    keep: int = ALL_BITS
    add: int = 0
    notes: tuple[Notice, ...] = ()


UNCHANGED = Patch(0, 0, (), ())


class View(NamedTuple):
    """What a filter lets a rule see, and where each of those cells stands in the real phrase."""

    phrase: Phrase
    places: Sequence[int]


class Editor(ABC):
    """A notation's way of turning claims into results."""

    @abstractmethod
    def patch(self, phrase: Phrase, claim: Claim, filtered: bool) -> Patch | None:
        """The claim's whole effect, or None if that needs `splice`.

        It may depend on the bindings, the claim's cells and the marks at its end, but on no more.
        Under a filter the phrase is the view, and the first new cell gets the real one's BREAK.
        """

    def splice(
        self, phrase: Phrase, view: View | None, claims: list[Claim], notes: Notes
    ) -> Phrase:
        """The phrase with every claim carried out. This does for claims that all have patches."""
        patches = []
        for claim in claims:
            patch = self.patch(phrase, claim, False)
            assert patch
            notes += patch.notes
            patches.append((claim.start + patch.offset, patch))
        return apply_patches(phrase, patches)

    # Whether a left-to-right sweep steps over the sounds that it adds.
    sweeps_past_growth = False
    # Whether a patch for cells with marks may also depend on their being at a word's edge.
    sees_edges = False


def apply_patches(phrase: Phrase, patches: list[tuple[int, Patch]]) -> Phrase:
    """Each patch comes with the position at which it starts, in order."""
    sounds: list[int] = []
    marks: list[int] = []
    followers, done = [], 0
    for start, patch in patches:
        sounds += phrase.sounds[done:start] + patch.sounds
        marks += phrase.marks[done:start] + patch.marks
        followers.append((len(marks), patch))
        done = start + patch.length
    sounds += phrase.sounds[done:]
    marks += phrase.marks[done:]
    for at, patch in followers:
        marks[at] &= patch.keep
    for at, patch in followers:
        marks[at] |= patch.add
    return Phrase(tuple(sounds), tuple(marks))


def winners(spans: Sequence[tuple[int, int]]) -> list[int]:
    """Given claims' spans, strongest first: the indices of those carried out, left to right."""
    covered: set[int] = set()
    inner: set[int] = set()
    inserted: set[int] = set()
    kept = []
    for index, (start, end) in enumerate(spans):
        if start == end:
            if start in inner:
                continue
            inserted.add(start)
        elif covered.isdisjoint(range(start, end)) and inserted.isdisjoint(range(start + 1, end)):
            covered.update(range(start, end))
            inner.update(range(start + 1, end))
        else:
            continue
        kept.append(index)
    carried_out, done = [], 0
    for index in sorted(kept, key=lambda index: spans[index][0]):
        if spans[index][0] >= done:
            carried_out.append(index)
            done = spans[index][1]
    return carried_out


@dataclass(eq=False)
class Rewrite(Block):
    """Changes that act at once, or in a sweep. `tidy` runs after each edit."""

    changes: Sequence[Change]
    editor: Editor
    sweep: Literal["ltr", "rtl"] | None = None
    visible: Test | None = None
    tidy: Block | None = None
    # The fast path's memory of patches.
    patches: Any = field(default=None, repr=False)

    def apply(self, phrase: Phrase, notes: Notes) -> Phrase | None:
        if self.sweep:
            return self._swept(phrase, notes)
        view = self.view(phrase)
        seen = view.phrase if view else phrase
        scan, claims = None, []
        for change in self.changes:
            for at in change.chances(seen.sounds):
                scan = scan or Scan(seen)
                if claim := change.claim(scan, at):
                    claims.append(claim)
        if not claims:
            return None
        if len(claims) > 1:
            claims = [claims[index] for index in winners([claim[:2] for claim in claims])]
        return self._edited(phrase, view, claims, notes)

    def _edited(self, old: Phrase, view: View | None, claims: list[Claim], notes: Notes) -> Phrase:
        new = check_length(self.editor.splice(old, view, claims, notes))
        return (self.tidy and self.tidy.apply(new, notes)) or new

    def _swept(self, phrase: Phrase, notes: Notes) -> Phrase:
        limit = growth_limit(len(phrase.sounds))
        cursor = 1 if self.sweep == "ltr" else len(phrase.sounds) - 1
        scan = Scan(phrase)  # One for the whole sweep, so that its work counts together.
        while True:
            view = self.view(phrase)
            claim = self._next_claim(scan, view or View(phrase, range(len(phrase.sounds))), cursor)
            if claim is None:
                return phrase
            cursor = view.places[claim.start] if view else claim.start
            before, phrase = phrase, self._edited(phrase, view, [claim], notes)
            if len(phrase.sounds) > limit:
                raise runaway()
            if self.sweep == "rtl":
                cursor -= 1
            elif self.editor.sweeps_past_growth:
                cursor += max(0, 1 + len(phrase.sounds) - len(before.sounds))
            else:
                cursor += 1

    def _next_claim(self, scan: Scan, view: View, cursor: int) -> Claim | None:
        direction = 1 if self.sweep == "ltr" else -1
        chances = sorted(
            (at * direction, rank)
            for rank, change in enumerate(self.changes)
            for at in change.chances(view.phrase.sounds)
            if (view.places[at] - cursor) * direction >= 0
        )
        scan.sounds, scan.marks = view.phrase
        for at, rank in chances:
            if claim := self.changes[rank].claim(scan, at * direction):
                return claim
        return None

    def view(self, phrase: Phrase) -> View | None:
        """What the filter lets through; None if there is no filter."""
        if self.visible is None:
            return None
        sounds, marks = phrase
        places = [
            at for at, sound in enumerate(sounds) if sound < FIRST_SOUND or self.visible[sound]
        ]
        shown = [marks[at] & ~BREAK for at in places]
        if any(marks):
            for index in range(1, len(places)):
                last, at = places[index - 1], places[index]
                if min(sounds[last], sounds[at]) >= FIRST_SOUND:
                    shown[index] |= any(mark & BREAK for mark in marks[last + 1 : at + 1])
        return View(Phrase(tuple([sounds[at] for at in places]), tuple(shown)), places)
