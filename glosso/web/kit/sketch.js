// Drawings: lines of whole-number points on a sheet 1000 wide and 750 high.

import { html } from "./ui.js";

export const WIDTH = 1000;
export const HEIGHT = 750;

function Line({ stroke: { colour, points } }) {
  const [x, y] = points;
  return html`<path class="g-ink-${colour}" d=${`M${x} ${y}L${points.join(" ")}`} />`;
}

export function Sketch({ strokes, label, ...attributes }) {
  return html`<svg class="g-sketch" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}
    ...${attributes}>${strokes.map((stroke) => html`<${Line} stroke=${stroke} />`)}</svg>`;
}
