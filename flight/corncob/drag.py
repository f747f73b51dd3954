"""Drag grows with the square of speed, and jumps tenfold at a sort of sound barrier."""

from typing import NamedTuple

from flight.corncob.arithmetic import near, wrap16
from flight.corncob.state import Flight
from flight.limits import limit

BARRIER_AIRFLOW = 1390


class Divisors(NamedTuple):
    ordinary: int
    past_barrier: int


CLEAN = Divisors(13734, 1368)
FLAPS = Divisors(3433, 342)
SIDEWAYS = Divisors(13734, 136)  # Slip: the ordinary one was meant to be a tenth of CLEAN's too.


def forward(flight: Flight) -> int:
    return _drag(flight.air.flow, flight.air.density, FLAPS if flight.wing.flaps_down else CLEAN)


def sideways(flight: Flight) -> int:
    return _drag(flight.motion.body_velocity[1] >> 4, flight.air.density, SIDEWAYS)


def felt_by_fin(flight: Flight, side_drag: int) -> int:
    """The side drag in 16 bits."""
    if flight.edition.has_room_in_fin:
        return limit(side_drag, 32767)
    if abs(side_drag) & 0x8000:  # Slip: this test for overflow looks at one bit only.
        return 32767 if side_drag > 0 else -32768
    return wrap16(side_drag)


def _drag(airflow: int, density: int, divisors: Divisors) -> int:
    # Slip: the test is signed, so there is no barrier backwards or to the right.
    divisor = divisors.ordinary if airflow < BARRIER_AIRFLOW else divisors.past_barrier
    return -16 * near(airflow * abs(airflow) * (density >> 4), divisor)
