"""All that never comes nearer: the sky, the sun, the hills, and land too far off to have fields."""

import math
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cockpit.screen.outside.camera import Camera, standing
from cockpit.screen.outside.farmland import HEDGES_SHOW_WITHIN_M
from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import SUN, Array, Patches, circle, joined, noise, patches
from cockpit.screen.paint.canvas import Polygon, packed

NEAR_M = 100  # what is endlessly far is drawn this near, so that no haze is added to it
HILLS_SINK_BY_M = 5000  # of height: from there, the horizon is haze alone
FOOT_DIP = 0.003  # so that the hills overlap the land
LEAST_TILT = 1 / 400
SHADES = 128  # of the sky, and of the land

# The sines of the angles above the horizon that have a shade. They crowd where it changes fastest.
RISES = np.linspace(-1, 1, 2 * SHADES) * np.abs(np.linspace(-1, 1, 2 * SHADES))


def backdrop(camera: Camera) -> Array:
    """The canvas's pixels, row by row.

    The colour depends only on the distance from the horizon. So every row is a piece of one long
    strip, which crosses the horizon at the slant that the rows do.
    """
    (width, height), sight, focal_px = camera.size, camera.sight, camera.focal_px
    up_x, up_y, up_z = camera.axes[:, 2].tolist()
    lean = math.hypot(up_x, up_y) + 1e-9
    per_column = math.copysign(max(abs(up_x) / lean, LEAST_TILT), up_x)
    # Where each row starts: above the sight, and then along the strip.
    starts_px = (np.arange(height) - sight.imag) * (up_y / lean) - sight.real * per_column
    starts = np.round(starts_px / per_column).astype(int)
    first, last = int(starts.min()), int(starts.max()) + width

    steps = np.linspace(first, last, round((last - first) * abs(per_column)) + 2).round()
    above_px = (steps[:-1] + steps[1:]) * (per_column / 2)
    rises = (lean * above_px + up_z * focal_px) / np.hypot(above_px, focal_px)
    shades = np.concatenate([_land(camera), _sky(camera.palette)])
    colours = np.stack([np.interp(rises, RISES, channel) for channel in shades.T], axis=1)
    strip = packed(colours).repeat(np.diff(steps).astype(int))
    return np.asarray(sliding_window_view(strip, width)[starts - first])


def hills(camera: Camera) -> Patches:
    air, height = camera.palette, _hill_height(camera)
    corners, colours = _hills(air)
    lowered = Patches(corners * (1, 1, height), air.haze + (colours - air.haze) * height)
    return lowered.moved(camera.position)


def sun(camera: Camera) -> list[Polygon]:
    centre = camera.position + NEAR_M * SUN
    if not camera.sees(centre, 0.1 * NEAR_M):
        return []
    seen = camera.sight_points(np.tile(centre, (4, 1)), 0.1 * NEAR_M, 2 * NEAR_M)
    discs = NEAR_M * np.outer((0.085, 0.055, 0.034, 0.022), circle(40))[seen.which]
    glare = np.tile((255, 250, 225), (len(discs), 1))
    return standing(seen, discs, glare, np.array((18, 30, 70, 255))[seen.which]).polygons


@cache
def _sky(air: Palette) -> Array:
    depth = 1 - np.exp(-3.4 * RISES[SHADES:] ** 0.8)
    return np.asarray(air.haze + np.outer(depth, np.subtract(air.zenith, air.haze)))


def _land(camera: Camera) -> Array:
    """Near by, it shows only between the fields, as their hedges. Far off, it joins the hills."""
    air, dips = camera.palette, -RISES[:SHADES]
    distances_m = camera.position[2] / dips
    nearness = np.maximum(1 - distances_m / HEDGES_SHOW_WITHIN_M, 0) ** 0.7
    land = camera.hazed(air.land + np.outer(nearness, air.hedge - air.land), distances_m)
    foothills = (1 - np.exp(distances_m / -camera.visibility_m)) ** 2 * np.exp(-70 * dips)
    tint = 0.32 * _hill_height(camera) * np.subtract(air.hills, air.haze)
    return np.asarray(land + np.outer(foothills, tint))


def _hill_height(camera: Camera) -> float:
    return max(1 - float(camera.position[2]) / HILLS_SINK_BY_M, 0)


@cache
def _hills(air: Palette) -> Patches:
    """Two ranges around the eye, with a gap to the north. Each peak has a lit side and a dark."""
    ranges = []
    for seed, (peaks, tallest, clarity) in enumerate(((26, 0.062, 0.34), (22, 0.032, 0.46))):
        index = np.arange(peaks)
        bearings = 2 * np.pi * (index + noise(index, seed, 1)) / peaks
        swell = 0.3 + 0.7 * np.abs(np.sin(1.5 * bearings + 0.1)) ** 1.5
        heights = tallest * swell * (0.45 + 0.55 * noise(index, seed, 2))
        half_widths = 2 * np.pi / peaks * (0.55 + 0.4 * noise(index, seed, 3))
        shoulders, spur = 0.35 + 0.3 * noise(index, seed, 4), noise(index, seed, 5) - 0.5
        for side, light in ((-1, 0.72), (1, 1.0)):
            # Its peak, a shoulder, its foot, and the foot of the spur that parts its two sides.
            across = np.column_stack(
                np.broadcast_arrays(0, 0.7 * side * shoulders, side, 0.7 * spur)
            )
            up = np.column_stack(np.broadcast_arrays(1, 1.1 - shoulders, 0, 0)) * heights[:, None]
            around = bearings[:, None] + across * half_widths[:, None]
            corners = NEAR_M * np.stack([np.cos(around), np.sin(around), up - FOOT_DIP], axis=2)
            tint = air.haze + np.subtract(air.hills, air.haze) * clarity * light
            ranges.append(patches(corners, tint))
    return joined(*ranges)
