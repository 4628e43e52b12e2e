// The back of the card, and the table's say in it.

import { useTable } from "../kit/context.js";
import { Button } from "../kit/controls.js";
import { html } from "../kit/ui.js";
import { Options } from "./answering.js";
import { Rich, Voice } from "./card.js";

/** Goes inside the card, once it has been answered. */
export function CardBack({ face, label = "The answer" }) {
  const { answer, accept, note, options } = face;
  return html`<${Options} face=${face} />
    ${
      !options.length &&
      answer &&
      html`<p class="g-answer"><small>${label}</small><b dir="auto">${answer}<${Voice} face=${face} word=${answer} /></b>
        ${accept.length > 0 && html`<small>Also right: ${accept.slice(0, 4).join(" · ")}</small>`}</p>`
    }
    ${note && html`<p class="g-card-note" dir="auto"><${Rich} text=${note} voiced=${face} /></p>`}`;
}

export function Ruling({ right, children }) {
  return html`<p class="g-ruling ${right ? "g-right" : "g-missed"}" role="status">
    <b aria-hidden="true">${right ? "✓" : "✕"}</b><span>${children}</span></p>`;
}

/** Right or wrong, in one line. `who` gave the answer. */
export function Outcome({ face, who }) {
  const { way, given, right, overruled } = face;
  if (right === null) return null;
  const unanswered = !overruled && { late: "Time is up.", passed: "Passed." }[way];
  return html`<${Ruling} right=${right}>
    <strong>${unanswered || (right ? "Right!" : "Not this time.")}</strong>
    ${given && html` <bdi>${who}</bdi> answered “<bdi>${given}</bdi>”.`}
    ${overruled && " The table overruled the first verdict."}
  <//>`;
}

/** `seat` speaks for the table. */
export function JudgeButtons({ seat, aye = "Yes, that was right", no = "No, it was wrong" }) {
  const { move } = useTable();
  return html`<div class="g-row g-centre">
    <${Button} look="primary" onClick=${() => move(seat, { type: "judge", right: true })}>${aye}<//>
    <${Button} onClick=${() => move(seat, { type: "judge", right: false })}>${no}<//>
  </div>`;
}
