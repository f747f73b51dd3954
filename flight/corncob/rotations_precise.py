"""Rotations in wide fixed point: a quaternion, its matrix, and their angles.

Angles here are fine ones, with 16 fraction bits.
"""

import math

from flight.corncob.arithmetic import ONE
from flight.corncob.geometry import HALF_TURN, QUARTER_TURN, Triple

BITS = 40
UNIT = 1 << BITS
RADIANS_PER_ANGLE = round(UNIT * math.pi / HALF_TURN)

type Quaternion = tuple[int, int, int, int]
type Matrix = tuple[Triple, Triple, Triple]

FINE_QUARTER_TURN = ONE * QUARTER_TURN
FINE_HALF_TURN = ONE * HALF_TURN
# Nowhere near a tie, so every machine rounds this table alike.
ARCTANGENTS = [round(FINE_HALF_TURN / math.pi * math.atan(index / 1024)) for index in range(1026)]


def quaternion_of(heading: int, pitch: int, roll: int) -> Quaternion:
    (cos_h, sin_h), (cos_p, sin_p), (cos_r, sin_r) = map(_halved_cos_sin, (heading, pitch, roll))
    return (
        (cos_h * cos_p * cos_r + sin_h * sin_p * sin_r) >> 2 * BITS,
        (cos_h * cos_p * sin_r - sin_h * sin_p * cos_r) >> 2 * BITS,
        (cos_h * sin_p * cos_r + sin_h * cos_p * sin_r) >> 2 * BITS,
        (sin_h * cos_p * cos_r - cos_h * sin_p * sin_r) >> 2 * BITS,
    )


def _halved_cos_sin(angle: int) -> tuple[int, int]:
    """By their series, since a library's floats may differ between machines."""
    radians = angle * RADIANS_PER_ANGLE // (2 * ONE)
    terms = [UNIT]
    while abs(terms[-1]) > 1:
        terms.append(terms[-1] * radians // (len(terms) * UNIT))
    return sum(terms[0::4]) - sum(terms[2::4]), sum(terms[1::4]) - sum(terms[3::4])


def turned(rotation: Quaternion, about_x: int, about_y: int, about_z: int) -> Quaternion:
    """After small turns about its own axes, each given as half its radians."""
    w, x, y, z = rotation
    # One round of Newton's method a step keeps the length at 1.
    square = w * w + x * x + y * y + z * z + about_x**2 + about_y**2 + about_z**2
    keep = (3 * UNIT - (square >> BITS)) >> 1
    return (
        (keep * w - about_x * x - about_y * y - about_z * z) >> BITS,
        (keep * x + about_x * w + about_z * y - about_y * z) >> BITS,
        (keep * y + about_y * w + about_x * z - about_z * x) >> BITS,
        (keep * z + about_z * w + about_y * x - about_x * y) >> BITS,
    )


def axes_of(rotation: Quaternion) -> Matrix:
    """Where the nose, the left wing and the fin point in the world."""
    w, x, y, z = rotation
    shift = BITS - 1  # each product is needed twice over
    xx, yy, zz = x * x >> shift, y * y >> shift, z * z >> shift
    xy, xz, yz = x * y >> shift, x * z >> shift, y * z >> shift
    wx, wy, wz = w * x >> shift, w * y >> shift, w * z >> shift
    return (
        (UNIT - yy - zz, xy + wz, xz - wy),
        (xy - wz, UNIT - xx - zz, yz + wx),
        (xz + wy, yz - wx, UNIT - xx - yy),
    )


def angles_of(axes: Matrix) -> Triple:
    """Heading, pitch and roll."""
    (nose_x, nose_y, nose_z), (_, _, wing_z), (_, _, fin_z) = axes
    level_part = math.isqrt(nose_x * nose_x + nose_y * nose_y)
    return direction(nose_x, nose_y), direction(level_part, -nose_z), direction(fin_z, wing_z)


def direction(x: int, y: int) -> int:
    """The angle of (x, y). That of (0, 0) is 0."""
    along, across = abs(x), abs(y)
    is_steep = across > along
    slope = (along << 26) // across if is_steep else (across << 26) // (along or 1)
    below = ARCTANGENTS[slope >> 16]
    angle = below + ((ARCTANGENTS[(slope >> 16) + 1] - below) * (slope & 0xFFFF) >> 16)
    if is_steep:
        angle = FINE_QUARTER_TURN - angle
    if x < 0:
        angle = FINE_HALF_TURN - angle
    return -angle if y < 0 else angle
