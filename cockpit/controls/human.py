"""A person at the keyboard, joysticks and panel, with or without a script at their side."""

from collections.abc import Sequence

from cockpit.controls.mixer import Hookup, Hub, Mixer
from cockpit.controls.script import Script
from flight import Controls, Readings, Settings
from flight.controls import LEVERS
from flight.units import STEPS_PER_PASS

AUTOPILOT_ENGAGES_WITHIN_STEPS = 2 * STEPS_PER_PASS


class HumanPilot:
    def __init__(self, hubs: Sequence[Hub], script: Script | None = None) -> None:
        self._mixer = Mixer(hubs)
        self._script = script
        self._steps_without_autopilot = 0

    @property
    def has_finished(self) -> bool:
        return bool(self._script and self._script.has_finished)

    @property
    def hookups(self) -> list[Hookup]:
        """Those that are in force. The list is the same one until something comes or goes."""
        return self._mixer.active

    def controls(self, readings: Readings) -> Controls:
        self._mixer.set()
        if self._script:
            self._script.move(self._mixer.positions)
        self._release_autopilot(readings)
        return self._mixer.push()

    def begin(self, settings: Settings) -> None:
        if self._script:
            self._script.rewind()

    def wait(self) -> Controls:
        """Devices still come and go, and levers move."""
        self._mixer.set()
        return self._mixer.push()

    def set_levers(self, levers: Controls) -> None:
        """For a fresh start. A real lever or switch wins, since it shows the pilot where it is."""
        self._mixer.positions.update({control: getattr(levers, control) for control in LEVERS})
        self._mixer.insist()

    def _release_autopilot(self, readings: Readings) -> None:
        """When it drops out its switch follows, so that one press engages it again."""
        positions = self._mixer.positions
        is_out = positions["autopilot"] and not (readings.autopilot_on or readings.paused)
        self._steps_without_autopilot = self._steps_without_autopilot + 1 if is_out else 0
        if self._steps_without_autopilot > AUTOPILOT_ENGAGES_WITHIN_STEPS:
            positions["autopilot"] = False
