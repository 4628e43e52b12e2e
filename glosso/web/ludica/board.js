// The felt: each team and the cards that it has won.

import { useTable } from "../kit/context.js";
import { classes, counted, html } from "../kit/ui.js";
import { tint } from "../quiz/card.js";
import { Die } from "../quiz/die.js";
import { LEVELS, Mascot } from "./parts.js";

export function Board() {
  const { view } = useTable();
  return html`<section class="g-felt g-mats" aria-label="Teams">
    <ol>${view.teams.map((team, at) => team.members.length > 0 && html`<${Mat} at=${at} ...${team} />`)}</ol>
    <ul class="g-colour-key" aria-label="Colours">
      ${view.colours.map(
        (colour) =>
          html`<li><${Die} pips=${colour + 1} colour=${tint(colour)} /><bdi>${view.categories[colour]}</bdi></li>`,
      )}
    </ul>
  </section>`;
}

function Mat({ at, name, level, members, cards }) {
  const { view, frame } = useTable();
  const current = view.winners ? view.winners.includes(at) : at === view.turn.team;
  const you = (seat) => (seat === frame.guest?.seat ? " (you)" : "");
  const people = members.map((seat) => view.players[seat].name + you(seat));
  const alone = members.length === 1;
  return html`<li class="g-mat" aria-current=${current}>
    <${Mascot} team=${at} />
    <span><b><bdi>${alone ? people[0] : name}</bdi></b> <small>${LEVELS[level]}</small>
      ${!alone && html`<small class="g-members">${people.join(", ")}</small>`}</span>
    <b class="g-tally">${cards.filter(Boolean).length}/${view.colours.length}</b>
    <ul class="g-won" aria-label="Cards won">
      ${view.colours.map((colour) => {
        const [count, label] = [cards[colour], view.categories[colour]];
        return html`<li><span key=${count} role="img" title=${label}
          aria-label="${label}: ${counted(count, "card")}"
          class=${classes("g-place", tint(colour), count > 0 && "g-filled", count > 1 && "g-doubled")}>
          <${Die} pips=${colour + 1} />${count > 1 ? count : "✓".repeat(count)}</span></li>`;
      })}
    </ul>
  </li>`;
}
