"""The air thins in a straight line from the ground to the top of the atmosphere."""

from flight.corncob.arithmetic import trunc
from flight.corncob.state import Flight
from flight.settings import World


def density_at(world: World, height_cm: int) -> int:
    air_above = max(world.atmosphere_height - max(height_cm >> 8, 0), 0)
    return world.sea_level_density * air_above // world.atmosphere_height


def thinned(flight: Flight, value: int) -> int:
    """A value weakened by the thinness of the air here."""
    return trunc(value * flight.air.density, flight.settings.world.sea_level_density)
