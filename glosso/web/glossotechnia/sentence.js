// A sentence glossed word by word, and what the listeners made of it.

import { useTable } from "../kit/context.js";
import { html } from "../kit/ui.js";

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
