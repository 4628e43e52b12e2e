"""What may surprise someone about a stage's result, each with a way to put it right."""

from __future__ import annotations

import re
from collections.abc import Iterator

from glosso.language import Language
from glosso.table.device import Json
from glosso.widgets.workbench.answers import point_before
from glosso.wording import counted, listed

UNMARKING = "stress-marks-and-syllable-breaks:\n    {ˈ, ˌ, \\.} => *"

_MARKS = "ˈˌ."
_SYLLABLES = re.compile(r"^\s*[Ss]yllables\s*:", re.MULTILINE)
_MOST_RETRIED = 50


def advice(language: Language, change: str) -> list[Json]:
    return [
        *_marked(language, change),
        *_deromanized(language, change),
        *_unspelt(language, change),
    ]


def _marked(language: Language, change: str) -> Iterator[Json]:
    """A rule file that was written for a bare word list takes ˈ and . for sounds."""
    stage = language.history[change]
    if stage.notation == "textbook" or stage.off or stage.rules == UNMARKING:
        return
    named = {*stage.rules} - {"."} | ({"."} if _SYLLABLES.search(stage.rules) else set())
    before, strange = point_before(language, change), set(_MARKS) - named
    forms = [entry.form_at(before) or "" for entry in language.lexicon]
    if any(not strange.isdisjoint(form) for form in forms) or _fail_by_marks(language, change):
        marked = counted(sum(form != _bare(form) for form in forms), "word")
        yield {
            "cause": f"These rules do not expect the stress marks or syllable breaks in {marked}.",
            "fix": {"title": "Take them out first", "unmark": True},
        }


def _fail_by_marks(language: Language, change: str) -> bool:
    history = language.history
    failed = history.effect(change).failed[:_MOST_RETRIED]
    forms = [history.input(change, each.entry) or "" for each in failed]
    bare = [_bare(form) for form in forms if form != _bare(form)]
    return bool(bare) and len(history.sound_changes(change).derive(bare).failures) < len(bare)


def _bare(form: str) -> str:
    return form.translate(dict.fromkeys(map(ord, _MARKS)))


def _deromanized(language: Language, change: str) -> Iterator[Json]:
    """A Lexurgy file may expect words as they are spelt, and a language gives it their sounds."""
    if not (language.parent or language).spelling:
        return
    for rule in language.history.rules(change):
        if rule.name.strip("<>").lower() == "deromanizer" and rule.touched:
            yield {
                "line": rule.line,
                "cause": "The deromanizer gets the words' sounds, not their spelling, and alters"
                f" {rule.touched:,} of them.",
                "fix": {"title": "Switch it off", "rule": rule.number},
            }


def _unspelt(language: Language, change: str) -> Iterator[Json]:
    """A new sound that the spelling rules pass over is written in IPA."""
    if not language.spelling or language._romanized:
        return
    gained = [each for each in language.history.effect(change).gained if each in language.inventory]
    letters = {letter for sound in map(str, gained) for letter in sound if not letter.isascii()}
    raw = [sound for sound in map(str, gained) if letters & set(language.spell(sound)) & set(sound)]
    if raw:
        yield {
            "cause": f"No spelling rule covers the new {listed(raw[:8])}.",
            "fix": {"title": "Go to Spelling", "part": "Spelling"},
        }
