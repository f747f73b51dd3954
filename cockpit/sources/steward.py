"""It stands between the pilot and the simulator, and does what the window's menu asks."""

import logging
from collections import deque
from typing import Protocol

from cockpit.loop import Pilot
from cockpit.screen.scene import Choice, Wishes
from flight import Controls, DamageEvent, Readings, Settings, Simulator

log = logging.getLogger(__name__)


class Guest(Pilot, Protocol):
    def begin(self, settings: Settings) -> None:
        """The menu has begun a new flight."""

    def wait(self) -> Controls:
        """In place of `controls`, while the menu is open."""


class Steward:
    def __init__(self, pilot: Guest, simulator: Simulator) -> None:
        self._pilot, self._simulator = pilot, simulator
        self._choices: deque[Choice] = deque()
        self._is_holding = False

    def hear(self, wishes: Wishes) -> None:
        """From any thread."""
        self._is_holding = wishes.is_holding
        self._choices.extend(wishes.choices)

    def controls(self, readings: Readings) -> Controls:
        while self._choices:
            model = self._simulator.model
            self._carry_out(*self._choices.popleft())
            if self._simulator.model is not model:
                self._pilot.begin(self._simulator.settings)
                readings = self._simulator.model.readings
        if self._is_holding:
            return self._pilot.wait()._replace(pause=True)
        return self._pilot.controls(readings)

    def _carry_out(self, setting: str, value: object) -> None:
        if isinstance(value, DamageEvent):
            self._simulator.model.suffer(value)
            log.info("Damage: %s", value.name.lower())
        else:
            self._simulator.choose(setting, value)
