// A table of any length. It asks the kernel for the rows in view, and holds no others.

import { ARROWS } from "../kit/keys.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { useBench, useQuery } from "./bench.js";
import { Box, Problem } from "./fields.js";

const ROW = 30;
// Rows are fetched from a multiple of this, so that a small scroll asks nothing.
const STEP = 12;

/**
 * `type` answers `{total, start, rows}`. A column is `{title, width, draw(row)}`, and may have
 * `sort` (a key) and `edit: {text(row), save(row, text)}`. `columns` may be made from the answer.
 * `onChoose` follows the arrow keys; `onOpen` waits for Enter or a click.
 */
export function Grid({ label, type, details, columns, ...rest }) {
  const [own, setOwn] = useState(null);
  const { chosen, onChoose } = rest.onChoose
    ? rest
    : { chosen: own, onChoose: ({ id }) => setOwn(id) };
  const { order, onOrder, onPage, onSpace, onOpen, keys, empty } = rest;
  const scroller = useRef(null);
  const id = useRef(useBench().token()).current;
  const [view, setView] = useState({ first: 0, count: 24 });
  const [editing, setEditing] = useState(null);
  const start = Math.max(0, (Math.floor(view.first / STEP) - 1) * STEP);
  const asked = { ...details, start, count: view.count + 2 * STEP };
  const [page, problem, fresh] = useQuery(type, asked);
  const shown = typeof columns === "function" ? columns(page) : columns;
  const rows = page?.rows ?? [];

  const measure = () => {
    const { scrollTop, clientHeight } = scroller.current;
    const first = Math.floor(scrollTop / ROW / STEP) * STEP;
    const count = Math.max(24, Math.ceil(clientHeight / ROW / STEP) * STEP);
    setView((last) => (last.first === first && last.count === count ? last : { first, count }));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    scroller.current.scrollTop = 0;
    measure();
  }, [JSON.stringify(details)]);
  useLayoutEffect(() => void (page && onPage?.(page)), [page]);

  const at = rows.findIndex((row) => row.id === chosen);
  const goTo = (index) => {
    const row = rows[index];
    if (!row) return null;
    const box = scroller.current;
    const top = (page.start + index) * ROW;
    box.scrollTop = Math.max(Math.min(box.scrollTop, top), top + 2 * ROW + 2 - box.clientHeight);
    onChoose(row);
    return row;
  };
  // A distant row is chosen once the scroll has fetched it.
  const [wanted, setWanted] = useState(null);
  const leap = (number) => {
    const within = Math.max(0, Math.min(page.total - 1, number));
    if (goTo(within - page.start)) return;
    scroller.current.scrollTop = within * ROW;
    setWanted(within);
  };
  useLayoutEffect(() => {
    if (wanted !== null && page && goTo(wanted - page.start)) setWanted(null);
  }, [page, wanted]);
  const press = (event) => {
    if (event.target.closest(".w-head")) return moveAlongHeadings(event);
    if (event.target !== scroller.current) return;
    if (event.key === "ArrowUp" && order && page?.start + at <= 0) {
      event.preventDefault();
      return scroller.current.querySelector(".w-head button").focus();
    }
    if (!rows.length) return;
    const firstSeen = Math.ceil(scroller.current.scrollTop / ROW) - page.start;
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const column = shown.findIndex((each) => each.edit);
    const here = page.start + (at < 0 ? firstSeen : at);
    const screenful = Math.max(1, Math.floor(scroller.current.clientHeight / ROW) - 2);
    const far = { Home: 0, End: page.total, PageUp: here - screenful, PageDown: here + screenful };
    if (move) goTo(at < 0 ? firstSeen : at + move);
    else if (event.key in far) leap(far[event.key]);
    else if (at < 0) return;
    else if (event.key === " " && onSpace) onSpace(rows[at]);
    else if (event.key === "Enter" && onOpen) onOpen(rows[at]);
    else if (["Enter", "F2"].includes(event.key) && column >= 0) setEditing({ id: chosen, column });
    else return;
    event.preventDefault();
  };
  const finish = (index, onward) => {
    const next = onward && goTo(index + 1);
    if (onward !== null) scroller.current.focus({ preventScroll: true });
    setEditing(next ? { id: next.id, column: editing.column } : null);
  };

  const drawRow = (row, index) => html`<div role="row" key=${row.id} id="${id}-${row.id}"
    class=${classes("w-row", row.lost && "w-lost")} aria-rowindex=${page.start + index + 2}
    aria-selected=${row.id === chosen} style=${{ top: `${(page.start + index) * ROW}px` }}
    onClick=${() => (onOpen ?? onChoose)(row)}>
    ${shown.map(
      ({ draw, edit }, column) => html`<div role="gridcell" class=${edit && "w-editable"}
        onDblClick=${() => edit && setEditing({ id: row.id, column })}>
        ${
          editing?.id === row.id && editing.column === column
            ? html`<${CellBox} label=${shown[column].title} row=${row} edit=${edit}
                onDone=${(onward) => finish(index, onward)} />`
            : draw(row)
        }
      </div>`,
    )}
  </div>`;

  const widths = shown.map(({ width, fixed }) =>
    fixed ? `${width}px` : `minmax(${width}px, ${width}fr)`,
  );
  const least = shown.reduce((sum, { width }) => sum + width, 0);
  return html`<div class="w-table">
    <${Problem}>${problem}<//>
    <div class="w-grid" role="grid" tabindex="0" data-landing ref=${scroller} aria-label=${label}
      aria-rowcount=${(page?.total ?? 0) + 1} aria-busy=${!fresh} onScroll=${measure} onKeyDown=${press}
      data-keys=${["↑ ↓: choose a row", order && "↑ from the top: sort", keys].filter(Boolean).join("\n")}
      aria-activedescendant=${at >= 0 ? `${id}-${chosen}` : null}
      style=${{ "--columns": widths.join(" "), "--least": `${least}px` }}>
      <div role="row" class="w-row w-head" aria-rowindex="1" data-keys=${"← →: another heading\n↓: back to the rows"}>
        ${shown.map((column) => html`<${Heading} ...${column} order=${order} onOrder=${onOrder} />`)}
      </div>
      <div role="rowgroup" class="w-rows" style=${{ height: `${(page?.total ?? 0) * ROW}px` }}>
        ${rows.map(drawRow)}
      </div>
    </div>
    ${page?.total === 0 && html`<div class="w-nothing">${empty ?? "No word matches."}</div>`}
  </div>`;
}

/** The headings are no stops for Tab, which goes from the rows straight to what they opened. */
function moveAlongHeadings(event) {
  const headings = [...event.target.closest(".w-head").querySelectorAll("button, input")];
  const [across, down] = ARROWS[event.key] ?? [];
  if (across === undefined) return;
  event.preventDefault();
  if (down > 0) event.currentTarget.focus();
  else headings[headings.indexOf(event.target) + across]?.focus();
}

function Heading({ title, head, edit, sort, order, onOrder }) {
  if (!sort) return html`<div role="columnheader">${head ?? title}</div>`;
  const way = order.sort === sort && (order.descending ? "descending" : "ascending");
  return html`<div role="columnheader" title=${edit && "Double-click a cell to edit it"} aria-sort=${way || null}>
    <button type="button" tabindex="-1" onClick=${() => onOrder({ sort, descending: way === "ascending" })}>
      ${title}<span aria-hidden="true">${way && (order.descending ? " ▾" : " ▴")}</span>
    </button>
  </div>`;
}

/** Enter saves and goes on to the row below, as in a spreadsheet. */
function CellBox({ label, row, edit, onDone }) {
  const [text, setText] = useState(edit.text(row));
  const done = useRef(false);
  const finish = (keep, onward) => {
    if (done.current) return;
    done.current = true;
    if (keep && text !== edit.text(row)) edit.save(row, text);
    onDone(onward);
  };
  const press = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) finish(true, true);
    if (key === "Escape") finish(false, false);
  };
  return html`<${Box} first aria-label=${label} value=${text} onText=${setText}
    onFocus=${(event) => event.target.select()} onKeyDown=${press} onBlur=${() => finish(true, null)} />`;
}
