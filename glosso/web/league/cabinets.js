// The felt: everyone's Character and Artefacts, and what the die's faces mean.

import { useTable } from "../kit/context.js";
import { Dialog } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, html, useState } from "../kit/ui.js";
import { tint } from "../quiz/card.js";
import { Die } from "../quiz/die.js";
import { ArtefactCard, ArtefactTile, LEVELS, Portrait, Symbols } from "./pieces.js";

export function Cabinets() {
  const { view, frame } = useTable();
  const { settings, turn } = view;
  const [inspected, inspect] = useState(null);
  let seated = view.players.map((player, seat) => ({ ...player, seat })).filter((p) => !p.left);
  if (settings.variation === "all-for-one") {
    seated = [{ ...seated[0], seat: null, name: "The team", level: null }];
  }
  // A party is a leaderboard. Elsewhere, a phone shows its owner's cabinet first.
  const rank = (player) => (settings.target ? player.seat === frame.guest?.seat : player.score);
  return html`<section class="g-felt g-stack g-tight" aria-label="Artefacts">
    <div class="g-row g-spread"><h2>Artefacts</h2><small>${view.artefacts_left} in the pile</small></div>
    <${Toolbar} label="Cabinets" look="g-stack g-tight">
      ${seated
        .toSorted((a, b) => rank(b) - rank(a))
        .map(
          (player) =>
            html`<${Cabinet} key=${player.seat} player=${player} target=${settings.target}
              current=${view.stage !== "over" && player.seat === turn.seat} onInspect=${inspect} />`,
        )}
    <//>
    ${
      inspected &&
      html`<${Dialog} title="Artefact" onClose=${() => inspect(null)}>
        <div class="g-row g-centre"><${ArtefactCard} holding=${inspected} /></div><//>`
    }
  </section>`;
}

function Cabinet({ player, target, current, onInspect }) {
  const { name, character, held, score, level } = player;
  const tile = (holding) =>
    html`<${ArtefactTile} key=${holding.artefact.picture} holding=${holding}
      onClick=${() => onInspect(holding)} />`;
  const odd = held.filter((holding) => !holding.matched);
  const trios = Math.floor(odd.length / 3);
  return html`<div class=${classes("g-cabinet", !target && "g-guest")} role="group" aria-label=${name} aria-current=${current}>
    ${character && html`<span><${Portrait} character=${character} /><small>${LEVELS[level]}</small></span>`}
    <div class="g-stack g-tight">
      <div class="g-row g-nowrap">
        <b><bdi>${name}</bdi></b>
        ${character && html`<${Symbols} names=${character.symbols} />`}
        ${!character && html`<small>${LEVELS[level]}</small>`}
        <strong>${target ? `${score} of ${target}` : score}</strong>
      </div>
      <div class="g-shelves">
        ${held.filter((holding) => holding.matched).map(tile)}
        ${Array.from(
          { length: trios },
          (_, at) =>
            html`<span class="g-trio" role="group" aria-label="Three that count as one">
              ${odd.slice(3 * at, 3 * at + 3).map(tile)}</span>`,
        )}
        ${Array.from({ length: Math.max(0, target - score) }, () => html`<i class="g-slot" />`)}
        ${odd.slice(3 * trios).map(tile)}
      </div>
    </div>
  </div>`;
}

export function DieFaces() {
  const { categories } = useTable().view;
  return html`<ul class="g-faces" aria-label="The die's faces">
    ${categories.map((name, at) => html`<li><${Die} pips=${at + 1} colour=${tint(at)} />${name}</li>`)}
    <li><${Die} pips=${0} />Player's Choice</li>
  </ul>`;
}
