"""An opt-in Jupyter Server extension: guests reach a table, and nothing else, by its token.

docs/phones.md says how to turn it on. It serves the guests' page itself,
and passes one kind of socket on, to a port that one of this user's own tables has announced.
"""

from __future__ import annotations

import asyncio
import os
import re
from typing import Any, ClassVar

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from glosso.table.addresses import RELAY_VARIABLE
from glosso.table.server import directory
from glosso.table.server.connection import PROOF_HEADER
from glosso.table.server.doorstep import AWAY, MOST_DEVICES, TOO_MANY, Doorstep
from glosso.table.server.page import PageHandler

_NOT_OPEN = "This table is not open just now."


class _Page(PageHandler):
    get = allow_unauthenticated(PageHandler.get)


class _Relay(Doorstep):
    _guests: ClassVar[set[_Relay]] = set()
    _table: WebSocketClientConnection | None = None
    _greeted = False

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        await super().get(*args, **kwargs)

    @property
    def ping_interval(self) -> float:
        return 20

    async def on_message(self, message: str | bytes) -> None:
        if not self._greeted:
            self._greeted = True
            await self._connect(self.token_in(message))
        if self._table:
            try:
                await self._table.write_message(message)
            except WebSocketError:
                self.turn_away(AWAY, _NOT_OPEN)

    async def _connect(self, token: str) -> None:
        entry = directory.look_up(token.partition(".")[0])
        if entry is None:
            return self.turn_away(AWAY, _NOT_OPEN)
        if len(self._guests) >= MOST_DEVICES:
            return self.turn_away(TOO_MANY, "This server has all the guests it can take.")
        try:
            table = await websocket_connect(
                f"ws://127.0.0.1:{entry.port}/socket", connect_timeout=5
            )
        except (OSError, HTTPClientError, WebSocketError):
            return self.turn_away(AWAY, _NOT_OPEN)
        proof = table.headers and table.headers.get(PROOF_HEADER)
        if proof != entry.proof or self.ws_connection is None:
            table.close()
            return self.turn_away(AWAY, _NOT_OPEN)
        self._table = table
        self._guests.add(self)
        self._pump = asyncio.create_task(self._pass_back(table))
        return None

    async def _pass_back(self, table: WebSocketClientConnection) -> None:
        try:
            while (message := await table.read_message()) is not None:
                await self.write_message(message)
        except WebSocketError:
            table.close()
        self.turn_away(table.close_code or AWAY, table.close_reason or _NOT_OPEN)
        self._guests.discard(self)

    def on_close(self) -> None:
        super().on_close()
        if self._table:
            self._table.close()


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    path = f"{server.base_url}glosso/"
    os.environ[RELAY_VARIABLE] = path
    prefix = re.escape(path)
    server.web_app.add_handlers(".*", [(f"{prefix}socket", _Relay), (f"{prefix}(.*)", _Page)])
    server.log.info("Glosso tables admit guests by token at %s", path)
