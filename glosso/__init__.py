"""Glosso: a workbench for inventing languages. Names load on first use."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from glosso.errors import GlossoError
from glosso.lazy import on_first_use

if TYPE_CHECKING:
    from glosso.changes import SoundChanges
    from glosso.language import Language
    from glosso.phonology import Inventory, Templates, from_xsampa, segments
    from glosso.widgets.games import glossotechnia, league, ludica, miu
    from glosso.widgets.teaching.lesson import lesson
    from glosso.widgets.teaching.seminar import seminar
    from glosso.widgets.teaching.student import exercises
    from glosso.widgets.workbench import workbench

__all__ = [
    "GlossoError",
    "Inventory",
    "Language",
    "SoundChanges",
    "Templates",
    "exercises",
    "from_xsampa",
    "glossotechnia",
    "league",
    "lesson",
    "ludica",
    "miu",
    "segments",
    "seminar",
    "workbench",
]

__getattr__, __dir__ = on_first_use(
    __name__,
    {
        "changes": "SoundChanges",
        "language": "Language",
        "phonology": "Inventory Templates from_xsampa segments",
        "widgets.games": "glossotechnia league ludica miu",
        "widgets.teaching.lesson": "lesson",
        "widgets.teaching.seminar": "seminar",
        "widgets.teaching.student": "exercises",
        "widgets.workbench": "workbench",
    },
    modules=("analysis", "changes", "formats", "language", "phonology", "speech", "teaching"),
)


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext glosso` gives the `%%evolve` magic; so does importing Glosso inside IPython."""
    import_module("glosso.widgets.magic").register(shell)


if _shell := getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)():
    load_ipython_extension(_shell)
