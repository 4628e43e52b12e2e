// The student's entry: a problem set, or a part of a lesson.

import { Button } from "../kit/controls.js";
import { mountScreen } from "../kit/shell.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";
import { useBench } from "../workbench/bench.js";
import { Box, Form } from "../workbench/fields.js";
import { Exercise, useDrafts } from "./exercise.js";
import { Frame } from "./frame.js";
import { Lesson, OneExercise } from "./lesson.js";
import { Standing } from "./problem.js";
import { HandIn, Head, OpenFile, SignIn } from "./pupil.js";

export { Link } from "../link.js";

function Opening() {
  const { act, frame } = useBench();
  const [code, setCode] = useState("");
  return html`<div class="g-halves">
    <section class="g-panel g-stack" aria-label="From your lecturer">
      <h3>From your lecturer</h3>
      <${Form} onSubmit=${() => act("code", { code })}><div class="g-row g-nowrap">
        <${Box} aria-label="Class code" placeholder="Class code" data-landing value=${code} onText=${setCode} />
        <${Button} type="submit" disabled=${!code.trim()}>Open<//>
      </div><//>
      <div class="g-row">
        <${OpenFile} type="upload" accept=".json">Open a file of exercises…<//>
        ${frame.offers.map((name) => html`<${Button} onClick=${() => act("file", { name })}>${name}<//>`)}
      </div>
    </section>
    <section class="g-panel g-stack" aria-label="Practise">
      <h3>Or practise</h3>
      <p>Four puzzles, in languages invented for you. There are always more.</p>
      <div class="g-row">
        ${[1, 2, 3].map((level) => html`<${Button} onClick=${() => act("practise", { level })}>Level ${level}<//>`)}
      </div>
    </section>
  </div>`;
}

function Problems() {
  const { exercises } = useBench().frame;
  const unsolved = exercises.flatMap(({ verdict }, number) => (verdict?.right ? [] : [number]));
  const [chosen, setChosen] = useState(unsolved[0] ?? 0);
  const drafted = useDrafts();
  const at = Math.min(chosen, exercises.length - 1);
  const next = unsolved.find((number) => number > at) ?? unsolved[0];
  const onward =
    next === undefined
      ? html`<p><b>That is all of them.</b></p>`
      : html`<div><${Button} onClick=${() => setChosen(next)}>${next > at ? "Next exercise" : `Back to exercise ${next + 1}`}<//></div>`;
  return html`<${Toolbar} label="Exercises" look="g-tabs t-tabs">
      ${exercises.map(
        ({ title, verdict }, number) => html`<button type="button" aria-pressed=${number === at}
          title=${title} onClick=${() => setChosen(number)}><span aria-hidden="true">${number + 1}</span><span class="g-unseen">${number + 1}. ${title}</span><${Standing} verdict=${verdict} /></button>`,
      )}
    <//>
    <h3 class="t-title" data-landing tabindex="-1">${at + 1}. ${exercises[at].title}</h3>
    <${Exercise} ...${drafted(exercises[at])}>${exercises[at].verdict?.right && onward}<//>
    <${HandIn} />`;
}

function ProblemSet() {
  const { frame, act } = useBench();
  if (!frame.student)
    return html`<${Head} /><${SignIn}>Your exercises are made from your name, so give it as it is on the class list.<//>`;
  if (!frame.title) return html`<${Head} /><${Opening} />`;
  return html`<${Head}><${Button} look="quiet" onClick=${() => act("close")}>Other exercises<//><//>
    <${Problems} key=${frame.title} />`;
}

const MODES = { set: ProblemSet, lesson: Lesson, one: OneExercise };

const Mode = () => html`<${MODES[useBench().frame.mode]} />`;

export const mount = (element, link) =>
  mountScreen(element, link, () => html`<${Frame}><${Mode} /><//>`);
