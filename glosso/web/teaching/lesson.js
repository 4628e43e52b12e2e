// A lesson's screens: its head, with the student's progress, and one for each exercise.

import { useTable } from "../kit/context.js";
import { Button, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";
import { useBench } from "../workbench/bench.js";
import { Menu } from "../workbench/fields.js";
import { Exercise, useDrafts } from "./exercise.js";
import { Standing } from "./problem.js";
import { HandIn, Head, OpenFile, SignIn } from "./pupil.js";

/** Glosso's extension to JupyterLab takes the event, and runs the notebook again. */
function Restart() {
  const { setNotice } = useBench();
  const restart = ({ target }) => {
    if (target.dispatchEvent(new Event("glosso-start", { bubbles: true, cancelable: true })))
      setNotice("Choose Run ▸ Run All Cells in the menu.");
  };
  return html`<div class="g-row">
    <${Verdict} mood="note">The charts and word lists below are still about another game.<//>
    <${Button} look="primary" onClick=${restart}>Update them<//>
  </div>`;
}

function Game({ game: { label, path, saved, passed_over, changed, aged, doubt } }) {
  const { act } = useBench();
  const options = path ? saved : [["", label], ...saved];
  return html`<div class="g-row t-game">
      <p>This lesson is about${options.length > 1 ? "" : ` ${label}.`}</p>
      ${options.length > 1 && html`<${Menu} label="Game" value=${path} options=${options} onChoose=${(path) => path && act("game", { path })} />`}
      <${OpenFile} type="upload_game" accept=".zip,.glosso,.jsonl">Open a game’s file…<//>
    </div>
    <div role="status" class="g-stack g-tight">
      ${passed_over.map((why) => html`<small>${why}</small>`)}
      ${aged && html`<p class="t-aside">No sound change left a trace in this game. So that it has a history to study, Glosso has added two changes, and a few loans between them. Your saved game is as it was.</p>`}
      ${doubt && html`<${Verdict} mood="note">${doubt}<//>`}
      ${changed && html`<${Restart} />`}
    </div>`;
}

/** Each exercise is a screen of its own, in another cell. */
function Contents() {
  const { frame, setNotice } = useBench();
  const { root } = useTable();
  const go = (id) => {
    const notebook = root.current.closest(".jp-Notebook") ?? document;
    const heading = notebook.querySelector(`[data-exercise="${id}"]`);
    if (!heading) return setNotice("That exercise is not on the page. Scroll to its cell.");
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ block: "start" });
  };
  return html`<${Toolbar} label="Go to an exercise" look="g-row t-contents">
    ${frame.exercises.map(
      ({ id, title, verdict }, at) =>
        html`<button type="button" class="g-chip" onClick=${() => go(id)}>${at + 1}. ${title}<${Standing} verdict=${verdict} /></button>`,
    )}
  <//>`;
}

export function Lesson() {
  const { frame } = useBench();
  return html`<${Head} />
    ${frame.game && html`<${Game} game=${frame.game} />`}
    <${Contents} />
    ${frame.student ? html`<${HandIn} />` : html`<${SignIn}>To save your answers, give your name as it is on the class list.<//>`}`;
}

export function OneExercise() {
  const { frame } = useBench();
  const [exercise] = frame.exercises;
  const [anyway, setAnyway] = useState(false);
  const drafted = useDrafts();
  const title = html`<h3 class="t-title" data-landing data-exercise=${exercise.id} tabindex="-1">
    ${frame.number}. ${exercise.title}<${Standing} verdict=${exercise.verdict} /></h3>`;
  if (frame.waits && !anyway && !exercise.verdict && !exercise.saved)
    return html`${title}<div class="g-row">
      <p>This gives away “${frame.waits}”, so it opens when you have solved that.</p>
      <${Button} look="quiet" onClick=${() => setAnyway(true)}>Open it anyway<//>
    </div>`;
  return html`${title}<${Exercise} ...${drafted(exercise)} />
    ${exercise.verdict && !frame.student && html`<${SignIn}>This is not saved yet. Give your name, and it will be.<//>`}`;
}
