"""A whole language as a grammar sketch and a dictionary."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from glosso.drawing.html import Content, Markup, figure, ipa, tag
from glosso.language import drawing
from glosso.language.drawing import quiet
from glosso.language.etymology import related_svg
from glosso.phonology import drawing as sounds
from glosso.wording import counted

if TYPE_CHECKING:
    from glosso.language.language import Language

# A notebook holds its output in memory, and saves it.
MOST_ENTRIES = 400

_STYLE = """
.glosso-doc .language { max-width: 60em; }
div.glosso-doc .language h1 { font-size: 2.3em; line-height: 1.15; margin: .3em 0 .1em;
  font-weight: 700; overflow-wrap: anywhere; }
div.glosso-doc .language h2 { font-size: .85em; font-weight: 700; letter-spacing: .12em;
  text-transform: uppercase; margin: 2.4em 0 .8em; padding-bottom: .3em;
  border-bottom: 2px solid #c9822b; break-after: avoid; }
div.glosso-doc .language p { margin: .4em 0; text-align: start; }
.glosso-doc .dictionary { columns: 17em; column-gap: 2.5em;
  column-rule: 1px solid rgba(128, 128, 128, .25); }
.glosso-doc .dictionary .initial { font-size: 1.6em; color: #c9822b; font-weight: 700;
  padding-top: .35em; break-after: avoid; }
"""


def draw_language(language: Language) -> Markup:
    inventory, templates = language.inventory, language.templates
    counts = [
        counted(len(language.lexicon), "word"),
        counted(len(inventory), "sound"),
        counted(len(language.history), "sound change"),
    ]
    shapes = (
        [tag("p", tag("b", "Syllable shapes")), sounds.templates_markup(templates)]
        if templates
        else None
    )
    related = related_svg(language.lexicon) if len(language.lexicon) <= MOST_ENTRIES else None
    body = [
        tag("h1", language.name or "An unnamed language", class_="ipa"),
        quiet(" · ".join(counts)),
        language.notes and tag("p", language.notes, class_="lines"),
        _section("Family", language.family.to_svg() if len(language.family) > 1 else None),
        _section("Sounds", [sounds.chart_markup(inventory.chart()), shapes]),
        _section("Grammar", drawing.grammar_markup(language.grammar)),
        _section("Sentences", list(map(drawing.example_markup, language.grammar.sentences))),
        _section("History", drawing.history_markup(language.history)),
        _section("Dictionary", _dictionary(language)),
        _section("Word families", related and tag("div", related, class_="tabled", tabindex=0)),
    ]
    return figure(tag("div", body, class_="language"), style=sounds.STYLE + drawing.STYLE + _STYLE)


def _section(title: str, content: Content) -> Content:
    return tag("section", tag("h2", title), content) if content else None


def _dictionary(language: Language) -> Content:
    lexicon = language.lexicon
    if not len(lexicon):
        return quiet("No words yet.")
    entries, initial = lexicon.sorted()[:MOST_ENTRIES], language.alphabet.initial
    spelt = {entry.id: entry.spelling for entry in entries}
    alike, seen = Counter(spelt.values()), Counter[str]()
    inflections = language.grammar.inflections
    dropped = {each.word for each in inflections} - {i.word for i in inflections if not i.dropped}
    items: list[Content] = []
    for letter, group in groupby(entries, key=lambda entry: initial(spelt[entry.id])):
        drawn = []
        for entry in group:
            seen[spelt[entry.id]] += 1
            homonym = seen[spelt[entry.id]] if alike[spelt[entry.id]] > 1 else 0
            drawn.append(drawing.entry_markup(entry, homonym, entry.id in dropped))
        heading = tag("div", ipa(letter), class_="initial")
        items += [tag("div", heading, drawn[0], style="break-inside: avoid"), drawn[1:]]
    rest = f"The first {len(entries)} of {len(lexicon):,} words. Export it to see them all."
    return [
        tag("div", items, class_="dictionary"),
        quiet(rest) if len(entries) < len(lexicon) else None,
    ]
