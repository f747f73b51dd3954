"""What each kind of instrument is put through. A drill is done once its board has reported it."""

import math
from abc import ABC, abstractmethod

from flight.limits import clamp
from flight.units import shortest_turn_deg
from panels import Instrument
from panels.display import Form, Values
from panels.steppers import Stepper

SWEEP_DPS = 90
DWELL_S = 0.4
LAMP_TURN_S, LAMP_LIT_S = 0.6, 0.45
DIGIT_S = 0.3


class Posed(Instrument):
    """It goes by its own name, since its reading may be another instrument's too."""

    name: str

    def value_in(self, values: Values) -> float | None:
        return values.get(self.name)


class Drill(ABC):
    done_words = ""

    def __init__(self, name: str, instrument: Instrument) -> None:
        plain = {"above": None, "below": None, "blink": False}
        self.posed = Posed.model_construct(**{**dict(instrument), **plain}, name=name)
        self.held: float | None = None
        self.value = 0.0
        self.reported = math.nan
        self.is_done = False

    def step(self, time_s: float, reported: float) -> None:
        self.reported = reported
        if self.held is None:
            self._go_on(time_s)
        else:
            self.value, self.is_done = self.held, self._shows(self.held)

    @property
    @abstractmethod
    def limits(self) -> tuple[float, float]: ...

    @abstractmethod
    def nudge(self, way: int) -> None:
        """Hold it, a little higher or lower."""

    @abstractmethod
    def words(self, value: float) -> str: ...

    def _shows(self, value: float) -> bool:
        return abs(self.reported - value) <= 0.5 / 10.0**self.posed.decimals

    @abstractmethod
    def _go_on(self, time_s: float) -> None: ...


class NeedleDrill(Drill):
    """Up and down, or one turn of several. At each end, it waits for the real needle."""

    def __init__(self, name: str, instrument: Instrument) -> None:
        super().__init__(name, instrument)
        assert instrument.dial
        self.dial, self.turn = instrument.dial, instrument.dial.one_turn()
        self._dps, self._near_deg = float(SWEEP_DPS), 1.0
        if isinstance(motor := instrument.output, Stepper):
            self._dps = min(SWEEP_DPS, 0.9 * motor.speed_dps)
            self._near_deg += 1 / motor.steps_per_deg
        self.value, self._ends_reached = self.turn.values[0], 0
        self._time_s, self._moving_s = 0.0, 0.0
        power = math.floor(math.log10((self.turn.values[-1] - self.value) / 10))
        self._nudge, self._decimals = 10.0**power, max(1 - power, 0)

    @property
    def limits(self) -> tuple[float, float]:
        return self.dial.values[0], self.dial.values[-1]

    def nudge(self, way: int) -> None:
        value = round(self.value / self._nudge + way) * self._nudge
        self.value = self.held = clamp(value, *self.limits)

    def words(self, value: float) -> str:
        unit = self.posed.unit_in_words
        return f"{round(value, 4 if self.held is not None else self._decimals):z.10g} {unit}"

    def _shows(self, value: float) -> bool:
        off_deg = self.reported - self.dial.needle_deg(value)
        return abs(shortest_turn_deg(off_deg) if self.posed.wraps else off_deg) <= self._near_deg

    def _go_on(self, time_s: float) -> None:
        elapsed_s, self._time_s = min(time_s - self._time_s, DWELL_S), time_s
        end = self.turn.values[-(self._ends_reached % 2)]
        at_deg, end_deg = map(self.dial.needle_deg, (self.value, end))
        reach_deg = self._dps * elapsed_s * math.isfinite(self.reported)
        is_there = abs(end_deg - at_deg) <= reach_deg
        next_deg = at_deg + math.copysign(reach_deg, end_deg - at_deg)
        self.value = end if is_there else self.dial.value_at(next_deg)
        if not (is_there and self._shows(end)):
            self._moving_s = time_s
        elif time_s - self._moving_s >= DWELL_S:
            self._ends_reached += 1
            self.is_done = self._ends_reached >= 3  # low, high and low


class LampDrill(Drill):
    done_words = "switched on and off"
    limits = 0, 1
    turn, turns = 0, 1

    def nudge(self, way: int) -> None:
        self.held = float(way > 0)

    def words(self, value: float) -> str:
        return "on" if value else "off"

    def _go_on(self, time_s: float) -> None:
        since_s = time_s % (self.turns * LAMP_TURN_S) - self.turn * LAMP_TURN_S
        self.value = float(0 <= since_s < LAMP_LIT_S)
        self.is_done |= self._shows(1)


class DigitsDrill(Drill):
    """All ones, all twos, and so on."""

    done_words = "counted"

    @property
    def limits(self) -> tuple[float, float]:
        lowest = (1 - 10 ** (self.posed.digits - 1)) / 10**self.posed.decimals  # with its sign
        return lowest * (self.posed.digits - self.posed.decimals > 1), self._all(9)

    def nudge(self, way: int) -> None:
        self.value = self.held = clamp(self.value + way / 10**self.posed.decimals, *self.limits)

    def words(self, value: float) -> str:
        return f"{value:z.{self.posed.decimals}f}"

    def _go_on(self, time_s: float) -> None:
        self.value = self._all(1 + int(time_s / DIGIT_S) % 9)
        self.is_done |= self._shows(self._all(9))

    def _all(self, digit: int) -> float:
        return float(int(str(digit) * self.posed.digits) / 10**self.posed.decimals)


DRILLS: dict[Form, type[Drill]] = {
    Form.NEEDLE: NeedleDrill,
    Form.LAMP: LampDrill,
    Form.DIGITS: DigitsDrill,
}
