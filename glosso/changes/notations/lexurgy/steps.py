"""Puts a file's rules in order, with the cleanup and syllabification that run between them."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from textwrap import dedent

from glosso.changes.engine.blocks import Block
from glosso.changes.engine.program import Program, Step
from glosso.changes.notations.lexurgy.checks import invisible, other_spellings
from glosso.changes.notations.lexurgy.compiler import Compiler, Reading
from glosso.changes.notations.lexurgy.source import Fault, Source
from glosso.changes.notations.lexurgy.statements import FileParser
from glosso.changes.notations.lexurgy.syllables import CLEAR
from glosso.changes.notations.lexurgy.tree import File, Statement
from glosso.changes.problems import MAX_PATTERN_SIZE, Notice, RuleError, quote
from glosso.errors import did_you_mean


def parse(text: str, source: str, path: Path | None) -> Program:
    lines = Source(text, source, path)
    try:
        return _Schedule(lines, FileParser(lines.text).file()).program()
    except Fault as fault:
        raise RuleError(fault.cause, lines.place(fault.at), fault.hint) from None


@lru_cache(maxsize=2_000)  # A file is parsed again at each keystroke.
def _shown(text: str) -> str:
    return dedent(text).strip()


def _is_deferred(statement: Statement) -> bool:
    return "defer" in statement.body.modifiers.flags


class _Schedule:
    def __init__(self, source: Source, file: File) -> None:
        self.source, self.statements = source, file.statements
        self.compiler = Compiler(file)
        self.steps: list[Step] = []
        self._cleanups: list[Step] = []
        self._syllables: Step | None = None
        self._previous, self._divisions = "<initial>", 0
        self._names: set[str] = set()
        self._gap_is_open = False

        first = next(
            (s for s in self.statements if s.kind != "deromanizer" and not _is_deferred(s)), None
        )
        on = first is not None and first.kind == "syllables" and first.name != "clear"
        self._reading: Reading = "syllables" if on else "plain"

    def program(self) -> Program:
        script = resumed = self.compiler.scripts[self._reading]
        for statement in self.statements:
            if _is_deferred(statement):
                self.compiler.defer(statement)
            elif statement.kind == "deromanizer":
                if "literal" in statement.body.modifiers.flags:
                    script = self.compiler.scripts["literal"]
                self._ordinary(statement, "<deromanizer>")
            else:
                self._add(statement)
            if len(self.steps) > MAX_PATTERN_SIZE:
                raise Fault(f"The file takes over {MAX_PATTERN_SIZE:,} steps.", statement.body.at)
        if not any(statement.kind == "romanizer" for statement in self.statements):
            self._open_gap()
        self.compiler.warnings += invisible(self.source.text)
        warnings = [
            Notice(w.cause, self.source.place(w.at), w.hint) for w in self.compiler.warnings
        ]
        vet = partial(other_spellings, self.source, self.compiler.scripts["plain"])
        unique = list(dict.fromkeys(warnings))
        return Program(script, self.steps, unique, (), resumed, vet, self._speller())

    def _speller(self) -> Program | None:
        if not self.steps or self.steps[-1].role != "romanizer":
            return None
        steps = self.steps[-2 if self._syllables else -1 :]
        return Program(self.compiler.scripts[self._reading], steps)

    def _add(self, statement: Statement) -> None:
        flags = statement.body.modifiers.flags
        if statement.kind == "stage":
            self._open_gap()
            step = self._step(statement, f"<romanizer>-{statement.name}")
            self.steps.append(replace(step, role="stage", stage=statement.name))
        elif statement.kind == "romanizer":
            self._open_gap()
            self._clean_up()
            self._divide()
            self.steps.append(replace(self._step(statement, "<romanizer>"), role="romanizer"))
        elif statement.kind == "syllables" or statement.body.off or "cleanup" in flags:
            first = not self._gap_is_open
            if first:
                self._clean_up()
                self._gap_is_open = True
            self._perform(statement)
            if first and statement.kind != "syllables":
                self._divide()
        else:
            if statement.name in self._names:
                cause = f"There is already a rule {quote(statement.name)}."
                raise Fault(cause, statement.body.at, f"Rename this one, as in {statement.name}-2.")
            self._names.add(statement.name)
            self._open_gap()
            self._ordinary(statement, statement.name)

    def _open_gap(self) -> None:
        if not self._gap_is_open:
            self._clean_up()
            self._divide()
        self._gap_is_open = True

    def _ordinary(self, statement: Statement, name: str) -> None:
        last = self.steps[-1] if self.steps else None
        lead_in = last if last and last.name.startswith("<syllables>") else None
        self.steps.append(self._step(statement, name, lead_in))
        self._previous, self._divisions, self._gap_is_open = name, 0, False

    def _step(self, statement: Statement, name: str, lead_in: Step | None = None) -> Step:
        block, key = self.compiler.rule(statement, self._reading)
        place = self.source.place(statement.body.at, exact=False)
        return Step(name, block, place, text=_shown(statement.text), key=key, lead_in=lead_in)

    def _perform(self, statement: Statement) -> None:
        if statement.kind == "syllables":
            block: Block | None = CLEAR if statement.name == "clear" else None
            key: Hashable = statement.name
            if statement.patterns:
                block, key = self.compiler.syllables(statement)
            place = self.source.place(statement.body.at, exact=False)
            self._syllables = Step("", block, place, "upkeep", text=statement.text, key=key)
            self._reading = "plain" if statement.name == "clear" else "syllables"
            self._divide()
        elif statement.body.off:
            active = [step.name for step in self._cleanups]
            if statement.name not in active:
                cause = f"There is no cleanup rule {quote(statement.name)} to turn off."
                self.compiler.warnings.append(
                    Fault(cause, statement.body.at, did_you_mean(statement.name, active))
                )
            self._cleanups = [step for step in self._cleanups if step.name != statement.name]
        else:
            self._cleanups.append(replace(self._step(statement, statement.name), role="cleanup"))
            self._clean_up(self._cleanups[-1:])

    def _clean_up(self, only: list[Step] | None = None) -> None:
        for step in only or self._cleanups:
            self.steps.append(replace(step, name=f"<cleanup>/{self._previous}/{step.name}"))

    def _divide(self) -> None:
        if self._syllables:
            self._divisions += 1
            name = f"<syllables>/{self._previous}/{self._divisions}"
            self.steps.append(replace(self._syllables, name=name))
