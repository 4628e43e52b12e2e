"""Sets of words, finite or not, as minimal deterministic automata over numbered sounds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count
from random import Random
from typing import Any, TypeAlias

Symbols: TypeAlias = tuple[int, ...]
Tick: TypeAlias = Callable[[], None]

_MOST_STATES, _WORK_IN_A_TICK = 40_000, 2_000


class TooIntricate(Exception):
    """A rule cannot be run backwards, or would take too much memory."""


@dataclass(frozen=True)
class Automaton:
    """State 0 is the start. Two that accept the same words are equal."""

    moves: Sequence[dict[int, int]]
    final: frozenset[int]

    def after(self, state: int | None, symbols: Iterable[int]) -> int | None:
        for symbol in symbols:
            if state is None:
                break
            state = self.moves[state].get(symbol)
        return state

    def words(self, length: int) -> Iterator[Symbols]:
        finishing = [self.final]
        for _ in range(length):
            rows = enumerate(self.moves)
            finishing.append(frozenset(n for n, to in rows if finishing[-1] & set(to.values())))
        pending: list[tuple[int, Symbols]] = [(0, ())] if 0 in finishing[-1] else []
        while pending:
            state, word = pending.pop()
            if len(word) == length:
                yield word
                continue
            able = finishing[length - len(word) - 1]
            onward = reversed(self.moves[state].items())
            pending += [(to, (*word, symbol)) for symbol, to in onward if to in able]

    def wander(self, random: Random, length: int) -> Symbols:
        """A word by lot, of about this length if it has one. It must have some word."""
        word, state, away = list[int](), 0, self._away
        while state not in self.final or (len(word) < length and self.moves[state]):
            moves = self.moves[state].items()
            left = max(length - len(word), away[state])
            timely = [move for move in moves if away[move[1]] < left]
            # Each next state is as likely as another, however many sounds lead to it.
            ways = timely or list(moves)
            state = random.choice(sorted({to for _, to in ways}))
            word.append(random.choice([symbol for symbol, to in ways if to == state]))
        return tuple(word)

    @cached_property
    def _away(self) -> dict[int, int]:
        return _distances((row.values() for row in self.moves), self.final)

    def longest(self) -> int | None:
        """The length of its longest word; None if there is no end to them."""
        states = {0}
        for length in range(len(self.moves)):
            states = {to for state in states for to in self.moves[state].values()}
            if not states:
                return length
        return None


def explore(
    starts: Iterable[Hashable],
    moves: Callable[[Any], Iterable[tuple[int, Hashable]]],
    accepts: Callable[[Any], bool],
    tick: Tick = lambda: None,
) -> Automaton:
    """The automaton for a nondeterministic one, whose states are found as they are reached."""
    numbers = {state: n for n, state in enumerate(dict.fromkeys(starts))}
    states, first = list(numbers), len(numbers)
    edges: list[list[tuple[int, int]]] = []
    meter = _Meter(tick)
    for state in states:
        edges.append([])
        for symbol, to in moves(state):
            if (number := numbers.setdefault(to, len(states))) == len(states):
                states.append(to)
            edges[-1].append((symbol, number))
        meter.spend(len(edges), 4 * len(edges[-1]))
    final = {number for number, state in enumerate(states) if accepts(state)}
    useful = frozenset(_distances(([to for _, to in own] for own in edges), final))

    subsets = [frozenset(range(first)) & useful]
    known, table = {subsets[0]: 0}, list[dict[int, int]]()
    for subset in subsets:
        meter.spend(len(table), sum(len(edges[number]) for number in subset))
        targets = defaultdict(set)
        for number in subset:
            for symbol, to in edges[number]:
                if to in useful:
                    targets[symbol].add(to)
        table.append({})
        for symbol in sorted(targets):
            reached = frozenset(targets[symbol])
            if known.setdefault(reached, len(subsets)) == len(subsets):
                subsets.append(reached)
            table[-1][symbol] = known[reached]
    return _minimal(table, [not final.isdisjoint(subset) for subset in subsets], meter)


class _Meter:
    """Ticks after about the same amount of work each time, whatever the automaton's shape."""

    def __init__(self, tick: Tick) -> None:
        self._tick, self._work = tick, 0

    def spend(self, states: int, work: int) -> None:
        if states > _MOST_STATES:
            raise TooIntricate
        self._work += 8 + work
        while self._work >= _WORK_IN_A_TICK:
            self._work -= _WORK_IN_A_TICK
            self._tick()


def _distances(onward: Iterable[Iterable[int]], final: Iterable[int]) -> dict[int, int]:
    """How far each state is from a final one, if it can reach any."""
    sources = defaultdict(set)
    for state, own in enumerate(onward):
        for to in own:
            sources[to].add(state)
    distances = dict.fromkeys(final, 0)
    reached = list(distances)
    for state in reached:
        new = [source for source in sources[state] if source not in distances]
        distances |= dict.fromkeys(new, distances[state] + 1)
        reached += new
    return distances


def _minimal(table: list[dict[int, int]], final: list[bool], meter: _Meter) -> Automaton:
    """States were found breadth first, so numbering each group by its first makes this unique."""

    def numbered(signatures: Iterable[Hashable]) -> list[int]:
        seen: dict[Hashable, int] = {}
        return [seen.setdefault(signature, len(seen)) for signature in signatures]

    # Telling states apart by distance first saves a round for each link of a long chain.
    away = _distances((row.values() for row in table), compress(count(), final))
    groups = numbered((away.get(state), *row) for state, row in enumerate(table))
    while True:
        meter.spend(len(table), sum(map(len, table)) // 4)
        rows = zip(groups, table, strict=True)
        finer = numbered((group, *[groups[to] for to in row.values()]) for group, row in rows)
        if finer == groups:
            break
        groups = finer
    first = dict(zip(groups, table, strict=True))
    moves = [{symbol: groups[to] for symbol, to in row.items()} for row in first.values()]
    return Automaton(moves, frozenset(g for g, ends in zip(groups, final, strict=True) if ends))


def union(parts: Sequence[Automaton], tick: Tick) -> Automaton:
    return explore(
        [(n, 0) for n in range(len(parts))],
        lambda at: [(symbol, (at[0], to)) for symbol, to in parts[at[0]].moves[at[1]].items()],
        lambda at: at[1] in parts[at[0]].final,
        tick,
    )


def intersection(one: Automaton, other: Automaton, tick: Tick) -> Automaton:
    def moves(at: tuple[int, int]) -> list[tuple[int, Hashable]]:
        theirs = other.moves[at[1]]
        return [(s, (to, theirs[s])) for s, to in one.moves[at[0]].items() if s in theirs]

    return explore([(0, 0)], moves, lambda at: at[0] in one.final and at[1] in other.final, tick)
