"""Why a word does not fit its language: its sounds, syllables, clusters, stress or spelling."""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import lru_cache

from glosso.language import forms, phonotactics, sounds, stress, writing
from glosso.language.state import State
from glosso.phonology import BannedClusters, Cutter, Sound, TemplateError, Templates, cutter
from glosso.phonology.cutting import stress_last, unknown_warning


def of_forms(state: State, spelt: list[str], sure: Set[Sound] = frozenset()) -> list[list[str]]:
    now, by = len(state.changes), cutter(state.symbols)
    spelt = list(map(stress_last, spelt))
    found: list[list[str]] = [[] for _ in spelt]
    if strays := _strays(state, by, spelt, sure):
        for reasons, form in zip(found, spelt, strict=True):
            stray = next((s for s in by.cut(form) if not s.known or s.toneless in strays), None)
            if stray:
                known = f"“{stray}” is not in the inventory."
                reasons.append(known if stray.known else unknown_warning(stray))
    templates, banned = phonotactics.declared_templates(state, now), phonotactics.banned_in(state)
    if templates or banned:
        for reasons, lines in zip(found, _judge(by, templates, banned)(spelt), strict=True):
            reasons += lines.splitlines()
    marked = [at for at, form in enumerate(spelt) if "ˈ" in form]
    regular = stress.regularly_stressed(state, [spelt[at] for at in marked])
    for at, form in zip(marked, regular, strict=True):
        if _stressed(by, form) != _stressed(by, spelt[at]):
            found[at].append(f"The stress is not {stress.rule_of(state)}, as in “{form}”.")
    return found


def of_words(state: State, ids: list[str]) -> list[list[str]]:
    rows = state.rows_of(ids)
    spelt = state.stream.present[rows].tolist()
    found = of_forms(state, spelt, sounds.surely_attested(state, rows))
    rules, alphabet = writing.spelling_in(state), writing.alphabet_in(state)
    if not rules and not alphabet:
        return found
    written = zip(ids, writing.of_words(state, ids), rules.write_all(spelt), strict=True)
    for reasons, (word_id, actual, regular) in zip(found, written, strict=True):
        if rules and state.words[word_id].spelling and actual.casefold() != regular.casefold():
            reasons.append(f"The spelling rules would give “{regular}”.")
        if alphabet and (letter := alphabet.stranger(actual)):
            reasons.append(f"“{letter}” is not in the alphabet.")
    return found


def failures(state: State) -> dict[int, list[str]]:
    """By row, the changes that failed on a word."""

    def make() -> dict[int, list[str]]:
        found: dict[int, list[str]] = {}
        for index, met in enumerate(state.stream.passes):
            for row, cause in met.problems.items():
                if state.stream.lost[row] > index:
                    found.setdefault(row, []).append(f"{state.changes[index].title}: {cause}")
        return found

    return state.cached("failures", make)


def _strays(state: State, by: Cutter, spelt: list[str], sure: Set[Sound]) -> set[Sound]:
    pieces = map(by.piece, set(by.pattern.findall(by.prepare("\n".join(spelt)))))
    used = {piece.toneless for piece in pieces if isinstance(piece, Sound)}
    unknown = {sound for sound in used if not sound.known}
    if not sounds.declares_inventory(state):
        return unknown
    now = len(state.changes)
    if doubtful := used - unknown - sure:
        doubtful -= set(sounds.attested(state, now))
    return unknown | {s for s in doubtful if s not in sounds.inventory_at(state, now)}


@lru_cache(maxsize=8)
def _judge(by: Cutter, templates: Templates | None, banned: BannedClusters) -> forms.Memo:
    def reasons(form: str) -> Iterator[str]:
        word, whole = by.cut(form), forms.kind_of(form) == "word"
        if templates and whole:
            try:
                templates.divide(word)
            except TemplateError as error:
                yield error.cause
        if not banned.allows(word, templates):
            for breach in banned.breaches(word, templates):
                # An affix's edges are not a word's.
                if whole or not {"#", "."} & set(breach.pattern):
                    yield breach.reason

    return forms.Memo(lambda spelt: ["\n".join(dict.fromkeys(reasons(form))) for form in spelt])


def _stressed(by: Cutter, form: str) -> list[int]:
    """How many syllables lie between one stress mark and the next."""
    return [sum(sound.is_syllabic for sound in by.cut(part)) for part in form.split("ˈ")]
