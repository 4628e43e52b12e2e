// After the game: the winner, and the language that the group takes home.

import { useAnswer, useTable } from "../kit/context.js";
import { Button, Chip, Dialog, Download, SayBox, Slider, Tabs } from "../kit/controls.js";
import { NextGames, winnersLine } from "../kit/ending.js";
import { Toolbar } from "../kit/toolbar.js";
import { counted, html, useEffect, useState } from "../kit/ui.js";
import { Board } from "./board.js";
import { Grammar, Lexicon } from "./records.js";

const REPLAY_MS = 1400;

export function Keepsakes() {
  const { language } = useTable().view.settings;
  return html`<${Download} ending=".html" name=${language}>Download the dictionary<//>
    <${Download} ending=".glosso" name=${language}>Download the language<//>`;
}

export function Ending() {
  const { view, frame } = useTable();
  const { board, winners } = view;
  const [tab, setTab] = useState("dictionary");
  const [renaming, setRenaming] = useState(false);
  const tabs = { dictionary: "Dictionary", grammar: "Grammar sketch", growth: "How it grew" };
  const alphabetical = board.words.toSorted((a, b) => a.form.localeCompare(b.form));
  const file = frame.notebook && frame.files?.find((name) => name.endsWith(".glosso"));
  const changes = board.changes.length;
  const lived = changes ? `, and lived through ${counted(changes, "sound change")}` : "";
  const last = winners.length > 0 && board.sentences.at(-1);

  return html`<div class="g-ending">
    <header class="g-hero">
      <h2 tabindex="-1" data-landing>${winnersLine(view)}</h2>
      ${last && html`<p><b class="g-big-word g-long g-ipa">${last.spoken}</b><br /><i>${last.text}</i></p>`}
      <p>Together you made ${counted(board.words.length, "word")} from${" "}
        ${counted(Object.keys(board.sounds).length, "sound")}${lived}.</p>
      <${Name} onRename=${() => setRenaming(true)} />
      <div class="g-row g-centre"><${Keepsakes} />${file && html`<${ToWorkbench} path=${file} />`}</div>
      ${file && html`<p class="g-small">It is also saved as <code>${file}</code>.</p>`}
    </header>
    ${renaming && html`<${Renaming} onClose=${() => setRenaming(false)} />`}
    <${NextGames} />
    <div class="g-pad g-stack">
      <${Tabs} tabs=${tabs} current=${tab} onChoose=${setTab} label="The language" />
      ${tab === "dictionary" && html`<div class="g-columns g-stack"><${Lexicon} words=${alphabetical} /></div>`}
      ${tab === "grammar" && html`<div class="g-halves"><${Board} board=${board} /><div class="g-stack"><${Grammar} board=${board} /></div></div>`}
      ${tab === "growth" && (view.stages ? html`<${Growth} stages=${view.stages} />` : html`<p>Nothing was played.</p>`)}
    </div>
  </div>`;
}

/** Glosso's JupyterLab extension does the opening. Without it, the user is told how. */
function ToWorkbench({ path }) {
  const [failed, setFailed] = useState(false);
  const open = ({ target }) => {
    const detail = { path, fail: () => setFailed(true) };
    const event = new CustomEvent("glosso-workbench", { detail, bubbles: true, cancelable: true });
    if (target.dispatchEvent(event)) detail.fail();
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  return html`<${Button} onClick=${open}>Open it in the workbench<//>
    ${failed && html`<p role="status">Run <code>glosso.workbench(${JSON.stringify(path)})</code> in a new cell.</p>`}`;
}

function Name({ onRename }) {
  const { view, frame } = useTable();
  return html`<div class="g-row g-centre">
    <span>Your language is called <b class="g-ipa"><bdi>${view.settings.language}</bdi></b>.</span>
    ${(frame.host || frame.seats.length > 0) && html`<${Button} onClick=${onRename}>Rename<//>`}
  </div>`;
}

function Renaming({ onClose }) {
  const { frame, move } = useTable();
  const [seed, setSeed] = useState(0);
  const [ideas] = useAnswer({ type: "suggest-names", seed });
  const rename = async (text) =>
    (await move(frame.seats[0] ?? null, { type: "name", text }, { timeless: true })) && onClose();
  return html`<${Dialog} title="Name your language" onClose=${onClose}>
    <${SayBox} label="Its name" button="Name it" maxLength="40" onSubmit=${rename} />
    <${Toolbar} label="Names made of its sounds">
      ${ideas?.map?.((idea) => html`<${Chip} look="g-ipa" onClick=${() => rename(idea)}>${idea}<//>`)}
      <${Button} key="more" look="quiet" onClick=${() => setSeed(seed + 1)}>More ideas<//>
    <//>
  <//>`;
}

function Growth({ stages }) {
  const [stage, setStage] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [shown] = useAnswer({ type: "show-stage", stage });
  const atEnd = stage === stages - 1;
  useEffect(() => {
    if (!playing) return;
    if (atEnd) return setPlaying(false);
    const timer = setTimeout(() => setStage(stage + 1), REPLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, stage]);
  const toggle = () => {
    if (atEnd) setStage(0);
    setPlaying(!playing);
  };
  return html`<div class="g-row g-nowrap">
      <${Button} look="primary" onClick=${toggle}>${playing ? "Pause" : "Play"}<//>
      <${Slider} label="Step" step=${stage + 1} count=${stages} onStep=${(step) => setStage(step - 1)} />
    </div>
    ${
      shown?.board &&
      html`<p class="g-challenge g-ipa" role="status">${shown.line.text}</p>
        <div class="g-halves"><${Board} board=${shown.board} />
          <div class="g-stack"><${Lexicon} words=${shown.board.words.toReversed()} /></div></div>`
    }`;
}
