"""What one step of the arcade model leaves for the next."""

from dataclasses import dataclass, field

from flight.airfield import RUNWAY, Surface
from flight.arcade.tuning import Tuning
from flight.arcade.vectors import Axes, Vec
from flight.corncob.state import Outcome, Systems
from flight.settings import EARTH


@dataclass(slots=True, kw_only=True)
class Plane(Systems):
    position_m: Vec  # of the wheels
    axes: Axes
    velocity_mps: Vec = field(default_factory=Vec)
    surface: Surface = RUNWAY
    on_ground: bool = True
    flaps_down: bool = False
    held_altitude_m: float | None = None  # while the autopilot is on
    outcome: Outcome = Outcome.FLYING

    # For the instruments only.
    turn_rate: float = 0.0
    load_g: float = 1.0
    compression_cm: float = 0.0

    @property
    def tuning(self) -> Tuning:
        return self.settings.aircraft.arcade

    @property
    def gravity_mps2(self) -> float:
        """A world changes only this: the arcade has one kind of air."""
        return self.tuning.gravity_mps2 * self.settings.world.gravity / EARTH.gravity

    @property
    def forward_mps(self) -> float:
        return self.velocity_mps.dot(self.axes.nose)

    @property
    def height_m(self) -> float:
        return self.position_m.z - self.surface.height_cm / 100
