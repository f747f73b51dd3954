"""What a pilot can do."""

from enum import Enum, auto
from typing import Annotated, NamedTuple

from flight.fields import descriptions_of


class Travel(Enum):
    """How a control moves, which decides what may be bound to it."""

    CENTRED = auto()  # −1..1, and springs back to 0
    WHEEL = auto()  # −1..1, and stays where it is left
    LEVER = auto()  # 0..1, and stays where it is left
    PEDAL = auto()  # 0..1, and springs back to 0
    SWITCH = auto()  # on or off
    BUTTON = auto()  # acts once, as it goes from off to on

    @property
    def is_on_or_off(self) -> bool:
        return self in (Travel.SWITCH, Travel.BUTTON)

    @property
    def lowest(self) -> float:
        return -1.0 if self in (Travel.CENTRED, Travel.WHEEL) else 0.0


Switch = Annotated[bool, Travel.SWITCH]
Button = Annotated[bool, Travel.BUTTON]


class Controls(NamedTuple):
    """The position of every control. Positive is right, nose up, right and forward."""

    roll: Annotated[float, Travel.CENTRED] = 0.0
    pitch: Annotated[float, Travel.CENTRED] = 0.0
    rudder: Annotated[float, Travel.CENTRED] = 0.0
    throttle: Annotated[float, Travel.LEVER] = 0.0
    pitch_trim: Annotated[float, Travel.WHEEL] = 0.0
    flaps: Switch = False
    brakes: Annotated[float, Travel.PEDAL] = 0.0
    rocket: Switch = False
    autopilot: Switch = False
    pause: Switch = False
    time_advance: Switch = False
    remote_control: Switch = False
    jump: Switch = False

    # The buttons come last, so that one slice has them all.
    eject: Button = False
    parachute: Button = False
    damage_engine: Button = False
    damage_wing: Button = False
    damage_control: Button = False
    damage_rudder: Button = False
    hit: Button = False
    repair: Button = False
    relocate: Button = False
    reset: Button = False
    switch_mode: Button = False
    switch_invulnerable: Button = False
    next_start: Button = False
    next_aircraft: Button = False
    next_world: Button = False
    next_model: Button = False


TRAVEL: dict[str, Travel] = descriptions_of(Controls)
BUTTONS = tuple(name for name, travel in TRAVEL.items() if travel is Travel.BUTTON)
# What stays where the pilot leaves it, and so has to be set for each start.
LEVERS = ("throttle", "pitch_trim", "flaps", "autopilot", "remote_control")
STAYS_PUT = (*LEVERS, "pause")  # whatever it is bound to, no bumped cable may change it
