"""What an imported record would alter in the word that it matches."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from unicodedata import normalize

from glosso.formats.cells import senses_of
from glosso.formats.checks import check_of, exported_as, exported_with
from glosso.formats.columns import cells_of, field_heading
from glosso.formats.matching import check_in, has_had
from glosso.formats.records import Note, Record
from glosso.language import Entry, Language, Sense
from glosso.language.forms import fault_in, key
from glosso.wording import quoted


class Difference(NamedTuple):
    what: str
    old: str
    new: str


@dataclass
class Update:
    """The changes to one word."""

    id: str
    label: str
    changes: list[Difference] = field(default_factory=list)
    _details: dict[str, Any] = field(default_factory=dict, repr=False)
    # How the word must sound when all is done.
    _form: str = field(default="", repr=False)

    def __str__(self) -> str:
        said = (f"{what} {quoted(old)} → {quoted(new)}" for what, old, new in self.changes)
        return f"{quoted(self.label)[1:-1]}: {', '.join(said)}"

    def _set(self, name: str, value: object, old: str, new: str, what: str = "") -> None:
        self._details[name] = value
        self.changes.append(Difference(what or name.replace("_", " "), old, new))


def edit_words(language: Language, updates: list[Update]) -> None:
    for update in updates:
        if update._details:
            language.lexicon.edit(update.id, **update._details)
    make_sound(language, {update.id: update._form for update in updates if update._form})


def make_sound(language: Language, forms: dict[str, str]) -> None:
    """A word that the history would not bring to its form is pinned to it."""
    lexicon = language.lexicon
    for word in [word for word, form in forms.items() if key(lexicon[word].form) != key(form)]:
        lexicon.pin(word, forms[word])


class Comparison:
    """`field_names` are the sheet's own columns, and `points` the ids in the language's history."""

    def __init__(
        self, field_names: Collection[str], points: Collection[str], report: list[Note]
    ) -> None:
        self._field_names, self._points, self._report = field_names, points, report

    def update(self, record: Record, entry: Entry, by_id: bool) -> Update:
        label = entry.form + (f" ‘{entry.senses[0].gloss}’" if entry.senses else "")
        update = Update(entry.id, label)
        if by_id and record.cells is not None:
            self._row(record, record.cells, entry, update)
        else:
            self._additions(record, entry, update, by_id)
        return update

    def _row(self, record: Record, cells: dict[str, str], entry: Entry, update: Update) -> None:
        """A row of our own sheet. Each edited cell counts, even an emptied one."""
        check = check_in(record)
        fields = {field_heading(name): cell for name, cell in record.fields.items()}
        if check == check_of(cells | fields) and cells.get("after", entry.after) == entry.after:
            return
        now = cells_of(entry)
        edited = {
            role
            for role, cell in cells.items()
            if cell != (ours := now.get(role, cell))
            and not exported_as(check, role, cell)
            and normalize("NFC", cell) != normalize("NFC", ours)
        }
        if edited & {"gloss", "definition"}:
            senses = _resensed(record, entry, edited)
            for role in sorted(edited & {"gloss", "definition"}, reverse=True):
                update._set("gloss", senses, now[role], cells[role], role)
            if senses == entry.senses:
                update.changes.clear()
        for role in ("part_of_speech", "notes"):
            if role in edited:
                update._set(role, cells[role], now[role], cells[role])
        if "tags" in edited and record.tags != entry.tags:
            update._set("tags", record.tags, now["tags"], cells["tags"])
        # With no checksum, a spelling that is an old form of the word may be stale.
        if "spelling" in edited and (check or not has_had(entry, cells["spelling"])):
            spelling = " ".join(cells["spelling"].split())
            if spelling != entry.spelling and (spelling or entry.own_spelling):
                update._set("spelling", spelling, now["spelling"], spelling)
        self._history(record, cells, entry, edited, update)
        if not exported_with(check, fields):
            self._fields(dict.fromkeys(self._field_names, "") | record.fields, entry, update)

    def _history(
        self, record: Record, cells: dict[str, str], entry: Entry, edited: set[str], update: Update
    ) -> None:
        root, after = cells.get("root", "").strip(), cells.get("after", "")
        if "root" in edited and root and not fault_in(root):
            if key(root) != key(entry.root):
                update._set("root", root, entry.root, root)
        elif "root" in edited:
            self._keep(record, f"{quoted(root)} cannot be a root, so {quoted(entry.root)} stays.")
        if "after" in edited and after in self._points:
            update._set("after", after, entry.after, after, "entered after")
        elif "after" in edited and after:
            self._keep(record, f"There is no change {quoted(after)}, so the word enters as before.")
        if "etymology" in edited and not update.changes and not check_in(record):
            self._keep(record, "Its etymology differs, but that column is not read.")
        if "form" not in edited or key(record.form) == key(entry.form):
            return
        unmoved = exported_as(check_in(record), "form", entry.form)
        if not record.form:
            self._keep(record, f"Its form is blank, so {quoted(entry.form)} stays.")
        elif has_had(entry, record.form) and not unmoved:
            self._keep(record, f"{quoted(record.form)} has since become {quoted(entry.form)}.")
        else:
            self._reform(record, entry, update)

    @staticmethod
    def _reform(record: Record, entry: Entry, update: Update) -> None:
        """A word with no past is corrected. One with a past keeps it, and becomes irregular."""
        update._form = record.form
        has_past = len(entry.forms) > 1 or bool(entry.pins) or entry.origin == "inherited"
        # With no checksum, the row's old root would pass for an edit when it is imported again.
        has_past = has_past or (bool((record.cells or {}).get("root")) and not check_in(record))
        what = "form (irregular)" if has_past and "root" not in update._details else "form"
        update.changes.insert(0, Difference(what, entry.form, record.form))
        if not has_past:
            update._details.setdefault("root", record.form)

    def _keep(self, record: Record, text: str) -> None:
        self._report.append(Note("note", record.where, text))

    def _additions(self, record: Record, entry: Entry, update: Update, by_id: bool) -> None:
        """Another tool's file knows less than the language does, so it erases nothing."""
        if record.senses:
            known = {sense.gloss: sense for sense in entry.senses}
            given = tuple(s if s.definition else known.get(s.gloss, s) for s in record.senses)
            senses = given if by_id or record.gloss == entry.gloss else _united(entry, given)
            if (gloss := "; ".join(sense.gloss for sense in senses)) != entry.gloss:
                update._set("gloss", senses, entry.gloss, gloss)
            elif (defined := _definitions(senses)) not in ("", _definitions(entry.senses)):
                update._set("gloss", senses, _definitions(entry.senses), defined, "definition")
        for name in ("part_of_speech", "notes"):
            if (value := getattr(record, name)) and value != getattr(entry, name):
                update._set(name, value, getattr(entry, name), value)
        if (tags := tuple(dict.fromkeys(entry.tags + record.tags))) != entry.tags and record.tags:
            update._set("tags", tags, ", ".join(entry.tags), ", ".join(tags))
        spelt = record.spelling and record.spelling not in (record.form, entry.spelling)
        if spelt and not exported_as(check_in(record), "spelling", record.spelling):
            update._set("spelling", record.spelling, entry.spelling, record.spelling)
        if by_id and not has_had(entry, record.form):
            self._reform(record, entry, update)
        self._fields(record.fields, entry, update)

    @staticmethod
    def _fields(given: dict[str, str], entry: Entry, update: Update) -> None:
        fields = dict(entry.fields)
        for name, value in given.items():
            if value != (old := fields.get(name, "")):
                fields[name] = value
                if not value:
                    del fields[name]
                update._set("fields", fields, old, value, name)


def _definitions(senses: tuple[Sense, ...]) -> str:
    return " | ".join(sense.definition for sense in senses if sense.definition)


def _resensed(record: Record, entry: Entry, edited: set[str]) -> tuple[Sense, ...]:
    """The senses after an edit to the gloss, the definition or both."""
    cells = record.cells or {}
    if "definition" in edited:
        return senses_of(cells["gloss"] if "gloss" in edited else entry.gloss, cells["definition"])
    new = [sense.gloss for sense in senses_of(cells["gloss"])]
    # A definition stays with its gloss, or else goes to the gloss that took its place.
    kept = {sense.gloss: sense.definition for sense in entry.senses if sense.gloss in new}
    freed = [sense.definition for sense in entry.senses if sense.gloss not in kept][::-1]
    return tuple(
        Sense(gloss, kept[gloss] if gloss in kept else freed.pop() if freed else "")
        for gloss in new
    )


def _united(entry: Entry, given: tuple[Sense, ...]) -> tuple[Sense, ...]:
    """The word's senses, then the new ones. A sense that it has lost does not come back."""
    senses = {sense.gloss.casefold(): sense for sense in entry.senses}
    lost = {sense.gloss.casefold() for shift in entry.shifts for sense in shift.earlier}
    for sense in given:
        if (gloss := sense.gloss.casefold()) in senses:
            senses[gloss] = Sense(senses[gloss].gloss, sense.definition or senses[gloss].definition)
        elif gloss not in lost:
            senses[gloss] = sense
    return tuple(senses.values())
