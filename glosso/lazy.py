"""Packages whose names load on first use, so that cutting a word does not wait for pandas."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any


def on_first_use(
    package: str, homes: Mapping[str, str], modules: Sequence[str] = ()
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`.

    `homes` has the names that each module under `glosso` gives, with blanks between them.
    `modules` are the package's own, which then need no import of their own.
    """
    home_of = {name: home for home, names in homes.items() for name in names.split()}
    own = vars(sys.modules[package])

    def load(name: str) -> Any:
        if name in modules:
            return import_module(f"{package}.{name}")
        if name not in home_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        own[name] = getattr(import_module(f"glosso.{home_of[name]}"), name)
        return own[name]

    return load, lambda: [*own["__all__"], *modules]
