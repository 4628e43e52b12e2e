"""The lexicon table, and the words in it."""

from __future__ import annotations

from typing import Any
from unicodedata import normalize

from glosso import analysis
from glosso.errors import GlossoError
from glosso.language import Entry, Sense
from glosso.language.entry import glosses
from glosso.language.model import ShiftKind
from glosso.table.device import Json
from glosso.widgets.workbench.answers import cited, derived, items
from glosso.widgets.workbench.desk import Desk, title
from glosso.wording import counted

_MOST_LISTED = 15


def page(desk: Desk, **query: Any) -> Json:
    found = desk.language.lexicon.page(**query)
    return {"total": found.total, "start": found.start, "rows": found.rows}


def kinds(desk: Desk) -> Json:
    lexicon = desk.language.lexicon
    own = any(row.spelling != row.form for row in lexicon.page(sort="added", count=200).rows)
    coined = lexicon.page(sort="added", origin="coined", count=1).total
    return {
        "parts_of_speech": lexicon.parts_of_speech,
        "tags": lexicon.tags,
        "fields": lexicon.field_names,
        "spelt": own or bool(desk.language.spelling),
        "sourced": len(desk.language.history) > 0 or coined < len(lexicon),
    }


def suggest(desk: Desk, search: str, language: str | None) -> list[Json]:
    """A few words to pick from, exact matches first."""
    lexicon = (desk.language if language is None else desk.language.family[language]).lexicon
    near = [lexicon[row.id] for row in lexicon.page(search, count=8).rows]
    return [cited(each) for each in dict.fromkeys([*lexicon.find(search), *near])][:8]


def check(desk: Desk, form: str, spelt: bool = False) -> Json:
    """What there is to say of a word that has not been added."""
    language = desk.language
    form = language.read(form.strip()) if spelt else form.strip()
    return {
        "form": form,
        "spelling": language.spell(form),
        "reasons": language.check(form),
        "alike": [cited(each) for each in language.lexicon.find(form) if each.form == form][:3],
    }


def entry(desk: Desk, word: str) -> Json:
    found = desk.language.lexicon[word]
    plain = (
        "id form root gloss senses spelling own_spelling pronunciation part_of_speech notes after"
        " origin flags"
    )
    return {name: getattr(found, name) for name in plain.split()} | {
        "lost": bool(found.lost),
        "pinned": bool(found.pins),
        "tags": ", ".join(found.tags),
        "fields": dict(found.fields),
        "parts": list(map(cited, found.parts)),
        "earlier": [glosses(shift.earlier) for shift in found.shifts],
        "derivation": derivation(desk, word),
    }


def derivation(desk: Desk, word: str) -> Json:
    found = desk.language.lexicon[word]
    return derived(found, _origin(desk, found))


def _origin(desk: Desk, found: Entry) -> str:
    home = found.lineage[0][0] or title(desk.language)
    if loan := found.loan:
        return f"borrowed into {home} from {loan.language or 'elsewhere'} {loan.form}".strip()
    return f"as it entered {home}"


def edit(desk: Desk, word: str, **changes: Any) -> None:
    lexicon = desk.language.lexicon
    old = lexicon[word]
    if "gloss" in changes:
        definitions = {sense.gloss: sense.definition for sense in old.senses}
        typed = items(changes["gloss"], ";")
        # A gloss that was only reworded keeps its definition.
        for gloss, sense in zip(typed, old.senses, strict=False):
            if sense.gloss not in typed:
                definitions.setdefault(gloss, sense.definition)
        changes["gloss"] = [Sense(gloss, definitions.get(gloss, "")) for gloss in typed]
    if "senses" in changes:
        senses = [Sense(**sense) for sense in changes.pop("senses")]
        changes["gloss"] = [sense for sense in senses if sense.gloss or sense.definition]
    if "fields" in changes:
        fields = dict(old.fields) | changes["fields"]
        changes["fields"] = {name: text for name, text in fields.items() if text}
    lexicon.edit(word, **_read(changes))


def _read(changes: dict[str, Any]) -> dict[str, Any]:
    tags = {name: items(text, ",") for name, text in changes.items() if name.endswith("tags")}
    return changes | tags | ({"after": None} if changes.get("after") == "" else {})


def _picked(desk: Desk, which: dict[str, Any]) -> list[str]:
    """The words ticked: these `ids`, or `all` that match the query but these."""
    if not which["all"]:
        return list(which["ids"])
    left = set(which["ids"])
    return [id_ for id_ in desk.language.lexicon.page(**which["query"]).ids if id_ not in left]


def edit_many(desk: Desk, which: dict[str, Any], **changes: Any) -> None:
    desk.language.lexicon.edit_many(_picked(desk, which), **_read(changes))


def replace_in_roots(desk: Desk, which: dict[str, Any], old: str, new: str) -> int:
    """How many it alters. Their changes then apply to the new roots."""
    lexicon, old = desk.language.lexicon, normalize("NFC", old)
    if not old:
        raise GlossoError("Say what to replace.")
    found = {id_: root for id_ in _picked(desk, which) if old in (root := lexicon[id_].root)}
    with desk.language.transaction(f"Replace {old} in {counted(len(found), 'root')}"):
        for word, root in found.items():
            lexicon.edit(word, root=root.replace(old, new))
    return len(found)


def rename_field(desk: Desk, old: str, name: str) -> None:
    if not name.strip():
        raise GlossoError("A field needs a name.")
    desk.language.lexicon.rename_field(old, name.strip())


def remove_field(desk: Desk, name: str) -> None:
    desk.language.lexicon.remove_field(name)


def drop_many(desk: Desk, which: dict[str, Any]) -> None:
    desk.language.lexicon.drop_many(_picked(desk, which))


def dependents(desk: Desk, which: dict[str, Any]) -> Json:
    found = desk.language.lexicon.dependents(_picked(desk, which))
    return {"total": len(found), "some": [each._asdict() for each in found[:_MOST_LISTED]]}


def remove(desk: Desk, which: dict[str, Any]) -> None:
    desk.language.lexicon.remove_many(_picked(desk, which), force=True)


def likely_shifts(desk: Desk, word: str) -> object:
    found = (analysis.meaning_shifts(sense.gloss) for sense in desk.language.lexicon[word].senses)
    return next((each for each in found if each.shifts), {"shifts": []})


def shift(desk: Desk, word: str, gloss: str, kind: ShiftKind, after: str) -> None:
    lexicon = desk.language.lexicon
    if kind == "extend":
        lexicon.extend(word, items(gloss, ";"), after=after or None)
    else:
        lexicon.shift(word, items(gloss, ";"), kind=kind, after=after or None)


def pin(desk: Desk, word: str, form: str, after: str) -> None:
    desk.language.lexicon.pin(word, form, after=after or None)


def unpin(desk: Desk, word: str) -> None:
    desk.language.lexicon.unpin(word)


def drop(desk: Desk, word: str, after: str) -> None:
    desk.language.lexicon.drop(word, after=after or None)


def revive(desk: Desk, word: str) -> None:
    desk.language.lexicon.revive(word)


def reset(desk: Desk, word: str) -> None:
    desk.language.lexicon.reset(word)
