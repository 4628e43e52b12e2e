"""Writes learnt rules in the textbook notation, with natural classes where the words allow."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from unicodedata import normalize

from glosso.analysis.learning.alphabet import EDGES
from glosso.analysis.learning.classes import Name, listed_name
from glosso.analysis.learning.families import Family
from glosso.analysis.learning.rules import (
    AFTER,
    BEFORE,
    ONSET,
    STRETCH,
    Rule,
    Rulebook,
    Side,
    joined,
)

_NOTHING = "∅"
_SPANS = {STRETCH: "C₀", ONSET: "{C,[obstruent] [liquid]}"}
# A linguist writes [voiceless stop] > [+voice], though C > [+voice] might fit the words as well.
_SLACK = 3.0


class Writer:
    """Writes one rule, given the forms that it meets.

    A target may be widened to a natural class only by sounds that these forms never have in the
    rule's environment, or that the change would leave as they are.
    """

    def __init__(self, book: Rulebook, rules: Sequence[Rule], forms: list[str]) -> None:
        """The rules differ only in their environments."""
        self._all, rule = rules, rules[0]
        self.book, self.alphabet, self.classes, self.rule = book, book.alphabet, book.classes, rule
        self._text = joined(forms)
        self._plain = self._text.translate(self.alphabet.plain)
        self._sources = [source for source, _ in rule.changes]

    def spelt_out(self, line: str) -> tuple[str, ...]:
        """The changes that the forms really undergo, where the line has a matrix for them."""
        if len(self._sources) < 2 or "[" not in line.partition(" /")[0]:
            return ()
        met = [change for change in self.rule.changes if self._met(change[0])]
        return tuple(f"{self._spelt(a)} > {self._spelt(b) or _NOTHING}" for a, b in met)

    def line(self) -> str:
        rule, *others = self._all
        target, result, following = self._change()
        line = f"{target} > {result}"
        environments = [self._environment(each.sides, following) for each in self._all]
        if len(others) == 1:
            environments = self._with_option(rule, others[0]) or environments
        if environments != ["_"]:
            line += " / " + ", ".join(environments)
        excepted = [((), side) if which else (side, ()) for which, side in rule.exceptions]
        if excepted:
            line += " // " + ", ".join(self._environment(sides, following) for sides in excepted)
        return normalize("NFC", "(repeat): " * rule.repeats + line)

    def _slots(self, side: Side) -> list[str]:
        return [_SPANS.get(slot) or str(self.classes.name(slot)) for slot in side]

    def _environment(self, sides: tuple[Side, Side], following: str) -> str:
        return _around(self._slots(sides[BEFORE]), [following, *self._slots(sides[AFTER])])

    def _with_option(self, one: Rule, other: Rule) -> list[str]:
        """`_V, _rV` as `_(r)V`."""
        short, long = sorted((one.sides, other.sides), key=lambda sides: sum(map(len, sides)))
        for which, side in enumerate(long):
            for at, slot in enumerate(side):
                same = side[:at] + side[at + 1 :] == short[which] and long[~which] == short[~which]
                if same and slot > 0 and not slot & EDGES and one.width < 2:
                    slots = [self._slots(each) for each in long]
                    slots[which][at] = f"({slots[which][at]})"
                    return [_around(*slots)]
        return []

    def _spelt(self, letters: str) -> str:
        return "".join(self.alphabet.sound(x).text + self.alphabet.tone(x) for x in letters)

    def _narrowed(self, name: Name, at: int) -> Name:
        prosody = dict(self.rule.prosody).get(at)
        if prosody is None:
            return name
        narrowed = self.classes.narrowed(name, prosody)
        return narrowed._replace(tone=narrowed.tone or name.tone)

    def _source(self, source: str) -> str:
        names = (Name(0, self.alphabet.sound(x).text, (), self.alphabet.tone(x)) for x in source)
        return "".join(str(self._narrowed(name, at)) for at, name in enumerate(names))

    def _change(self) -> tuple[str, str, str]:
        """The target, the result, and any sound of the source that is better said as context."""
        # A class that was filled out in the search may hold sounds that no word has here.
        met = tuple(change for change in self.rule.changes if self._met(change[0]))
        changes = met or self.rule.changes
        self._sources = [source for source, _ in changes]
        if len(changes) > 1:
            for family in self.book.families.shared(self.rule.changes):
                write = self._of_one if self.rule.width == 1 else self._of_two
                if written := write(family):
                    return written
        results = [self._spelt(result) or _NOTHING for _, result in changes]
        if len(changes) > 1 and self.rule.width == 1 and not self._tones():
            target = str(
                self._narrowed(listed_name(list(map(self.alphabet.sound, self._sources))), 0)
            )
        else:
            target = _set([self._source(source) or _NOTHING for source in self._sources])
        return target, results[0] if len(set(results)) == 1 else _set(results), ""

    def _tones(self) -> set[str]:
        return {self.alphabet.tone(x) for source in self._sources for x in source} - {""}

    def _met(self, source: str) -> bool:
        """Whether the forms have this source in the rule's environment."""
        if source.translate(self.alphabet.plain) not in self._plain:
            return False
        rules = (rule._replace(changes=((source, ""),)) for rule in self._all)
        return any(self.book.compiled(rule).pattern.search(self._text) for rule in rules)

    def _letters(self) -> list[str]:
        return sorted(set(self._plain) - set("\0\1\2"))

    def _class(self, wanted: set[str], barred: set[str], at: int, fewest: int = 2) -> Name | None:
        masks = self.alphabet.masks
        inside, outside = (
            sum({masks[self.alphabet.sound(x)] for x in s}) for s in (wanted, barred)
        )
        if dict(self.rule.prosody).get(at):
            outside |= self.alphabet.consonants
        found = self.classes.covering(inside, outside | self.alphabet.unwritable, _SLACK)
        # Two sounds are clearer as themselves than as three features.
        if not found or len(wanted) < max(fewest, len(found[1].terms)):
            return None
        return self._narrowed(found[1], at)

    def _of_one(self, family: Family) -> tuple[str, str, str] | None:
        alphabet = self.alphabet
        tones = {alphabet.tone(source) for source in self._sources}
        wanted = {source.translate(alphabet.plain) for source in self._sources}
        if len(tones) > 1 or len(wanted) < len(self._sources):
            return None
        unchanged = {x for x in self._letters() if self.book.families.result(family, x) == x}
        barred = {x for x in set(self._letters()) - wanted - unchanged if self._met(x)}
        name = self._class(wanted, barred, 0)
        if name and not name.head and family.kind in ("diacritic", "tone"):
            # A bare matrix in a result would be read as a change, so the copy needs a C.
            name = None if any(map(alphabet.is_vowel, wanted)) else name._replace(head="C")
        if name is None:
            if family.kind in ("matrix", "vowel to", "consonant to"):
                return None
            name = self._narrowed(listed_name([alphabet.sound(x) for x in sorted(wanted)]), 0)
        name = name._replace(tone=name.tone or min(tones))
        match family.kind:
            case "matrix":
                return str(name), f"[{family.detail}]", ""
            case "double":
                return _indexed(name, "₁"), _indexed(_bare(name), "₁") * 2, ""
            case "diacritic" | "tone":
                return str(name), name.head + family.detail, ""
        return str(name), self._spelt(family.detail) or _NOTHING, ""

    def _of_two(self, family: Family) -> tuple[str, str, str] | None:
        if self._tones():
            return None
        outcome, letters = self.book.families.result, self._letters()
        firsts, seconds = ({source[at] for source in self._sources} for at in (0, 1))

        def spared(source: str) -> bool:
            alters = source not in self._sources and outcome(family, source) != source
            return alters and self._met(source)

        if family.kind == "single":
            name = self._class(firsts, {x for x in letters if spared(x + x)}, 0)
            name = name or self._listed(firsts, 0)
            if self.rule.prosody:
                return None
            return _indexed(name, "₁") + _indexed(_bare(name), "₁"), _indexed(_bare(name), "₁"), ""
        if any(spared(a + b) for a, b in product(firsts, seconds)):
            return None
        barred = {b for b in letters if any(spared(a + b) for a in firsts)}
        second = self._class(seconds, barred, 1)
        widest = [b for b in letters if b not in barred] if second else sorted(seconds)
        if second and (cover := self.classes.covering(*self._masks(seconds, barred), _SLACK)):
            widest = [b for b in widest if cover[0] >> ord(b) & 1]
        barred = {a for a in letters if any(spared(a + b) for b in widest)}
        first = self._class(firsts, barred, 0) or self._listed(firsts, 0)
        second = second or self._listed(seconds, 1)
        match family.kind:
            case "place":
                return str(first), "[αplace]", str(second.with_terms("αplace"))
            case "copy" if len(seconds) > 1:
                return str(first), _indexed(_bare(second), "₁"), _indexed(second, "₁")
            case "copy":
                return str(first), second.head, str(second)
        one, two = ("₁" * (len(firsts) > 1), "₂" * (len(seconds) > 1))
        target = [_indexed(first, one), _indexed(second, two)]
        result = [_indexed(_bare(second), two), _indexed(_bare(first), one)]
        return _sequence(target), _sequence(result), ""

    def _masks(self, *sets: set[str]) -> tuple[int, int]:
        one, other = (self.alphabet.mask(map(self.alphabet.sound, each)) for each in sets)
        return one, other | self.alphabet.unwritable

    def _listed(self, letters: set[str], at: int) -> Name:
        return self._narrowed(listed_name([self.alphabet.sound(x) for x in sorted(letters)]), at)


def _around(before: list[str], after: list[str]) -> str:
    return _sequence(before[::-1]) + "_" + _sequence(after)


def _sequence(items: list[str]) -> str:
    """A blank keeps a matrix from being read as part of the item before it."""
    text = ""
    for item in items:
        text += " " * bool(text and item[:1] == "[") + item
    return text


def _set(members: list[str]) -> str:
    return members[0] if len(members) == 1 else "{" + ",".join(members) + "}"


def _bare(name: Name) -> Name:
    """Enough of a name to carry an index that is already bound."""
    return Name(0, name.head) if name.head else name


def _indexed(name: Name, index: str) -> str:
    return str(name._replace(head=name.head + index)) if name.head else f"{name}{index}"
