"""Every number of the arcade model that a user may change. 0 switches a cheat off."""

from dataclasses import dataclass
from typing import Annotated

from flight.fields import Bounded, Bounds


@dataclass(frozen=True)
class Tuning(Bounded):
    # The cheats.
    soft_stall: Annotated[float, Bounds(0, 2)] = 0.65  # lift stays as at this share of stall speed
    grip_per_s: Annotated[float, Bounds(0, 20)] = 2.6
    ground_assist_m: Annotated[float, Bounds(0, 200)] = 14.0
    throttle_floor: Annotated[float, Bounds(0, 1)] = 0.30
    coordinated_turn_per_s: Annotated[float, Bounds(0, 2.5)] = 1.45
    level_roll_per_s: Annotated[float, Bounds(0, 20)] = 3.6
    level_pitch_per_s: Annotated[float, Bounds(0, 4)] = 1.8

    # The physics.
    gravity_mps2: Annotated[float, Bounds(1, 40)] = 16.0
    lift_per_s: Annotated[float, Bounds(0.05, 1)] = 0.34
    quadratic_drag_per_m: Annotated[float, Bounds(0.005, 0.1)] = 0.0075
    linear_drag_per_s: Annotated[float, Bounds(0, 1)] = 0.05
    flaps_drag_factor: Annotated[float, Bounds(1, 4)] = 1.3
    stall_speed_mps: Annotated[float, Bounds(1, 50)] = 9.0
    thrust_mps2: Annotated[float, Bounds(5, 80)] = 45.0
    roll_rate_dps: Annotated[float, Bounds(10, 360)] = 120.0
    pitch_rate_dps: Annotated[float, Bounds(10, 120)] = 60.0
    yaw_rate_dps: Annotated[float, Bounds(0, 60)] = 25.0
