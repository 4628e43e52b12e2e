// What the table writes down: the lexicon, the grammar and the story of the game.

import { useTable } from "../kit/context.js";
import { Picture, SayBox } from "../kit/controls.js";
import { Records } from "../kit/records.js";
import { Sketch } from "../kit/sketch.js";
import { Listen } from "../kit/speech.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, html, useEffect, useState } from "../kit/ui.js";
import { usePropose } from "./proposal.js";
import { Interlinear } from "./sentence.js";
import { useFirstFew, useWordSearch } from "./word-bank.js";

export function Minutes() {
  const { board } = useTable().view;
  const pages = {
    words: [
      `Words (${board.words.length})`,
      html`<${Lexicon} words=${board.words.toReversed()} few=${16} />`,
    ],
    grammar: ["Grammar", html`<${Grammar} board=${board} /><${NoteBox} />`],
    story: ["Story", html`<${Story} />`],
  };
  return html`<${Records} pages=${pages} />`;
}

export function Lexicon({ words, few = words.length }) {
  const [found, search] = useWordSearch(words);
  const [shown, more] = useFirstFew(found, few);
  if (!words.length)
    return html`<p class="g-small">No words yet. Each one coined appears here.</p>`;
  return html`${search}
    <${Toolbar} label="Words" look="g-stack g-tight"><ul class="g-lexicon">
      ${shown.map(
        (word) =>
          html`<li key=${word.id} class=${classes(word.dropped && "g-dropped")}>
            ${word.drawing === null ? html`<span><${Picture} emoji=${word.picture} /></span>` : html`<${Drawing} word=${word} />`}
            <b class="g-ipa">${word.form}</b>
            <span><bdi>${word.gloss}</bdi> <small class="g-ipa">${remarks(word)}</small></span>
            <span><${Listen} text=${word.form} /></span>
          </li>`,
      )}
    </ul>
    ${more}<//>`;
}

function remarks({ was, dropped, misfit, affix }) {
  const all = [affix, was && `was ${was}`, dropped && "no longer used", misfit && "odd shape"];
  return all.filter(Boolean).join(", ");
}

const drawings = new Map();

function Drawing({ word }) {
  const { ask } = useTable();
  const [, redraw] = useState();
  const [large, setLarge] = useState(false);
  useEffect(() => {
    if (drawings.has(word.drawing)) return;
    // A refusal means that the word has just been taken back, and its row is about to go.
    ask({ type: "show-drawing", word: word.id }).then(
      (strokes) => redraw(drawings.set(word.drawing, strokes).size),
      () => {},
    );
  }, [word.drawing]);
  return html`<button type="button" class="g-thumbnail" aria-pressed=${large}
    onClick=${() => setLarge(!large)}>
    <${Sketch} strokes=${drawings.get(word.drawing) ?? []} label="Drawing of ${word.gloss}" />
  </button>`;
}

export function Grammar({ board }) {
  const affixes = board.words.filter((word) => word.affix && !word.dropped);
  const section = (title, items) =>
    items.length > 0 &&
    html`<div><h3>${title}</h3><ul class="g-list">${items.map((item) => html`<li>${item}</li>`)}</ul></div>`;
  const order = ({ main, second, use }) =>
    html`${main.title} (<i>${main.example}</i>)${second && `; ${second.title} ${use}`}`;
  return [
    section("Order", board.orders.map(order)),
    section(
      "Inflections",
      affixes.map(
        ({ form, gloss }) => html`<b class="g-ipa">${form}</b> marks the <bdi>${gloss}</bdi>`,
      ),
    ),
    section("Our own rules", board.notes),
    section(
      "Sound changes",
      board.changes.map(({ name }) => html`<span class="g-ipa">${name}</span>`),
    ),
    section(
      "Sentences",
      board.sentences.map(
        ({ words, text }) => html`<${Interlinear} words=${words} /><i>${text}</i>`,
      ),
    ),
  ];
}

function NoteBox() {
  const propose = usePropose();
  return (
    propose &&
    html`<p class="g-small">Where the cards say nothing, decide together. Is there a word for
        “the”? How do you ask a question?</p>
      <${SayBox} label="A rule of our own" button="Propose" maxLength="300"
        onSubmit=${(text) => propose("note", text)} />`
  );
}

/** With `last`, that many lines in order; otherwise all, the newest first. */
export function Story({ last }) {
  const { story, lines } = useTable().view;
  const numbered = story.map((line, at) => ({ ...line, key: lines - story.length + at }));
  const shown = last ? numbered.slice(-last) : numbered.toReversed();
  return html`<ul class=${classes("g-story", last && "g-recent")} aria-label="What happened">
    ${shown.map(
      ({ key, turn, text }) =>
        html`<li key=${key}>${!last && html`<small>${turn || ""}</small>`}<span class="g-ipa">${text}</span></li>`,
    )}
  </ul>`;
}
