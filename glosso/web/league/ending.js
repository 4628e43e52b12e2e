// After the game: the winner, their collection, and every question with its answer.

import { useTable } from "../kit/context.js";
import { NextGames, winnersLine } from "../kit/ending.js";
import { counted, html } from "../kit/ui.js";
import { Recap } from "../quiz/recap.js";
import { Cabinets } from "./cabinets.js";
import { ArtefactCard, Portrait } from "./pieces.js";
import { nameOf } from "./rolling.js";

function headline(view) {
  const { winners, settings, questions } = view;
  return winners.length && ["solo", "all-for-one"].includes(settings.variation)
    ? `${settings.target} Artefacts in ${counted(questions, "question")}!`
    : winnersLine(view);
}

export function Ending() {
  const { view } = useTable();
  const { winners, recap, settings } = view;
  const alone = winners.length === 1 || (winners.length && settings.variation === "all-for-one");
  const winner = alone ? view.players[winners[0]] : null;
  const cards = recap.map(({ seat, face }) => ({
    face,
    won: face.right,
    outcome: html`${nameOf(view, seat)} was ${face.right ? "right" : "wrong"}`,
  }));
  const right = cards.filter(({ won }) => won).length;
  return html`<div class="g-ending">
    <div class="g-hero">
      ${winner?.character && html`<${Portrait} character=${winner.character} />`}
      <h2 tabindex="-1" data-landing>${headline(view)}</h2>
      <p>The table got ${right} of ${counted(recap.length, "question")} right.</p>
      ${winner && html`<div class="g-haul">${winner.held.map((holding) => html`<${ArtefactCard} holding=${holding} />`)}</div>`}
    </div>
    <${NextGames} />
    <div class="g-layout">
      <section class="g-stack g-tight" aria-label="The questions">
        <h2>What you learnt</h2>
        <${Recap} label="Questions and answers" cards=${cards} />
      </section>
      <div class="g-side"><${Cabinets} /></div>
    </div>
  </div>`;
}
