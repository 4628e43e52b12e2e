"""The plain ways to give sounds, words and pairs, and what all results share."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias
from unicodedata import normalize

from glosso.analysis.progress import Progress, reporting, unwatched
from glosso.errors import GlossoError, Place
from glosso.language import Language
from glosso.phonology import Inventory, Sound, Word, cutter
from glosso.phonology.cutting import Symbols, read_symbols
from glosso.wording import listed

Sounds: TypeAlias = "Inventory | str | Iterable[str | Sound]"
Words: TypeAlias = "Language | str | Mapping[str, str] | Iterable[str | Word]"
Pairs: TypeAlias = "str | Mapping[str, str] | Iterable[Iterable[str]]"
Declared: TypeAlias = "dict[str, str | None]"


class Result:
    """An answer that draws itself. Its `str` is the same answer as plain text."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        from glosso.analysis.pictures import draw

        return draw(self)


class Item(NamedTuple):
    form: str
    gloss: str
    word: Word


class WordList(NamedTuple):
    items: list[Item]
    symbols: Declared
    sounds: list[Sound]  # Those that occur, without their tones, as first spelt.

    def named(self, sounds: Sounds | None) -> list[Sound]:
        """The sounds asked about, each of which must occur. With None, all that do."""
        if sounds is None:
            return self.sounds
        asked = list(inventory_of(sounds, self.symbols))
        if missing := [sound for sound in asked if sound not in self.sounds]:
            hint = f"The words have {spaced(self.sounds)}."
            raise GlossoError(f"No word has {listed(missing, 'or')}.", hint=hint)
        return [self.sounds[self.sounds.index(sound)] for sound in asked]


def inventory_of(sounds: Sounds | Language, symbols: Symbols = None) -> Inventory:
    if isinstance(sounds, Language):
        return sounds.inventory
    if isinstance(sounds, Inventory):
        return sounds
    if isinstance(sounds, str):
        sounds = re.sub(r"[{}\[\]/]", " ", sounds)
    return Inventory(iterable(sounds, "sounds"), symbols)


def word_list(words: Words, symbols: Symbols = None, report: Progress = unwatched) -> WordList:
    declared = read_symbols(symbols)
    if isinstance(words, Language):
        declared = words.symbols | declared
        glossed = [(entry.form, entry.gloss) for entry in words.lexicon]
    elif isinstance(words, Mapping):
        glossed = [(text_of(form), str(gloss)) for form, gloss in words.items()]
    elif isinstance(words, str):
        glossed = _glossed_lines(words)
    else:
        glossed = [(text_of(form), "") for form in iterable(words, "words")]
    cut = cutter(declared).cut
    items, sounds = [], dict[Sound, None]()
    for form, gloss in reporting(dict.fromkeys(glossed), report, "Reading the words"):
        if form:
            items.append(Item(form, gloss, cut(form)))
            sounds |= dict.fromkeys(sound.toneless for sound in items[-1].word)
    if not items:
        raise GlossoError("There are no words to look at.")
    return WordList(items, declared, list(sounds))


def _glossed_lines(text: str) -> list[tuple[str, str]]:
    """Forms between blanks, commas or lines; a gloss follows a tab, or stands in quotes."""
    found = []
    for line in text.splitlines():
        form, tab, gloss = line.strip().partition("\t")
        if tab:
            found.append((text_of(form), gloss.strip()))
            continue
        for form, gloss in re.findall(r"""([^\s,]+)(?:\s+['‘"“]([^'’"”]*)['’"”])?""", line):
            found.append((text_of(form), gloss))
    return found


def pairs_of(pairs: Pairs) -> list[tuple[str, str]]:
    if isinstance(pairs, str):
        from glosso.analysis.learning import parse_pairs

        pairs = parse_pairs(pairs)
    elif isinstance(pairs, Mapping):
        pairs = pairs.items()
    found = []
    for number, pair in enumerate(iterable(pairs, "pairs"), 1):
        forms = list(map(text_of, pair)) if isinstance(pair, tuple | list) else []
        if len(forms) != 2 or not all(forms):
            cause = f"{pair!r} is not an ancestor and its attested form."
            raise GlossoError(cause, Place(f"Pair {number}"))
        found.append((forms[0], forms[1]))
    if not found:
        raise GlossoError("There are no pairs of forms.")
    return found


def iterable(things: Any, what: str) -> Any:
    if not isinstance(things, Iterable):
        raise GlossoError(f"Expected {what}, as text or a list, not {things!r}.")
    return things


def text_of(form: object) -> str:
    """A form without the star of a reconstruction, or the brackets of a transcription."""
    if not isinstance(form, str | Word):
        raise GlossoError(f"A word is text, not {form!r}.")
    text = normalize("NFC", str(form).strip())
    if len(text) > 2 and text[0] + text[-1] in ("[]", "//"):
        text = text[1:-1]
    return text.lstrip("*")


def tags_of(tags: Iterable[str] | str) -> frozenset[str]:
    return frozenset(tag.casefold() for tag in ([tags] if isinstance(tags, str) else tags) if tag)


def said(lines: Iterable[str], stopped: bool, otherwise: str = "") -> str:
    """An answer as text. Only a search that ran to its end can say that there is nothing."""
    return "\n".join([*lines, *["Stopped early."] * stopped]) or otherwise


def spaced(sounds: Iterable[object]) -> str:
    return " ".join(map(str, sounds))
