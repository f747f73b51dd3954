"""A runway: its surface, its paint and its lights. The same serves on the ground and in the sky."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cockpit.screen.outside.camera import Camera, standing
from cockpit.screen.outside.patches import (
    Array,
    Corners,
    Patches,
    circle,
    joined,
    noise,
    patches,
    strip,
)
from cockpit.screen.paint.canvas import Polygon
from flight.airfield import (
    AIM_NORTH_M,
    GLIDE_SLOPE_DEG,
    RUNWAY_LENGTH_M,
    RUNWAY_WIDTH_M,
    THRESHOLD_NORTH_M,
)

ASPHALT = (74, 76, 80)
PAINT = (234, 234, 226)
SLAB_M = 100
THINNEST_PX = 0.22
WHITE, RED, GREEN, AMBER = (255, 252, 236), (255, 44, 32), (70, 255, 130), (255, 214, 130)
# Each lamp is white above its angle, and red below. So two of each is the glide path.
GLIDE_ANGLES_DEG = GLIDE_SLOPE_DEG + np.array((0.9, 0.3, -0.3, -0.9))
GLIDE_LAMPS_ASIDE_M = RUNWAY_WIDTH_M / 2 + 18 + 26 * np.arange(4)
HOOD = (40, 44, 44)
WIDEST_LAMP_M = 9  # or they would run together
END_FOR_END = np.array((-1, -1, 1))

# The strokes of each numeral, between corners of a box: along the runway, and to the right.
NUMERALS: dict[str, list[tuple[float, float, float, float]]] = {
    "1": [(0, 0.4, 1, 0.6)],
    "3": [(0, 0, 0.14, 1), (0.43, 0.3, 0.57, 1), (0.86, 0, 1, 1), (0, 0.78, 1, 1)],
    "6": [(0, 0, 0.14, 1), (0.45, 0, 0.59, 1), (0.86, 0, 1, 1), (0, 0, 1, 0.22), (0, 0.78, 0.5, 1)],
    "8": [(0, 0, 0.14, 1), (0.43, 0, 0.57, 1), (0.86, 0, 1, 1), (0, 0, 1, 0.22), (0, 0.78, 1, 1)],
}


class Lamp(NamedTuple):
    radius_m: float
    least_radius: float  # as a share of the picture's width, so that it shows from afar
    reach_m: float
    shape: Array


EDGE_LAMP, GLIDE_LAMP = Lamp(0.3, 0.0007, 3200, circle(6)), Lamp(1.3, 0.002, 14_000, circle(12))

GLIDE_HOOD = GLIDE_LAMP._replace(shape=np.array((1.5 + 1.3j, 1.5 - 1.3j, -1.5 - 1.3j, -1.5 + 1.3j)))


@cache
def runway() -> Patches:
    return joined(_surface(), _paint())


def lights(camera: Camera, middle: Array) -> list[Polygon]:
    places, colours = _lamps(has_approach=not middle[2])
    return _shining(camera, places + middle, colours, EDGE_LAMP)


def glide_lights(camera: Camera, wheels: Array) -> list[Polygon]:
    """They answer to the wheels, wherever the eye is."""
    places, colours = glide_lamps(wheels)
    hoods = np.broadcast_to(HOOD, colours.shape)  # or a white one would be lost on snow
    return _shining(camera, places, hoods, GLIDE_HOOD) + _shining(
        camera, places, colours, GLIDE_LAMP
    )


def glide_lamps(wheels: Array) -> tuple[Array, Array]:
    """Those at the nearer end, on the pilot's right, from the inside out."""
    end = END_FOR_END if wheels[0] > 0 else np.ones(3)
    north_m, east_m, up_m = wheels * end
    seen_at_deg = np.degrees(np.arctan2(up_m, np.hypot(AIM_NORTH_M - north_m, east_m)))
    places = np.array(
        [(AIM_NORTH_M, aside_m, GLIDE_LAMP.radius_m) for aside_m in GLIDE_LAMPS_ASIDE_M]
    )
    return places * end, np.where((seen_at_deg > GLIDE_ANGLES_DEG)[:, np.newaxis], WHITE, RED)


def _shining(camera: Camera, places: Array, colours: Array, lamp: Lamp) -> list[Polygon]:
    seen = camera.sight_points(places, 5, lamp.reach_m)
    if not seen.which.size:
        return []
    radii_m = np.maximum(lamp.radius_m, lamp.least_radius * camera.size[0] / np.abs(seen.ups))
    radii_m = np.minimum(radii_m, WIDEST_LAMP_M)
    opacity = np.minimum(510 - 510 / lamp.reach_m * seen.distances_m, 255)
    return standing(
        seen, radii_m[:, np.newaxis] * lamp.shape, colours[seen.which], opacity
    ).polygons


def _surface() -> Patches:
    """One whole piece, with every other slab worn a little paler."""
    starts = range(THRESHOLD_NORTH_M + SLAB_M, -THRESHOLD_NORTH_M, 2 * SLAB_M)
    slabs = [strip(north, SLAB_M, 0, RUNWAY_WIDTH_M) for north in starts]
    whole = strip(THRESHOLD_NORTH_M, RUNWAY_LENGTH_M, 0, RUNWAY_WIDTH_M)
    wear = 1.02 + 0.05 * noise(starts, 0, 0)
    return joined(patches([whole], ASPHALT), patches(slabs, np.outer(wear, ASPHALT)))


def _paint() -> Patches:
    start, edge = THRESHOLD_NORTH_M, RUNWAY_WIDTH_M // 2
    # Each is at both ends and on both sides: how far in, length, how far aside, width.
    marks = [(past, 250, edge - 2, 1.2) for past in range(0, -start, 250)]  # the edge lines
    marks += [(8, 55, aside, 3) for aside in range(6, edge - 4, 6)]  # the threshold's bars
    marks += [(past, 30, aside, 3) for past in (160, 450, 600) for aside in (18, 24)]
    marks += [(AIM_NORTH_M - start - 10, 80, 20, 11)]
    half = [
        strip(start + past, length, side * aside, width)
        for past, length, aside, width in marks
        for side in (-1, 1)
    ]
    half += [strip(north, 36, 0, 1.4) for north in range(start + 150, -20, 70)]
    tyres = [
        strip(start + 190 + 300 * past, 90 + 140 * length, 22 * (aside - 0.5), 1.3)
        for past, length, aside in noise(np.arange(6)[:, np.newaxis], 0, (1, 2, 3))
    ]
    ends = [
        joined(patches(tyres, (44, 44, 48)), patches([*half, *_number(number)], PAINT))
        for number in ("36", "18")
    ]
    return joined(ends[0], Patches(ends[1].corners * END_FOR_END, ends[1].colours))


def _number(numerals: str) -> list[Corners]:
    return [
        strip(THRESHOLD_NORTH_M + 80 + 50 * near, 50 * (far - near), east_m, 14 * (right - left))
        for numeral, box_m in zip(numerals, (-17, 3), strict=True)
        for near, left, far, right in NUMERALS[numeral]
        for east_m in [box_m + 7 * (left + right)]
    ]


@cache
def _lamps(has_approach: bool) -> tuple[Array, Array]:
    start, edge = THRESHOLD_NORTH_M, RUNWAY_WIDTH_M // 2
    half = [((start, east), GREEN) for east in range(-edge, edge + 1, 10)]
    half += [
        ((north, east), AMBER) for north in range(start + 100, 0, 200) for east in (-edge, edge)
    ]
    if has_approach:
        half += [((start - out, 0), WHITE) for out in range(50, 601, 50)]
        half += [((start - 300, side * east), WHITE) for east in (12, 21, 30) for side in (-1, 1)]
    places = np.array([(*place, EDGE_LAMP.radius_m) for place, _ in half])
    return np.vstack([places, places * END_FOR_END]), np.array([colour for _, colour in half] * 2)
