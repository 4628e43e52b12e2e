"""The one file that a student hands in."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import msgspec

from glosso.errors import FileError, GlossoError
from glosso.files import MEGABYTE, PathLike, read_bytes, write_whole
from glosso.teaching import documents, names
from glosso.teaching.exercise import LONGEST_ANSWER, Exercise, Verdict, as_text
from glosso.teaching.our_game import IDS, Played

ENDING = ".answers.json"
LARGEST = MEGABYTE
_FORMAT = "glosso-answers"


class Answer(msgspec.Struct, frozen=True):
    text: str
    exercise: str = ""
    """The fingerprint of the exercise, as the student saw it."""


class _File(msgspec.Struct, omit_defaults=True):
    student: str
    answers: dict[str, Answer]
    saved: str = ""
    game: Played | None = None


class Answers:
    """A student's answers, to any number of problem sets and lessons. It holds no marks."""

    def __init__(self, student: str) -> None:
        self.student = names.clean(student)
        self._given: dict[str, Answer] = {}
        self._saved = ""
        self._game: Played | None = None

    def give(self, exercise: Exercise, answer: str | Iterable[str]) -> Verdict:
        """Keep an answer in place of any before it, and say how good it is."""
        self._note(exercise, text := as_text(answer))
        return exercise.check(text)

    def _note(self, exercise: Exercise, text: str) -> None:
        if len(text) > LONGEST_ANSWER:
            raise GlossoError(f"An answer has at most {LONGEST_ANSWER:,} characters.")
        if text.strip():
            self._given[exercise.id] = Answer(text, exercise.fingerprint)
        else:  # An emptied box must not hide the answer in a file from another computer.
            self._given.pop(exercise.id, None)

    def to(self, exercise: Exercise) -> str:
        """The answer that was given to this exercise, or an empty text."""
        answer = self._given.get(exercise.id)
        return answer.text if answer and answer.exercise == exercise.fingerprint else ""

    def _fill_from(self, earlier: Answers) -> list[str]:
        """Take the answers that are lacking here, but none about another game. Gives their ids."""
        self._game = self._game or earlier._game
        foreign = () if earlier._game == self._game else IDS
        lacking = [id_ for id_ in earlier._given if id_ not in self._given and id_ not in foreign]
        self._given |= {id_: earlier._given[id_] for id_ in lacking}
        return lacking

    @property
    def file_name(self) -> str:
        return names.file_stem(self.student) + ENDING

    def save(self, path: PathLike) -> Path:
        """Write the file. In a folder, it is named for the student."""
        target = Path(path) / self.file_name if Path(path).is_dir() else Path(path)
        self._saved = datetime.now(UTC).isoformat(timespec="seconds")
        content = _File(self.student, self._given, self._saved, self._game)
        write_whole(target, documents.encoded(_FORMAT, content))
        return target

    @classmethod
    def load(cls, path: PathLike) -> Self:
        return cls._from_bytes(read_bytes(path, LARGEST), str(path))

    @classmethod
    def _from_bytes(cls, data: bytes, source: str) -> Self:
        if len(data) > LARGEST:
            raise FileError("The file is too large to be a student’s answers.", source)
        content = documents.decoded(data, source, _FORMAT, _File)
        try:
            answers = cls(content.student)
        except GlossoError as error:
            raise FileError(f"The file names no student. {error.cause}", source) from None
        answers._given, answers._saved, answers._game = content.answers, content.saved, content.game
        return answers

    def __repr__(self) -> str:
        return f"<Answers of {self.student}: {len(self._given)} given>"
