"""A person at the keyboard, joysticks and panel, with or without a script at their side."""

from collections.abc import Sequence
from typing import Any, Protocol

from cockpit.controls.handles import Handle
from cockpit.controls.keyboard import Keyboard
from cockpit.controls.script import Script
from flight import Controls, Readings
from flight.controls import LEVERS
from flight.units import STEPS_PER_PASS

AUTOPILOT_ENGAGES_WITHIN_STEPS = 2 * STEPS_PER_PASS
HELD_WHEN_UNPLUGGED = (*LEVERS, "pause")


class Devices(Protocol):
    """Things with handles that come and go: the joysticks, or the panel's boards."""

    handles: list[tuple[str, Handle]]

    def poll(self) -> list[str]:
        """Read them, and give the controls whose device has just gone."""


class HumanPilot:
    def __init__(
        self, keyboard: Keyboard, devices: Sequence[Devices], script: Script | None = None
    ) -> None:
        self._keyboard = keyboard
        self._devices = devices
        self._script = script
        self._positions: dict[str, Any] = Controls()._asdict()
        self._steps_without_autopilot = 0

    @property
    def has_finished(self) -> bool:
        return bool(self._script and self._script.has_finished)

    def controls(self, readings: Readings) -> Controls:
        positions = self._positions
        self._keyboard.poll()
        for devices in self._devices:
            for control in devices.poll():
                if control not in HELD_WHEN_UNPLUGGED:
                    positions[control] = Controls._field_defaults[control]
        for control, handle in (*self._handles(), *self._keyboard.handles):
            positions[control] = handle.move(positions[control])
        if self._script:
            self._script.move(positions)
        self._release_autopilot(readings)
        return Controls._make(positions.values())

    def set_levers(self, levers: Controls) -> None:
        """For a fresh start. A real lever or switch wins, since it shows the pilot where it is."""
        held = {control for control, handle in self._handles() if handle.is_holding}
        for control in LEVERS:
            if control not in held:
                self._positions[control] = getattr(levers, control)

    def _handles(self) -> list[tuple[str, Handle]]:
        return [handle for devices in self._devices for handle in devices.handles]

    def _release_autopilot(self, readings: Readings) -> None:
        """When it drops out its switch follows, so that one press engages it again."""
        is_out = self._positions["autopilot"] and not (readings.autopilot_on or readings.paused)
        self._steps_without_autopilot = self._steps_without_autopilot + 1 if is_out else 0
        if self._steps_without_autopilot > AUTOPILOT_ENGAGES_WITHIN_STEPS:
            self._positions["autopilot"] = False
