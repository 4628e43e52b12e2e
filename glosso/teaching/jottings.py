"""Rules as students jot them down, put into the textbook notation."""

from __future__ import annotations

import re
from collections.abc import Iterable

from glosso.errors import GlossoError

ARROW = re.compile("->|=>|[>→]")
_PROSE = re.compile(r"(?i)\b(becomes?|between|before|after|when|vowels?|consonants?|the end)\b")
_FRAMED = re.compile(r"(?<![^\s>→])(?:/(\w)/|\[(\w)\])(?![^\s>→/])")


def tidied(rules: str, forms: Iterable[str]) -> str:
    """`/p/ > [f], t > θ / v_v` is two rules, and its v is a vowel if no form has a v."""
    whole = " ".join(forms)
    classes = {ord(letter): letter.upper() for letter in "cv" if letter not in whole}
    found = []
    for line in rules.splitlines():
        for rule in _split(line):
            change, slash, setting = _FRAMED.sub(lambda m: m[1] or m[2], rule).partition("/")
            if "ø" not in whole:
                change = change.replace("ø", "∅")
            parts = enumerate(re.split(r"(\[.*?\])", setting))
            setting = "".join(part if at % 2 else part.translate(classes) for at, part in parts)
            found.append(change + slash + setting)
    return "\n".join(found)


def _split(line: str) -> list[str]:
    for separator in ";,":
        parts = line.rstrip("; ").split(separator)
        if len(parts) > 1 and all(len(ARROW.findall(part)) == 1 for part in parts):
            return [part.strip() for part in parts]
    return [line]


def refuse_prose(rules: str) -> None:
    """Read as sounds, English words would give a baffling counterexample."""
    if found := _PROSE.search(re.sub(r"(?m)\[.*?\]|;.*|^.*:\s", "", rules)):
        hint = "Use signs: a > e / C_C is “a becomes e between consonants”."
        raise GlossoError(f"A rule has no words such as “{found[0]}”.", hint=hint)
