// What is said at the table: how to read it, its gloss, and what the listeners made of it.

import { useTable } from "../kit/context.js";
import { Listen } from "../kit/speech.js";
import { classes, html } from "../kit/ui.js";
import { Example } from "./card.js";

/** A word or a `long` sentence, large, with how to say each of its sounds. */
export function Spoken({ text, long }) {
  const { sounds } = useTable().view.board;
  const pattern = Object.keys(sounds).sort((a, b) => b.length - a.length);
  const used = [...new Set(text.match(new RegExp(pattern.join("|"), "g")))];
  return html`<div>
    <p><span class=${classes("g-big-word g-ipa", long && "g-long")}>${text}</span><${Listen} text=${text} /></p>
    <p class="g-row g-centre g-small g-reading">
      ${used.map(
        (sound) =>
          sounds[sound]?.example &&
          html`<span><b class="g-ipa">${sound}</b> as in <${Example} text=${sounds[sound].example} /></span>`,
      )}
    </p>
  </div>`;
}

export function Interlinear({ words }) {
  const { roles } = useTable().view;
  return html`<div class="g-interlinear">
    ${words.map(
      ({ form, gloss, role }) =>
        html`<span><b class="g-ipa">${form}</b><bdi>${gloss}</bdi>
          ${role && role !== "other" && html`<small>${roles[role]}</small>`}</span>`,
    )}
  </div>`;
}

export function Guesses({ guesses }) {
  const { players } = useTable().view;
  if (!guesses.length) return null;
  return html`<ul class="g-guesses" aria-label="Guesses" aria-live="polite" tabindex="0">
    ${guesses.map(
      ({ seat, text }) =>
        html`<li><b><bdi>${players[seat].name}</bdi>:</b> <bdi>${text}</bdi></li>`,
    )}
  </ul>`;
}
