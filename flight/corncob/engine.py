"""Engine and rocket. Both push straight ahead: there is no torque."""

from flight.corncob.arithmetic import near
from flight.corncob.geometry import sine_magnitude
from flight.corncob.inputs import FULL_THROTTLE, IDLE
from flight.corncob.settings import World
from flight.corncob.state import FULL_ROCKET, Engine, Flight, Rocket

TAXI_POWER = 40  # above this, the aircraft rolls
FULL_THRUST_AIRFLOW = 300  # faster than this, the same power gives less thrust

# Power follows an arc of a sine as the air thins: 93% at sea level, all of it at 2 km, then less.
SEA_LEVEL_PHASE = 12384
PHASE_TO_CEILING = 20383

ROCKET_POWER = 1350
DT_PER_CLOCK_TICK = 8  # the rocket recharges by the PC's 18.2 Hz clock


def is_idling(engine: Engine) -> bool:
    return engine.power_setting <= TAXI_POWER


def set_throttle(flight: Flight, throttle: int) -> None:
    engine = flight.engine
    if engine.throttle_limit:
        engine.power_setting = min(throttle, engine.throttle_limit)
        if not is_idling(engine):
            flight.gear.parked = False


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
        power = _burn(flight.rocket, dt)  # Slip: it replaces the engine instead of adding to it.
    else:
        coefficient = flight.settings.aircraft.engine_coefficient
        power = near((engine.power_setting - IDLE) * coefficient, FULL_THROTTLE)
    return 16 * near(power * engine.power_factor, max(flight.air.flow, FULL_THRUST_AIRFLOW))


def _burn(rocket: Rocket, dt: int) -> int:
    rocket.reserve -= dt
    if rocket.reserve >= 0:
        return ROCKET_POWER + dt
    rocket.reserve, rocket.burning = 0, False
    return ROCKET_POWER


def recharge_or_ignite(rocket: Rocket, button: bool, dt: int) -> None:
    """The rocket lights only when a recharge would overfill it, and then cannot be stopped."""
    ticks, rocket.clock_phase = divmod(rocket.clock_phase + dt, DT_PER_CLOCK_TICK)
    if rocket.reserve + ticks <= FULL_ROCKET:
        rocket.reserve += ticks
    elif button:
        rocket.burning = True
