"""How the aircraft last met the ground. Every step is watched, as a touch may last no frame."""

import math
from typing import NamedTuple

from cockpit.loop import Step
from flight import Readings, airfield
from flight.simulator import TIME_ADVANCE_STEPS

LONGEST_BOUNCE_S = 4.0
SHORTEST_BOUNCE_S = 0.25  # a wheel that is clear for less is only being shaken
JUMP_S = 0.1  # to cover this much in one step is to have been put somewhere else
JUMP_UP_M = 150
ROCK_ABOVE_M = airfield.SKY_STRIP_HEIGHT_M - airfield.SKY_STRIP_DEPTH_M - 20
ROCK = "the rock under the airstrip"


class Arrival(NamedTuple):
    before: Readings  # in the last step before the touch
    surface: str
    time_s: float
    bounces: int = 0
    is_crash: bool = False

    @property
    def in_words(self) -> str:
        if self.is_crash:
            return f"Crashed on {self.surface}"
        bounces = "one bounce" if self.bounces == 1 else f"{self.bounces} bounces"
        return f"On {self.surface}{f', with {bounces}' * bool(self.bounces)}"


class Arrivals:
    def __init__(self) -> None:
        self.last: Arrival | None = None
        self._before, self._before_s = Readings(), 0.0
        self._aloft_s = 0.0

    def show(self, step: Step) -> None:
        now, before, passed_s = step.readings, self._before, step.time_s - self._before_s
        self._before, self._before_s = now, step.time_s
        flown_s = passed_s * (TIME_ADVANCE_STEPS if now.time_advance_on == 1 else now.paused != 1)
        is_down = now.gear_contact == 1 or now.crashed == 1
        if _has_jumped(before, now, flown_s) or now.crashed < before.crashed:
            self.last, self._aloft_s = None, 0.0 if is_down else math.inf
        elif not is_down:
            self._aloft_s += flown_s
            if self._aloft_s > LONGEST_BOUNCE_S:
                self.last = None
        else:
            is_new_wreck = now.crashed > before.crashed and (self._aloft_s or not self.last)
            if is_new_wreck or self._aloft_s > LONGEST_BOUNCE_S:
                self.last = Arrival(before, _surface(now), step.time_s, 0, now.crashed == 1)
            elif self.last and now.crashed > before.crashed:
                self.last = self.last._replace(is_crash=True)
            elif self.last and self._aloft_s > SHORTEST_BOUNCE_S:
                self.last = self.last._replace(bounces=self.last.bounces + 1)
            self._aloft_s = 0.0


def _has_jumped(before: Readings, now: Readings, flown_s: float) -> bool:
    """As far as the readings that are present can tell."""
    moved_m = math.hypot(now.north_m - before.north_m, now.east_m - before.east_m)
    reach_m = 1 + max(JUMP_S, 2 * flown_s) * before.ground_speed_mps
    is_far = moved_m > reach_m or abs(now.altitude_m - before.altitude_m) > JUMP_UP_M
    return is_far or before.get("gear_contact") is None


def _surface(now: Readings) -> str:
    if math.isnan(now.north_m + now.east_m):
        return "the ground"
    if now.altitude_m > ROCK_ABOVE_M:
        is_on_top = now.altitude_m > airfield.SKY_STRIP_HEIGHT_M - 12
        return "the airstrip in the sky" if is_on_top else ROCK
    is_runway = airfield.surface_below(100 * now.north_m, 100 * now.east_m, 0).is_runway
    return "the runway" if is_runway else "the grass"
