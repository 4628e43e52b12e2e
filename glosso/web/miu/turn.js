// One's own turn: the hand, what the move would score, a hint, and the buttons that end it.

import { useAnswer, useTable } from "../kit/context.js";
import { Button, Chip, Verdict } from "../kit/controls.js";
import { counted, html, useEffect, useRef, useState } from "../kit/ui.js";
import { Written } from "./card.js";
import { toCell } from "./grid.js";
import { Hand, SideSwitch } from "./hand.js";
import { focusFelt } from "./keys.js";
import { Crib } from "./sheet.js";
import { Gloss } from "./words.js";

const LAST_SECONDS = 1;

export function Turn({ move, preview, play, onHover, onMode }) {
  const { view, move: make } = useTable();
  const [hint, setHint] = useState(null);
  const opening = view.phase === "opening";
  const laying = move.laid.length > 0;
  const end = () => make(view.seat, { type: "end-turn" });
  const alone = view.players.filter((player) => !player.computer && !player.left).length === 1;
  const good = preview?.words && !preview.doubt;
  useLastMoment(() => good && play());
  return html`
    <div class="m-advice" role="status">
      ${
        laying
          ? html`<${Preview} preview=${preview} />`
          : hint !== null
            ? html`<${Hint} key=${move.language} move=${move} turn=${hint} />`
            : html`<p class="g-small">${guidance(view, move)}</p>`
      }
    </div>
    <${Crib} move=${move} />
    <${Hand} move=${move} onHover=${onHover} />
    <div class="g-row g-spread">
      <div class="g-row"><${SideSwitch} move=${move} /><${Blanks} move=${move} /></div>
      <div class="g-row m-actions">
        ${
          laying
            ? html`<${Button} key="back" look="quiet" onClick=${move.clear}>Take back<//>
              ${preview?.doubt && html`<${Button} key="ask" onClick=${() => play(true)}>${alone ? "It is a word" : "Ask the table"}<//>`}
              <${Button} key="play" look="primary" onClick=${() => play()}>Play${good ? ` for ${preview.score}` : ""}<//>`
            : html`<${Button} key="hint" look="quiet" onClick=${() => setHint((hint ?? -1) + 1)}>${hint === null ? "Hint" : "Another hint"}<//>
              ${!opening && html`<${Button} key="trade" look="quiet" onClick=${() => onMode("trade")}>Trade<//>`}
              ${
                opening || view.turn.moves
                  ? html`<${Button} key="end" onClick=${end}>${opening ? "I have no word" : "End my turn"}<//>`
                  : html`<${Button} key="pass" onClick=${() => onMode("swap")}>Pass<//>`
              }`
        }
      </div>
    </div>`;
}

/** A word that lies ready when the opening's time runs out should not be lost for a tap. */
function useLastMoment(act) {
  const { clock, paused } = useTable().frame;
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    if (!clock || paused) return;
    const timer = setTimeout(() => latest.current(), 1000 * (clock.left - LAST_SECONDS));
    return () => clearTimeout(timer);
  }, [clock?.key, clock?.left, paused]);
}

function guidance(view, move) {
  const { name, rtl } = view.tongues[move.language];
  const bonus =
    view.players[view.seat].native === move.language ? "" : " This side earns you 3 more.";
  if (move.picked !== null) return "Now tap the cell where it goes.";
  if (!move.cursor)
    return "Tap the cell where your word starts, or drag a card there. A corner shows a card's other side.";
  const way = rtl ? ` ${name} runs right to left, or down.` : "";
  return `Tap or type your letters in reading order.${way}${bonus}`;
}

function Blanks({ move }) {
  return move.laid
    .filter(({ card }) => move.cards.get(card).blank)
    .map((blank) => {
      const toggle = (each) => (each === blank ? { ...each, hyphen: !each.hyphen } : each);
      return html`<${Chip} chosen=${Boolean(blank.hyphen)} onClick=${() => move.set({ laid: move.laid.map(toggle) })}>
        Blank as hyphen<//>`;
    });
}

function Preview({ preview }) {
  if (!preview) return null;
  if (preview.problem) return html`<${Verdict} mood="note">${preview.problem}<//>`;
  return html`<ul class="m-preview">
    ${preview.words.map(
      (word) =>
        html`<li><b class=${word.known ? "g-good" : "g-note"} aria-hidden="true">${word.known ? "✓" : "?"}</b>
          <${Written} language=${word.language}>${word.spelling}<//>
          ${word.known ? html`<${Gloss} word=${word} />` : html`<span class="g-note">is not a known word</span>`}
          <small>${word.values.join(" + ")}${word.bonus > 0 && ` + ${word.bonus} bonus`} = <b>${word.score}</b></small></li>`,
    )}
  </ul>`;
}

/** A riddle first, since a word that one finds is remembered; then the cards themselves. */
function Hint({ move, turn }) {
  const { view, root } = useTable();
  const [answer, fresh] = useAnswer({ type: "hint", language: move.language });
  if (!fresh || !answer.hints) return html`<p class="g-small">Looking…</p>`;
  if (!answer.hints.length) {
    const advice = view.phase === "opening" ? "" : " Trade a card, or pass.";
    return html`<${Verdict} mood="note">No everyday word fits your cards.${advice}<//>`;
  }
  const hint = answer.hints[turn % answer.hints.length];
  const { language, score, word } = hint;
  const point = () => {
    move.set({ language, axis: word.axis, cursor: toCell(word.cells[0]) });
    focusFelt(root);
  };
  const lay = () => {
    move.follow(hint);
    focusFelt(root);
  };
  const { name } = view.tongues[language];
  return html`<div class="g-row m-hint">
    <span>${word.meaning ? html`Try the ${name} for “<bdi>${word.meaning}</bdi>”` : `There is a word in ${name}`}${word.said && html` <i>(${word.said})</i>`}:${" "}
      ${counted(word.cells.length, "letter")}, ${score} points.</span>
    <${Button} look="quiet" onClick=${point}>Where?<//>
    <${Button} look="quiet" onClick=${lay}>Show me<//>
  </div>`;
}
