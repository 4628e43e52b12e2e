"""Parses a file: the order of its statements, and its rules."""

from __future__ import annotations

import re
from functools import partial
from typing import Literal

from glosso.changes.notations.lexurgy.declarations import BLANK, DeclarationParser, keyword_pattern
from glosso.changes.notations.lexurgy.elements import NAME, Node
from glosso.changes.notations.lexurgy.source import Fault
from glosso.changes.notations.lexurgy.tree import (
    Body,
    Expression,
    File,
    Modifiers,
    Statement,
    SyllablePattern,
)
from glosso.changes.problems import quote
from glosso.errors import did_you_mean

_MODIFIERS = rf"(?:{BLANK}+(?:@?{NAME}|\[[^\]\n]*\]))*"
_HEADER = re.compile(rf"({NAME}(?:-[A-Za-z0-9]+)*){_MODIFIERS}:(?=\n)")
_SEPARATOR = re.compile(rf"({keyword_pattern('then', 'else')}){_MODIFIERS}:(?=\s)")
_DECLARATION = re.compile(
    rf"({keyword_pattern('feature', 'diacritic', 'symbol', 'class', 'element')}){BLANK}+(?!.*=>)"
)
_NEXT_STATEMENT = re.compile(
    rf"\n{BLANK}*(?:(?!{_SEPARATOR.pattern}){_HEADER.pattern}|{_DECLARATION.pattern})"
)
_WHOLE_LINE = re.compile(
    rf"({keyword_pattern('unchanged', 'off', 'explicit', 'clear')})(?={BLANK}*[\n)])"
)
_REFERENCE = re.compile(rf":({NAME}(?:-[A-Za-z0-9]+)*)")
_BLOCK_SIGN = re.compile(
    rf"\\.|=>|[()\n]|(?<=\(){BLANK}*(?::|(?:{keyword_pattern('unchanged')}){BLANK}*\))"
)
_FLAGS = ("ltr", "rtl", "propagate", "cleanup", "defer", "literal")
_ORDER = {"feature": 0, "diacritic": 1, "symbol": 1, "class": 2, "element": 2, "deromanizer": 3}
_ORDER |= {"rule": 4, "syllables": 4, "stage": 4, "romanizer": 5}
_ORDER_HINT = (
    "The order is features; diacritics and symbols; classes and elements; the deromanizer; rules; "
    "the romanizer."
)


class FileParser(DeclarationParser):
    def file(self) -> File:
        file, last = File(), "feature"
        while self._more():
            start = self.at
            if header := _HEADER.match(self.text, start):
                file.statements.append(statement := self._statement(header))
                kind: str = statement.kind
            elif found := _DECLARATION.match(self.text, start):
                kind, self.at = found[1].lower(), found.end()
                self.declaration(kind, file)
                self._end_line()
            else:
                raise self._stray()
            if kind == last and kind.endswith("romanizer"):
                hint = "Join them with Then:, or name the first, as in Romanizer-old:."
                raise Fault(f"There is a second {kind}.", start, hint)
            if _ORDER[kind] < _ORDER[last]:
                raise Fault(f"A {kind} cannot come after a {last}.", start, _ORDER_HINT)
            last = kind
        return file

    def _more(self) -> bool:
        self.space()
        return self.at < len(self.text) - 1

    def _line(self) -> str:
        return self.text[self.at : self.text.index("\n", self.at)]

    def _end_line(self) -> None:
        self.blanks()
        if self.text[self.at] != "\n":
            hint = "Put several environments in braces: / {a _, _ b}." * (self.text[self.at] == ",")
            raise self.expected("the end of the line", hint)

    def _stray(self) -> Fault:
        line = self._line()
        if fault := self._bad_header():
            return fault
        if "=>" in line or _SEPARATOR.match(self.text, self.at):
            hint = "Put a name above it, on a line of its own, as in my-rule:"
            return Fault("This change is not inside a rule.", self.at, hint)
        keywords = [word.capitalize() for word in _ORDER if _ORDER[word] < 3]
        hint = did_you_mean(line.split()[0].capitalize(), keywords) or "Comments start with #."
        return Fault("This is neither a declaration nor the start of a rule.", self.at, hint)

    def _bad_header(self) -> Fault | None:
        line = self._line()
        if re.match(rf"[\w-]+{_MODIFIERS}:\s.*=>", line) and not _SEPARATOR.match(line):
            hint = "Start its changes on the next line."
            return Fault(
                "A rule's name needs a line of its own.", self.at + line.index(":") + 1, hint
            )
        if "=>" in line:
            return None
        if line.endswith(":"):
            hint = "Use only a to z, digits and single hyphens, with no blank before the colon."
            return Fault(f"{quote(line[:-1])} cannot name a rule.", self.at, hint)
        if _HEADER.match(f"{line}:\n") and line.split()[0].lower() not in _ORDER:
            hint = f"If it starts a rule, write {line}: and if it is a change, give it =>."
            return Fault(f"{quote(line)} has no colon and no arrow.", self.at + len(line), hint)
        return None

    def _statement(self, header: re.Match[str]) -> Statement:
        start, name = self.at, header[1]
        if _SEPARATOR.match(self.text, start):
            raise Fault(f"{name}: has no rule to belong to.", start, "Start a rule above it.")
        keyword, _, stage = (name[0].lower() + name[1:]).partition("-")
        kind: Literal["deromanizer", "rule", "syllables", "stage", "romanizer"] = "rule"
        if keyword == "romanizer":
            kind, name = ("stage", stage) if stage else ("romanizer", name)
        elif keyword == "deromanizer" and not stage:
            kind = "deromanizer"
        elif header[0] in ("Syllables:", "syllables:"):
            kind = "syllables"
        self.at = header.end(1)
        modifiers = self._modifiers(_FLAGS[:-1] if kind == "rule" else _FLAGS[-1:])
        body, opening = Body(start, modifiers), self.at
        if kind == "syllables":
            name, patterns = self._syllables()
            return Statement(kind, name, body, self.text[opening : self.at].rstrip(), patterns)
        following = _NEXT_STATEMENT.search(self.text, opening)
        end = following.start() if following else len(self.text) - 1
        statement = Statement(kind, name, body, self.text[opening:end].rstrip())
        statement.read_body = partial(self._body, body, opening, end)
        if "defer" in modifiers.flags or "off" in statement.text.lower():
            statement.body, statement.read_body = statement.read_body(), None
            if statement.body.off and kind != "rule":
                raise Fault("Only a cleanup rule can be turned off.", start, "Write unchanged.")
        self.at = end
        return statement

    def _body(self, header: Body, opening: int, end: int) -> Body:
        self.at = opening
        body = self._block()
        if self._more() and self.at < end:
            raise self.expected("a change", "Each change and each rule starts its own line.")
        body.at, body.modifiers = header.at, header.modifiers
        return body

    def _modifiers(self, allowed: tuple[str, ...]) -> Modifiers:
        modifiers = Modifiers()
        while self.blanks():
            start = self.at
            if self.text[start] in "@[" and "ltr" in allowed:
                if modifiers.filter:
                    raise Fault(
                        "A rule can have only one filter.", start, "Join them in an Element."
                    )
                modifiers.filter = self.matrix() if self.text[start] == "[" else self._atom()
                continue
            word = re.compile(r"[^\s:]*").match(self.text, start)[0]  # type: ignore[index]
            flag = word.lower() if word in ("LTR", "RTL") else word[:1].lower() + word[1:]
            if flag not in allowed:
                hint = did_you_mean(word.lower(), allowed) or f"Use {', '.join(allowed)}."
                if flag not in _FLAGS and "defer" in allowed:
                    hint += " Join the words of a name with hyphens."
                raise Fault(f"{quote(word)} is not a modifier that can stand here.", start, hint)
            self.at += len(word)
            if flag in ("ltr", "rtl"):
                if modifiers.sweep:
                    raise Fault("A rule can have only one direction.", start, "Keep ltr or rtl.")
                modifiers.sweep = "ltr" if flag == "ltr" else "rtl"
            modifiers.flags.add(flag)
        self.at += 1
        return modifiers

    def _ends_block(self) -> bool:
        if not self._more() or self.text[self.at] == ")":
            return True
        starts = (_SEPARATOR, _HEADER, _DECLARATION)
        return any(pattern.match(self.text, self.at) for pattern in starts)

    def _block(self) -> Body:
        parts, joiner = [self._part()], ""
        while self._more() and (found := _SEPARATOR.match(self.text, self.at)):
            if joiner and joiner != found[1].lower():
                hint = "Put the parts that belong together in parentheses."
                raise Fault("Then: and Else: cannot be mixed.", self.at, hint)
            joiner, self.at = found[1].lower(), found.end(1)
            modifiers = self._modifiers(_FLAGS[:3])
            parts.append(self._part())
            parts[-1].at, parts[-1].modifiers = found.start(), modifiers
        if any(part.off for part in parts) and (joiner or self.depth):
            raise Fault("off must be the whole of its rule.", parts[-1].at, "Write unchanged.")
        return Body(parts[0].at, parts=parts, joiner=joiner) if joiner else parts[0]

    def _part(self) -> Body:
        before = self.at
        if self._ends_block():
            raise Fault("There are no changes here.", before - 1, "Add one, or write unchanged.")
        body = Body(self.at)
        if self._block_ahead():
            self.enter()
            self.at += 1
            body = self._block()
            if not self.take(")"):
                raise Fault("This ( is never closed.", body.at, "Add a ) after its last change.")
            self.depth -= 1
            self._end_expression()
            if not self._ends_block():
                raise self.expected("Then: or Else:", "Parentheses must hold a whole part.")
            return body
        count = 0
        while not self._ends_block():
            self._expression(body)
            self._end_expression()
            count += 1
        if body.off and count > 1:
            raise Fault("off must be the whole of its rule.", body.at, "Give it a rule of its own.")
        return body

    def _end_expression(self) -> None:
        self.blanks()
        if not (self.depth and self.text[self.at] == ")"):
            self._end_line()

    def _block_ahead(self) -> bool:
        """Whether a parenthesis here holds changes rather than the start of an input."""
        if self.text[self.at] != "(":
            return False
        depth = 0
        for found in _BLOCK_SIGN.finditer(self.text, self.at):
            if found[0][0] != "\\":
                depth += (found[0] == "(") - (found[0] == ")")
                if not depth or found[0] not in "()":
                    return bool(depth)
        return False

    def _expression(self, body: Body) -> None:
        if (found := _WHOLE_LINE.match(self.text, self.at)) and found[1].lower() in (
            "unchanged",
            "off",
        ):
            body.off |= found[1].lower() == "off"
            self.at = found.end()
        elif found := _REFERENCE.match(self.text, self.at):
            body.expressions.append(Expression(Node("name", self.at, found[1])))
            self.at = found.end()
        elif "=>" not in self._line() and (fault := self._bad_header()):
            raise fault
        else:
            body.expressions.append(self._change())

    def _change(self) -> Expression:
        start = self.at
        try:
            before = self.element()
        except Fault as fault:
            self.at = start
            raise self._bad_header() or fault from None
        if not self.take("=>"):
            raise self.expected("=>", "Write a change as in a => b / c _ d.")
        self.run_on()
        after = self.sequence()
        around = self.in_context(after)
        return Expression(before, after, around if around is not after else None)

    def _syllables(self) -> tuple[str, tuple[SyllablePattern, ...]]:
        before, patterns = self.at, []
        if self._ends_block():
            raise Fault("There are no syllables here.", before - 1, "Add a pattern, or explicit.")
        if (found := _WHOLE_LINE.match(self.text, self.at)) and found[1].lower() in (
            "explicit",
            "clear",
        ):
            self.at = found.end()
            return found[1].lower(), ()
        while not self._ends_block():
            patterns.append(self._syllable_pattern())
            self._end_line()
        return "patterns", tuple(patterns)

    def _syllable_pattern(self) -> SyllablePattern:
        first = self.sequence()
        parts: list[Node | None] = [first, self.sequence()] if self.take("?:") else [None, first]
        while len(parts) < 4 and self.take("::"):
            parts.append(self.sequence())
        if len(parts) == 2 and parts[0]:
            raise self.expected("::", "Write it as reluctant ?: onset :: nucleus :: coda.")
        parts = [first] if len(parts) == 2 else [*parts, None][:4]
        anchor = Node("nothing", first.at)
        around, values = self.in_context(anchor), None
        if self.take("=>"):
            if around is not anchor and len(parts) == 1:
                around.items = (first,)
                parts, around = [around], anchor
            self.run_on()
            if self.text[self.at] != "[":
                raise self.expected("a matrix", "A pattern can only give its syllable values.")
            values = self.matrix()
            around = self.in_context(anchor) if around is anchor else around
        return SyllablePattern(tuple(parts), values, around)
