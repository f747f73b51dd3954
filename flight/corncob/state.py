"""Everything that one pass leaves for the next, by subject, with its value at a cold start."""

from dataclasses import dataclass, field
from enum import IntEnum

from flight.corncob.arithmetic import ONE
from flight.corncob.dice import Dice
from flight.corncob.geometry import Vector
from flight.corncob.inputs import FULL_THROTTLE, IDLE
from flight.corncob.motion import Motion
from flight.corncob.settings import EARTH, Settings

WHEEL_DROP_CM = 720  # from the aircraft's origin down to its wheels
PARKED_PITCH = -1500  # 8.2° nose up
CLEAN_STALL_ANGLE = 2912  # 16°
FULL_ROCKET = 2184


@dataclass(slots=True)
class Air:
    """What the forces found. The controls feel it a pass later."""

    density: int = EARTH.sea_level_density  # in every world, until the first pass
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
    burning: bool = False
    reserve: int = FULL_ROCKET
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


@dataclass(slots=True)
class Gauges:
    """The instruments that have a memory. None affects the flight."""

    engine_power: int = 0
    temperature: int = 16000
    average_load: int = 61 * ONE  # just blacked out, so that the picture fades in
    vision: int = 255
    low_altitude: bool = False


@dataclass(slots=True)
class Flight:
    motion: Motion
    settings: Settings = field(default_factory=Settings)
    force: Vector = field(default_factory=Vector)  # in body axes, gravity included
    air: Air = field(default_factory=Air)
    responses: Responses = field(default_factory=Responses)
    wing: Wing = field(default_factory=Wing)
    engine: Engine = field(default_factory=Engine)
    rocket: Rocket = field(default_factory=Rocket)
    protection: StallProtection = field(default_factory=StallProtection)
    autopilot: Autopilot = field(default_factory=Autopilot)
    gear: Gear = field(default_factory=Gear)
    crash: Crash = field(default_factory=Crash)
    damage: Damage = field(default_factory=Damage)
    gauges: Gauges = field(default_factory=Gauges)
    dice: Dice = field(default_factory=Dice)
