"""When a landing goes wrong: the belly slide, death, and the bounce that spares a trainee."""

from flight.airfield import Surface
from flight.corncob import engine
from flight.corncob.arithmetic import wrap16
from flight.corncob.state import WHEEL_DROP_CM, Fatality, Flight, Outcome

SPEED_KEPT_IN_SLIDE = 30000  # of 32768, in each pass
SLIDE_ENDS_AT = 200
SOFT_BOUNCE_SPEEDS = range(3000)


def spin(flight: Flight, surface: Surface) -> None:
    """A sliding wreck lies flat, and spins as fast as it slides."""
    if flight.crash.sliding:
        flight.motion.set_level(surface.height_cm + WHEEL_DROP_CM, flight.crash.spin)


def slide(flight: Flight) -> None:
    if not flight.crash.sliding:
        return
    motion = flight.motion
    motion.set_climb(0)
    motion.skid(SPEED_KEPT_IN_SLIDE)
    north, west, _ = motion.velocity
    speed = abs(north) + abs(west)
    flight.crash.spin = wrap16(speed)
    if speed <= SLIDE_ENDS_AT:
        flight.gear.parked = True
        flight.engine.throttle_limit = 0


def wreck(flight: Flight, surface: Surface) -> None:
    """A crash landing stops the engine for good."""
    if not flight.crash.sliding:
        return
    if flight.settings.invulnerable:
        _bounce(flight, surface)
        flight.crash.sliding, flight.crash.fatality = False, Fatality.NONE
    else:
        engine.wreck(flight.engine)


def judge(flight: Flight, surface: Surface) -> None:
    crash = flight.crash
    crash.outcome = Outcome.CRASH_LANDED if crash.sliding else Outcome.FLYING
    if crash.fatality and flight.settings.invulnerable:
        _bounce(flight, surface)
    elif crash.fatality:
        crash.outcome = Outcome.DEAD


def _bounce(flight: Flight, surface: Surface) -> None:
    motion = flight.motion
    sink = -motion.velocity[2]
    if sink > 0:
        absorbed = sink // 2 if motion.body_velocity[0] in SOFT_BOUNCE_SPEEDS else sink // 8
        motion.set_climb(sink - absorbed)
    # Slip: down to the grass, even from the airstrip in the sky.
    floor_cm = surface.height_cm if flight.edition.has_bounce_in_place else 0
    motion.set_level(floor_cm + WHEEL_DROP_CM)
