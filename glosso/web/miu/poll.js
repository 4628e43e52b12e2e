// The table rules on a word.

import { Ballot } from "../kit/ballot.js";
import { useTable } from "../kit/context.js";
import { counted, html } from "../kit/ui.js";
import { Written } from "./card.js";

export function Poll() {
  const { poll, players, tongues } = useTable().view;
  const { language } = poll.words[0];
  const accept = poll.matter === "accept";
  const player = html`<bdi>${players[poll.player].name}</bdi>`;
  const later = poll.later > 0 && `, with ${counted(poll.later, "later move")} built on it`;
  const [yes, no] =
    poll.words.length > 1 ? ["They are words", "Not all are"] : ["It is a word", "It is not"];
  return html`<div class="g-spotlight g-stack g-tight">
    <h3 tabindex="-1" data-landing>Is this ${!accept && "really "}${tongues[language].name}?</h3>
    <p class="g-row g-centre m-asked">${poll.words.map((word) => html`<${Written} language=${language}>${word.spelling}<//>`)}</p>
    <p class="g-small">${
      accept
        ? html`The dictionary does not vouch for it. If it stands, ${player} scores ${poll.score}.`
        : html`If it is no word, ${player} takes the move back${later}.`
    }</p>
    <${Ballot} waiting=${poll.waiting} aye=${accept ? yes : "No, strike it out"} no=${accept ? no : "Yes, let it stand"} />
  </div>`;
}
