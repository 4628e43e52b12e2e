"""`glosso host`: serve a table to everyone's own device, with no notebook."""

from __future__ import annotations

import argparse
import contextlib
import json
import sys
import time
from pathlib import Path

import segno
from msgspec.structs import replace

from glosso.cli.arguments import add_game_options, game_options, whole_number
from glosso.errors import GlossoError
from glosso.games.catalogue import GAMES, find_game
from glosso.games.kit.refusals import SetupError
from glosso.games.kit.seats import people
from glosso.table import addresses, saves
from glosso.table.links import HOST, ROOM, Reach
from glosso.table.venue import Venue

_ONLY_FOR_NEW = ("players", "computers", "tables", "seed", "save", "option")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME|FILE", help=f"{', '.join(GAMES)}, or a saved game")
    count = whole_number(0, 1000)
    parser.add_argument("--players", type=count, metavar="N", help="people, in all (default 4)")
    parser.add_argument("--computers", type=count, metavar="N", help="computer players as well")
    parser.add_argument("--tables", type=count, metavar="N", help="split a class over N tables")
    add_game_options(parser)
    parser.add_argument("--seed", type=whole_number(-(10**18)), metavar="N")
    parser.add_argument("--save", type=Path, metavar="FILE", help="a folder, for several tables")
    parser.add_argument("--port", type=whole_number(0, 65535), metavar="N")
    parser.add_argument(
        "--network",
        action=argparse.BooleanOptionalAction,
        help="let devices on this computer's networks connect",
    )
    parser.add_argument("--url", help="the public address of a tunnel or reverse proxy")
    parser.add_argument("--json", action="store_true", help="print the links as JSON")


def run(args: argparse.Namespace) -> int:
    new = args.game in GAMES or not _looks_like_path(args.game)
    if args.url:
        addresses.settle(Reach(url=args.url))
    with contextlib.closing(_begin(args) if new else _resume(args)) as venue:
        given = {name: getattr(args, name) for name in ("port", "network", "url")}
        reach = replace(
            venue.links.reach or Reach(), **{k: v for k, v in given.items() if v is not None}
        )
        try:
            venue.share(reach)
        except GlossoError as error:
            hint = f'{error.hint} The game is kept: run glosso host "{venue.path}"'.strip()
            raise SetupError(error.cause, error.place, hint) from None
        (_print_json if args.json else _print_links)(venue)
        sys.stdout.flush()
        _serve(venue)
    return 0


def _looks_like_path(text: str) -> bool:
    return any(character in text for character in "./\\") or Path(text[:255]).exists()


def _begin(args: argparse.Namespace) -> Venue:
    game, options = find_game(args.game), game_options(args)
    players = [("", False)] * (game.usual_seats(options) if args.players is None else args.players)
    players += [("", True)] * (args.computers or 0)
    tables = 1 if args.tables is None else args.tables
    return Venue.begin(game, players, options, tables=tables, seed=args.seed, path=args.save)


def _resume(args: argparse.Namespace) -> Venue:
    for name in _ONLY_FOR_NEW:
        if getattr(args, name) not in (None, []):
            raise SetupError("It is for a new game, and this one is saved.", f"--{name}")
    return Venue.resume(saves.where_play_stopped(Path(args.game)))


def _seats(venue: Venue) -> list[tuple[str, str]]:
    many = len(venue.tables) > 1
    return [
        (f"Table {table + 1}, " * many + seats[seat].name, venue.seat_url(table, seat))
        for table, seats in enumerate(map(venue.seats, range(len(venue.tables))))
        for seat in people(seats)
    ]


def _who(venue: Venue) -> str:
    reach = venue.links.reach or Reach()
    return addresses.who_can_reach(reach) + (
        "" if reach.network or reach.url else " Add --network."
    )


def _print_json(venue: Venue) -> None:
    print(json.dumps({"seats": [url for _, url in _seats(venue)], "watch": venue.watch_url()}))
    print(json.dumps({"room": venue.url(ROOM), "host": venue.url(HOST), "file": str(venue.path)}))
    print(_who(venue), file=sys.stderr)


def _print_links(venue: Venue) -> None:
    if sys.stdout.isatty():
        segno.make_qr(venue.url(ROOM)).terminal(compact=True)
    links = [("Everyone, to pick a seat", venue.url(ROOM)), *_seats(venue)]
    links += [("The projector", venue.watch_url()), ("You, as host (QR codes)", venue.url(HOST))]
    width = max(len(label) for label, _ in links)
    for label, url in links:
        print(f"{label:{width}}  {url}")
    print(f"\n{_who(venue)}\nEvery move is saved in {venue.path}. Ctrl-C stops serving.")


def _serve(venue: Venue) -> None:
    """Until Ctrl-C, saying when files are written or cannot be."""
    said, first = set[str](), venue.path
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            for table in venue.tables:
                moved = f"The next game is saved in {venue.path}" if venue.path != first else ""
                for news in [table.trouble, *(f"Saved {path}" for path in table.keepsakes), moved]:
                    if news and news not in said:
                        said.add(news)
                        print(news, file=sys.stderr, flush=True)
            time.sleep(0.5)
