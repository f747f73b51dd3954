"""The shape of the aircraft: a gull-winged fighter.

Its own axes are right, down and ahead, in metres from between its wheels.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cockpit.screen.outside.palettes import Rgb
from cockpit.screen.outside.patches import (
    SUN,
    Array,
    Patches,
    Solid,
    circle,
    loft,
    patches,
    welded,
)

type Point = Array | tuple[float, float, float]
type Table = tuple[tuple[float, float, float, float], ...]


class Livery(NamedTuple):
    paint: Rgb
    trim: Rgb


LIVERIES = {
    "standard": Livery((50, 76, 128), (246, 196, 52)),
    "spare": Livery((104, 112, 70), (206, 62, 44)),
    "experimental": Livery((204, 44, 38), (242, 240, 230)),
}
OWN_LIVERY = Livery((196, 202, 208), (206, 62, 44))  # bare metal, for a user's own aircraft
STRIPE, GLASS, TYRE, STEEL = (240, 238, 228), (150, 204, 230), (36, 36, 40), (170, 172, 170)

# Rings around the fuselage: how far ahead, how high its middle is, and its half width and height.
FUSELAGE = (
    (8.6, 5.2, 1.15, 1.15),
    (8.2, 5.2, 1.6, 1.6),
    (6.8, 5.2, 1.75, 1.75),
    (3.4, 5.2, 1.7, 1.85),
    (-0.2, 5.2, 1.6, 1.9),
    (-3.8, 5.25, 1.45, 1.8),
    (-7, 5.35, 1.15, 1.5),
    (-8.2, 5.4, 1.02, 1.37),
    (-12, 5.6, 0.6, 0.9),
    (-16.4, 5.85, 0.1, 0.2),
)
HOOD = ((-0.6, 6.9, 0.5, 0.1), (-1.9, 7, 0.85, 1.15), (-3.8, 7, 0.85, 1.25), (-6.4, 6.8, 0.3, 0.1))
SPINNER = ((10, 5.2, 0.05, 0.05), (9.5, 5.2, 0.42, 0.42), (8.6, 5.2, 0.5, 0.5))
# Ribs: how far right, how high, and how far ahead the leading and trailing edges are.
WING = (
    (1.3, 4.3, 3.4, -3.4),
    (4.6, 3.0, 3.3, -3.1),
    (7.6, 3.5, 3.0, -2.7),
    (8.7, 3.68, 2.9, -2.55),
    (9.5, 3.81, 2.83, -2.44),
    (10.6, 4.0, 2.73, -2.3),
    (13.9, 4.55, 2.4, -1.8),
    (15.0, 4.75, 1.8, -1.1),
    (15.4, 4.82, 0.8, -0.2),
)
TAILPLANE = ((0.4, 5.9, -12, -15.8), (4.8, 5.9, -13, -15.6), (6, 5.9, -13.9, -15))
FIN = ((6.2, 0, -9.6, -14.4), (9, 0, -11.2, -14.4), (10.2, 0, -11.9, -14), (10.6, 0, -12.6, -13.4))
HUB, NOZZLE = np.array((0, -5.2, 9.2)), np.array((0, -3.2, -5))
SPAN_M, PROPELLER_M = 31, 4.7
DISC = HUB + PROPELLER_M * np.array([[(at.real, at.imag, 0) for at in circle(28)]])
UPRIGHT = np.array([(0, -1, 0), (1, 0, 0), (0, 0, 1)])  # stands a wing on its root
MIRROR = np.diag((-1.0, 1, 1))


def solid(name: str, place: Array, axes: Array, has_wheels: bool, is_stopped: bool) -> Solid:
    return _airframe(LIVERIES.get(name, OWN_LIVERY), has_wheels, is_stopped).placed(place, axes)


def shadow(place: Array, axes: Array, floor_m: float) -> Patches:
    corners = _plan() @ axes + place
    corners -= np.outer((corners[:, 2] - floor_m) / SUN[2], SUN)
    return patches([corners], (8, 16, 28, 105 * np.exp(-(place[2] - floor_m) / 500)))


@cache
def _airframe(livery: Livery, has_wheels: bool, is_stopped: bool) -> Solid:
    paint, trim = livery
    half = [
        _wing(WING, [paint, paint, STRIPE, paint, STRIPE, paint, trim, trim]),
        _wing(TAILPLANE, [paint, paint]),
    ]
    if has_wheels:
        half.append(_wheel(4.3, 5, 1.15).placed((0, -1.1, 2)))
        half.append(_rod((4.2, -3, 2.2), (4.2, -1.1, 2), 0.24, STEEL))
    parts = [
        *half,
        *(part.placed((0, 0, 0), MIRROR) for part in half),
        _body(FUSELAGE, 8, [trim, trim, paint, paint, paint, paint, STRIPE, paint, paint], TYRE),
        _body(HOOD, 6, [GLASS, GLASS, GLASS]),
        _body(SPINNER, 4, [STEEL, STEEL]),
        _wing(FIN, [paint, trim, trim]).placed((0, 0, 0), UPRIGHT),
    ]
    if has_wheels:
        parts.append(_rod((0, -4.8, -12.4), (0, -2.6, -13.4), 0.16, STEEL))
        parts.append(_wheel(-0.2, 0.2, 0.55).placed((0, -2.5, -13.4)))
    if is_stopped:
        tips = PROPELLER_M * circle(4)
        parts += [_rod(HUB, HUB + np.array((tip.real, tip.imag, 0)), 0.26, TYRE) for tip in tips]
    return welded(parts)


def _body(rings: Table, sides: int, paints: list[Rgb], ends: Rgb | None = None) -> Solid:
    points = [
        [(width * at.real, height * at.imag - up, ahead) for at in circle(sides)]
        for ahead, up, width, height in rings
    ]
    return loft(points, paints, ends)


def _wing(ribs: Table, paints: list[Rgb]) -> Solid:
    section = ((0, 0), (0.3, -0.075), (1, 0), (0.3, 0.05))  # along the chord, and down
    points = [
        [
            (right, down * (front - back) - up, front + along * (back - front))
            for along, down in section
        ]
        for right, up, front, back in ribs
    ]
    return loft(points, paints)


def _wheel(left_m: float, right_m: float, radius_m: float) -> Solid:
    rim = radius_m * circle(10)
    return loft([[(x, at.imag, at.real) for at in rim] for x in (left_m, right_m)], [TYRE], TYRE)


def _rod(start: Point, end: Point, radius_m: float, paint: Rgb) -> Solid:
    along = np.subtract(end, start) / np.linalg.norm(np.subtract(end, start))
    aside = np.cross(along, (0, 0, 1))
    around = np.outer(circle(4).real, aside) + np.outer(circle(4).imag, np.cross(along, aside))
    return loft([start + radius_m * around, end + radius_m * around], [paint])


@cache
def _plan() -> Array:
    """Its outline from above."""

    def edges(ribs: Table) -> list[tuple[float, float, float]]:
        leading = [(right, -up, front) for right, up, front, _ in ribs]
        return leading + [(right, -up, back) for right, up, _, back in reversed(ribs)]

    half = np.array([(1.6, -5.2, 8.6), *edges(WING), *edges(TAILPLANE), (0.1, -5.8, -16.4)])
    return np.vstack([half, half[::-1] @ MIRROR])
