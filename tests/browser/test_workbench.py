"""A conlanger's afternoon, by clicking, in a real JupyterLab."""

import csv
import re

from playwright.sync_api import expect

import glosso
from tests.browser.axe import check_accessible
from tests.browser.lab import run_cell, wait_for_kernel


class Screen:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".glosso")

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()

    def box(self, label):
        return self.root.get_by_label(label, exact=True).and_(self.root.locator("input, textarea"))

    def choose(self, label, option):
        self.root.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def shows(self, text):
        expect(self.root).to_contain_text(text)

    def rows(self):
        return self.root.locator(".w-rows > *")


def choose_sounds(screen):
    for sound in ["p", "t", "k", "m", "n", "s", "l", "a", "i", "u"]:
        screen.root.locator(f'.w-chart [aria-label^="{sound}, "]').click()
    screen.shows("Nearest real languages")
    screen.press("Word shapes")
    screen.box("Syllable templates").fill("CV CVN")
    screen.box("Banned clusters").fill("mn nm")


def generate_words(screen):
    screen.press("Generate words")
    screen.box("Syllables").fill("2")
    screen.box("How many").fill("200")
    screen.root.get_by_label("Meanings", exact=True).select_option("swadesh-207")
    screen.press("Add 200 words")
    screen.shows("200 words added")


def add_daughter(screen, name):
    screen.press("Family")
    screen.press(re.compile("^Tavi"))
    screen.box("A daughter of Tavi").fill(name)
    screen.press("Add the daughter")
    screen.box("Sound changes").wait_for()


def borrow(screen):
    screen.press("Words")
    screen.press("New word")
    screen.press("Borrow")
    screen.box("Source language").fill("English")
    screen.box("Its word, in IPA").press_sequentially("S")
    screen.page.keyboard.press("Alt+x")
    screen.page.keyboard.type("ip")
    screen.shows("ʃip is adapted as")
    screen.box("Meaning").fill("ship")
    screen.press("Add the word")
    screen.shows("201 words")


def edit_a_rule(screen):
    screen.choose("Language", "North")
    screen.press("Changes")
    editor = screen.box("Sound changes")
    expect(editor).to_have_value(re.compile("^k > x"))
    editor.press("Control+End")
    editor.press_sequentially(" / _[")
    screen.shows("The last good result stands")
    editor.press("Backspace")
    editor.press_sequentially("#")
    expect(screen.root).not_to_contain_text("The last good result stands")
    screen.press(re.compile(r"^Rule 2 touches \d+ words"))
    expect(screen.rows().first.get_by_role("gridcell").nth(1)).to_have_text(re.compile(r"^\S+e\b"))
    screen.rows().first.click()
    screen.shows("Why not")


def mend_a_rule_file(screen):
    rules = b"Class stop {p}\n\nlenition:\n  @stp => f"
    file = {"name": "south.lsc", "mimeType": "text/plain", "buffer": rules}
    screen.root.get_by_label("Open a rule file").set_input_files(file)
    screen.shows("Line 4: There is no class or element “stp”")
    screen.page.keyboard.press("End")
    for _ in "tp => f":
        screen.page.keyboard.press("Backspace")
    screen.page.keyboard.insert_text("top => f")
    screen.shows(re.compile(r"Last edit changed [1-9]"))


def check_every_tab(screen):
    """Themes alternate, since axe is slow and the tabs share their colours."""
    keys = screen.page.keyboard
    for at, tab in enumerate(screen.root.locator(".w-bar > .g-tabs button").all()):
        screen.page.evaluate("light => { document.body.dataset.jpThemeLight = light }", at % 2 > 0)
        tab.press("Enter")
        if tab.inner_text() in ("Words", "Changes", "Family"):
            screen.rows().first.wait_for()
            screen.root.get_by_role("grid").focus()
            keys.press("End")
            screen.root.get_by_label("Close").wait_for()
        screen.root.locator(".w-bench > :last-child button").first.wait_for()
        check_accessible(screen.page)


def restart_the_kernel(screen):
    page = screen.page
    screen.shows("Saved")
    screen.root.evaluate("screen => screen.id = 'before'")
    page.get_by_title(re.compile("^Restart the kernel(?! and)")).first.click()
    with page.expect_response(lambda response: "/restart" in response.url):
        page.locator(".jp-Dialog .jp-mod-accept").click()
    wait_for_kernel(page)
    run_cell(page)
    expect(page.locator("#before")).to_have_count(0)
    page.locator(".w-bench").wait_for()


def import_and_export(screen, tmp_path):
    page = screen.page
    # The file is too large for one of Jupyter's messages, and its headings need correcting.
    upload = tmp_path / "more.csv"
    rows = [f"tu{'la' * n};thing {n};{'x' * 30_000}" for n in range(1, 9)]
    padding = "\n".join(["; ;" + " " * 30_000] * 380)
    upload.write_text("\n".join(["word;sense;remark", *rows, padding]), encoding="utf-8")
    screen.press("Import")
    screen.root.locator("input[type=file]").set_input_files(upload)
    screen.shows("New (8)")
    screen.choose("Column remark holds", "Leave out")
    screen.press("Import into North")
    screen.shows("Imported into North")

    screen.press("Export")
    with page.expect_download() as download:
        screen.press(re.compile(r"^Spreadsheet \(CSV"))
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        exported = {row["gloss"]: row for row in csv.DictReader(file)}
    assert len(exported) == 208
    assert (exported["thing 2"]["form"], exported["thing 2"]["notes"]) == ("tulala", "")


def test_an_afternoons_work_outlives_the_kernel(lab, new_page, tmp_path):
    page = new_page()
    lab.open(page, "workbench.ipynb")
    screen = Screen(page)
    screen.box("Its name").fill("Tavi")
    screen.press("Start")

    choose_sounds(screen)
    generate_words(screen)
    add_daughter(screen, "North")
    expect(screen.box("Sound changes")).to_be_focused()
    page.keyboard.type("k > x / V_V\ni > e")
    screen.shows(re.compile(r"Last edit changed [1-9]"))
    add_daughter(screen, "South")
    mend_a_rule_file(screen)
    borrow(screen)
    edit_a_rule(screen)
    restart_the_kernel(screen)

    expect(screen.box("Sound changes")).to_have_value("k > x / V_V\ni > e / _#")
    screen.press("Family")
    screen.shows("201 sets")
    expect(screen.root.get_by_role("columnheader")).to_have_text(
        ["Meaning", "Tavi", "North", "South"]
    )
    assert screen.rows().count() < 100

    tavi = glosso.Language.load(lab.folder / "languages" / "Tavi.glosso")
    north, south = tavi.daughters
    assert str(tavi.inventory) == "p t k m n s l a i u"
    assert len(tavi.lexicon) == 200 and not tavi.misfits()
    for word in tavi.lexicon:
        lenited = re.sub("(?<=[aiu])k(?=[aiu])", "x", word.form)
        assert north.lexicon[word.id].form == re.sub("i$", "e", lenited)
        assert south.lexicon[word.id].form == word.form.replace("p", "f")
    assert south.lexicon["ship"].loan.form == "ʃip"

    import_and_export(screen, tmp_path)
    check_every_tab(screen)
    screen.press("Words")
    screen.shows("208 words")
    page.get_by_title(re.compile("^Insert a cell below")).first.click()
    page.locator(".jp-CodeCell .cm-content").nth(1).fill("bench.language.lexicon.add('nu', 'new')")
    run_cell(page, 1)
    screen.shows("209 words")
