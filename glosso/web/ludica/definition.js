// A Definition card. Only the describer and the opponents are ever sent its words.

import { Button, Chip, SayBox } from "../kit/controls.js";
import { HideCards, Waiting } from "../kit/players.js";
import { Toolbar } from "../kit/toolbar.js";
import { html } from "../kit/ui.js";
import { Card, GiveUp, Heading, useGame } from "./parts.js";

function useParts() {
  const game = useGame();
  const { view, names } = game;
  const guessers = view.cast.filter((seat) => seat !== view.turn.describer);
  return { ...game, guessers, describer: names([view.turn.describer]) };
}

export function Definition() {
  const { view, guessers, describer, names } = useParts();
  const { phase, helper } = view.turn;
  const guessing = `${names(guessers)} ${guessers.length > 1 ? "guess" : "guesses"}.`;
  const helping =
    helper === null ? "" : ` ${names([helper])} is a team-mate for this card: play fair!`;
  const doing = { ready: "to describe a word", think: "is thinking", perform: "describes" }[phase];
  return html`<${Heading} detail=${guessing + helping}><bdi>${describer}</bdi> ${doing}<//>
    ${phase === "ready" ? html`<${Ready} />` : view.face.answer ? html`<${Inside} />` : html`<${Outside} />`}`;
}

function Ready() {
  const { view, frame, actor, here, guessers, describer, names, move, moveRequest, submit } =
    useParts();
  const chooser = here(view.cast);
  const shared = frame.curtained && here(guessers) !== undefined;
  const look = () =>
    submit(
      moveRequest(actor, { type: "look" }),
      ...(frame.curtained ? [{ type: "curtain", seat: actor }] : []),
    );
  if (view.read_out) {
    return html`<${Card}>
      <p class="g-question-text">You will see a description. You have a minute to find its word.</p>
      ${
        actor !== undefined &&
        html`<div><${Button} look="primary" onClick=${() => move(actor, { type: "start-clock" })}>
          Start the minute<//></div>`
      }<//>`;
  }
  return html`<${Card}>
      <p class="g-question-text"><bdi>${describer}</bdi> gets a secret word, and must describe it without saying it.</p>
      <p class="g-hint">There are a few seconds to think, and then a minute.</p>
      ${
        actor !== undefined &&
        html`${
          shared &&
          html`<p class="g-look-away">Pass the screen to <bdi>${describer}</bdi>.
            ${" "}<b>${names(guessers)}: look away!</b> ${view.turn.helper === null && "Opponents may look."}</p>`
        }
          <div class="g-row g-centre">
            <${Button} look="primary" onClick=${look}>Show me the word<//><${GiveUp} /></div>`
      }
    <//>
    ${actor === undefined && html`<${Waiting}>Waiting for <bdi>${describer}</bdi>…<//>`}
    ${
      chooser !== undefined &&
      html`<div class="g-row g-centre" role="group" aria-label="Who describes?"><small>Who describes?</small>
        ${view.cast.map(
          (seat) =>
            html`<${Chip} chosen=${seat === view.turn.describer}
              onClick=${() => move(chooser, { type: "describe", seat })}><bdi>${names([seat])}</bdi><//>`,
        )}</div>`
    }`;
}

/** For those who see the word. */
function Inside() {
  const { view, frame, lifted, move } = useParts();
  const { face, turn, seat } = view;
  const [running, describing] = [turn.phase === "perform", seat === turn.describer];
  const policing = running && !view.read_out;
  const foul = (word) => move(seat, { type: "foul", word });
  const banned = (word) =>
    policing
      ? html`<${Button} look="banned" aria-label="“${word}” was used" onClick=${() => foul(word)}>${word}<//>`
      : html`<span class="g-button g-banned">${word}</span>`;
  return html`<${Card}>
      <p class="g-to-read">${describing ? "Describe this word" : "Keep this to yourself"}<b dir="auto">${face.answer}</b></p>
      ${
        face.forbidden.length > 0 &&
        html`<div class="g-stack g-tight">
          <p class="g-hint"><b>Forbidden words.</b> ${policing && `Tap any that is used.`}</p>
          <${Toolbar} label="Forbidden words" look="g-row g-centre">${face.forbidden.map(banned)}<//></div>`
      }
      <div class="g-row g-centre">
        ${running && html`<${Button} look="primary" onClick=${() => move(seat, { type: "guessed" })}>They got it!<//>`}
        ${policing && html`<${Button} look="quiet" onClick=${() => foul(face.answer)}>The word was given away<//>`}
        ${
          !running &&
          describing &&
          html`<${Button} look="primary" onClick=${() => move(seat, { type: "start-clock" })}>Start the minute<//>`
        }
        <${GiveUp} />
      </div>
    <//>
    <${Talk} />
    ${
      running &&
      describing &&
      frame.guest &&
      html`<${SayBox} label="Speak, or type a clue" button="Send" maxLength="200"
        onSubmit=${(text) => move(seat, { type: "clue", text })} />`
    }
    ${lifted && html`<div class="g-row g-centre"><${HideCards}>Hide the word<//></div>`}`;
}

/** For the guessers, the projector, and a shared screen behind its curtain. */
function Outside() {
  const { view, frame, here, guessers, describer, names, move, submit } = useParts();
  const running = view.turn.phase === "perform";
  const guesser = running ? here(guessers) : undefined;
  const insider = frame.curtained ? here(view.insiders) : undefined;
  const wanted = view.face.language === "ipa" ? ` in “${view.pack}”` : "";
  const line = running ? `What is the word${wanted}?` : `${describer} has the word. Get ready!`;
  return html`<${Card}>
      ${!view.face.question && html`<p class="g-question-text">${line}</p>`}
      ${
        guesser !== undefined &&
        html`<div class="g-answer-box"><${SayBox} label="Call it out, or type a guess" button="Guess" maxLength="200"
            onSubmit=${(text) => move(guesser, { type: "answer", text })} /></div>
          <div class="g-row g-centre">
            ${
              view.read_out &&
              html`<${Button} onClick=${() => move(guesser, { type: "said-aloud" })}>I have said it aloud<//>`
            }
            <${GiveUp} />
          </div>`
      }
    <//>
    <${Talk} />
    ${
      insider !== undefined &&
      !view.read_out &&
      html`<div class="g-row g-centre"><${Button} onClick=${() => submit({ type: "curtain", seat: insider })}>
        Show the word to <bdi>${names([insider])}</bdi><//>
        <small>Guessers, look away.</small></div>`
    }`;
}

function Talk() {
  const { view, names } = useGame();
  const { talk, describer } = view.turn;
  return html`<div role="log" aria-label="Clues and guesses"><ul class="g-talk">
    ${talk.toReversed().map(
      ({ seat, text }) =>
        html`<li class=${seat === describer ? "g-clue" : ""}><small><bdi>${names([seat])}</bdi></small>
          ${" "}<bdi>${text}</bdi>${seat !== describer && html` <span class="g-bad" role="img" aria-label="wrong">✕</span>`}</li>`,
    )}
  </ul></div>`;
}
