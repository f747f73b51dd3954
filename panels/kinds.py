"""Every kind of output and input, by the name that a panel file gives it."""

from typing import Annotated

from panels import inputs, outputs, steppers
from panels.parts import one_kind_of

OUTPUTS: dict[str, type[outputs.Output]] = {
    "servo": outputs.Servo,
    "x27": steppers.X27,
    "step_dir": steppers.StepDirection,
    "28byj48": steppers.Geared,
    "meter": outputs.Meter,
    "lamp": outputs.Lamp,
    "buzzer": outputs.Buzzer,
    "74hc595": outputs.ChainedLamp,
    "max7219": outputs.ChainedDigits,
}
INPUTS: dict[str, type[inputs.Input]] = {
    "switch": inputs.Switch,
    "button": inputs.Button,
    "encoder": inputs.Encoder,
    "potentiometer": inputs.Potentiometer,
}

AnyOutput = Annotated[outputs.Output, one_kind_of("output", OUTPUTS, "{kind: servo, pin: 9}")]
AnyInput = Annotated[
    inputs.Input,
    one_kind_of("input", INPUTS, "{control: flaps, kind: switch, pin: 2}", inputs.Unwired),
]
