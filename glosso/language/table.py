"""The lexicon as a table: searching, paging and editing many words at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Unpack

from msgspec.structs import replace

from glosso.errors import GlossoError, did_you_mean
from glosso.language import naming, removal
from glosso.language.details import Details, as_tuple, checked_all, detailed
from glosso.language.entry import Entry
from glosso.language.model import START, Word
from glosso.language.naming import Point, WordName
from glosso.language.query import Query, matches
from glosso.language.rows import Page, make_page
from glosso.language.state import State
from glosso.wording import counted

if TYPE_CHECKING:
    import pandas as pd


class WordTable:
    """The half of `Lexicon` that works on many words."""

    def __init__(self, state: State) -> None:
        self._state = state

    def page(
        self, search: str = "", *, start: int = 0, count: int = 50, **query: Unpack[Query]
    ) -> Page:
        """Some rows of the words that match, in order, and the ids of them all."""
        return make_page(self._state, search, query, start, count)

    def search(self, search: str = "", **query: Unpack[Query]) -> list[Entry]:
        """The words that match, by default in the order of the language's alphabet."""
        return [Entry(self._state, id_) for id_ in matches(self._state, search, query)]

    def sorted(self) -> list[Entry]:
        return self.search()

    def to_frame(self) -> pd.DataFrame:
        """A row for each word, and a column for each of your own fields."""
        from glosso.language.frame import make_frame

        return make_frame(self._state)

    @property
    def parts_of_speech(self) -> list[str]:
        """Those in use, the commonest first; and so with `tags` and `field_names`."""
        return self._in_use("parts of speech", lambda word: (word.part_of_speech,))

    @property
    def tags(self) -> list[str]:
        return self._in_use("tags in use", lambda word: word.tags)

    @property
    def field_names(self) -> list[str]:
        return self._in_use("fields", lambda word: word.fields)

    def _in_use(self, what: str, of: Callable[[Word], Iterable[str]]) -> list[str]:
        state = self._state

        def make() -> list[str]:
            counts = Counter(name for id_ in state.living_ids() for name in of(state.words[id_]))
            return [name for name, _ in counts.most_common() if name]

        return list(state.cached_for_words(what, make))

    def edit_many(
        self,
        words: Iterable[WordName],
        *,
        add_tags: str | Iterable[str] = (),
        remove_tags: str | Iterable[str] = (),
        **details: Unpack[Details],
    ) -> None:
        """Set the same details on many words. `fields` are merged in, and "" removes one."""
        state, added, removed = self._state, as_tuple(add_tags), as_tuple(remove_tags)
        fields = details.pop("fields", {})
        if not isinstance(fields, Mapping):
            raise GlossoError(f"Fields are a mapping of text to text, not {fields!r}.")
        if "tags" in details:
            details["tags"] = as_tuple(details["tags"])

        def edited(word: Word) -> Word:
            word = detailed(state, word, None, details) if details else word
            tags = tuple(dict.fromkeys(tag for tag in (*word.tags, *added) if tag not in removed))
            merged = {k: v for k, v in {**word.fields, **fields}.items() if fields.get(k) != ""}
            self._check_dates(word)
            return replace(word, tags=tags, fields=merged)

        self._put_many("Edit", [edited(word) for word in self._words(words)])

    def drop_many(self, words: Iterable[WordName], *, after: Point = None) -> None:
        found = self._words(words)
        self._put_many("Drop", [replace(w, lost=self._not_before(w, after)) for w in found])

    def remove_many(self, words: Iterable[WordName], *, force: bool = False) -> None:
        if ids := [word.id for word in self._words(words)]:
            with self._state.editing(f"Remove {counted(len(ids), 'word')}"):
                removal.remove(self._state, ids, force)

    def rename_field(self, old: str, new: str) -> None:
        """In this language and its descendants."""
        if any(new in word.fields and old in word.fields for word in self._state.words.values()):
            raise GlossoError(f"A word has both “{old}” and “{new}”, and one would be lost.")
        self._refield(f"Rename the field “{old}”", old, new)

    def remove_field(self, name: str) -> None:
        self._refield(f"Remove the field “{name}”", name, None)

    def _refield(self, label: str, old: str, new: str | None) -> None:
        if old not in (known := self.field_names):
            raise GlossoError(f"No word has a field “{old}”.", hint=did_you_mean(str(old), known))

        def renamed(fields: dict[str, str]) -> dict[str, str]:
            if new is None:
                return {name: value for name, value in fields.items() if name != old}
            return {new if name == old else name: value for name, value in fields.items()}

        with self._state.editing(label):
            for each in self._state.branch():
                having = [w for w in each.words.values() if old in w.fields and new not in w.fields]
                each.put_words(checked_all([replace(w, fields=renamed(w.fields)) for w in having]))

    def _words(self, words: Iterable[WordName]) -> list[Word]:
        return [self._state.words[id_] for id_ in dict.fromkeys(naming.ids(self._state, words))]

    def _put_many(self, verb: str, words: list[Word]) -> None:
        with self._state.editing(f"{verb} {counted(len(words), 'word')}"):
            self._state.put_words(checked_all(words))

    def _check_dates(self, word: Word) -> None:
        if word.after != START and word.id not in self._state.own:
            cause = f"{self._state.label(word.id)} is inherited, so it was there from the start."
            raise GlossoError(cause)

    def _not_before(self, word: Word, after: Point) -> str:
        point = self._state.point(after)
        if self._state.position(point) < self._state.position(word.after):
            raise GlossoError(f"{self._state.label(word.id)} did not yet exist at that point.")
        return point
