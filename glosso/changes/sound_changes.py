"""An ordered list of sound changes, ready to run."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from operator import countOf
from pathlib import Path

from glosso.changes import notations
from glosso.changes.engine.program import Program
from glosso.changes.engine.run import Passage, Run, Tags, rerun, run
from glosso.changes.problems import MAX_FILE_SIZE, Notice, RuleError
from glosso.changes.record import Record, Rule, rules_in, run_of
from glosso.errors import GlossoError
from glosso.files import MEGABYTE, PathLike, read_text
from glosso.phonology import Word
from glosso.wording import counted

# Long lists go through in stretches, which keeps the arrays in the processor's cache.
_STRETCH = 25_000
# A record keeps the forms after every step while characters times steps stay under this.
_KEPT_CELLS = 50_000_000

Words = Iterable[str | Word] | str
EntryTags = Iterable[Iterable[str] | str | None] | None


class SoundChanges:
    """Get one from `parse` or `load`. It never changes, and threads may share it."""

    def __init__(self, program: Program, text: str, notation: str) -> None:
        self._program = program
        self.text = text
        self.notation = notation

    @classmethod
    def parse(cls, text: str, notation: str = "textbook", *, source: str = "") -> SoundChanges:
        """Rules from text, which never reads a file. `source` names the text in messages."""
        if not isinstance(text, str):
            hint = "To read a file, use SoundChanges.load." if isinstance(text, Path) else ""
            raise RuleError(f"Rules must be text, not {type(text).__name__}.", hint=hint)
        if len(text) > MAX_FILE_SIZE:
            raise RuleError(
                f"The rules are over the limit of {MAX_FILE_SIZE // MEGABYTE} MB.", source
            )
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        return cls(notations.parse(notation, text, source, None), text, notation)

    @classmethod
    def load(cls, path: PathLike, notation: str | None = None) -> SoundChanges:
        """Rules from a file, whose ending gives the notation unless you do."""
        text, file = read_text(path, MAX_FILE_SIZE), Path(path)
        notation = notation or notations.for_file(file)
        return cls(notations.parse(notation, text, str(path), file), text, notation)

    @property
    def warnings(self) -> list[Notice]:
        """What looks wrong in the rules, though they can run."""
        return list(self._program.warnings)

    @property
    def rules(self) -> list[Rule]:
        return list(dict.fromkeys(rules_in(self._program.steps).values()))

    @property
    def words(self) -> list[str]:
        """The lexicon inside the rule file, for a notation that has one."""
        return list(self._program.words)

    def apply(self, words: Words, *, tags: EntryTags = None) -> list[str]:
        """What each word becomes. Raises WordError for the first that fails."""
        listed = word_texts(words)
        record = _derive(self._program, listed, _tagged(tags, len(listed)), keep=False)
        if record.failures:
            raise record.failures[0]
        return record.results  # type: ignore[return-value]  # None only stands for a failure.

    def derive(
        self,
        words: Words,
        *,
        tags: EntryTags = None,
        start_at: str | int | None = None,
        stop_before: str | int | None = None,
        romanize: bool = True,
        previous: Record | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Record:
        """The whole record of a run, in which a word that fails does not stop the rest.

        `tags` has each word's part of speech and tags, for `only` and `except`. `start_at` and
        `stop_before` take a rule's name or number, or a stage's name. Given the `previous` record
        of the same words, only what an edit affects is run again. `progress(done, total)` is
        called as the work goes on, and may raise to stop it.
        """
        program = self._program.part(start_at, stop_before, romanize)
        listed = word_texts(words)
        return _derive(program, listed, _tagged(tags, len(listed)), True, previous, progress)

    def __repr__(self) -> str:
        return f"<SoundChanges: {counted(len(self.rules), f'{self.notation} rule')}>"

    def _repr_html_(self) -> str:
        from glosso.changes.drawing import draw_rules

        return draw_rules(self.rules, self.warnings)


def program_of(changes: SoundChanges) -> Program:
    """What the engine runs, for the rest of Glosso. It is no part of the public interface."""
    return changes._program


def _derive(
    program: Program,
    words: list[str],
    tags: Tags,
    keep: bool,
    previous: Record | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Record:
    earlier = iter(run_of(previous).passages if previous else ())
    passages: list[Passage] = []
    steps, work = len(program.steps), 0

    @cache
    def keeps() -> bool:
        return keep and sum(map(len, words)) * steps <= _KEPT_CELLS

    def tick() -> None:
        nonlocal work
        work += len(some)
        if progress:
            progress(work // (steps + 1), len(words))

    for start in range(0, len(words), _STRETCH):
        some, their_tags = words[start : start + _STRETCH], tags and tags[start : start + _STRETCH]
        old = next(earlier, None)
        if (
            old
            and old.states
            and (old.script, old.words, old.tags) == (program.script, some, their_tags)
        ):
            passages.append(rerun(program, old))
        else:
            passages.append(run(program, some, their_tags, keep=keeps(), tick=tick))
        work = (start + len(some)) * (steps + 1) - len(some)
        tick()
    return Record(words, Run(program, tags, passages))


def word_texts(words: Words) -> list[str]:
    if not isinstance(words, Iterable):
        raise GlossoError(f"Expected words, as text or a list, not {words!r}.")
    if isinstance(words, Word):
        return [str(words)]
    listed = words.splitlines() if isinstance(words, str) else list(words)
    if countOf(map(type, listed), str) < len(listed):
        for number, word in enumerate(listed, 1):
            if not isinstance(word, str | Word):
                raise GlossoError(f"Word {number} is {word!r}, which is not text.")
        return list(map(str, listed))
    return listed  # type: ignore[return-value]  # Each was just seen to be a str.


def _tagged(tags: EntryTags, count: int) -> Tags:
    if tags is None:
        return None
    sets = [
        frozenset(tag.casefold() for tag in ([own] if isinstance(own, str) else own or ()) if tag)
        for own in tags
    ]
    if len(sets) != count:
        cause = f"There are {count:,} words but {len(sets):,} sets of tags."
        raise GlossoError(cause, hint="Give one for each word, in the same order.")
    return sets
