// What every game has round its scenes: the bar, the banners, the lobby and the spoken news.

import { Banners, useLobby } from "../hosting/bar.js";
import { GameMenu } from "./menu.js";
import { useSeats } from "./players.js";
import { html } from "./ui.js";

/** For a screen reader, which would otherwise not notice a turn come round. */
function Announcements({ news }) {
  const { view, frame, actor, names } = useSeats();
  const turn =
    frame.guest && actor !== undefined ? "Your move." : `Waiting for ${names(view.waiting)}.`;
  return html`<div class="g-unseen" role="status" aria-atomic="false">
    <p>${news}</p><p>${view.waiting.length > 0 && turn}</p>
  </div>`;
}

/** `players` and `buttons` go in the bar, and `news` is the last thing that happened. */
export function GameScreen({ title, progress, players, buttons, Rules, More, news, children }) {
  const lobby = useLobby();
  return html`
    <header class="g-bar">
      <h1>${title} <small>${progress}</small></h1>
      ${players}
      <${GameMenu} Rules=${Rules} More=${More}>${buttons}${lobby.button}<//>
    </header>
    <${Banners} />
    <${Announcements} news=${news} />
    ${lobby.screen || children}`;
}
