"""The words and letters that an edition is made from: a word list's, or a Glosso language's."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from glosso.games.kit.material import name_of
from glosso.games.kit.refusals import SetupError

if TYPE_CHECKING:
    from glosso.language import Language

SAMPLE = 2000
"""So many words show a language's script and sounds."""


def of_language(language: Language) -> tuple[dict[str, str], list[str], Sequence[Sequence[str]]]:
    """Its words as spelt; its letters, by its alphabet, spelling or sounds; and its alphabet."""
    from glosso.formats.headwords import headwords
    from glosso.phonology import cutter

    found = headwords(language.lexicon)
    spelt = bool(language.spelling)
    words = _gathered(
        (word.spelling if spelt else word.spelling.replace(".", ""), word.entry.gloss)
        for word in found
        if word.entry.kind == "word"
    )
    groups = language.alphabet.letters if language.alphabet else ()
    letters = [letter for group in groups for letter in group]
    if not groups:
        cut = cutter(language.symbols).cut
        sounds = {str(sound) for word in found[:SAMPLE] for sound in cut(word.entry.form)}
        letters = [*language.spelling.write_all(sorted(sounds)), *language.symbols]
    return words, letters, groups


def of_word_list(path: Path) -> tuple[str, dict[str, str], list[str], list[str]]:
    """Its name, its words, its declared letters, and what the reader passed over."""
    from glosso.formats.reading import read

    reading = read(path)
    if len({record.language for record in reading.records}) > 1:
        hint = "Import one of them in the workbench, and play with that language."
        cause = f"This list has several languages: {', '.join(reading.languages[:6])}."
        raise SetupError(cause, str(path), hint)
    # A frequency list has a count after each word, and a Hunspell dictionary has flags.
    extra = re.compile(r"/.*|^\d+$" if path.suffix.lower() == ".dic" else r"\s\d+$")
    pairs = ((extra.sub("", each.spelling or each.form), each.gloss) for each in reading.records)
    words = _gathered((word, "" if gloss.isdigit() else gloss) for word, gloss in pairs if word)
    skipped = [note for note in reading.report if note.kind == "skipped"]
    more = f" And {len(skipped) - 1:,} more." if len(skipped) > 1 else ""
    notes = [f"{path.name}: {note}{more}" for note in skipped[:1]]
    letters = [letter for group in reading.alphabet for letter in group.split("=")]
    return reading.name or name_of(path).replace("_", " ").capitalize(), words, letters, notes


def _gathered(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    meanings: dict[str, dict[str, None]] = {}
    for word, meaning in pairs:
        meanings.setdefault(word, {})[meaning] = None
    return {word: "; ".join(filter(None, senses)) for word, senses in meanings.items()}
