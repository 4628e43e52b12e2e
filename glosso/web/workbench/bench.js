// How a component reaches the kernel: questions that follow the language, and actions.

import { useTable } from "../kit/context.js";
import { recall, remember } from "../kit/storage.js";
import { createContext, useContext, useLayoutEffect, useRef, useState } from "../kit/ui.js";

export const BenchContext = createContext(null);

export const useBench = () => useContext(BenchContext);

const PATIENCE_MS = 5000;

/** `call` rejects with a refusal. `act` shows it instead, and resolves to undefined. */
export function useKernel() {
  const { link, frame, setNotice } = useTable();
  const [overdue, setOverdue] = useState(0);

  const asking = useRef(new Set()).current;

  async function call(type, details = {}) {
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      setOverdue((count) => count + 1);
    }, PATIENCE_MS);
    try {
      // A keystroke that waited its turn must still reach the language that it was typed in.
      const meant = frame.path && [frame.opening, frame.language];
      return (await link.request({ ...details, type, meant })) ?? true;
    } finally {
      clearTimeout(timer);
      if (late) setOverdue((count) => count - 1);
    }
  }

  async function act(type, details) {
    try {
      const answer = await call(type, details);
      setNotice("");
      return answer;
    } catch (refusal) {
      setNotice(refusal.message);
    }
  }

  /** For a keystroke: the questions on the screen go along, which saves them a journey each. */
  const callAndAsk = (type, details) => call(type, { ...details, along: [...asking] });

  return {
    frame,
    asking,
    call,
    callAndAsk,
    act,
    setNotice,
    waiting: overdue > 0,
    token: () => link.token(),
  };
}

/** Runs one job at a time. Of those that come meanwhile, only the last is run. */
export function useLatest() {
  const queue = useRef({ running: false, next: null }).current;
  queue.run ??= async (job) => {
    queue.next = job;
    if (queue.running) return;
    queue.running = true;
    while (queue.next) {
      const next = queue.next;
      queue.next = null;
      await next();
    }
    queue.running = false;
  };
  return queue;
}

/**
 * The answer to a question, asked again whenever the language changes. The last answer stays until
 * the next one comes. With no `details`, nothing is asked.
 */
export function useQuery(type, details = {}, { pause = 0, fixed = false } = {}) {
  const { asking, call, frame } = useBench();
  const question = JSON.stringify([type, details]);
  const key = question + (fixed ? "" : frame.moment);
  const [, redraw] = useState(0);
  const latest = useRef({}).current;
  const queue = useLatest();
  const ready = frame.answers?.[question];
  if (ready && latest.key !== key) Object.assign(latest, { key, answer: ready, problem: "" });

  useLayoutEffect(() => {
    if (pause || fixed || !details) return;
    asking.add(question);
    return () => asking.delete(question);
  }, [question]);
  useLayoutEffect(() => {
    latest.wanted = key;
    if (ready) return;
    const ask = async () => {
      const outcome = await (details ? call(type, details) : Promise.resolve()).then(
        (answer) => ({ answer, problem: "" }),
        (refusal) => ({ problem: refusal.message }),
      );
      // A frame may meanwhile have brought a newer answer.
      if (latest.key === latest.wanted && key !== latest.wanted) return;
      Object.assign(latest, { key }, outcome);
      redraw((count) => count + 1);
    };
    if (!pause || !latest.key) return void queue.run(ask);
    const timer = setTimeout(() => queue.run(ask), pause);
    return () => clearTimeout(timer);
  }, [key]);
  return [details ? latest.answer : undefined, latest.problem, latest.key === key];
}

/** State that the browser keeps for this file, so that it outlives a tab and the kernel. */
export function useKept(name, initial, file = useBench().frame.path) {
  const key = `workbench:${file}:${name}`;
  const [, redraw] = useState(0);
  // Reading it afresh would give another object each time.
  const held = useRef({});
  if (held.current.key !== key) held.current = { key, value: recall(key) };
  const keep = (value) => {
    held.current = { key, value };
    remember(key, value);
    redraw((count) => count + 1);
  };
  return [held.current.value ?? initial, keep];
}

/**
 * Text that is saved as it is typed. `save(text, burst)` resolves to `{problem}` or rejects if the
 * text will not do. Saves with the same `burst` are one step to undo.
 */
export function useTyping(value, save, unfinished = null) {
  const { frame, token } = useBench();
  const [draft, setDraft] = useState(unfinished?.text ?? null);
  const [problem, setProblem] = useState(unfinished?.problem ?? null);
  const own = useRef({ burst: token(), focused: false, rewinds: frame.rewinds }).current;
  const queue = useLatest();

  useLayoutEffect(() => {
    if (!own.focused && !queue.running && !problem) setDraft(null);
  }, [value]);
  useLayoutEffect(() => {
    if (own.rewinds === frame.rewinds) return;
    Object.assign(own, { rewinds: frame.rewinds, burst: token() });
    setDraft(null);
    setProblem(null);
  }, [frame.rewinds]);

  const newBurst = () => {
    own.burst = token();
  };
  return {
    text: draft ?? value,
    problem,
    newBurst,
    show: setDraft,
    type(text) {
      const { burst } = own;
      setDraft(text);
      queue.run(() =>
        save(text, burst).then(
          (answer) => setProblem(answer?.problem ?? null),
          (refusal) => setProblem({ cause: refusal.message }),
        ),
      );
    },
    focus: {
      onFocus() {
        own.focused = true;
        newBurst();
      },
      onBlur() {
        own.focused = false;
      },
    },
  };
}

// `toLocaleString` would make a formatter for each rule at each keystroke.
export const number = new Intl.NumberFormat("en-GB").format;

export const many = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share) =>
  share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
