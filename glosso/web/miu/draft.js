// A move in the making: which side is up, where the cursor is, and which cards are laid.

import { useDraft, useTable } from "../kit/context.js";
import { useEffect, useState } from "../kit/ui.js";
import { ACROSS, cellKey, DOWN, onward, sameCell, toCell } from "./grid.js";

const FRESH = { axis: ACROSS, cursor: null, laid: [], picked: null };
const LOOK_AHEAD = 6;

export function useMove(active) {
  const { view, dismiss } = useTable();
  const [sides, setSides] = useState({});
  const [kept, write] = useDraft("move", FRESH);
  const tiles = new Map(view.tiles.map((tile) => [cellKey(tile), tile]));
  const cards = new Map(view.hand.map((card) => [card.id, card]));
  const learning = view.players[view.seat]?.native === 0 ? 1 : 0;

  /** The draft as it stands now: cards that have since been played are no part of it. */
  const current = (draft) => {
    const language = draft.language ?? sides[view.seat] ?? learning;
    const start = onward({ x: 0, y: 0 }, view.tongues[language], draft.axis, -2);
    const valid = (laid) => active && cards.has(laid.card) && !tiles.has(cellKey(laid));
    const cursor = draft.cursor ?? (tiles.size ? null : start);
    return { ...draft, language, laid: draft.laid.filter(valid), cursor: active ? cursor : null };
  };
  const change = (how) => write((old) => ({ ...current(old), ...how(current(old)) }));
  const next = (draft, cell, count) =>
    onward(cell, view.tongues[draft.language], draft.axis, count);
  const laidAt = (draft, cell) => draft.laid.find((laid) => sameCell(laid, cell));
  const isFree = (draft, cell) => !tiles.has(cellKey(cell)) && !laidAt(draft, cell);

  function firstFree(draft) {
    let cell = draft.cursor;
    while (cell && !isFree(draft, cell)) cell = next(draft, cell);
    return cell;
  }

  /** Towards the nearest card that a word could cross. */
  function likelyAxis(draft, cell) {
    const other = draft.laid[0];
    if (other && (other.x === cell.x) !== (other.y === cell.y)) {
      return other.x === cell.x ? DOWN : ACROSS;
    }
    for (const count of [0, 1, -1, ...Array.from({ length: LOOK_AHEAD }, (_, n) => n + 2)]) {
      for (const axis of [ACROSS, DOWN]) {
        const tile = tiles.get(cellKey(next({ ...draft, axis }, cell, count)));
        if (tile && "free" in tile && count === 0) return tile.free;
        if (tile && (tile.free === axis || Math.abs(count) === 1)) return axis;
      }
    }
    return draft.axis;
  }

  function put(draft, card, { x, y }, hyphen = false) {
    const laid = [...draft.laid.filter((each) => each.card !== card), { card, x, y, hyphen }];
    return { laid, cursor: next(draft, { x, y }), picked: null };
  }

  function drop(draft, card, cell) {
    const was = draft.laid.find((each) => each.card === card);
    const rest = { ...draft, laid: draft.laid.filter((each) => each !== was) };
    if (!isFree(rest, cell)) return {};
    const axis = likelyAxis(rest, cell);
    return { axis, ...put({ ...rest, axis }, card, cell, was?.hyphen) };
  }

  function lift(draft, card) {
    const { x, y } = draft.laid.find((each) => each.card === card) ?? draft.cursor;
    return { laid: draft.laid.filter((each) => each.card !== card), cursor: { x, y } };
  }

  const draft = current(kept);
  useEffect(() => void (draft.laid.length && dismiss()), [draft.laid.length > 0]);
  const turnTo = (language) => {
    setSides({ ...sides, [view.seat]: language });
    change((old) => {
      const [first] = old.laid;
      const cursor = tiles.size ? (first ?? old.cursor) : null;
      return { language, laid: [], picked: null, cursor };
    });
  };
  return {
    ...draft,
    active,
    tiles,
    cards,
    target: firstFree(draft),
    laidAt: (cell) => laidAt(draft, cell),
    isLaid: (card) => draft.laid.some((each) => each.card === card),
    turnTo,
    set: (changes) => change(() => changes),
    lift: (card) => change((old) => lift(old, card)),
    drop: (card, cell) => change((old) => drop(old, card, cell)),
    clear: () => change((old) => ({ laid: [], picked: null, cursor: old.laid[0] ?? old.cursor })),
    /** Lays the cards of a hint. */
    follow: ({ language, axis, cards: laid, word }) => {
      const cursor = onward(toCell(word.cells.at(-1)), view.tongues[language], word.axis);
      change(() => ({ language, axis, laid, cursor }));
    },
    reset: () => change(() => FRESH),
    stepOver: () => change((old) => ({ cursor: next(old, old.cursor) })),
    /** At the cursor; or with none, the card waits for a cell to be tapped. */
    lay: (card, hyphen) =>
      change((old) =>
        old.cursor
          ? put(old, card, firstFree(old), hyphen)
          : { picked: old.picked === card ? null : card },
      ),
    /** Cards already laid swing round the first. */
    swivel: () =>
      change((old) => {
        const swung = { ...old, axis: 1 - old.axis, cursor: old.laid[0] ?? old.cursor, laid: [] };
        for (const { card, hyphen } of old.laid) {
          Object.assign(swung, put(swung, card, firstFree(swung), hyphen));
        }
        return swung;
      }),
    tap: (cell) =>
      change((old) => {
        const laid = laidAt(old, cell);
        if (laid) return lift(old, laid.card);
        if (old.picked !== null && isFree(old, cell)) return drop(old, old.picked, cell);
        const again = sameCell(cell, old.cursor) && old.laid.length < 2;
        return { cursor: cell, axis: again ? 1 - old.axis : likelyAxis(old, cell) };
      }),
  };
}
