"""The two editions of the one set of formulas, and the slips that the precise one mends.

Each also has its own `Motion`. That of the precise edition has no creeping attitude, no drag
from rounding, no overflow in a hard pull, and brakes that are the same on every heading.
"""

from dataclasses import dataclass

from flight.corncob.arithmetic import near
from flight.units import STEPS_PER_PASS


@dataclass(frozen=True, slots=True)
class Edition:
    steps_per_pass: int = 1
    fineness: int = 1  # the parts to a unit of the stick, the lift, the turn aid and the gauges
    has_neutral_stick: bool = False
    has_smooth_vane: bool = False
    has_fair_protection: bool = False
    has_firm_autopilot: bool = False
    has_firm_stops: bool = False
    has_room_in_fin: bool = False
    has_room_in_damage: bool = False
    has_bounce_in_place: bool = False

    def share(self, change_in_pass: int) -> int:
        """The part of a pass's change that falls to one step."""
        return near(change_in_pass, self.steps_per_pass)


ORIGINAL = Edition()
PRECISE = Edition(
    steps_per_pass=STEPS_PER_PASS,
    fineness=4096,
    # The game adds some nose-up stick, which only its own rounding cancels.
    has_neutral_stick=True,
    # Its pull out of a sideslip is either on or off, and chatters.
    has_smooth_vane=True,
    # Its stall protection can linger, and then jerks the nose.
    has_fair_protection=True,
    # Its autopilot is slow to level the wings, seldom captures an altitude, and never holds it.
    has_firm_autopilot=True,
    # On the ground, its nose and tail slip past their stops.
    has_firm_stops=True,
    # Its fin loses hold in a hard sideslip, by an overflow.
    has_room_in_fin=True,
    # Its badly damaged wing pulls the wrong way, by an overflow.
    has_room_in_damage=True,
    # Its trainee bounces from the airstrip in the sky down to the grass.
    has_bounce_in_place=True,
)
