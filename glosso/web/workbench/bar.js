// The bar along the top, and the banners under it.

import { useTable } from "../kit/context.js";
import { Button, Dialog, Tabs } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { classes, html, useState } from "../kit/ui.js";
import { number, useBench } from "./bench.js";
import { Icon, IconButton, Menu, named } from "./fields.js";
import { FileMenu } from "./opening.js";

const SAVING = { saved: "Saved", saving: "Saving…", conflict: "Not saved", failed: "Not saved" };

export function Bar({ tabs, tab, keys, onKeys, live }) {
  const { frame, act, go } = useBench();
  const { root } = useTable();
  const [open, setOpen] = useState(false);
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.current.requestFullscreen();
  const family = frame.family.map(({ id, name, depth }) => [
    id,
    "\u00a0\u00a0".repeat(depth) + name,
  ]);
  return html`<${Toolbar} look="w-bar" label="Languages, tabs and tools">
    <${Menu} label="Language" class="g-input w-language" value=${frame.language} options=${family}
      onChoose=${(language) => act("family.show", { language })} />
    <${Tabs} label="Workbench" current=${tab} onChoose=${(name) => go(name)}
      tabs=${Object.fromEntries(named(tabs))} />
    <div class="g-row g-nowrap w-tools">
      <${IconButton} label=${frame.undo ? `Undo: ${frame.undo}` : "Undo"} disabled=${!frame.undo}
        onClick=${() => act("files.undo")}><${Icon} path="M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7" /><//>
      <${IconButton} label=${frame.redo ? `Redo: ${frame.redo}` : "Redo"} disabled=${!frame.redo}
        onClick=${() => act("files.redo")}><${Icon} path="m10 2 4 4-4 4M14 6H6a4 4 0 0 0 0 8h3" /><//>
      <${IconButton} label="IPA keyboard" aria-keyshortcuts="Alt+K" aria-pressed=${keys} onClick=${() => onKeys(!keys)}>
        <span class="g-ipa w-glyph" data-glyph=${live ? "S→ʃ" : "ʃə"} /><//>
      <${Button} look="quiet" title=${frame.file} onClick=${() => setOpen(true)}>
        File<small class=${classes("w-saving", SAVING[frame.saving] === "Not saved" && "g-bad")}>${SAVING[frame.saving]}</small><//>
      ${
        document.fullscreenEnabled &&
        html`<${IconButton} label="Full screen" onClick=${fill}><${Icon} path="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" /><//>`
      }
    </div>
    ${open && html`<${Dialog} title="File" onClose=${() => setOpen(false)}><${FileMenu} /><//>`}
  <//>`;
}

export function Banners() {
  const { frame, act, waiting } = useBench();
  if (frame.progress) return html`<${Progress} ...${frame.progress} />`;
  if (waiting) {
    return html`<div class="w-banner" role="alert">Still working. If the kernel was restarted,
      run this cell again: the workbench opens where it was last saved.</div>`;
  }
  if (frame.saving === "conflict") {
    return html`<div class="w-banner" role="alert">
      <span>Something else has changed ${frame.file}. Whichever version you leave goes to the backups.</span>
      <${Button} onClick=${() => act("files.take_theirs")}>Load theirs<//>
      <${Button} onClick=${() => act("files.keep_mine")}>Keep mine<//>
      <${Button} onClick=${() => act("files.save_copy")}>Keep both<//>
    </div>`;
  }
  return (
    frame.trouble &&
    html`<div class="w-banner" role="alert"><span>${frame.trouble}</span>
      ${frame.path && html`<${Button} onClick=${() => act("files.check")}>Try again<//>`}</div>`
  );
}

export function Progress({ step, done, total }) {
  return html`<label class="w-banner w-progress"><span>${step}</span>
    ${total ? html`<progress value=${done} max=${total} /><small>${number(Math.floor((100 * done) / total))}%</small>` : html`<progress />`}
  </label>`;
}
