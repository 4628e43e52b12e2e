"""The front end's files, for whichever transport carries them."""

from __future__ import annotations

import json
import posixpath
import re
from functools import cache
from pathlib import Path

from glosso.files import WEB
from glosso.games.catalogue import GAMES

FONTS = {
    f"Glosso {name}": WEB / "fonts" / f"glosso-{name.lower()}.woff2"
    for name in ("IPA", "Hebrew", "Arabic")
}
PICTURES = WEB / "vendor" / "pictures.json"

# Later sheets override earlier ones.
_COMMON_STYLES = ("base", "controls")
GAME_STYLES = (
    "seats",
    "hosting",
    "cards",
    "stage",
    "glossotechnia",
    "quiz",
    "league",
    "league-pieces",
    "ludica",
    "ludica-teams",
    "miu-cards",
    "miu",
    "miu-words",
)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def screen_of(game: str) -> str:
    """The module that `mount.js` loads when a table plays this game."""
    return f"{game}/game.js"


def modules(*entries: str) -> dict[str, str]:
    """The source of these modules and of all that they import, by path."""
    found: dict[str, str] = {}
    pending = list(entries)
    while pending:
        if (name := pending.pop()) not in found:
            found[name] = _text(WEB / name)
            for target in re.findall(r'from\s*"(\.{1,2}/[^"]+)"', found[name]):
                pending.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), target)))
    return found


def _sheets(names: tuple[str, ...]) -> dict[str, str]:
    return {name: _text(WEB / "styles" / f"{name}.css") for name in (*_COMMON_STYLES, *names)}


@cache
def bundle(entry: str, styles: tuple[str, ...], *more: str) -> dict[str, object]:
    """Everything but the fonts' files, for a notebook, which cannot fetch files."""
    return {
        "entry": entry,
        "modules": modules(entry, *more),
        "sheets": list(_sheets(styles).items()),
        "fonts": list(FONTS),
        "pictures": json.loads(_text(PICTURES)),
    }


def page_files() -> dict[str, tuple[str, bytes]]:
    """All that a guest can fetch: each file's type and content, by its path."""
    scripts = modules("page.js", *map(screen_of, GAMES))
    # Named up front, the modules load side by side rather than each after its importer.
    preloads = "".join(f'<link rel="modulepreload" href="{name}">' for name in scripts)
    texts = {name: ("text/javascript", source) for name, source in scripts.items()} | {
        "": ("text/html", _text(WEB / "page.html").replace("</head>", f"{preloads}</head>")),
        "page.css": ("text/css", "\n".join(_sheets((*GAME_STYLES, "page")).values())),
        "pictures.json": ("application/json", _text(PICTURES)),
    }
    files = {
        name: (f"{kind}; charset=utf-8", text.encode()) for name, (kind, text) in texts.items()
    }
    return files | {font.name: ("font/woff2", font.read_bytes()) for font in FONTS.values()}
