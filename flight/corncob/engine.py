"""The engine. It pushes straight ahead: there is no torque."""

from flight.corncob import rocket
from flight.corncob.arithmetic import near
from flight.corncob.geometry import sine_magnitude
from flight.corncob.inputs import FULL_THROTTLE, IDLE
from flight.corncob.state import Engine, Flight
from flight.settings import World

TAXI_POWER = 40  # above this, the aircraft rolls
FULL_THRUST_AIRFLOW = 300  # faster than this, the same power gives less thrust

# Power follows an arc of a sine as the air thins: 93% at sea level, all of it at 2 km, then less.
SEA_LEVEL_PHASE = 12384
PHASE_TO_CEILING = 20383


def is_idling(engine: Engine) -> bool:
    return engine.power_setting <= TAXI_POWER


def set_throttle(engine: Engine, throttle: int) -> None:
    if engine.throttle_limit:
        engine.power_setting = min(throttle, engine.throttle_limit)


def wreck(engine: Engine) -> None:
    engine.power_setting, engine.throttle_limit = IDLE, 0


def power_factor(world: World, density: int) -> int:
    """The share of full power that air of this density allows, 0..65535."""
    deficit = world.sea_level_density - density
    deficit_at_ceiling = 2 * world.sea_level_density // 3
    if deficit > deficit_at_ceiling:
        return 0
    if deficit < 0:
        return 65535
    return sine_magnitude(SEA_LEVEL_PHASE + PHASE_TO_CEILING * deficit // deficit_at_ceiling)


def thrust(flight: Flight, dt: int) -> int:
    engine = flight.engine
    engine.power_factor = power_factor(flight.settings.world, flight.air.density)
    if flight.rocket.burning:
        power = rocket.burn(flight.rocket, dt)  # Slip: it was meant to add to the engine.
    else:
        coefficient = flight.settings.aircraft.engine_coefficient
        power = near((engine.power_setting - IDLE) * coefficient, FULL_THROTTLE)
    return 16 * near(power * engine.power_factor, max(flight.air.flow, FULL_THRUST_AIRFLOW))
