// An exercise as it is set: its question and its data.

import { classes, html } from "../kit/ui.js";
import { Scroller } from "./frame.js";

export const BLANK = "?";

export const letter = (number) => String.fromCharCode(65 + number);

export function Question({ exercise }) {
  return html`<p class="t-prompt">${exercise.prompt}</p>
    ${
      exercise.given.length > 0 &&
      html`<ul class="t-given g-ipa">${exercise.given.map((line) => html`<li>${line}</li>`)}</ul>`
    }`;
}

export const Tick = ({ right }) =>
  html`<b class=${right ? "g-good" : "g-bad"} role="img" aria-label=${right ? "right" : "wrong"}>${right ? "✓" : "✕"}</b>`;

export const Standing = ({ verdict }) => verdict && html` <${Tick} right=${verdict.right} />`;

/** `blank(row)` draws a cell to fill in. `results` has what an answer gave for each row. */
export function Data({ exercise, blank = () => BLANK, results }) {
  const { columns, rows, prose, title } = exercise;
  if (!rows.length) return null;
  const yours = (result) =>
    html`<td class="g-ipa">${result && html`<${Tick} right=${result[1]} /> ${!result[1] && result[0]}`}</td>`;
  return html`<${Scroller} label="Data for ${title}"><table class="t-table">
    <thead><tr>
      ${columns.map((name) => html`<th scope="col">${name}</th>`)}
      ${results && html`<th scope="col">Yours</th>`}
    </tr></thead>
    <tbody>${rows.map(
      (row, at) => html`<tr class=${classes(results?.[at]?.[1] === false && "t-missed")}>
        ${row.map(
          (cell, column) =>
            html`<td class=${prose[column] ? "t-prose" : "g-ipa"}>${cell === BLANK ? blank(at) : cell}</td>`,
        )}
        ${results && yours(results[at])}
      </tr>`,
    )}</tbody>
  </table><//>`;
}

/** As on paper, for the lecturer to read. */
export function Posed({ exercise }) {
  const options = exercise.options.map((option, at) => `${letter(at)}.  ${option}`);
  return html`<${Question} exercise=${{ ...exercise, given: [...exercise.given, ...options] }} />
    <${Data} exercise=${exercise} />`;
}

export const Key = ({ exercise }) =>
  html`<p class="t-given"><b>Key:</b> <span class="g-ipa">${exercise.solution}</span></p>`;

export function FeatureChart({ chart: [[, ...sounds], ...features] }) {
  return html`<details><summary>Feature chart</summary>
    <${Scroller} label="Feature chart"><table class="t-table t-chart">
      <thead><tr><th scope="col">Feature</th>${sounds.map((each) => html`<th scope="col" class="g-ipa">${each}</th>`)}</tr></thead>
      <tbody>${features.map(
        ([name, ...values]) =>
          html`<tr><th scope="row">${name}</th>${values.map((value) => html`<td class=${classes(value === "+" && "t-plus")}>${value}</td>`)}</tr>`,
      )}</tbody>
    </table><//>
  </details>`;
}
