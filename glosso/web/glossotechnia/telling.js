// A sentence has been said: the others say what they understood, then judge it.

import { Ballot } from "../kit/ballot.js";
import { useTable } from "../kit/context.js";
import { Button, SayBox, Verdict } from "../kit/controls.js";
import { Prompt } from "../kit/players.js";
import { html } from "../kit/ui.js";
import { ChallengeCard } from "./challenges.js";
import { Guesses, Interlinear, Spoken } from "./sentence.js";

export function Telling() {
  const { view, frame, move } = useTable();
  const { telling, poll } = view;
  const { seat } = view.turn;
  const speaker = view.players[seat];
  const mine = frame.seats.includes(seat);
  const listener = mine ? undefined : frame.seats[0];
  const title = telling.target === "group" ? "The group challenge" : `${speaker.name}'s card`;
  const [before, judging] =
    mine && frame.guest
      ? ["Say it aloud, and hear what the others understood.", "The others are judging it."]
      : [
          `${mine ? "Everyone else: say" : "Say"} what you understood.`,
          "Is that what you understood?",
        ];
  const call = poll ? judging : before;

  return html`<div class="g-spotlight g-stack">
    <${Prompt}><bdi>${speaker.name}</bdi> says:<//>
    <${Spoken} text=${telling.spoken} long />
    ${
      poll
        ? html`<${Interlinear} words=${telling.words} />`
        : html`<details><summary>Show it word by word</summary>
            <${Interlinear} words=${telling.words} /></details>`
    }
    ${telling.shown && html`<${ChallengeCard} challenge=${telling.shown} title=${title} brief />`}
    ${telling.faults.map((fault) => html`<${Verdict} mood="bad"><span class="g-ipa">${fault}</span><//>`)}
    ${poll && !telling.faults.length && html`<${Verdict} mood="good">Every meaning is there, and the order follows the cards.<//>`}
    <h3>${call}</h3>
    <${Guesses} guesses=${telling.guesses} />
    ${
      !poll &&
      listener !== undefined &&
      !speaker.computer &&
      html`<${SayBox} label="Say it aloud, or type here" button="Send" maxLength="200"
        onSubmit=${(text) => move(listener, { type: "guess", text })} />`
    }
    ${poll && html`<${Ballot} waiting=${poll.waiting} aye=${frame.guest ? "Yes, I accept it" : "Yes, we accept it"} no="No" />`}
    ${
      !poll &&
      mine &&
      html`<div class="g-row g-centre">
          <${Button} look="primary" onClick=${() => move(seat, { type: "understood" })}>
            That's it: show my card<//>
          <${Button} onClick=${() => move(seat, { type: "withdraw" })}>Not quite: keep it secret<//>
        </div>
        <p class="g-small">If you show it and they say no, you draw a new one.</p>`
    }
    ${
      !poll &&
      speaker.computer &&
      listener !== undefined &&
      html`<div><${Button} look="primary" onClick=${() => move(listener, { type: "understood" })}>
        Show the card<//></div>`
    }
  </div>`;
}
