"""What one change does to the lexicon, and what it would do with other rules."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Unpack

from glosso.changes import Notice
from glosso.errors import GlossoError
from glosso.language import rule_lines, sounds
from glosso.language.difference import Alteration, Difference, sight
from glosso.language.entry import Entry
from glosso.language.evolution import tag_column
from glosso.language.model import Change
from glosso.language.passes import lines_added, rules_of, run
from glosso.language.query import Query
from glosso.language.rows import Page, make_page
from glosso.language.state import State
from glosso.phonology import Inventory, Sound

if TYPE_CHECKING:
    from glosso.language.history import History

# The id of a change that is not yet in the history.
NEW = "(new)"


class Effect:
    """What one change does to the lexicon as it stands. It can be given wherever a change can."""

    def __init__(self, state: State, change_id: str) -> None:
        self._state = state
        self.id = change_id

    def __repr__(self) -> str:
        return f"<Change {self.id} “{self.change.title}” alters {self.count:,} of the words>"

    def _repr_html_(self) -> str:
        from glosso.language.drawing import draw_effect

        return draw_effect(self)

    @property
    def change(self) -> Change:
        return self._state.change(self.id)

    @property
    def _index(self) -> int:
        return self._state.position(self.change.id) - 1

    @property
    def _difference(self) -> Difference:
        state, index = self._state, self._index

        def make() -> Difference:
            met, alive = state.stream.passes[index], state.stream.alive(index)
            return Difference(state, self.change.title, (met.before, alive), (met.after, alive))

        return state.cached(("effect", index), make)

    @property
    def count(self) -> int:
        return self._difference.count

    @property
    def altered(self) -> list[Alteration]:
        return self._difference.altered()

    @property
    def failed(self) -> list[Alteration]:
        """The words that the change failed on. Each keeps its form."""
        state, met = self._state, self._state.stream.passes[self._index]
        return [
            Alteration(Entry(state, state.tree.ids[row]), met.before[row], met.after[row], cause)
            for row, cause in sorted(met.problems.items())
            if state.stream.lost[row] > self._index
        ]

    @property
    def homophones(self) -> list[list[Entry]]:
        """The words that this change made sound alike."""
        return list(self._difference.homophones)

    @property
    def warnings(self) -> list[Notice]:
        state, change = self._state, self.change
        rules, alive = rules_of(change, state.symbols), state.stream.alive(self._index)
        before = state.stream.columns[self._index][alive].tolist()
        tags = tag_column(state, len(alive))[alive].tolist()
        added = lines_added(change, state.symbols)
        return [
            replace(each, place=replace(each.place, line=(line - added) or None))
            if (line := each.place.line)
            else each
            for each in rules.warnings + run(rules, before, tags).warnings
        ]

    @property
    def inventory_before(self) -> Inventory:
        return sounds.inventory_at(self._state, self._index)

    @property
    def inventory_after(self) -> Inventory:
        return sounds.inventory_at(self._state, self._index + 1)

    @property
    def gained(self) -> list[Sound]:
        return [sound for sound in self.inventory_after if sound not in self.inventory_before]

    @property
    def lost(self) -> list[Sound]:
        return [sound for sound in self.inventory_before if sound not in self.inventory_after]


class Trial:
    """The language as it would be with other rules. Nothing is kept until `keep`.

    If the rules cannot be read, `error` says why, and the rest shows the last that could be.
    """

    def __init__(self, history: History, change: Change, error: GlossoError | None) -> None:
        self._history, self.change, self.error = history, change, error

    def __repr__(self) -> str:
        return f"<Trial: {self.error.cause if self.error else self.difference}>"

    def _repr_html_(self) -> str:
        from glosso.language.drawing_tables import draw_trial

        return draw_trial(self)

    @property
    def _supposed(self) -> tuple[State, Difference]:
        state, change = self._history._state, self.change
        # Only the latest trial is remembered, and only until the next edit.
        latest: dict[Change, tuple[State, Difference]] = state.cached("trial", dict)
        if change not in latest:
            before = sight(state)
            changes = [change if each.id == change.id else each for each in state.changes]
            view = state.supposing(changes if change in changes else [*changes, change])
            latest = state.cached("trial", dict)
            latest.clear()
            latest[change] = view, Difference(view, change.title, before, sight(view))
        return latest[change]

    @property
    def difference(self) -> Difference:
        """How the present forms would differ from those that the language has."""
        return self._supposed[1]

    @property
    def effect(self) -> Effect:
        return Effect(self._supposed[0], self.change.id)

    @property
    def rules(self) -> list[rule_lines.RuleLine]:
        return rule_lines.with_counts(self._supposed[0], self.change)

    def page(
        self, search: str = "", *, start: int = 0, count: int = 50, **query: Unpack[Query]
    ) -> Page:
        view, difference = self._supposed
        return make_page(view, search, query, start, count, difference)

    def keep(self) -> Effect:
        if self.error:
            raise self.error
        change = self.change
        if change.id == NEW:
            return self._history.add(change.rules, notation=change.notation)
        return self._history.edit(change.id, change.rules, notation=change.notation)
