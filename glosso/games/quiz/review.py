"""Reading cards as a quiz editor would: for slips, repeats and giveaways."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

from glosso.games.quiz.cards import Card
from glosso.games.quiz.judging import as_typed
from glosso.games.quiz.problems import Report, Row
from glosso.wording import quoted

_LONGEST = {"question": 800, "answer": 300, "note": 800, "hint": 400}
_LONGEST_PERFORMANCE = 1500
_MOST_OPTIONS = 8


def review(cards: Sequence[tuple[Row, Card]], report: Report) -> None:
    seen: dict[tuple[str, ...], Row] = {}
    for row, card in cards:
        for cause in _faults(card):
            report.fault(row, cause)
        for cause in _doubts(card):
            report.warn(row, cause)
        first = seen.setdefault(_identity(card), row)
        if first is not row and card.question + card.answer:
            where = f"row {first.number}" if first.source == row.source else str(first)
            report.fault(row, f"It asks the same as {where}.")


def _identity(card: Card) -> tuple[str, ...]:
    """Many cards may say “Which is the odd one out?”, or “Spell the word”."""
    stands_alone = card.kind in ("open", "roleplay") and card.question
    return _plain(card.question), card.picture, "" if stands_alone else _plain(card.answer)


def _faults(card: Card) -> Iterator[str]:
    for column, longest in _LONGEST.items():
        text, most = getattr(card, column), longest
        if card.kind == "roleplay":
            most = _LONGEST_PERFORMANCE
        if len(text) > most:
            yield f"The {column} has {len(text):,} characters; a card has room for {most:,}."
    lists = (*card.accept, *card.wrong, *card.forbidden)
    if any(len(item) > _LONGEST["answer"] for item in lists):
        yield f"An item of a list is longer than {_LONGEST['answer']} characters."
    everything = " ".join((card.question, card.answer, card.note, card.hint, *lists))
    if odd := re.search("[\0-\x1f\x7f-\x9f\ufffd]", everything):
        yield f"It holds U+{ord(odd[0]):04X}, which cannot be shown."
    if len(card.wrong) >= _MOST_OPTIONS:
        yield f"It has {len(card.wrong) + 1} options; a card has room for {_MOST_OPTIONS}."
    right, wrong = list(map(as_typed, (card.answer, *card.accept))), list(map(as_typed, card.wrong))
    for at, option in enumerate(wrong):
        if option in right:
            yield f"{quoted(option)} is listed as both right and wrong."
        elif option in wrong[:at]:
            yield f"The wrong option {quoted(option)} is listed twice."
    if card.kind in ("spelling", "definition") and _shows_answer(card):
        yield f"The word {quoted(card.answer)} is in the question or hint, which the player sees."
    if card.picture and not _is_emoji(card.picture):
        yield f"The picture {quoted(card.picture)} is not one to three emoji."


def _doubts(card: Card) -> Iterator[str]:
    # “Pick out the adjective in …” shows its wrong answers as well.
    is_a_pick = any(_holds(card.question, option) for option in card.wrong)
    asks = card.kind in ("open", "choice") and len(card.answer) > 3
    if asks and _shows_answer(card) and not is_a_pick:
        yield f"The answer {quoted(card.answer)} is in the question or hint."
    longest = max(map(len, card.wrong), default=0)
    if asks and longest and len(card.answer) > max(2 * longest, longest + 10):
        yield "The answer is over twice as long as any wrong option, which gives it away."
    if card.kind == "open" and "|" in card.answer:
        yield "The answer holds a |. Put other right answers under Accept."
    for column in ("accept", "wrong", "forbidden"):
        items = getattr(card, column)
        if (
            len(items) == 1
            and re.search(r"\w[,;] *\w", items[0])
            and not re.search("[,;]", card.answer)
        ):
            yield f"{quoted(items[0])} under {column.title()} is one item. Part several with |."


def _shows_answer(card: Card) -> bool:
    return _holds(f"{card.question} {card.hint}", card.answer)


def _holds(text: str, word: str) -> bool:
    text, word = _plain(text), _plain(word)
    if not word or word not in text:
        return False
    return bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text))


def _plain(text: str) -> str:
    return as_typed(text).replace("*", "").lower()


def _is_emoji(text: str) -> bool:
    letters = any(unicodedata.category(character) in ("Ll", "Lu", "Lo") for character in text)
    return not text.isascii() and not letters and len(text) <= 24 and len(text.split()) <= 3
