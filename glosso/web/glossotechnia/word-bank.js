// The lexicon as words to tap.

import { useTable } from "../kit/context.js";
import { Button, Chip, TextBox } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";

const WORTH_SEARCHING = 16;

/** The words that match what is typed, and the box to type in once there are many. */
export function useWordSearch(words) {
  const [query, setQuery] = useState("");
  const plain = (text) => text.toLowerCase().replaceAll("ɑ", "a").replaceAll("ɡ", "g");
  const found = words.filter((word) => plain(`${word.form} ${word.gloss}`).includes(plain(query)));
  const wanted = query || words.length > WORTH_SEARCHING;
  return [
    found,
    wanted && html`<${TextBox} label="Find a word" value=${query} onText=${setQuery} />`,
  ];
}

/** The first few of many, and a button for the rest: hundreds of rows would slow every tap. */
export function useFirstFew(items, few = 24) {
  const [all, setAll] = useState(false);
  if (all || items.length <= few) return [items, null];
  const more = html`<${Button} look="quiet" onClick=${() => setAll(true)}>Show all ${items.length}<//>`;
  return [items.slice(0, few), more];
}

/** `first` holds the forms to put at the front. The rest are in the order of their meanings. */
export function WordBank({ first = [], onChoose }) {
  const stems = useTable().view.board.words.filter((word) => !word.affix);
  const rank = (word) => (first.includes(word.form) ? 0 : 1);
  const [found, search] = useWordSearch(stems);
  found.sort((a, b) => rank(a) - rank(b) || (a.gloss < b.gloss ? -1 : 1));
  const [shown, more] = useFirstFew(found);
  return html`${search}
    <${Toolbar} label="Our words" look="g-row g-options">
      ${shown.map(
        (word) =>
          html`<${Chip} key=${word.id} look=${rank(word) ? "g-key" : "g-key g-wanted"}
            onClick=${() => onChoose(word)}>
            <span class="g-ipa">${word.form}</span><small>${word.gloss}</small><//>`,
      )}
      ${more}
    <//>`;
}
