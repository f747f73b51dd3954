"""Fields, a river and trees, without end. Each follows from where it is."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cockpit.screen.outside import aerodrome
from cockpit.screen.outside.camera import Camera, Seen
from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import (
    SUN,
    UP,
    Array,
    Patches,
    cells_around,
    circle,
    joined,
    noise,
    patches,
)
from cockpit.screen.paint.canvas import Polygon

FIELD_M, FIELDS_EACH_WAY = 620, 9  # each cell of this grid is two fields
ESTATE_M, ESTATES_EACH_WAY = 3 * FIELD_M, 10  # beyond the fields, larger patches stand for them
FIELDS_M = FIELD_M * (FIELDS_EACH_WAY - 0.5)
HEDGE_SHARE = 0.03
THINNEST_PX = 1.3  # an edge costs by its length, and thin fields are all edge
FURROWS, FURROWS_WITHIN_M = 4, 750
TREES_WITHIN_M, TREES_PER_FIELD = 2600, 7
DETAILED_TREE_PX = 12
RIVER_WIDTH_M, RIVER_STEP_M = 130, FIELD_M / 2

# Each stands on the origin, and is about 1 high.
TREE_SHAPES = {
    "round": 0.5j + 0.5 * circle(9) * (1.1, 1.15, 1, 1.05, 0.95, 1.05, 0.98, 1.12, 1.1),
    "conifer": np.array(
        [0.34, 0.13 + 0.5j, 0.22 + 0.48j, 1.25j, -0.22 + 0.48j, -0.13 + 0.5j, -0.34]
    ),
    "parasol": np.array(
        [0.05, 0.04 + 0.6j, 0.6 + 0.66j, 0.3 + 1j, -0.3 + 1j, -0.6 + 0.66j, 0.6j, 0]
    ),
    "boulder": np.array([0.6, 0.5 + 0.25j, 0.2 + 0.5j, -0.15 + 0.44j, -0.45 + 0.22j, -0.55]),
}


class Farmland(NamedTuple):
    estates: Patches
    fields: Patches
    field_middles: Array
    river: Patches
    trees: Array  # where each stands
    tree_heights_m: Array


def farmland_around(camera: Camera) -> Farmland:
    row, column = (camera.position[:2] // FIELD_M).astype(int).tolist()
    return _farmland(row, column, camera.palette)


def ground(camera: Camera, farmland: Farmland) -> list[Polygon]:
    """Towards their edge, fields take on the colour of the land beyond."""
    air, (corners, colours) = camera.palette, farmland.fields
    land = air.land
    ranges_m = camera.distances_m(farmland.field_middles + camera.position[2] * UP)
    fields = Patches(corners, land + (colours - land) * _fading(ranges_m / FIELDS_M, 0.3))
    distances_m = camera.distances_m(farmland.field_middles)
    is_near = distances_m < FURROWS_WITHIN_M
    furrows = _furrows(fields.only(is_near), _fading(distances_m[is_near] / FURROWS_WITHIN_M, 0.5))
    patchwork = camera.project(joined(farmland.estates, fields, furrows), fades_by_px=THINNEST_PX)
    features = camera.project(joined(farmland.river, aerodrome.turf(air)), fades_by_px=0.3)
    return patchwork.polygons + features.polygons


def trees(camera: Camera, farmland: Farmland) -> tuple[list[Polygon], Seen]:
    """Their shadows, and themselves. The furthest grow out of the ground as they come nearer."""
    air, is_in_view = camera.palette, camera.sees(farmland.trees, 60)
    feet = farmland.trees[is_in_view]
    distances_m = camera.distances_m(feet)
    heights_m = (
        farmland.tree_heights_m[is_in_view] * _fading(distances_m / TREES_WITHIN_M, 0.2).T[0]
    )
    is_large = heights_m * camera.focal_px > DETAILED_TREE_PX * distances_m
    shape = TREE_SHAPES[air.tree_shape] - 0.4j
    middles = feet + 0.4 * heights_m[:, np.newaxis] * UP
    tint = np.outer(0.85 + 0.3 * noise(feet[:, 0], feet[:, 1], 9), air.tree)
    crowns = Patches(
        camera.facing(middles, np.outer(heights_m, shape)),
        tint * np.where(is_large, 0.76, 0.9)[:, None],
    )

    middles, feet, heights_m = middles[is_large], feet[is_large], heights_m[is_large]
    nearer = middles + (camera.position - middles) * 1e-3
    lit = np.outer(heights_m, 0.72 * shape + 0.11j - 0.1 * np.sign(-SUN @ camera.axes[0]))
    lights = Patches(camera.facing(nearer, lit), 1.08 * tint[is_large])
    shade = np.outer(heights_m, 0.55 * circle(7) - 0.45 * complex(*SUN[:2]))
    shadows = feet[:, np.newaxis] + np.stack([shade.real, shade.imag, 0 * shade.real], axis=2)
    seen_shadows = camera.project(patches(shadows, (10, 24, 30, 70)), fades_by_px=1)
    return seen_shadows.polygons, camera.project(joined(crowns, lights))


def _fading(shares: Array, over: float) -> Array:
    """1, and then down to 0 as the share comes to 1."""
    return np.asarray(np.clip((1 - shares) / over, 0, 1)[:, np.newaxis])


@lru_cache(maxsize=2)
def _farmland(row: int, column: int, air: Palette) -> Farmland:
    rows, columns = cells_around(row, column, FIELDS_EACH_WAY)
    corners = _halved(_cells(rows, columns, FIELD_M), *noise(rows, columns, np.c_[3:5]))
    middles = corners.mean(axis=1)
    corners += (middles[:, np.newaxis] - corners) * HEDGE_SHARE
    crops = (len(air.crops) * noise(rows, columns, np.c_[5:7]).ravel()).astype(int)
    fields = Patches(corners, np.array(air.crops, float)[crops])

    here = FIELD_M * np.array([row + 0.5, column + 0.5, 0])
    is_near = np.linalg.norm(middles - here, axis=1) < TREES_WITHIN_M + FIELD_M
    standing = _trees(corners[is_near], is_wood=crops[is_near] == 0)
    return Farmland(_estates(here, air), fields, middles, _river(row, air), *standing)


def _cells(rows: Array, columns: Array, side_m: float) -> Array:
    """A grid whose posts have wandered."""
    rows, columns = rows[:, np.newaxis] + (0, 1, 1, 0), columns[:, np.newaxis] + (0, 0, 1, 1)
    north, east = rows + 0.44 * noise(rows, columns, 1), columns + 0.44 * noise(rows, columns, 2)
    return side_m * np.stack([north - 0.22, east - 0.22, 0 * north], axis=2)


def _halved(cells: Array, way: Array, share: Array) -> Array:
    cells = np.where(way[:, None, None] < 0.5, cells, np.roll(cells, 1, axis=1))
    cut = 0.32 + 0.36 * share[:, np.newaxis]
    return np.concatenate([_band(cells, 0 * cut, cut), _band(cells, cut, 0 * cut + 1)])


def _band(quads: Array, start: Array | float, end: Array | float) -> Array:
    """The part of each between two shares of the way along its first side."""
    a, b, c, d = quads.transpose(1, 0, 2)
    ends = a + (b - a) * start, a + (b - a) * end, d + (c - d) * end, d + (c - d) * start
    return np.stack(ends, axis=1)


def _furrows(fields: Patches, strengths: Array) -> Patches:
    starts = np.tile((np.arange(FURROWS) + 0.25) / FURROWS, len(strengths))[:, np.newaxis]
    corners = _band(fields.corners.repeat(FURROWS, axis=0), starts, starts + 0.5 / FURROWS)
    return Patches(corners, (fields.colours * (1 - 0.06 * strengths)).repeat(FURROWS, axis=0))


def _estates(here: Array, air: Palette) -> Patches:
    row, column = (here[:2] // ESTATE_M).astype(int).tolist()
    rows, columns = cells_around(row, column, ESTATES_EACH_WAY)
    corners = _cells(rows, columns, ESTATE_M)
    ranges_m = np.linalg.norm(corners.mean(axis=1) - here, axis=1)
    crops = np.array(air.crops)[(len(air.crops) * noise(rows, columns, 7)).astype(int)]
    contrast = 0.7 * _fading(ranges_m / (ESTATE_M * ESTATES_EACH_WAY), 0.4)
    estates = Patches(corners, air.land + (crops - air.land) * contrast)
    return estates.only(ranges_m > FIELDS_M - ESTATE_M)


def _river_east_m(north_m: Array) -> Array:
    return np.asarray(1500 + 620 * np.sin(north_m / 1150 + 1) + 230 * np.sin(north_m / 430))


def _river(row: int, air: Palette) -> Patches:
    north_m = row * FIELD_M + RIVER_STEP_M * np.arange(-60, 61)
    course = north_m + 1j * _river_east_m(north_m)
    aside = 1j * np.exp(1j * np.angle(np.gradient(course))) * RIVER_WIDTH_M / 2
    reaches = []
    for width, colour in ((1.35, air.hedge), (1, air.water)):
        left, right = course - width * aside, course + width * aside
        quads = np.stack([left[:-1], left[1:], right[1:], right[:-1]], axis=1)
        reach = patches(np.stack([quads.real, quads.imag, 0 * quads.real], axis=2), colour)
        reaches.append(reach if width == 1 else reach.only(np.arange(45, 75)))
    return joined(*reaches)


def _trees(fields: Array, is_wood: Array) -> tuple[Array, Array]:
    """All over a wood, and along one hedge of some other fields."""
    a, b, c, d = fields.transpose(1, 0, 2)[:, :, np.newaxis]
    north, east = np.round(a[..., 0]), np.round(a[..., 1])
    along, across, size = (noise(north, east, np.arange(TREES_PER_FIELD) + n) for n in (0, 20, 40))
    along, across = along[..., None], (across * is_wood[:, None])[..., None]
    feet = (a + (d - a) * along) * (1 - across) + (b + (c - b) * along) * across
    is_there = is_wood[:, None] | (size < noise(north, east, 60) - 0.35)
    is_there &= ~aerodrome.is_kept_clear(feet[..., 0], feet[..., 1])
    is_there &= np.abs(feet[..., 1] - _river_east_m(feet[..., 0])) > RIVER_WIDTH_M
    return feet[is_there], 22 + 16 * noise(size, 1, 1)[is_there]
