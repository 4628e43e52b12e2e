"""How the relay in a user's Jupyter server finds the tables that this user's kernels serve."""

from __future__ import annotations

import contextlib
import os
import re
from pathlib import Path

import msgspec
from jupyter_core.paths import jupyter_runtime_dir

from glosso.files import write_whole
from glosso.games.kit.data import Data
from glosso.table.addresses import RELAY_VARIABLE


class Entry(Data):
    port: int
    proof: str
    """The table shows this, in case it has died and something else has its port."""


def _path(venue: str) -> Path:
    return Path(jupyter_runtime_dir()) / f"glosso-{venue}.json"


def enter(venue: str, port: int, proof: str) -> None:
    if os.environ.get(RELAY_VARIABLE):
        _path(venue).parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        write_whole(_path(venue), msgspec.json.encode(Entry(port, proof)))


def remove(venue: str, proof: str) -> None:
    if (entry := look_up(venue)) and entry.proof == proof:
        with contextlib.suppress(OSError):
            _path(venue).unlink()


def look_up(venue: str) -> Entry | None:
    if not re.fullmatch(r"[0-9a-f]{10}", venue):
        return None
    try:
        return msgspec.json.decode(_path(venue).read_bytes(), type=Entry)
    except (OSError, msgspec.DecodeError):
        return None
