from cockpit.controls.bindings import BindingsFile
from cockpit.controls.human import HumanPilot
from cockpit.controls.joysticks import Joysticks
from cockpit.controls.keyboard import Keyboard
from cockpit.keys import KeyChange
from flight import STEP_S, Settings, Simulator


class Desk:
    """A person's controls, and what they fly."""

    def __init__(self, bindings_path=None, script=None, **settings):
        bindings = BindingsFile(bindings_path)
        self._keyboard = Keyboard(bindings.keyboard)
        self.joysticks = Joysticks(bindings)
        self._pilot = HumanPilot(self._keyboard, [self.joysticks], script)
        self.simulator = Simulator(Settings(**settings), set_levers=self._pilot.set_levers)

    def after(self, seconds=STEP_S):
        for _ in range(round(seconds / STEP_S)):
            controls = self._pilot.controls(self.simulator.readings)
            self.simulator.step(controls)
        return controls

    def hold(self, key, is_down=True):
        self._keyboard.changes.append(KeyChange(key, is_down))

    def tap(self, key):
        self.hold(key)
        self.hold(key, is_down=False)
