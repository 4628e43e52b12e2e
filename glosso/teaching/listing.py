"""Telling a rule from a list of the words that it was meant to explain."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from glosso.teaching.dice import Dice
from glosso.teaching.forms import is_vowel, reflexes, same, sounds_of
from glosso.teaching.jottings import ARROW

_NAME = re.compile(r"^[^>→/]{2,}?:\s+")
# A case that names this many sounds and edges in a row is about one word.
_SPELT_OUT = 4


def is_list(rules: str, key: str, pairs: Sequence[Sequence[str]]) -> bool:
    """Whether there is about a case for every word, or several that spell a word out."""
    cases, allowed = list(_cases(rules)), list(_cases(key))
    changed = [(old, new) for old, new, *_ in pairs if not same(old, new, "ˈ")]
    outcomes = {
        outcome
        for old, new in changed
        for outcome in zip(sounds_of(old), reflexes(old, new), strict=True)
        if outcome[0] != outcome[1]
    }
    if len(cases) > max(len(outcomes), len(allowed)) and 4 * len(cases) >= 3 * len(changed):
        return True
    spelt, excused = (sum(size >= _SPELT_OUT for size in each) for each in (cases, allowed))
    return spelt >= excused + min(3, max(len(changed), 1))


def _cases(rules: str) -> Iterator[int]:
    """For each environment and each listed stretch of sounds, how many sounds it names."""
    for line in rules.splitlines():
        line = re.sub(r"\[.*?\]", "X", _NAME.sub("", line.partition(";")[0]))
        if not ARROW.search(line):
            if re.match(r"\s*(symbols\b|\w+\s*=)", line):
                yield from _stretches(re.sub(r"^\s*(symbols|\w+\s*=)|=\S+", "", line))
            continue
        change, *surroundings = re.split("[/!]+", line)
        target = ARROW.split(change)[0]
        for members in re.findall(r"\{(.*?)\}", " ".join([target, *surroundings])):
            yield from _stretches(members)
        target, *surroundings = (re.sub(r"\{.*?\}", "X", part) for part in (target, *surroundings))
        if "," in target:
            yield from _stretches(target)
        own = 0 if "," in target else _size(target)
        places = [place for part in surroundings for place in part.split(",")] or [""]
        yield from (own + _size(place) for place in places)


def _stretches(members: str) -> list[int]:
    return [size for size in map(_size, re.split(r"[\s,]+", members)) if size > 1]


def _size(text: str) -> int:
    return text.count("#") + len(sounds_of(re.sub(r"[A-Z0-9₀-₉∅Øσ…_#(){}*\s]", "", text)))


def unseen_words(words: Sequence[str], count: int = 120) -> list[str]:
    """Words that the language could have: the start of one, joined at a vowel to another's end."""
    dice = Dice(*words)
    cut = [sounds for sounds in map(sounds_of, words) if any(map(is_vowel, sounds))]
    found: dict[str, None] = {}
    for _ in range(2 * count if cut else 0):
        one, other = dice.pick(cut), dice.pick(cut)
        here, there = (
            dice.pick([at for at, sound in enumerate(each) if is_vowel(sound)])
            for each in (one, other)
        )
        step = dice.chance(0.5)
        found["".join(one[: here + step] + other[there + step :])] = None
    known = {"".join(sounds) for sounds in cut}
    return [word for word in found if word not in known and len(word) > 2][:count]
