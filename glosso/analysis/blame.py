"""Which rule is most likely at fault for a wrong sound, and in what way."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from glosso.analysis.alignment import aligned, feature_distance, unlikeness
from glosso.analysis.cascade import Cascade, Form
from glosso.phonology import Sound, Word

_TRIED = 4


class Slip(NamedTuple):
    """A wrong sound, at a position in a word's result. `at` is -1 for a fault of the whole word."""

    row: int
    at: int
    got: str
    attested: str
    before: Sound | None
    after: Sound | None


class _Edit(NamedTuple):
    link: int
    old: str
    new: str


class _Lineage(NamedTuple):
    """What made each sound of a result, what was lost before each, and the links that acted."""

    made: list[list[_Edit]]
    lost: list[list[_Edit]]
    acted: list[int]
    failed: int | None


class Blamer:
    def __init__(
        self, cascade: Cascade, pairs: Sequence[tuple[str, ...]], cut: Callable[[str], Word]
    ) -> None:
        self._cascade, self._pairs, self._cut = cascade, pairs, cut
        self._lineages: list[_Lineage] = []
        # For each change of one sound to another, the links that make it somewhere.
        self._makers: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)

    def study(self, report: Callable[[float], None]) -> None:
        for row, (ancestor, _) in enumerate(self._pairs):
            report(row / len(self._pairs))
            self._lineages.append(self._follow(ancestor))

    def _follow(self, ancestor: str) -> _Lineage:
        text, sounds = ancestor, self._cut(ancestor)
        made: list[list[_Edit]] = [[] for _ in sounds]
        lost: list[list[_Edit]] = [[] for _ in range(len(sounds) + 1)]
        acted: list[int] = []
        forms = self._cascade.trace(ancestor)
        for link, form in enumerate(forms[1:]):
            if form is None:
                return _Lineage(made, lost, acted, link)
            if form is forms[link] or str(form) == text:
                continue
            acted.append(link)
            text, old, sounds = str(form), sounds, self._cut(str(form))
            was_made, was_lost = iter(made), iter(lost)
            made, lost = [], [list(next(was_lost))]
            for before, after in aligned(old, sounds, unlikeness)[1]:
                past = next(was_made) if before else []
                if before != after:
                    edit = _Edit(link, str(before or ""), str(after or ""))
                    self._makers[edit.old, edit.new][link] += 1
                    past = [*past, edit]
                if after:
                    made.append(past)
                    lost.append([])
                else:
                    lost[-1] += past
                lost[-1] += next(was_lost) if before else []
        return _Lineage(made, lost, acted, None)

    def blame(self, slips: list[Slip]) -> Iterator[tuple[str | None, str, list[Slip]]]:
        """Slips of one kind, sorted by the rule at fault, each lot with a sentence."""
        lots: dict[tuple[int | None, str], list[Slip]] = defaultdict(list)
        for slip in slips:
            lots[self._suspect(slip)].append(slip)
        for (link, fault), lot in lots.items():
            name = None if link is None else self._name(link)
            advice = self._better_place(link, lot) if link is not None and lot[0].at >= 0 else ""
            yield name, (f"“{name}” {fault}." if name else fault) + advice, lot

    def _name(self, link: int) -> str:
        return self._cascade.links[link].name or self._cascade.links[link].step.name

    def _suspect(self, slip: Slip) -> tuple[int | None, str]:
        lineage = self._lineages[slip.row]
        got, attested = slip.got or "∅", slip.attested or "∅"
        if lineage.failed is not None:
            return lineage.failed, "fails on these words"
        if slip.at < 0:
            links = self._cascade.links
            stressing = [at for at in lineage.acted if "stress" in links[at].step.text.lower()]
            if stressing:
                return stressing[0], "puts the stress elsewhere"
            return None, "The sounds are right, but no rule puts the stress there."
        own = lineage.made if slip.got else lineage.lost
        past = own[slip.at] if slip.at < len(own) else []
        if undone := [edit for edit in past if edit.old == slip.attested]:
            return undone[-1].link, "applies here, and should not"
        if makers := self._makers.get((slip.got, slip.attested)):
            [(maker, _)] = makers.most_common(1)
            return maker, f"makes {got} into {attested} elsewhere, but not here"
        for edit in reversed(past):
            if makers := self._makers.get((edit.old, slip.attested)):
                other = self._name(makers.most_common(1)[0][0])
                if other != self._name(edit.link):
                    return edit.link, f"takes the {edit.old or '∅'} that “{other}” makes {attested}"
        if past:
            return past[-1].link, f"gives {got}, where {attested} is attested"
        return None, f"No rule makes {got} into {attested}: one may be missing."

    def _better_place(self, link: int, slips: list[Slip]) -> str:
        """Advice, if moving the rule past another mends these words and spoils fewer."""
        rows = list(dict.fromkeys(slip.row for slip in slips))[:_TRIED]
        others = {at for row in rows for at in self._lineages[row].acted} - {link}
        usual = list(range(len(self._cascade.links)))
        now = [self._distance(row, usual) for row in rows]
        for other in sorted(others, key=lambda at: abs(at - link))[:6]:
            order = self._cascade.moved(link, other + (other > link))
            if self._cascade.links[other].name and all(
                self._distance(row, order) < before for row, before in zip(rows, now, strict=True)
            ):
                lineages = enumerate(self._lineages)
                rest = [row for row, each in lineages if link in each.acted][: 5 * _TRIED]
                harm = sum(self._distance(row, order) > self._distance(row, usual) for row in rest)
                if harm < len(slips):
                    side = "after" if other > link else "before"
                    return f" Try it {side} “{self._name(other)}”."
        return ""

    def _distance(self, row: int, order: list[int]) -> float:
        ancestor, attested = self._pairs[row]
        result = self._cascade.run(Form(None, ancestor), order)
        return feature_distance(self._cut(str(result or "")), self._cut(attested))
