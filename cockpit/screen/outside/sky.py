"""All that never comes nearer: the sky, the sun, the hills, and land too far off to have fields."""

from functools import cache

import numpy as np

from cockpit.screen.outside.camera import Camera
from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import SUN, Array, Patches, circle, joined, noise, patches
from cockpit.screen.paint.canvas import Polygon, packed

BLOCKS_ACROSS = 256  # the backdrop is smooth, so it is worked out for blocks of pixels
HEDGES_SHOW_WITHIN_M = 2500
FAR_M = 100_000
HILLS_SINK_BY_M = 5000  # of height: from there, the horizon is haze alone
HORIZON_BANDS_PX = np.array((0.01, 1.5, 4, 8, 14))

# The backdrop's colour depends on a ray's rise alone, and changes fastest near the horizon.
RISES = np.linspace(-1, 1, 1025) * np.abs(np.linspace(-1, 1, 1025))


def backdrop(camera: Camera) -> Array:
    """The canvas's pixels, row by row."""
    (width, height), air = camera.size, camera.palette
    block_px = -(-width // BLOCKS_ACROSS)
    x = (np.arange(0, width, block_px, dtype="f") - camera.sight.real) / camera.focal_px
    y = (np.arange(0, height, block_px, dtype="f")[:, None] - camera.sight.imag) / camera.focal_px
    up_x, up_y, up_z = camera.axes[:, 2].tolist()
    rise = (up_x * x + (up_y * y + up_z)) / np.sqrt(x * x + (y * y + 1))
    shade = (512.5 + np.copysign(512 * np.sqrt(np.abs(rise)), rise)).astype(np.intp)

    colours = np.concatenate([_land(air, camera.position[2] / -RISES[:512]), _sky(air)])
    rows = packed(np.insert(colours, 3, 255, axis=1))[shade].repeat(block_px, axis=1)[:, :width]
    return np.asarray(rows.repeat(block_px, axis=0)[:height])


def distance(camera: Camera) -> list[Polygon]:
    air, eye = camera.palette, camera.position
    hills = _hills(air)
    clarity = max(1 - eye[2] / HILLS_SINK_BY_M, 0)
    hills = Patches(
        hills.corners * (1, 1, clarity), air.haze + (hills.colours - air.haze) * clarity
    )
    far = joined(hills.moved(eye), _horizon(camera, clarity))
    return _sun(camera) + camera.project(far, is_hazed=False).polygons


@cache
def _sky(air: Palette) -> Array:
    depth = 1 - np.exp(-3.4 * RISES[512:] ** 0.8)
    return np.asarray(air.haze + np.subtract(air.zenith, air.haze) * depth[:, np.newaxis])


def _land(air: Palette, distances_m: Array) -> Array:
    """Near by, it shows only between the fields, as their hedges."""
    nearness = np.exp(-distances_m / HEDGES_SHOW_WITHIN_M)[:, np.newaxis]
    return air.hazed(air.land + (air.hedge - air.land) * nearness, distances_m)


def _horizon(camera: Camera, clarity: float) -> Patches:
    """Just under it, the colour changes too fast for the backdrop's blocks."""
    north, east, _ = camera.axes[2]
    heading = np.exp(1j * np.arctan2(east, north))
    eye, dips = camera.position, HORIZON_BANDS_PX * camera.size[0] / 1280 / camera.focal_px
    left, right = (FAR_M * heading * side for side in (1 - 4j, 1 + 4j))
    edges = [[(end.real, end.imag, -FAR_M * dip) for dip in dips] for end in (left, right)]
    lefts, rights = np.array(edges) + eye
    corners = np.stack([lefts[:-1], rights[:-1], rights[1:], lefts[1:]], axis=1)
    air, distances_m = camera.palette, 2 * eye[2] / (dips[:-1] + dips[1:])
    land, under_hills = _land(air, distances_m), (1 - np.exp(-distances_m / air.visibility_m)) ** 2
    tint = np.subtract(air.hills, air.haze) * clarity * np.outer(under_hills, 0.3)
    return Patches(corners, land + tint * [[1], [0.75], [0.45], [0.15]])


def _sun(camera: Camera) -> list[Polygon]:
    centres = np.tile(camera.position + FAR_M * SUN, (4, 1))
    if not camera.sees(centres, 0.1 * FAR_M)[0]:
        return []
    discs = FAR_M * np.outer((0.085, 0.055, 0.034, 0.022), circle(40))
    glare = [(255, 250, 225, opacity) for opacity in (18, 30, 70, 255)]
    return camera.project(patches(camera.facing(centres, discs), glare), is_hazed=False).polygons


@cache
def _hills(air: Palette) -> Patches:
    """Two ranges around the eye, with a gap to the north. Each peak has a lit side and a dark."""
    ranges = []
    for seed, (peaks, tallest, clarity) in enumerate(((34, 0.055, 0.34), (46, 0.026, 0.5))):
        index = np.arange(peaks)
        bearings = 2 * np.pi * (index + noise(index, seed, 1)) / peaks
        swell = 0.3 + 0.7 * np.abs(np.sin(1.5 * bearings + 0.1)) ** 1.5
        heights = tallest * swell * (0.45 + 0.55 * noise(index, seed, 2))
        half_widths = 2 * np.pi / peaks * (0.7 + 0.7 * noise(index, seed, 3))
        shoulders, spur = 0.35 + 0.3 * noise(index, seed, 4), noise(index, seed, 5) - 0.5
        for side, light in ((-1, 0.72), (1, 1.0)):
            across = np.stack([0 * spur, side * shoulders * 0.7, side + 0 * spur, spur * 0.7], 1)
            around = bearings[:, None] + across * half_widths[:, None]
            up = heights[:, None] * np.stack([1 + 0 * spur, 1.1 - shoulders, 0 * spur, 0 * spur], 1)
            corners = FAR_M * np.stack([np.cos(around), np.sin(around), up], axis=2)
            tint = air.haze + np.subtract(air.hills, air.haze) * clarity * light
            ranges.append(patches(corners, tint))
    return joined(*ranges)
