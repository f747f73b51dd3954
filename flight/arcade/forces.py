"""Thrust, lift, drag and gravity, as accelerations."""

from flight.arcade import cheats
from flight.arcade.state import Plane
from flight.arcade.vectors import UP
from flight.corncob import engine, rocket
from flight.corncob.arithmetic import NORMAL_DT
from flight.corncob.inputs import FULL_THROTTLE
from flight.settings import STANDARD
from flight.units import STEP_S


def accelerate(plane: Plane) -> None:
    nose, _, fin = plane.axes
    velocity = plane.velocity_mps
    acceleration = (
        nose * _thrust_mps2(plane)
        + fin * lift_mps2(plane)
        - velocity * drag_per_s(plane)
        - UP * plane.gravity_mps2
    )
    plane.velocity_mps = velocity + acceleration * STEP_S


def lift_mps2(plane: Plane) -> float:
    if plane.on_ground and engine.is_idling(plane.engine):
        return 0  # so that a fast landing stays down
    return plane.tuning.lift_per_s * cheats.lifting_speed_mps(plane)


def drag_per_s(plane: Plane) -> float:
    """The drag, as a share of the speed."""
    tuning = plane.tuning
    clean = tuning.quadratic_drag_per_m * abs(plane.velocity_mps) + tuning.linear_drag_per_s
    return clean * tuning.flaps_drag_factor if plane.flaps_down else clean


def full_thrust_mps2(plane: Plane) -> float:
    return _mps2_of(plane, plane.settings.aircraft.engine_coefficient)


def _thrust_mps2(plane: Plane) -> float:
    if plane.rocket.burning:
        return _mps2_of(plane, rocket.burn(plane.rocket, NORMAL_DT))
    return full_thrust_mps2(plane) * plane.engine.power_setting / FULL_THROTTLE


def _mps2_of(plane: Plane, power: int) -> float:
    return plane.tuning.thrust_mps2 * power / STANDARD.engine_coefficient
