"""How the aircraft last met the ground. Every step is watched, as a touch may last no frame."""

import math
from typing import NamedTuple

from cockpit.loop import Step
from flight import STEP_S, Readings, airfield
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


class Arrivals:
    def __init__(self) -> None:
        self.last: Arrival | None = None
        self._before = Readings()
        self._aloft_s = 0.0

    def show(self, step: Step) -> None:
        now, before = step.readings, self._before
        self._before = now
        is_down = now.gear_contact == 1 or now.crashed == 1
        if _has_jumped(before, now) or now.crashed < before.crashed:
            self.last, self._aloft_s = None, 0.0 if is_down else math.inf
        elif not is_down:
            self._aloft_s += STEP_S * (
                TIME_ADVANCE_STEPS if now.time_advance_on else not now.paused
            )
            if self._aloft_s > LONGEST_BOUNCE_S:
                self.last = None
        else:
            is_new_wreck = now.crashed > before.crashed and (self._aloft_s or not self.last)
            if is_new_wreck or self._aloft_s > LONGEST_BOUNCE_S:
                self.last = Arrival(before, _surface(now), step.time_s)
            elif self.last and self._aloft_s > SHORTEST_BOUNCE_S:
                self.last = self.last._replace(bounces=self.last.bounces + 1)
            self._aloft_s = 0.0


def _has_jumped(before: Readings, now: Readings) -> bool:
    moved_m = math.hypot(now.north_m - before.north_m, now.east_m - before.east_m)
    is_within_reach = moved_m < 1 + JUMP_S * before.ground_speed_mps
    return not is_within_reach or abs(now.altitude_m - before.altitude_m) > JUMP_UP_M


def _surface(now: Readings) -> str:
    if now.altitude_m > ROCK_ABOVE_M:
        is_on_top = now.altitude_m > airfield.SKY_STRIP_HEIGHT_M - 12
        return "the airstrip in the sky" if is_on_top else ROCK
    is_runway = airfield.surface_below(100 * now.north_m, 100 * now.east_m, 0).is_runway
    return "the runway" if is_runway else "the grass"
