"""Makes the pictures in docs/images and seeds/miu. Run: python -m docs.screenshots"""

import base64
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from glosso.games.catalogue import find_game
from glosso.games.kit.log import header_line, record_line
from glosso.games.kit.match import Match, play_out
from glosso.games.kit.seats import HandOver, seat_everyone
from glosso.table.links import Links, Reach, watch_door
from glosso.table.table import Table
from glosso.table.venue import Venue
from glosso.teaching import Answers, ProblemSet
from glosso.teaching.lessons import lesson
from tests.browser.lab import CHROMIUM_FLAGS, LAPTOP, PHONE, Lab, find_chromium, run_cell
from tests.browser.player import Player
from tests.miu import arranging
from tests.table.hosted import Hosted

IMAGES = Path(__file__).with_name("images")
NAMES = ["Red", "Blue", "Gold", "Violet"]
OWN = Links.new().seat_door(0, 0)
DOWN = {"down": True}
MIU_BOARDS = {
    "turning": [("cat", 0, 0, 0, {"backs": "אבא"}), ("כל.", 1, -2, arranging.HEBREW, DOWN)],
    "finals": [("מלכ", 0, 0, arranging.HEBREW, {}), (".לב", -2, 0, arranging.HEBREW, DOWN)],
    "joining": [("مدرسه", 0, 0, arranging.ARABIC, {}), ("ا.د", -3, -1, arranging.ARABIC, DOWN)],
    "blanks": [("yo-yo", 0, 0, 0, {}), ("דג ", 7, 0, arranging.HEBREW, {})],
}


def write_game_in_progress(path):
    """The first game in which, after two rounds, there is a word order and a varied hand."""
    seats = seat_everyone((name, True) for name in NAMES)
    for seed in range(200):
        matches = [Match.begin(find_game("glossotechnia"), seats, {}, seed)]
        for match in play_out(matches[0], 8):
            matches.append(match)
        turn, hand = match.state.turn, match.view(0).secrets.hand
        kinds = {held.card.kind for held in hand if not held.obstacle}
        varied = len(kinds) > 3 and kinds >= {"phoneme", "shift"}
        if turn.number == 9 and match.state.board.orders and varied:
            break
    for seat in range(len(NAMES)):
        matches.append(matches[-1].play(None, HandOver(seat, computer=False)))
    lines = [record_line(match.record) for match in matches]
    path.write_bytes(header_line("glossotechnia", seed) + b"".join(lines))


def notebook(browser, home):
    with Lab(home) as lab:
        write_game_in_progress(lab.folder / "friday.jsonl")
        lab.write_notebook("game.ipynb", 'import glosso; glosso.glossotechnia(save="friday.jsonl")')
        page = browser.new_page(viewport=LAPTOP | {"height": 1100}, reduced_motion="reduce")
        lab.open(page, "game.ipynb")
        run_cell(page)
        player = Player(page)
        player.play_until("play")
        player.click(player.root.locator(".g-card[data-kind=phoneme]:not(.g-dimmed)"))
        player.root.screenshot(path=IMAGES / "game.png")
        player.click(player.root.locator(".g-panel .g-primary"))
        player.click("Suggest")
        player.click(player.root.locator("[aria-label=Suggestions] button"))
        player.root.screenshot(path=IMAGES / "coining.png")

        family = 'glosso.Language.sample("oruna").daughters[0]'
        lab.write_notebook("bench.ipynb", f"import glosso; glosso.workbench({family})")
        page.set_viewport_size(LAPTOP | {"height": 900})
        lab.open(page, "bench.ipynb")
        run_cell(page)
        player.click(player.root.get_by_role("button", name="Changes", exact=True))
        page.locator(".w-rows > *").first.wait_for()
        page.wait_for_timeout(2500)
        player.root.screenshot(path=IMAGES / "workbench.png")


def teaching(browser, home):
    problems = ProblemSet("otter", "class 1, rule 1, order 2, ancestor 2", lessons=[1])
    (home := home / "teaching").mkdir()
    with Lab(home) as lab:
        for folder in ("seminar", "handed-in"):
            (lab.folder / folder).mkdir()
        problems.save(lab.folder / "seminar" / "otter.exercises.json")
        students = [f"Student {letter}" for letter in "ABCDE"]
        (lab.folder / "seminar" / "class-list.txt").write_text("\n".join(students), "utf-8")
        for number, student in enumerate(students[:-1]):
            answers = Answers(student)
            for at, exercise in enumerate([*problems.exercises(student), *lesson(1).exercises]):
                if (at + number) % 7 != 5:
                    partly = exercise.control == "blanks" and number % 2
                    answers.give(exercise, exercise.key.split("\n")[: 3 if partly else None])
            answers.save(lab.folder / "handed-in")

        page = browser.new_page(viewport=LAPTOP | {"height": 900}, reduced_motion="reduce")
        root = page.locator(".glosso:visible")
        lab.open(page, "exercises.ipynb")
        for label, text in [("Your full name", students[0]), ("Class code", problems.code)]:
            root.get_by_label(label).fill(text)
            page.keyboard.press("Enter")
        root.get_by_role("button", name="2. State the rule").click()
        everywhere = problems.exercises(students[0])[1].key.partition(" /")[0]
        root.get_by_label("Your answer").fill(everywhere)
        root.get_by_role("button", name="Check").click()
        root.get_by_text("It gets").wait_for()
        root.screenshot(path=IMAGES / "exercise.png")

        lab.open(page, "seminar.ipynb")
        root.get_by_role("button", name="3. Mark").click()
        root.get_by_label("Or a folder of them").fill("handed-in")
        root.get_by_role("button", name="Mark the folder").click()
        root.get_by_text("students marked").wait_for()
        root.screenshot(path=IMAGES / "marks.png")


def phones(browser, home):
    write_game_in_progress(home / "phones.jsonl")
    with Hosted(home, "phones.jsonl") as hosted:
        drawer, guesser = (browser.new_page(viewport=PHONE, reduced_motion="reduce") for _ in "ab")
        guesser.emulate_media(color_scheme="dark")
        drawer.goto(hosted.links["seats"][0])
        guesser.goto(hosted.links["seats"][1])
        player = Player(drawer)
        player.play_until("play")
        shots = [drawer.screenshot()]
        player.play_until("coin")
        player.methods = iter(["Draw it"])
        drawer.get_by_label("or anything else").fill("house")
        player.step()
        player.draw()
        guesser.get_by_label("Guess aloud").fill("a tent?")
        Player(guesser).click("Guess")
        shots += [drawer.screenshot(), guesser.screenshot()]
    sheet = browser.new_page()
    images = (f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots)
    sheet.set_content(
        "<style>p{display:inline-flex;gap:16px}img{border:1px solid #888;border-radius:9px}</style>"
        f"<p>{''.join(images)}</p>"
    )
    sheet.locator("p").screenshot(path=IMAGES / "phones.png", omit_background=True)


@contextmanager
def screen(browser, match, door, width, height):
    with tempfile.TemporaryDirectory() as folder:
        table = Table.begin(match, Path(folder) / "game.jsonl")
        with closing(Venue(table.path, [table], Links.new())) as venue:
            venue.share(Reach())
            size = {"width": width, "height": height}
            with browser.new_page(viewport=size, reduced_motion="reduce") as page:
                page.goto(venue.url(door))
                page.locator(".g-bar").wait_for()
                page.wait_for_timeout(1000)
                yield page


def taken_over(game, players, options, wanted):
    """The first position that computers reach which is as wanted, with people in their seats."""
    seats = seat_everyone((name, True) for name in NAMES[:players])
    starts = (Match.begin(find_game(game), seats, options, seed) for seed in range(200))
    match = next(each for start in starts for each in play_out(start, 30) if wanted(each))
    for seat in range(players):
        match = match.play(None, HandOver(seat, computer=False))
    return match


def quizzes(browser):
    def has_options(match):
        asking, status = match.state.asking, match.status
        late = status.turns > 16 and status.waiting == (0,)
        return late and asking and asking.options and not asking.way

    def has_picture(match):
        turn = match.state.turn
        late = turn.number > 9 and turn.phase == "answer" and turn.team == 0
        return late and match.state.asking.card.picture

    for game, options, wanted in [
        ("league", {}, has_options),
        ("ludica", {"level": 2}, has_picture),
    ]:
        match = taken_over(game, 4, options, wanted)
        with screen(browser, match, OWN, 1040, 480) as page:
            page.screenshot(path=IMAGES / f"{game}.png")


def miu(browser):
    bare = ".m-news, .m-zoom, .m-latest::before { display: none !important }"
    for name, moves in MIU_BOARDS.items():
        arranged = arranging.Table()
        for text, x, y, language, how in moves:
            arranged.lay(text, x, y, language, **how)
        with screen(browser, arranged.match, watch_door(0), 560, 420) as page:
            page.evaluate("css => document.styleSheets[0].insertRule(css)", bare)
            page.locator(".m-felt").screenshot(path=IMAGES.parents[1] / "seeds/miu" / f"{name}.png")
    options = {"edition": "hebrew+arabic", "strength": "keen"}
    match = taken_over("miu", 3, options, lambda m: m.status.turns > 4 and m.status.waiting == (0,))
    with screen(browser, match, OWN, 1100, 760) as page:
        for button in ("Hint", "Show me"):
            page.get_by_role("button", name=button).click()
        page.get_by_role("button", name="Play for").wait_for()
        page.screenshot(path=IMAGES / "miu.png")


def main():
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        notebook(browser, Path(home))
        teaching(browser, Path(home))
        phones(browser, Path(home))
        quizzes(browser)
        miu(browser)


if __name__ == "__main__":
    main()
