"""The real-time loop.

    pilot ──Controls──▶ simulator ──Readings──▶ boards, window, recorder

Nothing that it calls may wait for a port, a disk or another process.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from flight import Controls, Readings


class Step(NamedTuple):
    time_s: float
    controls: Controls
    readings: Readings


class Pilot(Protocol):
    def controls(self, readings: Readings) -> Controls:
        """Asked once in each step."""


class Simulator(Protocol):
    readings: Readings

    def step(self, controls: Controls) -> Readings:
        """Let one step's time go by."""


class Display(Protocol):
    def show(self, step: Step) -> None:
        """Told of every step. It takes what it needs and returns at once."""


def fly(
    beats_s: Iterable[float],
    pilot: Pilot,
    simulator: Simulator,
    displays: Sequence[Display],
    is_over: Callable[[Step], bool],
) -> Step:
    """Take a step on each beat, and return the last."""
    step = Step(0.0, Controls(), simulator.readings)
    for time_s in beats_s:
        controls = pilot.controls(step.readings)
        step = Step(time_s, controls, simulator.step(controls))
        for display in displays:
            display.show(step)
        if is_over(step):
            break
    return step
