"""Words made up to put one rule's target where another rule looks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple, TypeAlias

from glosso.analysis.backwards import expressions as x
from glosso.analysis.backwards.automata import TooIntricate
from glosso.analysis.backwards.marking import needs_stress
from glosso.analysis.backwards.parent import Parent, parent_of
from glosso.analysis.backwards.plan import Plan, plan_for
from glosso.analysis.backwards.relations import Site
from glosso.analysis.backwards.spelling import texts_of
from glosso.analysis.cascade import Cascade
from glosso.analysis.progress import Progress
from glosso.language import Language
from glosso.phonology import Inventory, Templates, cutter

Slots: TypeAlias = list[frozenset[str]]

_COMMON = "p t k b d ɡ m n s l r a e i o u"
_NOT_SOUNDS = re.compile(
    r"^\s*(?:stress|stage|syllables|onsets|symbols|Feature|Diacritic)\b.*|;.*|^#.*|^[^>→/]*:(?=\s|$)"
    r"|\[[^\]]*\]|@[\w-]+|<syl>|Class [\w-]+|[A-Z][a-z]{2,}",
    re.MULTILINE,
)
_EDGE = frozenset("#")
_EXAMPLES, _TRIES, _KEPT = 60, 100, 10


class _Example(NamedTuple):
    left: Slots
    target: Slots
    result: Slots
    right: Slots


class Inventor:
    """For a language, the words fit its parent's sounds and templates."""

    def __init__(self, cascade: Cascade, language: Language | None, report: Progress) -> None:
        self._random, self._cut = Random(0), cutter(cascade.symbols).cut
        if language is not None:
            self._parent = parent_of([], language, None, None)
        else:
            text = _NOT_SOUNDS.sub(" ", "\n".join(part.changes.text for part in cascade.parts))
            named = [str(sound.toneless) for sound in self._cut(text) if sound.known]
            sounds = Inventory([*named, *_COMMON.split()], cascade.symbols)
            self._parent = Parent(sounds, Templates(), None, ())
        self._numbers = {sound: n for n, sound in enumerate(self._parent.sounds)}
        self._stressed = needs_stress(cascade)
        plain = [sound for sound in self._parent.sounds if not sound.tone]
        self._pools = [
            [str(sound) for sound in [s for s in plain if s.is_syllabic == syllabic][:8]] or [""]
            for syllabic in (False, True)
        ]
        plan = Plan()
        with suppress(TooIntricate):
            plan = plan_for(cascade, self._parent.texts, "", frozenset(), report)
        self._examples: dict[int, list[_Example]] = {}
        for at, link in enumerate(cascade.links):
            sites, sounds_known = plan.sites.get(link, ([], frozenset()))
            texts = texts_of(sounds_known, link.script)
            sites = [site for site in sites if site.target != site.result] or sites
            chosen = self._random.choices(sites, k=_EXAMPLES) if sites else []
            self._examples[at] = [self._example(site, texts) for site in chosen]

    def words(self, one: int, other: int) -> list[str]:
        found = set()
        for first, second in ((one, other), (other, one)):
            for fed in (True, False):
                fitting = filter(None, map(self._fitted, self._overlaps(first, second, fed)))
                found |= {word for word, _ in zip(fitting, range(_KEPT), strict=False)}
        return sorted(found, key=self._awkwardness)

    def _awkwardness(self, word: str) -> tuple[int, int, str]:
        shape = "".join("CV"[sound.is_syllabic] for sound in self._cut(word))
        clusters = shape.startswith("CC") + shape.endswith("CC") + ("CCC" in shape)
        return clusters, abs(len(shape) - 4), word

    def _overlaps(self, first: int, second: int, fed: bool) -> Iterator[Slots]:
        """The second rule's surroundings laid over the first's, after it applies or before."""
        mine, theirs, random = self._examples[first], self._examples[second], self._random
        if not (mine and theirs):
            # Nothing is known of what one of the rules looks for, so the other has to do.
            for example in mine or theirs:
                yield [*example.left, *example.target, *example.right]
            return
        for _ in range(_TRIES):
            own, other = random.choice(mine), random.choice(theirs)
            middle = own.result if fed else own.target
            under = dict(enumerate([*own.left, *middle, *own.right], -len(own.left)))
            over = [*other.left, *other.target, *other.right]
            shifts = [
                shift
                for shift in range(1 - len(over) - (not middle), max(1, len(middle)))
                if all(slot & under.get(at, slot) for at, slot in enumerate(over, shift))
            ]
            if shifts:
                for at, slot in enumerate(over, random.choice(shifts)):
                    under[at] = slot & under.get(at, slot)
                left = [under[at] for at in sorted(under) if at < 0]
                right = [under[at] for at in sorted(under) if at >= len(middle)]
                yield [*left, *own.target, *right]

    def _fitted(self, slots: Slots) -> str | None:
        random = self._random
        if not slots or _EDGE in slots[1:-1]:
            return None
        text = "".join(random.choice(sorted(slot or _EDGE)) for slot in slots)
        for side in (0, -1):
            for _ in range(random.choice((0, 1, 1, 2, 3)) if text[side] != "#" else 0):
                outer = self._cut(text).sounds[side]
                more = random.choice(self._pools[not outer.is_syllabic])
                text = text + more if side else more + text
        sounds = self._cut(text := text.strip("#"))
        if not any(s.is_syllabic for s in sounds) or not all(s in self._numbers for s in sounds):
            return None
        word, parent = tuple(self._numbers[sound] for sound in sounds), self._parent
        if (parent.templates and not parent.templates.fits(sounds)) or not parent.allows(word):
            return None
        return random.choice(parent.stressed(word)) if self._stressed else text

    def _example(self, site: Site, texts: Mapping[int, str]) -> _Example:
        def slots(expression: x.Expression) -> Slots:
            found: Slots = []
            for item in expression:
                if isinstance(item, x.Either):
                    options = [slots(option) for option in item.options]
                    found += self._random.choice(sorted(options, key=_spelt))
                elif isinstance(item, x.Loop):
                    found += slots(item.item) * self._random.randrange(2)
                else:
                    found.append(frozenset(texts[n] for n in item if n in texts) or _EDGE)
            return found

        target, result = x.literal(site.target), x.literal(site.result)
        if more := site.stretch:
            target += more.expression + x.literal(more.target)
            result += more.expression * any(more.becomes.values()) + x.literal(more.result)
        return _Example(*map(slots, (site.may.needs.left, target, result, site.may.needs.right)))


def _spelt(slots: Slots) -> list[list[str]]:
    return list(map(sorted, slots))
