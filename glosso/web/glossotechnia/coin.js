// Coining: what the word means, how it sounds, and how the others will find out.

import { useAnswer, useDraft, useTable } from "../kit/context.js";
import { Button, Chip, Picture, TextBox, Verdict } from "../kit/controls.js";
import { reveal } from "../kit/focus.js";
import { Listen } from "../kit/speech.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, listed, useRef, useState } from "../kit/ui.js";
import { Example, tint } from "./card.js";
import { Methods } from "./methods.js";

/** The meanings that the open challenges still lack, the group's first. */
function wantedMeanings({ group, secrets }) {
  const wanted = new Map();
  for (const challenge of [group, secrets.challenge]) {
    for (const part of challenge?.parts ?? []) {
      if (part.word || wanted.has(part.concept)) continue;
      wanted.set(part.concept, { ...part, secret: challenge !== group });
    }
  }
  return [...wanted.values()];
}

export function Coin() {
  const { view, move } = useTable();
  const wanted = wantedMeanings(view);
  const blank = { form: "", meaning: wanted[0]?.concept ?? "", typed: false, stay: null };
  const [draft, setDraft] = useDraft("word", blank);
  const edit = (changes) => setDraft((old) => ({ ...old, ...changes }));
  const { form, meaning } = draft;
  const [check, current] = useAnswer({ type: "check-word", form, meaning });
  const stay = draft.stay ?? Boolean(check?.completes);
  const ready = current && Boolean(check.syllables) && Boolean(meaning.trim());
  const ways = useRef(null);
  const coin = async (method, definition) => {
    const done = await move(view.seat, { type: "coin", form, meaning, method, definition, stay });
    if (done && view.settings.lexicographer) setDraft(blank);
  };

  return html`
    <div class="g-stack g-tight" role="group" aria-label="Meaning">
      <h3><i class="g-number">1</i>What will it mean?
        ${wanted.some(({ secret }) => secret) && html` <small>Dashed ones are from your secret.</small>`}</h3>
      <${Toolbar} label="Meanings that are wanted" look="g-row g-meanings">
        ${wanted.map(
          ({ concept, picture, secret }) =>
            html`<${Chip} look=${secret && "g-secret"} chosen=${concept === meaning}
              onClick=${() => edit({ meaning: concept, typed: false })}>
              <${Picture} emoji=${picture} />${concept}${secret && html`<span class="g-unseen"> (secret)</span>`}<//>`,
        )}
        <${TextBox} label=${wanted.length ? "or anything else" : "The meaning"} maxlength="60"
          value=${draft.typed ? meaning : ""}
          onText=${(text) => edit({ meaning: text, typed: true })} />
      <//>
      ${check?.synonym && html`<${Verdict} mood="note"><span class="g-ipa">${check.synonym}</span> already means that.<//>`}
    </div>
    <${WordBuilder} form=${form} check=${check} current=${current}
      onChange=${(text) => edit({ form: text })} onPicked=${() => reveal(ways.current)} />
    <div class="g-stack g-tight" role="group" aria-label="Show the meaning" ref=${ways}>
      <h3><i class="g-number">3</i>
        ${view.settings.lexicographer ? "Write it down" : "Get the others to guess it"}</h3>
      <${Methods} disabled=${!ready} onChoose=${coin} />
      ${
        view.targets.length > 0 &&
        !view.settings.lexicographer &&
        html`<label class="g-check">
          <input type="checkbox" checked=${stay} onChange=${() => edit({ stay: !stay })} />
          Then I want to translate${check?.completes && html`: <b>this word completes a challenge</b>`}
        </label>`
      }
    </div>`;
}

/** Takes off one whole sound, however many characters it is written with. */
function withoutLastSound(form, sounds) {
  const last = sounds.filter((sound) => form.endsWith(sound)).sort((a, b) => b.length - a.length);
  return form.slice(0, -(last[0]?.length ?? 1));
}

function WordBuilder({ form, check, current, onChange, onPicked }) {
  const { view, ask, setNotice } = useTable();
  const [ideas, setIdeas] = useState([]);
  const asked = useRef(0);
  const faces = Object.values(view.board.sounds);
  const suggest = () => {
    ask({ type: "suggest-words", seed: view.lines * 1000 + asked.current }).then(
      (words) => {
        setIdeas(words);
        if (!words.length) setNotice("Every word that these sounds allow is taken.");
      },
      (refusal) => setNotice(refusal.message),
    );
    asked.current += 1;
  };
  const pick = (idea) => {
    onChange(idea);
    onPicked();
  };
  const erase = () => onChange(withoutLastSound(form, Object.keys(view.board.sounds)));
  const keys = (letter, name, some) =>
    some.length > 0 &&
    html`<div class="g-row"><abbr class="g-key-kind" title=${name}>${letter}</abbr>
      ${some.map(
        (face) =>
          html`<${Chip} look="g-key ${tint(face)}" onClick=${() => onChange(form + face.value)}
            title=${face.text + (face.key ? ` Type: ${face.key}` : "")}>
            <span class="g-ipa">${face.value}</span>
            <small><${Example} text=${face.example} /></small><//>`,
      )}</div>`;

  return html`<div class="g-stack g-tight" role="group" aria-label="Sounds">
    <h3><i class="g-number">2</i>How does it sound? Tap sounds, or type.</h3>
    <${Toolbar} label="Sounds to add">
      ${keys(
        "C",
        "Consonants",
        faces.filter((face) => !face.vowel),
      )}
      ${keys(
        "V",
        "Vowels",
        faces.filter((face) => face.vowel),
      )}
    <//>
    <div class="g-row g-nowrap">
      <${TextBox} label="Your word" class="g-input g-word-input g-ipa" value=${form}
        onText=${onChange} maxlength="40" />
      <${Button} aria-label="Remove the last sound" disabled=${!form} onClick=${erase}>←<//>
      <${Button} onClick=${suggest}>Suggest<//>
    </div>
    ${
      ideas.length > 0 &&
      html`<${Toolbar} label="Suggestions">
        ${ideas.map(
          (idea) =>
            html`<${Chip} look="g-ipa" chosen=${idea === form} onClick=${() => pick(idea)}>${idea}<//>`,
        )}
      <//>`
    }
    <div role="status" class="g-word-check" aria-busy=${!current}><${WordCheck} form=${form} check=${check} /></div>
  </div>`;
}

function WordCheck({ form, check }) {
  const { syllables } = useTable().view.board;
  if (form.trim() && check?.problem) {
    return html`<${Verdict} mood="bad"><span class="g-ipa">${check.problem}</span><//>`;
  }
  if (!form.trim() || !check?.syllables) {
    const only = syllables.length === 1 && syllables[0];
    return html`<p class="g-small">Each syllable is ${
      only
        ? only.text.toLowerCase()
        : `one of ${syllables.map(({ value }) => value).join(", ")} (C is a consonant, V a vowel).`
    }</p>`;
  }
  const twins = check.homophones.map((gloss) => `“${gloss}”`);
  return html`<${Verdict} mood=${twins.length ? "note" : "good"}>
    <b class="g-ipa">${check.syllables.join("·")}</b>
    ${twins.length ? ` fits, but it already means ${listed(twins)}.` : " fits."}
    <${Listen} text=${check.form} /><//>`;
}
