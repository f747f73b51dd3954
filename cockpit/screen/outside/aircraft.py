"""The aircraft, from outside: a gull-winged fighter, with its shadow, its flame and its smoke.

Its own axes are right, down and ahead, in metres from between its wheels.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cockpit.screen.outside.camera import Camera, Seen
from cockpit.screen.outside.patches import (
    SUN,
    UP,
    Array,
    Patches,
    Solid,
    circle,
    loft,
    patches,
    welded,
)
from cockpit.screen.paint.canvas import Polygon


class Livery(NamedTuple):
    paint: tuple[int, int, int]
    trim: tuple[int, int, int]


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
HUB = np.array((0, -5.2, 9.2))
PROPELLER_M = 4.7
MIRROR = np.diag((-1.0, 1, 1))


def solid(name: str, place: Array, axes: Array, has_wheels: bool, is_stopped: bool) -> Solid:
    return _airframe(LIVERIES.get(name, OWN_LIVERY), has_wheels, is_stopped).placed(place, axes)


def shadow(place: Array, axes: Array, floor_m: float) -> Patches:
    corners = _plan() @ axes + place
    corners -= np.outer((corners[:, 2] - floor_m) / SUN[2], SUN)
    return patches([corners], (8, 16, 28, 105 * np.exp(-(place[2] - floor_m) / 500)))


def propeller(camera: Camera, place: Array, axes: Array) -> Seen:
    rim = PROPELLER_M * circle(28)
    disc = np.stack([rim.real, rim.imag, 0 * rim.real], axis=1) + HUB
    return camera.project(patches([disc @ axes + place], (30, 30, 34, 42)))


def flame(place: Array, axes: Array, time_s: float) -> Patches:
    """Two blades, crossed, so that it shows from every side."""
    flicker = 1 + 0.15 * np.sin(71 * time_s)
    blade = np.array([(0, 0), (1, -0.25), (0, -1), (-1, -0.25)])
    corners = [
        [(width * x * across, width * x * (1 - across) - 3.4, length * z - 4) for x, z in blade]
        for width, length in ((1.3, 24 * flicker), (0.7, 13 / flicker))
        for across in (0, 1)
    ]
    colours = np.repeat([(255, 140, 40, 220), (255, 244, 190, 255)], 2, axis=0)
    return Patches(np.array(corners) @ axes + place, colours)


def smoke(camera: Camera, place: Array, time_s: float) -> list[Polygon]:
    ages = np.sort((np.arange(12) / 12 + time_s / 9) % 1)[::-1]
    centres = place + np.outer(6 + 70 * ages, UP) + np.outer(ages**2, (14, 10, 0))
    grey = 40 + 90 * ages
    colours = np.column_stack([grey, grey, grey, 200 * (1 - ages) * np.minimum(12 * ages, 1)])
    puffs = camera.facing(centres, np.outer(2 + 9 * ages, circle(14)))
    return camera.project(Patches(puffs, colours)).polygons


@cache
def _airframe(livery: Livery, has_wheels: bool, is_stopped: bool) -> Solid:
    paint, trim = livery
    half = [
        _wing(WING, [paint, paint, STRIPE, paint, STRIPE, paint, trim, trim]),
        _wing(TAILPLANE, [paint, paint]),
    ]
    if has_wheels:
        wheel = [[(x, at.imag - 1.1, at.real + 2) for at in 1.1 * circle(10)] for x in (4.3, 5)]
        half += [loft(wheel, [TYRE], ends=TYRE), _rod((4.2, -3, 2.2), (4.2, -1.1, 2), 0.2, STEEL)]
    parts = [
        *half,
        *(part.placed((0, 0, 0), MIRROR) for part in half),
        _body(FUSELAGE, 10, [trim, trim, paint, paint, paint, paint, STRIPE, paint, paint], TYRE),
        _body(HOOD, 8, [GLASS, GLASS, GLASS]),
        _body(SPINNER, 6, [STEEL, STEEL]),
        _wing(FIN, [paint, trim, trim]).placed(
            (0, 0, 0), np.array([-np.eye(3)[1], *np.eye(3)[::2]])
        ),
    ]
    if has_wheels:
        parts.append(_rod((0, -4.8, -12.4), (0, -2.6, -13.4), 0.16, STEEL))
        parts.append(_rod((-0.2, -2.5, -13.4), (0.2, -2.5, -13.4), 0.55, TYRE))
    if is_stopped:
        tips = PROPELLER_M * circle(4)
        parts += [_rod(HUB, HUB + np.array((tip.real, tip.imag, 0)), 0.26, TYRE) for tip in tips]
    return welded(parts)


def _body(
    rings: tuple[tuple[float, ...], ...],
    sides: int,
    paints: list[tuple[int, int, int]],
    ends: tuple[int, int, int] | None = None,
) -> Solid:
    points = [
        [(width * at.real, height * at.imag - up, ahead) for at in circle(sides)]
        for ahead, up, width, height in rings
    ]
    return loft(points, paints, ends)


def _wing(ribs: tuple[tuple[float, ...], ...], paints: list[tuple[int, int, int]]) -> Solid:
    section = ((0, 0), (0.3, -0.075), (1, 0), (0.3, 0.05))  # along the chord, and down
    points = [
        [
            (right, down * (front - back) - up, front + along * (back - front))
            for along, down in section
        ]
        for right, up, front, back in ribs
    ]
    return loft(points, paints)


def _rod(
    start: Array | tuple[float, ...],
    end: Array | tuple[float, ...],
    radius_m: float,
    paint: tuple[int, int, int],
) -> Solid:
    along = np.subtract(end, start) / np.linalg.norm(np.subtract(end, start))
    aside = np.cross(along, (0, 0, 1))
    around = np.outer(circle(6).real, aside) + np.outer(circle(6).imag, np.cross(along, aside))
    return loft([start + radius_m * around, end + radius_m * around], [paint], ends=paint)


@cache
def _plan() -> Array:
    """Its outline from above."""

    def edges(ribs: tuple[tuple[float, ...], ...]) -> list[tuple[float, float, float]]:
        leading = [(right, -up, front) for right, up, front, _ in ribs]
        return leading + [(right, -up, back) for right, up, _, back in reversed(ribs)]

    half = np.array([(1.6, -5.2, 8.6), *edges(WING), *edges(TAILPLANE), (0.1, -5.8, -16.4)])
    return np.vstack([half, half[::-1] @ MIRROR])
