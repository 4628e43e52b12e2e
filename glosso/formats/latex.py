"""Blocks as LaTeX, for XeLaTeX. A fragment needs `booktabs`, `longtable` and an IPA font."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from glosso.formats.blocks import Block, Bullets, Heading, Interlinear, Paragraph, Row, Table
from glosso.formats.prose import Prose, Span, as_gloss, plain, runs_leftward

_PREAMBLE = r"""% !TEX program = xelatex
\documentclass[11pt]{article}
\usepackage[a4paper,margin=2cm]{geometry}
\usepackage{fontspec,booktabs,longtable}
% The first of these that is installed sets the IPA.
\IfFontExistsTF{Charis SIL}{\setmainfont{Charis SIL}}{%
\IfFontExistsTF{Charis}{\setmainfont{Charis}}{%
\IfFontExistsTF{Gentium Plus}{\setmainfont{Gentium Plus}}{%
\IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}}{%
\IfFontExistsTF{Times New Roman}{\setmainfont{Times New Roman}}{}}}}}
% The font for other scripts: change it if yours is missing from the page.
\newcommand{\otherfont}[1]{\newfontfamily\otherscript{#1}[Scale=0.9]%
  \newfontfamily\hebrewscript{#1}[Script=Hebrew]\newfontfamily\arabicscript{#1}[Script=Arabic]}
\IfFontExistsTF{DejaVu Sans}{\otherfont{DejaVu Sans}}{\IfFontExistsTF{Arial}{\otherfont{Arial}}{}}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\setcounter{secnumdepth}{0}
\raggedright
"""
_DEFINITIONS = {
    r"\otherscript": r"\providecommand{\otherscript}{}",
    r"\hebrewscript": r"\providecommand{\hebrewscript}{}",
    r"\arabicscript": r"\providecommand{\arabicscript}{}",
    r"\leftward": r"\TeXXeTstate=1 \providecommand{\leftward}[1]{\leavevmode\beginR #1\endR}",
    r"\glossed": (
        r"\providecommand{\glossed}[2]{\begin{tabular}[t]{@{}l@{}}\bfseries #1\\\relax #2"
        r"\end{tabular}\hspace{0.6em}}"
    ),
}
_ESCAPES = {
    **{ord(character): f"\\{character}" for character in "&%$#_{}"},
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029], " "),
    # Braces keep these from forming ligatures, or being read as an option of the line before.
    **{ord(character): f"{{{character}}}" for character in "[]*<>"},
    ord("\\"): r"\textbackslash{}",
    ord("~"): r"\textasciitilde{}",
    ord("^"): r"\textasciicircum{}",
    ord("'"): r"\textquotesingle{}",
    ord('"'): r"\textquotedbl{}",
    ord("`"): r"\textasciigrave{}",
}
_LIGATURE = re.compile(r"(-(?=-)|,(?=,))")
# Whatever an IPA font may lack. Blanks between such letters belong with them.
_FOREIGN = "[^\0-\u036fβθχ\u1ab0-\u1aff\u1d00-\u1eff\u2000-\u21ff\u2205\u25cc\u27e8\u27e9\u2c71]"
_OTHER_SCRIPT = re.compile(f"{_FOREIGN}+(?: +{_FOREIGN}+)*")
_COMMANDS = {"strong": "textbf", "word": "textbf", "slanted": "textit"}
# About how many letters fit across a page.
_PAGE_WIDTH = 88


def document(title: str, parts: Iterable[tuple[str, list[Block]]]) -> str:
    pieces = [rf"{{\Huge\bfseries {escape(title)}\par}}"]
    for name, blocks in parts:
        pieces += [name and rf"\section*{{{escape(name)}}}", *map(_block, blocks)]
    body = "\n\n".join(filter(None, pieces))
    return f"{_PREAMBLE}{_defined(body)}\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n"


def fragment(blocks: Iterable[Block]) -> str:
    body = "\n\n".join(map(_block, blocks))
    return f"{_defined(body)}{body}\n"


def escape(text: str) -> str:
    escaped = _LIGATURE.sub(r"\1\\kern0pt ", text.translate(_ESCAPES))
    if text.isascii():
        return escaped
    first_letter = next((character for character in text if character.isalpha()), "")

    def foreign(match: re.Match[str]) -> str:
        script = unicodedata.name(match[0][0], "").partition(" ")[0].lower()
        run = rf"{{\{script if script in ('hebrew', 'arabic') else 'other'}script {match[0]}}}"
        return rf"\leftward{{{run}}}" if runs_leftward(match[0]) else run

    escaped = _OTHER_SCRIPT.sub(foreign, escaped)
    return rf"\leftward{{{escaped}}}" if runs_leftward(first_letter) else escaped


def _defined(body: str) -> str:
    return "".join(f"{line}\n" for command, line in _DEFINITIONS.items() if command in body)


def _block(block: Block) -> str:
    match block:
        case Heading():
            return rf"\subsection*{{{escape(block.text)}}}"
        case Paragraph():
            return _prose(block.text)
        case Bullets():
            items = "".join(f"\\item {_prose(item)}\n" for item in block.items)
            return f"\\begin{{itemize}}\n{items}\\end{{itemize}}"
        case Row():
            return "\n\n".join(map(_table, block.tables))
        case Table():
            return _table(block)
        case Interlinear():
            pairs = zip(map(escape, block.words), map(escape, block.glosses), strict=True)
            words = "\n".join(rf"\glossed{{{word}}}{{{gloss}}}" for word, gloss in pairs)
            lines = [_prose(block.written), words, escape(as_gloss(block.translation))]
            body = "\\par\n".join(filter(None, [*lines, _prose(block.note)]))
            start = r"\begin{minipage}[t]{\dimexpr\linewidth-3em}\raggedright"
            number = rf"\noindent\makebox[2.5em][l]{{({block.number})}}"
            return f"{number}{start}\n{body}\n\\end{{minipage}}"


def _table(table: Table) -> str:
    widths, size = _widths(table)
    count = len(table.header)
    if widths:
        columns = "".join(rf"p{{\dimexpr{width:.3f}\linewidth-2\tabcolsep}}" for width in widths)
        starts = [r"\centering " if table.chart and n else r"\raggedright " for n in range(count)]
    else:
        columns, starts = "l" + ("c" if table.chart else "l") * (count - 1), [""] * count

    def line(cells: list[Prose]) -> str:
        return " & ".join(map(str.__add__, starts, map(_prose, cells))) + " \\tabularnewline\n"

    head = "\\toprule\n" + (f"{line(table.header)}\\midrule\n" if any(table.header) else "")
    if table.caption:
        caption = rf"\multicolumn{{{count}}}{{@{{}}l}}{{\bfseries {escape(table.caption)}}}"
        head = f"{caption} \\tabularnewline\n{head}"
    kind, place, repeated = (
        ("longtable", "l", "\\endhead\n") if _is_long(table) else ("tabular", "t", "")
    )
    return (
        f"{{{size}\\begin{{{kind}}}[{place}]{{@{{}}{columns}@{{}}}}\n{head}{repeated}"
        f"{''.join(map(line, table.rows))}\\bottomrule\n\\end{{{kind}}}\\par\\medskip}}"
    )


def _is_long(table: Table) -> bool:
    size = sum(len(plain(cell)) for row in table.rows for cell in row)
    return not table.chart and (len(table.rows) > 15 or size > 400)


def _widths(table: Table) -> tuple[list[float], str]:
    """Each column's share of the line, and the size of type. A small table needs neither.

    A `longtable` whose widths are not given takes two runs to line up.
    """
    cells = [list(map(plain, column)) for column in zip(table.header, *table.rows, strict=True)]
    wanted = [max(map(len, column)) + 3 for column in cells]
    fits = sum(wanted) <= _PAGE_WIDTH
    if fits and not _is_long(table) and not any("\n" in c for column in cells for c in column):
        return [], ""
    if fits:
        return [width / _PAGE_WIDTH for width in wanted], ""
    words = [max(map(len, " ".join(column).split()), default=1) + 3 for column in cells]
    shares = [min(max(word, width**0.75), 40) for word, width in zip(words, wanted, strict=True)]
    size = r"\small" if sum(shares) <= _PAGE_WIDTH * 1.15 else r"\scriptsize\tabcolsep=2pt"
    return [share / sum(shares) for share in shares], size


def _prose(spans: Prose) -> str:
    return "".join(map(_span, spans))


def _span(span: Span) -> str:
    lines = list(map(escape, span.text.split("\n")))
    if command := _COMMANDS.get(span.style):
        lines = [rf"\{command}{{{line}}}" for line in lines]
    return r"\leavevmode\newline ".join(lines)
