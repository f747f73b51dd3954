"""The switches and knobs of a panel, which move the pilot's controls."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Annotated, ClassVar

from pydantic import Field, field_validator

from flight.controls import STAYS_PUT, TRAVEL, Travel
from panels.boards import Use
from panels.mistake import Problem
from panels.outputs import Percentage
from panels.parts import OnePin, Part, SeveralPins
from panels.placed import Placed
from panels.section import Section, one_of

ControlName = Annotated[str, one_of("control", TRAVEL)]
PerClick = Annotated[float, Field(gt=0, le=1)]  # of the control's full deflection
PER_CLICK = 0.02


class Touch(Enum):
    """How an input is worked on the screen."""

    FLIP = auto()
    PUSH = auto()
    TURN = auto()

    @classmethod
    def suiting(cls, control: str) -> Touch:
        if TRAVEL[control] in (Travel.CENTRED, Travel.WHEEL, Travel.LEVER):
            return cls.TURN
        return cls.FLIP if control in STAYS_PUT else cls.PUSH


class AxisShape(Section):
    """How an axis moves its control, whether it is a joystick's or a potentiometer."""

    invert: bool = False
    dead_zone: Annotated[float, Field(ge=0, le=0.5)] = 0.03
    curve: Annotated[float, Field(ge=0, le=1)] = 0.0


def toggle_problems(control: str) -> Iterator[Problem]:
    if TRAVEL[control] is Travel.BUTTON:
        yield Problem(("toggle",), f"{control} acts once on each press. Remove this.")


class Input(Part, Placed):
    USE = Use.SENSE
    IS_ON_OR_OFF: ClassVar[bool] = False

    control: ControlName | None = None  # or else the bindings file gives it its job
    invert: bool = False

    def problems(self) -> Iterator[Problem]:
        if self.control is None or (travel := TRAVEL[self.control]) is Travel.PEDAL:
            return
        if travel.is_on_or_off != self.IS_ON_OR_OFF:
            kinds = "a potentiometer or an encoder" if self.IS_ON_OR_OFF else "a switch or a button"
            yield Problem(("control",), f"{self.control} needs {kinds}.")


class Unwired(Input):
    """It is on the screen only, and can be whatever its control needs."""

    def problems(self) -> Iterator[Problem]:
        if self.control is None:
            yield Problem((), "give it a `control`, as in {control: flaps}.")
        for key in self.model_fields_set & {"board", "invert"}:
            yield Problem((key,), "this is for an input with a `kind` and a pin.")


class Switch(OnePin, Input):
    """It stays where it is put."""

    IS_ON_OR_OFF = True


class Button(OnePin, Input):
    """It springs back."""

    IS_ON_OR_OFF = True

    toggle: bool = False

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.toggle and self.control:
            yield from toggle_problems(self.control)


class Encoder(SeveralPins, Input):
    PINS = ("A", "B")

    steps_per_click: int = 4
    per_click: PerClick = PER_CLICK

    @field_validator("steps_per_click")
    @classmethod
    def _is_as_encoders_are_made(cls, steps: int) -> int:
        if steps not in (1, 2, 4):
            raise ValueError(f"must be 1, 2 or 4, not {steps}.")
        return steps

    @property
    def needs_timer(self) -> bool:
        return True


class Potentiometer(AxisShape, OnePin, Input):
    USE = Use.ANALOG

    range_pct: tuple[Percentage, Percentage] = (0, 100)  # the part of its track that a lever uses

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if abs(self.range_pct[1] - self.range_pct[0]) < 5:
            yield Problem(("range_pct",), "the two ends must differ by 5 or more.")
