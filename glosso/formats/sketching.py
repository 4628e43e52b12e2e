"""What a grammar sketch says of a language's sounds, spelling, grammar and history."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from glosso.formats.blocks import (
    Block,
    Bullets,
    Heading,
    Interlinear,
    Row,
    Table,
    paragraph,
    table,
)
from glosso.formats.headwords import headwords
from glosso.formats.prose import Pieces, Span, as_gloss, between, form, named, prose
from glosso.language import Entry, Grammar, History, Language
from glosso.language.model import Change
from glosso.language.sentences import Example
from glosso.phonology import Sound, Templates, cutter
from glosso.phonology.chart import Chart
from glosso.wording import counted, listed

MOST_LINES, MOST_RULES, MOST_MODELS, MOST_LISTED = 12, 100, 4, 24
# Fewer words than this show nothing about what a word may be.
ENOUGH_WORDS = 30
_SAMPLE = 5000
_STRESS = {
    "initial": "on the first syllable.",
    "second": "on the second syllable.",
    "antepenultimate": "on the third syllable from the end.",
    "penultimate": "on the last syllable but one.",
    "final": "on the last syllable.",
    "latin": "on the last syllable but one if that is heavy, and otherwise on the one before it.",
}
_CLASSES = {
    "C": "any consonant",
    "V": "any vowel",
    "N": "a nasal",
    "P": "a plosive",
    "F": "a fricative",
    "L": "a liquid",
    "G": "a glide",
}


def sections(language: Language) -> list[tuple[str, list[Block]]]:
    """Only those that have something to say."""
    found = {
        "Sounds": sounds(language),
        "Spelling": spelling(language),
        "Grammar": [*grammar(language.grammar), *paradigms(language)],
        "Sentences": sentences(language.grammar.sentences),
        "History": history(language),
    }
    return [(title, blocks) for title, blocks in found.items() if blocks]


def name_of(language: Language) -> str:
    return language.name or "An unnamed language"


def all_named(languages: list[Language]) -> str:
    return listed(map(name_of, languages))


def sounds(language: Language) -> list[Block]:
    rules = shapes(language.templates)
    if banned := language.banned.patterns:
        rules.append(_labelled("Not allowed", _listed(banned)))
    if language.stress in _STRESS:
        rules.append(_labelled("Stress", _STRESS[language.stress]))
    rules += _edges(language)
    return [
        *chart(language.inventory.chart()),
        *([Heading("Phonotactics")] if rules else []),
        *rules,
    ]


def chart(sounds: Chart) -> list[Block]:
    tables = [
        table(
            caption,
            ["", *grid.columns],
            (
                [name, *(form(" ".join(cell)) for cell in row)]
                for name, row in zip(grid.rows, grid.cells, strict=True)
            ),
            chart=True,
        )
        for caption, grid in (("Consonants", sounds.consonants), ("Vowels", sounds.vowels))
        if grid.rows
    ]
    other = [_labelled("Other sounds", between(", ", map(form, sounds.other)))]
    return [*([Row(tables)] if tables else []), *(other if sounds.other else [])]


def shapes(templates: Templates) -> list[Block]:
    if not templates:
        return []
    own = {
        name: ["one of ", form(" ".join(map(str, members)))]
        for name, members in templates.classes.items()
        if not callable(members)
    }
    used = "".join(templates.shapes)
    meanings: dict[str, Pieces] = {name: of for name, of in _CLASSES.items() if name in used}
    key = [[f"{name} is ", of] for name, of in (meanings | own).items()]
    optional = "; what is in brackets may be left out" if "(" in used else ""
    every = between(", ", map(form, templates.shapes))
    blocks = [_labelled("Syllables", every, key and [". ", between(", ", key), optional, "."])]
    if templates.onsets:
        blocks.append(_labelled("Also allowed as onsets", _listed(templates.onsets)))
    return blocks


def _edges(language: Language) -> list[Block]:
    """The clusters that words begin with and the consonants that they end in, commonest first."""
    forms = [entry.form for entry in islice(language.lexicon, _SAMPLE) if entry.kind == "word"]
    if len(forms) < ENOUGH_WORDS:
        return []

    def consonants(run: Iterable[Sound]) -> list[str]:
        return [str(s) for s in takewhile(lambda sound: sound.known and not sound.is_vowel, run)]

    cut = cutter(language.symbols).cut
    words = [cut(word).sounds for text in forms for word in text.split()]
    words = [word for word in words if any(sound.is_vowel for sound in word)]
    starts = Counter("".join(run) for word in words if len(run := consonants(word)) > 1)
    ends = Counter("".join(run[::-1]) for word in words if (run := consonants(word[::-1])))
    found = {"Clusters that begin words": starts, "Consonants that end words": ends}
    return [
        _labelled(label, _listed([text for text, _ in seen.most_common()]) if seen else "none")
        for label, seen in found.items()
    ]


def spelling(language: Language) -> list[Block]:
    blocks: list[Block] = []
    if language.alphabet:
        alphabet = "\u2002".join(group[0] for group in language.alphabet.letters)
        blocks.append(_labelled("Alphabet", Span(alphabet, "word")))
    if not (language.spelling or language._romanized):
        return blocks
    if language.direction == "rtl":
        blocks.append(paragraph("It is written from right to left."))
    letters = {sound: language.spell(str(sound)) for sound in language.inventory}
    examples = _examples(language, letters)
    rows: list[list[Pieces]] = [
        [form(f"/{sound}/"), Span(written, "word") if written else "–", examples.get(sound)]
        for sound, written in sorted(letters.items(), key=lambda x: language.alphabet.key(x[1]))
    ]
    half = -(-len(rows) // 2) if len(rows) > 8 else len(rows)
    halves = [table("", ["Sound", "Written", "As in"], part) for part in (rows[:half], rows[half:])]
    blocks.append(Row([each for each in halves if each.rows]))
    rules = "" if language._romanized else language.spelling.text
    lines = [line.partition(";")[0].strip() for line in rules.splitlines()]
    if in_context := [line for line in lines if "/" in line and "_" in line]:
        blocks += [Heading("In context"), Bullets([prose(form(line)) for line in in_context])]
    return blocks


def _examples(language: Language, letters: dict[Sound, str]) -> dict[Sound, Pieces]:
    """For each sound, a short word that shows its usual letters."""
    cut = cutter(language.symbols).cut
    entries = [e for e in islice(language.lexicon, _SAMPLE) if e.kind == "word" and e.senses]
    entries.sort(key=lambda e: max(len(e.form) + len(e.senses[0].gloss), 10))
    found: dict[Sound, Pieces] = {}
    # A rare sound may occur only in words that already stand for another.
    spare: dict[Sound, Pieces] = {}
    for entry, spelt, _ in headwords(entries):
        new = [
            s for s in cut(entry.form) if s in letters and s not in found and letters[s] in spelt
        ]
        for sound in new:
            example = [Span(spelt, "form", entry.id), " ", _meaning(entry)]
            (found if sound is new[0] else spare).setdefault(sound, example)
        if len(found) == len(letters):
            break
    return spare | found


def grammar(grammar: Grammar) -> list[Block]:
    orders: list[list[Pieces]] = [
        [
            _capital(order.kind),
            [
                Span(order.order, "strong"),
                order.secondary and ["; also ", Span(order.secondary, "strong")],
                order.use and f" ({order.use})",
            ],
        ]
        for order in grammar.orders.values()
    ]
    inflections: list[list[Pieces]] = [
        [
            _capital(each.meaning),
            between(
                " ",
                [
                    Span(grammar.affix(each), "form", each.word),
                    each.note,
                    Span("(no longer used)", "quiet") if each.dropped else None,
                ],
            ),
        ]
        for each in sorted(grammar.inflections, key=lambda each: each.dropped)
    ]
    tables = [table("Word order", ["", ""], orders), table("Inflections", ["", ""], inflections)]
    filled = [each for each in tables if each.rows]
    notes = Bullets([prose(note) for note in grammar.notes])
    return [*([Row(filled)] if filled else []), *([notes] if grammar.notes else [])]


def paradigms(language: Language) -> list[Block]:
    """Each paradigm, with a model word for each of its commonest patterns."""
    blocks: list[Block] = []
    for name in language.grammar.paradigms:
        patterns = language.grammar.declensions(name).classes
        if not patterns:
            continue
        models = [pattern.words[0] for pattern in patterns[:MOST_MODELS]]
        columns = [language.grammar.inflect(model, name).cells for model in models]
        rows = (
            [Span(cells[0].label, "caps"), *(_said(cell.spelling, cell.form) for cell in cells)]
            for cells in zip(*columns, strict=True)
        )
        drawn = table("", ["", *map(_meaning, models)], rows)
        blocks += [Heading(name), drawn]
        if len(patterns) > 1:
            sizes = [
                "Class of",
                *(counted(len(each.words), "word") for each in patterns[:MOST_MODELS]),
            ]
            drawn.rows.append([prose(Span(size, "quiet")) for size in sizes])
        if len(patterns) > MOST_MODELS:
            aside = f"These are the commonest of {len(patterns)} patterns."
            blocks.append(paragraph(Span(aside, "quiet")))
    return blocks


def _said(written: str, sound: str) -> Pieces:
    return [Span(written, "word"), Span(f" /{sound}/", "quiet") if sound != written else None]


def sentences(examples: Iterable[Example]) -> list[Block]:
    blocks: list[Block] = []
    for number, example in enumerate(examples, 1):
        run_together = "".join(c for c in example.text if c not in "-=")
        written = example.spelt if example.spelt not in (example.text, run_together) else ""
        older = example.first_said != example.text
        fused = ["said ", form(f"/{example.spoken}/")] * (
            example.fused and written != example.spoken
        )
        note = [
            example.note,
            fused,
            ["first said as ", form(example.first_said)] if older else None,
        ]
        blocks.append(
            Interlinear(
                number,
                prose(Span(written, "word")),
                list(example.words),
                list(example.glosses),
                example.translation,
                between("; ", note),
            )
        )
    return blocks


def history(language: Language) -> list[Block]:
    blocks: list[Block] = []
    for stage in [*language.ancestors, language]:
        if len(stage.history) and language.parent:
            name = name_of(stage)
            title = f"From {name_of(stage.parent)} to {name}" if stage.parent else f"Within {name}"
            blocks.append(Heading(title))
        blocks += changes(stage.history)
    if lost := language.lexicon.lost:
        some = between(", ", map(named, lost[:MOST_LISTED]))
        blocks.append(_labelled("Words that dropped out", some, _more(len(lost) - MOST_LISTED)))
    if len(language.family) > 1:
        blocks += [Heading("The family"), *_family(language)]
    return blocks


def changes(history: History) -> list[Block]:
    rows: list[list[Pieces]] = []
    for change, (altered, samples) in zip(history, history._summaries(), strict=True):
        lines = [line.strip() for line in change.lines if line.strip()]
        if change.off or not lines:
            continue
        if len(lines) > MOST_LINES:
            rows += _rule_by_rule(history, change)
            continue
        shown = between(", ", (form(f"{before}\xa0>\xa0{after}") for before, after in samples))
        effect = [shown, _more(altered - len(samples))] if altered else Span("none", "quiet")
        rows.append([between("\n", [Span(change.name, "strong"), *map(form, lines)]), effect])
    numbered = ([Span(str(number), "quiet"), *row] for number, row in enumerate(rows, 1))
    return [table("", ["", "Change", "Words altered"], numbered)] if rows else []


def _rule_by_rule(history: History, change: Change) -> Iterator[list[Pieces]]:
    """A long stage, without its comments and declarations."""
    rules = [rule for rule in history.rules(change) if rule.on]
    for at, rule in enumerate(rules[:MOST_RULES]):
        lines = [" ".join(line.split()) for line in rule.text.splitlines() if line.strip()]
        names = [change.name * (not at), rule.name * (change.notation == "lexurgy")]
        title = Span(": ".join(filter(None, names)), "strong")
        said = [title, *map(form, lines[:MOST_LINES]), "…" * (len(lines) > MOST_LINES)]
        touched = counted(rule.touched, "word") if rule.touched else Span("none", "quiet")
        yield [between("\n", said), touched]
    if rest := len(rules[MOST_RULES:]):
        yield [Span(f"and {counted(rest, 'more rule')}", "quiet"), None]


def _family(language: Language) -> list[Block]:
    descent = [
        prose(Span(name_of(each), "strong"), f" gave {all_named(each.daughters)}.")
        for each in language.family
        if each.daughters
    ]
    cognates = language.family.cognates(count=200)
    shared = [row for row in cognates.rows if all(c and c.status != "lost" for c in row.cells)]
    # The words that have drifted furthest apart show most.
    telling = sorted(shared, key=lambda row: -len({cell.form for cell in row.cells if cell}))[:12]
    rows = ([row.gloss, *(cell and form(cell.spelling) for cell in row.cells)] for row in telling)
    shown: Table = table("Some cognates", ["", *cognates.languages], rows)
    return [*map(paragraph, descent), *([shown] if shared else [])]


def _meaning(entry: Entry) -> str:
    return as_gloss(entry.senses[0].gloss) if entry.senses else ""


def _labelled(label: str, *text: Pieces) -> Block:
    return paragraph(Span(f"{label}:", "strong"), " ", text)


def _listed(forms: Iterable[str]) -> Pieces:
    every = list(forms)
    return [between(", ", map(form, every[:MOST_LISTED])), _more(len(every) - MOST_LISTED)]


def _more(number: int) -> Pieces:
    return Span(f" and {number:,} more", "quiet") if number > 0 else None


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
