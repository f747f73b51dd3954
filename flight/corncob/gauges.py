"""The gauges that lag behind what they measure, and the pilot's tolerance of g."""

from flight.corncob.arithmetic import cap, near, trunc, whole
from flight.corncob.inputs import FULL_THROTTLE
from flight.corncob.state import Flight

FULL_SCALE = 32768
POWER_LAG_PASSES = 40
TEMPERATURE_LAG_PASSES = 180

LOAD_LAG_DT = 1000
GREY_OUT_LOAD = 60  # one g on Earth is 24
HEAVIEST_LOAD = 100
CLEAR_VISION = 255

LOW_ALTITUDE_ON_CM = 4500
LOW_ALTITUDE_OFF_CM = 5000


def follow_power(flight: Flight) -> None:
    power = whole(_throttle_level(flight) * flight.engine.power_factor)
    flight.gauges.engine_power += trunc(power - flight.gauges.engine_power, POWER_LAG_PASSES)


def follow_temperature(flight: Flight) -> None:
    """It follows the throttle alone: the engine never overheats."""
    difference = _throttle_level(flight) - flight.gauges.temperature
    flight.gauges.temperature += trunc(difference, TEMPERATURE_LAG_PASSES)


def _throttle_level(flight: Flight) -> int:
    return FULL_SCALE * flight.engine.power_setting // FULL_THROTTLE


def follow_load(flight: Flight, dt: int) -> None:
    """A load that lasts dims the pilot's sight."""
    gauges = flight.gauges
    change = near(flight.force.z - gauges.average_load, LOAD_LAG_DT // dt)
    gauges.average_load = cap(gauges.average_load + change, HEAVIEST_LOAD)
    excess = max(abs(whole(gauges.average_load)) - GREY_OUT_LOAD, 0)
    gauges.vision = CLEAR_VISION - CLEAR_VISION * excess // (HEAVIEST_LOAD - GREY_OUT_LOAD + 1)


def warn_of_ground(flight: Flight) -> None:
    gauges = flight.gauges
    threshold_cm = LOW_ALTITUDE_OFF_CM if gauges.low_altitude else LOW_ALTITUDE_ON_CM
    gauges.low_altitude = flight.motion.position.z < threshold_cm and not flight.gear.on_ground
