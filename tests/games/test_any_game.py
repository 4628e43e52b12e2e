"""What the kit promises of every game, whatever is sent to it."""

import sys
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec import inspect

from glosso import GlossoError
from glosso.games.catalogue import GAMES
from glosso.games.kit import seats
from glosso.games.kit.log import header_line, record_line
from glosso.games.kit.match import Match, play_out
from glosso.games.kit.refusals import IllegalMove
from glosso.games.kit.votes import majority
from tests.games.any_game import MOST_TURNS, check_replay, check_someone_can_move, replayed
from tests.ludica.sitting import TEACHERS_PACK

SHORT = {
    "glossotechnia": {},
    "league": {"pack": "junior", "variation": "quick", "limit": 120},
    "ludica": {"pack": TEACHERS_PACK},
    "miu": {"cards": "short"},
}
NUMBERS = [0, 0, 1, 1, 2, 2, 3, 4, 5, -1, 99, 2**63, -(10**30)]
TEXTS = ["a", "cat", "", " ", "\0", "\ud800", "<b>", "x" * 999, "אב", "(["]


def begin(name, seed=0, **options):
    everyone = seats.seat_everyone([("Ana", False), ("Ben", False), ("Cy", False)])
    return Match.begin(GAMES[name], everyone, SHORT[name] | options, seed)


def any_value(kind, chance):
    """JSON of the right shape, with no regard for sense."""
    match kind:
        case inspect.UnionType():
            return any_value(chance.choice(kind.types), chance)
        case inspect.StructType():
            fields = [field for field in kind.fields if field.required or chance.random() < 0.7]
            tag = {"type": kind.tag} if kind.tag else {}
            return tag | {field.encode_name: any_value(field.type, chance) for field in fields}
        case inspect.CollectionType():
            return [any_value(kind.item_type, chance) for _ in range(chance.randrange(3))]
        case inspect.LiteralType():
            return chance.choice(kind.values)
    simple = {inspect.IntType: NUMBERS, inspect.StrType: TEXTS, inspect.BoolType: [True, False]}
    return chance.choice(simple.get(type(kind), [None]))


def mistreated(first, chance, steps):
    game, matches = first.game, [first]
    moves, questions = map(inspect.type_info, (game.move_type, game.question_type))
    for _ in range(steps):
        match = matches[-1]
        seat = chance.choice([None, *match.status.waiting, *seats.present(match.status.seats)])
        view, raw = match.view(seat), any_value(moves, chance)
        if (computer := match.waiting_computer()) is not None and chance.random() < 0.2:
            matches.append(match.play_computer(computer))
        elif match.status.countdown and chance.random() < 0.02:
            matches.append(match.run_out_of_time())
        elif match.status.turns and seat in match.status.waiting and chance.random() < 0.1:
            with suppress(IllegalMove):  # A person may not do all that a computer does.
                matches.append(match.play(seat, game.computer_move(view, chance)))
        elif raw["type"] != "stop":
            sent(lambda: matches.append(match.play(seat, game.read_move(raw))))  # noqa: B023
        if chance.random() < 0.1:
            question = any_value(questions, chance)
            sent(lambda: game.answer(view, game.read_question(question)))  # noqa: B023
        check_someone_can_move(matches[-1])
    return matches


def sent(request):
    """Its answer or its refusal must be fit to go back to a screen."""
    try:
        answer = request()
    except GlossoError as refusal:
        answer = str(refusal)
    msgspec.json.encode(answer)


def left_to_computers(matches):
    for seat in seats.people(matches[-1].status.seats):
        if not matches[-1].status.finished:
            matches = [*matches, matches[-1].play(None, seats.HandOver(seat))]
    return [*matches, *play_out(matches[-1], MOST_TURNS)]


@pytest.mark.parametrize("name", GAMES)
def test_after_any_moves_and_questions_computers_can_finish_the_game(name):
    matches = mistreated(begin(name), Random(0), 800)
    assert len(matches) > 15
    matches = left_to_computers(matches)
    assert matches[-1].status.finished
    check_replay(matches)


@pytest.mark.parametrize("name", GAMES)
def test_the_host_s_moves_are_refused_alike(name):
    match = begin(name)
    for seat, move, cause in [
        (0, seats.Leave(1), "Only the host"),
        (None, seats.Leave(3), "Nobody sits in seat 3"),
        (None, seats.Skip(-1), "Nobody sits in seat -1"),
        (None, seats.HandOver(0, computer=False), "A person already plays for Ana"),
        (None, seats.Rename(0, "ben"), "already a player called"),
        (None, seats.Join("ANA"), "already a player called"),
    ]:
        with pytest.raises(IllegalMove, match=cause):
            match.play(seat, move)
    with pytest.raises(IllegalMove, match="not running"):
        match.run_out_of_time()


@pytest.mark.parametrize(
    ("name", "option"), [("league", "pack"), ("miu", "edition"), ("miu", "mix")]
)
def test_a_path_that_cannot_be_is_refused(name, option):
    for path in ("x" * 300, "x" * 300 + ".csv", "~no-such-user/words.csv", "a\0b"):
        with pytest.raises(GlossoError):
            begin(name, **{option: path})


@pytest.mark.parametrize(
    ("name", "option", "slip", "meant"),
    [
        ("glossotechnia", "deck", "advnced", "advanced"),
        ("glossotechnia", "challenges", "halfs", "halves"),
        ("ludica", "pack", "Spansh", "spanish"),
        ("miu", "mix", "arabik", "arabic"),
    ],
)
def test_a_mistyped_name_gets_a_suggestion_in_every_game(name, option, slip, meant):
    with pytest.raises(GlossoError, match=f"called “{slip}”. Did you mean “{meant}”"):
        begin(name, **{option: slip})


def test_a_pack_s_file_needs_no_ending(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own").write_text("Question,Answer\nUno?,one\n", "utf-8")
    assert begin("league", pack="own").state.deck.pack.name == "own"


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere every file's name is Unicode.")
@pytest.mark.parametrize(("name", "option"), [("league", "pack"), ("miu", "edition")])
def test_a_game_can_be_saved_whatever_its_material_s_file_is_called(name, option, tmp_path):
    path = tmp_path / "caf\udce9.csv"
    text = "Question,Answer\nUno?,one\n" if name == "league" else "word,gloss\nkino,dog\n"
    path.write_text(text, "utf-8")
    match = begin(name, **{option: path})
    log = header_line(name, match.seed, {option: str(path)}) + record_line(match.record)
    assert replayed(match.game, log).summary() == match.summary()


def test_an_option_may_be_given_as_a_list():
    assert begin("miu", natives=["hebrew", "english", "hebrew"]).state.natives == (1, 0, 1)


def test_a_pack_may_be_named_from_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "own.csv").write_text("Question,Answer\nUno?,one\n", "utf-8")
    assert begin("league", pack="~/own.csv").state.deck.pack.name == "own"


@pytest.mark.parametrize(
    ("votes", "to_come", "if_a_tie_loses", "if_a_tie_wins"),
    [
        ([True], 1, None, True),
        ([False], 1, False, None),
        ([True, True], 1, True, True),
        ([False, False], 1, False, False),
        ([True, False, None], 0, False, True),
        ([], 2, None, None),
    ],
)
def test_a_vote_ends_once_the_rest_cannot_change_it(votes, to_come, if_a_tie_loses, if_a_tie_wins):
    assert majority(votes, to_come, tie=False) is if_a_tie_loses
    assert majority(votes, to_come, tie=True) is if_a_tie_wins
