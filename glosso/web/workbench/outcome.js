// What a stage does: the words before and after, and the answers to "why?" and "why not?".

import { Chip, Verdict } from "../kit/controls.js";
import { Listen } from "../kit/speech.js";
import { html, useLayoutEffect, useState } from "../kit/ui.js";
import { many, number, useBench, useQuery } from "./bench.js";
import { Derivation, Marked } from "./derivation.js";
import { Box, Cited, closingWith, IconButton, Menu, Problem } from "./fields.js";
import { Grid } from "./grid.js";

export function Outcome({ stage, found, effect, filter, onFilter, rule }) {
  const { frame } = useBench();
  const [search, setSearch] = useState("");
  const [word, setWord] = useState(null);
  const [page, setPage] = useState(null);
  const last = frame.stages.at(-1).id === stage.id;
  const filters = [
    ["", "All words"],
    ["touched", "Changed by this stage"],
    ["changed", "Changed by the last edit"],
    ["homophones", "Made homophones"],
    ["failed", "Failed"],
    [
      "Touched by a rule",
      found.rules
        .filter(({ on }) => on)
        .map(({ number: n, name }) => [`rule:${n}`, `${n}. ${name}`]),
    ],
  ];
  const columns = [
    {
      title: "Before",
      width: 90,
      draw: (row) => html`<${Before} ...${row} />`,
    },
    { title: "After", width: 130, draw: (row) => html`<${After} ...${row} />` },
    !last && {
      title: "Now",
      width: 90,
      draw: (row) => html`<span class="g-ipa">${row.form}</span>`,
    },
    last &&
      page?.spelt && {
        title: "Spelt",
        width: 90,
        draw: (row) => html`<bdi class="g-ipa">${row.spelling}</bdi>`,
      },
    { title: "Meaning", width: 90, draw: (row) => html`<bdi>${row.gloss}</bdi>` },
  ].filter(Boolean);
  const find = (text) => {
    setWord(null);
    setSearch(text);
  };
  const chip = (key, text) =>
    html`<${Chip} chosen=${filter === key} onClick=${() => onFilter(filter === key ? "" : key)}>${text}<//>`;

  return html`<section class="w-fill" aria-label="Results">
    <div class="w-toolbar">
      <${Box} sounds="mixed" aria-label="Search the results" placeholder="Search, or try a word" value=${search} onText=${find} />
      <${Menu} label="Show" value=${filter} options=${filters} onChoose=${onFilter} />
      <small>${page && many(page.total, "word")}</small>
    </div>
    <${Grid} label="Words before and after" type="changes.page" columns=${columns} onPage=${setPage}
      details=${{ change: stage.id, search, only: filter }} chosen=${word?.id} onChoose=${setWord}
      empty=${search || filter ? null : "There are no words yet. Add or generate some, and they will follow these rules."} />
    ${!word && search.trim() && page && !page.rows.some((row) => [row.before, row.after, row.spelling, row.gloss].some((text) => text?.includes(search.trim()))) && html`<${Trial} change=${stage.id} form=${search} />`}
    ${word && html`<${Why} word=${word} stage=${stage} rules=${found.rules} rule=${rule} onClose=${() => setWord(null)} />`}
    <div class="w-summary">
      ${frame.undo && (found.edited > 0 || found.rules.length > 0) && chip("changed", `Last edit changed ${many(found.edited, "word")}`)}
      ${effect?.homophones > 0 && chip("homophones", `${many(effect.homophones, "set")} of new homophones`)}
      ${effect?.failed > 0 && chip("failed", html`<b>✕</b> ${number(effect.failed)} failed`)}
      ${effect && html`<${Inventories} ...${effect} />`}
    </div>
  </section>`;
}

function Before({ before, after }) {
  if (before === null) return "—";
  return html`<span class="g-ipa w-before"><${Marked} before=${after ?? before} after=${before} /></span>`;
}

function After({ before, after, was, problem }) {
  if (before === null) return html`<small>enters later</small>`;
  if (problem) return html`<span class="g-bad" title=${problem}>✕ ${problem}</span>`;
  return html`<span class="g-ipa w-after"><${Marked} before=${before} after=${after} /></span>
    ${was && was !== before && html` <small class="w-was">was <span class="g-ipa">${was}</span></small>`}`;
}

const few = (sounds) => sounds.slice(0, 8).join(" ") + (sounds.length > 8 ? " …" : "");

function Inventories({ before, after, gained, lost }) {
  const sounds = (list, marked, kind) =>
    list.map((sound) => html`<${marked.includes(sound) ? kind : "span"}>${sound}<//> `);
  return html`<details><summary>Sounds: ${before.length} → ${after.length}
      <span class="g-ipa">
        ${gained.length > 0 && html` <ins>+ ${few(gained)}</ins>`}
        ${lost.length > 0 && html` <del>− ${few(lost)}</del>`}
      </span></summary>
    <p><small>Before</small> <span class="g-ipa">${sounds(before, lost, "del")}</span></p>
    <p><small>After</small> <span class="g-ipa">${sounds(after, gained, "ins")}</span></p>
  </details>`;
}

/** A word that is not in the lexicon, as the rules would leave it. */
function Trial({ change, form }) {
  const [tried, problem] = useQuery("changes.try_word", { change, form }, { pause: 400 });
  return html`<section class="w-why" aria-label="As a new word" tabindex="0">
    <h3>As a new word${tried && !problem && html`: <${Cited} form=${tried.form} />${tried.spelling !== tried.form && html` <small>spelt</small> <${Cited} form=${tried.spelling} />`}`}</h3>
    ${problem ? html`<${Problem}>${problem}<//>` : tried && html`<${Derivation} ...${tried} />`}
  </section>`;
}

/** The question follows the rule that the caret is in, unless another is chosen. */
function Why({ word, stage, rules, rule, onClose }) {
  const [asked, setAsked] = useState(rule?.number ?? 0);
  useLayoutEffect(() => void (rule && setAsked(rule.number)), [rule?.number]);
  const [derivation] = useQuery("words.derivation", { word: word.id }, { pause: 80 });
  const question = rules[asked - 1] ? { word: word.id, change: stage.id, rule: asked } : null;
  const [why, problem] = useQuery("changes.why_not", question, { pause: 80 });
  return html`<section class="w-why" aria-label="Derivation" tabindex="0" onKeyDown=${closingWith(onClose)}>
    <div class="g-row g-nowrap">
      <h3><${Cited} form=${derivation?.form} gloss=${word.gloss} /></h3>
      ${derivation && html`<${Listen} text=${derivation.form} />`}
      <span class="w-gap" /><${IconButton} label="Close" onClick=${onClose}>✕<//>
    </div>
    ${derivation && html`<${Derivation} ...${derivation} />`}
    ${
      rules.length > 0 &&
      html`<div class="g-row g-nowrap"><b>Why not</b>
        <${Menu} label="Why not this rule" value=${asked} onChoose=${(n) => setAsked(Number(n))}
          options=${[[0, "Choose a rule…"], ...rules.map(({ number: n, name }) => [n, `${n}. ${name}`])]} /></div>`
    }
    <${Problem}>${problem}<//>
    ${why && !problem && html`<${Verdict} mood=${why.applied ? "good" : "note"}>${why.text}<//>`}
  </section>`;
}
