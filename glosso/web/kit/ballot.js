import { useTable } from "./context.js";
import { Button } from "./controls.js";
import { html, listed } from "./ui.js";

/** Votes for the seats at this screen: one tap if they agree, or each their own. */
export function Ballot({ waiting, aye, no, vetoed }) {
  const { view, frame, submit, moveRequest } = useTable();
  const here = waiting.filter((seat) => frame.seats.includes(seat));
  const name = (seat) => view.players[seat].name;
  const cast = (seats, inFavour) => {
    const voters = vetoed && !inFavour ? seats.slice(0, 1) : seats;
    submit(...voters.map((seat) => moveRequest(seat, { type: "vote", aye: inFavour })));
  };
  if (!here.length) return html`<p class="g-waiting">Waiting for ${listed(waiting.map(name))}…</p>`;
  return html`<div class="g-stack g-tight">
    ${!frame.guest && html`<p class="g-small">${listed(here.map(name))} ${here.length > 1 ? "decide" : "decides"}.</p>`}
    <div class="g-row g-centre">
      <${Button} look="primary" onClick=${() => cast(here, true)}>${aye}<//>
      <${Button} onClick=${() => cast(here, false)}>${no}<//>
    </div>
    ${
      here.length > 1 &&
      html`<details><summary>We disagree: vote one by one</summary>
        ${here.map(
          (seat) =>
            html`<div key=${seat} class="g-saved" role="group" aria-label=${name(seat)}>
              <bdi>${name(seat)}</bdi>
              <span class="g-row">
                <${Button} onClick=${() => cast([seat], true)}>Yes<//>
                <${Button} onClick=${() => cast([seat], false)}>No<//>
              </span>
            </div>`,
        )}
      </details>`
    }
  </div>`;
}
