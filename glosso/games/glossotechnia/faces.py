"""What is printed on the cards of the main deck."""

from __future__ import annotations

import itertools
import re
import unicodedata
from functools import cache

from glosso.files import shipped
from glosso.games.glossotechnia.state import Card
from glosso.games.kit.data import Data
from glosso.games.kit.tomlfile import TomlFile
from glosso.phonology import sound

ORDER_KINDS = {"clause": "Word order", "modifier": "Modifiers", "adposition": "Adpositions"}

# value: kind of order, title, text, example
SYNTAX = {
    "SOV": ("clause", "Subject Object Verb", "Who acts, on what, then the deed.", "cat fish eats"),
    "SVO": ("clause", "Subject Verb Object", "Who acts, the deed, then on what.", "cat eats fish"),
    "VSO": ("clause", "Verb Subject Object", "The deed, who acts, then on what.", "eats cat fish"),
    "VOS": ("clause", "Verb Object Subject", "The deed, on what, then who acts.", "eats fish cat"),
    "OVS": ("clause", "Object Verb Subject", "On what, the deed, then who acts.", "fish eats cat"),
    "OSV": ("clause", "Object Subject Verb", "On what, who acts, then the deed.", "fish cat eats"),
    "head-modifier": ("modifier", "Head Modifier", "A describing word comes after.", "cat small"),
    "modifier-head": ("modifier", "Modifier Head", "A describing word comes first.", "small cat"),
    "prepositions": ("adposition", "Prepositions", "“In” or “on” comes first.", "in boat"),
    "postpositions": ("adposition", "Postpositions", "“In” or “on” comes after.", "boat in"),
}

CONTRASTS = {
    "vowel-rounding": ("Vowel Rounding", "Vowels get twins with the other lip shape.", "i, y"),
    "vowel-nasalization": ("Nasal Vowels", "Vowels get twins said through the nose.", "o, õ"),
    "vowel-voicing": ("Vowel Voicing", "Vowels get whispered twins.", "u, u̥"),
    "consonant-palatalization": ("Palatalization", "Consonants get twins with a y-tint.", "t, tʲ"),
    "consonant-labialization": ("Labialization", "Consonants get twins with round lips.", "k, kʷ"),
    "consonant-voicing": (
        "Consonant Voicing",
        "Consonants pair up, with buzz and without.",
        "s, z",
    ),
}

# A special card's name in a deck file: its kind, value, title, text and example.
SPECIALS = {
    "wildcard": ("wildcard", "", "Wildcard", "Add any sound you like.", ""),
    "fill-gap": ("fill-gap", "", "Fill Gap", "Add a sound that the pattern lacks.", "p t b → d"),
    "secondary-order": (
        "secondary-order",
        "",
        "Secondary Word Order",
        "The next order of one kind joins the first, for a special use.",
        "",
    ),
    "merge": ("merge", "", "Phoneme Merge", "One sound melts into another.", "pin → pen"),
    "split": ("split", "", "Phoneme Split", "A sound changes in some places only.", "ata → ada"),
    "shift": ("shift", "", "Sound Shift", "A sound becomes a new one everywhere.", "pa → fa"),
    "raise-limit-1": ("raise-limit", "1", "Raise Limit", "Make room for one more sound.", ""),
    "raise-limit-2": ("raise-limit", "2", "Raise Limit", "Make room for two more sounds.", ""),
    "lower-limit-1": ("lower-limit", "1", "Lower Limit", "There is room for one sound less.", ""),
    "lower-limit-2": ("lower-limit", "2", "Lower Limit", "There is room for two sounds less.", ""),
    "add-inflection": (
        "add-inflection",
        "",
        "Add Inflection",
        "Invent an ending or a beginning for words.",
        "cat, cat[s]",
    ),
    "drop-inflection": (
        "drop-inflection",
        "",
        "Drop Inflection",
        "An ending or a beginning falls out of use.",
        "",
    ),
    "eliminate-contrast": (
        "eliminate-contrast",
        "",
        "Eliminate Contrast",
        "A contrast's twins melt back together.",
        "õ → o",
    ),
    "extend-meaning": (
        "extend-meaning",
        "",
        "Extend Meaning",
        "A word gains another meaning.",
        "moon + month",
    ),
    "restrict-meaning": (
        "restrict-meaning",
        "",
        "Restrict Meaning",
        "A word comes to mean less.",
        "bird → hen",
    ),
    "search-deck": ("search-deck", "", "Search the Deck", "Take any card, then play again.", ""),
    "search-discards": (
        "search-discards",
        "",
        "Search the Discards",
        "Take any discard, then play again.",
        "",
    ),
    "swap-challenge": ("swap-challenge", "", "Swap Challenge", "Trade in your secret card.", ""),
}

FAMILIES = {
    "Phoneme": ("phoneme", "wildcard", "fill-gap"),
    "Syllable": ("syllable",),
    "Syntax": ("syntax", "secondary-order"),
    "Sound Change": ("merge", "split", "shift", "raise-limit", "lower-limit"),
    "Contrast": ("contrast",),
    "Grammar Change": ("add-inflection", "drop-inflection", "eliminate-contrast"),
    "Meaning Change": ("extend-meaning", "restrict-meaning"),
    "Action": ("search-deck", "search-discards", "swap-challenge"),
}
FAMILY_OF = {kind: family for family, kinds in FAMILIES.items() for kind in kinds}


class Hint(Data):
    """How to make a sound, and a word with its letters in [brackets]."""

    how: str = ""
    example: str = ""


@cache
def sound_hints() -> dict[str, Hint]:
    file = TomlFile(shipped("data", "glossotechnia", "sounds.toml"))
    return {sound(ipa).ipa: file.convert(entry, Hint, ipa) for ipa, entry in file.data.items()}


_TINTS = {
    "\u0303": "said through the nose",
    "\u0325": "whispered",
    "\u030a": "whispered",
    "ʲ": "with a tint of y",
    "ʷ": "with rounded lips",
    "ʰ": "with a puff of air",
    "ː": "held long",
}


def hint_for(ipa: str) -> Hint:
    """Plain words for any sound, built on its base letter's where it has none of its own."""
    if ipa in sound_hints():
        return sound_hints()[ipa]
    decomposed = unicodedata.normalize("NFD", ipa)
    base = unicodedata.normalize("NFC", "".join(c for c in decomposed if c not in _TINTS))
    if base in sound_hints():
        tints = " and ".join(_TINTS[mark] for mark in decomposed if mark in _TINTS)
        example = sound_hints()[base].example
        return Hint(f"Like {base}, but {tints}.", f"near {example}")
    return Hint(f"The {sound(ipa).description}.")


def phoneme_face(ipa: str, hint: Hint | None = None) -> Card:
    hint = hint or hint_for(ipa)
    return Card(0, "phoneme", ipa, sound(ipa).description, hint.how, hint.example)


def shape_in_words(shape: str) -> str:
    names = {"C": "consonant", "V": "vowel", "N": "nasal (m, n…)"}
    slots = [
        f"perhaps a {names.get(name, name)}" if optional else f"a {names.get(name, name)}"
        for optional, name in re.findall(r"(\(?)([^()])", shape)
    ]
    return ", then ".join(slots) if len(slots) > 1 else f"{slots[0]} alone"


def syllable_face(shape: str) -> Card:
    samples = {"C": itertools.cycle("trk" if "CC" in shape else "tk"), "V": itertools.cycle("ai")}
    samples["N"] = itertools.cycle("n")
    example = "".join(next(samples[c]) if c in samples else c for c in shape if c not in "()")
    text = shape_in_words(shape)
    return Card(0, "syllable", shape, "Syllable shape", f"{text[0].upper()}{text[1:]}.", example)


def syntax_face(value: str) -> Card:
    return Card(0, "syntax", value, *SYNTAX[value][1:])


def contrast_face(value: str) -> Card:
    return Card(0, "contrast", value, *CONTRASTS[value])


def special_face(name: str) -> Card:
    return Card(0, *SPECIALS[name])


def label(card: Card) -> str:
    """A card's name in a sentence."""
    return card.value if card.kind in ("phoneme", "syllable") else card.title


def sorting_key(card: Card) -> tuple[int, str, int]:
    return list(FAMILY_OF).index(card.kind), card.value, card.id
