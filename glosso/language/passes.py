"""One change, run on a whole column of forms. A new pass reruns only what differs from the last."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

import numpy as np

from glosso.changes import Record, SoundChanges
from glosso.changes.touches import Touches, sound_rules, touches
from glosso.errors import GlossoError
from glosso.language import forms
from glosso.language.model import Change, Word
from glosso.phonology.cutting import write_symbols

Symbols = Mapping[str, str | None]
# A column has a form for each row of the family, and "" where the row has no word.
Array: TypeAlias = "np.ndarray[Any, Any]"

_MOST_RUNS = 8
# A larger record is worth its memory only for the change that is being edited.
_KEPT_WORDS = 30_000
_SILENT = forms.EDGES + " .ˈˌ"
_SILENT_LINE = re.compile(f"\n[{re.escape(_SILENT)}]*\n")


def column_of(texts: list[str]) -> Array:
    column = np.empty(len(texts), object)
    column[:] = texts
    return column


def padded(column: Array, size: int, fill: object = "") -> Array:
    if len(column) >= size:
        return column
    return np.concatenate([column, np.full(size - len(column), fill, column.dtype)])


def rules_of(change: Change, symbols: Symbols) -> SoundChanges:
    """A change's rules. They come from text, so they never read a file."""
    return _parsed(change.rules, change.notation, write_symbols(symbols))


@lru_cache(maxsize=512)
def _parsed(text: str, notation: str, symbols: str) -> SoundChanges:
    if not symbols or notation != "textbook":
        return SoundChanges.parse(text, notation)
    try:
        return SoundChanges.parse(f"symbols {symbols}\n{text}", notation)
    except GlossoError as error:
        # The author did not write the first line, so it must not count.
        line = (error.place.line or 1) - 1
        raise type(error)(
            error.cause, replace(error.place, line=line or None), error.hint
        ) from None


def lines_added(change: Change, symbols: Symbols) -> int:
    """How many lines `rules_of` puts before the author's."""
    return int(bool(symbols) and change.notation == "textbook")


def tags_of(word: Word) -> tuple[str, ...]:
    """What `only verb` and `except loan` see."""
    return (word.part_of_speech, *word.tags, "loan" if word.loan else "")


def tag_lines(word: Word) -> str:
    return "\n".join(tags_of(word))


def reads_tags(rules: SoundChanges) -> bool:
    text = rules.text.lower()
    return rules.notation == "textbook" and ("only" in text or "except" in text)


def run(
    rules: SoundChanges, spelt: list[str], tags: list[str] | None, previous: Record | None = None
) -> Record:
    """An affix changes as a word would: its hyphens are put back by `outcome`."""
    whole = "".join(spelt)
    cores = [form.strip(forms.EDGES) for form in spelt] if "-" in whole or "=" in whole else spelt
    sets = [own.split("\n") for own in tags] if tags and reads_tags(rules) else None
    # What SCA² does last only undoes its own rewriting; Lexurgy's romanizer gives a spelling.
    return rules.derive(cores, tags=sets, romanize=rules.notation != "lexurgy", previous=previous)


def outcome(form: str, result: str) -> str:
    before, _, after = forms.split_edges(form)
    return before + result + after


def _unusual(old: list[str], new: list[str]) -> bool:
    """Whether there may be an affix among the forms, or a result with no sounds."""
    whole = "".join(old)
    return "-" in whole or "=" in whole or bool(_SILENT_LINE.search("\n".join(["", *new, ""])))


class _Run:
    """The change on some of the rows. `like` is an earlier run on the same, by other rules."""

    def __init__(
        self,
        rules: SoundChanges,
        rows: Array,
        before: Array,
        tags: list[str] | None,
        *,
        edited: bool = False,
        like: _Run | None = None,
    ) -> None:
        self.rules, self.rows, self.before, self.tags = rules, rows, before, tags
        like = like if like and like.record else None
        record = run(rules, before.tolist(), tags, like.record if like else None)
        known = like.touches if like else None
        self.touches: Touches | None = touches(record, known) if known else None
        results = column_of(record.results)  # type: ignore[arg-type]  # None is for a failure.
        start = like.results if like else column_of(record.words)
        self.after: Array = (like.after if like else before).copy()
        self.problems: dict[int, str] = {}
        differs = results != start
        if like:
            differs[list(like.problems)] = True
        self._write(record, results, np.flatnonzero(differs))
        keep = edited or (len(rows) <= _KEPT_WORDS and "\n" in rules.text.strip())
        self.record: Record | None = record if keep else None
        self.results: Array = results if keep else column_of([])

    def _write(self, record: Record, results: Array, lines: Array) -> None:
        """A word that fails, or would be left no sounds, goes through unaltered."""
        self.after[lines] = results[lines]
        new, old = results[lines].tolist(), self.before[lines].tolist()
        failures = {failure.index: failure.cause for failure in record.failures}
        if not failures and not _unusual(old, new):
            return
        for line, form, result in zip(lines.tolist(), old, new, strict=True):
            if result and result.strip(_SILENT):
                if form[0] in forms.EDGES or form[-1] in forms.EDGES:
                    self.after[line] = outcome(form, result)
                continue
            self.after[line] = form
            if result != record.words[line]:
                self.problems[line] = failures.get(line, f"“{form}” would have no sounds left.")

    @cached_property
    def touched(self) -> Array:
        found = self.touches or touches(
            self.record or run(self.rules, self.before.tolist(), self.tags)
        )
        self.touches = found if self.record else None
        return found.by_rule()


@dataclass
class Pass:
    """It is never altered once made. Where runs share a row, the later one counts."""

    rules: SoundChanges | None
    before: Array
    after: Array
    tags: Array | None = None
    problems: dict[int, str] = field(default_factory=dict)
    runs: list[_Run] = field(default_factory=list)

    @cached_property
    def altered(self) -> Array:
        """For each row, whether the change altered it."""
        mask: Array = self.before != self.after
        return mask

    @cached_property
    def touched(self) -> Array:
        """For each rule and each row, whether the rule altered it."""
        count = len(sound_rules(self.rules)) if self.rules else 0
        if count == 1 and self.rules and self.rules.notation == "textbook":
            return self.altered[np.newaxis]
        masks = np.zeros((count, len(self.before)), bool)
        for each in self.runs:
            if len(each.rows) == len(self.before):
                masks[:] = each.touched
            else:
                masks[:, each.rows] = each.touched
        masks[:, self.before == ""] = False
        return masks


def make_pass(
    rules: SoundChanges | None, before: Array, tags: Array | None, old: Pass | None = None
) -> Pass:
    """`rules` is None for a change that is switched off."""
    if rules is None:
        return Pass(None, before, before)
    if old and old.runs and (old.tags is None) == (tags is None):
        stale = _differing(old.before, before)
        if old.tags is not None and tags is not None:
            stale |= _differing(old.tags, tags)
        count = np.count_nonzero(stale)
        if not count and old.rules is rules and len(old.before) == len(before):
            return old
        if old.rules is not rules or len(old.runs) >= _MOST_RUNS:
            for each in old.runs[1:]:
                stale[each.rows] = True
            old = replace(old, runs=old.runs[:1])
        if np.count_nonzero(stale) <= len(old.runs[0].rows) // 2 + 8:
            return _amended(old, rules, before, tags, stale)
    present = np.flatnonzero(before != "")
    new = Pass(rules, before, before.copy(), tags)
    edited = old is not None and old.rules is not None and old.rules is not rules
    _add_run(new, _run_on(rules, present, before, tags, edited))
    return new


def _differing(old: Array, new: Array) -> Array:
    return np.zeros(len(new), bool) if old is new else padded(old, len(new)) != new


def _amended(
    old: Pass, rules: SoundChanges, before: Array, tags: Array | None, stale: Array
) -> Pass:
    after = padded(old.after, len(before)).copy()
    new = Pass(rules, before, after, tags, dict(old.problems), list(old.runs))
    if old.rules is not rules:
        first = old.runs[0]
        new.problems, new.runs = {}, []
        _add_run(new, _Run(rules, first.rows, first.before, first.tags, edited=True, like=first))
    if stale.any():
        new.problems = {row: cause for row, cause in new.problems.items() if not stale[row]}
        after[stale] = ""
        rows = np.flatnonzero(stale & (before != ""))
        _add_run(new, _run_on(rules, rows, before, tags, False))
    return new


def _run_on(
    rules: SoundChanges, rows: Array, before: Array, tags: Array | None, edited: bool
) -> _Run:
    theirs = None if tags is None else tags[rows].tolist()
    return _Run(rules, rows, before[rows], theirs, edited=edited)


def _add_run(to: Pass, new: _Run) -> None:
    to.after[new.rows] = new.after
    to.problems |= {int(new.rows[line]): cause for line, cause in new.problems.items()}
    to.runs.append(new)
