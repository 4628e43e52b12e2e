"""Pictures of natural classes and phonemes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glosso.analysis.pictures import parts as p
from glosso.drawing.html import Content, ipa, table, tag
from glosso.wording import counted

if TYPE_CHECKING:
    from glosso.analysis.classes import NaturalClass
    from glosso.analysis.complementary import Allophones, Distribution
    from glosso.analysis.phonemes import Environments, FunctionalLoad, MinimalPairs


def _natural_class(found: NaturalClass) -> Content:
    kinds = dict.fromkeys(found.sounds, "an-in") | dict.fromkeys(found.intruders, "an-off")
    order = sorted(enumerate(found.inventory), key=lambda each: kinds.get(each[1], "rest"))
    head = [tag("span", sound, class_=f"ipa {kinds.get(sound, '')}") for _, sound in order]
    rows: list[list[Content]] = []
    for name, values in found.values.items():
        wanted = values[order[0][0]]
        signs = [("0+−"[values[at]], values[at] == wanted) for at, _ in order]
        rows.append([name, *(tag("b", s) if fits else p.quiet(s) for s, fits in signs)])
    if found.matrix is not None:
        title = p.lead(ipa(" ".join(found.sounds)), " = ", p.rule(found.matrix))
        others = [p.rule(matrix) for matrix in found.alternatives]
        below = p.line("Just as small: ", p.some(others, 8, " ")) if others else None
    else:
        title = p.lead(ipa(" ".join(found.sounds)), tag("b", " is not a natural class"))
        parts = [
            (ipa(" ".join(sounds)), p.rule(matrix) if matrix else p.quiet("none"))
            for matrix, sounds in found.parts
        ]
        below = table(["Its parts", "Matrix"], parts) if len(parts) > 1 else None
    reason = None if found.features else p.line(found.reason)
    return [title, reason, p.grid(["Feature", *head], rows) if rows else None, below]


def _minimal_pairs(found: MinimalPairs) -> Content:
    def word(form: str) -> Content:
        gloss = found.glosses.get(form)
        return p.whole(ipa(form), p.quiet(f" ‘{gloss}’") if gloss else None)

    if not found.contrasts:
        return p.lead(str(found))
    most = 60 if len(found.contrasts) == 1 else 3
    rows = [
        (
            p.whole(ipa(f"{a} ~ {b}")),
            len(pairs),
            p.some(pairs, most, "; ", lambda pair: [word(pair[0]), " ~ ", word(pair[1])]),
        )
        for (a, b), pairs in found.contrasts.items()
    ]
    title = f"{counted(len(found), 'minimal pair')} for {counted(len(rows), 'contrast')}"
    return [
        p.stopped_lead(found.stopped, title),
        p.long_table(["Contrast", "Pairs", "Words"], rows, 12),
    ]


def _environments(found: Environments) -> Content:
    return [p.stopped_lead(True) if found.stopped else None, _places(found)]


def _places(found: Environments) -> Content:
    if len(found.of) > 4:
        sides = [
            [ipa(sound), *(ipa(" ".join(sorted({at[n] for at in places}))) for n in (0, 1))]
            for sound, places in found.of.items()
        ]
        return table(["Sound", "Comes after", "Comes before"], sides)
    cards = []
    for sound, places in found.of.items():
        rows = [
            (p.whole(ipa(f"{before} _ {after}")), p.some(words, 2, draw=ipa))
            for (before, after), words in places.items()
        ]
        cards.append(tag("div", p.long_table([ipa(f"[{sound}]"), "Words"], rows, 12)))
    return tag("div", cards, class_="an-cards")


def _distribution(found: Distribution) -> Content:
    pairs = p.some(found.pairs, 12, draw=lambda pair: p.whole(ipa(" ~ ".join(pair))))
    return [
        p.lead(found.reason),
        p.line(p.rule(found.rule)) if found.rule else None,
        p.line(pairs) if len(found.pairs) > 1 else None,
        _environments(found.environments),
    ]


def _allophones(result: Allophones) -> Content:
    if not result.found:
        return p.lead(str(result))
    rows = []
    for found in result.found:
        places = next(own for sound, own in found.environments.of.items() if sound != found.basic)
        words = list(dict.fromkeys(word for words in places.values() for word in words))
        rows.append(
            (ipa(" ".join(found.sounds)), p.rule(found.rule or ""), p.some(words, 4, draw=ipa))
        )
    title = f"{counted(len(rows), 'pair')} of similar sounds in complementary distribution"
    note = "A rule is a suggestion: in a short list, two phonemes may miss each other by chance."
    return [
        p.stopped_lead(result.stopped, title),
        p.long_table(["Sounds", "Rule", "As in"], rows, 15),
        p.line(p.quiet(note)),
    ]


def _functional_load(found: FunctionalLoad) -> Content:
    if not found.loads:
        return p.lead(str(found))
    top = found.loads[0].entropy or 1
    rows = [
        (
            p.whole(ipa(" ~ ".join(sounds))),
            pairs,
            p.whole(
                tag("span", class_="an-bar", style=f"width: {8 * share / top:.2f}em"),
                f"{share:.2%}",
            ),
        )
        for sounds, pairs, share in found.loads
    ]
    return [
        p.stopped_lead(
            found.stopped, f"What a merger would cost, in {counted(found.words, 'word')}"
        ),
        p.long_table(["Contrast", "Minimal pairs", "Entropy lost"], rows, 15),
    ]


PICTURES: p.Pictures = {
    "Allophones": _allophones,
    "Distribution": _distribution,
    "Environments": _environments,
    "FunctionalLoad": _functional_load,
    "MinimalPairs": _minimal_pairs,
    "NaturalClass": _natural_class,
}
