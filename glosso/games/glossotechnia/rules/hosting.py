"""The host's moves: people come, go and fall asleep."""

from __future__ import annotations

from glosso.games.glossotechnia.events import Polled
from glosso.games.glossotechnia.moves import Understood
from glosso.games.glossotechnia.rules import coining, playing, polls, translating
from glosso.games.glossotechnia.rules.referee import Referee, can_deal_challenge
from glosso.games.glossotechnia.rules.setup import SEAT_COUNTS, hand_size
from glosso.games.glossotechnia.rules.turns import (
    drop_speech,
    end_turn,
    finish,
    leaders,
)
from glosso.games.glossotechnia.state import DISCARDS, challenge_of
from glosso.games.kit import seats
from glosso.games.kit.hosting import BaseHost
from glosso.games.kit.piles import Moved, hand_of
from glosso.games.kit.refusals import IllegalMove


class Host(BaseHost[Referee]):
    seat_counts = SEAT_COUNTS

    def join(self, number: int, seat: seats.Seat) -> None:
        referee = self.referee
        if not can_deal_challenge(referee.state):
            raise IllegalMove("There is no challenge card left for another player.")
        self._cancel_take_back()
        referee.reseat(number, seat)
        referee.deal_challenge(challenge_of(number))
        referee.draw(number, hand_size(len(seats.present(referee.state.seats))))
        playing.end_empty_search(referee)

    def left(self, seat: int) -> None:
        referee = self.referee
        self._cancel_take_back()
        referee.move_all(hand_of(seat), DISCARDS)
        referee.discard_challenge(challenge_of(seat))
        if seat == referee.state.turn.seat:
            drop_speech(referee)
            end_turn(referee)
        polls.excuse(referee, seat)

    def handed_over(self, seat: int) -> None:
        referee, state = self.referee, self.referee.state
        if seat == state.turn.seat and state.showing:
            drop_speech(referee)  # People and computers show a word in different ways.
        if state.poll and state.poll.matter != "translation":  # Only people vote on a proposal.
            polls.excuse(referee, seat)

    def renamed(self, seat: int, old_name: str) -> None:
        if not seats.is_numbered(old_name):
            self.referee.tell(f"{old_name} is now called {self.referee.name(seat)}.")

    def skip(self, seat: int) -> None:
        referee, state = self.referee, self.referee.state
        if state.poll:
            polls.excuse(referee, seat)
        elif seat == state.turn.seat:
            if state.turn.phase == "play":  # The card just drawn goes, so the hand does not grow.
                referee.emit(Moved(state.piles[hand_of(seat)][-1], hand_of(seat), DISCARDS))
            drop_speech(referee)
            end_turn(referee)
        # A computer's word or sentence must not be lost because its listener is away.
        elif state.telling:
            translating.claim(referee, state.turn.seat)
        else:
            coining.understood(referee, Understood())

    def stop(self) -> None:
        finish(self.referee, leaders(self.referee.state))

    def _cancel_take_back(self) -> None:
        poll = self.referee.state.poll
        if poll and poll.matter == "take-back":
            self.referee.emit(Polled(None))
