"""Rewrites: search and replace in the rules and the words, and back again in the results."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from glosso.changes.engine.program import TextBlock
from glosso.changes.notations.sca2 import expressions
from glosso.changes.notations.sca2.text import BLANK, Joined, check_length, joined
from glosso.changes.problems import MAX_LINE_LENGTH, WordError, quote
from glosso.errors import Place


@dataclass(frozen=True)
class Rewrite:
    old: str
    new: str
    place: Place = field(compare=False)

    def reversed(self) -> Rewrite:
        return Rewrite(self.new, self.old, self.place)

    @cached_property
    def unreadable(self) -> bool:
        """SCA² would stop at it, as a faulty regular expression. Here it is plain text."""
        return not expressions.is_plain(self.old) and expressions.compiled(self.old) is None

    @cached_property
    def expression(self) -> Any | None:
        plain = self.unreadable or expressions.is_plain(self.old)
        if plain and self.old and not expressions.has_references(self.new):
            return None
        return expressions.compiled(re.escape(self.old) if plain else self.old)

    def apply(self, text: str, limit: int) -> str:
        """Rewrites each line of the text, which may grow to `limit` characters."""
        too_long = WordError("The text grows over the limit.")
        if self.expression is None:
            growth = len(self.new) - len(self.old)
            if growth > 0 and len(text) + growth * text.count(self.old) > limit:
                raise too_long
            return text.replace(self.old, self.new)
        lines = text.split("\n")
        for number, line in enumerate(lines):
            if line != BLANK:
                lines[number] = expressions.substitute(self.expression, self.new, line)
            if (limit := limit - len(lines[number])) < 0:
                raise too_long
        return "\n".join(lines)


class RewriteBlock(TextBlock):
    def __init__(self, rewrites: Sequence[Rewrite]) -> None:
        self.rewrites = rewrites

    def rewrite(self, lines: Sequence[str]) -> Joined:  # type: ignore[override]  # See Lines.
        text = joined(lines)
        limit = 4 * len(text) + MAX_LINE_LENGTH
        for rewrite in self.rewrites:
            try:
                text = rewrite.apply(text, limit)
                if len(lines) == 1:
                    check_length(text)
            except WordError as error:
                where = f"the rewrite {quote(rewrite.place.text)}, on line {rewrite.place.line}"
                raise WordError(f"{error.cause[:-1]} at {where}.", hint=error.hint) from None
        return Joined(text, len(lines))
