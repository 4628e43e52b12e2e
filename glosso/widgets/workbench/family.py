"""The family tree, cognates and etymologies."""

from __future__ import annotations

from glosso.table.device import Json
from glosso.widgets.workbench.desk import Desk


def show(desk: Desk, language: str) -> None:
    desk.show(language)


def add_daughter(desk: Desk, name: str, parent: str | None = None) -> None:
    """She starts with an empty stage, ready for her rules."""
    mother = desk.language if parent is None else desk.language.family[parent]
    with desk.language.transaction(f"Add the daughter {name.strip()}"):
        daughter = mother.add_daughter(name.strip())
        if not len(daughter.history):
            daughter.history.add("")
    desk.show(daughter.id)


def rename(desk: Desk, name: str) -> None:
    desk.language.name = name.strip()


def remove(desk: Desk) -> None:
    if (parent := desk.language.parent) is not None:
        parent.remove_daughter(desk.language)
        desk.show(parent.id)


def sizes(desk: Desk) -> Json:
    family = desk.language.family
    return {each.id: {"words": len(each.lexicon), "stages": len(each.history)} for each in family}


def cognates(desk: Desk, search: str, start: int, count: int) -> Json:
    found = desk.language.family.cognates(search, start=start, count=count)
    rows = [
        {"id": row.id, "gloss": row.gloss, "cells": [cell and cell._asdict() for cell in row.cells]}
        for row in found.rows
    ]
    return {"total": found.total, "start": start, "languages": found.languages, "rows": rows}


def etymology(desk: Desk, word: str, language: str | None) -> Json:
    found = desk.language.family.etymology(word, language)
    return {
        "nodes": [node._asdict() for node in found.nodes],
        "edges": found.edges,
        "complete": found.complete,
    }
