// The host's lobby: who can reach the table, the links, and who has sat down.

import { useTable } from "../kit/context.js";
import { Button, Chip, Confirm, SayBox } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { counted, html, useEffect, useRef, useState } from "../kit/ui.js";
import { LinkCard, relayUrl } from "./link-card.js";

/** One that was `asked` for takes the focus. */
export function Lobby({ asked, onClose }) {
  const { frame, submit } = useTable();
  const { lobby } = frame;
  const [shown, show] = useState("room");
  const heading = useRef(null);
  useEffect(() => {
    if (asked) heading.current?.focus({ preventScroll: true });
  }, [lobby.shared]);
  if (!lobby.shared) return html`<section class="g-lobby"><${ReachPicker} /></section>`;

  const links = [
    {
      ...lobby.room,
      title: "Join the game",
      about: "Point your phone’s camera at the code, and open its link.",
    },
    { ...lobby.watch, title: "Projector", about: "It shows no secrets, and makes no moves." },
    {
      ...lobby.host,
      title: "Host",
      about: "Your controls, even while a cell runs. Keep it private.",
    },
    ...lobby.tables.flat().map((seat) => ({
      ...seat,
      title: seat.name,
      about: "It shows this seat’s cards. Team-mates can share it.",
    })),
  ];
  const current = links.find(({ door }) => door === shown) ?? links[0];
  const chip = (door, ...label) =>
    html`<${Chip} key=${door} chosen=${door === current.door} onClick=${() => show(door)}>${label}<//>`;
  const many = lobby.tables.length > 1;
  const playing = !frame.next.length;
  const free = lobby.tables.flat().filter((seat) => seat.free).length;
  const ownScreen = frame.notebook && !frame.overlooked;
  const then = (type) => () => submit({ type }).then((done) => done && onClose());

  return html`<section class="g-lobby" aria-label="Lobby">
    <${LinkCard} key=${current.door} ...${current} joined=${joined(lobby.tables.flat())} />
    <div class="g-stack">
      <h2 tabindex="-1" data-landing aria-live="polite" ref=${heading}>${joined(lobby.tables.flat())}</h2>
      ${!many && html`<${Seats} table=${0} chip=${chip} />`}
      <div class="g-row">
        <${Button} look=${(lobby.network || lobby.url) && "primary"} onClick=${onClose}>
          To the ${many ? "tables" : "table"}<//>
        ${
          playing &&
          free > 0 &&
          html`${
            free < lobby.tables.flat().length &&
            html`<${Confirm} label="Start without ${counted(free, "empty seat")}"
              sure="Press again to remove them" onConfirm=${then("remove-seats")} />`
          }
            <${Confirm} label="Fill with computers" sure="Press again to seat them"
              onConfirm=${then("fill-seats")} />`
        }
      </div>
      ${playing && free > 0 && ownScreen && html`<p class="g-small">Whoever has no phone can keep a free seat, and play on this screen.</p>`}
      ${
        many &&
        lobby.tables.map(
          (seats, table) =>
            html`<details class="g-lobby-table">
              <summary>Table ${table + 1} <small>${joined(seats)}</small></summary>
              <${Seats} table=${table} chip=${chip} />
            </details>`,
        )
      }
      <${ReachPicker} />
      <${Toolbar} label="Show the link for">
        <h3>Show the link for</h3>
        ${chip(lobby.room.door, "Everyone")}${chip(lobby.watch.door, "Projector")}
        ${chip(lobby.host.door, "Host")}
        ${ownScreen && html`<${Confirm} label="Stop sharing" sure="Disconnect everyone?" onConfirm=${then("stop-sharing")} />`}
      <//>
    </div>
  </section>`;
}

function joined(seats) {
  const people = seats.filter((seat) => !seat.computer);
  return `${people.filter((seat) => !seat.free).length} of ${people.length} joined`;
}

/** Each seat's chip shows its own link. */
function Seats({ table, chip }) {
  const { frame, view, submit } = useTable();
  const seats = frame.lobby.tables[table];
  const roomy = !frame.next.length && seats.length < (view?.most_seats ?? Infinity);
  return html`<${Toolbar} label="Seats at table ${table + 1}">
    ${seats.map((seat) =>
      chip(seat.door, html`<bdi>${seat.name}</bdi>`, html`<small>${presence(seat)}</small>`),
    )}
    ${roomy && html`<${Button} look="quiet" onClick=${() => submit({ type: "add-seat", table })}>+ Another seat<//>`}
  <//>`;
}

function presence({ computer, free, devices }) {
  if (computer) return "computer";
  if (free) return "free";
  return devices > 1 ? `✓ ${devices} devices` : devices ? "✓ here" : "away";
}

function ReachPicker() {
  const { frame, submit } = useTable();
  const { shared, network, url, port, who } = frame.lobby;
  const [asking, ask] = useState(false);
  const hub = relayUrl(frame);
  const current = shared && (url ? (url === hub ? "hub" : "url") : network ? "network" : "here");
  const share = (reach) => {
    ask(false);
    return submit({ type: "share", ...reach });
  };
  const choice = (name, label, onClick) =>
    html`<${Chip} chosen=${name === (asking ? "url" : current)} onClick=${onClick}>${label}<//>`;
  return html`<div class="g-stack g-tight" role="group" aria-label="Who can connect">
    <h3>Where are the players?</h3>
    <${Toolbar} label="Where are the players?">
      ${choice("here", "On this computer", () => share({}))}
      ${hub && choice("hub", "Anywhere, through this Jupyter server", () => share({ url: hub }))}
      ${choice("network", "On the same Wi-Fi", () => share({ network: true }))}
      ${shared && choice("url", "Far away", () => ask(true))}
    <//>
    ${
      asking &&
      html`<p class="g-small">Point a tunnel or reverse proxy at port ${port} of this computer, and
          give its public address.</p>
        <${SayBox} label="https://…" button="Use it" onSubmit=${(text) => share({ url: text })} />`
    }
    ${shared && html`<p class="g-small" role="status">${who}</p>`}
    ${current === "network" && html`<${WifiHelp} share=${share} />`}
  </div>`;
}

function WifiHelp({ share }) {
  const { address, addresses } = useTable().frame.lobby;
  const use = (other) => () => share({ network: true, address: other });
  return html`<details>
    <summary>A phone cannot open the link?</summary>
    <div class="g-stack g-tight">
      <ul class="g-wifi-help">
        <li>Put it on the same Wi-Fi as this computer, with any VPN off.</li>
        <li>If this computer’s firewall asks about Python, allow it.</li>
        <li>Campus, hotel and guest networks often keep devices apart. Put this computer and the
          phones on one phone’s hotspot, then press <b>Renew the code</b>.</li>
      </ul>
      <div class="g-row">
        <${Button} onClick=${use(address)}>Renew the code<//>
        ${addresses.length > 1 && html`<small>Or try another address:</small>`}
        ${
          addresses.length > 1 &&
          addresses.map(
            (other) =>
              html`<${Chip} chosen=${other === address} onClick=${use(other)}>${other}<//>`,
          )
        }
      </div>
    </div>
  </details>`;
}
