"""Someone with a keyboard and no pointer. After every key, the focus must be there to be seen."""

from tests.browser.player import settle

_FIND = """([selector, text]) => [...document.querySelectorAll(`.glosso :is(${selector})`)].find(
  (each) => each.checkVisibility() && new RegExp(text).test(
    each.getAttribute("aria-label") ?? each.textContent.replace(/\\s+/g, " ").trim()))"""
_NEXT_KEY = f"""(wanted) => {{
  const [from, to] = [document.activeElement, ({_FIND})(wanted)];
  if (!to || from === to) return to ? "" : null;
  const onward = from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_FOLLOWING;
  const among = from.matches("button, select") && to.closest("[role=toolbar]")?.contains(from);
  if (among && !to.matches("input")) return onward ? "ArrowRight" : "ArrowLeft";
  return onward ? "Tab" : "Shift+Tab";
}}"""
_FAULT = """() => {
  const focused = document.activeElement;
  const name = focused.outerHTML.slice(0, 160);
  if (!focused.closest(".glosso") || focused.matches(":disabled")) return `lost to ${name}`;
  if (getComputedStyle(focused).outlineStyle === "none") return `no ring on ${name}`;
  const { left, top, width, height } = focused.getBoundingClientRect();
  const shows = (share) => focused.parentElement.contains(
    document.elementFromPoint(left + width / 2, top + height * share));
  return [0.1, 0.5, 0.9].some(shows) ? "" : `out of sight: ${name}`;
}"""
CONTROLS = "button:enabled, input, select, summary, [tabindex='0']"


class Typist:
    most_tabs = 8

    def __init__(self, page):
        self.page = page

    def fail(self, fault):
        raise AssertionError(fault)

    def focused(self):
        return self.page.evaluate(
            "document.activeElement.ariaLabel ?? document.activeElement.textContent.trim()"
        )

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        settle(self.page)
        if fault := self.page.evaluate(_FAULT):
            self.fail(f"After {keys[-1]}, the focus is {fault}")

    def reach(self, text, selector=CONTROLS):
        """By Tab, and by arrows within a toolbar."""
        self.page.wait_for_function(_FIND, arg=[selector, text], polling=20)
        keys = []
        while (key := self.page.evaluate(_NEXT_KEY, [selector, text])) != "":
            assert key and len(keys) < 150, f"“{text}” cannot be reached: {keys}"
            keys.append(key)
            self.press(key)
        if (tabs := sum("Tab" in key for key in keys)) > self.most_tabs:
            self.fail(f"“{text or selector}” is {tabs} Tabs away")
        return tabs

    def use(self, text, selector=CONTROLS, key="Enter"):
        self.reach(text, selector)
        self.press(key)

    def write(self, label, text):
        self.reach(label, "input")
        self.press(*text)
