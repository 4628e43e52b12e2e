// How a component reaches the table: its frame, its moves, its questions and its drafts.

import { createContext, useContext, useLayoutEffect, useState } from "./ui.js";

export const TableContext = createContext(null);

export const useTable = () => useContext(TableContext);

const PATIENCE_MS = 6000;
const NO_ANSWER =
  "No answer yet. In a notebook, wait for any running cell, or run this cell again. " +
  "Everything so far is saved.";

export function useRequests(link, frame, root) {
  const [notice, setNotice] = useState("");
  // Not state: drawing the whole screen again for this would hold up the answer.
  const setBusy = (busy) => root.current?.setAttribute("aria-busy", busy);
  const [underWay] = useState(() => new Set());

  /** Resolves to whether it was accepted. A refusal is shown to the player. */
  async function send(request) {
    const timer = setTimeout(() => link.offline || setNotice(NO_ANSWER), PATIENCE_MS);
    try {
      await link.request(request);
      setNotice("");
      return true;
    } catch (refusal) {
      setNotice(refusal.message);
      return false;
    } finally {
      clearTimeout(timer);
    }
  }

  /** A second tap on the same thing, while the first is under way, counts for nothing. */
  async function submit(...requests) {
    const meaning = JSON.stringify(requests.map(({ token, ...rest }) => rest));
    if (underWay.has(meaning)) return false;
    underWay.add(meaning);
    setBusy(true);
    const accepted = (await Promise.all(requests.map(send))).every(Boolean);
    underWay.delete(meaning);
    setBusy(underWay.size > 0);
    return accepted;
  }

  /** A `timeless` move means the same however far the game has gone on. */
  const moveRequest = (seat, move, { timeless = false } = {}) => ({
    type: "move",
    seat,
    move,
    token: link.token(),
    table: frame.table,
    moment: timeless ? null : frame.moment,
  });

  return {
    link,
    frame,
    view: frame?.view,
    notice,
    setNotice,
    dismiss: () => setNotice(""),
    send,
    submit,
    moveRequest,
    move: (...details) => submit(moveRequest(...details)),
    ask: (question) => link.request({ type: "ask", question }),
  };
}

/** The latest answer to a question, and whether it is the answer to this very question. */
export function useAnswer(question) {
  const { ask, frame } = useTable();
  const key = JSON.stringify([question, frame.moment]);
  const [latest, setLatest] = useState({});
  useLayoutEffect(() => {
    if (!question) return;
    let wanted = true;
    ask(question)
      .catch((refusal) => ({ problem: refusal.message }))
      .then((answer) => wanted && setLatest({ key, answer }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return [latest.answer, latest.key === key];
}

/** State that outlives its component, and on a phone the page, but not the turn. */
export function useDraft(name, initial) {
  const { link, view, frame } = useTable();
  const scope = `${frame.table}/${view.seat}/${view.turn.number}`;
  const [, redraw] = useState(0);
  const read = () => {
    const kept = link.drafts.get(name);
    return kept?.scope === scope ? kept.value : initial;
  };
  const write = (change) => {
    link.drafts.set(name, { scope, value: typeof change === "function" ? change(read()) : change });
    redraw((count) => count + 1);
  };
  return [read(), write];
}
