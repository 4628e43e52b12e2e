"""Gathering a language into a book."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby

from glosso.errors import GlossoError
from glosso.formats import sketching
from glosso.formats.dictionary.book import Article, Book, Letter, Meaning, Section
from glosso.formats.headwords import Headword, headwords
from glosso.formats.prose import (
    Pieces,
    Prose,
    Span,
    as_gloss,
    between,
    etymology,
    form,
    merged,
    named,
    prose,
)
from glosso.formats.records import Progress, tracked
from glosso.formats.sketching import name_of
from glosso.language import Entry, Language
from glosso.wording import counted

# With fewer words, most letters would head one word or two.
LETTERED_FROM = 40
_SHORT_FIELD = 30
OPTIONAL = {
    "sketch": "Grammar sketch",
    "etymologies": "Etymologies",
    "cognates": "Cognates",
    "notes": "Notes on words",
    "fields": "Your own fields",
}

# A comma inside brackets divides nothing.
_BETWEEN_MEANINGS = re.compile(r"[,;]\s+(?![^(]*\))")
_LEADING = re.compile(r"(?:\([^)]*\)\s*|(?:to be|to|an?|the)\s+|\W+)+(?=\w)")


def compile_book(
    language: Language, omit: Collection[str] = (), progress: Progress | None = None
) -> Book:
    known = [*OPTIONAL, *(f"field:{name}" for name in language.lexicon.field_names)]
    for part in [omit] if isinstance(omit, str) else omit:
        if part not in known or isinstance(omit, str):
            hint = f"Give a list of any of {', '.join(known)}."
            raise GlossoError(f"A dictionary cannot omit “{part}”.", hint=hint)
    entries = language.lexicon.sorted()
    articles = list(_articles(language, entries, omit, progress))
    sketch = [] if "sketch" in omit else sketching.sections(language)
    lettered, alphabet = len(articles) >= LETTERED_FROM, language.alphabet
    groups = groupby(articles, lambda each: alphabet.initial(each.headword) if lettered else "")
    lineage = [*language.ancestors, language]
    stages = [(each.history, stage) for each in lineage for stage in each.history if not stage.off]
    changes = sum(rule.on for history, stage in stages for rule in history.rules(stage))
    counts = {"word": len(entries), "sound": len(language.inventory), "sound change": changes}
    ancestors = sketching.all_named(language.ancestors[1:])
    descent = f"Descended from {name_of(lineage[0])}{ancestors and f', by way of {ancestors}'}"
    return Book(
        title=name_of(language),
        kind="Dictionary" if "sketch" in omit else "Dictionary and grammar sketch",
        descent=descent if language.parent else "",
        counts=" · ".join(counted(number, noun) for noun, number in counts.items() if number),
        notes=language.notes,
        sections=[Section(title, blocks) for title, blocks in sketch],
        letters=[Letter(initial, list(group)) for initial, group in groups],
        index=_index(articles, lettered),
    )


def _articles(
    language: Language, entries: list[Entry], omit: Collection[str], progress: Progress | None
) -> Iterator[Article]:
    heads = headwords(entries)
    alike, seen = Counter(head.spelling for head in heads), Counter[str]()
    inflections = language.grammar.inflections
    dropped = {each.word for each in inflections} - {i.word for i in inflections if not i.dropped}
    built: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        for part in dict.fromkeys(entry.parts):
            built[part.id].append(entry)
    lineage = {each.id for each in (*language.ancestors, language)}
    relatives = [
        (name_of(each), {h.entry.id: h for h in headwords(each.lexicon)}, _descends(each, language))
        for each in language.family
        if each.id not in lineage and "cognates" not in omit
    ]
    for entry, headword, sound in tracked(heads, "Gathering the words", progress):
        seen[headword] += 1
        details: list[tuple[str, Pieces]] = [
            ("", None if "notes" in omit else entry.notes),
            ("", None if "etymologies" in omit else etymology(entry)),
            ("Cognates", _reflexes(entry, [r[:2] for r in relatives if not r[2]])),
            ("Descendants", _reflexes(entry, [r[:2] for r in relatives if r[2]])),
            ("Found in", _some(built[entry.id])),
            ("Defined using", _some(entry.defined_using)),
            *(() if "fields" in omit else _fields(entry, omit)),
        ]
        yield Article(
            id=entry.id,
            headword=headword,
            homonym=seen[headword] if alike[headword] > 1 else 0,
            sound=sound,
            part_of_speech=entry.part_of_speech or ("" if entry.kind == "word" else entry.kind),
            senses=[(sense.gloss, sense.definition) for sense in entry.senses],
            labels=[*entry.tags, *(["no longer used"] if entry.id in dropped else [])],
            details=[(label, merged(prose(text))) for label, text in details if text],
            picture=entry.picture,
            drawing=entry.drawing,
        )


def _fields(entry: Entry, omit: Collection[str]) -> list[tuple[str, Pieces]]:
    """Short ones, such as a gender, share a line."""
    kept = {name: text for name, text in entry.fields.items() if f"field:{name}" not in omit}
    short = [name for name, text in kept.items() if len(text) <= _SHORT_FIELD and "\n" not in text]
    line = between(" · ", ([Span(name, "slanted"), " ", kept[name]] for name in short))
    return [("", line), *((name, text) for name, text in kept.items() if name not in short)]


def _descends(relative: Language, language: Language) -> bool:
    return any(ancestor.id == language.id for ancestor in relative.ancestors)


def _reflexes(entry: Entry, relatives: list[tuple[str, dict[str, Headword]]]) -> Prose:
    """A relative's meaning is given only where it differs."""
    found = [(name, words[entry.id]) for name, words in relatives if entry.id in words]
    return between(
        ", ",
        (
            between(" ", [name, form(spelt), as_gloss(word.gloss) * (word.gloss != entry.gloss)])
            for name, (word, spelt, _) in found
        ),
    )


def _some(entries: list[Entry], most: int = 8) -> Prose:
    more = f"and {len(entries) - most:,} more" if entries[most:] else ""
    return between(", ", [*map(named, entries[:most]), more])


def _index(articles: list[Article], lettered: bool) -> list[tuple[str, list[Meaning]]]:
    """Each meaning stands under its first word that matters: “to eat” is under E."""
    words: dict[str, dict[tuple[str, str, int], None]] = defaultdict(dict)
    for article in articles:
        for gloss, _ in article.senses:
            for meaning in filter(None, map(str.strip, _BETWEEN_MEANINGS.split(gloss))):
                words[meaning][article.id, article.headword, article.homonym] = None
    keyed = sorted((_filed_as(meaning), meaning) for meaning in words)
    return [
        (initial, [Meaning(meaning, list(words[meaning])) for _, meaning in group])
        for initial, group in groupby(keyed, lambda pair: pair[0][0] if lettered else "")
    ]


def _filed_as(meaning: str) -> tuple[str, str]:
    letters = unicodedata.normalize("NFD", meaning.casefold())
    text = "".join(c for c in letters if not unicodedata.combining(c))
    text = text[skipped.end() :] if (skipped := _LEADING.match(text)) else text
    return (text[0].upper() if text[:1].isalpha() else "#"), text
