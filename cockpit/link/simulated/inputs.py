"""The simulated switches, encoders and potentiometers."""

import math

from cockpit.link.channels.inputs import FLIPS, LEVEL, TURNS
from cockpit.link.devices import DEBOUNCE_MS, KNOB_PLAY, Flips, Level, Turns
from cockpit.link.simulated.device import Device
from flight.limits import clamp

SUPPLY_VOLTS = 5.0
QUARTERS = {(False, False): 0, (True, False): 1, (True, True): 2, (False, True): 3}


class Switch(Device):
    def start(self) -> None:
        self._flips = int(self.request.pin in self._wiring.grounded)
        self._flips_at_ms = math.inf

    def states(self) -> list[Flips]:
        return [Flips(self._flips & FLIPS.highest)]

    def advance(self, now_ms: float) -> None:
        if now_ms >= self._flips_at_ms:
            self._flips, self._flips_at_ms = self._flips + 1, math.inf
        has_changed = (self.request.pin in self._wiring.grounded) != self._flips % 2
        self._flips_at_ms = (
            min(self._flips_at_ms, now_ms + DEBOUNCE_MS) if has_changed else math.inf
        )


class Encoder(Device):
    def start(self) -> None:
        self._edges = self._quarter()

    def states(self) -> list[Turns]:
        return [Turns(self._edges & TURNS.highest)]

    def advance(self, now_ms: float) -> None:
        self._edges += (self._quarter() - self._edges + 1) % 4 - 1

    def _quarter(self) -> int:
        grounded = self._wiring.grounded
        return QUARTERS[self.request.pin_a in grounded, self.request.pin_b in grounded]


class Knob(Device):
    def start(self) -> None:
        self._level = self._sample()

    def states(self) -> list[Level]:
        return [Level(self._level)]

    def advance(self, now_ms: float) -> None:
        sample = self._sample()
        self._level = clamp(self._level, sample - KNOB_PLAY, sample + KNOB_PLAY)

    def _sample(self) -> int:
        share = self._wiring.volts.get(self.request.pin, 0) / SUPPLY_VOLTS
        return int(LEVEL.highest * clamp(share, 0, 1))
