"""A person who follows the guided set-up on virtual joysticks, on a simulated clock."""

import io
import random

from blessed import Terminal

from cockpit.controls.setup.guide import MAIN_CONTROLS
from cockpit.workbench.controls import Bench
from flight import STEP_S

READING_S = 1.5  # for each prompt
MOVING_S = 0.5
HOLDING_S = 0.3


class Rehearsal:
    def __init__(self, controls=MAIN_CONTROLS, path=None, meanwhile=lambda dice: None):
        self.bench = Bench(path, Terminal(stream=io.StringIO()))
        self.elapsed_s = 0.0
        self._meanwhile, self._dice = meanwhile, random.Random(1)
        self.wait(0.1)
        self.bench.set_up(controls)

    @property
    def prompt(self):
        return self.bench.guide.prompt if self.bench.guide else self.bench.news

    def wait(self, seconds):
        for _ in range(round(seconds / STEP_S)):
            self._meanwhile(self._dice)
            self.bench.step()
            self.elapsed_s += STEP_S

    def read(self, words):
        """Wait for a prompt, and take the time to read it."""
        deadline_s = self.elapsed_s + 3
        while words not in self.prompt:
            assert self.elapsed_s < deadline_s, self.prompt
            self.wait(0.05)
        self.wait(READING_S)
        return self

    def move(self, device, start, end, *axes):
        """A hand on several axes moves each by half as much as the one before."""
        strides = round(MOVING_S / 0.01)
        for stride in range(1, strides + 1):
            for index, axis in enumerate(axes):
                device.move(axis, (start + (end - start) * stride / strides) / 2**index)
            self.wait(0.01)
        return self

    def swing(self, device, axis, peak, rest=0, also=()):
        self.move(device, rest, peak, axis, *also).wait(HOLDING_S)
        return self.move(device, peak, rest, axis, *also)

    def tap(self, device, button, times=1):
        for is_down in [True, False] * times:
            device.hold(button, is_down)
            self.wait(0.1 / times)

    def point(self, device, direction):
        for directions in direction, "":
            device.point_hat(directions)
            self.wait(0.1)

    def key(self, name="ENTER"):
        self.wait(0.5)
        self.bench.press(f"KEY_{name}")
        self.wait(0.05)
        return self
