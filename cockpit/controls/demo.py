"""A built-in pilot who flies one left-hand circuit, by the `Readings` alone."""

import logging
import math
from collections.abc import Callable, Generator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from flight import STARTS, STEP_S, Controls, Readings, Settings, Simulator, airfield
from flight.limits import limit
from flight.units import M_PER_FT, shortest_turn_deg

log = logging.getLogger(__name__)

GIVE_UP_S = 15 * 60
CLIMB_DEG = 5
TOUCH_DOWN_DEG = -1.2
TOUCH_DOWN_SHARE = 0.85  # of the approach speed

# Lengths are in seconds at the approach speed, so that the circuit suits any aircraft.
CIRCUIT_HEIGHT_S = 3.2
FINAL_S = 52
FLARE_HEIGHT_S = 0.1


class Style(NamedTuple):
    """How a model likes to be flown."""

    steepest_bank_deg: float
    bank_per_error: float  # degrees for each degree off track
    look_ahead_s: float
    lands_by_rudder: bool = False
    flares_untrimmed: bool = True  # trim holds off the beginner's aid, which lets go near level


STYLES = {
    "corncob": Style(45, 5, 14),
    "corncob-1992": Style(40, 3, 9.3, lands_by_rudder=True),  # a shallow bank only sideslips
    "arcade": Style(20, 0.6, 7, flares_untrimmed=False),
}
LEVEL_DEG = -1  # the middle of the bank in which the 1992 model rounds sideslip away

type Flying = Generator[Controls]


class DemoPilot:
    def __init__(self, settings: Settings) -> None:
        self.begin(settings)

    def begin(self, settings: Settings) -> None:
        self.has_finished = False
        self._style = STYLES[settings.model]
        # An air start and an approach show the speeds that suit this aircraft in this world.
        cruise, approach = (
            Simulator(replace(settings, start=STARTS[place])).readings
            for place in ("air", "approach")
        )
        self._cruise_mph, self._approach_mph = cruise.airspeed_mph, approach.airspeed_mph
        self._metres_per_s = approach.ground_speed_mps
        self._circuit_ft = CIRCUIT_HEIGHT_S * self._metres_per_s / M_PER_FT
        self._now = Readings()
        self._held = Controls()
        self._pitch_trim = 0.0
        self._flight = islice(self._fly(settings.start.is_approach), round(GIVE_UP_S / STEP_S))

    def controls(self, readings: Readings) -> Controls:
        self._now = readings
        if (controls := next(self._flight, None)) is not None:
            self._held = controls
            return controls
        if not self.has_finished:
            has_landed = readings.on_runway and not readings.airspeed_mph
            log.info("Demo: over" if has_landed else "Demo: this flight is beyond its pilot")
            self.has_finished = True
        return Controls(brakes=1.0)

    def wait(self) -> Controls:
        return self._held

    def set_levers(self, levers: Controls) -> None:
        """It keeps its hands on every lever."""

    def _fly(self, is_on_approach: bool) -> Flying:
        flare_ft = FLARE_HEIGHT_S * self._metres_per_s / M_PER_FT
        if not is_on_approach:
            yield from self._fly_circuit()
        yield from self._leg("on approach", self._approach, lambda r: r.altitude_ft < flare_ft)
        yield from self._leg("flaring", self._flare, lambda r: r.gear_contact == 1)
        yield from self._leg("braking", self._brake, lambda r: r.airspeed_mph == 0)

    def _fly_circuit(self) -> Flying:
        base_m = airfield.THRESHOLD_NORTH_M - FINAL_S * self._metres_per_s
        ground_ft = self._now.altitude_ft if self._now.gear_contact else 0
        turn_ft = ground_ft + self._circuit_ft / 2

        def is_at_base(now: Readings) -> bool:
            return now.north_m < base_m and now.altitude_ft < 1.1 * self._circuit_ft

        yield from self._leg("taking off", self._take_off, lambda r: r.altitude_ft > ground_ft + 20)
        yield from self._leg("climbing", self._climb, lambda r: r.altitude_ft > turn_ft)
        yield from self._leg("turning left", self._turn_left, lambda r: 90 < r.track_deg < 190)
        yield from self._leg("downwind", self._downwind, is_at_base)
        yield from self._leg("turning to land", self._turn_left, lambda r: r.track_deg < 100)
        yield from self._leg("lining up", self._line_up, lambda r: not 10 < r.track_deg < 180)

    def _leg(
        self, name: str, fly: Callable[[], Controls], is_over: Callable[[Readings], bool]
    ) -> Flying:
        if not (is_over(self._now) or self._now.crashed):
            log.info("Demo: %s", name)
        while not (is_over(self._now) or self._now.crashed):
            yield fly()

    def _take_off(self) -> Controls:
        pitch = 0.35 if self._now.airspeed_mph > self._approach_mph else 0.0
        return Controls(self._bank(0), pitch, self._steer(self._now.east_m), throttle=1.0)

    def _climb(self) -> Controls:
        return Controls(self._bank(0), self._climb_at(CLIMB_DEG), throttle=1.0)

    def _turn_left(self) -> Controls:
        return self._cruise(self._bank(-self._style.steepest_bank_deg))

    def _downwind(self) -> Controls:
        return self._cruise(self._turn_by(shortest_turn_deg(180 - self._now.track_deg)))

    def _line_up(self) -> Controls:
        return self._cruise(self._turn_by(self._track_error_deg()))

    def _cruise(self, roll: float) -> Controls:
        path_deg = limit(13 * (1 - self._now.altitude_ft / self._circuit_ft), CLIMB_DEG)
        return Controls(roll, self._climb_at(path_deg), throttle=self._hold_speed(self._cruise_mph))

    def _approach(self) -> Controls:
        slope_deg = airfield.GLIDE_SLOPE_DEG
        slope_m = (airfield.AIM_NORTH_M - self._now.north_m) * math.tan(math.radians(slope_deg))
        too_low_s = (slope_m - self._now.altitude_m) / self._metres_per_s
        return self._descend(limit(10 * too_low_s, slope_deg) - slope_deg, self._approach_mph)

    def _flare(self) -> Controls:
        if self._style.flares_untrimmed:
            self._pitch_trim = 0.0
        return self._descend(TOUCH_DOWN_DEG, TOUCH_DOWN_SHARE * self._approach_mph)

    def _descend(self, path_deg: float, airspeed_mph: float) -> Controls:
        if self._style.lands_by_rudder:
            roll, rudder = self._bank(LEVEL_DEG), self._steer()
        else:
            roll, rudder = self._turn_by(self._track_error_deg()), 0.0
        pitch, throttle = self._climb_at(path_deg), self._hold_speed(airspeed_mph)
        return Controls(roll, pitch, rudder, throttle, flaps=True)

    def _brake(self) -> Controls:
        return Controls(self._bank(0), rudder=self._steer(), flaps=True, brakes=1.0)

    def _track_error_deg(self, east_m: float = 0) -> float:
        """How far to turn right, to join a line that runs north."""
        ahead_m = self._style.look_ahead_s * self._metres_per_s
        wanted_deg = math.degrees(math.atan2(east_m - self._now.east_m, ahead_m))
        return shortest_turn_deg(wanted_deg - self._now.track_deg)

    def _turn_by(self, error_deg: float) -> float:
        style = self._style
        return self._bank(limit(style.bank_per_error * error_deg, style.steepest_bank_deg))

    def _steer(self, east_m: float = 0) -> float:
        """Towards the line by rudder, but first out of any sideslip."""
        drift_deg = shortest_turn_deg(self._now.track_deg - self._now.heading_deg)
        if abs(drift_deg) > 1:
            return math.copysign(0.2, drift_deg)
        return limit(0.04 * self._track_error_deg(east_m), 0.08)

    def _bank(self, roll_deg: float) -> float:
        return limit(0.02 * (roll_deg - self._now.roll_deg), 0.2)

    def _climb_at(self, path_deg: float) -> float:
        now = self._now
        now_deg = math.degrees(math.atan2(now.vertical_speed_mps, now.ground_speed_mps))
        error_deg = limit(path_deg - now_deg, 5)
        self._pitch_trim = limit(self._pitch_trim + 0.008 * error_deg * STEP_S, 0.3)
        return self._pitch_trim + 0.035 * error_deg

    def _hold_speed(self, airspeed_mph: float) -> float:
        return 0.5 + limit(6 * (1 - self._now.airspeed_mph / airspeed_mph), 0.5)
