// A question, from the card's arrival to the table's last word on the answer.

import { Ballot } from "../kit/ballot.js";
import { Clock } from "../kit/clock.js";
import { useTable } from "../kit/context.js";
import { Button, Chip, TextBox } from "../kit/controls.js";
import { Prompt, useSeats, Waiting } from "../kit/players.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";
import { AnswerControls, SpellingAid } from "../quiz/answering.js";
import { QuestionCard, tint } from "../quiz/card.js";
import { Die } from "../quiz/die.js";
import { CardBack, JudgeButtons, Outcome } from "../quiz/verdict.js";
import { LEVELS } from "./pieces.js";
import { nameOf } from "./rolling.js";

export function Question() {
  const { view, actor: seat } = useSeats();
  const { face, turn, stage } = view;
  const player = view.players[turn.seat];
  const borrowed = face.level !== player.level;
  const label = `${turn.deciding ? "The Decider · " : ""}${LEVELS[face.level]}`;
  const Below = { question: Hurry, judging: Judging, verdict: Verdict, challenge: Challenge }[
    stage
  ];
  return html`<div class="g-row g-spread g-nowrap">
      <${Prompt}>${headline(view, seat)}<//>
      <span class="g-row g-nowrap"><${Clock} />
        ${turn.die === face.category && html`<${Die} pips=${turn.die + 1} colour=${tint(turn.die)} label="Rolled ${turn.die + 1}" rolling />`}
      </span>
    </div>
    <${QuestionCard} face=${face} title=${view.categories[face.category]} label=${label}>
      ${stage === "question" ? html`<${Answering} seat=${seat} />` : html`<${CardBack} face=${face} />`}
    <//>
    ${borrowed && html`<p class="g-small">No new ${LEVELS[player.level]} question was left here.</p>`}
    <${Outcome} face=${face} who=${view.settings.variation === "all-for-one" && !player.computer ? "The team" : player.name} />
    <${Below} seat=${seat} />`;
}

function headline(view, seat) {
  const { stage, turn, face } = view;
  if (stage !== "question")
    return html`${nameOf(view)}'s ${turn.deciding ? "Decider" : "question"}`;
  if (seat === undefined)
    return html`${nameOf(view)} is ${face.kind === "spelling" ? "spelling" : "thinking"}…`;
  if (view.waiting.length > 1) return "Answer together";
  const task = face.kind === "spelling" ? "spell the word" : "answer";
  return html`${nameOf(view)}, ${turn.deciding ? `${task} to win` : task}`;
}

function Answering({ seat }) {
  const { view, move } = useTable();
  const { face, turn } = view;
  return html`${
    face.kind === "spelling" &&
    html`<${SpellingAid} face=${face} speller=${view.players[turn.seat].name}>
      ${
        seat !== undefined &&
        html`<${Button} look="quiet" onClick=${() => move(seat, { type: "redraw" })}>
          I can't hear it: take another question<//>`
      }<//>`
  }
    <${AnswerControls} face=${face} seat=${seat} />`;
}

/** The seat that may move a computer's turn along from this screen, if any. */
const onlooker = ({ view, frame }) =>
  view.players[view.turn.seat].computer ? frame.seats[0] : undefined;

function Hurry() {
  const table = useTable();
  const seat = onlooker(table);
  if (seat === undefined) return null;
  return html`<div class="g-row g-centre">
    <${Button} look="quiet" onClick=${() => table.move(seat, { type: "go-on" })}>Show its answer<//>
  </div>`;
}

function Judging({ seat }) {
  const { view, names } = useSeats();
  const judges = names(view.waiting);
  if (seat === undefined) return html`<${Waiting}>Waiting for ${judges} to judge…<//>`;
  const own = view.waiting.includes(view.turn.seat);
  return html`<p class="g-centred"><b>${
    own ? "Is that what you said?" : html`${judges}: is that what ${nameOf(view)} said?`
  }</b></p>
    <${JudgeButtons} seat=${seat} />`;
}

function Verdict({ seat }) {
  const table = useTable();
  const { view, frame, move } = table;
  const [disputing, setDisputing] = useState(false);
  const { right } = view.face;
  const mover = seat ?? onlooker(table);
  const next = !right ? "Next turn" : view.turn.deciding ? "Claim the victory" : "Draw an Artefact";
  // One group round both, so that the focus passes between the button and its form.
  if (disputing) {
    return html`<div role="group" aria-label="What next"><${Dispute} onCancel=${() => setDisputing(false)} /></div>`;
  }
  return html`<div class="g-row g-centre" role="group" aria-label="What next">
    ${
      mover === undefined
        ? html`<${Waiting} />`
        : html`<${Button} look="primary" onClick=${() => move(mover, { type: "go-on" })}>
            ${seat === undefined ? "Go on" : next}<//>`
    }
    ${frame.seats.length > 0 && html`<${Button} look="quiet" onClick=${() => setDisputing(true)}>Challenge<//>`}
  </div>`;
}

function Dispute({ onCancel }) {
  const { view, frame, move } = useTable();
  const { right } = view.face;
  // On a shared screen, it is most likely someone whom the verdict did not suit.
  const likely = frame.seats.find((seat) => (seat === view.turn.seat) !== right) ?? frame.seats[0];
  const [seat, setSeat] = useState(likely);
  const [evidence, setEvidence] = useState("");
  const submit = (event) => {
    event.preventDefault();
    move(seat, { type: "dispute", evidence });
  };
  return html`<form class="g-panel g-stack g-tight" onSubmit=${submit}>
    <b>You say that the answer ${right ? "should not count" : "should count"}.</b>
    ${
      frame.seats.length > 1 &&
      html`<${Toolbar} label="Challenger">Who challenges?
        ${frame.seats.map((each) => html`<${Chip} chosen=${each === seat} onClick=${() => setSeat(each)}>${nameOf(view, each)}<//>`)}
      <//>`
    }
    <${TextBox} label="Your evidence, or say it aloud" value=${evidence} onText=${setEvidence} maxlength="200" />
    <div class="g-row">
      <${Button} type="submit" look="primary">Make the challenge<//>
      <${Button} look="quiet" onClick=${onCancel}>Never mind<//>
    </div>
  </form>`;
}

function Challenge() {
  const { view } = useTable();
  const { challenge, face } = view;
  return html`<div class="g-panel g-stack g-tight g-centred">
    <p><b>${nameOf(view, challenge.seat)} says that the answer ${face.right ? "should not count" : "should count"}.</b></p>
    ${challenge.evidence && html`<p>“<bdi>${challenge.evidence}</bdi>”</p>`}
    <${Ballot} waiting=${view.waiting} aye="Uphold the challenge" no="The verdict stands" />
  </div>`;
}
