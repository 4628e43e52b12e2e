"""Adding a daughter, removing one, and taking a language out of its family."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from glosso.errors import GlossoError
from glosso.language import phonotactics, sounds, writing
from glosso.language.grammar import inherited
from glosso.language.model import (
    MOST_GENERATIONS,
    START,
    GrammarData,
    LanguageData,
    Paradigm,
    Sentence,
    Word,
    checked,
)
from glosso.language.removal import cut_loose
from glosso.language.state import State, Tree


def checked_name(tree: Tree, name: str, of: State | None) -> str:
    name = checked(LanguageData(name)).name
    if not name.strip() and (of is None or of.parent):
        raise GlossoError("A daughter needs a name.")
    if any(each.head.name == name for each in tree if each is not of):
        raise GlossoError(f"The family already has a language called “{name}”.")
    return name


def add_daughter(parent: State, name: str) -> State:
    if len(parent.line) >= MOST_GENERATIONS:
        raise GlossoError(f"A family may have up to {MOST_GENERATIONS} generations.")
    tree = parent.tree
    data = LanguageData(checked_name(tree, name, None), id=tree.new_id("d"))
    daughter = State(data, tree, parent)
    parent.put_daughters((*parent.daughters, daughter))
    return daughter


def remove_daughter(parent: State, daughter: State) -> None:
    gone = {each.id for each in daughter.branch()}
    freed = {
        each: [
            cut_loose(each, word)
            for word in each.own.values()
            if word.loan and word.loan.word and word.loan.relative in gone
        ]
        for each in parent.tree
        if each.id not in gone
    }
    for each, words in freed.items():
        each.put_words(words)
    parent.put_daughters(each for each in parent.daughters if each is not daughter)


def on_its_own(state: State) -> LanguageData:
    ids = state.all_ids()
    regular = writing.spelling_in(state).write_all(
        state.stream.present[state.rows_of(ids)].tolist()
    )

    def own(word_id: str, spelt: str, by_rule: str) -> Word:
        word = state.words[word_id]
        if word.loan and word.loan.word:
            word = cut_loose(state, word)
        if word_id not in state.own:
            form = state.stream.roots[state.tree.rows[word_id]]
            word = replace(word, form=form, spelling=word.spelling or spelt * (spelt != by_rule))
        return word

    def dated(home: State, item: Any) -> Any:
        old = home is not state and isinstance(item, Sentence | Paradigm)
        return replace(item, after=START) if old else item

    parts: dict[str, Any] = {
        part: tuple(dated(*pair) for pair in inherited(state, part))
        for part in GrammarData.__struct_fields__
    }
    phonology = state.head.phonology
    if state.parent:
        inventory = sounds.inventory_at(state, 0) if sounds.declares_inventory(state) else None
        first = phonotactics.setting_for(
            START, inventory, phonotactics.templates_at(state, 0) or None
        )
        classes = phonotactics.classes_of(state) | first.classes
        first = replace(first, shapes=first.shapes or (), classes=classes)
        if phonotactics.declared_templates(state, len(state.changes)) is None:
            first = replace(first, shapes=(), onsets=())
        phonology = (first, *(setting for setting in phonology if setting.after != START))
    settings = {name: state.setting(name) for name in ("stress", "weights", "spelling", "alphabet")}
    return replace(
        state.head,
        id="",
        symbols=state.symbols,
        phonology=phonology,
        banned=phonotactics.banned_in(state).patterns or None,
        grammar=GrammarData(**parts),
        words=tuple(map(own, ids, writing.of_words(state, ids), regular)),
        **settings,
    )
