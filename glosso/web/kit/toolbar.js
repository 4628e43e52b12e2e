// Many buttons that are one stop for Tab. Arrow keys move among them.

import { ARROWS } from "./keys.js";
import { html, useLayoutEffect, useRef } from "./ui.js";

const KEYS = "Arrows: move among these\nTab: go on";

/** A box keeps its own stop, and so does whatever is in a dialog. */
const itemsOf = (bar) =>
  [...bar.querySelectorAll(":is(button, select):enabled, a.g-button")].filter(
    (item) => item.closest("[role=toolbar], dialog") === bar,
  );

/** The nearest item in a row above or below. */
function inNextRow(items, item, way) {
  const from = item.getBoundingClientRect();
  const distance = (other) => {
    const to = other.getBoundingClientRect();
    const gap = way > 0 ? to.top - from.bottom : from.top - to.bottom;
    const aside = Math.abs(to.left + to.right - from.left - from.right) / 2;
    return gap > -from.height / 3 ? 4 * gap + aside : Infinity;
  };
  const [nearest] = items.toSorted((one, other) => distance(one) - distance(other));
  return distance(nearest) < Infinity ? nearest : null;
}

function moveFocus(event) {
  const { key, target, currentTarget } = event;
  if (event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
  const items = itemsOf(currentTarget);
  const at = items.indexOf(target);
  const [dx, dy] = ARROWS[key] ?? [];
  const to = { Home: 0, End: -1 }[key] ?? (at + dx + dy) % items.length;
  if (at < 0 || Number.isNaN(to) || (dy && target.matches("select"))) return;
  ((dy && inNextRow(items, target, dy)) || items.at(to)).focus();
  event.preventDefault();
  event.stopPropagation();
}

/** Tab comes to the item last used, or else to the chosen one. */
function keepOneStop(bar) {
  let used;
  const update = () => {
    const items = itemsOf(bar);
    if (items.includes(document.activeElement)) used = document.activeElement;
    const chosen = items.find((item) => item.matches("[aria-pressed=true]"));
    const stop = items.includes(used) ? used : (chosen ?? items[0]);
    for (const item of items) item.tabIndex = item === stop ? 0 : -1;
  };
  const observer = new MutationObserver(update);
  observer.observe(bar, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled", "aria-pressed"],
  });
  bar.addEventListener("focusin", update);
  update();
  return () => observer.disconnect();
}

/** `look` replaces the class of a plain row. `keys` tells of further keys, as `KeyList` has them. */
export function Toolbar({ label, look = "g-row", keys, children }) {
  const bar = useRef(null);
  useLayoutEffect(() => keepOneStop(bar.current), []);
  return html`<div class=${look} role="toolbar" aria-label=${label} ref=${bar}
    data-keys=${keys ? `${KEYS}\n${keys}` : KEYS} onKeyDown=${moveFocus}>${children}</div>`;
}
