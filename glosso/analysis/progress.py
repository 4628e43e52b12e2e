"""How a long search says where it is, and hears that it should stop."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from glosso.drawing.html import figure, tag

Progress: TypeAlias = Callable[[float, str], None]
T = TypeVar("T")

_PATIENCE, _PAUSE = 0.7, 0.2
_STRIDE = 100


@dataclass
class Watch:
    report: Progress
    stopped: bool = False


@contextmanager
def watching(progress: Progress | None) -> Iterator[Watch]:
    """A KeyboardInterrupt ends the block quietly, and sets `stopped`."""
    bar = _NotebookBar()
    watch = Watch(progress or bar.report)
    try:
        yield watch
    except KeyboardInterrupt:
        watch.stopped = True
    finally:
        bar.clear()


def within(report: Progress, start: float, end: float) -> Progress:
    """For a part of the work, which counts from 0 to 1 itself."""
    return lambda share, text: report(start + share * (end - start), text)


def unwatched(share: float, text: str) -> None:
    """The `Progress` of work that nobody waits for."""


def reporting(things: Collection[T], report: Progress, text: str) -> Iterator[T]:
    """For a long loop of short steps."""
    for number, thing in enumerate(things):
        if not number % _STRIDE:
            report(number / len(things), text)
        yield thing


class _NotebookBar:
    """Appears only in a kernel, and only once the work has proved slow."""

    def __init__(self) -> None:
        shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
        self._wanted = hasattr(shell, "kernel")
        self._due = time.monotonic() + _PATIENCE
        self._handle: Any = None

    def report(self, share: float, text: str) -> None:
        if self._wanted and time.monotonic() >= self._due:
            self._due = time.monotonic() + _PAUSE
            bar = tag("progress", value=f"{share:.3f}", max=1, aria_label="Progress")
            hint = tag("span", "Interrupt the kernel (■) to stop here.", class_="quiet")
            self._show(figure(bar, f" {text}. ", hint))

    def clear(self) -> None:
        if self._handle:
            self._show("")

    def _show(self, html: str) -> None:
        bundle = {"text/html": str(html), "text/plain": ""}
        if self._handle:
            self._handle.update(bundle, raw=True)
        else:
            self._handle = sys.modules["IPython.display"].display(bundle, raw=True, display_id=True)
