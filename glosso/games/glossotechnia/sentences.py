"""Sentences: reading them, glossing them, and composing one for a challenge."""

from __future__ import annotations

import re
from collections.abc import Sequence

from msgspec.structs import replace

from glosso.games.glossotechnia.board import Board, Role, Token
from glosso.games.glossotechnia.state import Challenge, Part
from glosso.games.glossotechnia.words import stem
from glosso.games.kit.data import Data
from glosso.games.kit.refusals import IllegalMove

SENTENCE_LIMIT = 24


class Category(Data):
    abbreviation: str
    example: str
    also: tuple[str, ...] = ()


CATEGORIES = {
    "plural": Category("PL", "more than one", ("plurals", "many")),
    "past": Category("PST", "it has happened", ("preterite",)),
    "object": Category("ACC", "the one it is done to", ("accusative", "direct object")),
    "future": Category("FUT", "it will happen"),
    "negative": Category("NEG", "not", ("not", "negation")),
    "subject": Category("NOM", "the one who does it", ("nominative",)),
}
CASES = ("subject", "object")

ROLE_NAMES: dict[Role, str] = {
    "subject": "subject",
    "subject-modifier": "describes the subject",
    "verb": "verb",
    "verb-modifier": "describes the verb",
    "object": "object",
    "object-modifier": "describes the object",
    "adposition": "in, on, with…",
    "oblique": "place or thing",
    "oblique-modifier": "describes the place",
    "other": "other",
}


class Glossed(Data):
    form: str
    gloss: str
    role: Role


def category_of(name: str) -> str:
    """`Past tense` is `past`, and `accusative` is `object`. Any other name is a category too."""
    plain = re.sub(r"^the | (tense|case|number|marker)$", "", name.casefold())
    for category, known in CATEGORIES.items():
        if plain in (category, known.abbreviation.lower(), *known.also):
            return category
    return name.casefold()


def resolve(board: Board, tokens: Sequence[Token], challenge: Challenge | None) -> list[Token]:
    """Check that the words exist, and give a role to each that has none."""
    if len(tokens) > SENTENCE_LIMIT:
        raise IllegalMove(f"A sentence can have {SENTENCE_LIMIT} words at most.")
    open_parts = _in_order(board, challenge) if challenge else []
    in_use = {affix.id for affix in board.inflections}
    for token in tokens:
        word = stem(board, token.word)
        if not in_use.issuperset(token.inflections):
            raise IllegalMove(f"{word.form} carries an inflection that the language does not use.")
        if len(set(token.inflections)) < len(token.inflections):
            raise IllegalMove(f"{word.form} carries the same inflection twice.")
        if said := [p for p in open_parts if p.role == token.role and word.means(p.concept)]:
            open_parts.remove(said[0])
    resolved = []
    for token in tokens:
        if token.role is None:
            part = next((p for p in open_parts if board.words[token.word].means(p.concept)), None)
            if part:
                open_parts.remove(part)
            token = replace(token, role=part.role if part else "other")
        resolved.append(token)
    return resolved


def gloss(board: Board, tokens: Sequence[Token]) -> list[Glossed]:
    glossed = []
    for token in tokens:
        word = board.words[token.word]
        forms, glosses = [word.form], ["/".join(m.gloss for m in word.meanings).replace(" ", ".")]
        for affix in (board.words[number] for number in token.inflections):
            category = CATEGORIES.get(affix.meanings[0].concept)
            at = 0 if affix.affix == "prefix" else len(forms)
            forms.insert(at, affix.form)
            name = category.abbreviation if category else affix.gloss.upper().replace(" ", ".")
            glosses.insert(at, name)
        glossed.append(Glossed("-".join(forms), "-".join(glosses), token.role or "other"))
    return glossed


def spoken(board: Board, tokens: Sequence[Token]) -> str:
    return " ".join(word.form.replace("-", "") for word in gloss(board, tokens))


def lacking(board: Board, challenge: Challenge) -> list[str]:
    """The concepts of a challenge that the language cannot say yet."""
    negative = board.inflection_for("negative")
    needed = [part.concept for part in challenge.parts if not (negative and part.is_negation)]
    said = {m.concept for word in board.words if not word.affix for m in word.meanings}
    return [concept for concept in dict.fromkeys(needed) if concept not in said]


def compose(board: Board, challenge: Challenge) -> list[Token]:
    """A translation that obeys every card on the table, with the words that there are."""
    negative = board.inflection_for("negative")
    denied = any(part.is_negation for part in challenge.parts)
    tokens = []
    for part in _in_order(board, challenge):
        word = board.word_for(part.concept)
        if word is None or (negative and part.is_negation):
            continue
        marks = [*part.marks, *([part.role] if part.role in CASES else [])]
        marks += ["negative"] if denied and part.role == "verb" else []
        affixes = tuple(affix.id for mark in marks if (affix := board.inflection_for(mark)))
        tokens.append(Token(word.id, affixes, part.role))
    return tokens


def _in_order(board: Board, challenge: Challenge) -> list[Part]:
    """A challenge's parts as the Syntax cards arrange them."""
    by_role: dict[str, list[Part]] = {role: [] for role in ROLE_NAMES}
    for part in challenge.parts:
        by_role[part.role].append(part)
    # Where no card speaks, the world's commonest pattern is more interesting than English.
    chosen = {order.kind: order.main.value for order in board.orders}

    def phrase(head: str) -> list[Part]:
        heads, modifiers = by_role[head], by_role[f"{head}-modifier"]
        return modifiers + heads if chosen.get("modifier") == "modifier-head" else heads + modifiers

    before = chosen.get("adposition") == "prepositions"
    marker, place = by_role["adposition"], phrase("oblique")
    clause = chosen.get("clause", "SOV")
    pieces = [phrase({"S": "subject", "V": "verb", "O": "object"}[letter]) for letter in clause]
    pieces.insert(2 if clause.endswith("V") else 3, marker + place if before else place + marker)
    return [part for piece in pieces for part in piece]
