"""The USB cable of one of a rig's boards."""

import math
from typing import Any

from cockpit.clock import Clock
from cockpit.link.outlets import SimulatedOutlet
from cockpit.link.simulated.board import SimulatedBoard
from cockpit.link.simulated.protocol_sim import SimulatedPort


class Cable(SimulatedOutlet):
    def __init__(self, url: str, clock: Clock) -> None:
        self.sent = bytearray()  # by the host
        self.received = bytearray()
        super().__init__(url, clock, port=_TappedPort(self))

    @property
    def board(self) -> SimulatedBoard:
        return self.port.board

    def unplug(self) -> None:
        """The board loses its power."""
        self.port.unplug(math.inf)

    def plug_in(self) -> None:
        self.port.plug_in()


class _TappedPort(SimulatedPort):
    def __init__(self, cable: Cable) -> None:
        super().__init__()
        self._cable = cable

    def read(self, size: int = 1) -> bytes:
        data = super().read(size)
        self._cable.received += data
        return data

    def write(self, data: Any, /) -> int:
        count = super().write(data)
        self._cable.sent += data
        return count
