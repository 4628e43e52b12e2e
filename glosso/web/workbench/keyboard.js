// The IPA keyboard and X-SAMPA, for every box that is marked `data-sounds`.

import { useTable } from "../kit/context.js";
import { Button, Tabs } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useEffect, useRef, useState } from "../kit/ui.js";
import { useQuery } from "./bench.js";
import { named, Tick } from "./fields.js";

const TIE = "\u0361";

/** As `glosso.from_xsampa`, from the kernel's table: the longest keys win. */
function fromXsampa(text, table) {
  const written = [];
  for (let at = 0; at < text.length; ) {
    const size =
      [5, 4, 3, 2].find(
        (n) => at + n <= text.length && Object.hasOwn(table, text.slice(at, at + n)),
      ) ?? 1;
    const keys = text.slice(at, at + size);
    if (keys === ")" && written.length > 1 && !text.includes("(")) written.splice(-1, 0, TIE);
    else written.push(table[keys] ?? keys);
    at += size;
  }
  return written.join("").normalize("NFC");
}

export function typeInto(box, text, start = box.selectionStart, end = box.selectionEnd) {
  box.setRangeText(text, start, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The selection, or else what stands between the last blank and the caret. */
function convertAtCaret(box, table) {
  const end = box.selectionEnd;
  const edge = box.dataset.sounds === "rules" ? /[^\s,(]*$/ : /\S*$/;
  const start =
    box.selectionStart < end ? box.selectionStart : box.value.slice(0, end).search(edge);
  typeInto(box, fromXsampa(box.value.slice(start, end), table), start, end);
}

/** Alt+X converts anywhere. When `live`, a box that holds only sounds converts as you type. */
export function useSoundBoxes(live) {
  const { root } = useTable();
  const [table] = useQuery("sounds.xsampa", {}, { fixed: true });
  const target = useRef(null);
  useEffect(() => {
    let run = null;
    const listeners = {
      focusin({ target: box }) {
        if (box.dataset.sounds) target.current = box;
      },
      keydown(event) {
        if (!table || !event.altKey || event.code !== "KeyX" || !event.target.dataset.sounds)
          return;
        event.preventDefault();
        convertAtCaret(event.target, table);
      },
      beforeinput(event) {
        const box = event.target;
        if (!live || !table || box.dataset.sounds !== "word" || event.inputType !== "insertText")
          return;
        event.preventDefault();
        const goesOn =
          run?.box === box && run.value === box.value && run.end === box.selectionStart;
        const keys = (goesOn ? run.keys : "") + event.data;
        const start = goesOn ? run.start : box.selectionStart;
        typeInto(box, fromXsampa(keys, table), start);
        run = { box, keys, start, end: box.selectionEnd, value: box.value };
      },
    };
    const element = root.current;
    for (const pair of Object.entries(listeners)) element.addEventListener(...pair);
    return () => {
      for (const pair of Object.entries(listeners)) element.removeEventListener(...pair);
    };
  }, [live, table]);
  return { target, table };
}

/** A screen that has Alt+K counts its presses in `called`, and the focus then comes to the keys. */
export function Keyboard({ boxes, live, onLive, called }) {
  const [groups] = useQuery("sounds.keyboard", {}, { pause: 600 });
  const [name, setName] = useState("");
  const [about, setAbout] = useState("");
  const { root } = useTable();
  useEffect(() => {
    if (called) root.current.querySelector(".w-keyboard .w-keys [tabindex='0']")?.focus();
  }, [called, Boolean(groups)]);
  if (!groups) return null;
  const current = name in groups ? name : Object.keys(groups)[0];
  const inBox = (work) => () => {
    const box = boxes.target.current;
    if (!box?.isConnected) return setAbout("First click in a box that takes sounds.");
    work(box);
  };
  const tell = ({ description, xsampa }) =>
    setAbout(description + (xsampa ? ` · X-SAMPA ${xsampa}` : ""));
  const leave = ({ key }) => key === "Escape" && boxes.target.current?.focus();
  const shortcut = called === undefined ? "" : " From a box, Alt+K comes here.";
  const advice = `Click in a box that takes sounds, then on a key.${shortcut}`;
  // A press must not take the focus, or the box would be saved and lose its caret.
  return html`<section class="w-keyboard" aria-label="IPA keyboard" onKeyDown=${leave} onMouseDown=${(event) => event.preventDefault()}>
    <${Toolbar} look="g-row g-spread" label="Kinds of key">
      <${Tabs} label="Keys" current=${current} onChoose=${setName}
        tabs=${Object.fromEntries(named(Object.keys(groups)))} />
      <div class="g-row">
        <${Tick} on=${live} onTick=${onLive}>X-SAMPA as I type words<//>
        <${Button} look="quiet" title="Converts the selection, or what you just typed"
          onClick=${inBox((box) => convertAtCaret(box, boxes.table))}>X-SAMPA → IPA (Alt+X)<//>
      </div>
    <//>
    <${Toolbar} look="w-keys" label="Sounds" keys="Escape: back to the box">
      ${groups[current].map(
        (
          key,
        ) => html`<button type="button" class="w-key" aria-label="${key.shown ?? key.ipa}, ${key.description}"
          onMouseEnter=${() => tell(key)} onFocus=${() => tell(key)}
          onClick=${inBox((box) => typeInto(box, key.ipa))}>${key.shown ?? key.ipa}</button>`,
      )}
    <//>
    <small>${about || advice}</small>
  </section>`;
}
