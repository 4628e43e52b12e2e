"""What the front end asks while a move is being prepared. Answers come from the view alone."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from glosso.games.glossotechnia.board import Token
from glosso.games.glossotechnia.checking import omissions, syntax_faults
from glosso.games.glossotechnia.concepts import concept_of
from glosso.games.glossotechnia.effects import EFFECTS
from glosso.games.glossotechnia.effects.form import Field, Option
from glosso.games.glossotechnia.faces import hint_for, sound_hints
from glosso.games.glossotechnia.naming import names_for
from glosso.games.glossotechnia.present import present_board, present_sentence
from glosso.games.glossotechnia.preview import altered, is_misfit, new_homophones, preview
from glosso.games.glossotechnia.sentences import compose, lacking, resolve
from glosso.games.glossotechnia.state import Target
from glosso.games.glossotechnia.view import View
from glosso.games.glossotechnia.words import read_sounds, read_word, suggest
from glosso.games.kit.data import Json, Tagged
from glosso.games.kit.refusals import IllegalMove

T = TypeVar("T")


class PreviewCard(Tagged):
    card: int
    choice: dict[str, str] = {}  # noqa: RUF012 (msgspec copies an empty default)


class CheckWord(Tagged):
    form: str
    meaning: str = ""


class SuggestWords(Tagged):
    seed: int = 0


class SuggestNames(Tagged):
    seed: int = 0


class CheckSentence(Tagged):
    """With no tokens at all, a correct sentence is composed."""

    target: Target
    tokens: tuple[Token, ...] | None = None


class ShowDrawing(Tagged):
    word: int


class ShowStage(Tagged):
    stage: int


Question = (
    PreviewCard | CheckWord | SuggestWords | SuggestNames | CheckSentence | ShowDrawing | ShowStage
)


def answer(view: View, question: Question) -> object:
    match question:
        case PreviewCard():
            return _preview_card(view, question)
        case CheckWord():
            return _check_word(view, question)
        case SuggestWords(seed):
            return suggest(view.board, 5, Random(seed))
        case SuggestNames(seed):
            return names_for(view.board, Random(seed))
        case CheckSentence():
            return _check_sentence(view, question)
        case ShowDrawing(word):
            return _nth(view.board.words, word, "word").drawing
        case ShowStage(number):
            stage = _nth(view.growth, number, "stage")
            return {"line": stage.line, "board": present_board(stage.board)}


def _nth(items: Sequence[T], number: int, noun: str) -> T:
    if not 0 <= number < len(items):
        raise IllegalMove(f"There is no {noun} number {number}.")
    return items[number]


def _preview_card(view: View, question: PreviewCard) -> Json:
    hand = {held.card.id: held.card for held in view.secrets.hand} if view.secrets else {}
    if question.card not in hand:
        raise IllegalMove("That card is not in your hand.")
    card, board = hand[question.card], view.board
    if card.kind not in EFFECTS:
        return {"fields": [], "ready": True}
    seen = preview(board, card, question.choice)
    answer: Json = {
        "fields": [_field(field) for field in seen.fields],
        "problem": seen.problem,
        "ready": seen.after is not None,
    }
    if (after := seen.after) is None:
        return answer
    return answer | {
        "story": seen.story,
        "rules": [change.rules for change in after.changes[len(board.changes) :]],
        "altered": [
            {
                "before": old.written,
                "after": new.written,
                "gloss": new.gloss,
                "misfit": is_misfit(after, new),
            }
            for old, new in altered(board, after)
        ],
        "homophones": [
            {"form": words[0].written, "glosses": [word.gloss for word in words]}
            for words in new_homophones(board, after)
        ],
    }


def _field(field: Field) -> Json:
    def option(offered: Option) -> Json:
        known = field.look == "sounds" and offered.value in sound_hints()
        note = offered.note or (hint_for(offered.value).example if known else "")
        return {
            "value": offered.value,
            "label": offered.label or offered.value,
            "note": note,
            "precedent": offered.precedent,
        }

    return {
        "name": field.name,
        "question": field.question,
        "look": field.look,
        "typed": field.typed,
        "most": field.most,
        "options": [option(offered) for offered in field.options],
    }


def _check_word(view: View, question: CheckWord) -> Json:
    board, concept = view.board, concept_of(question.meaning)
    synonym = board.word_for(concept)
    challenges = [view.challenge(target) for target in view.targets]
    answer: Json = {
        "synonym": synonym.form if synonym else "",
        "completes": any(c and set(lacking(board, c)) <= {concept} for c in challenges),
    }
    if not question.form.strip():
        return answer
    try:
        answer["form"] = read_sounds(board, question.form, "The word")
        answer["form"] = form = read_word(board, question.form)
    except IllegalMove as refusal:
        return answer | {"problem": str(refusal)}
    return answer | {
        "syllables": ["".join(s.ipa for s in part) for part in board.templates.divide(form)],
        "homophones": [word.gloss for word in board.stems if word.form == form],
    }


def _check_sentence(view: View, question: CheckSentence) -> Json:
    board, challenge = view.board, view.challenge(question.target)
    if question.tokens is None:
        tokens = compose(board, challenge) if challenge else []
    else:
        tokens = resolve(board, question.tokens, challenge)
    return {
        **present_sentence(board, tokens),
        "tokens": tokens,
        "faults": syntax_faults(board, tokens),
        "omissions": omissions(board, tokens, challenge) if challenge else [],
    }
