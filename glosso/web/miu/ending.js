// After the game: the winner, the crossword move by move, and the words to take home.

import { useAnswer, useTable } from "../kit/context.js";
import { Download, Slider } from "../kit/controls.js";
import { NextGames, winnersLine } from "../kit/ending.js";
import { counted, html, listed, useState } from "../kit/ui.js";
import { Board } from "./board.js";
import { Tile } from "./card.js";
import { cellKey } from "./grid.js";
import { Scores } from "./sheet.js";

const ENGLISH = 0;

export function Keepsakes() {
  return html`<${Download} ending=".csv" name="Mi&u words">Download the word list<//>
    <${Download} ending=".apkg" name="Mi&u words">Download the Anki deck<//>`;
}

export function Ending() {
  const { view } = useTable();
  const { tongues } = view;
  const words = view.plays.flatMap((play) => play.words);
  const distinct = (some) => new Set(some.map((word) => `${word.language}:${word.key}`)).size;
  const made = tongues.map(
    ({ name }, at) =>
      `${counted(distinct(words.filter((word) => word.language === at)), "word")} in ${name}`,
  );
  const bare = distinct(words.filter((word) => word.language !== ENGLISH && !word.meaning));
  return html`<div class="g-ending m-ending">
    <header class="g-hero">
      <h2 tabindex="-1" data-landing>${winnersLine(view)}</h2>
      <p>${view.why} Together you made ${listed(made)}.</p>
      <div class="g-row g-centre"><${Keepsakes} /></div>
      ${bare > 0 && html`<p class="g-small">${counted(bare, "word")} below ${bare > 1 ? "have" : "has"} no meaning yet. What you note goes into the downloads.</p>`}
    </header>
    <${NextGames} />
    <div class="g-pad g-stack"><${Replay} /><${Scores} /></div>
  </div>`;
}

function Replay() {
  const { view } = useTable();
  const total = view.plays.length;
  const [moves, setMoves] = useState(total);
  const [stage] = useAnswer(moves < total ? { type: "show-stage", moves } : null);
  const tiles = (moves < total && stage?.tiles) || view.tiles;
  if (!total) return null;
  return html`<${Board} cells=${view.tiles} whole label="The finished board">
      ${tiles.map((tile) => html`<${Tile} key=${cellKey(tile)} tile=${tile} />`)}
    <//>
    <div class="g-row g-nowrap">
      <${Slider} label="Move" step=${moves} count=${total} onStep=${setMoves} />
    </div>`;
}
