// Before a game: who plays, with which options, or which saved game goes on.

import { useTable } from "./context.js";
import { Button, Chip, Confirm, Steps, TextBox, Verdict } from "./controls.js";
import { Toolbar } from "./toolbar.js";
import { counted, html, listed, useEffect, useRef, useState } from "./ui.js";

const offersLanguages = (option) => Object.keys(option.languages ?? {}).length > 0;

const NOBODY_YET = [{ name: "" }, { name: "" }];
const MOST_COUNTED = 10;

export function SetUp() {
  const { frame, submit } = useTable();
  const { setup } = frame;
  const [players, setPlayers] = useState(setup.players.length ? setup.players : NOBODY_YET);
  const [counting, setCounting] = useState(false);
  const [edited, setEdited] = useState({});
  const options = edited[frame.game] ?? setup.given;
  const setOptions = (next) => setEdited({ ...edited, [frame.game]: next });
  const [mode, value, defaults] = setup.seatless ?? [];
  const seatless = Boolean(mode) && options[mode] === value;
  const current = (name) =>
    options[name] ??
    ((seatless && defaults[name]) || setup.options.find((o) => o.name === name).default);
  const shown = setup.options.filter((o) => !o.only_if || current(o.only_if[0]) === o.only_if[1]);
  // What the game is played with matters too much to be folded away.
  const material = shown.find(offersLanguages);
  const chosen = Object.fromEntries(
    shown.filter((o) => o.name in options).map((o) => [o.name, options[o.name]]),
  );
  const start = (seats, more) => {
    const entrants = seats.map(({ phone, ...entrant }) => entrant);
    submit({ type: "start", players: entrants, options: chosen, ...more });
  };
  const { following, classroom } = setup;
  const startWithThese = () =>
    classroom ? submit({ type: "start-same-class", options: chosen }) : start(players);
  const asksWho = !seatless && !classroom;
  const unfinished = !setup.games && setup.saved.some((game) => game.finished === false);
  // On phones people type their own names, so the host need only say how many there are.
  const onPhones = () =>
    players === NOBODY_YET ? setCounting(true) : start(players, { phones: true });
  const alone = [{ name: players[0].name }, { computer: true }, { computer: true }];
  const field = (option) =>
    html`<${OptionField} key="${frame.game} ${option.name}" option=${option} value=${current(option.name)}
      onChange=${(value) => setOptions({ ...options, [option.name]: value })} />`;

  return html`<div class="g-setup">
    <header class="g-hero"><h1 tabindex="-1" data-landing>${setup.title}</h1><p>${setup.pitch}</p></header>
    ${following && html`<${Following} />`}
    <div class="g-setup-body">
      <section class="g-stack">
        <h2>${seatless ? "Keep the record of a game with real cards" : "Who is playing?"}</h2>
        ${classroom && html`<p>The same ${classroom.students} players, at their ${classroom.tables} tables.</p>`}
        ${asksWho && html`<${Players} ...${setup} players=${players} onChange=${setPlayers} />`}
        ${material && field(material)}
        <div class="g-row g-start">
          <${Button} look="primary" onClick=${startWithThese}>Start the game<//>
          ${
            asksWho &&
            !following &&
            html`<${Button} aria-expanded=${players === NOBODY_YET ? counting : null}
                onClick=${onPhones}>Play on phones<//>
              <${Button} look="quiet" onClick=${() => start(alone)}>Learn it alone<//>`
          }
          ${
            counting &&
            players === NOBODY_YET &&
            html`<${HeadCount} ...${setup} onCount=${(count) => start(Array(count).fill({}), { phones: true })} />`
          }
        </div>
        <details open=${Object.keys(setup.given).length > 0}>
          <summary>Options</summary>
          <div class="g-stack">${shown.filter((o) => o !== material).map(field)}</div>
        </details>
        ${!seatless && !following && html`<${ClassForm} onStart=${start} />`}
      </section>
      <section class=${unfinished ? "g-stack g-first" : "g-stack"}>
        ${setup.games && html`<${GameChoice} games=${setup.games} />`}
        ${setup.saved.length > 0 && html`<${SavedGames} games=${setup.saved} />`}
        <h2>How it goes</h2>
        <${Steps} steps=${setup.steps} />
        <p class="g-small">${setup.credit}</p>
      </section>
    </div>
  </div>`;
}

/** The last game stays open meanwhile, so that its guests' links can pass to this one. */
function Following() {
  const { submit } = useTable();
  return html`<div class="g-banner">
    <p>The phones stay connected, and follow when you start.</p>
    <div class="g-row">
      <${Button} look="quiet" onClick=${() => submit({ type: "back" })}>← Back to the last game<//>
      <${Confirm} label="Disconnect them" sure="Press again to disconnect"
        onConfirm=${() => submit({ type: "dismiss" })} />
    </div>
  </div>`;
}

function GameChoice({ games }) {
  const { frame, submit } = useTable();
  return html`<h2>Which game?</h2><${Toolbar} label="Game">
    ${Object.entries(games).map(
      ([game, title]) =>
        html`<${Chip} chosen=${game === frame.game}
          onClick=${() => submit({ type: "choose-game", game })}>${title}<//>`,
    )}
  <//>`;
}

function Players({ players, onChange, fewest, most, following }) {
  const change = (at, name) => onChange(players.with(at, { ...players[at], name }));
  const add = (computer) => onChange([...players, { name: "", computer }]);
  const computers = (at) => players.slice(0, at + 1).filter((player) => player.computer).length;
  return html`<div class="g-stack g-tight" role="group" aria-label="Players">
    ${players.map((player, at) => {
      const label = player.computer ? `Computer ${computers(at)}` : `Player ${at + 1}`;
      const toggle = () => onChange(players.with(at, { ...player, computer: !player.computer }));
      return html`<div class="g-row g-nowrap">
        <span class="g-avatar g-seat-${at % 8}" aria-hidden="true">${at + 1}</span>
        <${TextBox} label=${label} value=${player.name} maxlength="24" autocapitalize="words"
          onText=${(name) => change(at, name)} />
        ${
          following && player.phone && !player.computer
            ? html`<small class="g-on-phone">✓ phone</small>`
            : html`<${Chip} chosen=${Boolean(player.computer)} onClick=${toggle}>Computer<//>`
        }
        <${Button} look="quiet" aria-label="Remove ${label}" disabled=${players.length <= fewest}
          onClick=${() => onChange(players.toSpliced(at, 1))}>✕<//>
      </div>`;
    })}
    <div class="g-row">
      <${Button} look="quiet" disabled=${players.length >= most} onClick=${() => add(false)}>
        + Person<//>
      <${Button} look="quiet" disabled=${players.length >= most} onClick=${() => add(true)}>
        + Computer<//>
    </div>
  </div>`;
}

function HeadCount({ fewest, most, onCount }) {
  const group = useRef(null);
  useEffect(() => group.current.querySelector("button").focus(), []);
  const counts = [...Array(Math.min(most, MOST_COUNTED) + 1).keys()].slice(fewest);
  return html`<div class="g-option" role="group" aria-label="How many are playing?" ref=${group}>
    <span>How many are playing?</span>
    <div class="g-row">
      ${counts.map((count) => html`<${Button} aria-label=${counted(count, "player")} onClick=${() => onCount(count)}>${count}<//>`)}
    </div>
  </div>`;
}

function ClassForm({ onStart }) {
  const [students, setStudents] = useState(30);
  const [size, setSize] = useState(5);
  const tables = Math.ceil(students / size);
  const start = (event) => {
    event.preventDefault();
    onStart(Array(students).fill({}), { tables, phones: true });
  };
  const field = (label, value, onChange, max) =>
    html`<label class="g-option"><span>${label}</span>
      <input class="g-input" type="number" required min="2" max=${max} value=${value || ""}
        onInput=${(event) => onChange(Number(event.target.value))} /></label>`;
  return html`<details>
    <summary>For a class</summary>
    <form class="g-stack" onSubmit=${start}>
      <div class="g-row g-nowrap">
        ${field("Students", students, setStudents, 480)}${field("Most at a table", size, setSize, 8)}
      </div>
      <div><${Button} type="submit">Open ${size && tables ? counted(tables, "table") : "the tables"}<//></div>
    </form>
  </details>`;
}

function OptionField({ option, value, onChange }) {
  const values = Object.entries(option.values ?? {});
  const languages = Object.entries(option.languages ?? {});
  const own = [...values, ...languages].some(([name]) => name === value) ? "" : value;
  const chip = ([name, label]) =>
    html`<${Chip} chosen=${name === value} onClick=${() => onChange(name)}>${label}<//>`;
  const prompt = { file: "or a file of your own", number: "or a number" }[option.other];
  return html`<${Toolbar} look="g-option g-stack g-tight" label=${option.label}>
    <span>${option.label}</span>
    <div class="g-row">
      ${values.map(chip)}
      ${prompt && html`<${TextBox} label=${prompt} value=${own} onText=${(text) => onChange(text || option.default)} />`}
      ${!values.length && html`<${TextBox} label=${option.label} value=${value} onText=${onChange} />`}
    </div>
    ${languages.length > 0 && html`<div class="g-row"><small>Or from a language:</small>${languages.map(chip)}</div>`}
  <//>`;
}

function SavedGames({ games }) {
  const { submit } = useTable();
  const when = (seconds) =>
    new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html`<h2>Saved games</h2>
    ${games.map((game, at) =>
      game.problem
        ? html`<${Verdict} mood="bad">${game.problem}<//>`
        : html`<div class="g-saved">
            <span><b>${listed(game.players)}</b><br />
              <small>${game.title && `${game.title} · `}${game.finished ? "Finished" : `Turn ${game.turns}`} · ${when(game.saved)}</small>
            </span>
            <${Button} look=${at === 0 && !game.finished && "primary"}
              onClick=${() => submit({ type: "resume", file: game.file })}>
              ${game.finished ? "Open" : "Continue"}<//>
          </div>`,
    )}`;
}
