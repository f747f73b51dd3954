"""The seam between the physics and the kinematics.

The rest of the model decides what acts on the aircraft. A `Motion` holds its attitude, velocity
and position, however finely it likes, and shows them to the formulas in whole units.
"""

from typing import Protocol

from flight.corncob.geometry import Attitude, Vector


class Motion(Protocol):
    position: Vector
    velocity: Vector
    body_velocity: Vector
    attitude: Attitude

    # As they were when the last pass ended.
    lagged_z: int
    lagged_pitch: int
    lagged_roll: int

    def begin_pass(self) -> None:
        """Fix the body axes that forces and wheels use for the whole of this pass."""

    def end_pass(self) -> None:
        """Take the lagged copies."""

    def up(self) -> Vector:
        """The world's up in body axes, of length 32767."""

    def depth_of(self, body_point: Vector) -> int:
        """How far a point of the airframe is below its origin."""

    def turn(self, yaw: int, pitch: int, roll: int, dt: int) -> None:
        """Rotate at the rates of three responses: left, nose up and right wing down."""

    def jolt(self, pitch: int, roll: int) -> None:
        """Add to the attitude at once."""

    def set_level(self, z: int, spin: int = 0) -> None:
        """Put the aircraft flat at a height, and swing its heading."""

    def resolve_velocity(self, on_ground: bool) -> None:
        """Express the velocity in body axes, for the forces. Wheels allow no sideslip."""

    def accelerate(self, force: Vector, dt: int) -> None:
        """Apply a force given in body axes."""

    def grip(self) -> None:
        """Remove the sideways velocity."""

    def push_up(self, change: int, dt: int) -> None:
        """Add to the vertical velocity, by `change` in a normal pass."""

    def set_climb(self, vz: int) -> None:
        """Replace the vertical velocity."""

    def brake(self, loss: int) -> None:
        """Take `loss` off the speed over the ground."""

    def skid(self, kept: int) -> None:
        """Keep `kept` 32768ths of the speed over the ground."""

    def advance(self, dt: int, position_shift: int) -> None:
        """Move along the velocity."""
