// One word: what it means, where it came from, and what may befall it.

import { Button, Confirm, Verdict } from "../kit/controls.js";
import { Listen } from "../kit/speech.js";
import { html, useState } from "../kit/ui.js";
import { useBench, useQuery } from "./bench.js";
import { Derivation } from "./derivation.js";
import { Deleting, Dropping, Pinning, Shifting } from "./entry-events.js";
import { Cited, closingWith, Field, Form, IconButton, Pane, SavedField, When } from "./fields.js";

const EVENTS = {
  "Shift its meaning": Shifting,
  "Pin as irregular": Pinning,
  "Drop out": Dropping,
  Delete: Deleting,
};

export function Entry({ word, kinds, onClose, onWord }) {
  const { frame, call, act, go } = useBench();
  const [entry, problem] = useQuery("words.entry", { word });
  const [event, setEvent] = useState("");
  if (problem) return html`<${Pane} title="Word" onClose=${onClose}><p>${problem}</p><//>`;
  if (!entry) return html`<div class="w-side" />`;
  // An inherited word is deleted where it entered; here it can only drop out.
  const events = Object.keys(EVENTS).filter(
    (name) => name !== "Delete" || entry.origin !== "inherited",
  );
  const edit = (changes) => call("words.edit", { word, ...changes });
  const field = (name, label, attributes) =>
    html`<${SavedField} label=${label} value=${entry[name]} save=${(text) => edit({ [name]: text })} ...${attributes} />`;
  const undoing = (type, title) =>
    html`<${Button} onClick=${() => act(type, { word })}>${title}<//>`;

  return html`<section class="w-side g-stack" aria-label="Word" onKeyDown=${closingWith(onClose)}>
    <div class="g-stack g-tight">
      <div class="g-row g-nowrap"><h2 class="w-headword g-ipa" dir=${frame.direction}>${entry.spelling}</h2>
        <span class="w-gap" /><${IconButton} label="Close" onClick=${onClose}>✕<//></div>
      <div class="g-row"><span class="g-ipa">/${entry.pronunciation}/</span><${Listen} text=${entry.pronunciation} /></div>
      ${entry.lost && html`<${Verdict} mood="note">It has dropped out of ${frame.name}.<//>`}
      ${entry.flags.map((flag) => html`<${Verdict} mood="note">${flag}<//>`)}
    </div>
    <${Senses} senses=${entry.senses} save=${(senses) => edit({ senses })} />
    <div class="w-line">
      ${field("root", entry.origin === "inherited" ? "The family's root" : "Form it entered with", { sounds: true })}
      ${field("part_of_speech", "Part of speech", { list: "w-parts-of-speech" })}
    </div>
    <div class="g-stack g-tight">
      <div class="g-row g-spread"><h3>History</h3>
        <button type="button" class="w-link" onClick=${() => go("Family", { word })}>Cognates and etymology</button></div>
      ${
        entry.parts.length > 0 &&
        html`<p>Made of ${entry.parts.map(
          (part, at) => html`${at > 0 && " + "}<button type="button" class="w-link"
          onClick=${() => onWord(part.id)}><${Cited} ...${part} /></button>`,
        )}</p>`
      }
      <${Derivation} ...${entry.derivation} />
      ${entry.earlier.length > 0 && html`<small>It once meant ${entry.earlier.map((gloss) => `‘${gloss}’`).join(", then ")}.</small>`}
      <div class="g-row w-actions">
        ${events.map((name) =>
          name === "Drop out" && entry.lost
            ? undoing("words.revive", "Bring it back")
            : html`<${Button} onClick=${() => setEvent(name)}>${name}…<//>`,
        )}
        ${entry.pinned && undoing("words.unpin", "Make it regular")}
        ${entry.origin === "inherited" && undoing("words.reset", `Reset to ${frame.parent}'s`)}
      </div>
    </div>
    ${entry.origin !== "inherited" && html`<${When} label="It entered" value=${entry.after} onChoose=${(after) => act("words.edit", { word, after })} />`}
    <div class="w-line">
      ${field("tags", "Tags", { placeholder: "animal, poetic" })}
      ${field("spelling", "Irregular spelling", { value: entry.own_spelling, placeholder: entry.spelling })}
    </div>
    ${field("notes", "Notes", { lines: 2 })}
    <${OwnFields} names=${kinds?.fields ?? []} fields=${entry.fields} save=${(fields) => edit({ fields })} />
    ${event && html`<${EVENTS[event]} entry=${entry} onClose=${() => setEvent("")} onGone=${onClose} />`}
  </section>`;
}

function Senses({ senses, save }) {
  const [more, setMore] = useState(false);
  const shown = more || !senses.length ? [...senses, { gloss: "" }] : senses;
  const change = async (at, name, text) => {
    await save(shown.with(at, { ...shown[at], [name]: text }));
    setMore(false);
  };
  return html`<div class="g-stack g-tight">
    ${shown.map(
      ({ gloss, definition = "" }, at) => html`<div class="w-line">
        <${SavedField} label=${at ? `Meaning ${at + 1}` : "Meaning"} value=${gloss} first=${more && at === senses.length}
          save=${(text) => change(at, "gloss", text)} />
        <${SavedField} label=${at ? `Definition ${at + 1}` : "Definition"} value=${definition} save=${(text) => change(at, "definition", text)} />
      </div>`,
    )}
    ${shown === senses && html`<button type="button" class="w-link" onClick=${() => setMore(true)}>Add a sense</button>`}
  </div>`;
}

function OwnFields({ names, fields, save }) {
  const { act, call } = useBench();
  const [name, setName] = useState("");
  const [fresh, setFresh] = useState("");
  const start = () => {
    setFresh(name.trim());
    setName("");
  };
  return html`
    ${[...new Set([...names, fresh])].filter(Boolean).map(
      (
        each,
      ) => html`<${SavedField} key=${each} label=${each} first=${each === fresh} value=${Object.hasOwn(fields, each) ? fields[each] : ""}
        save=${(text) => save({ [each]: text })} />`,
    )}
    ${
      names.length > 0 &&
      html`<details><summary>Rename or remove a field</summary>
        ${names.map(
          (old) => html`<div class="w-line" key=${old}>
            <${SavedField} label="Name of the field ${old}" value=${old} save=${(text) => call("words.rename_field", { old, name: text })} />
            <${Confirm} label="Remove" sure="From every word" onConfirm=${() => act("words.remove_field", { name: old })} />
          </div>`,
        )}</details>`
    }
    <${Form} row onSubmit=${start}>
      <${Field} label="A field of your own" placeholder="Gender, dialect…" value=${name} onText=${setName} />
      <${Button} type="submit" disabled=${!name.trim()}>Add the field<//>
    <//>`;
}
