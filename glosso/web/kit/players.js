// Who is at the table and whose move it is, the curtain between them, and the host's list of seats.

import { useTable } from "./context.js";
import { Button, Confirm, SayBox } from "./controls.js";
import { classes, html, listed } from "./ui.js";

/** The table, with who plays on this screen. */
export function useSeats() {
  const table = useTable();
  const { view, frame } = table;
  const here = (seats) => seats.find((seat) => frame.seats.includes(seat));
  return {
    ...table,
    /** The first of these seats that plays on this screen. */
    here,
    /** The seat, if any, whose move this screen may make. */
    actor: here(view.waiting),
    names: (seats) => listed(seats.map((seat) => view.players[seat].name)),
  };
}

export function Avatar({ seat }) {
  const { name, computer } = useTable().view.players[seat];
  const number = name.match(/^(?:Player|Computer) (\d+)$/)?.[1];
  const initial = number ? name[0] + number : [...name][0].toUpperCase();
  return html`<span class=${classes("g-avatar", `g-seat-${seat % 8}`, computer && "g-computer")}
    aria-hidden="true">${initial}</span>`;
}

/** A scene's heading, which says what a seat is to do. It is that of the turn, unless given. */
export function Prompt({ seat, children }) {
  const { turn } = useTable().view;
  return html`<h2 class="g-prompt" tabindex="-1" data-landing>
    <${Avatar} seat=${seat ?? turn.seat} /><span>${children}</span></h2>`;
}

/** Says for whom the table waits, unless `children` say more. */
export function Waiting({ children }) {
  const { view, names } = useSeats();
  return html`<p class="g-waiting">${children || `Waiting for ${names(view.waiting)}…`}</p>`;
}

/** `detail` gives a few words on a player, such as their cards or score. */
export function PlayerStrip({ current, detail }) {
  const { view, frame } = useTable();
  return html`<ul class="g-players" aria-label="Players">
    ${view.players.map(
      (player, seat) =>
        !player.left &&
        html`<li aria-current=${seat === current}>
          <${Avatar} seat=${seat} />
          <span><bdi>${player.name}</bdi>${seat === frame.guest?.seat && " (you)"}<small>${detail(player)}</small></span>
        </li>`,
    )}
  </ul>`;
}

export function Curtain({ seat, children }) {
  const { view, submit } = useTable();
  const { name } = view.players[seat];
  return html`<div class="g-curtain g-stack">
    <div class="g-backs" aria-hidden="true"><i /><i /><i /></div>
    <h2 tabindex="-1" data-landing>Pass the screen to <bdi>${name}</bdi></h2>
    <p>Everyone else, look away.</p>
    <${Button} look="primary" onClick=${() => submit({ type: "curtain", seat })}>
      Show my cards<//>
    ${children}
  </div>`;
}

/** On a shared screen that is showing someone's secrets, it draws the curtain again. */
export function HideCards({ children = "Hide" }) {
  const { view, frame, submit } = useTable();
  if (!frame.curtained || view.seat === null) return null;
  return html`<${Button} look="quiet" onClick=${() => submit({ type: "curtain" })}>${children}<//>`;
}

export function SeatManager() {
  const { view, move } = useTable();
  const host = (action) => move(null, action, { timeless: action.type !== "skip" });
  const seated = view.players.filter((player) => !player.left).length;
  return html`<div class="g-stack">
    ${view.players.map(
      ({ name, computer, left }, seat) =>
        !left &&
        html`<div key=${seat} class="g-saved" role="group" aria-label=${name}>
          <span class="g-row g-nowrap"><${Avatar} seat=${seat} /><bdi>${name}</bdi></span>
          <span class="g-row">
            ${
              view.waiting.includes(seat) &&
              html`<${Button} look="quiet" onClick=${() => host({ type: "skip", seat })}>Skip<//>`
            }
            <${Button} look="quiet"
              onClick=${() => host({ type: "hand-over", seat, computer: !computer })}>
              ${computer ? "Give to a person" : "Give to a computer"}<//>
            <${Confirm} label="Leave" sure="Leave for good?"
              onConfirm=${() => host({ type: "leave", seat })} />
          </span>
        </div>`,
    )}
    ${
      seated < view.most_seats &&
      html`<${SayBox} label="A newcomer's name" button="Join" maxLength="24"
          onSubmit=${(name) => host({ type: "join", name })} />
        <div><${Button} onClick=${() => host({ type: "join", computer: true })}>
          Add a computer player<//></div>`
    }
  </div>`;
}
