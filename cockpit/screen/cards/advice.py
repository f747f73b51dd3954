"""A line for the pilot, at the moments when it is not plain what to do next."""

import cmath
import math
from dataclasses import replace
from functools import lru_cache, partial

from cockpit.screen.cards.words import Key, Words, keys_of
from cockpit.screen.scene import Scene
from flight import STARTS, Readings, Settings, Simulator, airfield
from flight.outing import AWAY_CM
from flight.units import shortest_turn_deg

CLIMBED_FT = 400
FAREWELL_S = 12


class Coach:
    """It leads through the first take-off, and then keeps quiet."""

    def __init__(self) -> None:
        self._ground_ft: float | None = None  # of the take-off that is under way
        self._climbed_s = math.inf

    def advice(self, scene: Scene) -> Words:
        now, keys = scene.readings, partial(keys_of, scene.guide)
        if now.paused == 1:
            return ("Paused", *keys("pause"))
        if scene.banner or not (scene.guide.keys or scene.guide.others) or now.pilot_killed == 1:
            return ()
        if now.pilot_aboard == 0:
            return _when_outside(scene)
        if now.crashed or scene.arrival:
            self._ground_ft = None
            return ()
        return self._take_off(scene)

    def _take_off(self, scene: Scene) -> Words:
        now, keys = scene.readings, partial(keys_of, scene.guide)
        if self._climbed_s <= scene.time_s:
            farewell = (
                "You are flying. Bank with",
                *keys("roll"),
                "in short taps.",
                Key("h"),
                "for help",
            )
            return farewell if scene.time_s < self._climbed_s + FAREWELL_S else ()
        if now.gear_contact == 1:
            self._ground_ft, lift_off_mph = now.altitude_ft, _lift_off_mph(scene.settings)
            if now.airspeed_mph >= lift_off_mph:
                return ("Now hold the stick back", *keys("pitch", -1), "until you lift off")
            if scene.controls.throttle < 0.95:
                return ("To take off, open the throttle fully", *keys("throttle", -1))
            if scene.controls.brakes:
                return ("Let go of the brakes", *keys("brakes"))
            return (
                "Keep straight with the rudder",
                *keys("rudder"),
                f"and wait for {lift_off_mph} mph",
            )
        if self._ground_ft is None:
            return ()
        if now.altitude_ft > self._ground_ft + CLIMBED_FT:
            self._climbed_s = scene.time_s
        if now.stall_warning or now.pitch_deg > 25:
            return ("Too steep: push the nose down", *keys("pitch", 0))
        return ("Climb, with the nose a little above the horizon", *keys("pitch"))


@lru_cache(maxsize=8)
def _lift_off_mph(settings: Settings) -> int:
    """The speed of an approach suits, in any aircraft and world."""
    approach = Simulator(replace(settings, start=STARTS["approach"], damage=()))
    return 5 * round(approach.readings.airspeed_mph / 5)


def _when_outside(scene: Scene) -> Words:
    now, keys = scene.readings, partial(keys_of, scene.guide)
    if now.pilot_on_foot == now.parachute_open == 0:
        return ("Open the parachute", *keys("parachute"))
    if now.remote_control_on:
        return ("Remote control", *keys("remote_control"))
    if now.pilot_on_foot:
        return ("Walk", *keys("pitch", 0), _way_to_aircraft(now))
    return ("Your aircraft has crashed",) if now.crashed else ()


def _way_to_aircraft(now: Readings) -> str:
    """To the nearest one that is waiting."""
    here, own = complex(now.pilot_north_m, now.pilot_east_m), complex(now.north_m, now.east_m)
    is_own_waiting = now.gear_contact and not (now.crashed or now.airspeed_mph)
    places = [
        *(complex(*stand) for stand in airfield.STANDS_M.values()),
        *[own] * bool(is_own_waiting),
    ]
    nearest = min(places, key=lambda place: abs(place - here))
    distance_m, bearing = cmath.polar(nearest - here)
    if nearest == own and distance_m < AWAY_CM / 100:
        return f"up to your aircraft to board it, once you have been {AWAY_CM // 100} m away"
    turn_deg = shortest_turn_deg(math.degrees(bearing) - now.pilot_heading_deg)
    side = "ahead" if abs(turn_deg) < 5 else f"to your {'right' if turn_deg > 0 else 'left'}"
    return f"to an aircraft: one is parked {round(distance_m, -1):,.0f} m {side}"
