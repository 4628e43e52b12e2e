"""One screen at a table, whatever carries its messages. docs/architecture.md has the protocol."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from typing import Annotated, Any

import msgspec

from glosso.errors import GlossoError
from glosso.games.kit.data import Json as Json, Tagged, read_as
from glosso.games.kit.match import Match
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import people
from glosso.table.saying import Hear, Say, hear, say
from glosso.table.shelves import shown
from glosso.table.table import Table, own_fault


class Move(Tagged):
    seat: int | None
    move: dict[str, Any]
    token: Annotated[str, msgspec.Meta(pattern=r"\A[\w-]{0,64}\Z")] = ""
    moment: int | None = None
    table: str = ""
    """The table that it was meant for, as a screen may since have gone on to another game."""


class Ask(Tagged):
    question: dict[str, Any]


class Curtain(Tagged):
    """Lift the curtain for a seat, or with none, draw it."""

    seat: int | None = None


class Keepsake(Tagged):
    ending: str


class Device:
    """What a screen may see and do. This one is for a single seat, or with none, for watching."""

    host = False

    def __init__(self, table: Table, seat: int | None = None) -> None:
        self.table = table
        self.seat = seat

    def seats(self, match: Match) -> list[int]:
        """The seats whose moves it may make."""
        return [seat for seat in people(match.status.seats) if seat == self.seat]

    def viewer(self, match: Match) -> int | None:
        """The seat whose secrets it shows."""
        return next(iter(self.seats(match)), None)

    def frame(self) -> Json:
        """All that the screen needs to draw itself."""
        table, match = self.table, self.table.match
        return {
            "game": match.game.name,
            "table": table.name,
            "steps": match.game.introduction.steps,
            "view": match.game.present(match.view(self.viewer(match))),
            "seats": self.seats(match),
            "host": self.host,
            "moment": match.status.moment,
            "paused": table.paused,
            "clock": table.stopwatch.reading(),
            "trouble": table.trouble,
        }

    def handle(self, raw: object) -> object:
        match = self.table.match
        request = read_as(raw, Move | Ask | Curtain | Keepsake | Say | Hear)
        if isinstance(request, Move):
            if not (self.host if request.seat is None else request.seat in self.seats(match)):
                raise IllegalMove("That move is not this screen's to make.")
            if request.table not in ("", self.table.name):
                raise IllegalMove("That game is over, so that did not count.")
            self.table.play(request.seat, request.move, request.token, request.moment)
        elif isinstance(request, Ask):
            question = match.game.read_question(request.question)
            return match.game.answer(match.view(self.viewer(match)), question)
        elif isinstance(request, Say):
            return say(request.text)
        elif isinstance(request, Hear):
            return hear(match.game.spoken(match.state))
        elif isinstance(request, Keepsake):
            keepsakes = match.game.keepsakes(match.view(None))
            if request.ending not in keepsakes:
                raise IllegalMove("This game leaves no such file.")
            content = keepsakes[request.ending]
            return content if isinstance(content, str) else {"base64": b64encode(content).decode()}
        else:
            self.lift_curtain(request.seat)
        return None

    def lift_curtain(self, seat: int | None) -> None:
        raise IllegalMove("Only a screen that is passed round has a curtain.")


class PassedRound(Device):
    """The host's screen, shared by everyone. Behind the curtain it is sent no secret at all."""

    host = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lifted: tuple[int, int] | None = None

    def seats(self, match: Match) -> list[int]:
        return people(match.status.seats)

    def curtained(self, match: Match) -> bool:
        """One person among computers has nobody to hide from."""
        return len(people(match.status.seats)) > 1

    def viewer(self, match: Match) -> int | None:
        if not self.curtained(match):
            return super().viewer(match)
        seats, status = self.seats(match), match.status
        # Once drawn, the curtain stays drawn until someone lifts it again.
        allowed = [seat for seat in (status.private, *status.insiders) if seat in seats]
        if self._lifted not in [(seat, status.turns) for seat in allowed]:
            self._lifted = None
        return self._lifted[0] if self._lifted else None

    def lift_curtain(self, seat: int | None) -> None:
        match = self.table.match
        status = match.status
        allowed = (status.private, *status.insiders)
        if seat is not None and (seat not in allowed or seat not in self.seats(match)):
            raise IllegalMove("Only the player whose turn it is may look now.")
        self._lifted = None if seat is None else (seat, status.turns)
        self.table.announce()

    def frame(self) -> Json:
        files = [self.table.path, *self.table.keepsakes]
        names = [shown(path) for path in files]
        return super().frame() | {"files": names, "curtained": self.curtained(self.table.match)}


def request_type(raw: object) -> object:
    return raw.get("type") if isinstance(raw, dict) else None


def reply(message: object, handle: Callable[[object], object]) -> Json:
    """The reply to `{"id": …, "request": …}`: an answer, or a refusal with its reason."""
    envelope = message if isinstance(message, dict) else {}
    name = envelope.get("id") if isinstance(envelope.get("id"), str | int) else None
    try:
        return {"id": name, "answer": handle(envelope.get("request"))}
    except GlossoError as error:
        return {"id": name, "refusal": str(error)}
    except Exception as error:  # Unanswered, a screen would wait, or send it again, for ever.
        return {"id": name, "refusal": own_fault(error)}
