"""“What does this word become?”"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from glosso.errors import GlossoError
from glosso.games.quiz.cards import Card
from glosso.games.quiz.invented.plain_rules import in_words
from glosso.games.quiz.invented.stock import WRONG_OPTIONS, Stock, can_be_typed, question
from glosso.games.quiz.judging import as_heard
from glosso.language.entry import Step
from glosso.phonology import Sound, segments

_MOST_WORDS = 80
"""Tracing a word rule by rule is slow."""
_MOST_DAUGHTERS = 4
_LONGEST_RULES = 200


def reflexes(stock: Stock) -> Iterator[Card]:
    """A protolanguage's words are followed into its daughters."""
    daughters = stock.language.daughters[:_MOST_DAUGHTERS]
    share = _MOST_WORDS // (1 + len(daughters))
    yield from _reflexes(stock, "", share)
    for daughter in daughters:
        yield from _reflexes(Stock(daughter), f" in {daughter.name}", share)


def _reflexes(stock: Stock, where: str, most: int) -> Iterator[Card]:
    """Level 1 asks for one rule's result; level 2 for that of all that the word went through."""
    changed = [word for word in stock.words if word.entry.root != word.form and not word.entry.pins]
    sounds = list(dict.fromkeys(s for word in stock.words[:200] for s in _sounds(word.form)))
    for word, level in islice(stock.dealt(changed), most):
        steps = word.entry.derivation.steps
        if not steps or any(step.problem or step.change is None for step in steps):
            continue
        # Other notations lean on categories and names that a card has no room to define.
        legible = all(step.change and step.change.notation == "textbook" for step in steps)
        spans = [(level, steps)]
        if legible and len(steps) > 1:
            spans = [(1, (stock.chance.choice(steps),)), (2, steps)]
        for span_level, span in spans:
            before, after = span[0].before, span[-1].after
            if not after or as_heard(before) == as_heard(after):
                continue
            each = list(dict.fromkeys(map(_rule, span)))
            rules, hint = "; then ".join(each), ""
            asked = f"What does /{before}/ ‘{word.gloss}’ become{where}"
            if not legible or len(rules) > _LONGEST_RULES:
                text = f"What has /{before}/ ‘{word.gloss}’ become{where or ' today'}?"
            elif all(words := [in_words(rule) for rule in each]):
                text, hint = f"{asked} if {', and then '.join(words)}?", f"In symbols: {rules}"
            else:
                text = f"{asked} by {rules}?"
            yield from question(
                span_level,
                text,
                after,
                _slips(span, sounds, stock.chance),
                hint=hint,
                typed=can_be_typed(after),
                sounds={after: after.strip("-")},
                note=f"Its whole history is {' → '.join(word.entry.forms)}.",
            )


def _rule(step: Step) -> str:
    """The rule as written, if it is all of its change; otherwise its name."""
    lines = [line.strip() for line in step.change.lines if line.strip()] if step.change else []
    return lines[0] if len(lines) == 1 else step.rule


def _sounds(form: str) -> list[Sound]:
    try:
        return list(segments(form))
    except GlossoError:
        return []


def _slips(span: Sequence[Step], sounds: Sequence[Sound], chance: Random) -> tuple[str, ...]:
    """What one would get by stopping early, or by changing the wrong sound."""
    before, after = span[0].before, span[-1].after
    early = [step.before for step in span]
    old, near = set(_sounds(before)), list[tuple[bool, str]]()
    start = 0
    for sound in _sounds(after):
        if (at := after.find(str(sound), start)) < 0:
            continue
        start = at + len(str(sound))
        alike = [other for other in sounds if other.is_vowel == sound.is_vowel]
        near += [
            (sound in old, f"{after[:at]}{other}{after[start:]}")
            for other in chance.sample(alike, min(len(alike), 2))
        ]
    chance.shuffle(near)
    # Slips in the sound that changed come first. One is a slip on the old form, or the answer
    # would stand out as the option that all the others resemble.
    slips = [form for _, form in sorted(near, key=lambda slip: slip[0])]
    options = [early[-1], *early[:1], *_crossed(before, after, slips), *slips]
    found = {as_heard(form): form for form in options if form}
    found.pop(as_heard(after), None)
    return tuple(found.values())[:WRONG_OPTIONS]


def _crossed(before: str, after: str, slips: Sequence[str]) -> list[str]:
    """A slip in a sound that both forms share, made in each of them."""
    for slip in reversed(slips):
        for size in range(min(len(before), len(after)), 0, -1):
            if before[:size] == after[:size] and slip.endswith(after[size:]):
                return [slip, slip[: len(slip) - len(after) + size] + before[size:]]
            if before[-size:] == after[-size:] and slip.startswith(after[:-size]):
                return [slip, before[:-size] + slip[len(after) - size :]]
    return []
