// What stands beside the rules on request: attested changes to take, and each notation in brief.

import { Button } from "../kit/controls.js";
import { html, useState } from "../kit/ui.js";
import { many, useQuery } from "./bench.js";
import { Coloured } from "./code.js";
import { Box, Pane, Problem, Tick } from "./fields.js";

export const STARTERS = {
  textbook: "Type a rule, such as\n{p,t,k} > {b,d,g} / V_V",
  lexurgy: "Paste a Lexurgy file, or type\nvoicing:\n  {p, t, k} => {b, d, g} / a _ a",
  sca2: "Paste an SCA² file, or type\nV=aeiou\nt/d/V_V",
};

const HELP = {
  textbook: [
    ["k > t͡ʃ / _{i,e}", "Before i or e. The _ is where the sound stands."],
    ["h > ∅ / V_V // #a_", "Lost between vowels (∅ or 0), except after a first a."],
    ["∅ > e / #_sC", "Inserted. # is a word's edge; C, V and N need no defining."],
    ["P = p t k", "A class of your own."],
    ["lenition: P > [+voice] / V_V", "A named rule, and a change of features."],
    ["n > [αplace] / _[-son, αplace]", "Assimilation."],
    ["C₁C₁ > C₁", "The same sound twice. C1 does as well."],
    ["syllables (C)V(C)", "Divides words, so that . is a syllable's edge."],
    ["stress penult", "Then V[-stress] is an unstressed vowel."],
    ["apocope (only noun): V > ∅ / _#", "Also: except loan, 30%, ltr, rtl, repeat."],
    ["; a comment", ""],
  ],
  lexurgy: [
    ["Class vowel {a, e, i, o, u}", "Declarations come first."],
    ["voicing:", "Every rule has a name, on a line of its own."],
    ["  {p, t} => {b, d} / @vowel _ @vowel", "Blanks are needed around the _."],
    ["  h => * / _ $", "* is nothing, and $ a word's edge."],
    ["  Then:", "What follows sees the result."],
    ["# a comment", "A final Romanizer gives the spelling, and leaves the sounds alone."],
  ],
  sca2: [
    ["V=aeiou", "A category: one letter, and its members."],
    ["t/d/V_V", "Target, replacement and environment."],
    ["s//_#", "Lost at the end of a word."],
    ["k/g/V_V/_u", "A fourth part is an exception."],
    ["lh|λ", "A rewrite, so that a digraph counts as one letter."],
  ],
};

export function NotationHelp({ notation, onClose }) {
  return html`<${Pane} title="The notation in brief" first onClose=${onClose}>
    <ul class="g-stack g-tight">
      ${HELP[notation].map(
        ([
          line,
          meaning,
        ]) => html`<li><div class="w-rule"><${Coloured} line=${line} notation=${notation} /></div>
          <small>${meaning}</small></li>`,
      )}
    </ul>
    <small>Alt+↑ and Alt+↓ move a rule. Ctrl+/ switches it off. Alt+X turns the X-SAMPA just typed into IPA.</small>
  <//>`;
}

export function Catalogue({ stage, onAdd, onClose }) {
  const [search, setSearch] = useState("");
  const [all, setAll] = useState(false);
  const [offers, problem] = useQuery("changes.attested", { search, every: all }, { pause: 200 });
  return html`<${Pane} title="Attested changes" onClose=${onClose}>
    <${Box} sounds="mixed" first aria-label="Search the changes" placeholder="lenition, Latin, ʃ…" value=${search} onText=${setSearch} />
    <${Tick} on=${!all} onTick=${(on) => setAll(!on)}>Only those that would affect this language now<//>
    ${stage.notation !== "textbook" && html`<small>These are in the textbook notation, so each goes in a new stage.</small>`}
    <${Problem}>${problem}<//>
    ${!offers && html`<small>Trying each on your words…</small>`}
    ${offers?.length === 0 && html`<small>None matches.</small>`}
    ${offers?.map(
      ({ change, count, samples }) => html`<article class="w-card" key=${change.id}>
        <div class="g-row g-spread g-nowrap"><h3>${change.name}</h3>
          <${Button} aria-label="Add ${change.name}" onClick=${() => onAdd(change.id)}>Add<//></div>
        ${change.rule.split("\n").map((line) => html`<div class="w-rule"><${Coloured} line=${line} notation="textbook" /></div>`)}
        <small>${change.description} <b>${change.language}:</b>${" "}
          ${change.examples.slice(0, 1).map(({ before, after, gloss }) => html`<span class="g-ipa">${before} › ${after}</span> ‘${gloss}’`)}</small>
        ${count > 0 && html`<p>${many(count, "word")} here: <span class="g-ipa">${samples.map((pair) => pair.join(" › ")).join(", ")}</span></p>`}
      </article>`,
    )}
  <//>`;
}
