"""Bringing a reading into a language: first a plan to look at, then all of it or none."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import PurePath
from typing import Any

from msgspec.structs import replace

from glosso.errors import GlossoError
from glosso.files import PathLike, decode
from glosso.formats.checks import exported_as
from glosso.formats.columns import field_name
from glosso.formats.inference import likely_sounds
from glosso.formats.matching import Matching, check_in
from glosso.formats.orthography import affricates_in
from glosso.formats.reading import read
from glosso.formats.records import Note, Progress, Reading, Record, tracked
from glosso.formats.respelling import respelt
from glosso.formats.updates import Comparison, Update, edit_words, make_sound
from glosso.language import Entry, Language, NewWord
from glosso.language.forms import fault_in, key
from glosso.language.model import START
from glosso.language.storage import in_bulk
from glosso.phonology import Inventory, cutter
from glosso.wording import counted, quoted

_OUR_ID = re.compile("w[0-9]{1,9}")
_BATCH = 5000


def plan_import(
    reading: Reading,
    language: Language,
    *,
    spelling: str | None = None,
    progress: Progress | None = None,
) -> Plan:
    """What importing would do. The language is not touched until the plan is applied.

    `spelling` has the rules that give their sounds to words that the file only spells.
    """
    with in_bulk():
        return Plan(reading, language, spelling, progress)


def load(
    source: PathLike | bytes, name: str = "", *, progress: Progress | None = None, **options: Any
) -> Language:
    """A new language from a dictionary in any format, or from a `.glosso` file."""
    is_data = isinstance(source, bytes)
    if PurePath(name or ("" if is_data else str(source))).suffix.lower() == ".glosso":
        if isinstance(source, bytes):
            return Language.from_text(decode(source, name), name)
        return Language.load(source)
    spelling = options.pop("spelling", None)
    reading = read(source, name, progress=progress, **options)
    language = Language(default_name(reading))
    plan = plan_import(reading, language, spelling=spelling, progress=progress)
    plan.apply(sounds=plan.declares_sounds, progress=progress)
    return language


def default_name(reading: Reading) -> str:
    path = PurePath(reading.source.encode("utf-8", "replace").decode())
    return reading.name or (path.parent.name if reading.kind == "CLDF" else "") or path.stem


class Plan:
    """The words that an import adds and the changes that it makes. It never removes a word."""

    def __init__(
        self, reading: Reading, language: Language, spelling: str | None, progress: Progress | None
    ) -> None:
        self._records, self.spelling, notes = respelt(reading, language, spelling, progress)
        self._reading, self._language, self._revision = reading, language, language.revision
        self.added: list[Record] = []
        self.updated: list[Update] = []
        self.unchanged = 0
        self.report: list[Note] = [*reading.report, *notes]
        self._points = {START, *(change.id for change in language.history)}
        self._words: list[tuple[str | None, NewWord]] = []
        self._ids: dict[str, str] = {}
        self._rootless = 0

        entries = list(language.lexicon)
        self._lost = {entry.id for entry in language.lexicon.lost}
        matching = Matching(self._records, entries + list(language.lexicon.lost))
        names = [field_name(each.heading) for each in reading.columns if each.role == "field"]
        comparison = Comparison(names, self._points, self.report)
        for index, record in enumerate(tracked(self._records, "Comparing", progress)):
            if (entry := matching.found.get(index)) is None:
                self._add(record, matching.is_ours)
                continue
            self._ids[record.key] = entry.id
            if entry.id in self._lost:
                self._note("skipped", record, f"{quoted(entry.form)} has dropped out of use.")
            elif (update := comparison.update(record, entry, index in matching.by_id)).changes:
                self.updated.append(update)
            else:
                self.unchanged += 1
        self._report_likenesses(entries)
        if self._rootless:
            cause = (
                f"The sheet's history is not here, so {counted(self._rootless, 'word')} enter now"
            )
            self.report.append(Note("changed", "", f"{cause}, with the root kept as a field."))

    def __repr__(self) -> str:
        return f"<Plan: {self.summary}>"

    def _repr_html_(self) -> str:
        from glosso.formats.previews import draw_plan

        return draw_plan(self)

    @property
    def summary(self) -> str:
        return (
            f"{len(self.added):,} new, {len(self.updated):,} updated, {self.unchanged:,} unchanged"
        )

    @property
    def declares_sounds(self) -> bool:
        """Whether the inventory or templates are the file's own, and not inferred."""
        return bool(self._reading.inventory or self._reading.templates)

    @property
    def inventory(self) -> str:
        """The sounds that the file declares, or else those of its words and the language's."""
        return " ".join(self._reading.inventory or self._inferred[0])

    @property
    def templates(self) -> list[str]:
        declared = self._reading.templates
        return list(declared.shapes) if declared else self._inferred[1]

    @property
    def _symbols(self) -> dict[str, str | None]:
        is_new = self.spelling != self._language.spelling.text
        units = dict.fromkeys(affricates_in(self.spelling) if is_new else ())
        return units | self._language.symbols | self._reading.symbols

    @cached_property
    def _inferred(self) -> tuple[list[str], list[str]]:
        language = self._language
        forms = [entry.form for entry in language.lexicon] + [each.form for each in self.added]
        sounds, shapes = likely_sounds(forms, cutter(self._symbols))
        own = language.inventory
        return [*map(str, own), *(sound for sound in sounds if sound not in own)], shapes

    def _note(self, kind: Any, record: Record, text: str) -> None:
        self.report.append(Note(kind, record.where, text))

    def _add(self, record: Record, sheet_is_ours: bool) -> None:
        form, after, fields, id_ = record.form, None, record.fields, ""
        if (cells := record.cells) is not None:
            root, point = cells.get("root", "").strip(), cells.get("after", "")
            root = "" if fault_in(root) else root
            if not form and not root:
                self._note("skipped", record, f"It has no word: {quoted(record.gloss)}.")
                return
            record, fields = self._without_leftovers(record, cells), dict(fields)
            check = check_in(record)
            copied = (
                form and exported_as(check, "root", root) and not exported_as(check, "form", form)
            )
            placed = sheet_is_ours and (point in self._points or (not point and root != form))
            if root and not copied and (placed or not form):
                form, after = root, point if point in self._points else START
            elif root and not copied and key(root) != key(form):
                fields.setdefault("root", root)
                self._rootless += 1
            if cells.get("etymology") and not copied:
                fields.setdefault("etymology", cells["etymology"])
            if _OUR_ID.fullmatch(cells.get("id", "")):
                id_ = cells["id"]
            elif cells.get("id"):
                fields.setdefault("id", cells["id"])
        word = NewWord(
            form,
            record.senses,
            part_of_speech=record.part_of_speech,
            tags=record.tags,
            notes=record.notes,
            fields=fields,
            spelling=record.spelling,
            loan=record.loan,
            id=id_,
        )
        self._words.append((after, word))
        self.added.append(record)

    def _without_leftovers(self, record: Record, cells: dict[str, str]) -> Record:
        """A spelling is not the word's own if the rules give it, or a copied row brought it."""
        check, spelling = check_in(record), " ".join(record.spelling.split())
        stale = exported_as(check, "spelling", record.spelling) and not exported_as(
            check, "form", record.form
        )
        if (
            stale
            or spelling == record.form
            or (record.form and spelling == self._language.spell(record.form))
        ):
            spelling = ""
        return replace(record, spelling=spelling)

    def _report_likenesses(self, entries: list[Entry]) -> None:
        """Homonyms are kept apart, but they may be slips, so the user hears of them."""
        existing = {key(entry.form): entry for entry in entries}
        seen: dict[tuple[object, ...], Record] = {}
        for record in self.added:
            same = record.form, record.senses, record.part_of_speech, record.language
            if (first := seen.setdefault(same, record)) is not record:
                cause = f"{quoted(record.form)} has the form and gloss of {first.where}."
                self._note("note", record, f"{cause} Both are kept.")
            elif existing and (entry := existing.get(key(record.form))):
                cause = f"{quoted(record.form)} sounds like {entry.id}, {quoted(entry.gloss)}."
                self._note("note", record, f"{cause} It is added as another word.")

    def apply(self, *, sounds: bool = False, progress: Progress | None = None) -> None:
        """Make the changes, as one step to undo. `sounds` accepts the inventory and templates."""
        language, reading = self._language, self._reading
        if language.revision != self._revision:
            raise GlossoError(
                "The language has changed since this plan was made.", hint="Plan again."
            )
        inventory, templates = (self.inventory, self.templates) if sounds else ("", [])
        told = len(self.report)
        try:
            with in_bulk(), language.transaction(f"Import {PurePath(reading.source).name}"):
                if not len(language.lexicon):
                    self._describe()
                if sounds:
                    self._set_sounds(inventory, templates)
                if self.spelling not in ("", language.spelling.text):
                    language.spelling = self.spelling
                edit_words(language, self.updated)
                self._link(self._enter(progress))
        except BaseException:
            del self.report[told:]
            raise
        if progress:
            progress("Adding words", len(self._words), len(self._words))

    def _enter(self, progress: Progress | None) -> list[str]:
        ids, groups = [""] * len(self._words), defaultdict(list)
        # Words that bring their ids go first, so that no new id takes one of theirs.
        for index, (after, word) in enumerate(self._words):
            groups[not word.id, after].append(index)
        done = 0
        for (_, after), indices in sorted(groups.items(), key=lambda group: group[0][0]):
            for start in range(0, len(indices), _BATCH):
                if progress:
                    progress("Adding words", done, len(ids))
                batch = indices[start : start + _BATCH]
                made = self._language.lexicon.add_many(
                    [self._words[n][1] for n in batch], after=after
                )
                for index, id_ in zip(batch, made, strict=True):
                    ids[index] = id_
                done += len(batch)
        rooted = zip(ids, self._words, self.added, strict=True)
        make_sound(
            self._language, {id_: r.form for id_, (after, _), r in rooted if after and r.form}
        )
        return ids

    def _link(self, ids: list[str]) -> None:
        known = self._ids | {record.key: id_ for record, id_ in zip(self.added, ids, strict=True)}
        for record in self._reading.records:
            parents = dict.fromkeys(record.parents) if record.parents else ()
            for parent in parents if record.key in known else ():
                if parent not in known:
                    self._note("skipped", record, "Its etymology names a word that is not there.")
                    continue
                try:
                    kind: Any = "compound" if len(parents) > 1 else "derivation"
                    self._language.lexicon.link(known[record.key], known[parent], kind)
                except GlossoError as error:
                    self._note("skipped", record, f"A part of its etymology. {error.cause}")

    def _describe(self) -> None:
        """An empty language takes what the file says of the language as a whole."""
        language, reading = self._language, self._reading
        if reading.name and not language.name:
            language.name = reading.name
        if reading.notes and not language.notes:
            language.notes = reading.notes
        if reading.alphabet and not language.alphabet.text:
            self._attempt(
                "alphabet", lambda: setattr(language, "alphabet", " ".join(reading.alphabet))
            )

    def _set_sounds(self, inventory: str, templates: list[str]) -> None:
        language, reading = self._language, self._reading
        sounds = Inventory(inventory, self._symbols) if inventory else None
        language.set_sounds(sounds, reading.templates or templates or None)
        if reading.banned:
            self._attempt(
                "banned clusters", lambda: setattr(language, "banned", " ".join(reading.banned))
            )
        if reading.weights:
            self._attempt("weights", lambda: setattr(language, "weights", reading.weights))

    def _attempt(self, what: str, action: Callable[[], None]) -> None:
        try:
            action()
        except GlossoError as error:
            self.report.append(Note("skipped", what, error.cause))
