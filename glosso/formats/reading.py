"""Telling what kind of file this is, and handing it to its reader."""

from __future__ import annotations

import dataclasses
import posixpath
import re
from pathlib import Path, PurePath
from typing import Any

from glosso.errors import FileError, GlossoError, did_you_mean
from glosso.files import MEGABYTE, PathLike, read_bytes
from glosso.formats import limits, wordlists
from glosso.formats.cldf import Beside, read_cldf
from glosso.formats.encodings import evened, text_of
from glosso.formats.grids import cut, unfenced
from glosso.formats.layouts import read_sheets, read_table
from glosso.formats.lexifer import read_lexifer
from glosso.formats.lift import read_lift
from glosso.formats.limits import Archive, xml_tree
from glosso.formats.polyglot import MAIN_PART, read_polyglot
from glosso.formats.records import Options, Progress, Reading, ambiguous, chosen
from glosso.formats.tidying import finished
from glosso.formats.toolbox import looks_like_toolbox, read_toolbox
from glosso.formats.workbooks import ods_sheets, xlsx_sheets
from glosso.language.storage import in_bulk
from glosso.wording import counted, quoted

_TABLES = {".csv": ",", ".tsv": "\t", ".tab": "\t", ".qlc": "\t"}
_ARCHIVES = (".xlsx", ".xlsm", ".ods", ".pgd", ".zip")
_TOOLBOX = (".db", ".sfm", ".mdf")
_LISTS = (".txt", ".wli", ".lex", ".md")
READABLE = (*_TABLES, *_ARCHIVES, *_TOOLBOX, *_LISTS, ".lift", ".xml", ".json", ".def")

_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "This is an old Excel file, or one with a password. Save it as .xlsx.",
    b"%PDF-": "This is a PDF. Copy its words, and paste them.",
    b"SQLite format": "This is an SQLite database. Export its words as CSV.",
    b"{\\rtf": "This is rich text. Save it as plain text.",
    b"\x1f\x8b": "This is a gzip archive. Unpack it first.",
}


def read(
    source: PathLike | bytes, name: str = "", *, progress: Progress | None = None, **options: Any
) -> Reading:
    """What a dictionary holds. `source` is a path, or else bytes with the file's `name`."""
    settled = _options(options)
    if isinstance(source, bytes | bytearray | memoryview):
        data, folder, name = bytes(source), None, name or "the upload"
        if len(data) > limits.LARGEST_FILE:
            raise limits.over(limits.LARGEST_FILE // MEGABYTE, "MB", name)
    else:
        path = _dataset(Path(source))
        data, folder, name = read_bytes(path, limits.LARGEST_FILE), path.parent, name or str(path)
    reading = Reading(name)
    with in_bulk():
        _read(data, PurePath(name).suffix.lower(), _beside(folder), reading, settled, progress)
        return finished(reading, settled)


def read_pasted(text: str, *, progress: Progress | None = None, **options: Any) -> Reading:
    """What pasted text holds: cells from a spreadsheet, a word list, or any textual format."""
    options["encoding"] = "utf-8"
    return read(text.encode("utf-8", "surrogatepass"), "pasted text", progress=progress, **options)


def _options(given: dict[str, Any]) -> Options:
    known = [each.name for each in dataclasses.fields(Options)]
    for name in given.keys() - known:
        hint = did_you_mean(name, known) or f"The options are {', '.join(known)}."
        raise GlossoError(f"There is no option “{name}”.", hint=hint)
    return Options(**given)


def _dataset(path: Path) -> Path:
    """A CLDF dataset may be named by its folder, or by its forms.csv."""
    try:
        is_folder = path.is_dir()
        if not is_folder and not (path.name == "forms.csv" and path.is_file()):
            return path
        folders = (path, path / "cldf") if is_folder else (path.parent,)
        found = sorted(each for folder in folders for each in folder.glob("*metadata.json"))
        found = [each for each in found if each.resolve().parent == each.parent.resolve()]
    except (OSError, ValueError):
        return path
    if len(found) == 1:
        return found[0]
    if is_folder and (found or not (path / "forms.csv").is_file()):
        cause = f"The folder has {counted(len(found), 'CLDF metadata file')}."
        raise FileError(cause, str(path), "Name the file to read.")
    return path / "forms.csv" if is_folder else path


def _beside(folder: Path | None) -> Beside:
    def fetch(name: str) -> bytes | None:
        try:
            if folder is None or not (path := (folder / name).resolve()).is_file():
                return None
        except (OSError, ValueError, RuntimeError):
            return None
        if not path.is_relative_to(folder.resolve()):
            raise FileError(
                f"{quoted(name)} leads outside the folder, so it is not read.", str(folder)
            )
        return read_bytes(path, limits.LARGEST_FILE)

    return fetch


def _read(
    data: bytes,
    extension: str,
    beside: Beside,
    reading: Reading,
    options: Options,
    progress: Progress | None,
) -> None:
    if not data:
        raise FileError("The file is empty.", reading.source)
    for start, cause in _FOREIGN.items():
        if data.startswith(start):
            raise FileError(cause, reading.source)
    is_xml = re.match(rb"(\xef\xbb\xbf)?\s*<(\?xml|lift\b|dictionary>)", data[:1000])
    if data.startswith(b"PK\x03\x04") or (extension in _ARCHIVES and not is_xml):
        _read_archive(Archive(data, reading.source), reading, options, progress)
    elif is_xml or extension in (".lift", ".xml"):
        declares = (
            re.match(rb"<\?xml[^>]*encoding=.(?![uU][tT][fF])", data) and not options.encoding
        )
        content = data if declares else text_of(data, reading, options.encoding).lstrip()
        root = xml_tree(content, reading.source)
        if root.tag == "dictionary":
            reading.kind = "PolyGlot"
            read_polyglot(root, reading)
        else:
            reading.kind = "LIFT"
            read_lift(root, reading, options)
    else:
        text = text_of(data, reading, options.encoding)
        if extension == ".glosso" or re.match(r'\s*\{\s*"format":\s*"glosso', text):
            hint = "Open it, or export its words as a spreadsheet and import that."
            raise FileError("This is one of Glosso's own files.", reading.source, hint)
        if extension == ".json":
            reading.kind = "CLDF"
            read_cldf(text, beside, reading)
        else:
            _read_text(text, extension, reading, options, progress)


def _read_text(
    text: str, extension: str, reading: Reading, options: Options, progress: Progress | None
) -> None:
    text = unfenced(text)
    head = text[:20_000]
    as_table = extension in _TABLES or options.separator or options.columns or options.layout
    if re.match(r"\s*<(!doctype html|html)", head, re.IGNORECASE):
        raise FileError("This is a web page.", reading.source, "Copy its words, and paste them.")
    if extension in _TOOLBOX or (not as_table and looks_like_toolbox(head)):
        reading.kind = "Toolbox"
        read_toolbox(evened(text), reading, options)
    elif extension == ".def" or (not as_table and re.search(r"^words:.*[CV$]", head, re.MULTILINE)):
        reading.kind = "Lexifer"
        read_lexifer(evened(text), reading)
    elif extension in (".wli", ".lex") and not as_table and "‣" not in head:
        reading.kind = "word list"
        reader = (
            wordlists.read_lexurgy_list if extension == ".wli" else wordlists.read_brassica_list
        )
        reader(evened(text), reading)
    elif as_table or _has_cells(head):
        grid = cut(text, reading, options.separator, _TABLES.get(extension, "\t"))
        reading.kind = "TSV" if reading.separator == "\t" else "CSV"
        read_table(grid, reading, options, progress)
    else:
        reading.kind = "word list"
        wordlists.read_list(evened(text), reading)


def _has_cells(text: str) -> bool:
    if wordlists.looks_glossed(text) or wordlists.is_one_run(text):
        return False
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    return "\t" in text or 2 * sum(bool(re.search("[,;|]", line)) for line in lines) >= len(lines)


def _read_archive(
    archive: Archive, reading: Reading, options: Options, progress: Progress | None
) -> None:
    names = [name for name in archive.names if not name.startswith("__MACOSX/")]
    datasets = [name for name in names if name.endswith("metadata.json")]
    if MAIN_PART in names:
        reading.kind = "PolyGlot"
        read_polyglot(archive.tree(MAIN_PART), reading, names)
    elif any(name.startswith("xl/") for name in names):
        reading.kind = "XLSX"
        read_sheets(xlsx_sheets(archive), reading, options, progress)
    elif "content.xml" in names:
        reading.kind = "ODS"
        read_sheets(ods_sheets(archive), reading, options, progress)
    else:
        inner = [name for name in names if PurePath(name).suffix.lower() in READABLE]
        inner = datasets or [name for name in inner if name.endswith(".lift")] or inner
        if options.sheet:
            inner = [chosen(options.sheet, names, "sheet", reading.source)]
        if not inner or "[Content_Types].xml" in names:
            raise FileError("The archive holds no dictionary that Glosso reads.", reading.source)
        if len(inner) > 1:
            raise ambiguous("The archive holds several files.", reading.source, "sheet", inner)
        data, folder = archive.read(inner[0]), posixpath.dirname(inner[0])
        if data.startswith(b"PK\x03\x04"):
            raise FileError(
                "The archive holds another archive.", reading.source, "Unpack it first."
            )

        def beside(name: str) -> bytes | None:
            path = posixpath.join(folder, name)
            return archive.read(path) if path in names else None

        _read(data, PurePath(inner[0]).suffix.lower(), beside, reading, options, progress)
        if not datasets and len(names) > 1:
            reading.skipped("", f"Only {quoted(inner[0])} was read from the archive.")
