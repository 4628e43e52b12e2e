"""Sound changes that happened in real languages."""

from __future__ import annotations

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar, overload

from glosso.changes.engine.forms import Forms, Log
from glosso.changes.engine.program import Program
from glosso.changes.engine.run import read
from glosso.changes.sound_changes import SoundChanges, program_of, word_texts
from glosso.drawing.html import Content, Markup, figure, ipa, table, tag
from glosso.errors import GlossoError, did_you_mean
from glosso.files import read_text, shipped
from glosso.phonology import Sound, cutting, segments
from glosso.phonology.cutting import Symbols, read_symbols, write_symbols
from glosso.phonology.phoible import key

_SAMPLES = 3
_PARTS = re.compile(r"(?P<target>.*?)(?P<stress>\[[+-]stress\])? > (?P<result>\S+) ?(?P<rest>.*)")

Item = TypeVar("Item")


@dataclass(frozen=True)
class Example:
    """A word just before and just after one change. A * marks a reconstruction."""

    before: str
    after: str
    gloss: str


@dataclass(frozen=True)
class Attested:
    """`rule` is in the textbook notation, and `where` is its environment in words."""

    id: str
    name: str
    kind: str
    description: str
    rule: str
    where: str
    language: str
    examples: tuple[Example, ...]

    def _repr_html_(self) -> str:
        return Catalogue([self])._repr_html_()


@dataclass(frozen=True)
class Outcome:
    """What one sound became. An empty `result` is loss, and `rule` does just this much."""

    sound: str
    result: str
    environment: str
    where: str
    rule: str
    language: str
    name: str
    id: str


@dataclass(frozen=True)
class Offer:
    """A change, how many of the given words it would alter, and some of them before and after."""

    change: Attested
    count: int
    samples: tuple[tuple[str, str], ...]


class _Listing(tuple[Item, ...], Generic[Item]):
    """A tuple that draws itself as a table."""

    _headers: tuple[str, ...]

    def _row(self, item: Item) -> Iterable[Content]:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        drawn = table(self._headers, map(self._row, self))
        return figure(drawn if self else tag("p", "No changes.", class_="quiet"))


class Outcomes(_Listing[Outcome]):
    _headers = ("Change", "Where", "Language")

    def _row(self, item: Outcome) -> Iterable[Content]:
        return ipa(f"{item.sound} → {item.result or '∅'}"), item.where, item.language


class Offers(_Listing[Offer]):
    _headers = ("Change", "Words", "For example")

    def _row(self, item: Offer) -> Iterable[Content]:
        samples = [tag("div", ipa(f"{before} → {after}")) for before, after in item.samples]
        return _heading(item.change), f"{item.count:,}", samples


class Catalogue(_Listing[Attested]):
    """Attested changes, by position or by id. Get them all from `catalogue()`."""

    _headers = ("Change", "What happens", "For example")

    def _row(self, item: Attested) -> Iterable[Content]:
        examples = [
            tag("div", ipa(f"{each.before} → {each.after}"), f" ‘{each.gloss}’")
            for each in item.examples
        ]
        return _heading(item), item.description, examples

    @overload  # type: ignore[override]
    def __getitem__(self, index: int | str) -> Attested: ...
    @overload
    def __getitem__(self, index: slice) -> Catalogue: ...
    def __getitem__(self, index: int | str | slice) -> Attested | Catalogue:
        if isinstance(index, slice):
            return Catalogue(super().__getitem__(index))
        if not isinstance(index, str):
            return super().__getitem__(index)
        by_id = {change.id: change for change in self}
        if index not in by_id:
            raise GlossoError(f"There is no change “{index}”.", hint=did_you_mean(index, by_id))
        return by_id[index]

    def search(self, text: str) -> Catalogue:
        """The changes whose name, kind, description, rule or language has each of these words."""
        words = _folded(text).split()

        def said(c: Attested) -> str:
            return _folded(" ".join([c.name, c.kind, c.description, c.rule, c.where, c.language]))

        return Catalogue(c for c in self if all(word in said(c) for word in words))

    def outcomes(self, sound: str | Sound, symbols: Symbols = None) -> Outcomes:
        """What a sound is known to have become, where, and in which language."""
        ids = {change.id for change in self}
        known = _outcomes().get(key(cutting.sound(sound, symbols)), ())
        return Outcomes(outcome for outcome in known if outcome.id in ids)

    def affecting(self, words: Any, symbols: Symbols = None) -> Offers:
        """The changes that would alter some of these words, or a language's; the widest first."""
        if hasattr(words, "lexicon"):
            words, symbols = [entry.form for entry in words.lexicon], symbols or words.symbols
        if not isinstance(words, Iterable):
            raise GlossoError(f"Expected words or a language, not {words!r}.")
        forms = word_texts(words.split() if isinstance(words, str) else words)
        declared = write_symbols(read_symbols(symbols))
        # Reading the words is most of the work, so it is done once, by one script for all rules.
        program, log = _program(tuple(change.rule for change in self), declared), Log()
        start = read(program, forms, log)
        actions = [step.action for step in program.steps]
        offers = (
            _offer(change, forms, start, start.run(action, Log(failures=dict(log.failures))))
            for change, action in zip(self, actions, strict=True)
        )
        return Offers(sorted(filter(None, offers), key=lambda offer: -offer.count))


def catalogue() -> Catalogue:
    """Every attested change that Glosso knows."""
    return _catalogue()


def _heading(change: Attested) -> Markup:
    rule, language = tag("div", ipa(change.rule)), tag("div", change.language, class_="quiet")
    return tag("div", tag("b", change.name), rule, language)


def _folded(text: str) -> str:
    return text.casefold().replace("ɡ", "g").replace("iz", "is")


@lru_cache(maxsize=8)
def _program(rules: tuple[str, ...], symbols: str) -> Program:
    lines = [f"symbols {symbols}"] * bool(symbols) + list(rules)
    return program_of(SoundChanges.parse("\n".join(lines)))


def _offer(change: Attested, words: Sequence[str], before: Forms, after: Forms) -> Offer | None:
    rows = after.differing(before)
    if not rows:
        return None
    # Samples from all over the list show more than its first few words would.
    chosen = rows[:: max(1, len(rows) // _SAMPLES)][:_SAMPLES]
    samples = zip([words[row] for row in chosen], after.take(chosen).spell(), strict=True)
    return Offer(change, len(rows), tuple(samples))


@cache
def _tables() -> dict[str, dict[str, Any]]:
    return tomllib.loads(read_text(shipped("data", "catalogue", "changes.toml")))


@cache
def _catalogue() -> Catalogue:
    return Catalogue(
        Attested(
            id,
            entry["name"],
            entry["kind"],
            entry["description"],
            entry["rule"],
            entry.get("where", "everywhere"),
            entry["language"],
            tuple(Example(*example) for example in entry["examples"]),
        )
        for id, entry in _tables().items()
    )


@cache
def _outcomes() -> dict[str, list[Outcome]]:
    found = defaultdict(list)
    for change in _catalogue():
        parts = _PARTS.fullmatch(change.rule)
        assert parts
        listed = [pair.split(">") for pair in _tables()[change.id].get("sounds", "").split()]
        for old, new in listed or _pairs(parts["target"], parts["result"]):
            rule = f"{old}{parts['stress'] or ''} > {new} {parts['rest']}".strip()
            rest = parts["rest"]
            environment = f"_ {rest}" if rest.startswith("//") else rest.removeprefix("/ ")
            credit = change.language, change.name, change.id
            outcome = Outcome(old, new.strip("∅"), environment, change.where, rule, *credit)
            found[key(cutting.sound(old))].append(outcome)
    return found


def _pairs(target: str, result: str) -> Iterator[list[str]]:
    """Each single sound that a rule names, with what it becomes."""
    olds, news = (side.strip("{}").split(",") for side in (target, result))
    for old, new in zip(olds, news * len(olds) if len(news) == 1 else news, strict=False):
        word = segments(old)
        if len(word.pieces) == 1 and not word.warnings and not re.search("[A-Z[]", new):
            yield [old, new]
