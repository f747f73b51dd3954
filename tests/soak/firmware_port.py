"""The real firmware behind a port that has the faults of `sim://`."""

import math

import serial

from cockpit.link.simulated.device import Shaft
from cockpit.link.simulated.faults import Faults, UrlOptions
from tests.firmware.pc import PcBuild

X27_STOPS = (0, 945)


class FirmwarePort:
    """An Uno with one X27, whose shaft stays where it is while the power is off."""

    def __init__(self, toolchain, clock, x27_pins, seed):
        self._toolchain, self._clock, self._pins = toolchain, clock, x27_pins
        self.faults = Faults(UrlOptions(seed=seed))
        self._shaft, self._motor = Shaft(400, stops=X27_STOPS), None
        self._is_gone = False
        self._plugged_in_at_s = self._reads_from_s = -math.inf
        self.reset()

    @property
    def board(self):
        """As it is now, with no more of its past than is needed to read its pins."""
        build = self._build
        build.sleep(self._clock.now_s() - self._started_s - build.now_s())
        for edges_s in build.edges_s.values():
            del edges_s[: max(len(edges_s) - 4, 0) // 2 * 2]
        del self._motor.steps[:-1]
        return build

    def reset(self):
        self._build, self._started_s = PcBuild(self._toolchain), self._clock.now_s()
        self._build.shaft = lambda pin: self._shaft
        phase = self._motor.phase if self._motor else 0
        self._motor = self._build.fit_motor("x27", self._pins, self._shaft)
        self._motor.phase = phase

    def stall(self, seconds):
        self._reads_from_s = self._clock.now_s() + seconds

    def unplug(self, seconds):
        self.reset()
        self._is_gone, self._plugged_in_at_s = True, self._clock.now_s() + seconds

    def open(self):
        self._is_gone = self._clock.now_s() < self._plugged_in_at_s
        return self

    def read(self, size):
        if self._is_gone:
            raise serial.SerialException("the board has been unplugged")
        return self.faults.damaged(self.board.read(size))

    def write(self, data):
        if self._clock.now_s() >= self._reads_from_s:
            self.board.write(self.faults.damaged(data))

    def close(self):
        """The board runs on."""
