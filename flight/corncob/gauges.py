"""The gauges that lag behind what they measure, and the pilot's tolerance of g."""

from flight.corncob.arithmetic import cap, near, trunc, whole
from flight.corncob.inputs import FULL_THROTTLE
from flight.corncob.state import Flight, Gauges, Systems

FULL_SCALE = 32768
POWER_LAG_PASSES = 40
TEMPERATURE_LAG_PASSES = 180

LOAD_LAG_DT = 1000
GREY_OUT_LOAD = 60  # one g on Earth is 24
HEAVIEST_LOAD = 100
CLEAR_VISION = 255

LOW_ALTITUDE_ON_CM = 4500
LOW_ALTITUDE_OFF_CM = 5000


def follow_power(systems: Systems) -> None:
    gauges, lag_steps = systems.gauges, POWER_LAG_PASSES * systems.edition.steps_per_pass
    gauges.engine_power += trunc(steady_power(systems) - gauges.engine_power, lag_steps)


def follow_temperature(systems: Systems) -> None:
    """It follows the throttle alone: the engine never overheats."""
    gauges, lag_steps = systems.gauges, TEMPERATURE_LAG_PASSES * systems.edition.steps_per_pass
    gauges.temperature += trunc(steady_temperature(systems) - gauges.temperature, lag_steps)


def steady_power(systems: Systems) -> int:
    return whole(steady_temperature(systems) * systems.engine.power_factor)


def steady_temperature(systems: Systems) -> int:
    return FULL_SCALE * systems.edition.fineness * systems.engine.power_setting // FULL_THROTTLE


def warm_up(systems: Systems) -> None:
    """As if the throttle had stood where it is for a long time."""
    systems.gauges.engine_power = steady_power(systems)
    systems.gauges.temperature = steady_temperature(systems)


def follow_load(flight: Flight, dt: int) -> None:
    """A load that lasts dims the pilot's sight."""
    gauges, lag_steps = flight.gauges, LOAD_LAG_DT // dt * flight.edition.steps_per_pass
    change = near(flight.force[2] - gauges.average_load, lag_steps)
    gauges.average_load = cap(gauges.average_load + change, HEAVIEST_LOAD)
    excess = max(abs(whole(gauges.average_load)) - GREY_OUT_LOAD, 0)
    gauges.vision = CLEAR_VISION - CLEAR_VISION * excess // (HEAVIEST_LOAD - GREY_OUT_LOAD + 1)


def warn_of_ground(gauges: Gauges, z: float, on_ground: bool) -> None:
    threshold_cm = LOW_ALTITUDE_OFF_CM if gauges.low_altitude else LOW_ALTITUDE_ON_CM
    gauges.low_altitude = z < threshold_cm and not on_ground
