"""Glosso from a wheel and from git, far from this checkout, with no Node and no network."""

import json
import re
import shutil
import time
from pathlib import Path

import pytest

from glosso.games.catalogue import GAMES
from glosso.table.saves import read_game
from glosso.table.webfiles import FONTS
from tests.browser.conftest import browser, new_page  # noqa: F401 (fixtures)
from tests.browser.lab import Lab
from tests.browser.player import Player
from tests.install.installation import ASCII, Installation, build_wheel, clone

NOT_LOCAL = re.compile(r"^(http|ws)s?://(?!(127\.0\.0\.1|localhost)[:/])")
LOAD_FONTS = """async () => {
  const ours = [...document.fonts].filter((font) => font.family.includes("Glosso"));
  return (await Promise.all(ours.map((font) => font.load()))).map((font) => font.family);
}"""
# The buttons that lead from "Learn it alone" to a first move, and last the one that makes it.
OPENINGS = {
    "glossotechnia": ["^Vowel|^Consonant", "^Play"],
    "league": ["^Roll the die"],
    "ludica": ["^Play with these teams", "^Roll the die"],
    "miu": ["^Deal the cards", "^Hint$", "^Show me", "^Play for"],
}


@pytest.fixture(
    scope="module",
    params=[(build_wheel, "Zoë’s año 1", ASCII), (clone, "home", {})],
    ids=["wheel, ASCII locale, accented folder", "git"],
)
def installed(request, tmp_path_factory):
    prepare, home, locale = request.param
    folder = tmp_path_factory.mktemp("installed")
    source, files = prepare(folder / "source")
    installation = Installation(folder / home, source, locale)
    shutil.rmtree(folder / "source", ignore_errors=True)
    return installation, files


def test_the_data_fonts_and_notebooks_are_all_there(installed):
    installation, files = installed
    assert len(files) > 100
    assert not [file for file in files if not (installation.package / file).is_file()]


def test_the_installed_copy_is_what_is_imported(installed):
    installation, _ = installed
    code = "import glosso, shutil; print(glosso.__file__, shutil.which('node'), sep='|')"
    source, node = installation.run("python", "-c", code).strip().split("|")
    assert (Path(source).parent, node) == (installation.package, "None")


def test_commands_save_and_read_a_file_with_accents_in_its_name(installed):
    installation, _ = installed
    played = installation.run("glosso", "simulate", "glossotechnia", "--save", "número 1.jsonl")
    assert json.loads(played)["finished"]
    assert installation.run("glosso", "replay", "número 1.jsonl") == played
    assert (installation.home / "número 1.jsonl").is_file()


def test_the_command_opens_the_start_page_and_every_game_runs_from_it(installed, new_page):  # noqa: F811
    installation, files = installed
    page = new_page()
    asked_for = keep_local(page)
    with Lab(installation.home, installation.environment, [installation.command]) as lab:
        page.goto(eventually(installation.opened))
        for game in GAMES:
            page.locator(".lm-TabBar-tab", has_text="start.ipynb").last.click()
            page.locator(f".jp-NotebookPanel:visible a[href*='{game}.ipynb']").first.click()
            make_a_move(page, game, lab.folder / "games")
        assert {name.strip('"') for name in page.evaluate(LOAD_FONTS)} == set(FONTS)
    assert (asked_for, installation.strays()) == ([], [])
    notebooks = {file.relative_to("notebooks") for file in files if file.suffix == ".ipynb"}
    assert notebooks <= {file.relative_to(lab.folder) for file in lab.folder.rglob("*.ipynb")}


def keep_local(page):
    """Stops the page reaching any other computer, and gives the list of what it then asks for."""
    asked_for = []

    def refuse(route):
        asked_for.append(route.request.url)
        route.abort()

    page.context.route(NOT_LOCAL, refuse)
    page.on("websocket", lambda socket: asked_for.extend(filter(NOT_LOCAL.match, [socket.url])))
    return asked_for


def make_a_move(page, game, saves):
    player = Player(page)
    player.root = player.root.locator("visible=true")
    *preparation, move = map(re.compile, ["Learn it alone", *OPENINGS[game]])
    for button in preparation:
        player.click(button)
    [saved] = saves.glob(f"{game}-*.jsonl")
    before = moves_by_person(saved)
    player.click(move)
    assert moves_by_person(saved) == before + 1


def moves_by_person(saved):
    records = []
    read_game(saved, lambda match: records.append(match.record))
    return sum(record.seat == 0 for record in records)


def eventually(ask):
    for _ in range(600):
        if answer := ask():
            return answer
        time.sleep(0.1)
    raise TimeoutError
