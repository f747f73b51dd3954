"""The two Corncob models: one body of formulas, in two editions, each with its own motion."""

from flight.controls import Controls
from flight.corncob import launch
from flight.corncob.conversions import Whereabouts, to_inputs, to_readings
from flight.corncob.editions import ORIGINAL, PRECISE
from flight.corncob.motion import Motion
from flight.corncob.motion_1992 import Motion1992
from flight.corncob.motion_precise import PreciseMotion
from flight.corncob.state import Outcome
from flight.corncob.steps import fly_step
from flight.readings import Readings
from flight.settings import DamageEvent, Settings
from flight.units import STEPS_PER_PASS


class Corncob:
    """`corncob`: the 1992 equations on precise motion, a tenth of a pass at a time."""

    edition = PRECISE
    motion: type[Motion] = PreciseMotion

    def __init__(self, settings: Settings) -> None:
        self.state, self.levers = launch.launch(settings, self.edition, self.motion)
        self._autopilot_switch = False
        self._damage_due: tuple[DamageEvent, ...] = ()
        self._jump_to(to_readings(self.state, self.levers))

    def step(self, controls: Controls) -> Readings:
        self.readings = self._fly(controls)
        return self.readings

    def suffer(self, event: DamageEvent) -> None:
        self._damage_due += (event,)

    def relocate(self) -> None:
        launch.relocate(self.state)
        self._jump_to(to_readings(self.state, Controls()))

    def whereabouts(self) -> Whereabouts:
        position, velocity, _, (heading, _, _) = self.state.motion.in_full()
        return Whereabouts(position, velocity, heading)

    def _jump_to(self, readings: Readings) -> None:
        self.readings = readings

    def _fly(self, controls: Controls) -> Readings:
        flight = self.state
        # The autopilot drops out by itself when slow, and stays out until its switch moves.
        switch_moved = controls.autopilot != self._autopilot_switch
        toggle = switch_moved and controls.autopilot != flight.autopilot.engaged
        if flight.crash.outcome is not Outcome.DEAD:
            fly_step(flight, to_inputs(controls, flight, toggle, self._damage_due))
        self._autopilot_switch, self._damage_due = controls.autopilot, ()
        return to_readings(flight, controls)


class Corncob1992(Corncob):
    """`corncob-1992`: the original, bit for bit, at its own 29.13 passes a second.

    A pass is flown in the first step of each ten, and the readings glide to its result.
    """

    edition = ORIGINAL
    motion = Motion1992
    _after: Readings
    _steps_into_pass: int

    def step(self, controls: Controls) -> Readings:
        if self._steps_into_pass == STEPS_PER_PASS:
            self._before, self._after = self._after, self._fly(controls)
            self._steps_into_pass = 0
        self._steps_into_pass += 1
        self.readings = self._before.towards(self._after, self._steps_into_pass / STEPS_PER_PASS)
        return self.readings

    def _jump_to(self, readings: Readings) -> None:
        self.readings = self._before = self._after = readings
        self._steps_into_pass = STEPS_PER_PASS
