// One edit to many words.

import { Button, Verdict } from "../kit/controls.js";
import { html, useState } from "../kit/ui.js";
import { many, useBench } from "./bench.js";
import { Deleting } from "./entry-events.js";
import { Field, Form, MenuField, Pane, When } from "./fields.js";

const EDITS = [
  ["part_of_speech", "Set the part of speech"],
  ["add_tags", "Add tags"],
  ["remove_tags", "Remove tags"],
  ["notes", "Set the notes"],
  ["fields", "Set a field of your own"],
  ["roots", "Replace in their roots"],
];

export function Bulk({ count, which, kinds, onClose }) {
  const { act, frame } = useBench();
  const [what, setWhat] = useState("part_of_speech");
  const [name, setName] = useState(kinds?.fields[0] ?? "");
  const [old, setOld] = useState("");
  const [text, setText] = useState("");
  const [done, setDone] = useState("");
  const [deleting, setDeleting] = useState(false);
  const words = many(count, "word");
  const replace = async () => {
    const answer = await act("words.replace_in_roots", { which, old, new: text });
    setDone(answer === undefined ? "" : `Replaced in ${many(answer, "root")}.`);
  };
  const apply = async () => {
    if (what === "roots") return replace();
    const value = what === "fields" ? { [name.trim()]: text } : text;
    setDone((await act("words.edit_many", { which, [what]: value })) ? `Done for ${words}.` : "");
  };
  const edits = frame.stages.length ? [...EDITS, ["after", "Set when they entered"]] : EDITS;
  const choose = (edit) => {
    setWhat(edit);
    setText("");
    setDone("");
  };
  return html`<${Pane} title="${words} selected" onClose=${onClose}>
    <${Form} onSubmit=${apply}>
      <${MenuField} label="Edit" value=${what} options=${edits} onChoose=${choose} />
      ${what === "fields" && html`<${Field} label="Field" value=${name} onText=${setName} />`}
      ${what === "roots" && html`<${Field} label="Replace" sounds value=${old} onText=${setOld} />`}
      ${
        what === "after"
          ? html`<${When} label="They entered" value=${text} onChoose=${setText} />`
          : html`<${Field} label=${what === "roots" ? "With" : "Value"} sounds=${what === "roots"} value=${text} onText=${setText} list=${what === "part_of_speech" ? "w-parts-of-speech" : null} />`
      }
      <${Button} look="primary" type="submit" disabled=${what === "fields" && !name.trim()}>Apply to ${words}<//>
    <//>
    <div role="status">${done && html`<${Verdict} mood="good">${done}<//>`}</div>
    <div class="g-row">
      <${Button} onClick=${async () => (await act("words.drop_many", { which })) && onClose()}>Let them drop out<//>
      <${Button} onClick=${() => setDeleting(true)}>Delete…<//>
    </div>
    ${deleting && html`<${Deleting} which=${which} title=${words} onClose=${() => setDeleting(false)} onGone=${onClose} />`}
  <//>`;
}
