// The ways to show a meaning, with what each costs or earns.

import { useTable } from "../kit/context.js";
import { Button, Chip } from "../kit/controls.js";
import { html, useState } from "../kit/ui.js";
import { WordBank } from "./word-bank.js";

const METHODS = {
  charade: ["Act it out", "mime or point"],
  drawing: ["Draw it", "on the screen"],
  words: ["Use our words", "win a card"],
  "own-language": ["Just tell them", "lose a card"],
};

const RECORDING = {
  charade: ["Add the word"],
  drawing: ["Add it with a drawing"],
  words: ["Add it, defined in our words"],
};

/** `tried` is what has been used already. After anything but words, they earn nothing. */
export function Methods({ disabled, tried = [], onChoose }) {
  const { view } = useTable();
  const [definition, setDefinition] = useState(null);
  const { words } = view.board;
  const methods = Object.entries(view.settings.lexicographer ? RECORDING : METHODS).filter(
    ([method]) => method === "words" || !tried.includes(method),
  );
  const spoilt = tried.some((method) => method !== "words");
  const choose = (method) =>
    method === "words" ? setDefinition(definition ? null : []) : onChoose(method, []);
  const define = async () => {
    await onChoose("words", definition);
    setDefinition(null);
  };
  return html`<div class="g-methods">
      ${methods.map(
        ([method, [name, note]]) =>
          html`<${Button} key=${method} look=${!tried.length && method !== "own-language" && "primary"}
            disabled=${disabled || (method === "words" && !words.some((word) => !word.affix))}
            onClick=${() => choose(method)}>
            ${name}${note && !(method === "words" && spoilt) && html`<small>${note}</small>`}<//>`,
      )}
    </div>
    ${
      definition &&
      html`<div class="g-panel g-stack" role="group" aria-label="Definition">
        <h3>Tap the words that explain it</h3>
        <${WordBank} onChoose=${(word) => setDefinition([...definition, word.id])} />
        <div class="g-row" role="group" aria-label="Your explanation">
          ${definition.map(
            (id, at) =>
              html`<${Chip} look="g-ipa" aria-label="Remove ${words[id].form}"
                onClick=${() => setDefinition(definition.toSpliced(at, 1))}>${words[id].form} ✕<//>`,
          )}
          <${Button} look="primary" disabled=${disabled || !definition.length} onClick=${define}>
            Explain with these<//>
        </div>
      </div>`
    }`;
}
