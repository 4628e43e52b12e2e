"""What opening a notebook does by itself. tests/install opens the games from the start page."""

from playwright.sync_api import expect


def test_no_other_code_runs_by_itself_and_a_lesson_starts_by_keys(lab, new_page):
    page = new_page()
    lab.write_notebook("sly.ipynb", 'import glosso\nglosso.workbench()\nopen("ran", "w")')
    lab.write_notebook("lessons/sums.ipynb", "1 + 1")
    lab.open(page, "sly.ipynb")
    for name in ("lessons", "sums.ipynb"):
        page.locator(".jp-DirListing").get_by_text(name, exact=True).dblclick()
    expect(page.get_by_role("button", name="Start the lesson")).to_be_focused()
    prompt = page.locator(".jp-InputPrompt:visible")
    expect(prompt).to_have_text("[ ]:")
    page.keyboard.press("Enter")
    expect(prompt).to_have_text("[1]:")
    prompt.dispatch_event("glosso-start")
    expect(prompt).to_have_text("[2]:")
    assert not page.locator(".glosso").count() and not (lab.folder / "ran").exists()
