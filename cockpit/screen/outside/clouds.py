"""Fair-weather clouds. Each is a few flat shapes that face the eye."""

from functools import cache, lru_cache

import numpy as np

from cockpit.screen.outside.camera import Camera
from cockpit.screen.outside.patches import Array, Patches, cells_around, noise
from cockpit.screen.paint.canvas import Polygon

BASE_M = 1250
CELL_M, CELLS_EACH_WAY = 3400, 6
KINDS = 12
POINTS = 56  # along a cloud's top
UNDERSIDE = np.exp(-1j * np.pi * np.arange(1, 12) / 12)
# Of each of its three tones, from dark to light: how far down it comes, and how shaded it is.
DIPS_FROM_BELOW, DIPS_FROM_ABOVE = np.c_[[1, 0.1, -0.5]], np.c_[[1, 0.85, 0.3]]
SHADES = np.c_[[0.36, 0.14, 0]]
MELTS_WITHIN = (1.0, 2.2)  # of its own half-width


def clouds(camera: Camera) -> list[Polygon]:
    air = camera.palette
    row, column = (camera.position[:2] // CELL_M).astype(int).tolist()
    centres, radii_m, kinds = _clouds_around(row, column, air.cloud_cover)
    distances_m = camera.distances_m(centres)
    near, far = MELTS_WITHIN
    opacity = np.clip((distances_m / radii_m - near) / (far - near), 0, 1)
    opacity *= np.clip(2.5 * (CELLS_EACH_WAY - 0.5 - distances_m / CELL_M), 0, 1)
    showing = np.flatnonzero(camera.sees(centres, 1.3 * radii_m) & (opacity > 0))
    showing = showing[np.argsort(-distances_m[showing])]
    centres, radii_m, distances_m = centres[showing], radii_m[showing], distances_m[showing]

    # From the side its base is a line, and from above or below a disc.
    rise = ((centres[:, 2] - camera.position[2]) / distances_m)[:, np.newaxis, np.newaxis]
    tops, depth = _tops()[kinds[showing]], 0.06 + 0.6 * np.abs(rise)
    spans = np.sqrt(np.maximum(1 - tops.real**2, 0))
    tops = tops.real + 1j * (tops.imag * np.sqrt(1 - 0.8 * rise**2) + 0.8 * depth * spans)
    dip = depth * np.where(rise > 0, DIPS_FROM_BELOW, DIPS_FROM_ABOVE)
    reach = np.abs(tops.real[..., :1])
    shapes = np.concatenate([tops, reach * UNDERSIDE.real + 1j * dip * UNDERSIDE.imag], axis=2)
    corners = camera.facing(
        centres.repeat(3, 0), (shapes * radii_m[:, None, None]).reshape(-1, POINTS + len(UNDERSIDE))
    )

    shade = np.add(air.haze, air.zenith) / 2
    tones = np.tile(air.cloud + (shade - air.cloud) * SHADES, (len(centres), 1))
    colours = np.column_stack([air.hazed(tones, distances_m.repeat(3) / 2), 0 * tones[:, 0]])
    colours[:, 3] = (255 * opacity[showing, None] ** [1, 2, 3]).ravel()
    return camera.project(Patches(corners, colours), is_hazed=False).polygons


@lru_cache(maxsize=2)
def _clouds_around(row: int, column: int, cover: float) -> tuple[Array, Array, Array]:
    rows, columns = cells_around(row, column, CELLS_EACH_WAY)
    has_cloud = noise(rows, columns, 20) < cover
    north, east, up, size, kind = noise(rows[has_cloud], columns[has_cloud], np.c_[21:26])
    where = [(rows[has_cloud] + north) * CELL_M, (columns[has_cloud] + east) * CELL_M]
    return np.stack([*where, BASE_M + 250 * up], 1), 380 + 620 * size**2, (KINDS * kind).astype(int)


@cache
def _tops() -> Array:
    """[kind, tone, point]: the skyline of a row of puffs, from left to right, 2 wide."""
    x = -np.cos(np.linspace(0, np.pi, POINTS))
    x = (x + np.linspace(-1, 1, POINTS)) / 2
    kinds = []
    for kind in range(KINDS):
        jitter, size, height = noise(np.arange(6), kind, np.c_[30:33])
        middles = np.linspace(-0.8, 0.8, 6) + 0.14 * (jitter - 0.5) * [0, 1, 1, 1, 1, 0]
        bulk = 1 - np.abs(middles) / 0.8
        radii, lifts = 0.2 + 0.2 * bulk * size, 0.42 * bulk * (0.3 + 0.7 * height)
        across = radii[:, None] ** 2 - (x - middles[:, None]) ** 2
        puffs = np.where(across > 0, lifts[:, None] + np.sqrt(np.abs(across)), 0)
        skyline = x + 1j * puffs.max(axis=0)
        kinds.append([skyline, skyline * 0.985, skyline * 0.9 + 0.045j - 0.05])
    return np.array(kinds)
