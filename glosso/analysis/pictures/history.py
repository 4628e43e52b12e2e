"""Pictures of scores, ancestors and correspondences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glosso.analysis.pictures import parts as p
from glosso.drawing.html import Content, ipa, tag
from glosso.wording import counted

if TYPE_CHECKING:
    from glosso.analysis.backwards.search import Ancestors
    from glosso.analysis.comparative import Alignment, Correspondences
    from glosso.analysis.reconstruction import Reconstruction
    from glosso.analysis.scoring import Score, Scored

_FORMS_SHOWN, _MOST_FORMS, _MOST_ALIGNMENTS = 60, 2_000, 200


def _miss(word: Scored) -> Content:
    result = ipa(word.result) if word.result is not None else "fails"
    return p.whole(ipa(f"*{word.ancestor}"), " > ", result, p.quiet(", not "), ipa(word.attested))


def _score(found: Score) -> Content:
    errors = [
        (
            p.whole(ipa(e.got or "∅"), p.quiet(" for "), ipa(e.attested or "∅"))
            if e.context != "the word"
            else e.got,
            p.whole(ipa(e.context) if "_" in e.context else e.context),
            e.count,
            [e.diagnosis, tag("div", p.some(e.words, 2, "; ", _miss))],
        )
        for e in found.errors
    ]
    wrong = sorted((word for word in found.words if not word.right), key=lambda w: -w.distance)
    rows = [
        (ipa(f"*{w.ancestor}"), ipa(w.result or "–"), ipa(w.attested), f"{w.distance:.2f}")
        for w in wrong
    ]
    words = p.long_table(["Ancestor", "The rules give", "Attested", "Distance"], rows, 40)
    return [
        p.lead(found.summary),
        p.line("Most likely at fault: ", p.rule(found.suspect)) if found.suspect else None,
        p.long_table(["Error", "Where", "Times", "Why"], errors, 12) if errors else None,
        p.folded(f"The {counted(len(wrong), 'wrong word')}", words) if wrong else None,
    ]


def _ancestors(found: Ancestors) -> Content:
    forms = [f"*{form}" for form in found.forms]
    rest = forms[_FORMS_SHOWN:_MOST_FORMS]
    more = f"{len(rest):,} more" + f" of {len(forms) - _FORMS_SHOWN:,}" * (len(forms) > _MOST_FORMS)
    return [
        p.lead(
            counted(len(forms), "ancestor") if forms else "No ancestor", " of ", ipa(found.word)
        ),
        p.line(p.quiet(found.note) if found.complete and forms else tag("b", found.note)),
        p.chips(forms[:_FORMS_SHOWN]),
        p.folded(more, p.chips(rest)) if rest else None,
    ]


def _alignment(found: Alignment) -> Content:
    differs = [len(set(column)) > 1 for column in zip(*found.rows.values(), strict=True)]
    rows: list[list[Content]] = []
    for name, sounds in found.rows.items():
        cells = zip(sounds, differs, strict=True)
        rows.append([name, *(tag("span", s or "–", class_="ipa" + " an-in" * d) for s, d in cells)])
    return tag("div", p.heading(f"‘{found.gloss}’") if found.gloss else None, p.grid(None, rows))


def _sets(found: Correspondences) -> Content:
    rows = [
        (*(p.quiet("?") if s is None else ipa(s or "∅") for s in sounds), count, p.some(words, 4))
        for sounds, count, words in found.sets
    ]
    return p.long_table([*found.languages, "Times", "As in"], rows, 25)


def _correspondences(found: Correspondences) -> Content:
    total, shown = len(found.alignments), found.alignments[:_MOST_ALIGNMENTS]
    title = f"{counted(len(found.sets), 'correspondence set')} in {counted(total, 'cognate set')}"
    cards = tag("div", map(_alignment, shown), class_="an-cards")
    summary = "The cognates, aligned" + f" (the first {len(shown)})" * (len(shown) < total)
    return [
        p.stopped_lead(found.stopped, title),
        _sets(found),
        p.folded(summary, cards),
    ]


def reflexes(found: Reconstruction) -> Content:
    """The words in columns, and the columns in which they differ."""
    sets = [each.sounds for each in found.correspondences.sets if len(set(each.sounds)) > 1]
    shown = [p.rule(" : ".join(sound or "∅" for sound in sounds)) for sounds in sets]
    return [
        _alignment(found.correspondences.alignments[0]),
        p.line("Correspondences: ", p.some(shown, 20, " ")) if shown else None,
    ]


PICTURES: p.Pictures = {
    "Ancestors": _ancestors,
    "Correspondences": _correspondences,
    "Reconstruction": lambda found: [_ancestors(found), reflexes(found)],
    "Score": _score,
}
