// The whole Mi&u screen.

import { useTable } from "../kit/context.js";
import { GameScreen } from "../kit/game-screen.js";
import { TableMenu } from "../kit/menu.js";
import { PlayerStrip } from "../kit/players.js";
import { counted, html } from "../kit/ui.js";
import { Ending, Keepsakes } from "./ending.js";
import { Meeting, NativeChoice } from "./meeting.js";
import { Rules } from "./rules.js";
import { Table } from "./table.js";

function More({ close }) {
  const { view, frame } = useTable();
  const unsettled = (seat) => !view.winners && !view.plays.some((play) => play.seat === seat);
  return html`<${TableMenu} close=${close}>
    ${frame.seats.filter(unsettled).map((seat) => html`<div class="g-saved"><span><bdi>${view.players[seat].name}</bdi> speaks</span><${NativeChoice} seat=${seat} /></div>`)}
    <div class="g-row"><${Keepsakes} /></div>
  <//>`;
}

export default function Miu() {
  const { view } = useTable();
  const { phase, turn } = view;
  const stage = {
    meeting: view.tongues.map(({ name }) => name).join(" · "),
    opening: "The opening",
    playing: `Turn ${turn.number} · ${view.deck} to draw`,
    over: "Finished",
  }[phase];
  const detail = ({ score, cards, native }) =>
    phase === "meeting"
      ? view.tongues[native].name
      : html`<b>${score}</b><span class="m-held"> · ${counted(cards, "card")}</span>`;
  const Scene = { meeting: Meeting, over: Ending }[phase] ?? Table;
  const players = html`<${PlayerStrip} current=${phase === "playing" ? turn.seat : null} detail=${detail} />`;
  return html`<${GameScreen} title="Mi&u" progress=${stage} players=${players} Rules=${Rules}
    More=${More} news=${view.story.at(-1)}><${Scene} /><//>`;
}
