"""Lift, stall and flaps.

There is no lift curve. The wing resists moving along its own vertical axis, by the square of
that speed, and loses most of its hold when the angle of attack is too great.
"""

from math import isqrt

from flight.corncob.arithmetic import ONE, near
from flight.corncob.geometry import LONGEST
from flight.corncob.state import CLEAN_STALL_ANGLE, Flight

FLAPS_STALL_ANGLE = 3882  # 21.3°
FLAPS_KICK = 200 * ONE

CLEAN_DIVISOR = 2016
FLAPS_DIVISOR = CLEAN_DIVISOR // 2
STALLED_DIVISOR = CLEAN_DIVISOR * 14


def set_flaps(flight: Flight, down: bool) -> None:
    """Lowering the flaps kicks the nose down, and raising them kicks it up."""
    if down != flight.wing.flaps_down and not flight.gear.on_ground:
        flight.responses.pitch += -FLAPS_KICK if down else FLAPS_KICK
    flight.wing.flaps_down = down


def meet_airflow(flight: Flight) -> None:
    wing = flight.wing
    wing.stall_angle = FLAPS_STALL_ANGLE if wing.flaps_down else CLEAN_STALL_ANGLE
    wing.previous_angle_of_attack = wing.angle_of_attack
    wing.angle_of_attack = flight.motion.angle_of_attack()
    wing.stalled = not -wing.stall_angle <= wing.angle_of_attack < wing.stall_angle


def lift(flight: Flight) -> int:
    divisor = STALLED_DIVISOR if flight.wing.stalled else _flying_divisor(flight)
    sink, fineness = -flight.motion.body_velocity[2], flight.edition.fineness
    hold = near(near(sink * abs(sink) * fineness, 16), divisor)
    return 16 * flight.air.density * hold // fineness


def sink_to_carry_weight(flight: Flight, extra: int = 0) -> int:
    """How fast the wing has to move down its own axis, for lift to equal weight."""
    weight = -flight.settings.world.gravity * LONGEST + extra
    return isqrt(weight * _flying_divisor(flight) // max(flight.air.density, 1))


def steepest_steady_angle(flight: Flight) -> int:
    """An angle of attack that is well clear of the stall and its protection."""
    return 5 * flight.wing.stall_angle // 6


def _flying_divisor(flight: Flight) -> int:
    return FLAPS_DIVISOR if flight.wing.flaps_down else CLEAN_DIVISOR
