"""How entries, changes and the grammar look in a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from glosso.drawing.html import Content, Markup, figure, ipa, join, table, tag
from glosso.drawing.sketch import sketch
from glosso.language import forms
from glosso.language.entry import Derivation, Entry, glosses
from glosso.wording import counted

if TYPE_CHECKING:
    from glosso.language.effect import Effect
    from glosso.language.grammar import Grammar
    from glosso.language.history import History
    from glosso.language.sentences import Example

MOST_ROWS = 100

STYLE = """
.glosso-doc .entry { display: flex; gap: .7em; align-items: flex-start; padding: .3em 0;
  break-inside: avoid; overflow-wrap: anywhere; }
.glosso-doc .entry > div:first-child { flex: 1; min-width: 0; }
.glosso-doc .entry svg { flex: none; border-radius: 5px;
  border: 1px solid rgba(128, 128, 128, .35); }
.glosso-doc .entry .picture { flex: none; font-size: 1.7em; line-height: 1.2; }
.glosso-doc .headword { font-weight: 700; font-size: 1.25em; }
.glosso-doc .headword sup { font-size: .6em; font-weight: 400; }
.glosso-doc .small { font-size: .86em; }
.glosso-doc .lines { white-space: pre-wrap; }
.glosso-doc .chip { font-size: .75em; padding: 0 .5em; border-radius: 1em;
  background: rgba(128, 128, 128, .18); white-space: nowrap; }
.glosso-doc .problem { border-inline-start: 3px solid #dd8419; padding-inline-start: .5em;
  margin: .25em 0; }
.glosso-doc .example { margin: .5em 0 1em; padding-inline-start: .8em; break-inside: avoid;
  border-inline-start: 3px solid rgba(128, 128, 128, .35); }
.glosso-doc .example .words { display: flex; flex-wrap: wrap; gap: .3em 1.2em; }
.glosso-doc .example .words > div > * { display: block; }
.glosso-doc .example .words .ipa { font-weight: 700; }
div.glosso-doc .tabled :is(td, th) { vertical-align: baseline; text-align: start; }
div.glosso-doc .tabled { max-width: 100%; overflow-x: auto; }
div.glosso-doc .tabled th { font-size: .8em; font-weight: 400; opacity: .75; }
@media (max-width: 600px) {
  div.glosso-doc .history thead { display: none; }
  div.glosso-doc .history td { display: block; border: 0; padding: 0; }
  div.glosso-doc .history td:last-child { padding-bottom: .9em; }
}
"""

_SHIFTED = {"extend": "widened from", "restrict": "narrowed from", "shift": "once"}


def draw_entry(entry: Entry) -> Markup:
    derivation = entry.derivation
    steps = _derivation(derivation) if derivation.steps else None
    return figure(tag("div", entry_markup(entry), style="max-width: 30em"), steps, style=STYLE)


def draw_derivation(derivation: Derivation) -> Markup:
    return figure(_derivation(derivation), style=STYLE)


def draw_example(example: Example) -> Markup:
    return figure(example_markup(example), style=STYLE)


def draw_history(history: History) -> Markup:
    return figure(history_markup(history, ids=True) or quiet("No changes yet."), style=STYLE)


def draw_grammar(grammar: Grammar) -> Markup:
    parts = join([grammar_markup(grammar), map(example_markup, grammar.sentences)])
    return figure(parts or quiet("No grammar yet."), style=STYLE)


def draw_effect(effect: Effect) -> Markup:
    altered = effect._difference.altered(MOST_ROWS)
    rows = [(ipa(each.before), ipa(each.after), each.entry.gloss) for each in altered]
    alike = [
        ["Now alike: ", between(", ", map(named, group[:8]))] for group in effect.homophones[:20]
    ]
    failed = [f"{each.problem} It stays as it was." for each in effect.failed]
    notes = [*alike, *failed[:20], *map(str, effect.warnings[:20])]
    return figure(
        tag("p", tag("b", effect.change.title), f" alters {counted(effect.count, 'word')}."),
        tabled(["Before", "After", "Meaning"], rows),
        more(effect.count - MOST_ROWS, "word"),
        (tag("div", note, class_="problem lines") for note in notes),
        more(len(failed) - 20, "failure"),
        style=STYLE,
    )


def entry_markup(entry: Entry, homonym: int = 0, dropped: bool = False) -> Markup:
    spelt, number = entry.spelling, tag("sup", homonym) if homonym else None
    head = tag("bdi", spelt, number, class_="ipa headword")
    said = ipa(f"/{entry.form}/") if forms.key(spelt) != forms.key(entry.form) else None
    kind = entry.part_of_speech or ("" if entry.kind == "word" else entry.kind)
    senses = [
        [
            tag("b", f"{number} ", class_="small") if len(entry.senses) > 1 else None,
            sense.gloss,
            tag("span", f": {sense.definition}", class_="quiet") if sense.definition else None,
        ]
        for number, sense in enumerate(entry.senses, 1)
    ]
    labels = [*entry.tags, *(["no longer used"] if dropped or entry.lost else [])]
    chips = [tag("span", label, class_="chip") for label in labels]
    first = between(
        " ", [head, said, kind and tag("i", kind, class_="quiet small"), *senses, *chips]
    )
    details: list[Content] = [
        between(" · ", _origin(entry)),
        entry.notes,
        *(f"{name}: {value}" for name, value in entry.fields.items() if value),
    ]
    text = tag(
        "div",
        tag("div", first),
        (tag("div", line, class_="quiet small lines") for line in details if line),
        (tag("div", problem, class_="problem small") for problem in entry.problems),
    )
    picture = entry.picture and tag("span", entry.picture, class_="picture", aria_hidden="true")
    drawing = sketch(entry.drawing, f"A drawing of {entry.gloss}", 72) if entry.drawing else picture
    return tag("div", text, drawing, class_="entry")


def _origin(entry: Entry) -> list[Content]:
    notes: list[Content] = []
    if len(had := entry.forms) > 1:
        irregular = " (irregular)" if entry.pins else ""
        notes.append([between(" > ", map(ipa, had)), irregular])
    if entry.parts:
        notes.append(["from ", between(" + ", map(named, entry.parts))])
    if loan := entry.loan:
        meaning = loan.gloss and f"‘{loan.gloss}’"
        notes.append(
            between(" ", ["borrowed from", loan.language, loan.form and ipa(loan.form), meaning])
        )
    notes += [
        f"{_SHIFTED[s.kind]} ‘{glosses(s.earlier)}’" for s in reversed(entry.shifts) if s.earlier
    ]
    if entry.defined_using:
        notes.append(["defined using ", between(", ", map(named, entry.defined_using))])
    return notes


def named(entry: Entry) -> Content:
    return [ipa(entry.form), f" ‘{entry.senses[0].gloss}’" if entry.senses else None]


def _derivation(derivation: Derivation) -> Markup:
    rows: list[Sequence[Content]] = [
        (ipa(derivation.root), tag("span", "as it entered", class_="quiet"))
    ]
    language = ""
    several = len({step.language for step in derivation.steps}) > 1
    for step in derivation.steps:
        if several and step.language != language:
            rows.append(("", tag("b", language := step.language, class_="small")))
        name = step.change.name if step.change else ""
        name = "" if name.lower() == step.rule.lower() else name
        cause = tag("div", step.problem, class_="problem") if step.problem else step.rule
        rows.append((ipa(step.after), [name and f"{name}: ", cause]))
    return tabled(["Form", "Cause"], rows)


def history_markup(history: History, ids: bool = False) -> Markup:
    rows = []
    for number, (change, (altered, samples)) in enumerate(
        zip(history, history._summaries(), strict=True), 1
    ):
        lines = [line for line in change.lines if line.strip()]
        rules = tag("div", "\n".join(lines[:8]), class_="ipa lines")
        shown = [tag("span", ipa(f"{a} > {b}"), style="white-space: nowrap") for a, b in samples]
        rest = tag("span", f" and {altered - len(samples):,} more", class_="quiet small")
        rows.append(
            (
                change.id if ids else number,
                [tag("div", tag("b", change.name)), rules, more(len(lines) - 8, "line")],
                [between(", ", shown), rest if altered > len(samples) else None]
                if altered
                else ("switched off" if change.off else "no words"),
            )
        )
    drawn = tabled(["", "Change", "Words altered"], rows)
    return drawn and tag("div", drawn, class_="history")


def grammar_markup(grammar: Grammar) -> Markup:
    orders = [
        (
            order.kind[:1].upper() + order.kind[1:],
            [
                tag("b", order.order),
                order.secondary and ["; also ", tag("b", order.secondary)],
                order.use and f" ({order.use})",
            ],
        )
        for order in grammar.orders.values()
    ]
    inflections = [
        (
            each.meaning[:1].upper() + each.meaning[1:],
            between(
                " ",
                [
                    each.word and tag("b", ipa(grammar.affix(each))),
                    each.note,
                    tag("span", "no longer used", class_="chip") if each.dropped else None,
                ],
            ),
        )
        for each in sorted(grammar.inflections, key=lambda each: each.dropped)
    ]
    paradigms = [
        tabled(
            [paradigm.name, ""],
            [
                (slot.label, ipa(" ".join(map(grammar._state.form, slot.affixes)) or "∅"))
                for slot in paradigm.cells
            ],
        )
        for paradigm in grammar.paradigms.values()
    ]
    tables = [tabled(["Word order", ""], orders), tabled(["Inflection", ""], inflections)]
    tables += paradigms
    notes = tag("ul", (tag("li", note, class_="lines") for note in grammar.notes))
    side_by_side = "display: flex; flex-wrap: wrap; gap: 0 2.5em; align-items: flex-start"
    return join(
        [
            tag("div", tables, style=side_by_side) if any(tables) else None,
            notes if grammar.notes else None,
        ]
    )


def example_markup(example: Example) -> Markup:
    words = [
        tag("div", ipa(word), tag("span", gloss, class_="small"), title=role or None)
        for word, gloss, role in zip(example.words, example.glosses, example.roles, strict=True)
    ]
    then = (
        ["first said as ", ipa(example.first_said)] if example.first_said != example.text else None
    )
    written = forms.key(example.spelt) != forms.key(example.spoken)
    whole = example.spelt if written or example.fused else ""
    aside = between(" · ", [example.note, then])
    return tag(
        "div",
        tag("div", whole, class_="ipa", dir="auto") if whole else None,
        tag("div", words, class_="words"),
        example.translation and tag("div", f"‘{example.translation}’"),
        aside and tag("div", aside, class_="quiet small"),
        class_="example",
    )


def tabled(headers: Sequence[str], rows: Sequence[Sequence[Content]]) -> Markup:
    return tag("div", table(headers, rows), class_="tabled", tabindex=0) if rows else Markup()


def between(separator: str, parts: Iterable[Content]) -> Markup:
    return Markup(join(separator).join(join(part) for part in parts if part))


def quiet(text: str) -> Markup:
    return tag("p", text, class_="quiet")


def more(number: int, noun: str) -> Markup | None:
    return (
        tag("div", f"and {counted(number, f'more {noun}')}", class_="quiet small")
        if number > 0
        else None
    )
