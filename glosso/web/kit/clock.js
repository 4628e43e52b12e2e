// The table's countdown. The table decides when time is up; this only shows it, and rings.

import { useTable } from "./context.js";
import { ring, wakeAudio } from "./speech.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "./ui.js";

const HURRY_SECONDS = 10;
const TIME_UP = [988, 784, 659];
const GO = [988];
// The table's word that time is up may come just before this screen's own count ends.
const SLACK_MS = 1000;

function useSecondsLeft({ key, left }, paused) {
  const [tick, setTick] = useState({});
  useEffect(() => {
    if (paused) return;
    const end = performance.now() + 1000 * left;
    const timer = setInterval(() => {
      const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
      setTick((old) =>
        old.key === key && old.left === left && old.seconds === seconds
          ? old
          : { key, left, seconds },
      );
    }, 200);
    return () => clearInterval(timer);
  }, [key, left, paused]);
  return tick.key === key && tick.left === left ? tick.seconds : Math.ceil(left);
}

function useBell({ key, left }, paused, pitches) {
  const rung = useRef(null);
  useLayoutEffect(() => {
    if (paused) return;
    const end = performance.now() + 1000 * left;
    const ringIfDue = () => {
      if (rung.current === key || performance.now() < end - SLACK_MS) return;
      rung.current = key;
      ring(pitches);
    };
    const timer = setTimeout(ringIfDue, 1000 * left);
    return () => {
      clearTimeout(timer);
      ringIfDue();
    };
  }, [key, left, paused]);
}

function Dial({ clock, paused, prelude }) {
  const left = useSecondsLeft(clock, paused);
  useBell(clock, paused, prelude ? GO : TIME_UP);
  const hurry = left <= HURRY_SECONDS;
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return html`<span class=${classes("g-clock", hurry && "g-hurry")} role="timer"
      aria-label="Time left" style=${{ "--share": left / clock.seconds }}>
      <i aria-hidden="true" />${time}${paused && " paused"}</span>
    <span class="g-unseen" role="status">${hurry && !prelude && "Time is nearly up."}</span>`;
}

/** A `prelude` counts down to a start, and ends on one note rather than three. */
export function Clock({ prelude }) {
  const { frame, root } = useTable();
  useEffect(() => {
    const screen = root.current;
    if (navigator.userActivation?.hasBeenActive) wakeAudio();
    screen.addEventListener("click", wakeAudio);
    return () => screen.removeEventListener("click", wakeAudio);
  }, []);
  return (
    frame.clock && html`<${Dial} clock=${frame.clock} paused=${frame.paused} prelude=${prelude} />`
  );
}
