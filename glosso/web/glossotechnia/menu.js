// The rules, and what is done now and then: taking back, changing seats, stopping.

import { useTable } from "../kit/context.js";
import { Button } from "../kit/controls.js";
import { TableMenu } from "../kit/menu.js";
import { html } from "../kit/ui.js";
import { Keepsakes } from "./ending.js";
import { usePropose } from "./proposal.js";

export function TakeBack() {
  const { view, frame } = useTable();
  const propose = usePropose();
  if (!frame.seats.length) return null;
  return html`<${Button} look="quiet" disabled=${!propose || !view.undo}
    onClick=${() => propose("take-back")} title=${view.undo && `Take back ${view.undo}`}>
    Take back<//>`;
}

export function More({ close }) {
  const { view, frame } = useTable();
  const propose = usePropose();
  const { settings } = view;
  // A host that is a shared screen is nobody in particular, and a guest no host: the table votes.
  const byVote = propose && !(frame.host && frame.lobby?.shared);
  return html`<${TableMenu} close=${close} seatless=${settings.lexicographer}
    onStop=${byVote ? () => propose("end") : undefined}>
    <div class="g-row"><${Keepsakes} /></div>
  <//>`;
}

export function Rules() {
  const { settings } = useTable().view;
  return html`
    <p>You are inventing a language together. It has only the sounds, syllables and word orders
      that lie on the table.</p>
    <ol class="g-steps-list">
      <li><b>Play a card.</b> One is drawn for you. If none fits, discard one.</li>
      <li><b>Coin a word</b> from the sounds on the table, and get the others to guess it. Mime or
        draw. Explain it in words already coined and you win a card; tell them outright and you lose
        one.</li>
      <li><b>Translate</b> a challenge when the language has the words. The others judge it.</li>
    </ol>
    <p>${
      settings.win === "first"
        ? "Someone must translate the group challenge first, and earns a card for it. After that, the first to translate their secret challenge wins."
        : "Each challenge translated scores a point and is replaced. The group's also earns a card. Whoever has most at the end wins."
    }</p>
    <p>Change cards alter words that already exist, just as time does to real languages. Try to make
      something that is nothing like your own.</p>
    <p class="g-small">Glossotechnia is by Jim Henry III.</p>`;
}
