"""Rules from any source as one row of steps, which can be run in part or in another order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from glosso.analysis.inputs import Declared, iterable
from glosso.changes import SoundChanges
from glosso.changes.engine.phrases import Phrase
from glosso.changes.engine.program import Program, Script, Step, TextBlock, TextScript
from glosso.changes.problems import WordError
from glosso.changes.sound_changes import program_of
from glosso.errors import GlossoError
from glosso.language import Language
from glosso.language.model import Change
from glosso.language.passes import rules_of

Rules: TypeAlias = "SoundChanges | Language | str | Iterable[str]"
AnyScript: TypeAlias = "Script | TextScript"


class Form(NamedTuple):
    """A word as a notation holds it: a Phrase or text. With no script, it is not yet read."""

    script: AnyScript | None
    held: Any

    def __str__(self) -> str:
        if isinstance(self.script, Script):
            return self.script.respell(self.held)
        return self.script.spell([self.held])[0] if self.script else str(self.held)

    @property
    def sounds(self) -> Sequence[Any]:
        return self.held.sounds if isinstance(self.held, Phrase) else str(self.held)

    def read_by(self, script: AnyScript) -> Form:
        if self.script is script:
            return self
        if isinstance(script, Script):
            return Form(script, script.recall(str(self))[0])
        return Form(script, script.read([str(self)])[0])


@dataclass(frozen=True, eq=False)
class Link:
    """One step. `name` is empty for upkeep that the user did not write as a rule."""

    name: str
    step: Step
    script: AnyScript
    part: int

    def apply(self, form: Form | None, tags: frozenset[str] = frozenset()) -> Form | None:
        """None for a word that fails."""
        if form is None:
            return None
        action, audience = self.step.action, self.step.audience
        try:
            form = form.read_by(self.script)
            if action is None or (audience and not audience.admits(str(form), tags)):
                return form
            if isinstance(action, TextBlock):
                held: Any = action.rewrite([form.held])[0]
            else:
                held = action.apply(form.held, []) or form.held
        except WordError:
            return None
        return form if held == form.held else Form(self.script, held)


class Part(NamedTuple):
    """One file's worth of rules. In a language, a Lexurgy romanizer only spells, and is not run."""

    changes: SoundChanges
    romanize: bool = True
    change: Change | None = None

    @property
    def program(self) -> Program:
        return program_of(self.changes).part(None, None, self.romanize)


class Cascade:
    def __init__(self, parts: Sequence[Part], symbols: Declared | None = None) -> None:
        self.parts = parts
        self.symbols: Declared = dict(symbols or {})
        self.links: list[Link] = []
        for number, part in enumerate(parts):
            program = part.program
            steps = [step for step in program.steps if step.role != "stage" and step.action]
            alone = sum(step.role == "rule" for step in steps) == 1
            for step in steps:
                name = step.name if step.role == "rule" and step.name[:1] != "<" else ""
                if name and alone and part.change and part.change.name:
                    name = part.change.name
                self.links.append(Link(name, step, program.script, number))
            if cutter := getattr(program.script, "cutter", None):
                self.symbols |= cutter.symbols
        repeats = Counter(link.name for link in self.links)
        for number, at in enumerate(self.rules, 1):
            if repeats[(link := self.links[at]).name] > 1:
                self.links[at] = replace(link, name=f"{link.name} (rule {number})")

    @property
    def rules(self) -> list[int]:
        """Where the rules stand among the links."""
        return [at for at, link in enumerate(self.links) if link.name]

    def results(self, words: Sequence[str], tags: frozenset[str] = frozenset()) -> list[str | None]:
        """The real run, as `SoundChanges.derive` makes it; None for a word that fails."""
        forms: list[str | None] = list(words)
        for changes, romanize, _ in self.parts:
            alive = [form for form in forms if form]
            own = [tags] * len(alive) if tags else None
            new = iter(changes.derive(alive, tags=own, romanize=romanize).results)
            forms = [next(new) if form else form for form in forms]
        return forms

    def trace(
        self, word: str, tags: frozenset[str] = frozenset(), start: int = 0
    ) -> list[Form | None]:
        """The form before each link and after the last; None before it enters or once it fails."""
        forms: list[Form | None] = [*[None] * start, Form(None, word)]
        for link in self.links[start:]:
            forms.append(link.apply(forms[-1], tags))
        return forms

    def run(
        self, form: Form | None, order: Iterable[int], tags: frozenset[str] = frozenset()
    ) -> Form | None:
        for at in order:
            form = self.links[at].apply(form, tags)
        return form

    def moved(self, link: int, before: int) -> list[int]:
        """The order of the links with one put just before another."""
        order = [at for at in range(len(self.links)) if at != link]
        order.insert(before - (link < before), link)
        return order


def cascade_of(
    rules: Rules, symbols: Declared | None = None, since: Language | None = None
) -> Cascade:
    """A language gives its own changes, or all those after its ancestor `since`."""
    if isinstance(rules, Language):
        line = [rules]
        while since and (parent := line[0].parent) and parent.id != since.id:
            line.insert(0, parent)
        parts = [
            Part(each.history.sound_changes(change), change.notation != "lexurgy", change)
            for each in line
            for change in each.history
            if not change.off
        ]
        return Cascade(parts, rules.symbols)
    if not isinstance(rules, SoundChanges):
        lines = [rules] if isinstance(rules, str) else list(iterable(rules, "rules"))
        if not all(isinstance(line, str) for line in lines):
            raise GlossoError("Rules are text, a list of lines, a SoundChanges or a Language.")
        rules = rules_of(Change("", tuple("\n".join(lines).split("\n"))), symbols or {})
    return Cascade([Part(rules)], symbols)
