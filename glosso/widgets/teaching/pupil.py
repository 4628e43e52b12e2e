"""The student at this computer, and their answer file."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from weakref import WeakSet

from glosso.errors import GlossoError
from glosso.files import make_folder_for, read_text
from glosso.table.saves import unused
from glosso.teaching import names
from glosso.teaching.answers import ENDING, Answers
from glosso.teaching.exercise import Exercise, Verdict
from glosso.teaching.our_game import IDS, Played
from glosso.widgets.teaching.screen import Screen, home, keep

_NOBODY = "Nobody"


class Pupil:
    """Every screen of a kernel shares one. Before a name is given, answers wait in memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.screens: WeakSet[Screen] = WeakSet()
        self.answers = Answers(_NOBODY)
        self.path: Path | None = None
        self.warning = ""
        self._verdicts: dict[tuple[str, str, str], Verdict] = {}
        # Where the file has an answer that was only typed, the one that was last checked.
        self._checked: dict[tuple[str, str], str] = {}

    @property
    def name(self) -> str:
        return self.answers.student if self.path else ""

    def resume(self) -> None:
        """Go on as whoever last worked in this folder, perhaps in another notebook."""
        if self.path is None:
            with suppress(GlossoError):
                self._open(read_text(self.folder / ".student"))
        self.reread()

    def sign_in(self, name: str) -> None:
        unsigned = Answers(_NOBODY) if self.path else self.answers
        self._open(name)
        self.reread()
        self._go_on(unsigned)

    def _go_on(self, unsigned: Answers) -> None:
        for id_, answer in unsigned._given.items():
            key = id_, answer.exercise
            if self._checked.get(key) == "" and id_ in self.answers._given:
                del self._checked[key]  # It was only typed, and the file may have a better one.
            else:
                self.answers._given[id_] = answer
        self.answers._game = unsigned._game or self.answers._game
        keep(self.folder / ".student", self.answers.student)
        self._save()
        self._tell()

    def bring(self, brought: Answers) -> None:
        """Go on from another computer's file. Where both have an answer, the later file's stays."""
        unsigned = Answers(_NOBODY) if self.path else self.answers
        self._open(brought.student)
        self.reread()
        later, earlier = sorted((self.answers, brought), key=lambda a: a._saved, reverse=True)
        later._fill_from(earlier)
        self.answers = later
        self._go_on(unsigned)

    def sign_out(self) -> None:
        self.answers, self.path, self.warning = Answers(_NOBODY), None, ""
        self._checked.clear()
        for name in (".student", ".game"):
            with suppress(OSError):
                (self.folder / name).unlink()
        self._tell()

    def _open(self, name: str) -> None:
        answers = Answers(name)
        path = self.folder / answers.file_name
        for other in sorted(self.folder.glob("*.json")):
            with suppress(GlossoError):
                if names.identity(Answers.load(other).student) == names.identity(answers.student):
                    path = other
                    break
                if other == path:  # Another student's name gives the same file name.
                    path = unused(path)
        self.answers, self.path = answers, path

    def reread(self) -> None:
        """Another notebook may have added answers. A damaged file is set aside, not overwritten."""
        if self.path is None or not self.path.exists():
            return
        try:
            self.answers = Answers.load(self.path)
        except GlossoError as error:
            aside = unused(self.path.with_name(self.path.name.replace(ENDING, "") + ".damaged"))
            try:
                self.path.rename(aside)
            except OSError:
                raise error from None
            self.warning = f"Your answer file was set aside as {aside.name}. {error.cause}"

    def give(self, exercise: Exercise, text: str, game: Played | None = None) -> None:
        self.reread()
        self._put(exercise, text, game)
        self._checked.pop((exercise.id, exercise.fingerprint), None)
        self._save()
        self._tell()

    def jot(self, exercise: Exercise, text: str, game: Played | None = None) -> None:
        """Save what is typed but not checked, unless that would cost marks already earned."""
        self.reread()
        if game and self.answers._game not in (None, game):
            return
        checked = self._checked[exercise.id, exercise.fingerprint] = self.checked(exercise)
        earned = self.verdict(exercise)
        worse = earned is not None and earned.mark and exercise.check(text).mark < earned.mark
        self.answers._note(exercise, checked if worse else text)
        self.answers._game = game or self.answers._game
        self._save()

    def _put(self, exercise: Exercise, text: str, game: Played | None) -> None:
        self._verdicts[exercise.id, exercise.fingerprint, text] = self.answers.give(exercise, text)
        if game and game != self.answers._game:  # A file holds one game, and answers about it.
            self.answers._game = game
            for id_ in set(IDS) - {exercise.id}:
                self.answers._given.pop(id_, None)
            self._checked = {key: old for key, old in self._checked.items() if key[0] not in IDS}

    def checked(self, exercise: Exercise) -> str:
        return self._checked.get((exercise.id, exercise.fingerprint), self.answers.to(exercise))

    @property
    def chosen_game(self) -> str:
        """The path of the game that was picked for lesson 5, if one was."""
        with suppress(GlossoError):
            return read_text(self.folder / ".game")
        return ""

    def choose_game(self, path: str) -> None:
        keep(self.folder / ".game", path)
        self._tell()

    def verdict(self, exercise: Exercise) -> Verdict | None:
        if not (text := self.checked(exercise)).strip():
            return None
        key = exercise.id, exercise.fingerprint, text
        if key not in self._verdicts:
            self._verdicts[key] = exercise.check(text)
        return self._verdicts[key]

    def _save(self) -> None:
        if self.path:
            make_folder_for(self.path)
            self.answers.save(self.path)

    def _tell(self) -> None:
        for screen in self.screens:
            screen._draw_soon()


_PUPILS: dict[Path, Pupil] = {}


def pupil() -> Pupil:
    folder = home() / "answers"
    found = _PUPILS.setdefault(folder, Pupil(folder))
    found.resume()
    return found
