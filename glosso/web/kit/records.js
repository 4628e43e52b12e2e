// The panel beside the table, with a tab for each thing that is written down.

import { Tabs } from "./controls.js";
import { html, useState } from "./ui.js";

/** `pages` holds a title and its content for each tab. */
export function Records({ pages, first = Object.keys(pages)[0] }) {
  const [tab, setTab] = useState(first);
  const titles = Object.fromEntries(Object.entries(pages).map(([name, [title]]) => [name, title]));
  return html`<section class="g-records" aria-label="Records">
    <${Tabs} tabs=${titles} current=${tab} onChoose=${setTab} label="Records" />
    <div key=${tab} class="g-scroll g-stack" tabindex="0" role="group" aria-label=${titles[tab]}>
      ${pages[tab][1]}
    </div>
  </section>`;
}
