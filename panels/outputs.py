"""The hardware that can show an instrument, other than steppers."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field, ValidationInfo, field_validator

from panels.boards import Use
from panels.display import MAX_DIGITS, Display, Form
from panels.mistake import Problem
from panels.parts import OnePin, Part, SeveralPins

SHORTEST_PULSE_US = 500
LONGEST_PULSE_US = 2500
LOWEST_TONE_HZ = 100
HIGHEST_TONE_HZ = 4000
MAX_CHAIN_LAMPS = 64
MAX_CHAIN_DISPLAYS = 4

PulseWidth = Annotated[float, Field(ge=SHORTEST_PULSE_US, le=LONGEST_PULSE_US)]
Percentage = Annotated[float, Field(ge=0, le=100)]

HOW_TO_GET = {
    Form.NEEDLE: "a needle needs a dial. Add one, such as `dial: {0: 0, 100: 170}`.",
    Form.LAMP: "this is only on or off. Remove the instrument's `dial` or `digits`.",
    Form.DIGITS: "this shows digits. Give the instrument `digits: 5`, say, and no `dial`.",
}


class Output(Part):
    FORM: ClassVar[Form]

    def problems(self, display: Display) -> Iterator[Problem]:
        """What keeps it from showing an instrument that has the right form."""
        yield from ()


class Pointer(OnePin, Output):
    """A needle whose place follows from the signal on one pin."""

    FORM = Form.NEEDLE

    @field_validator("pulse_us", "duty_pct", check_fields=False)
    @classmethod
    def _must_move(cls, ends: tuple[float, float], field: ValidationInfo) -> tuple[float, float]:
        if abs(ends[1] - ends[0]) < 10:
            default = list(cls.model_fields[str(field.field_name)].default)
            raise ValueError(f"the two ends must differ by 10 or more, as in {default}.")
        return ends

    def problems(self, display: Display) -> Iterator[Problem]:
        if display.dial and display.dial.is_multi_turn:
            yield Problem((), f"a {self.kind} cannot make more than one turn. Use a stepper.")


class Servo(Pointer):
    USE = Use.SERVO

    # At the dial's lowest and highest value. The default is clear of any servo's stops.
    pulse_us: tuple[PulseWidth, PulseWidth] = (1000, 2000)

    @property
    def needs_timer(self) -> bool:
        return True


class Meter(Pointer):
    USE = Use.PWM

    duty_pct: tuple[Percentage, Percentage] = (0, 100)  # at the dial's lowest and highest value


class Lamp(OnePin, Output):
    FORM = Form.LAMP


class Buzzer(OnePin, Output):
    FORM = Form.LAMP

    tone_hz: Annotated[float, Field(ge=LOWEST_TONE_HZ, le=HIGHEST_TONE_HZ)] = 1000

    @property
    def needs_timer(self) -> bool:
        return True


class Chained(SeveralPins, Output):
    """A share of a chain of chips. Outputs of one kind with the same pins are on one chain."""

    SPOT: ClassVar[str]

    @abstractmethod
    def spots(self, display: Display) -> range:
        """The lamps or digits that it takes, counted along the whole chain."""


class ChainedLamp(Chained):
    FORM = Form.LAMP
    PINS = ("data", "clock", "latch")
    SPOT = "bit"

    bit: Annotated[int, Field(ge=0, lt=MAX_CHAIN_LAMPS)]

    def spots(self, display: Display) -> range:
        return range(self.bit, self.bit + 1)


class ChainedDigits(Chained):
    FORM = Form.DIGITS
    PINS = ("DIN", "CLK", "CS")
    SPOT = "digit"

    chip: Annotated[int, Field(ge=0, lt=MAX_CHAIN_DISPLAYS)] = 0
    last_digit: Annotated[int, Field(ge=0, lt=MAX_DIGITS)] = 0  # counted from the right

    def spots(self, display: Display) -> range:
        first = MAX_DIGITS * self.chip + self.last_digit
        return range(first, first + display.digits)

    def problems(self, display: Display) -> Iterator[Problem]:
        if self.last_digit + display.digits > MAX_DIGITS:
            message = f"{display.digits} digits fit only if this is {MAX_DIGITS - display.digits}"
            yield Problem(("last_digit",), f"{message} or less.")
