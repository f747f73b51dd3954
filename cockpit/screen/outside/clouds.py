"""Fair-weather clouds. Each is a flat shape in three tones, which faces the eye."""

from functools import cache, lru_cache

import numpy as np

from cockpit.screen.outside.camera import Camera, standing
from cockpit.screen.outside.patches import Array, cells_around, noise
from cockpit.screen.paint.canvas import Polygon

BASE_M = 1250
CELL_M, CELLS_EACH_WAY = 3400, 5
REACH_M = CELL_M * (CELLS_EACH_WAY - 0.3)
KINDS = 12
TOP_POINTS, BOTTOM_POINTS = 42, 7
MELTS_WITHIN = 2.6  # of its own half-width, and is gone one nearer
# Of each tone, from dark to light: how shaded it is, and how far down it comes.
SHADES = np.c_[[0.36, 0.14, 0]]
DIPS_FROM_BELOW, DIPS_FROM_ABOVE = np.c_[[1, 0.1, -0.5]], np.c_[[1, 0.85, 0.3]]


def clouds(camera: Camera) -> list[Polygon]:
    air = camera.palette
    row, column = (camera.position[:2] // CELL_M).astype(int).tolist()
    centres, radii_m, kinds = _clouds_around(row, column, air.cloud_cover)
    seen = camera.sight_points(centres, 1.2 * radii_m, REACH_M)
    opacity = np.minimum(
        seen.distances_m / radii_m[seen.which] - (MELTS_WITHIN - 1),
        (REACH_M - seen.distances_m) * (2 / CELL_M),
    ).clip(0, 1)
    order = np.argsort(-seen.distances_m)
    order = order[opacity[order] > 0]
    seen, opacity = seen.only(order), opacity[order]

    # From the side its base is a line, and from above or below a disc.
    rise = ((centres[seen.which, 2] - camera.position[2]) / seen.distances_m)[:, None, None]
    across, puffs, rounding, base = _shapes()[:, kinds[seen.which]]
    dips = np.where(rise > 0, DIPS_FROM_BELOW, DIPS_FROM_ABOVE)
    up = puffs * np.sqrt(1 - 0.8 * rise**2) + (0.06 + 0.6 * np.abs(rise)) * (rounding - dips * base)
    shapes = (across - 1j * up) * radii_m[seen.which, None, None]

    tones = air.cloud + (np.add(air.haze, air.zenith) / 2 - air.cloud) * SHADES
    each, tone = np.divmod(np.arange(3 * len(order)), 3)
    seen = seen.only(each)
    colours = camera.hazed(tones[tone], seen.distances_m / 2)
    outlines = shapes.reshape(len(each), TOP_POINTS + BOTTOM_POINTS)
    return standing(seen, outlines, colours, 255 * opacity[each] ** (tone + 1)).polygons


@lru_cache(maxsize=2)
def _clouds_around(row: int, column: int, cover: float) -> tuple[Array, Array, Array]:
    rows, columns = cells_around(row, column, CELLS_EACH_WAY)
    has_cloud = noise(rows, columns, 20) < cover
    north, east, up, size, kind = noise(rows[has_cloud], columns[has_cloud], np.c_[21:26])
    where = [(rows[has_cloud] + north) * CELL_M, (columns[has_cloud] + east) * CELL_M]
    return np.stack([*where, BASE_M + 250 * up], 1), 380 + 620 * size**2, (KINDS * kind).astype(int)


@cache
def _shapes() -> Array:
    """[part, kind, tone, point], 2 wide. The top is a row of puffs, and the bottom is the base."""
    x = (np.linspace(-1, 1, TOP_POINTS) - np.cos(np.linspace(0, np.pi, TOP_POINTS)) / 2) / 1.5
    under = np.linspace(0, np.pi, BOTTOM_POINTS + 2)[1:-1]
    top, bottom = (0, BOTTOM_POINTS), (TOP_POINTS, 0)  # what pads each out to a whole outline
    across = np.concatenate([x, np.cos(under)])
    rounding, base = np.pad(0.8 * np.sqrt(np.abs(1 - x**2)), top), np.pad(np.sin(under), bottom)
    kinds = []
    for kind in range(KINDS):
        jitter, size, height = noise(np.arange(6), kind, np.c_[30:33])
        middles = np.linspace(-0.8, 0.8, 6) + 0.14 * (jitter - 0.5) * [0, 1, 1, 1, 1, 0]
        bulk = 1 - np.abs(middles) / 0.8
        radii, lifts = 0.2 + 0.2 * bulk * size, 0.42 * bulk * (0.3 + 0.7 * height)
        spans = radii[:, None] ** 2 - (x - middles[:, None]) ** 2
        puffs = np.pad(np.where(spans > 0, lifts[:, None] + np.sqrt(np.abs(spans)), 0).max(0), top)
        dark, light = [across, puffs, rounding, base], [0.9 * across - 0.05, 0.96 * puffs]
        kinds.append([dark, dark, [*light, rounding, base]])
    return np.array(kinds).transpose(2, 0, 1, 3)
