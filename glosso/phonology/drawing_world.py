"""How the IPA chart and the comparison with the world's languages look in a notebook."""

from __future__ import annotations

from glosso.drawing.html import Markup, figure, ipa, table, tag
from glosso.phonology.comparison import Commonness, Typology, percent
from glosso.phonology.drawing import STYLE, chart_table
from glosso.phonology.ipa import Cell, IpaChart, Key, KeyGrid
from glosso.phonology.phoible import CREDIT

_STYLE = (
    STYLE
    + """
div.glosso-doc .chart td.never { background: rgba(128, 128, 128, .25); }
.glosso-doc .chart td .half { display: inline-block; width: 1.1em; margin: 0 .05em; }
.glosso-doc .keys .ipa { display: inline-block; margin-inline-end: .6em; }
.glosso-doc .meter { display: inline-block; min-width: 2.6em; margin: 0 .35em .5em 0;
  text-align: center; }
.glosso-doc .meter small { display: block; font-size: .75em; opacity: .8; }
.glosso-doc .meter i { display: block; height: 4px; background: linear-gradient(to right,
  #3b82c4 var(--share), rgba(128, 128, 128, .25) var(--share)); }
.glosso-doc h4 { margin: .9em 0 .3em; }
"""
)


def draw_commonness(found: Commonness) -> Markup:
    return figure(tag("p", str(found)), _credit(), style=_STYLE)


def draw_typology(found: Typology) -> Markup:
    meters = [
        tag(
            "span",
            ipa(sound.ipa),
            tag("i", style=f"--share: {sound.share:.0%}"),
            tag("small", percent(sound.share).replace("under ", "<")),
            class_="meter",
            title=str(sound),
        )
        for sound in sorted(found.sounds, key=lambda sound: -sound.share)
    ]
    gaps = [tag("div", ipa(gap.ipa), ": ", gap.reason) for gap in found.gaps]
    rows = [
        (n.name, percent(n.similarity), ipa(" ".join(n.only_there)), ipa(" ".join(n.only_here)))
        for n in found.nearest
    ]
    return figure(
        tag("p", found.size),
        tag("h4", "Share of languages with each sound"),
        tag("div", meters),
        tag("h4", "Odd gaps"),
        gaps or tag("p", "None.", class_="quiet"),
        tag("h4", "Nearest languages") if rows else None,
        table(["Language", "Alike", "Also has", "Lacks"], rows) if rows else None,
        _credit(),
        style=_STYLE,
    )


def draw_ipa_chart(chart: IpaChart) -> Markup:
    lists = [(group.name, list(map(_key, group.keys))) for group in chart.others]
    lists += [
        (name, [tag("span", each.shown, class_="ipa", title=each.name) for each in marks])
        for name, marks in (("Diacritics", chart.diacritics), ("Stress and tone", chart.marks))
    ]
    grids = _grid("Consonants", chart.consonants), _grid("Vowels", chart.vowels)
    rows = [tag("tr", tag("th", name, scope="row"), tag("td", keys)) for name, keys in lists]
    return figure(
        tag("div", grids, class_="charts"), tag("table", rows, class_="keys"), style=_STYLE
    )


def _credit() -> Markup:
    return tag("p", tag("small", CREDIT), class_="quiet")


def _grid(caption: str, grid: KeyGrid) -> Markup:
    return chart_table(caption, grid.columns, grid.rows, (map(_cell, row) for row in grid.cells))


def _cell(cell: Cell | None) -> Markup:
    if cell is None:
        return tag("td", class_="never")
    return tag("td", (tag("span", _key(key) if key else None, class_="half") for key in cell))


def _key(key: Key) -> Markup:
    title = f"{key.description}, in {percent(key.share)} of languages"
    return tag("span", key.ipa, class_="ipa", title=title)
