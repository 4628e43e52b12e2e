"""LIFT, the XML that FieldWorks and WeSay exchange."""

from __future__ import annotations

from collections import Counter
from xml.etree.ElementTree import Element

from glosso.errors import FileError
from glosso.formats.cells import sense_group
from glosso.formats.encodings import evened
from glosso.formats.records import Options, Reading, Record, chosen
from glosso.language.model import Loan
from glosso.wording import quoted

_TO_PARENT = ("_component-lexeme", "baseform", "main", "component", "derived-from", "root")
_AFFIXES = {
    "prefix": "{}-",
    "suffix": "-{}",
    "infix": "-{}-",
    "proclitic": "{}=",
    "enclitic": "={}",
}


def read_lift(root: Element, reading: Reading, options: Options) -> None:
    if root.tag != "lift":
        cause = f"This XML holds {quoted(root.tag)}, and neither LIFT nor PolyGlot."
        raise FileError(cause, reading.source)
    entries: dict[Element, Record] = {}
    for number, entry in enumerate(root.iterfind("entry"), 1):
        if entry.get("dateDeleted"):
            reading.skipped(f"entry {number}", f"{quoted(entry.get('id', ''))} is marked deleted.")
        else:
            entries[entry] = Record(f"entry {number}", key=str(number))
    reader = _Reader(entries, _gloss_language(root, options, reading.source))
    for entry, record in entries.items():
        reader.name(entry, record)
    for entry, record in entries.items():
        reader.describe(entry, record)
    reading.records += entries.values()
    if len(root.findall("header/*")):
        reading.skipped("header", "Its lists of ranges and fields hold no words.")


def _gloss_language(root: Element, options: Options, source: str) -> str:
    holders = [*root.iter("gloss"), *root.iterfind(".//definition/form")]
    known = [tag for tag, _ in Counter(each.get("lang", "") for each in holders).most_common()]
    if options.gloss_language:
        return chosen(options.gloss_language, known, "gloss_language", source)
    return next((tag for tag in known if tag.partition("-")[0] == "en"), known[0] if known else "")


def _text(element: Element) -> str:
    """The text of a `form` or `gloss`, spans included, and without its annotations."""
    holder = element.find("text")
    return evened(" ".join("".join((element if holder is None else holder).itertext()).split()))


def _forms(element: Element | None, tag: str = "form") -> list[tuple[str, str]]:
    found = [] if element is None else element.findall(tag)
    return [(each.get("lang", ""), text) for each in found if (text := _text(each))]


def _everything(element: Element) -> str:
    """All that an element says, on one line."""
    if element.tag in ("form", "gloss"):
        return f"‘{_text(element)}’" if element.tag == "gloss" else _text(element)
    inner = [text for child in element if (text := _everything(child))]
    if element.tag == "translation":
        return " ".join(f"‘{text}’" for text in inner)
    own = [element.get(name, "") for name in ("value", "href")] + [(element.text or "").strip()]
    source = f"({element.get('source')})" if element.get("source") else ""
    return " ".join(filter(None, (*own, *inner, source)))


class _Reader:
    def __init__(self, entries: dict[Element, Record], language: str) -> None:
        self._language = language
        self._by_id = {
            id_: record
            for entry, record in entries.items()
            for each in (entry, *entry.iter("sense"), *entry.iter("subsense"))
            for id_ in (each.get("id"), each.get("guid"))
            if id_
        }

    def name(self, entry: Element, record: Record) -> None:
        written = _forms(entry.find("lexical-unit")) or _forms(entry.find("citation"))
        written = [form for form in written if "audio" not in form[0]]
        said = [form for each in entry.iterfind("pronunciation") for form in _forms(each)]
        sounds = [form for form in written if "fonipa" in form[0].lower()] + said
        spelt = [form for form in written if form not in sounds]
        kinds = [x.get("value", "") for x in entry.iterfind("trait[@name='morph-type']")]
        shape = _AFFIXES.get(kinds[0] if kinds else "", "{}")
        if sounds or spelt:
            record.form = shape.format(
                (sounds or spelt)[0][1].strip("/[]").strip("-=" * (shape != "{}"))
            )
        record.spelling = spelt[0][1] if sounds and spelt else ""
        for language, text in sounds[1:] + spelt[1:]:
            record.keep(f"form ({language})", text)
        for language, text in _forms(entry.find("lexical-unit")):
            record.keep("audio", text if "audio" in language else "")
        record.keep("id", entry.get("guid") or entry.get("id", ""))
        record.keep("homonym", entry.get("order", ""))
        record.keep("date", entry.get("dateModified") or entry.get("dateCreated", ""))

    def describe(self, element: Element, record: Record) -> None:
        """Take in an entry, a sense or a subsense."""
        if element.tag != "entry":
            self._sense(element, record)
        for child in element:
            kind = child.get("type") or child.get("name") or ""
            if child.tag in ("sense", "subsense"):
                self.describe(child, record)
            elif child.tag == "grammatical-info":
                classes = [*record.part_of_speech.split(", "), child.get("value", "")]
                record.part_of_speech = ", ".join(filter(None, dict.fromkeys(classes)))
                self._details(child, record)
            elif child.tag == "pronunciation":
                self._details(child, record)
            elif child.tag == "relation":
                self._relation(child, record)
            elif child.tag == "etymology":
                self._etymology(child, record)
            elif child.tag == "note" and not kind:
                record.add_note(_everything(child))
            elif child.tag not in ("lexical-unit", "gloss", "definition"):
                named = kind if child.tag in ("field", "trait", "note") else ""
                record.keep(named or child.tag, _everything(child))

    @staticmethod
    def _details(element: Element, record: Record) -> None:
        for child in element:
            if child.tag != "form":
                record.keep(child.get("type") or child.get("name") or child.tag, _everything(child))

    def _sense(self, sense: Element, record: Record) -> None:
        glosses, definitions = _forms(sense, "gloss"), _forms(sense.find("definition"))
        languages = [language for language, _ in glosses + definitions]
        main = self._language if self._language in languages else "".join(languages[:1])
        record.senses += sense_group(
            [text for language, text in glosses if language == main],
            "; ".join(text for language, text in definitions if language == main),
        )
        for name, texts in (("gloss", glosses), ("definition", definitions)):
            for language, text in texts:
                record.keep(f"{name} ({language})", text if language != main else "")

    def _relation(self, relation: Element, record: Record) -> None:
        kind, ref = (
            relation.get("type") or relation.get("name") or "related",
            relation.get("ref", ""),
        )
        other = self._by_id.get(ref)
        if other and kind.lower() == "subentry":
            other.parents += (record.key,)
        elif (
            other and kind.lower() in _TO_PARENT and not relation.findall("*[@name='variant-type']")
        ):
            record.parents += (other.key,)
        else:
            name = "variant of" if kind == "_component-lexeme" and other else kind
            record.keep(name, (other.spelling or other.form) if other else ref)

    def _etymology(self, etymology: Element, record: Record) -> None:
        forms, glosses = _forms(etymology), _forms(etymology, "gloss")
        kind, source = etymology.get("type", ""), etymology.get("source", "")
        if ("borrow" in kind.lower() or "loan" in kind.lower()) and not record.loan:
            language, form = forms[0] if forms else ("", "")
            record.loan = Loan(
                source or language or "unknown", form, glosses[0][1] if glosses else ""
            )
            if len(etymology) == len(forms[:1] + glosses[:1]):
                return
        record.keep("etymology", f"{kind} {_everything(etymology)}".strip())
