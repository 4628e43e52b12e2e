"""Finding the game that lesson 5 is about, and passing games from lecturer to student."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from glosso.errors import FileError, GlossoError
from glosso.files import PathLike, read_bytes
from glosso.formats.limits import Archive
from glosso.formats.packing import zipped
from glosso.games.catalogue import find_game
from glosso.games.glossotechnia.export import to_language
from glosso.games.kit.match import Match, play_out
from glosso.games.kit.seats import seat_everyone
from glosso.language import Language
from glosso.table import saves, shelves
from glosso.teaching import names, our_game
from glosso.widgets.teaching.screen import home, keep

_GAME = "glossotechnia"
_MADE = "Made in a game of Glossotechnia"
_MOST_GAMES = 40
_SEEDS = range(3, 15)


class Game(NamedTuple):
    """`path` is below Glosso's folder. It is empty for a game that is not saved there."""

    path: str
    label: str
    language: Language
    played: our_game.Played

    def claim(self, student: str) -> int:
        """How many of the student's names a player had. Most give only their first."""
        players = self.language.notes.partition(" by ")[2].replace(" and ", ",").split(",")
        own = set(names.identity(student).split())
        forms = own | {name[0] for name in own}
        given = (set(names.identity(player).split()) for player in players)
        return max((len(each) for each in given if each & own and each <= forms), default=0)


def given_game(given: PathLike | Language) -> Game:
    if isinstance(given, Language):
        return Game("", given.name, *our_game.for_study(given))
    path = Path(given).expanduser()
    language = _read(path if path.exists() else home() / path)
    return Game("", path.name, *our_game.for_study(language))


def saved_games() -> tuple[list[Game], list[str]]:
    """The newest first, and why any were passed over. A game's log and language count as one."""
    found: dict[our_game.Played, Game] = {}
    passed_over = []
    for path in _candidates():
        try:
            if _MADE in (language := _read(path)).notes:
                language, played = our_game.for_study(language)
                if played not in found:
                    by = language.notes.partition("\n")[0].removeprefix(_MADE).rstrip(".")
                    below = path.relative_to(home()).as_posix()
                    found[played] = Game(
                        below, path.stem.replace("table-", "table ") + by, language, played
                    )
        except GlossoError as error:
            passed_over.append(f"{path.name} was passed over. {error.cause}")
    return list(found.values()), passed_over


def likeliest(games: list[Game], student: str, begun: our_game.Played | None) -> Game:
    """The one whose exercises are `begun`, or else the student's own, or else the newest."""
    if begun and games and begun not in (game.played for game in games):
        games = [*games, played_by_computers()]
    return max(
        games or [played_by_computers()],
        key=lambda game: (game.played == begun, game.claim(student)),
    )


def _candidates() -> list[Path]:
    patterns = ("*", f"{saves.FOLDER}/*", f"{saves.FOLDER}/*/*")
    paths = [
        path
        for pattern in patterns
        for path in home().glob(pattern)
        if path.suffix == shelves.ENDING
        or (path.suffix == saves.ENDING and saves.game_in(path) == _GAME)
        if path.parent.suffix != ".backups"
    ]
    return shelves.newest_first(paths)[:_MOST_GAMES]


def _read(path: Path) -> Language:
    if path.suffix != saves.ENDING:
        return Language.load(path)
    match, log = saves.read_game(path)
    if log.header.game != _GAME:
        raise FileError("This is not a game of Glossotechnia.", str(path))
    return to_language(match.view(None))


@cache
def played_by_computers() -> Game:
    """A game with a word that escaped a change, as “Dating words” needs one to be a puzzle."""
    game, seats = find_game(_GAME), seat_everyone([("", True)] * 4)
    for seed in _SEEDS:
        *_, match = play_out(Match.begin(game, seats, {}, seed), 200)
        language = to_language(match.view(None))
        with suppress(GlossoError):
            if "after" in our_game.exercises(our_game.played(language))[-1].key:
                break
    return Game("", "a game that four computers played", language, our_game.played(language))


def classes() -> list[str]:
    """The folders of the classes that played here, newest first."""
    folders = [path for path in (home() / saves.FOLDER).glob(f"{_GAME}-*") if path.is_dir()]
    folders = [path for path in folders if any(path.glob(f"table-*{saves.ENDING}"))]
    return sorted((path.name for path in folders), reverse=True)


def zipped_class(name: str) -> tuple[bytes, list[str]]:
    """Each table's language as it stands, over or not, and what the lecturer should know of any."""
    files, warnings = {}, []
    for path in saves.game_files(home() / saves.FOLDER / Path(name).name):
        try:
            language = _read(path)
            files[path.stem + shelves.ENDING] = language.to_text()
            if our_game.for_study(language)[1].aged:
                warnings.append(
                    f"No sound change left a trace at {path.stem}, so the lesson adds two."
                )
        except GlossoError as error:
            warnings.append(f"The students of {path.stem} will need another’s game. {error.cause}")
    return zipped(files), warnings


def take_in(name: str, data: bytes) -> list[str]:
    """Save a game, or a ZIP of them, among this student's games. Gives their paths."""
    folder, files = home() / saves.FOLDER, {name: data}
    if name.lower().endswith(".zip"):
        archive = Archive(data, name)
        wanted = [part for part in archive.names if _file_name(part)][:_MOST_GAMES]
        files = {part: archive.read(part) for part in wanted}
    if not any(map(_file_name, files)):
        hint = f"Choose your lecturer’s ZIP file, or a file that ends in {shelves.ENDING}."
        raise FileError("There is no game in this file.", name, hint)
    paths = []
    for part, content in files.items():
        path = folder / _file_name(part)
        if not path.exists() or read_bytes(path) != content:
            keep(path := saves.unused(path), content)
        paths.append(path.relative_to(home()).as_posix())
    return paths


def _file_name(name: str) -> str:
    """A safe name to save a game under, or nothing if it is no game."""
    path = PurePosixPath(name)
    if path.suffix not in (shelves.ENDING, saves.ENDING) or path.name.startswith("."):
        return ""
    return (names.file_stem(path.stem) or "game") + path.suffix
