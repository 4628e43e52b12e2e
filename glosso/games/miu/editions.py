"""Editions: the shipped ones, a user's edition file, any word list, and any Glosso language."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple
from unicodedata import normalize

from msgspec import Meta
from msgspec.structs import replace

from glosso.files import PathLike, shipped, write_whole
from glosso.games.kit.data import Data
from glosso.games.kit.latin import in_latin
from glosso.games.kit.material import own_file
from glosso.games.kit.refusals import SetupError
from glosso.games.kit.tomlfile import TomlFile
from glosso.games.miu.lexicon import DICTIONARIES
from glosso.games.miu.sources import SAMPLE, of_language, of_word_list
from glosso.games.miu.tongue import HYPHEN, Letter, Tongue, bare

__all__ = ["write_edition"]

if TYPE_CHECKING:
    from glosso.language import Language

NAME_LIMIT = 30
_Sign = Annotated[str, Meta(min_length=1, max_length=8)]


class Edition(NamedTuple):
    tongue: Tongue
    notes: tuple[str, ...] = ()
    """What the players should know, such as words that were left out."""


class _Letter(Data):
    count: Annotated[int, Meta(ge=1, le=1000)]
    value: Annotated[int, Meta(ge=1, le=99)]
    sound: Annotated[str, Meta(max_length=4)] = ""


class _File(Data):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]
    tag: Annotated[str, Meta(pattern=r"\A[a-zA-Z0-9-]{0,20}\Z")] = ""
    direction: Literal["ltr", "rtl"] | None = None
    capitals: bool = False
    dictionary: Literal["english", "hebrew", "arabic"] | None = None
    wordlist: str = ""
    digraphs: tuple[_Sign, ...] = ()
    finals: dict[_Sign, _Sign] | None = None
    same: dict[_Sign, _Sign] | None = None
    letters: dict[_Sign, object] | None = None
    words: dict[str, str] | None = None


def load_edition(source: str) -> Edition:
    """`source` is a shipped edition's name, or a path."""
    if source in DICTIONARIES:
        return _shipped(source)
    path = own_file(source, "edition", DICTIONARIES[1:])
    if path.suffix.lower() == ".toml":
        return _from_file(path)
    if path.suffix.lower() == ".glosso":
        from glosso.language import Language

        return from_language(Language.load(path), source)
    name, words, digraphs, notes = of_word_list(path)
    return _made(_for_script(name, words), words, digraphs, source, notes)


def from_language(language: Language, source: str = "") -> Edition:
    words, letters, groups = of_language(language)
    tongue = _for_script(language.name, words)
    firsts = [group[0] for group in groups] or letters
    if len({letter.lower() for letter in firsts}) < len(set(firsts)):
        tongue = replace(tongue, cased=True)
    plain = tongue.plain
    same = {plain(other): plain(group[0]) for group in groups for other in group[1:]}
    same = {other: letter for other, letter in same.items() if other and other != letter}
    edition = _made(replace(tongue, same=same | tongue.same), words, letters, source, [])
    return edition if language.spelling else edition._replace(tongue=_typable(edition.tongue))


def _typable(tongue: Tongue) -> Tongue:
    """Each IPA letter's card shows the ordinary keys that lay it."""
    keyed = {
        name: replace(letter, sound=keys)
        for name, letter in tongue.letters.items()
        if (keys := in_latin(name)) != name and keys.isascii() and len(keys) <= 4
    }
    return replace(tongue, letters=tongue.letters | keyed)


def write_edition(source: PathLike | Language, path: PathLike) -> None:
    """Write an edition file, to edit or pass on, from a language, a word list or an edition."""
    from glosso.language import Language

    edition = from_language(source) if isinstance(source, Language) else load_edition(str(source))
    tongue = edition.tongue

    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007F")

    lines = [f"# {' '.join(note.split())}" for note in edition.notes]
    head = {"name": tongue.name, "tag": tongue.tag, "dictionary": tongue.dictionary}
    head["direction"] = "rtl" if tongue.rtl else "ltr"
    lines += [f"{key} = {quoted(text)}" for key, text in head.items() if text]
    lines += ["capitals = true"] * tongue.capitals + ["", "[letters]"]
    for name, letter in tongue.letters.items():
        sound = f", sound = {quoted(letter.sound)}" if letter.sound else ""
        lines.append(
            f"{quoted(name)} = {{ count = {letter.count}, value = {letter.value}{sound} }}"
        )
    for title, table in {
        "finals": tongue.finals,
        "same": tongue.same,
        "words": tongue.words,
    }.items():
        lines += ["", f"[{title}]", *(f"{quoted(a)} = {quoted(b)}" for a, b in table.items())]
    write_whole(path, "\n".join(lines) + "\n")


@cache
def _shipped(name: str) -> Edition:
    return _from_file(shipped("data", "miu", f"{name}.toml"))


def _from_file(path: Path) -> Edition:
    file = TomlFile(path)
    data = file.convert(file.data, _File)
    words, digraphs, notes = dict(data.words or {}), list(data.digraphs), list[str]()
    if data.wordlist:
        _, listed, more, notes = of_word_list(path.parent / data.wordlist)
        words, digraphs = listed | words, digraphs + more
    if not words and not data.dictionary:
        hint = 'Add a [words] table, or a line such as wordlist = "words.csv".'
        raise SetupError("This edition has no words.", str(path), hint)
    if data.dictionary and not data.letters:
        base = _shipped(data.dictionary).tongue
    else:
        base = _for_script(data.name, words)
    names = list(data.letters or ())
    cased = len({name.lower() for name in names}) < len(names)
    tongue = replace(
        base,
        name=_name(data.name),
        tag=data.tag or base.tag,
        rtl=data.direction == "rtl" if data.direction else base.rtl,
        capitals=data.capitals,
        cased=cased,
        dictionary=data.dictionary or "",
    )
    tongue = replace(tongue, letters=_read_letters(file, data, tongue) or base.letters)
    for title, given in {"same": data.same, "finals": data.finals}.items():
        if given is not None:
            table = {tongue.plain(one): tongue.plain(other) for one, other in given.items()}
            if "" in table:
                raise file.error("A point or a stress mark is no letter.", title)
            tongue = replace(tongue, **{title: table})
    same = {final: letter for letter, final in tongue.finals.items()} | tongue.same
    tongue = replace(tongue, same={a: b for a, b in same.items() if a not in tongue.letters})
    return _made(tongue, words, digraphs, str(path), notes) if words else Edition(tongue)


def _read_letters(file: TomlFile, data: _File, tongue: Tongue) -> dict[str, Letter]:
    letters: dict[str, Letter] = {}
    for name, value in (data.letters or {}).items():
        given, letter = file.convert(value, _Letter, "letters", name), tongue.plain(name)
        if not letter or HYPHEN in letter or len(letter.split()) != 1 or letter != letter.strip():
            raise file.error(f"“{name}” cannot be a letter.", "letters", name)
        if letter in letters:
            raise file.error(f"“{name}” is listed twice.", "letters", name)
        letters[letter] = Letter(given.count, given.value, given.sound)
    return letters


def _name(text: str) -> str:
    """Composed, as `natives` is: a Mac's file names are not."""
    return normalize("NFC", " ".join(text.split()))[:NAME_LIMIT] or "Our language"


def _for_script(name: str, words: Iterable[str]) -> Tongue:
    """Any language in the Hebrew, Arabic or Greek script gets that script's ways."""
    sample = bare("".join(list(words)[:SAMPLE])).lower()
    name = _name(name)
    if not sample or sample.isascii():
        return Tongue(name, {})
    from glosso.language.spelling import direction

    tongue = Tongue(name, {}, rtl=direction([sample]) == "rtl")
    for script, pattern in {"hebrew": "[א-ת]", "arabic": "[ء-ي]"}.items():
        if re.search(pattern, sample):
            like = _shipped(script).tongue
            return replace(tongue, same=like.same, finals=like.finals)
    if len(re.findall("[α-ω]", sample)) > len(sample) / 2:
        same = dict(zip("ςάέήίϊΐόύϋΰώ", "σαεηιιιουυυω", strict=True))
        return replace(tongue, same=same, finals={"σ": "ς"})
    return tongue


def _made(
    tongue: Tongue, words: dict[str, str], digraphs: list[str], source: str, notes: list[str]
) -> Edition:
    from glosso.games.miu.lettering import lettered  # The `regex` module is slow to import.

    digraphs = [text for text in digraphs if tongue.key(text).strip(" -.")]
    tongue, left_out = lettered(tongue, words, digraphs, source)
    return Edition(tongue, (*notes, *left_out))
