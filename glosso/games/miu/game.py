"""Mi&u on the kit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from glosso.games.kit.clock import Countdown
from glosso.games.kit.game import Game, Introduction, Profile, Status
from glosso.games.kit.seats import Seat, present
from glosso.games.miu import computer, events, moves, present as screen, questions, rules
from glosso.games.miu.rules import hosting, opening, setup
from glosso.games.miu.state import State
from glosso.games.miu.view import View, view

_WORD_BEATS = 1.5
"""A computer leaves time to read each word."""


class Miu(Game[State, View]):
    name = "miu"
    title = "Mi&u"
    introduction = Introduction(
        pitch="One crossword, two languages. Learn each other's words as you play.",
        steps=(
            "Every card has an English letter on one side and another language's on the other.",
            "Make up to three words a turn. Turn a card on the table over to cross languages.",
            "A word outside your own language earns 3 more. Native speakers are the judges.",
        ),
        credit="After the card game Mi&u. Glosso is not affiliated with its makers.",
    )
    seat_counts = hosting.Host.seat_counts
    options = setup.OPTIONS
    event_type = events.Event
    move_type = moves.Move
    question_type = questions.Question

    def suited_to(self, players: int, invented: bool) -> dict[str, str]:
        """Nobody can race the clock in a language that they have only just made."""
        return {"cards": "short", "opening": "none"} if invented else {}

    def begin(
        self,
        seats: Sequence[Seat],
        options: Mapping[str, object],
        chance: Random,
        alike: Random | None = None,
    ) -> list[Any]:
        return setup.begin(seats, options, chance)

    def decide(self, state: State, seat: int | None, move: Any, chance: Random) -> list[Any]:
        return rules.decide(state, seat, move, chance)

    def fold(self, state: State | None, event: Any) -> State:
        return events.fold(state, event)

    def status(self, state: State) -> Status:
        waiting, countdown = state.waiting, None
        private = waiting if state.phase == "playing" and not state.poll else ()
        if state.opening and not state.poll:
            private = tuple(seat for seat in waiting if seat in state.curtained) or tuple(
                seat for seat in waiting if not state.seats[seat].computer
            )
            if state.opening.on_the_clock and state.settings.seconds:
                countdown = Countdown(opening.clock_key(state.opening), state.settings.seconds)
        return Status(
            seats=state.seats,
            waiting=waiting,
            private=private[0] if private else None,
            moment=state.moment,
            turns=state.turn.number,
            finished=state.result is not None,
            winners=state.result.winners if state.result else (),
            countdown=countdown,
            linger=_WORD_BEATS if state.phase == "playing" else 0,
        )

    def essence(self, state: State) -> object:
        return replace(state, board={})  # It follows from the moves.

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def present(self, view: View) -> dict[str, Any]:
        return screen.present(view)

    def answer(self, view: View, question: Any) -> Any:
        return questions.answer(view, question)

    def computer_move(self, view: View, chance: Random) -> Any:
        return computer.choose(view, chance)

    def profile(self, view: View) -> Profile:
        scores = (f"{view.seats[seat].name}: {view.score(seat)}" for seat in present(view.seats))
        facts = {"Scores": ", ".join(scores), "Cards to draw": str(view.deck)}
        for language, tongue in enumerate(view.tongues):
            own = (w.spelling for p in view.plays if p.language == language for w in p.words)
            facts[f"{tongue.name} words"] = " ".join(dict.fromkeys(own))
        return Profile(view.story[-1] if view.story else "", facts, {})

    def keepsakes(self, view: View) -> dict[str, bytes]:
        from glosso.games.miu.keepsakes import anki_deck, word_list  # Not needed until the end.

        return {".csv": word_list(view), ".apkg": anki_deck(view)}
