"""Reading an upload, showing what it would change, and only then changing it."""

from __future__ import annotations

import re
from typing import Any

from glosso import formats
from glosso.errors import GlossoError
from glosso.table.device import Json
from glosso.widgets.workbench.desk import Desk

# What the screen calls the options that a report names.
_MENUS = {
    "sheet": "menu “Sheet”",
    "language": "menu “Which of its languages”",
    "columns": "menu “Holds”",
    "layout": "menu “Layout”",
    "header": "menu “Headings”",
    "separator": "menu “Separator”",
    "encoding": "menu “Encoding”",
}


def endings(desk: Desk) -> list[str]:
    return list(formats.READABLE)


def preview(
    desk: Desk,
    name: str,
    pasted: bool,
    token: str,
    options: dict[str, Any],
    spelling: str | None = None,
) -> Json:
    """A refusal comes with whatever the screen needs to put it right."""
    desk.held.pop("plan", None)
    known = desk.held.get("reading")
    try:
        if not known or known[0] != (token, options):
            known = desk.held["reading"] = (token, options), _read(desk, name, pasted, options)
        plan = formats.plan_import(known[1], desk.language, spelling=spelling, progress=desk.report)
    except GlossoError as error:
        earlier = _mapping(known[1]) if known and known[0][0] == token else {}
        if isinstance(error, formats.Ambiguous):
            return earlier | {
                "refusal": error.cause,
                "option": error.option,
                "choices": [_choice(error.option, each) for each in error.choices],
            }
        return earlier | {"refusal": str(error)}
    updated = [(each.label, *change) for each in plan.updated for change in each.changes]
    report = sorted(plan.report, key=lambda note: note.kind != "skipped")
    desk.held["plan"] = plan, {"added": plan.added, "updated": updated, "report": report}
    desk.held["plans"] = desk.held.get("plans", 0) + 1
    return _mapping(known[1]) | {
        "has_sounds": bool(desk.language.templates or len(desk.language.inventory)),
        "plan": {
            "number": desk.held["plans"],
            "summary": plan.summary,
            "added": len(plan.added),
            "updated": len(plan.updated),
            "report": len(plan.report),
            "skipped": sum(note.kind == "skipped" for note in plan.report),
            "spelling": plan.spelling,
            "overall": [
                note.text for note in plan.report if note.kind == "changed" and not note.where
            ],
            "inventory": plan.inventory,
            "templates": plan.templates,
        },
    }


def _choice(option: str, text: str) -> Json:
    if option == "columns":
        name = text.removesuffix("=form")
        return {"title": f"The words are in column {name}", "value": {name: "form"}}
    if option == "header":
        return {
            "title": f"Row {text} has the headings" if int(text) else "No headings",
            "value": text,
        }
    return {"title": "Every sheet" if text == "*" else text, "value": text}


def _read(desk: Desk, name: str, pasted: bool, options: dict[str, Any]) -> formats.Reading:
    data, given = desk.transfer.upload[1], dict(options)
    columns = options.get("columns", {}).items()
    given["columns"] = {int(n) if n.isdecimal() else n: role for n, role in columns} or None
    if pasted:
        return formats.read_pasted(data.decode(), progress=desk.report, **given)
    return formats.read(data, name, progress=desk.report, **given)


def _mapping(reading: formats.Reading) -> Json:
    names = (
        "name",
        "kind",
        "layout",
        "header",
        "sheet",
        "sheets",
        "separator",
        "encoding",
        "languages",
    )
    return {name: getattr(reading, name) for name in names} | {
        "columns": [column._asdict() for column in reading.columns],
        "roles": formats.ROLES,
        "layouts": formats.LAYOUTS,
    }


def page(desk: Desk, part: str, plan: int, start: int, count: int) -> Json:
    if "plan" not in desk.held:
        return {"total": 0, "start": 0, "rows": []}
    every = desk.held["plan"][1][part]

    def row(item: Any) -> Json:
        if part == "added":
            details = {"part_of_speech": item.part_of_speech, "where": item.where}
            word = {"form": item.form or item.spelling, "written": item.written or item.spelling}
            return word | {"gloss": item.gloss} | details
        if part == "report":
            text = re.sub(
                r"option `(\w+)`", lambda named: _MENUS.get(named[1], named[0]), item.text
            )
            return {"where": item.where, "text": f"{item.kind.capitalize()}: {text}"}
        return dict(zip(("label", "what", "old", "new"), item, strict=True))

    rows = [row(item) | {"id": n} for n, item in enumerate(every[start : start + count], start)]
    return {"total": len(every), "start": start, "rows": rows}


def apply(desk: Desk, sounds: bool, after: str = "", name: str = "") -> str:
    if "plan" not in desk.held:
        raise GlossoError("There is nothing to import.", hint="Choose the file again.")
    plan: formats.Plan = desk.held["plan"][0]
    lexicon = desk.language.lexicon
    with desk.language.transaction(f"Import {desk.transfer.name}"):
        had = set(lexicon) if after else set()
        plan.apply(sounds=sounds, progress=desk.report)
        if name.strip():
            desk.language.name = name.strip()
        if after:
            lexicon.edit_many([entry for entry in lexicon if entry not in had], after=after)
    for part in ("plan", "reading"):
        del desk.held[part]
    return plan.summary
