"""A match with its file, its timers and its watchers. Any thread may call it."""

from __future__ import annotations

import hashlib
import logging
import os
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from glosso.errors import FileError, GlossoError
from glosso.games.kit.log import header_line, record_line
from glosso.games.kit.match import Match
from glosso.games.kit.refusals import IllegalMove
from glosso.table import choices, memory, saves
from glosso.table.journal import Journal
from glosso.table.stopwatch import Stopwatch

COMPUTER_PACE = 1.0
"""Seconds between a computer player's moves, so that people can follow them."""

_RETRY_SECONDS = 3.0


class Table:
    def __init__(
        self,
        match: Match,
        journal: Journal,
        tokens: set[str],
        pace: float,
        kept: Mapping[str, str],
        ended: Match | None = None,
    ) -> None:
        """`ended` is the game as it last ended, which a doubt may have undone since."""
        self.match = match
        self._kept = kept
        self.name = hashlib.sha256(os.fsencode(journal.path)).hexdigest()[:12]
        """Tells tables apart on a screen without telling it where the file is."""
        self.pace = pace
        self.paused = False
        self.trouble = ""
        """What went wrong outside anyone's move, such as a computer's move that was not saved."""
        self.keepsakes: list[Path] = []
        self._as_written: dict[Path, bytes] = {}
        self.stopwatch = Stopwatch()
        self._journal = journal
        self._tokens = tokens
        self._lock = threading.RLock()
        self._watchers: list[Callable[[], None]] = []
        self._timer: threading.Timer | None = None
        self._closed = False
        if ended := match if match.status.finished else ended:
            self._write_keepsakes(ended, again=False)
        self._schedule()

    @property
    def path(self) -> Path:
        return self._journal.path

    @property
    def options(self) -> dict[str, str]:
        """Those with which to play this game again."""
        return choices.as_kept(self.match.game, self._kept, self.path.parent)

    @classmethod
    def begin(
        cls,
        match: Match,
        path: Path,
        pace: float = COMPUTER_PACE,
        options: Mapping[str, object] | None = None,
        follows: str = "",
    ) -> Table:
        kept = choices.to_keep(match.game, options, path.resolve().parent) if options else {}
        header = header_line(match.game.name, match.seed, kept, follows)
        journal = Journal(path.resolve(), create=True)
        try:
            journal.append(header + record_line(match.record))
        except FileError:
            journal.close()
            journal.path.unlink(missing_ok=True)
            raise
        return cls(match, journal, set(), pace, kept)

    @classmethod
    def resume(cls, path: Path, pace: float = COMPUTER_PACE) -> Table:
        journal, tokens = Journal(path.resolve(), create=False), set[str]()
        ended = None

        def note(match: Match) -> None:
            nonlocal ended
            tokens.add(match.record.token)
            ended = match if match.status.finished else ended

        try:
            match, log = saves.read_game(path, note)
        except GlossoError:
            journal.close()
            raise
        journal.keep(log.whole)
        return cls(match, journal, tokens, pace, log.header.options, ended)

    def play(
        self, seat: int | None, move: object, token: str = "", moment: int | None = None
    ) -> None:
        """`token` names the move, so that it counts once; `moment` is when it was prepared."""
        with self._lock:
            if self._closed:
                raise IllegalMove("This table has been closed.")
            if token and token in self._tokens:
                raise IllegalMove("That move has been made already.")
            if self.paused and seat is not None:
                raise IllegalMove("The game is paused.")
            if moment is not None and moment != self.match.status.moment:
                raise IllegalMove("The game has moved on, so that did not count.")
            self._keep(self.match.play(seat, self.match.game.read_move(move), token))
        self.announce()

    def pause(self, paused: bool) -> None:
        with self._lock:
            self.paused = paused
            self._schedule()
        self.announce()

    def watch(self, watcher: Callable[[], None]) -> None:
        """`watcher` is called after each change, on whichever thread made it."""
        self._watchers.append(watcher)

    def announce(self) -> None:
        for watcher in list(self._watchers):
            watcher()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._schedule()
            self._journal.close()

    def _keep(self, match: Match) -> None:
        self._journal.append(record_line(match.record))
        self.match, self.trouble = match, ""
        self._tokens.add(match.record.token)
        self._remember()
        if match.status.finished:  # Names and notes can still be added after the end.
            self.paused = False
            self._write_keepsakes(match, again=True)
        self._schedule()

    def _remember(self) -> None:
        match = self.match
        keys = match.game.memorable(match.state, match.record.events)
        try:
            memory.remember(memory.path_for(match.game.name, self.path), keys)
        except FileError as error:
            self.trouble = str(error)

    def _write_keepsakes(self, match: Match, again: bool) -> None:
        try:
            earlier = self._as_written if again else None
            self._as_written = saves.write_keepsakes(match, self.path, earlier)
            self.keepsakes = list(self._as_written)
        except GlossoError as error:
            self.trouble = str(error)

    def _schedule(self, delay: float | None = None) -> None:
        """Time the next move that no person makes: a computer's, or the end of a countdown."""
        if self._timer:
            self._timer.cancel()
        self._timer = None
        status, running = self.match.status, not (self.paused or self._closed)
        self.stopwatch.follow(status.countdown, running)
        seat = self.match.waiting_computer()
        if not running or (seat is None and status.countdown is None):
            return
        if delay is None and seat is None:
            delay = self.stopwatch.left
        elif delay is None and status.linger is not None:
            delay = self.pace * status.linger
        elif delay is None:  # Only a turn is worth watching; a vote comes at once.
            delay = self.pace if status.private == seat else 0
        self._timer = threading.Timer(delay, self._play_unprompted)
        self._timer.daemon = True
        self._timer.start()

    def _play_unprompted(self) -> None:
        with self._lock:
            if threading.current_thread() is not self._timer:
                return
            match, seat = self.match, self.match.waiting_computer()
            try:
                self._keep(match.run_out_of_time() if seat is None else match.play_computer(seat))
            except GlossoError as error:
                self.trouble = str(error)
                if isinstance(error, FileError):
                    self._schedule(_RETRY_SECONDS)
            except Exception as error:
                self.trouble = own_fault(error)
        self.announce()


def own_fault(error: Exception) -> str:
    """Logs a bug, and words it for any screen: its message is left out, as it may hold a secret."""
    logging.getLogger(__name__).error("Glosso went wrong.", exc_info=error)
    return f"Glosso itself went wrong ({type(error).__name__}). Everything so far is saved."
