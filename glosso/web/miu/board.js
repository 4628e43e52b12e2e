// The felt: pan, pinch and zoom it; tap its cells; slide one's own cards about on it.

import { Button } from "../kit/controls.js";
import { ARROWS } from "../kit/keys.js";
import { Toolbar } from "../kit/toolbar.js";
import { clamp, html, useEffect, useRef } from "../kit/ui.js";
import { useCamera } from "./camera.js";

const CELL_PIXELS = 48;
export const DRAG_PIXELS = 7;
const KEYS = "Arrows: look around\nPage Up, Page Down: zoom\nHome: see the whole board";

/** Where a pointer is, in cells. The plane is one cell large, whatever the zoom. */
function pointAt(frame, { clientX, clientY }) {
  const plane = frame.querySelector(".m-plane").getBoundingClientRect();
  return { x: (clientX - plane.left) / plane.width, y: (clientY - plane.top) / plane.width };
}

/** The cell under a pointer, if it is over the felt. */
export function cellAt(frame, event) {
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  const { clientX, clientY } = event;
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) return null;
  const { x, y } = pointAt(frame, event);
  return { x: Math.floor(x), y: Math.floor(y) };
}

const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** `onGrab(cell)` may answer with a function, which then follows the drag in place of a pan. */
function useGestures(camera, onTap, onGrab) {
  const { current: held } = useRef({ pointers: new Map() });
  const { pointers } = held;
  const frame = () => camera.frame.current;
  const release = (event) => {
    if (!pointers.delete(event.pointerId) || event.type === "pointercancel") return;
    const cell = cellAt(frame(), event);
    if (!held.moved && cell) onTap?.(cell);
    else if (held.moved) held.carry?.(cell, true);
  };
  return {
    onPointerDown(event) {
      if (event.button) return;
      frame().setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      const pinch = pointers.size > 1;
      const cell = !pinch && cellAt(frame(), event);
      Object.assign(held, { moved: pinch, carry: cell ? onGrab?.(cell) : null });
    },
    onPointerMove(event) {
      const last = pointers.get(event.pointerId);
      if (!last || (!held.moved && apart(last, event) < DRAG_PIXELS)) return;
      held.moved = true;
      pointers.set(event.pointerId, event);
      if (held.carry) return held.carry(cellAt(frame(), event), false);
      const [from, to] = [pointAt(frame(), last), pointAt(frame(), event)];
      const other = [...pointers.values()].find((each) => each !== event);
      if (!other) return camera.pan(to.x - from.x, to.y - from.y);
      camera.zoom(apart(event, other) / (apart(last, other) || 1), pointAt(frame(), other));
    },
    onPointerUp: release,
    onPointerCancel: release,
  };
}

/** A wheel zooms only with Ctrl or once the felt is chosen, so the notebook still scrolls. */
function useWheel({ frame, zoom }) {
  useEffect(() => {
    const element = frame.current;
    const turn = (event) => {
      if (!event.ctrlKey && document.activeElement !== element) return;
      event.preventDefault();
      zoom(Math.exp(-clamp(event.deltaY, -60, 60) / 300), pointAt(element, event));
    };
    element.addEventListener("wheel", turn, { passive: false });
    return () => element.removeEventListener("wheel", turn);
  }, []);
}

/** `cells` are framed, and `focus` is kept in sight. Unless a cursor is `steered`, arrow keys pan. */
export function Board({ cells, focus = [], whole, label, steered, onTap, onGrab, over, children }) {
  const camera = useCamera(cells, focus, whole);
  const { x, y, size, box } = camera;
  useWheel(camera);
  const [left, top] = [box.width / 2 - x * size, box.height / 2 - y * size];
  const onKeyDown = (event) => {
    const [dx, dy] = ARROWS[event.key] ?? [];
    const act = {
      PageUp: () => camera.zoom(1.25),
      PageDown: () => camera.zoom(0.8),
      Home: camera.fit,
    }[event.key];
    if (!act && (dx === undefined || (steered && !event.shiftKey))) return;
    act ? act() : camera.pan(-2 * dx, -2 * dy);
    event.preventDefault();
    event.stopPropagation();
  };
  return html`<div class="m-board">
    <div class="m-felt" ref=${camera.frame} tabindex="0"
      role="application" aria-label=${label} data-keys=${steered ? undefined : KEYS}
      onKeyDown=${onKeyDown}
      ...${useGestures(camera, onTap, onGrab)}
      style=${{ backgroundSize: `${size}px ${size}px`, backgroundPosition: `${left}px ${top}px` }}>
      <div class="m-plane" aria-hidden="true"
        style=${{ transform: `translate(${left}px, ${top}px) scale(${size / CELL_PIXELS})` }}>
        ${children}
      </div>
    </div>
    <${Toolbar} label="Zoom" look="m-zoom">
      <${Button} aria-label="Zoom in" onClick=${() => camera.zoom(1.25)}>+<//>
      <${Button} aria-label="Zoom out" onClick=${() => camera.zoom(0.8)}>−<//>
      <${Button} aria-label="Show the whole board" title="Show the whole board" onClick=${camera.fit}>
        <svg class="g-icon" viewBox="0 0 16 16" aria-hidden="true"><path d="M2 2h12v12H2zM6 6h4v4H6z" /></svg><//>
    <//>
    ${over}
  </div>`;
}
