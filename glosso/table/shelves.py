"""The languages that a user has to hand: the workbench's, finished games', and the samples."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from glosso.files import shipped
from glosso.table import saves

FOLDER = Path("languages")
ENDING = ".glosso"


def languages() -> list[Path]:
    return newest_first([*FOLDER.glob(f"*{ENDING}"), *Path().glob(f"*{ENDING}")])


def among_games(ending: str) -> list[Path]:
    deeper = (p for p in saves.FOLDER.glob(f"*/*{ending}") if p.parent.suffix != ".backups")
    return [*saves.FOLDER.glob(f"*{ending}"), *deeper]


def samples() -> list[Path]:
    return sorted(shipped("data", "languages").glob(f"*{ENDING}"))


def offers(count: int = 8) -> dict[str, str]:
    """A label for each of the newest languages and each sample, by its path."""
    own = newest_first([*languages(), *among_games(ENDING)])[:count]
    names = [name_in(path) for path in own]
    labels = {
        shown(path): name if names.count(name) == 1 else f"{name} ({shown(path)})"
        for path, name in zip(own, names, strict=True)
    }
    return labels | {str(path): f"{name_in(path)} (sample)" for path in samples()}


def as_offered(path: Path) -> str:
    """The path by which `offers` knows it. A sample's is whole, wherever Glosso is installed."""
    return str(path) if path in samples() else shown(path)


def newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(filter(Path.is_file, paths), key=lambda path: path.stat().st_mtime, reverse=True)


def name_in(path: Path) -> str:
    """The language's name, which stands near the top, without reading the whole file."""
    with suppress(OSError, ValueError), path.open(encoding="utf-8") as file:
        for line in file.read(400).splitlines():
            if line.startswith('  "name": '):
                return str(json.loads(line.partition(":")[2].rstrip(","))) or path.stem
    return "A game's log" if path.suffix == saves.ENDING else path.stem


def shown(path: Path) -> str:
    path, here = path.absolute(), Path.cwd().resolve()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
