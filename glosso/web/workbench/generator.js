// New words to order, from the inventory's own chart.

import { Button, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useLayoutEffect, useState } from "../kit/ui.js";
import { many, useBench, useKept, useQuery } from "./bench.js";
import { Field, Menu, Problem, Waiting } from "./fields.js";
import { breakable } from "./inventory.js";

function Weight({ name, kind, value }) {
  const { act } = useBench();
  const weigh = ({ target }) =>
    act("generator.weigh", { kind, name, weight: Number(target.value) });
  return html`<label class="w-weight"><span class="g-ipa">${name}</span>
    <input type="number" min="0" step="any" aria-label="Weight of ${name}" value=${value} onChange=${weigh} /></label>`;
}

export function Generator({ sounds, onPart }) {
  const { act, frame } = useBench();
  const [weights] = useQuery("generator.weights");
  if (!sounds.inventory.length || !sounds.templates) {
    return html`<div class="w-page w-invite"><h2>New words need sounds and shapes</h2>
      <div class="g-row g-centre">
        ${!sounds.inventory.length && html`<${Button} look="primary" onClick=${() => onPart("Inventory")}>Choose the sounds<//>`}
        ${
          !sounds.templates &&
          html`<${Button} look=${sounds.inventory.length && "primary"} onClick=${() => act("sounds.put", { templates: "(C)V CVC" })}>Use (C)V and CVC for now<//>
            <${Button} onClick=${() => onPart("Word shapes")}>Write the templates<//>`
        }
      </div></div>`;
  }
  const each = (kind, names) =>
    names.map(
      (name) =>
        html`<${Weight} key=${name} kind=${kind} name=${name} value=${weights[kind][name] ?? 1} />`,
    );
  const grid = ({ columns, rows, cells }) =>
    rows.length > 0 &&
    html`<div class="w-wide"><table class="w-chart w-weights">
      <thead><tr><td />${columns.map((column) => html`<th scope="col">${breakable(column)}</th>`)}</tr></thead>
      <tbody>${rows.map((row, at) => html`<tr><th scope="row">${row}</th>${cells[at].map((cell) => html`<td>${each("sounds", cell)}</td>`)}</tr>`)}</tbody>
    </table></div>`;
  return html`<div class="w-split">
    <div class="w-page g-stack g-tight">
      <div class="g-row"><h3>Weights</h3><small>2 is twice as likely as 1; 0 is never.</small></div>
      <div class="g-row">
        ${!frame.blank && html`<${Button} onClick=${() => act("generator.weigh_by_words")}>As in my words<//>`}
        <${Button} onClick=${() => act("generator.weigh_all", { natural: true })}>As in real languages<//>
        <${Button} onClick=${() => act("generator.weigh_all", { natural: false })}>All alike<//></div>
      ${
        weights &&
        html`${grid(weights.chart.consonants)}${grid(weights.chart.vowels)}
          <div class="g-row">${each("sounds", weights.chart.other)}${each("shapes", weights.templates)}</div>`
      }
    </div>
    <${Batch} />
  </div>`;
}

function Batch() {
  const { act, frame, go } = useBench();
  const [order, setOrder] = useKept("generator", { count: "40", least: "1", most: "3", seed: "1" });
  const [left, setLeft] = useState([]);
  const [list, setList] = useState("");
  const [added, setAdded] = useState(0);
  const [made, problem, fresh] = useQuery(
    "generator.generate",
    { ...order, meanings: list },
    { pause: 150 },
  );
  useLayoutEffect(() => setLeft([]), [JSON.stringify(order)]);
  const set = (name, value) => {
    setAdded(0);
    setOrder({ ...order, [name]: value });
  };
  const box = (name, label, min) =>
    html`<${Field} label=${label} type="number" min=${min} value=${order[name]} onText=${(text) => set(name, text)} />`;
  const words = problem ? [] : (made?.words ?? []);
  const kept = words.filter(({ form }) => !left.includes(form));
  const add = async () => (await act("generator.keep", { words: kept })) && setAdded(kept.length);
  const flip = (form) =>
    setLeft(left.includes(form) ? left.filter((other) => other !== form) : [...left, form]);
  const lists = Object.entries(made?.lists ?? {}).map(([id, title]) => [id, `Meanings: ${title}`]);
  return html`<section class="w-fill" aria-label="New words">
    <div class="w-toolbar w-line">
      ${box("count", "How many", 1)}${box("least", "Syllables", 1)}${box("most", "Up to", 1)}${box("seed", "Seed", 0)}
      <${Button} onClick=${() => set("seed", String(Number(order.seed) + 1))}>Again<//>
    </div>
    <div class="w-page g-stack g-tight w-grow">
      <${Problem}>${problem}<//>
      ${!made && !problem && html`<${Waiting} />`}
      ${made?.short && !problem && html`<${Verdict} mood="note">${made.short}<//>`}
      ${
        added > 0 &&
        html`<${Verdict} mood="good">${many(added, "word")} added to ${frame.name}. <button type="button" class="w-link"
          onClick=${() => go("Words")}>See them</button>, or choose among these others.<//>`
      }
      <${Toolbar} look="w-batch" label="Generated words" keys="Space: leave it out">${words.map(
        ({
          form,
          spelling,
          gloss,
        }) => html`<button type="button" aria-pressed=${!left.includes(form)}
          title="/${form}/ · Click to leave it out" onClick=${() => flip(form)}><bdi class="g-ipa">${spelling}</bdi> <small>${gloss}</small></button>`,
      )}<//>
    </div>
    <div class="w-summary">
      <${Menu} label="Meanings" value=${list} options=${[["", "With no meanings yet"], ...lists]} onChoose=${setList} />
      <${Button} look="primary" disabled=${!kept.length || !fresh} onClick=${add}>Add ${many(kept.length, "word")}<//>
    </div>
  </section>`;
}
