// The lecturer's entry.

import { Button, Dialog, Tabs } from "../kit/controls.js";
import { mountScreen } from "../kit/shell.js";
import { html, useState } from "../kit/ui.js";
import { useBench } from "../workbench/bench.js";
import { Field, Form, Menu } from "../workbench/fields.js";
import { Choosing } from "./choosing.js";
import { Frame } from "./frame.js";
import { HandingOut } from "./handing-out.js";
import { Marking } from "./marking.js";

export { Link } from "../link.js";

const STEPS = { "1. Choose": Choosing, "2. Hand out": HandingOut, "3. Mark": Marking };

function NewSet({ onClose }) {
  const { act } = useBench();
  const [seed, setSeed] = useState("");
  return html`<${Dialog} title="A new set" onClose=${onClose}>
    <${Form} onSubmit=${async () => (await act("new", { seed })) && onClose()}>
      <${Field} label="Seed" autofocus value=${seed} onText=${setSeed} placeholder="week-3" maxlength="40"
        hint="Any word. It decides the exercises, and starts the class code. Leave it empty to be given one." />
      <${Button} type="submit" look="primary">Make the set<//>
    <//>
  <//>`;
}

function DeleteSet({ onClose }) {
  const { frame, act } = useBench();
  const remove = async () => (await act("delete", { seed: frame.seed })) && onClose();
  return html`<${Dialog} title="Delete “${frame.title || frame.seed}”?" onClose=${onClose}>
    <p>Students’ answers and your class list are kept. A copy of the set stays in${" "}
      <code>seminar/deleted</code>, in case you need to mark it again.</p>
    <div class="g-row">
      <${Button} look="primary" onClick=${remove}>Delete the set<//>
      <${Button} onClick=${onClose}>Keep it<//>
    </div>
  <//>`;
}

function Seminar() {
  const { frame, act } = useBench();
  const [step, setStep] = useState(Object.keys(STEPS)[0]);
  const [making, setMaking] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const sets = Object.entries(frame.sets)
    .sort()
    .map(([seed, title]) => [seed, title ? `${title} (${seed})` : `Set: ${seed}`]);
  const next = Object.keys(STEPS)[Object.keys(STEPS).indexOf(step) + 1];
  return html`<div class="g-row g-spread">
      <h2 data-landing tabindex="-1">Seminar</h2>
      <div class="g-row t-sets">
        <${Menu} label="Problem set" value=${frame.seed} options=${sets} onChoose=${(seed) => act("open", { seed })} />
        <${Button} onClick=${() => setMaking(true)}>New set<//>
        <${Button} look="quiet" onClick=${() => setDeleting(true)}>Delete…<//>
      </div>
    </div>
    ${
      frame.deleted &&
      html`<div class="g-row" role="status">
        <span>“${frame.deleted}” was deleted.</span>
        <${Button} look="quiet" onClick=${() => act("restore")}>Bring it back<//>
      </div>`
    }
    <${Tabs} label="Steps" current=${step} onChoose=${setStep}
      tabs=${Object.fromEntries(Object.keys(STEPS).map((name) => [name, name]))} />
    <${STEPS[step]} key=${frame.seed} />
    ${next && html`<div key=${next} class="g-row t-onward"><${Button} onClick=${() => setStep(next)}>Next: ${next.slice(3)}<//></div>`}
    ${making && html`<${NewSet} onClose=${() => setMaking(false)} />`}
    ${deleting && html`<${DeleteSet} onClose=${() => setDeleting(false)} />`}`;
}

export const mount = (element, link) =>
  mountScreen(element, link, () => html`<${Frame}><${Seminar} /><//>`);
