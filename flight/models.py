"""The flight models on offer."""

from collections.abc import Callable
from typing import Protocol

from flight.arcade.model import Arcade
from flight.controls import Controls
from flight.corncob.conversions import Whereabouts
from flight.corncob.models import Corncob, Corncob1992
from flight.corncob.state import Systems
from flight.readings import Readings
from flight.settings import DamageEvent, Settings


class Model(Protocol):
    """One aircraft, from the start that its settings give."""

    readings: Readings
    levers: Controls  # those that hold it steady at the start

    @property
    def state(self) -> Systems: ...

    def step(self, controls: Controls) -> Readings:
        """Fly on for `STEP_S` seconds."""

    def suffer(self, event: DamageEvent) -> None: ...

    def relocate(self) -> None:
        """Go to the air above the start, at full throttle."""

    def whereabouts(self) -> Whereabouts: ...


MODELS: dict[str, Callable[[Settings], Model]] = {
    "corncob": Corncob,
    "corncob-1992": Corncob1992,
    "arcade": Arcade,
}
