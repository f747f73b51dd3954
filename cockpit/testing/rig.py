"""A flight on a manual clock. It runs the product's own loop, controls and link."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from cockpit import loop
from cockpit.clock import SimulatedClock
from cockpit.controls.bindings import SHIPPED_PATH, BindingsFile
from cockpit.controls.human import HumanPilot
from cockpit.controls.panel_inputs import PanelInputs
from cockpit.controls.script import Script
from cockpit.link.fleet import Fleet
from cockpit.link.layout import checked_panel
from cockpit.link.ports import SIMULATED
from cockpit.link.simulated.board import SimulatedBoard
from cockpit.link.simulated.inputs import QUARTERS, SUPPLY_VOLTS
from cockpit.link.status import Status
from cockpit.scenario.loading import Choices, cue_of, load_scenario
from cockpit.testing.cable import Cable
from flight import STEP_S, Controls, Readings, Simulator
from flight.readings import ABSENT, CATALOGUE
from panels import Mistake, inputs
from panels.display import Form
from panels.mistake import named

READY_WITHIN_S = 30
PRESS_S = 0.05


class Rig:
    """Its boards are connected and homed, and its flight begins with the first `advance`.

    `faults` are the options of a `sim://` URL, and `flight` those of the command.
    """

    def __init__(
        self,
        panel: str | Path = "starter",
        *,
        bindings: str | Path = SHIPPED_PATH,
        faults: str = "",
        **flight: Any,
    ) -> None:
        self.panel = checked_panel(panel)
        self._clock = SimulatedClock()
        self._cables = {
            name: Cable(f"{SIMULATED}{board.type}?{faults}", self._clock)
            for name, board in self.panel.boards.items()
        }
        self._fleet = Fleet(self._clock)
        self._fleet.open(self.panel, self._cables)
        if isinstance(flight.get("damage"), str):
            flight["damage"] = [flight["damage"]]
        settings, cues = load_scenario(Choices(**flight))
        self._script = Script(cues)
        wired = self.panel.wired_inputs
        sensed = PanelInputs(wired, BindingsFile(Path(bindings)), self._fleet.inputs)
        self._pilot = HumanPilot([sensed], self._script)
        self._simulator = Simulator(settings, set_levers=self._pilot.set_levers)
        self._step = loop.Step(0.0, self._simulator.levers, self._simulator.readings)
        self._pretended: dict[str, float] = {}
        self._owed_s = 0.0
        while self._clock.now_s() < READY_WITHIN_S and not self._is_ready():
            self._clock.sleep(STEP_S)
            self.show(self._step)

    @property
    def time_s(self) -> float:
        return self._step.time_s

    @property
    def controls(self) -> Controls:
        return self._step.controls

    @property
    def readings(self) -> Readings:
        """The flight's own, whatever is pretended."""
        return self._step.readings

    def set(self, **controls: Any) -> None:
        """As an event of a script does."""
        self._script.interject(cue_of(controls))

    def pretend(self, **readings: float | None) -> None:
        """Show the boards these in place of the flight's, until the next call. None is absent."""
        self._pretended = {
            named("reading", name, CATALOGUE): ABSENT if value is None else float(value)
            for name, value in readings.items()
        }

    def advance(self, seconds: float) -> None:
        if not 0 <= seconds < math.inf:
            raise Mistake(f"time can advance by 0 seconds or more, not by {seconds}.")
        self._owed_s += seconds
        self._fly(round(self._owed_s / STEP_S), lambda: False)
        self._owed_s = math.remainder(self._owed_s, STEP_S)

    def advance_until(self, is_so: Callable[[], object], within_s: float = 60) -> float:
        """Gives the seconds that it took."""
        began_s = self.time_s
        if not is_so():
            self._fly(math.ceil(within_s / STEP_S), is_so)
        if not is_so():
            raise AssertionError(f"it is still not so after {within_s:g} s of flight")
        return self.time_s - began_s

    def freeze_host(self, seconds: float) -> None:
        """Time passes for the boards alone, as when the computer hangs."""
        self._clock.sleep(seconds)

    def needle(self, name: str) -> float | None:
        """In degrees of its dial. None if its board is not set up, or it has not found its home."""
        return self._shown(name, Form.NEEDLE)

    def points_at(self, name: str) -> float | None:
        """The same, as a value of its dial."""
        needle_deg, instruments = self.needle(name), self.panel.instruments
        dial = instruments[named("instrument", name, instruments)].dial
        return None if needle_deg is None or dial is None else dial.value_at(needle_deg)

    def lamp(self, name: str) -> bool:
        return bool(self._shown(name, Form.LAMP))

    def digits(self, name: str) -> float | None:
        """None unless they show a number."""
        return self._shown(name, Form.DIGITS)

    def cable(self, board: str | None = None) -> Cable:
        if board is None and len(self._cables) != 1:
            raise Mistake(f"name one of the panel's boards: {', '.join(self._cables) or 'none'}.")
        return self._cables[named("board", board or next(iter(self._cables)), self._cables)]

    def status(self, board: str | None = None) -> Status:
        """As the host sees it."""
        cable = self.cable(board)
        return next(one.status for one in self._fleet.boards.values() if one.outlet is cable)

    def switch(self, name: str, is_closed: bool = True) -> None:
        board, [pin] = self._wired_to(name, "switch or button", inputs.Switch, inputs.Button)
        board.ground(pin, is_closed)

    def press(self, name: str) -> None:
        """Close it and open it again, which takes 0.1 s."""
        for is_closed in True, False:
            self.switch(name, is_closed)
            self.advance(PRESS_S)

    def turn(self, name: str, clicks: int) -> None:
        board, pins = self._wired_to(name, "encoder", inputs.Encoder)
        encoder = self.panel.inputs[named("input", name, self.panel.inputs)]
        assert isinstance(encoder, inputs.Encoder)
        for _ in range(abs(clicks) * encoder.steps_per_click):
            quarter = QUARTERS[board.is_grounded(pins[0]), board.is_grounded(pins[1])]
            contacts = list(QUARTERS)[(quarter + (1 if clicks > 0 else -1)) % len(QUARTERS)]
            for pin, is_closed in zip(pins, contacts, strict=True):
                board.ground(pin, is_closed)

    def slide(self, name: str, share: float) -> None:
        """Put a potentiometer from 0 to 1 along its track."""
        board, [pin] = self._wired_to(name, "potentiometer", inputs.Potentiometer)
        board.set_volts(pin, share * SUPPLY_VOLTS)

    def show(self, step: loop.Step) -> None:
        """For the loop."""
        self._step, readings = step, step.readings
        self._fleet.offer(readings._replace(**self._pretended) if self._pretended else readings)

    def _fly(self, steps: int, is_over: Callable[[], object]) -> None:
        def beats_s() -> Iterator[float]:
            for _ in range(steps):
                self._clock.sleep(STEP_S)
                yield self.time_s + STEP_S

        loop.fly(beats_s(), self._pilot, self._simulator, [self], lambda _: bool(is_over()))

    def _is_ready(self) -> bool:
        return all(board.is_ready for board in self._fleet.boards.values())

    def _shown(self, name: str, form: Form) -> float | None:
        """At the board's own end of the cable, so it is true even when the host is lost."""
        name = named("instrument", name, self.panel.instruments)
        instrument = self.panel.instruments[name]
        if instrument.form is not form or not instrument.output:
            what = instrument.form if instrument.output else "on the screen only"
            raise Mistake(f"'{name}' is {what}, so its board does not show {form}.")
        board_name = self.panel.board_of(instrument.output)
        host_side = self._fleet.boards[board_name]
        board, layout = self.cable(board_name).board, host_side.layout
        if board.layout_checksum != layout.checksums[-1]:
            return None
        value = layout.shown(board.states())[name]
        return None if math.isnan(value) else value

    def _wired_to(self, name: str, what: str, *kinds: type) -> tuple[SimulatedBoard, list[int]]:
        wired = {key: one for key, one in self.panel.wired_inputs.items() if type(one) in kinds}
        part = wired[named(f"wired {what}", name, wired)]
        board = self.cable(part.board).board
        return board, [board.hardware.number_of(wire.pin) or 0 for wire in part.wires()]
