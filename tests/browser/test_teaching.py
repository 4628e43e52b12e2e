"""A lecturer sets exercises, a student answers them, and the lecturer marks them."""

from playwright.sync_api import expect

from glosso.teaching import Answers, ProblemSet
from tests.browser.axe import check_accessible

# It allows a widget two seconds to load, which a student's laptop may not manage.
TOO_SLOW_FOR_ANYWIDGET = """{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 0 : ms);
}"""


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()


def tab_to(page, control):
    control.wait_for()
    for _ in range(15):
        page.keyboard.press("Tab")
        if control.evaluate("(control) => control === document.activeElement"):
            return
    raise AssertionError(f"Tab does not reach {control}")


def press_by_key(page, root, name):
    tab_to(page, root.get_by_role("button", name=name, exact=True))
    page.keyboard.press("Enter")


def downloaded(page, root, button, folder):
    with page.expect_download() as download:
        press(root, button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def answer_as_ana(page, root, code, folder):
    rule, order, ancestor = ProblemSet.from_code(code).exercises("Ana López")[:3]
    root.get_by_label("Your full name").fill("lopez, ana")
    keys = page.keyboard
    keys.press("Enter")
    expect(root.get_by_label("Class code")).to_be_focused()
    keys.type(f"{code}\n")
    expect(root.get_by_role("heading", name="1. State the rule")).to_be_focused()
    keys.type("mdd")  # To JupyterLab, these would mean an end to the cell.

    tab_to(page, root.get_by_label("Your answer"))
    keys.type("C > ")
    press(root, "IPA keyboard")
    press(root, "∅, nothing")
    press(root, "Check")
    expect(root).to_contain_text(rule.check("C > ∅").message)
    check_accessible(page)
    root.get_by_label("Your answer").fill(rule.key)
    keys.press("Enter")
    press_by_key(page, root, "Next exercise")

    press_by_key(page, root, "Move B earlier")
    if order.key == "A B":
        keys.press("Tab")
        keys.press("Enter")
    press_by_key(page, root, "Check")
    press_by_key(page, root, "Next exercise")

    first, second, *_ = ancestor.key.split()
    tab_to(page, root.locator(".t-blank input").first)
    keys.type(f"{first}\n")
    expect(root).to_contain_text("1 of 4 right. The rest are still empty.")
    keys.press("Tab")
    keys.insert_text(second)  # It is never checked, and must still be handed in.
    return downloaded(page, root, "Download the file to hand in", folder)


def test_from_setting_to_marks(lab, new_page, tmp_path):
    page = new_page()
    page.add_init_script(TOO_SLOW_FOR_ANYWIDGET)
    lab.open(page, "seminar.ipynb")
    root = page.locator(".glosso:visible")
    press(root, "One fewer: Find the class, level 1")
    press(root, "2. Hand out")
    root.get_by_label("Class list").fill("Ana López\n<b>Ben</b>")
    expect(root).to_contain_text("2 students: Ana López")
    handouts = downloaded(page, root, "Handouts as a web page", tmp_path).read_text("utf-8")
    assert "Ana López" in handouts and "&lt;b&gt;Ben" in handouts
    code = root.locator(".t-code").inner_text()

    # The exercises stand in for a lesson, to try its button with no third kernel.
    lab.write_notebook("lessons/1-sounds.ipynb", "import glosso\n\nglosso.exercises()")
    page.get_by_role("link", name="Sounds and features").click()
    press(page, "Start the lesson")
    handed_in = answer_as_ana(page, root, code, tmp_path)
    assert page.locator(".jp-InputPrompt:visible").all_inner_texts() == ["[1]:"]
    assert Answers.load(handed_in).student == "lopez, ana"

    page.get_by_role("tab", name="seminar.ipynb").click()
    press(root, "3. Mark")
    (broken := tmp_path / "broken.json").write_bytes(handed_in.read_bytes()[:90])
    root.locator("input[type=file]").set_input_files([handed_in, broken])
    expect(root).to_contain_text("Not marked. The file is damaged")
    check_accessible(page)
    press(root, "Ana López")
    expect(root.get_by_role("dialog")).to_contain_text("2 of 4 right.")
    page.keyboard.press("Escape")
    marks = downloaded(page, root, "Download CSV", tmp_path).read_text("utf-8-sig").splitlines()
    assert marks[1].startswith('"Ana López",1,1,0.5,2.5,')
    assert marks[2].endswith('"Nothing handed in."')
