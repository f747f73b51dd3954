"""The flight models: `Controls` go in, `Readings` come out. No I/O and no clock."""

from flight.controls import Controls
from flight.models import DEFAULT_MODEL, MODELS, Model
from flight.readings import Readings
from flight.units import STEP_S

__all__ = ["DEFAULT_MODEL", "MODELS", "STEP_S", "Controls", "Model", "Readings"]
