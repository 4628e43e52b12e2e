// The whole League screen: the bar, the stage where things happen, and the felt.

import { useTable } from "../kit/context.js";
import { GameScreen } from "../kit/game-screen.js";
import { PlayerStrip } from "../kit/players.js";
import { counted, html } from "../kit/ui.js";
import { Cabinets } from "./cabinets.js";
import { Ending } from "./ending.js";
import { Question } from "./question.js";
import { Picking, Rolling } from "./rolling.js";
import { Rules, VARIATIONS } from "./rules.js";

const MOST_IN_THE_BAR = 6;

export default function League() {
  const { view } = useTable();
  const { settings, turn, stage } = view;
  const round = `Round ${turn.round}${settings.rounds ? ` of ${settings.rounds}` : ""}`;
  const progress = ["solo", "all-for-one"].includes(settings.variation)
    ? `${counted(view.questions, "question")} so far`
    : round;
  const detail = ({ score }) =>
    settings.target ? `${score} of ${settings.target}` : counted(score, "Artefact");
  const few = view.players.filter((player) => !player.left).length <= MOST_IN_THE_BAR;
  const players = html`<${PlayerStrip} current=${stage === "over" ? null : turn.seat} detail=${detail} />`;
  return html`<${GameScreen} title="League of the Lexicon"
    progress=${[VARIATIONS[settings.variation], view.pack, progress].filter(Boolean).join(" · ")}
    players=${few && players} Rules=${Rules} news=${view.story.at(-1)}>
    <${stage === "over" ? Ending : Table} />
  <//>`;
}

function Table() {
  const { view } = useTable();
  const Stage = view.face ? Question : view.stage === "roll" ? Rolling : Picking;
  return html`<div class="g-layout g-league">
    <section class="g-stage" aria-label="Now">
      <${Stage} key=${`${view.turn.number} ${view.face?.question}`} />
    </section>
    <div class="g-side">
      <${Cabinets} />
      <ul class="g-lately g-small" aria-label="Lately">
        ${view.story.slice(-4).map((line) => html`<li>${line}</li>`)}
      </ul>
    </div>
  </div>`;
}
