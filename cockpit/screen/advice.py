"""A line for the pilot, at the moments when it is not plain what to do next."""

import math

from cockpit.screen.scene import KeyHelp
from flight import Readings, airfield
from flight.units import shortest_turn_deg

LIFT_OFF_MPH = 135


def advice(now: Readings, key_help: KeyHelp) -> str:
    def by_key(control: str, which: int = -1) -> str:
        return f" ({key_help[control][which].title()})" if control in key_help else ""

    reset = f"Reset to fly again{by_key('reset')}."
    if now.paused == 1:
        return f"Paused{by_key('pause')}."
    if now.pilot_killed == 1:
        return f"{'Crashed' if now.pilot_aboard else 'A fatal fall'}. {reset}"
    if now.pilot_aboard == now.pilot_on_foot == now.parachute_open == 0:
        return f"Open the parachute{by_key('parachute')}."
    if now.remote_control_on == 1:
        return f"Remote control{by_key('remote_control')}."
    if now.pilot_on_foot == 1:
        return f"Walk{by_key('pitch', 0)} to an aircraft: {_way_to_aircraft(now)}."
    if now.pilot_aboard == 0:
        return ""
    if now.crashed:
        return f"Crash landing. {reset} Or climb out{by_key('eject')}."
    if now.gear_contact and now.airspeed_mph == 0:
        pull = f"pull back{by_key('pitch')} until you lift off"
        return f"Open the throttle{by_key('throttle')}. At {LIFT_OFF_MPH} mph, {pull}."
    return ""


def _way_to_aircraft(now: Readings) -> str:
    """To the nearest one that is waiting."""
    here = now.pilot_north_m, now.pilot_east_m
    stand = min(airfield.STANDS_M.values(), key=lambda stand: math.dist(stand, here))
    north_m, east_m = stand[0] - here[0], stand[1] - here[1]
    turn_deg = shortest_turn_deg(math.degrees(math.atan2(east_m, north_m)) - now.pilot_heading_deg)
    side = "ahead" if abs(turn_deg) < 5 else f"to your {'right' if turn_deg > 0 else 'left'}"
    return f"one is parked {round(math.hypot(north_m, east_m), -1):,.0f} m {side}"
