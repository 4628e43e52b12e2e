"""A lesson's screens: one for the student's name and progress, and one for each exercise."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from glosso.errors import GlossoError, did_you_mean
from glosso.files import PathLike
from glosso.language import Language
from glosso.table.device import Json
from glosso.teaching import lessons, our_game
from glosso.teaching.exercise import Exercise
from glosso.widgets.teaching.student import StudentScreen

if TYPE_CHECKING:
    from glosso.widgets.teaching.games import Game


class Lesson(StudentScreen):
    def __init__(self, number: int, game: PathLike | Language | None) -> None:
        super().__init__()
        self._number = number
        self._content = lessons.lesson(number)
        self._all: list[Exercise] = list(self._content.exercises)
        self._game_here: Game | None = None
        self._games: list[Game] = []
        self._passed_over: list[str] = []
        if number == our_game.LESSON:
            self._find_game(game)
        elif game is not None:
            raise GlossoError(f"Only lesson {our_game.LESSON} is about a game.")
        # The notebook's other cells show this game until they are run again.
        self._charted = self._game_here and self._game_here.played

    def _find_game(self, given: PathLike | Language | None) -> None:
        from glosso.widgets.teaching import games

        if given is not None:
            self._take(games.given_game(given))
            return
        self._games, self._passed_over = games.saved_games()
        chosen = [game for game in self._games if game.path == self._pupil.chosen_game]
        begun = None if chosen else self.answers._game
        self._take(games.likeliest(chosen or self._games, self._pupil.name, begun))

    def _take(self, game: Game) -> None:
        self._all = [*our_game.exercises(game.played), *self._content.exercises]
        self._game_here = game

    def _on_game(self, path: str) -> None:
        for game in self._games:
            if game.path == path:
                self._take(game)
                return self._pupil.choose_game(path)
        raise GlossoError("That game is no longer there.")

    def _on_sign_in(self, name: str) -> None:
        """The class's file may have been opened before it was known whose table to take."""
        super()._on_sign_in(name)
        own = self._games_played()
        if own and self._game_here not in own and self.answers._game is None:
            self._on_game(own[0].path)

    def _games_played(self) -> list[Game]:
        """Those that come nearest to having the student's name among their players."""
        claims = [(game.claim(self._pupil.name), game) for game in self._games]
        best = max((claim for claim, _ in claims), default=0)
        return [game for claim, game in claims if claim and claim == best]

    def _doubt(self) -> str:
        own = self._games_played()
        if not self._pupil.name or len(self._games) < 2 or own == [self._game_here]:
            return ""
        if self._game_here in own:
            return "Several games have a player with your name. Check that this one is yours."
        return "Your name is not among this game’s players. Choose yours, if it is there."

    def _on_upload_game(self) -> None:
        from glosso.widgets.teaching import games

        paths = games.take_in(*self._transfer.upload)
        self._games, passed_over = games.saved_games()
        names = tuple(f"{path.rpartition('/')[2]} " for path in paths)
        self._passed_over = [why for why in passed_over if why.startswith(names)]
        if not (new := [game for game in self._games if game.path in paths]):
            cause = "".join(self._passed_over[:1]) or "This is no new game of Glossotechnia."
            self._passed_over = []
            raise GlossoError(cause)
        self._on_game(games.likeliest(new, self._pupil.name, None).path)

    @property
    def language(self) -> Language:
        """The language of the game that lesson 5 is about."""
        if self._game_here is None:
            raise GlossoError(f"Only lesson {our_game.LESSON} has a language.")
        return self._game_here.language

    def exercise(self, name: str) -> StudentScreen:
        """Show one of the lesson's checked exercises."""
        self._named(name)
        return _OneExercise(self, name)

    def table(self, name: str) -> lessons.Table:
        """One of the lesson's tables of data."""
        if name not in self._content.tables:
            raise GlossoError(
                f"There is no table “{name}”.", hint=_near(name, self._content.tables)
            )
        return self._content.tables[name]

    def _named(self, name: str) -> Exercise:
        known = {each.id.partition("/")[2]: each for each in self._all}
        if name not in known:
            raise GlossoError(f"There is no exercise “{name}”.", hint=_near(name, known))
        return known[name]

    def _exercises(self) -> list[Exercise]:
        return self._all

    def _frame(self) -> Json:
        game = self._game_here and {
            "label": self._game_here.label,
            "path": self._game_here.path,
            "saved": sorted(((game.path, game.label) for game in self._games), key=lambda g: g[1]),
            "passed_over": self._passed_over[:3],
            "changed": self._game_here.played != self._charted,
            "aged": self._game_here.played.aged,
            "doubt": self._doubt(),
        }
        return super()._frame() | {
            "mode": "lesson",
            "title": lessons.title(self._number),
            "game": game,
        }


class _OneExercise(StudentScreen):
    def __init__(self, whole: Lesson, name: str) -> None:
        super().__init__()
        self._lesson, self._name = whole, name

    @property
    def _exercise(self) -> Exercise:
        """Looked up each time, as lesson 5 may have been given another game."""
        return self._lesson._named(self._name)

    def _exercises(self) -> list[Exercise]:
        return [self._exercise]

    def _game_of(self, exercise: Exercise) -> our_game.Played | None:
        game = self._lesson._game_here
        return game.played if game and exercise.id in our_game.IDS else None

    def _frame(self) -> Json:
        first = self._lesson._named(self._exercise.after) if self._exercise.after else None
        waits = first.title if first and not self._pupil.verdict(first) else ""
        number = self._lesson._all.index(self._exercise) + 1
        return super()._frame() | {"mode": "one", "waits": waits, "number": number}


def _near(name: str, known: Iterable[str]) -> str:
    return did_you_mean(str(name), known) or f"There are: {', '.join(known) or 'none'}."


def lesson(number: int, game: PathLike | Language | None = None) -> Lesson:
    """Open one of the five lessons, for its notebook to show exercises from.

    Lesson 5 is about `game`: a saved game or its language. With none it takes one that you
    played, or your newest. If you have none, computers play one.
    """
    return Lesson(lessons.known(number), game)
