"""What is chosen before a flight: model, aircraft, world, start, and the help that is given."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from flight.arcade.tuning import Tuning
from flight.fields import Bounded, Bounds
from flight.starts import STARTS, Start

SPEED_FACTORS = (1, 2, 4)  # the game shifted bits to get them


@dataclass(frozen=True)
class Aircraft(Bounded):
    name: str = "standard"
    engine_coefficient: Annotated[int, Bounds(100, 1350)] = 450
    speed_factor: Annotated[int, Bounds(1, 4)] = 1  # on movement and airspeed, not on forces
    arcade: Tuning = Tuning()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.speed_factor not in SPEED_FACTORS:
            raise ValueError(f"speed_factor must be 1, 2 or 4, not {self.speed_factor}")


@dataclass(frozen=True)
class World(Bounded):
    """In the game's units, and within the bounds that it set for a world."""

    name: str = "earth"
    gravity: Annotated[int, Bounds(-100, -15)] = -48
    sea_level_density: Annotated[int, Bounds(1000, 10000)] = 5957
    atmosphere_height: Annotated[int, Bounds(256, 32767)] = 5957  # in units of 256 cm
    looks_like: str = "earth"  # the shipped world whose colours it has


STANDARD = Aircraft()
SPARE = Aircraft("spare", engine_coefficient=350, arcade=Tuning(throttle_floor=0.35))
EXPERIMENTAL = Aircraft("experimental", speed_factor=4)
AIRCRAFT = {aircraft.name: aircraft for aircraft in (STANDARD, SPARE, EXPERIMENTAL)}

EARTH = World()
QUARI = World("quari", -96, sea_level_density=10000, atmosphere_height=15000, looks_like="quari")
THIN = World("thin", -48, sea_level_density=1000, atmosphere_height=2000, looks_like="thin")
ICE = World("ice", -16, sea_level_density=6000, atmosphere_height=20000, looks_like="ice")
WORLDS = {world.name: world for world in (EARTH, QUARI, THIN, ICE)}

MODES = ("beginner", "advanced")


class DamageEvent(IntEnum):
    ENGINE = 1
    WING = 2
    CONTROL = 3
    RUDDER = 4
    HIT = 5  # on one of the four above, at random
    REPAIR = 6


DAMAGE_NAMES = {event.name.lower(): event for event in DamageEvent}


@dataclass(frozen=True)
class Settings:
    model: str = "corncob"
    aircraft: Aircraft = STANDARD
    world: World = EARTH
    start: Start = STARTS["runway"]
    beginner: bool = True
    invulnerable: bool = False
    damage: tuple[DamageEvent, ...] = ()  # done at every start

    def __post_init__(self) -> None:
        for name, table in (("aircraft", "AIRCRAFT"), ("world", "WORLDS"), ("start", "STARTS")):
            if isinstance(choice := getattr(self, name), str):
                raise ValueError(f"{name} must be more than a name: write {table}['{choice}']")

    @property
    def mode(self) -> str:
        return "beginner" if self.beginner else "advanced"
