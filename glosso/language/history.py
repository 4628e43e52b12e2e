"""A language's changes, in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from glosso.changes import SoundChanges
from glosso.errors import GlossoError
from glosso.language import phonotactics, rule_lines, sounds
from glosso.language.effect import NEW, Effect, Trial
from glosso.language.model import (
    START,
    Change,
    Paradigm,
    Phonology,
    Pin,
    Sentence,
    Shift,
    Word,
    checked,
)
from glosso.language.naming import HasId, Point, WordName
from glosso.language.passes import rules_of
from glosso.language.state import State

Dated = TypeVar("Dated", Word, Pin, Shift, Sentence, Phonology, Paradigm)
ChangeName: TypeAlias = "int | str | HasId"


class History:
    """The ordered changes. Name one by itself, its id, its name or its index."""

    def __init__(self, state: State) -> None:
        self._state = state
        # The last rules tried that could be read, and the change as it then stood.
        self._tried: tuple[Change, Change] | None = None

    def __len__(self) -> int:
        return len(self._state.changes)

    def __iter__(self) -> Iterator[Change]:
        return iter(self._state.changes)

    def __getitem__(self, which: ChangeName) -> Change:
        if not isinstance(which, int):
            return self._state.change(which)
        if not -len(self) <= which < len(self):
            raise GlossoError(f"There is no change at index {which}: the history has {len(self)}.")
        return self._state.changes[which]

    def __repr__(self) -> str:
        return f"<History: {', '.join(change.title for change in self) or 'no changes'}>"

    def _repr_html_(self) -> str:
        from glosso.language.drawing import draw_history

        return draw_history(self)

    def add(
        self,
        rules: str | SoundChanges,
        name: str = "",
        *,
        notation: str = "textbook",
        after: Point = None,
    ) -> Effect:
        """Add a change, at the end unless `after` says otherwise."""
        position = self._state.position(self._state.point(after))
        change = self._checked(Change(NEW, (), name, notation), rules)
        change = replace(change, id=self._state.tree.new_id("c"))
        changes = list(self)
        changes.insert(position, change)
        return self._put("Add", change, changes)

    def edit(
        self,
        change: ChangeName,
        rules: str | SoundChanges | None = None,
        *,
        name: str | None = None,
        notation: str | None = None,
    ) -> Effect:
        old = self[change]
        new = replace(
            old, name=old.name if name is None else name, notation=notation or old.notation
        )
        return self._swap("Edit", self._checked(new, old.rules if rules is None else rules))

    def try_out(
        self, change: ChangeName | None, rules: str, *, notation: str | None = None
    ) -> Trial:
        """See what other rules would do in a change, or with None in a new last one."""
        old = Change(NEW, ()) if change is None else self[change]
        try:
            new = self._checked(replace(old, notation=notation or old.notation, off=False), rules)
        except GlossoError as error:
            good = self._tried[0] if self._tried and self._tried[1] == old else old
            return Trial(self, good, error)
        self._tried = new, old
        return Trial(self, new, None)

    def switch(self, change: ChangeName, on: bool, *, rule: int | None = None) -> Effect:
        """Switch a change on or off, or one of its rules by number."""
        old, verb = self[change], f"Switch {'on' if on else 'off'}"
        if rule is None:
            return self._swap(verb, replace(old, off=not on))
        text = rule_lines.switched(old, self._state.symbols, rule, on)
        return self._swap(f"{verb} rule {rule} of", self._checked(old, text))

    def move(self, change: ChangeName, *, after: Point) -> Effect:
        """Put a change after another, or at "start". The words that entered after it go with it."""
        moved, anchor = self[change], self._state.point(after)
        changes = list(self)
        if anchor != moved.id:
            changes.remove(moved)
            changes.insert([START, *(each.id for each in changes)].index(anchor), moved)
        return self._put("Move", moved, changes)

    def move_rule(self, change: ChangeName, rule: int, *, to: int) -> Effect:
        """Give a rule another number within its change."""
        old = self[change]
        text = rule_lines.moved(old, self._state.symbols, rule, to)
        try:
            new = self._checked(old, text)
        except GlossoError as error:
            raise type(error)(f"Rule {rule} cannot go there. {error.cause}") from None
        return self._swap(f"Move rule {rule} of", new)

    def remove(self, change: ChangeName) -> None:
        """Undo a change. Whatever entered after it stays at the same place in the history."""
        state, gone = self._state, self[change]
        position = state.position(gone.id)
        before = state.changes[position - 2].id if position > 1 else START

        def redated(item: Dated) -> Dated:
            return replace(item, after=before) if item.after == gone.id else item

        def moved_back(word: Word) -> Word:
            if word.pins or word.shifts:
                # The later pin still has the last word.
                pins = sorted(word.pins, key=lambda pin: state.position(pin.after))
                shifts = tuple(map(redated, word.shifts))
                word = replace(word, pins=tuple(map(redated, pins)), shifts=shifts)
            return redated(replace(word, lost=before) if word.lost == gone.id else word)

        grammar, settings = state.head.grammar, state.head.phonology
        phonology = tuple(setting for setting in settings if setting.after != gone.id)
        for setting in (setting for setting in settings if setting.after == gone.id):
            phonology = phonotactics.with_setting(phonology, redated(setting))
        with state.editing(f"Remove “{gone.title}”"):
            state.put_words([new for w in state.words.values() if (new := moved_back(w)) is not w])
            state.set(
                history=tuple(each for each in self if each is not gone),
                phonology=phonology,
                grammar=replace(
                    grammar,
                    sentences=tuple(map(redated, grammar.sentences)),
                    paradigms=tuple(map(redated, grammar.paradigms)),
                ),
            )
            sounds.follow_symbols(state, [gone])

    def effect(self, change: ChangeName) -> Effect:
        return Effect(self._state, self[change].id)

    def rules(self, change: ChangeName) -> list[rule_lines.RuleLine]:
        """Each rule of a change, on or off, with how many words it alters."""
        return rule_lines.with_counts(self._state, self[change])

    def sound_changes(self, change: ChangeName) -> SoundChanges:
        """A change's rules, ready to run, with the language's symbols."""
        return rules_of(self[change], self._state.symbols)

    def input(self, change: ChangeName, word: WordName) -> str | None:
        """The form that a change receives; None if the word enters later."""
        state, index = self._state, self._state.position(self[change].id) - 1
        form: str = state.stream.columns[index][state.tree.rows[state.word(word).id]]
        return form or None

    def _summaries(self, most: int = 3) -> list[tuple[int, list[tuple[str, str]]]]:
        """For each change, how many words it alters, and the first few of them."""
        differences = [self.effect(change)._difference for change in self]
        return [(d.count, [(a.before, a.after) for a in d.altered(most)]) for d in differences]

    def _swap(self, verb: str, new: Change) -> Effect:
        return self._put(verb, new, (new if each.id == new.id else each for each in self))

    def _put(self, verb: str, change: Change, changes: Iterable[Change]) -> Effect:
        with self._state.editing(f"{verb} “{change.title}”"):
            earlier = list(self)
            self._state.set(history=tuple(changes))
            sounds.follow_symbols(self._state, earlier)
        return Effect(self._state, change.id)

    def _checked(self, change: Change, rules: str | SoundChanges) -> Change:
        if isinstance(rules, SoundChanges):
            change, rules = replace(change, notation=rules.notation), rules.text
        if not isinstance(rules, str):
            raise GlossoError("A change needs rules, as text.", hint='For example: "i > e".')
        text = rules.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
        change = checked(replace(change, lines=tuple(text.split("\n"))))
        rules_of(change, self._state.symbols)
        return change
