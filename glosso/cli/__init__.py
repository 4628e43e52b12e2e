"""The `glosso` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

from __future__ import annotations

import argparse
import contextlib
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from glosso.cli.terminal import reader_has_gone
from glosso.errors import GlossoError
from glosso.files import reason

_COMMANDS = {
    "open": "open JupyterLab on your own copy of the notebooks (the default)",
    "evolve": "run sound changes over a word list",
    "infer": "learn sound changes from pairs of ancestor and reflex",
    "convert": "convert a dictionary by extension, or update a language from one",
    "host": "serve a game to everyone's own phone, or resume a saved one",
    "simulate": "let computer players play, and print a line for each game",
    "replay": "print that line for a saved game",
    "packs": "check and count the quizzes' card packs, or a spreadsheet of your own",
}


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None and sys.getfilesystemencoding() == "ascii":
        _start_again_in_utf8()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words == ["--version"]:
        from importlib.metadata import version  # It is slow to import.

        print(f"glosso {version('glosso')}")
        return 0
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "open")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    parser = argparse.ArgumentParser(prog="glosso", description="Invent languages, and play.")
    parser.add_argument("--version", action="store_true", help="print Glosso's version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:  # Only the chosen command pays for its imports.
            module = import_module(f"glosso.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except GlossoError as error:
        print(f"glosso: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        if not (gone := reader_has_gone(error)):  # Such as a full disk, under `> file`.
            place = f"{error.filename}: " if error.filename else ""
            print(f"glosso: {place}The system says: {reason(error)}.", file=sys.stderr)
        with contextlib.suppress(OSError):  # Or Python would try again to flush, as it ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1 if gone else 2
    except KeyboardInterrupt:
        return 130
    return status


def _start_again_in_utf8() -> None:
    """Or accents in arguments and in paths would be stray bytes, on which Jupyter fails."""
    os.environ["PYTHONUTF8"] = "1"  # For the kernels.
    if "utf8" not in sys._xoptions:  # `-X utf8=0` would win, again and again.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
