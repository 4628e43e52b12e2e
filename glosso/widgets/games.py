"""One call to start each game."""

from __future__ import annotations

import atexit
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from glosso.errors import GlossoError
from glosso.files import PathLike
from glosso.games.catalogue import find_game
from glosso.games.kit.options import File, read_options
from glosso.games.kit.refusals import SetupError
from glosso.table.parlour import Parlour
from glosso.table.sequels import language_of
from glosso.table.table import Table
from glosso.widgets.table import TableWidget

if TYPE_CHECKING:
    from glosso.language import Language


class GlossotechniaTable(TableWidget):
    @property
    def language(self) -> Language:
        """The language as it stands now. It is a copy: changing it leaves the game alone."""
        if len(self._parlour.venue.tables) > 1:
            raise GlossoError("A class has a language at each table.", hint="Use .languages.")
        return self.languages[0]

    @property
    def languages(self) -> list[Language]:
        """Each table's language, for a class."""
        return [_language_at(table) for table in self._parlour.venue.tables]


def _language_at(table: Table) -> Language:
    from glosso.games.glossotechnia.export import to_language
    from glosso.language import Language

    if table.match.game.name == "glossotechnia":
        return to_language(table.match.view(None))
    if (path := language_of(table)) is None:
        raise GlossoError(f"This game of {table.match.game.title} is in no invented language.")
    return Language.load(path)


def glossotechnia(
    players: int | str | Iterable[str] | None = None,
    *,
    computers: int = 0,
    tables: int = 1,
    save: PathLike | None = None,
    seed: int | None = None,
    **options: object,
) -> GlossotechniaTable:
    """Show a table for Glossotechnia. With no players, it opens on the set-up screen.

    `players` is a list of names, or how many people play; a class is split over `tables`. If
    `save` exists, that game goes on. The options are `deck`, `challenges`, `start`, `win`,
    `rounds`, `limit`, `mode` and `language`; see docs/glossotechnia.md.
    """
    return GlossotechniaTable(
        _parlour("glossotechnia", players, computers, tables, save, seed, options)
    )


def league(
    players: int | str | Iterable[str] | None = None,
    *,
    computers: int = 0,
    tables: int = 1,
    save: PathLike | None = None,
    seed: int | None = None,
    **options: object,
) -> TableWidget:
    """Show a table for League of the Lexicon. With no players, it opens on the set-up screen.

    The options are `pack` (a name, a spreadsheet or a `Language`), `variation`, `target`,
    `rounds`, `level`, `answers`, `limit`, `strength` and `asked`; see docs/league.md.
    """
    return TableWidget(_parlour("league", players, computers, tables, save, seed, options))


def ludica(
    players: int | str | Iterable[str] | None = None,
    *,
    computers: int = 0,
    tables: int = 1,
    save: PathLike | None = None,
    seed: int | None = None,
    **options: object,
) -> TableWidget:
    """Show a table for Lingua Ludica. With no players, it opens on the set-up screen.

    Neighbours in `players` start in the same team, and can be moved on screen. The options are
    `pack` (a name, a spreadsheet or a `Language`), `teams`, `level`, `categories`, `repeats`,
    `answers`, `strength` and `asked`; see docs/ludica.md.
    """
    return TableWidget(_parlour("ludica", players, computers, tables, save, seed, options))


def miu(
    players: int | str | Iterable[str] | None = None,
    *,
    computers: int = 0,
    tables: int = 1,
    save: PathLike | None = None,
    seed: int | None = None,
    **options: object,
) -> TableWidget:
    """Show a table for Mi&u. With no players, it opens on the set-up screen.

    The options are `edition` (hebrew, arabic, hebrew+arabic, a file or a `Language`), `mix`,
    `natives`, `strength`, `cards` and `opening`; see docs/miu.md.
    """
    return TableWidget(_parlour("miu", players, computers, tables, save, seed, options))


def _parlour(
    name: str,
    players: int | str | Iterable[str] | None,
    computers: int,
    tables: int,
    save: PathLike | None,
    seed: int | None,
    options: Mapping[str, object],
) -> Parlour:
    game = find_game(name)
    files = {option.name for option in game.options if isinstance(option, File)}
    options = {key: _as_file(value) if key in files else value for key, value in options.items()}
    values = read_options(game.options, options)
    given = {key: values[key] for key in options}
    path = None if save is None else Path(save).expanduser()
    seats = [(player, False) for player in _names(players)] + [("", True)] * _count(computers)
    seatless = game.seatless is not None and values[game.seatless[0]] == game.seatless[1]
    parlour = Parlour(game, given, seed, path)
    if path is not None and path.exists():
        parlour.resume(path)
    elif seats or tables != 1 or seatless:
        parlour.start(seats, given, tables)
    return parlour


def _as_file(value: object) -> object:
    """Options are text, so a language in memory goes by way of a scratch file."""
    if isinstance(value, str | os.PathLike):
        return value
    from glosso.formats.writing import file_name
    from glosso.language import Language

    if not isinstance(value, Language):
        return value
    folder = Path(tempfile.mkdtemp(prefix="glosso-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    value.alone().save(path := folder / file_name(value, ".glosso"))
    return path


def _names(players: int | str | Iterable[str] | None) -> list[str]:
    if isinstance(players, str):
        return players.split(",")
    if isinstance(players, Iterable):
        return [str(name) for name in players]
    return [""] * _count(players or 0)


def _count(number: object) -> int:
    if type(number) is not int or not 0 <= number <= 1000:
        raise SetupError(f"{number!r} is no number of players.")
    return number
