// Before the deal: everyone names their native language.

import { useTable } from "../kit/context.js";
import { Button, Chip, Verdict } from "../kit/controls.js";
import { Avatar, Waiting } from "../kit/players.js";
import { html, listed, useEffect } from "../kit/ui.js";
import { Side } from "./card.js";

export function NativeChoice({ seat }) {
  const { view, move } = useTable();
  const { name, native } = view.players[seat];
  return html`<div class="g-row" role="group" aria-label="${name}'s language">
    ${view.tongues.map(
      (tongue, language) =>
        html`<${Chip} chosen=${language === native}
          onClick=${() => move(seat, { type: "speak", language }, { timeless: true })}><bdi>${tongue.name}</bdi><//>`,
    )}
  </div>`;
}

export function Meeting() {
  const { view, frame, submit, moveRequest, ask } = useTable();
  // This has the dictionaries loaded before the clock starts.
  useEffect(() => {
    const browse = (_, language) => ask({ type: "browse", language, text: "" });
    Promise.allSettled(view.tongues.map(browse));
  }, []);
  const here = view.waiting.filter((seat) => frame.seats.includes(seat));
  const invented = view.tongues.find((tongue) => tongue.own);
  const ready = { type: "ready", curtained: Boolean(frame.curtained) };
  const go = () => submit(...here.map((seat) => moveRequest(seat, ready, { timeless: true })));
  const others = view.tongues.filter((tongue) => tongue !== invented).map(({ name }) => name);
  const natives = view.players.map(
    ({ name, native, left }, seat) =>
      !left &&
      html`<div class="g-saved"><span class="g-row g-nowrap"><${Avatar} seat=${seat} /><bdi>${name}</bdi></span>
          ${frame.seats.includes(seat) ? html`<${NativeChoice} seat=${seat} />` : html`<small>${view.waiting.includes(seat) ? "is choosing…" : view.tongues[native].name}</small>`}
        </div>`,
  );
  return html`<div class="m-meeting g-stack">
    <div class="m-samples" aria-hidden="true">
      ${view.tongues.map(
        (tongue, language) =>
          html`<span dir=${tongue.rtl ? "rtl" : "ltr"}>${tongue.letters.slice(0, 3).map(({ letter }) => html`<span class="m-card" dir="ltr"><${Side} language=${language} letter=${letter} /></span>`)}</span>`,
      )}
    </div>
    ${
      invented
        ? html`<h2 tabindex="-1" data-landing>A crossword in <bdi>${invented.name}</bdi>, with ${listed(others)}</h2>
            <p>Each word in <bdi>${invented.name}</bdi> earns 3 more, as it is not your own language.</p>
            <details><summary>Change someone's native language</summary><div class="g-stack">${natives}</div></details>`
        : html`<h2 tabindex="-1" data-landing>${frame.seats.length ? "Which is your native language?" : "Everyone names their native language"}</h2>
            <p>Each word in another language earns 3 more. Native speakers judge the words in their own.</p>
            ${natives}`
    }
    ${view.notes.map((note) => html`<${Verdict} mood="note">${note}<//>`)}
    <p>Then everyone has ${view.seconds ? `${view.seconds} seconds` : "a go"} to make one word from their cards. The best word begins.</p>
    ${
      here.length
        ? html`<div><${Button} look="primary" onClick=${go}>${here.length < view.waiting.length ? "Ready" : "Deal the cards"}<//></div>`
        : html`<${Waiting} />`
    }
  </div>`;
}
