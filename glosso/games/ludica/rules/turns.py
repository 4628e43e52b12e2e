"""Rolling, answering, judging, and passing the turn."""

from __future__ import annotations

from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.votes import majority
from glosso.games.ludica.events import (
    Cast,
    Closed,
    Ended,
    Entered,
    Rolled,
    Settled,
    TurnBegan,
    Voted,
    in_play,
)
from glosso.games.ludica.rules import roles
from glosso.games.ludica.rules.referee import Referee
from glosso.games.ludica.state import Played, State
from glosso.games.quiz.asking import (
    Answered,
    Attempt,
    Judge,
    Judged,
    Reply,
    answered,
    drawn,
    judged,
)
from glosso.games.quiz.cards import PERFORMED


def roll(referee: Referee, seat: int | None) -> None:
    state = referee.state
    if state.turn.phase not in ("roll", "result"):
        raise IllegalMove("It is not time to roll.")
    roller = state.turn.team if state.turn.phase == "roll" else roles.up_next(state)
    if state.lineup.team_of(need_turn(state, seat)) != roller:
        raise IllegalMove("It is not your roll.")
    if state.turn.phase == "result":
        settle(referee)
        state = referee.state
    colours, playable = state.lineup.categories, _playable(state)
    rolls = [referee.chance.choice(colours)]
    while rolls[-1] not in playable:
        rolls.append(referee.chance.choice(colours))
    referee.emit(Rolled(tuple(rolls)))
    draw(referee)


def _playable(state: State) -> list[int]:
    """No card is repeated for a colour that the team has won, while another has a new one."""
    held, deck = state.held(state.turn.team), state.deck
    colours = [c for c in state.lineup.categories if held[c] < state.settings.most_of_a_colour]
    if all(map(deck.is_used_up, colours)):
        return colours
    return [colour for colour in colours if not (held[colour] and deck.is_used_up(colour))]


def need_turn(state: State, seat: int | None) -> int:
    if seat is None or seat not in roles.waiting_for(state):
        raise IllegalMove("It is not your move.")
    return seat


def draw(referee: Referee) -> None:
    state, chance = referee.state, referee.chance
    level = state.lineup.teams[state.turn.team].level
    number = state.deck.pick(state.turn.rolls[-1], level, chance)
    referee.emit(drawn(state.deck, number, chance, state.settings.with_options))
    present_card(referee)


def present_card(referee: Referee) -> None:
    state = referee.state
    if in_play(state).card.kind in PERFORMED and roles.people_of(state, state.turn.team):
        referee.emit(_casting(state), Entered("ready"))
    else:
        referee.emit(Cast(), Entered("answer"))


def _casting(state: State) -> Cast:
    """Team-mates describe in rotation. Whoever has no team-mate borrows an opponent."""
    card, team = in_play(state).card, state.turn.team
    own, members = roles.people_of(state, team), state.lineup.teams[team].members
    opposing = roles.people_of(state, *roles.rivals(state))
    computers = [seat for seat in members if seat not in own]
    describes = card.kind == "definition"
    partnered = len(own) > 1 or (describes and computers and card.question)
    helper = None if partnered or not opposing else opposing[0]
    if not describes:
        return Cast(None, helper)
    if len(own) > 1 or helper is not None:
        latest = {each.describer: at for at, each in enumerate(state.played) if each.team == team}
        return Cast(min(own, key=lambda seat: latest.get(seat, -1)), helper)
    return Cast((computers or roles.voices(state, roles.rivals(state)[0]))[0])


def reply(referee: Referee, seat: int | None, move: Reply) -> None:
    state = referee.state
    if state.turn.phase != "answer":
        raise IllegalMove("There is no question to answer now.")
    seat, asking = need_turn(state, seat), in_play(state)
    if isinstance(move, Attempt) and not state.seats[seat].computer:
        # A person may leave the question to a computer team-mate.
        members = state.lineup.teams[state.turn.team].members
        seat = next((other for other in members if state.seats[other].computer), seat)
    strength = state.settings.strength if state.seats[seat].computer else None
    answer = answered(asking, move, referee.chance, strength)
    if asking.card.kind == "roleplay":
        answer = Answered("aloud", right=answer.right)
    close(referee, answer, Closed(seat))


def close(referee: Referee, answer: Answered, how: Closed | None = None) -> None:
    referee.emit(answer, how or Closed(), Entered("judge" if answer.right is None else "result"))


def judge(referee: Referee, seat: int | None, move: Judge) -> None:
    """The opponents give the verdict. After that, anyone may overrule it for the table."""
    state = referee.state
    if state.turn.phase not in ("judge", "result"):
        raise IllegalMove("There is no answer to judge now.")
    if state.turn.phase == "judge" and seat is not None:
        team = state.lineup.team_of(seat)
        if team is None or seat not in roles.waiting_for(state):
            raise IllegalMove("The verdict is for others to give.")
        if in_play(state).card.kind == "roleplay":
            referee.emit(Voted(team, move.right))
            count_votes(referee)
            return
    referee.emit(judged(in_play(state), move), Entered("result"))


def count_votes(referee: Referee) -> None:
    """Each opposing team has one vote on a Role Play, and a tie wins the card."""
    state = referee.state
    votes = [right for _, right in state.turn.votes]
    to_come = len({state.lineup.team_of(seat) for seat in roles.waiting_for(state)})
    if (right := majority(votes, to_come, tie=True)) is not None:
        referee.emit(Judged(right), Entered("result"))


def go_on(referee: Referee, seat: int | None) -> None:
    if referee.state.turn.phase != "result":
        raise IllegalMove("There is no verdict yet.")
    if seat is not None:
        need_turn(referee.state, seat)
    settle(referee)


def settle(referee: Referee) -> None:
    state = referee.state
    coming, again = roles.up_next(state), roles.goes_again(state)
    put_card_away(referee)
    referee.emit(Ended((state.turn.team,)) if coming is None else TurnBegan(coming, again))


def put_card_away(referee: Referee) -> None:
    state, turn = referee.state, referee.state.turn
    won = bool(in_play(state).right)
    referee.emit(Settled(Played(turn.team, state.deck.asked[-1], won, turn.describer)))


def pass_turn(referee: Referee) -> None:
    state = referee.state
    referee.emit(TurnBegan(state.lineup.clockwise_from(state.turn.team)[0]))
