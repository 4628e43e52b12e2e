// What a word may look like, and how it is written, each beside the words that it bears on.

import { Verdict } from "../kit/controls.js";
import { html, useState } from "../kit/ui.js";
import { many, useBench, useQuery, useTyping } from "./bench.js";
import { Code } from "./code.js";
import { Field, LiveField, MenuField } from "./fields.js";
import { Grid } from "./grid.js";

const ipa = (text) => html`<span class="g-ipa">${text}</span>`;

export function Shapes({ sounds }) {
  const { frame, act, go } = useBench();
  const [page, setPage] = useState(null);
  const [trial, setTrial] = useState("");
  const [tried, problem] = useQuery("words.check", trial.trim() ? { form: trial } : null);
  const live = (name, attributes) =>
    html`<${LiveField} type="sounds.put" name=${name} value=${sounds[name]} sounds="rules" ...${attributes} />`;
  const stresses = [
    ...sounds.stresses.map((name) => [name, name === "none" ? "No rule" : name]),
    ...(frame.parent ? [["", `As in ${frame.parent}`]] : []),
  ];
  const columns = [
    { title: "Word", width: 90, draw: (row) => ipa(row.form) },
    {
      title: "Why",
      width: 260,
      draw: (row) => html`<span title=${row.flags.join("\n")}>${row.flags.join(" ")}</span>`,
    },
  ];
  return html`<div class="w-split">
    <div class="w-page g-stack">
      ${live("templates", { label: "Syllable templates", placeholder: "(C)V(N)", hint: "C is any consonant, V a vowel and N a nasal. Brackets are optional. Give several with blanks between." })}
      ${live("classes", { label: "Classes of your own", lines: 2, placeholder: "L = l r", hint: "One to a line, for the templates and the bans." })}
      ${live("banned", { label: "Banned clusters", placeholder: "tl #ŋ h# VVV", hint: "They hold across syllables too. # is a word's edge, and . a syllable's. C₁C₁ is any double consonant." })}
      <${MenuField} label="Stress" value=${sounds.stress} options=${stresses} onChoose=${(stress) => act("sounds.put", { stress })} />
      <${Field} label="Try a word" sounds value=${trial} onText=${setTrial} problem=${problem || tried?.reasons.join(" ")}
        hint=${tried && "✓ It fits."} />
    </div>
    <section class="w-fill" aria-label="Words that do not fit">
      <div class="w-toolbar"><h3>${page?.total ? `${many(page.total, "word")} flagged` : "No word is flagged"}</h3></div>
      <${Grid} label="Flagged words" type="words.page" details=${{ only: "flagged", sort: "added" }} columns=${columns}
        onPage=${setPage} keys="Enter: open the word" onOpen=${({ id }) => go("Words", { word: id, filter: "only:flagged" })}
        empty="Words that break the inventory, the templates or the bans appear here as you type." />
    </section>
  </div>`;
}

export function Spelling({ sounds }) {
  const { frame, call } = useBench();
  const typing = useTyping(sounds.spelling, (text, burst) =>
    call("sounds.respell", { text, burst }),
  );
  const [written, setWritten] = useState("");
  const [read, problem] = useQuery(
    "words.check",
    written.trim() ? { form: written, spelt: true } : null,
  );
  const columns = [
    {
      title: "Spelt",
      width: 100,
      draw: (row) =>
        html`<span class="g-ipa w-spelt" dir=${frame.direction}>${row.spelling}</span>`,
    },
    { title: "Sounds", width: 100, draw: (row) => ipa(row.form) },
    { title: "Meaning", width: 100, draw: (row) => html`<bdi>${row.gloss}</bdi>` },
  ];
  return html`<div class="w-split">
    <section class="w-fill" aria-label="Spelling">
      ${sounds.romanized && html`<div class="w-fault"><${Verdict} mood="note">The romanizer under Changes spells ${frame.name}. If you edit these rules, they take its place.<//></div>`}
      <${Code} label="Spelling rules" typing=${typing} notation="spelling"
        placeholder=${"A sound and its letters on each line:\nʃ = sh\nk = qu / _{e,i}\nk = c"} />
      <div class="g-pad g-stack w-foot">
        <${LiveField} type="sounds.put" name="alphabet" value=${sounds.alphabet} sounds="mixed" label="Alphabet"
          placeholder="a=á b c ch d" hint="The dictionary's order. ch is one letter; a=á rank alike." />
        <${Field} label="Read a spelling back" value=${written} onText=${setWritten} problem=${problem}
          hint=${read && html`It sounds ${ipa(`/${read.form}/`)}.`} />
      </div>
    </section>
    <${Grid} label="Words as spelt" type="words.page" details=${{ sort: "spelling" }} columns=${columns}
      empty="Your words will appear here, spelt and in alphabetical order." />
  </div>`;
}
