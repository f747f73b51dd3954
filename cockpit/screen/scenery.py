"""What lies on the ground, as coloured quadrilaterals in the order that they are painted."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from cockpit.screen.camera import Array
from flight.airfield import (
    RUNWAY_LENGTH_M,
    RUNWAY_WIDTH_M,
    SKY_STRIP_EAST_M,
    SKY_STRIP_HEIGHT_M,
    SKY_STRIP_NORTH_M,
    THRESHOLD_NORTH_M,
)

SKY_STRIP = np.array((SKY_STRIP_NORTH_M, SKY_STRIP_EAST_M, SKY_STRIP_HEIGHT_M), dtype=float)
FIELD_M = 600
FIELDS_EACH_WAY = 18
CROPS = np.array(
    [
        (98, 128, 66),
        (112, 140, 72),
        (86, 116, 62),
        (128, 146, 78),
        (166, 158, 92),
        (104, 134, 76),
        (138, 124, 84),
        (68, 98, 58),
    ]
)
GRASS = (100, 134, 68)
MOWN_GRASS = (108, 142, 73)
SHOULDER = (132, 134, 104)
ASPHALT = (72, 74, 78)
PAINT = (226, 226, 218)

Corners = list[tuple[float, float, float]]


class Patches(NamedTuple):
    corners: Array  # [patch, corner, north/east/up]
    colours: Array  # [patch, red/green/blue]

    def moved(self, by: Array) -> "Patches":
        return Patches(self.corners + by, self.colours)


@lru_cache(maxsize=1)
def fields_around(row: int, column: int) -> Patches:
    """Farmland without end. Each field's shape and crop follow from where it is."""
    span = np.arange(-FIELDS_EACH_WAY, FIELDS_EACH_WAY + 2, dtype=float)
    rows, columns = np.meshgrid(row + span, column + span, indexing="ij")
    north = (rows + 0.6 * _noise(rows, columns, 1) - 0.3) * FIELD_M
    east = (columns + 0.6 * _noise(rows, columns, 2) - 0.3) * FIELD_M
    posts = np.stack([north, east, np.zeros_like(north)], axis=-1)
    corners = np.stack([posts[:-1, :-1], posts[1:, :-1], posts[1:, 1:], posts[:-1, 1:]], axis=2)
    crops = (len(CROPS) * _noise(rows, columns, 3)[:-1, :-1]).astype(int)
    return Patches(corners.reshape(-1, 4, 3), CROPS[crops].reshape(-1, 3).astype(float))


def _noise(rows: Array, columns: Array, seed: int) -> Array:
    """From 0 to 1, and the same whenever it is asked for."""
    wave: Array = np.sin(rows * 127.1 + columns * 311.7 + seed * 74.7)
    return np.abs(wave) * 43758.5 % 1


def _strip(north_m: float, length_m: float, east_m: float, width_m: float) -> Corners:
    far, left, right = north_m + length_m, east_m - width_m / 2, east_m + width_m / 2
    return [(north_m, left, 0), (far, left, 0), (far, right, 0), (north_m, right, 0)]


@cache
def airfield() -> Patches:
    start, length, width = THRESHOLD_NORTH_M, RUNWAY_LENGTH_M, RUNWAY_WIDTH_M
    stripes = range(start - 400, -start + 400, 100)
    corners = [_strip(north, 100, 0, 700) for north in stripes]
    colours = [MOWN_GRASS if north % 200 else GRASS for north in stripes]
    corners += [_strip(start - 5, length + 10, 0, width + 10), _strip(start, length, 0, width)]
    colours += [SHOULDER, ASPHALT]
    return Patches(np.array(corners, dtype=float), np.array(colours, dtype=float))


@cache
def sky_runway() -> Patches:
    asphalt = Patches(airfield().corners[-1:], airfield().colours[-1:])
    return asphalt.moved(SKY_STRIP)


@cache
def runway_markings() -> Patches:
    start, edge = THRESHOLD_NORTH_M, RUNWAY_WIDTH_M // 2
    # Each is at both ends and on both sides: how far in, length, how far aside, width.
    marks = [(past, 150, edge - 2, 1.2) for past in range(0, -start, 150)]  # the edge lines
    marks += [(10, 70, aside, 3) for aside in range(6, edge - 4, 6)]  # the threshold's bars
    marks += [(past, 30, aside, 3) for past in (150, 450, 600) for aside in (18, 24)]
    marks += [(250, 80, 20, 11)]  # the aiming point
    corners = [
        _strip(north, length, east, width)
        for past, length, aside, width in marks
        for north in (start + past, -start - past - length)
        for east in (-aside, aside)
    ]
    corners += [_strip(north, 40, 0, 1.5) for north in range(start + 120, -start - 120, 80)]
    return Patches(np.array(corners, dtype=float), np.tile(PAINT, (len(corners), 1)).astype(float))
