"""Everything that one step leaves for the next, by subject, with its value at a cold start."""

from dataclasses import dataclass, field
from enum import IntEnum

from flight.corncob.arithmetic import ONE
from flight.corncob.dice import Dice
from flight.corncob.editions import ORIGINAL, Edition
from flight.corncob.geometry import Triple
from flight.corncob.inputs import FULL_THROTTLE, IDLE
from flight.corncob.motion import Motion
from flight.settings import EARTH, Settings

WHEEL_DROP_CM = 720  # from the aircraft's origin down to its wheels
PARKED_PITCH = -1500  # 8.2° nose up
CLEAN_STALL_ANGLE = 2912  # 16°
FULL_ROCKET = 2184
COLD_TEMPERATURE = 16000


@dataclass(slots=True)
class Air:
    """What the forces found. The controls feel it a step later."""

    density: int = EARTH.sea_level_density  # in every world, until the first step
    flow: int = 10  # a sixteenth of the forward speed
    side_force: int = 0
    up_y: int = 0  # the world's up, along the left wing
    up_z: int = 0  # and along the fin


@dataclass(slots=True)
class Responses:
    """Rates of rotation: right wing down, nose up, nose left."""

    roll: int = 0
    pitch: int = 0
    yaw: int = 0


@dataclass(slots=True)
class Wing:
    flaps_down: bool = False
    angle_of_attack: int = 0  # negative in ordinary flight
    previous_angle_of_attack: int = 0
    stall_angle: int = CLEAN_STALL_ANGLE
    stalled: bool = False


@dataclass(slots=True)
class Engine:
    power_setting: int = IDLE
    throttle_limit: int = FULL_THROTTLE  # falls with damage, and is 0 in a wreck
    power_factor: int = 65535


@dataclass(slots=True)
class Rocket:
    capacity: int
    reserve: int
    burning: bool = False
    clock_phase: int = 0


@dataclass(slots=True)
class StallProtection:
    active: bool = False
    pitch_rate: int = 0


@dataclass(slots=True)
class Autopilot:
    engaged: bool = False
    altitude_locked: bool = False
    locked_height_cm: int = 0
    previous_body_vz: int = 0


@dataclass(slots=True)
class Gear:
    on_ground: bool = True
    parked: bool = True  # nothing moves until the throttle opens
    left_depth_cm: int = 0  # of each wheel below the origin; stale when high
    right_depth_cm: int = 0
    clearance_cm: int = 0
    compression_cm: int = 0
    bump: tuple[int, int] = 0, 0  # what grass does to pitch and roll in this pass


class Fatality(IntEnum):
    """The original's crash codes."""

    NONE = 0
    GEAR_COLLAPSED = 2
    WING_STRUCK = 5  # or the whole aircraft is below the surface
    NOSE_STRUCK = 7


class Outcome(IntEnum):
    FLYING = 0
    CRASH_LANDED = 1
    DEAD = 2


@dataclass(slots=True)
class Crash:
    sliding: bool = False  # a crash landing, which the pilot survives
    spin: int = 5000
    fatality: Fatality = Fatality.NONE
    outcome: Outcome = Outcome.FLYING


@dataclass(slots=True)
class Damage:
    wing: int = 0
    rudder: int = 0
    control: int = 0
    engine_hits: int = 0
    total_hits: int = 0
    shake: Triple = 0, 0, 0  # what loose controls do to pitch, yaw and roll in this pass


@dataclass(slots=True)
class Gauges:
    """The instruments that have a memory. None affects the flight."""

    temperature: int  # in the edition's fine units, as the power is
    engine_power: int = 0
    average_load: int = 61 * ONE  # just blacked out, so that the picture fades in
    vision: int = 255
    low_altitude: bool = False


@dataclass(slots=True, kw_only=True)
class Systems:
    """What does not depend on how the aircraft moves. The arcade model has these too."""

    settings: Settings = field(default_factory=Settings)
    edition: Edition = ORIGINAL
    engine: Engine = field(default_factory=Engine)
    damage: Damage = field(default_factory=Damage)
    dice: Dice = field(default_factory=Dice)
    rocket: Rocket = field(init=False)
    gauges: Gauges = field(init=False)
    step_in_pass: int = 0  # random disturbances are drawn in step 0, and last for the pass

    def __post_init__(self) -> None:
        capacity = FULL_ROCKET * self.edition.steps_per_pass
        self.rocket = Rocket(capacity, reserve=capacity)
        self.gauges = Gauges(COLD_TEMPERATURE * self.edition.fineness)

    def count_step(self) -> None:
        self.step_in_pass = (self.step_in_pass + 1) % self.edition.steps_per_pass


@dataclass(slots=True)
class Flight(Systems):
    motion: Motion
    force: Triple = 0, 0, 0  # in body axes, gravity included
    air: Air = field(default_factory=Air)
    responses: Responses = field(default_factory=Responses)
    wing: Wing = field(default_factory=Wing)
    protection: StallProtection = field(default_factory=StallProtection)
    autopilot: Autopilot = field(default_factory=Autopilot)
    gear: Gear = field(default_factory=Gear)
    crash: Crash = field(default_factory=Crash)
