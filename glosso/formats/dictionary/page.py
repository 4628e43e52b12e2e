"""The dictionary as one web page that needs no other file."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Container
from itertools import islice
from urllib.parse import quote

from glosso.drawing.html import Content, Markup, tag
from glosso.drawing.sketch import sketch
from glosso.files import WEB, shipped
from glosso.formats.blocks import Block, Bullets, Heading, Interlinear, Paragraph, Row, Table
from glosso.formats.dictionary.book import Article, Book, Letter, Meaning
from glosso.formats.packing import IPA_FONT
from glosso.formats.prose import Prose, Span, as_gloss, runs_leftward
from glosso.formats.records import Progress, tracked

_TAGS = {"strong": "b", "slanted": "i"}


def _font_faces() -> str:
    files = {
        "": IPA_FONT,
        "font-weight: 700;": shipped("data", "fonts", "glosso-ipa-bold.woff2"),
        "font-style: italic;": shipped("data", "fonts", "glosso-ipa-italic.woff2"),
    }
    return "".join(
        f'@font-face {{ font-family: "Glosso IPA"; {face}'
        f" src: url(data:font/woff2;base64,{base64.b64encode(file.read_bytes()).decode()}); }}\n"
        for face, file in files.items()
    )


def document(title: str, name: str, body: Content, more_style: str = "") -> bytes:
    """A page with the styles and script of that name. It may load nothing, and run no other."""
    sheets = sorted((WEB / "exports").glob(f"{name}*.css"), key=lambda path: path.stem)
    style = "".join(sheet.read_text("utf-8") for sheet in sheets)
    script = (WEB / "exports" / f"{name}.js").read_text("utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:;"
        f" script-src 'sha256-{digest}'"
    )
    head = [
        Markup('<meta charset="utf-8">'),
        Markup(f'<meta http-equiv="Content-Security-Policy" content="{policy}">'),
        Markup('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", title),
        tag("style", Markup(_font_faces() + style + more_style)),
    ]
    whole = tag("body", body, tag("script", Markup(script), type="module"))
    return f"<!doctype html>\n{tag('html', tag('head', head), whole, lang='en')}\n".encode()


def to_html(book: Book, families: Markup | None, progress: Progress | None = None) -> bytes:
    """`families` is a picture of how the words are related."""
    setter = _Setter({article.id for article in book.articles})
    parts: dict[str, Content] = {"Dictionary": None} if book.is_short else {}
    for section in book.sections:
        parts[section.title] = list(map(setter.block, section.blocks))
    parts["Dictionary"] = setter.dictionary(book.letters, progress)
    if book.index:
        parts["Index"] = _index(book.index)
    if families:
        parts["Word families"] = tag("div", families, class_="wide families", tabindex=0)
    sections = [
        tag("section", tag("h2", title), content, id=_slug(title))
        for title, content in parts.items()
    ]
    masthead = tag(
        "header",
        tag("p", book.kind, class_="kicker"),
        tag("h1", _text(book.title)),
        book.descent and tag("p", book.descent, class_="descent"),
        book.notes
        and tag("p", book.notes, class_="notes" if book.notes[160:] else "brief notes", dir="auto"),
        tag("p", book.counts, class_="counts"),
        id="top",
    )
    results = [tag("p", id="found", role="status"), tag("div", id="results")]
    main = tag("main", results, tag("div", masthead, sections, id="book"))
    body = [_bar(book.title, list(parts)), main, tag("footer", "Made with Glosso")]
    return document(f"{book.title}: {book.kind.lower()}", "dictionary", body)


def _bar(title: str, sections: list[str]) -> Markup:
    # The script shows these two, since they do nothing without it.
    search = Markup(
        '<input id="search" type="search" placeholder="Word or meaning" dir="auto" hidden'
        ' aria-label="Find a word or a meaning" autocomplete="off" autocapitalize="off"'
        ' spellcheck="false">'
        '<button id="theme" type="button" aria-label="Switch between light and dark" hidden>'
        '<svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="8"/>'
        '<path d="M10 2a8 8 0 0 1 0 16z"/></svg></button>'
    )
    links = tag("nav", (tag("a", name, href=f"#{_slug(name)}") for name in sections))
    name = tag("a", _text(title), href="#top", class_="name")
    return tag("div", tag("div", name, links, search), class_="bar")


class _Setter:
    def __init__(self, known: Container[str]) -> None:
        self._known = known

    def prose(self, spans: Prose) -> Content:
        return [self._span(span) for span in spans]

    def _span(self, span: Span) -> Content:
        text = _text(span.text)
        if span.entry in self._known:
            return tag("a", text, href=f"#{_anchor(span.entry)}", class_=span.style)
        if span.style in _TAGS:
            return tag(_TAGS[span.style], text)
        return text if span.style == "plain" else tag("span", text, class_=span.style)

    def block(self, block: Block) -> Markup:
        match block:
            case Heading():
                return tag("h3", _text(block.text))
            case Paragraph():
                return tag("p", self.prose(block.text))
            case Bullets():
                return tag("ul", (tag("li", self.prose(item)) for item in block.items))
            case Row():
                return tag("div", map(self._table, block.tables), class_="row")
            case Table():
                return self._table(block)
            case Interlinear():
                return self._interlinear(block)

    def _table(self, table: Table) -> Markup:
        def row(cells: list[Prose]) -> Markup:
            first = tag("th", self.prose(cells[0]), scope="row") if table.chart else None
            return tag("tr", first, (tag("td", self.prose(cell)) for cell in cells[table.chart :]))

        header = (tag("th" if cell else "td", self.prose(cell)) for cell in table.header)
        drawn = tag(
            "table",
            table.caption and tag("caption", _text(table.caption)),
            tag("thead", tag("tr", header)) if any(table.header) else None,
            tag("tbody", map(row, table.rows)),
            class_="chart" if table.chart else None,
        )
        return tag("div", drawn, class_="wide", tabindex=0)

    def _interlinear(self, example: Interlinear) -> Markup:
        words = [
            tag("div", tag("b", _text(word)), tag("span", _text(gloss)))
            for word, gloss in zip(example.words, example.glosses, strict=True)
        ]
        lines = [
            example.written and tag("p", self.prose(example.written)),
            tag("div", words, class_="glossed"),
            example.translation and tag("p", _text(as_gloss(example.translation))),
            example.note and tag("p", self.prose(example.note), class_="quiet"),
        ]
        number = tag("span", f"({example.number})", class_="quiet")
        return tag("div", number, tag("div", lines), class_="example")

    def dictionary(self, letters: list[Letter], progress: Progress | None) -> Content:
        if not letters:
            return tag("p", "No words yet.", class_="quiet")
        articles = [article for each in letters for article in each.articles]
        drawn = iter(list(map(self._article, tracked(articles, "Setting the entries", progress))))
        groups = [(each.initial, list(islice(drawn, len(each.articles)))) for each in letters]
        if not letters[0].initial:
            return tag("div", groups[0][1], class_="cards")
        return _lettered("letter", groups, line_height=4)

    def _article(self, article: Article) -> Markup:
        head = [
            tag("dfn", _text(article.headword)),
            tag("sup", article.homonym) if article.homonym else None,
            article.sound and [" ", tag("span", _text(f"/{article.sound}/"), class_="sound")],
        ]
        senses = [
            [
                tag("b", f"{number}\xa0", class_="number") if article.senses[1:] else None,
                tag("span", _text(gloss), class_="gloss"),
                definition and tag("span", gloss and ": ", _text(definition), class_="defined"),
                " ",
            ]
            for number, (gloss, definition) in enumerate(article.senses, 1)
        ]
        meaning = [
            article.part_of_speech and [tag("i", _text(article.part_of_speech)), " "],
            senses,
            ([tag("span", _text(label), class_="chip"), " "] for label in article.labels),
        ]
        details = [
            tag("p", label and [tag("i", _text(label)), " "], self.prose(text), class_="detail")
            for label, text in article.details
        ]
        picture: Content = article.picture and tag("span", article.picture, class_="picture")
        if article.drawing:
            picture = sketch(article.drawing, f"A drawing for {article.headword}", 104)
        parts = tag("p", head, " ", class_="head"), tag("div", tag("p", meaning), details)
        return Markup(tag("article", parts, picture, id=_anchor(article.id)) + "\n")


def _index(index: list[tuple[str, list[Meaning]]]) -> Content:
    def line(meaning: Meaning) -> Markup:
        words = [
            [
                ", " if position else " ",
                tag("a", _text(word), tag("sup", n) if n else None, href=f"#{_anchor(word_id)}"),
            ]
            for position, (word_id, word, n) in enumerate(meaning.words)
        ]
        return tag("p", _text(meaning.gloss), words)

    groups = [(initial, list(map(line, meanings))) for initial, meanings in index]
    return _lettered("meanings", groups, line_height=0.5)


def _lettered(kind: str, groups: list[tuple[str, list[Markup]]], line_height: float) -> Content:
    """A browser lays out only the letters in sight, and guesses the others' height."""
    jumps = [
        tag("a", _text(initial), href=f"#{kind}-{number}")
        for number, (initial, _) in enumerate(groups)
        if initial
    ]
    drawn = [
        tag(
            "div",
            initial and tag("h3", _text(initial)),
            tag("div", lines),
            id=f"{kind}-{number}",
            class_=f"{kind} long" if lines[100:] else kind,
            style=f"contain-intrinsic-height: auto {len(lines) * line_height + 4:.0f}em",
        )
        for number, (initial, lines) in enumerate(groups)
    ]
    return [jumps and tag("nav", jumps, class_="jumps", aria_label="Letters"), tag("div", drawn)]


def _text(text: str) -> Content:
    return tag("bdi", text) if runs_leftward(text) else text


def _anchor(word_id: str) -> str:
    return "word-" + quote(word_id, safe="").replace("%", "~")


def _slug(title: str) -> str:
    return title.lower().replace(" ", "-")
