// What may befall a word: a new meaning, an irregular form, dropping out, or deletion.

import { Button, Chip, Dialog } from "../kit/controls.js";
import { html, useState } from "../kit/ui.js";
import { number, useBench, useQuery } from "./bench.js";
import { Field, Form, MenuField, When } from "./fields.js";

function Event({ title, button, type, details, ready = true, onClose, children }) {
  const { act } = useBench();
  const [after, setAfter] = useState("");
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Form} onSubmit=${async () => (await act(type, { ...details, after })) && onClose()}>
      ${children}
      <${When} label="When" value=${after} onChoose=${setAfter} />
      <${Button} look="primary" type="submit" disabled=${!ready}>${button}<//>
    <//>
  <//>`;
}

const SHIFTS = [
  ["shift", "replaces the old"],
  ["extend", "is added to the old"],
  ["restrict", "narrows the old"],
];

export function Shifting({ entry, onClose }) {
  const [gloss, setGloss] = useState("");
  const [kind, setKind] = useState("shift");
  const [likely] = useQuery("words.likely_shifts", { word: entry.id });
  return html`<${Event} title="Shift the meaning of ${entry.spelling} ‘${entry.gloss}’" button="Shift it" type="words.shift"
    details=${{ word: entry.id, gloss, kind }} ready=${gloss.trim()} onClose=${onClose}>
    ${
      likely?.shifts.length > 0 &&
      html`<p>Real languages use one word for this and for these. The number is of language families.</p>
        <div class="g-row">${likely.shifts.map(
          ({ meaning, families }) =>
            html`<${Chip} chosen=${gloss === meaning} onClick=${() => setGloss(meaning)}>${meaning} <small>${families}</small><//>`,
        )}</div><small>${likely.credit}</small>`
    }
    ${likely?.shifts.length === 0 && html`<small>Glosso's data on real languages has no shifts for this meaning, so type your own.</small>`}
    <div class="w-line"><${Field} label="New meaning" first value=${gloss} onText=${setGloss} />
      <${MenuField} label="It" value=${kind} options=${SHIFTS} onChoose=${setKind} /></div>
  <//>`;
}

export function Pinning({ entry, onClose }) {
  const [form, setForm] = useState(entry.form);
  return html`<${Event} title="Pin ${entry.spelling} as irregular" button="Pin it" type="words.pin"
    details=${{ word: entry.id, form }} ready=${form.trim()} onClose=${onClose}>
    <${Field} label="Irregular form" sounds first value=${form} onText=${setForm}
      hint="It replaces the regular form at that point, and later changes apply to it. Alt+X converts X-SAMPA." />
  <//>`;
}

export function Dropping({ entry, onClose }) {
  const { frame } = useBench();
  return html`<${Event} title="Let ${entry.spelling} drop out" button="Drop it" type="words.drop" details=${{ word: entry.id }} onClose=${onClose}>
    <p>${frame.name} and its daughters lose the word. It stays in the history, in older compounds and in the other branches.</p>
  <//>`;
}

/** For one `entry`, or for the words that `which` picks out. */
export function Deleting({
  entry,
  which = { all: false, ids: [entry.id] },
  title = entry.spelling,
  onClose,
  onGone,
}) {
  const { act } = useBench();
  const [found] = useQuery("words.dependents", { which });
  return html`<${Dialog} title="Delete ${title}?" onClose=${onClose}>
    ${found?.total === 0 && html`<p>Nothing else depends on it.</p>`}
    ${
      found?.total > 0 &&
      html`<p>These depend on it. Its reflexes go with it; the rest keep its form as fixed text.</p>
        <ul class="g-stack g-tight">
          ${found.some.map(({ language, kind, text }) => html`<li><b>${language}</b> <span class="g-ipa">${text}</span> <small>${kind}</small></li>`)}
          ${found.total > found.some.length && html`<li>and ${number(found.total - found.some.length)} more</li>`}
        </ul>`
    }
    <${Button} look="primary" disabled=${!found} onClick=${async () => (await act("words.remove", { which })) && onGone()}>Delete<//>
  <//>`;
}
