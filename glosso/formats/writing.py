"""Writing a language in whichever format an extension names."""

from __future__ import annotations

import re
import warnings
from collections.abc import Collection
from pathlib import PurePath
from typing import NamedTuple

from glosso.drawing.html import Markup
from glosso.errors import FileError, GlossoError, did_you_mean
from glosso.files import PathLike, write_whole
from glosso.formats import handouts, workbook_writer
from glosso.formats.columns import rows_of
from glosso.formats.dictionary import page, pdf
from glosso.formats.dictionary.compiling import compile_book
from glosso.formats.packing import csv_bytes
from glosso.formats.records import Progress, Warn
from glosso.language import Language


class Format(NamedTuple):
    title: str
    media_type: str


FORMATS = {
    ".glosso": Format("Glosso language", "application/json"),
    ".html": Format("Dictionary (web page)", "text/html"),
    ".pdf": Format("Dictionary (PDF)", "application/pdf"),
    ".xlsx": Format(
        "Excel workbook", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    ),
    ".csv": Format("Spreadsheet (CSV)", "text/csv"),
    ".tsv": Format("Spreadsheet (TSV)", "text/tab-separated-values"),
    ".apkg": Format("Anki deck", "application/octet-stream"),
    ".md": Format("Handout (Markdown)", "text/markdown"),
    ".tex": Format("Handout (LaTeX)", "application/x-tex"),
    ".zip": Format("CLDF Wordlist", "application/zip"),
}
# CLDF's metadata has its tables beside it, so it can be a path but not a download.
_CLDF = ".json"
# The picture of word families is left out of a larger dictionary, whose entries link instead.
_MOST_GRAPHED = 150


def warn_user(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def to_bytes(
    language: Language,
    extension: str,
    *,
    omit: Collection[str] = (),
    warn: Warn | None = None,
    progress: Progress | None = None,
) -> bytes:
    """A file's content. `warn` is told of anything that the format cannot show.

    A dictionary can `omit` its "notes", "fields", "etymologies", "cognates" and "sketch", and a
    single field as "field:NAME".
    """
    if omit and _extension(extension) not in (".html", ".pdf"):
        raise GlossoError("Only a dictionary can omit parts.", hint="Ask for .html or .pdf.")
    # genanki and pycldf are slow to import.
    match _extension(extension):
        case ".csv":
            return csv_bytes(rows_of(language, progress))
        case ".tsv":
            return csv_bytes(rows_of(language, progress), "\t")
        case ".xlsx":
            return workbook_writer.to_xlsx(language, progress)
        case ".html":
            families = None if "etymologies" in omit else _word_families(language)
            return page.to_html(compile_book(language, omit, progress), families, progress)
        case ".pdf":
            book = compile_book(language, omit, progress)
            if progress:
                progress("Typesetting the pages", 0, 0)
            return pdf.to_pdf(book, warn or warn_user)
        case ".md":
            return handouts.to_markdown(language).encode()
        case ".tex":
            return handouts.to_latex(language).encode()
        case ".apkg":
            from glosso.formats.anki import to_apkg

            return to_apkg(language, warn or warn_user, progress)
        case ".zip":
            from glosso.formats.cldf_writer import to_zip

            return to_zip(language, progress)
        case ".glosso":
            return language.to_text().encode()
    raise FileError("CLDF is several files.", hint="Ask for .zip, or export to a path.")


def export(
    language: Language,
    path: PathLike,
    *,
    omit: Collection[str] = (),
    warn: Warn | None = None,
    progress: Progress | None = None,
) -> None:
    """Write a file by its extension. An export that fails leaves the old file whole."""
    if (extension := check_extension(path)) == _CLDF and not omit:
        from glosso.formats.cldf_writer import write_folder

        write_folder(language, path)
    else:
        write_whole(path, to_bytes(language, extension, omit=omit, warn=warn, progress=progress))


def check_extension(path: PathLike) -> str:
    extension, known = PurePath(path).suffix.lower(), [*FORMATS, _CLDF]
    if extension not in known:
        cause = f"Glosso cannot write “{extension}” files." if extension else "It has no extension."
        hint = f"{did_you_mean(extension, known)} The choices are {', '.join(known)}."
        raise FileError(cause, str(path), hint.strip())
    return extension


def file_name(language: Language, extension: str) -> str:
    """A name that any system accepts."""
    stem = re.sub(r'[\0-\x20\x7f<>:"/\\|?*.]+', "-", language.name)[:60].strip("-")
    reserved = re.fullmatch(r"(?i)|con|prn|aux|nul|com\d|lpt\d", stem)
    return ("language" if reserved else stem) + _extension(extension)


def _extension(text: str) -> str:
    return check_extension(text if PurePath(text).suffix else f"language.{text.lstrip('.')}")


def _word_families(language: Language) -> Markup | None:
    if len(language.lexicon) > _MOST_GRAPHED:
        return None
    from glosso.language.etymology import related_svg

    return related_svg(language.lexicon)
