"""Parses a file's features, symbols, diacritics, classes and elements."""

from __future__ import annotations

import re
from typing import Literal

from glosso.changes.notations.lexurgy.elements import ElementParser, Node
from glosso.changes.notations.lexurgy.source import Fault
from glosso.changes.notations.lexurgy.tree import Diacritic, Feature, File, Symbol
from glosso.changes.problems import quote


def keyword_pattern(*words: str) -> str:
    return "|".join(f"[{word[0].upper()}{word[0]}]{word[1:]}" for word in words)


BLANK = r"[^\S\n]"
_OPTION = re.compile(rf"{BLANK}+\(({keyword_pattern('before', 'first', 'floating')})\)")


class DeclarationParser(ElementParser):
    def declaration(self, kind: str, file: File) -> None:
        """Adds to the file what follows one of the five keywords."""
        readers = {
            "feature": self._feature,
            "symbol": self._symbol,
            "diacritic": self._diacritic,
            "class": self._class,
            "element": self._element,
        }
        readers[kind](file)

    def _feature(self, file: File) -> None:
        first = len(file.features)
        while True:
            of_syllable = self.take("(syllable)") or self.take("(Syllable)")
            plus = self.text[self.at] == "+"
            self.at += plus
            name = self.name("a feature")
            values = [Node("name", name.at, sign + name.text) for sign in ("-+" if plus else "*+-")]
            listed = not plus and len(file.features) == first and self.take("(")
            if listed:
                values = values[:1]
                if self.text[self.at] == "*":
                    self.at += 1
                    values = [self.name("a value")]
                    if not self.comma():
                        raise self.expected("a comma", "A default needs another value after it.")
                values.append(self.name("a value"))
                while self.comma():
                    values.append(self.name("a value"))
                if not self.take(")"):
                    raise self.expected("a comma or )")
            file.features.append(Feature(name, tuple(values), of_syllable))
            if self.take("("):
                hint = "Give it a Feature line of its own, with no + before its name."
                raise Fault("This feature cannot list values here.", name.at, hint)
            if listed and self.comma():
                hint = "Start the next feature on a new line."
                raise Fault("A feature that lists values needs a line of its own.", self.at, hint)
            if listed or not self.comma():
                return

    def _plain_matrix(self) -> Node | None:
        if not (self.blanks() and self.text[self.at] == "["):
            return None
        matrix = self.matrix()
        for term in matrix.items:
            if term.text[0] in "!$*":
                raise Fault(
                    f"{quote(term.text)} cannot stand here.", term.at, "Give a plain value."
                )
        return matrix

    def _symbol(self, file: File) -> None:
        names = [self.literal()]
        while self.comma():
            names.append(self.literal())
        matrix = self._plain_matrix()
        if matrix and len(names) > 1:
            raise Fault(
                "Symbols cannot share a matrix.", matrix.at, "Declare each on its own line."
            )
        file.symbols += [Symbol(name, matrix) for name in names]

    def _diacritic(self, file: File) -> None:
        name, options = self.literal(), self._options()
        matrix = self._plain_matrix()
        if not matrix:
            raise self.expected("a matrix", "Write it as in: Diacritic ʰ [+aspirated]")
        options += self._options()
        slot: Literal["before", "first", "after"]
        slot = "before" if "before" in options else "first" if "first" in options else "after"
        file.diacritics.append(Diacritic(name, matrix, slot, "floating" in options))

    def _options(self) -> list[str]:
        options = []
        while found := _OPTION.match(self.text, self.at):
            options.append(found[1].lower())
            self.at = found.end()
        return options

    def _class(self, file: File) -> None:
        name, members = self.name("the class"), list[Node]()
        if not self.take("{"):
            raise self.expected("{", "Write it as in: Class stop {p, t, k}")
        while True:
            self.space()
            if (
                members
                and self.text[self.at] == "}"
                and self.text[: self.at].rstrip(" \t").endswith("\n")
            ):
                break
            start = self.at
            if self.text[start] == "@":
                self.at += 1
                members.append(Node("name", start, self.name("a class").text))
            else:
                members.append(self.literal())
                self.at += self.text[self.at] == "!"
            if not self.comma():
                break
        end = self.at
        self.space()
        if not self.take("}"):
            self.at = end
            raise self.expected("a comma or }", "A class lists only sounds and other classes.")
        file.classes.append((name, Node("list", name.at, items=tuple(members))))

    def _element(self, file: File) -> None:
        name = self.name("the element")
        if not self.blanks():
            raise self.expected("a blank and an element")
        file.elements.append((name, self.element()))
