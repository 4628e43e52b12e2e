"""A rule as the search sees it: what it costs, and how to run it quickly."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import product
from typing import Any, NamedTuple

import regex

from glosso.analysis.learning import prices
from glosso.analysis.learning.alphabet import (
    EDGE,
    LOOSE_STRESS,
    PRIMARY,
    Alphabet,
    Symbol,
    letters,
)
from glosso.analysis.learning.classes import Classes
from glosso.analysis.learning.families import Change, Families, Family
from glosso.phonology import distance

# The slot C₀; and what may open the next syllable: one consonant, or an obstruent and a liquid.
# Only a vowel or an edge follows these. Any other slot is the mask of the symbols that fit it.
STRETCH, ONSET = -1, -2
BEFORE, AFTER = 0, 1
_MOST_REPEATS = 20
_SPAN_PRICES = {STRETCH: prices.STRETCH, ONSET: prices.ONSET}

# Slots, from the target outwards.
Side = tuple[int, ...]


class Rule(NamedTuple):
    """Every source in `changes` has the same length. `prosody` narrows each vowel of the target."""

    changes: tuple[Change, ...]
    sides: tuple[Side, Side] = ((), ())
    exceptions: tuple[tuple[int, Side], ...] = ()
    prosody: tuple[tuple[int, int], ...] = ()
    repeats: bool = False

    @property
    def width(self) -> int:
        return len(self.changes[0][0])

    @property
    def conditions(self) -> tuple[object, ...]:
        return self[1:]

    def with_side(self, which: int, side: Side) -> Rule:
        return self._replace(sides=(self.sides[0], side) if which else (side, self.sides[1]))


class Compiled(NamedTuple):
    pattern: re.Pattern[str]
    results: dict[str, str]
    run: Callable[[str], str]


class Rulebook:
    """All that can be said of a rule over one alphabet, without looking at words."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.classes = Classes(alphabet)
        self.families = Families(alphabet)
        self.compiled = lru_cache(maxsize=1 << 12)(self._compiled)
        self.matched_by = cache(alphabet.matched_by)
        self.result = cache(self._result)
        self.price = lru_cache(maxsize=1 << 15)(self._price)
        self._set = cache(_character_set)
        self._changes_price = cache(self._price_of_changes)
        self.side_price = cache(self._side_price)
        self._oddity = cache(self._find_oddity)
        self._between_vowels = ((alphabet.vowels,), (alphabet.vowels,))
        consonant = self._set(alphabet.consonants)
        cluster = "".join(map(self._set, self.classes.cluster))
        self._spans = {STRETCH: f"{consonant}*", ONSET: f"(?:{cluster}|{consonant})"}
        consonants, vowels = (f"[{re.escape(letters(mask | 4))}]" for mask in self._kinds())
        self._loose = re.compile(
            f"{LOOSE_STRESS}({consonants}*)({vowels})|({vowels})({consonants}*){LOOSE_STRESS}"
            f"(?!{consonants}*{vowels})|{LOOSE_STRESS}"
        )

    def _kinds(self) -> tuple[int, int]:
        return self.alphabet.consonants, self.alphabet.vowels

    def _price(self, rule: Rule) -> float:
        price = self._changes_price(rule.changes) + prices.REPEAT * rule.repeats
        if rule.sides == self._between_vowels:
            # Where the words allow either, V_V is likelier than V_ or _V.
            price += prices.BROAD - 0.25
        else:
            price += sum(map(self.side_price, (BEFORE, AFTER), rule.sides))
        for which, side in rule.exceptions:
            price += prices.EXCEPTION + self.side_price(which, side)
        return price + sum(self.classes.prosodies[mask].price for _, mask in rule.prosody)

    def _side_price(self, which: int, side: Side) -> float:
        return sum(
            _SPAN_PRICES[slot] if slot < 0 else self.classes.slot_price(slot, which, at)
            for at, slot in enumerate(side)
        )

    def _price_of_changes(self, changes: tuple[Change, ...]) -> float:
        shared = self.families.shared(changes)
        oddities = list(map(self._oddity, changes))
        if not shared:
            return prices.RULE + sum(oddities) + prices.UNLIKE * (len(changes) - 1)
        listed = prices.ALIKE * (len(changes) - 1)
        if len(changes[0][0]) == 1:
            listed = prices.MEMBER * (len(changes) - 1) + sum(oddities) - max(oddities)
        natural = (self._class_price(family, changes) for family in shared if changes[1:])
        return prices.RULE + max(oddities) + min([listed, *natural])

    def _find_oddity(self, change: Change) -> float:
        """What a change costs for its length, and for how far it takes a sound."""
        source, result = change
        if any(f.kind in ("single", "double", "swap", "place") for f in self.families.of(change)):
            return prices.PAIRED
        price = prices.LONGER_TARGET * len(source[1:]) + prices.LONGER_RESULT * len(result[1:])
        if not source:
            return price + prices.INSERTION * len(result)
        sound = self.alphabet.sound
        leaps = [min(distance(sound(x), sound(y)) for x in source) for y in result]
        return price + prices.LEAP * sum(max(0, leap - 1) for leap in leaps)

    def _class_price(self, family: Family, changes: tuple[Change, ...]) -> float:
        domain = self._domain(family, changes)
        if not domain:
            return prices.NEVER
        wanted = self._firsts(changes)
        found = self.classes.covering(wanted, self._firsts(domain) & ~wanted)
        return found[1].price if found else prices.NEVER

    def _firsts(self, changes: Iterable[Change]) -> int:
        return self.alphabet.mask(self.alphabet.sound(source[0]) for source, _ in changes)

    def _domain(self, family: Family, like: tuple[Change, ...]) -> tuple[Change, ...]:
        tones = {self.alphabet.tone(source[0]) for source, _ in like}
        return self.families.domain(family, tones.pop()) if len(tones) == 1 else ()

    def extended(self, family: Family, changes: tuple[Change, ...]) -> tuple[Change, ...]:
        """The changes, with those of the family that fill out a natural class."""
        domain, wanted = self._domain(family, changes), self._firsts(changes)
        if family.detail and family.kind.endswith(" to"):
            around = self.classes.around(wanted)
        else:
            around = sum(kind for kind in self._kinds() if kind & wanted)
        return self.within(domain, around) or changes

    def within(self, changes: tuple[Change, ...], mask: int) -> tuple[Change, ...]:
        return tuple(change for change in changes if mask >> ord(change[0][0]) & 1)

    def rounded(self, changes: tuple[Change, ...]) -> Iterator[tuple[Change, ...]]:
        """The changes, filled out to the smallest natural class that holds their sources."""
        for family in self.families.shared(changes)[: 2 * (len(changes) > 1)]:
            around = self.classes.around(self._firsts(changes))
            if wider := self.within(self._domain(family, changes), around):
                yield wider

    def spellings(self, rule: Rule, source: str) -> Iterator[str]:
        """Every string of symbols that a source matches."""
        return map("".join, product(*map(letters, self._target(rule, source))))

    def _target(self, rule: Rule, source: str) -> list[int]:
        masks = list(map(self.matched_by, source))
        for at, prosody in rule.prosody:
            masks[at] &= prosody
        return masks

    def _compiled(self, rule: Rule) -> Compiled:
        results = {
            found: self.result(found, source, result)
            for source, result in rule.changes
            for found in self.spellings(rule, source)
        }
        if rule.width == 1:
            text = self._set(sum(1 << ord(found) for found in results))
        else:
            options = ("".join(map(self._set, self._target(rule, s))) for s, _ in rule.changes)
            text = f"(?:{'|'.join(options)})"
        sides = [("=", *side) for side in enumerate(rule.sides) if side[1]]
        sides += [("!", *side) for side in rule.exceptions]
        stretches_back = False
        for sign, which, side in sides:
            slots = [self._spans.get(slot) or self._set(slot) for slot in side]
            if which == AFTER:
                text += f"(?{sign}{''.join(slots)})"
            else:
                text += f"(?<{sign}{''.join(reversed(slots))}{'.' * rule.width})"
                stretches_back |= STRETCH in side
        # Only `regex` can look behind by any distance, but `re` is the faster.
        engine: Any = regex if stretches_back else re
        outputs = set(results.values())
        pattern = engine.compile(text if len(outputs) == 1 else f"({text})", engine.DOTALL)
        if len(outputs) == 1:
            run = partial(pattern.sub, min(outputs).replace("\\", "\\\\"))
        else:
            run = partial(_replaced, pattern, results)
        if rule.repeats or any(LOOSE_STRESS in output for output in outputs):
            run = partial(self._run_fully, run, _MOST_REPEATS if rule.repeats else 1)
        return Compiled(pattern, results, run)

    def _run_fully(self, run: Callable[[str], str], rounds: int, text: str) -> str:
        for _ in range(rounds):
            before, text = text, self.settled(run(text))
            if text == before:
                break
        return text

    def _result(self, found: str, source: str, result: str) -> str:
        """The result with the stress and tone that survive from what was found."""
        alphabet = self.alphabet
        vowels = [
            (alphabet.symbols[ord(letter)], alphabet.tone(written))
            for letter, written in zip(found, source, strict=True)
            if alphabet.is_vowel(letter)
        ]
        if not vowels:
            return result
        stress = min((symbol.stress for symbol, _ in vowels if symbol.stress), default=0)
        tone = next((symbol.tone for symbol, written in vowels if symbol.tone and not written), "")
        for at, letter in enumerate(result):
            if alphabet.is_vowel(letter):
                symbol = Symbol(alphabet.sound(letter), stress, alphabet.tone(letter) or tone)
                return result[:at] + alphabet.letter[symbol] + result[at + 1 :]
        moves = stress == PRIMARY and (bool(result) or alphabet.onsets_bear_stress)
        return result + LOOSE_STRESS * moves

    def settled(self, text: str) -> str:
        """Gives a stress that has lost its vowel to the next vowel, or else to the one before."""
        return self._loose.sub(self._restressed, text) if LOOSE_STRESS in text else text

    def _restressed(self, match: re.Match[str]) -> str:
        vowel = (match[2] or match[3] or "").strip(LOOSE_STRESS)
        if vowel:
            vowel = self.alphabet.letter[self.alphabet.symbols[ord(vowel)]._replace(stress=PRIMARY)]
        return ((match[1] or "") + vowel + (match[4] or "")).replace(LOOSE_STRESS, "")

    def loosened(self, rule: Rule) -> Iterator[Rule]:
        """The rule with one of its conditions dropped or made broad."""
        for which, side in enumerate(rule.sides):
            for length in range(len(side)):
                if not length or side[length - 1] > 0:
                    yield rule.with_side(which, side[:length])
            for at, slot in enumerate(side):
                for broad in self._kinds():
                    if 0 < slot != broad and not slot & ~broad:
                        yield rule.with_side(which, (*side[:at], broad, *side[at + 1 :]))
        after, consonants = rule.sides[AFTER], self.alphabet.consonants
        if after[1:] and not after[0] & ~consonants and not after[1] & consonants:
            yield rule.with_side(AFTER, (ONSET, *after[1:]))
        for dropped in rule.exceptions:
            yield rule._replace(exceptions=tuple(e for e in rule.exceptions if e != dropped))
        if rule.prosody:
            yield rule._replace(prosody=())


def joined(words: list[str]) -> str:
    return EDGE + EDGE.join(words) + EDGE


def parted(text: str) -> list[str]:
    return text.split(EDGE)[1:-1]


def _replaced(pattern: re.Pattern[str], results: dict[str, str], text: str) -> str:
    """Faster than `sub` with a function. The pattern must be one group."""
    pieces = pattern.split(text)
    if len(pieces) == 1:
        return text
    pieces[1::2] = map(results.__getitem__, pieces[1::2])
    return "".join(pieces)


def _character_set(mask: int) -> str:
    return f"[{re.escape(letters(mask))}]" if mask else "(?!)"
