"""A whole cascade as relations, from the parent's sounds down, ready to take any word back up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple, Protocol

from glosso.analysis.backwards import expressions as x, sca2, spelling
from glosso.analysis.backwards.automata import Automaton, Tick, TooIntricate, union
from glosso.analysis.backwards.contexts import Alphabet
from glosso.analysis.backwards.relations import ANYWHERE, Relation, Site, anywhere
from glosso.analysis.backwards.sites import sites_of
from glosso.analysis.cascade import AnyScript, Cascade, Link
from glosso.analysis.progress import Progress
from glosso.changes.engine import blocks as b
from glosso.changes.engine.program import Recut
from glosso.changes.engine.rewrite import Rewrite
from glosso.changes.notations.lexurgy.script import DeclaredScript
from glosso.changes.notations.sca2.rewrites import RewriteBlock
from glosso.changes.notations.sca2.steps import CarryingBlock, ChangeBlock
from glosso.changes.notations.textbook.script import IpaScript

_MOST_ROUNDS, _MANY_STATES = 12, 100
Sounds = frozenset[int]


class Stage(Protocol):
    def preimage(self, words: Automaton, tick: Tick) -> Automaton: ...


class Unsettled(Exception):
    """A repeating rule still gave new words after the last round; these are the words so far."""


@dataclass
class _InTurn:
    parts: Sequence[Stage]

    def preimage(self, words: Automaton, tick: Tick) -> Automaton:
        unsettled = False
        for part in reversed(self.parts):
            try:
                words = part.preimage(words, tick)
            except Unsettled as error:
                words, unsettled = error.args[0], True
        if unsettled:
            raise Unsettled(words)
        return words


@dataclass
class _AnyOf:
    parts: Sequence[Stage]

    def preimage(self, words: Automaton, tick: Tick) -> Automaton:
        try:
            return union([part.preimage(words, tick) for part in self.parts], tick)
        except Unsettled as error:
            raise Unsettled(union([words, error.args[0]], tick)) from None


@dataclass
class _Repeated:
    """If the rounds never settle, `loosely` stands in for any number of them."""

    part: Stage
    loosely: Stage | None

    def preimage(self, words: Automaton, tick: Tick) -> Automaton:
        found = words
        for rounds in range(_MOST_ROUNDS):
            before, found = found, _AnyOf([self.part, _IDLE]).preimage(found, tick)
            if found == before:
                return found
            if rounds > 2 and len(found.moves) > len(before.moves) > _MANY_STATES:
                break
        if self.loosely is None:
            raise Unsettled(found)
        return self.loosely.preimage(words, tick)


_IDLE = _InTurn(())


class Traced(NamedTuple):
    """`skipped` rules were passed over, and `unsettled` ones followed only so far."""

    words: Automaton
    skipped: list[str]
    unsettled: list[str]


@dataclass
class Plan:
    stages: list[tuple[Link | None, Stage]] = field(default_factory=list)
    texts: spelling.Texts = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    # For each link, its sites, and the sounds that a word can have before or after it.
    sites: dict[Link, tuple[list[Site], Sounds]] = field(default_factory=dict)

    def back(self, word: str, report: Progress) -> Traced:
        words = spelling.spelling_as(word, self.texts)
        skipped, unsettled = list(self.skipped), []
        for number, (link, stage) in enumerate(reversed(self.stages)):
            try:
                tick = _ticker(report, number / len(self.stages), f"Undoing {_name(link)}")
                tick()
                words = stage.preimage(words, tick)
            except Unsettled as error:
                words = error.args[0]
                unsettled.append(_name(link))
            except TooIntricate:
                skipped.append(_name(link))
        return Traced(words, skipped, unsettled)


def _name(link: Link | None) -> str:
    return f"“{link.name or link.step.name}”" if link else "the spelling"


def _ticker(report: Progress, share: float, text: str) -> Tick:
    return lambda: report(share, text)


def plan_for(
    cascade: Cascade, texts: spelling.Texts, stress: str, tags: frozenset[str], report: Progress
) -> Plan:
    """`texts` spells the parent's sounds. `stress` is a mark that its words may have, if any."""
    plan, builder = Plan(), _Builder(texts, {stress} - {""})
    done = 0
    for number, links in groupby(cascade.links, lambda link: link.part):
        builder.text = cascade.parts[number].changes.text
        for at, link in enumerate(links):
            builder.tick = _ticker(report, done / len(cascade.links), f"Reading {_name(link)}")
            done += 1
            if at == 0:
                plan.stages.append((None, builder.reread(link.script)))
            audience, before = link.step.audience, builder.sounds
            if audience and not audience.covers(tags):
                continue
            builder.found = []
            try:
                stage = builder.stage(link.step.action)
            except TooIntricate:
                plan.skipped.append(_name(link))
                builder.sounds = before
                continue
            if audience and audience.share < 1:
                stage, builder.sounds = _AnyOf([stage, _IDLE]), builder.sounds | before
            plan.stages.append((link, stage))
            plan.sites[link] = builder.found, before | builder.sounds
    marking, plan.texts = spelling.with_marks(builder.texts(), builder.marks - set(".ˈˌ"))
    plan.stages.append((None, marking))
    return plan


class _Builder:
    """Goes down the rules, keeping track of the sounds that a word can have by then."""

    def __init__(self, texts: spelling.Texts, marks: set[str]) -> None:
        self._first, self.sounds, self.marks = texts, frozenset(texts), marks
        self.script: AnyScript | None = None
        self.tick: Tick = lambda: None
        self.text, self.found = "", list[Site]()

    def texts(self) -> spelling.Texts:
        return spelling.texts_of(self.sounds, self.script) if self.script else self._first

    def reread(self, script: AnyScript) -> Stage:
        unheard = set(".ˈˌ") if isinstance(script, IpaScript) else set()
        marking, texts = spelling.with_marks(self.texts(), self.marks - unheard)
        relation = spelling.reading(texts, script)
        self.script, self.sounds = script, relation.outputs
        if isinstance(script, DeclaredScript):
            marks = {m.text for m in script.alphabet.diacritics.values() if m.of_syllable}
            self.marks |= marks | ({"."} if "syllables" in self.text.lower() else set())
        elif isinstance(script, IpaScript):
            self.marks |= {mark for mark in ".ˈˌ" if mark in self.text}
            self.marks |= {"ˈ", "ˌ"} if "stress" in self.text else set()
        return _InTurn([marking, relation])

    def stage(self, block: object) -> Stage:
        match block:
            case b.Remark():
                return _IDLE
            case b.InTurn():
                return _InTurn([self.stage(part) for part in block.parts])
            case b.FirstOf():
                before, after, parts = self.sounds, self.sounds, []
                for part in block.parts:
                    self.sounds = before
                    parts.append(self.stage(part))
                    after |= self.sounds
                self.sounds = after
                return _AnyOf(parts)
            case b.UntilStable():
                return self._repeated(lambda: self.stage(block.block))
            case Recut():
                return self.reread(block.script)
            case Rewrite():
                return (
                    self._closed(lambda: self._swept(block)) if block.sweep else self._once(block)
                )
            case ChangeBlock() | CarryingBlock():
                return self._relation(list(sca2.change_sites(block.change, self.sounds)), True)
            case RewriteBlock():
                return _InTurn([self._relation(sca2.rewrite_sites(r)) for r in block.rewrites])
        raise TooIntricate

    def _closed(self, build: Callable[[], Stage]) -> Stage:
        """For a rule that sees its own results, and so must know of the sounds that it makes."""
        for _ in range(_MOST_ROUNDS):
            before = self.sounds
            stage = build()
            self.sounds |= before
            if self.sounds == before:
                return stage
        raise TooIntricate

    def _repeated(self, build: Callable[[], Stage]) -> Stage:
        first = len(self.found)
        stage = self._closed(build)
        return _Repeated(stage, anywhere(self.found[first:], self.sounds))

    def _relation(self, sites: list[Site], sweeps: bool = False) -> Relation:
        always = {s.target[0] for s in sites if len(s.target) == 1 and s.must == ANYWHERE}
        relation = Relation(sites, self.sounds - always, "ltr" if sweeps else None)
        self.found += sites
        self.sounds = relation.outputs
        return relation

    def _once(self, block: Rewrite, optional: bool = False) -> Relation:
        visible = block.visible
        unseen = frozenset(s for s in self.sounds if visible is not None and not visible[s])
        seen = self.sounds - unseen
        sites = sites_of(block, Alphabet(seen, self._syllable(block, seen)), self.tick)
        if unseen and any(len(site.target) != 1 or site.stretch for site in sites):
            raise TooIntricate
        sites = [site._replace(must=None) for site in sites] if optional else sites
        return replace(self._relation(sites), unseen=unseen)

    def _swept(self, block: Rewrite) -> Stage:
        """One pass will do if the sweep never comes back to a sound that it has changed."""
        before, relation = self.sounds, self._once(block)
        widths = {2 if site.stretch else len(site.target) for site in relation.sites}
        steady = block.sweep == "rtl" or block.editor.sweeps_past_growth
        if widths in ({0}, {1}) and (
            steady or all(len(site.result) == len(site.target) for site in relation.sites)
        ):
            return replace(relation, sweep=block.sweep)
        self.sounds = before
        return self._repeated(lambda: self._once(block, optional=True))

    def _syllable(self, block: Rewrite, sounds: Sounds) -> x.Expression:
        """In the textbook notation, a syllable has no more vowels than a template allows."""
        script, anything = self.script, x.repeated((sounds,), 1)
        prosody = getattr(getattr(block.tidy, "decide", None), "__self__", None)
        if not isinstance(script, IpaScript) or prosody is None:
            return anything
        vowels = [script.sound(n) for n in sounds if script.sound(n).is_syllabic]
        if prosody.templates:
            shapes = prosody.templates.variants
            most = max(sum(any(map(slot.takes, vowels)) for slot in shape) for shape in shapes)
        elif "." in self.marks:
            return anything
        else:
            most = 1
        margin = frozenset(n for n in sounds if not script.sound(n).is_syllabic)
        rest = x.repeated((margin,))
        nuclei = x.repeated(x.joined((sounds - margin,), rest), 1, max(most, 1))
        return x.either([x.repeated((margin,), 1), x.joined(rest, nuclei)])
