"""The original's 16-bit rotation matrices. Their rounding is part of how the aircraft flies."""

from flight.corncob.arithmetic import times
from flight.corncob.geometry import (
    LONGEST,
    QUARTER_TURN,
    Attitude,
    Triple,
    Vector,
    cos,
    direction,
    sin,
)
from flight.limits import limit

type Matrix = tuple[Triple, Triple, Triple]

NOSE_VERTICAL = range(-256, 256)


def plus(first: int, second: int) -> int:
    """A sum that cannot overflow, at the price of the lowest bit."""
    half = (first >> 1) + (second >> 1)
    if half <= -16386:
        return 32766  # Slip: far enough below −1, it saturates at +1.
    half = limit(half, 16383)
    return 2 * half + (half < 0)


def world_to_body(attitude: Attitude) -> Matrix:
    sin_h, sin_p, sin_r = map(sin, attitude)
    cos_h, cos_p, cos_r = map(cos, attitude)
    wing_ahead, fin_ahead = times(sin_r, sin_p), times(cos_r, sin_p)
    return (
        (times(cos_h, cos_p), times(cos_p, sin_h), -sin_p),
        (
            plus(times(wing_ahead, cos_h), -times(cos_r, sin_h)),
            plus(times(wing_ahead, sin_h), times(cos_r, cos_h)),
            times(cos_p, sin_r),
        ),
        (
            plus(times(fin_ahead, cos_h), times(sin_r, sin_h)),
            plus(times(fin_ahead, sin_h), -times(sin_r, cos_h)),
            times(cos_p, cos_r),
        ),
    )


def body_to_world(attitude: Attitude) -> Matrix:
    """Built from the opposite angles, so it rounds unlike the transpose of `world_to_body`."""
    sin_h, sin_p, sin_r = (-sin(angle) for angle in attitude)
    cos_h, cos_p, cos_r = map(cos, attitude)
    tilt_north, tilt_east = times(cos_h, sin_p), times(sin_h, sin_p)
    return (
        (
            times(cos_h, cos_p),
            plus(times(tilt_north, sin_r), times(sin_h, cos_r)),
            plus(times(sin_h, sin_r), -times(tilt_north, cos_r)),
        ),
        (
            -times(sin_h, cos_p),
            plus(times(cos_h, cos_r), -times(tilt_east, sin_r)),
            plus(times(tilt_east, cos_r), times(cos_h, sin_r)),
        ),
        (sin_p, -times(cos_p, sin_r), times(cos_p, cos_r)),
    )


def rotate(matrix: Matrix, vector: Vector) -> Vector:
    """Even a level matrix loses a unit or two, and that loss is part of the drag."""
    x, y, z = vector
    return Vector._make(plus(plus(times(a, x), times(b, y)), times(c, z)) for a, b, c in matrix)


def compose(left: Matrix, right: Matrix) -> Matrix:
    def element(row: Triple, column: int) -> int:
        exact = row[0] * right[0][column] + row[1] * right[1][column] + row[2] * right[2][column]
        half, lowest_bit = divmod(exact >> 15, 2)
        return 2 * limit(half, 16382) + lowest_bit

    top, middle, bottom = ((element(row, 0), element(row, 1), element(row, 2)) for row in left)
    return top, middle, bottom


def attitude_of(to_world: Matrix) -> Attitude:
    """The angles of a matrix. They come in coarse steps, so slow turns are lost or creep."""
    (nose_x, wing_x, _), (nose_y, wing_y, _), (nose_z, wing_z, _) = to_world

    def mix(a: int, x: int, b: int, y: int) -> int:
        return limit(times(a, x) + times(b, y), LONGEST)

    is_vertical = nose_x in NOSE_VERTICAL and nose_y in NOSE_VERTICAL
    heading = 0 if is_vertical else direction(nose_x, nose_y)
    sin_h, cos_h = sin(heading), cos(heading)
    if is_vertical:
        pitch = QUARTER_TURN if nose_z < 0 else -QUARTER_TURN
    else:
        pitch = -direction(mix(sin_h, nose_y, cos_h, nose_x), nose_z)

    wing_along = mix(cos_h, wing_x, sin_h, wing_y)
    wing_across = limit(times(cos_h, wing_y) - times(sin_h, wing_x), LONGEST)
    roll = direction(wing_across, mix(cos(pitch), wing_z, sin(pitch), wing_along))
    return Attitude(heading, pitch, roll)
