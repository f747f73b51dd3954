"""The airfield around the runway, its buildings, and the villages near by."""

from functools import cache

import numpy as np

from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import (
    Array,
    Corners,
    Patches,
    Solid,
    circle,
    joined,
    loft,
    noise,
    patches,
    strip,
    welded,
)
from flight.airfield import GRASS_STRIP_EAST_M, STANDS_M, THRESHOLD_NORTH_M

HALF_LENGTH_M, HALF_WIDTH_M = 1800, 330
MOWN_M = 100
GRASS_STRIP_M = (1600, 60)
TOWER_M = (-900, -190)
TOWER_EYE = np.array((*TOWER_M, 46.0))
VILLAGES_M = ((-3100, -760), (-2300, 560), (2900, -900), (300, -1900), (-5600, 520))
HOUSES = 7

WALL, BRICK, TILES, SLATE = (226, 216, 196), (172, 122, 96), (178, 88, 62), (96, 102, 112)
TIN, DOORS, GLASS = (136, 146, 134), (84, 94, 86), (70, 104, 126)
ORANGE, WHITE = (240, 104, 40), (240, 240, 232)


def is_kept_clear(north_m: Array, east_m: Array) -> Array:
    """Of trees: the airfield, and the way in to each end."""
    is_on_field = (np.abs(north_m) < HALF_LENGTH_M + 30) & (np.abs(east_m) < HALF_WIDTH_M + 30)
    return np.asarray(is_on_field | (np.abs(north_m) < 3500) & (np.abs(east_m) < 150))


@cache
def turf(air: Palette) -> Patches:
    """Nothing here is paved, because the model takes it all for grass."""
    length_m, width_m = GRASS_STRIP_M
    grass, start = np.array(air.grass), THRESHOLD_NORTH_M
    swathes = range(-HALF_LENGTH_M, HALF_LENGTH_M, 2 * MOWN_M)
    rolled = range(start, start + length_m, MOWN_M)
    worn = (grass + air.earth) / 2
    tracks = [strip(-1440, 860, -165, 14), strip(-1440, 14, -105, 120), strip(-594, 14, -105, 120)]
    tracks += [strip(north - 22, 44, east - 14, 84) for north, east in STANDS_M.values()]
    markers = [
        strip(north, 14, GRASS_STRIP_EAST_M + side * width_m / 2, 3)
        for north in range(start, start + length_m + 1, MOWN_M)
        for side in (-1, 1)
    ]
    return joined(
        patches([strip(-HALF_LENGTH_M, 2 * HALF_LENGTH_M, 0, 2 * HALF_WIDTH_M)], grass),
        patches([strip(north, MOWN_M, 0, 2 * HALF_WIDTH_M) for north in swathes], 0.95 * grass),
        patches(
            [strip(north, MOWN_M, GRASS_STRIP_EAST_M, width_m) for north in rolled],
            [0.3 * worn + (0.82, 0.78)[north // MOWN_M % 2] * grass for north in rolled],
        ),
        patches(tracks, worn),
        patches(markers, WHITE if grass.mean() < 200 else ORANGE),
    )


@cache
def buildings(has_tower: bool) -> Solid:
    parts = [_hangar().placed((north, -270, 0)) for north in (-1330, -1210, -1090, -700)]
    parts += [_house(WALL, SLATE).placed((north, -260, 0)) for north in (-960, -900, -840)]
    parts += [_windsock().placed((THRESHOLD_NORTH_M + 420, -75, 0))]
    parts += [_tower().placed((*TOWER_M, 0))] * has_tower
    for village, (north_m, east_m) in enumerate(VILLAGES_M):
        parts.append(_church().placed((north_m, east_m, 0)))
        for house, (far, turn, kind) in enumerate(noise(np.c_[:HOUSES], village, (1, 2, 3))):
            spot = complex(north_m, east_m) + (60 + 150 * far) * np.exp(2j * np.pi * house / HOUSES)
            cos, sin = np.cos(6 * turn), np.sin(6 * turn)
            shape = _house(WALL, TILES) if kind < 0.7 else _house(BRICK, SLATE)
            axes = np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
            parts.append(shape.placed((spot.real, spot.imag, 0), axes))
    return welded(parts)


def _square(half_m: float, up_m: float) -> Corners:
    return [(half_m * x, half_m * y, up_m) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))]


@cache
def _house(wall: tuple[int, ...], roof: tuple[int, ...]) -> Solid:
    """Its roof is hipped."""
    plan = np.array((1.7, 1, 1))
    ridge = np.array(_square(1, 19)) * (10, 0, 1)
    return loft([_square(9, 0) * plan, _square(9, 11) * plan, ridge], [wall, roof])


@cache
def _church() -> Solid:
    spire = loft([_square(6, 0), _square(6, 30), _square(0, 58)], [WALL, SLATE])
    return welded([spire, _house(WALL, SLATE).placed((21.3, 0, 0))])


@cache
def _hangar() -> Solid:
    arch = 38 * np.exp(1j * np.linspace(0, np.pi, 9))
    rings = [[(at.real, east, 0.58 * at.imag) for at in arch] for east in (-36, 36)]
    return loft(rings, [TIN], ends=DOORS)


def _tower() -> Solid:
    levels = ((9, 0), (7, 36), (11, 38), (11, 41), (12.5, 48), (13.5, 49), (0, 52))
    return loft([_square(*level) for level in levels], [WALL, SLATE, WALL, GLASS, WHITE, TILES])


def _windsock() -> Solid:
    """It hangs, for there is never any wind."""
    rings = [
        [(1.8 * step - 2.4 * step**0.5 + 2 + r.real, r.imag, 19 - 2.2 * step) for r in mouth]
        for step in range(5)
        for mouth in [(1.4 - 0.2 * step) * circle(6)]
    ]
    pole = loft([_square(0.3, 0), _square(0.2, 20)], [WHITE])
    return welded([pole, loft(rings, [ORANGE, WHITE, ORANGE, WHITE])])
