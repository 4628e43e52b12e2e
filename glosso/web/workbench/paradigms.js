// Paradigms: inflect in the parent, evolve every form, and see what has become irregular.

import { Button, Chip, Confirm, Dialog } from "../kit/controls.js";
import { classes, html, useState } from "../kit/ui.js";
import { many, useBench, useKept, useQuery } from "./bench.js";
import {
  Box,
  Cited,
  Field,
  Form,
  IconButton,
  Problem,
  Waiting,
  When,
  WordPicker,
} from "./fields.js";

const FRESH = {
  name: "",
  part_of_speech: "",
  cells: [
    ["SG", ""],
    ["PL", ""],
  ],
};

export function Paradigms({ grammar: { paradigms } }) {
  const { frame, act } = useBench();
  const [name, setName] = useKept("paradigm", "");
  const [editing, setEditing] = useState(null);
  const paradigm = paradigms.find((each) => each.name === name) ?? paradigms[0];
  const done = (saved) => {
    if (saved) setName(saved);
    setEditing(null);
  };
  const editor = editing && html`<${Editor} paradigm=${editing} onDone=${done} />`;
  if (!paradigm) {
    return html`<div class="w-page w-invite"><h2>No paradigms yet</h2>
      <p>Give the parent language regular endings. Each inflected form then goes through the sound changes whole,
        and the daughters grow irregularities of their own.</p>
      <${Button} look="primary" onClick=${() => setEditing(FRESH)}>New paradigm<//>${editor}</div>`;
  }
  return html`<div class="w-fill">
    <div class="w-toolbar">
      ${paradigms.map((each) => html`<${Chip} chosen=${each === paradigm} onClick=${() => setName(each.name)}>${each.name}<//>`)}
      <span class="w-gap" />
      ${
        paradigm.home === frame.language
          ? html`<${Button} look="quiet" onClick=${() => setEditing(paradigm)}>Edit ${paradigm.name}…<//>`
          : html`<${Button} look="quiet" onClick=${() => act("family.show", { language: paradigm.home })}>
              Go to ${frame.family.find(({ id }) => id === paradigm.home)?.name} to edit it<//>`
      }
      <${Button} look="quiet" onClick=${() => setEditing(FRESH)}>New paradigm<//>
    </div>
    <${Inflected} key=${paradigm.name} paradigm=${paradigm.name} />
    ${editor}
  </div>`;
}

function Inflected({ paradigm }) {
  const { frame } = useBench();
  const [picked, setPicked] = useState(null);
  const [classesFound, trouble] = useQuery("grammar.declensions", { paradigm });
  const word = picked ?? classesFound?.classes.slice(0, 3).at(-1)?.words[0];
  const [table, problem] = useQuery("grammar.inflect", word ? { paradigm, word: word.id } : null);
  return html`<div class="w-split">
    <div class="w-page g-stack">
      <${WordPicker} label="Inflect a word" onPick=${setPicked} />
      <${Problem}>${problem}<//>
      ${
        table &&
        html`<h3><${Cited} ...${word} /></h3><div class="w-wide"><table class="w-plain">
          <thead><tr><td />${table.languages.map((language) => html`<th scope="col">${language}</th>`)}<td /></tr></thead>
          <tbody>${table.cells.map(
            ({ label, forms, expected, irregular }) => html`<tr><th scope="row">${label}</th>
              ${forms.map((form, at) => html`<td class=${classes("g-ipa", irregular && at === forms.length - 1 && "w-irregular")}>${form}</td>`)}
              <td>${irregular && html`<small>irregular: not <span class="g-ipa">${expected}</span></small>`}</td></tr>`,
          )}</tbody></table></div>`
      }
      ${frame.family.some(({ parent }) => parent === frame.language) && html`<small>Choose a daughter at the top left to see what becomes of these forms.</small>`}
    </div>
    <section class="w-side g-stack" aria-label="Classes" tabindex="0">
      <${Problem}>${trouble}<//>
      ${!classesFound && !trouble && html`<${Waiting} />`}
      ${classesFound && html`<h3>${many(classesFound.total, "pattern")} in ${frame.name}</h3>`}
      ${classesFound?.total === 0 && html`<small>No word has this paradigm's part of speech yet.</small>`}
      ${classesFound?.classes.map(
        ({ endings, words, count }) => html`<div class="w-card">
          <div class="w-interlinear">${endings.map((ending, at) => html`<div><span class="g-ipa">${ending || "–"}</span><small>${classesFound.labels[at]}</small></div>`)}</div>
          <div class="g-row"><small>${many(count, "word")}:</small>
            ${words.map((each) => html`<button type="button" class="w-link" onClick=${() => setPicked(each)}><${Cited} ...${each} /></button>`)}</div>
        </div>`,
      )}
    </section>
  </div>`;
}

function Editor({ paradigm, onDone }) {
  const { act } = useBench();
  const [draft, setDraft] = useState(paradigm);
  const { name, part_of_speech, cells, after = "start" } = draft;
  const set = (changes) => setDraft({ ...draft, ...changes });
  const setCell = (at, side, text) => set({ cells: cells.with(at, cells[at].with(side, text)) });
  const save = async () =>
    (await act("grammar.put_paradigm", {
      name,
      part_of_speech,
      cells,
      after,
      old: paradigm.name,
    })) && onDone(name.trim());
  const remove = async () =>
    (await act("grammar.remove_paradigm", { name: paradigm.name })) && onDone();
  return html`<${Dialog} title=${paradigm.name || "New paradigm"} onClose=${() => onDone()}>
    <${Form} onSubmit=${save}>
      <div class="w-line">
        <${Field} label="Name" first placeholder="Noun" value=${name} onText=${(text) => set({ name: text })} />
        <${Field} label="For this part of speech" placeholder="any" value=${part_of_speech} onText=${(text) => set({ part_of_speech: text })} />
      </div>
      <${When} label="Words are inflected" value=${after} onChoose=${(point) => set({ after: point })} />
      <small>Each form has a label and its affixes, innermost first, such as -ta -m. An affix that is new joins the lexicon.</small>
      ${cells.map(
        ([label, affixes], at) => html`<div class="g-row g-nowrap">
          <${Box} aria-label="Label ${at + 1}" placeholder="ACC.PL" value=${label} onText=${(text) => setCell(at, 0, text)} />
          <${Box} aria-label="Affixes ${at + 1}" sounds placeholder="the bare stem" value=${affixes} onText=${(text) => setCell(at, 1, text)} />
          <${IconButton} label="Remove form ${at + 1}" onClick=${() => set({ cells: cells.toSpliced(at, 1) })}>✕<//></div>`,
      )}
      <div class="g-row">
        <${Button} onClick=${() => set({ cells: [...cells, ["", ""]] })}>Add a form<//><span class="w-gap" />
        ${paradigm.name && html`<${Confirm} label="Delete" sure="Delete the paradigm" onConfirm=${remove} />`}
        <${Button} look="primary" type="submit" disabled=${!name.trim()}>Save<//>
      </div>
    <//>
  <//>`;
}
