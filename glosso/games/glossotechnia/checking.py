"""Checking a sentence against the Syntax cards, and against a challenge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from glosso.games.glossotechnia.board import Board, Order, Token
from glosso.games.glossotechnia.faces import SYNTAX
from glosso.games.glossotechnia.sentences import CASES, ROLE_NAMES
from glosso.games.glossotechnia.state import Challenge
from glosso.wording import listed

_MARKS = ("plural", "past", "future", "negative")


def syntax_faults(board: Board, tokens: Sequence[Token]) -> list[str]:
    """Where a sentence breaks the cards on the table. It needs no challenge, and betrays none."""
    roles = [token.role or "other" for token in tokens]
    faults = [_order_fault(order, roles) for order in board.orders]
    for token in tokens:
        form, carried = board.words[token.word].form, _carried(board, token)
        for case in CASES:
            affix = board.inflection_for(case)
            if affix and token.role == case and case not in carried:
                faults.append(f"{form} is the {case}, so it needs {affix.written}.")
            if affix and token.role != case and case in carried:
                faults.append(f"{form} is not the {case}, so it cannot take {affix.written}.")
    return [fault for fault in faults if fault]


def _order_fault(order: Order, roles: Sequence[str]) -> str:
    allowed = [laid.value for laid in (order.main, order.second) if laid]
    if any(_obeys(value, roles) for value in allowed):
        return ""
    names = listed([SYNTAX[value][1] for value in allowed], "or")
    if order.kind == "clause":
        spelt = {"S": "Subject", "V": "Verb", "O": "Object"}
        said = " ".join(spelt[letter] for letter in _clause(roles))
        return f"The order must be {names}; this is {said}."
    what = "A describing word" if order.kind == "modifier" else "“In”, “on” or “with”"
    if order.second:
        return f"The table says {names}: keep to one of them throughout."
    side = "after" if order.main.value in ("head-modifier", "postpositions") else "before"
    return f"The table says {names}. {what} goes right {side} its own word."


def _clause(roles: Sequence[str]) -> list[str]:
    """The subject, verb and object in the order said. One that is torn apart appears twice."""
    letters = {"subject": "S", "verb": "V", "object": "O"}
    found = (letters.get(role.removesuffix("-modifier")) for role in roles)
    return [letter for letter, _ in groupby(letter for letter in found if letter)]


def _obeys(value: str, roles: Sequence[str]) -> bool:
    kind = SYNTAX[value][0]
    if kind == "clause":
        said = _clause(roles)
        return said == [letter for letter in value if letter in said]
    step = -1 if value in ("head-modifier", "postpositions") else 1
    said = [role for role in roles if role != "other"][::step]
    for at, role in enumerate(said):
        if kind == "modifier" and role.endswith("-modifier"):
            head, between = role.removesuffix("-modifier"), role
        elif kind == "adposition" and role == "adposition":
            head, between = "oblique", "oblique-modifier"
        else:
            continue
        if head in said and next((r for r in said[at + 1 :] if r != between), None) != head:
            return False
    return True


def omissions(board: Board, tokens: Sequence[Token], challenge: Challenge) -> list[str]:
    """What a sentence does not say of its challenge, or says wrongly."""
    return list(_omissions(board, list(tokens), challenge))


def _omissions(board: Board, unused: list[Token], challenge: Challenge) -> Iterator[str]:
    negated = any(t.role == "verb" and "negative" in _carried(board, t) for t in unused)
    denied = any(part.is_negation for part in challenge.parts)
    for at, part in enumerate(challenge.parts):
        meant = [token for token in unused if board.words[token.word].means(part.concept)]
        # A word of several meanings is saved for a later part that may need it.
        later = [other.concept for other in challenge.parts[at + 1 :] if other.role == part.role]
        token = min(
            (token for token in meant if token.role == part.role),
            key=lambda token: sum(map(board.words[token.word].means, later)),
            default=None,
        )
        if token is None:
            if not (negated and part.is_negation):
                yield (
                    f"“{part.concept}” has the wrong role: on the card, {ROLE_NAMES[part.role]}."
                    if meant
                    else f"Nothing here means “{part.concept}”."
                )
            continue
        unused.remove(token)
        form, carried = board.words[token.word].form, _carried(board, token)
        for mark in _MARKS:
            affix = board.inflection_for(mark)
            if affix and mark in part.marks and mark not in carried:
                yield f"“{part.concept}” is {mark} on the card, so {form} needs {affix.written}."
            wanted = mark in part.marks or (mark == "negative" and denied and part.role == "verb")
            if affix and mark in carried and not wanted:
                yield f"“{part.concept}” is not {mark} on the card, so drop {affix.written}."
    if not denied and any(board.words[token.word].means("not") for token in unused):
        yield "This says “not”, and the card does not."


def _carried(board: Board, token: Token) -> set[str]:
    return {board.words[number].meanings[0].concept for number in token.inflections}
