"""Where a flight can begin."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

from flight import airfield
from flight.fields import Bounded, Bounds
from flight.units import M_PER_FT

RELOCATION_HEIGHT_FT = 1000
FARTHEST_M = Bounds(-100_000, 100_000)


@dataclass(frozen=True)
class Start(Bounded):
    """With no altitude the aircraft is parked. With one, it is trimmed for steady flight."""

    name: str = "air"
    north_m: Annotated[float, FARTHEST_M] = 0
    east_m: Annotated[float, FARTHEST_M] = 0
    heading_deg: Annotated[float, Bounds(0, 360)] = 0
    altitude_ft: Annotated[float | None, Bounds(10, 50_000)] = None
    airspeed_mph: Annotated[float | None, Bounds(20, 2000)] = None  # by default, what suits
    is_approach: bool = False  # flaps down, and sinking along the glide slope

    @property
    def surface(self) -> airfield.Surface:
        """The highest one at this spot."""
        return airfield.surface_below(100 * self.north_m, 100 * self.east_m, math.inf)

    @property
    def aloft(self) -> Start:
        """Where relocation leads: the start itself or, if that is on the ground, above it."""
        above_ft = self.surface.height_cm / 100 / M_PER_FT + RELOCATION_HEIGHT_FT
        return replace(self, altitude_ft=self.altitude_ft or above_ft)


STARTS = {
    start.name: start
    for start in (
        Start("runway", airfield.START_NORTH_M),
        Start("air", airfield.THRESHOLD_NORTH_M - 3000, altitude_ft=3000),
        Start("approach", airfield.AIM_NORTH_M - 3000, altitude_ft=600, is_approach=True),
        Start(
            "sky-strip",
            airfield.SKY_STRIP_NORTH_M + airfield.START_NORTH_M,
            airfield.SKY_STRIP_EAST_M,
        ),
        Start("grass", airfield.START_NORTH_M, airfield.GRASS_STRIP_EAST_M),
    )
}
