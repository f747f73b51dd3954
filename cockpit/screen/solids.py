"""What stands above the ground: aircraft, and the rock under the airstrip in the sky."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from cockpit.screen.camera import Array, axes_of
from cockpit.screen.scenery import SKY_STRIP, Patches
from flight import airfield

SUN = np.array((-0.45, 0.4, 0.8))
ROCK = (150, 128, 104)
PAINTS = {"standard": (112, 128, 140), "spare": (150, 106, 62), "experimental": (52, 52, 58)}
OWN_PAINT = (176, 182, 188)
CANOPY = (120, 190, 225)
TYRE = (36, 36, 38)

# Rings around the fuselage, in metres: how far ahead, how high its middle is, and its radius.
FUSELAGE = ((13, 7.2, 0.6), (11, 7.2, 2.3), (2, 7.2, 2.7), (-8, 7.6, 1.9), (-20, 8.2, 0.4))
HOOD = ((4, 9.2, 0.3), (1, 9.5, 1.5), (-2, 9.5, 1.4), (-7, 9, 0.3))
# The right-hand flat parts, as right, up and ahead. Each has its mirror image.
FLATS = (
    ((2, 6, 6), (22, 7.4, 3.5), (22, 7.4, -0.5), (2, 6, -3)),  # wing
    ((0, 8.2, -14), (8, 8.2, -17), (8, 8.2, -19.5), (0, 8.2, -20)),  # tailplane
    ((0, 8.5, -13), (0, 15, -17.5), (0, 15, -20), (0, 8.2, -21)),  # fin
    ((15.6, 7, 2.4), (15.6, 7, 1.4), (15.6, 1.5, 1.7), (15.6, 1.5, 2.3)),  # leg
    ((15.3, 7, 2), (15.9, 7, 2), (15.8, 1.5, 2), (15.4, 1.5, 2)),
)
WHEEL = ((15.1, 0.2), (15.1, 1.5), (16.1, 1.5), (16.1, 0.2))  # how far right, and its radius


def aircraft(position: Array, attitude_deg: tuple[float, float, float], name: str = "") -> Patches:
    """With its wheels at that position."""
    shape, colours = _airframe(PAINTS.get(name, OWN_PAINT))
    right, down, ahead = axes_of(*attitude_deg)
    return _lit(position + shape @ np.array([right, -down, ahead]), colours)


@cache
def parked_aircraft() -> dict[tuple[float, float], Patches]:
    """By where each stands."""
    return {
        stand: aircraft(np.array([*stand, 0.0]), (0, 8, 0), name)
        for name, stand in airfield.STANDS_M.items()
    }


@cache
def sky_rock() -> Patches:
    """Its sides and its underside, cut into lengths so that haze can shade them."""
    half_length, half_width = airfield.RUNWAY_LENGTH_M // 2, airfield.RUNWAY_WIDTH_M / 2
    low = -airfield.SKY_STRIP_DEPTH_M
    section = ((-half_width, 0), (-half_width, low), (half_width, low), (half_width, 0))
    rings = [
        [(north, *at) for at in section] for north in range(-half_length, half_length + 1, 250)
    ]
    faces = [*_skin(rings), rings[0], rings[-1]]
    return _lit(np.array(faces) + SKY_STRIP, np.tile(ROCK, (len(faces), 1)))


@cache
def _airframe(paint: tuple[int, int, int]) -> tuple[Array, Array]:
    around = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 9)]

    def body(rings: tuple[tuple[float, float, float], ...]) -> list[list[tuple[float, ...]]]:
        return _skin([[(r * x, up + r * y, ahead) for x, y in around] for ahead, up, r in rings])

    wheel = _skin([[(right, 1.5 + r * y, 2 + r * x) for x, y in around] for right, r in WHEEL])
    mirror = np.array((-1, 1, 1))
    parts = [(np.array(body(FUSELAGE)), paint), (np.array(body(HOOD)), CANOPY)]
    for faces, colour in ((np.array(FLATS), paint), (np.array(wheel), TYRE)):
        parts += [(faces, colour), (faces * mirror, colour)]
    colours = [colour for faces, colour in parts for _ in faces]
    return np.concatenate([faces for faces, _ in parts]), np.array(colours)


def _skin(rings: Sequence[Sequence[tuple[float, ...]]]) -> list[list[tuple[float, ...]]]:
    """The faces that join each ring of points to the next."""
    return [
        [a, b, d, c]
        for ring, following in pairwise(rings)
        for (a, b), (c, d) in zip(pairwise(ring), pairwise(following), strict=True)
    ]


def _lit(corners: Array, colours: Array) -> Patches:
    normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
    facing = np.abs(normals @ SUN) / np.linalg.norm(normals, axis=1)
    return Patches(corners, colours * (0.55 + 0.45 * facing)[:, np.newaxis])
