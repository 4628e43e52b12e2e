// The table of marks, and one student's answers.

import { Button, Dialog, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, counted, html, listed, useState } from "../kit/ui.js";
import { useBench, useQuery } from "../workbench/bench.js";
import { Problem } from "../workbench/fields.js";
import { download } from "../workbench/transfer.js";
import { attempt, Scroller } from "./frame.js";
import { Key, Posed } from "./problem.js";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const rounded = (number) => Math.round(number * 100) / 100;
const marksOf = ({ marks }) => marks.map((mark) => mark?.[0] ?? 0);

function Answer({ exercise }) {
  const { number, title, answer, verdict } = exercise;
  return html`<div class="g-stack g-tight"><h4>${number}. ${title}</h4>
    <p class="g-ipa t-given">${answer.trim()}</p>
    <${Verdict} mood=${verdict.right ? "good" : "bad"}>${verdict.message}<//>
    <details><summary>The exercise and its key</summary>
      <div class="g-stack g-tight"><${Posed} exercise=${exercise} /><${Key} exercise=${exercise} /></div>
    </details>
  </div>`;
}

function Work({ scripts, row, onRow }) {
  const [parts, problem, fresh] = useQuery("work", { row });
  const script = scripts[row];
  const rows = scripts.flatMap(({ file }, at) => (file ? [at] : []));
  const turn = (step) => () => onRow(rows.at((rows.indexOf(row) + step) % rows.length));
  return html`<${Dialog} title=${script.student} onClose=${() => onRow(null)}>
    <div class="g-row g-spread">
      <p role="status"><span class="g-unseen">${script.student}: </span><b>${rounded(sum(marksOf(script)))} of ${script.marks.length}</b></p>
      ${rows.length > 1 && html`<div class="g-row"><${Button} onClick=${turn(-1)}>Previous<//><${Button} onClick=${turn(1)}>Next student<//></div>`}
    </div>
    <small>${script.file}</small>
    <${Problem}>${problem}<//>
    ${
      fresh &&
      parts?.map(
        ({ title, answered, missing }) => html`<h3 class="t-title">${title}</h3>
          ${answered.map((exercise) => html`<${Answer} exercise=${exercise} />`)}
          ${missing.length > 0 && html`<small>Not answered${answered.length ? `: ${listed(missing.map(String))}` : ""}.</small>`}`,
      )
    }
  <//>`;
}

function Table({ parts, scripts, onRow }) {
  const marked = scripts.filter(({ file }) => file);
  const mean = (mark) => rounded(sum(marked.map(mark)) / (marked.length || 1));
  const columns = parts.flatMap(({ exercises }) =>
    exercises.map((title, at) => ({ title, number: at + 1, edge: !at && "t-edge" })),
  );
  const cell = (mark, at) =>
    html`<td class=${classes(mark?.[0] === 1 && "t-plus", columns[at].edge)}>${mark ? rounded(mark[0]) + (mark[1] ? "?" : "") : "–"}</td>`;
  const row = (script, at) =>
    script.file
      ? html`<tr><th scope="row"><button type="button" class="t-link" onClick=${() => onRow(at)}><bdi>${script.student}</bdi></button></th>
          <td><b>${rounded(sum(marksOf(script)))}</b></td>${script.marks.map(cell)}</tr>`
      : html`<tr><th scope="row"><bdi>${script.student}</bdi></th><td class="t-prose t-absent" colspan=${columns.length + 1}>${script.absence}</td></tr>`;
  return html`<${Scroller} label="Marks"><${Toolbar} label="Students" look=""><table class="t-table t-marks">
    <thead>
      <tr><th scope="col" rowspan="2">Student</th><th scope="col" rowspan="2">Total of ${columns.length}</th>
        ${parts.map(({ title, exercises }) => html`<th scope="colgroup" class="t-edge" colspan=${exercises.length}>${title}</th>`)}</tr>
      <tr>${columns.map(({ title, number, edge }) => html`<th scope="col" class=${classes(edge)} title=${title}>${number}</th>`)}</tr>
    </thead>
    <tbody>${scripts.map(row)}</tbody>
    <tfoot><tr><th scope="row">Mean</th><td>${mean((script) => sum(marksOf(script)))}</td>
      ${columns.map(({ edge }, at) => html`<td class=${classes(edge)}>${mean((script) => marksOf(script)[at])}</td>`)}</tr></tfoot>
  </table><//><//>`;
}

export function Marks({ marks: { parts, scripts, reports } }) {
  const bench = useBench();
  const [row, setRow] = useState(null);
  const marked = scripts.filter(({ file }) => file);
  const save = (ending) => () => attempt(bench, () => download(bench.call, "export", { ending }));
  return html`<div class="g-row g-spread">
      <h3 role="status">${marked.length} of ${counted(scripts.length, "student")} marked</h3>
      <div class="g-row"><${Button} onClick=${save(".xlsx")}>Download for Excel<//><${Button} onClick=${save(".csv")}>Download CSV<//></div>
    </div>
    ${
      reports.length > 0 &&
      html`<details class="g-panel" open=${reports.length < 9}><summary>${counted(reports.length, "thing")} to look at</summary>
        ${reports.map(([file, problem]) => html`<p class="t-report">${problem} <small>${file}</small></p>`)}
      </details>`
    }
    <small>Press a name to read the answers. A dash is no answer, and 0? is one that Glosso could not read.</small>
    <${Table} parts=${parts} scripts=${scripts} onRow=${setRow} />
    ${scripts[row] && html`<${Work} scripts=${scripts} row=${row} onRow=${setRow} />`}`;
}
