"""Plays Glossotechnia as a person would: by reading the screen and clicking."""

import itertools
import re

# Each scene is known by something that only it shows.
SCENES = {
    "ending": (".g-ending", ""),
    "curtain": (".g-curtain", ""),
    "vote": ("button", "^(Yes, (we|I) accept it|Adopt it|Take it back|End it)$"),
    "claim": ("button", "[Ss]how (my|the) card$"),
    "guess": ("[aria-label=Meanings] button:enabled", ""),
    "show": ("button", "^(They got it!|Done)$"),
    "search": (".g-prompt", "take a card"),
    "play": (".g-prompt", "play a card|discard one"),
    "coin": (".g-prompt", "coin a word"),
    "translate": (".g-prompt", "translate a challenge"),
    "rest": (".g-prompt", "that is all"),
}
# Asked in the page, since each of Playwright's own questions is a slow journey.
_SCENE = """(scenes) => scenes.find(([, [selector, text]]) =>
  [...document.querySelectorAll(`.glosso ${selector}`)].some((found) =>
    new RegExp(text).test(found.textContent.trim())))?.[0]"""
_SETTLE = """async () => {
  const end = performance.now() + 60000;
  do await new Promise((done) => setTimeout(done, 4));
  while (document.querySelector(".glosso[aria-busy=true], .glosso [aria-busy=true]")
    && performance.now() < end);
  return performance.now() < end;
}"""


def settle(page):
    """Waits until the screen has the answers that it has asked for."""
    assert page.evaluate(_SETTLE)


class Player:
    def __init__(self, page, seen=lambda scene: None):
        self.page = page
        self.root = page.locator(".glosso")
        self.seen = seen
        self.methods = itertools.cycle(["Act it out", "Draw it", "Use our words", "Just tell them"])

    def button(self, name):
        return self.root.get_by_role("button", name=name)

    def click(self, target):
        (self.button(target) if isinstance(target, str | re.Pattern) else target).first.click()
        self.settle()

    def settle(self):
        settle(self.page)

    def scene(self):
        """What this screen asks of its player now, if anything."""
        return self.page.evaluate(_SCENE, list(SCENES.items()))

    def sign(self, scene):
        selector, text = SCENES[scene]
        return self.root.locator(selector).filter(has_text=re.compile(text or "."))

    def wait(self):
        self.page.wait_for_function(_SCENE, arg=list(SCENES.items()), polling=10, timeout=60_000)

    def step(self):
        scene = self.scene()
        if scene:
            self.seen(scene)
            getattr(self, f"on_{scene}")()
            assert not self.root.locator(".g-notice").all_inner_texts()
        return scene

    def play_until(self, wanted="ending", most_steps=400):
        for _ in range(most_steps):
            self.wait()
            if self.scene() == wanted:
                return
            self.step()
        raise AssertionError(f"never reached “{wanted}”")

    def on_ending(self):
        pass

    def on_curtain(self):
        self.click("Show my cards")

    def on_vote(self):
        self.click(self.sign("vote"))

    def on_claim(self):
        self.click(self.sign("claim"))

    def on_guess(self):
        self.click(self.sign("guess"))

    def on_rest(self):
        self.click("End my turn")

    def on_search(self):
        self.click(self.root.locator(".g-card"))
        self.click(self.root.locator(".g-panel").get_by_role("button", name="Take"))

    def on_play(self):
        playable = self.root.locator(".g-card:not(.g-dimmed):not([data-kind=swap-challenge])")
        if not playable.count():
            self.click(self.root.locator(".g-card"))
            self.click(re.compile("^Discard"))
            return
        changes = playable.and_(self.root.locator(".g-tint-sound-change, .g-tint-grammar-change"))
        self.click(changes if changes.count() and self.word_count() > 2 else playable)
        play = self.root.locator(".g-panel").get_by_role("button", name=re.compile("^Play"))
        for _ in range(8):
            if play.is_enabled():
                break
            question = self.root.locator(".g-panel [role=group]").last
            if question.locator(".g-chip").count():
                self.click(question.locator(".g-chip[aria-pressed=false]"))
            else:
                question.get_by_role("textbox").fill(f"kind {self.word_count()}")
                self.settle()
        self.seen("preview" if self.root.locator(".g-altered li").count() else "chosen")
        self.click(play)

    def word_count(self):
        return int(re.search(r"\d+", self.button(re.compile(r"^Words \(")).inner_text())[0])

    def on_coin(self):
        if not self.root.locator("[aria-label=Meaning] .g-chip").count():
            self.root.locator("[aria-label=Meaning] input").fill(f"thing {self.word_count()}")
        self.click("Suggest")
        self.click(self.root.locator("[aria-label=Suggestions] button"))
        self.seen("word")
        method = next(self.methods)
        alone = self.root.locator(".g-players .g-avatar:not(.g-computer)").count() == 1
        if method == "Use our words" and (alone or self.button(method).is_disabled()):
            method = "Act it out"
        self.click(method)
        if method == "Use our words":
            self.click(self.root.locator("[aria-label='Our words'] button"))
            self.seen("definition")
            self.click("Explain with these")

    def on_show(self):
        if self.root.locator(".g-swatch").count():
            self.draw()
            self.seen("drawing")
        self.click(self.sign("show"))

    def draw(self):
        canvas = self.root.get_by_role("img", name="Drawing canvas")
        canvas.scroll_into_view_if_needed()
        box, mouse = canvas.bounding_box(), self.page.mouse
        house = [(3, 5), (3, 9), (7, 9), (7, 5), (5, 2), (3, 5), (7, 5)]
        for at, (x, y) in enumerate(house):
            mouse.move(box["x"] + box["width"] * x / 10, box["y"] + box["height"] * y / 10)
            if at == 0:
                mouse.down()
        mouse.up()
        self.settle()

    def on_translate(self):
        self.click("Arrange it for me")
        self.page.wait_for_timeout(150)
        self.settle()
        self.seen("sentence")
        say = self.root.get_by_role("button", name="Say it", exact=True)
        self.click(say if say.count() and say.is_enabled() else "End my turn")
