"""The kinds of hardware that can show an instrument."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Discriminator, Field, StringConstraints, Tag, field_validator

from panels.boards import pin_name
from panels.mistake import unknown
from panels.section import Section

SHORTEST_PULSE_US = 500
LONGEST_PULSE_US = 2500

PulseWidth = Annotated[float, Field(ge=SHORTEST_PULSE_US, le=LONGEST_PULSE_US)]


class Output(Section):
    has_needle: ClassVar[bool]

    kind: Annotated[str, StringConstraints(to_lower=True)]
    pin: Annotated[str, BeforeValidator(pin_name)]
    board: str | None = None


class Servo(Output):
    has_needle = True

    # At the dial's lowest and highest value. The default is clear of any servo's stops.
    pulse_us: tuple[PulseWidth, PulseWidth] = (1000, 2000)

    @field_validator("pulse_us")
    @classmethod
    def _must_move(cls, pulse_us: tuple[float, float]) -> tuple[float, float]:
        if abs(pulse_us[1] - pulse_us[0]) < 10:
            raise ValueError("the two widths must differ by 10 or more, as in [1000, 2000].")
        return pulse_us


class Lamp(Output):
    has_needle = False


KINDS = {"servo": Servo, "lamp": Lamp}


def _kind_of(output: Any) -> str:
    entries = output.items() if isinstance(output, dict) else ()
    kind = next((str(value) for key, value in entries if key.lower() == "kind"), None)
    if kind is None:
        raise ValueError("give a kind and a pin, as in {kind: servo, pin: 9}.")
    if kind.lower() not in KINDS:
        raise ValueError(unknown("kind of output", kind, KINDS))
    return kind.lower()


def _has_known_kind(output: Any) -> Any:
    _kind_of(output)
    return output


AnyOutput = Annotated[
    Annotated[Servo, Tag("servo")] | Annotated[Lamp, Tag("lamp")],
    Discriminator(_kind_of),
    BeforeValidator(_has_known_kind),
]
