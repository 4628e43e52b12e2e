"""From a click in JupyterLab to its result on the screen, with 200 words coined.

Run from the top of the repository: python -m benchmarks.clicks
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.long_game import write_long_game
from tests.browser.lab import CHROMIUM_FLAGS, LAPTOP, Lab, find_chromium, run_cell
from tests.browser.player import Player

# A click is done at the paint after the last visible change that it causes. Those that wait for the
# kernel, which shows as aria-busy, are counted apart from those that the page answers itself.
STOPWATCH = """() => {
  const root = document.querySelector(".glosso");
  // The last two change with the focus, and so when the next click begins.
  const unseen = ["aria-busy", "tabindex", "data-lm-suppress-shortcuts"];
  window.clicks = [];
  root.addEventListener("input", () => clicks.push({ typed: true }), true);
  root.addEventListener("click", (event) => clicks.push({ start: event.timeStamp }), true);
  new MutationObserver((changes) => {
    const click = clicks.at(-1);
    if (!click || click.typed) return;
    click.kernel ||= changes.some((change) => change.attributeName === "aria-busy");
    if (changes.every((change) => unseen.includes(change.attributeName))) return;
    requestAnimationFrame(() => setTimeout(() => { click.end = performance.now(); }));
  }).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


class Unhurried(Player):
    def settle(self):
        self.page.wait_for_timeout(400)  # So that the driver's own polling is not what is timed.
        super().settle()

    def on_coin(self):
        self.methods = iter(["Act it out"])
        super().on_coin()


def main():
    with (
        tempfile.TemporaryDirectory() as home,
        Lab(Path(home)) as lab,
        sync_playwright() as playwright,
    ):
        write_long_game(lab.folder / "long.jsonl", players=4, words=200)
        lab.write_notebook("long.ipynb", 'import glosso; glosso.glossotechnia(save="long.jsonl")')
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport=LAPTOP)
        lab.open(page, "long.ipynb")
        run_cell(page)
        player = Unhurried(page)
        player.wait()
        words = player.word_count()
        page.evaluate(STOPWATCH)
        for _ in range(36):
            player.step()
        clicks = [click for click in page.evaluate("clicks") if "end" in click]
    for name, some in {"All": clicks, "Kernel": [c for c in clicks if c["kernel"]]}.items():
        times = [click["end"] - click["start"] for click in some]
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(
            f"{name}: {len(times)} clicks, {words} words, median {median:.0f} ms, 95th {p95:.0f} ms"
        )


if __name__ == "__main__":
    main()
