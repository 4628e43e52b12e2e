// Who the student is, and the file that they hand in.

import { Button, SayBox } from "../kit/controls.js";
import { html } from "../kit/ui.js";
import { useBench } from "../workbench/bench.js";
import { Upload } from "../workbench/fields.js";
import { download, upload } from "../workbench/transfer.js";
import { attempt } from "./frame.js";

/** Sends the chosen file, and then asks for `type` to be done with it. */
export function OpenFile({ type, children, ...attributes }) {
  const bench = useBench();
  const open = ([file]) =>
    attempt(bench, async () => {
      await upload(bench.call, file);
      await bench.call(type);
    });
  return html`<${Upload} onFiles=${open} ...${attributes}>${children}<//>`;
}

export function SignIn({ children }) {
  const { act } = useBench();
  return html`<div class="g-stack g-tight t-narrow">
    <p>${children}</p>
    <${SayBox} label="Your full name" button="That’s me" maxLength="100"
      onSubmit=${(name) => act("sign_in", { name })} />
    <div><${OpenFile} type="bring" look="quiet" accept=".json">Began on another computer? Open your answer file…<//></div>
  </div>`;
}

export function Head({ children }) {
  const { frame, act } = useBench();
  return html`<div class="g-row g-spread">
    <h2 data-landing tabindex="-1">${frame.title ?? "Exercises"}</h2>
    <div class="g-row">
      ${frame.student && html`<bdi>${frame.student}</bdi><${Button} look="quiet" onClick=${() => act("sign_out")}>Not you?<//>`}
      ${children}
    </div>
  </div>`;
}

export function HandIn() {
  const bench = useBench();
  const { exercises, file } = bench.frame;
  const right = exercises.filter(({ verdict }) => verdict?.right).length;
  return html`<div class="g-row g-spread t-foot">
    <p><b>${right} of ${exercises.length} right.</b> <small>Saved as you go, in ${file}.</small></p>
    <${Button} look=${right === exercises.length && "primary"}
      onClick=${() => attempt(bench, () => download(bench.call, "hand_in"))}>Download the file to hand in<//>
  </div>`;
}
