// What sharing adds to any game's screen: the host's buttons, the lobby, and a guest's own seat.

import { useTable } from "../kit/context.js";
import { Button, Dialog, SayBox, Verdict } from "../kit/controls.js";
import { html, useEffect, useState } from "../kit/ui.js";
import { Address, Code } from "./link-card.js";
import { Lobby } from "./lobby.js";

const IN_RECESS = "The host is setting up the next game. Keep this page open.";
const SHARED_LIVE =
  "This notebook is shared live: everyone in it sees this screen and its links, and can read the " +
  "kernel. So it shows only the public table. Each player opens a seat's link, under Phones, to " +
  "see their own cards.";

/** The lobby stands in for the game. Unasked, it stays until those who were expected have sat. */
export function useLobby() {
  const { frame, submit } = useTable();
  const { lobby } = frame;
  const [chosen, choose] = useState(null);
  const [expecting] = useState(lobby?.expecting && frame.looking === undefined);
  const awaited = expecting && lobby.tables?.flat().some((seat) => seat.free);
  const open = Boolean(lobby) && (chosen ?? awaited);
  const toggle = () => {
    if (!open && !lobby.shared) submit({ type: "share" });
    choose(!open);
  };
  return {
    open,
    button:
      lobby &&
      html`<${Button} look="quiet" aria-expanded=${Boolean(open)} onClick=${toggle}>Phones<//>`,
    screen: open && html`<${Lobby} asked=${chosen} onClose=${() => choose(false)} />`,
  };
}

export function PauseButton({ paused, label = "" }) {
  const { submit } = useTable();
  return html`<${Button} onClick=${() => submit({ type: "pause", paused: !paused })}>
    ${paused ? "Resume" : "Pause"}${label}<//>`;
}

function Onlookers() {
  const { frame, submit } = useTable();
  if (!frame.overlooked) return null;
  return html`<div class="g-banner" role="status">
    <${Verdict} mood="note">${SHARED_LIVE}<//>
    <${Button} look="quiet" onClick=${() => submit({ type: "nobody-else" })}>Nobody else is here<//>
  </div>`;
}

export function Banners() {
  const { frame, submit } = useTable();
  return html`
    ${
      frame.looking !== undefined &&
      html`<div class="g-banner"><b>Table ${frame.looking + 1}</b>
        <${Button} look="quiet" onClick=${() => submit({ type: "look" })}>← All tables<//></div>`
    }
    <${Onlookers} />
    ${frame.trouble && html`<div class="g-banner" role="alert"><${Verdict} mood="bad">${frame.trouble}<//></div>`}
    ${
      frame.recess &&
      html`<div class="g-banner" role="status"><${Verdict} mood="note">${IN_RECESS}<//></div>`
    }
    ${
      frame.paused &&
      !frame.recess &&
      html`<div class="g-banner" role="status"><${Verdict} mood="note">The host has paused the game.<//>
        ${frame.host && html`<${PauseButton} paused />`}</div>`
    }
    ${Number.isInteger(frame.guest?.seat) && html`<${OwnSeat} />`}`;
}

function OwnSeat() {
  const { frame, view } = useTable();
  const { seat } = frame.guest;
  const { name, computer, left } = view.players[seat];
  const wanted = view.waiting.includes(seat) && !computer;
  useEffect(() => {
    document.title = `${wanted ? "● Your move · " : ""}${name} · Glosso`;
    if (wanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }, [wanted, name]);
  if (left || computer) {
    const news = left ? "You have left this game" : "A computer is playing your seat";
    return html`<div class="g-banner"><${Verdict} mood="note">${news}, so you are watching.<//></div>`;
  }
  return (
    frame.guest.nameless &&
    html`<div class="g-banner"><${NameBox} label="Your name" button="That's me" /></div>`
  );
}

function NameBox(words) {
  const { submit } = useTable();
  return html`<${SayBox} ...${words} maxLength="24"
    onSubmit=${(name) => submit({ type: "name", name })} />`;
}

/** For a game's menu. */
export function SeatSettings() {
  const { frame, link, setNotice } = useTable();
  const [own, setOwn] = useState(null);
  if (!Number.isInteger(frame.guest?.seat)) return null;
  const fetchLink = () =>
    link.request({ type: "own-link" }).then(setOwn, (refusal) => setNotice(refusal.message));
  return html`<${NameBox} label="Another name" button="Rename me" />
    <div><${Button} onClick=${fetchLink}>Add a team-mate's device<//></div>
    ${
      own &&
      html`<${Dialog} title="Your seat" onClose=${() => setOwn(null)}>
        <div class="g-link-card g-stack g-tight">
          <${Code} rows=${own.qr} label="your seat" />
          <p class="g-small">Whoever opens this sees your cards and plays your seat.</p>
          <${Address} url=${own.url} label="Your seat's link" />
        </div><//>`
    }`;
}
