// Arrow keys, and telling people which keys there are.

import { html, useEffect, useState } from "./ui.js";

export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Shows the `data-keys` round the focus, to someone who has come there by keyboard. */
export function KeyHelp({ root }) {
  const [keys, setKeys] = useState("");
  useEffect(() => {
    const screen = root.current;
    // A box has its own keys, and shows a ring even when it is tapped.
    const update = () => {
      const focused = screen.querySelector(":focus-visible:not(input, textarea)");
      setKeys(focused?.closest("[data-keys]")?.dataset.keys);
    };
    const events = ["focusin", "focusout", "keyup"];
    for (const name of events) screen.addEventListener(name, update);
    return () => {
      for (const name of events) screen.removeEventListener(name, update);
    };
  }, []);
  return keys && html`<${KeyList} keys=${keys} class="g-keys g-key-help" aria-hidden="true" />`;
}

/** `keys` has a line for each, as in "Space: lift the pen". */
export function KeyList({ keys, ...attributes }) {
  const lines = keys.split("\n").map((line) => line.split(": "));
  return html`<ul class="g-keys" ...${attributes}>
    ${lines.map(([key, does]) => html`<li><kbd>${key}</kbd> ${does}</li>`)}
  </ul>`;
}
