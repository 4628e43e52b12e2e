// What every scene needs: names, who is at this screen, the heading and the card.

import { Clock } from "../kit/clock.js";
import { useTable } from "../kit/context.js";
import { Button, Picture } from "../kit/controls.js";
import { useSeats } from "../kit/players.js";
import { html, listed } from "../kit/ui.js";
import { QuestionCard, tint } from "../quiz/card.js";
import { Die } from "../quiz/die.js";

export const LEVELS = { 1: "Beginner", 2: "Intermediate" };
const MASCOTS = ["🦉", "🦊", "🐝", "🐋"];

export function useGame() {
  const table = useSeats();
  const { view, frame } = table;
  return {
    ...table,
    /** Who speaks for the whole table here: a seat, null for the host, or undefined. */
    anyone: frame.seats[0] ?? (frame.host ? null : undefined),
    /** Whether a shared screen is showing a secret. */
    lifted: Boolean(frame.curtained) && view.seat !== null,
    team: view.teams[view.turn.team],
  };
}

/** A team is "they", and a lone player "he" or "she". */
export const does = (team, verb) => `${team.name} ${verb}${team.members.length > 1 ? "" : "s"}`;

export function Mascot({ team }) {
  return html`<span class="g-mascot" aria-hidden="true"><${Picture} emoji=${MASCOTS[team]} /></span>`;
}

export function Heading({ children, detail }) {
  const { view } = useTable();
  return html`<div class="g-turn-heading">
    <${Mascot} team=${view.turn.team} />
    <div><h2 tabindex="-1" data-landing>${children}</h2>${detail && html`<p>${detail}</p>`}</div>
    <${Clock} prelude=${view.turn.phase === "think"} />
  </div>`;
}

/** The die as it fell, and the card of its colour. */
export function Card({ children }) {
  const { view, team } = useGame();
  const { face, turn, categories } = view;
  const again = [...new Set(turn.rolls.slice(0, -1))].map((colour) => categories[colour]);
  const title = html`<${Die} key=${turn.number} pips=${face.category + 1} colour=${tint(face.category)} rolling />
    ${categories[face.category]}`;
  return html`
    ${
      face.way === null &&
      again.length > 0 &&
      html`<p class="g-small">Rolled again past ${listed(again)}: won already.</p>`
    }
    ${face.way === null && face.level !== team.level && html`<p class="g-small">This colour has no new card at level ${team.level}.</p>`}
    <div class="g-level-${face.level}">
      <${QuestionCard} key=${turn.number} face=${face} title=${title} label=${LEVELS[face.level]}>
        ${children}<//>
    </div>`;
}

export function GiveUp() {
  const { team, here, move } = useGame();
  const seat = here(team.members);
  if (seat === undefined) return null;
  return html`<${Button} look="quiet" onClick=${() => move(seat, { type: "pass" })}>Give up<//>`;
}
