// The card turned over: the opponents' verdict, the result, and the table's right to overrule.

import { Button } from "../kit/controls.js";
import { Waiting } from "../kit/players.js";
import { html, listed } from "../kit/ui.js";
import { RollButton } from "../quiz/die.js";
import { CardBack, JudgeButtons, Outcome, Ruling } from "../quiz/verdict.js";
import { Card, does, Heading, useGame } from "./parts.js";

function Back() {
  const { face } = useGame().view;
  const label = { roleplay: "One way to play it", definition: "The word" }[face.kind];
  return html`<div class="g-back g-back-${face.kind}"><${Card}><${CardBack} face=${face} label=${label} />
    ${face.forbidden.length > 0 && html`<p class="g-small">Forbidden: ${listed(face.forbidden)}</p>`}<//></div>`;
}

export function Judging() {
  const { view, team, here } = useGame();
  const acted = view.face.kind === "roleplay";
  const juries = view.teams.filter(({ members }) => members.some((s) => view.waiting.includes(s)));
  const voter = ({ members }) => here(members.filter((seat) => view.waiting.includes(seat)));
  const present = juries.filter((jury) => voter(jury) !== undefined);
  const time = view.turn.cut_short ? "The scene stopped short of its minute." : "The minute is up.";
  const who = juries.includes(team) ? "Computers cannot hear, so judge yourself." : "";
  const words = acted ? { aye: "Good enough", no: "Not good enough" } : {};
  return html`<${Heading} detail=${`${acted ? time : "The answer was said aloud."} ${who}`}>
      ${acted ? "Was that good enough for the card?" : html`Did <bdi>${team.name}</bdi> get it right?`}<//>
    ${(acted ? present : present.slice(0, 1)).map(
      (jury) =>
        html`<div key=${jury.name} class="g-row g-centre g-jury" role="group" aria-label="Verdict of ${jury.name}">
          <b>${acted ? does(jury, "say") : "Verdict"}:</b><${JudgeButtons} seat=${voter(jury)} ...${words} /></div>`,
    )}
    ${!present.length && html`<${Waiting}>Waiting for the verdict of ${listed(juries.map(({ name }) => name))}…<//>`}
    <${Back} />`;
}

/** The kit's line suits an answer. A performance needs its own. */
function Decision() {
  const { view, team, names } = useGame();
  const { face, turn } = view;
  const told = performance(view, names);
  if (!told)
    return html`<${Outcome} face=${face} who=${turn.answerer === null ? team.name : names([turn.answerer])} />`;
  return html`<${Ruling} right=${face.right}>${told}${face.overruled && " The table overruled that."}<//>`;
}

function performance({ face, turn, teams, players }, names) {
  if (turn.foul) return `${names([turn.describer])} used the word “${turn.foul}”.`;
  if (face.kind !== "roleplay" || face.way !== "aloud") return "";
  if (players[turn.answerer]?.computer) return "A computer cannot act, so chance decided.";
  return turn.votes
    .map(([team, right]) => `${teams[team].name}: ${right ? "good enough" : "not good enough"}.`)
    .join(" ");
}

export function Result() {
  const { view, team, actor, anyone, move } = useGame();
  const { face } = view;
  const second = team.cards[face.category] > 1;
  const headline = face.right
    ? `${does(team, "win")} ${view.up_next === null ? "the last colour" : second ? "a second card of this colour" : "the card"}!`
    : `No card for ${team.name}`;
  const overrule = () => move(anyone, { type: "judge", right: !face.right });
  return html`<${Heading}>${headline}<//>
    <${Decision} />
    <${Back} />
    <div class="g-row g-spread g-onward">
      <${Onward} seat=${actor} />
      ${
        anyone !== undefined &&
        html`<${Button} look="quiet" onClick=${overrule}>
          Overrule: ${face.right ? "take the card back" : "give the card"}<//>`
      }
    </div>`;
}

function Onward({ seat }) {
  const { view, move } = useGame();
  const coming = view.teams[view.up_next];
  const again = view.up_next === view.turn.team;
  if (seat === undefined) {
    const rolls = coming?.members.includes(view.waiting[0]);
    return html`<${Waiting}>${rolls && `${does(coming, "roll")} ${again ? "again" : "next"}…`}<//>`;
  }
  if (coming?.members.includes(seat)) {
    return html`<${RollButton} onRoll=${() => move(seat, { type: "roll" })}>
      <span><bdi>${coming.name}</bdi>: roll${again && " again"}</span><//>`;
  }
  return html`<${Button} look="primary" onClick=${() => move(seat, { type: "next" })}>
    ${coming ? `Over to ${coming.name}` : "Claim the win"}<//>`;
}
