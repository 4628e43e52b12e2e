"""One game in progress, with no files, clocks or screens."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from random import Random
from typing import Any

import msgspec

from glosso.errors import FileError
from glosso.games.kit.clock import TimeUp
from glosso.games.kit.game import Game, Status
from glosso.games.kit.log import LogReader, Record
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.seats import HostMove, Seat


@dataclass(frozen=True)
class Match:
    """Immutable: a move gives a new match, which its runner keeps once `record` is safe."""

    game: Game[Any, Any]
    seed: int
    state: Any
    record: Record

    @classmethod
    def begin(
        cls,
        game: Game[Any, Any],
        seats: Sequence[Seat],
        options: Mapping[str, object],
        seed: int,
        class_seed: int | None = None,
    ) -> Match:
        alike = None if class_seed is None else Random(class_seed)
        events = game.begin(seats, options, Random(f"{seed}/0"), alike)
        return cls(game, seed, reduce(game.fold, events, None), Record(0, None, events))

    @classmethod
    def replay(
        cls, game: Game[Any, Any], log: LogReader, seen: Callable[[Match], None] | None = None
    ) -> Match:
        match = None
        for place, record in log.records(game.event_type):
            try:
                state = reduce(game.fold, record.events, match.state if match else None)
                match = cls(game, log.header.seed, state, record)
                _ = match.status
            except (ValueError, LookupError, AttributeError, TypeError) as error:
                cause = f"This move does not follow from those before it: {error}."
                raise FileError(cause, place) from None
            if seen:
                seen(match)
        if match is None:
            raise FileError("The saved game stops before the cards were dealt.", log.source)
        return match

    def recalling(self, options: Mapping[str, object], memory: Sequence[str]) -> Match:
        """A match that has just begun, told of earlier games. Its log keeps what it was told."""
        events = self.game.recall(self.state, options, memory)
        record = Record(0, None, [*self.record.events, *events])
        return replace(self, state=reduce(self.game.fold, events, self.state), record=record)

    @cached_property
    def status(self) -> Status:
        return self.game.status(self.state)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def play(self, seat: int | None, move: Any, token: str = "") -> Match:
        seats, countdown = self.status.seats, self.status.countdown
        if seat is not None and (not 0 <= seat < len(seats) or seats[seat].left):
            raise IllegalMove(f"Nobody sits in seat {seat}.")
        if seat is not None and isinstance(move, HostMove | TimeUp):
            raise IllegalMove("Only the host can do that.")
        if isinstance(move, TimeUp) and (countdown is None or countdown.key != move.key):
            raise IllegalMove("That clock is not running.")
        number = self.record.number + 1
        events = self.game.decide(self.state, seat, move, Random(f"{self.seed}/{number}"))
        state = reduce(self.game.fold, events, self.state)
        return replace(self, state=state, record=Record(number, seat, events, token))

    def waiting_computer(self) -> int | None:
        return next((s for s in self.status.waiting if self.status.seats[s].computer), None)

    def play_computer(self, seat: int) -> Match:
        chance = Random(f"{self.seed}/{self.record.number}/computer")
        return self.play(seat, self.game.computer_move(self.view(seat), chance))

    def run_out_of_time(self) -> Match:
        countdown = self.status.countdown
        return self.play(None, TimeUp(countdown.key if countdown else ""))

    def summary(self) -> dict[str, object]:
        essence = msgspec.json.encode(self.game.essence(self.state), order="sorted")
        return {
            "game": self.game.name,
            "seed": self.seed,
            "finished": self.status.finished,
            "turns": self.status.turns,
            "winners": list(self.status.winners),
            "digest": hashlib.sha256(essence).hexdigest(),
        }


def play_out(match: Match, most_turns: int) -> Iterator[Match]:
    """The match after each move that computer players make, for as long as they can go on."""
    while match.status.turns <= most_turns:
        if (seat := match.waiting_computer()) is not None:
            match = match.play_computer(seat)
        elif match.status.countdown and not match.status.waiting:
            match = match.run_out_of_time()
        else:
            return
        yield match
