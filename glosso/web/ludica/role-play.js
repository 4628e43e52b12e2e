// A Role Play card: the scene is read out, and then played for a minute.

import { Button } from "../kit/controls.js";
import { Waiting } from "../kit/players.js";
import { html } from "../kit/ui.js";
import { Card, GiveUp, Heading, useGame } from "./parts.js";

export function RolePlay() {
  const { view, team, actor, move, names } = useGame();
  const { phase, helper } = view.turn;
  const ready = phase === "ready";
  const task = ready
    ? "Read the card aloud, then keep the scene going for a minute."
    : "Keep talking!";
  const helping =
    helper === null ? "" : ` ${names([helper])} plays the other part, if there is one.`;
  return html`<${Heading} detail=${(actor === undefined ? "Watch closely." : task) + helping}>
      <bdi>${team.name}</bdi> ${ready ? "to act" : "on stage"}<//>
    <${Card}>
      ${
        actor !== undefined &&
        html`<div class="g-row g-centre">
          ${
            ready
              ? html`<${Button} key="start" look="primary" onClick=${() => move(actor, { type: "start-clock" })}>Start the minute<//>`
              : html`<${Button} key="stop" look="quiet" onClick=${() => move(actor, { type: "finish" })}>Stop early<//>`
          }
          ${ready && html`<${GiveUp} />`}
        </div>`
      }
    <//>
    ${actor === undefined && ready && html`<${Waiting}>Waiting for <bdi>${team.name}</bdi> to start…<//>`}`;
}
