"""Pieces that the pictures share. Tints are translucent, so they suit light and dark pages."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from glosso.drawing.html import Content, Markup, ipa, table, tag

Pictures: TypeAlias = dict[str, Callable[[Any], Content]]

STYLE = """
.glosso-doc .an-lead { font-size: 1.1em; margin: .3em 0; }
.glosso-doc .an-line { margin: .35em 0; }
.glosso-doc .an-heading { font-weight: 600; margin: .9em 0 .1em; }
.glosso-doc .an-chips { display: flex; flex-wrap: wrap; gap: .3em; margin: .4em 0; }
.glosso-doc .an-chips > *, .glosso-doc .an-rule { padding: .05em .5em; border-radius: .4em;
  background: rgba(128, 128, 128, .14); }
.glosso-doc .an-rule { display: inline-block; white-space: pre-line; }
.glosso-doc .an-in { background: rgba(40, 140, 220, .22); font-weight: 700; }
.glosso-doc .an-off { background: rgba(230, 110, 30, .25); text-decoration: underline wavy;
  text-decoration-skip-ink: none; }
.glosso-doc .an-grid td, .glosso-doc .an-grid th { white-space: nowrap; }
.glosso-doc .an-grid :is(td, th) > span { padding: .1em .3em; border-radius: .3em; }
.glosso-doc.glosso-doc .an-grid :is(td, th) { padding: .2em .3em; text-align: center; }
.glosso-doc.glosso-doc .an-grid tr > :first-child { text-align: start; padding-inline-end: .8em; }
.glosso-doc .an-bar { display: inline-block; height: .6em; margin-inline-end: .5em;
  border-radius: .3em; background: rgb(40, 140, 220); }
.glosso-doc .an-cards { display: flex; flex-wrap: wrap; gap: .2em 2em; align-items: flex-start; }
.glosso-doc .an-whole { white-space: nowrap; }
.glosso-doc details { margin: .5em 0; }
.glosso-doc summary { cursor: pointer; }
"""

MOST_ROWS = 400


def lead(*content: Content) -> Markup:
    return tag("div", content, class_="an-lead")


def line(*content: Content) -> Markup:
    return tag("div", content, class_="an-line")


def heading(text: str) -> Markup:
    return tag("div", text, class_="an-heading")


def quiet(*content: Content) -> Markup:
    return tag("span", content, class_="quiet")


def whole(*content: Content) -> Markup:
    return tag("span", content, class_="an-whole")


def rule(text: str) -> Markup:
    return tag("span", text, class_="ipa an-rule")


def chips(texts: Iterable[str]) -> Markup:
    return tag("div", map(ipa, texts), class_="an-chips")


def folded(summary: str, *content: Content) -> Markup:
    return tag("details", tag("summary", summary), content)


def stopped_lead(stopped: bool, *content: Content) -> Markup:
    return lead(tag("b", "Stopped early. ") if stopped else None, content)


def some(
    things: Sequence[Any],
    most: int,
    between: str = ", ",
    draw: Callable[[Any], Content] = lambda thing: thing,
) -> Content:
    """Only those that are shown are drawn, as there may be very many."""
    shown = [[between * (n > 0), draw(thing)] for n, thing in enumerate(things[:most])]
    return [shown, quiet(f" and {len(things) - most:,} more") if len(things) > most else None]


def long_table(
    headers: Sequence[Content], rows: Sequence[Iterable[Content]], first: int
) -> Content:
    """The `first` rows, with the rest behind a click."""
    if len(rows) <= first + 3:
        return table(headers, rows)
    rest = rows[first:MOST_ROWS]
    more = f"{len(rest):,} more" + f" of {len(rows) - first:,}" * (len(rows) > MOST_ROWS)
    return [table(headers, rows[:first]), folded(more, table(headers, rest))]


def grid(headers: Iterable[Content] | None, rows: Iterable[Sequence[Content]]) -> Markup:
    """A close table in which each row opens with its name."""
    head = headers and tag("thead", tag("tr", (tag("th", h, scope="col") for h in headers)))
    body = (tag("tr", tag("th", r[0], scope="row"), (tag("td", c) for c in r[1:])) for r in rows)
    return tag("table", head, tag("tbody", body), class_="an-grid")
