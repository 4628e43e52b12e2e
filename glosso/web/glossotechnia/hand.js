// Choosing a card: from the hand, from a searched pile, or from the lexicographer's catalogue.

import { useDraft, useTable } from "../kit/context.js";
import { Button, Chip, Verdict } from "../kit/controls.js";
import { reveal } from "../kit/focus.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useEffect, useRef, useState } from "../kit/ui.js";
import { Card, cardName } from "./card.js";
import { CardForm } from "./card-form.js";

function Cards({ cards, chosen, onChoose, dim = true }) {
  return html`<${Toolbar} label="Cards" look="g-hand">
    ${cards.map(
      (card) =>
        html`<${Card} key=${card.id} card=${card} chosen=${card.id === chosen}
          dimmed=${dim && card.obstacle} onChoose=${() => onChoose(card.id)} />`,
    )}
  <//>`;
}

/** What to do with the chosen card. It scrolls into sight, as it may lie below the cards. */
function Chosen({ card, children }) {
  const panel = useRef(null);
  useEffect(() => {
    const observer = new ResizeObserver(() => {
      reveal(panel.current);
      reveal(document.querySelector(".g-stage button:focus-visible"));
    });
    observer.observe(panel.current);
    return () => observer.disconnect();
  }, [card.id]);
  return html`<div class="g-panel g-stack" ref=${panel}>${children}</div>`;
}

function PlayOrDiscard({ card, onPlayed }) {
  const { view, move } = useTable();
  const discard = () => move(view.seat, { type: "discard", card: card.id });
  const mayDiscard = view.secrets.may_discard && !view.settings.lexicographer;
  return html`<${Chosen} card=${card}>
    ${
      card.obstacle
        ? html`<${Verdict} mood="note">${card.obstacle}<//>`
        : html`<${CardForm} key=${card.id} card=${card} onPlayed=${onPlayed} />`
    }
    ${mayDiscard && html`<div><${Button} look="primary" onClick=${discard}>Discard ${cardName(card)}<//></div>`}
  <//>`;
}

export function Hand() {
  const { hand } = useTable().view.secrets;
  const [chosen, choose] = useDraft("card", null);
  const card = hand.find((held) => held.id === chosen);
  return html`<${Cards} cards=${hand} chosen=${chosen} onChoose=${choose} />
    ${
      card
        ? html`<${PlayOrDiscard} card=${card} />`
        : html`<p class="g-small">Tap a card to see what it will do.</p>`
    }`;
}

export function IdleHand() {
  const { hand } = useTable().view.secrets;
  const [chosen, choose] = useState(null);
  return html`<h3>Your cards</h3>
    <${Cards} cards=${hand} chosen=${chosen} onChoose=${choose} dim=${false} />`;
}

/** Many cards, a family at a time, and one of each. */
function Shelves({ cards, chosen, onChoose }) {
  const families = [...new Set(cards.map((card) => card.family))];
  const [picked, pick] = useState(null);
  const family = families.includes(picked) ? picked : families[0];
  const distinct = new Map(cards.map((card) => [`${card.kind} ${card.value}`, card]));
  const shown = [...distinct.values()].filter((card) => card.family === family);
  return html`<${Toolbar} label="Kinds of card">
      ${families.map(
        (name) => html`<${Chip} chosen=${name === family} onClick=${() => pick(name)}>${name}<//>`,
      )}
    <//>
    <div class="g-shelf"><${Cards} cards=${shown} chosen=${chosen} onChoose=${onChoose} /></div>`;
}

export function Search() {
  const { view, move } = useTable();
  const [chosen, choose] = useDraft("card", null);
  const card = view.secrets.search.find((found) => found.id === chosen);
  return html`<${Shelves} cards=${view.secrets.search} chosen=${chosen} onChoose=${choose} />
    ${
      card &&
      html`<${Chosen} card=${card}><div>
        <${Button} look="primary" onClick=${() => move(view.seat, { type: "take", card: card.id })}>
          Take ${cardName(card)}<//></div><//>`
    }`;
}

export function CardCatalogue() {
  const { hand } = useTable().view.secrets;
  const [chosen, choose] = useDraft("card", null);
  const card = hand.find((held) => held.id === chosen);
  return html`<${Shelves} cards=${hand} chosen=${chosen} onChoose=${choose} />
    ${card && html`<${PlayOrDiscard} card=${card} onPlayed=${() => choose(null)} />`}`;
}
