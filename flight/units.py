"""The length of a step, and conversions between everyday units."""

# Corncob 3D timed itself by the PC's timer, and a normal pass of its loop took 40 ticks.
TIMER_HZ = 1193182 / 1024
TICKS_PER_PASS = 40
PASS_S = TICKS_PER_PASS / TIMER_HZ
STEPS_PER_PASS = 10
STEP_S = PASS_S / STEPS_PER_PASS

KT_PER_MPH = 0.868976
KMH_PER_MPH = 1.609344
MPS_PER_MPH = 0.44704
M_PER_FT = 0.3048


def shortest_turn_deg(difference_deg: float) -> float:
    """A difference between two angles, taken the short way round."""
    return (difference_deg + 180) % 360 - 180
