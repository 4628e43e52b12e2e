// The buttons in a game's bar: the rules, and what is done now and then.

import { PauseButton, SeatSettings } from "../hosting/bar.js";
import { useTable } from "./context.js";
import { Button, Confirm, Dialog } from "./controls.js";
import { SeatManager } from "./players.js";
import { html, useState } from "./ui.js";

/** `Rules` and `More` fill the two dialogs. `children` are further buttons. */
export function GameMenu({ Rules, More = TableMenu, children }) {
  const { frame, root } = useTable();
  const [open, setOpen] = useState(null);
  const close = () => setOpen(null);
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.current.requestFullscreen();
  return html`<div class="g-row g-nowrap g-menu" role="group" aria-label="Menu">
    ${children}
    <${Button} look="quiet" onClick=${() => setOpen("rules")}>Rules<//>
    <${Button} look="quiet" onClick=${() => setOpen("table")}>More<//>
    ${
      document.fullscreenEnabled &&
      !frame.guest &&
      html`<${Button} look="quiet" aria-label="Full screen" title="Full screen" onClick=${fill}>
        <svg class="g-icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" /></svg><//>`
    }
    ${open === "rules" && html`<${Dialog} title="How to play" onClose=${close}><${Rules} /><//>`}
    ${open === "table" && html`<${Dialog} title="The table" onClose=${close}><${More} close=${close} /><//>`}
  </div>`;
}

/** For a game whose view has `winners`, null until it is over. `onStop` is its own way to end. */
export function TableMenu({ close, seatless, onStop, children }) {
  const { view, frame, move } = useTable();
  const playing = view.winners === null;
  const hosting = frame.host && playing;
  const stop = () => (onStop?.() ?? move(null, { type: "stop" }, { timeless: true })).then(close);
  return html`
    ${hosting && !seatless && html`<${SeatManager} />`}
    <${SeatSettings} />
    ${children}
    ${frame.files && html`<p class="g-small">Every move is saved in <code>${frame.files[0]}</code>.</p>`}
    <div class="g-row">
      ${hosting && html`<${PauseButton} paused=${frame.paused} />`}
      ${playing && (hosting || onStop) && html`<${Confirm} label="End the game" sure="End it now?" onConfirm=${stop} />`}
      <${PutAway} look="quiet">Put it away, and start another<//>
    </div>`;
}

/** Leads back to the set-up screen, where there is one. */
export function PutAway({ look, children }) {
  const { frame, submit } = useTable();
  if (!frame.notebook || frame.looking !== undefined) return null;
  return html`<${Button} look=${look} onClick=${() => submit({ type: "put-away" })}>${children}<//>`;
}
