"""When a landing goes wrong: the belly slide, death, and the bounce that spares a trainee."""

from flight.corncob.arithmetic import wrap16
from flight.corncob.inputs import IDLE, Surface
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
    speed = abs(motion.velocity.x) + abs(motion.velocity.y)
    flight.crash.spin = wrap16(speed)
    if speed <= SLIDE_ENDS_AT:
        flight.gear.parked = True
        flight.engine.throttle_limit = 0


def wreck(flight: Flight) -> None:
    """A crash landing stops the engine for good."""
    if not flight.crash.sliding:
        return
    if flight.settings.invulnerable:
        _bounce(flight)
        flight.crash.sliding, flight.crash.fatality = False, Fatality.NONE
    else:
        flight.engine.power_setting, flight.engine.throttle_limit = IDLE, 0


def judge(flight: Flight) -> None:
    crash = flight.crash
    crash.outcome = Outcome.CRASH_LANDED if crash.sliding else Outcome.FLYING
    if crash.fatality and flight.settings.invulnerable:
        _bounce(flight)
    elif crash.fatality:
        crash.outcome = Outcome.DEAD


def _bounce(flight: Flight) -> None:
    motion = flight.motion
    sink = -motion.velocity.z
    if sink > 0:
        absorbed = sink // 2 if motion.body_velocity.x in SOFT_BOUNCE_SPEEDS else sink // 8
        motion.set_climb(sink - absorbed)
    motion.set_level(WHEEL_DROP_CM)  # Slip: down to the grass, even from a runway in the sky.
