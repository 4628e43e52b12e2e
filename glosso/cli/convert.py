"""`glosso convert`: a dictionary from one format to another."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from glosso import formats
from glosso.cli.terminal import Progress, is_typing, reader_has_gone
from glosso.errors import FileError, GlossoError
from glosso.files import write_whole
from glosso.formats.merging import default_name
from glosso.formats.writing import check_extension
from glosso.language import Language
from glosso.language.storage import in_bulk

_MOST_LINES = 200


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "source",
        type=Path,
        metavar="SOURCE",
        help=f".glosso {' '.join(formats.READABLE)}, or a deck",
    )
    add(
        "dest",
        type=Path,
        metavar="DEST",
        help=f"{' '.join(formats.FORMATS)}; a .glosso file that exists is updated",
    )
    add("--replace", action="store_true", help="start afresh, even if DEST is a language")
    add("--into", metavar="DAUGHTER", help="update this daughter, if DEST is a family")
    add(
        "--dry-run", action="store_true", help="show the columns and the changes, and write nothing"
    )
    add("-y", "--yes", action="store_true", help="update DEST without asking")
    add("--sounds", action="store_true", help="accept the inferred inventory and templates")
    add("--report", type=Path, metavar="FILE", help="write the whole report to a file")
    add(
        "--omit",
        action="append",
        default=[],
        metavar="PART",
        help="leave out of a dictionary: notes, fields, etymologies, cognates or sketch",
    )
    add("--paper", choices=("a4", "letter"), default="a4", help="the paper for a deck's cards")
    add = parser.add_argument_group("to settle how SOURCE is read").add_argument
    add(
        "--columns",
        "--column",
        action="append",
        metavar="HEADING=ROLE",
        help=f"a heading or number, and one of: {', '.join(formats.ROLES)}; may be repeated",
    )
    add("--layout", choices=formats.LAYOUTS)
    add("--header", metavar="ROW", help="the row of headings; 0 if there is none")
    add("--sheet", help="a workbook's sheet ('*' for all), or a file in a .zip")
    add("--separator", help="such as ';' or tab")
    add("--spelling", metavar="RULES", help="such as 'ʃ θ = sh th', for words with no IPA")
    add("--encoding", help="such as cp1250")
    add("--language", help="one language, stage or daughter, of several")
    add("--gloss-language", metavar="LANGUAGE", help="a heading, a LIFT code or a Toolbox marker")


def run(args: argparse.Namespace) -> int:
    try:
        with in_bulk():
            return _convert(args)
    except GlossoError as error:
        raise GlossoError(error.cause, error.place, _as_flags(error.hint)) from None


def _convert(args: argparse.Namespace) -> int:
    source, dest = args.source, args.dest
    if source.suffix.lower() in (".toml", "") and _print_cards(args):
        return 0
    check_extension(dest)
    if source.suffix.lower() == ".glosso":
        language = Language.load(source)
        language = language.family[args.language] if args.language else language
    elif _has_content(dest) and _has_content(source) and source.samefile(dest):
        raise FileError("SOURCE and DEST are the same file.", str(dest), "Give DEST another name.")
    elif (imported := _imported(args)) is None:
        return 1
    else:
        language = imported
    if not args.dry_run:
        formats.export(language, dest, omit=args.omit, warn=_say)
    return 0


def _print_cards(args: argparse.Namespace) -> bool:
    from glosso.games.glossotechnia.printing import is_deck, save_cards

    if not is_deck(str(args.source)):
        return False
    if not args.dry_run:
        save_cards(str(args.source), args.dest, paper=args.paper, warn=_say)
    return True


def _imported(args: argparse.Namespace) -> Language | None:
    """The language with SOURCE's words in it; None if the user says no."""
    updating = (
        args.dest.suffix.lower() == ".glosso" and _has_content(args.dest) and not args.replace
    )
    bar = Progress()
    progress = partial(_show, bar)
    with bar.wiped_after():
        reading = formats.read(args.source, progress=progress, **_options(args))
        language = _target(args) if updating else Language(default_name(reading))
        plan = formats.plan_import(reading, language, spelling=args.spelling, progress=progress)
    if args.dry_run:
        for column in reading.columns:
            _say(f"column {column.number}, {column.heading!r}: {column.role}")
        _say(f"inventory: {plan.inventory}\ntemplates: {' '.join(plan.templates)}")
    added = [f"new: {each.form} {each.gloss!r}" for each in plan.added] if updating else []
    _list([*(f"updated: {update}" for update in plan.updated), *added], "changes")
    _list(plan.report, "lines of the report")
    _say(f"{reading.kind}: {plan.summary}" + f" in {args.dest}" * updating)
    asks = updating and (plan.added or plan.updated) and not (args.yes or args.dry_run)
    if asks and is_typing() and not _agrees():
        _say("Nothing was changed.")
        return None
    told = len(plan.report)
    with bar.wiped_after():
        plan.apply(sounds=args.sounds or plan.declares_sounds, progress=progress)
    _list(plan.report[told:], "lines of the report")
    if args.report:
        lines = [*(f"updated: {update}" for update in plan.updated), *added, *map(str, plan.report)]
        write_whole(args.report, _as_flags("".join(f"{line}\n" for line in lines)))
    return language


def _target(args: argparse.Namespace) -> Language:
    try:
        language = Language.load(args.dest)
    except GlossoError as error:
        raise GlossoError(error.cause, error.place, "To overwrite it, give --replace.") from None
    return language.family[args.into] if args.into else language


def _options(args: argparse.Namespace) -> dict[str, Any]:
    columns = {}
    for given in args.columns or ():
        if "=" not in given:
            raise GlossoError(f"--columns takes HEADING=ROLE, not “{given}”.")
        for pair in given.split(",") if given.count("=") == given.count(",") + 1 else [given]:
            heading, _, role = pair.rpartition("=")
            columns[heading] = role
    names = ("layout", "header", "sheet", "separator", "encoding", "language", "gloss_language")
    return {name: getattr(args, name) for name in names} | {"columns": columns}


def _has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except (OSError, ValueError):
        return False


def _agrees() -> bool:
    print("Apply these changes? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _list(lines: Sequence[object], what: str) -> None:
    for line in lines[:_MOST_LINES]:
        _say(_as_flags(str(line)))
    if len(lines) > _MOST_LINES:
        _say(f"… and {len(lines) - _MOST_LINES:,} more {what}. --report FILE lists them all.")


def _as_flags(text: str) -> str:
    """The library's messages name its keywords."""
    return re.sub(r"option `(\w+)`", lambda found: f"option --{found[1].replace('_', '-')}", text)


def _say(text: str) -> None:
    try:
        print(re.sub("[\0-\t\x0b-\x1f\x7f-\x9f]", " ", text), file=sys.stderr)
    except OSError as error:  # `2>&1 | head` must not stop the file being written.
        if not reader_has_gone(error):
            raise


def _show(bar: Progress, step: str, done: int, total: int) -> None:
    bar.show(done / max(total, 1), f"{step}: {done:,} of {total:,}")
