// The game in play: the felt, and under it whatever the moment calls for.

import { Clock } from "../kit/clock.js";
import { useAnswer, useTable } from "../kit/context.js";
import { Button } from "../kit/controls.js";
import { HideCards, Prompt, useSeats } from "../kit/players.js";
import { counted, html, useEffect, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { useMove } from "./draft.js";
import { Felt } from "./felt.js";
import { sameCell, toCell } from "./grid.js";
import { Direction, Hand, SideSwitch } from "./hand.js";
import { KEYS, useKeys } from "./keys.js";
import { Poll } from "./poll.js";
import { Crib, Sheet } from "./sheet.js";
import { AnswerTrade, Offer, Swap } from "./trade.js";
import { Turn } from "./turn.js";
import { WordCard } from "./words.js";

export function Table() {
  const table = useSeats();
  const { view, frame, actor } = table;
  const [mode, setMode] = useState(null);
  const [hover, setHover] = useState(null);
  const [refused, setRefused] = useState({});
  const [shown, show] = useState(null);
  const stage = useRef(null);
  useLayoutEffect(() => stage.current.style.setProperty("--above", `${stage.current.offsetTop}px`));
  useEffect(() => {
    table.dismiss();
    show(null);
  }, [view.turn.number]);
  const scope = `${view.seat}/${frame.moment}`;
  const opening = view.phase === "opening";
  const started = !opening || view.timed.includes(view.seat);
  const mine = view.waiting.includes(view.seat) && !view.poll && !view.trade && started;
  const doing = mine && mode?.scope === scope ? mode.name : null;
  const move = useMove(mine && !doing);
  const { language, laid } = move;
  const [answer, fresh] = useAnswer(
    laid.length ? { type: "preview", language, cards: laid } : null,
  );
  const preview = laid.length && fresh ? answer : null;

  async function play(appeal = false) {
    const request = { type: "lay", language, cards: laid, appeal };
    const unknown = preview?.words?.filter((word) => !word.known).flatMap((word) => word.cells);
    show(null);
    if (await table.move(view.seat, request)) return move.reset();
    setRefused({ scope, cells: preview?.cells ?? unknown ?? [] });
    move.clear();
  }
  const keys = useKeys(move, play);
  const wrong = laid.length ? preview?.cells : refused.scope === scope && refused.cells;

  function tap(cell) {
    setRefused({});
    if (move.active) move.tap(cell);
    const through = view.plays.flatMap((each) => each.words).toReversed();
    const word = through.find(({ cells }) => cells.some((at) => sameCell(toCell(at), cell)));
    show(word);
  }

  const close = () => setMode(null);
  // The seat at this screen whose cards are wanted now, while they are behind the curtain.
  const hidden = actor === view.seat ? undefined : actor;
  const desk = () => {
    if (view.poll) return html`<${Poll} />`;
    if (hidden !== undefined || (!started && view.waiting.includes(view.seat))) {
      return html`<${Cover} seat=${hidden ?? view.seat} />`;
    }
    if (view.trade?.to === view.seat) return html`<${AnswerTrade} move=${move} />`;
    if (doing === "swap") return html`<${Swap} move=${move} onClose=${close} />`;
    if (doing === "trade") return html`<${Offer} move=${move} onClose=${close} />`;
    if (!mine) return html`<${Idle} move=${move} />`;
    return html`<${Turn} key=${scope} move=${move} preview=${preview} play=${play} onHover=${setHover}
      onMode=${(name) => setMode({ scope, name })} />`;
  };
  const news = !laid.length && view.story.at(-1);
  const over =
    shown && !laid.length
      ? html`<${WordCard} word=${shown} onClose=${() => show(null)} />`
      : news && html`<${News} key=${news} text=${news} />`;
  return html`<div class="m-layout">
    <section class="m-stage" ref=${stage} aria-label="Now" onKeyDown=${keys}
      data-keys=${move.active ? KEYS : undefined}>
      <${Heading} mine=${mine} />
      <${Felt} move=${move} preview=${preview} wrong=${wrong || []} hover=${hover} shown=${shown}
        onTap=${tap} over=${[over, move.active && html`<${Direction} move=${move} />`]} />
      <div class="m-desk g-stack g-tight">${desk()}</div>
    </section>
    <${Sheet} onShow=${show} />
  </div>`;
}

function News({ text }) {
  const { view } = useTable();
  const word = view.plays.at(-1)?.words[0];
  const plain = text.replace(/[\u2068\u2069]/g, "").toLowerCase();
  const about = word?.meaning && plain.includes(` makes “${word.spelling.toLowerCase()}”`);
  return html`<p class="m-news" aria-hidden="true">${text}
    ${about && html`${" "}<i>${word.said && `${word.said}: `}‘<bdi>${word.meaning}</bdi>’</i>`}</p>`;
}

function Heading({ mine }) {
  const { view, names } = useSeats();
  const { turn, players, poll, trade } = view;
  const opening = view.phase === "opening" && !poll;
  const seat = mine ? view.seat : (poll?.asker ?? view.waiting[0]);
  const name = html`<bdi>${players[seat].name}</bdi>`;
  const left = view.most_moves - turn.moves;
  const words = () => {
    if (poll) return html`${name} asks the table`;
    if (trade) return html`${name} is offered a trade`;
    if (opening && mine) return html`${name}, make your best word`;
    if (opening) return `Opening words: waiting for ${names(view.waiting)}`;
    if (!mine) return html`${name} is to play`;
    return html`${name}, ${turn.moves ? "make another word" : "make a word"}${" "}
      <small>${counted(left, "move")} left</small>`;
  };
  return html`<div class="g-row g-spread g-nowrap">
    <${Prompt} seat=${seat}>${words()}<//>
    <div class="g-row g-nowrap"><${HideCards} /><${Clock} /></div>
  </div>`;
}

function Cover({ seat }) {
  const { view, frame, submit, move } = useTable();
  const unstarted = view.phase === "opening" && !view.timed.includes(seat);
  const look = async () => {
    if (unstarted && !(await move(seat, { type: "look" }))) return;
    if (frame.curtained) submit({ type: "curtain", seat });
  };
  return html`<div class="g-curtain m-cover g-stack g-tight">
    <h3 tabindex="-1" data-landing>${frame.curtained ? "Pass the screen to" : "Ready,"} <bdi>${view.players[seat].name}</bdi></h3>
    <p>${unstarted && view.seconds ? `You will have ${view.seconds} seconds to make your best word.` : "Everyone else, look away."}</p>
    <${Button} look="primary" onClick=${look}>Show my cards<//>
  </div>`;
}

function Idle({ move }) {
  const { view, frame, move: make } = useTable();
  const offerer = view.trade && frame.seats.includes(view.turn.seat);
  const done = view.phase === "opening" && !view.pending.includes(view.seat);
  return html`
    ${offerer && html`<div><${Button} onClick=${() => make(view.turn.seat, { type: "decline" })}>Withdraw the offer<//></div>`}
    ${
      view.hand.length > 0 &&
      html`<div class="g-row g-spread"><${SideSwitch} move=${move} />
          <small>${done ? "The best word begins the game." : "Plan ahead: drag your cards to sort them."}</small></div>
        <${Crib} move=${move} />
        <${Hand} move=${move} />`
    }`;
}
