"""Blocks as Markdown, with GitHub's tables."""

from __future__ import annotations

import re
from collections.abc import Iterable

from glosso.formats.blocks import Block, Bullets, Heading, Interlinear, Paragraph, Row, Table
from glosso.formats.prose import Prose, Span, as_gloss, isolated

_MARKUP = re.compile(r"[\\`*_\[\]<|~$&#@^]|(?<! )>|>(?! )")
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+=>.):])")
_MARKS = {"strong": "**", "word": "**", "slanted": "*"}


def document(title: str, parts: Iterable[tuple[str, list[Block]]]) -> str:
    """A part with no name follows the title directly."""
    pieces = [f"# {escape(title)}\n"]
    for name, blocks in parts:
        pieces += [name and f"## {escape(name)}\n", fragment(blocks)]
    return "\n".join(filter(None, pieces))


def fragment(blocks: Iterable[Block]) -> str:
    return "\n".join(f"{_block(block)}\n" for block in blocks)


def escape(text: str) -> str:
    lines = re.sub("[\0-\t\x0b-\x1f\x7f-\x9f\u2028\u2029]", " ", text).split("\n")
    return "<br>".join(isolated(_MARKUP.sub(r"\\\g<0>", line)) for line in lines)


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"### {escape(block.text)}"
        case Paragraph():
            return _line(block.text)
        case Bullets():
            return "\n".join(f"- {_line(item)}" for item in block.items)
        case Row():
            return "\n\n".join(map(_table, block.tables))
        case Table():
            return _table(block)
        case Interlinear():
            number = f"({block.number})"
            grid = _grid([[number, *map(escape, block.words)], ["", *map(escape, block.glosses)]])
            after = [_line(block.written), escape(as_gloss(block.translation)), _line(block.note)]
            return "\n\n".join(filter(None, [grid, *after]))


def _table(table: Table) -> str:
    grid = _grid([list(map(_prose, row)) for row in (table.header, *table.rows)], table.chart)
    return f"{_span(Span(table.caption, 'strong'))}\n\n{grid}" if table.caption else grid


def _grid(rows: list[list[str]], centred: bool = False) -> str:
    widths = [min(max(3, *map(len, column)), 30) for column in zip(*rows, strict=True)]
    rule = [f":{'-' * (w - 2)}:" if centred and n else "-" * w for n, w in enumerate(widths)]
    lines = (" | ".join(map(str.ljust, row, widths)) for row in (rows[0], rule, *rows[1:]))
    return "\n".join(f"| {line} |" for line in lines)


def _line(spans: Prose) -> str:
    return _STARTS_A_BLOCK.sub(r"\1\\\2", _prose(spans).strip())


def _prose(spans: Prose) -> str:
    return "".join(map(_span, spans))


def _span(span: Span) -> str:
    text = escape(span.text)
    mark = _MARKS.get(span.style, "")
    # Emphasis cannot begin or end with a blank.
    return re.sub(r"\S(.*\S)?", lambda match: f"{mark}{match[0]}{mark}", text) if mark else text
