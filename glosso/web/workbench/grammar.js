// The Grammar tab: paradigms, glossed sentences and notes.

import { Button } from "../kit/controls.js";
import { Listen } from "../kit/speech.js";
import { html, useRef, useState } from "../kit/ui.js";
import { useBench, useKept, useQuery } from "./bench.js";
import {
  Field,
  Form,
  IconButton,
  LiveField,
  Problem,
  SavedField,
  Subtabs,
  WordPicker,
} from "./fields.js";
import { Paradigms } from "./paradigms.js";

export function Grammar() {
  const parts = { Paradigms, Sentences, Notes };
  const [grammar, problem] = useQuery("grammar.overview");
  // A game's language has sentences and no paradigms, and opens on what it has.
  const first = useRef(null);
  if (grammar)
    first.current ??=
      grammar.sentences.length && !grammar.paradigms.length ? "Sentences" : "Paradigms";
  const [part, setPart] = useKept("grammar", first.current);
  return html`<div class="w-fill">
    <${Subtabs} label="Grammar" parts=${parts} current=${part} onChoose=${setPart} />
    <${Problem}>${problem}<//>
    ${grammar && html`<${parts[part]} grammar=${grammar} />`}
  </div>`;
}

function Interlinear({ words, glosses, translation, spelt, spoken, first_said, children }) {
  const { frame } = useBench();
  return html`<div class="w-card">
    <div class="g-row g-nowrap"><bdi class="g-ipa w-sentence" dir=${frame.direction}>${spelt}</bdi>
      <${Listen} text=${spoken} /><span class="w-gap" />${children}</div>
    <div class="w-interlinear">${words.map((word, at) => html`<div><span class="g-ipa">${word}</span><small>${glosses[at]}</small></div>`)}</div>
    ${translation && html`<p>‘${translation}’</p>`}
    ${first_said && first_said !== words.join(" ") && html`<small>At first: <span class="g-ipa">${first_said}</span></small>`}
  </div>`;
}

function Sentences({ grammar }) {
  const { act } = useBench();
  const [text, setText] = useState("");
  const [translation, setTranslation] = useState("");
  const [glossed, problem] = useQuery("grammar.gloss", text.trim() ? { text, translation } : null, {
    pause: 200,
  });
  const keep = async () => {
    if (!(await act("grammar.add_sentence", { text, translation }))) return;
    setText("");
    setTranslation("");
  };
  const append = ({ form }) =>
    setText(/^[-=]/.test(form) || /(^|[-=\s])$/.test(text) ? text + form : `${text} ${form}`);
  return html`<div class="w-split">
    <div class="w-page g-stack">
      <${Form} onSubmit=${keep}>
        <${Field} label="Sentence" sounds="mixed" value=${text} onText=${setText} problem=${problem}
          hint="Type each word by its form or its meaning, with hyphens before affixes. A meaning of two words takes a dot: go.out." />
        <${WordPicker} label="Or find its words" onPick=${append} />
        <${Field} label="Translation" value=${translation} onText=${setTranslation} />
        ${glossed && !problem && html`<${Interlinear} ...${glossed} />`}
        <${Button} look="primary" type="submit" disabled=${!glossed || Boolean(problem)}>Keep it as an example<//>
      <//>
    </div>
    <section class="w-side g-stack" aria-label="Examples" tabindex="0">
      ${!grammar.sentences.length && html`<small>The examples that you keep change as their words do, in every daughter.</small>`}
      ${grammar.sentences.map(
        (sentence, index) => html`<${Interlinear} ...${sentence}>
          <${IconButton} label="Delete the example" onClick=${() => act("grammar.remove", { what: "sentence", index })}>✕<//><//>`,
      )}
    </section>
  </div>`;
}

const ORDERS = { clause: "SOV", adjective: "adjective after noun", adposition: "postpositions" };

function Notes({ grammar }) {
  const { frame, act, call } = useBench();
  const [note, setNote] = useState("");
  const kinds = [...new Set([...Object.keys(grammar.orders), ...Object.keys(ORDERS)])];
  const item = (
    what,
    index,
    content,
  ) => html`<li class="w-card"><div class="g-row g-nowrap g-spread"><span>${content}</span>
    <${IconButton} label="Delete the ${what}" onClick=${() => act("grammar.remove", { what, index })}>✕<//></div></li>`;
  return html`<div class="w-split">
    <div class="w-page g-stack">
      <${LiveField} type="grammar.describe" name="notes" value=${grammar.about} lines=${6} label="About ${frame.name}" hint="This opens its dictionary." />
      ${kinds.map((kind) => {
        const { order = "", secondary, use = "" } = grammar.orders[kind] ?? {};
        return html`<${SavedField} key=${kind} label="Order: ${kind}" value=${order} placeholder=${ORDERS[kind]}
          hint=${secondary && `Also ${secondary} ${use}`} save=${(text) => call("grammar.set_order", { kind, order: text })} />`;
      })}
    </div>
    <section class="w-side g-stack" aria-label="Notes on the grammar">
      <${Form} row onSubmit=${async () => (await act("grammar.add_note", { text: note })) && setNote("")}>
        <${Field} label="A note on the grammar" placeholder="Adjectives are verbs." value=${note} onText=${setNote} />
        <${Button} type="submit" disabled=${!note.trim()}>Add the note<//>
      <//>
      <ul class="g-stack g-tight">
        ${grammar.notes.map((text, index) => item("note", index, text))}
        ${grammar.inflections.map(({ meaning, affix, note: how, dropped }, index) =>
          item(
            "inflection",
            index,
            html`<span class="g-ipa">${affix}</span> ${meaning} <small>${how} ${dropped && "no longer used"}</small>`,
          ),
        )}
      </ul>
    </section>
  </div>`;
}
