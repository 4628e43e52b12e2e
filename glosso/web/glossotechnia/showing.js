// A new word is out, and the others guess. A shared screen never has its meaning: all are looking.

import { useTable } from "../kit/context.js";
import { Button, Picture, SayBox } from "../kit/controls.js";
import { Prompt } from "../kit/players.js";
import { Sketch } from "../kit/sketch.js";
import { html } from "../kit/ui.js";
import { Canvas } from "./canvas.js";
import { Methods } from "./methods.js";
import { Story } from "./records.js";
import { Guesses, Interlinear, Spoken } from "./sentence.js";

const INSTRUCTIONS = {
  charade: "acts it out",
  drawing: "draws it",
  words: "explains it in our own words",
  picture: "shows a picture",
};

const OWN_INSTRUCTIONS = {
  charade: "say it, and act out its meaning",
  drawing: "say it, and draw its meaning",
  words: "say it, and read out your explanation",
  picture: "say it, and let them guess from the picture",
};

export function Showing() {
  const { view, frame, move, send, moveRequest } = useTable();
  const { showing, board } = view;
  const { seat } = view.turn;
  const { methods, definition = [], drawing = [], choices = [], guesses = [] } = showing;
  const mine = frame.seats.includes(seat);
  const guesser = !mine && frame.seats[0];
  const heard = view.players.some((player, at) => at !== seat && !player.computer && !player.left);
  const guess = (text) => move(guesser, { type: "guess", text });
  const explain = (method, words) => move(seat, { type: "explain", method, definition: words });
  const queue = (action) => send(moveRequest(seat, action));
  const defining = definition.map((id) => board.words[id]);
  const drawn = methods.includes("drawing");
  // A shared screen speaks to the guessers, and a player's own phone to that player.
  const prompt =
    mine && frame.guest
      ? `, ${OWN_INSTRUCTIONS[methods.at(-1)]}`
      : ` ${INSTRUCTIONS[methods.at(-1)]}.${heard ? " What does it mean?" : ""}`;

  return html`<div class="g-spotlight g-stack">
    <${Prompt}><bdi>${view.players[seat].name}</bdi>${prompt}<//>
    <${Spoken} text=${showing.form} />
    ${mine && frame.guest && showing.meaning && html`<p class="g-small">Only you know that it means “<bdi>${showing.meaning.gloss}</bdi>”.</p>`}
    ${defining.length > 0 && html`<${Interlinear} words=${defining} />`}
    <${Picture} emoji=${showing.picture} large />
    ${
      drawn &&
      (mine
        ? html`<${Canvas} strokes=${drawing} onStroke=${(stroke) => queue({ type: "draw", stroke })}
            onErase=${(keep) => queue({ type: "erase", keep })} />`
        : html`<div class="g-canvas"><${Sketch} strokes=${drawing} label="The drawing so far" /></div>`)
    }
    ${
      choices.length > 0
        ? html`<div class="g-row g-centre" role="group" aria-label="Meanings">
            ${choices.map((choice) => {
              const wrong = guesses.some(({ text }) => text === choice);
              return html`<${Button} disabled=${wrong || guesser === undefined}
                onClick=${() => guess(choice)}>${wrong && "✕ "}${choice === "i" ? "I" : choice}<//>`;
            })}
          </div>
          <${Story} last=${2} />`
        : html`<${Guesses} guesses=${guesses} />
          ${Number.isInteger(guesser) && html`<${SayBox} label="Guess aloud, or type here" button="Guess" maxLength="60" onSubmit=${guess} />`}`
    }
    ${
      mine &&
      html`<div><${Button} look="primary" onClick=${() => move(seat, { type: "understood" })}>
          ${heard ? "They got it!" : "Done"}<//></div>
        <details>
          <summary>${heard ? "Not getting it? Try another way" : "Change my mind"}</summary>
          <div class="g-stack">
            <${Methods} tried=${methods} onChoose=${explain} />
            <div><${Button} look="quiet" onClick=${() => move(seat, { type: "withdraw" })}>
              Give up this word<//></div>
          </div>
        </details>`
    }
  </div>`;
}
