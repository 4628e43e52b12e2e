// The workbench's entry.

import { useTable } from "../kit/context.js";
import { mountScreen } from "../kit/shell.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { Analysis } from "./analysis.js";
import { Banners, Bar } from "./bar.js";
import { BenchContext, useBench, useKept, useKernel } from "./bench.js";
import { Changes, Unfinished } from "./changes.js";
import { Exporting } from "./exporting.js";
import { Family } from "./family.js";
import { Grammar } from "./grammar.js";
import { Importing } from "./importing.js";
import { Keyboard, useSoundBoxes } from "./keyboard.js";
import { Opening } from "./opening.js";
import { Sounds } from "./sounds.js";
import { Words } from "./words.js";

export { Link } from "../link.js";

const TABS = {
  Sounds,
  Words,
  Changes,
  Family,
  Grammar,
  Analysis,
  Import: Importing,
  Export: Exporting,
};

/** Opens the file that a game's ending has left on this notebook's panel. See lab/glosso-opener. */
function useFileFromGame(act) {
  const { root } = useTable();
  useEffect(() => {
    const panel = root.current.closest(".jp-NotebookPanel");
    if (!panel) return;
    const take = () => {
      const path = panel.dataset.glossoOpen;
      delete panel.dataset.glossoOpen;
      if (path) act("files.open_file", { path });
    };
    take();
    panel.addEventListener("glosso-open", take);
    return () => panel.removeEventListener("glosso-open", take);
  }, []);
}

function Workbench() {
  const kernel = useKernel();
  useFileFromGame(kernel.act);
  const { frame } = kernel;
  // A language with no words starts at its sounds, and stays there when it gets some.
  const first = useRef({}).current;
  first[frame.opening] ??= frame.blank ? "Sounds" : "Words";
  const [tab, setTab] = useKept("tab", first[frame.opening], frame.path ?? "");
  const [errand, setErrand] = useState({});
  /** Opens a tab, which may be told what to show first. */
  const go = (name, wish = {}) => {
    setErrand(wish);
    setTab(name);
  };
  const importFile = (file, unnamed) => setErrand({ file, unnamed });
  const shown = errand.file ? "Import" : tab;
  return html`<${BenchContext.Provider} value=${{ ...kernel, go, errand, importFile }}>
    ${
      frame.path
        ? html`<${Desk} key=${frame.opening} tab=${shown in TABS ? shown : "Words"} />`
        : html`<div class="w-bench"><${Banners} /><div class="w-page w-start">
            <h2 class="w-title">Glosso workbench <small>Sounds, words and a family of languages that stay derived</small></h2>
            <${Opening} />
          </div></div>`
    }
  <//>`;
}

function Desk({ tab }) {
  const { frame, act } = useBench();
  const { root } = useTable();
  const [keys, setKeys] = useKept("keyboard", false, "");
  const [live, setLive] = useKept("xsampa", false, "");
  const boxes = useSoundBoxes(live);
  const [called, setCalled] = useState(0);

  useLayoutEffect(() => {
    const element = root.current;
    const press = (event) => {
      if (event.altKey && !event.ctrlKey && event.code === "KeyK") {
        event.preventDefault();
        setKeys(true);
        return setCalled((count) => count + 1);
      }
      const key = event.key?.toLowerCase();
      const ownUndo =
        event.target.matches("textarea, input:not([type=checkbox])") && !event.target.dataset.undo;
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || ownUndo) return;
      event.preventDefault();
      act(key === "y" || event.shiftKey ? "files.redo" : "files.undo");
    };
    // Coming back from another program is when the file may have changed.
    const check = () => act("files.check");
    // The browser centres what takes the focus, which would push half of the workbench out of sight.
    const align = () =>
      element.offsetHeight < innerHeight && element.scrollIntoView({ block: "nearest" });
    element.addEventListener("keyup", align);
    element.addEventListener("keydown", press);
    window.addEventListener("focus", check);
    element.scrollIntoView({ block: "nearest" });
    return () => {
      element.removeEventListener("keyup", align);
      element.removeEventListener("keydown", press);
      window.removeEventListener("focus", check);
    };
  }, []);
  const showKeys = (shown) => {
    setCalled(0);
    setKeys(shown);
  };

  return html`<div class="w-bench">
    <${Bar} tabs=${Object.keys(TABS)} tab=${tab} keys=${keys} onKeys=${showKeys} live=${live} />
    <${Banners} />
    ${tab !== "Changes" && frame.stages.map((stage) => html`<${Unfinished} key=${frame.language + stage.id} stage=${stage} />`)}
    <h2 class="w-landing" tabindex="-1" data-landing><span class="g-unseen">${tab}</span></h2>
    <${TABS[tab]} key=${tab === "Family" ? tab : frame.language} />
    ${keys && html`<${Keyboard} boxes=${boxes} live=${live} onLive=${setLive} called=${called} />`}
  </div>`;
}

export const mount = (element, link) => mountScreen(element, link, Workbench);
