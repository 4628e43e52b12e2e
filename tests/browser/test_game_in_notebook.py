"""One notebook, passed round, in a real JupyterLab."""

import json
import re

import psutil
from playwright.sync_api import expect

import glosso
from glosso.table.saves import read_game
from tests.browser.lab import run_cell, wait_for_kernel
from tests.browser.player import Player


def secret_challenges(path):
    match, _ = read_game(path)
    return [match.view(seat).own.text for seat in range(len(match.status.seats))]


def test_a_group_plays_a_whole_game_through_a_killed_kernel(lab, new_page):
    page, notebook = new_page(), lab.folder / "glossotechnia.ipynb"
    notebook.write_bytes(notebook.read_bytes().replace(b"technia()", b"technia(seed=3)"))
    page.goto(f"{lab.url}/?token={lab.token}")
    page.get_by_role("link", name="Play Glossotechnia").click()
    expect(page).to_have_title(re.compile("glossotechn"))
    wait_for_kernel(page)
    run_cell(page)
    player = Player(page)
    page.get_by_label("Player 1", exact=True).fill("Ana")
    # Typed key by key: "b" and "dd" are JupyterLab's keys for adding and deleting a cell.
    page.get_by_label("Player 2", exact=True).press_sequentially("<b>Eddie")
    player.click("+ Computer")
    player.click("Start the game")

    expect(player.root).to_contain_text("Pass the screen to Ana")
    [saved] = (lab.folder / "games").glob("*.jsonl")
    secrets = secret_challenges(saved)
    assert not [text for text in secrets if text in page.content()]
    player.click("Show my cards")
    assert [text for text in secrets if text in player.root.inner_text()] == secrets[:1]

    page.locator(
        ".jp-NotebookPanel:visible [data-command='docmanager:save']:not([disabled])"
    ).click()
    while "widget-state" not in notebook.read_text(encoding="utf-8"):
        page.wait_for_timeout(100)
    text = json.dumps(json.loads(notebook.read_bytes()), ensure_ascii=False)
    assert not [secret for secret in [*secrets, "Eddie"] if secret in text]

    player.play_until("curtain")
    expect(player.root).to_contain_text("Pass the screen to <b>Eddie")
    words = player.root.locator(".g-lexicon").inner_text()
    for kernel in psutil.Process(lab.process.pid).children():
        if str(saved) in [file.path for file in kernel.open_files()]:
            kernel.kill()
    page.get_by_role("button", name="Ok", exact=True).click(timeout=60_000)
    wait_for_kernel(page)
    run_cell(page)
    player.click("Continue")
    expect(player.root).to_contain_text("Pass the screen to <b>Eddie")
    assert player.root.locator(".g-lexicon").inner_text() == words

    player.play_until("ending")
    expect(player.root.locator(".g-ending h2").first).to_contain_text("wins!")
    shown = player.root.locator(".g-lexicon b").all_inner_texts()
    language = glosso.Language.load(saved.with_suffix(".glosso"))
    assert sorted(entry.form for entry in language.lexicon) == sorted(shown)
    assert len(shown) >= 6 and any(entry.drawing for entry in language.lexicon)
    with page.expect_download() as download:
        player.click("Download the language")
    assert glosso.Language.load(download.value.path()) == language

    player.click("How it grew")
    expect(player.root).to_contain_text("The language starts with")
    page.get_by_role("slider").press("End")
    expect(player.root.locator(".g-lexicon b")).to_have_count(len(shown))

    player.click("Rename")
    page.get_by_label("Its name").fill("Tavi")
    player.click("Name it")
    expect(player.root).to_contain_text("Your language is called Tavi.")

    player.click("Open it in the workbench")
    expect(page.locator(".w-bench")).to_contain_text("Tavi")


def test_a_lexicographer_records_the_rulebooks_example(lab, new_page):
    page = new_page()
    lab.write_notebook("real.ipynb", 'import glosso; glosso.glossotechnia(mode="lexicographer")')
    lab.open(page, "real.ipynb")
    run_cell(page)
    player = Player(page)
    root = player.root

    def choose(family, face):
        player.click(root.get_by_role("button", name=family, exact=True))
        player.click(root.locator(".g-card").filter(has=page.get_by_text(face, exact=True)))

    for family, faces in {"Phoneme": "k n i o e", "Syllable": "CV CVC"}.items():
        for face in faces.split():
            choose(family, face)
            player.click(re.compile("^Play"))

    player.click("A word")
    root.get_by_label("Your word").fill("nki")
    expect(root.locator(".g-word-check .g-bad")).to_contain_text("nk")
    for form, meaning in {"kino": "dog", "keno": "cat", "nik": "sleep"}.items():
        root.get_by_label("The meaning", exact=True).fill(meaning)
        root.get_by_label("Your word").fill(form)
        player.click("Add the word")

    player.click("A card")
    choose("Sound Change", "Phoneme Merge")
    for question, sound in {"Which sound disappears?": "i", "What does i merge into?": "e"}.items():
        player.click(root.get_by_role("group", name=question).get_by_text(sound, exact=True))
    expect(root.locator(".g-altered li")).to_have_text(["kino → keno dog", "nik → nek sleep"])
    expect(root).to_contain_text("“dog” and “cat” will sound the same")
    player.click(re.compile("^Play"))
    expect(root.locator(".g-lexicon b")).to_have_text(["nek", "keno", "keno"])
    player.click("Hear nek")
    expect(root.locator(".g-notice")).to_have_count(0)
    player.click("Take back")
    expect(root.locator(".g-lexicon b")).to_have_text(["nik", "keno", "kino"])
