"""The lies that keep a player flying. Each is a number in `Tuning`, and 0 switches it off."""

from flight.arcade.state import Plane
from flight.controls import Controls
from flight.units import STEP_S

RELEASED_STICK = 0.04

ASSIST_CLIMB_MPS = 4.0
ASSIST_ARREST_PER_S = 6.0
ASSIST_PULL_UP_PER_S = 2.2


def lifting_speed_mps(plane: Plane) -> float:
    """The soft stall: however slow the aircraft is, the wing still lifts a little."""
    return max(plane.forward_mps, plane.tuning.soft_stall * plane.tuning.stall_speed_mps)


def floor_throttle(plane: Plane, throttle: float) -> float:
    """In the air, the engine never dies."""
    return throttle if plane.on_ground else max(throttle, plane.tuning.throttle_floor)


def grip(plane: Plane) -> None:
    """The flight path follows the nose, as a car follows its wheels."""
    velocity = plane.velocity_mps
    along_nose = plane.axes.nose * abs(velocity)
    plane.velocity_mps = velocity + (along_nose - velocity) * (plane.tuning.grip_per_s * STEP_S)


def assist_near_ground(plane: Plane) -> None:
    """Arrest a low descent and raise the nose, unless the flaps say that it is meant."""
    assist_m, velocity = plane.tuning.ground_assist_m, plane.velocity_mps
    if plane.on_ground or plane.flaps_down or plane.height_m >= assist_m or velocity.z >= 0:
        return
    urgency = 1 - plane.height_m / assist_m
    velocity.z += (ASSIST_CLIMB_MPS - velocity.z) * urgency * ASSIST_ARREST_PER_S * STEP_S
    plane.axes = plane.axes.turned(
        plane.axes.left_wing * (-urgency * ASSIST_PULL_UP_PER_S * STEP_S)
    )


def forgives_arrival(plane: Plane, controls: Controls) -> bool:
    """If the player has let go and the assist is too late, no harm is done."""
    is_released = max(abs(controls.roll), abs(controls.pitch)) <= RELEASED_STICK
    return is_released and plane.tuning.ground_assist_m > 0 and not plane.flaps_down


def coordinated_turn_rate(plane: Plane) -> float:
    """The nose swings towards the low wing, with no rudder."""
    return 0.0 if plane.on_ground else plane.axes.bank * plane.tuning.coordinated_turn_per_s


def levelling_rate(off_level: float, strength_per_s: float, stick: float) -> float:
    """A key overrides it and a release restores it. Between the two, a stick holds an attitude."""
    return -off_level * strength_per_s * (1 - abs(stick))
