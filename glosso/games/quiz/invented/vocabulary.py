"""Cards on what words mean, both ways, and on their pictures and spelling."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from glosso.drawing.sketch import Stroke
from glosso.games.glossotechnia.sentences import CATEGORIES, category_of
from glosso.games.quiz.cards import INVENTED, Card
from glosso.games.quiz.invented.stock import Stock, Word, can_be_typed, others, question
from glosso.games.quiz.judging import as_heard
from glosso.wording import listed

_MOST_POINTS = 1200


def meanings(stock: Stock) -> Iterator[Card]:
    asked: set[str] = set()
    for word, level in stock.dealt():
        if word.written in asked or speaks_for_itself(word):
            continue
        asked.add(word.written)
        same = stock.homophones(word)
        right = [meaning for each in same for meaning in each.meanings]
        right += stock.paraphrases(word.meanings[0])
        right += _names_of_inflection(word)
        affix = "" if word.entry.kind == "word" else f"the {word.entry.kind} "
        yield from question(
            level,
            f"What does {affix}*{word.written}* mean?",
            word.gloss,
            stock.decoys(word, lambda other: other.gloss, word.gloss),
            typed=any(len(meaning.split()) <= 2 for meaning in word.meanings),
            accept=others(word.gloss, right),
            note=note_on(stock, word),
        )


def _names_of_inflection(word: Word) -> list[str]:
    """A suffix for “plural” also means “more than one”, and one for “past” the “past tense”."""
    name = category_of(word.gloss)
    if word.entry.kind == "word" or name not in CATEGORIES:
        return []
    tense = [f"{name} tense"] * (name in ("past", "future"))
    return [name, *tense, CATEGORIES[name].example, *CATEGORIES[name].also]


def words(stock: Stock) -> Iterator[Card]:
    asked: set[str] = set()
    for word, level in stock.dealt():
        if word.gloss.lower() in asked or speaks_for_itself(word):
            continue
        asked.add(word.gloss.lower())
        yield from question(
            level,
            f"What is the {word.entry.kind} for ‘{word.gloss}’ in {stock.called}?",
            word.written,
            stock.decoys(word, lambda other: other.written, word.written),
            typed=can_be_typed(word.written),
            accept=ways_to_say(stock, word),
            note=note_on(stock, word),
        )


def pictures(stock: Stock) -> Iterator[Card]:
    """Always with options: a picture alone can be named in many ways."""
    shown = [word for word in stock.words if word.picture or word.entry.drawing]
    for word, level in stock.dealt(shown):
        entry = word.entry
        alike = partial(_pictured_alike, stock, word)
        wrong = stock.decoys(word, lambda other: other.written, word.written, unfit=alike)
        note = f"It means ‘{entry.gloss}’."
        if word.picture:
            text = "Which word goes with this picture?"
            yield from question(level, text, word.written, wrong, picture=word.picture, note=note)
        if drawing := _thinned(word):
            artist = entry.fields.get("coined by")
            text = f"Which word was {artist} drawing?" if artist else "Which word is drawn here?"
            yield from question(level, text, word.written, wrong, drawing=drawing, note=note)


def _pictured_alike(stock: Stock, word: Word, other: Word) -> bool:
    emoji = set(word.picture.split())
    return any(emoji.intersection(each.picture.split()) for each in stock.homophones(other))


def spellings(stock: Stock) -> Iterator[Card]:
    """Only for words that are written otherwise than in IPA. Synonyms are told apart by ear."""
    for word, level in stock.dealt():
        spelt = as_heard(word.written) != as_heard(word.form)
        if spelt and word.entry.kind == "word" and can_be_typed(word.written):
            twins = [o.written for o in stock.homophones(word) if o in stock.synonyms(word)]
            if not speaks_for_itself(word):
                yield Card(
                    0,
                    level,
                    "spelling",
                    f"Spell the word that you hear. It means ‘{word.gloss}’.",
                    word.written,
                    accept=others(word.written, twins),
                    note=f"It is pronounced /{word.entry.pronunciation}/.",
                    language=INVENTED,
                    sound=word.entry.pronunciation,
                )


def ways_to_say(stock: Stock, word: Word) -> tuple[str, ...]:
    """Its sounds, also as typed without IPA, and every other word for the meaning."""
    same = stock.synonyms(word)
    ways = (text for each in same for text in (each.written, each.form, stock.in_latin(each)))
    return others(word.written, ways)


def speaks_for_itself(word: Word) -> bool:
    """As a name does, or a loan from English."""
    return word.written.lower() in word.ideas or word.written.lower() in word.meanings


def note_on(stock: Stock, word: Word) -> str:
    """The most telling thing that the dictionary has on it."""
    entry = word.entry
    if twins := stock.homophones(word)[1:4]:
        return f"It is easily mistaken for {listed([twin.cited for twin in twins])}."
    if parts := [stock.by_id[part.id].cited for part in entry.parts if part.id in stock.by_id]:
        return f"It is built from {listed(parts)}."
    if loan := entry.loan:
        return f"It was borrowed from {loan.language}{f' *{loan.form}*' if loan.form else ''}."
    if len(entry.senses) > 1:
        return f"Its meanings are {listed([f'‘{sense.gloss}’' for sense in entry.senses[:6]])}."
    if entry.root != word.form:
        return f"It was once /{entry.root}/, and is now /{word.form}/."
    if coiner := entry.fields.get("coined by"):
        return f"{coiner} coined it."
    return f"It is pronounced /{entry.pronunciation}/." if word.written != word.form else ""


def _thinned(word: Word) -> tuple[Stroke, ...]:
    """The pack goes into the saved game, so a very fine drawing loses some of its points."""
    strokes = [stroke for stroke in word.entry.drawing if stroke.points]
    stride = 1 + sum(len(stroke.points) // 2 for stroke in strokes) // _MOST_POINTS
    lines = []
    for stroke in strokes:
        points = list(zip(stroke.points[::2], stroke.points[1::2], strict=True))
        kept = [*points[:-1:stride], points[-1]]
        lines.append(Stroke(stroke.colour, tuple(number for point in kept for number in point)))
    return tuple(lines)
