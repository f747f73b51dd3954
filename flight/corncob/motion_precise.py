"""The precise kinematics: a quaternion, and 16 fraction bits of velocity and position.

It takes ten steps to a pass, and every pass has the normal length, so `dt` plays no part.
"""

from math import isqrt

from flight.corncob.arithmetic import ONE
from flight.corncob.geometry import LONGEST, Attitude, Triple, Vector, with_fractions
from flight.corncob.motion import FASTEST_SIDEWAYS, FASTEST_VERTICAL
from flight.corncob.rotations_precise import (
    BITS,
    RADIANS_PER_ANGLE,
    UNIT,
    Quaternion,
    angles_of,
    axes_of,
    direction,
    quaternion_of,
    turned,
)
from flight.limits import limit
from flight.units import STEPS_PER_PASS

HALF = ONE // 2
HALVED_PER_STEP = 2 * STEPS_PER_PASS * ONE  # from a response, to half of one step's angle
VELOCITY_PER_CM_IN_STEP = 16 * STEPS_PER_PASS


def _rounded(fine: Triple) -> Triple:
    x, y, z = fine
    return (x + HALF) >> 16, (y + HALF) >> 16, (z + HALF) >> 16


class PreciseMotion:
    """A `Motion`, which says what each method is for."""

    _velocity: Triple

    def __init__(self, position: Vector, attitude: Attitude, body_velocity: Vector | None = None):
        self._position = with_fractions(position)
        self._set_rotation(quaternion_of(*with_fractions(attitude)))
        self._set_body_velocity(*with_fractions(body_velocity or Vector()))
        self.end_step()

    @property
    def velocity(self) -> Triple:
        return _rounded(self._velocity)

    def in_full(self) -> tuple[Triple, Triple, Triple, Triple]:
        return self._position, self._velocity, self._body_velocity, self._attitude

    def begin_step(self) -> None:
        """Nothing is fixed: forces and wheels see each turn at once."""

    def end_step(self) -> None:
        self.position = _, _, self.lagged_z = _rounded(self._position)
        self._attitude = angles_of(self._axes)
        _, self.lagged_pitch, self.lagged_roll = _rounded(self._attitude)

    def up(self) -> Triple:
        nose, wing, fin = self._axes
        shift, half = BITS - 15, UNIT >> 16
        return (nose[2] + half) >> shift, (wing[2] + half) >> shift, (fin[2] + half) >> shift

    def depth_of(self, body_point: Vector) -> int:
        nose, wing, fin = self._axes
        x, y, z = body_point
        return (UNIT // 2 - nose[2] * x - wing[2] * y - fin[2] * z) >> BITS

    def sideslip(self) -> int:
        forward, left, _ = self._body_velocity
        return (direction(abs(forward) + ONE, left) + HALF) >> 16  # so that at rest it is 0

    def angle_of_attack(self) -> int:
        forward, _, up = self._body_velocity
        return (direction(forward, up) + HALF) >> 16

    def turn(self, yaw: int, pitch: int, roll: int, dt: int = 0) -> None:
        about_x = roll * RADIANS_PER_ANGLE // HALVED_PER_STEP
        about_y = -pitch * RADIANS_PER_ANGLE // HALVED_PER_STEP
        about_z = yaw * RADIANS_PER_ANGLE // HALVED_PER_STEP
        self._set_rotation(turned(self._rotation, about_x, about_y, about_z))

    def jolt(self, pitch: int, roll: int) -> None:
        self.turn(0, -ONE * pitch, ONE * roll)

    def set_level(self, z: int, spin: int = 0) -> None:
        heading = self._attitude[0] + ONE * spin // STEPS_PER_PASS
        self._set_rotation(quaternion_of(heading, 0, 0))
        self._position = (*self._position[:2], ONE * z)
        self.end_step()

    def resolve_velocity(self, on_ground: bool) -> None:
        nose, wing, fin = self._axes
        x, y, z = self._velocity
        self._body_velocity = (
            (nose[0] * x + nose[1] * y + nose[2] * z) >> BITS,
            0 if on_ground else (wing[0] * x + wing[1] * y + wing[2] * z) >> BITS,
            (fin[0] * x + fin[1] * y + fin[2] * z) >> BITS,
        )
        self.body_velocity = _rounded(self._body_velocity)

    def accelerate(self, force: Triple, dt: int) -> None:
        forward, left, up = self._body_velocity
        self._set_body_velocity(
            limit(forward + force[0] // STEPS_PER_PASS, ONE * LONGEST),
            limit(left + force[1] // STEPS_PER_PASS, ONE * FASTEST_SIDEWAYS),
            limit(up + force[2] // STEPS_PER_PASS, ONE * FASTEST_VERTICAL),
        )

    def grip(self) -> None:
        forward, left, up = self._body_velocity
        if left:
            self._set_body_velocity(forward, 0, up)

    def push_up(self, thousandths: int, dt: int) -> None:
        x, y, z = self._velocity
        self._velocity = x, y, z + ONE * thousandths // (1000 * STEPS_PER_PASS)

    def set_climb(self, vz: int) -> None:
        self._velocity = (*self._velocity[:2], ONE * vz)

    def brake(self, loss: int) -> None:
        x, y, _ = self._velocity
        speed = isqrt(x * x + y * y)
        self._slow(max(speed - ONE * loss // STEPS_PER_PASS, 0), speed or 1)

    def skid(self, kept: int) -> None:
        self._slow(32768 * (STEPS_PER_PASS - 1) + kept, 32768 * STEPS_PER_PASS)

    def stop(self) -> None:
        self._set_body_velocity(0, 0, 0)

    def advance(self, dt: int, speed_factor: int) -> None:
        (x, y, z), (vx, vy, vz) = self._position, self._velocity
        self._position = (
            x + vx * speed_factor // VELOCITY_PER_CM_IN_STEP,
            y + vy * speed_factor // VELOCITY_PER_CM_IN_STEP,
            z + vz * speed_factor // VELOCITY_PER_CM_IN_STEP,
        )

    def _set_rotation(self, rotation: Quaternion) -> None:
        self._rotation = rotation
        self._axes = axes_of(rotation)

    def _set_body_velocity(self, forward: int, left: int, up: int) -> None:
        nose, wing, fin = self._axes
        self._body_velocity = forward, left, up
        self.body_velocity = _rounded(self._body_velocity)
        self._velocity = (
            (nose[0] * forward + wing[0] * left + fin[0] * up) >> BITS,
            (nose[1] * forward + wing[1] * left + fin[1] * up) >> BITS,
            (nose[2] * forward + wing[2] * left + fin[2] * up) >> BITS,
        )

    def _slow(self, kept: int, out_of: int) -> None:
        x, y, z = self._velocity
        self._velocity = x * kept // out_of, y * kept // out_of, z
