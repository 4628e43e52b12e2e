"""The ancestors that several daughters' words have in common."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from glosso.analysis.alignment import Column, aligned, unlikeness
from glosso.analysis.backwards.forwards import Descent
from glosso.analysis.backwards.parent import parent_of
from glosso.analysis.backwards.search import Ancestors, Search, check_descent
from glosso.analysis.cascade import Rules, cascade_of
from glosso.analysis.comparative import Correspondences, compared, tallied
from glosso.analysis.inputs import Declared, Sounds, inventory_of, tags_of, text_of
from glosso.analysis.progress import Progress, watching, within
from glosso.errors import GlossoError, did_you_mean
from glosso.language import Language
from glosso.phonology import Sound, Templates, cutter
from glosso.wording import listed

# A sound's place in the ancestor, and how many places after that it was inserted.
_Origin = tuple[int, int]


@dataclass(frozen=True, repr=False)
class Reconstruction(Ancestors):
    """The words are lined up by how they descend from the first ancestor, if there is one."""

    correspondences: Correspondences

    @property
    def alignment(self) -> dict[str, tuple[str, ...]]:
        return self.correspondences.alignments[0].rows


def reconstruct(
    reflexes: Mapping[str, str],
    rules: Mapping[str, Rules] | Language,
    inventory: Sounds | Language | None = None,
    templates: Templates | str | None = None,
    *,
    tags: Iterable[str] | str = (),
    limit: int = 200,
    progress: Progress | None = None,
) -> Reconstruction:
    """The ancestors that give every daughter's word. `rules` has each one's, or is their parent."""
    if not isinstance(reflexes, Mapping) or not reflexes:
        raise GlossoError("Give each daughter's word.", hint='For example: {"East": "t͡ʃino"}.')
    home, tags = None, tags_of(tags)
    if isinstance(rules, Language):
        home, rules = rules, {name: rules.family[name] for name in reflexes}
        inventory = home if inventory is None else inventory
    elif not isinstance(rules, Mapping):
        raise GlossoError("Give each daughter's rules by its name, or the parent language.")
    symbols = inventory_of(inventory).symbols if inventory is not None else {}
    descents = {}
    for name, form in reflexes.items():
        if name not in rules:
            raise GlossoError(f"There are no rules for {name}.", hint=did_you_mean(name, rules))
        if home is not None and isinstance(daughter := rules[name], Language):
            check_descent(daughter, home)
        descents[name] = Descent(text_of(form), cascade_of(rules[name], symbols, home))
        symbols = descents[name].cascade.symbols | symbols
    source = inventory if isinstance(inventory, Language) else home
    parent = parent_of(list(descents.values()), source, inventory, templates, is_parent=True)
    found = Search(list(descents.values()), parent, tags, limit).run(progress)

    note = found.note
    if found.complete and not found.forms and len(descents) > 1:
        note, odd = "No ancestor fits them all.", []
        with watching(progress) as watch:
            for name in descents if len(descents) > 2 else ():
                rest = [each for other, each in descents.items() if other != name]
                without = Search(rest, parent, tags, 1).run(within(watch.report, 1, 1))
                odd += [f"*{form} fits all but {name}" for form in without]
                if without.stopped:
                    break
        note += f" But {listed(odd)}." if odd else ""
    words = {name: each.word for name, each in descents.items()}
    if found.forms:
        table = _by_descent(found.forms[0], list(descents.values()), tags, symbols)
        lined_up = tallied(tuple(words), [("", words)], [table])
    else:
        lined_up = compared(tuple(words), [("", words)], symbols, lambda *_: None)
    shown = " : ".join(words.values())
    return Reconstruction(shown, found.forms, found.complete, found.stopped, note, lined_up)


def _by_descent(
    ancestor: str, descents: list[Descent], tags: frozenset[str], symbols: Declared
) -> list[Column]:
    cut, rows = cutter(symbols).cut, []
    for word, cascade in descents:
        sounds = cut(ancestor).sounds
        origins = [(at, 0) for at in range(len(sounds))]
        for text in (*map(str, filter(None, cascade.trace(ancestor, tags))), word):
            old, sounds = sounds, cut(text).sounds
            origins = origins if old == sounds else _carried(origins, old, sounds)
        rows.append(dict(zip(origins, sounds, strict=True)))
    return [tuple(row.get(origin) for row in rows) for origin in sorted(set().union(*rows))]


def _carried(
    origins: list[_Origin], old: tuple[Sound, ...], new: tuple[Sound, ...]
) -> list[_Origin]:
    carried, source, last = list[_Origin](), iter(origins), (-1, 0)
    for before, after in aligned(old, new, unlikeness)[1]:
        following = last[0], last[1] + 1
        last = max(next(source), following) if before else following
        carried += [last] if after else []
    return carried
