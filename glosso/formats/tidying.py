"""What every reader's records go through, so that a language can hold them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from unicodedata import normalize

from glosso.errors import FileError
from glosso.formats import limits
from glosso.formats.checks import exported_as
from glosso.formats.parts_of_speech import in_full
from glosso.formats.records import Options, Reading, Record, chosen
from glosso.language.forms import split_edges
from glosso.wording import counted, quoted

_BREAKS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]+")
_VOWELS = "aeiouyɑɐɒæɛɜəɘɪɨɔøœʊʉʌɯɤʏ"
# An ejective's apostrophe follows a stop or a fricative, so it is never one of these.
_TYPED_STRESS = re.compile(rf"(?<![^ .])'|(?<=[{_VOWELS}ː:lrmnŋ])'(?=[^\W{_VOWELS}])")


def finished(reading: Reading, options: Options) -> Reading:
    reading.records = [record for record in reading.records if _tidy(record, reading)]
    if starred := sum(
        "reconstructed" in record.tags for record in reading.records if not record.cells
    ):
        what = counted(starred, "reconstruction")
        reading.changed("", f"The tag “reconstructed” stands for the * on {what}.")
    theirs = [record for record in reading.records if record.cells is None]
    _unify(theirs, "part_of_speech", reading, in_full)
    _unify(theirs, "language", reading)
    _read_typed_marks([record for record in theirs if record.written], reading)
    if reading.layout != "stages":
        _choose_language(reading, options.language)
    if not reading.records and reading.kind != "Lexifer":
        why = f"{str(reading.report[0]).partition(': ')[2]}" if reading.report else ""
        if not (reading.columns or reading.kind in ("PolyGlot", "LIFT")) or (
            why and reading.columns
        ):
            raise FileError("No words were found.", reading.source, why[:1].upper() + why[1:])
        reading.note("", "No words were found.")
    return reading


def _tidy(record: Record, reading: Reading) -> bool:
    """Give a record a form that a language can hold. False if it has none."""
    cells = record.cells or {}
    form = record.form
    if not form and not cells.get("root") and not cells.get("id"):
        if not record.spelling:
            reading.skipped(record.where, f"It has no word: {quoted(record.gloss)}.")
            return False
        form, record.unsaid = record.spelling, True
    if len(form) > limits.LONGEST_FORM:
        reading.skipped(
            record.where, f"{quoted(form)} is over {limits.LONGEST_FORM:,} letters long."
        )
        return False
    if not form.isprintable() and _BREAKS.search(form):
        form = _BREAKS.sub(" ", form)
        reading.changed(
            record.where, f"A line break or control character in {quoted(form)} is now a blank."
        )
    if (
        form[:1] == "*"
        and form.strip("* ")
        and not exported_as(cells.get("check", ""), "form", form)
    ):
        form, record.tags = form.lstrip("*"), (*record.tags, "reconstructed")
    if record.form and not form.strip():
        reading.skipped(record.where, "Its word is blank.")
        return False
    record.form = normalize("NFC", form.strip())
    if record.spelling and not cells:
        spelling = normalize("NFC", _BREAKS.sub(" ", record.spelling))
        before, _, after = split_edges(spelling)
        if record.form and split_edges(record.form)[1] == record.form:  # -ka is transcribed /ka/.
            record.form = before + record.form + after
        record.spelling = "" if spelling.lstrip("*") == record.form else spelling
        record.written = record.spelling or record.form
    return True


def _unify(
    records: list[Record], label: str, reading: Reading, meaning: Callable[[str], str] = str
) -> None:
    """“Noun”, “NOUN” and “noun.” are one label, spelt as most rows spell it."""
    having: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        having[getattr(record, label)].append(record)
    usual: dict[str, str] = {}
    for text in sorted(having, key=lambda x: (-len(having[x]), not x.islower(), len(x))):
        spelt = usual.setdefault(meaning(normalize("NFKC", text).casefold().rstrip(".")), text)
        if spelt != text:
            for record in having[text]:
                setattr(record, label, spelt)
            _report_alike(having[text], f"{quoted(text)} was read as {quoted(spelt)}", reading)


def _read_typed_marks(records: list[Record], reading: Reading) -> None:
    """In a transcription, ' may be typed for the stress mark, and : for length."""
    said = [record for record in records if not record.unsaid]
    # Where the spelling has the apostrophe too, it is a sound, unless that is transcribed as well.
    stressed = [
        record
        for record in said
        if "ˈ" not in record.form
        and _TYPED_STRESS.search(record.form)
        and ("ʔ" in record.form or not re.search("['’ʼʻ]", record.written))
    ]
    # A glottal stop comes before a vowel, and stress before anything.
    signs = re.compile(rf"ˈ|(?<![^ .])'[^\W{_VOWELS}]")
    if stressed and any(signs.search(record.form) for record in said):
        for record in stressed:
            record.form = _TYPED_STRESS.sub("ˈ", record.form)
        _report_alike(stressed, "The ' was read as the stress mark ˈ", reading)
    marks = Counter(mark for record in said for mark in ":ː" if mark in record.form)
    if 0 < marks[":"] < marks["ː"]:
        long = [record for record in said if ":" in record.form]
        for record in long:
            record.form = record.form.replace(":", "ː")
        _report_alike(long, "The : was read as the length mark ː", reading)


def _report_alike(records: list[Record], what: str, reading: Reading) -> None:
    others = f", here and in {counted(len(records) - 1, 'other word')}" if records[1:] else ""
    reading.changed(records[0].where, f"{what}{others}.")


def _choose_language(reading: Reading, wanted: str | None) -> None:
    found = dict.fromkeys(record.language for record in reading.records)
    reading.languages = [name for name in dict.fromkeys([*reading.languages, *found]) if name]
    if wanted:
        reading.name = chosen(wanted, reading.languages, "language", reading.source)
        kept = [record for record in reading.records if record.language == reading.name]
        if others := len(reading.records) - len(kept):
            reading.skipped("", f"{counted(others, 'word')} of other languages.")
        reading.records = kept
    elif len(found) > 1:
        for record in reading.records:
            record.keep("language", record.language)
        listed = ", ".join(reading.languages[:12]) + " …" * (len(reading.languages) > 12)
        advice = "Each word has a field “language”. To take only one, set the option `language`."
        reading.note("", f"The file has several languages: {listed}. {advice}")
    elif any(found):
        reading.name = next(iter(found))
