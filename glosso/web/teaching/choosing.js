// Choosing a set's exercises, and seeing them as a student will.

import { Button, Confirm, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { counted, html, useState } from "../kit/ui.js";
import { useBench, useQuery } from "../workbench/bench.js";
import {
  Field,
  IconButton,
  Menu,
  MenuField,
  Problem,
  SavedField,
  Tick,
  Upload,
} from "../workbench/fields.js";
import { upload } from "../workbench/transfer.js";
import { Key, Posed } from "./problem.js";

const KINDS = {
  class: ["Find the class", "One feature", "Two features", "Found from a suffix"],
  rule: ["State the rule", "One sound", "A class of sounds", "Harder changes"],
  order: ["Order the rules", "Two rules", "Three rules", "Four rules"],
  ancestor: ["Reconstruct the ancestor", "Changes given", "From examples", "Conditioned changes"],
};

function Count({ kind, level }) {
  const { frame, act } = useBench();
  const exercise = `${kind} ${level}`;
  const count = frame.plan.filter((each) => each === exercise).length;
  const name = `${KINDS[kind][0]}, level ${level}`;
  return html`<div class="t-count" data-some=${count > 0}>
    <small>${level}. ${KINDS[kind][level]}</small>
    <div class="g-row g-nowrap">
      <${IconButton} label="One fewer: ${name}" aria-disabled=${!count} onClick=${() => act("remove", { exercise })}>−<//>
      <b aria-live="polite">${count}</b>
      <${IconButton} label="One more: ${name}" onClick=${() => act("add", { exercise })}>+<//>
    </div>
  </div>`;
}

function OwnForms() {
  const { call } = useBench();
  const [[kind, rules], setWish] = useState(["", ""]);
  const [file, setFile] = useState(null);
  const [problem, setProblem] = useState("");
  const add = async () => {
    try {
      await upload(call, file);
      await call("sheet", { kind, rules: kind === "ancestor" ? "" : rules });
      setFile(null);
      setWish(["", ""]);
      setProblem("");
    } catch (refusal) {
      setProblem(refusal.message);
    }
  };
  const kinds = ["rule", "order", "ancestor"].map((name) => [name, KINDS[name][0]]);
  return html`<div class="g-stack g-tight" role="group" aria-label="Add your own forms">
    <small>CSV, Excel or ODS, with forms in IPA. Head a column with each language’s name, oldest first, and one with “Meaning”.</small>
    <div class="g-row">
      <${Upload} accept=".csv,.tsv,.txt,.xlsx,.ods" onFiles=${([chosen]) => setFile(chosen)}>Choose a spreadsheet…<//>
      ${file?.name}
    </div>
    ${
      file &&
      html`<${MenuField} label="What students do" value=${kind} onChoose=${(chosen) => setWish([chosen, rules])}
          options=${[["", "Whatever suits the columns"], ...kinds]} />
        ${
          kind !== "ancestor" &&
          html`<${Field} label="Your rules, in order" sounds="rules" lines="3" title="" value=${rules}
            onText=${(text) => setWish([kind, text])}
            hint=${kind !== "order" && "Leave this empty, and Glosso works out a key."} />`
        }
        <div><${Button} look="primary" onClick=${add}>Add the exercise<//></div>`
    }
    <${Problem}>${problem}<//>
  </div>`;
}

function Preview() {
  const { students } = useBench().frame.class;
  const [chosen, setChosen] = useState("");
  const student = students.includes(chosen) ? chosen : (students[0] ?? "A student");
  const [exercises, problem] = useQuery("preview", { student });
  return html`<section class="g-stack t-preview" aria-label="Preview" tabindex="0">
    <div class="g-row"><h3>What a student gets</h3>
      ${students.length > 0 && html`<${Menu} label="Student" value=${student} onChoose=${setChosen} options=${students.map((name) => [name, name])} />`}
    </div>
    <${Problem}>${problem}<//>
    ${exercises?.map(
      (exercise, at) => html`<div class="g-stack g-tight">
        <h3>${at + 1}. ${exercise.title}</h3>
        <${Posed} exercise=${{ ...exercise, title: `exercise ${at + 1}` }} />
        <details><summary>Show the key</summary><${Key} exercise=${exercise} /></details>
      </div>`,
    )}
  </section>`;
}

export function Choosing() {
  const { frame, act, call } = useBench();
  return html`<div class="g-halves">
    <div class="g-stack">
      <${SavedField} label="Title" value=${frame.title} placeholder="Week 3: sound change" maxlength="120"
        save=${(title) => call("title", { title })} />
      ${Object.entries(KINDS).map(
        ([kind, [title]]) => html`<div><h3>${title}</h3>
          <${Toolbar} label=${title} look="t-counts">${[1, 2, 3].map((level) => html`<${Count} kind=${kind} level=${level} />`)}<//>
        </div>`,
      )}
      <h3>From your own forms</h3>
      ${frame.own.map(
        ({ title, kind, size, notes }, own) => html`<div class="g-panel g-stack g-tight">
          <div class="g-row g-spread"><p><b>${title}</b> <small>${KINDS[kind][0]}, ${counted(size, "row")}</small></p>
            <${Confirm} label="Remove" sure="Really remove" onConfirm=${() => act("drop", { own })} /></div>
          ${notes.slice(0, 6).map((note) => html`<${Verdict} mood="note">${note}<//>`)}
          ${notes.length > 6 && html`<details><summary>${notes.length - 6} more</summary>${notes.slice(6).map((note) => html`<p>${note}</p>`)}</details>`}
        </div>`,
      )}
      <${OwnForms} />
      <div role="group" aria-label="Lessons to mark"><h3>Lessons to mark too</h3>
        ${frame.lessons.map(
          ([number, title, on]) =>
            html`<${Tick} on=${on} onTick=${(now) => act("lesson", { number, on: now })}>${number}. ${title}<//>`,
        )}
      </div>
    </div>
    <${Preview} />
  </div>`;
}
