"""The rocket: a burn of 17 seconds that cannot be stopped, and two minutes to recharge.

Its reserve counts in steps, so the same sums serve passes and their tenths.
"""

from flight.corncob.state import Rocket, Systems

POWER = 1350
DT_PER_CLOCK_TICK = 8  # it recharges by the PC's 18.2 Hz clock


def burn(rocket: Rocket, dt: int) -> int:
    """Use some of the reserve, and give the power."""
    rocket.reserve -= dt
    if rocket.reserve >= 0:
        return POWER + dt
    rocket.reserve, rocket.burning = 0, False
    return POWER


def recharge_or_ignite(systems: Systems, button: bool, dt: int) -> None:
    """The rocket lights only when a recharge would overfill it."""
    rocket = systems.rocket
    ticks, rocket.clock_phase = divmod(rocket.clock_phase + dt, DT_PER_CLOCK_TICK)
    if rocket.reserve + ticks <= rocket.capacity:
        rocket.reserve += ticks
    elif button:
        rocket.burning = True
