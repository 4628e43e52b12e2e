// The whole Lingua Ludica screen: the bar, the stage where the card is played, and the teams.

import { useTable } from "../kit/context.js";
import { GameScreen } from "../kit/game-screen.js";
import { html } from "../kit/ui.js";
import { Board } from "./board.js";
import { Definition } from "./definition.js";
import { Ending } from "./ending.js";
import { Lineup } from "./lineup.js";
import { Question, Rolling } from "./question.js";
import { RolePlay } from "./role-play.js";
import { Rules } from "./rules.js";
import { Judging, Result } from "./verdict.js";

const SCENES = { roll: Rolling, answer: Question, judge: Judging, result: Result };

/** The second half of a double click would land on a button of the next scene. */
const ignoreRepeat = (event) => event.detail > 1 && event.stopPropagation();

function Play() {
  const { turn, face } = useTable().view;
  const Scene = SCENES[turn.phase] ?? (face.kind === "roleplay" ? RolePlay : Definition);
  return html`<div class="g-ludica">
    <section class="g-stack" aria-label="Now" data-phase=${turn.phase} onClickCapture=${ignoreRepeat}>
      <${Scene} key=${turn.number} /></section>
    <${Board} />
  </div>`;
}

export default function Ludica() {
  const { view, frame } = useTable();
  const { phase, number, team } = view.turn;
  const Screen = { teams: Lineup, over: Ending }[phase] ?? Play;
  const wanted =
    Screen === Play && view.waiting.includes(frame.guest?.seat) && frame.seats.length > 0;
  const card =
    view.face?.way === null ? `${view.categories[view.face.category]}. ${view.face.question}` : "";
  const progress = html`${wanted ? html`<b class="g-your-move">Your move</b>` : view.pack}
    ${number > 0 && ` · Turn ${number}`}`;
  return html`<${GameScreen} title="Lingua Ludica" progress=${progress} Rules=${Rules}
    news=${Screen === Play && `${view.teams[team].name} to play. ${card}`}><${Screen} /><//>`;
}
