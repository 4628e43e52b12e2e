// Before a question: the last prize, a player's choices, the roll, and picking a category.

import { useTable } from "../kit/context.js";
import { Button, Chip } from "../kit/controls.js";
import { Prompt, useSeats } from "../kit/players.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, listed } from "../kit/ui.js";
import { tint } from "../quiz/card.js";
import { Die, RollButton } from "../quiz/die.js";
import { DieFaces } from "./cabinets.js";
import { ArtefactCard, CharacterCard, LEVELS, Portrait } from "./pieces.js";

export const nameOf = (view, seat = view.turn.seat) => html`<bdi>${view.players[seat].name}</bdi>`;

function Prize() {
  const { view } = useTable();
  if (!view.prize) return null;
  const { seat, how, holding } = view.prize;
  const { character, held } = view.players[seat];
  const odd = held.filter((each) => !each.matched).length;
  const verb = { won: "wins", traded: "trades for", stole: "steals" }[how];
  const worth = holding.matched
    ? `The ${holding.artefact.symbol} is one of ${character?.name}'s symbols, so it counts.`
    : [
        "No match, but three unmatched count as one.",
        "No match. Keep it: two can be traded for a new one, and three count as one.",
        "No match. Trade the pair before a roll, or wait for a third.",
      ][odd % 3];
  return html`<div class="g-prize" key=${holding.artefact.picture}>
    <${ArtefactCard} holding=${holding} />
    <p><b>${nameOf(view, seat)} ${verb} ${holding.artefact.name.replace("The", "the")}.</b>
      ${character && html`<br />${worth}`}</p>
  </div>`;
}

export function Rolling() {
  const { view, move, actor: seat } = useSeats();
  const mine = seat !== undefined;
  const { character } = view.players[view.turn.seat];
  return html`<${Prize} />
    <${Prompt}>${nameOf(view)}${mine ? ", it is your turn" : " is about to roll…"}<//>
    <div class="g-spotlight g-stack">
      ${character && !view.prize && !(mine && view.offers.characters.length > 1) && html`<${Portrait} character=${character} />`}
      ${mine && html`<${Characters} seat=${seat} /><${Level} seat=${seat} /><${Exchanges} seat=${seat} />`}
      ${mine && html`<div><${RollButton} onRoll=${() => move(seat, { type: "roll" })} /></div>`}
      <${DieFaces} />
    </div>`;
}

function Characters({ seat }) {
  const { view, move } = useTable();
  const { characters } = view.offers;
  if (characters.length < 2) return null;
  const own = view.players[seat].character;
  return html`<p>Choose your Character. Artefacts with its symbols will count.</p>
    <${Toolbar} label="Character" look="g-characters">
      ${characters.map(
        ([number, character]) =>
          html`<${CharacterCard} key=${number} character=${character} aria-pressed=${character.name === own.name}
            onClick=${() => move(seat, { type: "take-character", character: number })} />`,
      )}
    <//>`;
}

function Level({ seat }) {
  const { view, move } = useTable();
  const { level } = view.players[seat];
  const set = (to) => to !== level && move(seat, { type: "set-level", level: to });
  if (view.offers.fresh) {
    return html`<div class="g-row g-centre" role="group" aria-label="Level">
      <${Chip} chosen=${level === 1} onClick=${() => set(1)}>Ticklish: easier<//>
      <${Chip} chosen=${level === 2} onClick=${() => set(2)}>Tricksy: harder<//>
    </div>`;
  }
  return (
    view.offers.level &&
    html`<div><${Button} look="quiet" onClick=${() => set(3 - level)}>
      Too ${level === 1 ? "easy" : "hard"}? Change to ${LEVELS[3 - level]}
      <small>Only once, in your first five turns</small><//></div>`
  );
}

function Exchanges({ seat }) {
  const { view, move } = useTable();
  const { trade, victims } = view.offers;
  if (!trade && !victims.length) return null;
  const breaksTrio = view.players[seat].held.filter((each) => !each.matched).length % 3 !== 2;
  return html`<p>You may first give up two unmatched Artefacts.
      ${breaksTrio && " That would break up three that count as one."}</p>
    <div class="g-row g-centre">
      ${trade && html`<${Button} onClick=${() => move(seat, { type: "trade" })}>Trade them for a new one<//>`}
      ${victims.map(
        (victim) =>
          html`<${Button} onClick=${() => move(seat, { type: "steal", victim })}>
            Steal one from ${nameOf(view, victim)}, unseen<//>`,
      )}
    </div>`;
}

export function Picking() {
  const { view, move, actor: seat } = useSeats();
  const player = view.players[view.turn.seat];
  const rivals = view.waiting.map((each) => view.players[each].name);
  const deciding = view.stage === "decider";
  return html`<${Prize} />
    <${Prompt}>${nameOf(view)} ${deciding ? "faces the Decider!" : "rolls Player's Choice"}<//>
    <div class="g-spotlight g-stack">
      ${!deciding && html`<div class="g-big-die"><${Die} pips=${0} rolling /></div>`}
      <p>${
        deciding
          ? html`One right answer wins the game. <b>${listed(rivals)}</b>${" "}
              ${rivals.length > 1 ? "agree on" : "chooses"} the category.`
          : seat === undefined
            ? html`${nameOf(view)} is choosing a category…`
            : "Choose any category."
      }</p>
      <div class="g-categories">
        ${view.categories.map((name, category) => {
          const [right, asked] = player.record[category];
          const open = view.open_categories.includes(category);
          return html`<button type="button" class="g-category ${tint(category)}"
            disabled=${seat === undefined || !open}
            onClick=${() => move(seat, { type: "pick-category", category })}>
            <${Die} pips=${category + 1} /><b>${name}</b>
            <small>${!open ? "No new questions" : asked ? `${right} right of ${asked}` : "Not yet tried"}</small>
          </button>`;
        })}
      </div>
    </div>`;
}
