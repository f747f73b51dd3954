"""The ground: flat grass, a runway with its middle at the origin, and an airstrip in the sky.

Both runways point north and are the same size.
"""

from typing import NamedTuple

RUNWAY_LENGTH_M = 3000
RUNWAY_WIDTH_M = 90
THRESHOLD_NORTH_M = -RUNWAY_LENGTH_M // 2
START_NORTH_M = THRESHOLD_NORTH_M + 20
AIM_NORTH_M = THRESHOLD_NORTH_M + 250
GLIDE_SLOPE_DEG = 3.5
GRASS_STRIP_EAST_M = 200  # it is mown and marked, but is grass like any other

SKY_STRIP_NORTH_M = 9000
SKY_STRIP_EAST_M = 2500
SKY_STRIP_HEIGHT_M = 610
SKY_STRIP_DEPTH_M = 80  # of the rock that it lies on

# Where an aircraft of each kind waits to be boarded: north and east, facing north.
STANDS_M = {"standard": (-1380, -110), "spare": (-1290, -110), "experimental": (-1200, -110)}


class Surface(NamedTuple):
    is_runway: bool = True
    height_cm: int = 0


RUNWAY = Surface()
GRASS = Surface(is_runway=False)
SKY_STRIP = Surface(height_cm=100 * SKY_STRIP_HEIGHT_M)


def surface_below(north_cm: float, east_cm: float, height_cm: float) -> Surface:
    if _is_on_tile(north_cm, east_cm):
        return RUNWAY
    is_over_strip = height_cm >= SKY_STRIP.height_cm and _is_on_tile(
        north_cm - 100 * SKY_STRIP_NORTH_M, east_cm - 100 * SKY_STRIP_EAST_M
    )
    return SKY_STRIP if is_over_strip else GRASS


def _is_on_tile(north_cm: float, east_cm: float) -> bool:
    return abs(east_cm) <= 50 * RUNWAY_WIDTH_M and abs(north_cm) <= 50 * RUNWAY_LENGTH_M
