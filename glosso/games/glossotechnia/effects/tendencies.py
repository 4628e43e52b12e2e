"""What sounds tend to become in real languages. The likeliest outcome comes first.

The catalogue gives a precedent where it has one. It ranks nothing, and is silent on many of the
cards' sounds, so suggestions come from the tables here.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from glosso.changes.catalogue import catalogue
from glosso.games.glossotechnia.board import Board
from glosso.phonology import segments, sound

COMMON = (*"ɑiuoemkpntlsjwbdɡhfʃr", "t͡ʃ", *"vzŋ")
"""Sounds that many languages have, and that most players can say."""

_ANYWHERE = (
    "p:f,b t:θ,d k:x,ɡ,t͡ʃ b:v,p d:ð,t ɡ:k,j,ɣ q:k,ʔ c:t͡ʃ,t ɟ:d͡ʒ,j ʈ:t ɖ:d ʔ:h "
    "t͡ʃ:ʃ,t͡s d͡ʒ:ʒ,j t͡s:s ɸ:f,h β:v,w,b f:h,v v:w,b,f θ:t,f,s ð:d,z,v s:h,ʃ,z z:r,s,ʒ "
    "ʃ:s,x ʒ:ʃ,j,z ʂ:ʃ,s ʐ:ʒ ç:ʃ,h,x ʝ:j,ʒ x:h,k ɣ:ɡ,w χ:x ʁ:χ h:ʔ,x "
    "ŋ:n ɲ:n,j ɴ:ŋ,n ɳ:n l:r,w ʎ:j,l r:l,ɹ ɾ:r,l ɹ:r,l,w ɻ:ɹ j:d͡ʒ,ʒ w:v,b "
    "i:e,ɪ ɪ:e,i,ə y:i,u e:i,ɛ ɛ:e,æ ø:e,y œ:ɛ,ø æ:ɛ,e,ɑ a:ɛ,o ɑ:o,ɔ,æ ɒ:ɔ,ɑ "
    "ɨ:i,ə ə:e,ɑ ɯ:u,ɨ u:o,y,ʊ ʊ:o,u,ʌ ʌ:ɑ,ə o:u,ɔ,ø ɔ:o,ɑ"
)
_BETWEEN_VOWELS = "p:b,f t:d,ɾ k:ɡ,x b:v d:ð,ɾ ɡ:ɣ f:v θ:ð s:z,h ʃ:ʒ x:ɣ,h t͡ʃ:d͡ʒ z:r l:r"
_BEFORE_FRONT = "k:t͡ʃ t:t͡ʃ,s ɡ:d͡ʒ d:d͡ʒ s:ʃ z:ʒ n:ɲ ŋ:ɲ l:ʎ x:ʃ,ç h:ç"
_AT_THE_END = (
    "b:p d:t ɡ:k v:f z:s ð:θ ʒ:ʃ d͡ʒ:t͡ʃ m:n n:ŋ l:w s:h t:ʔ ɑ:ə a:ə æ:ə,e e:i,ə o:u i:e u:o"
)
_AT_THE_START = "p:f f:h s:h j:d͡ʒ w:v k:x t:θ"
_BEFORE_NASAL = "ɑ:ɑ̃,o a:ã,o o:õ,u e:ẽ,i ɛ:ɛ̃,ɪ æ:ɛ ɔ:ɔ̃ i:ĩ u:ũ"


@cache
def _outcomes(table: str) -> dict[str, tuple[str, ...]]:
    entries = (entry.split(":") for entry in table.split())
    return {old: tuple(sound(ipa).ipa for ipa in new.split(",")) for old, new in entries}


def outcomes(ipa: str, environment: str = "") -> tuple[str, ...]:
    """What a sound is likely to become in an environment of `environments`, or everywhere."""
    if environment.startswith("_{"):
        return _outcomes(_BEFORE_FRONT).get(ipa, ())
    tables = {
        "": _ANYWHERE,
        "V_V": _BETWEEN_VOWELS,
        "_#": _AT_THE_END,
        "#_": _AT_THE_START,
        "_N": _BEFORE_NASAL,
    }
    return _outcomes(tables.get(environment, "")).get(ipa, ())


@cache
def precedents(ipa: str, environment: str = "") -> dict[str, str]:
    """What the catalogue knows a sound to have become there, each with a language."""
    front = environment.startswith("_{")
    found: dict[str, str] = {}
    for known in catalogue().outcomes(ipa):
        alike = "front vowel" in known.where if front else known.environment == environment
        word = segments(known.result)
        if alike and len(word) == 1 and word[0].is_vowel == sound(ipa).is_vowel:
            found.setdefault(word[0].ipa, known.language)
    return found


def environments(board: Board, ipa: str) -> dict[str, str]:
    """Where a sound may split: the textbook notation, with its name in plain words."""
    vowels = board.inventory.vowels
    front = [
        v.ipa for v in vowels if v.backness == "front" and v.height not in ("open", "near-open")
    ]
    places = {}
    if not sound(ipa).is_vowel:
        places["V_V"] = "between vowels"
        if front:
            places["_{" + ",".join(front) + "}"] = f"before a front vowel ({', '.join(front)})"
    elif any(consonant.manner == "nasal" for consonant in board.inventory.consonants):
        places["_N"] = "before a nasal"
    places |= {"_#": "at the end of a word", "#_": "at the start of a word"}
    places |= {"_C": "before a consonant", "C_": "after a consonant"}
    places |= {"_V": "before a vowel", "V_": "after a vowel"}
    places |= {f"_{other}": f"before {other}" for other in board.sounds}
    return places | {f"{other}_": f"after {other}" for other in board.sounds}


def natural_changes(board: Board, split: bool) -> Iterator[tuple[str, str, str]]:
    """The likeliest shift or splits of each sound: the sound, the environment, the new sound."""
    for old in board.sounds:
        for where in environments(board, old) if split else [""]:
            if new := next((n for n in outcomes(old, where) if n not in board.sounds), None):
                yield old, where, new
