"""All that a person can fly with, under one bindings file."""

import logging
from collections.abc import Callable

from cockpit.controls.binding import each
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.human import HumanPilot
from cockpit.controls.joysticks import NONE_FOUND, Joysticks
from cockpit.controls.mixer import Hookup, Hub
from cockpit.controls.panel_inputs import PanelInputs
from cockpit.controls.script import Script
from cockpit.controls.window_inputs import WindowInputs
from cockpit.keys import Guide
from panels import Panel

log = logging.getLogger(__name__)


class Desk:
    def __init__(self, bindings: BindingsFile, script: Script | None = None) -> None:
        self._bindings = bindings
        self.joysticks = Joysticks(bindings)
        if self.joysticks.problems:
            raise bindings.mistake(self.joysticks.problems)
        self.window = WindowInputs(bindings)
        self.hubs: list[Hub] = [self.joysticks, self.window]
        self.pilot = HumanPilot(self.hubs, script)
        self._guided: tuple[list[Hookup], Guide] | None = None

    @property
    def guide(self) -> Guide:
        hookups = self.pilot.hookups
        if self._guided is None or self._guided[0] is not hookups:
            self._guided = hookups, self._guide_to(hookups)
        return self._guided[1]

    def fit_panel(self, panel: Panel, sensed: Callable[[], dict[str, float]]) -> None:
        """In place of any earlier one."""
        self.hubs[2:] = [PanelInputs(panel.wired_inputs, self._bindings, sensed)]
        self.window.fit_switches(panel.inputs)

    def introduce(self) -> None:
        """Say what the pilot may expect, but will not find."""
        bindings = self._bindings
        if bindings.keyless:
            log.warning("%s leaves no key for %s.", bindings.path.name, ", ".join(bindings.keyless))
        for absence in self.joysticks.absences():
            log.warning("%s", absence)
        if not (self.joysticks.present or bindings.joysticks):
            log.info(NONE_FOUND)

    def _guide_to(self, hookups: list[Hookup]) -> Guide:
        guide = Guide({}, {}, can_mouse_fly=any(self._bindings.mouse.values()))
        for control, binding in each(self._bindings.keyboard):
            guide.keys.setdefault(control, []).extend(binding.parts)
        for one in hookups:
            if one.device not in self.window.devices:
                guide.others.setdefault(one.control, []).append((one.device.name, str(one.binding)))
        for control, binding in each(self._bindings.mouse):
            guide.others.setdefault(control, []).append(("Mouse", str(binding)))
        return guide
