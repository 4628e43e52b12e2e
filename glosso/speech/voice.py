"""Builds one voice for the whole IPA from the data of eSpeak NG's many languages.

No language of its own has more than about half of the chart, and each alters sounds by their
neighbours. So this writes a copy of its data with one more phoneme table, and no such alterations.
"""

from __future__ import annotations

import shutil
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from glosso.speech.tables import CLICKS, CONSONANTS, NAMES, NASAL_VOWELS, VOWELS

VOICE = "glosso"
_FORMAT = 0x014801

_PHONEME = struct.Struct("<4sIHBBBBBB")
_TABLE = struct.Struct("<BB2x32s")
# Instructions of a phoneme's program, which is a list of 16-bit words.
_RETURN, _NOTHING, _FORMANTS, _RECORDING = 0x0001, 0x0002, 0xB000, 0xC000
_FRAME, _LONG_FRAME = 44, 64
_VOWEL_LENGTH = 95


class _Phoneme(NamedTuple):
    name: bytes
    flags: int
    program: int
    code: int
    kind: int
    starts_like: int
    ends_like: int
    length: int
    length_class: int


class UnknownFormat(Exception):
    pass


def build(source: Path, folder: Path) -> None:
    """Write the voice into `folder`, which then serves as eSpeak NG's data."""
    data = _Data(source)
    phonemes = {ipa: data.find(*place) for ipa, place in CONSONANTS.items()}
    phonemes |= {ipa: data.click(*burst) for ipa, burst in CLICKS.items()}
    phonemes |= {ipa: data.vowel(formants, nasal=False) for ipa, formants in VOWELS.items()}
    phonemes |= {ipa: data.vowel(formants, nasal=True) for ipa, formants in NASAL_VOWELS.items()}
    first = 1 + max(phoneme.code for phoneme in data.tables["base1"][1])
    named = [p._replace(name=NAMES[ipa].encode()) for ipa, p in phonemes.items()]
    # A program may ask whether its neighbour is a certain phoneme, so those keep their numbers.
    kept = {data.find(*place) for place in CONSONANTS.values() if place[0] == "base1"}
    spare = iter(range(first, 256))
    rows = [
        new if old in kept else new._replace(code=next(spare))
        for old, new in zip(phonemes.values(), named, strict=True)
    ]
    head = _TABLE.pack(len(rows), list(data.tables).index("base1") + 1, VOICE.encode())
    table = head + b"".join(_PHONEME.pack(*row) for row in rows)

    (folder / "voices").mkdir(parents=True)
    (folder / "phontab").write_bytes(bytes([data.phontab[0] + 1]) + data.phontab[1:] + table)
    (folder / "phonindex").write_bytes(struct.pack(f"<{len(data.words)}H", *data.words))
    (folder / "phondata").write_bytes(data.samples)
    for name in ("intonations", "en_dict"):
        shutil.copyfile(source / name, folder / name)
    # A language that eSpeak NG does not know brings no rules of its own.
    settings = f"name {VOICE}\nlanguage qaa\nphonemes {VOICE}\ndictionary en\n"
    (folder / "voices" / VOICE).write_bytes(settings.encode())


class _Data:
    def __init__(self, source: Path) -> None:
        self.samples = bytearray((source / "phondata").read_bytes())
        version, self._rate = struct.unpack_from("<II", self.samples)
        if version != _FORMAT:
            raise UnknownFormat(f"its data has the format {version:#x}")
        index = (source / "phonindex").read_bytes()
        self.words = list(struct.unpack(f"<{len(index) // 2}H", index))
        self.phontab = (source / "phontab").read_bytes()
        self.tables = dict(self._tables())
        self._keep_phonemes_as_given()

    def _tables(self) -> Iterator[tuple[str, tuple[int, list[_Phoneme]]]]:
        at = 4
        for _ in range(self.phontab[0]):
            count, parent, name = _TABLE.unpack_from(self.phontab, at)
            start, at = at + _TABLE.size, at + _TABLE.size + count * _PHONEME.size
            rows = [_Phoneme(*row) for row in _PHONEME.iter_unpack(self.phontab[start:at])]
            yield name.partition(b"\0")[0].decode(), (parent, rows)

    def find(self, table: str, name: str) -> _Phoneme:
        for phoneme in self.tables.get(table, (0, []))[1]:
            if phoneme.name.rstrip(b"\0") == name.encode():
                return phoneme
        raise UnknownFormat(f"it lacks the phoneme {name} of {table}")

    def _instructions(self, at: int) -> Iterator[int]:
        """Where each instruction starts, from one on."""
        words = self.words
        while at < len(words):
            yield at
            kind, operation = words[at] >> 12, words[at] >> 8 & 15
            if kind == 0 and operation == 13:
                at += 1 + ((words[at] & 255) + 1) // 2
            elif kind == 6 and operation >> 1 in (5, 6):
                at += 13
            else:
                at += 4 if kind == 10 else 2 if kind == 9 or kind > 10 else 1

    def _keep_phonemes_as_given(self) -> None:
        """Blank every instruction that changes, adds or inserts a phoneme."""
        for at in self._instructions(1):
            if 1 <= self.words[at] >> 8 <= 4 or self.words[at] >> 12 == 1:
                self.words[at] = _NOTHING

    def _program(self, instruction: int, sample: bytes) -> int:
        """Add a sample, and a program that plays it."""
        self.samples += bytes(-len(self.samples) % 4)
        address = len(self.samples) // 4
        self.samples += sample
        self.words += [instruction | address >> 16, address & 0xFFFF, _RETURN, _RETURN]
        return len(self.words) - 4

    def _frames(self, phoneme: _Phoneme) -> list[bytearray]:
        at = next(at for at in self._instructions(phoneme.program) if self.words[at] >> 12 == 11)
        start = 4 * ((self.words[at] & 15) << 16 | self.words[at + 1])
        size = _LONG_FRAME if self.samples[start + 4] & 1 else _FRAME
        ends = range(start + 4, start + 4 + size * self.samples[start + 2], size)
        return [self.samples[end : end + size] for end in ends]

    def vowel(self, formants: tuple[int, ...], nasal: bool) -> _Phoneme:
        """The nearest of some stock vowels, with its formants moved to these."""

        def apart(phoneme: _Phoneme) -> float:
            frames = self._frames(phoneme)
            own = struct.unpack_from("<2h", frames[len(frames) // 2], 4)
            return float(np.abs(np.log(np.divide(own, formants[:2]))).sum())

        names = "i~ e~ a~ o~ u~" if nasal else "i e E a O o u"
        places = [("hi_base" if nasal else "base2", name) for name in names.split()]
        model = min([self.find(*place) for place in places], key=apart)
        frames = self._frames(model)
        for frame in frames:
            struct.pack_into("<3h", frame, 4, *formants)
        sample = struct.pack("<HBx", 0, len(frames)) + b"".join(frames)
        return model._replace(program=self._program(_FORMANTS, sample), length=_VOWEL_LENGTH)

    def click(self, pitch: int, breadth: int, milliseconds: int) -> _Phoneme:
        """A burst that dies away into the silence before the back of the tongue drops."""
        times = np.arange(self._rate * 70 // 1000) / self._rate
        noise = np.random.default_rng(pitch).standard_normal(len(times))
        noise *= np.exp(-times * 2000 / milliseconds)
        off_centre = (np.fft.rfftfreq(len(times), 1 / self._rate) - pitch) / breadth
        burst = np.fft.irfft(np.fft.rfft(noise) / (1 + 2j * off_centre), len(times))
        wave = (burst / np.abs(burst).max() * 20_000).astype("<i2").tobytes()
        program = self._program(_RECORDING, struct.pack("<I", len(wave)) + wave)
        return self.find("base1", "q")._replace(program=program)
