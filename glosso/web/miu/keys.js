// Playing by keyboard: type a word as it is read, in its own script or by its letters' sounds.

import { useTable } from "../kit/context.js";
import { ARROWS } from "../kit/keys.js";
import { useRef } from "../kit/ui.js";
import { letterOf } from "./card.js";
import { cellKey } from "./grid.js";

export const KEYS = `Arrows: move the cursor
Letters: spell it, or its sounds
Space or -: lay a blank
/: go across or down
.: turn your cards over
Enter: play
Backspace: take a card back
Esc: take all back`;

const POINTS = /[\u0591-\u05c7\u064b-\u0652]/;

/** The letters that some typing may mean, likeliest first. */
function meant(tongue, text) {
  const own = tongue.cased ? text : text.toLowerCase();
  const plain = (letter) => letter.normalize("NFD").replace(/\p{M}/gu, "").replace("ɡ", "g");
  const exact = tongue.letters.filter(({ letter }) => letter === (tongue.same[own] ?? own));
  const tests = [
    ({ sound }) => sound === text,
    ({ letter, sound }) => plain(letter) === own || sound.toLowerCase() === own,
    ({ letter, sound }) => plain(letter).startsWith(own) || sound.startsWith(own),
  ];
  return [...exact, ...tests.flatMap((test) => tongue.letters.filter(test))].map((l) => l.letter);
}

/** From there, Enter plays the cards that are laid. */
export const focusFelt = (root) =>
  root.current.querySelector(".m-felt")?.focus({ preventScroll: true });

export function useKeys(move, play) {
  const { view, setNotice, root } = useTable();
  const last = useRef({});
  const tongue = view.tongues[move.language];
  const inHand = (test) => view.hand.find((card) => !move.isLaid(card.id) && test(card));
  const holding = (letters) =>
    letters.map((letter) => inHand((card) => card.sides[move.language] === letter)).find(Boolean);

  /** The second key of a digraph, such as the h of sh, mends what the first one laid. */
  function finishDigraph(key) {
    const { text, card, letter, cursor } = last.current;
    const letters = text ? meant(tongue, text + key) : [];
    if (letters.includes(letter)) return true;
    if (!letters.length || !(card === undefined || move.isLaid(card))) return false;
    const under = cursor && move.tiles.get(cellKey(cursor));
    const better = holding(letters);
    if (letters.includes(under?.sides?.[move.language])) {
      if (card !== undefined) move.lift(card);
      move.set({ cursor });
      move.stepOver();
      return true;
    }
    if (!better || card === undefined) return false;
    move.lift(card);
    move.lay(better.id);
    return true;
  }

  function type(key) {
    if (finishDigraph(key)) {
      last.current = { ...last.current, text: last.current.text + key };
      return;
    }
    const letters = meant(tongue, key);
    const under = move.tiles.get(cellKey(move.cursor))?.sides?.[move.language];
    const card = holding(letters);
    // A card on the table is stepped over, unless the hand has a likelier letter for this key.
    const rank = (letter) => (letters.includes(letter) ? letters.indexOf(letter) : letters.length);
    last.current = {};
    if (letters.includes(under) && !(card && rank(card.sides[move.language]) < rank(under))) {
      move.stepOver();
      last.current = { text: key, letter: under };
    } else if (card) {
      move.lay(card.id);
      last.current = { text: key, card: card.id, letter: card.sides[move.language] };
      last.current.cursor = move.cursor;
    } else {
      const glyph = letters.length ? letterOf(tongue, letters[0]).glyph : key;
      return setNotice(`You have no ${tongue.name} card “\u2068${glyph}\u2069”.`);
    }
    setNotice("");
  }

  function blank(hyphen) {
    const card = inHand((each) => each.blank);
    card ? move.lay(card.id, hyphen) : setNotice("You have no blank.");
  }

  return (event) => {
    const { key, target } = event;
    const onButton = target.closest("button, summary") && (key === "Enter" || key === " ");
    const shortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (!move.active || shortcut || onButton || target.closest("input, select, dialog")) return;
    const [dx, dy] = ARROWS[key] ?? [];
    const from = move.cursor ?? view.tiles.at(-1);
    const command = {
      Enter: () => move.laid.length && play(),
      Backspace: () => move.laid.length && move.lift(move.laid.at(-1).card),
      Escape: move.clear,
      "/": move.swivel,
      ".": () => move.turnTo((move.language + 1) % view.tongues.length),
    }[key];
    const typed = [...key].length === 1;
    if (!command && !typed && dx === undefined) return;
    if (command || !typed) last.current = {};
    if (command) command();
    else if (!typed) move.set({ cursor: { x: from.x + dx, y: from.y + dy } });
    else if (!move.cursor) setNotice("First choose a cell: tap it, or use the arrow keys.");
    else if (key === " " || key === "-") blank(key === "-");
    else if (!POINTS.test(key)) type(key);
    event.preventDefault();
    focusFelt(root);
  };
}
