// The cards in hand: tap one to lay it, drag it to a cell, or drag it along to sort the hand.

import { useTable } from "../kit/context.js";
import { Button } from "../kit/controls.js";
import { ARROWS } from "../kit/keys.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, html, useRef, useState } from "../kit/ui.js";
import { cellAt, DRAG_PIXELS } from "./board.js";
import { Card, cardName } from "./card.js";
import { arrow } from "./grid.js";

export function SideSwitch({ move }) {
  const { tongues } = useTable().view;
  return html`<${Toolbar} label="Side up" look="m-switch">
    ${tongues.map(
      (tongue, language) =>
        html`<button type="button" class="m-side-${language}" aria-pressed=${language === move.language}
          onClick=${() => language !== move.language && move.turnTo(language)}>
          <bdi>${tongue.name}</bdi></button>`,
    )}
  <//>`;
}

export function Direction({ move }) {
  const way = arrow(useTable().view.tongues[move.language], move.axis);
  return html`<${Button} class="g-button m-direction" onClick=${move.swivel} title="Change the direction (/)">
    ${way} ${move.axis ? "Down" : "Across"}<//>`;
}

function useDragging(move, onHover, onSort) {
  const { root } = useTable();
  const { current: drag } = useRef({});
  const cell = (event) => move.active && cellAt(root.current.querySelector(".m-felt"), event);
  const end = (card) => (event) => {
    const { moved } = drag;
    drag.from = null;
    event.currentTarget.classList.remove("m-carried");
    event.currentTarget.style.translate = "";
    onHover(null);
    if (!moved || event.type === "pointercancel") return;
    const under = root.current.ownerDocument.elementsFromPoint(event.clientX, event.clientY);
    const other = under.find((element) => element.dataset.card);
    if (cell(event) && move.fits(card)) move.drop(card.id, cell(event));
    else if (other) onSort(card.id, Number(other.dataset.card));
  };
  return [
    (card) => ({
      onPointerDown(event) {
        if (event.button) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        Object.assign(drag, { from: event, moved: false });
      },
      onPointerMove(event) {
        if (!drag.from) return;
        const [dx, dy] = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
        drag.moved ||= Math.hypot(dx, dy) > DRAG_PIXELS;
        if (!drag.moved) return;
        const zoom = event.currentTarget.currentCSSZoom ?? 1;
        event.currentTarget.classList.add("m-carried");
        event.currentTarget.style.translate = `${dx / zoom}px ${dy / zoom}px`;
        onHover(cell(event));
      },
      onPointerUp: end(card),
      onPointerCancel: end(card),
    }),
    (event) => event.detail > 0 && drag.moved,
  ];
}

/** With `choice`, a tap marks a card, to swap or trade it. */
export function Hand({ move, choice, onHover = () => {} }) {
  const { view, setNotice } = useTable();
  const [order, setOrder] = useState([]);
  const fits = (card) => card.blank || Boolean(card.sides[move.language]);
  const place = ({ id }) => (order.includes(id) ? order.indexOf(id) : order.length);
  const hand = view.hand.toSorted((a, b) => fits(b) - fits(a) || place(a) - place(b));
  const sort = (card, onto) => {
    const ids = hand.map(({ id }) => id);
    setOrder(ids.filter((id) => id !== card).toSpliced(ids.indexOf(onto), 0, card));
  };
  const shift = (card) => (event) => {
    const [dx] = (event.shiftKey && ARROWS[event.key]) || [];
    if (!dx) return;
    event.preventDefault();
    event.stopPropagation();
    const other = hand[hand.indexOf(card) + dx];
    if (other) sort(card.id, other.id);
  };
  const [draggable, wasDragged] = useDragging({ ...move, fits }, onHover, sort);
  const tap = (card) => {
    if (choice) choice.toggle(card.id);
    else if (!move.active) return;
    else if (move.isLaid(card.id)) move.lift(card.id);
    else if (fits(card)) move.lay(card.id);
    else setNotice(`That card has no ${view.tongues[move.language].name} side.`);
  };
  const marked = ({ id }) => (choice ? choice.cards.includes(id) : move.picked === id);
  return html`<${Toolbar} label="Your cards" look="m-hand" keys="Shift and arrows: sort your cards">
    ${hand.map((card) => {
      const laid = move.isLaid(card.id);
      return html`<button type="button" key=${card.id} data-card=${card.id} ...${draggable(card)}
        class=${classes("m-card", laid && "m-laid", !choice && !fits(card) && "m-unfit")}
        aria-pressed=${laid || marked(card)}
        onKeyDown=${shift(card)} onClick=${(event) => wasDragged(event) || tap(card)}>
        <span class="g-unseen">${cardName(view.tongues, card, move.language)}</span>
        ${!laid && html`<span aria-hidden="true"><${Card} card=${card} language=${move.language} /></span>`}
      </button>`;
    })}
  <//>`;
}
