// A word's way through the rules, with what each step altered picked out.

import { html } from "../kit/ui.js";

const letters = (text) => text.match(/\P{M}(?:[\u0361\u035c]\P{M}|\p{M}|[ʰʲʷˠˤʼː])*/gu) ?? [];

/** `after`, with the sounds that are not in its longest match with `before` marked. */
export function Marked({ before, after }) {
  if (before === after) return html`<span class="w-same">${after}</span>`;
  const [old, now] = [letters(before), letters(after)];
  const rest = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      rest[i][j] =
        old[i] === now[j] ? rest[i + 1][j + 1] + 1 : Math.max(rest[i + 1][j], rest[i][j + 1]);
    }
  }
  let i = 0;
  return now.map((letter, j) => {
    while (i < old.length && old[i] !== letter && rest[i + 1][j] >= rest[i][j + 1]) {
      if (rest[i + 1][j] === 0) break;
      i += 1;
    }
    if (old[i] !== letter) return html`<em>${letter}</em>`;
    i += 1;
    return letter;
  });
}

export function Derivation({ root, origin, steps }) {
  return html`<ol class="w-derivation">
    <li><span class="g-ipa">${root}</span><small>${origin}</small></li>
    ${steps.map(
      ({ before, after, rule, language, problem }, at) => html`<li>
        <span class="g-ipa w-after">› <${Marked} before=${before} after=${after} /></span>
        <small class=${problem && "g-bad"}>
          ${language && language !== steps[at - 1]?.language && html`<b>${language}: </b>`}${problem || rule.replace(/^<syllables>\/.*/, "syllables marked anew")}
        </small>
      </li>`,
    )}
  </ol>`;
}
