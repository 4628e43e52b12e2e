"""What `glosso evolve` prints besides plain results: stages, differences and failures."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from unicodedata import category, east_asian_width

from glosso.changes import Record, WordError
from glosso.changes.engine.phrases import Memo
from glosso.changes.options import columns
from glosso.changes.wordlist import WordList, bare
from glosso.errors import Place, describe
from glosso.formats.evolved import differs

# One long phrase must not push every other row's columns apart.
_WIDEST_COLUMN = 32

_WIDTHS: Memo[str, int] = Memo(
    lambda letter: 0 if category(letter) in ("Mn", "Cf") else 1 + (east_asian_width(letter) in "WF")
)


def show_stages(words: WordList, record: Record, headed: bool) -> None:
    named = zip(("word", *record.stages, "result"), columns(record), strict=True)
    padded = [_padded([name] * headed + list(map(bare, forms))) for name, forms in named]
    glosses = words.glosses()
    glosses[:0] = ["gloss" * any(glosses)] * headed
    for *cells, gloss in zip(*padded, glosses, strict=True):
        line = f"{' → '.join(cells)}  {gloss}" if "".join(cells).strip() else gloss
        sys.stdout.write(f"{line.rstrip()}\n")


def _padded(cells: list[str]) -> list[str]:
    widths = [sum(map(_WIDTHS.__getitem__, cell)) for cell in cells]
    widest = max((width for width in widths if width <= _WIDEST_COLUMN), default=0)
    return [cell + " " * (widest - width) for cell, width in zip(cells, widths, strict=True)]


class Comparison:
    def __init__(self, earlier: Sequence[str | None]) -> None:
        self._earlier = earlier
        self._seen = self._changed = self._new = 0

    def show(self, words: WordList, results: Sequence[str | None]) -> None:
        earlier = self._earlier[self._seen : self._seen + len(words)]
        self._seen += len(words)
        rows = zip(words.words, earlier, results, words.glosses(), strict=True)
        for word, old, result, gloss in rows:
            if differs(old, result):
                self._changed += old is not None
                self._new += old is None
                was = "new" if old is None else f"was {old or '∅'}"
                print(f"{bare(word)} → {bare(result) or '∅'} ({was})  {gloss}".rstrip())

    def summary(self) -> str:
        new = f" New: {self._new:,}." if self._new else ""
        return f"Changed: {self._changed:,} of {self._seen:,}.{new}"


def describe_failure(words: WordList, failure: WordError) -> str:
    """Names the word's line first, and then the rule's."""
    hint = f"{failure.hint} (The rule: {failure.place}.)" if failure.place.line else failure.hint
    return describe(failure.cause, Place(words.source, words.line(failure.index)), hint.strip())
