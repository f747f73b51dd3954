"""What the instruments can show."""

import math
from typing import Annotated, NamedTuple

from flight.fields import descriptions_of
from flight.units import shortest_turn_deg

ABSENT = math.nan


class Kind(NamedTuple):
    """What a reading means, and how it behaves."""

    meaning: str
    is_flag: bool = False
    wraps_from_deg: float | None = None  # the low end of an angle that goes all the way round


def flag(meaning: str) -> Kind:
    return Kind(meaning, is_flag=True)


def angle(meaning: str, from_deg: float = 0) -> Kind:
    return Kind(meaning, wraps_from_deg=from_deg)


class Readings(NamedTuple):
    """One instant of a flight. A flag is 0 or 1, and whatever a source lacks is `ABSENT`."""

    airspeed_mph: Annotated[float, Kind("Indicated airspeed")] = ABSENT
    airspeed_kt: Annotated[float, Kind("Indicated airspeed")] = ABSENT
    altitude_ft: Annotated[float, Kind("Height of the wheels above the airfield")] = ABSENT
    vertical_speed_fpm: Annotated[float, Kind("Rate of climb")] = ABSENT
    heading_deg: Annotated[float, angle("Where the nose points, clockwise from north")] = ABSENT
    track_deg: Annotated[float, angle("Where the aircraft goes, clockwise from north")] = ABSENT
    pitch_deg: Annotated[float, Kind("Nose above the horizon")] = ABSENT
    roll_deg: Annotated[float, angle("Right wing down", from_deg=-180)] = ABSENT
    north_m: Annotated[float, Kind("Distance north of the middle of the runway")] = ABSENT
    east_m: Annotated[float, Kind("Distance east of the middle of the runway")] = ABSENT
    engine_power_pct: Annotated[float, Kind("Engine power")] = ABSENT
    temperature_pct: Annotated[float, Kind("Engine temperature, as a share of its scale")] = ABSENT
    rocket_reserve_pct: Annotated[float, Kind("Rocket charge; it fires only when full")] = ABSENT
    gear_contact: Annotated[float, flag("A wheel is on the ground")] = ABSENT
    gear_left: Annotated[float, flag("The left wheel is on the ground")] = ABSENT
    gear_right: Annotated[float, flag("The right wheel is on the ground")] = ABSENT
    on_runway: Annotated[float, flag("The wheels are on the runway, not on grass")] = ABSENT
    flaps_down: Annotated[float, flag("The flaps are down")] = ABSENT
    brakes_on: Annotated[float, flag("The brakes are held")] = ABSENT
    rocket_burning: Annotated[float, flag("The rocket is burning")] = ABSENT
    autopilot_on: Annotated[float, flag("The autopilot is flying")] = ABSENT
    low_altitude: Annotated[float, flag("In the air, and below about 130 ft")] = ABSENT
    stalled: Annotated[float, flag("In the air, with the wing stalled")] = ABSENT
    crashed: Annotated[float, flag("The aircraft is wrecked")] = ABSENT

    def get(self, name: str) -> float | None:
        """The reading of that name, or None if it is absent."""
        value: float = getattr(self, name)
        return value if math.isfinite(value) else None

    def towards(self, later: "Readings", share: float) -> "Readings":
        """The readings a share of the way to later ones. Flags change at once."""
        values = []
        for (_, is_flag, low_deg), start, end in zip(CATALOGUE.values(), self, later, strict=True):
            if is_flag:
                values.append(end)
            elif low_deg is None:
                values.append(start + (end - start) * share)
            else:
                angle_deg = start + shortest_turn_deg(end - start) * share
                values.append((angle_deg - low_deg) % 360 + low_deg)
        return Readings._make(values)


CATALOGUE: dict[str, Kind] = descriptions_of(Readings)
