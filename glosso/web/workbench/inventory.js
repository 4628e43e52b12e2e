// The IPA chart to click, and how the inventory compares with the world's languages.

import { Button, Chip } from "../kit/controls.js";
import { ARROWS } from "../kit/keys.js";
import { Listen } from "../kit/speech.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";
import { many, percent, useBench, useQuery } from "./bench.js";
import { Problem, SavedField, Waiting } from "./fields.js";

export const breakable = (place) => place.replace(/^(labio|post|retro|pharyn)/, "$1\u00ad");

/** The chart is one stop for Tab; the arrow keys go from sound to sound. */
function moveAmongKeys(event) {
  const way = ARROWS[event.key];
  if (!way) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const cost = (key) => {
    const to = key.getBoundingClientRect();
    const [x, y] = [to.left - from.left, to.top - from.top];
    const along = x * way[0] + y * way[1];
    return along > 8 ? along + 4 * Math.abs(x * way[1] + y * way[0]) : Infinity;
  };
  const [next] = [...event.currentTarget.querySelectorAll("button")].sort(
    (a, b) => cost(a) - cost(b),
  );
  if (cost(next) < Infinity) next.focus();
}

export function Inventory({ sounds }) {
  const { act, call } = useBench();
  const [chart, problem] = useQuery("sounds.chart", {}, { fixed: true });
  const [world] = useQuery("sounds.compare", {}, { pause: 250 });
  const [sound, setSound] = useState("");
  const [stop, setStop] = useState("p");
  if (!chart) return problem ? html`<${Problem}>${problem}<//>` : html`<${Waiting} />`;
  const has = (ipa) => sounds.charted.includes(ipa.replace(/[\u0361\u035c]/g, ""));
  const flip = (ipa) => {
    setSound(ipa);
    act("sounds.flip", { sound: ipa });
  };
  const key = (each) =>
    each
      ? html`<button type="button" class="w-sound" aria-pressed=${has(each.ipa)}
          aria-label="${each.ipa}, ${each.description}" tabindex=${each.ipa === stop ? 0 : -1}
          title="${each.description}\nin ${percent(each.share)} of languages" style=${{ "--share": each.share }}
          onFocus=${() => setStop(each.ipa)} onClick=${() => flip(each.ipa)}>${each.ipa}</button>`
      : html`<span class="w-sound" />`;
  const grid = (
    name,
    { columns, rows, cells },
  ) => html`<table class="w-chart w-${name}" aria-label=${name}>
    <thead><tr><td />${columns.map((column) => html`<th scope="col">${breakable(column)}</th>`)}</tr></thead>
    <tbody>${rows.map(
      (row, at) => html`<tr><th scope="row">${row}</th>
        ${cells[at].map((cell) => html`<td class=${!cell && "w-impossible"}>${cell?.map(key)}</td>`)}</tr>`,
    )}</tbody>
  </table>`;

  return html`<div class="w-split w-with-side">
    <div class="w-page g-stack g-tight" onKeyDown=${moveAmongKeys} data-keys=${"Arrows: another sound\nSpace: add or remove it"}>
      <div class="w-wide">${grid("consonants", chart.consonants)}</div>
      <div class="w-chart-foot">
        ${grid("vowels", chart.vowels)}
        <div class="g-stack g-tight">
          ${chart.others.map(({ name, keys }) => html`<div class="w-others"><small>${name}</small>${keys.map(key)}</div>`)}
        </div>
      </div>
      <small>Click a sound to add or remove it. The deeper its gold and the taller its bar, the more of the world's languages have it.</small>
    </div>
    <section class="w-side g-stack" aria-label="The inventory">
      <div class="g-stack g-tight">
        <h3>${sounds.inventory.length ? many(sounds.inventory.length, "sound") : "No sounds yet"}</h3>
        ${world?.size && html`<small>${world.size}</small>`}
        <${Toolbar} look="w-keys" label="Its sounds">${sounds.inventory.map(
          (
            ipa,
          ) => html`<button type="button" class="w-key" aria-label="About ${ipa}" aria-pressed=${ipa === sound}
            onClick=${() => setSound(ipa)}>${ipa}</button>`,
        )}<//>
        <details><summary>Type or paste them</summary>
          <${SavedField} label="Inventory" sounds lines=${3} value=${sounds.typed}
            hint="With blanks between. Diphthongs and digraphs too: ai, th=θ."
            save=${(inventory) => call("sounds.put", { inventory })} /></details>
      </div>
      ${sound && html`<${About} sound=${sound} has=${has} onFlip=${flip} />`}
      ${world?.size && html`<${World} ...${world} onFlip=${flip} />`}
    </section>
  </div>`;
}

function About({ sound, has, onFlip }) {
  const { act } = useBench();
  const [about] = useQuery("sounds.about", { sound }, { fixed: true });
  if (!about) return null;
  return html`<div class="w-card">
    <div class="g-row"><span class="w-headword g-ipa">${about.ipa}</span><${Listen} text=${about.ipa} />
      <span class="w-gap" /><${Button} look="quiet" onClick=${() => onFlip(about.ipa)}>${has(about.ipa) ? "Remove" : "Add"}<//></div>
    <p>${about.description}</p>
    <small>${about.label}: in ${percent(about.share)} of languages</small>
    <${Toolbar} look="w-keys" label="Variants">${about.variants.map(
      ({
        ipa,
        name,
      }) => html`<button type="button" class="w-key" title=${name} aria-label="${ipa}, ${name}"
        aria-pressed=${has(ipa)} onClick=${() => act("sounds.flip", { sound: ipa })}>${ipa}</button>`,
    )}<//>
  </div>`;
}

function World({ gaps, nearest, credit, onFlip }) {
  const apart = (title, list) =>
    list.length > 0 && html` ${title} <span class="g-ipa">${list.join(" ")}</span>.`;
  return html`
    ${
      gaps.length > 0 &&
      html`<div class="g-stack g-tight"><h3>Odd gaps</h3>
        ${gaps.map(
          ({ ipa, reason }) => html`<div class="g-row g-nowrap">
          <${Chip} look="g-ipa" aria-label="Add ${ipa}" onClick=${() => onFlip(ipa)}>+ ${ipa}<//><small>${reason}</small></div>`,
        )}
      </div>`
    }
    ${
      nearest.length > 0 &&
      html`<div class="g-stack g-tight"><h3>Nearest real languages</h3>
        ${nearest.map(
          ({
            name,
            similarity,
            only_here,
            only_there,
          }) => html`<p><b>${name}</b> ${percent(similarity)}
          <small>${apart("It adds", only_there)}${apart("It lacks", only_here)}</small></p>`,
        )}
        <small>${credit}</small>
      </div>`
    }`;
}
