// The Import tab: a file or pasted text, how it was read, and what it would change.

import { Button, Tabs, Verdict } from "../kit/controls.js";
import { html, useLayoutEffect, useState } from "../kit/ui.js";
import { Progress } from "./bar.js";
import { many, number, useBench, useQuery } from "./bench.js";
import { dropping, Field, Menu, MenuField, named, Problem, Tick, Upload, When } from "./fields.js";
import { Grid } from "./grid.js";
import { isRuleFile, useRuleFiles } from "./rule-files.js";
import { upload } from "./transfer.js";

export function Importing() {
  const { frame, go } = useBench();
  const [source, setSource] = useState(null);
  const [done, setDone] = useState("");
  const finish = (summary = "") => {
    setDone(summary);
    setSource(null);
  };
  if (source) return html`<${Preview} source=${source} onDone=${finish} />`;
  return html`<div class="w-page g-stack">
    ${
      done &&
      html`<div class="g-stack g-tight"><div role="status" tabindex="-1" data-landing><${Verdict} mood="good">Imported into ${frame.name}: ${done}. Undo takes it all back.<//></div>
        <div class="g-row"><${Button} look="primary" onClick=${() => go("Words")}>See the words<//>
          <${Button} onClick=${() => go("Changes")}>Go on to sound changes<//></div></div>`
    }
    <${Sources} onReady=${setSource} />
  </div>`;
}

function Sources({ onReady }) {
  const { frame, call, setNotice, token, errand, go } = useBench();
  const { addDaughter } = useRuleFiles();
  const [endings] = useQuery("importing.endings", {}, { fixed: true });
  const [progress, setProgress] = useState(null);
  const [text, setText] = useState("");
  const send = async (file, pasted = false, unnamed = false) => {
    if (!file || progress) return;
    if (isRuleFile(file)) return addDaughter([file]);
    try {
      await upload(call, file, setProgress);
      setNotice("");
      onReady({ name: file.name, pasted, token: token(), unnamed });
    } catch (refusal) {
      setNotice(refusal.message);
    }
    setProgress(null);
  };
  useLayoutEffect(() => {
    if (!errand.file) return;
    go("Import");
    send(errand.file, false, errand.unnamed);
  }, [errand]);
  return html`
    ${progress && html`<${Progress} ...${progress} />`}
    <div class="g-halves">
      <div class="w-drop g-stack" ...${dropping(([file]) => send(file))}>
        <h2>Bring a dictionary into ${frame.name}</h2>
        <p>A spreadsheet (XLSX, ODS, CSV), a word list, PolyGlot, Toolbox, LIFT, zipped CLDF or a Lexifer definition.</p>
        <${Upload} look="primary" accept=${endings?.join(",")} onFiles=${([file]) => send(file)}>Choose a file…<//>
        <small>Or drop it here. You will see every change before it is made. A sheet that you exported and edited updates its words.</small>
      </div>
      <div class="g-stack">
        <${Field} label="Or paste words" lines=${9} sounds="mixed" value=${text} onText=${setText}
          placeholder=${"kino - fish\nnik - see"} hint="Cells copied from a spreadsheet work too." />
        <${Button} disabled=${!text.trim()} onClick=${() => send(new File([text], "Pasted text"), true)}>Preview<//>
      </div>
    </div>`;
}

const SEPARATORS = [
  [",", "Comma"],
  [";", "Semicolon"],
  ["\t", "Tab"],
  ["|", "Bar"],
];
const ENCODINGS = [
  "utf-8",
  "utf-16",
  "cp1252",
  "cp1250",
  "cp1251",
  "mac-roman",
  "shift_jis",
  "gb18030",
];

function Preview({ source: { unnamed, ...source }, onDone }) {
  const { frame, act } = useBench();
  const [options, setOptions] = useState({});
  const [sounds, setSounds] = useState(null);
  const [after, setAfter] = useState("");
  const [spelling, setSpelling] = useState(null);
  const [typedName, setName] = useState(null);
  const [applying, setApplying] = useState(false);
  const [found, problem, fresh] = useQuery(
    "importing.preview",
    applying ? null : { ...source, options, spelling },
    { pause: spelling === null ? 0 : 500 },
  );
  // Another sheet, header or separator has other columns, so their corrections lapse.
  const set = (name, value) =>
    setOptions({ ...options, ...(name !== "language" && { columns: {} }), [name]: value });
  const plan = !problem && found?.plan;
  const accepted = sounds ?? !found?.has_sounds;
  const name = (unnamed && (typedName ?? found?.name)) || "";
  const apply = async () => {
    setApplying(true);
    const summary = await act("importing.apply", { sounds: accepted, after, name });
    if (summary) onDone(summary);
    else setApplying(false);
  };
  return html`<div class="w-fill">
    <div class="w-split">
      <section class="w-page g-stack" aria-label="How it was read">
        <h2 tabindex="-1" data-landing>${source.name} <small>${found?.kind}</small></h2>
        <${Problem}>${problem || found?.refusal}<//>
        ${
          found?.choices &&
          html`<div class="g-row">${found.choices.map((choice) => html`<${Button} onClick=${() => set(found.option, choice.value)}>${choice.title}<//>`)}</div>`
        }
        ${unnamed && found?.kind && html`<${Field} label="The language's name" value=${name} placeholder=${frame.name} onText=${setName} />`}
        ${found?.kind && html`<${Mapping} ...${found} options=${options} set=${set} />`}
        ${
          (plan?.added > 0 || spelling !== null) &&
          html`<${Field} label="How it is spelt" sounds="rules" lines=${4} value=${spelling ?? plan.spelling} onText=${setSpelling}
            placeholder=${"ʃ = sh\naː = aa"} hint="These become the spelling rules, and give their sounds to words with no IPA." />`
        }
        ${plan?.added > 0 && html`<${When} label="The new words enter" value=${after} onChoose=${setAfter} />`}
        ${
          plan?.inventory &&
          html`<div class="w-card"><${Tick} on=${accepted} onTick=${setSounds}>Take these as ${name || frame.name}'s inventory and templates<//>
            <span class="g-ipa">${plan.inventory}</span><b>${plan.templates.join("  ")}</b></div>`
        }
      </section>
      ${plan ? html`<${Plan} plan=${plan} />` : html`<div class="w-side">${!fresh && html`<small>Reading…</small>`}${applying && html`<small>Importing…</small>`}</div>`}
    </div>
    <div class="w-summary">
      <b role="status">${plan?.summary}</b><span class="w-gap" />
      <${Button} onClick=${() => onDone()}>Cancel<//>
      <${Button} look="primary" disabled=${!plan || !fresh} onClick=${apply}>Import into ${name || frame.name}<//>
    </div>
  </div>`;
}

function Mapping({
  columns,
  roles,
  layouts,
  layout,
  header,
  sheet,
  sheets,
  separator,
  encoding,
  languages,
  options,
  set,
}) {
  const menu = (name, label, value, choices) =>
    html`<${MenuField} label=${label} value=${value} options=${choices} onChoose=${(chosen) => set(name, name === "header" ? Number(chosen) : chosen || null)} />`;
  const rows = Array.from({ length: Math.max(12, header ?? 0) }, (_, at) => [
    at + 1,
    `Row ${at + 1}`,
  ]);
  return html`
    ${languages.length > 1 && menu("language", "Which of its languages", options.language ?? "", [["", `All ${languages.length}`], ...named(languages)])}
    ${sheets.length > 1 && menu("sheet", "Sheet", sheet, [...named(sheets), ["*", "Every sheet"]])}
    ${
      columns.length > 0 &&
      html`<table class="w-plain w-mapping"><thead><tr><th>Column</th><th>Holds</th><th>For example</th></tr></thead>
        <tbody>${columns.map(
          ({
            number: n,
            heading,
            role,
            samples,
          }) => html`<tr key=${n}><th scope="row">${heading || `Column ${n}`}</th>
            <td><${Menu} label="Column ${heading || n} holds" value=${options.columns?.[n] ?? role} options=${Object.entries(roles)}
              onChoose=${(chosen) => set("columns", { ...options.columns, [n]: chosen })} /></td>
            <td><small class="g-ipa">${samples.join(" · ")}</small></td></tr>`,
        )}</tbody></table>`
    }
    ${
      (columns.length > 0 || encoding) &&
      html`<details><summary>Read it another way</summary><div class="w-pairs">
        ${columns.length > 0 && menu("layout", "Layout", layout, Object.entries(layouts))}
        ${columns.length > 0 && menu("header", "Headings", header ?? 0, [[0, "None"], ...rows])}
        ${separator && menu("separator", "Separator", separator, SEPARATORS)}
        ${encoding && menu("encoding", "Encoding", encoding, named([...new Set([encoding, ...ENCODINGS])]))}
      </div></details>`
    }`;
}

const cell = (title, name, width, ipa) => ({
  title,
  width,
  draw: (row) => html`<bdi class=${ipa && "g-ipa"} title=${row[name]}>${row[name]}</bdi>`,
});
const LISTS = {
  added: [
    {
      title: "Word",
      width: 90,
      draw: (row) => html`<bdi class="g-ipa">${row.written || row.form}</bdi>`,
    },
    cell("Sounds", "form", 90, true),
    cell("Meaning", "gloss", 100),
    cell("Part of speech", "part_of_speech", 104),
    cell("From", "where", 80),
  ],
  updated: [
    cell("Word", "label", 110, true),
    cell("What", "what", 80),
    cell("Was", "old", 100, true),
    cell("Becomes", "new", 100, true),
  ],
  report: [cell("Where", "where", 110), cell("What happened", "text", 340)],
};

function Plan({ plan }) {
  const [chosen, setList] = useState("");
  const [row, setRow] = useState(null);
  const list = chosen || (plan.updated ? "updated" : "added");
  const tabs = {
    added: `New (${number(plan.added)})`,
    updated: `Updated (${number(plan.updated)})`,
    report: `Report (${number(plan.report)})`,
  };
  return html`<section class="w-fill" aria-label="What would change">
    <div class="w-subtabs"><${Tabs} label="Changes" tabs=${tabs} current=${list} onChoose=${setList} /></div>
    ${plan.skipped > 0 && html`<div class="w-fault"><${Verdict} mood="note">${many(plan.skipped, "part")} of the file would be skipped. The report lists them.<//></div>`}
    ${plan.overall.length > 0 && html`<div class="w-fault" tabindex="0" role="group" aria-label="Notes on the whole file">${plan.overall.map((text) => html`<${Verdict} mood="note">${text}<//>`)}</div>`}
    <${Grid} key=${list} label=${tabs[list]} type="importing.page" details=${{ part: list, plan: plan.number }} columns=${LISTS[list]}
      chosen=${row?.id} onChoose=${setRow} empty=${list === "report" ? "Nothing was skipped or changed." : "None."} />
    ${list === "report" && plan.report > 0 && html`<p class="w-fault" tabindex="0">${row?.text ? [row.where, row.text].filter(Boolean).join(". ") : html`<small>Choose a line to read all of it.</small>`}</p>`}
  </section>`;
}
