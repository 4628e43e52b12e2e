"""One word of a lexicon, as it is now and as it came to be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from glosso.drawing.sketch import Stroke
from glosso.errors import GlossoError
from glosso.language import flags, forms, stress, writing
from glosso.language.model import Change, Loan, Pin, Sense, Shift, Word
from glosso.language.naming import Point
from glosso.language.passes import outcome, rules_of, run, tag_lines
from glosso.language.state import State


class Step(NamedTuple):
    """What one rule did to a word. An irregular form has no `change`."""

    change: Change | None
    rule: str
    before: str
    after: str
    problem: str = ""
    language: str = ""


@dataclass(frozen=True)
class Derivation:
    """A word's way from the form that it entered with to the one that it has."""

    root: str
    steps: tuple[Step, ...]
    form: str

    def __str__(self) -> str:
        lines = [f"> {step.after}  ({step.problem or step.rule})" for step in self.steps]
        return "\n".join([self.root, *lines])

    def _repr_html_(self) -> str:
        from glosso.language.drawing import draw_derivation

        return draw_derivation(self)


def glosses(senses: Iterable[Sense]) -> str:
    return "; ".join([sense.gloss for sense in senses])


def origin_of(state: State, word: Word) -> str:
    if word.id not in state.own:
        return "inherited"
    return "borrowed" if word.loan else "built" if word.links and word.parts else "coined"


def root_of(state: State, word_id: str) -> str:
    root: str = state.owner(word_id).stream.roots[state.tree.rows[word_id]]
    return root


def loan_of(state: State, word: Word) -> Loan | None:
    """A relative's name, and the word that it lent, as they are now."""
    loan = word.loan
    lender = state.tree.find(loan.relative) if loan and loan.word else None
    if not (loan and lender and loan.word in lender.words):
        return loan
    gloss = glosses(lender.words[loan.word].senses)
    return replace(loan, language=lender.head.name, form=lender.form(loan.word), gloss=gloss)


class Entry:
    """A handle on a word or affix. It always shows the language as it is now."""

    __slots__ = ("_state", "id")

    def __init__(self, state: State, word_id: str) -> None:
        self._state = state
        self.id = word_id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and (other._state, other.id) == (self._state, self.id)

    def __hash__(self) -> int:
        return hash(self.id)

    def __str__(self) -> str:
        return self.form

    def __repr__(self) -> str:
        known = self.id in self._state.words
        return f"<Entry {self.id}: {self._state.label(self.id) if known else 'removed'}>"

    def _repr_html_(self) -> str:
        from glosso.language.drawing import draw_entry

        return draw_entry(self)

    @property
    def _word(self) -> Word:
        try:
            return self._state.words[self.id]
        except KeyError:
            raise GlossoError(f"The word {self.id} has been removed.") from None

    @property
    def form(self) -> str:
        """How it sounds now."""
        return self._state.form(self._word.id)

    @property
    def root(self) -> str:
        """How it sounded when it entered the language, or the ancestor that handed it down."""
        return root_of(self._state, self._word.id)

    @property
    def spelling(self) -> str:
        return writing.of_words(self._state, [self._word.id])[0]

    @property
    def own_spelling(self) -> str:
        """The spelling that it was given in place of the rules', if any."""
        return self._word.spelling

    @property
    def pronunciation(self) -> str:
        """Its form, with the language's regular stress unless it marks its own."""
        return stress.pronounced(self._state, [self.form])[0]

    @property
    def _line(self) -> list[State]:
        return [each for each in self._state.line if self._word.id in each.words]

    @property
    def forms(self) -> list[str]:
        """Every form that it has had, oldest first."""
        line, row = self._line, self._state.tree.rows[self.id]
        had = (event.form for each in line for event in each.stream.events(row))
        return [form for form, _ in groupby(had)]

    @property
    def lineage(self) -> list[tuple[str, str]]:
        """Each language from the one that it entered down to this, with its last form there."""
        return [(each.head.name, each.form(self.id)) for each in self._line]

    def form_at(self, point: Point) -> str | None:
        """How it sounded just after a change, or at "start"; None if it did not yet exist."""
        position = self._state.position(self._state.point(point))
        if self._state.position(self._word.after) > position:
            return None
        return self._state.form_at(self.id, position)

    @property
    def language_name(self) -> str:
        return self._state.head.name

    @property
    def origin(self) -> str:
        """inherited, coined, borrowed, or built from other words."""
        return origin_of(self._state, self._word)

    @property
    def lost(self) -> bool:
        """Whether it has dropped out. Its `form` is then the one that it would have had."""
        return bool(self._word.lost)

    @property
    def flags(self) -> list[str]:
        """How it breaks the inventory, templates, bans, stress or spelling, and its `problems`."""
        return flags.of_words(self._state, [self._word.id])[0] + self.problems

    @property
    def kind(self) -> str:
        """word, prefix, suffix, infix or clitic, as its hyphens show."""
        return forms.kind_of(self._word.form)

    @property
    def gloss(self) -> str:
        return glosses(self._word.senses)

    @property
    def senses(self) -> tuple[Sense, ...]:
        return self._word.senses

    @property
    def after(self) -> str:
        """The id of the change after which it entered, or "start"."""
        return self._word.after

    @property
    def part_of_speech(self) -> str:
        return self._word.part_of_speech

    @property
    def tags(self) -> tuple[str, ...]:
        return self._word.tags

    @property
    def notes(self) -> str:
        return self._word.notes

    @property
    def fields(self) -> Mapping[str, str]:
        return MappingProxyType(self._word.fields)

    @property
    def picture(self) -> str:
        return self._word.picture

    @property
    def drawing(self) -> tuple[Stroke, ...]:
        return self._word.drawing

    @property
    def loan(self) -> Loan | None:
        return loan_of(self._state, self._word)

    @property
    def shifts(self) -> tuple[Shift, ...]:
        return self._word.shifts

    @property
    def pins(self) -> tuple[Pin, ...]:
        return self._word.pins

    @property
    def parts(self) -> list[Entry]:
        """The words that it is compounded or derived from."""
        return [Entry(self._state, part) for part in self._word.parts]

    @property
    def defined_using(self) -> list[Entry]:
        links = self._word.links
        return [Entry(self._state, link.word) for link in links if link.kind == "defined-using"]

    @property
    def problems(self) -> list[str]:
        """The changes that failed on it. It went through each of them unaltered."""
        return list(flags.failures(self._state).get(self._state.tree.rows[self._word.id], ()))

    @property
    def derivation(self) -> Derivation:
        """Every rule that altered it, in order, from the ancestor in which it entered."""
        steps = (step for each in self._line for step in _steps(each, each.words[self.id]))
        return Derivation(self.root, tuple(steps), self.form)


def word_of(entry: Entry) -> Word:
    """An entry's data, for the rest of Glosso. It is no part of the public interface."""
    return entry._word


def _steps(state: State, word: Word) -> Iterator[Step]:
    name = state.head.name
    for before, event in pairwise(state.stream.events(state.tree.rows[word.id])):
        form = before.form
        if event.cause == "pin":
            yield Step(None, "irregular", form, event.form, "", name)
            continue
        change = state.changes[event.point - 1]
        record = run(rules_of(change, state.symbols), [form], [tag_lines(word)])
        each_rule = [
            Step(change, s.rule.name, outcome(form, s.before), outcome(form, s.after), "", name)
            for s in record.derivation(0).steps
            if s.after is not None and not s.stage and not event.problem
        ]
        yield from each_rule or [Step(change, change.title, form, event.form, event.problem, name)]
