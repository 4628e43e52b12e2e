"""Saved games."""

import random
from pathlib import Path

import pytest

from glosso.changes import SoundChanges
from glosso.errors import FileError
from glosso.games.glossotechnia import challenges, decks, rules
from glosso.games.kit.log import LogReader, Record, record_line
from glosso.games.kit.match import play_out
from glosso.games.kit.piles import Moved
from tests.games.any_game import log_of, replayed
from tests.games.arranging import GAME, begin

VERSION_1 = Path(__file__).parents[1] / "released" / "version-1-glossotechnia.jsonl"
VERSION_1_DIGEST = "51735828d7850f1c1812a73a33aac1d8aa35c2825054dc9e675793beb79ca398"


@pytest.fixture(scope="module")
def matches():
    first = begin(0, 3, seed=2, deck="advanced")
    return [first, *play_out(first, 200)]


def test_a_replay_gives_the_same_digest_and_every_move_another(matches):
    assert replayed(GAME, log_of(matches)).summary() == matches[-1].summary()
    assert len({match.summary()["digest"] for match in matches}) == len(matches)


def test_a_resumed_game_goes_on_as_it_would_have(matches):
    *_, last = play_out(replayed(GAME, log_of(matches[:9])), 200)
    assert last.summary() == matches[-1].summary()


def test_a_last_line_torn_at_any_byte_is_passed_over(matches):
    whole, line = log_of(matches[:2]), record_line(matches[2].record)
    assert not line.isascii()
    for size in range(1, len(line) - 1):
        log = LogReader(whole + line[:size], "game.jsonl")
        assert len(list(log.records(GAME.event_type))) == 2
        assert (log.whole, log.torn_line) == (len(whole), 4)
    assert replayed(GAME, whole + line[:99]).state == matches[1].state
    assert replayed(GAME, whole + b"\0" * 99 + line[99:]).state == matches[1].state
    assert replayed(GAME, whole + line[:-1]).state == matches[2].state


def test_a_log_survives_an_editor(matches):
    log = b"\xef\xbb\xbf" + log_of(matches).replace(b"\n", b"\r\n") + b"\r\n"
    assert replayed(GAME, log).summary() == matches[-1].summary()


@pytest.mark.parametrize(
    ("line", "damage", "cause"),
    [
        (3, lambda text: text[:50] + b"\n", "damaged"),
        (3, lambda text: text.replace(b"Computer", b"Commuter"), "checksum"),
        (3, lambda text: b"", "move 2 stands where move 1 should"),
        (3, lambda text: record_line(Record(1, 0, [Moved(0, "x", "y")])), "not in the pile"),
        (3, lambda text: record_line(Record(1, 0, [{"type": "flew"}])), "flew"),
        (5, lambda text: text.rstrip(), "damaged"),
        (6, lambda text: text.replace(b"[", b"", 1), "damaged"),
        (6, lambda text: text[:-2] + b",}", "damaged"),
        (1, lambda text: b"hello\n", "not a saved Glosso game"),
        (1, lambda text: text.replace(b'"version":1', b'"version":2'), "format 2.*Update"),
        (1, lambda text: text.replace(b'"version":1', b'"version":"1"'), "header is damaged"),
        (1, lambda text: text.replace(b'"seed":2', b'"seed":"2"'), "header is damaged"),
    ],
)
def test_other_damage_is_named_with_its_line(matches, line, damage, cause):
    lines = log_of(matches[:5]).splitlines(keepends=True)
    lines[line - 1] = damage(lines[line - 1])
    with pytest.raises(FileError, match=f"game.jsonl, line {line}: .*{cause}"):
        replayed(GAME, b"".join(lines))


@pytest.mark.parametrize(("size", "cause"), [(0, "empty"), (200, "before the cards were dealt")])
def test_a_log_with_no_deal_is_refused(matches, size, cause):
    with pytest.raises(FileError, match=f"game.jsonl: .*{cause}"):
        replayed(GAME, log_of(matches)[:size])


def test_a_game_saved_in_version_1_replays_without_decks_rules_engine_or_chance(monkeypatch):
    for owner, name in [
        (decks, "load"),
        (challenges, "load"),
        (rules, "decide"),
        (SoundChanges, "parse"),
        (SoundChanges, "derive"),
        (random.Random, "seed"),
        (random.Random, "shuffle"),
    ]:
        monkeypatch.setattr(owner, name, None)
    match = replayed(GAME, VERSION_1.read_bytes())
    assert any(word.form != word.first_form for word in match.state.board.words)
    assert match.summary()["digest"] == VERSION_1_DIGEST
