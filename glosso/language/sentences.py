"""Sentences, glossed morpheme by morpheme."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from unicodedata import combining

from glosso.language import forms, naming, writing
from glosso.language.inflection import Whole, evolve_whole
from glosso.language.model import Morpheme, Sentence, Token
from glosso.language.state import State

# The Leipzig Glossing Rules' abbreviations for the commonest categories.
_ABBREVIATIONS = (
    "plural=PL singular=SG dual=DU past=PST present=PRS future=FUT negative=NEG negation=NEG"
    " question=Q nominative=NOM accusative=ACC genitive=GEN dative=DAT locative=LOC ablative=ABL"
    " ergative=ERG absolutive=ABS instrumental=INS vocative=VOC possessive=POSS definite=DEF"
    " indefinite=INDF imperative=IMP passive=PASS causative=CAUS progressive=PROG perfect=PRF"
    " perfective=PFV imperfective=IPFV conditional=COND subjunctive=SBJV reflexive=REFL"
    " subject=SBJ object=OBJ masculine=M feminine=F neuter=N agent=AGT diminutive=DIM"
)
_PUNCTUATION = ".,;!?¿¡“”«»"
_ABBREVIATED = dict(pair.split("=") for pair in _ABBREVIATIONS.split())


@dataclass(frozen=True)
class Example:
    """A sentence glossed word by word, each morpheme as it is now. `first_said` is how it was then.

    `spoken` has each word as the changes have left it whole, and `spelt` that in writing.
    """

    words: tuple[str, ...]
    glosses: tuple[str, ...]
    roles: tuple[str, ...]
    translation: str
    note: str
    first_said: str
    spoken: str = ""
    spelt: str = ""

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def fused(self) -> bool:
        """Whether the words are no longer just their morphemes in a row."""
        return re.sub("[-=]", "", self.spoken) not in ("", re.sub("[-=]", "", self.text))

    def __str__(self) -> str:
        widths = [max(map(_width, pair)) for pair in zip(self.words, self.glosses, strict=True)]
        lines = [self.spoken] * self.fused + [
            "  ".join(
                text + " " * (width - _width(text)) for text, width in zip(row, widths, strict=True)
            ).rstrip()
            for row in (self.words, self.glosses)
        ]
        return "\n".join(lines + [f"‘{self.translation}’"] * bool(self.translation))

    def _repr_html_(self) -> str:
        from glosso.language.drawing import draw_example

        return draw_example(self)


def _width(text: str) -> int:
    return sum(not combining(letter) for letter in text)


def examples(state: State, sentences: list[tuple[State, Sentence]]) -> list[Example]:
    """Each sentence comes with the language, this or an ancestor, in which it was first said."""
    wholes = [
        Whole(token.parts, home, home.position(sentence.after))
        for home, sentence in sentences
        for token in sentence.words
    ]
    spoken = [stages[-1] for stages in evolve_whole(state, wholes)]
    spelt = writing.of_forms(state, spoken)
    alone = [n for n, whole in enumerate(wholes) if len(whole.parts) == 1 and whole.parts[0].word]
    ids = [wholes[n].parts[0].word for n in alone]
    for at, text in zip(alone, writing.of_words(state, ids), strict=True):
        spelt[at] = text
    found, start = [], 0
    for home, sentence in sentences:
        own, start = slice(start, start + len(sentence.words)), start + len(sentence.words)
        glosses = (
            _hyphenated(_said(state, token, 0), (gloss_of(state, part) for part in token.parts))
            for token in sentence.words
        )
        found.append(
            Example(
                tuple(line(state, sentence, len(state.changes))),
                tuple(glosses),
                tuple(token.role for token in sentence.words),
                sentence.translation,
                sentence.note,
                " ".join(line(home, sentence, home.position(sentence.after))),
                " ".join(spoken[own]),
                " ".join(spelt[own]),
            )
        )
    return found


def _said(state: State, token: Token, point: int) -> list[str]:
    return [state.form_at(part.word, point) if part.word else part.form for part in token.parts]


def _hyphenated(spelt: list[str], pieces: Iterable[str]) -> str:
    joints = ["=" if "=" in a[-1:] + b[:1] else "-" for a, b in pairwise(spelt)]
    return "".join(joint + piece for joint, piece in zip(["", *joints], pieces, strict=True))


def line(state: State, sentence: Sentence, point: int) -> list[str]:
    spelt = [_said(state, token, point) for token in sentence.words]
    return [_hyphenated(word, (forms.split_edges(form)[1] for form in word)) for word in spelt]


def gloss_of(state: State, part: Morpheme) -> str:
    word = state.words.get(part.word)
    gloss = part.gloss or (word.senses[0].gloss if word and word.senses else "?")
    if forms.kind_of(word.form if word else part.form) != "word":
        pieces = re.split(r"[\s.-]+", gloss)
        return ".".join(_ABBREVIATED.get(piece.lower(), piece.upper()) for piece in pieces)
    return re.sub(r"[\s-]+", ".", gloss)


def split(state: State, word: str) -> list[str]:
    """Names for the pieces of a hyphenated word, which may be sounds, spellings or glosses."""
    if found := _lookup(state, word):
        return [found]
    pieces = re.split("([-=])", word.strip(_PUNCTUATION) or word)
    names = []
    for index in range(0, len(pieces), 2):
        piece = pieces[index]
        before, after = "".join(pieces[:index][-1:]), "".join(pieces[index + 1 :][:1])
        options = (before + piece if before else piece + after, piece, piece + after)
        names.append(next(filter(None, (_lookup(state, text) for text in options)), piece))
    return names


def _lookup(state: State, text: str) -> str:
    if forms.key(text) in naming.by_form(state):
        return text

    def by_spelling() -> dict[str, str]:
        """A spelling that two words share names neither."""
        ids, found = state.living_ids(), dict[str, str]()
        for word_id, spelt in zip(ids, writing.of_words(state, ids), strict=True):
            found[spelt.casefold()] = "" if spelt.casefold() in found else word_id
        return found

    def by_abbreviation() -> dict[str, str]:
        affixes = (
            w for w in state.words.values() if forms.kind_of(w.form) != "word" and not w.lost
        )
        return {gloss_of(state, Morpheme(word.id)): word.id for word in affixes}

    spelt = state.cached("spelt", by_spelling).get(text.casefold(), "")
    abbreviated = state.cached_for_words("abbreviated", by_abbreviation).get(text, "")
    return spelt or abbreviated or _gloss_meant(state, text)


def _gloss_meant(state: State, text: str) -> str:
    """The one gloss for which this is short, as “eat” is for “to eat”. Exact names win."""

    def by_short_name() -> dict[str, str]:
        glosses, found = naming.by_gloss(state), dict[str, str]()
        for gloss in glosses:
            for short in _short_names(gloss) - glosses.keys():
                found[short] = "" if short in found else gloss
        return found

    if text in state.words:
        return ""
    return state.cached_for_words("short glosses", by_short_name).get(text.casefold(), "")


def _short_names(gloss: str) -> set[str]:
    """A blank would end the word, so it is typed as a full stop, as the gloss line has it."""
    meanings = [each.strip() for each in re.split("[,;]", re.sub(r"\(.*?\)", "", gloss))]
    bare = [re.sub(r"^(to be|to|an?|the)\s+", "", each) for each in meanings]
    return {re.sub(r"[\s-]+", ".", each) for each in meanings + bare if each}
