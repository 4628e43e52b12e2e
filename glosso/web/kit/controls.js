// Small controls that every game uses.

import { useTable } from "./context.js";
import { bytesOf, classes, html, useLayoutEffect, useRef, useState } from "./ui.js";

export function Button({ look, children, ...attributes }) {
  return html`<button type="button" class=${classes("g-button", look && `g-${look}`)}
    ...${attributes}>${children}</button>`;
}

/** `select` selects `text` in the page: a plain local network is denied the newer clipboard. */
export function Copy({ text, select }) {
  const [copied, setCopied] = useState("");
  const copy = () => {
    select();
    setCopied(document.execCommand("copy") ? text : "");
  };
  return html`<${Button} look="quiet" onClick=${copy}>${copied === text ? "Copied" : "Copy"}<//>`;
}

export function Chip({ chosen, look, children, ...attributes }) {
  return html`<button type="button" class=${classes("g-chip", look)} aria-pressed=${chosen}
    ...${attributes}>${children}</button>`;
}

export function TextBox({ label, value, onText, ...attributes }) {
  return html`<input type="text" class="g-input" aria-label=${label} placeholder=${label}
    value=${value} onInput=${(event) => onText(event.target.value)} autocomplete="off"
    autocapitalize="off" autocorrect=${false} spellcheck=${false} ...${attributes} />`;
}

/** A box and its button. The box empties once `onSubmit` reports success. */
export function SayBox({ label, button, onSubmit, maxLength }) {
  const [text, setText] = useState("");
  const submit = async (event) => {
    event.preventDefault();
    if (await onSubmit(text)) setText("");
  };
  return html`<form class="g-row g-nowrap" onSubmit=${submit}>
    <${TextBox} label=${label} value=${text} onText=${setText} maxlength=${maxLength} />
    <${Button} type="submit" disabled=${!text.trim()}>${button}<//>
  </form>`;
}

/** `mood` is good, bad or note. Each has its own sign, so colour is never the only cue. */
export function Verdict({ mood, children }) {
  const sign = { good: "✓", bad: "✕", note: "!" }[mood];
  return html`<p class="g-verdict g-${mood}"><b aria-hidden="true">${sign}</b><span>${children}</span></p>`;
}

export function Tabs({ tabs, current, onChoose, label }) {
  return html`<div class="g-tabs" role="group" aria-label=${label}>
    ${Object.entries(tabs).map(
      ([name, title]) =>
        html`<button type="button" aria-pressed=${name === current}
          onClick=${() => onChoose(name)}>${title}</button>`,
    )}
  </div>`;
}

export function Dialog({ title, onClose, children }) {
  const dialog = useRef(null);
  const { notice } = useTable();
  useLayoutEffect(() => {
    const { current } = dialog;
    current.showModal();
    // Only closing it, not taking it off the page, gives the focus back to what opened it.
    return () => current.close();
  }, []);
  return html`<dialog class="g-dialog" ref=${dialog} onClose=${({ target }) => target.isConnected && onClose()} aria-label=${title}
    onClick=${(event) => event.target === dialog.current && onClose()}>
    <div class="g-stack">
      <div class="g-row g-spread"><h2>${title}</h2><${Button} onClick=${onClose}>Close<//></div>
      ${notice && html`<${Verdict} mood="bad">${notice}<//>`}
      ${children}
    </div>
  </dialog>`;
}

export function Steps({ steps }) {
  return html`<ol class="g-steps-list">${steps.map((step) => html`<li>${step}</li>`)}</ol>`;
}

/** A place among `count` steps, counted from 1. */
export function Slider({ label, step, count, onStep }) {
  return html`<input type="range" class="g-slider" aria-label=${label} min="1" max=${count}
      value=${step} onInput=${(event) => onStep(Number(event.target.value))} />
    <small>${label} ${step} of ${count}</small>`;
}

const sources = {};

/** One to three emoji, from bundled drawings, so that they look the same everywhere. */
export function Picture({ emoji, large }) {
  const { pictures } = useTable().link;
  if (!emoji) return null;
  return html`<span class=${classes("g-picture", large && "g-large")}>
    ${emoji.split(" ").map((one) => {
      if (!pictures[one]) return one;
      sources[one] ??= `data:image/svg+xml,${encodeURIComponent(pictures[one])}`;
      return html`<img src=${sources[one]} alt=${large ? one : ""} />`;
    })}
  </span>`;
}

export function Download({ ending, name, children }) {
  const { link, setNotice } = useTable();
  const download = async () => {
    try {
      const file = await link.request({ type: "keepsake", ending });
      const content = file.base64 ? bytesOf(file.base64) : file;
      const anchor = document.createElement("a");
      anchor.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
      anchor.download = name + ending;
      anchor.click();
      setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
    } catch (refusal) {
      setNotice(refusal.message);
    }
  };
  return html`<${Button} onClick=${download}>${children}<//>`;
}

/** A button for what cannot be undone: it asks for a second tap. */
export function Confirm({ label, sure, onConfirm }) {
  const [asked, setAsked] = useState(false);
  return html`<${Button} look=${asked ? "primary" : "quiet"} onBlur=${() => setAsked(false)}
    onClick=${asked ? onConfirm : () => setAsked(true)}>${asked ? sure : label}<//>`;
}
