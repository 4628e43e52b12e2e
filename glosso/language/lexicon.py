"""A language's words and affixes, and the edges between them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Unpack

from msgspec.structs import replace

from glosso.errors import GlossoError
from glosso.language import forms, loans, naming, removal
from glosso.language.details import Details, NewWord, Senses, detailed, senses_of, words_from
from glosso.language.entry import Entry, root_of
from glosso.language.model import Link, LinkKind, Loan, Pin, Shift, ShiftKind, Word, checked
from glosso.language.naming import Point, WordName
from glosso.language.table import WordTable
from glosso.wording import counted

if TYPE_CHECKING:
    import networkx as nx


class Lexicon(WordTable):
    """Name a word by its entry, its id, its present form or one of its glosses."""

    def __len__(self) -> int:
        return len(self._state.living_ids())

    def __iter__(self) -> Iterator[Entry]:
        return (Entry(self._state, word_id) for word_id in self._state.living_ids())

    def __getitem__(self, word: WordName) -> Entry:
        return Entry(self._state, self._state.word(word).id)

    def __contains__(self, word: object) -> bool:
        words = self._state.words
        if isinstance(word, Entry):
            word = word.id if word._state.tree is self._state.tree else None
            return word in words and not words[word].lost
        if not isinstance(word, str):
            return False
        return not words[word].lost if word in words else bool(self.find(word))

    def __repr__(self) -> str:
        return f"<Lexicon: {counted(len(self), 'word')}>"

    def _repr_html_(self) -> str:
        from glosso.language.etymology import draw_lexicon

        return draw_lexicon(self)

    def find(self, text: str) -> list[Entry]:
        """Every word with this present form or this gloss."""
        by_form = naming.by_form(self._state).get(forms.key(text), [])
        ids = dict.fromkeys(by_form + naming.by_gloss(self._state).get(text.casefold(), []))
        return [Entry(self._state, word_id) for word_id in ids]

    def homophones(self) -> list[list[Entry]]:
        groups = naming.by_form(self._state).values()
        return [[Entry(self._state, id_) for id_ in ids] for ids in groups if len(ids) > 1]

    @property
    def lost(self) -> list[Entry]:
        """The words that have dropped out, here or in an ancestor."""
        state = self._state
        return [Entry(state, id_) for id_ in state.all_ids() if state.words[id_].lost]

    def add(self, form: str, gloss: Senses = (), **details: Unpack[Details]) -> Entry:
        """Coin a word now, or `after` a change. Hyphens make it an affix: `-ka`, `ni-`."""
        return self._new("Add", Word("new", forms.tidy(form)), gloss, details)

    def add_many(
        self, words: Iterable[NewWord | tuple[str, Senses]], *, after: Point = None
    ) -> list[str]:
        """Add all the words, or if one is at fault, none. Gives their ids."""
        new = words_from(self._state, words, self._state.point(after))
        with self._state.editing(f"Add {counted(len(new), 'word')}"):
            self._state.put_words(new)
        return [word.id for word in new]

    def compound(
        self,
        parts: Iterable[WordName],
        gloss: Senses = (),
        form: str = "",
        **details: Unpack[Details],
    ) -> Entry:
        """A word made of others. With no `form`, it is their forms at that point, put together."""
        ids = naming.ids(self._state, parts)
        if len(ids) < 2:
            raise GlossoError("A compound needs two parts or more.")
        return self._built("compound", ids, gloss, form, details)

    def derive(
        self,
        stem: WordName,
        affixes: WordName | Iterable[WordName] = (),
        gloss: Senses = (),
        form: str = "",
        **details: Unpack[Details],
    ) -> Entry:
        """A word from a stem and affixes, innermost first."""
        ids = [self._state.word(stem).id]
        for affix in naming.ids(self._state, affixes):
            shape = self._state.words[affix].form
            if forms.kind_of(shape) == "infix" and not form:
                raise GlossoError("An infix could go anywhere.", hint="Give the word's form.")
            ids.insert(0 if forms.goes_before(shape) else len(ids), affix)
        return self._built("derivation", ids, gloss, form, details)

    def borrow(
        self,
        form: str | Entry = "",
        gloss: Senses = (),
        *,
        language: str = "",
        source: str | Entry = "",
        source_gloss: str = "",
        **details: Unpack[Details],
    ) -> Entry:
        """A loan, from another language's entry or from the word `source` of `language`.

        With no `form`, the source is adapted to this language's sounds. Rules see it as `loan`.
        """
        state = self._state
        if isinstance(form, Entry):
            form, source = "", form
        if isinstance(source, Entry):
            if source._state in state.branch():
                raise GlossoError("A language cannot borrow from itself or from its descendants.")
            loan = Loan(source.language_name, source.form, source.gloss)
            if source._state.tree is state.tree and source._state.attached:
                loan = replace(loan, relative=source._state.id, word=source.id, follows=not form)
            gloss = gloss or source.senses
            details = {"part_of_speech": source.part_of_speech} | details
        elif not (form or source):
            raise GlossoError("A loan needs a form, or a source to adapt.")
        else:
            loan = Loan(language, source, source_gloss)
        if not form:
            point = state.position(state.point(details.get("after")))
            form = loans.adapt(state, forms.tidy(loan.form), point)
        return self._new("Borrow", Word("new", forms.tidy(form), loan=loan), gloss, details)

    def edit(
        self,
        word: WordName,
        *,
        root: str | None = None,
        gloss: Senses | None = None,
        **details: Unpack[Details],
    ) -> Entry:
        """Correct a word, in this language and its descendants.

        `root` is the form that it entered with, and is corrected in the ancestor where it did.
        """
        state, word_id = self._state, self._state.word(word).id
        with state.editing(f"Edit {self._named(state.words[word_id])}"):
            new = checked(detailed(state, state.words[word_id], gloss, details))
            self._check_dates(new)
            state.put_words([new])
            if root is not None:
                owner = state.owner(word_id)
                old = owner.own[word_id]
                loan = old.loan and replace(old.loan, follows=False)
                owner.put_words([checked(replace(old, form=forms.tidy(root), loan=loan))])
        return Entry(state, word_id)

    def reset(self, word: WordName) -> Entry:
        """Make an inherited word regular again: this language's edits to it are forgotten."""
        found = self._state.word(word)
        if found.id in self._state.own:
            raise GlossoError(f"{self._state.label(found.id)} is not inherited.")
        with self._state.editing(f"Reset {self._named(found)}"):
            self._state.put_departures({found.id: None})
        return Entry(self._state, found.id)

    def dependents(self, words: WordName | Iterable[WordName]) -> list[removal.Dependent]:
        """All in the family that is made from a word or words, or is a reflex, or uses them."""
        return list(removal.dependents(self._state, dict.fromkeys(naming.ids(self._state, words))))

    def remove(self, word: WordName, *, force: bool = False) -> None:
        """Refuses if anything depends on the word. With `force`, those keep its form as text."""
        found = self._state.word(word)
        with self._state.editing(f"Remove {self._named(found)}"):
            removal.remove(self._state, [found.id], force)

    def drop(self, word: WordName, *, after: Point = None) -> Entry:
        """The word drops out of use, here and in the descendants. Its past is kept."""
        old = self._state.word(word)
        return self._put("Drop", replace(old, lost=self._not_before(old, after)))

    def revive(self, word: WordName) -> Entry:
        return self._put("Revive", replace(self._state.word(word), lost=""))

    def link(self, word: WordName, source: WordName, kind: LinkKind = "defined-using") -> Entry:
        """Record that a word is a "compound" or "derivation" of another, or "defined-using" it."""
        state = self._state
        target, link = state.word(word), checked(Link(kind, state.word(source).id))
        made_of = kind != "defined-using"
        if link.word == target.id or (made_of and self._descends(link.word, target.id)):
            raise GlossoError(f"{state.label(target.id)} cannot come from itself.")
        if link in target.links:
            return self[target.id]
        if made_of:
            self._require_own(target)
            target = replace(target, form=target.form or root_of(state, target.id))
        return self._put("Link", replace(target, links=(*target.links, link)))

    def unlink(self, word: WordName, source: WordName) -> Entry:
        target, gone = self._state.word(word), self._state.word(source).id
        if gone in target.parts:
            self._require_own(target)
        return self._put("Unlink", removal.without(self._state, target, [gone]))

    def extend(self, word: WordName, gloss: Senses, *, after: Point = None) -> Entry:
        """Give a word further senses, as an event in its history."""
        senses = dict.fromkeys((*self._state.word(word).senses, *senses_of(gloss)))
        return self.shift(word, senses, kind="extend", after=after)

    def restrict(self, word: WordName, gloss: Senses, *, after: Point = None) -> Entry:
        """Narrow a word to these senses, as an event in its history."""
        return self.shift(word, gloss, kind="restrict", after=after)

    def shift(
        self, word: WordName, gloss: Senses, *, kind: ShiftKind = "shift", after: Point = None
    ) -> Entry:
        """Replace a word's senses, keeping the old ones in its history."""
        old = self._state.word(word)
        known = {sense.gloss: sense for sense in reversed(old.senses)}
        new = (s if s.definition else known.get(s.gloss, s) for s in senses_of(gloss))
        senses = tuple(dict.fromkeys(new))
        if not senses:
            raise GlossoError("A word cannot come to mean nothing.")
        shifts = (*old.shifts, Shift(kind, old.senses, self._not_before(old, after)))
        return self._put("Shift the meaning to", replace(old, senses=senses, shifts=shifts))

    def pin(self, word: WordName, form: str, *, after: Point = None) -> Entry:
        """Make a word take an irregular form at a point. Later changes apply to that form."""
        old = self._state.word(word)
        pin = Pin(forms.tidy(form), self._not_before(old, after))
        pins = (*(p for p in old.pins if p.after != pin.after), pin)
        return self._put("Pin", replace(old, pins=pins))

    def unpin(self, word: WordName) -> Entry:
        return self._put("Unpin", replace(self._state.word(word), pins=()))

    @property
    def graph(self) -> nx.MultiDiGraph[str]:
        """A new graph of the words. Each edge runs from a source to its word, and has a `kind`."""
        from glosso.language.etymology import make_graph

        return make_graph(self)

    def to_svg(self, around: WordName | None = None) -> str:
        """The graph as a picture: all of it, or only the words joined to one."""
        from glosso.language.etymology import lexicon_svg

        return lexicon_svg(self, None if around is None else self[around].id)

    def _built(
        self, kind: LinkKind, ids: list[str], gloss: Senses, form: str, details: Details
    ) -> Entry:
        state = self._state
        if not form:
            position = state.position(state.point(details.get("after")))
            for part in ids:
                if state.position(state.words[part].after) > position:
                    raise GlossoError(f"{state.label(part)} did not yet exist at that point.")
        links = tuple(Link(kind, part) for part in ids)
        return self._new("Add", Word("new", form and forms.tidy(form), links=links), gloss, details)

    def _new(self, verb: str, word: Word, gloss: Senses, details: Details) -> Entry:
        state = self._state
        word = checked(detailed(state, replace(word, after=state.now), gloss, details))
        word = replace(word, id=state.tree.new_id("w"))
        with state.editing(f"{verb} {self._named(word)}"):
            state.put_words([word])
        return Entry(state, word.id)

    def _put(self, verb: str, word: Word) -> Entry:
        word = checked(word)
        with self._state.editing(f"{verb} {self._named(word)}"):
            self._state.put_words([word])
        return Entry(self._state, word.id)

    @staticmethod
    def _named(word: Word) -> str:
        return f"‘{word.senses[0].gloss}’" if word.senses else word.form or word.id

    def _require_own(self, word: Word) -> None:
        if word.id not in self._state.own:
            cause = f"{self._state.label(word.id)} was made in {self._state.owner(word.id).title}."
            raise GlossoError(cause, hint="Say there what it is made of.")

    def _descends(self, word_id: str, ancestor: str) -> bool:
        """By way of loans too, which may lead out to a sister and back."""
        tree = self._state.tree
        seen, pending = set(), [word_id]
        while pending:
            if (part := pending.pop()) not in seen:
                seen.add(part)
                word = next(each.own[part] for each in tree if part in each.own)
                pending += word.parts + ([word.loan.word] if word.loan and word.loan.word else [])
        return ancestor in seen
