"""A jig moves one needle to any position, in its output's own unit, and makes a table of them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from flight.limits import clamp
from panels import Instrument
from panels.dial import Dial
from panels.outputs import LONGEST_PULSE_US, SHORTEST_PULSE_US, Meter, Servo
from panels.steppers import Stepper

CARRIER = "east_m"  # takes the position to the board; any reading that does not wrap would do
BEYOND_THE_DIAL_DEG = 30  # how far a motor may go, if it has stops in unknown places

type Found = Mapping[float, float]  # the dial's value: position


class Calibration(NamedTuple):
    dial: dict[float, float]
    output: dict[str, Any]


class Pose(NamedTuple):
    instrument: Instrument
    value: float


class Jig(ABC):
    unit: str
    fine: float  # a jog; a coarse one is ten of them
    least_sweep: float
    limits: tuple[float, float]
    at_limit: str
    caution = ""

    def __init__(self, instrument: Instrument) -> None:
        assert instrument.dial
        self.instrument, self.dial = instrument, instrument.dial

    def marks(self, more: list[float]) -> list[float]:
        """The ends come first, since they tell roughly where the others are."""
        low, *between, high = self.dial.values
        return [low, high, *sorted({*between, *(one for one in more if low < one < high)})]

    def guess(self, value: float, found: Found) -> float:
        lower = max((one for one in found if one < value), default=None)
        higher = min((one for one in found if one > value), default=None)
        if lower is None or higher is None:
            return clamp(self._guess_end(value, found), *self.limits)
        low_deg, needle_deg, high_deg = map(self.dial.needle_deg, (lower, value, higher))
        share = (needle_deg - low_deg) / (high_deg - low_deg)
        return found[lower] + share * (found[higher] - found[lower])

    def objection(self, value: float, position: float, found: Found) -> str:
        """Why that cannot be the mark's position."""
        known = {**found, value: position}
        positions = [known[one] for one in sorted(known)]
        if len(known) == 2 and abs(positions[1] - positions[0]) < self.least_sweep:
            return "That is too near the first mark."
        is_in_order = positions in (sorted(set(positions)), sorted(set(positions), reverse=True))
        return "" if is_in_order else "That is not between the marks on either side of it."

    @abstractmethod
    def pose(self, position: float) -> Pose: ...

    @abstractmethod
    def calibration(self, found: Found) -> Calibration: ...

    @abstractmethod
    def _guess_end(self, value: float, found: Found) -> float: ...

    def _carrying(self, dial: Dial, **changes: Any) -> Instrument:
        assert self.instrument.output
        output = self.instrument.output.model_copy(update=changes)
        return Instrument.model_construct(reading=CARRIER, dial=dial, output=output)


class PointerJig(Jig):
    """Its ends are the output's. The dial keeps its sweep, and the marks between move along it."""

    key: str
    decimals: int
    least_sweep = 10

    @property
    def _ends(self) -> tuple[float, float]:
        ends: tuple[float, float] = getattr(self.instrument.output, self.key)
        return ends

    def pose(self, position: float) -> Pose:
        """It rests in the middle, so that losing the host drives it into no stop."""
        middle = sum(self._ends) / 2
        far = self.limits[position >= middle]
        dial = Dial((0, abs(far - middle)), (0, 90))
        return Pose(self._carrying(dial, **{self.key: (middle, far)}), abs(position - middle))

    def calibration(self, found: Found) -> Calibration:
        dial = self.dial
        low, high = found[dial.values[0]], found[dial.values[-1]]
        table = {
            value: round(dial.rest_deg + dial.sweep_deg * (found[value] - low) / (high - low), 1)
            for value in found
            if dial.values[0] < value < dial.values[-1]
        }
        return Calibration(
            table, {self.key: (round(low, self.decimals), round(high, self.decimals))}
        )

    def _guess_end(self, value: float, found: Found) -> float:
        """The second is the old end that is further from the first: it may run the other way."""
        if not found:
            return self._ends[0]
        return max(self._ends, key=lambda end: abs(end - found[self.dial.values[0]]))


class ServoJig(PointerJig):
    key, unit, fine, decimals = "pulse_us", " µs", 4, 0
    limits = SHORTEST_PULSE_US, LONGEST_PULSE_US
    at_limit = "It can go no further. Fit the needle at another angle, or shorten the dial."
    caution = "A servo that buzzes is pushing on its stop: go back at once."


class MeterJig(PointerJig):
    key, unit, fine, decimals = "duty_pct", "%", 0.4, 1
    limits = 0, 100
    at_limit = "It can go no further. Turn the meter's zero screw, or change its resistor."


class StepperJig(Jig):
    """A position is in true degrees from the dial's old rest. So it measures the dial itself."""

    unit, fine, least_sweep = "°", 0.5, 10
    at_limit = "It can go no further. Fit the needle at another angle, and begin again."

    def __init__(self, instrument: Instrument) -> None:
        super().__init__(instrument)
        assert isinstance(instrument.output, Stepper)
        self._motor = motor = instrument.output
        self._home = motor.home_from_rest_deg(self.dial)
        self._way = math.copysign(1, self.dial.sweep_deg)
        sweep_deg = abs(self.dial.sweep_deg)
        self._is_whole_turns = sweep_deg >= 360
        if not motor.sensor:
            self.limits = self._home, self._home + motor.travel_deg - motor.backlash_deg
        elif motor.has_stops(self.dial):
            spare_deg = min(motor.travel_deg - sweep_deg, BEYOND_THE_DIAL_DEG)
            self.limits = -spare_deg, sweep_deg + spare_deg
        else:
            self.limits = -180, sweep_deg + 180

    def reversed(self) -> StepperJig:
        motor = self._motor.model_copy(update={"reverse": not self._motor.reverse})
        return StepperJig(self.instrument.model_copy(update={"output": motor}))

    def marks(self, more: list[float]) -> list[float]:
        """Whole turns are as long as the gears make them, so only their zero can be out."""
        if self._is_whole_turns:
            return [self.dial.value_at(self.dial.zero_deg)]
        return super().marks(more)

    def objection(self, value: float, position: float, found: Found) -> str:
        if found and position < found[self.dial.values[0]]:
            return "The motor turns the wrong way. Press R to reverse it."
        return super().objection(value, position, found)

    def pose(self, position: float) -> Pose:
        dial = Dial(self.limits, tuple(self._way * limit for limit in self.limits))
        return Pose(self._carrying(dial, home_deg=self._way * self._home), position)

    def calibration(self, found: Found) -> Calibration:
        """The first mark keeps its degrees. What was out there moves the home instead."""
        first = min(found)
        slip = found[first] - self._old_position(first)
        home = (self._home - slip) % 360 if self.instrument.wraps else self._home - slip
        table = {value: self._dial_deg(found[value] - slip) for value in found if value != first}
        output = {"home_deg": self._dial_deg(home), "reverse": self._motor.reverse}
        return Calibration(table, output)

    def _guess_end(self, value: float, found: Found) -> float:
        return self._old_position(value) + found.get(self.dial.values[0], 0)

    def _old_position(self, value: float) -> float:
        return self.dial.from_rest_deg(self.dial.needle_deg(value))

    def _dial_deg(self, position: float) -> float:
        return round(self.dial.rest_deg + self._way * position, 2)


def jig_for(instrument: Instrument) -> Jig | None:
    for kind, jig in (Servo, ServoJig), (Meter, MeterJig), (Stepper, StepperJig):
        if isinstance(instrument.output, kind):
            return jig(instrument)
    return None
