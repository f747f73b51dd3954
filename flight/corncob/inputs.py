"""What one step is told: the controls in the game's units, the time, and the ground below."""

from collections.abc import Sequence
from typing import NamedTuple

from flight.airfield import RUNWAY, Surface
from flight.corncob.arithmetic import NORMAL_DT
from flight.settings import DamageEvent

FULL_STICK = 512
IDLE = 20
FULL_THROTTLE = 200


class Inputs(NamedTuple):
    # The stick and the rudder are in the edition's fine units.
    stick_roll: int = 0  # right
    stick_pitch: int = 0  # back
    rudder: int = 0  # left
    throttle: int = IDLE
    flaps: bool = False
    brakes_pct: int = 0
    rocket: bool = False
    autopilot_toggle: bool = False
    damage: Sequence[DamageEvent] = ()
    surface: Surface = RUNWAY
    dt: int = NORMAL_DT
