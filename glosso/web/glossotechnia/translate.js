// Building a sentence from the lexicon, checked as it grows.

import { useAnswer, useDraft, useTable } from "../kit/context.js";
import { Button, Chip, Tabs, TextBox, Verdict } from "../kit/controls.js";
import { Toolbar } from "../kit/toolbar.js";
import { html } from "../kit/ui.js";
import { ChallengeCard } from "./challenges.js";
import { WordBank } from "./word-bank.js";

const TITLES = { group: "The group challenge", own: "Your secret" };

export function Translate() {
  const { view, move, ask, setNotice } = useTable();
  const { targets, board } = view;
  const challenges = { group: view.group, own: view.secrets.challenge };
  const [picked, pick] = useDraft("target", null);
  const likeliest = targets.find((name) => challenges[name]?.ready) ?? targets[0];
  const target = targets.includes(picked) ? picked : likeliest;
  const challenge = challenges[target];
  const [tokens, setTokens] = useDraft(`sentence ${target}`, []);
  const [text, setText] = useDraft("free text", "");
  const [check, current] = useAnswer({ type: "check-sentence", target, tokens });
  const remarks = [check?.problem, ...(check?.faults ?? []), ...(check?.omissions ?? [])];
  const faults = remarks.filter(Boolean);

  const arrange = () =>
    ask({ type: "check-sentence", target }).then(
      (answer) => setTokens(answer.tokens),
      (refusal) => setNotice(refusal.message),
    );
  const say = async () => {
    if (await move(view.seat, { type: "translate", target, tokens, text })) {
      setTokens([]);
      setText("");
    }
  };
  const swap = (at) => setTokens(tokens.toSpliced(at - 1, 2, tokens[at], tokens[at - 1]));
  const tabs = Object.fromEntries(targets.map((name) => [name, TITLES[name]]));

  return html`
    ${targets.length > 1 && html`<${Tabs} tabs=${tabs} current=${target} onChoose=${pick} label="Challenge" />`}
    ${
      challenge
        ? html`<${ChallengeCard} challenge=${challenge} title=${TITLES[target]} secret=${target === "own"} withRoles />`
        : html`<${TextBox} label="What the sentence means" value=${text} onText=${setText} maxlength="200" />`
    }
    <h3>Tap our words in the right order${board.orders.map(({ main }) => html` <small>· ${main.title}</small>`)}</h3>
    <${WordBank} first=${challenge?.parts.map((part) => part.word)}
      onChoose=${(word) => setTokens((said) => [...said, { word: word.id }])} />
    <${Toolbar} label="Your sentence" look="g-sentence">
      ${tokens.map(
        (token, at) =>
          html`<${Token} token=${token} glossed=${check?.tokens?.[at]?.word === token.word && check.words[at]}
            onChange=${(changed) => setTokens(tokens.with(at, changed))}
            onLeft=${at > 0 && (() => swap(at))}
            onRight=${at < tokens.length - 1 && (() => swap(at + 1))}
            onRemove=${() => setTokens(tokens.toSpliced(at, 1))} />`,
      )}
    <//>
    <div role="status" class="g-stack g-tight" aria-busy=${!current}>
      ${tokens.length > 0 && faults.map((fault) => html`<${Verdict} mood="bad"><span class="g-ipa">${fault}</span><//>`)}
      ${tokens.length > 0 && current && !faults.length && html`<${Verdict} mood="good"><b class="g-ipa">${check.spoken}</b> follows every card on the table.<//>`}
    </div>
    <div class="g-row">
      <${Button} look=${!faults.length && "primary"} disabled=${!tokens.length || !current} onClick=${say}>
        ${target === "free" ? "Record it" : "Say it"}${tokens.length > 0 && faults.length > 0 && " anyway"}<//>
      ${challenge && html`<${Button} look="quiet" onClick=${arrange}>Arrange it for me<//>`}
    </div>`;
}

/** The focus goes along with a word that is moved by keyboard, so that it can be moved again. */
const carrying = (way, onMove) => (event) => {
  const token = event.currentTarget.closest(".g-token");
  const other = way === "earlier" ? token.previousElementSibling : token.nextElementSibling;
  const same = other.querySelector(`[data-way=${way}]:enabled`) ?? other.querySelector("select");
  if (event.detail === 0) same.focus();
  onMove();
};

function Token({ token, glossed, onChange, onLeft, onRight, onRemove }) {
  const { board, roles } = useTable().view;
  const word = board.words[token.word];
  if (!word) return null;
  const { form, gloss, role = "other" } = glossed || word;
  const carried = token.inflections ?? [];
  const affixes = board.words.filter((w) => w.affix && (!w.dropped || carried.includes(w.id)));
  const toggle = ({ id }) => {
    const inflections = carried.includes(id) ? carried.filter((c) => c !== id) : [...carried, id];
    onChange({ ...token, inflections });
  };
  return html`<div class="g-token" role="group" aria-label=${word.form}>
    <b class="g-ipa">${form}</b><bdi>${gloss}</bdi>
    <select aria-label="Role of ${word.form}" value=${token.role ?? role}
      onChange=${(event) => onChange({ ...token, role: event.target.value })}>
      ${Object.entries(roles).map(([value, name]) => html`<option value=${value}>${name}</option>`)}
    </select>
    ${affixes.map(
      (affix) =>
        html`<${Chip} chosen=${carried.includes(affix.id)} onClick=${() => toggle(affix)}>
          <span class="g-ipa">${affix.form}</span><small>${affix.gloss}</small><//>`,
    )}
    <span class="g-row g-nowrap g-centre">
      <${Button} look="quiet" aria-label="Move ${word.form} earlier" data-way="earlier"
        disabled=${!onLeft} onClick=${carrying("earlier", onLeft)}>←<//>
      <${Button} look="quiet" aria-label="Remove ${word.form}" onClick=${onRemove}>✕<//>
      <${Button} look="quiet" aria-label="Move ${word.form} later" data-way="later"
        disabled=${!onRight} onClick=${carrying("later", onRight)}>→<//>
    </span>
  </div>`;
}
