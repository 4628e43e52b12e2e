"""Saying a word of a real language from its spelling, in eSpeak NG's own voice for it."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from glosso.speech.synthesiser import SpeechError, Synthesiser, wav_file

_SPEED = 125


class _OwnVoice(Synthesiser):
    def __init__(self, language: str) -> None:
        super().__init__()
        self._language = language

    def _prepare(self, data: Path) -> tuple[Path, str]:
        voices = {path.name.lower(): path.name for path in (data / "lang").rglob("*")}
        name = voices.get(self._language) or voices.get(self._language.partition("-")[0])
        if name is None:
            raise SpeechError(f"There is no voice for the language “{self._language}”.")
        return data.parent, name


_voice = cache(_OwnVoice)


def read_aloud(text: str, language: str) -> bytes:
    """A WAV file. `language` is a code, such as `en` or `es`."""
    words = " ".join(re.sub(r"[\[\]\x00-\x1f]", " ", text).split())  # [[…]] would be phonemes.
    said = _voice(language).say(words, _SPEED)
    return wav_file(said.samples, said.rate)
