"""What a notation makes of a file: a way to read and spell words, and a list of steps."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal
from unicodedata import normalize

from glosso.changes.engine.blocks import Block, Notes
from glosso.changes.engine.phrases import Memo, Phrase
from glosso.changes.problems import Notice, RuleError, rule_called
from glosso.errors import Place


class Script(ABC):
    """Turns text into phrases and back. `read` and `write` define that; the rest is for bulk."""

    # What makes whole words of the cells that `read_piece` gives.
    finish: Block | None = None

    @abstractmethod
    def read(self, text: str, notes: Notes) -> Phrase: ...

    @abstractmethod
    def write(self, phrase: Phrase) -> str: ...

    def spell(self, phrase: Phrase) -> str:
        return normalize("NFC", self.write(phrase))

    @cached_property
    def recall(self) -> Callable[[str], tuple[Phrase, Notes]]:
        """`read`, remembered: a game tries rule after rule on the same few words."""

        @lru_cache(maxsize=1 << 12)
        def recall(text: str) -> tuple[Phrase, Notes]:
            notes: Notes = []
            return self.read(text, notes), notes

        return recall

    @cached_property
    def respell(self) -> Callable[[Phrase], str]:
        return lru_cache(maxsize=1 << 12)(self.spell)

    def prepare(self, words: Sequence[str]) -> Sequence[str]:
        """The user's lines, as `read` should get them."""
        return words

    @abstractmethod
    def sound_count(self) -> int:
        """One more than the highest sound so far."""

    @abstractmethod
    def joins(self, first: str, second: str) -> bool:
        """False only if text can always be cut between these characters and read in two pieces."""

    @cached_property
    def joined(self) -> Memo[tuple[str, str], bool]:
        return Memo(lambda pair: "\n" not in pair and self.joins(*pair))

    @abstractmethod
    def read_piece(self, text: str) -> Phrase | None:
        """The piece's cells, with no ENDs; None if it takes `read` to make sense of its line."""

    @abstractmethod
    def write_cell(self, sound: int, marks: int, opens: bool, closes: bool) -> str | None:
        """The text of a cell that may open or close a syllable; None if it takes `write`."""


class TextScript:
    """For a notation that works on plain text. Each method keeps the number and order of lines."""

    def read(self, lines: list[str]) -> list[str]:
        return lines

    def spell(self, lines: list[str]) -> list[str]:
        return lines


class TextBlock(ABC):
    """What a step does under a TextScript."""

    @abstractmethod
    def rewrite(self, lines: list[str]) -> list[str]:
        """New lines for old. After a WordError the lines are tried again one at a time."""


@dataclass(frozen=True)
class Audience:
    """The entries that a rule applies to: by their tags, and to `share` of them by lot."""

    only: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()
    share: float = 1.0
    lot: str = ""

    def covers(self, tags: frozenset[str]) -> bool:
        return (not self.only or not self.only.isdisjoint(tags)) and self.never.isdisjoint(tags)

    def admits(self, form: str, tags: frozenset[str]) -> bool:
        if not self.covers(tags):
            return False
        if self.share >= 1:
            return True
        text = f"{self.lot}\n{form}".replace("g", "ɡ").replace(":", "ː")
        draw = hashlib.blake2b(text.encode("utf-8", "surrogatepass"), digest_size=4).digest()
        return int.from_bytes(draw) < self.share * (1 << 32)


@dataclass(frozen=True)
class Step:
    """One thing done to every word.

    A `rule` can be started at or stopped before. A `cleanup` rule comes round many times. A `stage`
    records the forms under the name `stage`, after doing its action (if any) to a copy. Steps with
    equal `key`s do the same thing, so an earlier run's work can be reused; None equals nothing.
    `lead_in` must run first when a run starts at this step.
    """

    name: str
    action: Block | TextBlock | None
    place: Place = field(default_factory=Place)
    role: Literal["rule", "stage", "romanizer", "cleanup", "upkeep"] = "rule"
    stage: str = ""
    text: str = ""
    key: Hashable = None
    audience: Audience | None = None
    lead_in: Step | None = None


@dataclass(frozen=True)
class Program:
    """`words` is any lexicon inside the file. `resumed` reads for a run that starts midway.

    `vet` finds what is amiss between these rules and a word list as a whole. `speller` takes a
    finished form through the romanizer alone.
    """

    script: Script | TextScript
    steps: Sequence[Step]
    warnings: Sequence[Notice] = ()
    words: Sequence[str] = ()
    resumed: Script | None = None
    vet: Callable[[Sequence[str]], Iterable[Notice]] | None = None
    speller: Program | None = None

    def part(
        self, start_at: str | int | None, stop_before: str | int | None, romanize: bool
    ) -> Program:
        if start_at is None and stop_before is None and romanize:
            return self
        first = 0 if start_at is None else self._find(start_at)
        last = len(self.steps) if stop_before is None else self._find(stop_before)
        if last < first:
            raise RuleError("The rule to stop before comes earlier than the one to start at.")
        steps = list(self.steps[first:last])
        if start_at is not None and (lead_in := self.steps[first].lead_in):
            steps.insert(0, lead_in)
        if not romanize:
            steps = [
                replace(step, action=None, key="stage") if step.role == "stage" else step
                for step in steps
                if step.role != "romanizer"
            ]
        return replace(self, steps=steps, script=(first and self.resumed) or self.script)

    def _find(self, wanted: str | int) -> int:
        """A step by its name, by its stage's name, or by its number among the rules."""
        rules = [index for index, step in enumerate(self.steps) if step.role == "rule"]
        names: dict[str, int] = {}
        for index in rules:
            names.setdefault(self.steps[index].name, index)
        for index, step in enumerate(self.steps):
            if step.role == "stage":
                names.setdefault(step.stage, index)
        return rule_called(wanted, names, rules)


class Recut(Block):
    """Writes the phrase out and reads it again by another script."""

    def __init__(self, script: Script) -> None:
        self.script = script

    def apply(self, phrase: Phrase, notes: Notes) -> Phrase:
        return self.script.read(self.script.write(phrase), notes)
