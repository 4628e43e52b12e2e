"""PolyGlot's dictionaries."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import unescape
from xml.etree.ElementTree import Element

import regex

from glosso.errors import FileError, GlossoError
from glosso.formats.cells import senses_of
from glosso.formats.encodings import evened
from glosso.formats.records import Reading, Record
from glosso.language.model import Loan
from glosso.phonology import Templates
from glosso.wording import counted, quoted

MAIN_PART = "PGDictionary.xml"

_READ = (
    "nativesysteminfo polyglotver dictsavedate languageproperties partsofspeech lexicon"
    " etymologycollection pronunciationcollection romguide declensioncollection"
    " wordgrammarclasscollection"
)
_LEFT_OUT = {
    "decGenRule": "conjugation rule",
    "grammarSectionNode": "grammar section",
    "thesWord": "word family member",
    "LogoGraphNode": "logograph",
    "phraseNode": "phrase",
    "classNotes": "note on a part of speech",
    "partOfSpeechNotes": "note on a part of speech",
    "proGuide": "pronunciation rule",
    "romGuideNode": "romanization rule",
}
_WORD_PARTS = (
    "wordId conWord localWord pronunciation definition wordEtymologyNotes wordPosId wordTypeId"
    " wordProcOverride autoDeclOverride wordRuleOverride wordClassCollection"
)


def read_polyglot(root: Element, reading: Reading, others: Iterable[str] = ()) -> None:
    """`others` names the archive's other parts."""
    if root.tag != "dictionary":
        raise FileError(f"{MAIN_PART} holds no dictionary.", reading.source)
    _properties(root, reading)
    classes = {
        _get(node, "partOfSpeechId", "classId"): _get(node, "partOfSpeechName", "className")
        for node in root.iterfind("partsOfSpeech/*")
    }
    sounds = _Guide(root.iter("proGuide"), "proGuide", root, reading)
    romanized = root.iter("romGuideNode") if _get(root, "romGuide/romGuideEnabled") == "T" else ()
    letters = _Guide(romanized, "romGuide", root, reading)
    values = _class_values(root)
    for number, word in enumerate(root.iterfind("lexicon/word"), 1):
        headword = _get(word, "conWord")
        record = Record(f"word {number}", key=_get(word, "wordId"), spelling=headword)
        record.form = _get(word, "pronunciation").strip("/[]") or sounds.say(headword) or headword
        record.senses = senses_of(_get(word, "localWord"), plain_text(_get(word, "definition")))
        record.part_of_speech = classes.get(_get(word, "wordPosId", "wordTypeId"), "")
        record.keep("id", record.key)
        record.keep("romanization", letters.say(headword))
        record.keep("etymology", plain_text(_get(word, "wordEtymologyNotes")))
        for pair in word.iterfind("wordClassCollection/*"):
            record.keep(*values.get(_all(pair), ("class", _all(pair))))
        for part in word:
            record.keep(part.tag, _all(part) if part.tag not in _WORD_PARTS.split() else "")
        reading.records.append(record)
    by_id = {record.key: record for record in reading.records}
    _etymologies(root, by_id, reading)
    _inflections(root, by_id, reading)
    _report_rest(root, others, reading)


def _get(element: Element, *paths: str) -> str:
    found = ((element.findtext(path) or "").strip() for path in paths)
    return evened(next(filter(None, found), ""))


def _all(element: Element) -> str:
    return " ".join(filter(None, map(str.strip, element.itertext())))


def plain_text(text: str) -> str:
    """Definitions are small HTML pages, or else plain text."""
    if not re.search(r"<(html|body|p|br|b|i|font|div|span)\b[^<>]*>", text, re.IGNORECASE):
        return text
    kept, hidden = [], ""
    for n, piece in enumerate(re.split(r"<(/?[A-Za-z!][^<>]*)>", " ".join(text.split()))):
        name = piece.split()[0].lower().rstrip("/") if n % 2 else ""
        if hidden:
            hidden = "" if name == f"/{hidden}" else hidden
        elif name in ("style", "script", "title"):
            hidden = name
        elif name:
            kept.append("\n" if name in ("br", "p", "/p", "div", "li", "tr") else "")
        else:
            kept.append(unescape(piece))
    lines = (" ".join(line.split()) for line in "".join(kept).split("\n"))
    return "\n".join(filter(None, lines))


class _Guide:
    """Rules from headwords to sounds or letters. At each place, the first that matches wins."""

    def __init__(self, nodes: Iterable[Element], prefix: str, root: Element, reading: Reading):
        self._reading = reading
        self._rules = []
        literal = _get(root, "languageProperties/langPropDisableProcRegex") == "T"
        flags = regex.I * (_get(root, "languageProperties/langPropIgnoreCase") == "T")
        for node in nodes:
            base, result = (evened(node.findtext(prefix + x) or "") for x in ("Base", "Phon"))
            try:
                if len(base) > 1000 or re.search(r"\{[\d,]*\d{2}|(\{\d.*){4}", base):
                    raise regex.error("it is too long")
                pattern = regex.compile(regex.escape(base) if literal else base, flags)
                self._rules.append((pattern, result))
            except (regex.error, RecursionError, ValueError) as error:
                reading.skipped(prefix, f"The rule {quoted(base)} cannot be read: {error}.")

    def say(self, headword: str) -> str:
        """Nothing, if the rules do not cover the headword."""
        said, at = [], 0
        while self._rules and at < min(len(headword), 1000):
            for pattern, result in self._rules:
                try:
                    found = pattern.match(headword, at, timeout=0.2)
                except TimeoutError:
                    cause = f"The rule {quoted(pattern.pattern)} takes too long."
                    raise FileError(cause, self._reading.source) from None
                if found and found.end() > at:
                    said.append(_filled(result, found.groups("")))
                    at = found.end()
                    break
            else:
                if headword[at] not in " -=":
                    return ""
                said.append(headword[at])
                at += 1
        return "".join(said).strip()


def _filled(result: str, groups: tuple[str, ...]) -> str:
    for number, group in enumerate(groups[:9], 1):
        result = result.replace(f"${number}", group)
    return result


def _properties(root: Element, reading: Reading) -> None:
    def get(name: str) -> str:
        return _get(root, f"languageProperties/{name}")

    reading.name, reading.notes = get("langName"), plain_text(get("langPropAuthorCopyright"))
    order = get("alphaOrder")
    letters = map(str.strip, order.split(",") if "," in order else order)
    reading.alphabet = tuple(dict.fromkeys(filter(None, letters)))
    if shapes := get("zompistSyllables").split():
        pairs = (line.partition("=") for line in get("zompistCategories").splitlines())
        classes = {name.strip(): of.replace(",", " ") for name, _, of in pairs if of.strip()}
        try:
            reading.templates = Templates(shapes, classes)
        except GlossoError as error:
            reading.skipped("word generator", f"Its syllables cannot be read. {error.cause}")
    reading.banned = tuple(get("zompistIllegalClusters").split())
    if get("zompistRewriteRules"):
        reading.skipped("word generator", "Its rewrite rules were not imported.")


def _class_values(root: Element) -> dict[str, tuple[str, str]]:
    """Gender and the like: the class's name and the value's, by the ids of both."""

    def ending(node: Element, end: str) -> str:
        return next((_all(each) for each in node if each.tag.lower().endswith(end)), "")

    return {
        f"{ending(kind, 'id')},{ending(value, 'id')}": (ending(kind, "name"), ending(value, "name"))
        for kind in root.iterfind("wordGrammarClassCollection/*")
        for value in kind.iterfind("*/*")
        if ending(kind, "name")
    }


def _etymologies(root: Element, by_id: dict[str, Record], reading: Reading) -> None:
    for relation in root.iter("EtymologyInternalRelation"):
        for child in map(_all, relation):
            if child in by_id:
                by_id[child].parents += ((relation.text or "").strip(),)
            else:
                reading.skipped("etymologies", f"One names a word {child}, which is not there.")
    for node in root.iter("EtymologyChildToExternalsNode"):
        record = by_id.get((node.text or "").strip())
        for source in node:
            origin, form, gloss = (
                plain_text(_get(source, f"EtymologyExternalWord{part}"))
                for part in ("Origin", "Value", "Definition")
            )
            if not record:
                reading.skipped("etymologies", f"{quoted(form)} is the source of no word.")
            elif not record.loan:
                record.loan = Loan(origin or "unknown", form, gloss)
            else:
                record.keep("etymology", f"{origin} {form} {f'‘{gloss}’' * bool(gloss)}".strip())


def _inflections(root: Element, by_id: dict[str, Record], reading: Reading) -> None:
    tables = 0
    for node in root.iter("declensionNode"):
        record = by_id.get(_get(node, "declensionRelatedId"))
        if record and _get(node, "declensionTemplate") != "1":
            name = plain_text(_get(node, "declensionNotes")) or "inflected form"
            record.keep(name, _get(node, "declensionText"))
        else:
            tables += 1
    if tables:
        reading.skipped("not imported", f"{counted(tables, 'conjugation heading')}.")


def _report_rest(root: Element, others: Iterable[str], reading: Reading) -> None:
    for tag, name in _LEFT_OUT.items():
        if count := sum(bool(_all(each)) for each in root.iter(tag)):
            kept = " The words keep what the rules gave." * tag.endswith(("Guide", "GuideNode"))
            what = counted(count, name.partition(" on ")[0]) + "".join(name.partition(" on ")[1:])
            reading.skipped("not imported", f"{what}.{kept}")
    for section in root:
        told = any(_all(each) for tag in _LEFT_OUT for each in section.iter(tag))
        if section.tag.lower() not in _READ.split() and not told and _all(section) not in ("", "F"):
            reading.skipped("not imported", f"The section {quoted(section.tag)}.")
    names = {"reversion": "earlier saves", "conLangFont": "font", "grammarSounds": "recordings"}
    for part in dict.fromkeys(name.partition("/")[0] for name in others if name != MAIN_PART):
        reading.skipped("not imported", f"Its {names.get(part, quoted(part))}.")
        if part == "conLangFont":
            reading.note("", "The headwords, kept as spellings, may be keystrokes for that font.")
