"""How rules, records and derivations look in a notebook."""

from __future__ import annotations

from collections.abc import Sequence

from glosso.changes.problems import Notice, WordError
from glosso.changes.record import Derivation, Record, Rule
from glosso.drawing.html import Content, Markup, figure, ipa, table, tag
from glosso.wording import counted

_SHOWN_WORDS = 40
_SHOWN_MESSAGES = 10
_STYLE = """
.glosso-doc.glosso-doc td .ipa { white-space: pre; }
.glosso-doc.glosso-doc td .rule { white-space: pre-wrap; }
div.glosso-doc.glosso-doc td { vertical-align: baseline; }
.glosso-doc summary { cursor: pointer; }
.glosso-doc .message { white-space: pre-wrap; margin: .4em 0; padding: .1em .7em;
  border-inline-start: 3px solid #d99a1c; }
.glosso-doc .message.failure { border-color: #d9534f; }
"""


def draw_rules(rules: Sequence[Rule], warnings: Sequence[Notice]) -> str:
    rows = (
        (_quiet(number), "" if rule.name == rule.text else rule.name, _rule(rule.text))
        for number, rule in enumerate(rules, 1)
    )
    body = table(("", "Name", "Change"), rows) if rules else tag("p", _quiet("No changes."))
    return figure(body, _messages(warnings, "message"), style=_STYLE)


def draw_record(record: Record) -> str:
    rows = (
        (
            ipa(word),
            *(_form(forms[index]) for forms in record.stages.values()),
            tag("b", _form(record.results[index])),
            _folded(record.derivation(index)),
        )
        for index, word in enumerate(record.words[:_SHOWN_WORDS])
    )
    hidden = len(record) - _SHOWN_WORDS
    return figure(
        table(("Word", *record.stages, "Result", "How"), rows),
        tag("p", _quiet(f"… and {hidden:,} more; to_frame() has them all."))
        if hidden > 0
        else None,
        _messages(record.failures, "message failure"),
        _messages(record.warnings, "message"),
        style=_STYLE,
    )


def draw_derivation(derivation: Derivation) -> str:
    rows: list[tuple[Content, Content]] = [(ipa(derivation.word), _quiet("at the start"))]
    rows += [(_form(step.after), _rule(step.rule.name)) for step in derivation.steps]
    if not derivation.steps and not derivation.failure:
        rows.append((_form(derivation.result), _quiet("no rule alters it")))
    failures = [derivation.failure] if derivation.failure else []
    return figure(
        table(("Form", "After"), rows), _messages(failures, "message failure"), style=_STYLE
    )


def _folded(derivation: Derivation) -> Markup:
    count = len(derivation.steps)
    if not count:
        return _quiet("" if derivation.failure else "unchanged")
    lines = (
        tag("div", _form(step.after), " ", _quiet(step.rule.name)) for step in derivation.steps
    )
    return tag("details", tag("summary", counted(count, "step")), lines)


def _messages(problems: Sequence[Notice | WordError], style: str) -> list[Markup]:
    shown = [tag("div", str(problem), class_=style) for problem in problems[:_SHOWN_MESSAGES]]
    if len(problems) > _SHOWN_MESSAGES:
        shown.append(tag("div", f"… and {len(problems) - _SHOWN_MESSAGES:,} more.", class_=style))
    return shown


def _form(form: str | None) -> Markup:
    return tag("i", "failed") if form is None else ipa(form) if form else _quiet("∅")


def _rule(text: str) -> Markup:
    return tag("span", text, class_="ipa rule")


def _quiet(text: str | int) -> Markup:
    return tag("span", text, class_="quiet")
