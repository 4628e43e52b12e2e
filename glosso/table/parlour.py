"""The notebook's screen from before a game to after it: set up, play, put away, set up again."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from glosso.errors import GlossoError
from glosso.games.catalogue import find_game
from glosso.games.kit.data import Data, Tagged, read_as
from glosso.games.kit.game import Game
from glosso.games.kit.refusals import IllegalMove, SetupError
from glosso.games.kit.seats import present
from glosso.table import form, opening, saves, sequels
from glosso.table.device import Json, request_type
from glosso.table.hosting import HostScreen
from glosso.table.links import Reach
from glosso.table.venue import Venue


class Entrant(Data):
    name: str = ""
    computer: bool = False
    seat: int | None = None
    """Where they sat in the last game, if their link is to follow them."""


class Start(Tagged):
    players: tuple[Entrant, ...]
    options: dict[str, str]
    tables: int = 1
    phones: bool = False


class StartSameClass(Tagged):
    options: dict[str, str]


class Resume(Tagged):
    file: str


class ChooseGame(Tagged):
    game: str


class Back(Tagged):
    """To the game at which the guests are waiting."""


class Dismiss(Tagged):
    """Close the game at which the guests are waiting."""


class Parlour:
    def __init__(
        self,
        game: Game[Any, Any],
        options: Mapping[str, str],
        seed: int | None = None,
        path: Path | None = None,
    ) -> None:
        self.game = game
        self.changed: Callable[[], None] = lambda: None
        self._screen: HostScreen | None = None
        """Of the latest game, also after it has been put away."""
        self._options = options
        self._seed = seed
        self._path = path
        self._overlooked = False
        self._told_alone = False

    @property
    def venue(self) -> Venue:
        if self._screen is None:
            raise GlossoError("No game has started yet.", hint="Press “Start the game” first.")
        return self._screen.venue

    @property
    def _playing(self) -> HostScreen | None:
        """None while the set-up screen shows."""
        screen = self._screen
        return screen if screen and not (screen.venue.closed or screen.venue.in_recess) else None

    @property
    def _waiting(self) -> Venue | None:
        """The last game, if it stays open during set-up for its guests' sake."""
        venue = self._screen.venue if self._screen else None
        return venue if venue and venue.in_recess and not venue.closed else None

    def notice_onlookers(self) -> None:
        """The notebook is shared live, so its widget may show no one's cards."""
        self._overlooked = not self._told_alone
        self._apply_privacy()

    def frame(self) -> Json:
        if screen := self._playing:
            return screen.frame() | {"notebook": True, "overlooked": self._overlooked}
        game, last = self.game, self._screen
        setup = form.after(last.venue, game) if last else form.blank(game, self._options)
        return {"game": game.name, "setup": setup}

    def handle(self, raw: object) -> object:
        kind, screen = request_type(raw), self._playing
        if screen is None:
            self._set_up(raw)
        elif kind == "put-away":
            self._put_away(screen.venue)
        elif kind == "nobody-else":
            self._told_alone = True
            self.notice_onlookers()
        else:
            answer = screen.handle(raw)
            if kind == "look":
                self.changed()
            return answer
        return None

    def _put_away(self, venue: Venue) -> None:
        self.game = venue.game
        if venue.shared and venue.links.claims:
            venue.recess(True)
        else:
            venue.close()
        self.changed()

    def _set_up(self, raw: object) -> None:
        waiting = self._waiting
        match read_as(raw, Start | StartSameClass | Resume | ChooseGame | Back | Dismiss):
            case Start(players, options, 1) if waiting and len(waiting.tables) == 1:
                self._bring_along(waiting, players, options)
            case Start(players, options, tables, phones):
                self.start([(p.name, p.computer) for p in players], options, tables, phones)
            case Resume(file) if Path(file).name == file:
                self._resume(saves.FOLDER / file)
            case Resume():
                raise IllegalMove("That is not one of the saved games.")
            case ChooseGame(name):
                self.game = find_game(name)
            case StartSameClass(options) if waiting:
                waiting.go_on_with(
                    self.game, sequels.plan_class(waiting.tables, self.game, options)
                )
            case Back() if waiting:
                waiting.recess(False)
            case Dismiss() if waiting:
                waiting.close()
            case _:
                raise IllegalMove("The last game has been closed.")
        self.changed()

    def _bring_along(
        self, venue: Venue, players: Sequence[Entrant], options: Mapping[str, str]
    ) -> None:
        before, named = present(venue.seats(0)), [player.seat for player in players]
        staying = [seat for seat in before if seat in named]
        if named != staying + [None] * (len(named) - len(staying)):
            raise IllegalMove("Those who stay must keep their order, with newcomers after them.")
        dropped = [venue.links.seat_door(0, seat) for seat in before if seat not in staying]
        plan = opening.Plan([(player.name, player.computer) for player in players], options)
        venue.go_on_with(self.game, [plan], dropped)

    def start(
        self,
        players: Sequence[tuple[str, bool]],
        options: Mapping[str, str],
        tables: int = 1,
        phones: bool = False,
    ) -> None:
        venue = Venue.begin(
            self.game, players, options, tables=tables, seed=self._seed, path=self._path
        )
        try:  # The lobby opens by itself only if the first frame is of a shared table.
            if phones or tables > 1:
                venue.share(Reach())
        finally:
            self._sit(venue)

    def resume(self, path: Path) -> None:
        """This game, or the unfinished one that its players went on to."""
        if (saved := saves.game_in(path)) and saved != self.game.name:
            raise SetupError(f"This is a game of {find_game(saved, str(path)).title}.", str(path))
        self._resume(saves.where_play_stopped(path))

    def _resume(self, path: Path) -> None:
        venue = Venue.resume(path)
        venue.recess(False)
        venue.share_again()
        self._sit(venue)

    def _sit(self, venue: Venue) -> None:
        if waiting := self._waiting:
            waiting.close()
        if self._screen:
            self._screen.venue.unwatch(self._venue_changed)
        self._screen = HostScreen(venue, passed_round=False)
        self._seed = self._path = None  # They were for this game, not for the next.
        venue.watch(self._venue_changed)
        self._apply_privacy()

    def _apply_privacy(self) -> None:
        if screen := self._screen:
            screen.passed_round = not self._overlooked
            if self._overlooked and not (screen.venue.shared or screen.venue.closed):
                screen.venue.share(Reach())
        self.changed()

    def _venue_changed(self, table: int | None) -> None:
        if self._screen and self._screen.shows(table):
            self.changed()
