"""A person at the keyboard and joysticks."""

from typing import Any

from cockpit.controls.joysticks import Joysticks
from cockpit.controls.keyboard import Keyboard
from flight import Controls, Readings
from flight.units import STEPS_PER_PASS

AUTOPILOT_ENGAGES_WITHIN_STEPS = 2 * STEPS_PER_PASS
HELD_WHEN_UNPLUGGED = ("throttle", "flaps", "autopilot")


class HumanPilot:
    def __init__(self, keyboard: Keyboard, joysticks: Joysticks) -> None:
        self._keyboard = keyboard
        self._joysticks = joysticks
        self._positions: dict[str, Any] = Controls()._asdict()
        self._steps_without_autopilot = 0

    def controls(self, readings: Readings) -> Controls:
        positions = self._positions
        self._keyboard.poll()
        for control in self._joysticks.poll():
            if control not in HELD_WHEN_UNPLUGGED:
                positions[control] = Controls._field_defaults[control]
        for control, handle in (*self._joysticks.handles, *self._keyboard.handles):
            positions[control] = handle.move(positions[control])
        if positions["reset"] and not self._joysticks.has_axis_for("throttle"):
            positions["throttle"] = 0.0  # no lever shows the pilot that it is still open
        self._release_autopilot(readings)
        return Controls(**positions)

    def _release_autopilot(self, readings: Readings) -> None:
        """When it drops out its switch follows, so that one press engages it again."""
        is_out = self._positions["autopilot"] and not readings.autopilot_on
        self._steps_without_autopilot = self._steps_without_autopilot + 1 if is_out else 0
        if self._steps_without_autopilot > AUTOPILOT_ENGAGES_WITHIN_STEPS:
            self._positions["autopilot"] = False
