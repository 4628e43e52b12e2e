// Chooses what the stage shows, so that it is always plain who does what next.

import { useDraft, useTable } from "../kit/context.js";
import { Button, Tabs } from "../kit/controls.js";
import { Curtain, HideCards, Prompt } from "../kit/players.js";
import { html } from "../kit/ui.js";
import { Challenges } from "./challenges.js";
import { Coin } from "./coin.js";
import { CardCatalogue, Hand, IdleHand, Search } from "./hand.js";
import { Proposal } from "./proposal.js";
import { Story } from "./records.js";
import { Showing } from "./showing.js";
import { Telling } from "./telling.js";
import { Translate } from "./translate.js";

export function Stage() {
  const { view, frame } = useTable();
  if (view.poll && view.poll.matter !== "translation") return html`<${Proposal} />`;
  if (view.telling) return html`<${Telling} />`;
  if (view.showing) return html`<${Showing} />`;
  if (view.seat !== view.turn.seat) {
    return html`<${Challenges} />
      ${
        frame.seats.includes(view.turn.seat)
          ? html`<${Curtain} seat=${view.turn.seat}><${Story} last=${3} /><//>`
          : html`<${Watching} />`
      }`;
  }
  return view.settings.lexicographer
    ? html`<${Desk} />`
    : html`<${Turn} key=${view.turn.number} />`;
}

function Watching() {
  const { view } = useTable();
  const { seat, phase, coined } = view.turn;
  const speaking = coined ? "may now translate" : "is thinking of a word";
  const doing = phase === "speak" ? speaking : "is choosing a card";
  return html`
    <${Prompt}><bdi>${view.players[seat].name}</bdi> ${doing}…<//>
    <${Story} last=${4} />
    ${view.secrets && html`<${IdleHand} />`}`;
}

function Turn() {
  const { view, move } = useTable();
  const { turn, board, targets } = view;
  const [wanted, setWanted] = useDraft("speech", null);
  const mayCoin = !turn.coined && !board.no_words;
  const mayTranslate = targets.length > 0 && board.words.length > 0;
  const ready = targets.some((t) => (t === "group" ? view.group : view.secrets.challenge).ready);
  const preferred = wanted ?? (ready ? "translate" : "coin");
  const translating = mayTranslate && (preferred === "translate" || turn.coined);
  const step = turn.phase !== "speak" ? turn.phase : translating ? "translate" : mayCoin && "coin";
  const prompt = {
    play: view.secrets.may_discard ? "no card fits: discard one" : "play a card",
    search: `take a card from the ${turn.searched}`,
    coin: "coin a word",
    translate: "translate a challenge",
  }[step];

  return html`
    <div class="g-row g-spread g-nowrap">
      <${Prompt}><bdi>${view.players[turn.seat].name}</bdi>, ${prompt ?? "that is all for now"}<//>
      <${HideCards} />
    </div>
    ${step !== "translate" && html`<${Challenges} brief=${step === "coin"} />`}
    ${step === "play" && html`<${Hand} />`}
    ${step === "search" && html`<${Search} />`}
    ${step === "coin" && html`<${Coin} />`}
    ${step === "translate" && html`<${Translate} />`}
    ${!step && html`<p>${board.no_words}</p>`}
    ${
      turn.phase === "speak" &&
      html`<div class="g-row g-footer">
        ${step === "coin" && mayTranslate && html`<${Button} look="quiet" onClick=${() => setWanted("translate")}>Translate a challenge<//>`}
        ${step === "translate" && mayCoin && html`<${Button} look="quiet" onClick=${() => setWanted("coin")}>Coin a word first<//>`}
        <${Button} look=${step ? "quiet" : "primary"}
          onClick=${() => move(turn.seat, { type: "end-turn" })}>End my turn<//>
      </div>`
    }`;
}

/** The lexicographer's stage: no turns, only things to record. */
function Desk() {
  const { view } = useTable();
  const [chosen, setTab] = useDraft("desk", null);
  const tab = chosen ?? "card";
  const tabs = { card: "A card", word: "A word", sentence: "A sentence" };
  return html`
    <h2 class="g-prompt" tabindex="-1" data-landing>What happened at the table?</h2>
    <${Tabs} tabs=${tabs} current=${tab} onChoose=${setTab} label="Record" />
    ${tab === "card" && html`<${CardCatalogue} />`}
    ${tab === "word" && (view.board.no_words ? html`<p>${view.board.no_words}</p>` : html`<${Coin} />`)}
    ${tab === "sentence" && html`<${Translate} />`}`;
}
