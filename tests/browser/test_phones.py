"""A host in JupyterLab, and guests on their own phones."""

import json
import time

from playwright.sync_api import expect

from glosso.games.glossotechnia.game import Glossotechnia
from glosso.games.kit.log import LogReader
from tests.browser.axe import check_accessible
from tests.browser.lab import run_cell
from tests.browser.player import Player
from tests.table.hosted import Hosted


def overhear(page):
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    return heard


def every_state(path):
    game, state = Glossotechnia(), None
    for _, record in LogReader(path.read_bytes(), "").records(game.event_type):
        for event in record.events:
            state = game.fold(state, event)
        yield state


def objects(value):
    if isinstance(value, dict):
        yield value
    for inner in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        yield from objects(inner)


def check_secrecy(heard, seat, states, other_tokens):
    """Each frame against the true state at its moment, whatever the frame calls its fields."""
    frames = 0
    for text in heard:
        assert not [token for token in other_tokens if token in text]
        if not (frame := json.loads(text).get("frame")) or "view" not in frame:
            continue
        frames += 1
        then = [state for state in states if state.moment == frame["moment"]]
        state = then[0]
        own = {card for each in then for card in each.piles.get(f"hand:{seat}", ())}
        searching = state.turn.phase == "search" and state.turn.seat == seat
        cards = [found["id"] for found in objects(frame) if "kind" in found and found.get("id")]
        assert searching or set(cards) <= own
        for other in {0, 1, 2} - {seat}:
            secret = state.challenge(f"challenge:{other}")
            claimed = state.telling and state.telling.shown == secret
            assert secret is None or claimed or secret.text not in text
        top = ",".join(map(str, state.piles["deck"][-4:]))
        assert top not in text
    assert frames > 20


def test_three_guests_play_a_whole_game_and_see_no_other_seats_secrets(lab, new_page):
    host = new_page()
    lab.write_notebook(
        "host.ipynb",
        'import glosso; game = glosso.glossotechnia(3, seed=4, save="phones.jsonl"); game',
        "import os, time\nopen('busy', 'w').close()\nwhile os.path.exists('busy'): time.sleep(.1)",
        'print("words:", len(game.language.lexicon))',
    )
    lab.open(host, "host.ipynb")
    run_cell(host)
    host.get_by_role("button", name="Phones", exact=True).click()
    expect(host.locator(".g-lobby")).to_contain_text("Only this computer can reach the table")
    room = host.get_by_label("Link: Join the game").input_value()

    phones = [new_page(phone=True) for _ in range(3)]
    heard, foreign = [overhear(phone) for phone in phones], []
    for phone, name in zip(phones, ["Ana", "<img src=x>", "Chen"], strict=True):
        phone.on("request", lambda request: foreign.append(request.url))
        phone.goto(room)
        phone.get_by_label("Your name").fill(name)
        phone.get_by_label("Your name").press("Enter")
        expect(phone.locator(".g-players")).to_contain_text(f"{name} (you)")
    expect(host.locator(".g-lobby").get_by_text("✓ here")).to_have_count(3)
    check_accessible(host)
    host.get_by_role("button", name="To the table").click()
    expect(host.locator(".g-card")).to_have_count(0)

    players = [Player(phone) for phone in phones]
    players[0].play_until("coin")
    players[0].click("Suggest")
    players[0].click(phones[0].locator("[aria-label=Suggestions] button"))
    draft = phones[0].get_by_label("Your word").input_value()
    phones[0].emulate_media(color_scheme="dark")
    check_accessible(phones[0])
    phones[0].reload()
    expect(phones[0].get_by_label("Your word")).to_have_value(draft)
    players[0].click("Draw it")
    players[0].draw()
    expect(
        phones[1].get_by_role("img", name="The drawing so far").locator("path")
    ).not_to_have_count(0)
    phones[1].get_by_label("Guess aloud").fill("<i>a hat</i>")
    players[1].click("Guess")
    expect(phones[0].locator(".g-guesses")).to_have_text("<img src=x>: <i>a hat</i>")

    run_cell(host, 1)  # The rest of the game is played while this cell runs.
    deadline = time.monotonic() + 400
    while players[0].scene() != "ending":
        assert time.monotonic() < deadline
        for player in players:
            player.step()
            assert player.page.evaluate("document.documentElement.scrollWidth") <= 360
    check_accessible(phones[1])
    (lab.folder / "busy").unlink()
    expect(host.locator(".g-ending")).to_contain_text("wins!")
    run_cell(host, 2)
    words = phones[2].locator(".g-lexicon li").count()
    expect(host.get_by_text(f"words: {words}")).to_be_attached()

    states = list(every_state(lab.folder / "phones.jsonl"))
    tokens = [phone.url.partition("#")[2] for phone in phones]
    for seat in range(3):
        check_secrecy(heard[seat], seat, states, tokens[:seat] + tokens[seat + 1 :])
    assert all(url.startswith((room.partition("#")[0], "data:")) for url in foreign)
    log = (lab.home / "lab.log").read_text(encoding="utf-8")
    assert not [token for token in tokens if token in log]


def test_a_phone_outlasts_a_killed_host_but_not_a_revoked_link(new_page, tmp_path):
    phone, host = new_page(phone=True), new_page()
    with Hosted(tmp_path, "glossotechnia", "--players", 2, "--seed", 4, "--save", "g") as first:
        phone.goto(first.links["room"])
        phone.get_by_label("Your name").fill("Player 1")
        phone.get_by_role("button", name="Join").tap()
        phone.locator(".g-bar").wait_for()
        player = Player(phone)
        player.play_until("coin")
    expect(phone.locator(".g-offline")).to_contain_text("Trying again")
    player.button("End my turn").tap()  # It waits for the host, and then counts once.
    with Hosted(tmp_path, "g"):
        expect(player.root).to_contain_text("Player 2 is choosing a card")
        host.goto(first.links["host"])
        Player(host).click("Phones")
        host.locator(".g-lobby").get_by_role("button", name="Player 1").click()
        host.get_by_role("button", name="Revoke").click()
        host.get_by_role("button", name="Shut its users out?").click()
        expect(phone.locator(".g-offline")).to_contain_text("revoked")
        expect(phone.locator(".g-challenge")).to_have_count(0)
        phone.goto(first.links["room"])
        phone.get_by_role("button", name="Join").wait_for()
        expect(phone.get_by_role("button", name="Back to my seat")).to_have_count(0)


def test_a_class_is_watched_on_one_page_and_compared(new_page, tmp_path):
    host = new_page()
    with Hosted(tmp_path, "glossotechnia", "--players", 30, "--tables", 6) as hosted:
        host.goto(hosted.links["host"])
        expect(host.get_by_role("heading", name="0 of 30 joined")).to_be_visible()
        host.get_by_role("button", name="Fill with computers").click()
        host.get_by_role("button", name="Press again to seat them").click()
        expect(host.get_by_role("region", name="Table 6")).to_contain_text("coins")
        host.get_by_role("button", name="Pause all").click()
        expect(host.get_by_text("Paused", exact=True)).to_have_count(6)
        host.get_by_role("button", name="Compare").click()
        expect(host.get_by_role("row", name="Vowels").get_by_role("cell")).to_have_count(6)
        host.get_by_role("button", name="Tables", exact=True).click()
        host.get_by_role("button", name="Look at table 2").click()
        expect(host.locator(".g-felt")).to_be_visible()
        expect(host.locator(".g-card")).to_have_count(0)
