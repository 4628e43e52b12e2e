"""What every guest's socket must get past: its origin, its size, and a token said promptly."""

from __future__ import annotations

import asyncio
import sys
from typing import ClassVar
from urllib.parse import urlsplit

import msgspec
from tornado.websocket import WebSocketHandler

from glosso.games.kit.data import Data

MESSAGE_BYTES = 64 * 1024
HELLO_SECONDS = 10
# On Windows one event loop can watch 512 sockets, and one more stops it.
MOST_DEVICES, MOST_STRANGERS, MOST_PLAIN_CONNECTIONS = (
    (300, 50, 140) if sys.platform == "win32" else (500, 100, 300)
)

# Close codes. The page gives up after the first, and tries again after the others.
UNWELCOME, TOO_MANY, AWAY = 4401, 4429, 4503
BAD_LINK = "This link is not valid, or the host has revoked it. Ask the host for a new one."


class _Hello(Data):
    token: str


class Doorstep(WebSocketHandler):
    """The token comes as the first message, so that it is in no URL and therefore in no log."""

    _strangers: ClassVar[dict[asyncio.AbstractEventLoop, dict[Doorstep, asyncio.TimerHandle]]] = {}

    @property
    def max_message_size(self) -> int:
        return MESSAGE_BYTES

    def public_url(self) -> str:
        return ""

    def check_origin(self, origin: str) -> bool:
        try:
            public = urlsplit(self.public_url().lower())
            return super().check_origin(origin) or (
                bool(public.netloc) and urlsplit(origin.lower())[:2] == public[:2]
            )
        except ValueError:
            return False

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        loop = asyncio.get_running_loop()
        waiting = self._strangers.setdefault(loop, {})
        if len(waiting) >= MOST_STRANGERS:  # The oldest goes, so squatters cannot block the door.
            next(iter(waiting)).turn_away(TOO_MANY, "Too many are connecting at once.")
        waiting[self] = loop.call_later(HELLO_SECONDS, self.turn_away, AWAY, "No token came.")

    def token_in(self, message: str | bytes) -> str:
        self._stop_waiting()
        try:
            return msgspec.json.decode(message, type=_Hello).token
        except (msgspec.DecodeError, ValueError, RecursionError):
            return ""

    def turn_away(self, code: int, reason: str) -> None:
        self._stop_waiting()
        self.close(code, reason)

    def on_close(self) -> None:
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        waiting = self._strangers.get(loop, {})
        if timer := waiting.pop(self, None):
            timer.cancel()
        if not waiting:
            self._strangers.pop(loop, None)
