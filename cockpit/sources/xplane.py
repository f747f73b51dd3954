"""X-Plane, by RREF: each dataref is subscribed to under a number, and comes back under it."""

import math
import socket
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

from cockpit.clock import Clock
from cockpit.network.address import Address
from cockpit.sources import udp
from cockpit.sources.inbox import STALE_AFTER_S, Drop
from cockpit.sources.live import LiveSource
from cockpit.sources.table import Table

USUAL_PORT = 49000
RATE_HZ = 60
RENEW_S = 1.0
MARK = b"RREF"
REQUEST = struct.Struct("<4sxii400s")  # the mark, the rate, our number, the dataref
VALUE = struct.Struct("<if")
FIRST_VALUE = len(MARK) + 1


class XPlane(LiveSource):
    NAME = "X-Plane"
    has_own_scenery = True

    def __init__(self, address: Address, clock: Clock) -> None:
        super().__init__(address, clock)
        self._there = udp.resolved(address, USUAL_PORT)
        self._table = Table(address)
        self._heard = dict.fromkeys(self._table.names, (math.nan, -math.inf))  # what, and when
        self._renew_s = -math.inf

    @contextmanager
    def running(self) -> Iterator[None]:
        with udp.bound(self.address, (self._facing_xplane(), 0)) as opened:
            try:
                with udp.listening(opened, self._take, tend=partial(self._renew, opened)):
                    yield
            finally:  # a subscription would outlive us
                with suppress(OSError):
                    for number in range(len(self._table.names)):
                        self._subscribe(opened, number, rate_hz=0)

    @property
    def advice(self) -> str:
        return "Is it flying at {}:{}, and accepting incoming connections?".format(*self._there)

    def decode(self, packet: bytes) -> Mapping[str, float | None]:
        body, names, now_s = packet[FIRST_VALUE:], self._table.names, self.clock.now_s()
        if not packet.startswith(MARK) or not body or len(body) % VALUE.size:
            raise ValueError("it is no whole RREF answer")
        values = dict(VALUE.iter_unpack(body))
        if not all(0 <= number < len(names) for number in values):
            raise ValueError("it has a value that was not asked for")
        told = {names[number]: value for number, value in values.items()}
        self._heard.update({name: (value, now_s) for name, value in told.items()})
        # A reading may be made of several datarefs, and they of several packets.
        since_s = now_s - STALE_AFTER_S
        recent = {name: value for name, (value, at_s) in self._heard.items() if at_s > since_s}
        return self._table.columns_from(recent, news=told.keys())

    def _take(self, packet: bytes, sender: tuple[str, int]) -> None:
        if sender[0] == self._there[0]:  # its answers may come from another port
            self.inbox.receive(packet, sender, self.clock.now_s())
        else:
            self.inbox.drop(Drop.STRANGER, f"it is from {sender[0]}")

    def _renew(self, opened: socket.socket) -> None:
        """X-Plane forgets when it restarts, and any one request may be lost."""
        if (now_s := self.clock.now_s()) >= self._renew_s:
            self._renew_s = now_s + RENEW_S
            for number, (_, at_s) in enumerate(self._heard.values()):
                if at_s < now_s - RENEW_S:
                    self._subscribe(opened, number, RATE_HZ)

    def _subscribe(self, opened: socket.socket, number: int, rate_hz: int) -> None:
        request = REQUEST.pack(MARK, rate_hz, number, self._table.names[number].encode())
        opened.sendto(request, self._there)

    def _facing_xplane(self) -> str:
        """Our one address from which it can be reached, so that we listen on no other."""
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            try:
                probe.connect(self._there)  # this sends nothing
            except OSError as error:
                raise self.address.mistake(f"it cannot be reached: {error.strerror}.") from None
            return str(probe.getsockname()[0])
