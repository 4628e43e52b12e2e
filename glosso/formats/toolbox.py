"""Toolbox and other standard-format dictionaries, with the markers of MDF."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from glosso.errors import FileError
from glosso.formats.cells import sense_group
from glosso.formats.grids import lines_of
from glosso.formats.records import Options, Reading, Record, chosen
from glosso.language.model import Loan
from glosso.wording import quoted

_FIELD = re.compile(r"\\(\S+)[ \t]*(.*)")
_NAMED = """hm homonym, lc citation form, va variants, cf see also, sy synonyms, an antonyms,
    sd semantic domain, pc picture, dt date, mr morphology, mn main entry, lt literally,
    ee encyclopedic, ue usage, oe restrictions, re reversal, rf reference, so source, st status,
    sc scientific name, pd paradigm, pl plural, sg singular, lf related, xv example, et etymology,
    gn gloss (national), gr gloss (regional), gv gloss (vernacular), ge gloss (English),
    dn definition (national), dr definition (regional), de definition (English)"""
_NAMES = dict(each.strip().split(" ", 1) for each in _NAMED.split(","))
# Markers that go on from the one before them.
_FOLLOWERS = {
    "xv": ("xe", "xn", "xr", "xg"),
    "cf": ("ce", "cn", "cr"),
    "lf": ("lv", "le", "ln", "lr"),
    "va": ("ve", "vn", "vr"),
    "et": ("eg", "es", "ec"),
}


class _Field(NamedTuple):
    line: int
    marker: str
    text: str


def looks_like_toolbox(text: str) -> bool:
    return bool(re.search(r"^\\(lx\s|_sh\s)", text[:20_000], re.MULTILINE))


def read_toolbox(text: str, reading: Reading, options: Options) -> None:
    fields = [each for each in _fields(text, reading) if not each.marker.startswith("_")]
    if not fields:
        raise FileError("No line starts with a marker such as \\lx.", reading.source)
    markers = {each.marker for each in fields}
    start = "lx" if "lx" in markers else fields[0].marker
    if start != "lx":
        reading.note("", f"There is no \\lx, so each \\{start} starts a record.")
    gloss = _gloss_marker(markers, options, reading.source)
    groups: list[list[_Field]] = []
    for each in fields:
        if each.marker == start or (each.marker == "se" and groups):
            groups.append([each])
        elif groups:
            groups[-1].append(each)
        else:
            found = quoted(f"\\{each.marker} {each.text}")
            reading.skipped(f"line {each.line}", f"{found} comes before the first record.")
    main = ""
    for group in groups:
        record = _record(group, gloss)
        if group[0].marker == start:
            main = record.key
        else:
            record.parents = (main,)
        reading.records.append(record)
    if any("_" in each.text for each in fields if each.marker == gloss):
        reading.changed("", f"Underscores in \\{gloss} were read as blanks.")


def _gloss_marker(markers: set[str], options: Options, source: str) -> str:
    known = [m for m in ("ge", "gl", "gn", "gr", "g", *sorted(markers)) if m in markers]
    known = list(dict.fromkeys(m for m in known if m.startswith("g")))
    if wanted := (options.gloss_language or "").lstrip("\\"):
        return chosen({"en": "ge"}.get(wanted, wanted), known, "gloss_language", source)
    return "ge" if "de" in markers or not known else known[0]


def _fields(text: str, reading: Reading) -> Iterator[_Field]:
    start, marker, parts = 0, "", list[str]()
    for number, line in enumerate([*lines_of(text, reading.source), "\\end"], 1):
        if found := _FIELD.match(line.lstrip()):
            if marker:
                yield _Field(start, marker, " ".join(" ".join(parts).split()))
            start, marker, parts = number, found[1].lower(), [found[2]]
        elif marker:
            parts.append(line)
        elif line.strip():
            reading.skipped(f"line {number}", f"{quoted(line)} comes before the first marker.")


def _record(group: list[_Field], gloss: str) -> Record:
    head, *rest = group
    record = Record(f"line {head.line}", head.text, key=str(head.line))
    define, leader = "d" + gloss[1:], ""
    senses: list[tuple[list[str], list[str]]] = [([], [])]
    classes: dict[str, None] = {}
    first = {each.marker: each.text for each in reversed(rest) if each.text}
    for _, marker, text in rest:
        if marker in ("sn", "ps") and any(senses[-1]):
            senses.append(([], []))
        if not text or marker == "sn":
            continue
        if marker in _FOLLOWERS.get(leader, ()):
            record.fields[_NAMES[leader]] += f" {text}" if marker == "lv" else f" ‘{text}’"
            continue
        leader = marker
        if marker == gloss:
            senses[-1][0].extend(filter(None, map(str.strip, text.replace("_", " ").split(";"))))
        elif marker == define:
            senses[-1][1].append(text)
        elif marker == "ps":
            classes[text] = None
        elif marker == "ph" and not record.spelling:
            record.spelling, record.form = head.text, text.strip("/[]")
        elif marker in ("nt", "np", "ng", "nd", "na", "ns", "nq"):
            record.add_note(text)
        elif marker == "bw" and not record.loan:
            record.loan = Loan(text, first.get("et", ""), first.get("eg", ""))
        else:
            record.keep(_NAMES.get(marker, f"\\{marker}"), text)
    record.part_of_speech = ", ".join(classes)
    for glosses, definitions in senses:
        record.senses += sense_group(glosses, "; ".join(definitions))
    return record
