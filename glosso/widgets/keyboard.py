"""The IPA keyboard that every field for sounds has."""

from __future__ import annotations

from collections.abc import Iterable

from glosso import phonology
from glosso.phonology import Sound
from glosso.phonology.ipa import Key, KeyGrid
from glosso.phonology.xsampa import DIACRITICS, LETTERS
from glosso.table.device import Json

_RULE_SIGNS = {
    "∅": "nothing",
    "→": "becomes",
    "σ": "a syllable",
    "₀": "any number",
    "…": "anything",
    "₁": "the same sound",
    "₂": "another",
    "α": "a variable",
    "β": "another",
    "²": "twice",
}


def xsampa() -> dict[str, str]:
    """A table for the browser, which converts as the user types."""
    keys = [*LETTERS, *DIACRITICS, *['"', "%", "^", "!", "||", "-\\", "<R>", "<F>", "_M", "_"]]
    return {each: phonology.from_xsampa(each) for each in keys}


def key_groups(own: Iterable[Sound] = ()) -> dict[str, list[object]]:
    ipa = phonology.ipa_chart()
    others = [key for group in ipa.others for key in group.keys]
    groups: dict[str, list[object]] = {
        "This language": [_key(str(each), each.description) for each in own],
        "Consonants": [*_beyond_ascii(ipa.consonants), *others],
        "Vowels": [*_beyond_ascii(ipa.vowels)],
        "Marks": [_key(d.mark, d.name, d.shown, d.xsampa) for d in (*ipa.diacritics, *ipa.marks)],
        "For rules": [_key(*pair) for pair in _RULE_SIGNS.items()],
    }
    return {name: keys for name, keys in groups.items() if keys}


def _beyond_ascii(grid: KeyGrid) -> list[Key]:
    keys = (key for row in grid.cells for cell in row for key in cell or () if key)
    return [key for key in keys if not key.ipa.isascii()]


def _key(text: str, description: str, shown: str = "", keys: str = "") -> Json:
    return {"ipa": text, "shown": shown or text, "description": description, "xsampa": keys}
