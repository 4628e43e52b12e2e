// The Export tab: every format as a download, and cards to print.

import { Button, Verdict } from "../kit/controls.js";
import { html, useState } from "../kit/ui.js";
import { useBench, useKept, useQuery } from "./bench.js";
import { LiveField, MenuField, Problem, Tick, Upload } from "./fields.js";
import { download, upload } from "./transfer.js";

const DICTIONARIES = [".html", ".pdf"];

export function Exporting() {
  const { frame, call, setNotice } = useBench();
  const [offer, problem] = useQuery("exporting.offer", {}, { fixed: true });
  const [contents] = useQuery("exporting.contents", {}, { pause: 500 });
  const [busy, setBusy] = useState(false);
  const [last, setLast] = useState(null);
  const [omit, setOmit] = useKept("omit", []);
  const fetch = async (type, details) => {
    setBusy(true);
    setNotice("");
    const made = await download(call, type, details).catch((refusal) => setNotice(refusal.message));
    setLast(made && { ...made, ofBook: "omit" in details });
    setBusy(false);
  };
  const formats = (dictionaries, details) =>
    html`<div class="w-formats">${offer?.formats
      .filter(({ ending }) => DICTIONARIES.includes(ending) === dictionaries)
      .map(
        ({
          ending,
          title,
          about,
        }) => html`<button type="button" class="w-card" aria-disabled=${busy || !contents}
          onClick=${() => busy || !contents || fetch("exporting.export", { ending, ...details })}>
          <span><b>${title}</b> <code>${ending}</code></span><small>${about}</small></button>`,
      )}</div>`;
  const include = (part) => (on) =>
    setOmit(on ? omit.filter((other) => other !== part) : [...omit, part]);
  const tick = ([part, title]) =>
    html`<${Tick} on=${!omit.includes(part)} onTick=${include(part)}>${title}<//>`;
  const result = (ofBook) =>
    html`<div role="status">${
      last?.ofBook === ofBook &&
      !busy &&
      html`<${Verdict} mood="good">Downloaded ${last.name}.<//>${last.warnings.map((text) => html`<${Verdict} mood="note">${text}<//>`)}`
    }</div>`;
  const parts = Object.entries(offer?.parts ?? {});
  const fields = (contents?.fields ?? []).map((name) => [`field:${name}`, name]);
  return html`<div class="w-page g-stack">
    <h2>Publish a dictionary of ${frame.name}</h2>
    <${Problem}>${problem}<//>
    <div class="g-row w-parts" role="group" aria-label="What the dictionary has">
      ${parts.map(tick)}
    </div>
    ${
      fields.length > 0 &&
      !omit.includes("fields") &&
      html`<div class="g-row w-parts" role="group" aria-label="Which of your fields"><small>Which fields</small>${fields.map(tick)}</div>`
    }
    ${contents && html`<${LiveField} type="grammar.describe" name="notes" value=${contents.about} lines=${2} label="On its title page" placeholder="Who made it, who speaks it…" />`}
    ${contents?.doubts.map((text) => html`<${Verdict} mood="note">${text}<//>`)}
    ${formats(true, { omit: omit.filter((part) => [...parts, ...fields].some(([name]) => name === part)) })}
    ${result(true)}
    <h3>Other formats</h3>
    ${formats(false)}
    ${result(false)}
    ${offer && html`<${Cards} decks=${offer.decks} busy=${busy} fetch=${fetch} />`}
  </div>`;
}

function Cards({ decks, busy, fetch }) {
  const { call, setNotice } = useBench();
  const [cards, setCards] = useState({ deck: decks[0][0], paper: "a4", ending: ".pdf" });
  const menu = (name, label, options) =>
    html`<${MenuField} label=${label} value=${cards[name]} options=${options} onChoose=${(value) => setCards({ ...cards, [name]: value })} />`;
  const own = ([file]) =>
    upload(call, file).then(
      () => fetch("exporting.cards", { ...cards, deck: null }),
      (refusal) => setNotice(refusal.message),
    );
  return html`<h3>Glossotechnia cards to print</h3>
    <div class="w-line w-cards">
      ${menu("deck", "Deck", decks)}
      ${menu("paper", "Paper", [
        ["a4", "A4"],
        ["letter", "US Letter"],
      ])}
      ${menu("ending", "As", [
        [".pdf", "PDF"],
        [".html", "Web page"],
      ])}
      <${Button} disabled=${busy} onClick=${() => fetch("exporting.cards", cards)}>Download the cards<//>
      <${Upload} look="quiet" accept=".toml" onFiles=${own}>From my own deck…<//>
    </div>`;
}
