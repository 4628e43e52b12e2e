// The focus never falls out of a screen. Keys would then reach the notebook, where "dd" deletes
// the cell, and whoever has no pointer would have to find their way back.

import { useEffect, useRef } from "./ui.js";

const GROUPS = "[role=toolbar], [role=group], form, dialog";
const LISTENING = { capture: true, passive: true };

export const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** The heading of the scene. One further down speaks of something more pressing. */
const landingOf = (screen) => [...screen.querySelectorAll("[data-landing]")].at(-1) ?? screen;

const sceneOf = (screen) => landingOf(screen) !== screen && landingOf(screen).textContent;

const controlsIn = (group) => [...group.querySelectorAll("button, input, select")];

/** Where a control stands in each group round it, the innermost first. */
function placesOf(used, within = used) {
  const group = within.parentElement.closest(`.glosso :is(${GROUPS})`);
  if (!group) return [];
  const at = controlsIn(group).findIndex((control) => control.contains(used));
  return [{ group, at: Math.max(0, at) }, ...placesOf(used, group)];
}

/** The control that is now nearest to such a place. A box would bring up a phone's keyboard. */
function neighbour(places, byKey) {
  const fit = (control) =>
    control.matches(byKey ? ":enabled" : "button:enabled") && control.offsetParent;
  for (const { group, at } of places) {
    if (!group.isConnected || !group.matches(GROUPS)) continue;
    const controls = controlsIn(group);
    const found = controls.slice(at).find(fit) ?? controls.findLast(fit);
    if (found) return found;
  }
}

/** When the control in use goes, its neighbour takes the focus; or in a new scene, the heading. */
export function useFocusKeeper() {
  const root = useRef(null);
  useEffect(() => {
    const screen = root.current;
    let last = null;
    let byKey = false;
    let pressed = false;
    const remember = ({ type, key, target: used }) => {
      if (type !== "focusin") pressed = key === "Enter" || key === " ";
      if (type === "wheel") return;
      if (type !== "focusin") byKey = type === "keydown";
      if (used === document.body) return;
      last = screen.contains(used) && { used, places: placesOf(used), scene: sceneOf(screen) };
    };
    const focus = (element) => element.focus({ preventScroll: true, focusVisible: byKey });
    const keep = (changes) => {
      const active = document.activeElement;
      if (!last) return;
      if (screen.contains(active) && !active.disabled) {
        // What a button brings up may push the button itself out of sight.
        if (pressed && active.matches("button")) reveal(active);
        return;
      }
      const { used, places, scene } = last;
      if (used.isConnected && !used.disabled) {
        // Moving an element within the page takes its focus away.
        const moved = ({ addedNodes }) => [...addedNodes].some((node) => node.contains(used));
        if (changes.some(moved)) focus(used);
        return;
      }
      const dialog = screen.querySelector("dialog[open]");
      const near = (dialog || scene === sceneOf(screen)) && neighbour(places, byKey);
      const next = near || dialog || landingOf(screen);
      focus(next);
      // Whoever is only watching may have scrolled away on purpose.
      if (used.matches("[data-landing]")) return;
      if (!near && !dialog) reveal(screen.querySelector(".g-bar") ?? next);
      if (byKey) reveal(next);
    };
    const observer = new MutationObserver(keep);
    observer.observe(screen, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    // A tapped button takes no focus on some phones, so the tap itself is noted too.
    const events = ["focusin", "keydown", "pointerdown", "wheel"];
    for (const name of events) document.addEventListener(name, remember, LISTENING);
    return () => {
      observer.disconnect();
      for (const name of events) document.removeEventListener(name, remember, LISTENING);
    };
  }, []);
  return root;
}
