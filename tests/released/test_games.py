"""The games' files as the first release wrote or read them. They are never rewritten."""

import json
from pathlib import Path

import msgspec
import pytest

from glosso.cli import main
from glosso.games.glossotechnia.challenges import load_challenges
from glosso.games.glossotechnia.decks import load_deck
from glosso.games.miu.editions import load_edition
from glosso.games.miu.tongue import Letter
from glosso.games.quiz.cards import Card
from glosso.games.quiz.deck import Deck
from glosso.games.quiz.packs import load_pack
from glosso.table import memory
from glosso.table.saves import read_game

HERE = Path(__file__).parent
PACK = str(HERE / "version-1-pack.csv")
# Each log holds every kind of event that its game had.
ENDINGS = {
    "league": (6, [0], "57bc67ba8237685503309c02c61c99d77ce7a12670a85843a9776c518c865893"),
    "ludica": (7, [1, 3], "676331e43184ddf1cc3cfb7fdfc75618910f3551fbc7c16e892120e720513b1f"),
    "miu": (8, [1], "62c1814ee4b3610180ecba586842eaeacd10951df55e5bcaf24183cb47a18299"),
}


@pytest.mark.parametrize("game", ENDINGS)
def test_a_saved_game_replays_to_the_same_end_and_can_be_shown(game, capsys):
    path = HERE / f"version-1-{game}.jsonl"
    assert main(["replay", str(path)]) == 0
    line = json.loads(capsys.readouterr().out)
    assert line["finished"] and (line["turns"], line["winners"], line["digest"]) == ENDINGS[game]
    match, _ = read_game(path)
    assert "Zoë" in msgspec.json.encode(match.game.present(match.view(None))).decode()


def test_a_pack_gives_the_same_cards():
    pack = load_pack("ludica", PACK)
    assert pack.categories == ("Vocabulary", "Grammar", "Definition", "Role Play")
    dog = {"accept": ("el perro", "can"), "wrong": ("gato", "ratón"), "picture": "🐕"}
    year = {"accept": ("el año",), "hint": "*se dice* = is said"}
    assert pack.cards == tuple(
        Card(*front, language="es", **more)
        for *front, more in [
            (0, 1, "open", "¿Qué es esto?", "perro", dog | {"note": "Ladra, y no maúlla."}),
            (0, 2, "open", "¿Cómo se dice ‘year’?", "año", year),
            (1, 1, "choice", "Yo ___ Marta.", "soy", {"wrong": ("es", "eres")}),
            (1, 2, "spelling", "El día después del miércoles.", "jueves", {}),
            (2, 2, "definition", "Un lugar con arena.", "playa", {"forbidden": ("mar", "sol")}),
            (3, 1, "roleplay", "Pide un helado.", "Un helado, por favor.", {}),
        ]
    )


def test_the_questions_that_were_asked_are_still_known():
    deck = Deck.of(load_pack("ludica", PACK))
    assert deck.recall(memory.recall(HERE / "version-1.asked")).cards == (4, 0, 1)


def test_an_edition_gives_the_same_letters_and_words():
    tongue, notes = load_edition(str(HERE / "version-1-edition.toml"))
    assert (tongue.name, tongue.tag, tongue.rtl, tongue.capitals) == ("Welsh", "cy", False, True)
    assert list(tongue.letters) == ["a", "c", "i", "ll", "m", "n", "t", "th", "y"]
    assert (tongue.letters["c"], tongue.letters["ll"]) == (Letter(8, 2, "k"), Letter(6, 4))
    assert (len(tongue.words), tongue.words["tŷ"], notes) == (8, "house", ())
    assert (tongue.spelling("ty"), tongue.cut("cath")) == ("tŷ", ["c", "a", "th"])


def test_a_deck_and_challenges_give_the_same_cards_and_can_be_played(capsys):
    deck, challenges = (str(HERE / f"version-1-{name}.toml") for name in ("deck", "challenges"))
    assert (load_deck(deck).name, len(load_deck(deck).cards)) == ("Fjörd", 30)
    assert len(load_challenges(challenges).cards) == 5
    options = ["--option", f"deck={deck}", "--option", f"challenges={challenges}"]
    assert main(["simulate", "glossotechnia", "--games", "1", "--players", "2", *options]) == 0
    assert json.loads(capsys.readouterr().out)["turns"] > 0
