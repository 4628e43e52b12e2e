// Before the first roll: who plays with whom, at which level, and for which colours.

import { Button, Chip } from "../kit/controls.js";
import { Avatar, Waiting } from "../kit/players.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, html, useState } from "../kit/ui.js";
import { tint } from "../quiz/card.js";
import { Die } from "../quiz/die.js";
import { does, LEVELS, Mascot, useGame } from "./parts.js";

const TEAM_SIZE = 4;

export function Lineup() {
  const { view, move, anyone, names } = useGame();
  const [picked, pick] = useState(null);
  const held = view.players[picked]?.left === false ? picked : null;
  const locked = anyone === undefined;
  const act = (action) => {
    pick(null);
    move(anyone, action);
  };
  const playing = [...view.teams.keys()].filter((at) => view.teams[at].members.length);
  const spare = view.teams.findIndex((team) => !team.members.length);
  const players = view.players.filter((player) => !player.left).length;
  const shown = [...view.teams.keys()].filter(
    (at) => playing.includes(at) || (at === spare && !locked && playing.length < players),
  );
  const counts = [2, 3, 4].filter((count) => count <= players && players <= count * TEAM_SIZE);
  const first = view.teams[playing.find((at) => at > view.asker) ?? playing[0]];
  const advice =
    held === null
      ? "Tap a player to move them. Team-mates should be about equally good at the language."
      : `Choose a team for ${names([held])}, or another player to swap with.`;

  return html`<fieldset class="g-lineup g-stack" data-phase="teams" disabled=${locked} aria-label="Teams">
    <div class="g-row g-spread">
      <div><h2 tabindex="-1" data-landing>${players > 2 ? "Make your teams" : "Choose your levels"}</h2>
        ${!locked && players > 2 && html`<p class="g-small" role="status">${advice}</p>`}</div>
      ${
        players > 2 &&
        html`<div class="g-row" role="group" aria-label="Shuffle the players"><small>Shuffle into</small>
          ${counts.map((teams) => html`<${Button} onClick=${() => act({ type: "shuffle", teams })}>${teams} teams<//>`)}
        </div>`
      }
    </div>
    <${Toolbar} label="Players and levels" look="g-benches">
      ${shown.map((at) => html`<${Bench} key=${at} ...${{ at, held, pick, act }} />`)}
    <//>
    <${Toolbar} label="Colours to collect" look="g-option">
      <span>Colours to collect <small>Fewer make a shorter game.</small></span>
      <div class="g-row">
        ${view.categories.map((name, category) => {
          const used = view.colours.includes(category);
          return html`<${Chip} chosen=${used} look="g-colour-chip ${tint(category)}"
            onClick=${() => act({ type: "set-category", category, used: !used })}>
            <${Die} pips=${category + 1} /><bdi>${name}</bdi><//>`;
        })}
      </div>
    <//>
    <${Toolbar} label="Who has the youngest player?" look="g-option">
      <span>Who has the youngest player?
        ${" "}<small>They ask the first question, so ${does(first, "roll")} first.</small></span>
      <div class="g-row">
        ${playing.map(
          (team) =>
            html`<${Chip} chosen=${team === view.asker} onClick=${() => act({ type: "set-youngest", team })}>
              <bdi>${view.teams[team].name}</bdi><//>`,
        )}
      </div>
    <//>
    ${
      locked
        ? html`<${Waiting}>The players are agreeing on their teams.<//>`
        : html`<div class="g-row"><${Button} look="primary" disabled=${playing.length < 2}
            onClick=${() => act({ type: "begin" })}>Play with these teams<//>
            ${playing.length < 2 && html`<small>It takes two teams.</small>`}</div>`
    }
  </fieldset>`;
}

function Bench({ at, held, pick, act }) {
  const { view, frame, names } = useGame();
  const { banner, level, members } = view.teams[at];
  const welcomes = held !== null && !members.includes(held) && members.length < TEAM_SIZE;
  const tap = (seat) => {
    if (held === null || members.includes(held)) pick(seat === held ? null : seat);
    else act({ type: "swap", seat: held, other: seat });
  };
  return html`<div class=${classes("g-bench g-stack g-tight", !members.length && "g-spare")}
    role="group" aria-label=${banner}>
    <h3 class="g-row g-nowrap"><${Mascot} team=${at} />${banner}</h3>
    ${members.map(
      (seat) =>
        html`<${Chip} key=${seat} chosen=${seat === held} look="g-member" onClick=${() => tap(seat)}>
          <${Avatar} seat=${seat} /><bdi>${names([seat])}</bdi>${seat === frame.guest?.seat && "(you)"}<//>`,
    )}
    ${
      welcomes &&
      html`<${Button} look="vacancy" onClick=${() => act({ type: "place", seat: held, team: at })}>
        Move <bdi>${names([held])}</bdi> here<//>`
    }
    ${members.length === 1 && !view.players[members[0]].computer && html`<small>An opponent stands in as partner.</small>`}
    ${
      members.length
        ? html`<div class="g-row g-levels" role="group" aria-label="Level">
            ${[1, 2].map(
              (each) =>
                html`<${Chip} chosen=${each === level}
                  onClick=${() => act({ type: "set-level", team: at, level: each })}>${LEVELS[each]}<//>`,
            )}</div>`
        : !welcomes && html`<small>Move someone here for another team.</small>`
    }
  </div>`;
}
