"""The seam between the physics and the kinematics.

The rest of the model decides what acts on the aircraft, and how much it would do in a pass.
A `Motion` holds attitude, velocity and position, however finely it likes, applies one step's share
of each change, and shows the results to the formulas in whole units.
"""

from typing import Protocol

from flight.corncob.geometry import Attitude, Triple, Vector

FASTEST_SIDEWAYS = 9500
FASTEST_VERTICAL = 9600


class Motion(Protocol):
    # As they were when the last step ended.
    lagged_z: int
    lagged_pitch: int
    lagged_roll: int

    def __init__(self, position: Vector, attitude: Attitude, body_velocity: Vector | None = None):
        """With no velocity, it is a cold start."""

    @property
    def position(self) -> Triple: ...

    @property
    def velocity(self) -> Triple: ...

    @property
    def body_velocity(self) -> Triple: ...

    def in_full(self) -> tuple[Triple, Triple, Triple, Triple]:
        """Position, velocity, body velocity and attitude, each with 16 fraction bits."""

    def begin_step(self) -> None:
        """Fix whatever forces and wheels are to use for the whole of this step."""

    def end_step(self) -> None:
        """Take the lagged copies."""

    def up(self) -> Triple:
        """The world's up in body axes, where 32767 is almost 1."""

    def depth_of(self, body_point: Vector) -> int:
        """How far a point of the airframe is below its origin."""

    def sideslip(self) -> int:
        """The angle of the flight path to the left of the nose."""

    def angle_of_attack(self) -> int:
        """The angle of the flight path above the nose."""

    def turn(self, yaw: int, pitch: int, roll: int, dt: int) -> None:
        """Rotate at the rates of three responses: left, nose up and right wing down."""

    def jolt(self, pitch: int, roll: int) -> None:
        """Add to the attitude, by this much in a pass."""

    def set_level(self, z: int, spin: int = 0) -> None:
        """Put the aircraft flat at a height, and swing its heading by `spin` in a pass."""

    def resolve_velocity(self, on_ground: bool) -> None:
        """Express the velocity in body axes, for the forces. Wheels allow no sideslip."""

    def accelerate(self, force: Triple, dt: int) -> None:
        """Apply a force given in body axes."""

    def grip(self) -> None:
        """Remove the sideways velocity."""

    def push_up(self, thousandths: int, dt: int) -> None:
        """Add to the vertical velocity, by this much in a normal pass."""

    def set_climb(self, vz: int) -> None:
        """Replace the vertical velocity."""

    def brake(self, loss: int) -> None:
        """Take `loss` off the speed over the ground in a pass."""

    def skid(self, kept: int) -> None:
        """Keep `kept` 32768ths of the speed over the ground in a pass."""

    def stop(self) -> None:
        """Come to rest."""

    def advance(self, dt: int, speed_factor: int) -> None:
        """Move along the velocity."""
