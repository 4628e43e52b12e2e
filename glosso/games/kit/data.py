"""The bases of a game's plain data."""

from __future__ import annotations

import re
import unicodedata
from typing import Any, TypeVar, dataclass_transform

import msgspec

from glosso.errors import GlossoError
from glosso.games.kit.refusals import IllegalMove

T = TypeVar("T")
Json = dict[str, Any]


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Defaults are left out of logs and digests, so a new optional field changes neither."""


def _kebab_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name).lower()


class Tagged(Data, tag=_kebab_case):
    """A move, event or question. `TurnBegan` is written with `"type": "turn-began"`."""


def read_as(raw: object, kind: Any, noun: str = "request") -> Any:
    """What a screen sent, as one of these types."""
    try:
        return msgspec.convert(raw, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise IllegalMove(f"That {noun} cannot be read: {str(error)[:200]}.") from None


def tidy(text: str, what: str, limit: int, error: type[GlossoError]) -> str:
    """Text that a player typed, on one line. `what` names it in the message if it is refused."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > limit:
        raise error(f"{what} can have {limit} characters at most; this has {len(text)}.")
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cs"):
            raise error(f"{what} holds U+{ord(character):04X}, which cannot be shown.")
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in text):
        raise error(f"{what} is empty.")
    return text


def as_unicode(path: str) -> str:
    """A file's name need not be Unicode, and a saved game must be."""
    return path.encode(errors="replace").decode()


def put(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    """With the item in that place, which may be one past the end."""
    return (*items[:at], item, *items[at + 1 :])
