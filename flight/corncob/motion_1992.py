"""The original's kinematics: three angles, and whole units of velocity and position."""

from flight.corncob.arithmetic import NORMAL_DT, near, trunc, whole, wrap16, wrap32
from flight.corncob.geometry import Attitude, Triple, Vector, direction, length, with_fractions
from flight.corncob.motion import FASTEST_SIDEWAYS, FASTEST_VERTICAL
from flight.corncob.rotations_1992 import (
    attitude_of,
    body_to_world,
    compose,
    rotate,
    world_to_body,
)
from flight.limits import limit

COLD_START_VELOCITY = Vector(x=100)
SIDESLIP_DEAD_BAND = 200


class Motion1992:
    """A `Motion`, which says what each method is for."""

    def __init__(self, position: Vector, attitude: Attitude, body_velocity: Vector | None = None):
        self.position = position
        self.attitude = attitude
        self.end_step()
        self.begin_step()
        self.body_velocity = body_velocity or Vector()
        self.velocity = (
            rotate(self.to_world, body_velocity) if body_velocity else COLD_START_VELOCITY
        )

    def in_full(self) -> tuple[Triple, Triple, Triple, Triple]:
        parts = self.position, self.velocity, self.body_velocity, self.attitude
        position, velocity, body_velocity, attitude = map(with_fractions, parts)
        return position, velocity, body_velocity, attitude

    def begin_step(self) -> None:
        axes = Attitude(self.attitude.heading, self.lagged_pitch, self.lagged_roll)
        self.to_body = world_to_body(axes)
        self.to_world = body_to_world(axes)
        self.acceleration = Vector()

    def end_step(self) -> None:
        self.lagged_z = self.position.z
        _, self.lagged_pitch, self.lagged_roll = self.attitude

    def up(self) -> Vector:
        return Vector._make(row[2] for row in self.to_body)

    def depth_of(self, body_point: Vector) -> int:
        return -rotate(self.to_world, body_point).z

    def sideslip(self) -> int:
        return direction(self.body_velocity.x, self.body_velocity.y)

    def angle_of_attack(self) -> int:
        return direction(self.body_velocity.x, self.body_velocity.z)

    def turn(self, yaw: int, pitch: int, roll: int, dt: int) -> None:
        rates = whole(yaw), -whole(pitch), whole(roll)
        turn = Attitude._make(trunc(rate * dt, NORMAL_DT) for rate in rates)
        self.attitude = attitude_of(compose(body_to_world(self.attitude), body_to_world(turn)))

    def jolt(self, pitch: int, roll: int) -> None:
        now = self.attitude
        self.attitude = Attitude(now.heading, now.pitch + pitch, wrap16(now.roll + roll))

    def set_level(self, z: int, spin: int = 0) -> None:
        self.attitude = Attitude(heading=wrap16(self.attitude.heading + spin))
        self.position = self.position._replace(z=z)

    def resolve_velocity(self, on_ground: bool) -> None:
        forward, left, up = rotate(self.to_body, self.velocity)
        self.body_velocity = Vector(forward, 0 if on_ground else left, up)

    def accelerate(self, force: Triple, dt: int) -> None:
        gain = Vector._make(whole(near(wrap32(part * dt), NORMAL_DT)) for part in force)
        forward, left, up = self.body_velocity
        if gain.y == 0 and abs(left) <= SIDESLIP_DEAD_BAND:
            left = 0  # drag this small rounds to nothing, and would let it drift for ever
        self.body_velocity = Vector(
            forward + gain.x,
            limit(left + gain.y, FASTEST_SIDEWAYS),
            limit(up + gain.z, FASTEST_VERTICAL),
        )
        self.velocity = rotate(self.to_world, self.body_velocity)
        self.acceleration = rotate(self.to_world, gain)

    def grip(self) -> None:
        self.body_velocity = self.body_velocity._replace(y=0)
        self.velocity = rotate(self.to_world, self.body_velocity)

    def push_up(self, thousandths: int, dt: int) -> None:
        per_normal_pass = trunc(NORMAL_DT * self.velocity.z, dt) + thousandths // 1000
        self.set_climb(trunc(per_normal_pass * dt, NORMAL_DT))

    def set_climb(self, vz: int) -> None:
        self.velocity = self.velocity._replace(z=vz)

    def brake(self, loss: int) -> None:
        x, y, z = self.velocity
        speed = length(self.velocity)
        # Slip: the loss along y is taken twice, so brakes are better on an east-west runway.
        self.velocity = Vector(x - trunc(loss * x, speed), y - 2 * trunc(loss * y, speed), z)

    def skid(self, kept: int) -> None:
        x, y, z = self.velocity
        self.velocity = Vector(2 * whole(kept * x), 2 * whole(kept * y), z)

    def stop(self) -> None:
        self.skid(kept=0)

    def advance(self, dt: int, speed_factor: int) -> None:
        self.position = Vector._make(
            place + (near(wrap16(speed + (gain >> 1)) * dt, NORMAL_DT) * speed_factor >> 4)
            for place, speed, gain in zip(
                self.position, self.velocity, self.acceleration, strict=True
            )
        )
