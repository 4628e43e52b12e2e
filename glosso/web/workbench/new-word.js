// A coinage, a compound or a loan; and the core meanings that still want one.

import { Button, Chip, Tabs, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";
import { useBench, useKept, useQuery } from "./bench.js";
import {
  Cited,
  Field,
  Form,
  Menu,
  MenuField,
  Pane,
  Problem,
  Tick,
  When,
  WordPicker,
} from "./fields.js";

const WAYS = { coin: "Coin", build: "Compound", borrow: "Borrow" };

/** With a `gloss`, it is opened for that one meaning, and closes when the word is made. */
export function NewWord({ gloss: wanted, onClose }) {
  const { act } = useBench();
  const [way, setWay] = useState("coin");
  const [word, setWord] = useState({ gloss: wanted ?? "" });
  const [made, setMade] = useState(null);
  const set = (changes) => setWord((last) => ({ ...last, ...changes }));
  const { gloss, part_of_speech = "", after = "", form = "" } = word;
  const add = async (element) => {
    const { spelt = false, parts = [], relative = "-", language = "", source = "", lent } = word;
    const details = {
      coin: { spelt },
      build: { parts: parts.map(({ id }) => id) },
      borrow: relative === "-" ? { language, source } : { relative, source: lent?.id ?? "" },
    }[way];
    const answer = await act(`coining.${way}`, { form, gloss, part_of_speech, after, ...details });
    if (!answer) return;
    if (wanted) return onClose();
    setMade(answer);
    set({ form: "", gloss: "", parts: [], source: "", lent: null });
    element.querySelector("[data-sounds]")?.focus();
  };
  const choose = (name) => {
    setWay(name);
    set({ form: "" });
  };
  return html`<${Pane} title="New word" onClose=${onClose}>
    <${Tabs} label="Kind of word" tabs=${WAYS} current=${way} onChoose=${choose} />
    <${Form} onSubmit=${add}>
      <${{ coin: Coin, build: Build, borrow: Borrow }[way]} word=${word} set=${set} />
      <div class="w-line">
        <${Field} label="Meaning" value=${gloss} onText=${(text) => set({ gloss: text })} />
        <${Field} label="Part of speech" list="w-parts-of-speech" value=${part_of_speech} onText=${(text) => set({ part_of_speech: text })} />
      </div>
      <${When} label="It enters" value=${after} onChoose=${(point) => set({ after: point })} />
      <${Button} look="primary" type="submit">Add the word<//>
    <//>
    <div role="status">${made && html`<${Verdict} mood="good">Added <${Cited} ...${made} /><//>`}</div>
  <//>`;
}

function Coin({ word: { form = "", spelt = false }, set }) {
  const { act } = useBench();
  const [checked, problem] = useQuery("words.check", form.trim() ? { form, spelt } : null);
  const suggest = async () => {
    const suggestion = await act("coining.suggest");
    if (suggestion) set({ form: suggestion, spelt: false });
  };
  return html`<div class="g-stack g-tight">
    <div class="w-line">
      <${Field} label=${spelt ? "Spelling" : "Form"} first sounds=${spelt ? "mixed" : true} placeholder="kino, -ta, si-" value=${form} onText=${(text) => set({ form: text })} />
      <${Button} onClick=${suggest}>Suggest<//>
    </div>
    <${Tick} on=${spelt} onTick=${(on) => set({ spelt: on })}>I am typing its spelling, not its sounds<//>
    <${Problem}>${problem}<//>
    ${checked && checked.form !== checked.spelling && html`<small class="g-ipa">/${checked.form}/ is spelt <bdi>${checked.spelling}</bdi></small>`}
    ${checked?.reasons.map((reason) => html`<${Verdict} mood="note">${reason}<//>`)}
    ${checked?.alike.map((other) => html`<${Verdict} mood="note">It sounds like <${Cited} ...${other} /><//>`)}
  </div>`;
}

function Build({ word: { parts = [], form = "" }, set }) {
  return html`
    <${WordPicker} label=${parts.length ? "The next word or affix" : "The first word"} onPick=${(part) => set({ parts: [...parts, part] })} />
    ${
      parts.length > 0 &&
      html`<div class="g-row">${parts.map(
        (part, at) =>
          html`${at > 0 && "+"}<${Chip} aria-label="Take ${part.form} out" onClick=${() => set({ parts: parts.toSpliced(at, 1) })}><${Cited} ...${part} /> ✕<//>`,
      )}</div>`
    }
    <${Field} label="Form, if not just its parts" sounds value=${form} onText=${(text) => set({ form: text })}
      hint="Left empty, it follows any later edit to them." />`;
}

function Borrow({
  word: { relative = "-", language = "", source = "", lent, form = "", gloss, after = "" },
  set,
}) {
  const { frame } = useBench();
  const given = relative === "-" ? source : lent?.form;
  const [adapted, problem] = useQuery(
    "coining.adapt",
    given?.trim() ? { source: given, after } : null,
  );
  // A language cannot borrow from itself, nor from what comes after it.
  const descends = (id) =>
    id === frame.language || (id && descends(frame.family.find((each) => each.id === id).parent));
  const relatives = frame.family
    .filter(({ id }) => !descends(id))
    .map(({ id, name }) => [id, name]);
  const choose = (id) => set({ relative: id, lent: null });
  return html`
    ${relatives.length > 0 && html`<${MenuField} label="From" value=${relative} options=${[["-", "Outside the family"], ...relatives]} onChoose=${choose} />`}
    ${
      relative === "-"
        ? html`<div class="w-line">
            <${Field} label="Source language" value=${language} onText=${(text) => set({ language: text })} />
            <${Field} label="Its word, in IPA" sounds value=${source} onText=${(text) => set({ source: text })} /></div>`
        : html`<${WordPicker} label="Its word" language=${relative} onPick=${(picked) => set({ lent: picked, gloss: gloss || picked.gloss })} />`
    }
    <${Problem}>${problem}<//>
    ${adapted && html`<p role="status"><span class="g-ipa">${given}</span> is adapted as <b class="g-ipa">${adapted}</b></p>`}
    <${Field} label="Form, if you would adapt it otherwise" sounds placeholder=${adapted} value=${form} onText=${(text) => set({ form: text })} />`;
}

export function Meanings({ onCoin, onClose }) {
  const [list, setList] = useKept("meanings", "leipzig-jakarta");
  const [found, problem] = useQuery("coining.meanings", { meanings: list });
  return html`<${Pane} title="Core meanings" first onClose=${onClose}>
    <${Problem}>${problem}<//>
    ${
      found &&
      html`<${Menu} label="List" value=${list} options=${Object.entries(found.lists)} onChoose=${setList} />
        <label class="w-progress"><progress value=${found.covered} max=${found.covered + found.missing.length} />
          ${found.covered} of ${found.covered + found.missing.length}</label>
        <small>${found.missing.length ? "These still lack a word. Choose one to coin it." : "Every one has a word."}</small>
        <${Toolbar} look="g-row w-actions" label="Meanings with no word">${found.missing.map((meaning) => html`<${Chip} onClick=${() => onCoin(meaning)}>${meaning}<//>`)}<//>
        <small>${found.credit}</small>`
    }
  <//>`;
}
