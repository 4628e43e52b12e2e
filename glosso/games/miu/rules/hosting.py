"""The host's moves: people come, go and fall asleep."""

from __future__ import annotations

from glosso.games.kit import seats
from glosso.games.kit.hosting import BaseHost
from glosso.games.kit.piles import hand_of
from glosso.games.kit.refusals import IllegalMove
from glosso.games.miu.events import Offered, Polled, Readied, Seated
from glosso.games.miu.rules import opening, polls, setup, trades, turns
from glosso.games.miu.rules.referee import Referee
from glosso.games.miu.state import DECK


class Host(BaseHost[Referee]):
    seat_counts = setup.SEAT_COUNTS

    def join(self, number: int, seat: seats.Seat) -> None:
        state = self.referee.state
        if state.cards and len(state.piles[DECK]) < state.hand_size:
            raise IllegalMove("The deck has too few cards left for another hand.")
        self.referee.emit(Seated(number, seat, setup.usual_native(state, seat)))
        if state.cards:
            self.referee.draw(number, state.hand_size)

    def left(self, seat: int) -> None:
        referee, state = self.referee, self.referee.state
        if state.trade and seat in (state.trade.to, state.turn.seat):
            referee.emit(Offered(None))
        if state.poll and state.poll.matter == "accept" and state.poll.asker == seat:
            referee.emit(Polled(None))
        if state.cards:
            referee.move(state.hand(seat), hand_of(seat), DECK)
            referee.shuffle()
        opening.excuse(referee, seat)
        self._abstain(seat)
        if referee.state.phase == "playing" and referee.state.turn.seat == seat:
            turns.next_turn(referee)

    def handed_over(self, seat: int) -> None:
        self._abstain(seat)

    def skip(self, seat: int) -> None:
        referee, state = self.referee, self.referee.state
        if state.poll:
            self._abstain(seat)
        elif state.opening:
            opening.excuse(referee, seat)
        elif state.trade:
            trades.decline(referee, seat)
        elif state.cards:
            turns.next_turn(referee)
        else:
            referee.emit(Readied(seat, False))

    def stop(self) -> None:
        # Deductions reward going out, which nobody could aim for while cards were left to draw.
        deduct = not self.referee.state.piles.get(DECK)
        turns.finish(self.referee, "The game was stopped.", deduct=deduct)

    def _abstain(self, seat: int) -> None:
        poll = self.referee.state.poll
        if poll and seat in poll.waiting:
            polls.vote(self.referee, seat, None)
