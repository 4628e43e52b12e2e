// The Words tab: the lexicon, and beside it one word, several, a new one, or the meanings to cover.

import { Button } from "../kit/controls.js";
import { html, useLayoutEffect, useState } from "../kit/ui.js";
import { many, useBench, useKept, useQuery } from "./bench.js";
import { Bulk } from "./bulk.js";
import { Entry } from "./entry.js";
import { Box, Menu, named } from "./fields.js";
import { Grid } from "./grid.js";
import { Meanings, NewWord } from "./new-word.js";

const WITHIN = [
  ["any", "Anywhere"],
  ["form", "In forms"],
  ["gloss", "In meanings"],
  ["sounds", "By sound pattern"],
];
const ONLY = {
  flagged: "Flagged",
  homophones: "Homophones",
  irregular: "Irregular",
  changed: "Changed by the last edit",
  lost: "Dropped out",
};
const ORIGINS = {
  inherited: "Inherited",
  coined: "Coined",
  borrowed: "Borrowed",
  built: "Compound or derived",
};
// Those ticked are `ids`; or, with `all`, every match but those.
const NOBODY = { all: false, ids: [] };

const prefixed = (prefix, pairs) => pairs.map(([key, title]) => [`${prefix}:${key}`, title]);

export function Words() {
  const { frame, act, errand, go } = useBench();
  const [search, setSearch] = useState("");
  const [within, setWithin] = useState("any");
  const [filter, setFilter] = useState(errand.filter ?? "");
  const [order, setOrder] = useKept("order", { sort: "spelling", descending: false });
  const [side, setSide] = useState(errand.word ? { word: errand.word } : {});
  const [ticked, setTicked] = useState(NOBODY);
  const [page, setPage] = useState(null);
  const [kinds] = useQuery("words.kinds", {}, { pause: 300 });
  const [, by, value] = filter.match(/^(.*?):(.*)$/s) ?? [];
  const query = { search, within, ...(by && { [by]: value }) };
  useLayoutEffect(() => setTicked(NOBODY), [JSON.stringify(query)]);

  const isTicked = ({ id }) => ticked.all !== ticked.ids.includes(id);
  const tick = ({ id }) =>
    setTicked({
      ...ticked,
      ids: ticked.ids.includes(id)
        ? ticked.ids.filter((other) => other !== id)
        : [...ticked.ids, id],
    });
  const count = ticked.all ? (page?.total ?? 0) - ticked.ids.length : ticked.ids.length;
  const editable = (title, sort, width, text, changes) => ({
    title,
    sort,
    width,
    draw: (row) => html`<bdi>${text(row)}</bdi>`,
    edit: { text, save: (row, typed) => act("words.edit", { word: row.id, ...changes(typed) }) },
  });
  const columns = [
    {
      width: 32,
      fixed: true,
      head: html`<input type="checkbox" tabindex="-1" aria-label="Select all that match" checked=${ticked.all && !ticked.ids.length}
        onChange=${({ target }) => setTicked({ all: target.checked, ids: [] })} />`,
      draw: (
        row,
      ) => html`<input type="checkbox" tabindex="-1" aria-label="Select ${row.form}" checked=${isTicked(row)}
        onClick=${(event) => event.stopPropagation()} onChange=${() => tick(row)} />`,
    },
    {
      title: "Word",
      sort: "spelling",
      width: 120,
      draw: (row) => html`<${Headword} ...${row} direction=${frame.direction} />`,
    },
    kinds?.spelt && {
      title: "Sounds",
      sort: "form",
      width: 100,
      draw: (row) => html`<span class="g-ipa">${row.form}</span>`,
    },
    editable(
      "Meaning",
      "gloss",
      150,
      (row) => row.gloss,
      (gloss) => ({ gloss }),
    ),
    editable(
      "Part of speech",
      "part_of_speech",
      116,
      (row) => row.part_of_speech,
      (text) => ({ part_of_speech: text }),
    ),
    kinds?.sourced && {
      title: "From",
      sort: "root",
      width: 115,
      draw: (row) => html`<${Source} ...${row} />`,
    },
    ...(kinds?.fields ?? []).map((name) =>
      editable(
        name,
        `field:${name}`,
        100,
        (row) => (Object.hasOwn(row.fields, name) ? row.fields[name] : ""),
        (text) => ({ fields: { [name]: text } }),
      ),
    ),
    {
      title: "Notes",
      sort: "notes",
      width: 90,
      draw: (row) => html`<bdi title=${row.notes}>${row.notes}</bdi>`,
    },
  ].filter(Boolean);
  const filters = [
    ["", "All words"],
    ...prefixed("only", Object.entries(ONLY)),
    ["Origin", prefixed("origin", Object.entries(ORIGINS))],
    ["Part of speech", prefixed("part_of_speech", named(kinds?.parts_of_speech))],
    ["Tag", prefixed("tag", named(kinds?.tags))],
  ];
  const open = (next) => {
    setTicked(NOBODY);
    setSide(next);
  };
  const close = () => open({});
  const pane =
    (count > 0 &&
      html`<${Bulk} count=${count} which=${{ ...ticked, query }} kinds=${kinds} onClose=${close} />`) ||
    (side.word &&
      html`<${Entry} key=${side.word} word=${side.word} kinds=${kinds} onClose=${close} onWord=${(word) => open({ word })} />`) ||
    (side.coin &&
      html`<${NewWord} key=${side.gloss} gloss=${side.gloss} onClose=${side.gloss ? () => open({ meanings: true }) : close} />`) ||
    (side.meanings &&
      html`<${Meanings} onClose=${close} onCoin=${(gloss) => open({ coin: true, gloss })} />`);
  const sort =
    order.sort.startsWith("field:") && !kinds?.fields.includes(order.sort.slice(6))
      ? { sort: "spelling" }
      : order;

  return html`<div class="w-fill">
    <div class="w-toolbar">
      <${Box} sounds=${within === "form" ? "word" : "mixed"} aria-label="Search" value=${search} onText=${setSearch}
        placeholder=${within === "sounds" ? "#CV, V{p,t}V, [+nasal]#" : "Search"} />
      <${Menu} label="Search in" value=${within} options=${WITHIN} onChoose=${setWithin} />
      <${Menu} label="Show" value=${filter} options=${filters} onChoose=${setFilter} />
      <small class="w-total" role="status">${page && many(page.total, "word")}</small>
      <${Button} look="quiet" onClick=${() => open({ meanings: true })}>Core meanings<//>
      <${Button} look="primary" onClick=${() => open({ coin: true })}>New word<//>
    </div>
    <div class=${pane ? "w-split w-with-side" : "w-fill"}>
      <${Grid} label="Lexicon" type="words.page" details=${{ ...query, ...sort }} columns=${columns} order=${sort} onOrder=${setOrder}
        chosen=${side.word} onChoose=${({ id }) => setSide({ word: id })} onSpace=${tick} keys=${"Enter: edit the meaning\nSpace: tick"} onPage=${setPage}
        empty=${
          search || filter
            ? null
            : html`No words yet. Add one, generate some under <button type="button" class="w-link" onClick=${() => go("Sounds")}>Sounds</button>,
              or <button type="button" class="w-link" onClick=${() => go("Import")}>import a dictionary</button>.`
        } />
      ${pane}
    </div>
    <datalist id="w-parts-of-speech">${[...new Set([...(kinds?.parts_of_speech ?? []), "noun", "verb", "adjective"])].map((name) => html`<option value=${name} />`)}</datalist>
  </div>`;
}

function Headword({ spelling, flags, direction }) {
  return html`<span class="g-ipa w-spelt" dir=${direction}>${spelling}
    ${flags.length > 0 && html` <span class="w-flag" role="img" title=${flags.join("\n")} aria-label=${flags.join(" ")}>!</span>`}</span>`;
}

function Source({ origin, root, inherited, form, pinned }) {
  const older = inherited || (root !== form && root);
  const note = [{ borrowed: "loan", built: "derived" }[origin], pinned && "irregular"]
    .filter(Boolean)
    .join(", ");
  return html`${older && html`<span class="g-ipa w-same">*${older}</span> `}<small>${note}</small>`;
}
