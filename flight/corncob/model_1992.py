"""`corncob-1992`: the original, bit for bit, at its own 29.13 passes a second."""

from flight import airfield
from flight.controls import Controls
from flight.corncob.conversions import to_inputs, to_readings
from flight.corncob.geometry import Attitude, Vector
from flight.corncob.motion_1992 import Motion1992
from flight.corncob.passes import fly_pass
from flight.corncob.settings import Settings
from flight.corncob.state import PARKED_PITCH, WHEEL_DROP_CM, Flight, Outcome
from flight.readings import Readings
from flight.units import STEPS_PER_PASS

START = Vector(x=100 * airfield.START_NORTH_M, z=WHEEL_DROP_CM)


class Corncob1992:
    """A pass is flown in the first step of each ten, and the readings glide to its result."""

    def __init__(self, settings: Settings | None = None) -> None:
        self._settings = settings or Settings()
        self._park_on_runway()

    def _park_on_runway(self) -> None:
        self.flight = Flight(Motion1992(START, Attitude(pitch=PARKED_PITCH)), self._settings)
        self.readings = self._before = self._after = to_readings(self.flight)
        self._steps_into_pass = STEPS_PER_PASS
        self._autopilot_switch = False

    def step(self, controls: Controls) -> Readings:
        if controls.reset:
            self._park_on_runway()
            return self.readings
        if self._steps_into_pass == STEPS_PER_PASS:
            self._fly_pass(controls)
        self._steps_into_pass += 1
        self.readings = self._before.towards(self._after, self._steps_into_pass / STEPS_PER_PASS)
        return self.readings

    def _fly_pass(self, controls: Controls) -> None:
        flight = self.flight
        # The autopilot drops out by itself when slow, and stays out until its switch moves.
        switch_moved = controls.autopilot != self._autopilot_switch
        toggle = switch_moved and controls.autopilot != flight.autopilot.engaged
        self._autopilot_switch = controls.autopilot
        if flight.crash.outcome is not Outcome.DEAD:
            fly_pass(flight, to_inputs(controls, flight, toggle))
        self._before, self._after = self._after, to_readings(flight, controls.brakes)
        self._steps_into_pass = 0
