"""`glosso infer`: learn sound changes from pairs of ancestor and reflex."""

from __future__ import annotations

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from glosso.analysis.learning import Pair, learn, parse_pairs, read_pairs
from glosso.analysis.learning.pairs import LARGEST_FILE
from glosso.cli.arguments import whole_number
from glosso.cli.terminal import STDIN, Progress, read_stdin, warn
from glosso.errors import FileError
from glosso.files import write_whole

_STOPPED = 130


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "pairs",
        metavar="PAIRS",
        help="a file with an ancestor, a tab and its reflex on each line; - is standard input",
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="write the rules to this file")
    parser.add_argument(
        "--symbols", default="", metavar="LIST", help="spellings that are one sound: 'ai th=θ'"
    )
    parser.add_argument(
        "--max-rules", type=whole_number(1), metavar="N", help="keep to the N most useful rules"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress or summary")


def run(args: argparse.Namespace) -> int:
    pairs = _read(args.pairs)
    if args.output:
        _check_output(Path(args.output), Path(args.pairs))
    progress = Progress(quiet=args.quiet, logged=True)
    with progress.wiped_after():
        learnt = learn(
            pairs, symbols=args.symbols, max_rules=args.max_rules, progress=progress.show
        )
    for warning in learnt.warnings:
        warn(warning)
    if args.output:
        write_whole(args.output, learnt.text)
    else:
        print(learnt.text, end="", flush=True)
    if not args.quiet:
        print(learnt.summary, file=sys.stderr)
    return _STOPPED if learnt.stopped else 0


def _read(path: str) -> list[Pair]:
    if path != "-":
        return read_pairs(path, warn)
    return parse_pairs(read_stdin(LARGEST_FILE, "one pair"), STDIN, warn)


def _check_output(output: Path, pairs: Path) -> None:
    """Refuses before the search, not after it."""
    with suppress(OSError):
        if output.samefile(pairs):
            raise FileError(
                "The rules would overwrite the pairs.", str(output), "Name another file."
            )
    if output.is_dir():
        raise FileError("This is a folder.", str(output), "Name a file.")
    if not output.parent.is_dir():
        raise FileError("There is no such folder.", str(output.parent))
