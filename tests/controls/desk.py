from collections import Counter

from cockpit.controls import desk
from cockpit.controls.bindings import BindingsFile
from cockpit.keys import Touches, flipped
from flight import STEP_S, Settings, Simulator


class Desk(desk.Desk):
    """A person's controls, and what they fly."""

    def __init__(self, bindings_path=None, script=None, **settings):
        super().__init__(BindingsFile(bindings_path), script)
        self._key_flips, self._mouse = Counter(), None
        self.simulator = Simulator(Settings(**settings), set_levers=self.pilot.set_levers)

    def after(self, seconds=STEP_S):
        for _ in range(round(seconds / STEP_S)):
            controls = self.pilot.controls(self.simulator.readings)
            self.simulator.step(controls)
        return controls

    def hold(self, key, is_down=True):
        self._key_flips[key] = flipped(self._key_flips[key], is_down)
        self.put_mouse(self._mouse)

    def tap(self, key):
        self.hold(key)
        self.hold(key, is_down=False)

    def put_mouse(self, mouse):
        self._mouse = mouse
        self.window.report(Touches(dict(self._key_flips), mouse))

    def press(self, device, button):
        for is_down in True, False:
            device.hold(button, is_down)
            controls = self.after(0.05)
        return controls
