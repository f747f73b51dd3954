"""The flight models: `Controls` go into a `Simulator`, and `Readings` come out. No I/O or clock."""

from flight.arcade.tuning import Tuning
from flight.controls import Controls
from flight.models import MODELS
from flight.readings import Readings
from flight.settings import AIRCRAFT, WORLDS, Aircraft, DamageEvent, Settings, World
from flight.simulator import Simulator
from flight.starts import STARTS, Start
from flight.units import STEP_S

__all__ = [
    "AIRCRAFT",
    "MODELS",
    "STARTS",
    "STEP_S",
    "WORLDS",
    "Aircraft",
    "Controls",
    "DamageEvent",
    "Readings",
    "Settings",
    "Simulator",
    "Start",
    "Tuning",
    "World",
]
