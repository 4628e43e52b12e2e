"""Which rules feed, bleed, counterfeed or counterbleed which, each shown by a word."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, Literal, NamedTuple

from glosso.analysis.alignment import edit_distance
from glosso.analysis.cascade import Cascade, Form, Rules, cascade_of
from glosso.analysis.inputs import Result, Words, tags_of, word_list
from glosso.analysis.progress import Progress, reporting, watching, within
from glosso.errors import GlossoError, did_you_mean
from glosso.language import Language, passes
from glosso.language.entry import word_of
from glosso.language.forms import EDGES
from glosso.wording import counted

if TYPE_CHECKING:
    import networkx as nx

Kind = Literal["feeds", "bleeds", "counterfeeds", "counterbleeds"]
KINDS: tuple[Kind, ...] = ("feeds", "bleeds", "counterfeeds", "counterbleeds")

_MOST_WORDS = 3_000


class Interaction(NamedTuple):
    """`source` is the earlier rule if it feeds or bleeds, and the later if it counters.

    The `witness` gives `result`, and would give `swapped` if the later rule came just first.
    """

    source: str
    target: str
    kind: Kind
    witness: str
    result: str
    swapped: str
    invented: bool = False


@dataclass(frozen=True, repr=False)
class RuleOrder(Result):
    rules: tuple[str, ...]
    edges: tuple[Interaction, ...]
    note: str
    stopped: bool = False

    def between(self, one: str | int, other: str | int) -> set[Kind]:
        """How two rules interact, in either direction. Give names, or numbers from 1."""
        names = {self._name(one), self._name(other)}
        return {edge.kind for edge in self.edges if {edge.source, edge.target} == names}

    def _name(self, rule: str | int) -> str:
        names = dict(enumerate(self.rules, 1)) | {name: name for name in self.rules}
        if rule not in names:
            raise GlossoError(
                f"There is no rule “{rule}”.", hint=did_you_mean(str(rule), self.rules)
            )
        return names[rule]

    @property
    def graph(self) -> nx.MultiDiGraph[str]:
        import networkx as nx

        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        graph.add_nodes_from(self.rules)
        for edge in self.edges:
            graph.add_edge(edge.source, edge.target, **dict(list(edge._asdict().items())[2:]))
        return graph

    def __str__(self) -> str:
        lines = [
            f"{e.source} {e.kind} {e.target}: {e.witness} > {e.result}, not {e.swapped}"
            for e in self.edges
        ]
        return "\n".join([*lines, self.note])


class _Word(NamedTuple):
    """`start` is the link at which it enters."""

    text: str
    tags: frozenset[str] = frozenset()
    start: int = 0
    invented: bool = False


def rule_order(
    rules: Rules,
    words: Words | None = None,
    *,
    invent: bool | None = None,
    progress: Progress | None = None,
) -> RuleOrder:
    """How each two rules interact in these words, or in a language's own.

    With `invent`, or with no words, made-up words show what the real ones do not.
    """
    cascade = cascade_of(rules)
    listed: list[_Word] = []
    sample: list[_Word] = []
    found: dict[tuple[int, int, Kind], Interaction] = {}
    pairs = list(combinations(cascade.rules, 2))

    with watching(progress) as watch:
        reading = within(watch.report, 0, 0)
        if words is not None:
            listed = [_Word(each.form) for each in word_list(words, cascade.symbols, reading).items]
        elif isinstance(rules, Language):
            listed = list(_lexicon(rules, cascade, reading))
        invent = not listed if invent is None else invent
        sample = listed[:: len(listed) // (_MOST_WORDS + 1) + 1]
        share = 1.0 if not invent else 0.5 * bool(sample)
        # Short whole words make the clearest witnesses.
        sample.sort(key=lambda word: max(len(word.text), 4))
        for number, word in enumerate(sample):
            watch.report(share * number / len(sample), f"Trying {word.text}")
            _Trial(cascade, word, found).every_pair()
        if invent and pairs:
            from glosso.analysis.witnesses import Inventor

            home = rules if isinstance(rules, Language) else None
            inventor = Inventor(cascade, home, within(watch.report, share, share + 0.1))
            for number, (first, second) in enumerate(pairs):
                watch.report(share + 0.1 + (0.9 - share) * number / len(pairs), "Inventing words")
                for text in inventor.words(first, second):
                    _Trial(cascade, _Word(text, invented=True), found).pair(first, second)

    tried = counted(len(sample), "word") + f" of {len(listed):,}" * (len(sample) < len(listed))
    tried = (
        f"{tried} and invented ones" if sample and invent else "invented words" if invent else tried
    )
    note = f"{counted(len(found), 'interaction')} found in {tried}."
    if not pairs:
        note = "It takes two rules to have an order."
    if watch.stopped:
        note = f"Stopped early. {counted(len(found), 'interaction')} found so far."
    ranked = sorted(found, key=lambda key: (*key[:2], KINDS.index(key[2])))
    names = tuple(cascade.links[at].name for at in cascade.rules)
    return RuleOrder(names, tuple(found[key] for key in ranked), note, watch.stopped)


def _lexicon(language: Language, cascade: Cascade, report: Progress) -> Iterator[_Word]:
    starts = {link.part: at for at, link in reversed(list(enumerate(cascade.links)))}
    changes = [(at, cascade.parts[part].change) for part, at in sorted(starts.items())]
    for entry in reporting(list(language.lexicon), report, "Reading the words"):
        tags = passes.tags_of(word_of(entry))
        for start, change in changes:
            if change and (form := language.history.input(change, entry)):
                yield _Word(form.strip(EDGES), tags_of(tags), start)
                break


class _Trial:
    """One word's derivation, and what would become of it with rules moved or left out."""

    def __init__(
        self, cascade: Cascade, word: _Word, found: dict[tuple[int, int, Kind], Interaction]
    ) -> None:
        self._cascade, self._word, self._found = cascade, word, found
        self._forms = cascade.trace(word.text, word.tags, word.start)
        self._counts: dict[tuple[int, Form | None], int] = {}

    def every_pair(self) -> None:
        rules = [at for at in self._cascade.rules if at >= self._word.start]
        acted = [at for at in rules if self._acts(at, self._forms[at])]
        for one, other in dict.fromkeys((min(a, b), max(a, b)) for a in acted for b in rules):
            if one != other:
                self.pair(one, other)

    def pair(self, first: int, second: int) -> None:
        before, after, result = self._forms[first], self._forms[first + 1], self._forms[-1]
        if result is None:
            return
        links, tags = self._cascade.links, self._word.tags
        kinds: list[Kind] = []
        real, early = self._acts(second, self._forms[second]), self._acts(second, before)
        gain = self._acts(second, after) - early
        if gain and (first, second, "feeds" if gain > 0 else "bleeds") not in self._found:
            # A rule in between may do the same or undo it; then this one is not the cause.
            without = self._cascade.run(before, range(first + 1, second), tags)
            if gain * (real - self._acts(second, without)) > 0:
                kinds.append("feeds" if gain > 0 else "bleeds")
        if early:
            gain = self._acts(first, links[second].apply(before, tags)) - self._acts(first, before)
            if gain < 0 or (gain and real):
                kinds.append("counterfeeds" if gain > 0 else "counterbleeds")
        kinds = [kind for kind in kinds if (first, second, kind) not in self._found]
        if not kinds:
            return
        swapped = self._cascade.run(before, self._cascade.moved(second, first)[first:], tags)
        if swapped is None or str(swapped) == str(result):
            return
        shown = self._word.text, str(result), str(swapped), self._word.invented
        for kind in kinds:
            source, target = (second, first) if kind.startswith("counter") else (first, second)
            edge = Interaction(links[source].name, links[target].name, kind, *shown)
            self._found[first, second, kind] = edge

    def _acts(self, at: int, form: Form | None) -> int:
        """How many sounds a rule alters; 1 if it alters only stress or syllables."""
        if (count := self._counts.get((at, form))) is None:
            count = self._counts[at, form] = self._count(at, form)
        return count

    def _count(self, at: int, form: Form | None) -> int:
        link = self._cascade.links[at]
        after = link.apply(form, self._word.tags)
        if form is None or after is None or after is form:
            return 0
        before = form.read_by(link.script)
        return edit_distance(before.sounds, after.sounds) or int(str(before) != str(after))
