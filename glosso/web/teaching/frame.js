// What lets the workbench's boxes and IPA keyboard work on a teaching screen.

import { Verdict } from "../kit/controls.js";
import { html } from "../kit/ui.js";
import { BenchContext, useKernel } from "../workbench/bench.js";

export function Frame({ children }) {
  const kernel = useKernel();
  return html`<${BenchContext.Provider} value=${kernel}>
    <div class="t-screen g-stack">
      ${children}
      ${kernel.frame.warning && html`<div role="alert"><${Verdict} mood="note">${kernel.frame.warning}<//></div>`}
      ${
        kernel.waiting &&
        !kernel.frame.busy &&
        html`<p role="status">Waiting for the notebook. If no cell is running, run this one again.</p>`
      }
    </div>
  <//>`;
}

/** Runs work that may be refused, and shows the refusal. */
export async function attempt({ setNotice }, work) {
  try {
    await work();
    setNotice("");
  } catch (refusal) {
    setNotice(refusal.message);
  }
}

export const Scroller = ({ label, children }) =>
  html`<div class="t-scroller" role="group" aria-label=${label} tabindex="0">${children}</div>`;
