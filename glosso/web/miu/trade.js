// Parting with cards: a swap with the deck, an offer to a player, and the answer to one.

import { useTable } from "../kit/context.js";
import { Button, Chip } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { counted, html, listed, useState } from "../kit/ui.js";
import { Card, cardName, letterOf, Side } from "./card.js";
import { Hand, SideSwitch } from "./hand.js";

function useChoice(initial = []) {
  const [cards, setCards] = useState(initial);
  const toggle = (id) =>
    setCards(cards.includes(id) ? cards.filter((c) => c !== id) : [...cards, id]);
  return { cards, toggle };
}

function Choosing({ move, choice, children }) {
  return html`${choice && html`<${Hand} move=${move} choice=${choice} />`}
    <div class="g-row g-spread"><${SideSwitch} move=${move} /><div class="g-row m-actions">${children}</div></div>`;
}

export function Swap({ move, onClose }) {
  const { view, move: make } = useTable();
  const choice = useChoice();
  const count = choice.cards.length;
  const pass = () => make(view.seat, { type: "end-turn", swap: choice.cards });
  return html`<p class="m-advice" tabindex="-1" data-landing>
      ${view.deck ? "You make no word this turn. Tap any cards that you want to swap with the deck." : "The deck is empty, so there is nothing to swap."}
      ${view.passes_left === 1 && " If you pass too, the game ends."}</p>
    <${Choosing} move=${move} choice=${view.deck > 0 && choice}>
      <${Button} look="quiet" onClick=${onClose}>Back<//>
      <${Button} look="primary" onClick=${pass}>${count ? `Swap ${count} and pass` : "Pass"}<//>
    <//>`;
}

export function Offer({ move, onClose }) {
  const { view, move: make } = useTable();
  const others = [...view.players.keys()].filter((s) => s !== view.seat && !view.players[s].left);
  const [to, setTo] = useState(others[0]);
  const [wants, setWants] = useState([]);
  const choice = useChoice();
  const { language } = move;
  const isIt = (letter) => (want) => want.language === language && want.letter === letter;
  const toggle = (letter) =>
    setWants(
      wants.some(isIt(letter))
        ? wants.filter((w) => !isIt(letter)(w))
        : [...wants, { language, letter }],
    );
  const count = choice.cards.length;
  const offer = () => make(view.seat, { type: "offer", to, cards: choice.cards, wants });
  const asked = wants.map(
    (want) => `\u2068${letterOf(view.tongues[want.language], want.letter).glyph}\u2069`,
  );
  return html`
    <${Toolbar} label="Trade with"><b tabindex="-1" data-landing>Trade with</b>
      ${others.map((seat) => html`<${Chip} chosen=${seat === to} onClick=${() => setTo(seat)}><bdi>${view.players[seat].name}</bdi><//>`)}
    <//>
    <p><b>Ask for</b> ${asked.length ? listed(asked) : "any card, or choose letters:"}</p>
    <${Toolbar} label="Letters to ask for" look="m-letters">
      ${view.tongues[language].letters.map(
        ({ letter }) =>
          html`<button type="button" class="m-card" aria-pressed=${wants.some(isIt(letter))}
            onClick=${() => toggle(letter)}><${Side} language=${language} letter=${letter} /></button>`,
      )}
    <//>
    <p><b>Give</b> one card for each that you get:</p>
    <${Choosing} move=${move} choice=${choice}>
      <${Button} look="quiet" onClick=${onClose}>Back<//>
      <${Button} look="primary" disabled=${!count || count < wants.length} onClick=${offer}>
        Offer${count > 0 && ` ${counted(count, "card")}`}<//>
    <//>`;
}

export function AnswerTrade({ move }) {
  const { view, move: make } = useTable();
  const { cards, wants, match } = view.trade;
  const choice = useChoice(match ?? []);
  const free = cards.length - wants.length;
  return html`<div class="g-row m-offer" tabindex="-1" data-landing>
      <span><bdi>${view.players[view.turn.seat].name}</bdi> offers</span>
      ${cards.map((card) => html`<span class="m-card" role="img" aria-label=${cardName(view.tongues, card, move.language)}><${Card} card=${card} language=${move.language} /></span>`)}
      <span>for</span>
      ${wants.map((want) => html`<span class="m-card"><${Side} ...${want} /></span>`)}
      <span>${free > 0 && `${wants.length ? "and " : ""}${counted(free, "card")} of your choice.`}
        ${!match && " You do not hold what is asked for."}</span>
    </div>
    <${Choosing} move=${move} choice=${choice}>
      <${Button} onClick=${() => make(view.seat, { type: "decline" })}>No, thanks<//>
      <${Button} look="primary" disabled=${!match || choice.cards.length !== cards.length}
        onClick=${() => make(view.seat, { type: "accept", cards: choice.cards })}>Trade<//>
    <//>`;
}
