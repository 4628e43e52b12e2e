// The Analysis tab: a form for each question, beside its answer.

import { Chip } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html, useLayoutEffect } from "../kit/ui.js";
import { Backwards, Compare, Learn } from "./analysis-history.js";
import { Panel, RulesField, TextField, useQuestion } from "./analysis-panel.js";
import { useBench, useKept, useQuery } from "./bench.js";
import { Field, MenuField, Subtabs, Tick } from "./fields.js";

const PARTS = { Classes, Phonemes, "Rule order": Order, Score, Backwards, Compare, Learn };

export function Analysis() {
  const [part, setPart] = useKept("analysis", "Classes");
  return html`<div class="w-fill">
    <${Subtabs} label="Analysis" parts=${PARTS} current=${part} onChoose=${setPart} />
    <${PARTS[part] ?? Classes} />
  </div>`;
}

const listed = (text) => [...new Set(text.split(/[\s,]+/).filter(Boolean))];

function Classes() {
  const { frame } = useBench();
  const question = useQuestion("classes", { sounds: "", inventory: "" });
  const { fields, set } = question;
  const [own] = useQuery("analysis.inventory");
  const inventory = fields.inventory.trim() ? listed(fields.inventory) : (own ?? []);
  const chosen = listed(fields.sounds).filter((sound) => inventory.includes(sound));
  const sounds = chosen.join(" ");
  useLayoutEffect(() => {
    if (sounds) question.ask({ sounds });
  }, [sounds, fields.inventory, frame.moment]);
  const flip = (sound) =>
    set({
      sounds: inventory.filter((each) => chosen.includes(each) !== (each === sound)).join(" "),
    });
  return html`<${Panel} question=${sounds ? question : { ...question, job: {} }} title="Natural classes"
    about="Choose some sounds. You get the smallest feature matrix that picks them out, or the reason why none does.">
    <${Toolbar} look="g-row w-sound-chips" label="Sounds">${inventory.map(
      (sound) =>
        html`<${Chip} look="g-ipa" chosen=${chosen.includes(sound)} onClick=${() => flip(sound)}>${sound}<//>`,
    )}<//>
    <button type="button" class="w-link" onClick=${() => set({ sounds: "" })}>Clear the choice</button>
    <${Field} label="Another inventory" sounds value=${fields.inventory} onText=${(text) => set({ inventory: text })}
      placeholder="p t k b d ɡ a i u" hint="Leave it empty for the sounds of ${frame.name}." />
  <//>`;
}

const PHONEME_QUESTIONS = [
  ["pairs", "Minimal pairs"],
  ["environments", "Environments"],
  ["distribution", "Complementary distribution"],
  ["load", "Functional load"],
];

function Phonemes() {
  const { frame } = useBench();
  const question = useQuestion("phonemes", { ask: "pairs", sounds: "", words: "" });
  const { fields, set } = question;
  const choose = (ask) => {
    set({ ask });
    question.ask({ ask });
  };
  return html`<${Panel} question=${question} title="Phonemes" button="Look"
    about="Which sounds tell words apart, where each one occurs, and which are allophones by a rule.">
    <${MenuField} label="Show" value=${fields.ask} options=${PHONEME_QUESTIONS} onChoose=${choose} />
    <${Field} label="Sounds" sounds value=${fields.sounds} onText=${(sounds) => set({ sounds })}
      placeholder="t t͡ʃ" hint="Leave it empty to look at them all." />
    <${TextField} question=${question} name="words" label="Other words" placeholder=${"tatami ‘mat’\nut͡ʃi ‘house’"}
      hint="Leave it empty for the words of ${frame.name}." />
  <//>`;
}

function Order() {
  const question = useQuestion("order", {
    rules: "",
    notation: "textbook",
    words: "",
    invent: false,
  });
  return html`<${Panel} question=${question} title="Rule order" button="Find the interactions"
    about="Which rules feed, bleed, counterfeed or counterbleed which, each with a word that shows it.">
    <${RulesField} question=${question} />
    <${TextField} question=${question} name="words" label="Other words" lines=${3} placeholder="raɪtər raɪdər"
      hint="As they are before the rules." />
    <${Tick} on=${question.fields.invent} onTick=${(invent) => question.set({ invent })}>Also try invented words<//>
  <//>`;
}

function Score() {
  const question = useQuestion("score", { rules: "", notation: "textbook", pairs: "" });
  return html`<${Panel} question=${question} title="Score" button="Score the rules" ready=${question.fields.pairs.trim()}
    about="How many attested forms the rules give, where they go wrong, and which rule is most likely at fault.">
    <${TextField} question=${question} name="pairs" label="Ancestors and attested forms" lines=${7}
      placeholder=${"kino > t͡ʃino\nlupa > luba"} hint="One pair a line. Two columns of a spreadsheet work too." />
    <${RulesField} question=${question} />
  <//>`;
}
