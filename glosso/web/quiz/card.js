// A question card. `face` is what Python's `quiz.faces.face` lets this screen see.

import { Picture } from "../kit/controls.js";
import { Sketch } from "../kit/sketch.js";
import { Listen } from "../kit/speech.js";
import { html } from "../kit/ui.js";

const ITALICS = /(?<![\p{L}\p{N}*])\*([^\s*](?:[^*]*[^\s*])?)\*/u;
const IPA = /(\/[^\s/]+\/)/u;

/**
 * Text, in which `*word*` is italic and `___` is a gap. Nothing in it is ever markup. With the face
 * that it is on as `voiced`, its invented words can be heard.
 */
export function Rich({ text, voiced }) {
  const plain = (run) =>
    run
      .split(IPA)
      .map((piece, at) => [
        piece,
        at % 2 > 0 && voiced?.language === "ipa" && html`<${Listen} text=${piece.slice(1, -1)} />`,
      ]);
  const gapped = (piece) =>
    piece
      .split(/_{3,}/)
      .map((run, at) => [
        at > 0 && html`<span class="g-gap" role="img" aria-label="blank" />`,
        plain(run),
      ]);
  return text
    .split(ITALICS)
    .map((piece, at) =>
      at % 2
        ? html`<i>${gapped(piece)}</i><${Voice} face=${voiced} word=${piece} />`
        : gapped(piece),
    );
}

/** A Listen button, if this is a word of an invented language that the face says how to say. */
export function Voice({ face, word }) {
  if (!Object.hasOwn(face?.sounds ?? {}, word)) return null;
  return html`<${Listen} text=${face.sounds[word]} written=${word} />`;
}

/** The class that sets `--tint` to a category's colour. */
export const tint = (category) => `g-category-${category % 6}`;

/** `title` names the category, and `label` the level. `children` go at the card's foot. */
export function QuestionCard({ face, title, label, colour = tint(face.category), children }) {
  const { question, hint, picture, drawing } = face;
  // A card about an invented language is itself in English.
  const lang = face.language && face.language !== "ipa" ? face.language : undefined;
  return html`<article class="g-question ${colour}" data-language=${face.language} aria-label="Question card">
    <header><b>${title}</b><span>${label}</span></header>
    <div class="g-question-body">
      ${picture && html`<${Picture} emoji=${picture} large />`}
      ${drawing.length > 0 && html`<${Sketch} strokes=${drawing} label="A player's drawing" />`}
      ${question && html`<p class="g-question-text" dir="auto" lang=${lang}><${Rich} text=${question} voiced=${face} /></p>`}
      ${hint && html`<p class="g-hint" dir="auto"><b>Hint:</b> <${Rich} text=${hint} /></p>`}
      ${children}
    </div>
  </article>`;
}
