import { useTable } from "../kit/context.js";
import { KeyList } from "../kit/keys.js";
import { html } from "../kit/ui.js";
import { KEYS } from "./keys.js";

const LOOKING = `Shift and arrows: look around
Page Up, Page Down, Home: zoom in, out, and to the whole board`;

export function Rules() {
  const { view } = useTable();
  return html`
    <ol class="g-steps-list">
      <li><b>Make up to three moves a turn.</b> A move lays cards of one language in one row or
        column, touching the crossword. Every word that it touches must still be a word.</li>
      <li><b>Cross languages.</b> Build your word through a card of the other language, and that card
        turns over. It is drawn split, and each of its two words keeps its own letter.</li>
      <li><b>Score</b> every word that you make or add to, in full, and 3 more if it is not in your
        own language.</li>
      <li><b>Down to two cards,</b> you draw back up to ${view.full_hand || "a full hand"}. Stuck? Trade
        with a player, or pass and swap with the deck.</li>
      <li><b>The game ends</b> when the deck is empty and someone has no cards, or when nobody can go
        on. Unused cards count against you.</li>
    </ol>
    <p>A blank is a space between two words, or a hyphen inside one. The dictionary only advises: ask
      the table about a word that it lacks, or tap a word on the score sheet to doubt it.</p>
    <details><summary>Keys</summary>
      <${KeyList} keys=${`${KEYS}\n${LOOKING}`} />
    </details>`;
}
