// Drawing, with a pointer or with a pen that the arrow keys move.

import { Button } from "../kit/controls.js";
import { ARROWS } from "../kit/keys.js";
import { HEIGHT, Sketch, WIDTH } from "../kit/sketch.js";
import { Toolbar } from "../kit/toolbar.js";
import { clamp, classes, html, useRef, useState } from "../kit/ui.js";

const COLOURS = ["black", "red", "orange", "green", "blue", "brown"];
const SHORTEST_STEP = 6;
const KEY_STEP = 25;
const SMALL_KEY_STEP = 5;
// A long line goes out in pieces, so that the others watch it being drawn.
const PIECE_MS = 250;

// As on a number pad, for someone who cannot hold two arrows at once.
const SLANTS = { Home: [-1, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [1, 1] };
const KEYS = `Arrows: move the pen
Two arrows: slant
Shift: small steps
Space: pen down or up
Backspace: undo a step
1 to 6: change colour`;

const onSheet = (x, y) => [Math.round(clamp(x, 0, WIDTH)), Math.round(clamp(y, 0, HEIGHT))];

/** How many pieces are left once the last whole line is taken away. */
function withoutLastLine(strokes) {
  const continues = (at) =>
    String(strokes[at - 1].points.slice(-2)) === String(strokes[at].points.slice(0, 2));
  let keep = strokes.length - 1;
  while (keep > 0 && continues(keep)) keep -= 1;
  return keep;
}

/** Ink is wet, and drawn from here, until the table has it. */
function useInk({ strokes, colour, onStroke, onErase }) {
  const [wet, setWet] = useState([]);
  const { current: ink } = useRef({
    piece: null,
    sent: Promise.resolve(),
    erased: Promise.resolve(),
  });
  ink.strokes = strokes;

  const begin = (point) => {
    const stroke = { colour, points: [...point] };
    ink.piece = { stroke, since: performance.now() };
    setWet((lines) => [...lines, stroke]);
  };
  const send = () => {
    const stroke = ink.piece?.stroke;
    ink.piece = null;
    if (!stroke) return;
    const dry = () => setWet((lines) => lines.filter((line) => line !== stroke));
    ink.sent = Promise.all([ink.sent, ink.erased.then(() => onStroke(stroke)).then(dry)]);
  };
  const extend = (point) => {
    ink.piece.stroke.points.push(...point);
    setWet((lines) => [...lines]);
    if (performance.now() - ink.piece.since > PIECE_MS) send();
  };
  /** `keeping` says how many pieces stay, once the table has all of them. */
  const erase = (keeping) => {
    send();
    ink.erased = ink.sent.then(() => ink.strokes.length > 0 && onErase(keeping(ink.strokes)));
    ink.sent = ink.erased;
  };
  const line = (from, to) => {
    if (!ink.piece) begin(from);
    extend(to);
  };
  return { wet, begin, line, send, erase };
}

function usePointer(ink) {
  const last = useRef(null);
  const pointOf = ({ currentTarget, clientX, clientY }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return onSheet((WIDTH * (clientX - left)) / width, (HEIGHT * (clientY - top)) / height);
  };
  const lift = (event) => {
    if (!event.isPrimary) return;
    last.current = null;
    ink.send();
  };
  return {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      last.current = pointOf(event);
      ink.begin(last.current);
    },
    onPointerMove(event) {
      if (!last.current || !event.isPrimary) return;
      const [from, to] = [last.current, pointOf(event)];
      if (Math.hypot(to[0] - from[0], to[1] - from[1]) < SHORTEST_STEP) return;
      last.current = to;
      ink.line(from, to);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

/** Each press of an arrow, short or long, makes a piece, which Backspace takes away again. */
function usePen(ink, onColour) {
  const [pen, setPen] = useState({ at: [WIDTH / 2, HEIGHT / 2], down: false });
  const { current: held } = useRef(new Set());

  const step = ([dx, dy], size) => {
    const at = onSheet(pen.at[0] + size * dx, pen.at[1] + size * dy);
    if (pen.down && String(at) !== String(pen.at)) ink.line(pen.at, at);
    setPen({ ...pen, at });
  };
  const steer = (key) => {
    held.add(key);
    return [0, 1].map((axis) => [...held].reduce((sum, each) => sum + ARROWS[each][axis], 0));
  };
  const toggle = () => {
    ink.send();
    if (!pen.down) ink.begin(pen.at);
    setPen({ ...pen, down: !pen.down });
  };
  const undo = () =>
    ink.erase((strokes) => {
      setPen((old) => ({ ...old, at: strokes.at(-1).points.slice(0, 2) }));
      return strokes.length - 1;
    });
  const lift = () => {
    held.clear();
    ink.send();
    setPen({ ...pen, down: false });
  };
  const actionOf = ({ key, shiftKey, ctrlKey, metaKey, altKey, repeat }) => {
    const size = shiftKey ? SMALL_KEY_STEP : KEY_STEP;
    if (ctrlKey || metaKey || altKey) return key === "z" && undo;
    if (key in ARROWS) return () => step(steer(key), size);
    if (key in SLANTS) return () => step(SLANTS[key], size);
    if (key === " " || key === "Enter") return () => repeat || toggle();
    if (COLOURS[key - 1]) return () => onColour(key - 1);
    return { Backspace: undo, Escape: lift }[key];
  };
  const handlers = {
    onKeyDown(event) {
      const action = actionOf(event);
      if (!action) return;
      action();
      event.preventDefault();
      event.stopPropagation();
    },
    onKeyUp({ key }) {
      held.delete(key);
      ink.send();
    },
    onBlur: lift,
  };
  return [pen, handlers];
}

export function Canvas({ strokes, onStroke, onErase }) {
  const [colour, setColour] = useState(0);
  const ink = useInk({ strokes, colour, onStroke, onErase });
  const [{ at, down }, keys] = usePen(ink, setColour);
  const place = { left: `${(100 * at[0]) / WIDTH}%`, top: `${(100 * at[1]) / HEIGHT}%` };
  return html`<div class="g-canvas">
    <div class="g-sheet" tabindex="0" role="application" aria-label="Drawing pen"
      aria-description=${KEYS} data-keys=${KEYS} ...${keys}>
      <${Sketch} strokes=${[...strokes, ...ink.wet]} label="Drawing canvas" ...${usePointer(ink)} />
      <i class=${classes("g-pen", `g-ink-${colour}`, down && "g-down")} style=${place} />
      <small role="status">Pen ${down ? "down" : "up"}, ${COLOURS[colour]}</small>
    </div>
    <${Toolbar} label="Drawing tools" look="g-row g-centre">
      ${COLOURS.map(
        (name, number) =>
          html`<button type="button" class="g-swatch g-ink-${number}" aria-label=${name} title=${name}
            aria-pressed=${number === colour} onClick=${() => setColour(number)} />`,
      )}
      <small class="g-ink-name" aria-hidden="true">${COLOURS[colour]}</small>
      <span>
        <${Button} look="quiet" disabled=${!strokes.length}
          onClick=${() => ink.erase(withoutLastLine)}>Undo<//>
        <${Button} look="quiet" disabled=${!strokes.length} onClick=${() => ink.erase(() => 0)}>Clear<//>
      </span>
    <//>
  </div>`;
}
