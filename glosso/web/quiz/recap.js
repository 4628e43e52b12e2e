// After a quiz: the cards that were played, with their answers.

import { useTable } from "../kit/context.js";
import { Picture } from "../kit/controls.js";
import { Sketch } from "../kit/sketch.js";
import { html } from "../kit/ui.js";
import { Rich, tint } from "./card.js";

function Played({ face, won, outcome }) {
  const { categories } = useTable().view;
  return html`<li class=${tint(face.category)}>
    <small>${won ? "✓" : "✕"} ${outcome} · ${categories[face.category]}</small>
    <p class="g-ipa" dir="auto"><${Picture} emoji=${face.picture} /> <${Rich} text=${face.question} />
      ${" "}<b>${face.answer}</b></p>
    ${face.drawing.length > 0 && html`<${Sketch} strokes=${face.drawing} label="A player's drawing" />`}
    ${face.note && html`<p class="g-small g-ipa" dir="auto"><${Rich} text=${face.note} /></p>`}
  </li>`;
}

/** Each of the `cards` has its `face`, whether it was `won`, and that `outcome` in words. */
export function Recap({ label, cards }) {
  return html`<ol class="g-recap" tabindex="0" aria-label=${label}>
    ${cards.map((card) => html`<${Played} ...${card} />`)}
  </ol>`;
}
