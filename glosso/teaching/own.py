"""Exercises made from a lecturer's own forms."""

from __future__ import annotations

from typing import Any, Literal

import msgspec

from glosso.analysis.progress import unwatched
from glosso.errors import GlossoError, Place
from glosso.teaching.dice import Dice
from glosso.teaching.evidence import telling
from glosso.teaching.exercise import MEANING, Exercise, Row
from glosso.teaching.forms import as_meant, same
from glosso.teaching.kinds.ancestor import withheld
from glosso.teaching.kinds.order import jumbled, witnesses
from glosso.teaching.kinds.rule import StateRule
from glosso.teaching.running import parsed, run
from glosso.teaching.sheets import Sheet

_MOST_SHOWN, _MOST_EXAMPLES, _MOST_ORDERED, _MOST_LEARNT = 20, 14, 8, 8


class Own(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each row has a form for each language, and then a meaning."""

    kind: Literal["rule", "order", "ancestor"]
    languages: Row
    rows: tuple[Row, ...]
    rules: str = ""
    exceptions: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        width = len(self.languages)
        if width < 2 or not self.rows or (self.kind != "ancestor" and width > 2):
            raise ValueError("The forms do not suit this kind of exercise")
        if any(len(row) != width + 1 or not all(row[:width]) for row in self.rows):
            raise ValueError("A row lacks a form or a meaning")

    @property
    def title(self) -> str:
        if self.kind == "ancestor":
            return f"Reconstruct {self.languages[0]}"
        return f"From {self.languages[0]} to {self.languages[1]}"

    def make(self, dice: Dice) -> Exercise:
        """Each student gets the rows in another order, and from a long sheet, other rows."""
        width = len(self.languages) + any(row[-1] for row in self.rows)
        rows = [row[:width] for row in dice.shuffled(self.rows)]
        details: dict[str, Any] = {
            "title": self.title,
            "columns": (*self.languages, MEANING)[:width],
        }
        if self.kind == "ancestor":
            return self._reconstruction(rows, details)
        regular = [row for row in rows if row[0] not in self.exceptions]
        odd = [row for row in rows if row[0] in self.exceptions][:4]
        shown = [regular[at] for at in telling(regular, _MOST_SHOWN - len(odd))]
        aside = " Forms marked † are exceptions, which you need not explain." * bool(odd)
        details["exceptions"] = tuple(row[0] for row in odd)
        # Stress counts where the later forms have it and the earlier ones do not.
        stressed = ["ˈ" in "".join(row[at] for row in rows) for at in (0, 1)]
        details["marks"] = "ˈ" * (stressed == [False, True] and "stress" in self.rules)
        if self.kind == "rule":
            prompt = f"Write the sound changes that turn each earlier form into the later.{aside}"
            return StateRule(prompt=prompt, rows=(*shown, *odd), key=self.rules, **details)
        history = [rule.place.text.partition(";")[0].strip() for rule in parsed(self.rules).rules]
        history = [line for line in dict.fromkeys(history) if not line.startswith("syllables")]
        lines = (line.partition(";")[0].strip() for line in self.rules.splitlines())
        given = tuple(line for line in lines if line and line not in history)
        if not 2 <= len(history) <= _MOST_ORDERED:
            raise GlossoError(f"Give from 2 to {_MOST_ORDERED} rules to be put in order.")
        setup = "\n".join(given)
        crucial = {some[0] for some in witnesses(history, [r[0] for r in regular], setup) if some}
        shown += [row for row in regular if row[0] in crucial and row not in shown]
        prompt = f"In what order did these changes happen?{aside}"
        details |= {"prompt": prompt, "given": given, "setup": setup, "rows": (*shown, *odd)}
        if (exercise := jumbled(dice, history, **details)) is None:
            raise GlossoError("These forms come out the same in any order of the rules.")
        return exercise

    def _reconstruction(self, rows: list[Row], details: dict[str, Any]) -> Exercise:
        prompt = "Work out from the examples what the missing words were."
        exercise = withheld(rows, len(self.languages), _MOST_EXAMPLES, prompt=prompt, **details)
        if exercise is None:
            cause = "No ancestor can be worked out from the other rows."
            raise GlossoError(cause, hint="Add rows, so that each correspondence occurs twice.")
        return exercise


def from_sheet(sheet: Sheet, kind: str | None, rules: str) -> Own:
    """The exercise, once it is known to have an answer."""
    wide = len(sheet.languages) > 2
    kind = kind or ("ancestor" if wide else "rule")
    if kind not in ("rule", "order", "ancestor"):
        hint = "The kinds are rule, order and ancestor."
        raise GlossoError(f"A spreadsheet cannot make an exercise of the kind “{kind}”.", hint=hint)
    if wide and kind != "ancestor":
        cause = f"There are forms under {', '.join(sheet.languages)}, and rules need two columns."
        raise GlossoError(cause, sheet.source)
    if kind == "ancestor" and rules.strip():
        raise GlossoError(
            "A reconstruction is judged by the sheet’s ancestors, and takes no rules."
        )
    notes, exceptions = list(sheet.notes), list[str]()
    if kind != "ancestor":
        _refuse_two_outcomes(sheet)
        if not rules.strip():
            rules = _learnt(sheet, kind)
            notes.append("Glosso worked out the key from the forms. Read it before you set this.")
        rules = as_meant(rules.strip(), (form for row in sheet.rows for form in row[:2]))
        results = run(rules, [row[0] for row in sheet.rows])
        missed = [(row, got) for row, got in zip(sheet.rows, results, strict=True)]
        missed = [(row, got) for row, got in missed if not same(row[1], got)]
        shown = [f"{row[0]} gives {got}, not {row[1]}" for row, got in missed]
        if 3 * len(missed) > len(sheet.rows):
            cause = f"The rules miss {len(missed)} of {len(sheet.rows)} forms: {shown[0]}."
            raise GlossoError(cause, sheet.source, "Mend the rules, or take those rows out.")
        exceptions = [row[0] for row, _ in missed]
        if all(same(row[0], row[1]) for row in sheet.rows if row[0] not in exceptions):
            raise GlossoError("The forms show no regular change.", sheet.source)
        notes += [f"An exception, shown but not judged: {each}." for each in shown]
    fields = (kind, sheet.languages, sheet.rows, rules, tuple(exceptions), tuple(notes))
    own = Own(*fields)  # type: ignore[arg-type]  # The kind was checked above.
    own.make(Dice())
    return own


def _refuse_two_outcomes(sheet: Sheet) -> None:
    outcomes: dict[str, str] = {}
    for number, (old, new, _) in zip(sheet.numbers, sheet.rows, strict=True):
        if not same(other := outcomes.setdefault(old, new), new):
            cause = f"{old} gives both {other} and {new}, which no rule can do."
            raise GlossoError(cause, Place(f"{sheet.source}, row {number}"))


def _learnt(sheet: Sheet, kind: str) -> str:
    from glosso.analysis.learning import learn

    if kind == "order":
        raise GlossoError("Give the rules, in their right order.")
    pairs = [(row[0], row[1]) for row in sheet.rows]
    learnt = learn(pairs, max_rules=_MOST_LEARNT, progress=unwatched)
    if not learnt.rules or 3 * len(learnt.exceptions) > len(pairs):
        cause = "Glosso found no few rules that give most of these forms."
        raise GlossoError(cause, sheet.source, "Give the rules yourself.")
    lines = (line.partition(";")[0].strip() for line in learnt.text.splitlines())
    return "\n".join(filter(None, lines))
