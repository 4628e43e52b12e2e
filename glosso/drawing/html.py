"""HTML in which text stays text, and the look that library objects share."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """Text that is already HTML. Any other string is escaped when it enters a tag."""


Content: TypeAlias = "str | int | float | Iterable[Content] | None"

IPA_FONTS = '"Glosso IPA", "Charis SIL", "Gentium Plus", "Doulos SIL", "DejaVu Serif", serif'

# Colours come from the surrounding text, so one style serves light and dark themes.
_BASE_STYLE = f"""
.glosso-doc {{ line-height: 1.45; max-width: 100%; overflow-x: auto; }}
.glosso-doc .ipa {{ font-family: {IPA_FONTS}; font-size: 1.15em; }}
.glosso-doc .quiet {{ opacity: .72; }}
div.glosso-doc table {{ border-collapse: collapse; margin: .4em 0; table-layout: auto;
  font-size: inherit; color: inherit; }}
.glosso-doc.glosso-doc :is(th, td) {{ text-align: start; padding: .25em .7em; max-width: none;
  border-bottom: 1px solid rgba(128, 128, 128, .3); }}
div.glosso-doc table tbody tr:nth-child(n) {{ background: none; }}
"""


def join(content: Content) -> Markup:
    if isinstance(content, Markup):
        return content
    if content is None:
        return Markup()
    if isinstance(content, str | int | float):
        return Markup(escape(str(content)))
    return Markup("".join(join(part) for part in content))


def tag(name: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """An element. `class_` gives `class`, and `stroke_width` gives `stroke-width`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{join(content)}</{name}>")


def ipa(text: str) -> Markup:
    return tag("span", text, class_="ipa")


def table(headers: Iterable[Content], rows: Iterable[Iterable[Content]]) -> Markup:
    head = tag("thead", tag("tr", (tag("th", header, scope="col") for header in headers)))
    body = tag("tbody", (tag("tr", (tag("td", cell) for cell in row)) for row in rows))
    return tag("table", head, body)


def figure(*content: Content, style: str = "") -> Markup:
    """What a `_repr_html_` returns. The classes keep MathJax off users' dollar signs.

    It scrolls when it is too wide, so the keyboard must be able to reach it.
    """
    sheet = tag("style", Markup(_BASE_STYLE + style))
    return tag("div", sheet, content, class_="glosso-doc tex2jax_ignore mathjax_ignore", tabindex=0)
