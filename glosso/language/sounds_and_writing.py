"""The half of `Language` that says how it sounds and how it is written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from glosso.errors import GlossoError
from glosso.language import flags, forms, loans, phonotactics, sounds, spelling, stress, writing
from glosso.language.alphabet import Alphabet
from glosso.language.entry import Entry
from glosso.language.model import LanguageData, WeightsData, checked
from glosso.language.naming import Point
from glosso.language.passes import rules_of
from glosso.language.spelling import Spelling
from glosso.language.state import State
from glosso.phonology import BannedClusters, Inventory, Sound, Templates, Weights, sound
from glosso.phonology.cutting import read_symbols

Sounds = Inventory | str | Iterable[str | Sound]
Shapes = Templates | str | Iterable[str]


class Problem(NamedTuple):
    entry: Entry
    cause: str


class SoundsAndWriting:
    _state: State

    def _set(self, name: str, value: Any) -> None:
        value = getattr(checked(LanguageData(**{name: value})), name)
        with self._state.editing(f"Set the {name.replace('banned', 'banned clusters')}"):
            self._state.set(**{name: value})

    @property
    def symbols(self) -> dict[str, str | None]:
        """The digraphs that count as one sound, in the inventory and in textbook rules."""
        return dict(self._state.symbols)

    @property
    def inventory(self) -> Inventory:
        """The sounds now: those last set, as the changes since have left them."""
        return self.inventory_at(None)

    @inventory.setter
    def inventory(self, inventory: Sounds) -> None:
        self.set_sounds(inventory)

    @property
    def templates(self) -> Templates:
        return self.templates_at(None)

    @templates.setter
    def templates(self, templates: Shapes) -> None:
        self.set_sounds(templates=templates)

    def inventory_at(self, point: Point) -> Inventory:
        return sounds.inventory_at(self._state, self._position(point))

    def templates_at(self, point: Point) -> Templates:
        return phonotactics.templates_at(self._state, self._position(point))

    def _position(self, point: Point) -> int:
        return self._state.position(self._state.point(point))

    def set_sounds(
        self,
        inventory: Sounds | None = None,
        templates: Shapes | None = None,
        *,
        after: Point = None,
    ) -> None:
        """Set the inventory, the templates or both, now or `after` a change."""
        if inventory is None and templates is None:
            return
        state, symbols = self._state, self.symbols
        for given in (inventory, templates):
            if isinstance(given, Inventory | Templates):
                symbols |= read_symbols(given.symbols)
        if inventory is not None:
            inventory = Inventory(inventory, symbols)
            symbols |= inventory.symbols
        if templates is not None and not isinstance(templates, Templates):
            templates = Templates(templates, symbols=symbols)
        setting = checked(phonotactics.setting_for(state.point(after), inventory, templates))
        new = {k: v for k, v in symbols.items() if (k, v) not in state.symbols.items()}
        with state.editing(f"Set the {'templates' if inventory is None else 'inventory'}"):
            phonology = phonotactics.with_setting(state.head.phonology, setting)
            state.set(phonology=phonology, symbols=state.head.symbols | new)
            # New symbols, or a class that has gone, must leave everything readable.
            for each in state.branch():
                phonotactics.banned_in(each)
                writing.spelling_in(each)
                for change in each.changes:
                    rules_of(change, each.symbols)

    @property
    def banned(self) -> BannedClusters:
        return phonotactics.banned_in(self._state)

    @banned.setter
    def banned(self, bans: BannedClusters | str | Iterable[str] | None) -> None:
        if bans is not None:
            texts = bans.patterns if isinstance(bans, BannedClusters) else bans
            bans = BannedClusters(
                texts, phonotactics.classes_of(self._state), self.symbols
            ).patterns
        self._set("banned", bans)

    @property
    def stress(self) -> str:
        """initial, second, antepenultimate, penultimate, final, latin or none."""
        return stress.rule_of(self._state)

    @stress.setter
    def stress(self, rule: str | None) -> None:
        self._set("stress", None if rule is None else stress.rule_named(rule))

    @property
    def weights(self) -> Weights:
        """How likely `generate` is to pick each sound, shape and length."""
        own = self._state.setting("weights") or WeightsData()
        return Weights(dict(own.sounds), dict(own.shapes), dict(own.lengths))

    @weights.setter
    def weights(self, weights: Weights | Mapping[str, float] | None) -> None:
        if weights is None:
            return self._set("weights", None)
        if not isinstance(weights, Weights):
            weights = Weights(weights, self.weights.shapes, self.weights.lengths)  # type: ignore[arg-type]  # It checks.
        for text in weights.sounds:
            sound(text, self.symbols)
        return self._set("weights", WeightsData(weights.sounds, weights.shapes, weights.lengths))

    def generate(
        self,
        count: int = 1,
        *,
        syllables: int | tuple[int, int] = (1, 3),
        seed: int | str | Random | None = None,
    ) -> list[str]:
        """New forms that fit the language as it is now. None is banned, or is already a word."""
        state, inventory = self._state, self.inventory
        if not len(inventory):
            raise GlossoError("There are no sounds to make words of.", hint="Set the inventory.")
        shapes = phonotactics.shapes_at(state, len(state.changes))
        bans = list(self.banned.patterns)
        if not phonotactics.declared_templates(state, len(state.changes)):
            bans += phonotactics.unheard_clusters(state, inventory)
        taken = state.stream.present[state.living_rows()].tolist()
        return (shapes or Templates("CV", symbols=state.symbols)).generate(
            inventory,
            count,
            syllables=syllables,
            seed=seed,
            avoid=[form.strip(forms.EDGES) for form in taken],
            banned=BannedClusters(bans, phonotactics.classes_of(state), state.symbols),
            weights=self.weights,
        )

    def adapt(self, form: str, *, after: Point = None) -> str:
        """What a foreign word would become as a loan."""
        return loans.adapt(self._state, forms.tidy(form), self._position(after))

    @property
    def spelling(self) -> Spelling:
        return writing.spelling_in(self._state)

    @spelling.setter
    def spelling(self, rules: Spelling | str | None) -> None:
        if rules is None:
            return self._set("spelling", None)
        text = rules.text if isinstance(rules, Spelling) else rules
        text = Spelling(text, tuple(self.symbols.items())).text
        return self._set("spelling", tuple(text.split("\n")) if text else ())

    @property
    def _romanized(self) -> bool:
        """Whether a Lexurgy romanizer spells the words, in place of any inherited rules."""
        return writing.romanizing_stage(self._state) is not None

    def spell(self, form: str) -> str:
        return "\n".join(writing.of_forms(self._state, form.split("\n")))

    def read(self, text: str) -> str:
        """The sounds that some writing stands for."""
        return self.spelling.read(text)

    @property
    def alphabet(self) -> Alphabet:
        return writing.alphabet_in(self._state)

    @alphabet.setter
    def alphabet(self, letters: Alphabet | str | None) -> None:
        if letters is not None and not isinstance(letters, Alphabet):
            letters = Alphabet(letters)
        self._set("alphabet", None if letters is None else letters.text)

    @property
    def direction(self) -> str:
        """Which way its script runs: "ltr" or "rtl"."""
        state = self._state
        written = writing.of_words(state, state.living_ids()[:200])
        return spelling.direction(written or [self.alphabet.text])

    @property
    def problems(self) -> list[Problem]:
        """The words that a change failed on. Each went through that change unaltered."""
        state = self._state
        return [
            Problem(Entry(state, state.tree.ids[row]), cause)
            for row, causes in sorted(flags.failures(state).items())
            for cause in causes
        ]

    def misfits(self) -> list[Problem]:
        """The words that break the inventory, templates, bans, stress or spelling, and how."""
        state, ids = self._state, self._state.living_ids()
        return [
            Problem(Entry(state, word_id), " ".join(reasons))
            for word_id, reasons in zip(ids, flags.of_words(state, ids), strict=True)
            if reasons
        ]

    def check(self, form: str) -> list[str]:
        """Why a form would not fit the language; nothing if it would."""
        return flags.of_forms(self._state, [forms.tidy(form)])[0]
