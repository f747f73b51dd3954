"""What the instruments can show: the one catalogue of readings."""

import math
from typing import Annotated, NamedTuple

from flight.fields import descriptions_of
from flight.units import KT_PER_MPH, MPS_PER_MPH, shortest_turn_deg

ABSENT = math.nan
FLAG = "on/off"


class Kind(NamedTuple):
    """What a reading means. It never leaves its range, whatever the aircraft and the world."""

    meaning: str
    unit: str = FLAG
    low: float = 0
    high: float = 1
    wraps: bool = False  # from one end of its range to the other

    @property
    def is_flag(self) -> bool:
        return self.unit == FLAG


def angle(meaning: str, reach_deg: int) -> Kind:
    return Kind(meaning, "degrees", -reach_deg, reach_deg, wraps=reach_deg == 180)


def bearing(meaning: str) -> Kind:
    return Kind(f"{meaning}, clockwise from north", "degrees", 0, 360, wraps=True)


def distance(meaning: str) -> Kind:
    return Kind(f"{meaning} of the middle of the runway", "metres", -math.inf, math.inf)


def height(meaning: str, unit: str) -> Kind:
    return Kind(f"{meaning} above the airfield", unit, 0, math.inf)


def percent(meaning: str, low: int = 0) -> Kind:
    return Kind(meaning, "%", low, 100)


def compression(side: str) -> Kind:
    return Kind(f"How far the {side} wheel is pressed in", "cm", 0, 540)


class Readings(NamedTuple):
    """One instant of a flight. A flag is 0 or 1, and whatever a source lacks is `ABSENT`."""

    airspeed_mph: Annotated[float, Kind("Indicated airspeed", "mph", 0, 3400)] = ABSENT
    airspeed_kt: Annotated[float, Kind("Indicated airspeed", "knots", 0, 3000)] = ABSENT
    airspeed_kmh: Annotated[float, Kind("Indicated airspeed", "km/h", 0, 5500)] = ABSENT
    ground_speed_kt: Annotated[float, Kind("True speed over the ground", "knots", 0, 6000)] = ABSENT
    ground_speed_kmh: Annotated[float, Kind("True speed over the ground", "km/h", 0, 11e3)] = ABSENT
    altitude_ft: Annotated[float, height("Height of the wheels", "feet")] = ABSENT
    altitude_m: Annotated[float, height("Height of the wheels", "metres")] = ABSENT
    vertical_speed_fpm: Annotated[float, Kind("Rate of climb", "ft/min", -6e5, 6e5)] = ABSENT
    vertical_speed_mps: Annotated[float, Kind("Rate of climb", "m/s", -3000, 3000)] = ABSENT
    heading_deg: Annotated[float, bearing("Where the nose points")] = ABSENT
    track_deg: Annotated[float, bearing("Where the aircraft goes")] = ABSENT
    pitch_deg: Annotated[float, angle("Nose above the horizon", 90)] = ABSENT
    roll_deg: Annotated[float, angle("Right wing down", 180)] = ABSENT
    turn_rate_dps: Annotated[float, Kind("Rate of turn to the right", "°/s", -900, 900)] = ABSENT
    slip_deg: Annotated[float, angle("Sideslip to the right, which is the ball's way", 90)] = ABSENT
    angle_of_attack_deg: Annotated[float, angle("Nose above the flight path", 180)] = ABSENT
    load_g: Annotated[float, Kind("Load on the seat; level on Earth is 1", "g", -20, 20)] = ABSENT
    north_m: Annotated[float, distance("North")] = ABSENT
    east_m: Annotated[float, distance("East")] = ABSENT

    engine_power_pct: Annotated[float, percent("Engine power")] = ABSENT
    temperature_pct: Annotated[float, percent("Engine temperature, on its own scale")] = ABSENT
    rocket_reserve_pct: Annotated[float, percent("Rocket charge")] = ABSENT
    rocket_ready: Annotated[float, Kind("The rocket is fully charged, and can fire")] = ABSENT
    rocket_burning: Annotated[float, Kind("The rocket is burning")] = ABSENT
    pitch_trim_pct: Annotated[float, percent("Trim, nose up", low=-100)] = ABSENT
    flaps_down: Annotated[float, Kind("The flaps are down")] = ABSENT
    brakes_on: Annotated[float, Kind("The brakes are held")] = ABSENT
    autopilot_on: Annotated[float, Kind("The autopilot is flying")] = ABSENT

    gear_contact: Annotated[float, Kind("A wheel is on the ground")] = ABSENT
    gear_left: Annotated[float, Kind("The left wheel is on the ground")] = ABSENT
    gear_right: Annotated[float, Kind("The right wheel is on the ground")] = ABSENT
    gear_left_compression_cm: Annotated[float, compression("left")] = ABSENT
    gear_right_compression_cm: Annotated[float, compression("right")] = ABSENT
    on_runway: Annotated[float, Kind("The wheels are on a runway, not on grass")] = ABSENT

    low_altitude: Annotated[float, Kind("In the air, and below about 130 ft")] = ABSENT
    stall_warning: Annotated[float, Kind("In the air, and stalled or close to it")] = ABSENT
    stalled: Annotated[float, Kind("In the air, with the wing stalled")] = ABSENT
    vision_pct: Annotated[float, percent("The pilot's sight, which a lasting load dims")] = ABSENT
    damaged: Annotated[float, Kind("Something is damaged")] = ABSENT
    damage_pct: Annotated[float, percent("Hits taken; at 100, the game says to eject")] = ABSENT
    engine_damage_pct: Annotated[float, percent("Throttle lost to damage")] = ABSENT
    wing_damage_pct: Annotated[float, percent("Damage that rolls the aircraft")] = ABSENT
    control_damage_pct: Annotated[float, percent("Damage that shakes the aircraft")] = ABSENT
    rudder_damage_pct: Annotated[float, percent("Damage that yaws the aircraft")] = ABSENT
    crashed: Annotated[float, Kind("The aircraft is wrecked")] = ABSENT

    pilot_killed: Annotated[float, Kind("The pilot is dead")] = ABSENT
    pilot_aboard: Annotated[float, Kind("The pilot is in the aircraft")] = ABSENT
    pilot_on_foot: Annotated[float, Kind("The pilot stands on the ground")] = ABSENT
    parachute_open: Annotated[float, Kind("The pilot hangs under the parachute")] = ABSENT
    remote_control_on: Annotated[float, Kind("The pilot flies it from outside")] = ABSENT
    pilot_north_m: Annotated[float, distance("The pilot's distance north")] = ABSENT
    pilot_east_m: Annotated[float, distance("The pilot's distance east")] = ABSENT
    pilot_altitude_ft: Annotated[float, height("The pilot's height", "feet")] = ABSENT
    pilot_heading_deg: Annotated[float, bearing("Where the pilot faces")] = ABSENT

    paused: Annotated[float, Kind("Time stands still")] = ABSENT
    time_advance_on: Annotated[float, Kind("Time runs ten times as fast")] = ABSENT

    @property
    def ground_speed_mps(self) -> float:
        return self.ground_speed_kt / KT_PER_MPH * MPS_PER_MPH

    def get(self, name: str) -> float | None:
        """The reading of that name, or None if it is absent."""
        value: float = getattr(self, name)
        return value if math.isfinite(value) else None

    def towards(self, later: Readings, share: float) -> Readings:
        """The readings a share of the way to later ones. Flags change at once, as absence does."""
        values = list(later)
        for index, kind in _NEEDLES:
            start, end = self[index], later[index]
            if start != start:  # it was absent
                continue
            if kind.wraps and start != end:
                angle_deg = start + shortest_turn_deg(end - start) * share
                values[index] = (angle_deg - kind.low) % 360 + kind.low
            else:
                values[index] = end - (end - start) * (1 - share)
        return Readings._make(values)


CATALOGUE: dict[str, Kind] = descriptions_of(Readings)
_NEEDLES = [(index, kind) for index, kind in enumerate(CATALOGUE.values()) if not kind.is_flag]
