"""The host's moves: people come, go and fall asleep."""

from __future__ import annotations

from glosso.games.kit import seats
from glosso.games.kit.hosting import STAY, BaseHost
from glosso.games.kit.refusals import IllegalMove
from glosso.games.ludica.events import Arranged, Ended, Seated, in_play
from glosso.games.ludica.rules import teams, turns
from glosso.games.ludica.rules.referee import Referee
from glosso.games.ludica.state import FEWEST_TEAMS, OPEN, SEAT_COUNTS, TEAM_SIZE, State
from glosso.games.quiz.asking import Answered, Judge
from glosso.games.quiz.cards import PERFORMED


class Host(BaseHost[Referee]):
    seat_counts = SEAT_COUNTS

    def join(self, number: int, seat: seats.Seat) -> None:
        """A newcomer joins the smallest team, or starts one if all are full."""
        before = self.referee.state
        sizes = {at: len(team.members) for at, team in enumerate(before.lineup.teams)}
        roomy = [team for team, size in sizes.items() if size < TEAM_SIZE]
        team = min(roomy, key=lambda team: sizes[team] or TEAM_SIZE)
        self.referee.emit(Seated(number, seat), Arranged(teams.placed(before.lineup, number, team)))
        _carry_on(self.referee, before, number)

    def left(self, seat: int) -> None:
        before = self.referee.state
        lineup = teams.placed(before.lineup, seat, None)
        if before.turn.phase != "teams" and len(lineup.playing) < FEWEST_TEAMS:
            raise IllegalMove(f"The game needs {FEWEST_TEAMS} teams.", hint=STAY)
        self.referee.emit(Arranged(lineup))
        _carry_on(self.referee, before, seat)

    def handed_over(self, seat: int) -> None:
        _carry_on(self.referee, self.referee.state, seat)

    def skip(self, seat: int) -> None:
        referee, phase = self.referee, self.referee.state.turn.phase
        if phase == "teams":
            teams.begin(referee)
        elif phase == "judge":
            turns.judge(referee, seat, Judge(right=True))
        elif phase in OPEN:
            turns.close(referee, Answered("passed", right=False))
            turns.settle(referee)
        else:
            if phase == "result":
                turns.settle(referee)
            state = referee.state
            if state.winners is None and state.lineup.team_of(seat) == state.turn.team:
                turns.pass_turn(referee)

    def stop(self) -> None:
        """The teams with the most colours share the win."""
        if self.referee.state.turn.phase == "result":
            turns.put_card_away(self.referee)
        state = self.referee.state
        colours = {team: state.colours(team) for team in state.lineup.playing}
        most = max(1, *colours.values())
        self.referee.emit(Ended(tuple(team for team, count in colours.items() if count == most)))


def _carry_on(referee: Referee, before: State, changed: int) -> None:
    """After a seat has changed, the card in play must still have people to play it."""
    state, turn = referee.state, referee.state.turn
    if turn.phase == "teams":
        return
    members = state.lineup.teams[turn.team].members
    involved = (*before.lineup.teams[turn.team].members, *members, turn.helper, turn.describer)
    if not members:
        turns.pass_turn(referee)
    elif turn.phase == "judge" and turn.votes:
        turns.count_votes(referee)
    elif turn.phase == "ready" and changed in involved:
        turns.present_card(referee)
    elif turn.phase in OPEN and changed in involved and in_play(state).card.kind in PERFORMED:
        turns.draw(referee)  # The old card may have been seen by someone who would now guess.
