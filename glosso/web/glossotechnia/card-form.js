// A card's questions, and a preview of what it will do before it is played.

import { useAnswer, useDraft, useTable } from "../kit/context.js";
import { Button, Chip, TextBox, Verdict } from "../kit/controls.js";
import { Listen } from "../kit/speech.js";
import { Toolbar } from "../kit/toolbar.js";
import { counted, html, listed, useState } from "../kit/ui.js";
import { cardName, Example } from "./card.js";
import { useFirstFew, useWordSearch } from "./word-bank.js";

export function CardForm({ card, onPlayed }) {
  const { view, move } = useTable();
  const [choice, setChoice] = useDraft(`choice ${card.id}`, {});
  const [preview, current] = useAnswer({ type: "preview-card", card: card.id, choice });
  const fields = preview?.fields ?? [];
  // A new answer drops the later ones, whose questions depended on it.
  const answer = (at, value) => {
    const earlier = fields.slice(0, at).map(({ name }) => [name, choice[name]]);
    setChoice({ ...Object.fromEntries(earlier), [fields[at].name]: value });
  };
  const play = async () => {
    if (!(await move(view.seat, { type: "play", card: card.id, choice }))) return;
    setChoice({});
    onPlayed?.();
  };
  const story = preview?.story || card.text.replace(/\.$/, "");
  return html`
    ${fields.map(
      (field, at) =>
        html`<${Question} key=${field.name} field=${field} value=${choice[field.name] ?? ""}
          onAnswer=${(value) => answer(at, value)} />`,
    )}
    ${preview?.problem && html`<${Verdict} mood="bad">${preview.problem}<//>`}
    ${preview?.rules?.length > 0 && html`<${Consequences} ...${preview} />`}
    <div class="g-row g-nowrap g-loose" aria-busy=${!current}>
      <${Button} look="primary" disabled=${!(current && preview.ready)} onClick=${play}>
        Play <span class="g-ipa">${cardName(card)}</span><//>
      ${
        preview?.ready &&
        html`<span class="g-ipa g-outcome">${fields.length ? `So ${story}` : story}.
          ${card.kind === "phoneme" && html` <span class="g-small">Linguists call it a ${card.title}.</span>`}
        </span>`
      }
      ${card.kind === "phoneme" && html`<${Listen} text=${card.value} />`}
    </div>`;
}

function Question({ field, value, onAnswer }) {
  const [typing, setTyping] = useState(false);
  const chosen = field.most > 1 ? value.split(" ").filter(Boolean) : [value];
  const toggle = (option) => {
    setTyping(false);
    if (field.most === 1) return onAnswer(option);
    const others = chosen.filter((one) => one !== option);
    onAnswer((others.length < chosen.length ? others : [...others, option]).join(" "));
  };
  const type = (text) => {
    setTyping(true);
    onAnswer(text);
  };
  // A long list of words is searched, and only its start is drawn.
  const options = field.options.map((option) => ({
    ...option,
    form: option.label,
    gloss: option.note,
  }));
  const [found, search] = useWordSearch(options);
  const [shown, more] = useFirstFew(found, field.look === "words" ? 24 : found.length);
  const offered = field.options.find((option) => option.value === value);
  return html`<div class="g-stack g-tight" role="group" aria-label=${field.question}>
    <h3 class="g-ipa">${field.question}</h3>
    ${field.look === "words" && search}
    <${Toolbar} label="Answers" look="g-row g-options">
      ${shown.map(
        (option) =>
          html`<${Chip} look=${field.look !== "phrases" && "g-key"}
            chosen=${chosen.includes(option.value)} onClick=${() => toggle(option.value)}>
            <span class="g-ipa">${option.label}${option.precedent && html`<sup title=${option.precedent}>★</sup>`}</span>
            ${option.note && html`<small><${Example} text=${option.note} /></small>`}<//>`,
      )}
      ${more}
    <//>
    ${
      field.options.some((option) => option.precedent) &&
      html`<p class="g-small">★ This has happened in ${offered?.precedent || "a real language"}.</p>`
    }
    ${field.typed && html`<${TextBox} label=${field.typed} value=${offered && !typing ? "" : value} onText=${type} />`}
  </div>`;
}

function Consequences({ rules, altered, homophones }) {
  return html`<div class="g-stack g-tight" role="status">
    <h3>
      ${altered.length ? `${counted(altered.length, "word")} will change` : "No word changes yet"}${" "}
      <code class="g-ipa">${rules.join("; ").replaceAll("\n", "; ")}</code>
    </h3>
    <ul class="g-altered" tabindex=${altered.length ? 0 : undefined} aria-label="Words that will change">
      ${altered.map(
        ({ before, after, gloss, misfit }) =>
          html`<li><span class="g-ipa">${before} → <b>${after}</b></span> <bdi>${gloss}</bdi>
            ${misfit && html` <small>(an odd shape, but it stays)</small>`}</li>`,
      )}
    </ul>
    ${homophones.map(
      ({ form, glosses }) =>
        html`<${Verdict} mood="note">${listed(glosses.map((gloss) => `“${gloss}”`))} will sound
          the same: <b class="g-ipa">${form}</b><//>`,
    )}
  </div>`;
}
