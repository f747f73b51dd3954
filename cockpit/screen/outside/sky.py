"""All that never comes nearer: the sky, the sun, the hills, and land too far off to have fields."""

import cmath
import math
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from cockpit.screen.outside.camera import Camera, standing
from cockpit.screen.outside.farmland import HEDGES_SHOW_WITHIN_M
from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import SUN, Array, Patches, circle, joined, noise, patches
from cockpit.screen.paint.canvas import Polygon, packed

BLOCKS_ACROSS = 256  # the backdrop is smooth, so it is worked out for blocks of pixels
NEAR_M = 100
HILLS_SINK_BY_M = 5000  # of height: from there, the horizon is haze alone
HORIZON_BANDS = np.array((0, 0.0025, 0.008))  # their edges, in widths of the picture
SHADES = 256  # of the sky, and of the land

# The backdrop's colour depends on a ray's rise alone, and changes fastest near the horizon.
RISES = np.linspace(-1, 1, 2 * SHADES + 1) * np.abs(np.linspace(-1, 1, 2 * SHADES + 1))


def backdrop(camera: Camera) -> Array:
    """The canvas's pixels, row by row."""
    (width, height), air = camera.size, camera.palette
    block_px = -(-width // BLOCKS_ACROSS)
    x, y, lengths = _rays(camera.size, camera.sight, camera.focal_px, block_px)
    up_x, up_y, up_z = camera.axes[:, 2].tolist()
    rise = (up_x * x + (up_y * y + up_z)) / lengths
    shade = (SHADES + 0.5 + np.copysign(SHADES * np.sqrt(np.abs(rise)), rise)).astype(np.intp)
    land = packed(_land(air, camera.position[2] / -RISES[:SHADES]))
    rows = np.concatenate([land, _sky(air)])[shade].repeat(block_px, axis=1)[:, :width]
    return np.asarray(rows.repeat(block_px, axis=0)[:height])


def distance(camera: Camera) -> Patches:
    """They are drawn near enough that no more haze comes between."""
    air, eye = camera.palette, camera.position
    corners, colours = _hills(air)
    clarity = max(1 - eye[2] / HILLS_SINK_BY_M, 0)
    hills = Patches(corners * (1, 1, clarity), air.haze + (colours - air.haze) * clarity)
    return joined(hills, _horizon(camera, clarity)).moved(eye)


def sun(camera: Camera) -> list[Polygon]:
    centre = camera.position + NEAR_M * SUN
    if not camera.sees(centre, 0.1 * NEAR_M):
        return []
    seen = camera.sight_points(np.tile(centre, (4, 1)), 0.1 * NEAR_M, 2 * NEAR_M)
    discs = NEAR_M * np.outer((0.085, 0.055, 0.034, 0.022), circle(40))[seen.which]
    glare = np.tile((255, 250, 225), (len(discs), 1))
    return standing(seen, discs, glare, np.array((18, 30, 70, 255))[seen.which]).polygons


@lru_cache(maxsize=1)
def _rays(
    size: tuple[int, int], sight: complex, focal_px: float, block_px: int
) -> tuple[Array, ...]:
    """Through each block, to a plane 1 ahead: how far right, how far down, and how long."""
    x = (np.arange(0, size[0], block_px, dtype="f") - sight.real) / focal_px
    y = (np.arange(0, size[1], block_px, dtype="f")[:, np.newaxis] - sight.imag) / focal_px
    return x, y, np.sqrt(x * x + (y * y + 1))


@cache
def _sky(air: Palette) -> Array:
    depth = 1 - np.exp(-3.4 * RISES[SHADES:] ** 0.8)
    return packed(air.haze + np.subtract(air.zenith, air.haze) * depth[:, np.newaxis])


def _land(air: Palette, distances_m: Array) -> Array:
    """Near by, it shows only between the fields, as their hedges."""
    nearness = np.maximum(1 - distances_m / HEDGES_SHOW_WITHIN_M, 0)[:, np.newaxis] ** 0.7
    return air.hazed(air.land + (air.hedge - air.land) * nearness, distances_m)


def _horizon(camera: Camera, clarity: float) -> Patches:
    """Just under it, the colour changes too fast for the backdrop's blocks."""
    air, (north, east, _) = camera.palette, camera.axes[2].tolist()
    ahead, dips = (
        cmath.rect(NEAR_M, math.atan2(east, north)),
        HORIZON_BANDS * camera.size[0] / camera.focal_px,
    )
    left, right = ((end.real, end.imag) for end in (ahead * (1 - 4j), ahead * (1 + 4j)))
    corners = [
        [(*left, top), (*right, top), (*right, bottom), (*left, bottom)]
        for top, bottom in pairwise((-NEAR_M * dips).tolist())
    ]
    distances_m = 2 * camera.position[2] / (dips[:-1] + dips[1:])
    under_hills = clarity * (1 - np.exp(distances_m / -air.visibility_m)) ** 2 * (0.28, 0.11)
    tint = np.outer(under_hills, np.subtract(air.hills, air.haze))
    return Patches(np.array(corners), _land(air, distances_m) + tint)


@cache
def _hills(air: Palette) -> Patches:
    """Two ranges around the eye, with a gap to the north. Each peak has a lit side and a dark."""
    ranges = []
    for seed, (peaks, tallest, clarity) in enumerate(((26, 0.058, 0.34), (22, 0.026, 0.5))):
        index = np.arange(peaks)
        bearings = 2 * np.pi * (index + noise(index, seed, 1)) / peaks
        swell = 0.3 + 0.7 * np.abs(np.sin(1.5 * bearings + 0.1)) ** 1.5
        heights = tallest * swell * (0.45 + 0.55 * noise(index, seed, 2))
        half_widths = 2 * np.pi / peaks * (0.55 + 0.4 * noise(index, seed, 3))
        shoulders, spur = 0.35 + 0.3 * noise(index, seed, 4), noise(index, seed, 5) - 0.5
        for side, light in ((-1, 0.72), (1, 1.0)):
            across = np.stack([0 * spur, side * shoulders * 0.7, side + 0 * spur, spur * 0.7], 1)
            around = bearings[:, None] + across * half_widths[:, None]
            up = heights[:, None] * np.stack([1 + 0 * spur, 1.1 - shoulders, 0 * spur, 0 * spur], 1)
            corners = NEAR_M * np.stack([np.cos(around), np.sin(around), up], axis=2)
            tint = air.haze + np.subtract(air.hills, air.haze) * clarity * light
            ranges.append(patches(corners, tint))
    return joined(*ranges)
