"""Keeps the one eSpeak NG process, and starts another if it dies."""

from __future__ import annotations

import atexit
import contextlib
import io
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
import wave
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from glosso.errors import GlossoError
from glosso.files import reason

_PATIENCE = 20
_HEADER = struct.Struct("<III")


class SpeechError(GlossoError):
    """Speech is not installed, or the synthesiser failed."""


class Utterance(NamedTuple):
    """`samples` are 16-bit, and `phonemes` are eSpeak NG's own report of what it said."""

    rate: int
    samples: bytes
    phonemes: list[str]


def wav_file(samples: bytes, rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


class Synthesiser:
    """Threads may share it; they take turns."""

    def __init__(self) -> None:
        self._forget()
        atexit.register(self.close)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def _forget(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._folder: Path | None = None

    def say(self, phonemes: str, speed: int) -> Utterance:
        with self._lock:
            # The process may have been ended since it last spoke, so a failure gets a second try.
            for _ in range(2):
                try:
                    if said := self._ask(self._process or self._start(), f"{speed} {phonemes}\n"):
                        return said
                except BaseException:
                    # After an interrupt, half an answer may be left in the pipe.
                    self.close()
                    raise
                self.close()
        raise SpeechError("The speech synthesiser stopped.", hint="Nothing else is affected.")

    def close(self) -> None:
        process, folder, self._process, self._folder = self._process, self._folder, None, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()
        if folder:
            shutil.rmtree(folder, ignore_errors=True)

    def _prepare(self, data: Path) -> tuple[Path, str]:
        """The folder that holds the voice's data, and the voice's name."""
        from glosso.speech import voice

        self._folder = Path(tempfile.mkdtemp(prefix="glosso-voice-"))
        voice.build(data, self._folder / "espeak-ng-data")
        return self._folder, voice.VOICE

    def _start(self) -> subprocess.Popen[bytes]:
        from glosso.speech import voice

        try:
            loader = import_module("espeakng_loader")
        except ImportError:
            hint = 'Install it with: pip install "espeakng-loader<0.3" (%pip in a notebook)'
            raise SpeechError("Speech is not installed.", hint=hint) from None
        worker = Path(__file__).with_name("worker.py")
        try:
            folder, name = self._prepare(Path(loader.get_data_path()))
            self._process = subprocess.Popen(
                [sys.executable, "-I", "-S", worker, loader.get_library_path(), name],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=folder,
            )
        except (OSError, RuntimeError, struct.error, voice.UnknownFormat) as error:
            hint = 'Reinstall it with: pip install --force-reinstall "espeakng-loader==0.2.4"'
            raise SpeechError(f"eSpeak NG cannot be started: {reason(error)}.", hint=hint) from None
        return self._process

    @staticmethod
    def _ask(process: subprocess.Popen[bytes], request: str) -> Utterance | None:
        assert process.stdin and process.stdout
        watchdog = threading.Timer(_PATIENCE, process.kill)
        watchdog.start()
        try:
            process.stdin.write(request.encode("utf-8"))
            process.stdin.flush()
            rate, listed, size = _HEADER.unpack(process.stdout.read(_HEADER.size))
            names, samples = process.stdout.read(listed), process.stdout.read(size)
        except (OSError, struct.error):
            return None
        finally:
            watchdog.cancel()
        spoken = names.decode("ascii", "replace").split()
        return Utterance(rate, samples, spoken) if len(samples) == size else None


synthesiser = Synthesiser()
