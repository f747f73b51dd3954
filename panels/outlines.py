"""Flat shapes.

A point is a complex number: real to the right, and imaginary down. So to turn it clockwise is to
multiply it.
"""

import cmath
import math
from collections.abc import Sequence

type Outline = Sequence[complex]


def turn(clock_deg: float) -> complex:
    return cmath.rect(1, math.radians(clock_deg))


def polar(clock_deg: float, radius: float) -> complex:
    return -1j * radius * turn(clock_deg)


def arc(from_deg: float, to_deg: float, radius: float) -> list[complex]:
    steps = max(math.ceil(abs(to_deg - from_deg) / 4), 1)
    return [polar(from_deg + (to_deg - from_deg) * i / steps, radius) for i in range(steps + 1)]


def band(from_deg: float, to_deg: float, inner: float, outer: float) -> Outline:
    return [*arc(from_deg, to_deg, outer), *arc(to_deg, from_deg, inner)]


def bar(start: complex, end: complex, width: float) -> Outline:
    aside = cmath.rect(width / 2, cmath.phase(end - start)) * 1j
    return [start - aside, start + aside, end + aside, end - aside]


def mirrored(*right_half: complex) -> Outline:
    return [*right_half, *(-point.conjugate() for point in reversed(right_half))]
