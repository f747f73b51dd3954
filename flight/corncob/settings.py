"""What is chosen before a flight: the aircraft, the world and the help that the pilot gets."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Aircraft:
    engine_coefficient: int
    position_shift: int = 4  # each bit fewer doubles the distance that a velocity covers

    @property
    def speed_factor(self) -> int:
        return 16 >> self.position_shift


@dataclass(frozen=True)
class World:
    gravity: int
    sea_level_density: int
    atmosphere_height: int  # in units of 256 cm


STANDARD = Aircraft(engine_coefficient=450)
SPARE = Aircraft(engine_coefficient=350)
EXPERIMENTAL = Aircraft(engine_coefficient=450, position_shift=2)

EARTH = World(gravity=-48, sea_level_density=5957, atmosphere_height=5957)
QUARI = World(gravity=-96, sea_level_density=10000, atmosphere_height=15000)
THIN = World(gravity=-48, sea_level_density=1000, atmosphere_height=2000)
ICE = World(gravity=-16, sea_level_density=6000, atmosphere_height=20000)


@dataclass(frozen=True)
class Settings:
    aircraft: Aircraft = STANDARD
    world: World = EARTH
    beginner: bool = True
    invulnerable: bool = False
