"""What a game is played with, where that is not one of ours: a user's deck, pack or edition."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from pathlib import Path

from glosso.errors import did_you_mean
from glosso.games.kit.data import as_unicode
from glosso.games.kit.refusals import SetupError
from glosso.wording import quoted


def own_file(name: str, noun: str, ours: Collection[str]) -> Path:
    """A bare word that names no file was meant to be one of `ours`."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's may raise)
    if not re.search(r"[./\\]", name) and not os.path.exists(path):  # noqa: PTH110 (so may this)
        hint = did_you_mean(name.lower(), ours) or f"Use {', '.join(ours)}, or the path of a file."
        raise SetupError(f"There is no {noun} called {quoted(name)}.", hint=hint)
    return path


def name_of(path: Path) -> str:
    return as_unicode(path.absolute().stem)
