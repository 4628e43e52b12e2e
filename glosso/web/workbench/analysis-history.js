// The questions whose answers can join the family: ancestors, and learnt rules.

import { Button, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useState } from "../kit/ui.js";
import { Drawn, Panel, TextField, useQuestion } from "./analysis-panel.js";
import { many, useBench } from "./bench.js";
import { Cited, Field, Form, MenuField, Tick, WordPicker } from "./fields.js";

function Ancestors({ question, word, forms, complete, note, home, picture }) {
  const { act, frame } = useBench();
  const [gloss, setGloss] = useState("");
  const [added, setAdded] = useState(null);
  const add = async (form) => {
    const entry = await act("analysis.keep_ancestor", {
      question: question.name,
      form,
      gloss,
      home: home.id,
      after: home.after,
      part_of_speech: question.fields.part_of_speech ?? "",
    });
    if (entry) setAdded({ ...entry, root: form });
  };
  return html`<h2>${forms.length ? many(forms.length, "ancestor") : "No ancestor"} of <bdi class="g-ipa">${word}</bdi></h2>
    <${Verdict} mood=${complete && forms.length ? "good" : "note"}>${note}<//>
    <${Drawn} picture=${picture} />
    ${
      forms.length > 0 &&
      html`<${Field} label="Meaning" value=${gloss} onText=${setGloss}
          hint="Choose a form to add it to ${home.name}${home.after ? ", before its changes" : ""}, with this meaning." />
        <div role="status">${
          added &&
          html`<${Verdict} mood="good">Added <bdi class="g-ipa">*${added.root}</bdi> to ${home.name}.
            ${(home.after || home.id !== frame.language) && html` In ${frame.name} it is now <${Cited} ...${added} />.`}<//>`
        }</div>
        <${Toolbar} look="g-row w-sound-chips" label="Ancestors">${forms.map(
          (form) =>
            html`<${Button} aria-label="Add ${form}" onClick=${() => add(form)}><bdi class="g-ipa">*${form}</bdi><//>`,
        )}<//>`
    }`;
}

const showing = (question) => (answer) =>
  answer.forms
    ? html`<${Ancestors} key=${answer.word} question=${question} ...${answer} />`
    : html`<${Drawn} ...${answer} />`;

function lineOf({ family, language }) {
  const line = [family.find(({ id }) => id === language)];
  while (line.at(-1).parent !== null) line.push(family.find(({ id }) => id === line.at(-1).parent));
  return line;
}

export function Backwards() {
  const { frame } = useBench();
  const [, ...ancestors] = lineOf(frame);
  const blank = { word: "", since: ancestors[0]?.id ?? "", limit: "200", part_of_speech: "" };
  const question = useQuestion("backwards", blank);
  const { fields, set } = question;
  return html`<${Panel} question=${question} title="Backwards" button="Find its ancestors" ready=${fields.word.trim()}
    about="Type a word that you want in ${frame.name}. You get every earlier word that the changes would turn into it, and a click adds one."
    show=${showing(question)}>
    <${Field} label="A word of ${frame.name}, in IPA" sounds value=${fields.word} onText=${(word) => set({ word })} />
    ${
      ancestors.length > 1 &&
      html`<${MenuField} label="Back to" value=${fields.since} onChoose=${(since) => set({ since })}
        options=${ancestors.map(({ id, name }) => [id, name])} />`
    }
    <div class="w-pairs">
      <${Field} label="Part of speech" value=${fields.part_of_speech} onText=${(text) => set({ part_of_speech: text })} />
      <${Field} label="The most to list" type="number" min="1" value=${fields.limit} onText=${(limit) => set({ limit })} />
    </div>
  <//>`;
}

export function Compare() {
  const { frame, act } = useBench();
  const daughtersOf = ({ id }) => frame.family.filter(({ parent }) => parent === id);
  const [own, parent] = lineOf(frame);
  const home = daughtersOf(own).length || !parent ? own : parent;
  const daughters = daughtersOf(home);
  const question = useQuestion("compare", { ask: "sets", reflexes: {}, cognates: "" });
  const { fields, set } = question;
  const ask = daughters.length ? fields.ask : "sets";
  const fill = async ({ id }) => {
    const reflexes = await act("analysis.reflexes", { word: id, parent: home.id });
    if (reflexes) set({ reflexes });
  };
  const options = [
    ["sets", "Correspondence sets"],
    ...(daughters.length ? [["ancestor", "A common ancestor"]] : []),
  ];
  return html`<${Panel} question=${question} title="The comparative method" show=${showing(question)}
    button=${ask === "sets" ? "Line them up" : "Reconstruct"}
    about="Line up cognates and count their correspondences, or find the ancestors that would give each daughter's word.">
    <${MenuField} label="Find" value=${ask} options=${options} onChoose=${(choice) => set({ ask: choice })} />
    ${
      ask === "sets"
        ? html`<${TextField} question=${question} name="cognates" label="Other cognates" lines=${8}
            placeholder=${"gloss,Māori,Hawaiian\nperson,taŋata,kanaka"}
            hint="A table with a column for each language.${daughters.length > 1 ? ` Leave it empty for the daughters of ${home.name}.` : ""}" />`
        : html`${daughters.map(
            ({ id, name }) =>
              html`<${Field} key=${id} label=${name} sounds value=${fields.reflexes[id] ?? ""}
                onText=${(text) => set({ reflexes: { ...fields.reflexes, [id]: text } })} />`,
          )}<${WordPicker} label="Or take a word’s reflexes" language=${home.id} onPick=${fill} />`
    }
  <//>`;
}

function Learnt({ picture, rules, lacking }) {
  const { act, frame, go } = useBench();
  const [name, setName] = useState("");
  const [words, setWords] = useState(frame.blank);
  const keep = async () =>
    (await act("analysis.keep_rules", { name, with_words: words })) && go("Changes");
  return html`${
    rules &&
    html`<div class="w-card"><${Form} row onSubmit=${keep}>
        <${Field} label="A daughter of ${frame.name} with these rules" placeholder="Its name" value=${name} onText=${setName} />
        <${Button} type="submit" look="primary" disabled=${!name.trim()}>Add the daughter<//>
      <//>
      ${lacking.length > 0 && html`<${Tick} on=${words} onTick=${setWords}>Also give ${frame.name} the ${many(lacking.length, "ancestor")} that it lacks<//>`}
    </div>`
  }<${Drawn} picture=${picture} />`;
}

export function Learn() {
  const question = useQuestion("learn", { pairs: "" });
  return html`<${Panel} question=${question} title="Learn" button="Learn the rules" ready=${question.fields.pairs.trim()}
    about="From pairs of ancestor and reflex, ordered rules that you can read, each with its evidence, and the exceptions."
    show=${(answer) => html`<${Learnt} ...${answer} />`}>
    <${TextField} question=${question} name="pairs" label="Ancestors and reflexes" lines=${12}
      placeholder=${"kino > t͡ʃino\nlupa > luba"} hint="One pair a line. Two columns of a spreadsheet work too." />
  <//>`;
}
