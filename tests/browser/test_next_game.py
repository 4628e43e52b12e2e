"""From Glossotechnia to Mi&u in its language, with no new link."""

from glosso.table.links import HOST, Reach
from tests.browser.test_miu import press
from tests.table.conftest import begin  # noqa: F401
from tests.table.test_sequels import coin_words_and_stop


def test_a_phone_follows_the_host_into_the_next_game(begin, new_page):  # noqa: F811
    venue = begin(2, options={"language": "Tavi"})
    coin_words_and_stop(venue.tables[0])
    venue.share(Reach())
    host, phone = new_page(), new_page(phone=True)
    phone.goto(venue.seat_url(0, 0))
    phone.locator(".g-ending").wait_for()
    host.goto(venue.url(HOST))
    host.locator(".g-next").wait_for()
    press(host, "^Mi&u in “Tavi”")

    phone.locator(".g-arrival").wait_for()
    assert "Every card has" in phone.locator(".g-arrival").inner_text()
    venue.tables[0].play(1, {"type": "ready"})
    press(phone, "Got it")
    press(phone, "Deal the cards")
    press(phone, "^Tavi$")
    words = venue.tables[0].match.state.tongues[1].words
    phone.locator(".m-crib button").first.wait_for()
    assert phone.locator(".m-crib button").count() == len(words)
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
