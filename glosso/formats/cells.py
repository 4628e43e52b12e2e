"""What linguists write in one cell: /phonemic/ [phonetic] <spelling> (comment) {source}."""

from __future__ import annotations

import re
from collections.abc import Iterator

from glosso.formats.records import Record
from glosso.language.model import Sense

_KINDS = {"/": "phonemic", "[": "phonetic", "<": "spelling", "⟨": "spelling", "‹": "spelling"}
_PIECE = re.compile(
    r"""(?<![^\s;,~%\])>⟩›}])/[^/]+/ | \[[^][]*\] | <[^<>]*> | ⟨[^⟨⟩]*⟩ | ‹[^‹›]*› | \{[^{}]*\}
    | (?<![^\s;,/\]>⟩›})])\((?:[^()]|\([^()]*\))*\)(?!\w) | [;,~%\n]""",
    re.VERBOSE,
)
_WRAPPED = re.compile(r"\*?(?:/[^/]+/|\[[^][]+\]|<[^<>]+>|⟨[^⟨⟩]+⟩)(?:$|[\s;,~(\[{])")
_NOTHING = re.compile(r"[-–—.…?∅_\s]*")


def is_wrapped(cell: str) -> bool:
    return cell[:1] in "*/[<⟨" and bool(_WRAPPED.match(cell))


def words_in(cell: str, where: str) -> list[Record]:
    """A comma or semicolon starts another word. `~` and `%` give a variant of the same one."""
    words, parts, variant = [], list[tuple[str, str]](), False
    for piece, marked in (*_pieces(cell), (";", True)):
        if marked and piece in ";,\n":
            if word := _word(parts, where):
                words.append(word)
            elif words:
                for _, text in parts:
                    words[-1].add_note(text)
            parts, variant = [], False
        elif marked and piece in "~%":
            variant = True
        elif marked and piece[0] in "({":
            parts.append(("comment" if piece[0] == "(" else "source", piece[1:-1].strip()))
        else:
            kind, text = (_KINDS[piece[0]], piece[1:-1]) if marked else ("plain", piece)
            first, *others = (each.strip() for each in re.split("[~%]", text))
            parts.append(("variants" if variant else kind, first))
            parts += [("variants", other) for other in others]
            variant = False
    return words


def _pieces(cell: str) -> Iterator[tuple[str, bool]]:
    cell, at = re.sub(r"\*([/\[<⟨])", r"\1*", cell), 0
    for found in _PIECE.finditer(cell):
        if between := cell[at : found.start()].strip():
            yield between, False
        yield found[0], True
        at = found.end()
    if rest := cell[at:].strip():
        yield rest, False


def _word(parts: list[tuple[str, str]], where: str) -> Record | None:
    order = ("phonemic", "phonetic", "plain", "spelling", "variants")
    said = [part for part in parts if part[0] in order and not _NOTHING.fullmatch(part[1])]
    if not said:
        return None
    main = min(said, key=lambda part: order.index(part[0]))
    record = Record(where, main[1])
    for part in parts:
        kind, text = part
        if kind in ("spelling", "plain") and part in said and not record.spelling:
            if part is not main or kind == "spelling":
                record.spelling = text
        elif kind in ("comment", "plain"):
            record.add_note(text)
        elif part is not main:
            record.keep("variants" if kind == main[0] else kind, text)
    return record


def senses_of(gloss: str, definition: str = "") -> tuple[Sense, ...]:
    """Semicolons part the glosses. Bars part the definitions, if there is one for each."""
    if ";" not in gloss:
        return (Sense(gloss or definition, gloss and definition),) if gloss or definition else ()
    glosses = _glosses(gloss)
    definitions = [each.strip() for each in f" {definition} ".split(" | ")]
    if len(definitions) != len(glosses):
        definitions = [definition] + [""] * (len(glosses) - 1)
    return tuple(map(Sense, glosses, definitions))


def sense_group(glosses: list[str], definition: str) -> tuple[Sense, ...]:
    """The glosses of one numbered sense. With none, the definition has to serve."""
    if not glosses:
        return (Sense(definition),) if definition else ()
    return (Sense(glosses[0], definition), *map(Sense, glosses[1:]))


def _glosses(gloss: str) -> list[str]:
    """Joined with “; ” again, these give the same text."""
    groups: list[list[str]] = []
    unclosed = 0
    for piece in gloss.split("; "):
        if groups and (not piece or groups[-1] == [""] or unclosed):
            groups[-1].append(piece)
        else:
            groups.append([piece])
        unclosed = max(0, unclosed + piece.count("(") - piece.count(")"))
    return ["; ".join(group) for group in groups]


def tags_of(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[,;]", cell)))) if cell else ()
