"""The game's own panel, for a builder who wants an exact copy of it.

Needle angles have 65536 to a turn, clockwise from twelve o'clock.
"""

from typing import NamedTuple

from flight.corncob.arithmetic import whole, wrap16
from flight.corncob.damage import EJECT_HITS
from flight.corncob.geometry import HALF_TURN, QUARTER_TURN, TURN, direction
from flight.corncob.state import WHEEL_DROP_CM, Flight
from flight.limits import clamp, limit

AIRSPEED_PER_TURN = 19648  # 500 mph
ALTITUDE_CM_PER_TURN = 3050  # 100 ft
CLIMB_PER_TURN = 2414
FASTEST_SINK, FASTEST_CLIMB = -804, 803
CLIMB_START = 27306
POWER_START = -27367
TEMPERATURE_START = -5400
BALL_STOP = 5400

FIRST_HEIGHT_LAMP_CM = 300_000
SECOND_HEIGHT_LAMP_CM = 600_000


class Panel1992(NamedTuple):
    """Its other lamps are among the `Readings`."""

    airspeed: int
    altitude: tuple[int, int, int]  # the hands for 100, 1,000 and 10,000 ft to a turn
    climb: int
    engine_power: int
    temperature: int
    compass: int
    bank: int
    pitch: int
    ball_right: int
    ball_down: int
    above_10000_ft: bool
    above_20000_ft: bool
    eject: bool


def read_panel(flight: Flight) -> Panel1992:
    motion, fineness = flight.motion, flight.edition.fineness
    heading, pitch, roll = map(whole, motion.in_full()[3])
    forward, left, up = motion.body_velocity
    height = TURN * max(motion.lagged_z - WHEEL_DROP_CM, 0) // ALTITUDE_CM_PER_TURN
    is_inverted = wrap16(roll + QUARTER_TURN) < 0
    return Panel1992(
        airspeed=airspeed_needle(forward, flight.settings.aircraft.speed_factor),
        altitude=(height % TURN, height // 10 % TURN, height // 100 % TURN),
        climb=climb_needle(motion.velocity[2]),
        engine_power=(POWER_START + 4 * (flight.gauges.engine_power // fineness // 3)) % TURN,
        temperature=(TEMPERATURE_START + flight.gauges.temperature // fineness // 3) % TURN,
        compass=-heading % TURN,
        bank=roll % TURN,
        pitch=(HALF_TURN + pitch if is_inverted else -pitch) % TURN,
        ball_right=limit(direction(forward, left), BALL_STOP),
        ball_down=limit(-direction(forward, up), BALL_STOP),
        above_10000_ft=motion.lagged_z >= FIRST_HEIGHT_LAMP_CM,
        above_20000_ft=motion.lagged_z >= SECOND_HEIGHT_LAMP_CM,
        eject=flight.damage.total_hits >= EJECT_HITS,
    )


def airspeed_needle(forward_speed: int, speed_factor: int) -> int:
    speed = forward_speed % 65536 * speed_factor  # Slip: unsigned, so rolling back reads 168 mph.
    return TURN * (speed % AIRSPEED_PER_TURN) // AIRSPEED_PER_TURN


def climb_needle(vz: int) -> int:
    above_stop = clamp(vz, FASTEST_SINK, FASTEST_CLIMB) - FASTEST_SINK
    return (CLIMB_START + TURN * above_stop // CLIMB_PER_TURN) % TURN
