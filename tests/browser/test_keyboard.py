"""The games with no pointer, and what they give to the ear."""

import json
from itertools import pairwise

from playwright.sync_api import expect

import glosso
from glosso.table.saves import read_game
from tests.browser.axe import check_accessible
from tests.browser.lab import run_cell
from tests.browser.typist import Typist
from tests.table.hosted import Hosted

_NOTE_PITCHES = """window.pitches = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) {
  pitches.push(this.frequency.value);
  start.call(this, when);
};"""


def lines_drawn(path):
    """Each step of the pen, however the steps were gathered into pieces."""
    steps = []
    for stroke in read_game(path)[0].state.board.words[0].drawing:
        points = list(zip(stroke.points[::2], stroke.points[1::2], strict=True))
        steps += [(stroke.colour, *pair) for pair in pairwise(points)]
    return steps


def test_a_word_is_coined_and_drawn_by_keyboard_in_jupyterlab(lab, new_page):
    page = new_page()
    lab.write_notebook("keys.ipynb", "import glosso; glosso.glossotechnia(2, seed=3, save='k')")
    lab.open(page, "keys.ipynb")
    run_cell(page)
    page.locator(".g-curtain").wait_for()
    while not page.evaluate("document.activeElement.closest('.glosso')"):
        page.keyboard.press("Tab")
    typist = Typist(page)
    typist.use("Show my cards")
    assert typist.focused().endswith("Player 1, play a card")
    typist.press(*"bddm")  # JupyterLab's keys to add a cell, delete it, and make it Markdown.
    expect(page.locator(".jp-CodeCell")).to_have_count(1)

    for opener, key in (("Rules", "Escape"), ("More", "Enter")):
        typist.use(f"^{opener}$")
        typist.press(key)
        assert typist.focused() == opener
    typist.use("", ".g-card[data-kind=phoneme]:not(.g-dimmed)", key="Space")
    typist.use("^Play")
    typist.write("Your word", "t")
    typist.use("Remove the last sound")  # That disables it, so its neighbour takes the focus.
    assert typist.focused() == "Suggest"
    typist.press("Enter")
    typist.use("", "[aria-label=Suggestions] button")
    typist.use("^Draw it")

    typist.reach("Drawing pen")
    expect(page.locator(".g-key-help")).to_contain_text("Space pen down or up")
    typist.press("ArrowLeft", "Space", "ArrowUp", "ArrowUp", "Backspace")
    expect(page.locator(".g-sketch path")).to_have_count(2)
    typist.press("2", "PageDown", "Shift+ArrowRight", "Space", "ArrowDown")
    check_accessible(page)
    typist.use("They got it!")
    assert lines_drawn(lab.folder / "k") == [
        (0, (475, 375), (475, 350)),
        (1, (475, 350), (500, 375)),
        (1, (500, 375), (505, 375)),
    ]
    assert typist.focused() == "Pass the screen to Player 2"
    expect(page.locator(".g-unseen[role=status]")).to_contain_text("Waiting for Player 2.")


def test_a_cards_words_can_be_heard_and_so_can_the_end_of_the_minute(new_page, tmp_path):
    tavi = glosso.Language("Tavi", "k n t i o", "CV")
    for form, meaning in {"kino": "dog", "noti": "cat", "toki": "sun", "niko": "egg"}.items():
        tavi.lexicon.add(form, meaning)
    tavi.save(tmp_path / "tavi.glosso")
    page, said = new_page(), []
    page.add_init_script(_NOTE_PITCHES)
    page.clock.install()
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: said.append(text)))
    typist = Typist(page)
    options = ("--players", 2, "--seed", 3, "--option", "pack=tavi.glosso")
    with Hosted(tmp_path, "ludica", *options) as hosted:
        page.goto(hosted.links["seats"][0])
        typist.use("Play with these teams")
        expect(page.locator(".g-unseen[role=status]")).to_contain_text("Your move.")
        typist.use("Roll the die")
        word = page.locator(".g-question-text i").first.inner_text()
        typist.use(f"Hear {word}")
        assert {"type": "say", "text": word} in [json.loads(text).get("request") for text in said]

        typist.use("Start the minute")
        expect(page.get_by_role("timer")).to_be_visible()
        assert page.evaluate("pitches") == []
        page.clock.fast_forward(60_000)
        assert len(page.evaluate("pitches")) == 3
