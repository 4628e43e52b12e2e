// The frame round every screen: its theme, its focus, its notices and its link.

import { TableContext, useRequests } from "./context.js";
import { useFocusKeeper } from "./focus.js";
import { KeyHelp } from "./keys.js";
import { useTheme } from "./theme.js";
import { html, render, useLayoutEffect, useState } from "./ui.js";

/** JupyterLab cancels Enter in any box inside a cell: no form would be sent, and no line begun. */
function shieldEnter(event) {
  if (event.inputType === "insertLineBreak") event.stopPropagation();
}

/** JupyterLab's one-letter shortcuts, such as "dd", heed this only on the focused element itself. */
function shieldKeys({ target }) {
  target.setAttribute("data-lm-suppress-shortcuts", "true");
}

function Shell({ link, Screen }) {
  const [[frame, offline], setLatest] = useState([null, ""]);
  useLayoutEffect(() => link.subscribe(() => setLatest([link.frame, link.offline])), [link]);
  const root = useFocusKeeper();
  const table = useRequests(link, frame, root);
  // The classes keep MathJax off what people type.
  return html`
    <div class="glosso tex2jax_ignore mathjax_ignore" ref=${root} tabindex="-1" lang="en"
      data-theme=${useTheme()} onFocusCapture=${shieldKeys}
      onBeforeInputCapture=${shieldEnter} onKeyDown=${({ key }) => key === "Escape" && table.dismiss()}>
      <${TableContext.Provider} value=${{ ...table, root }}>
        ${offline && html`<p class="g-offline" role="alert">${offline}</p>`}
        ${frame ? html`<${Screen} />` : !offline && html`<p class="g-pad">Opening…</p>`}
        ${
          table.notice &&
          html`<div class="g-notice" role="alert">
            <span>${table.notice}</span>
            <button type="button" onClick=${table.dismiss}>OK</button>
          </div>`
        }
      <//>
      <${KeyHelp} root=${root} />
    </div>`;
}

/** Returns a function that takes the screen down again. */
export function mountScreen(element, link, Screen) {
  render(html`<${Shell} link=${link} Screen=${Screen} />`, element);
  return () => render(null, element);
}
