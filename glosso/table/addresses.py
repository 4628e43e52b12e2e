"""The address that links carry, and plain words for who can reach it."""

from __future__ import annotations

import ipaddress
import socket
from urllib.parse import urlsplit

import psutil
import segno

from glosso.games.kit.refusals import SetupError
from glosso.table.links import Reach

RELAY_VARIABLE = "GLOSSO_RELAY_PATH"
"""The Jupyter Server extension sets it, for its kernels, to the path at which it listens."""

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tap", "vethernet")


def network_addresses() -> list[str]:
    """This computer's addresses on its networks, the one most likely to be the Wi-Fi first."""
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        for entry in addresses:
            if entry.family == socket.AF_INET and (name not in states or states[name].isup):
                ip = ipaddress.ip_address(entry.address)
                rank = (name.lower().startswith(_VIRTUAL), ip.is_link_local, not ip.is_private)
                found += [] if ip.is_loopback else [(rank, entry.address)]
    return [address for _, address in sorted(found)]


def settle(reach: Reach) -> Reach:
    """A reach whose address exists and whose URL can carry a token."""
    if not 0 <= reach.port <= 65535:
        raise SetupError(f"{reach.port} is no port: ports run from 1 to 65535.")
    address = ""
    if reach.network:
        if not (addresses := network_addresses()):
            raise SetupError("This computer is on no network.", hint="Join a Wi-Fi network first.")
        address = reach.address if reach.address in addresses else addresses[0]
    return Reach(reach.port, reach.network, address, reach.url and _public_url(reach.url.strip()))


def _public_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or len(url) > 200 or not url.isprintable() or any(c in url for c in " ?#\\"):
        hint = "Write it like https://example.org/table/, with no ? or #."
        raise SetupError(f"{url[:200]!r} is no address for a table.", hint=hint)
    return url.rstrip("/") + "/"


def base_url(reach: Reach) -> str:
    return reach.url or f"http://{reach.address or '127.0.0.1'}:{reach.port}/"


def who_can_reach(reach: Reach) -> str:
    said = []
    if reach.network:
        said.append(
            f"Anyone on this computer's networks can reach it, at {reach.address} port "
            f"{reach.port}. That traffic is not encrypted, so use a network that you trust."
        )
    if reach.url:
        said.append(f"Anyone who can open {reach.url} can reach it.")
    if not said:
        return "Only this computer can reach the table. Phones cannot, until you share it."
    return " ".join([*said, "Only those with a link get in."])


def qr_rows(url: str) -> list[str]:
    """A QR code as rows of 0 and 1, without its margin."""
    return ["".join(str(cell) for cell in row) for row in segno.make_qr(url).matrix]
