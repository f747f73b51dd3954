"""All that a person can fly with, under one bindings file."""

import logging
from collections.abc import Callable, Mapping

from cockpit.controls.bindings import BindingsFile
from cockpit.controls.joysticks import NONE_FOUND, Joysticks
from cockpit.controls.mixer import Source
from cockpit.controls.panel_inputs import PanelInputs
from cockpit.controls.window_inputs import WindowInputs
from panels.inputs import Input

log = logging.getLogger(__name__)


class Desk:
    def __init__(self, bindings: BindingsFile) -> None:
        self._bindings = bindings
        self.joysticks = Joysticks(bindings)
        if self.joysticks.problems:
            raise bindings.mistake(self.joysticks.problems)
        self.window = WindowInputs(bindings)
        self.sources: list[Source] = [self.joysticks, self.window]

    def add_panel(
        self, inputs: Mapping[str, Input], sensed: Callable[[], dict[str, float]]
    ) -> None:
        self.sources.append(PanelInputs(inputs, self._bindings, sensed))

    def introduce(self) -> None:
        """Say what the pilot may expect, but will not find."""
        bindings = self._bindings
        if bindings.keyless:
            log.warning("%s leaves no key for %s.", bindings.path.name, ", ".join(bindings.keyless))
        for absence in self.joysticks.absences():
            log.warning("%s", absence)
        if not (self.joysticks.present or bindings.joysticks):
            log.info(NONE_FOUND)
