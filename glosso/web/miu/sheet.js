// Beside the felt: the score sheet, the phrasebook, and the story so far.

import { useAnswer, useTable } from "../kit/context.js";
import { Chip, TextBox } from "../kit/controls.js";
import { Avatar } from "../kit/players.js";
import { Records } from "../kit/records.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";
import { Written } from "./card.js";
import { Gloss, WordRow } from "./words.js";

export function Sheet({ onShow }) {
  const { view } = useTable();
  const invented = view.tongues.some((tongue) => tongue.own);
  const story = view.story.toReversed().map((line) => html`<li>${line}</li>`);
  const pages = {
    score: ["Score", html`<${Scores} onShow=${onShow} />`],
    phrasebook: ["Phrasebook", html`<${Phrasebook} />`],
    story: ["Story", html`<ul class="m-story">${story}</ul>`],
  };
  return html`<${Records} pages=${pages} first=${invented ? "phrasebook" : "score"} />`;
}

/** The rulebook's page: each name, score and words. The newest words come first. */
export function Scores({ onShow }) {
  const { players, plays, tongues, winners } = useTable().view;
  const seats = [...players.keys()].filter((seat) => !players[seat].left || players[seat].score);
  if (winners) seats.sort((one, other) => players[other].score - players[one].score);
  return html`<${Toolbar} label="Words played" look="m-scores">
    ${seats.map((seat) => {
      const { name, native, score, penalty, cards, left } = players[seat];
      const own = plays.filter((play) => play.seat === seat).toReversed();
      return html`<div key=${seat} class="m-tally">
        <h3><${Avatar} seat=${seat} /><span><bdi>${name}</bdi>${" "}
          <small>${left ? "has left" : `speaks ${tongues[native].name}`}</small></span><b>${score}</b></h3>
        <ul>
          ${penalty > 0 && html`<li class="m-word"><span class="m-gloss">${cards} unused</span><small>−${penalty}</small></li>`}
          ${own.flatMap((play) => play.words.map((_, at) => html`<${WordRow} key="${play.number}/${at}" play=${play} at=${at} onShow=${onShow} />`))}
        </ul>
      </div>`;
    })}
    <p class="g-small">${plays.length ? "Tap a word to note its meaning, or to doubt one just played." : "Words and their meanings will be listed here."}</p>
  <//>`;
}

function Phrasebook() {
  const { tongues, seat } = useTable().view;
  const own = tongues.findIndex((tongue) => tongue.own);
  const [language, setLanguage] = useState(Math.max(1, own));
  const [text, setText] = useState("");
  return html`<div class="g-stack g-tight">
    ${
      tongues.length > 2 &&
      html`<div class="g-row">${tongues.map((tongue, at) => at > 0 && html`<${Chip} chosen=${at === language} onClick=${() => setLanguage(at)}>${tongue.name}<//>`)}</div>`
    }
    <${TextBox} label="Find a word or a meaning" value=${text} onText=${setText} dir="auto" maxlength="40" />
    <${Found} key=${seat} language=${language} text=${text} />
  </div>`;
}

/**
 * On a phone the phrasebook is out of sight, and nobody knows an invented language by heart.
 * On one's own turn, a tap lays the word where it fits.
 */
export function Crib({ move }) {
  const { view, ask, setNotice } = useTable();
  const { language } = move;
  const { own } = view.tongues[language];
  const [found] = useAnswer(own ? { type: "browse", language, text: "" } : null);
  if (!own) return null;
  const lay = (word) =>
    ask({ type: "hint", language, word }).then(
      ({ hints: [hint] }) =>
        hint ? move.follow(hint) : setNotice(`With your cards, “${word}” fits nowhere.`),
      (refusal) => setNotice(refusal.message),
    );
  return html`<${Toolbar} label="Words to make" look="m-crib">
    ${found?.words?.map(
      ({ spelling, meaning, ready }) =>
        html`<button type="button" aria-disabled=${!move.active} onClick=${() => move.active && lay(spelling)}>
          ${ready && html`<span class="g-good" role="img" aria-label="in hand">✓</span>`}
          <${Written} language=${found.language}>${spelling}<//> <small><bdi>${meaning}</bdi></small></button>`,
    )}
  <//>`;
}

function Found({ language, text }) {
  const [found] = useAnswer({ type: "browse", language, text });
  if (!found?.words) return null;
  const more = found.count - found.words.length;
  return html`<ul>
      ${found.words.map(
        (word) =>
          html`<li class="m-word"><${Written} language=${found.language}>${word.spelling}<//><${Gloss} word=${word} />
            ${word.ready && html`<small class="g-good">✓ in hand</small>`}</li>`,
      )}
    </ul>
    <p class="g-small">${more > 0 ? `And ${more.toLocaleString("en")} more.` : !found.count && "Nothing here. Ask a native speaker!"}</p>`;
}
