// Taking in the answer files.

import { Button, Verdict } from "../kit/controls.js";
import { counted, html, useState } from "../kit/ui.js";
import { useBench, useKept } from "../workbench/bench.js";
import { Field, Form, Upload } from "../workbench/fields.js";
import { upload } from "../workbench/transfer.js";
import { attempt } from "./frame.js";
import { Marks } from "./marks.js";

const LARGEST = 64 * 2 ** 20;

export function Marking() {
  const bench = useBench();
  const { act, call, frame } = bench;
  const [folder, setFolder] = useKept("handed-in", "", "seminar");
  const [refused, setRefused] = useState([]);
  const receive = (files) =>
    attempt(bench, async () => {
      const faults = [];
      for (const file of files) {
        try {
          if (file.size > LARGEST) throw new Error("It is too large.");
          await upload(call, file);
          await call("receive");
        } catch (fault) {
          faults.push(`${file.name} was not marked. ${fault.message}`);
        }
      }
      setRefused(faults);
      await call("mark");
    });
  return html`<div class="g-halves">
      <div class="g-stack g-tight">
        <div class="g-row">
          <${Upload} multiple look="primary" onFiles=${receive}>Upload answer files…<//>
          ${
            frame.uploads > 0 &&
            html`${!frame.marks && html`<${Button} onClick=${() => act("mark")}>Mark them again<//>`}
              <${Button} look="quiet" onClick=${() => act("clear")}>Forget ${counted(frame.uploads, "upload")}<//>`
          }
        </div>
        <small>Any number at once, or the ZIP file from your learning platform.</small>
      </div>
      <${Form} row onSubmit=${() => act("mark", { folder })}>
        <${Field} label="Or a folder of them" value=${folder} onText=${setFolder} placeholder="handed-in" />
        <${Button} type="submit" disabled=${!folder.trim()}>Mark the folder<//>
      <//>
    </div>
    <small role="status">${frame.busy}</small>
    ${refused.map((fault) => html`<${Verdict} mood="bad">${fault}<//>`)}
    ${frame.marks && html`<${Marks} marks=${frame.marks} />`}`;
}
