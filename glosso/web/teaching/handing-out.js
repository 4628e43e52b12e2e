// The class list, and all that goes out to it.

import { Button, Copy, Verdict } from "../kit/controls.js";
import { counted, html, listed, useRef, useState } from "../kit/ui.js";
import { useBench, useQuery, useTyping } from "../workbench/bench.js";
import { Field, Menu, Tick } from "../workbench/fields.js";
import { download } from "../workbench/transfer.js";
import { attempt } from "./frame.js";

function ClassList() {
  const { call, frame } = useBench();
  const { text, students, problem } = frame.class;
  const typing = useTyping(text, (typed) => call("class", { text: typed }));
  return html`<${Field} label="Class list" lines="10" value=${typing.text} onText=${typing.type} ...${typing.focus}
    placeholder="A name on each line. You can paste them from a spreadsheet: email addresses and student numbers are left out."
    problem=${problem || typing.problem?.cause}
    hint="Capitals, accents and the order of first and last names make no difference." />
    ${
      students.length > 0 &&
      html`<details><summary>${counted(students.length, "student")}: <bdi>${students[0]}</bdi>${students.length > 1 && ", …"}</summary>
        <small>Students must type these names to get the exercises on their handouts.</small>
        <ol class="t-names">${students.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ol>
      </details>`
    }`;
}

function Code({ code }) {
  const shown = useRef(null);
  return html`<div class="g-row"><p class="t-code" ref=${shown}>${code}</p>
    <${Copy} text=${code} select=${() => getSelection().selectAllChildren(shown.current)} /></div>`;
}

/** `fetch` makes a button's download. `warnings` draws what was amiss with the last one. */
function useFetching() {
  const bench = useBench();
  const [said, setSaid] = useState([]);
  const fetch = (type, details) => () =>
    attempt(bench, async () => setSaid((await download(bench.call, type, details)).warnings));
  const notes = said.map((text) => html`<${Verdict} mood="note">${text}<//>`);
  return [fetch, html`<div role="status" class="g-stack g-tight">${notes}</div>`];
}

function Tables() {
  const [fetch, warnings] = useFetching();
  const { act } = useBench();
  const [first] = useQuery("classes", {});
  const [since, setSince] = useState(null);
  const classes = since ?? first;
  const [chosen, setChosen] = useState("");
  if (!classes) return null;
  const name = chosen || classes[0];
  return html`<section class="g-panel g-stack" aria-label="For lesson 5">
    <h3>For lesson 5</h3>
    ${
      name
        ? html`<p>Share this one file with the whole class. Students open it in the lesson, and get their own table’s language.</p>
          <div class="g-row">
            ${classes.length > 1 && html`<${Menu} label="Class’s game" value=${name} onChoose=${setChosen} options=${classes.map((each) => [each, each])} />`}
            <${Button} onClick=${fetch("tables", { name: chosen })}>Download the tables’ languages<//>
          </div>`
        : html`<p>Open Glossotechnia from the start page, and choose <b>For a class</b>. When the class has played, its languages will be here to share.</p>
          <div><${Button} onClick=${async () => setSince(await act("classes"))}>Look again<//> ${since && html`<small role="status">No class has played here yet.</small>`}</div>`
    }
    ${warnings}
  </section>`;
}

export function HandingOut() {
  const { frame } = useBench();
  const [exam, setExam] = useState(false);
  const [fetch, warnings] = useFetching();
  const some = frame.plan.length + frame.own.length > 0;
  const ready = some && frame.class.students.length > 0;
  const ticked = frame.lessons.flatMap(([number, , on]) => (on ? [String(number)] : []));
  const lessons = ticked.length > 0;
  const papers = (what, title, ready) => html`<div class="g-row">
    <${Button} disabled=${!ready} onClick=${fetch("print", { what, ending: ".html" })}>${title} as a web page<//>
    ${frame.pdf && html`<${Button} disabled=${!ready} onClick=${fetch("print", { what, ending: ".pdf" })}>${title} as PDF<//>`}
  </div>`;
  return html`<div class="g-halves">
    <div class="g-stack"><${ClassList} /><${Tables} /></div>
    <div class="g-stack">
      <section class="g-panel g-stack" aria-label="On screen">
        <h3>On screen</h3>
        ${!some && html`<p>This set has no exercises. Students find the lessons under “Do your exercises” on the start page.</p>`}
        ${
          frame.code &&
          html`<p>Students choose “Do your exercises” on Glosso’s start page, and type their name and this code.</p>
            <${Code} code=${frame.code} />`
        }
        ${lessons && html`<p>Tell them to do ${ticked.length > 1 ? "lessons" : "lesson"} ${listed(ticked)}${some && " too"}. The links are below their exercises.</p>`}
        ${frame.own.length > 0 && html`<p>This set has your own forms, so it has no code. Give students its file, to open in Glosso’s exercises.</p>`}
        ${some && html`<div><${Button} onClick=${fetch("share")}>Download the students’ file<//></div>`}
      </section>
      <section class="g-panel g-stack" aria-label="On paper">
        <h3>On paper</h3>
        <p>${ready ? "Each student’s sheet has their name, and the same exercises as their screen." : "These need exercises and a class list."}</p>
        <${Tick} on=${exam} onTick=${setExam}>For an exam: leave the code off the handouts<//>
        ${papers(exam ? "exam" : "handouts", "Handouts", ready)}
        ${papers("key", "Key", ready || lessons)}
        ${lessons && html`<small>The key ends with the answers to the lessons that you ticked.</small>`}
        ${!frame.pdf && html`<small>Print the page from your browser. For PDF, install <code>typst</code>.</small>`}
        <small role="status">${frame.busy}</small>
        ${warnings}
      </section>
    </div>
  </div>`;
}
