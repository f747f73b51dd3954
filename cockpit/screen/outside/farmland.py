"""Fields, a river and trees, without end. Each follows from where it is."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cockpit.screen.outside import aerodrome, trees
from cockpit.screen.outside.camera import Camera
from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import Array, Patches, cells_around, joined, noise, patches

FIELD_M, FIELDS_EACH_WAY = 700, 8  # each cell of this grid is two fields
FIELDS_M = FIELD_M * (FIELDS_EACH_WAY - 0.5)
# Beyond the fields, larger patches stand for them: estates, and beyond those counties.
FIELDS_PER_ESTATE, FIELDS_PER_COUNTY, PATCHES_EACH_WAY = 3, 9, 9
COUNTIES_ABOVE_M = 1500
HEDGE_SHARE = 0.026
HEDGES_SHOW_WITHIN_M = 2100
FAINTEST = 9  # in levels of colour
FURROWS, FURROWS_WITHIN_M = 4, 600
TREES_PER_FIELD = 8
RIVER_WIDTH_M, RIVER_STEP_M = 130, FIELD_M / 2


class Farmland(NamedTuple):
    fields: Patches  # with the larger patches beneath them
    middles: Array  # north is real, and east imaginary
    ranges_m: Array  # each is drawn between two
    contrasts: Array
    river: Patches
    wood: trees.Trees


def farmland_around(camera: Camera) -> Farmland:
    row, column = (camera.position[:2] // FIELD_M).astype(int).tolist()
    return _farmland(row, column, bool(camera.position[2] > COUNTIES_ABOVE_M), camera.palette)


def fields(camera: Camera, farmland: Farmland) -> Patches:
    """Towards their edge, they take on the colour of the land beyond."""
    air, (north_m, east_m, up_m) = camera.palette, camera.position.tolist()
    ranges_m = np.abs(farmland.middles - complex(north_m, east_m))
    distances_m = np.hypot(ranges_m, up_m)
    starts_m, reaches_m = farmland.ranges_m
    strengths = (np.minimum(ranges_m - starts_m, reaches_m - ranges_m) * (3 / FIELDS_M)).clip(0, 1)
    strengths[starts_m > 2 * FIELDS_M] *= min(up_m / COUNTIES_ABOVE_M - 1, 1)
    # Most of a frame's time goes on edges, so a far field that is much like the land is left out.
    contrasts = farmland.contrasts * strengths * np.exp(distances_m / -camera.visibility_m)
    faintest = FAINTEST / (1 + (up_m / 1200) ** 2)  # from high up, there is little else to draw
    worth = np.maximum(2 * contrasts / faintest - 2, 5 - 4 * distances_m / HEDGES_SHOW_WITHIN_M)
    strengths *= np.minimum(worth, 1)
    showing = np.flatnonzero(strengths > 0)
    corners, colours = farmland.fields.only(showing)
    seen = Patches(corners, air.land + (colours - air.land) * strengths[showing, np.newaxis])

    nearness = 2 - 2 * distances_m[showing] / FURROWS_WITHIN_M
    near = np.flatnonzero(nearness > 0)
    return joined(seen, _furrows(seen.only(near), nearness[near].clip(0, 1))) if near.size else seen


@lru_cache(maxsize=2)
def _farmland(row: int, column: int, has_counties: bool, air: Palette) -> Farmland:
    rows, columns = cells_around(row, column, FIELDS_EACH_WAY)
    corners = _halved(_cells(rows, columns, FIELD_M), *noise(rows, columns, np.c_[3:5]))
    corners += (_middles(corners)[:, np.newaxis] - corners) * HEDGE_SHARE
    crops = (len(air.crops) * noise(rows, columns, np.c_[5:7]).ravel()).astype(int)
    here = FIELD_M * complex(row + 0.5, column + 0.5)
    is_near = np.abs(_middles(corners) - here) < trees.REACH_M + FIELD_M
    wood = _trees(corners[is_near], crops[is_near] == 0, air)

    grids = [(corners, np.array(air.crops)[crops], (-FIELDS_M, FIELDS_M))]
    for fields_across in (FIELDS_PER_ESTATE, FIELDS_PER_COUNTY)[: 1 + has_counties]:
        side_m, (_, inner_m) = fields_across * FIELD_M, grids[0][2]
        shapes = _patchwork(row // fields_across, column // fields_across, side_m, air)
        grids.insert(0, (*shapes, (inner_m - side_m, side_m * (PATCHES_EACH_WAY - 0.5))))
    all_corners, all_colours, limits_m = zip(*grids, strict=True)
    ranges_m = np.repeat(limits_m, [len(some) for some in all_corners], axis=0).T
    corners, colours = np.concatenate(all_corners), np.concatenate(all_colours)
    contrasts = np.abs(colours - air.land) @ (0.4, 0.45, 0.15)
    ground = Patches(_on_ground(corners), colours)
    return Farmland(
        ground, _middles(corners), ranges_m, contrasts, _river(row // FIELDS_PER_ESTATE, air), wood
    )


def _on_ground(places: Array) -> Array:
    return np.stack([places.real, places.imag, np.zeros(places.shape)], axis=-1)


def _middles(quads: Array) -> Array:
    return np.asarray((quads[:, 0] + quads[:, 2]) / 2)


def _cells(rows: Array, columns: Array, side_m: float) -> Array:
    """A grid whose posts have wandered."""
    rows, columns = rows[:, np.newaxis] + (0, 1, 1, 0), columns[:, np.newaxis] + (0, 0, 1, 1)
    wander = noise(rows, columns, 1)
    return np.asarray(side_m * (rows + 1j * columns + 0.24 * np.exp(40j * wander) * wander**0.5))


def _halved(cells: Array, way: Array, share: Array) -> Array:
    cells = np.where(way[:, np.newaxis] < 0.5, cells, np.roll(cells, 1, axis=1))
    cut = 0.32 + 0.36 * share
    return np.concatenate([_band(cells, 0, cut), _band(cells, cut, 1)])


def _band(quads: Array, start: Array | float, end: Array | float) -> Array:
    """The part of each between two shares of the way along its first side."""
    a, b, c, d = quads.swapaxes(0, 1)
    ends = a + (b - a) * start, a + (b - a) * end, d + (c - d) * end, d + (c - d) * start
    return np.stack(ends, axis=1)


def _furrows(near: Patches, strengths: Array) -> Patches:
    field, furrow = np.divmod(np.arange(FURROWS * len(strengths))[:, np.newaxis], FURROWS)
    corners, colours = near.only(field[:, 0])
    stripes = _band(corners, (furrow + 0.25) / FURROWS, (furrow + 0.75) / FURROWS)
    return Patches(stripes, colours * (1 - 0.06 * strengths[field]))


@lru_cache(maxsize=4)
def _patchwork(row: int, column: int, side_m: int, air: Palette) -> tuple[Array, Array]:
    rows, columns = cells_around(row, column, PATCHES_EACH_WAY)
    crops = np.array(air.crops)[(len(air.crops) * noise(rows, columns, 7)).astype(int)]
    return _cells(rows, columns, side_m), air.land + 0.75 * (crops - air.land)


def _river_east_m(north_m: Array) -> Array:
    return np.asarray(1600 + 620 * np.sin(north_m / 1150 + 1) + 200 * np.sin(north_m / 520))


@lru_cache(maxsize=2)
def _river(estate_row: int, air: Palette) -> Patches:
    north_m = estate_row * FIELDS_PER_ESTATE * FIELD_M + RIVER_STEP_M * np.arange(-36, 43)
    course = north_m + 1j * _river_east_m(north_m)
    aside = 1j * np.exp(1j * np.angle(np.gradient(course))) * RIVER_WIDTH_M / 2
    left, right = course - aside, course + aside
    return patches(_on_ground(np.stack([left[:-1], left[1:], right[1:], right[:-1]], 1)), air.water)


def _trees(quads: Array, is_wood: Array, air: Palette) -> trees.Trees:
    """All over a wood, and along one hedge of some other fields."""
    a, b, c, d = quads.T[:, :, np.newaxis]
    north, east, index = a.real.round(), a.imag.round(), np.arange(TREES_PER_FIELD)
    along, across, size = (noise(north, east, index + seed) for seed in (0, 20, 40))
    across = across * is_wood[:, np.newaxis]
    feet = (a + (d - a) * along) * (1 - across) + (b + (c - b) * along) * across
    is_there = is_wood[:, np.newaxis] | (size < noise(north, east, 60) - 0.3)
    feet = feet[is_there]
    is_dry = np.abs(feet.imag - _river_east_m(feet.real)) > RIVER_WIDTH_M
    feet = feet[is_dry & ~aerodrome.is_kept_clear(feet.real, feet.imag)]
    height, tint = noise(feet.real.round(), 0, np.c_[1:3])
    heights_m = trees.TALLEST_M * (0.6 + 0.4 * height)
    return trees.Trees(_on_ground(feet), heights_m, np.outer(0.85 + 0.3 * tint, air.tree))
