"""Kills a host at random moments while guests play, and checks what it had acknowledged."""

import asyncio
import contextlib
import io
import multiprocessing
import os
import random

from tornado.websocket import WebSocketError

from glosso.cli import main
from glosso.table.saves import read_game
from tests.table.hosted import Client, Closed, Hosted, note


async def _open_when_listening(url):
    async with asyncio.timeout(90):
        while True:
            with contextlib.suppress(ConnectionRefusedError):
                return await Client.open(url)
            await asyncio.sleep(0.03)


async def _chatter(client, seat, name, acknowledged):
    """Seat 0 proposes and seat 1 votes, as fast as the table allows, until the host dies."""
    with contextlib.suppress(Closed, WebSocketError):
        for number in range(10_000):
            await client.until(lambda frame: bool(frame["view"]["poll"]) == bool(seat))
            token = f"{name}-{seat}-{number}"
            move = {"type": "vote", "aye": False} if seat else note(token)
            if "refusal" not in await client.move(seat, move, token=token):
                acknowledged.append(token)


async def _play_until_killed(host, seats, name, seconds, acknowledged):
    before = len(acknowledged)
    clients = [await _open_when_listening(url) for url in seats]
    guests = asyncio.gather(*(_chatter(c, n, name, acknowledged) for n, c in enumerate(clients)))
    while len(acknowledged) == before and not guests.done():
        await asyncio.sleep(0.005)
    await asyncio.sleep(seconds)
    host.kill()
    await guests


def _host_quietly(path):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        main(["host", str(path), "--json"])


def kill_repeatedly(folder, kills, seed):
    """Returns the moves acknowledged, and those in the file, in order."""
    chance, acknowledged, saved, path = random.Random(seed), [], [], folder / "game.jsonl"
    with Hosted(folder, "glossotechnia", "--players", 2, "--save", path) as hosted:
        seats = hosted.links["seats"]  # Only these first links are ever used.
    # Forked from a process that has done the imports, a host starts ten times sooner.
    processes = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    processes.set_forkserver_preload(["pytest", "glosso.cli.host", "glosso.table.server.listener"])
    for kill in range(kills):
        host = processes.Process(target=_host_quietly, args=(path,))
        host.start()
        try:
            asyncio.run(
                _play_until_killed(host, seats, kill, chance.uniform(0, 0.06), acknowledged)
            )
        finally:
            host.kill()
            host.join()
    read_game(path, lambda match: saved.append(match.record.token))
    return acknowledged, saved[1:]
