// The middle of the table: sounds in their columns, then syllables, syntax and contrasts.

import { Listen } from "../kit/speech.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, counted, html, useState } from "../kit/ui.js";
import { Example, tint } from "./card.js";

export function Board({ board, piles }) {
  const [looked, look] = useState(null);
  const { chart, sounds, limit } = board;
  const count = Object.keys(sounds).length;
  const keyOf = (face) => `${face.kind} ${face.value}`;
  const orders = board.orders.flatMap(({ main, second }) => (second ? [main, second] : [main]));
  const faces = [...Object.values(sounds), ...board.syllables, ...orders, ...board.contrasts];
  const face = faces.find((one) => keyOf(one) === looked);
  const tile = (card, label = card.value, note = "") =>
    html`<button type="button" key=${keyOf(card)} aria-pressed=${card === face}
      class=${classes("g-tile", tint(card), card.kind === "phoneme" && "g-sound g-ipa")}
      onClick=${() => look(card === face ? null : keyOf(card))}>
      ${label}${note && html`<small>${note}</small>`}</button>`;
  const soundTile = (ipa) => tile(sounds[ipa]);

  return html`<section class="g-felt g-stack g-tight" aria-label="The table">
    <div class="g-row g-spread">
      <h2>Sounds <small>${limit ? `${count} of at most ${limit}` : count}</small></h2>
      ${
        piles &&
        !piles.settings.lexicographer &&
        html`<small>Deck ${piles.deck} · ${counted(piles.discards, "discard")}</small>`
      }
    </div>
    ${!count && html`<p class="g-empty">No sounds yet. Phoneme cards go here.</p>`}
    <${Toolbar} label="Cards on the table" look="g-stack g-tight">
      <div class="g-charts">
        <${Grid} grid=${chart.consonants} name="Consonants" tile=${soundTile} />
        <${Grid} grid=${chart.vowels} name="Vowels" tile=${soundTile} />
        ${chart.other.length > 0 && html`<div class="g-row">${chart.other.map(soundTile)}</div>`}
      </div>
      <${Shelf} name="Syllables" empty="none yet">${board.syllables.map((card) => tile(card))}<//>
      <${Shelf} name="Order" empty="free, until a Syntax card is played">
        ${board.orders.flatMap(({ main, use, second }) => [
          tile(main, main.title),
          second && tile(second, second.title, use),
          use &&
            !second &&
            html`<span class="g-tile g-awaited">second order<small>${use}</small></span>`,
        ])}
      <//>
      ${
        board.contrasts.length > 0 &&
        html`<${Shelf} name="Contrasts">${board.contrasts.map((card) => tile(card, card.title))}<//>`
      }
    <//>
    <p class="g-caption" role="status">
      ${face ? html`<${Caption} face=${face} />` : faces.length > 0 && "Tap anything here to see what it means."}
    </p>
  </section>`;
}

function Shelf({ name, empty, children }) {
  return html`<div class="g-felt-row"><h2>${name}</h2>
    <div class="g-row">${children.length ? children : html`<small>${empty}</small>`}</div></div>`;
}

const abbreviated = (heading) =>
  heading
    .replace("lateral approximant", "lat.")
    .replace("lateral", "lat.")
    .replace(/\b(\w{4})\w{3,}/g, "$1.");

function Grid({ grid: { columns, rows, cells }, name, tile }) {
  if (!rows.length) return null;
  return html`<table class="g-chart" aria-label=${name}>
    <thead><tr><td />${columns.map((column) => html`<th scope="col" title=${column}>${columns.length > 4 ? abbreviated(column) : column}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        (row, at) =>
          html`<tr><th scope="row">${row}</th>
            ${cells[at].map((cell) => html`<td><div>${cell.map(tile)}</div></td>`)}</tr>`,
      )}
    </tbody>
  </table>`;
}

function Caption({ face }) {
  const sound = face.kind === "phoneme";
  return html`<b class="g-ipa">${sound || face.kind === "syllable" ? face.value : face.title}</b>
    ${sound && html`<${Listen} text=${face.value} />`}${" "}${face.text}
    ${face.example && html` As in <i class="g-ipa"><${Example} text=${face.example} /></i>.`}
    ${sound && ` (${face.title}${face.key ? `; type ${face.key}` : ""})`}`;
}
