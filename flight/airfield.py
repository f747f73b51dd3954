"""The ground: flat grass, with one runway that points north and has its middle at the origin."""

RUNWAY_LENGTH_M = 3000
RUNWAY_WIDTH_M = 90
THRESHOLD_NORTH_M = -RUNWAY_LENGTH_M // 2
START_NORTH_M = THRESHOLD_NORTH_M + 20


def is_runway(north_m: float, east_m: float) -> bool:
    return abs(north_m) <= RUNWAY_LENGTH_M / 2 and abs(east_m) <= RUNWAY_WIDTH_M / 2
