// A class's tables on one page, and their languages side by side.

import { useTable } from "../kit/context.js";
import { Button, Confirm, Tabs, Verdict } from "../kit/controls.js";
import { NextGames } from "../kit/ending.js";
import { PutAway } from "../kit/menu.js";
import { counted, html, listed, useState } from "../kit/ui.js";
import { Banners, PauseButton, useLobby } from "./bar.js";

export function Classroom() {
  const { frame, submit } = useTable();
  const { game, title, tables } = frame.classroom;
  const lobby = useLobby();
  const [chosen, setTab] = useState(null);
  const playing = tables.filter((table) => !table.finished);
  const tab = chosen ?? (playing.length ? "tables" : "compare");
  return html`
    <header class="g-bar">
      <h1 tabindex="-1" data-landing>${title}<small>${counted(tables.length, "table")}</small></h1>
      <div class="g-row g-menu">
        ${lobby.button}
        <${PutAway} look="quiet">Put away<//>
        ${
          frame.host &&
          playing.length > 0 &&
          html`<${Confirm} label="End all tables" sure="Press again to end them"
              onConfirm=${() => submit({ type: "end-games" })} />
            <${PauseButton} paused=${playing.every((table) => table.paused)} label=" all" />`
        }
      </div>
    </header>
    <${Banners} />
    ${
      frame.notebook &&
      game === "glossotechnia" &&
      !playing.length &&
      html`<div class="g-banner"><p>Every table’s language is saved. To give them to the students for
        lesson 5, go to the start page’s <b>Teach a class</b>, then <b>Hand out</b>.</p></div>`
    }
    <${NextGames} />
    ${
      lobby.screen ||
      html`<div class="g-pad g-stack">
        <${Tabs} tabs=${{ tables: "Tables", compare: "Compare" }} current=${tab} onChoose=${setTab} label="Class" />
        ${
          tab === "compare"
            ? html`<${Comparison} ...${frame.classroom} />`
            : html`<div class="g-tables">${tables.map((table, at) => html`<${TableCard} at=${at} ...${table} />`)}</div>`
        }
      </div>`
    }`;
}

function TableCard({
  at,
  players,
  waiting,
  winners,
  turns,
  finished,
  paused,
  trouble,
  ...profile
}) {
  const { submit } = useTable();
  const result = winners.length ? `Won by ${listed(winners)}` : "Finished";
  const progress = paused ? "Paused" : `Waiting for ${listed(waiting)}`;
  const facts = Object.entries(profile.facts).filter(([, value]) => value);
  return html`<section class="g-panel g-stack g-tight" aria-label="Table ${at + 1}">
    <div class="g-row g-spread">
      <h2>Table ${at + 1} <small>turn ${turns}</small></h2>
      <${Button} look="quiet" aria-label="Look at table ${at + 1}"
        onClick=${() => submit({ type: "look", table: at })}>Look<//>
    </div>
    <p class="g-small">${listed(players)}</p>
    <b>${finished ? result : progress}</b>
    ${trouble && html`<${Verdict} mood="bad">${trouble}<//>`}
    <dl class="g-facts">
      ${facts.map(([name, value]) => html`<dt>${name}</dt><dd class="g-ipa">${value}</dd>`)}
    </dl>
    <p class="g-ipa">${profile.latest}</p>
  </section>`;
}

function Comparison({ tables, sayings }) {
  const facts = Object.keys(tables[0].facts)
    .map((name) => [name, tables.map((table) => table.facts[name])])
    .filter(([, values]) => values.some(Boolean));
  const row = ([name, values]) =>
    html`<tr><th scope="row">${name}</th>
      ${values.map((value) => html`<td class="g-ipa">${value || "–"}</td>`)}</tr>`;
  return html`<div class="g-comparison" tabindex="0" role="group" aria-label="The languages compared">
    <table>
      <thead><tr><td />${tables.map((_, at) => html`<th scope="col">Table ${at + 1}</th>`)}</tr></thead>
      <tbody>${facts.map(row)}</tbody>
      <tbody>${sayings.map(([meaning, forms]) => row([`“${meaning}”`, forms]))}</tbody>
    </table>
  </div>`;
}
