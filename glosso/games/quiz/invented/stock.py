"""A language's words as a quiz setter needs them: with what each could be mistaken for."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import cycle
from random import Random
from typing import Any

from glosso.games.glossotechnia.concepts import about, concept_of
from glosso.games.kit.latin import in_latin
from glosso.games.quiz.cards import INVENTED, Card, italics
from glosso.games.quiz.judging import as_heard
from glosso.language import Entry, Language, Sense

WRONG_OPTIONS = 3
_CANDIDATES = 14
_NO_NAMES = ("Our language", "This language")
_FILLERS = frozenset(("a", "an", "the", "to", "of", "be", "or", "and", "for", "in", "with"))


def meanings_in(senses: Iterable[Sense]) -> tuple[str, ...]:
    """“to run, flee (of deer)” holds “run” and “flee”."""
    found: list[str] = []
    for sense in senses:
        bare = re.sub(r"\([^()]*\)", " ", sense.gloss)
        pieces = [" ".join(piece.lower().split()) for piece in re.split("[,;/]| or ", bare)]
        found += [re.sub(r"^(?:an?|the|to) ", "", piece) for piece in pieces if piece] or [
            sense.gloss.lower()
        ]
    return tuple(dict.fromkeys(found))


def ideas_in(meanings: Iterable[str]) -> frozenset[str]:
    """Meanings that share one of these words are too close to be told apart as options."""
    ideas: set[str] = set()
    for meaning in meanings:
        words = set(re.findall(r"\w+", meaning)) or {meaning}
        ideas.update(words - _FILLERS or words, [concept_of(meaning)])  # “Large” is “big”.
    return frozenset(ideas)


class Word:
    def __init__(self, entry: Entry, written: str) -> None:
        self.entry = entry
        self.form = entry.form
        self.written = (written or self.form).replace("*", "")
        self.gloss = next(sense.gloss for sense in entry.senses if sense.gloss.strip())
        self.meanings = meanings_in(sense for sense in entry.senses if sense.gloss.strip())
        self.looks = frozenset((as_heard(self.form), as_heard(self.written)))

    @cached_property
    def ideas(self) -> frozenset[str]:
        return ideas_in(self.meanings)

    @cached_property
    def picture(self) -> str:
        """Its own, or else the one that Glossotechnia has for its meaning."""
        if self.entry.picture or self.entry.drawing or self.entry.kind != "word":
            return self.entry.picture
        return about(concept_of(self.gloss)).picture

    @property
    def cited(self) -> str:
        return f"*{self.written}* ‘{self.gloss}’"


class Stock:
    def __init__(self, language: Language) -> None:
        self.name = language.name or "This language"
        self.called = self.name.lower() if self.name in _NO_NAMES else self.name
        """Its name within a sentence."""
        self.language = language
        self.chance = Random(0)
        glossed = (e for e in language.lexicon if e.form and any(s.gloss.strip() for s in e.senses))
        self.words = [Word(entry, entry.spelling) for entry in glossed]
        self.by_id = {word.entry.id: word for word in self.words}
        self._by_writing = {word.written: word for word in reversed(self.words)}
        self._glosses = {sense.gloss for word in self.words for sense in word.entry.senses}
        self._homophones: dict[Word, list[Word]] = {}
        self._by_look: dict[str, list[Word]] = defaultdict(list)
        self._meanings = {meaning for word in self.words for meaning in word.meanings}
        self._by_concept: dict[str, list[Word]] = defaultdict(list)
        self._by_class: dict[tuple[str, str], list[Word]] = defaultdict(list)
        for word in self.words:
            for look in sorted(word.looks):
                self._by_look[look].append(word)
            for meaning in word.meanings:
                self._by_concept[concept_of(meaning)].append(word)
            for group in {(word.entry.kind, word.entry.part_of_speech), (word.entry.kind, "*")}:
                self._by_class[group].append(word)

    def distinct(self, enough: int) -> int:
        """How many words, up to `enough`, have neither sound nor meaning in common."""
        found: list[Word] = []
        for word in self.words:
            if not any(word.looks & o.looks or set(word.meanings) & set(o.meanings) for o in found):
                found.append(word)
            if len(found) == enough:
                break
        return len(found)

    def dealt(self, words: Sequence[Word] | None = None) -> Iterator[tuple[Word, int]]:
        """The words in a new order, each with a level."""
        words = self.words if words is None else words
        return zip(self.chance.sample(words, len(words)), cycle((1, 2)))

    def homophones(self, word: Word) -> list[Word]:
        """Those that sound or are written as it does, itself first."""
        if word not in self._homophones:
            others = (other for look in sorted(word.looks) for other in self._by_look[look])
            self._homophones[word] = list(dict.fromkeys([word, *others]))
        return self._homophones[word]

    def synonyms(self, word: Word) -> list[Word]:
        """Itself, and those that have its first sense."""
        concepts = map(concept_of, meanings_in([Sense(word.gloss)]))
        others = (other for concept in concepts for other in self._by_concept.get(concept, ()))
        return list(dict.fromkeys([word, *others]))

    def in_latin(self, word: Word) -> str:
        """How it is typed without IPA; nothing if another word is written just so."""
        typed = in_latin(word.written)
        return "" if as_heard(typed) in self._by_look else typed

    def sounds_on(self, card: Card) -> dict[str, str]:
        """An answer that could be English is not taken for the word that is written alike."""
        texts = italics(card.question) + italics(card.note)
        texts += [card.answer] * (card.answer not in self._glosses)
        words = (self._by_writing[text] for text in texts if text in self._by_writing)
        return {word.written: word.entry.pronunciation.strip("-") for word in words}

    def paraphrases(self, meaning: str) -> list[str]:
        """Other English for a meaning, unless the language keeps a word for that."""
        concept = concept_of(meaning)
        return [text for text in (concept, *about(concept).also) if text not in self._meanings]

    def decoys(
        self,
        word: Word,
        text: Callable[[Word], str],
        answer: str,
        ideas: frozenset[str] = frozenset(),
        unfit: Callable[[Word], object] = lambda other: False,
    ) -> tuple[str, ...]:
        """The `text` of words that nobody could defend as `word`, chosen to resemble `answer`."""
        same = self.homophones(word)
        ideas = ideas.union(*(each.ideas for each in same))
        kind, found = word.entry.kind, dict[str, str]()
        for pool in (self._by_class[kind, word.entry.part_of_speech], self._by_class[kind, "*"]):
            for other in self.chance.sample(pool, min(len(pool), _CANDIDATES)):
                if unfit(other) or any(ideas & each.ideas for each in self.homophones(other)):
                    continue
                found.setdefault(text(other).lower(), text(other))
            found.pop(answer.lower(), None)
            if len(found) >= WRONG_OPTIONS:
                break
        near = sorted(found.values(), key=lambda option: _distance(option, answer))
        # Drawn from the nearer few, so that a small language's options still vary.
        near = near[: WRONG_OPTIONS + 2]
        return tuple(self.chance.sample(near, min(len(near), WRONG_OPTIONS)))


def _distance(option: str, answer: str) -> int:
    return 2 * abs(len(option) - len(answer)) - len(set(option) & set(answer))


def can_be_typed(text: str) -> bool:
    """On any phone, with no IPA keyboard."""
    return as_heard(text).isascii() and len(text.split()) <= 2


def question(
    level: int, text: str, answer: str, wrong: Sequence[str], typed: bool = False, **more: Any
) -> Iterator[Card]:
    """One card, or none if it needs options and has too few. Level 2 is open if it is `typed`."""
    if typed and (level == 2 or len(wrong) < 2):
        wrong = wrong if len(wrong) > 1 else ()
        yield Card(0, level, "open", text, answer, wrong=tuple(wrong), language=INVENTED, **more)
    elif len(wrong) > 1:
        yield Card(0, level, "choice", text, answer, wrong=tuple(wrong), language=INVENTED, **more)


def others(answer: str, texts: Iterable[str]) -> tuple[str, ...]:
    """Further right answers, each once."""
    found = {text.lower(): text for text in texts if text}
    found.pop(answer.lower(), None)
    return tuple(found.values())
