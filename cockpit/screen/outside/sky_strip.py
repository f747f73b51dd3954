"""The airstrip in the sky: a runway, on a ridge of rock that nothing holds up."""

from functools import cache

import numpy as np

from cockpit.screen.outside import runway
from cockpit.screen.outside.camera import Camera, far_to_near
from cockpit.screen.outside.patches import Solid, loft, noise
from cockpit.screen.paint.canvas import Polygon
from flight import airfield

MIDDLE = np.array(
    (airfield.SKY_STRIP_NORTH_M, airfield.SKY_STRIP_EAST_M, airfield.SKY_STRIP_HEIGHT_M), float
)
ROCK = np.array((156, 132, 108))
LENGTHS = 16


def sky_strip(camera: Camera) -> list[Polygon]:
    if not camera.sees(MIDDLE, airfield.RUNWAY_LENGTH_M / 2 + 50):
        return []
    rock = far_to_near(camera.project(_rock().seen_from(camera.position, camera.focal_px)))
    if camera.position[2] <= MIDDLE[2]:
        return rock
    surface = camera.project(runway.runway().moved(MIDDLE), runway.THINNEST_PX)
    return rock + surface.polygons + runway.lights(camera, MIDDLE)


@cache
def _rock() -> Solid:
    """Its crags stay within the block that the model takes for solid."""
    half_m, depth_m = airfield.RUNWAY_WIDTH_M / 2, airfield.SKY_STRIP_DEPTH_M
    rings = []
    for index, north in enumerate(np.linspace(-0.5, 0.5, LENGTHS + 1) * airfield.RUNWAY_LENGTH_M):
        left, right, keel = noise(index, 0, (1, 2, 3))
        section = [
            (-1, 0),
            (-0.7 - 0.3 * left, -0.2 - 0.3 * right),
            (keel - 0.5, -1 if index % 2 else -0.45 - 0.3 * keel),
            (0.7 + 0.3 * right, -0.2 - 0.3 * left),
            (1, 0),
        ]
        rings.append([(north, half_m * east, depth_m * up) for east, up in section])
    paints = [np.outer(0.8 + 0.3 * noise(index, range(5), 4), ROCK) for index in range(LENGTHS)]
    return loft(rings, paints, ends=ROCK).placed(MIDDLE)
