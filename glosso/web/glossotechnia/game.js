// The whole Glossotechnia screen: the bar, the stage where things happen, and the table.

import { useTable } from "../kit/context.js";
import { GameScreen } from "../kit/game-screen.js";
import { PlayerStrip } from "../kit/players.js";
import { counted, html } from "../kit/ui.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { More, Rules, TakeBack } from "./menu.js";
import { Minutes } from "./records.js";
import { Stage } from "./stage.js";

export default function Glossotechnia() {
  const { view } = useTable();
  const { settings, turn } = view;
  const over = view.winners !== null;
  const detail = (player) =>
    counted(player.cards, "card") + (settings.win === "most" ? ` · ${player.score} won` : "");
  const round = settings.rounds ? ` · round ${turn.round} of ${settings.rounds}` : "";
  const players = html`<${PlayerStrip} current=${over ? null : turn.seat} detail=${detail} />`;
  return html`<${GameScreen} title="Glossotechnia"
    progress=${settings.lexicographer ? "Lexicographer" : `Turn ${turn.number}${round}`}
    players=${!settings.lexicographer && players} buttons=${html`<${TakeBack} />`}
    Rules=${Rules} More=${More} news=${view.story.at(-1)?.text}>
    ${
      over && !view.poll
        ? html`<${Ending} />`
        : html`<div class="g-layout">
            <section class="g-stage" aria-label="Now"><${Stage} /></section>
            <div class="g-side"><${Board} board=${view.board} piles=${view} /><${Minutes} /></div>
          </div>`
    }
  <//>`;
}
