// What every question of the Analysis tab has: its boxes, its job in the kernel, and its answer.

import { Button, Verdict } from "../kit/controls.js";
import { html, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { useBench, useKept } from "./bench.js";
import { Field, Form, Menu, NOTATIONS, Problem, Upload } from "./fields.js";
import { upload } from "./transfer.js";

const POLL_MS = 200;

/** The browser keeps the boxes, and the kernel the answer, so both outlive a change of tab. */
export function useQuestion(name, blank) {
  const { call, frame } = useBench();
  const [kept, keep] = useKept(`analysis-${name}-${frame.language}`, blank);
  const [job, setJob] = useState({});
  const own = useRef({ turn: 0 }).current;
  own.fields = { ...blank, ...kept };

  async function send(type, details) {
    const turn = ++own.turn;
    const state = await call(type, { question: name, ...details }).catch((refusal) => ({
      problem: refusal.message,
    }));
    if (turn !== own.turn) return;
    setJob(state);
    if (state.running) setTimeout(() => turn === own.turn && send("analysis.state"), POLL_MS);
  }
  useLayoutEffect(() => {
    send("analysis.state");
    return () => own.turn++;
  }, [frame.moment]);

  return {
    name,
    job,
    fields: own.fields,
    set(changed) {
      own.fields = { ...own.fields, ...changed };
      keep(own.fields);
    },
    ask(changed) {
      const pairs = Object.keys(blank).map((key) => [key, changed?.[key] ?? own.fields[key]]);
      return send("analysis.start", { fields: Object.fromEntries(pairs) });
    },
    stop: () => send("analysis.stop"),
  };
}

/** With no `button`, the panel asks by itself. `show` draws an answer that is more than a picture. */
export function Panel({ question, title, about, button, ready = true, show, children }) {
  const { running, share, step, answer, problem, stale } = question.job;
  return html`<div class="w-split w-analysis">
    <div class="w-page"><${Form} onSubmit=${() => question.ask()}>
      ${children}
      ${button && html`<${Button} type="submit" look="primary" disabled=${!ready}>${button}<//>`}
    <//></div>
    <section class="w-fill" aria-label="Answer">
      ${
        running &&
        html`<div class="w-banner w-progress"><${Button} onClick=${question.stop}>Stop<//>
          <progress aria-label="Progress" value=${share} /><span class="w-step">${step}</span></div>`
      }
      <span class="g-unseen" role="status">${running ? "Working" : answer ? "The answer is ready" : ""}</span>
      ${
        answer || problem
          ? html`<div class="w-page w-grow g-stack g-tight w-answer" tabindex="0" role="group" aria-label=${title}>
              <${Problem}>${problem}<//>
              ${answer && stale && button && html`<${Verdict} mood="note">The language has been edited since. Ask again to bring this up to date.<//>`}
              ${answer && (show ? show(answer) : html`<${Drawn} ...${answer} />`)}
            </div>`
          : html`<div class="w-page w-invite"><h2>${title}</h2><p>${about}</p></div>`
      }
    </section>
  </div>`;
}

/** The library draws the picture, and has escaped all that a user wrote. */
export const Drawn = ({ picture }) =>
  picture ? html`<div dangerouslySetInnerHTML=${{ __html: picture }} />` : null;

/** A box of several lines, which a file can fill. */
export function TextField({ question, name, label, lines = 5, onFile, children, ...attributes }) {
  const { call, setNotice } = useBench();
  const load = async ([file]) => {
    try {
      await upload(call, file);
      const text = await call("analysis.uploaded");
      question.set({ [name]: text });
      onFile?.(file.name);
      setNotice("");
    } catch (refusal) {
      setNotice(refusal.message);
    }
  };
  return html`<div class="g-stack g-tight">
    <${Field} label=${label} sounds="mixed" lines=${lines} wrap="off" value=${question.fields[name]}
      onText=${(text) => question.set({ [name]: text })} ...${attributes} />
    <div class="g-row g-nowrap"><${Upload} aria-label="Load a file: ${label}" onFiles=${load}>Load a file…<//>${children}</div>
  </div>`;
}

const BY_ENDING = { lsc: "lexurgy", sc: "sca2", sca2: "sca2" };

export function RulesField({ question }) {
  const { frame } = useBench();
  const choose = (notation) => question.set({ notation });
  return html`<${TextField} question=${question} name="rules" label="Other rules" lines=${4}
    placeholder=${"aɪ > ʌɪ / _[-voice]\n{t,d} > ɾ / V_V"} hint="Leave it empty for the changes of ${frame.name}."
    onFile=${(name) => choose(BY_ENDING[name.split(".").at(-1).toLowerCase()] ?? "textbook")}>
    <${Menu} label="Notation" value=${question.fields.notation} options=${NOTATIONS} onChoose=${choose} />
  <//>`;
}
