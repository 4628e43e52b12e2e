// Which part of the endless table is in sight. `x` and `y` are its middle, in cells.

import { clamp, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { bounds } from "./grid.js";

const SMALLEST = 12;
const LARGEST = 96;
const READABLE = 34;
const ROOMY = 54;
const MARGIN = 1.1; // In cells: clear of the buttons that lie on the felt.

function framing(cells, box, least) {
  if (!cells.length) return { x: 0.5, y: 0.5, size: clamp(box.width / 9, least, ROOMY) };
  const { left, top, right, bottom } = bounds(cells);
  const size = Math.min(box.width / (right - left + 3), box.height / (bottom - top + 2.5));
  return { x: (left + right) / 2, y: (top + bottom) / 2, size: clamp(size, least, ROOMY) };
}

/** The least move that brings the cells into sight. */
function revealing(camera, cells, box) {
  if (!cells.length) return camera;
  const { left, top, right, bottom } = bounds(cells);
  const within = (middle, from, to, length) => {
    const reach = length / camera.size / 2 - MARGIN;
    return to - from > 2 * reach ? (from + to) / 2 : clamp(middle, to - reach, from + reach);
  };
  const x = within(camera.x, left, right, box.width);
  return { ...camera, x, y: within(camera.y, top, bottom, box.height) };
}

/** It frames the cards by itself until the player moves it, and always follows `focus`. */
export function useCamera(cells, focus, whole) {
  const frame = useRef(null);
  const [box, setBox] = useState({ width: 600, height: 400 });
  const [camera, setCamera] = useState({ x: 0.5, y: 0.5, size: ROOMY });
  useLayoutEffect(() => {
    const { current } = frame;
    let known = null;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = current;
      if (!width) return;
      // Text under the felt comes and goes, and cells must not move from under a finger.
      const grown = height - (known ?? height);
      known = height;
      setBox({ width, height });
      setCamera((old) => ({ ...old, y: old.y + grown / old.size / 2 }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(current);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(
    () => setCamera((old) => (old.own ? old : framing(cells, box, whole ? SMALLEST : READABLE))),
    [cells.length, box.width],
  );
  useLayoutEffect(
    () => setCamera((old) => (whole ? old : revealing(old, focus, box))),
    [JSON.stringify(focus), cells.length, box.width, box.height],
  );
  return {
    ...camera,
    frame,
    box,
    fit: () => setCamera(framing(cells, box, SMALLEST)),
    pan: (dx, dy) => setCamera((old) => ({ ...old, x: old.x - dx, y: old.y - dy, own: true })),
    /** `about` is the point, in cells, that stays where it is. */
    zoom: (factor, about) =>
      setCamera((old) => {
        const size = clamp(old.size * factor, SMALLEST, LARGEST);
        const { x, y } = about ?? old;
        const kept = old.size / size;
        return { x: x + (old.x - x) * kept, y: y + (old.y - y) * kept, size, own: true };
      }),
  };
}
