"""The flight models on offer."""

from collections.abc import Callable
from typing import Protocol

from flight.controls import Controls
from flight.corncob.model_1992 import Corncob1992
from flight.readings import Readings


class Model(Protocol):
    """An aircraft in flight. It starts parked on the runway."""

    readings: Readings

    def step(self, controls: Controls) -> Readings:
        """Fly on for `STEP_S` seconds."""


MODELS: dict[str, Callable[[], Model]] = {"corncob-1992": Corncob1992}
DEFAULT_MODEL = "corncob-1992"
