"""The file of a game in progress. A line is on disk before anyone sees its move."""

from __future__ import annotations

import contextlib
import os
import sys
from pathlib import Path

from glosso.errors import FileError
from glosso.files import reason
from glosso.table.saves import unused

# Windows locks stop readers too, so the lock is on a byte that no game reaches.
_LOCKED_BYTE = (1 << 31) - 2


class Journal:
    """Holds its file against other hosts until it is closed or the process ends."""

    def __init__(self, path: Path, create: bool) -> None:
        self.path = path
        self._file = _open(path, create)
        self._end = os.fstat(self._file).st_size
        # Some network and cloud drives count no links to any file.
        self._counts_links = os.fstat(self._file).st_nlink > 0

    def keep(self, size: int) -> None:
        """What lies beyond `size` is a torn line, and gives way to the next move."""
        self._end = size

    def append(self, line: bytes) -> None:
        try:
            if self._counts_links and os.fstat(self._file).st_nlink == 0:
                self._save_afresh()
            if os.fstat(self._file).st_size > self._end:
                os.ftruncate(self._file, self._end)
            os.lseek(self._file, max(0, self._end - 1), os.SEEK_SET)
            _write(self._file, line if os.read(self._file, 1) in (b"", b"\n") else b"\n" + line)
            self._end = os.fstat(self._file).st_size
        except OSError as error:
            with contextlib.suppress(OSError):
                os.ftruncate(self._file, self._end)
            cause = f"The move was not made, because the game cannot be saved: {reason(error)}."
            raise FileError(cause, self.path.name, "Mend that, then try again.") from None

    def _save_afresh(self) -> None:
        """The file was deleted or replaced in mid-game, and moves would go into the void."""
        os.lseek(self._file, 0, os.SEEK_SET)
        with os.fdopen(os.dup(self._file), "rb") as old:
            so_far = old.read(self._end)
        path = unused(self.path)
        file = _open(path, create=True)
        try:
            _write(file, so_far)
        except OSError:
            os.close(file)
            path.unlink()
            raise
        os.close(self._file)
        self._file, self.path = file, path

    def close(self) -> None:
        if self._file >= 0:
            os.close(self._file)
            self._file = -1


def _open(path: Path, create: bool) -> int:
    flags = os.O_RDWR | getattr(os, "O_BINARY", 0) | (os.O_CREAT | os.O_EXCL if create else 0)
    try:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        file = os.open(path, flags, 0o600)  # It holds everyone's cards.
    except (OSError, ValueError) as error:
        raise FileError(f"The game cannot be opened: {reason(error)}.", str(path)) from None
    try:
        _lock(file)
    except (BlockingIOError, PermissionError):
        os.close(file)
        hint = "Close it there, or restart that notebook's kernel."
        raise FileError("This game is already open somewhere else.", str(path), hint) from None
    except OSError:
        pass  # Some network drives have no locks; that must not stop a class from playing.
    return file


def _write(file: int, data: bytes) -> None:
    while data:
        data = data[os.write(file, data) :]
    os.fsync(file)


def _lock(file: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        os.lseek(file, _LOCKED_BYTE, os.SEEK_SET)
        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
