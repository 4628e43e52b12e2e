"""Who sits at a table, and the moves with which the host of any game manages them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from glosso.errors import GlossoError
from glosso.games.kit.data import Data, Tagged, tidy
from glosso.games.kit.refusals import SetupError

NAME_LIMIT = 24


class Seat(Data):
    """A seat keeps its number for the whole game, also after its player has left."""

    name: str
    computer: bool = False
    left: bool = False


class Join(Tagged):
    name: str = ""
    computer: bool = False


class Leave(Tagged):
    seat: int


class HandOver(Tagged):
    """Give a seat to a computer player, or back to a person."""

    seat: int
    computer: bool = True


class Rename(Tagged):
    seat: int
    name: str


class Skip(Tagged):
    """Stop waiting for a seat."""

    seat: int


class Stop(Tagged):
    """End the game as it stands."""


HostMove = Join | Leave | HandOver | Rename | Skip | Stop


def present(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.left]


def people(seats: Sequence[Seat]) -> list[int]:
    return [number for number in present(seats) if not seats[number].computer]


def after(seats: Sequence[Seat], number: int) -> int:
    """The next seat clockwise."""
    taken = present(seats)
    return next((other for other in taken if other > number), taken[0])


def free_name(name: str, others: Iterable[Seat], error: type[GlossoError]) -> str:
    name = tidy(name, "A player's name", NAME_LIMIT, error)
    if any(seat.name.casefold() == name.casefold() and not seat.left for seat in others):
        raise error(f"There is already a player called “{name}”.")
    return name


def new_seat(name: str, computer: bool, others: Sequence[Seat], error: type[GlossoError]) -> Seat:
    """A seat with no name gets a numbered one."""
    if not name.strip():
        stem = "Computer" if computer else "Player"
        taken = {seat.name.casefold() for seat in others}
        first = 1 if computer else len(others) + 1
        names = (f"{stem} {number}" for number in range(first, first + len(others) + 1))
        name = next(name for name in names if name.casefold() not in taken)
    return Seat(free_name(name, others, error), computer)


def is_numbered(name: str) -> bool:
    """Whether it is a name that `new_seat` gives, and so nobody's own."""
    return bool(re.fullmatch("(Player|Computer) [0-9]+", name))


def need_players(title: str, counts: range, seats: Sequence[Seat]) -> None:
    if len(seats) not in counts:
        cause = f"{title} is for {counts[0]} to {counts[-1]} players, not {len(seats)}."
        hint = "Computer players can fill seats." if len(seats) < counts[0] else ""
        raise SetupError(cause, hint=hint)


def seat_everyone(players: Iterable[tuple[str, bool]]) -> list[Seat]:
    """Seats for these names, each with whether a computer plays it."""
    seats: list[Seat] = []
    for name, computer in players:
        seats.append(new_seat(name, computer, seats, SetupError))
    return seats
