"""What the student's and the lecturer's screens share."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from glosso.files import make_folder_for, write_whole
from glosso.phonology import segments
from glosso.table.device import Json
from glosso.teaching.exercise import PROSE_COLUMNS, Exercise, Verdict
from glosso.teaching.kinds.natural_class import FindClass
from glosso.widgets import keyboard
from glosso.widgets.base import FrontEnd, own_faults_told
from glosso.widgets.transfer import Transfer

_SIGNS = {">": "becomes", "/": "where", "_": "the sound’s place", "#": "a word’s edge"}
_SIGNS |= {"∅": "nothing", "₀": "any number"}


def home() -> Path:
    """The folder of Glosso's notebooks. A lesson runs one below it."""
    here = Path.cwd()
    return here.parent if here.name == "lessons" else here


def keep(path: Path, content: str | bytes) -> None:
    make_folder_for(path)
    write_whole(path, content)


class Screen(FrontEnd):
    """A request of the type `check` goes to the method `_on_check`."""

    styles = ("workbench", "workbench-sounds", "teaching")

    def __init__(self) -> None:
        super().__init__()
        self._transfer = Transfer()

    def _bundle(self) -> Json:
        """The games' pictures would be half of what each of a lesson's screens is sent."""
        return super()._bundle() | {"pictures": {}}

    def _handle(self, request: Any) -> object:
        details = {name: value for name, value in request.items() if name != "meant"}
        kind = details.pop("type")
        with own_faults_told(kind):
            if kind.startswith("transfer."):
                return getattr(self._transfer, kind.removeprefix("transfer."))(**details)
            if kind.startswith("sounds."):
                return keyboard.xsampa() if kind == "sounds.xsampa" else self._key_groups()
            try:
                return getattr(self, f"_on_{kind}")(**details)
            finally:
                self._stale = True

    def _key_groups(self) -> Json:
        signs = [{"ipa": sign, "description": about} for sign, about in _SIGNS.items()]
        return {"Handy": [*self._handy_keys(), *signs]} | keyboard.key_groups()

    def _handy_keys(self) -> list[Json]:
        """The sounds that the keyboard puts first."""
        return []

    def _offer(self, name: str, data: bytes) -> Json:
        self._transfer.download = data
        return {"name": name, "size": len(data), "warnings": []}


def handy_keys(texts: Iterable[str]) -> list[Json]:
    """Their sounds that an ordinary keyboard lacks."""
    sounds = {sound.toneless for sound in segments(" ".join(texts)) if sound.known}
    about = {sound.ipa: sound.description for sound in sounds if not sound.ipa.isascii()}
    return [{"ipa": ipa, "description": about[ipa]} for ipa in sorted(about)]


def posed(exercise: Exercise) -> Json:
    """An exercise for the screen, with nothing that gives its answer away."""
    public = ("id", "title", "level", "prompt", "given", "columns", "options", "control")
    return {name: getattr(exercise, name) for name in (*public, "hint", "fingerprint")} | {
        "advice": exercise.guidance,
        "rows": exercise.shown_rows,
        "prose": [name in PROSE_COLUMNS for name in exercise.columns],
        "chart": exercise.chart if isinstance(exercise, FindClass) else None,
    }


def judged(exercise: Exercise, verdict: Verdict) -> Json:
    moral = exercise.moral if verdict else ""
    return msgspec.structs.asdict(verdict) | {"right": verdict.right, "moral": moral}
