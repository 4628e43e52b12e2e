// Giving an answer: typed, chosen, or said across the table.

import { useTable } from "../kit/context.js";
import { Button, TextBox } from "../kit/controls.js";
import { Speaker, sound } from "../kit/speech.js";
import { classes, html, useEffect, useState } from "../kit/ui.js";
import { Voice } from "./card.js";

const LETTERS = "ABCDEFGH";

/** `seat` answers from this screen. Without one, the options are only shown. */
export function AnswerControls({ face, seat }) {
  const { move, root } = useTable();
  const [text, setText] = useState("");
  // Not on a phone, where the keyboard would cover the question, nor away from another cell.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches && root.current.contains(document.activeElement)) {
      root.current.querySelector(".g-answer-box input")?.focus({ preventScroll: true });
    }
  }, []);
  if (seat === undefined) return html`<${Options} face=${face} />`;
  const spelling = face.kind === "spelling";
  const submit = (event) => {
    event.preventDefault();
    move(seat, { type: "answer", text });
  };
  const pass = html`<${Button} look="quiet" onClick=${() => move(seat, { type: "pass" })}>
    I don't know<//>`;
  if (face.options.length) {
    return html`<${Options} face=${face} onChoose=${(option) => move(seat, { type: "choose", option })} />
      <div class="g-row g-centre">${pass}</div>`;
  }
  return html`<form class="g-row g-nowrap g-answer-box" onSubmit=${submit}>
      <${TextBox} label=${spelling ? "Spell the word" : "Your answer"} value=${text}
        onText=${setText} maxlength="300" enterkeyhint="done" aria-description=${face.question} />
      <${Button} type="submit" look="primary" disabled=${!text.trim()}>Answer<//>
    </form>
    <div class="g-row g-centre">
      <${Button} onClick=${() => move(seat, { type: "said-aloud" })}>
        ${spelling ? "I have spelt it aloud" : "I have said it aloud"}<//>
      ${pass}
    </div>`;
}

/** An option's letter chooses it, while the focus is on this screen and not in a box. */
function useLetterKeys(count, onChoose) {
  const { root } = useTable();
  useEffect(() => {
    if (!onChoose) return;
    const choose = ({ key, target, ctrlKey, metaKey, altKey, repeat }) => {
      const at = [...LETTERS.slice(0, count)].indexOf(key.toUpperCase());
      if (at < 0 || ctrlKey || metaKey || altKey || repeat) return;
      if (!target.closest("input, select, dialog")) onChoose(at);
    };
    const element = root.current;
    element.addEventListener("keydown", choose);
    return () => element.removeEventListener("keydown", choose);
  });
}

/** Once the card is turned, the right option and the chosen one are marked. */
export function Options({ face, onChoose }) {
  useLetterKeys(face.options.length, onChoose);
  if (!face.options.length) return null;
  const over = face.way !== null;
  return html`<ol class="g-choices" aria-label="Options"
    data-keys=${onChoose && `A to ${LETTERS[face.options.length - 1]}: choose that answer`}>
    ${face.options.map((option, at) => {
      const right = over && option === face.answer;
      const missed = over && !right && option === face.given;
      const sign = right ? "✓" : missed ? "✕" : LETTERS[at];
      const name = right ? "right:" : missed ? "wrong:" : LETTERS[at];
      const inner = html`<b role="img" aria-label=${name}>${sign}</b><span dir="auto">${option}</span>`;
      const look = classes(
        "g-choice",
        right ? "g-right" : missed ? "g-missed" : over && "g-unchosen",
      );
      return html`<li>${
        onChoose
          ? html`<button type="button" class=${look} onClick=${() => onChoose(at)}>${inner}</button>`
          : html`<div class=${look}>${inner}${right && html`<${Voice} face=${face} word=${option} />`}</div>`
      }</li>`;
    })}
  </ol>`;
}

/**
 * For a spelling card that is still open. A reader's screen has the word; any other can only ask
 * the host to say it. `children` are offered once that has been tried.
 */
export function SpellingAid({ face, speller, children }) {
  const { link } = useTable();
  const [trouble, setTrouble] = useState(null);
  const hear = () =>
    sound(link, { type: "hear" }).then(
      () => setTrouble(""),
      (refusal) => setTrouble(refusal.message),
    );
  return html`<div class="g-spelling">
    ${
      face.answer &&
      html`<p class="g-to-read">Read this out, but do not show <bdi>${speller}</bdi>:
        <b dir="auto">${face.answer}</b></p>`
    }
    <${Button} onClick=${hear}><${Speaker} /> Hear the word<//>
    ${trouble && html`<p class="g-hint" role="alert">${trouble}</p>`}
    ${trouble !== null && children}
  </div>`;
}
