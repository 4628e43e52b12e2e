"""Finding, naming and reading saved games."""

from __future__ import annotations

import itertools
import re
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from glosso.errors import FileError, GlossoError, Place
from glosso.files import read_bytes, write_whole
from glosso.games.catalogue import GAMES, find_game
from glosso.games.kit.log import Header, LogReader
from glosso.games.kit.match import Match
from glosso.games.kit.seats import present

FOLDER = Path("games")
ENDING = ".jsonl"


def read_game(path: Path, seen: Callable[[Match], None] | None = None) -> tuple[Match, LogReader]:
    log = LogReader(read_bytes(path), str(path))
    return Match.replay(find_game(log.header.game, Place(str(path), 1)), log, seen), log


def _header_of(path: Path) -> Header | None:
    """Of a game or a class, from its first line alone. None if that cannot be read."""
    try:
        with (table_path(path, 0) if path.is_dir() else path).open("rb") as file:
            return LogReader(file.readline(65536), str(path)).header
    except (OSError, GlossoError):
        return None


def game_in(path: Path) -> str | None:
    header = _header_of(path)
    return header.game if header else None


def new_path(game: str, folder: bool, within: Path = FOLDER) -> Path:
    name = f"{game}-{time.strftime('%Y-%m-%d-%H%M')}"
    return unused(within / (f"{name}-class" if folder else name + ENDING))


def mark_of(path: Path) -> str:
    """Tells a game from the others in its folder, and from a later one of the same name."""
    header = _header_of(path)
    return f"{path.name}/{header.seed if header else ''}"


def where_play_stopped(path: Path) -> Path:
    """The unfinished game to which a group went on from this one, or else this one."""
    sequels = {
        header.follows: other
        for other in sorted(_saved_in(path.parent), key=_saved_at)
        if (header := _header_of(other))
    }
    last = path
    while (mark := mark_of(last)) in sequels:
        last = sequels.pop(mark)
    went_on = last != path and _glance(path).get("finished")
    return last if went_on and _glance(last).get("finished") is False else path


def _saved_in(folder: Path) -> list[Path]:
    named = (path for game in GAMES for path in folder.glob(f"{game}-*"))
    return [path for path in named if path.suffix == ENDING or path.is_dir()]


def table_path(folder: Path, table: int) -> Path:
    return folder / f"table-{table + 1}{ENDING}"


def game_files(path: Path) -> list[Path]:
    """A game's file, or the files in a class's folder, in the order of their tables."""
    if not path.is_dir():
        return [path]
    found = [re.fullmatch(r"table-([0-9]{1,3})", file.stem) for file in path.glob(f"*{ENDING}")]
    count = max((int(name[1]) for name in found if name), default=0)
    if not count:
        raise FileError("This folder holds no class's tables.", str(path), "Name a game's file.")
    return [table_path(path, table) for table in range(count)]


def unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(other for other in itertools.chain([path], numbered) if not other.exists())


def recent(game: str, count: int = 6) -> list[dict[str, object]]:
    """Lines for the set-up screen: the newest saved games, and the game that the last led to."""
    saved = sorted(_saved_in(FOLDER), key=_saved_at, reverse=True)
    own = [path for path in saved if path.name.startswith(f"{game}-")][:count]
    paths = dict.fromkeys([*map(where_play_stopped, own[:1]), *own])
    return [
        {"file": path.name, "saved": _saved_at(path), **_glance(path)}
        | {"title": "" if path in own else GAMES[path.name.partition("-")[0]].title}
        for path in paths
    ]


def _saved_at(path: Path) -> float:
    return path.lstat().st_mtime


def _glance(path: Path) -> dict[str, object]:
    try:
        tables = [read_game(file)[0].status for file in game_files(path)]
    except GlossoError as error:
        return {"problem": str(error)}
    names = [status.seats[seat].name for status in tables for seat in present(status.seats)]
    return {
        "players": names if len(tables) == 1 else [f"A class of {len(names)}"],
        "turns": max(status.turns for status in tables),
        "finished": all(status.finished for status in tables),
    }


def write_keepsakes(
    match: Match, beside: Path, earlier: Mapping[Path, bytes] | None
) -> dict[Path, bytes]:
    """Each file, and what the game has for it. `earlier` is None for a game that was opened over.

    A game that ends again replaces the files of its `earlier` ending, unless the group has gone
    on working in them. No other file is ever replaced.
    """
    files = {}
    for ending, content in match.game.keepsakes(match.view(None)).items():
        path = beside.with_suffix(ending)
        data = content.encode() if isinstance(content, str) else content
        if earlier is None and ending == ".apkg" and path.exists():
            from glosso.formats.anki import same_notes  # Slow to import, and seldom needed.

            data = saved if same_notes(saved := read_bytes(path), data) else data
        untouched = [
            own
            for own, old in (earlier or {}).items()
            if own.suffix == ending and own.exists() and read_bytes(own) == old
        ]
        if untouched:
            path = untouched[0]
        elif path == beside or (earlier is not None and path.exists() and read_bytes(path) != data):
            path = unused(path)
        if untouched or not path.exists():
            write_whole(path, data)
        files[path] = data
    return files
