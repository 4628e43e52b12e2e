"""Turning what a user says about a word into the word's data."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypedDict

import msgspec
from msgspec.structs import replace

from glosso.drawing.sketch import Stroke
from glosso.errors import GlossoError, did_you_mean
from glosso.language import forms, naming
from glosso.language.model import Link, Loan, Sense, Word, checked
from glosso.language.naming import Point, WordName
from glosso.language.state import State

Senses: TypeAlias = "str | Sense | Iterable[str | Sense]"


class Details(TypedDict, total=False):
    after: Point
    part_of_speech: str
    tags: str | Iterable[str]
    notes: str
    fields: Mapping[str, str]
    spelling: str
    picture: str
    drawing: Iterable[Stroke | Mapping[str, Any] | Any]
    defined_using: Iterable[WordName]


class NewWord(msgspec.Struct):
    """A word for `Lexicon.add_many`. Its `id` is kept if no word of the family has had it."""

    form: str
    senses: Senses = ()
    part_of_speech: str = ""
    tags: str | Iterable[str] = ()
    notes: str = ""
    fields: Mapping[str, str] = {}
    spelling: str = ""
    loan: Loan | None = None
    id: str = ""
    picture: str = ""


def as_tuple(items: Any) -> tuple[Any, ...]:
    if isinstance(items, str):
        return (items,)
    return tuple(items) if isinstance(items, tuple | list | Iterable) else (items,)


def senses_of(gloss: Senses) -> tuple[Sense, ...]:
    return tuple([s if type(s) is Sense else Sense(s) for s in as_tuple(gloss) if s != ""])


def _spelling(text: Any) -> str:
    return "" if isinstance(text, str) and not text.strip() else forms.tidy(text)


def detailed(state: State, word: Word, gloss: Senses | None, details: Details) -> Word:
    values: dict[str, Any] = dict(details)
    for name in values.keys() - Details.__annotations__.keys():
        hint = did_you_mean(name, Details.__annotations__) or f'Use fields={{"{name}": …}}.'
        hint = "Give root=, or pin an irregular form." if name == "form" else hint
        raise GlossoError(f"A word has no “{name}” to set.", hint=hint)
    if gloss is not None:
        values["senses"] = senses_of(gloss)
    if "after" in values:
        values["after"] = state.point(values["after"])
    if "tags" in values:
        values["tags"] = as_tuple(values["tags"])
    if "spelling" in values:
        values["spelling"] = _spelling(values["spelling"])
    if isinstance(values.get("fields"), Mapping):
        values["fields"] = dict(values["fields"])
    if "drawing" in values:
        values["drawing"] = as_tuple(values["drawing"] or ())
    if "defined_using" in values:
        sources = dict.fromkeys(naming.ids(state, values.pop("defined_using")))
        kept = [link for link in word.links if link.kind != "defined-using"]
        values["links"] = kept + [Link("defined-using", s) for s in sources if s != word.id]
    return replace(word, **values)


def words_from(state: State, given: Iterable[NewWord | tuple[str, Senses]], at: str) -> list[Word]:
    new = [each if type(each) is NewWord else _new_word(each) for each in given]
    tree, words = state.tree, []
    wished = {each.id for each in new if isinstance(each.id, str)} - tree.rows.keys() - {""}
    tree.reserve(wished)
    for number, each in enumerate(new, 1):
        id_ = each.id if isinstance(each.id, str) and each.id in wished else tree.new_id("w")
        wished.discard(id_)
        try:
            words.append(_word(each, id_, at))
        except GlossoError as error:
            raise GlossoError(error.cause, f"word {number}", error.hint) from None
    return checked_all(words)


def _new_word(given: Any) -> NewWord:
    return NewWord(*given) if isinstance(given, tuple | list) and given else NewWord(given)


def _word(new: NewWord, word_id: str, after: str) -> Word:
    if new.loan is not None and (
        not isinstance(new.loan, Loan) or new.loan.word or new.loan.follows
    ):
        raise GlossoError("Only a Loan from outside the family can be given here.")
    return Word(
        word_id,
        forms.tidy(new.form),
        senses_of(new.senses),
        after,
        new.part_of_speech,
        as_tuple(new.tags),
        new.notes,
        dict(new.fields) if isinstance(new.fields, dict | Mapping) else new.fields,
        loan=new.loan,
        picture=new.picture,
        spelling=new.spelling and _spelling(new.spelling),
    )


def checked_all(words: list[Word]) -> list[Word]:
    """As `checked`, for many at once."""
    try:
        return msgspec.json.decode(msgspec.json.encode(words), type=list[Word])
    except (msgspec.ValidationError, UnicodeError, TypeError, OverflowError):
        for number, word in enumerate(words, 1):
            try:
                checked(word)
            except GlossoError as error:
                place = ", ".join(filter(None, (f"word {number}", error.place.source)))
                raise GlossoError(error.cause, place, error.hint) from None
        raise
