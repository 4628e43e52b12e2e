"""Sheets of printed cards as a web page. cards.typ sets the same faces as a PDF."""

from __future__ import annotations

from urllib.parse import quote

import msgspec

from glosso.drawing.html import Content, Markup, tag
from glosso.formats.dictionary.page import document
from glosso.formats.typesetting import picture_svgs

CREDIT = "Glossotechnia is by Jim Henry III (CC BY 4.0)"


class Face(msgspec.Struct, frozen=True):
    """At most one of `sound`, `letters`, `icon` and `sentence` is its centrepiece.

    The odd pieces of `example` are picked out. A part is a picture, a meaning and its marks.
    """

    band: str
    tint: str
    deck: str
    sound: str = ""
    letters: str = ""
    icon: str = ""
    sentence: str = ""
    title: str = ""
    text: str = ""
    example: list[str] = []
    parts: list[tuple[str, str, str]] = []


def as_page(title: str, sheets: list[list[Face]], size: tuple[float, float]) -> bytes:
    width, height = size
    style = (
        f"@page {{ size: {width}mm {height}mm; margin: 0; }}"
        f".sheet {{ width: {width}mm; height: {height - 0.5}mm; }}"
    )
    # One rule for each picture, however many cards show it.
    used = dict.fromkeys(p[0] for sheet in sheets for face in sheet for p in face.parts if p[0])
    for emoji in used:
        source = f"data:image/svg+xml,{quote(picture_svgs()[emoji])}"
        style += f'.{_picture_class(emoji)}::before {{ content: url("{source}"); }}'
    marks = [
        *(tag("i", class_="across", style=f"top: {88 * n}mm") for n in range(4)),
        *(tag("i", class_="down", style=f"left: {63 * n}mm") for n in range(4)),
    ]
    drawn = [
        tag(
            "section",
            tag(
                "div",
                marks,
                map(_card, sheet),
                tag("small", f"{CREDIT} · {number} of {len(sheets)}"),
            ),
            class_="sheet",
        )
        for number, sheet in enumerate(sheets, 1)
    ]
    advice = "Print at 100%, with no margins, and cut along the marks."
    body = [tag("header", tag("h1", title), tag("p", advice)), drawn]
    return document(title, "cards", body, style)


def _card(face: Face) -> Markup:
    example = [tag("mark", piece) if n % 2 else piece for n, piece in enumerate(face.example)]
    parts = [
        tag("li", tag("span", class_=_picture_class(picture)), name, marks and tag("em", marks))
        for picture, name, marks in face.parts
    ]
    content: list[Content] = [
        face.sound and tag("div", face.sound, class_="art sound"),
        face.letters and tag("div", face.letters, class_="art letters"),
        face.icon and tag("div", Markup(face.icon), class_="art"),
        face.sentence and tag("p", face.sentence, class_="sentence", dir="auto"),
        face.title and tag("p", face.title, class_="term" if face.sound else "title"),
        face.text and tag("p", face.text, class_="text", dir="auto"),
        example and tag("p", example, class_="example", dir="auto"),
        parts and tag("ul", parts),
    ]
    inside = [tag("h2", face.band), tag("div", content, class_="body"), tag("footer", face.deck)]
    return tag("article", inside, style=f"--tint: {face.tint}")


def _picture_class(emoji: str) -> str:
    return f"p{emoji.encode().hex()}"
