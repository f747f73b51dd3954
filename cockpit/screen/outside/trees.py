"""Trees, or whatever stands for them in another world."""

from typing import NamedTuple

import numpy as np

from cockpit.screen.outside.camera import Camera, Seen, standing
from cockpit.screen.outside.patches import SUN, Array, circle

REACH_M = 2500
TALLEST_M = 38
DETAILED_PX = 13
SHADOW = (10, 24, 30)

# Each stands on the origin, and is about 1 high.
SHAPES = {
    "round": 0.5 * circle(9) * (1, 1.05, 0.95, 1.12, 1.1, 1.1, 1.15, 0.98, 1.05) - 0.45j,
    "conifer": np.array(
        [0.34, 0.13 - 0.5j, 0.22 - 0.48j, -1.25j, -0.22 - 0.48j, -0.13 - 0.5j, -0.34]
    ),
    "parasol": np.array(
        [0.05, 0.04 - 0.6j, 0.6 - 0.66j, 0.3 - 1j, -0.3 - 1j, -0.6 - 0.66j, -0.04 - 0.6j, -0.05]
    ),
    "boulder": np.array([0.6, 0.5 - 0.25j, 0.2 - 0.5j, -0.15 - 0.44j, -0.45 - 0.22j, -0.55]),
}
SHADOW_SHAPE = 0.6 * circle(7)


class Trees(NamedTuple):
    feet: Array
    heights_m: Array
    colours: Array


def trees(camera: Camera, wood: Trees) -> list[Seen]:
    """Shadows, crowns, and their sunny sides. The furthest grow as they come nearer."""
    shape = SHAPES[camera.palette.tree_shape]
    seen = camera.sight_points(wood.feet, 2 * TALLEST_M, REACH_M)
    growth = np.minimum(5 - 5 / REACH_M * seen.distances_m, 1)
    heights_m = (wood.heights_m[seen.which] * growth)[:, np.newaxis]
    detail = (heights_m[:, 0] * np.abs(seen.ups) / DETAILED_PX - 1).clip(0, 1)
    colours = camera.hazed(wood.colours[seen.which], seen.distances_m)
    crowns = standing(seen, heights_m * shape, colours * (0.9 - 0.14 * detail)[:, np.newaxis])

    near = np.flatnonzero(detail)
    if not near.size:
        return [crowns]
    seen, heights_m, detail = seen.only(near), heights_m[near], detail[near]
    sunwards = 0.13 * float(SUN @ camera.axes[0])
    lit = heights_m * (0.72 * shape - 0.23j * -shape.imag.min() + sunwards)
    flatness = (camera.position[2] / seen.distances_m)[:, np.newaxis]
    cast = heights_m * (SHADOW_SHAPE.real - 3 * sunwards + 1j * flatness * SHADOW_SHAPE.imag)
    shadows = standing(seen, cast, np.broadcast_to(SHADOW, (len(near), 3)), 70 * detail)
    return [shadows, crowns, standing(seen, lit, 1.08 * colours[near], 255 * detail)]
