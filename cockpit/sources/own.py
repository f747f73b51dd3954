"""A flight of our own: a person, a script or the demo, at the controls of a flight model."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cockpit.controls.bindings import BindingsFile
from cockpit.controls.demo import DemoPilot
from cockpit.controls.desk import Desk
from cockpit.controls.script import Script
from cockpit.keys import Guide
from cockpit.scenario.loading import Choices, load_scenario
from cockpit.screen.scene import Wishes
from cockpit.sources.source import Source
from cockpit.sources.steward import Steward
from flight import Controls, Readings, Simulator
from panels import Panel

log = logging.getLogger(__name__)


class OwnFlight(Source):
    def __init__(self, choices: Choices, bindings: Path | None, is_demo: bool, is_headless: bool):
        self.settings, cues = load_scenario(choices)
        bindings_file = BindingsFile(bindings)
        script = Script(cues) if choices.script else None
        self._desk = desk = None if is_demo else Desk(bindings_file, script)
        self._is_attended = not (script and is_headless)
        self._pilot = pilot = desk.pilot if desk else DemoPilot(self.settings)
        self._simulator = Simulator(self.settings, tell=log.info, set_levers=pilot.set_levers)
        self._steward = Steward(pilot, self._simulator)
        self.readings = self._simulator.readings

    def introduce(self) -> None:
        if self._desk and self._is_attended:
            self._desk.introduce()

    def controls(self, readings: Readings) -> Controls:
        return self._steward.controls(readings)

    def step(self, controls: Controls) -> Readings:
        self.readings, self.settings = self._simulator.step(controls), self._simulator.settings
        return self.readings

    @property
    def has_finished(self) -> bool:
        return self._pilot.has_finished

    def hear(self, wishes: Wishes) -> None:
        self._steward.hear(wishes)
        if self._desk:
            self._desk.window.report(wishes.touches)

    def fit_panel(self, panel: Panel, sensed: Callable[[], dict[str, float]]) -> None:
        if self._desk:
            self._desk.fit_panel(panel, sensed)

    @property
    def guide(self) -> Guide:
        return self._desk.guide if self._desk else super().guide

    @property
    def question(self) -> str:
        return self._desk.joysticks.seating.question if self._desk else ""

    def facts(self) -> dict[str, Any]:
        settings = self.settings
        flight = {
            "model": settings.model,
            "mode": settings.mode,
            "aircraft": settings.aircraft.name,
            "world": settings.world.name,
            "start": settings.start.name,
            "invulnerable": settings.invulnerable,
        }
        return {"flight": flight}

    def account(self, seconds: float) -> str:
        return f"Flew for {seconds:.1f} s. {_ending(self.readings)}"


def _ending(last: Readings) -> str:
    if last.crashed:
        return "The aircraft is wrecked."
    if last.gear_contact and not last.airspeed_mph:
        return f"Parked on the {'runway' if last.on_runway else 'grass'}."
    heading_deg = round(last.heading_deg) % 360
    return f"At {last.altitude_ft:,.0f} ft and {last.airspeed_mph:.0f} mph, heading {heading_deg}°."
