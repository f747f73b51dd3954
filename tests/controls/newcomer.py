"""A slow and clumsy pilot, who flies a circuit by the manual with the keys or the mouse.

They act on what they saw a quarter of a second ago, do one thing at a time, and misjudge each
press or movement by up to a third.
"""

import math
import random

from cockpit.keys import Mouse
from flight import airfield
from flight.limits import clamp, limit
from flight.units import shortest_turn_deg

REACTION_S = 0.25
SHORTEST_PRESS_S, LONGEST_PRESS_S = 0.08, 0.5
CIRCUIT_FT = 400
SLOPE_DEG = 2.2  # which at 135 mph is a sink that the beginner's aid leaves alone
GIVE_UP_GLANCES = 1500


class Newcomer:
    def __init__(self, desk, seed, has_mouse=False):
        self._desk, self._dice = desk, random.Random(seed)
        self._mouse = Mouse() if has_mouse else None
        self._glances = 0

    @property
    def _now(self):
        return self._desk.simulator.readings

    def fly_circuit(self):
        self._press("w", 2)
        while self._now.airspeed_mph < 135:
            self._desk.after(0.5)
        self._until(lambda now: now.altitude_ft > 300, 0, lambda now: 1500, mph=None)
        self._until(lambda now: 170 < now.heading_deg < 200, -45, self._circuit_fpm, mph=200)
        self._until(lambda now: now.north_m < -5000, self._towards(180), self._circuit_fpm, 200)
        self._until(lambda now: now.heading_deg < 90, -45, self._circuit_fpm, 160)
        self._press("f", 0.1)
        self._until(lambda now: now.gear_contact, self._line_up, self._glide_fpm, 135)
        self._desk.hold("s")
        self._desk.hold("b")
        self._until(lambda now: now.airspeed_mph == 0, 0, lambda now: -200, mph=None)

    def _until(self, is_done, bank_deg, climb_fpm, mph):
        while not (is_done(seen := self._now) or seen.crashed or self._glances > GIVE_UP_GLANCES):
            self._glances += 1
            self._desk.after(REACTION_S)
            wanted_deg = bank_deg(seen) if callable(bank_deg) else bank_deg
            bank_error = (wanted_deg - seen.roll_deg) / 30
            climb_error = (climb_fpm(seen) - seen.vertical_speed_fpm) / 1500
            if mph and self._glances % 4 == 0 and abs(mph - seen.airspeed_mph) > 8:
                self._press("w" if seen.airspeed_mph < mph else "s", 0.15)
            elif seen.flaps_down and self._glances % 7 == 0 and abs(climb_error) > 0.15:
                self._press("x" if climb_error > 0 else "z", SHORTEST_PRESS_S)
            elif self._mouse:
                self._point(bank_error, climb_error)
            elif self._glances % 2:
                self._nudge("left", "right", bank_error)
            else:
                self._nudge("up", "down", climb_error)

    def _nudge(self, less, more, error):
        if abs(error) > 0.05:
            seconds = clamp(0.5 * math.sqrt(abs(error)), SHORTEST_PRESS_S, LONGEST_PRESS_S)
            self._press(more if error > 0 else less, seconds)

    def _press(self, key, seconds):
        self._desk.hold(key)
        self._desk.after(self._misjudged(seconds))
        self._desk.hold(key, is_down=False)

    def _point(self, bank_error, climb_error):
        x, y = (self._misjudged(limit(0.35 * error, 0.5)) for error in (bank_error, climb_error))
        self._desk.put_mouse(self._mouse._replace(x=x, y=y))
        self._desk.after(0.15)

    def _misjudged(self, amount):
        return amount * self._dice.uniform(2 / 3, 4 / 3)

    def _circuit_fpm(self, now):
        return limit(4 * (CIRCUIT_FT - now.altitude_ft), 1500)

    def _glide_fpm(self, now):
        if now.altitude_ft < 40:
            return -400
        slope = math.tan(math.radians(SLOPE_DEG))
        too_low_m = (airfield.AIM_NORTH_M - now.north_m) * slope - now.altitude_m
        return clamp(-500 + 30 * too_low_m, -1100, 0)

    def _towards(self, heading_deg):
        return lambda now: limit(3 * shortest_turn_deg(heading_deg - now.track_deg), 30)

    def _line_up(self, now):
        bank_deg = self._towards(math.degrees(math.atan2(-now.east_m, 1000)))(now)
        return limit(bank_deg, 5 + now.altitude_ft / 10)
