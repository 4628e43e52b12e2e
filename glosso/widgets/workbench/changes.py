"""The rule editor, and what its rules do."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from glosso import analysis
from glosso.changes import SoundChanges
from glosso.changes.catalogue import catalogue
from glosso.changes.recognition import recognise
from glosso.errors import GlossoError
from glosso.table.device import Json
from glosso.widgets.workbench.advice import UNMARKING, advice
from glosso.widgets.workbench.answers import derived, fault, point_before
from glosso.widgets.workbench.desk import Desk

_MOST_WARNINGS, _MOST_OUTLINED = 20, 6


def add(desk: Desk) -> str:
    history = desk.language.history
    return history.add("", notation=history[-1].notation if len(history) else "textbook").id


def rename(desk: Desk, change: str, name: str) -> None:
    desk.language.history.edit(change, name=name.strip())


def switch(desk: Desk, change: str, on: bool) -> None:
    desk.language.history.switch(change, on)


def move(desk: Desk, change: str, after: str) -> None:
    desk.language.history.move(change, after=after)


def remove(desk: Desk, change: str) -> None:
    desk.language.history.remove(change)


def write(desk: Desk, change: str, text: str, notation: str, burst: str) -> Json:
    """Rules that cannot be read change nothing, so the last good result stands."""
    try:
        with desk.language.transaction("Edit the rules", merge=burst):
            desk.language.history.edit(change, text, notation=notation)
    except GlossoError as error:
        pasted = len(set(text.split("\n")) - set(desk.language.history[change].lines)) > 1
        return {"problem": fault(error) | {"fits": _notation_of(text) if pasted else None}}
    return {}


def _notation_of(text: str) -> str | None:
    # SCA² passes over any line that it cannot read, so it would take anything with arrows too.
    for notation in ("textbook", "lexurgy") if ">" in text else ("sca2", "textbook"):
        with suppress(GlossoError):
            if SoundChanges.parse(text, notation).rules:
                return notation
    # Rules with a mistake fit none, but their lines may still show what they are written in.
    return None if (likeliest := recognise(text)) == "textbook" else likeliest


def outline(desk: Desk) -> list[Json]:
    """Each stage's first few rules."""
    history = desk.language.history
    return [
        {"id": each.id, "rules": [rule.name for rule in history.rules(each)[:_MOST_OUTLINED]]}
        for each in history
    ]


def rules(desk: Desk, change: str) -> Json:
    history = desk.language.history
    names = ("number", "name", "line", "last_line", "on", "touched")
    return {
        "text": history[change].rules,
        "rules": [{name: getattr(rule, name) for name in names} for rule in history.rules(change)],
        "edited": desk.language.last_edit.count,
    }


def _landing(desk: Desk, change: str, rule: int) -> Json:
    history = desk.language.history
    return {"text": history[change].rules, "line": history.rules(change)[rule - 1].line}


def switch_rule(desk: Desk, change: str, rule: int, on: bool) -> Json:
    desk.language.history.switch(change, on, rule=rule)
    return _landing(desk, change, rule)


def move_rule(desk: Desk, change: str, rule: int, to: int) -> Json:
    desk.language.history.move_rule(change, rule, to=to)
    return _landing(desk, change, to)


def page(desk: Desk, change: str, only: str, **query: Any) -> Json:
    language = desk.language
    if only == "touched":
        query["touched_by"] = change
    elif only.startswith("rule:"):
        query["touched_by"] = change, int(only.removeprefix("rule:"))
    elif only == "homophones":
        groups = language.history.effect(change).homophones
        query |= {"ids": [entry.id for group in groups for entry in group], "sort": "form"}
    elif only == "failed":
        query["ids"] = [each.entry.id for each in language.history.effect(change).failed]
    elif only:
        query["only"] = only
    found = language.lexicon.page(sort=query.pop("sort", "added"), **query)
    previous = point_before(language, change)
    failed = {
        # The word itself is in the cell before.
        each.entry.id: re.sub(r"^“[^”]*” ", "", each.problem)
        for each in language.history.effect(change).failed
    }
    rows = [
        {
            "id": row.id,
            "form": row.form,
            "spelling": row.spelling,
            "gloss": row.gloss,
            "was": row.was,
        }
        | {"before": entry.form_at(previous), "after": entry.form_at(change)}
        | {"problem": failed.get(row.id)}
        for row in found.rows
        for entry in [language.lexicon[row.id]]
    ]
    spelt = bool(language.spelling) or language._romanized
    return {"total": found.total, "start": found.start, "rows": rows, "spelt": spelt}


def effect(desk: Desk, change: str) -> Json:
    found = desk.language.history.effect(change)
    return {
        "homophones": len(found.homophones),
        "failed": len(found.failed),
        "warnings": [*advice(desk.language, change), *map(fault, found.warnings[:_MOST_WARNINGS])],
        "before": list(map(str, found.inventory_before)),
        "after": list(map(str, found.inventory_after)),
        "gained": list(map(str, found.gained)),
        "lost": list(map(str, found.lost)),
    }


def unmark(desk: Desk, change: str) -> None:
    """A stage before this one, so that the ancestor's words keep their marks."""
    language = desk.language
    with language.transaction("Take out stress marks and syllable breaks"):
        before = point_before(language, change)
        language.history.add(UNMARKING, "Marks out", notation="lexurgy", after=before)


def try_word(desk: Desk, change: str, form: str) -> Json:
    """What this stage and the later ones would make of a word that is not in the lexicon."""
    copy = desk.language.copy()
    entry = copy.lexicon.add(form.strip(), "", after=point_before(copy, change))
    return derived(entry, "as you typed it") | {"spelling": entry.spelling}


def why_not(desk: Desk, word: str, change: str, rule: int) -> Json:
    found = analysis.why_not_in(desk.language, word, change, rule)
    return {"applied": found.applied, "text": str(found)}


def attested(desk: Desk, search: str, every: bool) -> list[object]:
    found = catalogue().search(search) if search.strip() else catalogue()
    return [{"change": each} for each in found] if every else list(found.affecting(desk.language))


def add_attested(desk: Desk, change: str, attested: str) -> Json:
    """It goes at the end of the stage, or after a stage that is in another notation."""
    history = desk.language.history
    stage, chosen = history[change], next(each for each in catalogue() if each.id == attested)
    with desk.language.transaction(f"Add {chosen.name}"):
        if stage.notation == "textbook":
            lines = [stage.rules.rstrip(), f"; {chosen.name}, as in {chosen.language}", chosen.rule]
            history.edit(change, "\n".join(filter(None, lines)))
        else:
            history.add(chosen.rule, chosen.name, after=change)
    return {"text": history[change].rules, "line": len(history[change].lines)}
