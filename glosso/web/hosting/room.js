// Behind the room's link: give a name and take a free seat.

import { useTable } from "../kit/context.js";
import { Button, Steps, TextBox } from "../kit/controls.js";
import { recall, remember } from "../kit/storage.js";
import { html, listed, useState } from "../kit/ui.js";

const isOpen = (seat) => seat.free && seat.nameless;

/** Where a browser keeps the seat that it took among these tables. Any of their tokens finds it. */
const seatKey = (token) => `seat ${token.split(".")[0]}`;

/** So that the room offers no way back to a seat whose link has stopped working. */
export function forgetSeat(token) {
  if (recall(seatKey(token)) === token) remember(seatKey(token), null);
}

export function Room() {
  const { frame, link, setNotice } = useTable();
  const { title, steps, tables } = frame.room;
  const [name, setName] = useState(recall("name") ?? "");
  const [sitting, setSitting] = useState(false);
  const key = seatKey(location.hash.slice(1));
  const [earlier] = useState(recall(key));
  const enter = (token) => location.replace(`#${token}`);
  const sit = async (wish) => {
    setSitting(true);
    try {
      const token = await link.request({ type: "claim", ...wish, key: link.token() });
      remember(key, token);
      enter(token);
    } catch (refusal) {
      setNotice(refusal.message);
      setSitting(false);
    }
  };
  const join = (event) => {
    event.preventDefault();
    remember("name", name);
    sit({ table: Number(event.submitter.value), name });
  };
  const many = tables.length > 1;
  // Enter sends a form by its first button, which in a class would seat everyone at table 1.
  const onKeyDown = (event) => {
    if (!many || event.key !== "Enter") return;
    event.preventDefault();
    event.target.form.querySelector("button:enabled")?.focus();
  };
  const seats = tables.flat();
  const offer = { many, sitting, sit, look: !earlier && "primary" };

  return html`<header class="g-hero"><h1 tabindex="-1" data-landing>${title}</h1>
      <p>${earlier ? "Welcome back." : "Take a seat."}</p></header>
    <div class="g-room g-stack">
      ${earlier && html`<${Button} look="primary" onClick=${() => enter(earlier)}>Back to my seat<//>`}
      <form class="g-stack" onSubmit=${join}>
        ${
          seats.some(isOpen) &&
          html`<${TextBox} label="Your name" value=${name} onText=${setName} onKeyDown=${onKeyDown}
            required pattern=".*\\S.*" maxlength="24" autocapitalize="words" />`
        }
        ${tables.map((seats, table) => html`<${TableOffer} table=${table} seats=${seats} ...${offer} />`)}
      </form>
      ${
        !earlier &&
        !seats.some((seat) => seat.free) &&
        html`<p>Every seat is taken. Ask the host to press <b>Phones</b>: there they can add a seat,
          or show the code for yours if you have changed phones.</p>`
      }
      <h2>How it goes</h2>
      <${Steps} steps=${steps} />
    </div>`;
}

/** One button for all the seats that are kept for nobody, and one for each that has a name. */
function TableOffer({ table, seats, many, sitting, sit, look }) {
  const open = seats.filter(isOpen).length;
  const seated = seats.filter((seat) => !seat.free).map((seat) => seat.name);
  return html`<div class="g-stack g-tight" role="group" aria-label="Table ${table + 1}">
    ${
      open > 0
        ? html`<${Button} type="submit" value=${table} look=${look} disabled=${sitting}>
            ${many ? `Join table ${table + 1} (${open} free)` : "Join"}<//>`
        : many && html`<h2>Table ${table + 1}</h2>`
    }
    ${seats
      .filter((seat) => seat.free && !seat.nameless)
      .map(
        ({ seat, name }) =>
          html`<${Button} key=${seat} look=${look} disabled=${sitting} onClick=${() => sit({ table, seat })}>
            I am <bdi>${name}</bdi><//>`,
      )}
    ${seated.length > 0 && html`<p class="g-small">At the table: ${listed(seated)}</p>`}
  </div>`;
}
