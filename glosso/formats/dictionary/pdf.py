"""The dictionary as a PDF."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import msgspec

from glosso.drawing.sketch import sketch
from glosso.formats.dictionary.book import Article, Book
from glosso.formats.prose import isolated, runs_leftward
from glosso.formats.records import Warn
from glosso.formats.typesetting import picture_svgs, typeset

# Tags help a screen reader, but cost too much time and space in a large dictionary.
MOST_TAGGED = 1000


def to_pdf(book: Book, warn: Warn) -> bytes:
    articles, plain = book.articles, msgspec.to_builtins(book)
    for letter in plain["letters"]:
        for article in letter["articles"]:
            del article["picture"], article["drawing"]
    content = {
        "book": plain,
        "long": not book.is_short,
        "known": dict.fromkeys(article.id for article in articles),
        "art": {article.id: art for article in articles if (art := _art(article))},
    }
    if runs_leftward(msgspec.json.encode(plain).decode()):
        content = _isolated(content)
    template = Path(__file__).with_name("book.typ")
    return typeset(template, content, warn, tagged=len(articles) <= MOST_TAGGED)


def _art(article: Article) -> list[tuple[str, str]]:
    if article.drawing:
        return [("drawing", str(sketch(article.drawing, width=120)))]
    known = picture_svgs() if article.picture else {}
    return [("svg", known[e]) if e in known else ("text", e) for e in article.picture.split()]


def _isolated(data: Any) -> Any:
    """Right-to-left text is kept from turning its neighbours round."""
    if isinstance(data, str):
        return isolated(data)
    if isinstance(data, list | tuple):
        return [_isolated(item) for item in data]
    if isinstance(data, dict):
        return {isolated(key): _isolated(value) for key, value in data.items()}
    return data
