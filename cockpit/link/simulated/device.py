"""What the simulated devices have in common, and what is wired to their pins."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from cockpit.link.records import Record
from flight.limits import clamp


@dataclass
class Shaft:
    """A stepper's mechanism. All is in steps, clockwise."""

    position: int = 0
    stops: tuple[float, float] = (-math.inf, math.inf)
    sensor: tuple[float, float] | None = None  # the range in which it fires
    sensor_every: float = 1e12

    @property
    def is_at_sensor(self) -> bool:
        if self.sensor is None:
            return False
        low, high = self.sensor
        return (self.position - low) % self.sensor_every <= high - low

    def turn(self, steps: int) -> None:
        """Steps into a stop are lost."""
        self.position = int(clamp(float(self.position + steps), *self.stops))


@dataclass
class Wiring:
    """It outlives resets."""

    grounded: set[int] = field(default_factory=set)
    volts: dict[int, float] = field(default_factory=dict)
    shafts: dict[int, Shaft] = field(default_factory=dict)  # by the motor's first pin
    last_servo_start_ms: float = -math.inf


class Device:
    def __init__(self, request: Record, wiring: Wiring, now_ms: float) -> None:
        self.request = request
        self._wiring = wiring
        self._now_ms = now_ms
        self.start()

    def start(self) -> None:
        self.rest()

    def obey(self, commands: Sequence[Record]) -> None:
        """Take this device's records from a frame of gauges."""

    def states(self) -> Sequence[Record]:
        return ()

    def rest(self) -> None:
        """The host is lost."""

    def advance(self, now_ms: float) -> None:
        self._now_ms = now_ms
