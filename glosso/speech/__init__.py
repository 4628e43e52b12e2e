"""Hearing IPA, offline. It needs the extra `speech`, which brings eSpeak NG."""

from __future__ import annotations

import base64
from dataclasses import dataclass, field
from importlib.util import find_spec

from glosso.drawing.html import figure, ipa as in_ipa, tag
from glosso.errors import GlossoError
from glosso.phonology import Sound, Word, segments
from glosso.phonology.cutting import Symbols
from glosso.speech.reading import Approximation, approximations_in, clauses_of, words_of
from glosso.speech.synthesiser import SpeechError as SpeechError, synthesiser, wav_file

__all__ = ["approximations", "available", "speak"]

# In words a minute.
_SPEED, _SLOW = 130, 85
# In bytes: about a tenth of a second.
_PAUSE = 4400


@dataclass(frozen=True)
class Speech:
    """`wav` is a whole WAV file. `note` names the `approximations` in a sentence, if any."""

    ipa: str
    wav: bytes = field(repr=False)
    seconds: float
    approximations: tuple[Approximation, ...]
    note: str

    def _repr_html_(self) -> str:
        source = "data:audio/wav;base64," + base64.b64encode(self.wav).decode("ascii")
        player = tag("audio", src=source, controls="", style="max-width: 100%")
        note = tag("div", self.note, class_="quiet") if self.note else None
        return figure(tag("div", in_ipa(self.ipa)), player, note)


def available() -> bool:
    """Whether the extra is installed."""
    return find_spec("espeakng_loader") is not None


def approximations(ipa: str | Sound | Word, symbols: Symbols = None) -> tuple[Approximation, ...]:
    """The sounds that `speak` cannot say exactly, each with what it says instead."""
    return approximations_in(_cut(ipa, symbols))


def speak(ipa: str | Sound | Word, *, symbols: Symbols = None, slow: bool = False) -> Speech:
    """Say a sound, a word or a sentence. A lone consonant is said with vowels: “ta, ata”."""
    word = _cut(ipa, symbols)
    if not word:
        raise GlossoError("There is no sound to say.")
    rough = approximations_in(word)
    said = [synthesiser.say(text, _SLOW if slow else _SPEED) for text in clauses_of(words_of(word))]
    samples, rate = b"".join(_trimmed(each.samples) for each in said), said[0].rate
    note = f"Approximated: {'; '.join(map(str, rough))}." if rough else ""
    return Speech(str(word), wav_file(samples, rate), len(samples) / 2 / rate, rough, note)


def _trimmed(samples: bytes) -> bytes:
    """With a short silence at the end in place of a sentence's long one."""
    size = len(samples.rstrip(b"\0"))
    return samples[: size + size % 2] + bytes(_PAUSE)


def _cut(ipa: str | Sound | Word, symbols: Symbols) -> Word:
    if isinstance(ipa, Sound):
        return Word((ipa,), (ipa,))
    return ipa if isinstance(ipa, Word) else segments(ipa, symbols)
