// What every game's ending has: who won, and the way on to the next game.

import { useTable } from "./context.js";
import { PutAway } from "./menu.js";
import { html, listed } from "./ui.js";

export function winnersLine({ winners, players }) {
  if (!winners.length) return "The game is over";
  const names = listed(winners.map((seat) => players[seat].name));
  return `${names} ${winners.length > 1 ? "share the win" : "wins"}!`;
}

export function NextGames() {
  const { frame, submit } = useTable();
  if (Number.isInteger(frame.guest?.seat)) {
    if (frame.recess) return null;
    return html`<p class="g-next g-small">Another game? Keep this page open: it joins whatever the
      host starts next. ${frame.game === "glossotechnia" && "Look over the words below, in case it is a quiz."}</p>`;
  }
  if (!frame.next?.length) return null;
  return html`<section class="g-next g-stack g-tight" aria-label="The next game">
    <div class="g-row g-spread">
      <h3>What next? <small>The same players${frame.lobby.shared && ", and their phones follow"}.</small></h3>
      <${PutAway} look="quiet">Change players or options<//>
    </div>
    <div class="g-next-games">
      ${frame.next.map(
        (offer) =>
          html`<button type="button" onClick=${() => submit({ type: "play-next", game: offer.game })}>
            <b>${offer.again ? "Play again" : offer.title}</b>${" "}
            ${offer.language && html`<i>in <bdi>${offer.language}</bdi></i>${" "}`}
            <small>${offer.again ? "A fresh deal, with the same options." : offer.pitch}</small>
          </button>`,
      )}
    </div>
  </section>`;
}
