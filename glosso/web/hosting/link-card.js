// A link as a QR code, with ways to copy, open and revoke it.

import { useTable } from "../kit/context.js";
import { Button, Confirm, Copy, Dialog } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useEffect, useRef, useState } from "../kit/ui.js";

const MARGIN = 4;

/** Where this Jupyter server admits guests, if it does. Only the browser knows its address. */
export const relayUrl = ({ lobby, notebook }) =>
  lobby.relay && notebook && new URL(lobby.relay, location.href).href;

export function Code({ rows, label }) {
  const size = (rows?.length ?? 33) + 2 * MARGIN;
  const runs = (rows ?? []).flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index + MARGIN} ${y + MARGIN}h${run[0].length}v1h-${run[0].length}z`,
    ),
  );
  return html`<svg class="g-code" viewBox="0 0 ${size} ${size}" role="img"
    aria-label="QR code: ${label}" shape-rendering="crispEdges"><path d=${runs.join("")} /></svg>`;
}

export function Address({ url, label, children }) {
  const box = useRef(null);
  return html`<input class="g-input g-address" readonly value=${url} ref=${box} aria-label=${label}
      onFocus=${(event) => event.target.select()} />
    <${Toolbar} label="This link" look="g-row g-centre">
      <${Copy} text=${url} select=${() => box.current.select()} />
      ${children}
    <//>`;
}

export function LinkCard({ door, url, title, about, joined }) {
  const { frame, link, submit, setNotice } = useTable();
  const [code, setCode] = useState({});
  const [large, enlarge] = useState(false);
  const reachable = Boolean(frame.lobby.network || frame.lobby.url);
  const hub = relayUrl(frame);
  const wider = hub ? { url: hub } : { network: true };
  useEffect(() => {
    link.request({ type: "show-code", door }).then(
      (rows) => setCode({ url, rows }),
      (refusal) => setNotice(refusal.message),
    );
  }, [url]);
  const drawn = html`<${Code} rows=${code.url === url ? code.rows : null} label=${title} />`;
  return html`<div class="g-link-card g-stack g-tight" role="group" aria-label=${title}>
    <h2><bdi>${title}</bdi></h2>
    ${
      reachable
        ? html`${drawn}<p class="g-small">${about}</p>`
        : html`<div class="g-no-code g-panel g-stack">
            <p>Phones cannot reach this computer yet.</p>
            <${Button} look="primary" onClick=${() => submit({ type: "share", ...wider })}>
              ${hub ? "Let guests join" : "Let phones on this Wi-Fi join"}<//>
          </div>`
    }
    ${
      large &&
      html`<${Dialog} title="${title}: ${joined}" onClose=${() => enlarge(false)}>
        <div class="g-large-code">${drawn}</div><//>`
    }
    <${Address} url=${url} label="Link: ${title}">
      ${reachable && html`<${Button} look="quiet" onClick=${() => enlarge(true)}>Enlarge<//>`}
      <a class="g-button g-quiet" href=${url} target="_blank" rel="noreferrer">Open</a>
      <${Confirm} key=${url} label="Revoke" sure="Shut its users out?"
        onConfirm=${() => submit({ type: "revoke", door })} />
    <//>
  </div>`;
}
