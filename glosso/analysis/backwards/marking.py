"""How the rules expect a word to show its stress and its syllables."""

from __future__ import annotations

import re
from typing import NamedTuple

from glosso.analysis.cascade import Cascade
from glosso.changes.notations.lexurgy.alphabet import Alphabet, Diacritic
from glosso.changes.notations.lexurgy.script import DeclaredScript
from glosso.phonology.letters import nfd

_ASSIGNS_STRESS = re.compile(r"stress (?!none)\w+$")


class Marking(NamedTuple):
    """The mark of stress and where it goes, and whether syllables need dots between them."""

    stress: str = "ˈ"
    slot: str = "before"
    of_syllable: bool = True
    dots: bool = False


def marking_of(cascade: Cascade) -> Marking:
    """A Lexurgy file declares its own mark, and may leave it to the words to show syllables."""
    program = cascade.parts[0].program if cascade.parts else None
    if program is None or not isinstance(script := program.resumed, DeclaredScript):
        return Marking()
    first = next((step.key for step in program.steps if step.role == "upkeep"), None)
    dots = script.syllables and first == "explicit"
    if mark := _stress_diacritic(script.alphabet):
        return Marking(nfd(mark.text), mark.slot, mark.of_syllable, dots)
    return Marking(dots=dots)


def _stress_diacritic(alphabet: Alphabet) -> Diacritic | None:
    def means_stress(mark: Diacritic) -> bool:
        declared = [(alphabet.features.declared[feature], value) for feature, value in mark.edit]
        said = " ".join(f"{f.name.text} {f.values[value].text}" for f, value in declared if value)
        return "stress" in said.lower() and "second" not in said.lower()

    marks = alphabet.diacritics
    return marks.get("ˈ") or next(filter(means_stress, marks.values()), None)


def needs_stress(cascade: Cascade, word: str = "") -> bool:
    """Whether an ancestor's own stress could matter: it cannot once a rule has replaced it."""
    mark = marking_of(cascade).stress
    for link in cascade.links:
        if _ASSIGNS_STRESS.match(link.step.text):
            return False
        if re.search(f"{re.escape(mark)}|str|primary", nfd(link.step.text)):
            return True
    return mark in nfd(word)
