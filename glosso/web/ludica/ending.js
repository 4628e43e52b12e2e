// After the game: the winners, and the cards to go over again.

import { Tabs } from "../kit/controls.js";
import { NextGames } from "../kit/ending.js";
import { counted, html, listed, useState } from "../kit/ui.js";
import { Recap } from "../quiz/recap.js";
import { Board } from "./board.js";
import { does, Mascot, useGame } from "./parts.js";

export function Ending() {
  const { view, names } = useGame();
  const winners = view.winners.map((team) => view.teams[team]);
  const missed = view.past.filter((past) => !past.won);
  const [tab, setTab] = useState(missed.length ? "missed" : "all");
  const tabs = { missed: `To go over (${missed.length})`, all: `Every card (${view.past.length})` };
  const members = winners.flatMap((team) => team.members);
  const told = ({ team, won, face }) => {
    const { name, members } = view.teams[team];
    const by = members.length ? name : "a team that left";
    return { face, won, outcome: html`${won ? "Won" : "Missed"} by <bdi>${by}</bdi>` };
  };
  const headline =
    winners.length === 1
      ? `${does(winners[0], "win")}!`
      : winners.length
        ? `${listed(winners.map((team) => team.name))} share the win!`
        : "The game is over";
  return html`<div class="g-ending g-ludica-ending" data-phase="over">
    <header class="g-hero">
      <div class="g-row g-champions">${view.winners.map((team) => html`<${Mascot} team=${team} />`)}</div>
      <h2 tabindex="-1" data-landing>${headline}</h2>
      <p>${members.length > winners.length && `Well played, ${names(members)}. `}
        The table won ${view.past.length - missed.length} of ${counted(view.past.length, "card")}.</p>
    </header>
    <${NextGames} />
    <div class="g-ludica">
      <section class="g-stack g-tight" aria-label="The cards">
        <${Tabs} tabs=${tabs} current=${tab} onChoose=${setTab} label="Which cards" />
        <${Recap} label=${tabs[tab]} cards=${(tab === "missed" ? missed : view.past).map(told)} />
      </section>
      <${Board} />
    </div>
  </div>`;
}
