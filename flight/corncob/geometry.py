"""Angles and lengths, from the original's tables."""

import math
from typing import NamedTuple

from flight.corncob.arithmetic import ONE, wrap16

TURN = 65536
HALF_TURN = TURN // 2
QUARTER_TURN = TURN // 4
ANGLE_PER_RADIAN = 10430
LONGEST = 32767

_SINES = [min(round(65536 * math.sin(index * math.pi / 512)), 65535) for index in range(258)]
_SINES[149] = 51912  # Slip: one entry of the table is wrong.
_ARCTANGENTS = [int(HALF_TURN / math.pi * math.atan(index / 1024)) for index in range(1024)]


type Triple = tuple[int, int, int]  # a plain one is several times quicker to make than a Vector


class Vector(NamedTuple):
    x: int = 0
    y: int = 0
    z: int = 0


class Attitude(NamedTuple):
    heading: int = 0
    pitch: int = 0
    roll: int = 0


def with_fractions(whole_units: Triple) -> Triple:
    x, y, z = whole_units
    return ONE * x, ONE * y, ONE * z


def sine_magnitude(angle: int) -> int:
    """The size of the sine, 0..65535."""
    folded = angle % HALF_TURN
    index, between = divmod(min(folded, HALF_TURN - folded), 64)
    return _SINES[index] + (((_SINES[index + 1] - _SINES[index]) * between) >> 6)


def sin(angle: int) -> int:
    size = sine_magnitude(angle) >> 1
    return size if angle % TURN < HALF_TURN else -size


def cos(angle: int) -> int:
    return sin(angle + QUARTER_TURN)


def direction(x: int, y: int) -> int:
    """The angle of (x, y), in steps of up to 11 units. That of (0, 0) is 45°."""
    along, across = LONGEST if x == -32768 else abs(x), abs(y)
    if along > across:
        angle = _ARCTANGENTS[1024 * across // along]
    elif along < across:
        angle = QUARTER_TURN - _ARCTANGENTS[1024 * along // across]
    else:
        angle = QUARTER_TURN // 2
    if x < 0:
        angle = HALF_TURN - angle
    return wrap16(-angle if y < 0 else angle)


def root(square: int) -> int:
    """Newton's square root, stopped within 3 of the answer. It is never 0, so it can divide."""
    if square < 4:
        return 1
    if square >= 1 << 30:
        return LONGEST
    digits = square.bit_length()
    guess = (23170 if digits % 2 else LONGEST) >> (30 - digits) // 2
    while True:
        quotient = square // guess
        better = (guess + quotient) >> 1
        if abs(better - guess) < 3:
            return quotient
        guess = better


def length(vector: Triple) -> int:
    x, y, z = vector
    return root(x * x + y * y + z * z)
