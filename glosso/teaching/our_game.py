"""Exercises about the language of a game that the student played."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta

from glosso.errors import GlossoError
from glosso.language import Language
from glosso.teaching import centuries
from glosso.teaching.dice import Dice
from glosso.teaching.evidence import telling
from glosso.teaching.exercise import BLANK, MEANING, Exercise, Row
from glosso.teaching.forms import same
from glosso.teaching.kinds.ancestor import Reconstruct
from glosso.teaching.kinds.blanks import FillBlanks
from glosso.teaching.kinds.rule import StateRule
from glosso.teaching.listing import unseen_words
from glosso.teaching.running import Runaway, patiently, run

LESSON = 5
IDS = tuple(f"lesson {LESSON}/{name}" for name in ("rule", "forwards", "backwards", "latecomers"))
_MOST_CHANGES, _MOST_WORDS, _LONGEST = 40, 120, 40

Short = Annotated[str, Meta(min_length=1, max_length=_LONGEST)]


class Coined(msgspec.Struct, frozen=True, array_like=True):
    """A word as it was coined, after `era` changes."""

    form: Short
    meaning: Annotated[str, Meta(max_length=_LONGEST)]
    era: Annotated[int, Meta(ge=0, le=_MOST_CHANGES)]


class Played(msgspec.Struct, frozen=True, omit_defaults=True):
    """As much of a game as its exercises need. It goes into the answer file, to be marked."""

    changes: Annotated[
        tuple[Annotated[str, Meta(max_length=500)], ...], Meta(max_length=_MOST_CHANGES)
    ]
    words: Annotated[tuple[Coined, ...], Meta(max_length=_MOST_WORDS)]
    aged: bool = False
    """Whether Glosso added the last changes, because the game's own left no trace."""


class Unchanged(GlossoError):
    """The words are as they were coined, so there is no history to recover."""


def for_study(language: Language) -> tuple[Language, Played]:
    """The language and its game; or if no change left a trace, the same some centuries later."""
    try:
        exercises(game := played(language))
    except Unchanged:
        language = centuries.later(language)
        exercises(game := msgspec.structs.replace(played(language), aged=True))
    return language, game


def played(language: Language) -> Played:
    history = list(language.history)[:_MOST_CHANGES]
    eras = {"start": 0} | {change.id: at for at, change in enumerate(history, 1)}
    words = [
        Coined(form, entry.gloss[:_LONGEST].strip(BLANK), eras[entry.after])
        for entry in language.lexicon
        if entry.after in eras and 0 < len(form := entry.root.strip("-=")) <= _LONGEST
    ]
    changes = ("" if change.off else "\n".join(change.lines) for change in history)
    game = Played(tuple(changes), tuple(words[:_MOST_WORDS]))
    try:
        return msgspec.convert(msgspec.to_builtins(game), Played)
    except msgspec.ValidationError:
        raise GlossoError("Its sound changes are longer than a game’s.") from None


@lru_cache(maxsize=64)
def exercises(game: Played) -> tuple[Exercise, ...]:
    """One for each of `IDS`."""
    try:
        with patiently():
            made = _exercises(game)
    except Runaway:
        raise GlossoError("Its sound changes take too long to run.") from None
    return tuple(msgspec.structs.replace(e, id=id_) for e, id_ in zip(made, IDS, strict=True))


def _exercises(game: Played) -> list[Exercise]:
    forms, meanings = [word.form for word in game.words], [word.meaning for word in game.words]
    steps = []
    for era, rules in enumerate(game.changes):
        known = [at for at, word in enumerate(game.words) if word.era <= era]
        rows = []
        for at, new in zip(known, run(rules, [forms[at] for at in known]), strict=True):
            rows.append((forms[at], new or forms[at], meanings[at]))
            forms[at] = rows[-1][1]
        steps.append((sum(not same(*row[:2]) for row in rows), rules, rows))
    if not any(count for count, *_ in steps):
        raise Unchanged("No sound change touched a word in it.")
    # The best puzzle is a change with a setting that touched several words.
    _, rules, rows = max(steps, key=lambda step: (min(step[0], 2), "/" in step[1], step[0]))
    history = "\n".join(game.changes)
    given = tuple(f"{at}.  {line}" for at, line in enumerate(filter(None, history.split("\n")), 1))
    unseen = Dice(history).shuffled(unseen_words([word.form for word in game.words]))
    spare = [word.form for word in game.words]
    trials = list(zip([*unseen, *spare], run(history, [*unseen, *spare]), strict=True))
    trials = sorted(((a, b) for a, b in dict(trials).items() if b), key=lambda t: same(*t))
    return [
        StateRule(
            title="Centuries later" if game.aged else "One of your own changes",
            prompt="No sound change left a trace in your game, so Glosso has let time go on. Here"
            " are your words just before and just after one change. Write its rule."
            if game.aged
            else "Here are your words just before and just after one card was played."
            " Without looking back at the game, write its rule.",
            columns=("Before", "After", MEANING),
            rows=tuple(rows[at] for at in telling(rows, 14)),
            hint="Which sound changed? If it stayed in any word, what is different there?",
            key=rules,
            moral="The change touched every word that it could, whatever the word meant. Real"
            " sound change is regular in the same way, which is why it can be traced.",
        ),
        FillBlanks(
            title="Forwards",
            prompt="Suppose that these had been words from the very start. Put each through all"
            " your changes, in order. What would it be now?",
            given=given,
            after="rule",
            columns=("At the start", "Now"),
            rows=tuple((old, BLANK) for old, _ in trials[:3]),
            hint="Write the word out again after each change. A change sees only the latest form.",
            key="\n".join(new for _, new in trials[:3]),
            moral="Forwards there is only ever one answer.",
        ),
        _backwards(trials[3:6] or trials[:3], history, given),
        _latecomers(game, forms, given),
    ]


def _backwards(trials: Sequence[tuple[str, str]], history: str, given: Row) -> Exercise:
    return Reconstruct(
        title="Backwards",
        prompt="You want these words in the language now. What could you have coined at the start,"
        " so that your changes would make them?",
        given=given,
        after="rule",
        columns=("At the start", "your language"),
        rows=tuple((BLANK, new) for _, new in trials),
        daughters=(history,),
        hint="Undo the last change first. Then run your guess forwards to check it.",
        key="\n".join(old for old, _ in trials),
        moral="Backwards there is often more than one answer, and one language cannot say which"
        " is true. That is why the comparative method needs sisters.",
    )


def _latecomers(game: Played, now: list[str], given: Row) -> Exercise:
    """Whether words went through every change: those coined late are the game's exceptions."""
    regular = run("\n".join(game.changes), [word.form for word in game.words])
    rows: dict[bool, list[Row]] = {True: [], False: []}
    for word, form, expected in zip(game.words, now, regular, strict=True):
        escaped = bool(expected) and not same(form, expected)
        if escaped or not same(form, word.form):
            rows[escaped].append((word.form, form, word.meaning, "after" if escaped else "before"))
    chosen = Dice(*now).shuffled([*rows[True][:3], *rows[False][:3]])
    if not chosen:
        raise Unchanged("Its sound changes undid each other.")
    return FillBlanks(
        title="Dating words",
        after="rule",
        prompt="A word that came after a change escaped it. Did each of these come “before” every"
        " change that could touch it, or “after” one of them?",
        given=given,
        columns=("As coined", "Now", MEANING, "Before or after"),
        rows=tuple((*row[:3], BLANK) for row in chosen),
        hint="Put the word, as coined, through all the changes. Do you get what it is now?",
        key="\n".join(row[3] for row in chosen),
        letters="",
        also={"before": ["b"], "after": ["a"]},
        moral="Loans are dated in just this way. English took “chief” from French before French"
        " t͡ʃ became ʃ, and “chef”, the same word, after.",
    )
