"""How words, charts and templates look in a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from glosso.drawing.html import Content, Markup, figure, ipa, join, table, tag
from glosso.phonology.chart import Chart, Grid
from glosso.phonology.cutting import Word, segments
from glosso.phonology.sounds import Sound

if TYPE_CHECKING:
    from glosso.phonology.templates import Templates
    from glosso.phonology.weights import Weights

STYLE = """
.glosso-doc .charts { display: flex; flex-wrap: wrap; gap: .5em 2.5em; align-items: flex-start; }
div.glosso-doc .chart caption { text-align: start; font-weight: 600; padding: .2em 0;
  caption-side: top; color: inherit; }
div.glosso-doc .chart th { font-weight: 400; font-size: .8em; opacity: .75; }
div.glosso-doc .chart thead th { text-align: center; }
div.glosso-doc .chart td { text-align: center; white-space: nowrap; font-size: 1.15em;
  border: 1px solid rgba(128, 128, 128, .3); padding: .15em .45em; }
.glosso-doc .chart td .ipa { margin: 0 .22em; }
div.glosso-doc .pieces :is(td, th) { text-align: start; }
.glosso-doc .shape { display: inline-block; margin: .15em .4em .15em 0; padding: .1em .6em;
  border: 1px solid rgba(128, 128, 128, .5); border-radius: .4em; }
@media (max-width: 600px) {
  div.glosso-doc .chart thead th { writing-mode: vertical-rl; rotate: 180deg; text-align: start;
    vertical-align: middle; border: 0; padding: .4em 0; }
  div.glosso-doc .chart tbody th { padding-inline: 0 .4em; }
  div.glosso-doc .chart td { padding-inline: .1em; }
}
"""


def draw_word(word: Word) -> Markup:
    rows = [
        (ipa(piece.text), piece.description if isinstance(piece, Sound) else f"({piece.kind} mark)")
        for piece in word.pieces
        if not piece.text.isspace()
    ]
    warnings = [tag("p", warning, class_="quiet") for warning in word.warnings]
    listed = tag("div", table([ipa(str(word)), ""], rows), class_="pieces")
    return figure(listed, warnings, style=STYLE)


def draw_chart(chart: Chart) -> Markup:
    return figure(chart_markup(chart), style=STYLE)


def draw_templates(templates: Templates) -> Markup:
    return figure(templates_markup(templates), style=STYLE)


def draw_bans(patterns: tuple[str, ...]) -> Markup:
    bans = [tag("span", ipa(ban), class_="shape") for ban in patterns]
    return figure(tag("div", ["Banned: ", *bans] if bans else "Nothing is banned."), style=STYLE)


def draw_weights(weights: Weights) -> Markup:
    kinds = ("Sounds", weights.sounds), ("Shapes", weights.shapes), ("Syllables", weights.lengths)
    lines = [
        tag(
            "div",
            f"{name}: ",
            (tag("span", ipa(str(key)), f" × {w:g}", class_="shape") for key, w in given.items()),
        )
        for name, given in kinds
        if given
    ]
    return figure(lines or tag("p", "No weights are set.", class_="quiet"), style=STYLE)


def chart_markup(chart: Chart) -> Markup:
    grids = [_grid("Consonants", chart.consonants), _grid("Vowels", chart.vowels)]
    other = tag("p", "Also: ", ipa(" ".join(chart.other))) if chart.other else None
    if not (any(grids) or other):
        return tag("p", "No sounds yet.", class_="quiet")
    return join([tag("div", grids, class_="charts"), other])


def templates_markup(templates: Templates) -> Markup:
    if not templates:
        return tag("p", "No syllable shapes yet.", class_="quiet")
    notes: list[Content] = [
        tag("div", f"{name} = ", ipa(" ".join(map(str, members))))
        for name, members in templates.classes.items()
        if not callable(members)
    ]
    if templates.onsets:
        notes.append(tag("div", "Also allowed as onsets: ", ipa(" ".join(templates.onsets))))
    shapes = [tag("span", ipa(shape), class_="shape") for shape in templates.shapes]
    return join([tag("div", shapes), notes])


def chart_table(
    caption: str, columns: Sequence[str], rows: Sequence[str], cells: Iterable[Content]
) -> Markup:
    """`cells` has the `td` elements of each row."""
    head = tag("tr", tag("td", style="border:0"), (tag("th", c, scope="col") for c in columns))
    body = [
        tag("tr", tag("th", name, scope="row"), row) for name, row in zip(rows, cells, strict=True)
    ]
    parts = tag("caption", caption), tag("thead", head), tag("tbody", body)
    return tag("div", tag("table", parts, class_="chart"))


def _grid(caption: str, grid: Grid) -> Markup | None:
    cells = ([tag("td", map(_sound, cell)) for cell in row] for row in grid.cells)
    return chart_table(caption, grid.columns, grid.rows, cells) if grid.rows else None


def _sound(text: str) -> Markup:
    word = segments(text)
    return tag("span", text, class_="ipa", title=word[0].description if len(word) == 1 else None)
