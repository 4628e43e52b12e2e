// The Changes tab: one stage's rules, beside the words as they come out.

import { Button, Verdict } from "../kit/controls.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../kit/ui.js";
import { many, number, useBench, useKept, useQuery, useTyping } from "./bench.js";
import { Catalogue, NotationHelp, STARTERS } from "./catalogue.js";
import { Code, lineMap, ShowLine, showLine } from "./code.js";
import { dropping, IconButton, Menu, NOTATIONS, Upload } from "./fields.js";
import { Outcome } from "./outcome.js";
import { useRuleFiles } from "./rule-files.js";
import { Outline, Stages } from "./stages.js";

export function Changes() {
  const { frame, act, go, errand } = useBench();
  const [kept, keep] = useKept(`stage:${frame.language}`, "");
  useLayoutEffect(() => void (errand.stage && keep(errand.stage)), [errand]);
  const stage = frame.stages.find(({ id }) => id === kept) ?? frame.stages.at(-1);
  const add = async () => keep(await act("changes.add"));
  const load = useRef(null);
  const { read, addDaughter } = useRuleFiles();
  const open = async (chosen) => {
    const rules = await read(chosen);
    if (rules) load.current(rules);
  };
  if (!stage) {
    return html`<div class="w-page w-invite" ...${dropping(addDaughter)}>
      <h2>${frame.name} has no sound changes yet</h2>
      <p>Write rules in the textbook, Lexurgy or SCA² notation, and watch every word follow.
        The older forms are never lost.</p>
      <div class="g-row g-centre">
        <${Button} look="primary" onClick=${() => go("Family", { naming: true })}>Make a daughter<//>
        <${Upload} multiple onFiles=${addDaughter}>Make one from a rule file…<//>
        <${Button} onClick=${add}>Change ${frame.name} itself<//>
      </div>
    </div>`;
  }
  return html`<div class="w-fill" ...${dropping(open)}>
    <${Stages} stage=${stage} onChoose=${keep} onAdd=${add} onFiles=${open} />
    <${Stage} key=${stage.id} stage=${stage} loadRef=${load}>
      ${frame.stages.length > 1 && html`<${Outline} stage=${stage} onChoose=${keep} />`}
    <//>
  </div>`;
}

/** Half-typed rules are not in the file, so the browser keeps them until they can be read. */
const useDraft = (stage) => useKept(`draft:${useBench().frame.language}:${stage.id}`, null);

/** On any other tab, the words would pass for the result of what was last typed. */
export function Unfinished({ stage }) {
  const { go } = useBench();
  const [draft] = useDraft(stage);
  const [found] = useQuery("changes.rules", draft && { change: stage.id }, { pause: 300 });
  if (!draft || draft.over !== found?.text) return null;
  return html`<div class="w-banner" role="alert">
    <span>The rules of ${stage.title} have a mistake, so the words follow the last good ones.</span>
    <${Button} onClick=${() => go("Changes", { stage: stage.id })}>Mend them<//></div>`;
}

function Stage({ stage, loadRef, children }) {
  const [filter, setFilter] = useState("");
  const [line, setLine] = useState(1);
  const [aside, setAside] = useState("");
  const [found] = useQuery("changes.rules", { change: stage.id });
  const [effect] = useQuery("changes.effect", { change: stage.id }, { pause: 1000 });
  const add = useRef(null);
  const whole = useRef(null);
  if (!found) return html`<p class="g-pad">Running the rules…</p>`;
  const shared = { stage, found, effect, filter, onFilter: setFilter };
  const close = () => {
    setAside("");
    whole.current.querySelector("textarea").focus({ preventScroll: true });
  };
  return html`<div class="w-split" ref=${whole}>
    <div class="w-fill">
      <${Rules} ...${shared} line=${line} onLine=${setLine} aside=${aside} onAside=${setAside} addRef=${add} loadRef=${loadRef} />
      ${children}
    </div>
    ${aside === "catalogue" && html`<${Catalogue} stage=${stage} onClose=${close} onAdd=${(change) => add.current(change)} />`}
    ${aside === "help" && html`<${NotationHelp} notation=${stage.notation} onClose=${close} />`}
    ${!aside && html`<${Outcome} ...${shared} rule=${ruleAt(found.rules, line)} />`}
  </div>`;
}

const ruleAt = (rules, line) => rules.find((rule) => rule.line <= line && line <= rule.last_line);

function Rules({ stage, found, effect, filter, onFilter, line, onLine, aside, onAside, ...refs }) {
  const { addRef, loadRef } = refs;
  const { frame, callAndAsk, act, errand, go } = useBench();
  const change = stage.id;
  const box = useRef(null);
  const [landing, setLanding] = useState(null);
  const [unfinished, setUnfinished] = useDraft(stage);
  const resumed = unfinished?.over === found.text ? unfinished : null;
  const [notation, setNotation] = useState(resumed?.notation ?? stage.notation);
  const wanted = useRef(notation);
  const save = (text, burst) =>
    callAndAsk("changes.write", { change, text, burst, notation: wanted.current });
  const typing = useTyping(found.text, save, resumed);
  const { text, problem } = typing;
  useLayoutEffect(() => {
    if (problem || unfinished)
      setUnfinished(problem && { text, problem, notation, over: found.text });
  }, [problem, found.text]);
  useLayoutEffect(() => {
    if (problem) return;
    wanted.current = stage.notation;
    setNotation(stage.notation);
  }, [stage.notation, frame.rewinds]);
  useLayoutEffect(() => void (landing && showLine(box.current, landing.line)), [landing]);

  const then = lineMap(found.text, text);
  const current = ruleAt(found.rules, then(line));
  const starts = new Map(found.rules.map((rule) => [rule.line, rule]));
  const warnings = (found.rules.length > 0 && effect?.warnings) || [];

  /** The kernel rewrites the text, and says where the rule now stands. */
  const rewrite = async (type, details) => {
    const answer = !problem && (await act(type, { change, ...details }));
    if (!answer) return;
    typing.show(answer.text);
    typing.newBurst();
    onLine(answer.line);
    setLanding(answer);
  };
  const canMove = (by) => !problem && current && found.rules[current.number - 1 + by];
  const move = (by) =>
    canMove(by) && rewrite("changes.move_rule", { rule: current.number, to: current.number + by });
  const flip = (rule) => rewrite("changes.switch_rule", { rule: rule.number, on: !rule.on });
  addRef.current = (attested) => rewrite("changes.add_attested", { attested });
  const press = (event) => {
    const by = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by) move(by);
    else if ((event.ctrlKey || event.metaKey) && event.key === "/" && current) flip(current);
    else return;
    event.preventDefault();
  };
  const chooseNotation = (name, rules = text) => {
    wanted.current = name;
    setNotation(name);
    typing.newBurst();
    typing.type(rules);
  };
  const arrival = useRef({}).current;
  loadRef.current = (file) => {
    arrival.text = file.text;
    chooseNotation(file.notation, file.text);
  };
  useLayoutEffect(() => {
    // What is pasted into an empty stage brings its notation, once: the menu has the last word.
    if (problem?.fits && problem.fits !== notation && !found.text.trim() && !arrival.text) {
      arrival.text = text;
      chooseNotation(problem.fits);
    } else if (problem?.line && arrival.text === text)
      showLine(box.current, problem.line, problem.column);
  }, [problem]);

  useLayoutEffect(() => {
    // The mother may still be on the screen.
    if (errand.daughter === undefined || errand.from === frame.language) return;
    go("Changes");
    box.current.focus({ preventScroll: true });
    if (errand.daughter) loadRef.current(errand.daughter);
  }, [errand]);
  const fix = ({ part, rule, unmark }) => {
    if (part) go("Sounds", { part });
    if (rule) flip(found.rules[rule - 1]);
    if (unmark) act("changes.unmark", { change });
  };

  const gutter = (at) => {
    const rule = starts.get(then(at));
    if (!rule) return null;
    const key = `rule:${rule.number}`;
    const touches = `Rule ${rule.number} touches ${rule.touched ? many(rule.touched, "word") : "no word"}`;
    return html`
      <input type="checkbox" tabindex="-1" checked=${rule.on} disabled=${Boolean(problem)}
        aria-label="Rule ${rule.number} is on" title="Switch it off or on (Ctrl+/)" onChange=${() => flip(rule)} />
      ${
        rule.on &&
        html`<button type="button" tabindex="-1" class=${classes("w-count", !rule.touched && "w-idle")}
          aria-label=${touches} title=${touches} aria-pressed=${filter === key}
          onClick=${() => onFilter(filter === key ? "" : key)}>${rule.touched ? number(rule.touched) : "none"}</button>`
      }
      <span class="w-number" title="Rule ${rule.number}">${rule.number}</span>`;
  };
  const look = (at) =>
    classes(
      current && ruleAt([current], then(at)) && "w-current",
      !problem && warnings.some((warning) => warning.line === at) && "w-doubtful",
    );
  const toggle = (name) => () => onAside(aside === name ? "" : name);

  return html`<section class="w-fill" aria-label="Rules">
    <div class="w-toolbar">
      <${Menu} label="Notation" value=${notation} options=${NOTATIONS} onChoose=${chooseNotation} />
      <${IconButton} label="Move the rule up (Alt+↑)" disabled=${!canMove(-1)} onClick=${() => move(-1)}>↑<//>
      <${IconButton} label="Move the rule down (Alt+↓)" disabled=${!canMove(1)} onClick=${() => move(1)}>↓<//>
      <span class="w-gap" />
      <${Button} look="quiet" aria-pressed=${aside === "catalogue"} disabled=${Boolean(problem)} onClick=${toggle("catalogue")}>Attested changes<//>
      <${Button} look="quiet" aria-pressed=${aside === "help"} onClick=${toggle("help")}>Help<//>
    </div>
    <${Code} label="Sound changes" typing=${typing} notation=${notation} boxRef=${box} gutter=${gutter}
      look=${look} onLine=${onLine} onKeyDown=${press} placeholder=${STARTERS[notation]} />
    ${
      problem?.fits &&
      html`<div class="w-fault g-row">
        ${problem.fits !== notation && html`<${Button} look="primary" onClick=${() => chooseNotation(problem.fits)}>Read it as ${new Map(NOTATIONS).get(problem.fits)}<//>`}
        ${found.text.trim() && html`<${Button} onClick=${() => chooseNotation(stage.notation, found.text)}>Back to the last good rules<//>`}
      </div>`
    }
    ${!problem && warnings.length > 0 && html`<${Warnings} warnings=${warnings} box=${box} onFix=${fix} />`}
  </section>`;
}

/** Those about the words, not the rules, are folded away when there are several. */
function Warnings({ warnings, box, onFix }) {
  const draw = ({ line, cause, fix }) =>
    html`<${Verdict} mood="note">${cause}${" "}
      ${fix ? html`<button type="button" class="w-link" onClick=${() => onFix(fix)}>${fix.title}</button>` : html`<${ShowLine} box=${box} line=${line} />`}<//>`;
  const ofWords = warnings.filter(({ line, fix }) => !line && !fix);
  return html`<div class="w-fault" tabindex="0" role="group" aria-label="Notes on the rules">
    ${warnings.filter(({ line, fix }) => line || fix).map(draw)}
    ${
      ofWords.length > 1
        ? html`<details><summary>${ofWords.length} notes on the words</summary>${ofWords.map(draw)}</details>`
        : ofWords.map(draw)
    }
  </div>`;
}
