// An exercise to answer.

import { Button, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { useBench, useKept, useLatest } from "../workbench/bench.js";
import { Box, Form, IconButton } from "../workbench/fields.js";
import { Keyboard, typeInto, useSoundBoxes } from "../workbench/keyboard.js";
import { BLANK, Data, FeatureChart, letter, Question, Tick } from "./problem.js";

function Written({ exercise, text, onText }) {
  const lines = exercise.control === "lines" ? Math.max(2, text.split("\n").length) : undefined;
  const press = (event) => {
    if (event.key !== "Enter" || event.isComposing || (lines && event.shiftKey)) return;
    event.preventDefault();
    if (text.trim()) event.target.form.requestSubmit();
  };
  return html`<label class="t-label"><span>Your answer${lines && html` <i>Enter checks it, and Shift+Enter adds a line.</i>`}</span>
    <${Box} sounds="rules" lines=${lines} value=${text} onText=${onText} onKeyDown=${press} maxlength="2000" />
  </label>`;
}

function Order({ exercise, text, onText }) {
  const letters = exercise.options.map((_, at) => letter(at));
  const typed = text.split(" ");
  const order = [...typed].sort().join() === letters.join() ? typed : letters;
  const list = useRef(null);
  const moved = useRef(null);
  // Moving an element takes the focus from it.
  useLayoutEffect(() => {
    if (moved.current) list.current.querySelector(moved.current).focus();
    moved.current = null;
  });
  const move = (at, step) => {
    if (!order[at + step]) return;
    const next = [...order];
    [next[at], next[at + step]] = [next[at + step], next[at]];
    moved.current = `[data-move="${order[at]}${step}"]`;
    onText(next.join(" "));
  };
  return html`<ol class="t-order" ref=${list} aria-label="The changes, earliest first">
    ${order.map(
      (name, at) => html`<li key=${name}><b>${name}</b>
        <span class="g-ipa">${exercise.options[letters.indexOf(name)]}</span>
        <${IconButton} label="Move ${name} earlier" data-move="${name}-1" aria-disabled=${at === 0}
          onClick=${() => move(at, -1)}>↑<//>
        <${IconButton} label="Move ${name} later" data-move="${name}1" aria-disabled=${at === order.length - 1}
          onClick=${() => move(at, 1)}>↓<//>
      </li>`,
    )}
  </ol>`;
}

function Choice({ exercise, text, onText }) {
  return html`<div class="t-choices" role="radiogroup" aria-label="Your answer">
    ${exercise.options.map(
      (option, at) => html`<label><input type="radio" name="choice" checked=${text === letter(at)}
        onChange=${() => onText(letter(at))} /><span>${option}</span></label>`,
    )}
  </div>`;
}

const CONTROLS = { line: Written, lines: Written, order: Order, choice: Choice };

const BLANK_KEYS = "↓: the sounds to type\nAlt+X: X-SAMPA to IPA\nEnter: check";

/** Tab would get there through the other blanks, and the sound would go into the last. */
function toHandyKeys(event) {
  if (event.key !== "ArrowDown") return;
  event.preventDefault();
  event.target.form.querySelector(".t-keys [tabindex='0']")?.focus();
}

function blanksOf(exercise, text, onText) {
  const asked = exercise.rows.flatMap((row, at) => (row.includes(BLANK) ? [at] : []));
  const forms = asked.map((_, number) => text.split("\n")[number] ?? "");
  return (at) => {
    const number = asked.indexOf(at);
    const clue = exercise.rows[at].find((cell) => cell && cell !== BLANK);
    const result = exercise.verdict?.rows[at];
    const type = (form) => onText(forms.map((old, n) => (n === number ? form : old)).join("\n"));
    return html`<span class="t-blank" data-keys=${exercise.keys.length ? BLANK_KEYS : null} onKeyDown=${toHandyKeys}>
      <${Box} sounds aria-label="Answer for ${clue}" value=${forms[number]} onText=${type} maxlength="60" />
      ${result?.[0] === forms[number].trim() && html`<${Tick} right=${result[1]} />`}
    </span>`;
  };
}

/** The data's own sounds, a press away. Each goes into the box that was last used. */
function HandyKeys({ keys, boxes }) {
  const type = (form, ipa) => {
    const box = boxes.target.current?.isConnected
      ? boxes.target.current
      : form.querySelector("[data-sounds]");
    box.focus();
    typeInto(box, ipa);
  };
  return html`<${Toolbar} label="Sounds to type" look="t-keys"><small aria-hidden="true">Type</small>
    ${keys.map(
      ({ ipa, description }) => html`<button type="button" class="w-key" title=${description}
        aria-label="Type ${ipa}, ${description}" onClick=${({ target }) => type(target.form, ipa)}>${ipa}</button>`,
    )}
  <//>`;
}

/** Drafts outlive a visit to another exercise, but belong to one student's data. */
export function useDrafts() {
  const { student } = useBench().frame;
  const [drafts, setDrafts] = useState({});
  return (exercise) => {
    const key = `${student} ${exercise.id} ${exercise.fingerprint}`;
    const onDraft = (text) => setDrafts((old) => ({ ...old, [key]: text }));
    return { key, exercise, draft: drafts[key], onDraft };
  };
}

/** Saves each keystroke, so that an answer is handed in even if Check is never pressed. */
function useJotting(exercise, onDraft) {
  const { call, setNotice } = useBench();
  const [jotted, setJotted] = useState(null);
  const queue = useLatest();
  const onText = (answer) => {
    onDraft(answer);
    queue.run(() =>
      call("jot", { exercise: exercise.id, answer }).then(
        () => setJotted(answer),
        (refusal) => setNotice(refusal.message),
      ),
    );
  };
  return [jotted, onText];
}

/** `draft` is what has been typed on this screen. */
export function Exercise({ exercise, draft, onDraft, children }) {
  const { act, frame } = useBench();
  const [keys, setKeys] = useState(false);
  const [hinted, setHinted] = useState(false);
  const [live, setLive] = useKept("xsampa", false, "");
  const boxes = useSoundBoxes(live);
  const [jotted, onText] = useJotting(exercise, onDraft);
  const { control, verdict, options, saved } = exercise;
  const unmoved = control === "order" ? options.map((_, at) => letter(at)).join(" ") : "";
  const text = draft ?? (saved || unmoved);
  const unsaved = text === jotted && text !== saved;
  const current = verdict && text === exercise.answer;
  const typed = !["order", "choice"].includes(control);
  const Control = CONTROLS[control];
  const blank = control === "blanks" ? blanksOf(exercise, text, onText) : undefined;
  const results = !blank && verdict?.rows.length ? verdict.rows : null;

  return html`<${Form} onSubmit=${() => act("check", { exercise: exercise.id, answer: text })}>
    <${Question} exercise=${exercise} />
    <div class="t-work">
      <${Data} exercise=${exercise} blank=${blank} results=${results} />
      <div class="g-stack t-answer">
        ${Control && html`<${Control} exercise=${exercise} text=${text} onText=${onText} />`}
        ${exercise.keys.length > 0 && html`<${HandyKeys} keys=${exercise.keys} boxes=${boxes} />`}
        ${exercise.advice && html`<small>${exercise.advice}</small>`}
        <div class="g-row">
          <${Button} type="submit" look="primary" disabled=${!text.trim() && !exercise.answer}>Check<//>
          ${typed && html`<${Button} look="quiet" aria-pressed=${keys} onClick=${() => setKeys(!keys)}>IPA keyboard<//>`}
          ${exercise.hint && html`<${Button} look="quiet" aria-pressed=${hinted} onClick=${() => setHinted(!hinted)}>Hint<//>`}
          ${frame.student && (saved || unsaved) && html`<small>${current ? "Saved" : unsaved ? "Check, to save this" : "Not checked yet"}</small>`}
        </div>
        ${hinted && html`<p class="t-aside">${exercise.hint}</p>`}
        <div role="status" class="g-stack g-tight">
          ${verdict && html`<${Verdict} mood=${verdict.right ? "good" : "bad"}>${!current && "Last time: "}${verdict.message}<//>`}
          ${verdict?.moral && html`<p class="t-aside">${verdict.moral}</p>`}
        </div>
        ${children}
      </div>
    </div>
    ${exercise.chart && html`<${FeatureChart} chart=${exercise.chart} />`}
    ${keys && html`<${Keyboard} boxes=${boxes} live=${live} onLive=${setLive} />`}
  <//>`;
}
