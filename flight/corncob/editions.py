"""The two editions of the one set of formulas, and every way in which they differ.

Each also has its own `Motion`. That of the precise edition has no creeping attitude, no drag
from rounding, no overflow in a hard pull, and brakes that are the same on every heading.
"""

from dataclasses import dataclass

from flight.corncob.arithmetic import near
from flight.units import STEPS_PER_PASS


@dataclass(frozen=True, slots=True)
class Edition:
    steps_per_pass: int
    fineness: int  # the parts to a unit of the stick, the lift, the turn aid and the gauges

    # The slips that a pilot would notice, and whether each is mended.
    has_neutral_stick: bool  # the game adds some nose-up stick, which its rounding swallows
    has_smooth_vane: bool  # it switches the pull out of a sideslip on and off, which chatters
    has_fair_protection: bool  # its stall protection can linger, and then jerks the nose
    has_firm_autopilot: bool  # its autopilot seldom captures an altitude, and never holds it
    has_firm_stops: bool  # on the ground, its nose and tail slip past their stops and stay there
    has_room_in_fin: bool  # its fin loses hold in a hard sideslip, by an overflow
    has_room_in_damage: bool  # its badly damaged wing pulls the wrong way, by an overflow
    has_bounce_in_place: bool  # its trainee drops to the grass from the airstrip in the sky

    def share(self, change_in_pass: int) -> int:
        """The part of a pass's change that falls to one step."""
        return near(change_in_pass, self.steps_per_pass)


ORIGINAL = Edition(1, 1, *[False] * 8)
PRECISE = Edition(STEPS_PER_PASS, 4096, *[True] * 8)
