"""A language is its history: ordered changes, and words that enter between them."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import AbstractContextManager
from typing import Any

from glosso.changes import SoundChanges
from glosso.errors import GlossoError, did_you_mean
from glosso.files import PathLike, read_text, shipped, write_whole
from glosso.language import branching, storage
from glosso.language.difference import Difference, last_edit
from glosso.language.effect import Effect
from glosso.language.family import Family
from glosso.language.grammar import Grammar
from glosso.language.history import History
from glosso.language.lexicon import Lexicon
from glosso.language.model import START, LanguageData, checked
from glosso.language.sounds_and_writing import Shapes, Sounds, SoundsAndWriting
from glosso.language.state import State, Tree
from glosso.phonology import cutter
from glosso.phonology.cutting import Symbols
from glosso.wording import counted


class Language(SoundsAndWriting):
    """Sounds, grammar, history and lexicon. It draws itself as a dictionary and grammar sketch."""

    def __init__(
        self,
        name: str = "",
        inventory: Sounds | None = None,
        templates: Shapes | None = None,
        *,
        symbols: Symbols = None,
        notes: str = "",
    ) -> None:
        self._hold(Tree(checked(LanguageData(name, notes, cutter(symbols).symbols))).root)
        self.set_sounds(inventory, templates, after=START)
        self._state.tree.journal.forget()

    def _hold(self, state: State) -> None:
        self._state, state.language = state, self
        self.history = History(state)
        self.lexicon = Lexicon(state)
        self.grammar = Grammar(state)

    @classmethod
    def _of(cls, state: State) -> Language:
        """The one handle on a language of a family."""
        if state.language is None:
            (language := cls.__new__(cls))._hold(state)
            return language
        return state.language

    @classmethod
    def load(cls, path: PathLike) -> Language:
        """For a family, its root."""
        return cls.from_text(read_text(path), str(path))

    @classmethod
    def from_text(cls, text: str, source: str = "") -> Language:
        """A language from the text of a `.glosso` file. `source` names it in messages."""
        with storage.in_bulk():
            return cls._of(Tree(storage.loads(text, source)).root)

    @classmethod
    def samples(cls) -> dict[str, str]:
        """The name of each sample language, and a line about it."""
        paths = sorted(shipped("data", "languages").glob("*.glosso"))
        return {path.stem: cls.load(path).notes.partition("\n")[0] for path in paths}

    @classmethod
    def sample(cls, name: str) -> Language:
        """A fresh copy of a sample language."""
        paths = {path.stem: path for path in shipped("data", "languages").glob("*.glosso")}
        if (stem := str(name).lower()) not in paths:
            hint = did_you_mean(stem, paths) or f"There are {' and '.join(sorted(paths))}."
            raise GlossoError(f"There is no sample language “{name}”.", hint=hint)
        return cls.load(paths[stem])

    def save(self, path: PathLike) -> None:
        """Write the whole family to a `.glosso` file. A failure leaves the old file whole."""
        write_whole(path, self.to_text())

    def to_text(self) -> str:
        return storage.dumps(self._state.tree.root.data())

    def copy(self) -> Language:
        """This language in a copy of its family."""
        return self._of(Tree(self._state.tree.root.data()).root).family[self.id]

    def alone(self) -> Language:
        """A copy with no relatives. What it inherited becomes its own, as it was at its start."""
        return self._of(Tree(branching.on_its_own(self._state)).root)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Language):
            return NotImplemented
        mine, theirs = self._state.tree.root, other._state.tree.root
        return self.id == other.id and (mine is theirs or mine.data() == theirs.data())

    def __reduce__(self) -> tuple[Any, ...]:
        return _member, (self.to_text(), self.id)

    def __repr__(self) -> str:
        counts = {"word": len(self.lexicon), "change": len(self.history)}
        counts |= {"daughter": len(self.daughters)} if self.daughters else {}
        text = ", ".join(counted(n, noun) for noun, n in counts.items())
        return f"<Language{' ' * bool(self.name)}{self.name}: {text}>"

    def _repr_html_(self) -> str:
        from glosso.language.sketch import draw_language

        return draw_language(self)

    @property
    def name(self) -> str:
        return self._state.head.name

    @name.setter
    def name(self, name: str) -> None:
        self._set("name", branching.checked_name(self._state.tree, name, self._state))

    @property
    def notes(self) -> str:
        return self._state.head.notes

    @notes.setter
    def notes(self, notes: str) -> None:
        self._set("notes", notes)

    def evolve(
        self, rules: str | SoundChanges, name: str = "", *, notation: str = "textbook"
    ) -> Effect:
        """Add a change to the end of the history. The result shows what it did."""
        if isinstance(rules, str) and not rules.strip():
            raise GlossoError("A change needs rules.", hint='For example: "i > e".')
        return self.history.add(rules, name, notation=notation)

    @property
    def id(self) -> str:
        """What names a daughter for good, whatever it is called. The root's is ""."""
        return self._state.id

    @property
    def family(self) -> Family:
        return Family(self._state.tree, self._of)

    @property
    def parent(self) -> Language | None:
        return None if self._state.parent is None else self._of(self._state.parent)

    @property
    def ancestors(self) -> list[Language]:
        """The root first."""
        return list(map(self._of, self._state.line[:-1]))

    @property
    def daughters(self) -> list[Language]:
        return list(map(self._of, self._state.daughters))

    def add_daughter(
        self, name: str, rules: str | SoundChanges = "", *, notation: str = "textbook"
    ) -> Language:
        """A language that starts as this one is now, and follows every later edit to it."""
        with self._state.editing(f"Add the daughter {name}"):
            daughter = self._of(branching.add_daughter(self._state, name))
            if rules != "":
                daughter.history.add(rules, notation=notation)
        return daughter

    def remove_daughter(self, daughter: Language | str) -> None:
        """Its descendants go too. Words borrowed from them keep their forms."""
        gone = self.family[daughter]._state
        if gone.parent is not self._state:
            raise GlossoError(f"{gone.title} is not a daughter of {self._state.title}.")
        with self._state.editing(f"Remove the daughter {gone.title}"):
            branching.remove_daughter(self._state, gone)

    def transaction(self, label: str, *, merge: Hashable = None) -> AbstractContextManager[None]:
        """In a `with`, makes many edits to the family one step: all of them happen, or none.

        Steps in a row that have the same `merge` are undone as one.
        """
        return self._state.editing(label, merge)

    def undo(self) -> str | None:
        """Take back the family's last step. Gives its label, or None if there is none."""
        return self._state.tree.journal.undo()

    def redo(self) -> str | None:
        return self._state.tree.journal.redo()

    @property
    def undo_label(self) -> str | None:
        steps = self._state.tree.journal.done
        return steps[-1].label if steps else None

    @property
    def redo_label(self) -> str | None:
        steps = self._state.tree.journal.undone
        return steps[-1].label if steps else None

    @property
    def revision(self) -> int:
        """A number for the family as it now is. Undoing a step brings the old number back."""
        return self._state.tree.journal.revision

    @property
    def last_edit(self) -> Difference:
        """What the family's last step, undo or redo did to this language's words."""
        return last_edit(self._state)


def _member(text: str, language_id: str) -> Language:
    return Language.from_text(text).family[language_id]
