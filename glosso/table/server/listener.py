"""Tornado on a thread of its own, so that play goes on while a cell runs."""

from __future__ import annotations

import asyncio
import errno
import logging
import secrets
import socket
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, TypeVar

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application

from glosso.files import reason
from glosso.games.kit.refusals import SetupError
from glosso.table.links import Reach
from glosso.table.server import directory
from glosso.table.server.connection import Connection, Frames
from glosso.table.server.doorstep import AWAY, MESSAGE_BYTES, MOST_PLAIN_CONNECTIONS
from glosso.table.server.page import PageHandler, files

if TYPE_CHECKING:
    from glosso.table.venue import Venue

T = TypeVar("T")

COALESCE_SECONDS = 0.02


class _Server(HTTPServer):
    """Past the limit, the oldest connection that is not yet a socket makes room."""

    def initialize(self, *args: Any, **kwargs: Any) -> None:
        super().initialize(*args, **kwargs)
        self._streams: dict[IOStream, None] = {}

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        self._streams[stream] = None
        if len(self._streams) > MOST_PLAIN_CONNECTIONS:
            oldest = next(iter(self._streams))
            del self._streams[oldest]
            oldest.close()
        super().handle_stream(stream, address)

    def on_close(self, server_conn: Any) -> None:
        self._streams.pop(server_conn.stream, None)
        super().on_close(server_conn)


class Listener:
    """Its methods are called from other threads; all else happens on its own."""

    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self.connections: set[Connection] = set()
        self.proof = secrets.token_hex(16)
        self._server: _Server | None = None
        self._bound: tuple[bool, int] | None = None
        self._push_due = False
        # Moves wait for the disk on these, so that one table never holds up another.
        self._workers = ThreadPoolExecutor(8, "glosso-move")
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="glosso", daemon=True)
        self._thread.start()
        venue.watch(self._changed)
        files()
        # Tornado would print strangers' bad requests into the host's notebook.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)

    def listen(self, reach: Reach) -> int:
        """Returns the port."""
        port = self._call(self._listen(reach))
        directory.enter(self.venue.links.id, port, self.proof)
        return port

    def close(self) -> None:
        self.venue.unwatch(self._changed)
        directory.remove(self.venue.links.id, self.proof)
        self._call(self._shut(lambda connection: True))
        # The farewells need a moment to go out.
        self._loop.call_soon_threadsafe(self._loop.call_later, 0.5, self._end)

    async def work(self, function: Callable[..., T], *arguments: object) -> T:
        return await self._loop.run_in_executor(self._workers, function, *arguments)

    def push_soon(self) -> None:
        if not self._push_due:
            self._push_due = True
            self._loop.call_later(COALESCE_SECONDS, self._push)

    def _call(self, coroutine: Coroutine[None, None, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _listen(self, reach: Reach) -> int:
        if self._bound == (reach.network, reach.port):
            return reach.port
        await self._shut(lambda connection: connection.request.remote_ip != "127.0.0.1")
        address = "0.0.0.0" if reach.network else "127.0.0.1"
        try:
            sockets = bind_sockets(reach.port, address, socket.AF_INET, backlog=512)
        except OSError as error:
            cause = (
                "another program is using it" if error.errno == errno.EADDRINUSE else reason(error)
            )
            hint = "Close that program, or choose another port."
            raise SetupError(f"Port {reach.port} cannot be used: {cause}.", hint=hint) from None
        application = Application(
            [("/socket", Connection, {"listener": self}), ("/(.*)", PageHandler)],
            log_function=lambda handler: None,
            websocket_ping_interval=20,
        )
        self._server = _Server(
            application,
            max_header_size=16 * 1024,
            max_body_size=1024,
            max_buffer_size=4 * MESSAGE_BYTES,
            idle_connection_timeout=10,
            body_timeout=10,
        )
        self._server.add_sockets(sockets)
        self._bound = reach.network, int(sockets[0].getsockname()[1])
        return self._bound[1]

    async def _shut(self, dismissed: Callable[[Connection], bool]) -> None:
        if self._server:
            self._server.stop()
            await self._server.close_all_connections()
        self._server = self._bound = None
        for connection in [each for each in self.connections if dismissed(each)]:
            connection.turn_away(AWAY, "The host has stopped sharing the table.")

    def _end(self) -> None:
        self._workers.shutdown(wait=False)
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self._loop.call_soon(self._loop.stop)

    def _changed(self, table: int | None) -> None:
        self._loop.call_soon_threadsafe(self._mark, table)

    def _mark(self, table: int | None) -> None:
        for connection in list(self.connections):
            if table is None and not connection.still_welcome():
                continue
            connection.stale |= connection.screen is not None and connection.screen.shows(table)
        self.push_soon()

    def _push(self) -> None:
        self._push_due = False
        frames: Frames = {}
        for connection in list(self.connections):
            connection.push(frames)
