"""Lift, stall and flaps.

There is no lift curve. The wing resists moving along its own vertical axis, by the square of
that speed, and loses most of its hold when the angle of attack is too great.
"""

from flight.corncob.arithmetic import ONE, near
from flight.corncob.geometry import direction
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
    forward, _, up = flight.motion.body_velocity
    wing.stall_angle = FLAPS_STALL_ANGLE if wing.flaps_down else CLEAN_STALL_ANGLE
    wing.previous_angle_of_attack = wing.angle_of_attack
    wing.angle_of_attack = direction(forward, up)
    wing.stalled = not -wing.stall_angle <= wing.angle_of_attack < wing.stall_angle


def lift(flight: Flight) -> int:
    if flight.wing.stalled:
        divisor = STALLED_DIVISOR
    else:
        divisor = FLAPS_DIVISOR if flight.wing.flaps_down else CLEAN_DIVISOR
    sink = -flight.motion.body_velocity.z
    return 16 * flight.air.density * near(near(sink * abs(sink), 16), divisor)
