"""Why a textbook or Lexurgy rule leaves a word alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from glosso.analysis.why.dead_ends import DeadEnd, dead_ends, furthest, sound_test, stop_of
from glosso.analysis.why.naming import Namer
from glosso.analysis.why.wording import Kind, Reason, Spelt
from glosso.changes.engine import patterns as p
from glosso.changes.engine.blocks import Block, FirstOf, InTurn, Notes, UntilStable
from glosso.changes.engine.phrases import Phrase
from glosso.changes.engine.rewrite import Change, Rewrite
from glosso.changes.notations.textbook.editing import Fuser

_FILTERED = "among the sounds that the rule's filter lets through, "
_NEAREST_MISSES = 3


def reasons(block: Block, phrase: Phrase, namer: Namer) -> Iterator[Reason]:
    """For a block that gives the phrase back as it was."""
    if isinstance(block, UntilStable):
        yield from reasons(block.block, phrase, namer)
    elif isinstance(block, InTurn):
        yield from _in_turn(block, phrase, namer)
    elif isinstance(block, FirstOf):
        for start, end in phrase.words():
            word = phrase.word(start, end)
            several = len(word.sounds) < len(phrase.sounds)
            for part in block.parts:
                for reason in reasons(part, word, namer):
                    where = f"In “{namer.script.spell(word)}”: " if several else ""
                    yield Reason(reason.kind, where + reason.text)
                if part.apply(word, []):
                    break
    elif isinstance(block, Rewrite) and not isinstance(block.editor, Fuser):
        yield from _rewrite(block, phrase, namer)


def _in_turn(block: InTurn, phrase: Phrase, namer: Namer) -> Iterator[Reason]:
    found: list[Reason] = []
    form = namer.script.spell(phrase)
    for part in block.parts:
        after = part.apply(phrase, []) or phrase
        if (between := namer.script.spell(after)) != form:
            text = f"One part of the rule makes it “{between}”, but a later part undoes that."
            found = [Reason("same", text)]
            break
        found += reasons(part, phrase, namer)
        phrase = after
    yield from found


def _rewrite(block: Rewrite, phrase: Phrase, namer: Namer) -> Iterator[Reason]:
    view = block.view(phrase)
    seen = view.phrase if view else phrase
    hidden = len(seen.sounds) < len(phrase.sounds)
    spelt = Spelt([namer.text(sound) for sound in seen.sounds], _FILTERED * hidden)
    inquiries = [_Inquiry(change, seen, spelt, namer) for change in block.changes]
    if claims := [claim for inquiry in inquiries for claim in inquiry.claims]:
        notes: Notes = []
        block.apply(phrase, notes)
        yield from (spelt.unchanged(*claim) for claim in claims)
        yield from (Reason("same", notice.cause) for notice in notes)
        if block.sweep:
            return
    found = [reason for inquiry in inquiries for reason in inquiry.reasons()]
    missing = [name for inquiry in inquiries for name in inquiry.missing]
    yield from found
    if missing and not (found or claims):
        yield spelt.absent(missing)


class _Inquiry:
    """Into one change. `missing` gathers the names of sounds that the word lacks altogether."""

    def __init__(self, change: Change, phrase: Phrase, spelt: Spelt, namer: Namer) -> None:
        self._spelt, self._namer, self._scan = spelt, namer, p.Scan(phrase)
        pattern = change.pattern
        self._context = pattern if isinstance(pattern, p.Context) else p.Context(pattern)
        claims = {at: change.claim(self._scan, at) for at in change.chances(phrase.sounds)}
        self.claims = [(at, claim.end) for at, claim in claims.items() if claim]
        self._places = [at for at in range(1, len(phrase.sounds)) if not claims.get(at)]
        self.missing: list[str] = []

    def reasons(self) -> Iterator[Reason]:
        target, scan = self._context.item, self._scan
        matches = {
            at: found[0] for at in self._places if (found := target.match(scan, at, False, {}))
        }
        gaps: dict[int, list[DeadEnd]] = {}
        for start, (end, bound, _) in matches.items():
            if self._context.admits(scan, start, end, False, bound) is not None:
                continue
            if blocked := self._blocked(start, end, bound):
                yield blocked
            elif start < end:
                clauses = self._clauses(start, end, self._misses(start, end, bound))
                yield self._spelt.reason("environment", clauses)
            else:
                gaps[start] = self._misses(start, end, bound)
        if gaps and len(gaps) == len(matches) and not self.claims:
            yield from self._nearest(gaps, "environment")
        elif not matches and not self.claims:
            tries = {
                at: furthest(list(dead_ends(target, scan, at, False, {}))) for at in self._places
            }
            yield from self._nearest(tries, "target")

    def _blocked(self, start: int, end: int, bound: p.Bindings) -> Reason | None:
        """Given that the match fails: if the environment is right, the exception is to blame."""
        context, scan = self._context, self._scan
        unexcepted = p.Context(context.item, context.conditions, (), context.thorough)
        way = unexcepted.admits(scan, start, end, False, bound)
        for before, after in context.exceptions if way is not None else ():
            for first, bindings, _ in before.match(scan, start, True, way or {}):
                for last, _, _ in after.match(scan, end, False, bindings):
                    return self._spelt.excepted(start, end, first, last)
        return None

    def _misses(self, start: int, end: int, bound: p.Bindings) -> list[DeadEnd]:
        """Where each of the environments fails."""
        scan, misses = self._scan, []
        for before, after in self._context.conditions:
            ways = before.match(scan, start, True, bound)
            if not ways:
                misses += furthest(list(dead_ends(before, scan, start, True, bound)))
                continue
            passed = int(not isinstance(before, p.Chain) or bool(before.items))
            ends = [
                miss
                for first, way, _ in (ways if self._context.thorough else ways[:1])
                for miss in dead_ends(after, scan, end, False, way, passed + start - first)
            ]
            misses += furthest(ends)
        return misses

    def _clauses(self, start: int, end: int, misses: Sequence[DeadEnd]) -> str:
        by_place: dict[tuple[int, bool], list[DeadEnd]] = defaultdict(list)
        for miss in misses:
            by_place[miss.at, miss.back].append(miss)
        stops = [stop_of(ends, self._scan, self._namer) for ends in by_place.values()]
        clauses = dict.fromkeys(self._spelt.stopped(start, end, stop) for stop in stops)
        return "; and ".join(clauses) or f"the rule does not fit {self._spelt.name(start, end)}"

    def _nearest(self, tries: dict[int, list[DeadEnd]], kind: Kind) -> Iterator[Reason]:
        """The best of the attempts that were made at every place in the word."""
        sounds = self._scan.sounds

        def progress(at: int) -> int:
            return max((self._progress(at, miss) for miss in tries[at]), default=0)

        most = max(map(progress, tries), default=0)
        best = [at for at in tries if progress(at) == most]
        misses = [miss for at in best for miss in tries[at]]
        tests = [sound_test(miss) for miss in misses]
        if misses and all(miss.at == at for at in best for miss in tries[at]):
            distinct = {id(test): test for test in tests if test is not None}.values()
            names = [self._namer.names(test, sounds) for test in distinct]
            lacking = not any(test[sound] for test in distinct for sound in sounds)
            words = [name for each in names for name in each]
            if lacking and all(names) and None not in tests and not {*words} & {*self._spelt.cells}:
                self.missing += words
                return
        clauses = [self._clauses(at, at, tries[at]) for at in best[:_NEAREST_MISSES]]
        if telling := [clause for clause in clauses if "does not fit" not in clause]:
            yield from (self._spelt.reason(kind, clause) for clause in telling)
        else:
            yield self._spelt.reason(kind, "no part of the word fits this change")

    def _progress(self, start: int, miss: DeadEnd) -> int:
        test = sound_test(miss)
        right_kind = test is not None and test[self._scan.sounds[miss.at - miss.back]]
        if test is None and isinstance(miss.part, p.Both | p.Context | p.Where):
            right_kind = bool(miss.part.item.match(self._scan, miss.at, miss.back, miss.bound))
        return 2 * (abs(miss.at - start) + miss.depth) + right_kind
