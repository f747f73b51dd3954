"""A built-in pilot who flies one left-hand circuit, with only `Readings` to go by."""

import logging
import math
from collections.abc import Callable, Generator

from flight import STEP_S, Controls, Readings, airfield
from flight.units import M_PER_FT, shortest_turn_deg

log = logging.getLogger(__name__)

ROTATE_MPH = 135
CRUISE_MPH = 190
APPROACH_MPH = 135
APPROACH_FPM = -1100
TOUCH_DOWN_MPH = 115
CIRCUIT_ALTITUDE_FT = 1000
TURN_ALTITUDE_FT = 500
DOWNWIND_EAST_M = -3500
BASE_TURN_NORTH_M = airfield.THRESHOLD_NORTH_M - 5000
AIM_NORTH_M = airfield.THRESHOLD_NORTH_M + 250
GLIDE_SLOPE = math.tan(math.radians(3.5))
FLARE_FT = 45
TOUCH_DOWN_FPM = -350
STEEPEST_BANK_DEG = 40
LEVEL_DEG = -1  # the middle of the bank in which the 1992 model rounds sideslip away
LOOK_AHEAD_M = 900

Flying = Generator[Controls, None, None]


def _within(value: float, bound: float) -> float:
    return max(-bound, min(value, bound))


class DemoPilot:
    def __init__(self) -> None:
        self.has_finished = False
        self._now = Readings()
        self._pitch_trim = 0.0
        self._circuit = self._fly_circuit()

    def controls(self, readings: Readings) -> Controls:
        self._now = readings
        return next(self._circuit, Controls(brakes=True))

    def _fly_circuit(self) -> Flying:
        yield from self._leg("taking off", self._take_off, lambda r: r.altitude_ft > 20)
        yield from self._leg("climbing", self._climb, lambda r: r.altitude_ft > TURN_ALTITUDE_FT)
        yield from self._leg("turning left", self._turn_left, lambda r: 90 < r.track_deg < 250)
        yield from self._leg("downwind", self._downwind, lambda r: r.north_m < BASE_TURN_NORTH_M)
        yield from self._leg("turning to land", self._turn_left, lambda r: r.track_deg < 70)
        yield from self._leg("lining up", self._line_up, lambda r: not 10 < r.track_deg < 180)
        yield from self._leg("on approach", self._approach, lambda r: r.altitude_ft < FLARE_FT)
        yield from self._leg("flaring", self._flare, lambda r: r.gear_contact == 1)
        yield from self._leg("braking", self._brake, lambda r: r.airspeed_mph == 0)
        log.info("Demo: over")
        self.has_finished = True

    def _leg(
        self, name: str, fly: Callable[[], Controls], is_over: Callable[[Readings], bool]
    ) -> Flying:
        log.info("Demo: %s", name)
        while not (is_over(self._now) or self._now.crashed):
            yield fly()

    def _take_off(self) -> Controls:
        pitch = 0.35 if self._now.airspeed_mph > ROTATE_MPH else 0.0
        return Controls(self._bank(0), pitch, self._steer(), throttle=1.0)

    def _climb(self) -> Controls:
        return Controls(self._follow(east_m=0), self._climb_at(2000), throttle=1.0)

    def _turn_left(self) -> Controls:
        return self._cruise(self._bank(-STEEPEST_BANK_DEG))

    def _downwind(self) -> Controls:
        return self._cruise(self._follow(DOWNWIND_EAST_M, southwards=True))

    def _cruise(self, roll: float) -> Controls:
        climb_fpm = _within(6 * (CIRCUIT_ALTITUDE_FT - self._now.altitude_ft), 2000)
        return Controls(roll, self._climb_at(climb_fpm), throttle=self._hold_speed(CRUISE_MPH))

    def _line_up(self) -> Controls:
        return self._cruise(self._follow(east_m=0))

    def _approach(self) -> Controls:
        slope_ft = (AIM_NORTH_M - self._now.north_m) * GLIDE_SLOPE / M_PER_FT
        correction_fpm = _within(10 * (slope_ft - self._now.altitude_ft), -APPROACH_FPM)
        return self._descend(APPROACH_FPM + correction_fpm, APPROACH_MPH)

    def _flare(self) -> Controls:
        return self._descend(TOUCH_DOWN_FPM, TOUCH_DOWN_MPH)

    def _descend(self, climb_fpm: float, airspeed_mph: float) -> Controls:
        """Steer by rudder alone: in a shallow bank, the 1992 model slips instead of turning."""
        throttle = self._hold_speed(airspeed_mph)
        pitch = self._climb_at(climb_fpm)
        return Controls(self._bank(LEVEL_DEG), pitch, self._steer(), throttle, flaps=True)

    def _brake(self) -> Controls:
        return Controls(self._bank(0), rudder=self._steer(), brakes=True)

    def _track_error_deg(self, east_m: float, southwards: bool = False) -> float:
        """How far to turn right, to join a line that runs north or south."""
        ahead_m = -LOOK_AHEAD_M if southwards else LOOK_AHEAD_M
        wanted_deg = math.degrees(math.atan2(east_m - self._now.east_m, ahead_m))
        return shortest_turn_deg(wanted_deg - self._now.track_deg)

    def _follow(self, east_m: float, southwards: bool = False) -> float:
        bank_deg = 3 * self._track_error_deg(east_m, southwards)
        return self._bank(_within(bank_deg, STEEPEST_BANK_DEG))

    def _steer(self) -> float:
        """Towards the centre line, but first out of any sideslip."""
        slip_deg = shortest_turn_deg(self._now.track_deg - self._now.heading_deg)
        if abs(slip_deg) > 1:
            return math.copysign(0.2, slip_deg)
        return _within(0.04 * self._track_error_deg(east_m=0), 0.08)

    def _bank(self, roll_deg: float) -> float:
        return _within(0.02 * (roll_deg - self._now.roll_deg), 0.2)

    def _climb_at(self, climb_fpm: float) -> float:
        error_fpm = _within(climb_fpm - self._now.vertical_speed_fpm, 2000)
        self._pitch_trim = _within(self._pitch_trim + 0.00002 * error_fpm * STEP_S, 0.3)
        return self._pitch_trim + 0.0001 * error_fpm

    def _hold_speed(self, airspeed_mph: float) -> float:
        return 0.5 + _within(0.03 * (airspeed_mph - self._now.airspeed_mph), 0.5)
