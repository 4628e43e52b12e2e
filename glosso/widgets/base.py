"""A widget that carries a front end's messages to and from a notebook."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import anywidget
import msgspec

from glosso.errors import GlossoError
from glosso.files import WEB
from glosso.table import webfiles
from glosso.table.device import Json, reply

_COALESCE_SECONDS = 0.03


@contextmanager
def own_faults_told(request: str) -> Iterator[None]:
    """Left alone, a bug would reach only Jupyter's log, and the screen would wait for ever."""
    try:
        yield
    except GlossoError:
        raise
    except Exception as error:
        logging.getLogger(__name__).exception("The request %s failed.", request)
        raise GlossoError(f"Glosso itself went wrong in {request}: {error!r}") from error


class FrontEnd(anywidget.AnyWidget):
    """It has no widget state, so a saved notebook holds nothing of what it showed."""

    entry: ClassVar[str]
    """The module under `glosso/web` that exports `mount` and `Link`."""
    styles: ClassVar[tuple[str, ...]]
    """Its sheets in `glosso/web/styles`, beyond those that every screen has."""

    _esm = (WEB / "notebook.js").read_text(encoding="utf-8")

    def __init__(self) -> None:
        super().__init__()
        self._drawing = threading.Lock()
        self._greeted = self._stale = False
        self.on_msg(self._receive)

    def _bundle(self) -> Json:
        return webfiles.bundle(self.entry, self.styles)

    def _frame(self) -> Json:
        raise NotImplementedError

    def _handle(self, request: object) -> object:
        """The answer to a request. A GlossoError reaches the screen as a refusal."""
        raise NotImplementedError

    def _greet(self, collaborative: bool) -> None:
        """A screen has opened. No frame goes out before this."""

    def _receive(self, widget: object, message: Any, buffers: object) -> None:
        if "bundle" in message:
            fonts = [font.read_bytes() for font in webfiles.FONTS.values()]
            self.send({"bundle": self._bundle(), "sender": message["bundle"]}, fonts)
        elif "hello" in message:
            self._greet(bool(message.get("collaborative")))
            self._greeted = self._stale = True
            self._draw()
        else:
            answer = reply(message, self._handle)
            self._draw(answer)

    def _draw_soon(self) -> None:
        """Any thread may call this. During a request, the frame goes out before the answer."""
        if self._greeted and not self._stale:
            self._stale = True
            timer = threading.Timer(_COALESCE_SECONDS, self._draw)
            timer.daemon = True
            timer.start()

    def _draw(self, *answers: Json) -> None:
        with self._drawing:  # An old frame must not overtake a new one.
            stale, self._stale = self._stale, False
            messages = [*([{"frame": self._frame()}] if stale else []), *answers]
            if messages:  # As one buffer, they pass through Jupyter without being parsed.
                self.send({}, [msgspec.json.encode(messages)])
