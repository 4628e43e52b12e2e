// Labelled boxes and menus. A box with `sounds` takes the IPA keyboard and X-SAMPA.

import { Button, Tabs, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { useBench, useQuery, useTyping } from "./bench.js";

function Labelled({ label, hint, problem, children }) {
  return html`<div class="w-field">
    <label><span>${label}</span>${children}</label>
    ${problem ? html`<div role="alert"><${Verdict} mood="bad">${problem}<//></div>` : hint && html`<small>${hint}</small>`}
  </div>`;
}

export function Box({ sounds, lines, onText, first, ...attributes }) {
  const box = useRef(null);
  useLayoutEffect(() => void (first && box.current.focus({ preventScroll: true })), []);
  return html`<${lines ? "textarea" : "input"} class=${classes("g-input", sounds && "g-ipa")}
    ref=${box} autofocus=${first} rows=${lines} data-sounds=${sounds === true ? "word" : sounds || null}
    title=${sounds && "Alt+X turns X-SAMPA into IPA"} dir=${sounds ? "ltr" : "auto"} autocomplete="off" autocapitalize="off" spellcheck=${false}
    onInput=${(event) => onText(event.target.value)} ...${attributes} />`;
}

export function Field({ label, hint, problem, ...attributes }) {
  return html`<${Labelled} label=${label} hint=${hint} problem=${problem}>
    <${Box} aria-invalid=${Boolean(problem)} ...${attributes} />
  <//>`;
}

/** Saved at each keystroke, by a request of this `type` with the text as `name`. */
export function LiveField({ type, name, details, value, ...attributes }) {
  const { call } = useBench();
  const typing = useTyping(value, (text, burst) => call(type, { ...details, [name]: text, burst }));
  return html`<${Field} value=${typing.text} onText=${typing.type} problem=${typing.problem?.cause}
    ...${typing.focus} ...${attributes} />`;
}

/** Saved on Enter or on leaving. `save` rejects if the text will not do, and the text stays. */
export function SavedField({ value, save, ...attributes }) {
  const [draft, setDraft] = useState(null);
  const [problem, setProblem] = useState("");
  const sent = useRef(null);
  const forget = () => {
    sent.current = null;
    setDraft(null);
    setProblem("");
  };
  useLayoutEffect(forget, [value]);
  const commit = () => {
    if (draft === null || draft === sent.current) return;
    if (draft === value) return forget();
    sent.current = draft;
    setProblem("");
    save(draft).catch((refusal) => setProblem(refusal.message));
  };
  const press = (event) => {
    if (event.key === "Enter" && !attributes.lines) commit();
    if (event.key !== "Escape" || draft === null) return;
    event.preventDefault();
    forget();
  };
  return html`<${Field} value=${draft ?? value} onText=${setDraft} onBlur=${commit}
    onKeyDown=${press} problem=${problem} ...${attributes} />`;
}

export const named = (names = []) => names.map((name) => [name, name]);

export const NOTATIONS = [
  ["textbook", "Textbook"],
  ["lexurgy", "Lexurgy"],
  ["sca2", "SCA²"],
];

/** The parts of a tab, whose names are the keys of `parts`. */
export function Subtabs({ label, parts, current, onChoose }) {
  return html`<${Toolbar} look="w-subtabs" label="Parts of ${label}"><${Tabs} label=${label} current=${current} onChoose=${onChoose}
    tabs=${Object.fromEntries(named(Object.keys(parts)))} /><//>`;
}

/** It shows only if the wait is long enough to notice. */
export const Waiting = () => html`<p class="g-pad w-waiting" role="status">Working…</p>`;

/** `options` are `[value, title]`, or `[group's title, options]`. */
export function Menu({ label, value, options, onChoose, ...attributes }) {
  const draw = ([key, title]) =>
    Array.isArray(title)
      ? title.length > 0 && html`<optgroup label=${key}>${title.map(draw)}</optgroup>`
      : html`<option value=${key} selected=${String(key) === String(value)}>${title}</option>`;
  return html`<select class="g-input w-menu" aria-label=${label}
    onChange=${(event) => onChoose(event.target.value)} ...${attributes}>${options.map(draw)}</select>`;
}

export function MenuField({ label, hint, ...attributes }) {
  return html`<${Labelled} label=${label} hint=${hint}><${Menu} label=${label} ...${attributes} /><//>`;
}

export function Tick({ on, onTick, children, ...attributes }) {
  return html`<label class="g-check"><input type="checkbox" checked=${on}
    onChange=${(event) => onTick(event.target.checked)} ...${attributes} />${children}</label>`;
}

/** A point in the language's history. The empty value is the present. */
export function When({ label, value, onChoose }) {
  const { stages } = useBench().frame;
  if (!stages.length) return null;
  const options = [
    ["start", "Before all its changes"],
    ...stages.slice(0, -1).map(({ id, title }) => [id, `After ${title}`]),
    ["", "Now, after all its changes"],
  ];
  return html`<${MenuField} label=${label} value=${value === stages.at(-1).id ? "" : value}
    options=${options} onChoose=${onChoose} />`;
}

/** Enter submits it, and a second Enter waits for the first. */
export function Form({ onSubmit, row, children }) {
  const underWay = useRef(false);
  const submit = async (event) => {
    event.preventDefault();
    if (underWay.current) return;
    underWay.current = true;
    await onSubmit(event.target);
    underWay.current = false;
  };
  return html`<form class=${row ? "w-line" : "g-stack w-form"} onSubmit=${submit}>${children}</form>`;
}

/** A button that asks for files. The same file can be chosen again. */
export function Upload({ look, onFiles, children, ...attributes }) {
  const choose = async ({ target }) => {
    if (target.files.length) await onFiles([...target.files]);
    target.value = "";
  };
  return html`<label class=${classes("g-button w-upload", look && `g-${look}`)}>${children}
    <input type="file" class="g-unseen" onChange=${choose} ...${attributes} /></label>`;
}

/** The attributes of a place to drop files, which JupyterLab would otherwise take for itself. */
export function dropping(onFiles) {
  const take = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  };
  return { onDragOver: take, onDrop: take };
}

export function IconButton({ label, children, ...attributes }) {
  return html`<button type="button" class="g-button g-quiet w-icon" aria-label=${label} title=${label}
    ...${attributes}>${children}</button>`;
}

export const Icon = ({ path }) =>
  html`<svg class="g-icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;

/** Escape closes a pane, unless a dialog or an unsaved box in it has a use for the key. */
export const closingWith = (onClose) => (event) => {
  if (event.key === "Escape" && !event.defaultPrevented && !event.target.closest("dialog"))
    onClose();
};

/** With `first`, the focus comes to it when it opens. */
export function Pane({ title, onClose, first, children }) {
  const heading = useRef(null);
  useLayoutEffect(() => void (first && heading.current.focus()), []);
  return html`<section class="w-side g-stack" aria-label=${title} onKeyDown=${closingWith(onClose)}>
    <div class="g-row g-spread g-nowrap"><h2 tabindex="-1" ref=${heading}>${title}</h2>
      <${IconButton} label="Close" onClick=${onClose}>✕<//></div>
    ${children}
  </section>`;
}

/** Finds a word by its form or meaning, in this language or a relative. */
export function WordPicker({ label, language = null, onPick }) {
  const [search, setSearch] = useState("");
  const [found, , fresh] = useQuery("words.suggest", search ? { search, language } : null);
  const pick = (word) => {
    setSearch("");
    onPick(word);
  };
  const press = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (fresh && found?.length) pick(found[0]);
  };
  return html`<div class="g-stack g-tight">
    <${Field} label=${label} sounds="mixed" placeholder="A form or a meaning" value=${search}
      onText=${setSearch} onKeyDown=${press} />
    ${
      found &&
      html`<div class="g-row">
        ${found.map((word) => html`<${Button} onClick=${() => pick(word)}><${Cited} ...${word} /><//>`)}
        ${!found.length && html`<small>No word matches.</small>`}
      </div>`
    }
  </div>`;
}

export const Cited = ({ form, gloss }) =>
  html`<span class="w-cited"><bdi class="g-ipa">${form}</bdi>${gloss && html` <small>‘${gloss}’</small>`}</span>`;

export const Problem = ({ children }) =>
  children ? html`<div role="alert"><${Verdict} mood="bad">${children}<//></div>` : null;
