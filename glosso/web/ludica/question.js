// Rolling the die, and answering a question.

import { Button } from "../kit/controls.js";
import { Waiting } from "../kit/players.js";
import { html, listed } from "../kit/ui.js";
import { AnswerControls, SpellingAid } from "../quiz/answering.js";
import { Die, RollButton } from "../quiz/die.js";
import { Card, does, Heading, useGame } from "./parts.js";

const COMPUTERS_DO = {
  definition: "A computer cannot follow a description, so chance decides whether it guesses.",
  roleplay: "A computer cannot act, so chance decides whether it wins this card.",
};

export function Rolling() {
  const { view, team, actor, move } = useGame();
  const missing = view.colours.filter((colour) => !team.cards[colour]);
  return html`<${Heading} detail=${view.turn.second && "This is the second and last turn."}>
      <bdi>${team.name}</bdi> to roll<//>
    <div class="g-tray">
      ${
        actor === undefined
          ? html`<${Die} pips=${5} /><${Waiting}>Waiting for <bdi>${team.name}</bdi>…<//>`
          : html`<${RollButton} onRoll=${() => move(actor, { type: "roll" })} />`
      }
      <p class="g-small">Still to win: ${listed(missing.map((colour) => view.categories[colour]))}.</p>
    </div>`;
}

export function Question() {
  const { view, team, actor, lifted, move, names } = useGame();
  const { face } = view;
  const computers = team.members.filter((seat) => view.players[seat].computer);
  const seat = lifted ? undefined : actor;
  const asking = `${does(view.teams[view.asker], "ask")}.`;
  const detail =
    team.members.length > 1 && actor !== undefined ? `${asking} Agree on one answer.` : asking;
  return html`<${Heading} detail=${detail}>
      <bdi>${team.name}</bdi> to ${{ spelling: "spell", roleplay: "act" }[face.kind] ?? "answer"}<//>
    <${Card}>
      ${face.kind === "spelling" && html`<${Spelling} />`}
      <${AnswerControls} face=${face} seat=${seat} />
    <//>
    ${
      seat !== undefined &&
      computers.length > 0 &&
      html`<div class="g-row g-centre"><${Button} look="quiet" onClick=${() => move(seat, { type: "attempt" })}>
        Let <bdi>${names(computers.slice(0, 1))}</bdi> answer<//></div>`
    }
    ${
      actor === undefined &&
      html`<${Waiting}>${COMPUTERS_DO[face.kind] ?? `Waiting for ${team.name}…`}<//>`
    }`;
}

function Spelling() {
  const { view, frame, team, here, lifted, submit, names } = useGame();
  const reader = frame.curtained ? here(view.insiders) : undefined;
  const elsewhere = view.insiders.length > 0 && here(view.insiders) === undefined;
  const curtain = (seat) => submit({ type: "curtain", seat });
  return html`<${SpellingAid} face=${view.face} speller=${team.name} />
    ${elsewhere && html`<p class="g-small">${names(view.insiders)} can read it out too.</p>`}
    ${
      reader !== undefined &&
      html`<div>${
        lifted
          ? html`<${Button} look="primary" onClick=${() => curtain(null)}>Hide the word<//>`
          : html`<${Button} look="quiet" onClick=${() => curtain(reader)}>
              Or show it to <bdi>${names([reader])}</bdi> alone, to read out<//>`
      }</div>`
    }`;
}
