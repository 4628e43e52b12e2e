"""The steps that Lingua Ludica's rules are made of."""

from __future__ import annotations

from glosso.games.kit.referee import BaseReferee
from glosso.games.kit.seats import Seat
from glosso.games.ludica.events import Event, Seated, fold
from glosso.games.ludica.state import State


class Referee(BaseReferee[State, Event]):
    def after(self, event: Event) -> State:
        return fold(self.state, event)

    def reseat(self, number: int, seat: Seat) -> None:
        self.emit(Seated(number, seat))

    def tell(self, text: str) -> None:
        """This game keeps no story."""
