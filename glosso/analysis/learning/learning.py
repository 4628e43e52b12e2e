"""`learn`: checks the pairs, runs the search, and tells the result as the real engine gives it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from random import Random

from glosso.analysis.inputs import Pairs, pairs_of
from glosso.analysis.learning import stress
from glosso.analysis.learning.alignment import favour_correspondences
from glosso.analysis.learning.alphabet import Alphabet, Spelt, cut, without_stress
from glosso.analysis.learning.cascade import Cascade
from glosso.analysis.learning.evidence import Line, evidence, lines_of
from glosso.analysis.learning.pairs import parse_pairs
from glosso.analysis.learning.result import Learnt, Outcome
from glosso.analysis.learning.rules import Rulebook
from glosso.analysis.progress import Progress, watching
from glosso.changes import SoundChanges
from glosso.errors import GlossoError, Place
from glosso.phonology import Cutter, Sound, cutter
from glosso.phonology.cutting import Symbols, read_symbols, write_symbols
from glosso.wording import counted, listed

# More pairs than this add time, and seldom a rule.
_MOST_SEARCHED = 4_000
_LONGEST_FORM = 120
_MOST_SOUNDS = 400
_MOST_WARNINGS = 6


def learn(
    pairs: Pairs,
    *,
    symbols: Symbols = None,
    max_rules: int | None = None,
    progress: Progress | None = None,
) -> Learnt:
    """Ordered textbook rules that turn the ancestors into their reflexes, as far as rules can."""
    if max_rules is not None and (not isinstance(max_rules, int) or max_rules < 1):
        raise GlossoError(f"max_rules must be a whole number from 1, not {max_rules!r}.")
    data = _Data(pairs, symbols)
    cascade, unrelated = None, False
    with watching(progress) as watch:
        from glosso.analysis.learning.search import Learner

        watch.report(0, f"Aligning {counted(len(data.searched), 'pair')}")
        cascade = data.cascade()
        unrelated = not Learner(cascade, max_rules, watch.report).run()
    lines = lines_of(cascade) if cascade and not unrelated else []

    opening, closing = data.frame(lines)
    changes = SoundChanges.parse("\n".join([*opening, *(line.text for line in lines), *closing]))
    record = changes.derive([ancestor for ancestor, _ in data.pairs])
    outcomes = tuple(
        Outcome(*pair, result or "", data.same(result or "", pair[1]))
        for pair, result in zip(data.pairs, record.results, strict=True)
    )
    rules = evidence(lines, len(opening), record, outcomes, data.searched)
    return Learnt(rules, outcomes, opening, closing, data.warnings(), watch.stopped, unrelated)


class _Data:
    """The pairs, cut into sounds. `searched` has the indices of those that the search uses."""

    def __init__(self, pairs: Pairs, symbols: Symbols) -> None:
        self._told: list[str] = []
        if isinstance(pairs, str):
            pairs = parse_pairs(pairs, warn=self._told.append)
        self.pairs = [(" ".join(a.split()), " ".join(b.split())) for a, b in pairs_of(pairs)]
        named = read_symbols(symbols)
        self._declared = [f"symbols {write_symbols(named)}"] if named else []
        SoundChanges.parse("\n".join(self._declared), source="symbols")
        self._cutter = cutter(named)
        self._cut: dict[str, Spelt] = {}
        for number, pair in enumerate(self.pairs, 1):
            for form in pair:
                self._cut[form] = _checked(form, self._cutter, Place(f"Pair {number}"))
        sounds = {symbol.sound for word in self._cut.values() for symbol in word}
        if len(sounds) > _MOST_SOUNDS:
            cause = (
                f"These words have {len(sounds):,} different sounds; the limit is {_MOST_SOUNDS}."
            )
            raise GlossoError(cause, hint="Write them in the IPA.")
        first = {
            (self._cut[a], self._cut[b]): at for at, (a, b) in reversed([*enumerate(self.pairs)])
        }
        self.searched = sorted(first.values())
        self._distinct = len(first)
        if len(first) > _MOST_SEARCHED:
            self.searched = sorted(Random(0).sample(self.searched, _MOST_SEARCHED))
        self._stress_rule: str | None = None
        self._marked = [
            stress.has_stress([self._cut[p[side]] for p in self.pairs]) for side in (0, 1)
        ]

    def same(self, result: str, reflex: str) -> bool:
        if result == reflex:
            return True
        return without_stress(cut(result, self._cutter)) == without_stress(self._cut[reflex])

    def cascade(self) -> Cascade:
        texts = [self.pairs[at][0] for at in self.searched]
        ancestors = [self._cut[text] for text in texts]
        reflexes = [self._cut[self.pairs[at][1]] for at in self.searched]
        if not self._marked[0]:
            self._stress_rule = stress.likely_rule(texts, reflexes, self._declared, self._cutter)
        if self._stress_rule:
            ancestors = stress.stressed(texts, self._stress_rule, self._declared, self._cutter)
        reflexes = list(map(without_stress, reflexes))
        alphabet = Alphabet(reflexes + ancestors, self._is_writable)
        alphabet.onsets_bear_stress = not self._marked[0] or any(
            self._marks_an_onset(text) for text in texts
        )
        forms, wanted = (list(map(alphabet.encode, words)) for words in (ancestors, reflexes))
        favour_correspondences(forms, wanted, alphabet)
        return Cascade(Rulebook(alphabet), forms, wanted)

    def _marks_an_onset(self, text: str) -> bool:
        sound = self._cutter.cut(text.partition("ˈ")[2])[:1]
        return bool(sound) and not sound[0].is_syllabic

    def _is_writable(self, sound: Sound) -> bool:
        """Whether a rule can name the sound, which it cannot if that is a capital or a bracket."""
        if sound.known and not sound.text[0].isupper():
            return True
        rules = "\n".join([*self._declared, f"{sound.text} > ʘ / _{sound.text}"])
        try:
            return SoundChanges.parse(rules).apply([f"a{sound.text * 2}"]) == [f"aʘ{sound.text}"]
        except GlossoError:
            return False

    def frame(self, lines: list[Line]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The lines around the rules, which give stress marks as the reflexes have them."""
        opening, closing = list(self._declared), []
        needed = any("stress" in line.text for line in lines)
        if self._stress_rule and (needed or (self._marked[1] and lines)):
            opening.append(f"stress {self._stress_rule}")
        if lines and not self._marked[1] and (self._marked[0] or needed):
            closing.append("stress none")
        elif lines and self._marked[1]:
            closing += self._final_stress([*opening, *(line.text for line in lines)])
        return tuple(opening), tuple(closing)

    def _final_stress(self, lines: list[str]) -> list[str]:
        """A new stress rule, if the reflexes' marks fit one clearly better than the old marks."""
        ancestors, reflexes = zip(*(self.pairs[at] for at in self.searched[:300]), strict=True)
        results = [
            form or "" for form in SoundChanges.parse("\n".join(lines)).derive(ancestors).results
        ]

        def fit(words: list[Spelt]) -> int:
            return sum(
                word == self._cut[reflex] for word, reflex in zip(words, reflexes, strict=True)
            )

        fits = {
            rule: fit(stress.stressed(results, rule, self._declared, self._cutter))
            for rule in stress.RULES
        }
        best = max(fits, key=fits.__getitem__)
        kept = fit([cut(result, self._cutter) for result in results])
        return [f"stress {best}"] if fits[best] > 1.1 * kept else []

    def warnings(self) -> tuple[str, ...]:
        return tuple(" ".join(text.split()) for text in (*self._told, *self._warnings()))

    def _warnings(self) -> Iterator[str]:
        if self._distinct > len(self.searched):
            yield f"The rules were learnt from {len(self.searched):,} pairs, and tried on all."
        reflexes = Counter(a for a, _ in {(a, self._cut[b]): 0 for a, b in self.pairs})
        if split := [ancestor for ancestor, count in reflexes.items() if count > 1]:
            some = listed(split[:3] + [f"{len(split) - 3:,} more"] * (len(split) > 3))
            yield f"No rules can give one ancestor two reflexes: {some}."
        odd = (
            form
            for form, word in self._cut.items()
            if not form.isprintable() or any(s.sound and not s.sound.known for s in word)
        )
        notes = list(dict.fromkeys(n for form in odd for n in self._cutter.cut(form).warnings))
        yield from notes[:_MOST_WARNINGS]
        if notes[_MOST_WARNINGS:]:
            yield f"{len(notes) - _MOST_WARNINGS:,} more characters are no known sounds."
        sounds = dict.fromkeys(s.sound for word in self._cut.values() for s in word if s.sound)
        if unnamed := [f"“{sound}”" for sound in sounds if not self._is_writable(sound)]:
            yield f"No rule can name {listed(unnamed[:8], 'or')}. Use the IPA, without capitals."


def _checked(form: str, cutter: Cutter, place: Place) -> Spelt:
    word = cut(form, cutter)
    if len(word) > _LONGEST_FORM:
        cause = f"“{form[:20]}…” has {len(word):,} sounds; the limit is {_LONGEST_FORM}."
        raise GlossoError(cause, place)
    if not word:
        raise GlossoError(f"“{form}” has no sounds.", place)
    return word
