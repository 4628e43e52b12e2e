"""A pack in play. No question comes again until the others have been asked."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from glosso.games.kit.data import Data, Tagged
from glosso.games.quiz.cards import LEVELS, Kind, Pack


class Recalled(Tagged):
    """The cards that earlier games asked, oldest first."""

    cards: tuple[int, ...]


class Deck(Data):
    pack: Pack
    piles: dict[tuple[int, int], tuple[int, ...]]
    """The numbers of the cards of each category and level."""
    asked: tuple[int, ...] = ()
    """Oldest first."""
    used: frozenset[int] = frozenset()
    """Those asked since the pack was last used up."""

    @classmethod
    def of(cls, pack: Pack) -> Deck:
        piles: dict[tuple[int, int], list[int]] = {}
        for number, card in enumerate(pack.cards):
            piles.setdefault((card.category, card.level), []).append(number)
        return cls(pack, {pile: tuple(numbers) for pile, numbers in piles.items()})

    def after(self, *numbers: int) -> Deck:
        used = set(self.used)
        for number in numbers:
            used.add(number)
            if len(used) == len(self.pack.cards):
                used.clear()
        return replace(self, asked=self.asked + numbers, used=frozenset(used))

    def categories(self, level: int, without: Collection[Kind] = ()) -> tuple[int, ...]:
        """Those with a new card at this level; failing that at the other; failing that, any."""
        for levels, used in (((level,), self.used), (LEVELS, self.used), (LEVELS, frozenset())):
            found = tuple(
                category
                for category in range(len(self.pack.categories))
                if any(
                    number not in used and self.pack.cards[number].kind not in without
                    for each in levels
                    for number in self.piles.get((category, each), ())
                )
            )
            if found:
                return found
        return ()

    def is_used_up(self, category: int) -> bool:
        piles = (self.piles.get((category, level), ()) for level in LEVELS)
        return all(map(self.used.issuperset, piles))

    def pick(
        self, category: int, level: int, chance: Random, without: Collection[Kind] = ()
    ) -> int:
        """A new card of the other level comes before an old one of this."""
        cards = self.pack.cards
        own, other = (
            [n for n in self.piles.get((category, each), ()) if cards[n].kind not in without]
            for each in (level, sum(LEVELS) - level)
        )
        last = {number: at for at, number in enumerate(self.asked)}
        for pile in (own, other):
            if new := [number for number in pile if number not in self.used]:
                unseen = [number for number in new if number not in last]
                # Going through the pack again, the questions best remembered come last.
                older = unseen or sorted(new, key=last.__getitem__)[: (len(new) + 1) // 2]
                return chance.choice(older)
        # The level counts only among the older cards: a thin pile must not come straight back.
        oldest = sorted(own + other, key=last.__getitem__)
        return next((n for n in oldest[: (len(oldest) + 1) // 2] if n in own), oldest[0])

    def recall(self, keys: Sequence[str]) -> Recalled:
        numbers = {card.key: number for number, card in enumerate(self.pack.cards)}
        return Recalled(tuple(numbers[key] for key in keys if key in numbers))
