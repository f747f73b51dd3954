"""What the sources that speak UDP share: a socket, and a thread that listens to it."""

import errno
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from cockpit.background import repeating
from cockpit.network.address import Address

WAKE_S = 0.1
BREATH_S, PACKETS_PER_BREATH = 0.0005, 32  # or a flood would keep the loop off its core
LARGEST_DATAGRAM = 65535


def resolved(address: Address, usual_port: int) -> tuple[str, int]:
    """Both simulators speak IPv4."""
    if address.user or address.password or address.path:
        raise address.mistake(f"give only a host and a port, as {address.scheme}://HOST:PORT.")
    try:
        return socket.gethostbyname(address.host), address.port or usual_port
    except OSError:
        raise address.mistake(f"{address.host} is no IPv4 address or computer's name.") from None


@contextmanager
def bound(address: Address, here: tuple[str, int]) -> Iterator[socket.socket]:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp:
        try:
            udp.bind(here)
        except OSError as error:
            causes = {
                errno.EADDRINUSE: f"another program has port {here[1]}. Close it, or use another.",
                errno.EADDRNOTAVAIL: "give this computer's address, at which it is to listen.",
            }
            cause = causes.get(error.errno or 0, f"cannot listen there: {error.strerror}.")
            raise address.mistake(cause) from None
        udp.settimeout(WAKE_S)
        yield udp


def listening(
    udp: socket.socket,
    take: Callable[[bytes, Any], None],
    tend: Callable[[], None] = lambda: None,
) -> AbstractContextManager[None]:
    """The thread calls `take` with each packet and its sender, and `tend` often, come what may."""

    def listen() -> None:
        with suppress(OSError):  # silence, a network that is down, or on Windows a closed port
            for _ in range(PACKETS_PER_BREATH):
                tend()
                take(*udp.recvfrom(LARGEST_DATAGRAM))

    return repeating(listen, BREATH_S, "listener")
