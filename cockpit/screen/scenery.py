"""What lies on the ground, as coloured quadrilaterals in the order that they are painted."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from cockpit.screen.camera import Array
from flight.airfield import RUNWAY_LENGTH_M, RUNWAY_WIDTH_M, THRESHOLD_NORTH_M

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


class Patches(NamedTuple):
    corners: Array  # [patch, corner, north/east/up]
    colours: Array  # [patch, red/green/blue]


@lru_cache(maxsize=1)
def fields_around(row: int, column: int) -> Patches:
    """Farmland without end. Each field's shape and crop follow from where it is."""
    span = np.arange(-FIELDS_EACH_WAY, FIELDS_EACH_WAY + 2)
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


@cache
def airfield() -> Patches:
    corners, colours = [], []

    def patch(
        colour: tuple[int, ...], north: float, length: float, east: float, width: float
    ) -> None:
        far, left, right = north + length, east - width / 2, east + width / 2
        corners.append([(north, left, 0), (far, left, 0), (far, right, 0), (north, right, 0)])
        colours.append(colour)

    def at_both_ends(past_threshold: float, length: float, east: float, width: float) -> None:
        for side in (-1, 1):
            patch(PAINT, start + past_threshold, length, side * east, width)
            patch(PAINT, -start - past_threshold - length, length, side * east, width)

    start, length, width = THRESHOLD_NORTH_M, RUNWAY_LENGTH_M, RUNWAY_WIDTH_M
    for stripe, north in enumerate(range(start - 400, -start + 400, 100)):
        patch(MOWN_GRASS if stripe % 2 else GRASS, north, 100, 0, 700)
    patch(SHOULDER, start - 5, length + 10, 0, width + 10)
    patch(ASPHALT, start, length, 0, width)
    for side in (-1, 1):
        patch(PAINT, start, length, side * (width / 2 - 2), 1.2)
    for north in range(start + 120, -start - 120, 80):
        patch(PAINT, north, 40, 0, 1.5)
    for east in range(6, width // 2 - 4, 6):  # the threshold's piano keys
        at_both_ends(10, 70, east, 3)
    at_both_ends(250, 80, 20, 11)  # the aiming point
    for past_threshold in (150, 450, 600):
        at_both_ends(past_threshold, 30, 18, 3)
        at_both_ends(past_threshold, 30, 24, 3)
    return Patches(np.array(corners, dtype=float), np.array(colours, dtype=float))
