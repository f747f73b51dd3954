"""What a pilot can do."""

from enum import Enum, auto
from typing import Annotated, NamedTuple

from flight.fields import descriptions_of


class Travel(Enum):
    """How a control moves, which decides what may be bound to it."""

    CENTRED = auto()  # −1..1, and springs back to 0
    LEVER = auto()  # 0..1, and stays where it is left
    SWITCH = auto()  # on or off


class Controls(NamedTuple):
    """The position of every control. Positive is right, nose up, right and forward."""

    roll: Annotated[float, Travel.CENTRED] = 0.0
    pitch: Annotated[float, Travel.CENTRED] = 0.0
    rudder: Annotated[float, Travel.CENTRED] = 0.0
    throttle: Annotated[float, Travel.LEVER] = 0.0
    flaps: Annotated[bool, Travel.SWITCH] = False
    brakes: Annotated[bool, Travel.SWITCH] = False
    rocket: Annotated[bool, Travel.SWITCH] = False
    autopilot: Annotated[bool, Travel.SWITCH] = False
    reset: Annotated[bool, Travel.SWITCH] = False


TRAVEL: dict[str, Travel] = descriptions_of(Controls)
