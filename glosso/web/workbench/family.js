// The Family tab: the tree, the cognates, and one word's etymology.

import { Button, Confirm } from "../kit/controls.js";
import { html, useState } from "../kit/ui.js";
import { many, useBench, useQuery } from "./bench.js";
import { Etymology } from "./etymology.js";
import { Box, Field, Form, SavedField, Upload } from "./fields.js";
import { Grid } from "./grid.js";
import { useRuleFiles } from "./rule-files.js";

export function Family() {
  const { frame, errand } = useBench();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState(
    errand.word ? { word: errand.word, language: frame.language } : null,
  );
  const [page, setPage] = useState(null);
  const columns = (found) => [
    { title: "Meaning", width: 110, draw: (row) => html`<bdi>${row.gloss}</bdi>` },
    ...(found?.languages ?? []).map((title, at) => ({
      title,
      width: 125,
      draw: (row) => row.cells[at] && html`<${Reflex} ...${row.cells[at]} meant=${row.gloss} />`,
    })),
  ];
  return html`<div class="w-split w-with-tree">
    <${Tree} />
    <section class="w-fill" aria-label="Cognates">
      <div class="w-toolbar"><h3>Cognates</h3>
        <${Box} sounds="mixed" aria-label="Search the cognates" placeholder="Search" value=${search} onText=${setSearch} />
        <small>${page && many(page.total, "set")} · choose one for its etymology</small></div>
      <${Grid} label="Cognates" type="family.cognates" details=${{ search }} columns=${columns} onPage=${setPage}
        chosen=${chosen?.word} onChoose=${({ id }) => setChosen({ word: id, language: null })} empty=${search ? null : "There are no words yet."} />
      ${chosen && html`<${Etymology} ...${chosen} onChoose=${setChosen} />`}
    </section>
  </div>`;
}

function Reflex({ form, spelling, gloss, status, meant }) {
  if (status === "lost") return html`<small>† lost</small>`;
  const notes = [
    { borrowed: "loan", irregular: "irregular" }[status],
    gloss !== meant && `‘${gloss}’`,
  ];
  return html`<bdi class="g-ipa" title="/${form}/">${spelling}</bdi> <small>${notes.filter(Boolean).join(" ")}</small>`;
}

function Tree() {
  const { frame, act, call, go, errand } = useBench();
  const { addDaughter } = useRuleFiles();
  const [sizes] = useQuery("family.sizes", {}, { pause: 300 });
  const [name, setName] = useState("");
  const branch = (mother) => {
    const members = frame.family.filter((member) => member.parent === mother);
    return (
      members.length > 0 &&
      html`<ul>${members.map(
        ({ id, name: title }) => html`<li key=${id}>
          <button type="button" class="w-card" aria-pressed=${id === frame.language} onClick=${() => act("family.show", { language: id })}>
            <b>${title}</b><small>${sizes?.[id] ? `${many(sizes[id].words, "word")} · ${many(sizes[id].stages, "stage")}` : "…"}</small>
          </button>${branch(id)}</li>`,
      )}</ul>`
    );
  };
  const add = async (parent) =>
    (await act("family.add_daughter", { name, parent })) &&
    go("Changes", { daughter: null, from: frame.language });
  const { parent } = frame.family.find(({ id }) => id === frame.language);
  return html`<section class="w-side g-stack" aria-label="Family tree">
    <div class="w-tree">${branch(null)}</div>
    <${Form} onSubmit=${() => add(frame.language)}>
      <${Field} label="A daughter of ${frame.name}" first=${errand.naming} placeholder="Its name" value=${name} onText=${setName} />
      <div class="g-row">
        <${Button} look="primary" type="submit" disabled=${!name.trim()}>Add the daughter<//>
        ${parent !== null && html`<${Button} disabled=${!name.trim()} onClick=${() => add(parent)}>Add it as a sister<//>`}
      </div>
    <//>
    <${Upload} multiple onFiles=${(files) => addDaughter(files, name.trim())}>Or from a rule file…<//>
    <${SavedField} key=${frame.language} label="Rename ${frame.name}" value=${frame.name} save=${(text) => call("family.rename", { name: text })} />
    ${frame.parent && html`<${Confirm} label="Delete ${frame.name}" sure="Delete it and its daughters" onConfirm=${() => act("family.remove")} />`}
  </section>`;
}
