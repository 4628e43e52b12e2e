"""What dictionaries call the parts of speech."""

from __future__ import annotations

SHORT = {
    "noun": ("n",),
    "verb": ("v", "vb"),
    "transitive verb": ("vt", "vtr"),
    "intransitive verb": ("vi", "vir"),
    "adjective": ("adj",),
    "adverb": ("adv",),
    "pronoun": ("pron",),
    "preposition": ("prep",),
    "postposition": ("postp",),
    "conjunction": ("conj",),
    "interjection": ("interj", "intj"),
    "numeral": ("num",),
    "particle": ("part",),
    "determiner": ("det",),
    "article": ("art",),
    "auxiliary": ("aux",),
}
# These also stand for “participle” and “artefact”, so they are never merged with a full name.
_DOUBTFUL = ("part", "art")
_FULL = {short: name for name, shorts in SHORT.items() for short in shorts}


def is_part_of_speech(text: str) -> bool:
    label = text.lower().rstrip(".")
    return label in SHORT or label in _FULL


def in_full(label: str) -> str:
    return label if label in _DOUBTFUL else _FULL.get(label, label)
