"""What one pass is told: the controls in the game's units, the time, and the ground below."""

from enum import IntEnum
from typing import NamedTuple

from flight.corncob.arithmetic import NORMAL_DT

FULL_STICK = 512
IDLE = 20
FULL_THROTTLE = 200


class DamageEvent(IntEnum):
    NONE = 0
    ENGINE = 1
    WING = 2
    CONTROL = 3
    RUDDER = 4
    HIT = 5  # on one of the four above, at random
    REPAIR = 6


class Surface(NamedTuple):
    is_runway: bool = True
    height_cm: int = 0


class Inputs(NamedTuple):
    dt: int = NORMAL_DT
    stick_roll: int = 0  # right
    stick_pitch: int = 0  # back
    rudder: int = 0  # left
    throttle: int = IDLE
    flaps: bool = False
    brakes: bool = False
    rocket: bool = False
    autopilot_toggle: bool = False
    damage_event: DamageEvent = DamageEvent.NONE
    surface: Surface = Surface()
