// An editor: a real textarea, with its text coloured underneath and a gutter beside it.

import { classes, html, useLayoutEffect, useRef } from "../kit/ui.js";
import { Problem } from "./fields.js";
import { pieces } from "./highlight.js";

const LINE = 24;
const lineAt = (box) => box.value.slice(0, box.selectionStart).split("\n").length;

export const Coloured = ({ line, notation }) =>
  pieces(line, notation).map(([text, kind]) =>
    kind ? html`<span class="w-${kind}">${text}</span>` : text,
  );

/** Puts the caret in a line, and brings the line into view. */
export function showLine(box, line, column) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const offset = start + [...(lines[line - 1] ?? "")].slice(0, (column ?? 1) - 1).join("").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(offset, offset);
  const scroller = box.closest(".w-code");
  const top = (line - 1) * LINE;
  scroller.scrollTop = Math.max(
    Math.min(scroller.scrollTop, top),
    top + 3 * LINE - scroller.clientHeight,
  );
}

export const ShowLine = ({ box, line, column }) =>
  line &&
  html`<button type="button" class="w-link" onClick=${() => showLine(box.current, line, column)}>Go there</button>`;

/** `typing` is from useTyping. `gutter(line)` draws beside a line, and `look(line)` names a class. */
export function Code({ label, typing, notation, boxRef, gutter, look, onLine, ...attributes }) {
  const own = useRef(null);
  const box = boxRef ?? own;
  const last = useRef({ line: 0, edited: 0 }).current;
  const { text, problem } = typing;
  const lines = text.split("\n");

  const notice = () => {
    const line = lineAt(box.current);
    if (line !== last.line) onLine?.(line);
    last.line = line;
  };
  const type = ({ target }) => {
    // Each line's editing is a step of its own, to undo and to compare.
    const line = lineAt(target);
    if (line !== last.edited) typing.newBurst();
    last.edited = line;
    typing.type(target.value);
    notice();
  };
  // The textarea grows with its text, so only the frame around it should ever scroll.
  useLayoutEffect(() => box.current.scrollTo(0, 0), [text]);

  return html`<div class="w-editor">
    <div class="w-code" dir="ltr">
      <div class="w-sheet">
        <div class="w-gutter">
          ${lines.map(
            (_, at) => html`<div class=${classes(problem?.line === at + 1 && "w-wrong")}>
            ${gutter ? gutter(at + 1) : html`<span class="w-number">${at + 1}</span>`}</div>`,
          )}
        </div>
        <div class="w-text">
          <div aria-hidden="true">
            ${lines.map(
              (line, at) => html`<${Line} line=${line} notation=${notation} look=${look?.(at + 1)}
              wrongAt=${problem?.line === at + 1 ? (problem.column ?? 1) : 0} />`,
            )}
          </div>
          <textarea ref=${box} aria-label=${label} aria-invalid=${Boolean(problem)} value=${text}
            data-sounds="rules" data-undo=${problem ? null : "shared"} wrap="off" spellcheck=${false}
            autocapitalize="off" autocomplete="off" onInput=${type} onKeyUp=${notice} onClick=${notice}
            ...${typing.focus} ...${attributes} />
        </div>
      </div>
    </div>
    ${
      problem &&
      html`<div class="w-fault"><${Problem}>
        ${problem.line && `Line ${problem.line}: `}${problem.cause} <small>The last good result stands.</small> <${ShowLine} box=${box} line=${problem.line} column=${problem.column} />
      <//></div>`
    }
  </div>`;
}

function Line({ line, notation, look, wrongAt }) {
  // An unchanged line gives back the very same nodes, which Preact then skips.
  const drawn = useRef({}).current;
  const key = [line, notation, look, wrongAt].join("\n");
  if (drawn.key === key) return drawn.nodes;
  const letters = [...line];
  const rest = letters.slice(wrongAt - 1).join("");
  drawn.key = key;
  drawn.nodes = html`<div class=${classes("w-code-line", look, wrongAt && "w-wrong")}>
    <${Coloured} line=${line} notation=${notation} />
    ${wrongAt > 0 && html`<span class="w-squiggle">${letters.slice(0, wrongAt - 1).join("")}<u>${rest.match(/^\s*\S+/)?.[0] ?? "\u00a0\u00a0"}</u></span>`}
  </div>`;
  return drawn.nodes;
}

/** For each line of `now`, its number in `then`. Lines between the first and last edit have none. */
export function lineMap(then, now) {
  const [old, fresh] = [then.split("\n"), now.split("\n")];
  if (old.length === fresh.length) return (line) => line;
  const most = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < most && old[head] === fresh[head]) head += 1;
  let tail = 0;
  while (tail < most - head && old.at(-1 - tail) === fresh.at(-1 - tail)) tail += 1;
  return (line) => {
    if (line <= head) return line;
    return line > fresh.length - tail ? line + old.length - fresh.length : 0;
  };
}
