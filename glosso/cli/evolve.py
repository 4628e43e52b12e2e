"""`glosso evolve`: run sound changes over a word list."""

from __future__ import annotations

import argparse
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial

from glosso.changes import Notice, Record, SoundChanges, recognition
from glosso.changes.options import add_options, derive, protect, results, traces
from glosso.changes.wordlist import Layout, WordList
from glosso.cli.evolve_views import Comparison, describe_failure, show_stages
from glosso.cli.terminal import STDIN, Progress, is_typing, read_stdin, warn
from glosso.files import MEGABYTE, write_whole
from glosso.formats.evolved import Table, read_earlier, read_words

# Words go through this many at a time, so that only the list itself grows with its length.
_PART = 25_000
_MAX_INPUT = 256 * MEGABYTE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="RULES", help="textbook, Lexurgy or SCA² sound changes")
    parser.add_argument(
        "words",
        metavar="WORDS",
        nargs="?",
        help="a word list, a .csv or a .glosso file; if it is - or left out, standard input",
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    changes = recognition.load(args.rules, args.notation)
    protect(args, args.rules, [args.words if args.words not in (None, "-") else _stdin_number()])
    table = Table(args.table) if args.table else None
    for notice in changes.warnings:
        warn(notice)
    results(derive(changes, WordList(), args), args.stage)  # Refuses a bad name before any wait.
    only_tracing = args.trace and not (args.stages or args.compare or table or args.output)
    layout = Layout.of(changes, args.words or "", args.glosses)
    words = WordList() if only_tracing and not args.words else _read(args, changes, layout)

    failed = False
    for derivation in traces(changes, words, args):
        print(derivation)
        if derivation.failure:
            print(f"error: {derivation.failure}", file=sys.stderr)
            failed = True
    if not only_tracing:
        earlier = Comparison(read_earlier(args.compare, words, layout)) if args.compare else None
        failed |= _evolve(changes, words, args, table, earlier)
    return int(failed)


def _evolve(
    changes: SoundChanges,
    words: WordList,
    args: argparse.Namespace,
    table: Table | None,
    comparison: Comparison | None,
) -> bool:
    """Whether any word failed."""
    failed = False
    output: list[str] = []
    notices: dict[Notice, list[str]] = {}
    progress = Progress()

    def show(before: int, done: int, _of_part: int) -> None:
        progress.show((before + done) / len(words), f"{before + done:,} of {len(words):,} words")

    before = 0
    for number, part in enumerate(words.parts(_PART)):
        with progress.wiped_after():
            record = derive(changes, part, args, partial(show, before))
        before += len(part)
        forms = results(record, args.stage)
        if args.stages:
            show_stages(part, record, headed=number == 0)
        if comparison:
            comparison.show(part, forms)
        if args.output:
            output.append(part.written(forms))
        elif not (args.stages or args.trace or comparison):
            sys.stdout.write(part.written(forms))
        if table:
            table.add(part, record)
        for notice in record.warnings:
            notices.setdefault(replace(notice, words=()), []).extend(notice.words)
        failed |= _report_failures(part, record)
    for notice, affected in notices.items():
        warn(replace(notice, words=tuple(affected)))
    if comparison:
        print(comparison.summary(), file=sys.stderr)
    if table:
        table.save()
    if args.output:
        write_whole(args.output, "".join(output))
    return failed


def _report_failures(words: WordList, record: Record) -> bool:
    sys.stdout.flush()
    for failure in record.failures:
        print(f"error: {describe_failure(words, failure)}", file=sys.stderr)
    return bool(record.failures)


def _read(args: argparse.Namespace, changes: SoundChanges, layout: Layout) -> WordList:
    """With no list named: what is piped in, or else the rule file's own lexicon."""
    if args.words not in (None, "-"):
        return read_words(args.words, layout)
    own = changes.words if args.words is None else []
    text = "" if own and is_typing() else read_stdin(_MAX_INPUT, "one word")
    if own and not text:
        return WordList.parse("\n".join(own), f"the lexicon in {args.rules}", layout)
    return WordList.parse(text, STDIN, layout)


def _stdin_number() -> int | None:
    with suppress(OSError, ValueError, AttributeError):
        return sys.stdin.fileno()
    return None
