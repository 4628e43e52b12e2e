// The Sounds tab: the inventory, the shapes of words, their spelling, and new ones to order.

import { html, useLayoutEffect } from "../kit/ui.js";
import { useBench, useKept, useQuery } from "./bench.js";
import { Problem, Subtabs, Waiting } from "./fields.js";
import { Generator } from "./generator.js";
import { Inventory } from "./inventory.js";
import { Shapes, Spelling } from "./shapes.js";

const PARTS = { Inventory, "Word shapes": Shapes, Spelling, "Generate words": Generator };

export function Sounds() {
  const [part, setPart] = useKept("sounds", "Inventory");
  const { errand } = useBench();
  useLayoutEffect(() => void (errand.part && setPart(errand.part)), [errand]);
  const [sounds, problem] = useQuery("sounds.settings");
  return html`<div class="w-fill">
    <${Subtabs} label="Sounds" parts=${PARTS} current=${part} onChoose=${setPart} />
    <${Problem}>${problem}<//>
    ${sounds ? html`<${PARTS[part]} sounds=${sounds} onPart=${setPart} />` : !problem && html`<${Waiting} />`}
  </div>`;
}
